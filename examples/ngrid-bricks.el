;;; ngrid-bricks.el --- Knock down walls with a bat and a ball  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; Everything is a body.  ngrid moves them, and the game says what happens when they meet.

;;; Code:

(require 'cl-lib)
(require 'ngrid)

(defvar-local ngrid-bricks--level 0 "The index of this level.")
(defvar-local ngrid-bricks--lives 0 "How many balls the player may still lose.")
(defvar-local ngrid-bricks--streak 0 "The bricks broken since a ball last met the bat.")
(defvar-local ngrid-bricks--bat nil "The bat's body.")
(defvar-local ngrid-bricks--power nil "The gift that is at work: `wide', `laser' or `fire'.")
(defvar-local ngrid-bricks--charge 0 "For how many more ticks the power lasts.")

(defconst ngrid-bricks--levels
  '(("Rainbow" night ". rrrrrrrrrrrr oooooooooooo yy*yyyyyy*yy gggggggggggg bbbbbbbbbbbb")
    ("Heart" plum "...pp..pp ..prrpprrp ..pr*rr*rp ..prrrrrrp ...prrrrp ....prrp .....pp")
    ("Moth" pine "....s..s oyo..ss..oyo y*yo.pp.oy*y oyyooppooyyo ..bbbppbbb .b*b.pp.b*b
                  .bb......bb")
    ("Gems" night "..b......g .bsb....gsg bs*sb..gs*sg .bsb.rr.gsg ..b.r**r.g ....rrrr .#...rr...#")
    ("Keep" plum "r.r.r..r.r.r sssss..sssss soyosppsoyos so*o*pp*o*os sssssppsssss . ##...##...##"))
  "Each level's name, floor and rows of bricks.")

;;;; Art and sound

(defconst ngrid-bricks--paints
  '((red ?r "#f0385c" "#ff98a0" "#981c48") (orange ?o "#ff8c28" "#ffc880" "#b04c20")
    (yellow ?y "#ffdc38" "#fff8c0" "#c08c20") (green ?g "#38d060" "#b0f890" "#148050")
    (blue ?b "#30a0ff" "#a0e4ff" "#2058b8") (pink ?p "#f070d0" "#ffc0ec" "#9838a0")
    (silver ?s "#b0b8d0" "#ffffff" "#60688c") (steel ?# "#a87838" "#f8d888" "#583820"))
  "Each brick's name, its letter in a level, and its colour, light and shade.")

(defconst ngrid-bricks--art
  `(,@(cl-loop for (paint) in ngrid-bricks--paints collect
               `(,paint ,paint ,(if (eq paint 'steel) '(solid) '(solid brick))
                        "lllllllllllX. lwlXXXXXXXXd_ lXXXXXXXXXXd_ lXXXXXXXXXXd_ lXXXXXXXXXXd_
                         Xddddddddddd_ .____________"))
    (cracked silver (solid brick) "lllkllllllXX. lXXXkXXkXXXd_ lXXkXkkXkXXd_ lXkXXXkXXkXd_
                                   lXXXXkXXXXXd_ Xddddkdddddd_ .____________")
    (bomb orange (solid brick) "rrrrrrrrrrrr. rkkXklXkXkkr_ rkkklwwlkkkr_ rkkklwwlkkkr_
                                rkkXkXlkXkkr_ rrrrrrrrrrrr_ .____________")
    (bat silver (solid bat)
         ".rrrrkwwwwwwwwwwwwkrrrr. rwwrrkXXXXXXXXXXXXkrrwwr rrrrrkXXXXXXXXXXXXkrrrrr
          rrrrrkddddddddddddkrrrrr .rrrrkddddddddddddkrrrr. ..______________________")
    (wall silver (solid) "kdlXdk kdlXdk kdlXdk kdlXdk kdlXdk kddddk")
    (ball blue nil ".ww. wwww wwwl .wl.") (shot pink nil "ww ll XX XX dd")
    (wide blue (gift) "..lllll.. .XXXXXXX. XXwXXXwXX XwwwwwwwX XXwXXXwXX .dXXXXXd. ..ddddd..")
    (split green (gift) "..lllll.. .XXXwXXX. XXXXXXXXX XXwXXXwXX XXXXXXXXX .dXXXXXd. ..ddddd..")
    (laser pink (gift) "..lllll.. .XXwXwXX. XXXwXwXXX XXXwXwXXX XXwwwwwXX .dXXXXXd. ..ddddd..")
    (fire orange (gift) "..lllll.. .XXXwXXX. XXXXwwXXX XXXwwwwXX XXXwwwXXX .dXXXXXd. ..ddddd..")
    (life red (gift) "..lllll.. .XwwXwwX. XXwwwwwXX XXXwwwXXX XXXXwXXXX .dXXXXXd. ..ddddd.."))
  "Each tile's name, paint, flags and rows of pixels.")

(defun ngrid-bricks--tiles ()
  "Return the definitions of the tiles."
  `((void :color "#0b0b12" :flat t)
    ,@(cl-loop for (name color line) in '((night "#141c40" "#1a2450") (plum "#28143c" "#321a4a")
                                          (pine "#0c2830" "#12343c"))
               collect `( ,name :color ,color :palette ((?l . ,line))
                          :art ("XXlXXX" "XlXlXX" "lXXXlX" "XXXXXl" "lXXXlX" "XlXlXX")))
    ,@(cl-loop for (name paint flags art) in ngrid-bricks--art
               for (char color light shade) = (alist-get paint ngrid-bricks--paints)
               collect `( ,name :art ,(split-string art) :color ,color :char ,char :flags ,flags
                          :palette ((?l . ,light) (?d . ,shade) (?w . "white") (?k . "#201830")
                                    (?_ . "#080814") (?r . "#f0385c"))))
    (roof :like wall :turn 1) (wide-bat :like bat :cells (7 . 1))))

(defconst ngrid-bricks--sounds
  '((chime :notes "A4 A5 -" :seconds 0.14 :duty 0.25 :decay 0.18)
    (clank :seconds 0.12 :decay 0.12 :voices ((:notes "E6" :duty 0.1) (:notes "A7" :wave noise)))
    (knock :wave triangle :notes "E4>A3" :seconds 0.05)
    (tune :tempo 144 :volume 0.35
          :voices ((:duty 0.25 :decay 0.5 :sustain 0.4 :vibrato 0.1 :volume 0.8 :notes
                    "A4 - C5 E5 - A5 G5 E5 | F5 - E5 C5 - A4 C5 D5 | E5 - G5 E5 - C5 D5 E5
                     D5 - B4 G4 - B4 D5 . | A4 - C5 E5 - A5 B5 C6 | A5 - F5 A5 - C6 B5 A5
                     G5 - E5 G5 - C6 G5 E5 | D5 - G5 - B5 - . . | E5 - - - - - D5 C5
                     A4 - - - . . C5 D5 | E5 - - - G5 - E5 - | D5 - - - - - . . | C5 - - - E5 - A5 -
                     A5 - - - F5 - C5 - | E5 - G5 - C6 - G5 - | B5 - G5 - D5 - B4 -")
                   (:wave triangle :release 0.05 :notes "A2 A3 E3 A3 A2 A3 E3 G3
                    F2 F3 C3 F3 F2 F3 C3 A2 | C3 C4 G3 C4 C3 C4 G3 E3 | G2 G3 D3 G3 G2 G3 D3 B2")
                   (:wave noise :decay 0.07 :notes "C3 C9 C6 C9 C3 C3 C6 C9"))))
  "The game's own effects, and its music.")

;;;; Balls and bricks

(defun ngrid-bricks--throw (ball &optional angle)
  "Send BALL on, or off at ANGLE.  It is faster on each level, and in a streak."
  (ngrid-launch ball (+ 14 ngrid-bricks--level (min 4 (/ ngrid-bricks--streak 2))) angle))

(defun ngrid-bricks--ball (x y &optional waiting)
  "Return a new ball at X, Y, which may be WAITING to be served."
  (ngrid-body 'ball x y :bounce 1 :edges nil :waiting waiting :on-hit 'ngrid-bricks--hit
              :touches 'brick :on-touch 'ngrid-bricks--break :on-leave 'ngrid-bricks--miss))

(defun ngrid-bricks--hit (ball other tile _side)
  "Answer to BALL, which may be a shot, hitting OTHER with TILE."
  (when (eq other ngrid-bricks--bat) (setq ngrid-bricks--streak 0))
  (if (ngrid-component ball :bounce) (ngrid-bricks--throw ball) (ngrid-despawn ball))
  (pcase tile
    ((or 'wall 'roof) (ngrid-sound 'knock))
    ((or 'bat 'wide-bat 'steel 'silver)
     (when (eq tile 'silver) (ngrid-set other :tile 'cracked))
     (ngrid-flash "white" 0.2 other)
     (ngrid-sound (if (eq other ngrid-bricks--bat) 'bounce 'clank)))
    (_ (ngrid-bricks--break ball other tile))))

(defun ngrid-bricks--break (ball brick tile)
  "Let BALL break BRICK, which has TILE.  A bomb takes its neighbours with it."
  (let ((streak (min (cl-incf ngrid-bricks--streak) 10))
        (paint (cdr (alist-get tile ngrid-bricks--paints '(nil "#ffdc38" "white" "#f0385c"))))
        (bomb (eq tile 'bomb)))
    (cl-incf ngrid-score (* 10 streak))
    (when ball (ngrid-pop-up brick (* 10 streak) :size 'small :color (cadr paint)))
    (ngrid-burst brick :color paint :count (if bomb 50 14) :speed (if bomb 22 9) :gravity 30
                 :size 0.34 :width 2 :life 0.7)
    (ngrid-sound (if bomb 'explosion 'chime) :pitch (aref [0 0 3 5 7 10 12 15 17 19 22] streak))
    (when (zerop (ngrid-random 7))
      (ngrid-body (ngrid-choose '(wide wide split split split laser laser fire fire life))
                  (ngrid-x brick) (ngrid-y brick) :gravity 14 :fall 7 :blocked nil :edges nil
                  :touches 'bat :on-touch 'ngrid-bricks--catch :on-leave 'ngrid-despawn))
    (when bomb (ngrid-shake 0.6 0.4) (ngrid-set brick :box '(-1 -0.5 4 2)))
    (let ((blast (and bomb (ngrid-touching brick 'brick))))
      (ngrid-despawn brick)
      (unless (ngrid-bodies 'brick)
        (ngrid-pop-up '(12.5 . 11) "Clear!" :size 2 :color "#ffdc38" :life 1.4)
        (ngrid-bricks--end-rally 'win #'ngrid-bricks--advance))
      (dolist (next blast)
        (when (ngrid-alive-p next) (ngrid-bricks--break nil next (ngrid-component next :tile)))))))

(defun ngrid-bricks--miss (ball)
  "Lose BALL.  The last one costs a life."
  (ngrid-despawn ball)
  (unless (ngrid-bodies 'ball)
    (cl-decf ngrid-bricks--lives)
    (ngrid-burst ngrid-bricks--bat :color '("#f0385c" "white") :count 40 :width 4 :gravity 20)
    (ngrid-set ngrid-bricks--bat :blink 1)
    (ngrid-shake 0.5)
    (ngrid-bricks--end-rally 'lose #'ngrid-bricks--serve)))

;;;; The bat

(defun ngrid-bricks--put-bat (x)
  "Put the middle of the bat at X, as far as the walls allow."
  (let ((width (if (eq ngrid-bricks--power 'wide) 7 4)))
    (ngrid-set ngrid-bricks--bat :tile (if (= width 4) 'bat 'wide-bat) :width width
               :x (max 1 (min (- x (/ width 2.0)) (- 25 width))))))

(defun ngrid-bricks--empower (power)
  "Give the bat POWER for ten seconds, or with nil take its power away."
  (setq ngrid-bricks--power power ngrid-bricks--charge 600)
  (ngrid-bricks--put-bat (+ (ngrid-x ngrid-bricks--bat)
                            (/ (ngrid-component ngrid-bricks--bat :width) 2))))

(defun ngrid-bricks--catch (gift _bat _tile)
  "Give the player GIFT."
  (let ((kind (ngrid-component gift :tile)) (ball (car (ngrid-bodies 'ball))))
    (ngrid-pop-up gift (upcase (format "%s!" kind)) :rise 3)
    (ngrid-sound 'power-up)
    (ngrid-despawn gift)
    (pcase kind
      ('life (setq ngrid-bricks--lives (min 5 (1+ ngrid-bricks--lives))))
      ('split (dolist (angle '(-35 25))
                (ngrid-bricks--throw (ngrid-bricks--ball (ngrid-x ball) (ngrid-y ball)) angle)))
      (_ (ngrid-bricks--empower kind)))))

(defun ngrid-bricks--point (&rest _)
  "Move the bat."
  (ngrid-bricks--put-bat (car (ngrid-mouse-position))))

(defun ngrid-bricks--launch (&rest _)
  "Serve the ball."
  (dolist (ball (ngrid-entities :waiting))
    (ngrid-set ball :waiting nil)
    (ngrid-bricks--throw ball (if (ngrid-held-p 'left) -25 25))
    (ngrid-sound 'jump)))

(defun ngrid-bricks--update ()
  "Move the bat, and let its power work."
  (let ((bat ngrid-bricks--bat) (fire (eq ngrid-bricks--power 'fire)))
    (ngrid-walk bat (- (if (ngrid-held-p 'right) 24 0) (if (ngrid-held-p 'left) 24 0)) 300)
    (when (ngrid-just-pressed-p 'serve) (ngrid-bricks--launch))
    ;; The mouse may put the bat right on a ball, which is no hit but should be a save.
    (dolist (ball (ngrid-touching bat 'ball)) (setf (ngrid-vy ball) (- (abs (ngrid-vy ball)))))
    (dolist (ball (ngrid-bodies 'ball))
      (ngrid-set ball :blocked (if fire '(wall roof steel bat) 'solid))
      (if (ngrid-component ball :waiting)
          (ngrid-set ball :x (+ (ngrid-x bat) 1.67))
        (ngrid-burst ball :count (if fire 3 1) :speed (if fire 3 0) :life 0.25 :size 0.34
                     :color (if fire '("#ff8c28" "#ffdc38" "#f0385c") "#30a0ff"))))
    (cond ((not ngrid-bricks--power))
          ((zerop (cl-decf ngrid-bricks--charge)) (ngrid-bricks--empower nil))
          ((and (eq ngrid-bricks--power 'laser) (zerop (% ngrid-bricks--charge 20)))
           (ngrid-body 'shot (+ (ngrid-x bat) (if (zerop (% ngrid-bricks--charge 40)) 0.3 3.4)) 17
                       :vy -30 :on-hit 'ngrid-bricks--hit)
           (ngrid-sound 'shoot :volume 0.4)))))

;;;; Levels

(defun ngrid-bricks--end-rally (sound next)
  "Clear the field of all that moves, play SOUND, and soon call NEXT."
  (mapc #'ngrid-despawn (ngrid-bodies '(ball shot gift)))
  (ngrid-bricks--empower nil)
  (ngrid-sound sound)
  (ngrid-after 1.2 next))

(defun ngrid-bricks--serve ()
  "Put a ball on the bat, if there is one left."
  (setq ngrid-bricks--streak 0)
  (if (zerop ngrid-bricks--lives) (ngrid-game-over) (ngrid-bricks--ball 12.67 17.3 t)))

(defun ngrid-bricks--lay (rows left top width)
  "Drop the bricks in ROWS into place from LEFT, TOP, each WIDTH cells wide."
  (cl-loop for row in (split-string rows) for y from top do
           (cl-loop for letter across row for x from left by width unless (eq letter ?.) do
                    (let ((tile (car (cl-find letter ngrid-bricks--paints :key #'cadr))))
                      (ngrid-tween (ngrid-body (or tile 'bomb) x (- y 2) :box '(0 0 2 1))
                                   0.5 :y y :ease 'bounce :delay (/ x 60.0))))))

(defun ngrid-bricks--build ()
  "Build this level, and serve."
  (mapc #'ngrid-despawn (ngrid-bodies 'steel))
  (pcase-let ((`(,_ ,floor ,rows) (nth ngrid-bricks--level ngrid-bricks--levels)))
    (ngrid-fill 1 1 24 19 floor)
    (ngrid-bricks--lay rows 1 3 2))
  (ngrid-bricks--serve))

(defun ngrid-bricks--advance ()
  "Go on to the next level.  After the last, each life is worth 1000."
  (cond ((nth (1+ ngrid-bricks--level) ngrid-bricks--levels)
         (cl-incf ngrid-bricks--level)
         (ngrid-fade "black" 0.6 #'ngrid-bricks--build))
        (t (cl-incf ngrid-score (* 1000 ngrid-bricks--lives))
           (ngrid-game-over "You win!"))))

(defun ngrid-bricks--start ()
  "Put up the walls, and begin the first level."
  (ngrid-fill 0 0 26 20 'wall)
  (ngrid-fill 1 0 24 1 'roof)
  (setq ngrid-bricks--level 0 ngrid-bricks--lives 3 ngrid-bricks--power nil
        ngrid-bricks--bat (ngrid-body 'bat 11 18 :deflect 60))
  (ngrid-bricks--build)
  (ngrid-music 'tune))

;;;; Display

(defun ngrid-bricks--draw ()
  "Show the score, the level, the lives and the bat's power."
  (cl-loop for (label . value) in `(("SCORE" . ,ngrid-score) ("LEVEL" . ,(1+ ngrid-bricks--level)))
           for y from 1 by 5 do
           (ngrid-print label 29.5 y :align 'center :size 'small :color "#f0385c" :fixed t)
           (ngrid-print value 29.5 (+ y 1.4) :align 'center :fixed t))
  (ngrid-print (make-string ngrid-bricks--lives ?♥) 29.5 17 :align 'center :color "#f0385c"
               :fixed t)
  (when ngrid-bricks--power
    (ngrid-sprite ngrid-bricks--power 28.75 11.5 :fixed t)
    (ngrid-rect 27 13 (/ ngrid-bricks--charge 120.0) 0.5 "#ffdc38" :fixed t))
  (when (ngrid-entities :waiting)
    (ngrid-print (car (nth ngrid-bricks--level ngrid-bricks--levels)) 13 11.5 :align 'center
                 :color "#ffdc38" :outline "black")
    (ngrid-print "SPC or click" 13 14 :align 'center :size 'small :outline "black")))

(defun ngrid-bricks--title ()
  "Show the game's name in a wave of bricks, over a bat that juggles."
  (ngrid-clear 'night)
  (ngrid-bricks--lay "rrr..ooo..yyy..ggg.b..b..ppp r..r.o..o..y..g....b.b..p
                      rrr..ooo...y..g....bb....pp r..r.o.o...y..g....b.b.....p
                      rrr..o..o.yyy..ggg.b..b.ppp" 2 3 1)
  (dolist (brick (ngrid-bodies))
    (ngrid-set brick :scale 0.71 :stretch 1.41) ; Half as wide, and as high as before.
    (ngrid-tween brick 0.7 :y (1+ (ngrid-y brick)) :ease 'in-out :repeat t
                 :delay (+ 1.2 (/ (ngrid-x brick) 16))))
  (ngrid-tween (ngrid-body 'bat 2 14) 2.5 :x 27 :ease 'in-out :repeat t)
  (ngrid-tween (ngrid-tween (ngrid-body 'ball 3.67 13.3) 2.5 :x 28.67 :ease 'in-out :repeat t)
               0.417 :y 8.5 :ease 'out :repeat t)
  (ngrid-music 'tune))

(ngrid-define-game ngrid-bricks
  "Knock down five walls with a bat and a ball.
Move the bat with the keys or the mouse.  The ball leaves its ends at a
slant.  Each brick in a streak is worth more, and some drop gifts."
  :name "Bricks" :size '(33 . 20) :pixels 6 :tick (/ 1.0 60) :tap 0.1 :logo t :scores t
  :tiles (ngrid-bricks--tiles) :sounds ngrid-bricks--sounds
  :buttons '((left "<left>" "a") (right "<right>" "d") (serve "SPC" "<up>" "w"))
  :on '((mouse-move . ngrid-bricks--point) (drag . ngrid-bricks--point)
        (click . ngrid-bricks--launch))
  :title #'ngrid-bricks--title :start #'ngrid-bricks--start
  :update #'ngrid-bricks--update :draw #'ngrid-bricks--draw)

(provide 'ngrid-bricks)
;;; ngrid-bricks.el ends here
