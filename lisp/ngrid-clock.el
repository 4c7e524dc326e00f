;;; ngrid-clock.el --- A game's time  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: world

;;; Commentary:

;; One tick queue, in the module, orders a game's ticks, delays and frames
;; of animation.  In play, one ordinary timer wakes it.  A test wakes it by
;; a clock of its own, and a replay runs it without waiting.
;; Times are nanoseconds, unless they are called seconds.

;;; Code:

(require 'cl-lib)
(require 'ngrid-error)
(require 'ngrid-module)
(require 'ngrid-parts)

(ngrid--natives ngrid--make-queue ngrid--queue-now ngrid--queue-next ngrid--queue-add
                ngrid--queue-cancel ngrid--queue-delay ngrid--nanoseconds ngrid--pace-resume
                ngrid--pace-drift ngrid--pace-alarm)

(defconst ngrid--second 1000000000 "The length of a second.")
(defconst ngrid--shortest-period 0.001 "The shortest time between ticks, in seconds.")
(defconst ngrid--longest-period 86400 "The longest time between ticks, in seconds.")
(defconst ngrid--loop-id 0 "The number of the entry that is a game's loop.")

(defvar ngrid--test-time nil "The time on the wall in a test, or nil in play.")

(defvar ngrid--wake-function #'ignore "The function that a clock's timer calls with its buffer.")
(defvar ngrid--hold-hook nil "Functions to call in a game when `ngrid--running-p' changes.")

(cl-defstruct (ngrid--clock (:constructor ngrid--new-clock) (:copier nil))
  (queue (ngrid--make-queue))
  (buffer (current-buffer))
  (timer (timer-create))
  (entries nil :documentation "Each (ID FUNCTION PERIOD SAVED), newest first.")
  (count 0 :documentation "The highest ID that has been given out.")
  (began 0 :documentation "The queue's time when this run began.")
  (holds nil :documentation "The reasons for which time stands still.")
  (busy nil :documentation "Non-nil during a step; `changed' if the game needs drawing."))

(ngrid--define-part ngrid--clock
  "Return this game's clock."
  :lasting t :make #'ngrid--make-clock :reset #'ngrid--reset-clock
  :close (lambda (clock) (cancel-timer (ngrid--clock-timer clock))))

(defsubst ngrid--queue ()
  "Return this game's tick queue."
  (ngrid--clock-queue (ngrid--clock)))

(defun ngrid--wall-time ()
  "Return the time on a clock that goes on during pauses, and obeys tests."
  (or ngrid--test-time (ngrid--nanoseconds)))

(defun ngrid--make-clock ()
  "Return a clock for this buffer, with nothing due."
  (let ((clock (ngrid--new-clock)))
    (timer-set-function (ngrid--clock-timer clock) ngrid--wake-function (list (current-buffer)))
    (ngrid--pace-resume (ngrid--clock-queue clock) (ngrid--wall-time))
    clock))

(defun ngrid--check-period (seconds)
  "Return SECONDS as a time, or signal if they cannot be the time between ticks."
  (unless (and (numberp seconds) (<= ngrid--shortest-period seconds ngrid--longest-period))
    (ngrid--error "A period is from %s to %s seconds, not %s"
                  ngrid--shortest-period ngrid--longest-period (ngrid--describe seconds)))
  ;; Rounding down leaves 60 ticks of 1/60 inside a second.
  (floor (* seconds ngrid--second)))

;;;; Time

(defun ngrid--running-p ()
  "Return non-nil unless this game is paused or out of sight."
  (not (ngrid--clock-holds (ngrid--clock))))

(defun ngrid--busy-p ()
  "Return non-nil during a step of this game."
  (ngrid--clock-busy (ngrid--clock)))

(defun ngrid--now-in-queue ()
  "Return the time of this game's queue, which no restart or load puts back."
  (let ((clock (ngrid--clock)))
    (unless (or (ngrid--clock-busy clock) (ngrid--clock-holds clock))
      (ngrid--pace-drift (ngrid--clock-queue clock) (ngrid--wall-time)))
    (ngrid--queue-now (ngrid--clock-queue clock))))

(defun ngrid--run-time ()
  "Return the time for which this run has gone on."
  (- (ngrid--now-in-queue) (ngrid--clock-began (ngrid--clock))))

(defun ngrid--time ()
  "Return the microseconds for which this run has gone on."
  (/ (ngrid--run-time) 1000))

(defun ngrid--hold (reason hold &optional grace)
  "For REASON, stop this game's time if HOLD is non-nil, and else let it go on.
It goes on after a time of GRACE, once no other reason is left."
  (let* ((clock (ngrid--clock))
         (old (ngrid--clock-holds clock))
         (new (if hold (cons reason (remq reason old)) (remq reason old))))
    (unless old (ngrid--now-in-queue))
    (setf (ngrid--clock-holds clock) new)
    (unless (eq (not old) (not new))
      (ngrid--pace-resume (ngrid--clock-queue clock) (+ (ngrid--wall-time) (or grace 0)))
      (ngrid--wind-timer clock)
      (run-hooks 'ngrid--hold-hook))))

;;;; Entries

(defun ngrid--entry-of (key)
  "Return this game's entry whose number or function is KEY, or nil."
  (let ((entries (ngrid--clock-entries (ngrid--clock))))
    (if (integerp key) (assq key entries) (cl-find key entries :key #'cadr))))

(defun ngrid--add-entry (id function delay &optional period saved)
  "As the entry ID, call FUNCTION after DELAY and then after each PERIOD.
If ID is nil, take a new number.  Return the number.  SAVED is `delay'
for a function of the game's own, and t for another that a save keeps."
  (let ((clock (ngrid--clock)))
    (ngrid--now-in-queue)
    (if id (ngrid--unschedule id) (setq id (cl-incf (ngrid--clock-count clock))))
    (ngrid--queue-add (ngrid--clock-queue clock) id delay (or period 0))
    (push (list id function period saved) (ngrid--clock-entries clock))
    (ngrid--wind-timer clock)
    id))

(defun ngrid--schedule (function seconds &optional repeat)
  "Call FUNCTION, a symbol, after SECONDS and if REPEAT is non-nil again as often.
This replaces any entry for FUNCTION, and lasts until the next run.  If
FUNCTION changes the game, it should do so inside `ngrid--step'."
  (let ((time (ngrid--check-period seconds)))
    (ngrid--add-entry (car (ngrid--entry-of function)) function time (and repeat time))))

(defun ngrid--unschedule (key)
  "Remove this game's entry whose number or function is KEY, if there is one."
  (when-let* ((entry (ngrid--entry-of key))
              (clock (ngrid--clock)))
    (ngrid--queue-cancel (ngrid--clock-queue clock) (car entry))
    (cl-callf2 delq entry (ngrid--clock-entries clock))
    (ngrid--wind-timer clock)))

(defun ngrid--unschedule-if (test)
  "Remove each of this game's entries for which TEST returns non-nil."
  (dolist (entry (cl-remove-if-not test (copy-sequence (ngrid--clock-entries (ngrid--clock)))))
    (ngrid--unschedule (car entry))))

(defun ngrid--time-to (id)
  "Return the time until the entry ID is due, or nil if there is none."
  (ngrid--now-in-queue)
  (ngrid--queue-delay (ngrid--queue) id))

(defun ngrid--time-to-next ()
  "Return the time until any entry is due, or nil if there is none."
  (when-let* ((next (ngrid--queue-next (ngrid--queue)))) (- next (ngrid--now-in-queue))))

(defun ngrid--reset-clock ()
  "Remove all of this game's entries, and start its time again."
  (ngrid--unschedule-if #'always)
  (setf (ngrid--clock-began (ngrid--clock)) (ngrid--now-in-queue)))

;;;; The alarm

(defun ngrid--clock-open-p (clock)
  "Return non-nil unless the game that had CLOCK has been closed."
  (let ((record (buffer-local-value 'ngrid--record (ngrid--clock-buffer clock))))
    (and record (eq (gethash 'ngrid--clock record) clock))))

(defun ngrid--alarm (clock)
  "Return the time on the wall at which CLOCK should be woken, or nil."
  (and (not (ngrid--clock-holds clock)) (ngrid--clock-open-p clock)
       (ngrid--pace-alarm (ngrid--clock-queue clock))))

(defun ngrid--timer-time (wall)
  "Return the time for a timer that should run at WALL on the module's clock."
  (time-add nil (cons (1+ (/ (- wall (ngrid--nanoseconds)) 1000)) 1000000)))

(defun ngrid--wind-timer (clock)
  "Have Emacs wake CLOCK when it is next due.  A step does so as it ends."
  (unless (ngrid--clock-busy clock)
    (let ((timer (ngrid--clock-timer clock))
          (alarm (and (not ngrid--test-time) (ngrid--alarm clock))))
      (cancel-timer timer)
      (when alarm
        (timer-set-time timer (ngrid--timer-time alarm))
        (timer-activate timer)))))

(provide 'ngrid-clock)
;;; ngrid-clock.el ends here
