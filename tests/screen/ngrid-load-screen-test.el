;;; ngrid-load-screen-test.el --- Nothing grows with time  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; NGRID_LOAD multiplies the frames and games: 100 makes 100,000 and 1,000.

;;; Code:

(require 'ngrid-dash)
(require 'ngrid-screen)
(require 'tetris)

(defconst ngrid-load-test--scale (string-to-number (or (getenv "NGRID_LOAD") "1")))

(defvar ngrid-load-test--swing 0
  "The further megabytes of pictures that may be waiting to be freed together.")

(defun ngrid-load-test--megabytes (process)
  "Return the resident memory of PROCESS, a number."
  (/ (alist-get 'rss (process-attributes process)) 1024))

(defun ngrid-load-test--holdings ()
  "Return what Emacs and its X server hold, each as (NAME AMOUNT ALLOWED-GROWTH)."
  (garbage-collect)
  (let ((server (string-to-number (getenv "NGRID_SERVER"))))
    `((emacs ,(ngrid-load-test--megabytes (emacs-pid)) ,(+ 12 ngrid-load-test--swing))
      (server ,(ngrid-load-test--megabytes server) 12)
      ;; Unused images are freed together, once they have 17 MB.
      (images ,(/ (image-cache-size) 1000000) ,(+ 17 ngrid-load-test--swing))
      (descriptors ,(length (directory-files "/proc/self/fd")) 192)
      (files ,(length (directory-files-recursively "~" "")) 0)
      (processes ,(length (process-list)) 0)
      (children ,(apply #'+ (mapcar #'ngrid-load-test--megabytes
                                    (delq nil (mapcar #'process-id (process-list)))))
                4)
      (faces ,(length (face-list)) 0) (timers ,(length timer-list) 0)
      (overlays ,(length (overlays-in (point-min) (point-max))) 30))))

(defun ngrid-load-test--check-flat (count step)
  "Check that calling STEP COUNT times, after a warm-up, makes nothing grow."
  (dotimes (number (/ count ngrid-load-test--scale 2)) (funcall step number))
  (let ((before (ngrid-load-test--holdings)))
    (dotimes (number count) (funcall step number))
    (let ((after (ngrid-load-test--holdings)))
      (message "before %s\nafter  %s" (mapcar #'butlast before) (mapcar #'butlast after))
      (cl-mapc (lambda (old new) (should (<= (cadr new) (+ (cadr old) (nth 2 old)))))
               before after))))

(ert-deftest ngrid-load-frames-leave-nothing-behind ()
  (ngrid-testing-cleanly
    (ngrid-accelerate-mode 1)
    (ngrid-testing-gamegrid 24 20)
    (ngrid-load-test--check-flat
     (* 1000 ngrid-load-test--scale)
     (lambda (frame)
       (ngrid-screen-scatter #'gamegrid-set-cell 24 20 (if (< (% frame 40) 20) 100 3))
       (redisplay t)))))

(defun ngrid-load-test--count-allocations (step)
  "Return the conses, vector slots and string bytes that STEP and a redisplay make."
  (let ((before (memory-use-counts)))
    (dotimes (frame 100) (funcall step frame) (redisplay t))
    (mapcar (lambda (index) (/ (- (nth index (memory-use-counts)) (nth index before)) 100))
            '(0 2 4))))

(ert-deftest ngrid-load-canvas-frames-make-no-file-cache-entry-or-garbage ()
  (skip-unless (fboundp 'canvas-refresh))
  (dolist (kit '(nil t))
    (ngrid-testing-cleanly
      (let* ((count-descriptors (lambda () (length (directory-files "/proc/self/fd"))))
             (descriptor-count (funcall count-descriptors))
             (set-cell (if kit #'ngrid-set-cell #'gamegrid-set-cell))
             (step (byte-compile
                    `(lambda (frame)
                       (dotimes (y 20)
                         (dotimes (x 24) (,set-cell x y (% (+ (* x y) frame) 8))))))))
        (if kit
            (progn (ngrid-init (ngrid--option-tiles (ngrid-testing-options)))
                   (ngrid-init-buffer 24 20 0))
          (ngrid-accelerate-mode 1)
          (ngrid-testing-gamegrid 24 20))
        (ngrid-load-test--count-allocations step)
        (let ((cache-size (image-cache-size))
              (allocations nil)
              (render pre-redisplay-function))
          ;; Emacs's own layout makes garbage, so only the work before it is counted.
          (cl-letf (((symbol-function 'redisplay) (lambda (_) (funcall render t))))
            (setq allocations (cl-mapcar #'- (ngrid-load-test--count-allocations step)
                                         (ngrid-load-test--count-allocations #'ignore))))
          (ngrid-load-test--count-allocations step)
          (should (eq (image-property (car (get-char-property 1 'display (selected-window))) :type)
                      'canvas))
          (should (= (image-cache-size) cache-size))
          (should (= (funcall count-descriptors) descriptor-count))
          (ert-info ((format "%S" allocations)) (should (< (apply #'+ allocations) 4))))))))

(ert-deftest ngrid-load-games-leave-nothing-behind ()
  (ngrid-testing-cleanly
    (ngrid-accelerate-mode 1)
    (let ((descriptors (length (directory-files "/proc/self/fd"))))
      (ngrid-load-test--check-flat
       (* 10 ngrid-load-test--scale)
       (lambda (_)
         (dolist (game '(tetris ngrid-snake ngrid-life))
           (call-interactively game)
           (redisplay t)
           (unless (eq game 'tetris) (ngrid-restart))
           (redisplay t)
           (kill-buffer))))
      (should (= descriptors (length (directory-files "/proc/self/fd")))))
    (should-not (or ngrid--panes ngrid--watched ngrid--shown-buffers))))

(defun ngrid-load-test--dash (round)
  "Play 250 frames of Dash as fast as they can be shown, with real keys for ROUND."
  (ngrid--step
    (when (zerop (% round 2)) (ngrid-dash--begin (% (/ round 2) 3)))
    (setq ngrid-dash--hearts 100))
  (call-process "xdotool" nil nil nil "keydown" "Right" "keydown" "space")
  (ngrid-screen-obey-until (and (ngrid-held-p 'right) (ngrid-held-p 'jump)))
  (dotimes (frame 250)
    (when (zerop (% frame 50)) (ngrid-press 'jump))
    (ngrid--skip (ngrid--loop-period))
    (redisplay t))
  (call-process "xdotool" nil nil nil "keyup" "Right" "keyup" "space")
  (ngrid-screen-obey-until (not (or (ngrid-held-p 'right) (ngrid-held-p 'jump)))))

(ert-deftest ngrid-load-dash-leaves-nothing-behind ()
  (skip-unless (eq window-system 'x))
  (ngrid-testing-cleanly
    (let ((process-environment (cons "SDL_AUDIODRIVER=dummy" process-environment))
          (auto-save-list-file-name nil)
          (ngrid-load-test--swing 10))
      ;; Small frames are quick to show.
      (split-window-right 50)
      (ngrid-screen-pointer 50 50)
      (ngrid-dash)
      (ngrid-restart)
      (ngrid-load-test--check-flat (* 4 ngrid-load-test--scale) #'ngrid-load-test--dash)
      (should (> ngrid-score 0))
      (should (get-process "ngrid-speaker")))))

(provide 'ngrid-load-screen-test)
;;; ngrid-load-screen-test.el ends here
