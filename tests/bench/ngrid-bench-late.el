;;; ngrid-bench-late.el --- Count the frames that Dash shows late  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; Dash runs on the real clock, with sound, while xdotool holds its keys.  A
;; frame is late if it is shown over one and a half periods after the last.

;;; Code:

(require 'ngrid-bench-report)
(require 'ngrid-dash)

(defconst ngrid-bench-late--seconds 10 "How long each level is played.")

(defun ngrid-bench-late--keys ()
  "Return a process that runs to the right and jumps, for as long as a level lasts."
  (apply #'start-process "keys" nil "xdotool" "keydown" "Right"
         `(,@(cl-loop repeat ngrid-bench-late--seconds
                      append (split-string "keydown space sleep 0.4 keyup space sleep 0.6"))
           "keyup" "Right")))

(defun ngrid-bench-late--frame-times ()
  "Play until the keys are let go.  Return when each frame was shown, latest first."
  (let* (ticked times
         (tick (lambda () (setq ticked t ngrid-dash--hearts ngrid-dash--most-hearts)))
         (show (lambda (_) (when (cl-shiftf ticked nil) (push (float-time) times))))
         ;; No hook runs after redisplay, so a collection within it is added to its frame.
         (post-gc-hook (lambda ()
                         (when (and times (not ticked)
                                    (backtrace-frame 0 'redisplay_internal\ \(C\ function\)))
                           (setcar times (float-time))))))
    (advice-add 'ngrid--tick :after tick)
    (add-hook 'pre-redisplay-functions show 100 t)
    (set-process-sentinel (ngrid-bench-late--keys) (lambda (&rest _) (exit-recursive-edit)))
    (recursive-edit)
    (remove-hook 'pre-redisplay-functions show t)
    (advice-remove 'ngrid--tick tick)
    times))

(defun ngrid-bench-late--level (level)
  "Play LEVEL, and report on its frames."
  (ngrid--step (ngrid-dash--begin level))
  (sit-for 0.3)
  (let* ((collections gcs-done)
         (collecting gc-elapsed)
         (working (float-time (get-internal-run-time)))
         (times (ngrid-bench-late--frame-times))
         (gaps (cl-mapcar #'- times (cdr times))))
    (ngrid-bench--say "%-7s %6d %5d %8.1f %7.1f %11d %7.1f" (nth level ngrid-dash--lands)
                      (length gaps) (cl-count-if (lambda (gap) (> gap (/ 1.5 60))) gaps)
                      (* 1000 (apply #'max gaps))
                      (/ (* 1000 (- (float-time (get-internal-run-time)) working)) (length gaps))
                      (- gcs-done collections)
                      (/ (* 1000 (- gc-elapsed collecting)) (max 1 (- gcs-done collections))))))

(defun ngrid-bench-late ()
  "Count the late frames in each level, and exit."
  (setenv "SDL_AUDIODRIVER" "dummy")
  (ngrid-bench--with-display
   (lambda ()
     (call-process "xdotool" nil nil nil "mousemove" "200" "200")
     (delete-other-windows)
     (ngrid-dash)
     (ngrid-restart)
     (ngrid-bench--say "Emacs %s, Dash at 60 Hz in a window; times in milliseconds" emacs-version)
     (ngrid-bench--say "level   frames  late  longest     CPU collections    each")
     (dotimes (level (length ngrid-dash--lands)) (ngrid-bench-late--level level)))))

(provide 'ngrid-bench-late)
;;; ngrid-bench-late.el ends here
