;;; ngrid-replay.el --- Record a game and play it back  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; A game is decided by its seed, its choices, and the time of each
;; input.  A recording is just those, as plain data.

;;; Code:

(require 'cl-lib)
(require 'ngrid-clock)
(require 'ngrid-commands)
(require 'ngrid-definition)
(require 'ngrid-error)
(require 'ngrid-events)
(require 'ngrid-module)
(require 'ngrid-random)
(require 'ngrid-rehearsal)
(require 'ngrid-remember)
(require 'ngrid-run)
(require 'ngrid-step)

(ngrid--natives ngrid--make-random)

(defun ngrid--start-from (seed)
  "Start a new game from SEED, and return the seed."
  (ngrid--make-random (or seed 0))
  (ngrid--leave-run)
  (ngrid--reset-clock)
  (setf (ngrid--clock-count (ngrid--clock)) 0)
  (prog1 (ngrid-seed seed) (ngrid-restart)))

(defun ngrid-record (&optional seed)
  "Start a new game, from SEED if that is given, and record it."
  (interactive nil ngrid-game-mode)
  (ngrid--check-game)
  (ngrid--check-between-steps "A recording cannot be started")
  (let* ((remembered (ngrid--settings-to-record))
         (choices (ngrid--choice-numbers)))
    (ngrid--step
      (setq seed (ngrid--start-from seed))
      (setf (ngrid--log) (list (ngrid--now-in-queue) `(,ngrid--game ,seed ,choices ,@remembered)))))
  nil)

(defun ngrid-recording ()
  "Return what has happened since `ngrid-record', as data for `ngrid-replay'."
  (unless (ngrid--log) (ngrid--error "%s is not being recorded: see `ngrid-record'" (buffer-name)))
  (ngrid--note)
  (reverse (cdr (ngrid--log))))

(defun ngrid--step-p (step)
  "Return non-nil if STEP is a time or an input, as a recording has them."
  (or (and (fixnump step) (>= step 0))
      (and (proper-list-p step) (assq (car step) ngrid--input-kinds))))

(defun ngrid--replay-step (step frame each-frame)
  "Make STEP of a recording happen again.
Call EACH-FRAME whenever the run's time reaches a multiple of FRAME."
  (if (not (natnump step))
      (ignore-error user-error (ngrid--take-input step))
    (while (and (> step 0) (ngrid--running-p))
      (let* ((to-frame (- frame (mod (ngrid--run-time) frame)))
             (time (min step to-frame)))
        (ngrid--skip time)
        (setq step (- step time))
        (when (= time to-frame) (funcall each-frame))))))

(defun ngrid--replay (recording &optional frame each-frame)
  "Play RECORDING in this buffer, calling EACH-FRAME after each time of FRAME."
  (ngrid--check-game)
  (ngrid--check-between-steps "A recording cannot be played")
  (pcase recording
    ((and `((,(pred (eq ngrid--game)) ,(and (pred integerp) seed)
             ,(and (pred proper-list-p) choices) . ,(and (pred proper-list-p) remembered))
            . ,steps)
          (pred proper-list-p)
          (guard (cl-every #'ngrid--step-p steps)))
     (ngrid--make-random seed)
     (ngrid--leave-run)
     (ngrid--borrow-settings remembered)
     (ngrid--set-choices choices)
     (setf (ngrid--log) nil)
     (ngrid--rehearse
      'replay
      (lambda ()
        (ngrid--without-wall-time
          (ngrid--start-from seed)
          (dolist (step steps)
            (ngrid--replay-step step (or frame most-positive-fixnum) (or each-frame #'ignore))))))
     (when ngrid--game (ngrid--lend-run) (ngrid--read-best)))
    (_ (ngrid--error "%s is not a recording of %s" (ngrid--describe recording) ngrid--game))))

(defun ngrid-replay (recording)
  "Play all of RECORDING at once in this buffer, which has the same game.
The game then goes on from there.  Scores and saves are not changed."
  (ngrid--replay recording)
  nil)

(provide 'ngrid-replay)
;;; ngrid-replay.el ends here
