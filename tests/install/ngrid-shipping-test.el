;;; ngrid-shipping-test.el --- Begin a game, pack it and install it  -*- lexical-binding: t; -*-

;;; Commentary:

;; ngrid's Lisp is installed as a package, beside the module that was built
;; for the other tests.

;;; Code:

(require 'ngrid-newcomer)
(require 'ngrid)

(defconst ngrid-shipping-test--second-game "
\;;; extras.el --- A second game  -*- lexical-binding: t; -*-
\(require 'ngrid)
\(defvar extras-tiles '((key :sheet \"art/key.png\")))
\;;;###autoload
\(ngrid-define-game grotto \"Explore.\"
  :tiles extras-tiles :sounds '((ding :file \"ding.wav\"))
  :start (lambda () (ngrid-load-tiled \"art/zlib.tmx\") (ngrid-sound 'ding)))
"
  "A game with files of its own, in a library that does not have its name.")

(defun ngrid-shipping-test--install-ngrid ()
  "Put ngrid where package.el finds it, with its autoloads."
  (let ((version (ngrid--file-header (locate-library "ngrid.el") "Version"))
        (package (expand-file-name ".emacs.d/elpa/ngrid/")))
    (ngrid-newcomer-copy package "lisp/*.el" "examples/*")
    (dolist (file (cons (ngrid--find-module)
                        (directory-files (file-name-directory (locate-library "ngrid")) t
                                         "\\.elc\\'")))
      (copy-file file package))
    (write-region (format "(define-package \"ngrid\" %S)" version) nil
                  (concat package "ngrid-pkg.el") nil 'silent)
    (ngrid-newcomer-emacs '(require 'package) `(package-generate-autoloads 'ngrid ,package))))

(defun ngrid-shipping-test--pack ()
  "Make a package of a new game and a second one, and return its file."
  (ngrid-newcomer-emacs '(package-initialize) '(ngrid-new-game "coin-rush" "."))
  (ngrid-newcomer-copy "coin-rush/art" "tests/lisp/tiled/*")
  (make-directory "coin-rush/.git")
  (pcase-dolist (`(,file . ,text) `(("extras.el" . ,(substring ngrid-shipping-test--second-game 1))
                                    ("ding.wav" . "RIFF....WAVE") (".git/config" . "")
                                    ("coin-rush.el~" . "")))
    (write-region text nil (concat "coin-rush/" file) nil 'silent))
  (ngrid-newcomer-says "2 results as expected"
                       (ngrid-newcomer-emacs '(package-initialize) '(push "coin-rush" load-path)
                                             '(load "coin-rush-test") '(ert-run-tests-batch t)))
  (rename-file (ngrid-newcomer-value '(package-initialize)
                                     '(ngrid-pack-game "coin-rush/coin-rush.el"))
               "game.tar")
  (delete-directory "coin-rush" t)
  (expand-file-name "game.tar"))

(defun ngrid-shipping-test--check (start-up)
  "Check the installed games in an Emacs that begins with the form START-UP."
  (should (equal (ngrid-newcomer-value
                  start-up
                  '(list (commandp 'coin-rush) (commandp 'grotto) (featurep 'ngrid-record)
                         (progn (ngrid)
                                (and (string-match-p "^grotto .*Explore" (buffer-string)) t))
                         (boundp 'extras-tiles)))
                 '(t t nil t nil)))
  (should (equal (ngrid-newcomer-value
                  start-up '(coin-rush) '(grotto)
                  '(ngrid-with-game 'grotto
                     (ngrid-test-keys "RET")
                     (list (ngrid-count 'solid) (ngrid-test-sounds))))
                 '(10 (ding)))))

(ngrid-newcomer-deftest ngrid-shipping-a-game-installs-and-loads-lazily
  (ngrid-shipping-test--install-ngrid)
  (let ((tar (ngrid-shipping-test--pack))
        (autoloads (expand-file-name ".emacs.d/elpa/coin-rush-1.0/coin-rush-autoloads.el")))
    (should-not (string-match-p "git\\|~\\|-test" (ngrid-newcomer-run "tar" "-tf" tar)))
    (dolist (before '(nil (require 'ngrid)))
      (delete-directory (file-name-directory autoloads) t)
      (let ((output (ngrid-newcomer-emacs '(package-initialize) before
                                          `(package-install-file ,tar))))
        (ert-info (output) (should-not (string-match-p "Error\\|Warning" output))))
      (ngrid-shipping-test--check '(package-initialize)))
    ;; As straight.el does.
    (ngrid-shipping-test--check
     `(progn (setq package-load-list '((ngrid t)))
             (package-initialize)
             (with-temp-buffer
               (insert-file-contents ,autoloads)
               (let ((load-file-name ,autoloads))
                 (eval (read (format "(progn %s\n)" (buffer-string))) t)))))
    (ngrid-newcomer-emacs '(package-initialize) '(package-quickstart-refresh))
    (should (file-exists-p ".emacs.d/package-quickstart.elc"))
    (ngrid-shipping-test--check '(package-activate-all))))

(ngrid-newcomer-deftest ngrid-shipping-a-new-game-replaces-nothing
  (make-directory "maze")
  (write-region "mine" nil "maze/maze-test.el" nil 'silent)
  (pcase-dolist (`(,name . ,words) '(("maze" . "exists already") ("tetris" . "already has")
                                     ("../Maze" . "small letters") ("" . "small letters")))
    (ngrid-newcomer-says words (cadr (should-error (ngrid-new-game name ".") :type 'ngrid-error))))
  (should (equal (ngrid-newcomer-files ".") '("maze/maze-test.el")))
  (should (equal (ngrid-newcomer-run "cat" "maze/maze-test.el") "mine")))

(provide 'ngrid-shipping-test)
;;; ngrid-shipping-test.el ends here
