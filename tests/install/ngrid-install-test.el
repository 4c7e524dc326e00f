;;; ngrid-install-test.el --- Tests of each way to install  -*- lexical-binding: t; -*-

;;; Commentary:

;; Each route installs from a copy of the checkout, with the forms that the
;; docs give.  The copy is removed before the games are played.

;;; Code:

(require 'ngrid-module-file)
(require 'ngrid-newcomer)

(defun ngrid-install-test--configure (&rest options)
  "Copy the checkout to ngrid/, and configure it with OPTIONS and no Catch2."
  (ngrid-newcomer-copy "ngrid" "CMakeLists.txt" "LICENSE" ".elpaignore" ".gitignore"
                       "docs" "examples" "lisp" "module" "tests")
  (apply #'ngrid-newcomer-run "cmake" "-S" "ngrid" "-B" "ngrid/build"
         "-DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON" options))

(defun ngrid-install-test--build (target)
  "Build TARGET in ngrid/build."
  (ngrid-newcomer-run "cmake" "--build" "ngrid/build" "--target" target
                      "--parallel" (number-to-string (num-processors))))

(defun ngrid-install-test--install (form)
  "Evaluate FORM, which installs the package, with no error and no build."
  (let ((output (ngrid-newcomer-emacs form)))
    (ert-info (output) (should-not (string-match-p "Error:\\|not known to be defined" output))))
  (should-not (ngrid-newcomer-modules)))

(defun ngrid-install-test--skip-compiling (setup)
  "Give the ngrid that SETUP loads the checkout's module, as if it had compiled it."
  (let ((target (ngrid-newcomer-value
                 setup '(require 'ngrid-module)
                 '(ngrid--compiled-module (ngrid--source-stamp (ngrid--own-directory "module"))))))
    (make-directory (file-name-directory target) t)
    (copy-file (ngrid--find-module) target)))

(defun ngrid-install-test--exports (module)
  "Return the symbols that MODULE exports."
  (split-string
   (ngrid-newcomer-run "nm" "--dynamic" "--defined-only" "--format=just-symbols" module)))

(ngrid-newcomer-deftest ngrid-install-from-the-tar
  (ngrid-install-test--configure)
  (ngrid-install-test--build "ngrid-package")
  (ngrid-install-test--install (ngrid-newcomer-documented "(package-install-file"))
  (delete-directory "ngrid" t)
  (ngrid-newcomer-run "chmod" "-R" "a-w" ".emacs.d/elpa")
  (let ((installed (ngrid-newcomer-files ".emacs.d/elpa"))
        (ngrid-newcomer-patience 900))
    (ngrid-newcomer-converse '(progn (ngrid-accelerate-mode 1)
                                     (add-hook 'ngrid-accelerate-mode-hook
                                               (lambda ()
                                                 (when ngrid-accelerate-mode
                                                   (send-string-to-terminal "Accelerating")))))
                             '("M-x ngrid-compile-module" . "\exngrid-accelerate-mode\r")
                             '("Do that now?" . "y")
                             '("Compiling" . "")
                             '("Accelerating" . ""))
    (ngrid-newcomer-play '(package-initialize))
    (should (equal (ngrid-newcomer-value '(package-initialize) '(info) '(Info-menu "ngrid")
                                         '(file-name-base Info-current-file))
                   "ngrid"))
    ;; Permissions do not stop root.
    (should (equal (ngrid-newcomer-files ".emacs.d/elpa") installed)))
  (should (equal (mapcan #'ngrid-install-test--exports (ngrid-newcomer-modules))
                 '("emacs_module_init" "plugin_is_GPL_compatible"))))

(ngrid-newcomer-deftest ngrid-install-the-c++-runtime-is-linked-statically
  (let ((module (ngrid--find-module)))
    (dolist (file (list module (ngrid--companion (file-truename module) "ngrid-speaker")))
      (should-not (string-match-p "NEEDED.*\\(libstdc\\|libgcc_s\\)"
                                  (ngrid-newcomer-run "objdump" "-p" file))))))

(ngrid-newcomer-deftest ngrid-install-the-module-loads-beside-an-older-libstdc++
  (let ((library (car (sort (file-expand-wildcards "/usr/lib/*-linux-gnu/libstdc++.so.6.0.*[0-9]")
                            #'string-version-lessp))))
    (setenv "LD_PRELOAD" library)
    ;; An Emacs that is newer than the system needs a newer library itself.
    (skip-unless (and library
                      (eql (car (ngrid-newcomer-try ngrid-newcomer-program "--version")) 0)))
    (should (eq (ngrid-newcomer-value
                 `(push ,(expand-file-name "lisp" ngrid-newcomer-root) load-path)
                 '(require 'ngrid)
                 '(with-temp-buffer
                    (ngrid-init-buffer 2 2 ?.)
                    (condition-case failure (ngrid-get-cell 2 0) (error (car failure)))))
                'ngrid-error))))

(ngrid-newcomer-deftest ngrid-install-the-recipe-gives-the-tar
  (ngrid-install-test--configure)
  (ngrid-install-test--build "ngrid-package")
  (let ((recipe (cadr (ngrid-newcomer-documented "(ngrid :fetcher"))))
    (apply #'ngrid-newcomer-copy "melpa" (plist-get (cdr recipe) :files)))
  (make-directory "tar")
  (ngrid-newcomer-run "tar" "-xf" (car (file-expand-wildcards "ngrid/build/ngrid-*.tar"))
                      "-C" "tar" "--strip-components=1")
  (should (equal (seq-difference (ngrid-newcomer-files "tar") '("ngrid-pkg.el" "ngrid.info" "dir"))
                 (ngrid-newcomer-files "melpa"))))

(ngrid-newcomer-deftest ngrid-install-from-git
  (skip-unless (>= emacs-major-version 29))
  (ngrid-install-test--configure)
  (dolist (command '(("init") ("add" ".") ("commit" "-m" "Release")))
    (apply #'ngrid-newcomer-run "git" "-C" "ngrid" "-c" "user.name=Test"
           "-c" "user.email=test@example.org" command))
  (ngrid-install-test--install (ngrid-newcomer-documented "(package-vc-install"))
  (should-not (directory-files-recursively ".emacs.d/elpa/ngrid/tests" "\\.elc\\'"))
  (ngrid-install-test--skip-compiling '(package-initialize))
  (ngrid-newcomer-play '(package-initialize))
  (when (>= emacs-major-version 30)
    (delete-directory ".emacs.d/elpa" t)
    (let ((init `(progn (package-initialize) ,(ngrid-newcomer-documented "(use-package"))))
      (should (ngrid-newcomer-value init 'ngrid-accelerate-mode))
      (delete-directory "ngrid" t)
      (ngrid-newcomer-play init))))

(defun ngrid-install-test--manage (clone build place)
  "Install as straight.el and elpaca do by default, and return the setup.
The checkout is cloned to CLONE, and the function PLACE links or
copies each Lisp file into BUILD."
  (ngrid-newcomer-copy clone "CMakeLists.txt" "docs" "examples" "lisp" "module")
  (make-directory build t)
  (dolist (file (directory-files (concat clone "/lisp") t "\\.el\\'"))
    (funcall place file (file-name-as-directory build)))
  (let ((build (expand-file-name build)))
    (ngrid-newcomer-emacs '(require 'package) `(package-generate-autoloads 'ngrid ,build))
    `(progn (add-to-list 'load-path ,build) (load "ngrid-autoloads" nil t))))

(ngrid-newcomer-deftest ngrid-install-with-linked-lisp
  (let ((setup (ngrid-install-test--manage "anywhere" "straight/build/ngrid" #'make-symbolic-link)))
    (ngrid-install-test--skip-compiling setup)
    (ngrid-newcomer-play setup)))

(ngrid-newcomer-deftest ngrid-install-with-copied-lisp
  (let ((setup (ngrid-install-test--manage "elpaca/sources/ngrid" "elpaca/builds/ngrid"
                                           #'copy-file)))
    (ngrid-install-test--skip-compiling setup)
    (ngrid-newcomer-play setup)
    (rename-file "elpaca/sources" "elpaca/repos")
    (should (ngrid-newcomer-value setup '(ngrid-snake) '(featurep 'ngrid-native)))
    (delete-directory "elpaca/repos" t)
    (let ((files (plist-get (cdadr (ngrid-newcomer-documented "(ngrid :fetcher")) :files)))
      (dolist (command '((ngrid) (ngrid-manual)))
        (ngrid-newcomer-says (format ":files %S" files)
                             (string-replace "\\" "" (ngrid-newcomer-failure setup command)))))))

(ngrid-newcomer-deftest ngrid-install-into-a-prefix-with-clang
  (setenv "CXX" "clang++-22 -stdlib=libc++")
  (ngrid-install-test--configure "-DNGRID_STRICT=ON")
  (ngrid-install-test--build "all")
  (setenv "DESTDIR" (expand-file-name "staged"))
  (ngrid-newcomer-run "cmake" "--install" "ngrid/build" "--prefix" "/prefix")
  (rename-file "staged/prefix" "prefix")
  (delete-directory "ngrid" t)
  ;; std::__1 is the namespace of libc++.
  (ngrid-newcomer-says
   "_ZNSt3__1" (ngrid-newcomer-run "nm" "prefix/share/emacs/site-lisp/ngrid/ngrid-native.so"))
  (should (file-exists-p "prefix/share/emacs/site-lisp/ngrid/ngrid.elc"))
  (ngrid-newcomer-play (ngrid-newcomer-documented "(add-to-list 'load-path"))
  (should-not (ngrid-newcomer-modules)))

(provide 'ngrid-install-test)
;;; ngrid-install-test.el ends here
