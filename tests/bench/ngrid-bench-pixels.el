;;; ngrid-bench-pixels.el --- Time whole frames of games with pixels  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; Each scene has a view of 320 by 180 pixels over three scrolling layers.
;; A frame is a tick, its drawing, redisplay and a round trip to the X
;; server.  Garbage is counted beyond that of an idle redisplay.

;;; Code:

(require 'ngrid-bench-frames)

(defvar ngrid-bench-pixels--scene nil "The name of the scene that is being timed.")
(defvar ngrid-bench-pixels--ticks 0 "How many ticks it has had.")

(defconst ngrid-bench-pixels--places
  (vconcat (cl-loop for number below 4096 collect (/ (% (* number number 7) 3041) 160.0)))
  "Places across the view, worked out beforehand so that the game makes no garbage.")

(defconst ngrid-bench-pixels--cameras
  (vconcat (cl-loop for number below 1024 collect (+ 10 (* number 0.09))))
  "The camera's places, in turn.")

(defun ngrid-bench-pixels--art (radius)
  "Return rows of 16 pixels that draw a chequered disc of RADIUS."
  (cl-loop for y from -7.5 to 7.5 collect
           (cl-loop for x from -7.5 to 7.5 concat
                    (cond ((> (+ (* x x) (* y y)) (* radius radius)) ".")
                          ((cl-evenp (+ (floor x 3) (floor y 2))) "a")
                          (t "b")))))

(defun ngrid-bench-pixels--start ()
  "Fill the layers, and start what moves by itself in this scene."
  (dotimes (y (ngrid-height))
    (dotimes (x (ngrid-width))
      (when (zerop (ngrid-random 14)) (ngrid-set-cell x y 'rock))))
  (ngrid-with-layer 'sky (ngrid-clear 'sky))
  (ngrid-with-layer 'clouds (ngrid-clear 'cloud))
  (pcase ngrid-bench-pixels--scene
    ('bodies (dotimes (_ 1000)
               (pcase-let ((`(,x . ,y) (ngrid-random-cell 'air)))
                 (ngrid-body 'ball x y :vx (- (ngrid-random 17) 8) :vy (- (ngrid-random 17) 8)
                             :bounce 1 :blocked '(solid ball)))))
    ('crowd (ngrid-outline 9 9 24 13 'rock)
            (dotimes (_ 1000)
              (ngrid-launch (ngrid-body 'ball (+ 10 (* 21 (ngrid-random)))
                                        (+ 10 (* 10 (ngrid-random)))
                                        :bounce 1 :blocked '(solid ball))
                            8 (ngrid-random 360))))
    ('particles (ngrid-burst '(20 . 15) :count 10000 :life 1000 :speed 0.4 :width 18 :height 10
                             :size 0.125 :color '("orange" "yellow" "red")))))

(defun ngrid-bench-pixels--draw ()
  "Move the camera, and draw this scene's sprites."
  (let ((tick (cl-incf ngrid-bench-pixels--ticks))
        (places ngrid-bench-pixels--places))
    (ngrid-set-camera (aref ngrid-bench-pixels--cameras (+ 60 (% tick 110))) 15)
    (pcase ngrid-bench-pixels--scene
      ('sprites (dotimes (i 2000)
                  (ngrid-sprite (if (cl-evenp i) 'ball 'rock) (aref places (logand (+ i tick) 4095))
                                (% i 11) :fixed t)))
      ('posed (dotimes (i 2000)
                (ngrid-sprite 'ball (aref places (logand (+ i tick) 4095)) (% i 11) :fixed t
                              :turn (aref places i) :color "red" :amount 0.5)))
      ('dialogue (ngrid-banner '("A heading" . "gold") "and a line of text below it")))))

(ngrid-define-game ngrid-bench-pixels--game "A scene with pixels."
  :size '(90 . 40) :view '(20 . 11.25) :pixels 16 :tick (/ 1.0 60)
  :tiles (cons '(air)
               (cl-loop for (name radius one other . rest)
                        in '((sky 12 "navy" "midnight blue") (cloud 5 "gray" "white")
                             (rock 9 "sienna" "tan" :flags (solid)) (ball 8 "red" "gold"))
                        collect `(,name :art ,(ngrid-bench-pixels--art radius)
                                        :palette ((?a . ,one) (?b . ,other)) ,@rest)))
  :layers '((sky :behind t :rate 0.25 :size (4 . 4) :repeat t)
            (clouds :behind t :rate 0.5 :size (4 . 4) :repeat t))
  :start #'ngrid-bench-pixels--start :draw #'ngrid-bench-pixels--draw)

(defun ngrid-bench-pixels--draw-in-cells ()
  "Draw the scene `sprites' with a cell for each pixel, but with no layers behind."
  (let ((tick (cl-incf ngrid-bench-pixels--ticks))
        (art (ngrid-bench-pixels--art 8)))
    (ngrid-clear)
    (dotimes (i 2000)
      (let ((left (floor (* 16 (aref ngrid-bench-pixels--places (logand (+ i tick) 4095)))))
            (y (* 16 (% i 11))))
        (dolist (row art)
          (dotimes (x 16)
            (unless (eq (aref row x) ?.) (ngrid-set-cell (+ left x) y (aref row x))))
          (cl-incf y))))))

(ngrid-define-game ngrid-bench-pixels--cells "A scene with a cell for each pixel."
  :size '(320 . 180) :tick (/ 1.0 60) :draw #'ngrid-bench-pixels--draw-in-cells
  :tiles '((?. :color "navy" :flat t) (?a :color "red" :flat t) (?b :color "gold" :flat t)))

(defun ngrid-bench-pixels--garbage (function)
  "Return the bytes of garbage that a call of FUNCTION and a redisplay make."
  (let ((before (memory-use-counts)))
    (dotimes (_ 20) (funcall function nil) (ngrid-bench--show))
    ;; Conses, floats, vector slots, symbols, characters, intervals and strings.
    (/ (apply #'+ (cl-mapcar (lambda (now then bytes) (* bytes (- now then)))
                             (memory-use-counts) before '(16 8 8 48 1 56 32)))
       20)))

(defun ngrid-bench-pixels--with-scene (scene function)
  "Open SCENE, and call FUNCTION with a function that plays one tick."
  (setq ngrid-bench-pixels--scene scene)
  (ngrid-with-game (if (eq scene 'cells) 'ngrid-bench-pixels--cells 'ngrid-bench-pixels--game)
    (switch-to-buffer (current-buffer))
    (ngrid-restart)
    (funcall function (lambda (_) (ngrid-test-tick)))))

(defun ngrid-bench-pixels--list-scenes ()
  "Return the names of the scenes for this display."
  `(layers bodies crowd particles sprites posed dialogue ,@(and (display-graphic-p) '(cells))))

(defun ngrid-bench-pixels--sample-all ()
  "Print a sample of each scene, as `ngrid-bench-frames' does."
  (dolist (scene (ngrid-bench-pixels--list-scenes))
    (ngrid-bench-pixels--with-scene
     scene (lambda (tick)
             (ngrid-bench--say "(pixels-%s %S)" scene
                               (ngrid-bench--time-frames tick (make-list 600 nil) 0.8))))))

(defun ngrid-bench-pixels--time (scene)
  "Time SCENE and its floor in turn, and report the round of the median ratio."
  (ngrid-bench-pixels--with-scene
   scene
   (lambda (tick)
     (pcase-let ((garbage (progn (ngrid-bench-pixels--garbage tick)
                                 (- (ngrid-bench-pixels--garbage tick)
                                    (ngrid-bench-pixels--garbage #'ignore))))
                 (`(,ratio ,floor ,mean ,median ,p99)
                  (nth 2 (sort (cl-loop
                                repeat 5
                                for times = (ngrid-bench--time-frames tick (make-list 150 nil) 0.5)
                                for floor = (car (ngrid-bench--time-floor tick '(1 2 3)))
                                ;; The floor leaves overlays that the module knows nothing of.
                                do (ngrid--close-panes)
                                collect `(,(/ (car times) floor) ,floor ,@times))
                               #'car-less-than-car))))
       (ngrid-bench--say "%-10s %7.2f %7.2f %7.2f %7.2f %8.1fx %8d"
                         scene mean median p99 floor ratio garbage)))))

(defun ngrid-bench-pixels ()
  "Time the scenes named on the command line, or all, and exit."
  (ngrid-bench--with-display
   (lambda ()
     (ngrid-bench--say "Emacs %s, %s; milliseconds a frame" emacs-version
                       (if (display-graphic-p) "window" "terminal"))
     (ngrid-bench--say "%-10s %7s %7s %7s %7s %9s %8s"
                       "scene" "mean" "median" "p99" "floor" "of floor" "garbage")
     (mapc #'ngrid-bench-pixels--time
           (or (mapcar #'intern command-line-args-left) (ngrid-bench-pixels--list-scenes))))))

(provide 'ngrid-bench-pixels)
;;; ngrid-bench-pixels.el ends here
