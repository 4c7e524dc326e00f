;;; ngrid-animation.el --- Frames for things that move by themselves  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: world

;;; Commentary:

;; An animator is a function that moves something, such as all bodies, on
;; each frame.  In a game that ticks quickly a frame is a tick, after its
;; update, so the game is drawn once for both.  Otherwise frames come at 60
;; a second for as long as anything moves.

;;; Code:

(require 'ngrid-clock)
(require 'ngrid-parts)
(require 'ngrid-step)

(defconst ngrid--frame-period (/ ngrid--second 60) "The time between frames that are not ticks.")
(defconst ngrid--slowest-frame (/ ngrid--second 24) "The longest tick that serves as a frame.")

(ngrid--define-part ngrid--animators
  "Return the animators that are at work in this game, in the order they run."
  :copy #'identity)

(defun ngrid--animate (animator)
  "Call the symbol ANIMATOR on each frame of this run, until it returns nil.
It gets the microseconds that a frame lasts.  Animators run by their
property `ngrid--depth', lowest first, and then by name.  A save does not
hold them: a part that is loaded starts its own again."
  (unless (memq animator (ngrid--animators))
    (setf (ngrid--animators)
          (sort (sort (cons animator (copy-sequence (ngrid--animators))) #'string<)
                (lambda (one other)
                  (< (or (get one 'ngrid--depth) 0) (or (get other 'ngrid--depth) 0)))))
    (ngrid--plan-frames)))

(defun ngrid--tick-frame-period ()
  "Return the period of this game's loop, if its ticks serve as frames."
  (let ((period (ngrid--loop-period)))
    (and period (<= period ngrid--slowest-frame) period)))

(defun ngrid--plan-frames ()
  "Give frames an entry in this game's queue for just as long as they need one."
  (cond ((or (not (ngrid--animators)) (ngrid--tick-frame-period))
         (ngrid--unschedule #'ngrid--run-own-frame))
        ((not (ngrid--entry-of #'ngrid--run-own-frame))
         (ngrid--add-entry nil #'ngrid--run-own-frame ngrid--frame-period ngrid--frame-period t))))

(defun ngrid--run-frame (period)
  "Run each of this game's animators for a frame of PERIOD."
  (dolist (animator (ngrid--animators))
    (when (memq animator (ngrid--animators))
      (ngrid--note-change)
      (unless (funcall animator (/ (+ period 500) 1000))
        (setf (ngrid--animators) (remq animator (ngrid--animators)))))))

(put 'ngrid--run-own-frame 'ngrid--saved-entry t)
(defun ngrid--run-own-frame ()
  "Run a frame that is not a tick."
  (ngrid--run-frame ngrid--frame-period)
  (ngrid--plan-frames))

(defun ngrid--run-tick-frame ()
  "Run a frame, if the tick that has just run serves as one."
  (when-let* (((ngrid--animators)) (period (ngrid--tick-frame-period)))
    (ngrid--run-frame period)))

(defun ngrid--stop-animators ()
  "Leave all that moves in this game where it is."
  (setf (ngrid--animators) nil)
  (ngrid--plan-frames))

(defun ngrid--set-loop (function delay period &optional saved)
  "Make this game's loop call FUNCTION after DELAY, and then after each PERIOD.
If FUNCTION is nil, end the loop.  SAVED is as for `ngrid--add-entry'."
  (if function
      (ngrid--add-entry ngrid--loop-id function delay period saved)
    (ngrid--unschedule ngrid--loop-id))
  (ngrid--plan-frames))

(defun ngrid--loop-period ()
  "Return the time between this game's ticks, or nil if it has no loop."
  (nth 2 (ngrid--entry-of ngrid--loop-id)))

(provide 'ngrid-animation)
;;; ngrid-animation.el ends here
