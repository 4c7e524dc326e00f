;;; ngrid-bench-frames.el --- Time whole frames beside gamegrid  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; A frame is the game's writes, redisplay, and a round trip to the X
;; server.  Ratios are of means, so collections count.

;;; Code:

(require 'ngrid-bench-habits)
(require 'ngrid-bench-report)
(require 'ngrid-bench-scenes)

(defconst ngrid-bench--slice-count 12 "The number of turns that each peer takes at a scene.")

(defun ngrid-bench--time-frames (draw frames seconds)
  "Time DRAW on each of FRAMES, for about SECONDS at most.
The other peer, if there is one, runs between slices of the frames.
See `ngrid-bench--summary' for the result."
  (funcall draw (pop frames))
  (ngrid-bench--show)
  (garbage-collect)
  (let ((slice-length (ceiling (length frames) ngrid-bench--slice-count))
        (collecting 0)
        times)
    (dotimes (_ ngrid-bench--slice-count)
      (ngrid-bench--pass-token)
      (ngrid-bench--wait-for-token)
      (cl-loop with end = (+ (float-time) (/ seconds 1.0 ngrid-bench--slice-count))
               repeat slice-length
               while (and frames (< (float-time) end))
               do (let ((start (float-time)) (collected gc-elapsed))
                    (funcall draw (pop frames))
                    (ngrid-bench--show)
                    (push (- (float-time) start) times)
                    (cl-incf collecting (- gc-elapsed collected)))))
    (ngrid-bench--summary times collecting)))

(defun ngrid-bench--keep-files (display)
  "Return DISPLAY with a lasting copy of each picture file in it."
  (pcase display
    (`(image :type canvas . ,_) display)
    (`(:file ,file . ,rest)
     (with-temp-buffer
       (set-buffer-multibyte nil)
       (insert-file-contents-literally file)
       (let ((copy (expand-file-name (md5 (current-buffer)) "~"))
             (coding-system-for-write 'binary))
         (write-region nil nil copy nil 'quietly)
         `(:file ,copy ,@rest))))
    (`(,first . ,rest) (cons (ngrid-bench--keep-files first) (ngrid-bench--keep-files rest)))
    (_ display)))

(defun ngrid-bench--displays ()
  "Return (OVERLAY . DISPLAY) for each piece on show, in order."
  (cl-loop for overlay in (seq-sort-by #'overlay-start #'< (overlays-in (point-min) (point-max)))
           for display = (overlay-get overlay 'display)
           when display collect (cons overlay (ngrid-bench--keep-files display))))

(defun ngrid-bench--prepare-floor (draw frames)
  "Return a function that shows what DRAW makes of the last FRAMES, ready made.
Each call shows the other of the last two, and refreshes the canvases
that the last one filled."
  (let* (canvases
         (shown (mapcar (lambda (frame)
                          (setq canvases nil)
                          (cl-letf* ((refresh (symbol-function 'ngrid--refresh-canvas))
                                     ((symbol-function 'ngrid--refresh-canvas)
                                      (lambda (canvas position)
                                        (push canvas canvases)
                                        (funcall refresh canvas position))))
                            (funcall draw frame)
                            (ngrid-bench--show))
                          (ngrid-bench--displays))
                        (last frames 3)))
         (changes (cl-loop for (overlay . new) in (nth 2 shown)
                           for old = (alist-get overlay (nth 1 shown))
                           when (and old (not (equal-including-properties old new)))
                           collect (list overlay old new)))
         (turn 2))
    (lambda ()
      (let ((ngrid--first-changed nil))
        (setq turn (- 3 turn))
        (mapc 'canvas-refresh canvases)
        (dolist (change changes)
          (let ((specs (overlay-get (car change) 'display)))
            (setcar specs (car (nth turn change)))
            (setcdr specs (cdr (nth turn change)))
            (ngrid--record-changed-position (1- (overlay-end (car change))))))
        (ngrid--flag-changed-rows)))))

(defun ngrid-bench--write-bare-cell (x y value)
  "Write VALUE at X, Y with the least that keeps the text up to date, and no check."
  (let* ((position (+ (+ gamegrid-buffer-start x) (* (1+ gamegrid-buffer-width) y)))
         (old (char-after position)))
    (unless (eq old value)
      (let ((inhibit-read-only t)
            (inhibit-modification-hooks t))
        (subst-char-in-region position (1+ position) old value t)))))

(defun ngrid-bench--time-floor (draw frames &optional writes)
  "Time Emacs alone on what DRAW makes of the last FRAMES.
With WRITES, DRAW also writes each of FRAMES to the text, with no check."
  (let ((show (ngrid-bench--prepare-floor draw frames))
        (ngrid--renderer nil))
    (cl-letf (((symbol-function 'gamegrid-set-cell)
               (symbol-function 'ngrid-bench--write-bare-cell)))
      (ngrid-bench--time-frames (lambda (frame) (when writes (funcall draw frame)) (funcall show))
                                (if writes frames (make-list 200 nil)) 0.4))))

(defvar ngrid-bench--frame-cache (make-hash-table :test #'equal)
  "The frames that several scenes share, by the arguments of `ngrid-bench--frames'.")

(defun ngrid-bench--get-frames (&rest arguments)
  "Return what `ngrid-bench--frames' makes of ARGUMENTS, keeping the last result."
  (or (gethash arguments ngrid-bench--frame-cache)
      (puthash arguments (apply #'ngrid-bench--frames arguments)
               ;; More live data would make each collection longer.
               (clrhash ngrid-bench--frame-cache))))

(cl-defun ngrid-bench--with-scene ((name &key cells game habit api look (size '(100 . 50))
                                         (pixels 16) (colors 8) &allow-other-keys)
                                   accelerate function)
  "Open a scene from `ngrid-bench-scenes', and call FUNCTION with DRAW and FRAMES.
It uses ngrid if ACCELERATE is non-nil, and otherwise stock gamegrid.
The scene gives NAME, CELLS, GAME, HABIT, API, LOOK, SIZE, PIXELS and COLORS."
  (when (display-graphic-p)
    (setq gamegrid-glyph-height-mm (/ (* 1.0 pixels (display-mm-height)) (display-pixel-height))))
  (ngrid-accelerate-mode (if (and accelerate (not api)) 1 -1))
  (let ((frames (cond (game (number-sequence 0 290))
                      (cells (ngrid-bench--get-frames
                              cells size colors
                              (cond ((eq api 'bulk) 30)
                                    ((eq cells 'quarter) 60)
                                    ((ngrid-bench--sparse-kind-p cells) 400)
                                    (t 200)))))))
    (switch-to-buffer (generate-new-buffer "scene"))
    (unwind-protect
        (funcall function
                 (cond (game (ngrid-bench--open-game game))
                       (habit (setq frames (funcall (intern (format "ngrid-bench-habit-%s" name))))
                              (pop frames))
                       (t (ngrid-bench--open-grid (and accelerate api) size colors look)))
                 frames)
      (kill-buffer)
      (when (display-graphic-p) (clear-image-cache t)))))

(defun ngrid-bench--sample-scene (scene)
  "Time SCENE, and return (NAME SUMMARY [SUMMARY]).
Beside stock gamegrid, the second summary is of the floor, and stock
is timed again along with it."
  (let ((stock (equal (getenv "NGRID_PEER") "stock"))
        (properties (cdr scene)))
    (ngrid-bench--with-scene
     scene (not stock)
     (lambda (draw frames)
       (list (car scene)
             (ngrid-bench--time-frames draw (butlast frames 3)
                                       (if (plist-get properties :game) 60 0.8))
             ;; The floor's bare writes are of ASCII values, through `gamegrid-set-cell'.
             (cond ((or (getenv "NGRID_BASELINE") (not (plist-get properties :cells))
                        (plist-get properties :group) (plist-get properties :colors))
                    nil)
                   (stock (ngrid-bench--time-frames draw frames 0.4))
                   (t (ngrid-bench--time-floor draw frames t))))))))

(defun ngrid-bench--find-scenes (names)
  "Return the scenes for this display that NAMES name, one by one or by group."
  (seq-filter
   (lambda (scene) (or (display-graphic-p) (not (plist-get (cdr scene) :window-only))))
   (mapcan (lambda (name)
             (or (seq-filter (lambda (scene)
                               (member name (list (symbol-name (car scene))
                                                  (or (plist-get (cdr scene) :group) "gamegrid"))))
                             ngrid-bench-scenes)
                 (error "There is no scene called %s" name)))
           names)))

(declare-function ngrid-bench-pixels--sample-all "ngrid-bench-pixels")

(defun ngrid-bench-frames ()
  "As one of two peers, print a sample of each scene on the command line, and exit."
  (ngrid-bench--with-display
   (lambda ()
     (let ((first (equal (getenv "NGRID_PEER") "current"))
           (names command-line-args-left))
       (unless first (ngrid-bench--wait-for-token))
       (dolist (scene (ngrid-bench--find-scenes (remove "pixels" names)))
         (ngrid-bench--say "%S" (ngrid-bench--sample-scene scene)))
       (when (member "pixels" names)
         (require 'ngrid-bench-pixels)
         (ngrid-bench-pixels--sample-all))
       (when first (ngrid-bench--pass-token))))))

(provide 'ngrid-bench-frames)
;;; ngrid-bench-frames.el ends here
