;;; ngrid-bench-calls.el --- Time single calls beside gamegrid  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; Each bulk call is timed beside the loop of `gamegrid-set-cell' that it
;; replaces.  Calls alternate between two values, so every cell changes.

;;; Code:

(require 'ngrid-bench-report)
(require 'ngrid-bench-scenes)

(defun ngrid-bench-calls--time (function)
  "Return the mean microseconds of FUNCTION, called with 1 and 2 in turn."
  (let ((start (float-time)) (count 0) (batch 1))
    (while (< (- (float-time) start) 0.2)
      (dotimes (_ batch) (funcall function 1) (funcall function 2))
      (setq count (+ count batch batch) batch (* 2 batch)))
    (/ (* 1e6 (- (float-time) start)) count)))

(defmacro ngrid-bench-calls--each-cell (form)
  "Run FORM with `x' and `y' at each cell of a grid of `width' by `height'."
  `(dotimes (y height) (dotimes (x width) ,form)))

(defun ngrid-bench-calls--cases (width height)
  "Return (NAME STOCK NGRID CALLS) for each case, on a grid of WIDTH by HEIGHT."
  (let* ((cells (* width height))
         (all (lambda (value) (ngrid-bench-calls--each-cell (gamegrid-set-cell x y value))))
         (read (lambda (value)
                 (ngrid-bench-calls--each-cell (when (eq (gamegrid-get-cell x y) value) (ignore)))))
         (frames (vector nil (make-vector cells 1) (make-vector cells 2)))
         (strings (vector nil (make-string cells 1) (make-string cells 2)))
         (maps (vector nil (make-list height (make-string width 1))
                       (make-list height (make-string width 2)))))
    `(("set-cell" ,all ,(lambda (value) (ngrid-bench-calls--each-cell (ngrid-set-cell x y value)))
       ,cells)
      ("set-cell, named" ,all ,(lambda (value)
                                 (let ((tile (aref [nil one two] value)))
                                   (ngrid-bench-calls--each-cell (ngrid-set-cell x y tile))))
       ,cells)
      ("get-cell" ,read ,(lambda (_) (ngrid-bench-calls--each-cell (ngrid-get-cell x y))) ,cells)
      ("clear" ,all ngrid-clear)
      ("fill" ,all ,(lambda (value) (ngrid-fill 0 0 width height value)))
      ("flood" ,all ,(lambda (value) (ngrid-flood 0 0 value)))
      ("outline" ,(lambda (value)
                    (dotimes (x width) (dolist (y `(0 ,(1- height))) (gamegrid-set-cell x y value)))
                    (dotimes (y height)
                      (dolist (x `(0 ,(1- width))) (gamegrid-set-cell x y value))))
       ,(lambda (value) (ngrid-outline 0 0 width height value)))
      ("line"
       ,(lambda (value) (dotimes (x width) (gamegrid-set-cell x (/ (* x height) width) value)))
       ,(lambda (value) (ngrid-line 0 0 (1- width) (1- height) value)))
      ("scroll" ,all ,(lambda (_) (ngrid-scroll 1 1 :wrap t)))
      ("copy" ,all ,(lambda (_) (ngrid-copy 0 0 width height 1 0)))
      ("life-step" ,all ,(lambda (_) (ngrid-life-step 1 2)))
      ("draw-map" ,all ,(lambda (value) (ngrid-draw-map 0 0 (aref maps value) '((1 . 1) (2 . 2)))))
      ("set-cells, string" ,all ,(lambda (value) (ngrid-set-cells (aref strings value))))
      ("set-cells, vector" ,all ,(lambda (value) (ngrid-set-cells (aref frames value))))
      ("count" ,read ngrid-count))))

(defun ngrid-bench-calls--compare (width height)
  "Time and report each case on a grid of WIDTH by HEIGHT."
  (ngrid-bench--say "\n%-20s %10s %10s %8s" (format "%dx%d" width height) "gamegrid" "ngrid"
                    "ratio")
  (let ((stock-times nil))
    (pcase-dolist (`(,name ,stock ,fast ,calls) (ngrid-bench-calls--cases width height))
      (let ((slow (or (alist-get stock stock-times)
                      (setf (alist-get stock stock-times)
                            (with-temp-buffer
                              (ngrid-bench--open-grid nil (cons width height) 8 nil)
                              (ngrid-bench-calls--time stock)))))
            (quick (with-temp-buffer
                     (ngrid-init '((one :color "red") (two :color "blue")))
                     (ngrid-init-buffer width height 0)
                     (ngrid-bench-calls--time fast))))
        (ngrid-bench--say "%-20s %10.2f %10.2f %7.1fx" name (/ slow (or calls 1))
                          (/ quick (or calls 1)) (/ slow quick))))))

(defun ngrid-bench-calls--start-up (colors)
  "Time and report a new game in so many COLORS, up to its first frame."
  (let ((times (mapcar (lambda (mode)
                         (ngrid-accelerate-mode mode)
                         (ngrid-bench-calls--time
                          (lambda (_)
                            (switch-to-buffer (generate-new-buffer "start"))
                            (ngrid-bench--open-grid nil '(32 . 24) colors nil)
                            (dotimes (y 24)
                              (dotimes (x 32) (gamegrid-set-cell x y (% (+ x (* y 32)) colors))))
                            (ngrid-bench--show)
                            (kill-buffer))))
                       '(-1 1))))
    (ngrid-accelerate-mode -1)
    (ngrid-bench--say "%-20s %10.0f %10.0f %7.1fx" (format "start, %d colours" colors)
                      (car times) (cadr times) (apply #'/ times))))

(defun ngrid-bench-calls--typing ()
  "Time and report typing in another buffer, with the mode off and on in turn."
  (switch-to-buffer (generate-new-buffer "typing"))
  (let ((times (mapcar (lambda (mode)
                         (ngrid-accelerate-mode mode)
                         (ngrid-bench-calls--time
                          (lambda (value)
                            (execute-kbd-macro (if (= value 1) "x" "\d"))
                            (ngrid-bench--show))))
                       '(-1 1 -1 1 -1 1))))
    (ngrid-accelerate-mode -1)
    (cl-loop for (off on) on times by #'cddr minimize off into stock minimize on into fast
             finally (ngrid-bench--say "%-20s %10.0f %10.0f %7.1fx" "typing, no game"
                                       stock fast (/ stock fast)))))

(defun ngrid-bench-calls--camera (side)
  "Time and report a frame in which the camera moves, in a world SIDE across."
  (switch-to-buffer (generate-new-buffer "world"))
  (ngrid-init '((sea :color "blue") (land :color "green")))
  (ngrid-init-buffer side side 'sea)
  (ngrid-generate-terrain '((sea . 1) (land . 1)) :scale 4)
  (let ((step 0))
    (ngrid-bench--say "%-20s %10s %10.0f" (format "camera, %dx%d" side side) ""
                      (ngrid-bench-calls--time
                       (lambda (_)
                         (ngrid-set-camera (+ 50 (% (cl-incf step) 150)) 100)
                         (ngrid-bench--show)))))
  (kill-buffer))

(defun ngrid-bench-calls ()
  "Time the calls, and exit."
  (ngrid-bench--with-display
   (lambda ()
     (ngrid-bench--say "Emacs %s, window; microseconds a call" emacs-version)
     (mapc #'ngrid-bench-calls--start-up '(8 256))
     (ngrid-bench-calls--typing)
     (mapc #'ngrid-bench-calls--camera '(256 4096))
     (ngrid-bench-calls--compare 16 16)
     (ngrid-bench-calls--compare 320 240))))

(provide 'ngrid-bench-calls)
;;; ngrid-bench-calls.el ends here
