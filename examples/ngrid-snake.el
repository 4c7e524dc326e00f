;;; ngrid-snake.el --- Snake, by two sets of rules  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; Classic rules: a 16 by 16 board, and a snake that starts as one cell.
;; Handheld rules: a 10 by 9 field on a green screen.  Up to three snakes
;; share the keyboard: the arrows, w a s d, and i j k l.  The brisk pace
;; is about three times the original one.

;;; Code:

(require 'cl-lib)
(require 'ngrid)

(defcustom ngrid-snake-rules 'classic
  "The rules that the title screen offers first."
  :type '(choice (const classic) (const handheld)) :group 'ngrid)

(defcustom ngrid-snake-players 1
  "The number of snakes that the title screen offers first."
  :type '(choice (const 1) (const 2) (const 3)) :group 'ngrid)

(defcustom ngrid-snake-pace 'brisk
  "The pace that the title screen offers first."
  :type '(choice (const brisk) (const original)) :group 'ngrid)

(cl-defstruct (ngrid-snake--snake (:constructor ngrid-snake--make) (:copier nil))
  player body (heading 'right) (turn 'right) (score 0))

(defvar-local ngrid-snake--snakes nil "The snakes that are alive.")

;;;; Tiles

(defconst ngrid-snake--head
  '("XXXXXX.." "XXXXowX." "XXXXwwXX" "XXXXXXXX" "XXXXXXXX" "XXXXwwXX" "XXXXowX." "XXXXXX..")
  "A head that faces right.")

(defconst ngrid-snake--body
  '(".XXXXXX." "XXXXXXXX" "XXXssXXX" "XXsXXsXX" "XXsXXsXX" "XXXssXXX" "XXXXXXXX" ".XXXXXX.")
  "A part of a body.")

(defun ngrid-snake--tile (rules player part)
  "Return the name of the tile under RULES for PLAYER's PART, `body' or a heading."
  (intern (format "%s-%d-%s" rules player part)))

(defun ngrid-snake--skin (rules player color spots ground)
  "Return the tiles under RULES for PLAYER, in COLOR with SPOTS on GROUND."
  (let ((look `( :color ,color :flags (solid)
                 :palette ((?. . ,ground) (?s . ,spots) (?w . "white") (?o . "black")))))
    (cons `(,(ngrid-snake--tile rules player 'body) :art ,ngrid-snake--body :char ?o :text "  "
            ,@look)
          (cl-loop for heading in '(right down left up) for turn from 0
                   for char across ">v<^" for eyes in '(" :" ".." ": " "''")
                   collect `(,(ngrid-snake--tile rules player heading) :art ,ngrid-snake--head
                             :turn ,turn :char ,char :text ,eyes ,@look)))))

(defun ngrid-snake--tiles ()
  "Return the tiles for both sets of rules."
  (let ((night "#10182c") (screen "#b4cc6c") (dark "#26381c")
        (fruit '("....gg.." "...g...." ".XXgXXX." "XwXXXXXX" "XwXXXXXX" "XXXXXXXX"
                 ".XXXXXX." "..XXXX..")))
    `((floor :color ,night :flags (free) :palette ((?o . "#1c2848"))
             :art ("oXXXXXXX" ,@(make-list 7 "XXXXXXXX")))
      (wall :color "#4c5890" :palette ((?l . "#7482b4") (?d . "#242c54"))
            :art ("lllllldl" "XXXXXXdX" "XXXXXXdX" "dddddddd" "lldlllll" "XXdXXXXX" "XXdXXXXX"
                  "dddddddd")
            :char ?# :text "  " :flags (solid))
      (food :art ,fruit :color "#ffa300" :char ?* :text "()" :flags (edible)
            :palette ((?. . ,night) (?g . "#00e436") (?w . "#ffe9b0")))
      (screen :color ,screen :flat t :flags (free))
      (panel :color ,dark :flat t :flags (solid))
      (fence :color "#587434" :char ?# :text "  " :flags (solid))
      (crumb :like food :color "#a02c20" :palette ((?. . ,screen) (?g . ,dark) (?w . ,screen)))
      ,@(cl-loop for player from 0
                 for (color spots ink) in `(("#00d848" "#008751" ,dark)
                                            ("#29adff" "#1d5b93" "#1c3c78")
                                            ("#ff77a8" "#b03060" "#782858"))
                 append (ngrid-snake--skin 'classic player color spots night)
                 append (ngrid-snake--skin 'handheld player ink screen screen)))))

;;;; Rules

(defun ngrid-snake--by-rules (classic handheld)
  "Return CLASSIC or HANDHELD, as the rules are."
  (if (eq ngrid-snake-rules 'handheld) handheld classic))

(defun ngrid-snake--period ()
  "Return the seconds between moves, which fall as the score grows."
  (let ((score (or ngrid-score 0)))
    (* (if (eq ngrid-snake-pace 'brisk) 0.35 1)
       (ngrid-snake--by-rules (/ (max 6 (- 15 (/ score 2))) 30.0)
                              (/ (max 50 (- 500 (* 4 score))) 1000.0)))))

(defun ngrid-snake--paint (snake cell part)
  "Draw SNAKE's PART at CELL."
  (ngrid-set-cell (car cell) (cdr cell)
                  (ngrid-snake--tile ngrid-snake-rules (ngrid-snake--snake-player snake) part)))

(defun ngrid-snake--drop-food (&optional cell)
  "Put food at CELL, or on any free cell if there is one."
  (when-let* ((cell (or cell (ngrid-random-cell 'free))))
    (ngrid-set-cell (car cell) (cdr cell) (ngrid-snake--by-rules 'food 'crumb))))

(defun ngrid-snake--hatch (player)
  "Draw a new snake for PLAYER, and return it."
  (let* ((y (ngrid-snake--by-rules (aref [1 14 10] player) (aref [2 10 6] player)))
         (snake (ngrid-snake--make
                 :player player :score (ngrid-snake--by-rules 1 0)
                 :body (mapcar (lambda (x) (cons x y)) (ngrid-snake--by-rules '(1) '(3 2 1))))))
    (dolist (cell (ngrid-snake--snake-body snake)) (ngrid-snake--paint snake cell 'body))
    (ngrid-snake--paint snake (car (ngrid-snake--snake-body snake)) 'right)
    snake))

(defun ngrid-snake--start ()
  "Lay out the board."
  (if (eq ngrid-snake-rules 'classic)
      (ngrid-outline 0 0 16 16 'wall)
    (ngrid-clear 'screen)
    (ngrid-outline 0 1 12 11 'fence)
    (ngrid-goto 'splash))
  (ngrid-fill 0 0 (ngrid-snake--by-rules 0 12) 1 'panel)
  (setq ngrid-snake--snakes (mapcar #'ngrid-snake--hatch
                                    (number-sequence 0 (1- ngrid-snake-players)))
        ngrid-score (ngrid-snake--by-rules 1 0))
  (ngrid-snake--drop-food (ngrid-snake--by-rules '(7 . 7) nil))
  (ngrid-music (ngrid-snake--by-rules 'slither nil)))

(defun ngrid-snake--splash ()
  "Show the handheld's name for two seconds."
  (ngrid-banner '("S N A K E" . "#b4cc6c") "Get ready")
  (ngrid-sound 'power-up)
  (ngrid-after 2 (lambda () (when (eq ngrid-state 'splash) (ngrid-goto 'playing)))))

(defun ngrid-snake--steer (button player)
  "Answer to the BUTTON of PLAYER.  The last turn that is not a reversal counts."
  (when (eq ngrid-state 'splash) (ngrid-goto 'playing))
  (when-let* (((memq button '(up down left right)))
              (snake (cl-find (mod player ngrid-snake-players) ngrid-snake--snakes
                              :key #'ngrid-snake--snake-player)))
    (unless (eq button (alist-get (ngrid-snake--snake-heading snake)
                                  '((up . down) (down . up) (left . right) (right . left))))
      (setf (ngrid-snake--snake-turn snake) button))))

(defun ngrid-snake--ahead (snake)
  "Return the cell that SNAKE is about to enter."
  (pcase-let ((`(,x . ,y) (car (ngrid-snake--snake-body snake)))
              (`(,dx . ,dy) (ngrid-direction (ngrid-snake--snake-turn snake))))
    (cons (+ x dx) (+ y dy))))

(defun ngrid-snake--crashes-p (snake)
  "Return non-nil if SNAKE is about to hit a wall, a body or another head."
  (let ((cell (ngrid-snake--ahead snake)))
    (or (ngrid-cell-is (car cell) (cdr cell) 'solid)
        (member cell (mapcar #'ngrid-snake--ahead (remq snake ngrid-snake--snakes))))))

(defun ngrid-snake--eat (snake cell)
  "Let SNAKE eat the food at CELL."
  (setq ngrid-score (max ngrid-score (cl-incf (ngrid-snake--snake-score snake))))
  (ngrid-sound 'gulp :pitch (% ngrid-score 12))
  (ngrid-burst cell :color (ngrid-snake--by-rules '("#ffa300" "#ffe9b0") "#a02c20") :life 0.3))

(defun ngrid-snake--advance (snake)
  "Move SNAKE one cell, and grow it if that has food."
  (let ((cell (ngrid-snake--ahead snake))
        (body (ngrid-snake--snake-body snake)))
    (ngrid-snake--paint snake (car body) 'body)
    (if (ngrid-cell-is (car cell) (cdr cell) 'edible)
        (ngrid-snake--eat snake cell)
      (pcase-let ((`(,x . ,y) (car (last body))))
        (ngrid-set-cell x y (ngrid-snake--by-rules 'floor 'screen)))
      (setq body (butlast body)))
    (setf (ngrid-snake--snake-body snake) (cons cell body)
          (ngrid-snake--snake-heading snake) (ngrid-snake--snake-turn snake))
    (ngrid-snake--paint snake cell (ngrid-snake--snake-heading snake))))

(defun ngrid-snake--update ()
  "Move every snake, and end the game when it is decided."
  (let ((crashed (seq-filter #'ngrid-snake--crashes-p ngrid-snake--snakes)))
    (setq ngrid-snake--snakes (seq-difference ngrid-snake--snakes crashed #'eq))
    (mapc #'ngrid-snake--advance ngrid-snake--snakes)
    (when (zerop (ngrid-count 'edible)) (ngrid-snake--drop-food))
    (cond ((not ngrid-snake--snakes) (ngrid-game-over (and (cdr crashed) "A draw")))
          ((zerop (ngrid-count 'edible))
           (ngrid-sound 'win)
           (ngrid-game-over "The board is full. You win!"))
          ((and crashed (not (cdr ngrid-snake--snakes)))
           (ngrid-game-over (format "Player %d wins"
                                    (1+ (ngrid-snake--snake-player (car ngrid-snake--snakes)))))))
    (when crashed
      (ngrid-sound 'explosion)
      (ngrid-shake)
      (dolist (snake crashed)
        (ngrid-burst (car (ngrid-snake--snake-body snake)) :count 30 :speed 14 :gravity 20
                     :life 0.8 :color '("#00d848" "#008751" "white"))))))

;;;; Display

(defun ngrid-snake--title ()
  "Spell the game's name in snakes, and set one more to run round it."
  (ngrid-init-buffer 30 20 (ngrid-snake--by-rules 'floor 'screen))
  (cl-loop for player in '(0 1 2 1 0) for x from 3 by 5
           for letter in '(("ooo>" "o" "oooo" "   o" "oooo") ("o  ^" "oo o" "oooo" "o oo" "o  o")
                           ("oooo" "o  o" "oooo" "o  o" "o  v") ("o  ^" "o oo" "ooo" "o oo" "o  o")
                           ("ooo>" "o" "ooo" "o" "oooo"))
           do (ngrid-draw-map
               x 4 letter
               (cl-loop for char across " o>^v" for part in '(nil body right up down) collect
                        (cons char (and part (ngrid-snake--tile ngrid-snake-rules player part))))))
  (setq ngrid-snake--snakes
        (list (ngrid-snake--make :player 0 :body (cl-loop for x from 16 above 1
                                                          collect (cons x 1)))))
  (dolist (cell (ngrid-snake--snake-body (car ngrid-snake--snakes)))
    (ngrid-snake--paint (car ngrid-snake--snakes) cell 'body))
  (ngrid-snake--parade))

(defun ngrid-snake--parade ()
  "Move the title's snake, which turns at the corners."
  (let ((snake (car ngrid-snake--snakes)))
    (when-let* ((turn (assoc (car (ngrid-snake--snake-body snake))
                             '(((28 . 1) . down) ((28 . 11) . left) ((1 . 11) . up)
                               ((1 . 1) . right)))))
      (setf (ngrid-snake--snake-turn snake) (cdr turn)))
    (ngrid-snake--advance snake)))

(defun ngrid-snake--draw ()
  "Write the score on the handheld's screen."
  (when (eq ngrid-snake-rules 'handheld)
    (ngrid-with-layer 'text (ngrid-text 1 0 (format "SCORE %03d" ngrid-score) :color "#b4cc6c"))))

(ngrid-define-game ngrid-snake
  "Eat, grow, and do not crash.
One snake answers to the arrows, to w a s d and to i j k l; several
take those keys in that order.  Hold x to switch the game off."
  :name "Snake" :tiles (ngrid-snake--tiles) :layers '(text) :logo t
  :size (lambda () (ngrid-snake--by-rules '(16 . 16) '(12 . 12)))
  :choices '((ngrid-snake-rules "Rules" (classic . "Classic") (handheld . "Handheld"))
             (ngrid-snake-players "Snakes" (1 . "1") (2 . "2") (3 . "3"))
             (ngrid-snake-pace "Pace" (brisk . "Brisk") (original . "Original")))
  :sounds '((gulp :notes "C4>C5 G5" :seconds 0.12 :duty 0.25 :decay 0.2)
            (slither :tempo 126 :volume 0.35
                     :voices ((:duty 0.25 :decay 0.3 :sustain 0.3 :volume 0.7 :notes
                               "D5 - Eb5 F#5 G5 - F#5 Eb5 | D5 - - - . . . . |
                                A5 - Bb5 A5 G5 - F#5 G5 | A5 - - - . . . . |
                                C6 - Bb5 A5 G5 - A5 Bb5 | A5 - G5 F#5 Eb5 - . . |
                                G5 - F#5 Eb5 C5 - Eb5 F#5 | D5 - - - . . . .")
                              (:wave triangle :notes "D3 . . A2 D3 . A2 . | D3 . . A2 C3 . Eb3 .")
                              (:wave noise :decay 0.06 :notes "C3 . C8 C3 . C8 C6 C8"))))
  :buttons '((up "<up>") (down "<down>") (left "<left>") (right "<right>") (off "x") (go "RET")
             ((up 1) "w") ((down 1) "s") ((left 1) "a") ((right 1) "d")
             ((up 2) "i") ((down 2) "k") ((left 2) "j") ((right 2) "l"))
  :keys '(("SPC" . ngrid-pause))
  :states '((splash :from (playing) :to (playing) :enter ngrid-snake--splash)
            (title :tick 0.07 :update ngrid-snake--parade))
  :on `((button . ngrid-snake--steer)
        (long-press . ,(lambda (button _) (when (eq button 'off) (ngrid-end) (ngrid-quit)))))
  :tick #'ngrid-snake--period :title #'ngrid-snake--title :start #'ngrid-snake--start
  :update #'ngrid-snake--update :draw #'ngrid-snake--draw
  :status (lambda () (format "Score %d" ngrid-score))
  :scores (lambda ()
            (and (= ngrid-snake-players 1)
                 (ngrid-snake--by-rules "ngrid-snake-scores" "ngrid-snake-handheld-scores"))))

(provide 'ngrid-snake)
;;; ngrid-snake.el ends here
