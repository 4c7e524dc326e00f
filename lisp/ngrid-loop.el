;;; ngrid-loop.el --- A loop for a game that runs its own  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; These functions mirror gamegrid's timer, on the game's tick queue.

;;; Code:

(require 'ngrid-animation)
(require 'ngrid-call)
(require 'ngrid-clock)
(require 'ngrid-error)
(require 'ngrid-parts)

(ngrid--define-part ngrid--own-loop
  "Return the function of the loop that this game started, or nil.")

(ngrid--define-part ngrid--paused-loop
  "Return the arguments of `ngrid--set-loop' that end a pause, or nil.")

(defvar ngrid--restart-hook nil "Functions to call in a game whose loop starts or resumes.")

(defun ngrid--run-own-loop ()
  "Run one tick of the loop that this game started."
  (ngrid--call "the tick" (ngrid--own-loop) (current-buffer))
  (ngrid--run-tick-frame))

(defun ngrid-start-timer (period function)
  "Call FUNCTION every PERIOD seconds, in this buffer and with it as argument.
This replaces the buffer's loop, if it has one.  The loop waits while
no window shows the buffer.  It ends if FUNCTION signals an error, the
buffer is killed, or its major mode changes."
  (setq period (ngrid--check-period period))
  (ngrid--check-function function)
  (setf (ngrid--own-loop) function (ngrid--paused-loop) nil)
  (ngrid--set-loop #'ngrid--run-own-loop period period)
  (run-hooks 'ngrid--restart-hook))

(defun ngrid-set-timer (period)
  "Make PERIOD the seconds between this buffer's ticks.
The tick that is already scheduled stays where it is."
  (setq period (ngrid--check-period period))
  (if (ngrid--paused-loop)
      (setf (nth 2 (ngrid--paused-loop)) period)
    (when-let* ((entry (ngrid--entry-of ngrid--loop-id)))
      (ngrid--set-loop (nth 1 entry) (ngrid--time-to ngrid--loop-id) period (nth 3 entry))))
  nil)

(defun ngrid-kill-timer ()
  "End this buffer's loop."
  (setf (ngrid--paused-loop) nil)
  (ngrid--set-loop nil nil nil))

(defun ngrid-pause-timer ()
  "Hold this buffer's loop until `ngrid-resume-timer'."
  (when-let* ((entry (ngrid--entry-of ngrid--loop-id)))
    (setf (ngrid--paused-loop)
          (list (nth 1 entry) (ngrid--time-to ngrid--loop-id) (nth 2 entry) (nth 3 entry)))
    (ngrid--set-loop nil nil nil))
  nil)

(defun ngrid-resume-timer ()
  "Let this buffer's loop go on from where it was paused."
  (when-let* ((loop (ngrid--paused-loop)))
    (setf (ngrid--paused-loop) nil)
    (apply #'ngrid--set-loop loop)
    (run-hooks 'ngrid--restart-hook)))

(defun ngrid-timer-paused-p ()
  "Return non-nil if this buffer's loop is paused."
  (and (or (ngrid--paused-loop)
           (and (ngrid--loop-period) (memq 'paused (ngrid--clock-holds (ngrid--clock)))))
       t))

(provide 'ngrid-loop)
;;; ngrid-loop.el ends here
