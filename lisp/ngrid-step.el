;;; ngrid-step.el --- What happens to a game at one moment  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: world

;;; Commentary:

;; A step is the entries of the tick queue that are due together, or one
;; input.  Time stands still during a step, and afterwards the game is
;; drawn.  Play, tests and replays all run their steps here.

;;; Code:

(require 'ngrid-call)
(require 'ngrid-clock)
(require 'ngrid-collect)
(require 'ngrid-error)
(require 'ngrid-module)
(require 'ngrid-parts)
(require 'ngrid-whole)
(require 'subr-x)

(ngrid--natives ngrid--queue-now ngrid--queue-pop ngrid--queue-drift ngrid--pace-resume
                ngrid--pace-wake ngrid--pace-rest)

(defvar ngrid--wake-hook nil "Functions to call in a game before the entries that are due.")
(defvar ngrid--step-hook nil "Functions to call in a game after a step that may have changed it.")
(defvar ngrid--failure-hook nil "Functions to call in a game when a fault has stopped it.")

(defun ngrid--call-as-step (function changes)
  "Call FUNCTION as a step of this game, or as part of the one under way.
If it CHANGES the game, draw when the step ends."
  (let ((clock (ngrid--clock)))
    (if (ngrid--clock-busy clock)
        (progn (when changes (setf (ngrid--clock-busy clock) 'changed))
               (funcall function))
      (ngrid--now-in-queue)
      (setf (ngrid--clock-busy clock) (if changes 'changed t))
      (unwind-protect
          (ngrid--while-alive (prog1 (funcall function) (ngrid--finish-step clock)))
        (setf (ngrid--clock-busy clock) nil)
        (ngrid--wind-timer clock)))))

(defmacro ngrid--step (&rest body)
  "Run BODY, which changes this game, at one moment of its time.  Then draw."
  (declare (indent 0) (debug t))
  `(ngrid--call-as-step (lambda () ,@body) t))

(defun ngrid--check-between-steps (what)
  "Signal that WHAT is not possible, if a step of this game is under way."
  (when (ngrid--busy-p) (ngrid--error "%s from within the game's own functions" what)))

(defun ngrid--note-change ()
  "Have this game drawn when the step under way ends."
  (ngrid--call-as-step #'ignore t))

(defun ngrid--finish-step (clock)
  "Draw the game that has CLOCK, if it has changed."
  ;; Drawing may itself change the state, but not for ever.
  (dotimes (_ 3)
    (when (and (eq (ngrid--clock-busy clock) 'changed) (ngrid--clock-open-p clock))
      (setf (ngrid--clock-busy clock) t)
      (with-current-buffer (ngrid--clock-buffer clock) (run-hooks 'ngrid--step-hook)))))

(defun ngrid--pass-until (limit)
  "Within a step, run this game's entries up to the time LIMIT of its queue."
  (let* ((clock (ngrid--clock))
         (queue (ngrid--clock-queue clock))
         id)
    (while (and (not (ngrid--clock-holds clock)) (ngrid--clock-open-p clock)
                (setq id (ngrid--queue-pop queue limit)))
      (let ((now (ngrid--queue-now queue)))
        ;; All that is due at one moment is one step, even if the first of it pauses the game.
        (while id
          (ngrid--run-entry clock id)
          (setq id (and (ngrid--clock-open-p clock) (ngrid--queue-pop queue now)))))
      (ngrid--finish-step clock))
    (unless (ngrid--clock-holds clock) (ngrid--queue-drift queue limit))))

(defmacro ngrid--without-wall-time (&rest body)
  "Run BODY, in which only `ngrid--skip' moves this game's time, seen or not."
  (declare (indent 0) (debug t))
  `(ngrid--call-without-wall-time (lambda () ,@body)))

(defun ngrid--call-without-wall-time (function)
  "Call FUNCTION as `ngrid--without-wall-time' runs its body."
  (let ((clock (ngrid--clock)))
    (unwind-protect
        (let ((ngrid--test-time (ngrid--wall-time)))
          (ngrid--hold 'hidden nil)
          (ngrid--pace-resume (ngrid--clock-queue clock) ngrid--test-time)
          (ngrid--while-alive (funcall function)))
      (ngrid--pace-resume (ngrid--clock-queue clock) (ngrid--wall-time))
      (ngrid--wind-timer clock))))

(defun ngrid--skip (time)
  "Run this game's next TIME at once, and go on from there."
  (ngrid--call-as-step (lambda ()
                         (let ((queue (ngrid--queue)))
                           (ngrid--pass-until (+ (ngrid--queue-now queue) time))
                           (ngrid--pace-resume queue (ngrid--wall-time))))
                       nil))

(defun ngrid--run-entry (clock id)
  "Run the entry of CLOCK that has ID."
  (pcase-let ((`(,_ ,function ,period ,saved) (assq id (ngrid--clock-entries clock))))
    (unless period (ngrid--unschedule id))
    (if (not (eq saved 'delay))
        (funcall function)
      (ngrid--note-change)
      (ngrid--call "a delay" function))))

;;;; Waking

(defun ngrid--run-due ()
  "Run the entries that are due in this game."
  (let ((queue (ngrid--queue)))
    (ngrid--pass-until (ngrid--pace-wake queue (ngrid--wall-time)))
    (ngrid--pace-rest queue (ngrid--wall-time))))

(defun ngrid--advance ()
  "Bring this game up to the time on the wall."
  (ngrid--while-alive
    (run-hooks 'ngrid--wake-hook)
    (when (and (ngrid--running-p) (not (ngrid--busy-p)))
      (ngrid--call-as-step #'ngrid--run-due nil))))

(defun ngrid--run-tick (buffer function stop)
  "For the game in BUFFER, call FUNCTION whole.
If it does not reach its end, call STOP and tell the user why."
  (let ((fault "its tick was abandoned")
        (inhibit-quit t))
    (unwind-protect
        (condition-case nil
            (condition-case-unless-debug failure
                (progn (ngrid--call-whole function) (setq fault nil))
              (error (setq fault (ngrid--reason failure))))
          (quit (setq fault "you quit its tick")))
      (when fault
        (funcall stop)
        (message "The game in %s has stopped: %s" (or (buffer-name buffer) "a killed buffer")
                 fault)))))

(defun ngrid--stop-game ()
  "Stop this game, whose tick has gone wrong."
  (run-hooks 'ngrid--failure-hook)
  ;; A game that cannot pause loses all that repeats, or the fault would repeat too.
  (when (ngrid--running-p) (ngrid--unschedule-if #'caddr)))

(defun ngrid--use-slack ()
  "Offer the time until this game's next tick to the collector."
  (when-let* ((period (and ngrid--record (ngrid--running-p) (not (ngrid--busy-p))
                           (nth 2 (ngrid--entry-of ngrid--loop-id)))))
    (ngrid--collect-between-frames (/ period 1e9) (/ (ngrid--time-to ngrid--loop-id) 1e9))))

(defun ngrid--wake (buffer)
  "Advance the game in BUFFER, as its timer has run."
  (with-current-buffer buffer
    (ngrid--run-tick buffer #'ngrid--advance
                     (lambda () (when (eq buffer (current-buffer)) (ngrid--stop-game))))
    (when (eq buffer (current-buffer)) (ngrid--use-slack))))

(setq ngrid--wake-function #'ngrid--wake)

(provide 'ngrid-step)
;;; ngrid-step.el ends here
