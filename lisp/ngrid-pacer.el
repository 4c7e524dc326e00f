;;; ngrid-pacer.el --- Run the timers of gamegrid's games  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: gamegrid

;;; Commentary:

;; Games expect `gamegrid-timer' to be a real timer with their own function,
;; which they cancel and retime.  It stays on `timer-list', marked as
;; triggered so that Emacs passes over it.  A pacer is a second timer, which
;; makes the game's calls for as long as the first is on the list.

;;; Code:

(require 'cl-lib)
(require 'gamegrid)
(require 'ngrid-clock)
(require 'ngrid-module)
(require 'ngrid-step)

(ngrid--natives ngrid--make-queue ngrid--queue-add ngrid--queue-delay ngrid--queue-pop
                ngrid--nanoseconds ngrid--pace-resume ngrid--pace-wake ngrid--pace-rest
                ngrid--pace-alarm)

(cl-defstruct (ngrid--pacer (:constructor ngrid--new-pacer) (:copier nil))
  timer buffer (queue (ngrid--make-queue)) (alarm (timer-create))
  ;; Non-nil once a tick has used cells without selecting the game's buffer.
  strays)

(defvar ngrid--pacers nil "The pacers that have not ended.")
(defvar ngrid--pacer nil "The pacer whose tick is running.")
(defvar ngrid--stray-buffer nil "The buffer in which that tick began, if it is not the game's.")

(defun ngrid--pace-time (seconds)
  "Return the nearest time to SECONDS that a tick queue takes as a period."
  (ngrid--check-period (max ngrid--shortest-period (min seconds ngrid--longest-period))))

(defun ngrid--set-alarm (pacer)
  "Have Emacs wake PACER when its next tick is due."
  (let ((time (ngrid--timer-time (ngrid--pace-alarm (ngrid--pacer-queue pacer))))
        (timer (ngrid--pacer-timer pacer)))
    ;; Emacs relies on the list being in order of time.
    (cancel-timer timer)
    (timer-activate (timer-set-time timer time (timer--repeat-delay timer)) t)
    (timer-activate (timer-set-time (ngrid--pacer-alarm pacer) time))))

(defun ngrid--drop-pacer (pacer)
  "End PACER, and leave the game's timer to Emacs."
  (setq ngrid--pacers (remq pacer ngrid--pacers))
  (cancel-timer (ngrid--pacer-alarm pacer))
  (let ((timer (ngrid--pacer-timer pacer)))
    (when (memq timer timer-list)
      (cancel-timer timer)
      (timer-activate timer))))

(defun ngrid--end-pacer (pacer)
  "End PACER and the game's timer."
  (cancel-timer (ngrid--pacer-timer pacer))
  (ngrid--drop-pacer pacer))

(defun ngrid--end-buffer-pacers ()
  "End the timers that this buffer started."
  (dolist (pacer ngrid--pacers)
    (when (eq (ngrid--pacer-buffer pacer) (current-buffer)) (ngrid--end-pacer pacer))))

(defun ngrid--pace (timer)
  "Make TIMER the one timer of the game in this buffer, and return it."
  (ngrid--end-buffer-pacers)
  (let* ((pacer (ngrid--new-pacer :timer timer :buffer (current-buffer)))
         (queue (ngrid--pacer-queue pacer)))
    (ngrid--pace-resume queue (ngrid--nanoseconds))
    (ngrid--queue-add queue ngrid--loop-id (ngrid--pace-time (- (timer-until timer nil))) 0)
    (timer-set-function (ngrid--pacer-alarm pacer) #'ngrid--wake-pacer (list pacer))
    (push pacer ngrid--pacers)
    (ngrid--set-alarm pacer))
  (add-hook 'kill-buffer-hook #'ngrid--end-buffer-pacers nil t)
  (add-hook 'change-major-mode-hook #'ngrid--end-buffer-pacers nil t)
  timer)

(defun ngrid--stop-pacing ()
  "Leave the timers of all games to Emacs."
  (mapc #'ngrid--drop-pacer ngrid--pacers)
  (dolist (buffer (buffer-list))
    (with-current-buffer buffer
      (remove-hook 'kill-buffer-hook #'ngrid--end-buffer-pacers t)
      (remove-hook 'change-major-mode-hook #'ngrid--end-buffer-pacers t))))

;;;; Ticks

(defun ngrid--leave-stray-buffer ()
  "Select the game's buffer, if its tick is about to use cells in the user's.
Its later ticks begin in the game's buffer."
  (when (eq (current-buffer) ngrid--stray-buffer)
    (setf (ngrid--pacer-strays ngrid--pacer) t)
    (set-buffer (ngrid--pacer-buffer ngrid--pacer))))

(defun ngrid--call-game-timer ()
  "Call the function of the game whose pacer is `ngrid--pacer'."
  (let ((timer (ngrid--pacer-timer ngrid--pacer))
        (buffer (ngrid--pacer-buffer ngrid--pacer)))
    (save-current-buffer
      (when (ngrid--pacer-strays ngrid--pacer) (set-buffer buffer))
      (let ((ngrid--stray-buffer (and (not (eq buffer (current-buffer))) (current-buffer))))
        (apply (timer--function timer) (timer--args timer))))))

(defun ngrid--retimed-p (pacer)
  "Return non-nil if the game has moved the next tick of PACER."
  (let ((timer (ngrid--pacer-timer pacer))
        (alarm (ngrid--pacer-alarm pacer)))
    (not (and (eq (timer--low-seconds timer) (timer--low-seconds alarm))
              (eq (timer--usecs timer) (timer--usecs alarm))))))

(defun ngrid--wake-pacer (pacer)
  "Run the tick of PACER if it is due, and set the alarm for the next."
  (let* ((timer (ngrid--pacer-timer pacer))
         (queue (ngrid--pacer-queue pacer))
         (period (timer--repeat-delay timer)))
    (cond ((not (and (memq timer timer-list) (buffer-live-p (ngrid--pacer-buffer pacer))))
           (ngrid--end-pacer pacer))
          ((or (not (numberp period)) (ngrid--retimed-p pacer)) (ngrid--drop-pacer pacer))
          (t (ngrid--queue-add queue ngrid--loop-id (ngrid--queue-delay queue ngrid--loop-id)
                               (ngrid--pace-time period))
             (ngrid--pace-wake queue (ngrid--nanoseconds))
             (ngrid--queue-pop queue most-positive-fixnum)
             (setf (timer--triggered timer) t)
             (let ((ngrid--pacer pacer))
               (ngrid--run-tick (ngrid--pacer-buffer pacer) #'ngrid--call-game-timer
                                (lambda () (ngrid--end-pacer ngrid--pacer))))
             (ngrid--pace-rest queue (ngrid--nanoseconds))
             (cond ((not (memq pacer ngrid--pacers)))
                   ((or (not (memq timer timer-list)) (ngrid--retimed-p pacer))
                    (ngrid--drop-pacer pacer))
                   (t (ngrid--set-alarm pacer)))))))

;;;; Replacements for gamegrid's functions

(defun ngrid--gamegrid-start-timer (period function)
  "Call FUNCTION with this buffer every PERIOD seconds."
  (setq gamegrid-timer (run-with-timer period period function (current-buffer)))
  (if (numberp period) (ngrid--pace gamegrid-timer) gamegrid-timer))

(defun ngrid--gamegrid-kill-timer ()
  "Stop `gamegrid-timer'."
  (when gamegrid-timer
    (cancel-timer gamegrid-timer)
    (dolist (pacer ngrid--pacers)
      (when (eq (ngrid--pacer-timer pacer) gamegrid-timer) (ngrid--drop-pacer pacer))))
  (setq gamegrid-timer nil))

(provide 'ngrid-pacer)
;;; ngrid-pacer.el ends here
