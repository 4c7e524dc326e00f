;;; ngrid-bench-ticks.el --- Time loops beside gamegrid  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; Real timers on the real clock.  A tick's lateness is measured from when
;; it would be due if every period were exact.

;;; Code:

(require 'ngrid-bench-report)
(require 'ngrid-life)

(defun ngrid-bench-ticks--loop (start rate seconds)
  "Report on a loop that START runs RATE times a second, for SECONDS."
  (switch-to-buffer (generate-new-buffer "ticks"))
  (let ((period (/ 1.0 rate))
        (began (float-time))
        times)
    (funcall start period (lambda (_) (push (float-time) times)))
    (sit-for seconds)
    (gamegrid-kill-timer)
    (kill-buffer)
    (pcase-let ((mean (/ (- (car times) began) (length times)))
                (`(,_ ,median ,p99)
                 (ngrid-bench--summary (seq-map-indexed (lambda (time index)
                                                          (- time began (* period (1+ index))))
                                                        (reverse times))
                                       0)))
      (ngrid-bench--say "%-21s %3d Hz %9.3f%% %7.2f %7.2f" start rate
                        (* 100 (1- (/ mean period))) median p99))))

(defun ngrid-bench-ticks--life ()
  "Report the frames a second that Life shows, and the time spent collecting."
  (ngrid-life)
  (ngrid-restart)
  (sit-for 0.5)
  (let* ((frames 0) shown (collecting gc-elapsed)
         (count (lambda (_)
                  (unless (eq shown ngrid-life--generation)
                    (setq shown ngrid-life--generation frames (1+ frames))))))
    (add-hook 'pre-redisplay-functions count nil t)
    (sit-for 5)
    (ngrid-bench--say "ngrid-life, %dx%d: %.1f frames a second, %.1f%% collecting"
                      (ngrid-width) (ngrid-height) (/ frames 5.0)
                      (* 20 (- gc-elapsed collecting)))))

(defun ngrid-bench-ticks ()
  "Time the loops, and exit."
  (ngrid-bench--with-display
   (lambda ()
     (ngrid--load-module)
     (ngrid-bench--say "Emacs %s, window; lateness in milliseconds" emacs-version)
     (ngrid-bench--say "%-28s %10s %7s %7s" "loop" "drift" "median" "p99")
     (dolist (rate '(2 60))
       (dolist (start '(gamegrid-start-timer ngrid-start-timer))
         (ngrid-bench-ticks--loop start rate 4.1)))
     (ngrid-bench-ticks--life))))

(provide 'ngrid-bench-ticks)
;;; ngrid-bench-ticks.el ends here
