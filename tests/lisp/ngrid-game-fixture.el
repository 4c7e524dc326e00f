;;; ngrid-game-fixture.el --- A game that notes what happens to it  -*- lexical-binding: t; -*-

;;; Code:

(require 'ngrid-testing)

(defvar-local ngrid-probe-seen nil "What this game has noted, oldest first.")

(defun ngrid-probe-note (&rest what)
  "Note WHAT."
  (setq ngrid-probe-seen (append ngrid-probe-seen (list what))))

(defun ngrid-probe-note-time (&rest _)
  "Note the seconds of play, to a thousandth."
  (ngrid-probe-note (/ (round (ngrid-elapsed) 0.001) 1000.0)))

(defun ngrid-probe-define (&rest properties)
  "Define the game `ngrid-probe' with PROPERTIES, and no saves."
  (put 'ngrid-probe 'ngrid--save nil)
  (eval `(ngrid-define-game ngrid-probe "A test."
           ,@(mapcar #'macroexp-quote properties)
           :buttons '(directions) :tiles '((floor :char ?.) (wall :char ?#)) :size '(4 . 2))
        t))

(defmacro ngrid-probe-deftest (name properties &rest body)
  "Define the test NAME, whose BODY plays a run of a game with PROPERTIES."
  (declare (indent 2))
  `(ert-deftest ,name ()
     (apply #'ngrid-probe-define ,properties)
     (ngrid-with-game 'ngrid-probe
       (ngrid-test-keys "RET")
       ,@body)))

(defmacro ngrid-probe-for-real (&rest body)
  "Run BODY in real play, with a home of its own."
  (declare (indent 0))
  `(let* ((user-emacs-directory (file-name-as-directory (make-temp-file "ngrid-home" t)))
          (gamegrid-user-score-file-directory (expand-file-name "games" user-emacs-directory))
          (kill-emacs-hook nil))
     (unwind-protect (ngrid-testing-cleanly ,@body)
       (delete-directory user-emacs-directory t))))

(defun ngrid-probe-open ()
  "Open another `ngrid-probe', and start a run."
  (set-buffer (ngrid--play 'ngrid-probe t))
  (ngrid-restart))

(provide 'ngrid-game-fixture)
;;; ngrid-game-fixture.el ends here
