;;; ngrid-compile-test.el --- Tests of the module's own build  -*- lexical-binding: t; -*-

;;; Commentary:

;; These use the real Lisp and CMake files, around the sources of a tiny
;; stand-in.  ngrid-install-test.el compiles the real module.

;;; Code:

(require 'ngrid-newcomer)

(defconst ngrid-compile-test--load
  '(progn (add-to-list 'load-path (expand-file-name "~/package"))
          (require 'ngrid-module)
          (ngrid--natives ngrid--stand-in))
  "The form that loads the package, as any of its files would.")

(defmacro ngrid-compile-test--deftest (name &rest body)
  "Define the test NAME, whose BODY has the package in its home."
  (declare (indent 1))
  `(ngrid-newcomer-deftest ,(intern (format "ngrid-compile-%s" name))
     (ngrid-newcomer-copy "package" "lisp/*.el" "examples/ngrid*")
     (ngrid-newcomer-stand-in "package")
     ,@body))

(defun ngrid-compile-test--upgrade (version)
  "Change the module's sources so that it reports VERSION, a C++ expression."
  (write-region (format "int stand_in_version() { return %s; }\n" version)
                nil "package/module/core/version.cpp" nil 'silent))

(defun ngrid-compile-test--compile ()
  "Compile the module in a new Emacs, and return the version that it reports."
  (ngrid-newcomer-value ngrid-compile-test--load '(ngrid-compile-module) '(car (ngrid--stand-in))))

(defun ngrid-compile-test--refusal (&rest forms)
  "Return what `ngrid-compile-module' says when it fails after FORMS."
  (prog1 (apply #'ngrid-newcomer-failure
                `(,ngrid-compile-test--load (require 'ngrid-compile)
                                            ,@forms (ngrid-compile-module)))
    (should-not (ngrid-newcomer-modules))))

(defun ngrid-compile-test--only (&rest programs)
  "Return a form that leaves an Emacs with no programs but PROGRAMS."
  (let ((directory (make-temp-file (expand-file-name "bin") t)))
    (dolist (program programs)
      (write-region "" nil (expand-file-name program directory) nil 'silent)
      (set-file-modes (expand-file-name program directory) #o755))
    `(setq exec-path '(,directory))))

;;;; Building

(ngrid-compile-test--deftest uses-this-emacs-header-and-tidies-up
  (ngrid-newcomer-says "Compiled" (ngrid-newcomer-emacs ngrid-compile-test--load
                                                        '(ngrid-compile-module)))
  (should (equal (ngrid-newcomer-value ngrid-compile-test--load '(ngrid--stand-in))
                 (list 1 emacs-major-version)))
  (should (directory-empty-p "tmp")))

(ngrid-compile-test--deftest honours-cxx-and-its-options
  (ngrid-compile-test--upgrade "__clang_major__ > 0 ? CHOSEN : 0")
  (setenv "CXX" "clang++-22 -stdlib=libc++ -DCHOSEN=7")
  (should (= (ngrid-compile-test--compile) 7)))

(ngrid-compile-test--deftest uses-a-module-on-load-path-as-it-is
  (ngrid-compile-test--compile)
  (rename-file (car (ngrid-newcomer-modules)) (concat "package/ngrid-native" module-file-suffix))
  (ngrid-compile-test--upgrade 2)
  (should (= (ngrid-compile-test--compile) 1))
  (should-not (ngrid-newcomer-modules)))

(ngrid-compile-test--deftest the-speaker-goes-with-its-module
  (ngrid-compile-test--compile)
  (should (= (ngrid-newcomer-value ngrid-compile-test--load
                                   '(call-process (ngrid--beside-module "ngrid-speaker")))
             7)))

(ngrid-compile-test--deftest builds-from-linked-sources
  (rename-file "package" "clone")
  (ngrid-newcomer-run "cp" "-Rs" (expand-file-name "clone") "package")
  (should (= (ngrid-compile-test--compile) 1)))

(ngrid-compile-test--deftest knows-the-names-on-windows
  (should (equal (ngrid-newcomer-value
                  ngrid-compile-test--load '(require 'ngrid-compile)
                  '(setq exec-suffixes '(".exe"))
                  `(let ((system-type 'windows-nt))
                     (list (progn ,(ngrid-compile-test--only "ninja.exe") (cadr (ngrid--find-make)))
                           (progn ,(ngrid-compile-test--only "mingw32-make.exe")
                                  (cadr (ngrid--find-make)))
                           (ngrid--companion "/m/ngrid-native-01.dll" "ngrid-speaker"))))
                 '("Ninja" "MinGW Makefiles" "/m/ngrid-speaker-01.exe"))))

;;;; In the background

(defun ngrid-compile-test--hold-build ()
  "Make the compiler wait at the module's sources until the file ~/go exists."
  (write-region "#!/bin/sh
case \"$*\" in *ngrid-core*) until [ -e ~/go ]; do sleep 0.05; done; esac
exec \"$@\"\n" nil "hold" nil 'silent)
  (set-file-modes "hold" #o755)
  (setenv "CMAKE_CXX_COMPILER_LAUNCHER" (expand-file-name "hold")))

(defconst ngrid-compile-test--game
  `(progn ,ngrid-compile-test--load
          (autoload 'ngrid-compile-module "ngrid-compile" nil t)
          (defun ngrid-try ()
            (interactive)
            (send-string-to-terminal (format "Playing %d" (car (ngrid--stand-in))))))
  "An init file with the command `ngrid-try', which needs the module.")

(ngrid-compile-test--deftest emacs-answers-while-it-compiles
  (ngrid-compile-test--hold-build)
  (ngrid-newcomer-converse
   ngrid-compile-test--game
   '("*scratch*" . "\exngrid-try\r") '("Do that now?" . "y")
   '("Building CXX" . "\e:(with-current-buffer \"*ngrid-compile*\" \
\(send-string-to-terminal (format \"%x%d\" 48879 \
\(string-match \": [0-9]+%\" mode-line-process))))\r")
   `("beef0" . ,(lambda () (write-region "" nil "go" nil 'silent)))
   '("Compiled" . "\exngrid-try\r")
   '("Playing 1" . "")))

(ngrid-compile-test--deftest the-command-goes-on-for-a-user-who-waits
  (ngrid-newcomer-converse ngrid-compile-test--game
                           '("*scratch*" . "\exngrid-try\r") '("Do that now?" . "y")
                           '("Playing 1" . "")))

(ngrid-compile-test--deftest killing-the-log-stops-the-build
  (ngrid-compile-test--hold-build)
  (should-not (ngrid-newcomer-value
               ngrid-compile-test--load '(ngrid-compile-module t)
               '(with-current-buffer "*ngrid-compile*"
                  (while (and ngrid--running-build
                              (not (string-search "ngrid-core" (buffer-string))))
                    (accept-process-output nil 0.05))
                  (kill-buffer))
               '(or (process-list) (featurep 'ngrid-native) ngrid--running-build)))
  (should-not (file-expand-wildcards "tmp/*")))

;;;; A package with the module in it

(ngrid-newcomer-deftest ngrid-compile-a-prebuilt-module-needs-no-tools-but-the-right-system
  (ngrid-newcomer-copy "ngrid" "LICENSE" "lisp" "docs")
  (ngrid-newcomer-stand-in "ngrid")
  (ngrid-newcomer-run "cmake" "-S" "ngrid" "-B" "build")
  (ngrid-newcomer-run "cmake" "--build" "build" "--target" "ngrid-binary-package")
  (ngrid-newcomer-emacs '(require 'package) '(fset 'package--compile 'ignore)
                        `(package-install-file
                          ,(car (file-expand-wildcards "build/*-linux-*.tar"))))
  (make-symbolic-link (car (file-expand-wildcards ".emacs.d/elpa/ngrid-*")) "package")
  (should (equal (ngrid-newcomer-value
                  ngrid-compile-test--load (ngrid-compile-test--only)
                  '(list (car (ngrid--stand-in))
                         (call-process (ngrid--beside-module "ngrid-speaker"))))
                 '(1 7)))
  ;; These two bytes of an ELF file name its processor: now a VAX.
  (write-region "\113\0" nil "package/prebuilt/ngrid-native.so" 18 'silent)
  (ngrid-newcomer-converse ngrid-compile-test--game
                           '("*scratch*" . "\exngrid-try\r") '("Do that now?" . "y")
                           '("Playing 1" . "")))

;;;; Asking

(ngrid-compile-test--deftest loading-and-byte-compiling-build-nothing
  (should-not
   (ngrid-newcomer-value
    ngrid-compile-test--load
    '(dolist (file (directory-files "~/package" t "\\.el\\'"))
       (let ((noninteractive nil) (inhibit-interaction t))
         (load file nil t)
         (or (byte-compile-file file) (error "%s did not compile" file))))
    '(get-buffer "*ngrid-compile*")))
  (should-not (ngrid-newcomer-modules)))

(ngrid-compile-test--deftest a-refused-offer-builds-nothing
  (ngrid-newcomer-converse `(progn ,ngrid-compile-test--load (require 'ngrid))
                           '("*scratch*" . "\exngrid-scores\rgame\r")
                           '("Do that now?" . "n")
                           '("M-x ngrid-compile-module" . ""))
  (should-not (ngrid-newcomer-modules)))

(ngrid-compile-test--deftest the-mode-leaves-stock-games-working-without-a-module
  (let ((output (ngrid-newcomer-emacs
                 ngrid-compile-test--load '(require 'ngrid) '(ngrid-accelerate-mode 1)
                 '(progn (tetris) (tetris-move-bottom) (tetris-end-game))
                 '(message "The mode is %s" ngrid-accelerate-mode)
                 '(ngrid-compile-module) '(message "Then it is %s" ngrid-accelerate-mode))))
    (ngrid-newcomer-says "M-x ngrid-compile-module" output)
    (ngrid-newcomer-says "The mode is nil" output)
    (ngrid-newcomer-says "Then it is t" output)
    (should (file-exists-p ".emacs.d/games/tetris-scores"))))

;;;; Upgrading

(ngrid-compile-test--deftest a-stale-module-is-not-loaded
  (ngrid-compile-test--compile)
  (ngrid-compile-test--upgrade 2)
  (ngrid-newcomer-says "M-x ngrid-compile-module"
                       (ngrid-newcomer-failure ngrid-compile-test--load '(ngrid--stand-in)))
  (should (= (ngrid-compile-test--compile) 2)))

(ngrid-compile-test--deftest a-stale-build-in-a-checkout-is-not-loaded
  (ngrid-newcomer-run "cmake" "-S" "package" "-B" "package/build")
  (ngrid-newcomer-run "cmake" "--build" "package/build")
  (should (= (ngrid-newcomer-value ngrid-compile-test--load '(car (ngrid--stand-in))) 1))
  (ngrid-compile-test--upgrade 2)
  (ngrid-newcomer-says "needs its module compiled"
                       (ngrid-newcomer-value ngrid-compile-test--load
                                             '(ngrid--get-module-failure))))

(ngrid-compile-test--deftest a-running-emacs-keeps-its-module
  (let ((output (ngrid-newcomer-emacs
                 ngrid-compile-test--load '(ngrid-compile-module)
                 '(write-region "int stand_in_version() { return 2; }" nil
                                "~/package/module/core/version.cpp")
                 '(ngrid-compile-module)
                 '(message "Still version %d" (car (ngrid--stand-in))))))
    (ngrid-newcomer-says "restart Emacs" output)
    (ngrid-newcomer-says "Still version 1" output))
  (should (= (length (ngrid-newcomer-modules)) 2))
  (should (= (ngrid-newcomer-value ngrid-compile-test--load '(car (ngrid--stand-in))) 2)))

(ngrid-compile-test--deftest only-the-oldest-modules-are-removed
  (let ((default-directory (expand-file-name ".emacs.d/ngrid/modules/"))
        (home default-directory)
        (old (mapcar (lambda (age) (format "ngrid-native-%016d.so" age)) '(1 2 3 4 5))))
    (make-directory default-directory t)
    (seq-do-indexed (lambda (file age)
                      (write-region "" nil file nil 'silent)
                      (set-file-times file (- 100 age)))
                    (append old '("notes")))
    (let ((default-directory home)) (ngrid-compile-test--compile))
    (should (equal (seq-filter #'file-exists-p old) (seq-take old 3)))
    (should (file-exists-p "notes"))))

;;;; Failing

(ngrid-compile-test--deftest names-what-is-missing-in-one-line
  (pcase-dolist
      (`(,form ,cause ,remedy)
       `((,(ngrid-compile-test--only "cmake" "make") "GCC 16" "install g++")
         (,(ngrid-compile-test--only "g++" "make") "CMake" "install the package cmake")
         (,(ngrid-compile-test--only "g++" "cmake") "Make or Ninja" "install the package make")
         ((setenv "CXX" "absent++ -O2") "absent++" "unset CXX")
         ((fset 'ngrid--header-directories 'ignore) "emacs-module.h" "install emacs-common")
         ((setq module-file-suffix nil) "cannot load modules" "--with-modules")
         ((setq ngrid-module-directory "~/package/ngrid.el/") "Cannot write" "module-directory")
         ((rename-file "~/package/module" "~/gone") "lacks module/" "install it again")))
    (let ((output (ngrid-compile-test--refusal form)))
      (ngrid-newcomer-says cause output)
      (ngrid-newcomer-says remedy output)
      (should (length= (split-string output "\n" t) 1)))))

(defun ngrid-compile-test--write-script (file text)
  "Make FILE a shell script with TEXT."
  (write-region (concat "#!/bin/sh\n" text "\n") nil file nil 'silent)
  (set-file-modes file #o755))

(ngrid-compile-test--deftest names-an-outdated-tool-in-one-line
  (make-directory "old")
  (write-region "#include <version>\n#undef _GLIBCXX_RELEASE\n#define _GLIBCXX_RELEASE 15\n"
                nil "old/release.h" nil 'silent)
  (ngrid-compile-test--write-script "old/g++" "exec c++ -include ~/old/release.h \"$@\"")
  (ngrid-compile-test--write-script
   "old/dynamic-g++" "case \"$*\" in *-static-libstdc++*) exit 1; esac; exec c++ \"$@\"")
  (pcase-dolist
      (`(,form ,expected)
       `(((setenv "CXX" (expand-file-name "~/old/g++")) "needs GCC 16, or Clang 19 with libc++")
         ((setenv "CXX" (expand-file-name "~/old/dynamic-g++")) "install libstdc++-static")
         ((with-temp-file "~/package/CMakeLists.txt"
            (insert "set(CMAKE_VERSION 4.3.9)\n")
            (insert-file-contents "~/package/CMakeLists.txt"))
          "needs CMake 4.4, but this is CMake 4.3.9")))
    (let ((output (ngrid-compile-test--refusal form)))
      (ngrid-newcomer-says expected output)
      (should (length= (split-string output "\n" t) 1)))))

(ngrid-compile-test--deftest a-failed-build-shows-its-log
  (ngrid-compile-test--upgrade "undeclared_name")
  (let ((output (ngrid-compile-test--refusal)))
    (ngrid-newcomer-says "undeclared_name" output)
    (ngrid-newcomer-says "failed to compile" output)
    (should-not (string-search "Compiled" output)))
  (should (directory-empty-p "tmp"))
  (ngrid-newcomer-converse ngrid-compile-test--load
                           '("*scratch*" . "\exngrid-compile-module\r")
                           '("undeclared_name" . "")))

(ngrid-compile-test--deftest a-damaged-module-is-named-and-can-be-replaced
  (ngrid-compile-test--compile)
  (let ((module (car (ngrid-newcomer-modules))))
    (write-region "damaged" nil module nil 'silent)
    (dolist (output (list (ngrid-newcomer-failure ngrid-compile-test--load '(ngrid--stand-in))
                          (ngrid-newcomer-emacs ngrid-compile-test--load '(require 'ngrid)
                                                '(ngrid-accelerate-mode 1))))
      (ngrid-newcomer-says (format "The module %s does not load (file too short)" module) output)))
  (should (= (ngrid-compile-test--compile) 1)))

(provide 'ngrid-compile-test)
;;; ngrid-compile-test.el ends here
