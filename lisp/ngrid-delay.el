;;; ngrid-delay.el --- Delays, and what a save keeps of time  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: world

;;; Commentary:

;; A delay is an entry of the tick queue that calls a function of the game
;; once.  A save holds the run's time, and each entry that it can name.

;;; Code:

(require 'cl-lib)
(require 'ngrid-clock)
(require 'ngrid-error)
(require 'ngrid-parts)

(defconst ngrid--most-delays 1000 "How many delays a game may have waiting.")

(defun ngrid--delay-p (entry)
  "Return non-nil if ENTRY of the tick queue is a delay."
  (eq (nth 3 entry) 'delay))

(defun ngrid--delay-count ()
  "Return how many delays are waiting in this game."
  (cl-count-if #'ngrid--delay-p (ngrid--clock-entries (ngrid--clock))))

(defun ngrid-after (seconds function)
  "After SECONDS call FUNCTION in this game.  Return a number for `ngrid-cancel'.
The time stands still while the game is paused or out of sight.  Ending
a game or starting one cancels the delays that are waiting.  A save holds
the delay only if FUNCTION is a symbol."
  (let ((time (ngrid--check-period
               (if (and (numberp seconds) (<= 0 seconds ngrid--shortest-period))
                   ngrid--shortest-period
                 seconds))))
    (ngrid--check-function function)
    (when (>= (ngrid--delay-count) ngrid--most-delays)
      (ngrid--error "A game has at most %d delays waiting" ngrid--most-delays))
    (ngrid--add-entry nil function time nil 'delay)))

(defun ngrid-cancel (delay)
  "Cancel DELAY, a number from `ngrid-after', if it is still waiting."
  (when (and (integerp delay) (ngrid--delay-p (ngrid--entry-of delay)))
    (ngrid--unschedule delay))
  nil)

(defun ngrid--cancel-delays ()
  "Cancel all of this game's delays."
  (ngrid--unschedule-if #'ngrid--delay-p))

;;;; As plain data

(defun ngrid--savable-function-p (function)
  "Return non-nil if a save may name FUNCTION.
A file must not be able to name just any of Emacs's functions."
  (and (symbolp function) (functionp function)
       (or (eq function 'ignore)
           (let ((file (symbol-file function 'defun)))
             (if file
                 (and (file-name-absolute-p file)
                      (not (file-in-directory-p file (expand-file-name "../lisp" data-directory))))
               (not (subrp (symbol-function function))))))))

(defun ngrid--savable-entry-p (entry)
  "Return non-nil if a save may hold ENTRY."
  (pcase entry
    (`(,_ ,(and (pred symbolp) function) ,_ t) (get function 'ngrid--saved-entry))
    (`(,_ ,function nil delay) (ngrid--savable-function-p function))))

(defun ngrid--clock-data (clock test)
  "Return (TIME COUNT (DELAY . ENTRY)...) for the entries of CLOCK that pass TEST."
  (let ((queue (ngrid--clock-queue clock)))
    `(,(- (ngrid--queue-now queue) (ngrid--clock-began clock)) ,(ngrid--clock-count clock)
      ,@(cl-loop for entry in (reverse (ngrid--clock-entries clock))
                 when (funcall test entry)
                 collect (cons (ngrid--queue-delay queue (car entry)) (copy-sequence entry))))))

(defun ngrid--load-clock (data)
  "Return the clock's part of the saved DATA, once it has been checked."
  (let ((saved (or (plist-get data :clock) '(0 0)))
        (day (* ngrid--longest-period ngrid--second)))
    (unless (and (proper-list-p saved) (cl-typep (car saved) 'fixnum) (>= (car saved) 0)
                 (cl-typep (cadr saved) 'fixnum) (>= (cadr saved) 0) (length< saved 2000))
      (ngrid--error "Its clock is malformed"))
    (dolist (item (cddr saved) saved)
      (pcase item
        ((and `(,(and (pred natnump) delay) ,(and (pred natnump) id) ,function ,period ,_)
              (guard (and (<= delay day) (<= id (cadr saved))
                          (or (not period) (and (fixnump period) (<= 999999 period day))))))
         (unless (ngrid--savable-entry-p (cdr item))
           (ngrid--error "It waits to call %s, which is not a function of the game"
                         (ngrid--describe function))))
        (_ (ngrid--error "Its clock is malformed"))))))

(defun ngrid--adopt-clock (data)
  "Replace this game's time and saved entries with those in DATA."
  (let ((clock (ngrid--clock)))
    (ngrid--unschedule-if #'cadddr)
    (setf (ngrid--clock-began clock) (- (ngrid--now-in-queue) (car data)))
    (let ((kept (ngrid--clock-data clock #'always)))
      (ngrid--unschedule-if #'always)
      (setf (ngrid--clock-count clock) (cadr data))
      (pcase-dolist (`(,delay ,id ,function ,period ,saved) (cddr data))
        (ngrid--add-entry id function delay period saved))
      ;; The rest take new numbers, as the saved ones may have theirs.
      (pcase-dolist (`(,delay ,id ,function ,period) (cddr kept))
        (ngrid--add-entry (and (eq id ngrid--loop-id) id) function delay period)))))

(defun ngrid--copy-entries (original)
  "Give this clone the time and the saved entries of the clock ORIGINAL."
  (ngrid--adopt-clock (ngrid--clock-data original #'cadddr))
  (ngrid--hold 'paused (memq 'paused (ngrid--clock-holds original)))
  (ngrid--clock))

(ngrid--extend-part 'ngrid--clock
  :save (lambda ()
          (ngrid--now-in-queue)
          (list :clock (ngrid--clock-data (ngrid--clock) #'ngrid--savable-entry-p)))
  :load #'ngrid--load-clock :adopt #'ngrid--adopt-clock :copy #'ngrid--copy-entries)

(provide 'ngrid-delay)
;;; ngrid-delay.el ends here
