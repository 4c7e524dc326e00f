;;; ngrid-camera.el --- What a game wants to be seen  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: world

;;; Commentary:

;; The camera says where the view is centred, and the game says how many
;; cells it wants there.  How many really fit is the display's business.

;;; Code:

(require 'ngrid-animation)
(require 'ngrid-error)
(require 'ngrid-grid)
(require 'ngrid-module)
(require 'ngrid-parts)

(ngrid--natives ngrid--camera ngrid--set-camera ngrid--aim-camera ngrid--reset-camera ngrid--set-lag
                ngrid--shake ngrid--advance-camera ngrid--make-stage ngrid--check-size
                ngrid--set-pixels)

(ngrid--define-part ngrid--wanted-view
  "Return the cells that should fill a window: (WIDTH . HEIGHT), t or nil.
That is t for as many as suit the font, and nil for the whole grid."
  :copy #'identity)

(ngrid--define-part ngrid--pixels
  "Return the pixels along a cell's side, or nil in a game of whole cells."
  :lasting t :copy (lambda (pixels) (ngrid--set-pixels (ngrid--stage) pixels) pixels))

(ngrid--define-part ngrid--camera-place
  "Stands for the camera, which the module holds."
  :snapshot t :lasting t
  :reset (lambda () (ngrid--reset-camera (ngrid--stage)))
  :save (lambda () (list :camera (ngrid--camera (ngrid--stage))))
  :load (lambda (data)
          (pcase (plist-get data :camera)
            (`(,x . ,y) (ngrid--set-camera (ngrid--make-stage) x y) (cons x y))
            (camera (ngrid--error "%s is not a place for the camera" (ngrid--describe camera)))))
  :adopt (lambda (place) (ngrid--set-camera (ngrid--stage) (car place) (cdr place))))

(ngrid--define-part ngrid--lag
  "Return the seconds by which the camera lags, or nil."
  :save (lambda () (and (ngrid--lag) (list :lag (ngrid--lag))))
  :load (lambda (data) (let ((lag (plist-get data :lag))) (ngrid--camera-time (or lag 0)) lag))
  :adopt (lambda (lag) (when (or lag (ngrid--lag)) (ngrid-camera-lag lag))))

(defun ngrid--camera-time (seconds)
  "Return SECONDS as microseconds.  Signal unless the camera can take that long."
  (unless (and (numberp seconds) (<= 0 seconds 3600))
    (ngrid--error "The camera takes from 0 to 3600 seconds, not %s" (ngrid--describe seconds)))
  (round (* seconds 1e6)))

;; It runs after the bodies, one of which it may be following.
(put 'ngrid--move-camera 'ngrid--depth 50)
(defun ngrid--move-camera (microseconds)
  "Move the camera for MICROSECONDS.  Return nil if it will not move again."
  (or (ngrid--advance-camera (ngrid--stage) microseconds) (ngrid--lag)))

(defun ngrid-set-camera (x y)
  "Centre the view on the cell X, Y, as far as the edges of the grid allow.
In a game with pixels they may be fractional.  Unless `ngrid-set-view'
says otherwise, tiles then keep a size that suits text."
  (ngrid--aim-camera (ngrid--stage) x y)
  (unless (ngrid--wanted-view) (setf (ngrid--wanted-view) t))
  (ngrid--use-stage))

(defun ngrid-camera-lag (seconds)
  "Make the camera glide, going two thirds of its way in about SECONDS.
With 0 or nil it goes at once.  So does its first move in each run."
  (let ((time (ngrid--camera-time (or seconds 0))))
    (ngrid--set-lag (ngrid--stage) time)
    (when (setf (ngrid--lag) (and (> time 0) seconds)) (ngrid--animate 'ngrid--move-camera)))
  nil)

(defun ngrid-shake (&optional cells seconds)
  "Shake the view by up to CELLS, by default 0.3, for SECONDS, by default 0.3."
  (ngrid--shake (ngrid--stage) (or cells 0.3) (ngrid--camera-time (or seconds 0.3)))
  (ngrid--animate 'ngrid--move-camera)
  (ngrid--use-stage))

(defun ngrid--view-size-p (size)
  "Return non-nil if SIZE is (WIDTH . HEIGHT), where each may be fractional."
  (and (numberp (car-safe size)) (numberp (cdr size))
       (<= 0 (car size) most-positive-fixnum) (<= 0 (cdr size) most-positive-fixnum)))

(defun ngrid-set-view (size)
  "Fit SIZE cells, a pair (WIDTH . HEIGHT), to the window.
If SIZE is nil, fit the whole grid.  Only a game with pixels shows
fractions of cells."
  (unless (or (null size) (ngrid--view-size-p size))
    (ngrid--error "A view is (WIDTH . HEIGHT) or nil, not %s" (ngrid--describe size)))
  (when size (ngrid--check-size (ceiling (car size)) (ceiling (cdr size))))
  (ngrid--stage)
  (setf (ngrid--wanted-view) size)
  (ngrid--use-stage))

(defun ngrid--pixels-p (pixels)
  "Return non-nil if a cell can be PIXELS across."
  (or (null pixels) (and (integerp pixels) (<= 1 pixels 256))))

(defun ngrid-set-pixels (pixels)
  "Draw this game with PIXELS along a cell's side, or if nil in whole cells.
The property `:pixels' does this for a game from `ngrid-define-game'."
  (unless (ngrid--pixels-p pixels)
    (ngrid--error "A cell has from 1 to 256 pixels, not %s" (ngrid--describe pixels)))
  (ngrid--set-pixels (ngrid--stage) (or pixels 0))
  (setf (ngrid--pixels) pixels)
  (ngrid--use-stage))

(provide 'ngrid-camera)
;;; ngrid-camera.el ends here
