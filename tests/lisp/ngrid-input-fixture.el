;;; ngrid-input-fixture.el --- A game that notes its input  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; For the tests of buttons, menus and real keys.

;;; Code:

(require 'ngrid-testing)

(defvar-local ngrid-input-seen nil "The events that this game has noted, oldest first.")
(defvar-local ngrid-input-held nil "The buttons that were held in this game's last update.")

(defun ngrid-input-note (&rest what)
  "Note WHAT."
  (setq ngrid-input-seen (append ngrid-input-seen (list what))))

(defun ngrid-input-take ()
  "Return what has been noted, and forget it."
  (prog1 ngrid-input-seen (setq ngrid-input-seen nil)))

(defun ngrid-input-noting (&rest events)
  "Return subscriptions that note each of EVENTS."
  (mapcar (lambda (event) (cons event (apply-partially #'ngrid-input-note event))) events))

(defun ngrid-input-note-held ()
  "Set `ngrid-input-held'."
  (setq ngrid-input-held
        (append (seq-filter #'ngrid-held-p '(left right up jump))
                (and (ngrid-held-p 'jump 1) '(second)))))

(defun ngrid-input-define (&rest properties)
  "Define the game `ngrid-input-game', with PROPERTIES in place of its usual ones."
  (eval `(ngrid-define-game ngrid-input-game "A test."
           ,@(mapcar #'macroexp-quote properties)
           :tiles '((floor :color "gray")) :tick 0.02 :update #'ngrid-input-note-held
           :buttons '(directions (jump "SPC") ((jump 1) "j"))
           :on (ngrid-input-noting 'button-release 'long-press))
        t))

(defmacro ngrid-input-deftest (name properties &rest body)
  "Define the test NAME, whose BODY plays a game with PROPERTIES."
  (declare (indent 2))
  `(ert-deftest ,name ()
     (apply #'ngrid-input-define ,properties)
     (ngrid-with-game 'ngrid-input-game
       (ngrid-test-keys "RET")
       ,@body)))

(defun ngrid-input-replayed ()
  "Return what another game notes as it replays this one's recording."
  (let ((recording (car (read-from-string (prin1-to-string (ngrid-recording))))))
    (ngrid-with-game 'ngrid-input-game
      (ngrid-replay recording)
      ngrid-input-seen)))

(provide 'ngrid-input-fixture)
;;; ngrid-input-fixture.el ends here
