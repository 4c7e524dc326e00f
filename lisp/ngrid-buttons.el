;;; ngrid-buttons.el --- What a game knows of its buttons  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; A button is a name for some keys.  Its presses wait for the next update,
;; which can also ask whether it is still down.

;;; Code:

(require 'cl-lib)
(require 'ngrid-definition)
(require 'ngrid-error)
(require 'ngrid-input)
(require 'ngrid-parts)

(defconst ngrid--directions '((up 0 . -1) (down 0 . 1) (left -1 . 0) (right 1 . 0))
  "The step that each direction button stands for.")

(defconst ngrid--direction-buttons
  '((up "<up>" "w") (down "<down>" "s") (left "<left>" "a") (right "<right>" "d"))
  "The buttons that `directions' stands for.")

(defvar ngrid--updating nil "Non-nil while a game's update runs.")

(ngrid--define-part ngrid--waiting
  "Return each (BUTTON PLAYER FRESH) that was pressed since the last update.
FRESH is nil if it only repeated.")

(ngrid--define-part ngrid--pressed
  "Return each (BUTTON PLAYER FRESH) that was pressed before this update.")

(ngrid--define-part ngrid--chosen
  "Return each (PLAYER . BUTTON) that the queues gave this update.")

(ngrid--define-part ngrid--held
  "Return each (BUTTON PLAYER DUE) that is down.
DUE is the time at which it will make a long press, or nil.")

(defun ngrid--check-button (button &optional player)
  "Signal if BUTTON is not one of those that this game defines, or PLAYER is wrong."
  (unless (or (not player) (natnump player))
    (ngrid--error "A player is a number from 0, not %s" (ngrid--describe player)))
  (when-let* ((known (and ngrid--game (ngrid--property :button-names)))
              ((not (memq button known))))
    (ngrid--error "%s has no button %s: use one of %s, or add it to :buttons"
                  ngrid--game (ngrid--describe button) known)))

(defun ngrid--find-button (button player entries)
  "Return the one of ENTRIES that begins with BUTTON and PLAYER, or nil."
  (while (and entries (not (and (eq (caar entries) button) (eq (cadar entries) (or player 0)))))
    (pop entries))
  (car entries))

(defun ngrid--queue-button (button player fresh)
  "Keep BUTTON of PLAYER for the next update.  FRESH is nil if it is repeating."
  (if-let* ((entry (ngrid--find-button button player (ngrid--waiting))))
      (when fresh (setf (nth 2 entry) t))
    (push (list button player fresh) (ngrid--waiting)))
  (ngrid--push-input button player (not fresh)))

(defun ngrid--take-buttons ()
  "Give the coming update the buttons that were pressed for it."
  (setf (ngrid--pressed) (ngrid--waiting) (ngrid--waiting) nil (ngrid--chosen) nil)
  (dolist (input (ngrid--inputs))
    (when-let* ((button (ngrid-input-pop (car input))))
      (push (cons (car input) button) (ngrid--chosen)))))

(defun ngrid--drop-buttons ()
  "Forget every button that was pressed."
  (setf (ngrid--pressed) nil (ngrid--waiting) nil (ngrid--chosen) nil)
  (ngrid-input-clear))

(defun ngrid-button (&optional player)
  "Return the button of PLAYER for this update, or nil.
Of several presses, the game's :input says which counts.  PLAYER defaults to 0."
  (alist-get (or player 0) (ngrid--chosen)))

(defun ngrid-pressed-p (button &optional player)
  "Return t if BUTTON was pressed since the last update, by PLAYER or else by 0.
A key that is held presses its button again each time that it repeats."
  (ngrid--check-button button player)
  (and (ngrid--find-button button player (ngrid--pressed)) t))

(defun ngrid-just-pressed-p (button &optional player)
  "Return t if BUTTON of PLAYER, or else of 0, went down since the last update.
Unlike `ngrid-pressed-p', this ignores the repeats of a key that is held."
  (ngrid--check-button button player)
  (nth 2 (ngrid--find-button button player (ngrid--pressed))))

(defun ngrid-held-p (button &optional player)
  "Return t if BUTTON of PLAYER, or else of 0, is down.
A tap that began and ended between two updates is down for the second."
  (ngrid--check-button button player)
  (or (and (ngrid--find-button button player (ngrid--held)) t)
      (and ngrid--updating (nth 2 (ngrid--find-button button player (ngrid--pressed))))))

(defun ngrid-direction (&optional button)
  "Return the step (DX . DY) for BUTTON, or nil if it is not a direction.
BUTTON defaults to the first player's for this update."
  (copy-tree (alist-get (or button (ngrid-button)) ngrid--directions)))

(provide 'ngrid-buttons)
;;; ngrid-buttons.el ends here
