;;; ngrid-pacer-test.el --- Tests of gamegrid's timers under the mode  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; The tests replace the clock, and wake timers as Emacs would.

;;; Code:

(require 'ngrid-testing)

(defvar ngrid-pacer-test--now 0.0)
(defvar ngrid-pacer-test--ticks nil "The time of each tick, newest first.")

(defun ngrid-pacer-test--tick (_)
  "Note the time."
  (push ngrid-pacer-test--now ngrid-pacer-test--ticks))

(defun ngrid-pacer-test--run (seconds &optional late)
  "Let SECONDS pass, waking each timer LATE seconds after it is due."
  (let ((end (+ ngrid-pacer-test--now seconds)))
    (while (when-let* ((timer (seq-find (lambda (timer) (not (timer--triggered timer))) timer-list))
                       (due (float-time (timer--time timer)))
                       ((<= due end)))
             (setq ngrid-pacer-test--now (+ (max ngrid-pacer-test--now due) (or late 0)))
             (timer-event-handler timer)
             t))
    (setq ngrid-pacer-test--now (max end ngrid-pacer-test--now))))

(defmacro ngrid-pacer-test--deftest (name &rest body)
  "Define the test NAME, whose BODY runs under the mode on a clock of its own."
  (declare (indent 1))
  `(ert-deftest ,(intern (format "ngrid-pacer-%s" name)) ()
     (ngrid--load-module)
     (cl-letf* ((ngrid-pacer-test--now 0.0) (ngrid-pacer-test--ticks nil)
                (timer-list nil) (debug-on-error nil)
                ((symbol-function 'ngrid--nanoseconds)
                 (lambda () (round (* ngrid-pacer-test--now 1e9))))
                ((symbol-function 'ngrid--timer-time) (lambda (wall) (/ wall 1e9)))
                ((symbol-function 'run-with-timer)
                 (lambda (delay &rest rest) (apply #'run-at-time (list 0 0) rest)
                   (timer-set-time (car timer-list) (+ ngrid-pacer-test--now delay) (car rest))))
                ((symbol-function 'timer-until)
                 (lambda (timer _) (- ngrid-pacer-test--now (float-time (timer--time timer))))))
       (ngrid-testing-cleanly (ngrid-accelerate-mode 1) ,@body)
       (should-not timer-list))))

(ngrid-pacer-test--deftest does-not-drift
  (dolist (period (list 0.5 (/ 1.0 60)))
    (setq ngrid-pacer-test--ticks nil)
    (gamegrid-start-timer period #'ngrid-pacer-test--tick)
    (ngrid-pacer-test--run (* 300.5 period) 0.003)
    (gamegrid-kill-timer)
    (should (= (length ngrid-pacer-test--ticks) 300))))

(ngrid-pacer-test--deftest one-tick-after-a-stall
  (gamegrid-start-timer 0.1 #'ngrid-pacer-test--tick)
  (cl-incf ngrid-pacer-test--now 5)
  (ngrid-pacer-test--run 0.09)
  (should (= (length ngrid-pacer-test--ticks) 1)))

(ngrid-pacer-test--deftest slow-ticks-leave-a-gap
  (gamegrid-start-timer 0.1 (lambda (_) (cl-incf ngrid-pacer-test--now 0.3)))
  (ngrid-pacer-test--run 0.11)
  (should (> (float-time (timer--time gamegrid-timer)) (+ ngrid-pacer-test--now 0.005))))

(ngrid-pacer-test--deftest other-timers-stay-in-order
  (gamegrid-start-timer 1 #'ignore)
  (let ((other (timer-set-function (timer-set-time (timer-create) 1.5) #'ignore)))
    (timer-activate other)
    (ngrid-pacer-test--run 1.25)
    (should (eq (car timer-list) other))
    (cancel-timer other)))

(ngrid-pacer-test--deftest starting-twice-leaves-one
  (dotimes (_ 2) (gamegrid-start-timer 1 #'ngrid-pacer-test--tick))
  (ngrid-pacer-test--run 3.5)
  (should (= (length ngrid-pacer-test--ticks) 3)))

(ngrid-pacer-test--deftest ends-with-its-buffer-or-mode
  (dolist (end '(fundamental-mode kill-buffer))
    (gamegrid-start-timer 1 #'ignore)
    (funcall end)
    (should-not timer-list)))

(ngrid-pacer-test--deftest a-fault-stops-only-its-game
  (gamegrid-start-timer 1 #'ngrid-pacer-test--tick)
  (switch-to-buffer (generate-new-buffer "faulty"))
  (gamegrid-start-timer 1.25 (lambda (_) (error "Oops")))
  (with-current-buffer (messages-buffer)
    (let ((inhibit-read-only t)) (erase-buffer))
    (ngrid-pacer-test--run 3.5)
    (should (equal (buffer-string) "The game in faulty has stopped: Oops\n")))
  (should (= (length ngrid-pacer-test--ticks) 3)))

(ngrid-pacer-test--deftest a-tick-may-end-restart-or-retime
  (gamegrid-start-timer
   1 (lambda (_)
       (gamegrid-start-timer 2 (lambda (buffer)
                                 (gamegrid-set-timer 4)
                                 (when (nth 2 (ngrid-pacer-test--tick buffer))
                                   (kill-buffer buffer))))))
  (ngrid-pacer-test--run 20)
  (should (equal ngrid-pacer-test--ticks '(9.0 5.0 3.0))))

(ngrid-pacer-test--deftest keeps-gamegrids-contract
  (let* ((game (current-buffer))
         seen
         (tick (lambda (buffer) (push (cons buffer (current-buffer)) seen))))
    (gamegrid-start-timer 1 tick)
    (should (eq (timer--function gamegrid-timer) tick))
    (setf (timer--repeat-delay gamegrid-timer) 3)
    (with-temp-buffer
      (ngrid-pacer-test--run 4.5)
      (cancel-function-timers tick)
      (ngrid-pacer-test--run 4.5)
      (should (equal seen (make-list 2 (cons game (current-buffer))))))
    (should-not timer-list)))

(ngrid-pacer-test--deftest a-quit-waits-for-the-end-of-a-tick
  (gamegrid-start-timer 1 (lambda (buffer)
                            (setq quit-flag t)
                            (ngrid-pacer-test--tick buffer)))
  (let ((inhibit-quit t))
    (ngrid-pacer-test--run 2.5)
    (should (cl-shiftf quit-flag nil)))
  (should (equal ngrid-pacer-test--ticks '(2.0 1.0))))

(ngrid-pacer-test--deftest a-tick-that-selects-no-buffer-plays-in-its-own
  (ngrid-testing-gamegrid 4 3)
  (gamegrid-start-timer 1 (lambda (_) (gamegrid-set-cell 1 1 (1+ (gamegrid-get-cell 1 1)))))
  (with-temp-buffer
    (insert "my thesis")
    (ngrid-pacer-test--run 3.5)
    (should (equal-including-properties (buffer-string) "my thesis")))
  (should (eq (gamegrid-get-cell 1 1) 3)))

(provide 'ngrid-pacer-test)
;;; ngrid-pacer-test.el ends here
