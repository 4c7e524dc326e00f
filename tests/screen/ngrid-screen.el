;;; ngrid-screen.el --- Look at what Emacs really shows  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; Screenshots from the X server, real input, and a runner for ERT in an
;; Emacs that has a display.

;;; Code:

(require 'ngrid-testing)

(declare-function x-window-property "xfns.c")

(defun ngrid-screen--suit-sway ()
  "Make up for what headless sway does not tell Emacs.
That is how tall the bars above the text are, and how large the
screen is, without which gamegrid cannot size its tiles."
  (menu-bar-mode -1)
  (tool-bar-mode -1)
  (setq display-mm-dimensions-alist
        `((t ,(/ (display-pixel-width) 4) . ,(/ (display-pixel-height) 4))))
  (advice-add 'frame-monitor-attributes :filter-return
              (lambda (attributes)
                (if (eq window-system 'pgtk)
                    `((geometry 0 0 1600 1000) (mm-size 400 250) (scale-factor . 1.0) ,@attributes)
                  attributes))))

(defun ngrid-screen-run ()
  "Run the tests that match $NGRID_TESTS once Emacs has started.  Report, and exit."
  (when (eq window-system 'pgtk) (ngrid-screen--suit-sway))
  (when (display-graphic-p) (set-frame-size nil 800 700 t))
  (run-at-time 0.5 nil (lambda () (push 'ngrid-screen-run unread-command-events)))
  (global-set-key
   [ngrid-screen-run]
   (lambda ()
     (interactive)
     (blink-cursor-mode -1)
     (let ((failed 1))
       (unwind-protect
           (cl-letf (((symbol-function 'message)
                      (lambda (format &rest arguments)
                        (when format
                          (write-region (concat (apply #'format-message format arguments) "\n")
                                        nil (getenv "NGRID_REPORT") t 'quietly)))))
             (let ((stats (ert-run-tests-batch (getenv "NGRID_TESTS"))))
               ;; A test that ends in a quit is neither expected nor unexpected.
               (setq failed (- (ert-stats-total stats) (ert-stats-completed-expected stats)
                               (ert-stats-skipped stats)))))
         (kill-emacs (min failed 1)))))))

(defun ngrid-screen--await-paint ()
  "Let GTK hand its picture to the compositor, which it does between events."
  (let ((timer-list nil))
    (dotimes (_ 8) (input-pending-p) (sleep-for 0.03))))

(defun ngrid-screen-output (command)
  "Redisplay, and return the bytes that the shell COMMAND prints."
  (redisplay t)
  (pcase window-system
    ('x (x-window-property "WM_NAME"))
    ('pgtk (ngrid-screen--await-paint))
    (_ (sleep-for 0.05)))
  (with-temp-buffer
    (set-buffer-multibyte nil)
    (let ((coding-system-for-read 'binary))
      (should (eq (call-process-shell-command command nil '(t nil)) 0)))
    (buffer-string)))

(defun ngrid-screen-shot ()
  "Return a function from X and Y in this window's text to the colour there."
  (let* ((ppm (ngrid-screen-output (if (eq window-system 'pgtk)
                                       "grim -t ppm -"
                                     "xwd -root -silent | xwdtopnm | pnmdepth 255")))
         (scale (string-to-number (or (getenv "NGRID_SCALE") "1")))
         (width (progn (string-match "\\`P6\n\\([0-9]+\\) [0-9]+\n255\n" ppm)
                       (string-to-number (match-string 1 ppm))))
         (start (match-end 0))
         (edges (window-absolute-body-pixel-edges)))
    (lambda (x y)
      (let ((index (+ start (* 3 scale (+ (car edges) x (* width (+ (cadr edges) y)))))))
        (+ (* 65536 (aref ppm index)) (* 256 (aref ppm (+ index 1))) (aref ppm (+ index 2)))))))

(defun ngrid-screen-pointer (x y &rest actions)
  "Move the real mouse to X, Y in this window's text, and do xdotool's ACTIONS."
  (when (eq window-system 'pgtk) (ert-skip "Headless sway has no mouse"))
  (redisplay t)
  (let ((edges (window-absolute-body-pixel-edges)))
    (call-process "xdotool" nil nil nil "mousemove"
                  (number-to-string (+ (car edges) x)) (number-to-string (+ (cadr edges) y)))
    ;; A press sent as the pointer first enters the frame never reaches the command loop.
    (while (read-event nil nil 0.2))
    (when actions (apply #'call-process "xdotool" nil nil nil actions))))

(defmacro ngrid-screen-obey-until (condition)
  "Run the command loop until CONDITION holds.  Fail if that takes ten seconds."
  `(let* ((end (+ (float-time) 10))
          (buffer (current-buffer))
          (timer (run-at-time 0.05 0.05 (lambda ()
                                          (when (or (with-current-buffer buffer ,condition)
                                                    (> (float-time) end))
                                            (throw 'ngrid-screen-obeyed nil))))))
     ;; Leaving only the innermost loop would hang if a minibuffer had been left open.
     (unwind-protect (catch 'ngrid-screen-obeyed (let ((debug-on-error nil)) (recursive-edit)))
       (cancel-timer timer))
     (should ,condition)))

(defun ngrid-screen-scatter (set-cell width height count)
  "With SET-CELL, make COUNT random changes to a grid of WIDTH by HEIGHT."
  (dotimes (_ count) (funcall set-cell (random width) (random height) (random 8))))

(defconst ngrid-screen-upsets
  `((nothing . ignore)
    (resized . ,(lambda () (set-frame-size nil 60 20) (sit-for 0.2)))
    (split . ,(lambda () (split-window-right) (split-window-below 9)))
    (other-window . ,(lambda () (select-window (split-window-below))))
    (cache-cleared . ,(lambda () (clear-image-cache t)))
    (theme . ,(lambda () (load-theme 'tango-dark t)))
    (font . ,(lambda () (set-frame-font "DejaVu Sans Mono-8") (sit-for 0.2)))
    (line-numbers . ,(lambda () (display-line-numbers-mode) (hl-line-mode)))
    (second-frame . ,(lambda () (select-frame (make-frame '((left . 900) (width . 50))))
                       (sit-for 0.3)))
    (no-temporary-directory . ,(lambda () (setq-local temporary-file-directory "/nowhere/"))))
  "Things that users do in the middle of a game.")

(defun ngrid-screen-each-upset (start function)
  "For each upset, call START in a new buffer, do the upset, and call FUNCTION."
  (let ((font (frame-parameter nil 'font)) (frame (selected-frame))
        (width (frame-text-width)) (height (frame-text-height)))
    (pcase-dolist (`(,name . ,upset) ngrid-screen-upsets)
      (ert-info ((symbol-name name))
        (unwind-protect
            (ngrid-testing-cleanly (funcall start) (redisplay t) (funcall upset) (funcall function))
          (mapc #'delete-frame (remq frame (filtered-frame-list #'display-graphic-p)))
          (mapc #'disable-theme custom-enabled-themes)
          (when (memq name '(font resized))
            (set-frame-font font)
            (set-frame-size nil width height t)
            (sit-for 0.2)))))))

(provide 'ngrid-screen)
;;; ngrid-screen.el ends here
