;;; ngrid-room.el --- Walk around a room  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; The smallest whole game: one step each tick, for the first key pressed.

;;; Code:

(require 'ngrid)

(defvar-local ngrid-room--player nil "Where the player is, as (X . Y).")

(defun ngrid-room--start ()
  "Draw the walls and the player."
  (ngrid-outline 0 0 16 16 'wall)
  (setq ngrid-room--player '(4 . 5))
  (ngrid-set-cell 4 5 'player))

(defun ngrid-room--title ()
  "Write the game's name in the room."
  (ngrid-room--start)
  (ngrid-print "Room" 8 7 :size 3 :align 'center :color "orchid" :outline "purple4"))

(defun ngrid-room--update ()
  "Take a step, unless a wall is in the way.  Each step scores."
  (pcase-let ((`(,x . ,y) ngrid-room--player)
              (`(,dx . ,dy) (ngrid-direction)))
    (when (and dx (not (ngrid-cell-is (+ x dx) (+ y dy) 'solid)))
      (setq ngrid-room--player (cons (+ x dx) (+ y dy))
            ngrid-score (1+ ngrid-score))
      (ngrid-sound 'blip :volume 0.5)
      (ngrid-set-cell x y 'floor)
      (ngrid-set-cell (+ x dx) (+ y dy) 'player))))

(ngrid-define-game ngrid-room
  "Walk around a room."
  :name "Room" :size '(16 . 16) :tick 0.5 :buttons 'directions :scores t :logo t
  :tiles '((floor :color "black")
           (wall :color [0.5 0.5 0.5] :char ?+ :flags (solid))
           (player :color [0.9 0.3 0.7] :char ?P))
  :title #'ngrid-room--title :start #'ngrid-room--start :update #'ngrid-room--update)

(provide 'ngrid-room)
;;; ngrid-room.el ends here
