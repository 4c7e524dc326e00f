;;; ngrid-harness.el --- Test a game in batch  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; For ERT tests of games.  Time stands still unless the test moves it,
;; and scores and saves go to a directory that is deleted afterwards.

;;; Code:

(require 'cl-lib)
(require 'ngrid-animation)
(require 'ngrid-buttons)
(require 'ngrid-clock)
(require 'ngrid-definition)
(require 'ngrid-error)
(require 'ngrid-events)
(require 'ngrid-game)
(require 'ngrid-grid)
(require 'ngrid-mouse)
(require 'ngrid-press)
(require 'ngrid-prompt)
(require 'ngrid-random)
(require 'ngrid-rehearsal)
(require 'ngrid-step)

(defvar gamegrid-user-score-file-directory)

(defun ngrid--call-with-game (game function)
  "Open GAME with the seed 1 on a stopped clock, and call FUNCTION there."
  (when (symbolp game) (autoload-do-load (symbol-function game) game))
  (unless (memq game ngrid--games)
    (ngrid--error "%s is not a game from `ngrid-define-game'" (ngrid--describe game)))
  (ngrid--rehearse
   'test
   (lambda ()
     (let* ((user-emacs-directory (ngrid--throwaway-directory))
            (gamegrid-user-score-file-directory user-emacs-directory)
            (ngrid--test-time 0)
            (timer-list nil)
            buffer)
       (unwind-protect
           (save-window-excursion
             (save-current-buffer
               (setq buffer (ngrid--play game t))
               (set-buffer buffer)
               (ngrid-seed 1)
               (funcall function)))
         (when (buffer-live-p buffer) (kill-buffer buffer)))))))

(defmacro ngrid-with-game (game &rest body)
  "Open GAME, a command's name, at its title with the seed 1, and run BODY there."
  (declare (indent 1) (debug t))
  `(ngrid--call-with-game ,game (lambda () ,@body)))

(defun ngrid-test-keys (keys)
  "Type KEYS, written as for `kbd', in this game."
  (ngrid--layer)
  (set-window-buffer nil (current-buffer))
  (execute-kbd-macro (kbd keys)))

(defun ngrid--test-mouse (event x y &rest arguments)
  "Publish the mouse EVENT at X, Y with ARGUMENTS, unless a prompt has the mouse.
A whole number means the middle of its cell."
  (let ((place (mapcar (lambda (at) (if (integerp at) (+ at 0.5) at)) (list x y))))
    (apply #'ngrid-get-cell (mapcar (lambda (at) (if (floatp at) (floor at) at)) place))
    (unless (ngrid--prompt)
      (apply #'ngrid--mouse-input event (apply #'cons place) arguments))))

(defun ngrid-test-click (x y &optional button)
  "Click the cell at X, Y with the mouse BUTTON, by default 1."
  (let ((asking (ngrid--prompt)))
    (ngrid--test-mouse 'click x y (or button 1))
    (when (and ngrid--game (not asking))
      (ngrid--mouse-input 'release (or (car (ngrid--mouse)) (cons x y)) (or button 1)))))

(defun ngrid-test-hold (button &optional player)
  "Put down BUTTON of PLAYER, who defaults to 0, until `ngrid-test-release'."
  (ngrid--check-game)
  (ngrid--check-button button player)
  (ngrid--input 'hold button (or player 0) (ngrid--long-press-seconds))
  nil)

(defun ngrid-test-release (button &optional player)
  "Let go of BUTTON of PLAYER, who defaults to 0."
  (ngrid--check-game)
  (ngrid--check-button button player)
  (ngrid--input 'let-go button (or player 0))
  nil)

(defun ngrid-test-type (text)
  "Type each character of TEXT in this game, as for a text field."
  (cl-check-type text string)
  (ngrid-test-keys (mapconcat #'single-key-description text " ")))

(defun ngrid-test-move (x y)
  "Move the mouse to the cell at X, Y, with no button down."
  (ngrid--test-mouse 'mouse-move x y))

(defun ngrid-test-wheel (x y direction)
  "Over the cell at X, Y, turn the wheel in DIRECTION, such as `up'."
  (unless (rassq direction ngrid--wheel-directions)
    (ngrid--error "A wheel turns `up', `down', `left' or `right', not %s"
                  (ngrid--describe direction)))
  (ngrid--test-mouse 'mouse-wheel x y direction))

(defun ngrid--wait (time)
  "Let TIME pass on the test's clock, waking this game as its timer would."
  (unless ngrid--test-time (ngrid--error "Time can be moved only inside `ngrid-with-game'"))
  (ngrid--check-between-steps "Time cannot be moved")
  (let ((end (+ ngrid--test-time time))
        (clock (ngrid--clock)))
    (while (progn (setq ngrid--test-time
                        (min end (max ngrid--test-time (or (ngrid--alarm clock) end))))
                  (ngrid--advance)
                  (and (< ngrid--test-time end) (ngrid--clock-open-p clock))))))

(defun ngrid-test-wait (seconds)
  "Let SECONDS pass in this game, running the ticks and delays that fall due."
  (cl-check-type seconds (number 0 86400))
  (ngrid--wait (round (* seconds ngrid--second)))
  nil)

(defun ngrid-test-tick (&optional count)
  "Let time pass for COUNT ticks, by default 1, or until the game stops ticking."
  (setq count (or count 1))
  (while (and (> count 0) (ngrid--loop-period) (ngrid--running-p))
    ;; An entry before the tick may change the period, so go one entry at a time.
    (let ((time (ngrid--time-to-next)))
      (when (eql time (ngrid--time-to ngrid--loop-id)) (cl-decf count))
      (ngrid--wait time))))

(provide 'ngrid-harness)
;;; ngrid-harness.el ends here
