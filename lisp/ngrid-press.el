;;; ngrid-press.el --- Buttons going down and up  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; These are the inputs by which a button reaches a game, from a key, a
;; test or a recording alike.

;;; Code:

(require 'cl-lib)
(require 'ngrid-buttons)
(require 'ngrid-call)
(require 'ngrid-clock)
(require 'ngrid-definition)
(require 'ngrid-events)
(require 'ngrid-parts)
(require 'ngrid-play)
(require 'ngrid-prompt)
(require 'ngrid-repeat)
(require 'ngrid-run)
(require 'ngrid-step)

(defcustom ngrid-long-press-time 1.5
  "The seconds for which a key must be held to make a long press."
  :type 'number :group 'ngrid)

(ngrid--define-part ngrid--repeats
  "Return (BUTTON PLAYER FIRST LAST): the latest button, and when it came."
  :lasting t)

(defun ngrid--taking-buttons-p ()
  "Return non-nil if this game is under way, and is neither paused nor asking."
  (not (or (ngrid--in-menu-p) (eq ngrid-state 'paused) (ngrid--prompt))))

(defun ngrid--take-press (button player fresh)
  "Give this game a press of BUTTON by PLAYER.  FRESH is nil for a repeat."
  (let ((state ngrid-state))
    (ngrid--queue-button button player fresh)
    (ngrid-publish 'button button player)
    (when (and (eq state ngrid-state) (not (ngrid--prompt)) (not (ngrid--period)))
      (ngrid--update))))

(defun ngrid--take-release (button player)
  "Tell this game that PLAYER has let go of BUTTON, if that is down."
  (when-let* ((entry (ngrid--find-button button player (ngrid--held))))
    (cl-callf2 remq entry (ngrid--held))
    (ngrid-publish 'button-release button player)))

(ngrid--define-input press (button player)
  "Have PLAYER tap BUTTON."
  (when (ngrid--taking-buttons-p)
    (let ((held (ngrid--find-button button player (ngrid--held))))
      (unless held (push (list button player nil) (ngrid--held)))
      (unwind-protect (ngrid--take-press button player t)
        (unless held (ngrid--take-release button player))))))

(ngrid--define-input hold (button player seconds)
  "Have PLAYER put BUTTON down.  It makes a long press after SECONDS, unless nil."
  (when (ngrid--taking-buttons-p)
    (unless (ngrid--find-button button player (ngrid--held))
      (push (list button player (and seconds (+ (ngrid--now-in-queue)
                                                (ngrid--check-period seconds))))
            (ngrid--held))
      (when seconds (ngrid--await-long-press)))
    (ngrid--take-press button player t)))

(ngrid--define-input repeat (button player)
  "Have the key repeat with which PLAYER is holding BUTTON."
  (when (ngrid--taking-buttons-p) (ngrid--take-press button player nil)))

(ngrid--define-input let-go (button player)
  "Have PLAYER let go of BUTTON."
  (ngrid--take-release button player))

(defun ngrid--release-if-stopped ()
  "Let go of every button, if this game has stopped taking them."
  (when (and (ngrid--held) (not (ngrid--taking-buttons-p)))
    (if (ngrid--in-menu-p)
        (setf (ngrid--held) nil)
      (pcase-dolist (`(,button ,player) (reverse (ngrid--held)))
        (ngrid--take-release button player)))))

;;;; Long presses

(defun ngrid--long-press-seconds ()
  "Return `ngrid-long-press-time', within what a clock can wait for."
  (max ngrid--shortest-period (min ngrid-long-press-time ngrid--longest-period)))

(defun ngrid--await-long-press ()
  "Wait for the first of the buttons that are down to make a long press."
  (when-let* ((times (delq nil (mapcar #'caddr (ngrid--held)))))
    (ngrid--add-entry (car (ngrid--entry-of #'ngrid--make-long-presses)) #'ngrid--make-long-presses
                      (max 1 (- (apply #'min times) (ngrid--now-in-queue))))))

(defun ngrid--make-long-presses ()
  "Publish a long press for each button that has been down for long enough."
  (dolist (entry (reverse (ngrid--held)))
    (when (and (nth 2 entry) (<= (nth 2 entry) (ngrid--now-in-queue)))
      (setf (nth 2 entry) nil)
      (ngrid--step (ngrid-publish 'long-press (car entry) (cadr entry)))))
  (ngrid--await-long-press))

(defun ngrid--note-repeat (button player)
  "Note a press of BUTTON by PLAYER, of which no release will be known.
It makes a long press once it has kept repeating for long enough."
  (pcase-let* ((now (/ (ngrid--wall-time) 1e9))
               (`(,_ ,_ ,first ,last) (ngrid--find-button button player (list (ngrid--repeats))))
               (first (if (and last (< (- now last) (if (eql first last)
                                                        ngrid--longest-repeat-delay
                                                      ngrid--repeat-gap)))
                          first
                        now))
               (long (and first (>= (- now first) ngrid-long-press-time))))
    (setf (ngrid--repeats) (list button player (and (not long) first) now))
    (when (and long (ngrid--taking-buttons-p)) (ngrid--input 'event 'long-press button player))))

(defun ngrid-press (button &optional player)
  "Press BUTTON for PLAYER, who defaults to 0, and let go of it."
  (ngrid--check-game)
  (ngrid--check-button button player)
  (setq player (or player 0))
  (ngrid--while-alive
    (unless (ngrid--busy-p) (ngrid--note-repeat button player))
    (when ngrid--game (ngrid--input 'press button player)))
  nil)

(add-hook 'ngrid--step-hook #'ngrid--release-if-stopped)

(provide 'ngrid-press)
;;; ngrid-press.el ends here
