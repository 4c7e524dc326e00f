;;; ngrid-typing.el --- Games that are played by typing  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; A game with `:typing' gets every character, so the commands that other
;; games have on letters move behind a prefix.

;;; Code:

(require 'cl-lib)
(require 'ngrid-call)
(require 'ngrid-definition)
(require 'ngrid-events)
(require 'ngrid-keymap)
(require 'ngrid-parts)
(require 'ngrid-press)
(require 'ngrid-prompt)
(require 'ngrid-run)

(defconst ngrid--typing-gap 0.5
  "The seconds without a key after which a player has stopped typing.")

(defvar ngrid-typing-map
  (let ((map (ngrid--bind-characters (make-keymap) #'ngrid--type)))
    (pcase-dolist (`(,command . ,keys)
                   '((ngrid--type "RET" "DEL") (ngrid-pause "C-c C-p") (ngrid-end "C-c C-q")
                     (ngrid-restart "C-c C-n") (ngrid-back "C-c DEL") (ngrid-help "C-c ?")))
      (dolist (key keys) (define-key map (kbd key) command)))
    map)
  "The keys of a game with `:typing' while it is under way.")

(ngrid--define-part ngrid--last-typed
  "Return the time at which the player last typed in this run, or nil.")

(ngrid--define-property :typing "a function" #'ngrid--callable-p)

(ngrid--define-input type (key)
  "Give KEY, a character or `enter' or `erase', to this game's `:typing'."
  (when (and (ngrid--taking-buttons-p) (ngrid--property :typing))
    (ngrid--call :typing (ngrid--property :typing) key)))

(defun ngrid--type ()
  "Give this game the key that was typed."
  (interactive)
  (setf (ngrid--last-typed) (float-time))
  (ngrid--input 'type (pcase last-command-event
                        ((or ?\r 'return) 'enter) ((or ?\d 'backspace) 'erase) (key key))))

(defun ngrid--still-typing-p ()
  "Return non-nil if this command's key is of a word that the game's end cut off.
It would otherwise close the game or start the next, with the score unseen."
  (when (and (ngrid--last-typed) (eq ngrid-state 'over) (not (ngrid--prompt))
             (not executing-kbd-macro)
             (eq (lookup-key ngrid-typing-map (this-command-keys-vector)) #'ngrid--type))
    (let ((now (float-time)))
      (setf (ngrid--last-typed) (and (< (- now (ngrid--last-typed)) ngrid--typing-gap) now)))))

(provide 'ngrid-typing)
;;; ngrid-typing.el ends here
