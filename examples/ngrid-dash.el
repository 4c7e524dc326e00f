;;; ngrid-dash.el --- Run and jump through three lands  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; A scrolling platformer.  Each level is a map that you can open in Tiled,
;; such as ngrid-dash-meadow.tmx.  The maps' two tilesets name the tiles,
;; animate them, and give them flags such as `solid' and `foe'.

;;; Code:

(require 'ngrid)

(defconst ngrid-dash--lands '(meadow canyon peaks)
  "The levels.  Each has a map, a tune, and a row of the scenery's picture.")

(defconst ngrid-dash--speed 9 "How many cells the fox runs in a second.")
(defconst ngrid-dash--jump 3.6 "How many cells high the fox jumps.")
(defconst ngrid-dash--most-hearts 5 "How many hearts the fox has when it is well.")
(defconst ngrid-dash--ink "#24163a" "The colour of outlines.")

(defconst ngrid-dash--things
  '((fox :box (0.5 0.75 1 1.25) :gravity 64 :fall 24 :edges (left right)
         :touches (coin spikes foe mushroom pole heart star)
         :on-touch ngrid-dash--touch :on-hit ngrid-dash--hit :on-leave ngrid-dash--drown)
    (beetle :box (0.375 1.125 1.25 0.875) :gravity 64 :vx -2.5 :patrol t)
    (bee :box (0.5 0.75 1 0.875) :mirror t)
    (mushroom :box (0.25 1 1.5 1))
    (lift :box (0 0 2 0.5))
    ;; A pole cannot be jumped over.
    (pole :box (0.5 -8 1 10) :blocked nil))
  "The components of the body for each tile that a map can place as an object.")

(defvar-local ngrid-dash--level 0 "The number of the level, from 0.")
(defvar-local ngrid-dash--fox nil "The body that the player moves.")
(defvar-local ngrid-dash--hearts 0 "How many more times the fox can be hurt.")
(defvar-local ngrid-dash--haven nil "Where the fox comes back after a fall, as (X . Y).")

;;;; Levels

(defun ngrid-dash--load (name land)
  "Load the map called NAME, in front of the scenery of LAND.  Return the map."
  (mapc #'ngrid-despawn (ngrid-bodies))
  (prog1 (ngrid-load-tiled (format "ngrid-dash-%s.tmx" name))
    (dolist (layer '(sky far near))
      (ngrid-with-layer layer (ngrid-draw-sprite 0 0 (intern (format "%s-%s" land layer)))))
    (ngrid-music land)))

(cl-defun ngrid-dash--place (&key tile x y properties &allow-other-keys)
  "Make a body of TILE at X, Y.  Its PROPERTIES in Tiled may send it to and fro."
  (let ((body (apply #'ngrid-body tile x y (alist-get tile ngrid-dash--things))))
    (let-alist properties
      (when .seconds
        (ngrid-tween body .seconds :x (+ x (or .across 0)) :y (+ y (or .down 0))
                     :ease 'in-out :repeat t)))
    (when (eq tile 'fox) (setq ngrid-dash--fox body ngrid-dash--haven (cons x y)))))

(defun ngrid-dash--begin (level)
  "Set up LEVEL, and announce its name."
  (let* ((land (nth level ngrid-dash--lands))
         (map (ngrid-dash--load land land)))
    (setq ngrid-dash--level level ngrid-dash--hearts ngrid-dash--most-hearts)
    (dolist (object (plist-get map :objects)) (apply #'ngrid-dash--place object))
    (ngrid-follow ngrid-dash--fox)
    (ngrid-pop-up '(11 . 5) (alist-get 'name (plist-get map :properties)) :life 2.5 :rise 1)))

(defun ngrid-dash--win ()
  "Celebrate the end of a level."
  (ngrid-music nil)
  (ngrid-sound 'fanfare)
  (ngrid-walk ngrid-dash--fox 0)
  (ngrid-burst ngrid-dash--fox :count 60 :speed 18 :gravity 14 :drag 2 :life 1.6
               :color '("#ffe14d" "#35e0d0" "#ff7fb0" "white"))
  (ngrid-after 1.6 #'ngrid-dash--leave))

(defun ngrid-dash--leave ()
  "Fade to the next level, or end the game after the last."
  (if (nth (1+ ngrid-dash--level) ngrid-dash--lands)
      (ngrid-fade ngrid-dash--ink 0.8 #'ngrid-dash--next)
    (ngrid-game-over "All three stars!")))

(defun ngrid-dash--next ()
  "Play the next level."
  (ngrid-dash--begin (1+ ngrid-dash--level))
  (ngrid-goto 'playing))

;;;; Rules

(defun ngrid-dash--update ()
  "Run and jump as the buttons say."
  (let ((fox ngrid-dash--fox)
        (way (- (if (ngrid-held-p 'right) 1 0) (if (ngrid-held-p 'left) 1 0))))
    (ngrid-walk fox (* way ngrid-dash--speed) (if (ngrid-on-ground-p fox) 80 55))
    (when (ngrid-jump fox ngrid-dash--jump 'jump)
      (ngrid-sound 'hop)
      (ngrid-dash--dust fox))
    (ngrid-dash--pose)))

(defun ngrid-dash--pose ()
  "Give the fox the picture that suits what it is doing."
  (let ((fox ngrid-dash--fox))
    (ngrid-set fox :tile (cond ((< (ngrid-vy fox) 0) 'fox-rising)
                               ((not (ngrid-on-ground-p fox)) 'fox-falling)
                               ((zerop (ngrid-vx fox)) 'fox)
                               (t 'fox-running)))))

(defun ngrid-dash--dust (fox)
  "Raise dust at the feet of FOX."
  (ngrid-burst (cons (+ (ngrid-x fox) 0.5) (+ (ngrid-y fox) 1.375))
               :count 6 :color "#fff4e0" :speed 6 :spread 170 :angle 0 :drag 6 :life 0.3))

(defun ngrid-dash--earn (points place)
  "Add POINTS to the score, and show them at PLACE."
  (cl-incf ngrid-score points)
  (ngrid-pop-up place points :size 'small :color "#ffe14d"))

(defun ngrid-dash--touch (fox other tile)
  "Do what happens when FOX touches OTHER, which is a body or a cell of TILE."
  (pcase tile
    ('coin (ngrid-set-cell (car other) (cdr other) 'tiled-blank)
           (ngrid-burst other :count 7 :color '("#ffe14d" "white") :speed 6 :life 0.35)
           (ngrid-sound 'ding)
           (cl-incf ngrid-score 10))
    ('spikes (when (ngrid-on-ground-p fox) (ngrid-dash--hurt fox)))
    ((or 'beetle 'bee) (if (and (> (ngrid-vy fox) 0) (< (ngrid-y fox) (ngrid-y other)))
                           (ngrid-dash--stamp fox other)
                         (ngrid-dash--hurt fox)))
    ('mushroom (when (>= (ngrid-vy fox) 0)
                 (setf (ngrid-vy fox) -29)
                 (ngrid-tween (ngrid-set other :scale 1.4) 0.5 :scale 1 :ease 'elastic)
                 (ngrid-sound 'boing)))
    ('pole (ngrid-flash "white" 0.4 (ngrid-set other :tile 'flag))
           (setq ngrid-dash--haven (cons (ngrid-x other) (ngrid-y other)))
           (ngrid-sound 'chime))
    ('heart (setq ngrid-dash--hearts ngrid-dash--most-hearts)
            (ngrid-burst other :color "#ff3d5a")
            (ngrid-despawn other)
            (ngrid-sound 'chime :pitch 5))
    ('star (ngrid-dash--earn (* 100 ngrid-dash--hearts) other)
           (ngrid-despawn other)
           (ngrid-set fox :on-touch nil)
           (ngrid-goto 'won))))

(defun ngrid-dash--hit (fox other tile side)
  "Do what happens when OTHER, which shows TILE, stops FOX on a SIDE."
  (cond ((eq side 'down) (ngrid-dash--dust fox))
        ((and (eq side 'up) (eq tile 'box))
         (ngrid-set-cell (car other) (cdr other) 'empty-box)
         (ngrid-burst other :tile 'coin :count 5 :speed 14 :angle 0 :spread 70 :gravity 45)
         (ngrid-dash--earn 50 other)
         (ngrid-sound 'ding :pitch 5))))

(defun ngrid-dash--stamp (fox foe)
  "Bounce FOX off FOE, which tumbles out of the level."
  (setf (ngrid-vy fox) -16)
  (ngrid-burst foe :tile (ngrid-component foe :tile) :count 1 :angle 15 :spread 0 :speed 14
               :gravity 60 :life 1.2)
  (ngrid-burst foe :color "white" :life 0.3)
  (ngrid-dash--earn 100 foe)
  (ngrid-despawn foe)
  (ngrid-shake 0.15 0.15)
  (ngrid-sound 'squash))

(defun ngrid-dash--hurt (fox)
  "Take a heart from FOX, unless it is still blinking from the last time."
  (unless (ngrid-component fox :blink)
    (ngrid-set fox :blink 1.5 :vy -13 :vx (- (ngrid-vx fox)))
    (ngrid-flash "#ff3d5a" 0.5 fox)
    (ngrid-shake)
    (ngrid-sound 'ouch)
    (when (zerop (cl-decf ngrid-dash--hearts))
      (ngrid-set fox :blink nil :flip t)
      (ngrid-sound 'lose)
      (ngrid-game-over))))

(defun ngrid-dash--drown (fox)
  "Hurt FOX, which has fallen in the water, and put it back at the last flag."
  (ngrid-dash--hurt (ngrid-set fox :blink nil))
  (ngrid-set fox :x (car ngrid-dash--haven) :y (cdr ngrid-dash--haven) :vx 0 :vy 0))

(defun ngrid-dash--draw ()
  "Show the hearts and the score."
  (dotimes (heart ngrid-dash--most-hearts)
    (ngrid-sprite 'heart (- (* heart 1.125) 0.125) -0.25 :fixed t
                  :color (and (>= heart ngrid-dash--hearts) ngrid-dash--ink)))
  (ngrid-print ngrid-score 23.5 0.375 :fixed t :align 'right :size 'small
               :outline ngrid-dash--ink))

;;;; The title

(defun ngrid-dash--title ()
  "Drop the game's name over a meadow."
  (ngrid-dash--load 'title 'meadow)
  (setq ngrid-dash--fox (ngrid-body 'fox-running 3 9))
  (dotimes (number 4)
    (let ((letter (ngrid-body (nth number '(d a s h)) (+ 5.5 (* 3.125 number)) -4 :fixed t)))
      (ngrid-tween letter 0.8 :y 1 :ease 'bounce :delay (* number 0.15))
      (ngrid-tween letter 0.6 :y 1.5 :ease 'in-out :repeat t :delay (+ 1 (* number 0.15))))))

(defun ngrid-dash--jog ()
  "Move the title's fox along its meadow, which repeats after 96 cells."
  (let ((way (mod (+ (ngrid-x ngrid-dash--fox) 0.125 -3) 96)))
    (setf (ngrid-x ngrid-dash--fox) (+ way 3))
    (ngrid-set-camera (+ way 11.5) 7)))

;;;; Art and sound

(defconst ngrid-dash--tiles
  (let ((sheet '(:sheet "ngrid-dash-scenery.png")))
    `((air)
      ,@(cl-loop for letter in '(d a s h) for x from 0 by 32
                 collect `(,letter ,@sheet :area (,x 336 32 32)))
      ,@(cl-loop for land in ngrid-dash--lands for y from 0 by 112 append
                 (cl-loop for layer in '(sky far near) for x from 0 by 192
                          collect `(,(intern (format "%s-%s" land layer)) ,@sheet
                                    :area (,x ,y 192 112) :cells (24 . 14))))))
  "The title's letters, and three layers of scenery for each land.")

(defconst ngrid-dash--sounds
  '((hop :notes "D4>D5" :seconds 0.13 :duty 0.25 :decay 0.16 :volume 0.6)
    (ding :notes "A5 E6 - -" :seconds 0.2 :duty 0.25 :decay 0.18 :volume 0.5)
    (boing :notes "C3>G3 G3>C6 -" :seconds 0.3 :wave triangle :vibrato 1.5 :volume 1.4)
    (squash :seconds 0.14 :decay 0.1 :voices ((:notes "G4>C3 C4>C5") (:notes "C6 ." :wave noise)))
    (ouch :notes "A4>D4 F4>A2" :seconds 0.3 :wave saw :vibrato 1)
    (chime :notes "C5 E5 G5 C6 E6 -" :seconds 0.4 :wave triangle :decay 0.2 :volume 1.3)
    (fanfare :seconds 1.5 :volume 0.6
             :voices ((:notes "G4 C5 E5 G5 - E5 A5 - B5 - C6 - - - - -" :duty 0.25)
                      (:notes "E4 G4 C5 E5 - C5 F5 - G5 - E5 - - - - -" :volume 0.5)
                      (:notes "C3 - - C3 - - F3 - G3 - C3 - - - - -" :wave triangle :volume 2)))
    (meadow :tempo 152 :volume 0.4
            :voices ((:duty 0.25 :decay 0.3 :sustain 0.4 :vibrato 0.1 :notes "
E5 - G5 E5 C5 - D5 E5 | D5 - B4 G4 - . G4 B4 | C5 - E5 C5 A4 - B4 C5 | A4 - - - . F4 A4 C5
E5 - G5 E5 C6 - B5 A5 | G5 - D5 B4 - . B4 D5 | F5 - E5 D5 C5 - A4 B4 | C5 - - - . . . .
A5 - - G5 F5 - C5 F5 | G5 - - F5 E5 - C5 E5 | F5 E5 D5 - A4 - D5 F5 | G5 - - - D5 - G5 -
A5 - - B5 C6 - A5 F5 | G5 - E5 G5 C6 - G5 E5 | F5 - A5 F5 D5 - B4 D5 | C5 - - - . G4 C5 D5")
                     (:wave triangle :volume 2 :notes "
C3 . G3 . C3 . G3 . | G2 . D3 . G2 . B2 . | A2 . E3 . A2 . E3 . | F2 . C3 . F2 . G2 .
C3 . G3 . C3 . G3 . | G2 . D3 . G2 . B2 . | F2 . C3 . G2 . D3 . | C3 . G2 . C3 D3 E3 .
F2 - C3 . F2 - C3 . | C3 - G3 . C3 - G3 . | D3 - A2 . D3 - A2 . | G2 - D3 . G2 A2 B2 .
F2 - C3 . F2 - C3 . | C3 - G3 . E3 - C3 . | D3 - A2 . G2 - B2 . | C3 . G2 . C3 . . .")
                     (:wave noise :decay 0.06 :notes "C3 C9 C6 C9 C3 C3 C6 C9")))
    (canyon :tempo 138 :volume 0.4
            :voices ((:wave saw :decay 0.5 :sustain 0.5 :vibrato 0.2 :notes "
D5 - - A4 D5 E5 F5 - | E5 - - C5 G4 - - . | D5 - - Bb4 D5 E5 F5 G5 | E5 - - - C#5 - A4 -
A5 - - F5 D5 F5 A5 - | G5 - - E5 C5 E5 G5 - | F5 - E5 D5 E5 - C#5 - | D5 - - - - - . .")
                     (:duty 0.125 :decay 0.12 :volume 0.6 :notes "
. F4 A4 . F4 A4 . A4 | . E4 G4 . E4 G4 . G4 | . D4 F4 . D4 F4 . F4 | . E4 A4 . E4 A4 . E4")
                     (:wave triangle :volume 2 :release 0.05 :notes "
D3 - . D3 A2 - D3 - | C3 - . C3 G2 - C3 - | Bb2 - . Bb2 F2 - Bb2 - | A2 - . A2 E3 - A2 -")
                     (:wave noise :decay 0.05 :notes "C3 C9 C9 C3 C6 C9 C3 C6")))
    (peaks :tempo 126 :volume 0.4
           :voices ((:wave sine :volume 1.8 :decay 0.7 :sustain 0.2 :vibrato 0.15 :notes "
B5 - - G5 E5 - G5 B5 | C6 - - B5 G5 - E5 - | D6 - - B5 G5 - B5 D6 | A5 - - - F#5 - D5 -
E6 - - D6 B5 - G5 B5 | C6 - B5 G5 E5 - G5 A5 | B5 - - A5 G5 - D5 G5 | F#5 - - - A5 - F#5 -")
                    (:duty 0.25 :decay 0.15 :volume 0.5 :notes "
E4 G4 B4 E5 B4 G4 E4 G4 | C4 E4 G4 C5 G4 E4 C4 E4 | D4 G4 B4 D5 B4 G4 D4 G4
D4 F#4 A4 D5 A4 F#4 D4 F#4")
                    (:wave triangle :volume 2 :release 0.08 :notes "
E2 - - E3 E2 - B2 - | C3 - - C3 G2 - C3 - | G2 - - G3 G2 - B2 - | D3 - - D3 A2 - F#2 -")
                    (:wave noise :decay 0.07 :volume 0.7 :notes "C3 . C9 . C7 . C9 C9"))))
  "The effects, and a tune for each land.")

;;;###autoload
(ngrid-define-game ngrid-dash
  "Run to the star at the end of each of three lands.
Hold the jump for longer to go higher.  Land on beetles, bees and
mushrooms, and bump boxes from below.  After a fall in the water, you
come back at the last flag.  If the fox runs on after you let go, as it
does in most terminals, press down to stop it."
  :name "Dash" :logo t :scores t
  :pixels 8 :view '(24 . 14) :tick (/ 1.0 60)
  :buttons '((left "<left>" "a") (right "<right>" "d") (jump "SPC" "<up>" "w") (stop "<down>" "s"))
  :tiles ngrid-dash--tiles :sounds ngrid-dash--sounds
  :layers '((sky :behind t :rate (0 . 1) :size (24 . 14) :repeat across)
            (far :behind t :rate (0.25 . 1) :size (24 . 14) :repeat across)
            (near :behind t :rate (0.5 . 1) :size (24 . 14) :repeat across))
  :title #'ngrid-dash--title
  :start (lambda () (ngrid-dash--begin 0)) :update #'ngrid-dash--update :draw #'ngrid-dash--draw
  :states '((title :update ngrid-dash--jog)
            (won :from (playing) :to (playing) :enter ngrid-dash--win :update ngrid-dash--pose)))

(ngrid-define-save 'ngrid-dash
  :variables '(ngrid-dash--level ngrid-dash--fox ngrid-dash--hearts ngrid-dash--haven))

(provide 'ngrid-dash)
;;; ngrid-dash.el ends here
