;;; ngrid-prebuilt.el --- Use the package that needs no compiler  -*- lexical-binding: t; -*-

;;; Commentary:

;; tests/platforms runs this on a system that has only Emacs.

;;; Code:

(require 'ngrid-newcomer)

(defvar ngrid-prebuilt--package nil "The package's file.")

(ngrid-newcomer-deftest ngrid-prebuilt-plays-without-a-compiler
  (should-not (seq-some #'executable-find '("cc" "c++" "g++" "clang++" "cmake" "make")))
  (ngrid-newcomer-emacs `(package-install-file ,ngrid-prebuilt--package))
  (ngrid-newcomer-play '(package-initialize))
  (ngrid-newcomer-says "install SDL2's library"
                       (ngrid-newcomer-emacs
                        '(package-initialize) '(require 'ngrid) '(ngrid--start-speaker)
                        '(while (processp ngrid--speaker) (accept-process-output nil 0.05))))
  (ngrid-newcomer-emacs '(package-initialize) '(require 'ngrid)
                        '(ngrid-with-game 'ngrid-room (ngrid-screenshot "~/room.png")))
  (should (file-exists-p "room.png"))
  (should-not (ngrid-newcomer-modules)))

(defun ngrid-prebuilt-try ()
  "Test the package that the command line names, and exit."
  (setq ngrid-prebuilt--package (expand-file-name (pop command-line-args-left)))
  (ert-run-tests-batch-and-exit))

(provide 'ngrid-prebuilt)
;;; ngrid-prebuilt.el ends here
