;;; ngrid-commands.el --- The commands that every game has  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; Starting, pausing and ending; the title's choices; and panning.

;;; Code:

(require 'cl-lib)
(require 'ngrid-banner)
(require 'ngrid-buttons)
(require 'ngrid-definition)
(require 'ngrid-events)
(require 'ngrid-grid)
(require 'ngrid-layout)
(require 'ngrid-module)
(require 'ngrid-mouse)
(require 'ngrid-play)
(require 'ngrid-remember)
(require 'ngrid-run)
(require 'ngrid-score-table)
(require 'ngrid-title)

(ngrid--natives ngrid--set-camera)

(defun ngrid-restart ()
  "Start a new game."
  (interactive nil ngrid-game-mode)
  (ngrid--check-game)
  (ngrid--enter 'playing t))

(defun ngrid-pause ()
  "Pause the game, or go on with it."
  (interactive nil ngrid-game-mode)
  (unless (ngrid--in-menu-p)
    (ngrid-goto (if (eq ngrid-state 'paused) (ngrid--paused-state) 'paused))))

(defun ngrid-end ()
  "End the game.
Record its score, unless that is 0 or lower scores are better."
  (interactive nil ngrid-game-mode)
  (ngrid--check-game)
  (unless (ngrid--in-menu-p) (ngrid--end-run nil #'ngrid--leave-run)))

(defun ngrid-back ()
  "Go back to the title, leaving any game."
  (interactive nil ngrid-game-mode)
  (unless (eq ngrid-state 'title) (ngrid-goto 'title)))

(defun ngrid-continue ()
  "Uncover a finished game, or else start a new one."
  (interactive "@" ngrid-game-mode)
  (ngrid--check-game)
  ;; The release of the click that ended a game asks for nothing.
  (cond ((and (consp last-input-event) (eq (car (ngrid--dragging)) 1))
         (setf (ngrid--dragging) nil))
        ((and (eq ngrid-state 'over) (ngrid--banner)) (ngrid-banner))
        (t (ngrid--input 'command 'ngrid-restart))))

(defun ngrid-quit ()
  "Close the game."
  (interactive nil ngrid-game-mode)
  (ngrid--check-game)
  (if-let* ((window (get-buffer-window nil t))) (quit-window t window) (kill-buffer)))

(defun ngrid-show-scores ()
  "Show the game's scores."
  (interactive nil ngrid-game-mode)
  (ngrid--select-scores
   (ngrid--score-table (or (ngrid--value :scores) (user-error "This game keeps no scores"))
                       (ngrid--property :reverse))))

(defun ngrid--turn-choice (choice step)
  "Give CHOICE the option that is STEP on from its own."
  (pcase-let* ((`(,variable ,_ . ,options) choice)
               (now (or (cl-position (symbol-value variable) options :key #'car :test #'equal) 0))
               (value (car (nth (mod (+ now step) (length options)) options))))
    (when (ngrid--in-menu-p) (ngrid--reclaim-settings))
    (set (make-local-variable variable) value)
    (ngrid--keep-settings)
    (ngrid-publish 'choice-changed variable value)))

(defun ngrid--change-choice (across down)
  "On the title screen, move ACROSS the options of a choice, or DOWN the choices."
  (when-let* (((eq ngrid-state 'title))
              (choices (ngrid--property :choices)))
    (if (cdr choices)
        (setf (ngrid--choice) (mod (+ (ngrid--choice) down) (length choices)))
      (setf (ngrid--choice) 0 across (+ across down)))
    (unless (zerop across) (ngrid--turn-choice (nth (ngrid--choice) choices) across))
    (ngrid--enter 'title t)))

(defun ngrid-next-option ()
  "Take the next option of a choice on the title screen."
  (interactive nil ngrid-game-mode)
  (ngrid--change-choice 1 0))

(defun ngrid-previous-option ()
  "Take the previous option of a choice on the title screen."
  (interactive nil ngrid-game-mode)
  (ngrid--change-choice -1 0))

(defun ngrid-next-choice ()
  "Go to the next choice on the title screen."
  (interactive nil ngrid-game-mode)
  (ngrid--change-choice 0 1))

(defun ngrid-previous-choice ()
  "Go to the previous choice on the title screen."
  (interactive nil ngrid-game-mode)
  (ngrid--change-choice 0 -1))

(defun ngrid-pan ()
  "Move the view, if the grid does not fit.
The arrow key says which way."
  (interactive nil ngrid-game-mode)
  (pcase-let ((`(,dx . ,dy) (or (alist-get (event-basic-type last-command-event) ngrid--directions)
                                (user-error "Bind `ngrid-pan' to an arrow key")))
              (`(,left . ,top) (ngrid-view-origin))
              (`(,width . ,height) (ngrid-view-size)))
    (ngrid--set-camera (ngrid--stage) (+ left (/ width 2) (* dx (1+ (/ width 4))))
                       (+ top (/ height 2) (* dy (1+ (/ height 4)))))))

(provide 'ngrid-commands)
;;; ngrid-commands.el ends here
