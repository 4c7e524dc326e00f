;;; ngrid-life.el --- Conway's Game of Life  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; A world of 320 by 240 cells, whose edges touch.  Each generation is
;; one call of the module.

;;; Code:

(require 'ngrid)

(defcustom ngrid-life-pattern 'soup
  "The first generation that the title screen offers first."
  :type '(choice (const soup) (const acorn) (const empty)) :group 'ngrid)

(defconst ngrid-life--speeds [1 2 5 10 20 30 60] "The speeds, in generations a second.")

(defconst ngrid-life--logo
  '("oo     oooo  ooooo  ooooo"
    "oo      oo   oo     oo"
    "oo      oo   oo     oo"
    "oo      oo   oooo   oooo"
    "oo      oo   oo     oo"
    "oo      oo   oo     oo"
    "ooooo  oooo  oo     ooooo")
  "The game's name, in cells.")

(defvar-local ngrid-life--speed 6 "The index of the speed in `ngrid-life--speeds'.")
(defvar-local ngrid-life--generation 0 "The number of generations so far.")

(defun ngrid-life--size ()
  "Return the size of the world: in a terminal, what fits."
  (if (display-graphic-p)
      '(320 . 240)
    (cons (max 1 (/ (1- (window-body-width)) 2)) (max 1 (window-body-height)))))

(defun ngrid-life-scatter ()
  "Fill the world at random."
  (interactive nil ngrid-life-mode)
  (let ((cells (make-vector (* (ngrid-width) (ngrid-height)) 'dead)))
    (dotimes (_ (/ (length cells) 3)) (aset cells (ngrid-random (length cells)) 'alive))
    (ngrid-set-cells cells))
  (ngrid-sound 'sparkle))

(defun ngrid-life-clear ()
  "Empty the world."
  (interactive nil ngrid-life-mode)
  (ngrid-clear)
  (ngrid-sound 'sweep))

(defun ngrid-life--advance ()
  "Make the next generation."
  (ngrid-life-step 'alive 'dead :wrap t)
  (setq ngrid-life--generation (1+ ngrid-life--generation)))

(defun ngrid-life-next ()
  "Pause, and make one generation."
  (interactive nil ngrid-life-mode)
  (unless (eq ngrid-state 'paused) (ngrid-pause))
  (ngrid-life--advance)
  (ngrid-sound 'drop))

(defun ngrid-life-faster ()
  "Run faster."
  (interactive nil ngrid-life-mode)
  (setq ngrid-life--speed (min (1+ ngrid-life--speed) (1- (length ngrid-life--speeds))))
  (ngrid-sound 'drop :pitch (* 2 ngrid-life--speed)))

(defun ngrid-life-slower ()
  "Run slower."
  (interactive nil ngrid-life-mode)
  (setq ngrid-life--speed (max (1- ngrid-life--speed) 0))
  (ngrid-sound 'drop :pitch (* 2 ngrid-life--speed)))

(defun ngrid-life--start ()
  "Make the first generation."
  (setq ngrid-life--generation 0)
  (pcase ngrid-life-pattern
    ('soup (ngrid-life-scatter))
    ('acorn (ngrid-draw-map (/ (ngrid-width) 2) (/ (ngrid-height) 2) '(" o" "   o" "oo  ooo")))
    ('empty (when (eq ngrid-state 'playing) (ngrid-pause)))))

(defun ngrid-life--title ()
  "Begin a small world for the title."
  (ngrid-init-buffer 39 20 'dead)
  (dotimes (_ 250) (ngrid-set-cell (ngrid-random 39) (ngrid-random 20) 'faint))
  (ngrid-life--glow))

(defun ngrid-life--glow ()
  "Step the title's world.  The game's name is alive in it, and keeps it stirring."
  (ngrid-draw-map 7 4 ngrid-life--logo '((?o . faint) (?\s)))
  (ngrid-life-step 'faint 'dead :wrap t)
  (ngrid-draw-map 7 4 ngrid-life--logo '((?o . letter) (?\s))))

(defun ngrid-life--stroke (x y button &optional from-x from-y)
  "Draw to X, Y with the mouse's first BUTTON, or erase with another.
The stroke starts at FROM-X, FROM-Y, if those are given."
  (unless from-x (ngrid-sound 'drop :pitch (if (= button 1) 7 -5)))
  (ngrid-line (or from-x x) (or from-y y) x y (if (= button 1) 'alive 'dead)))

(ngrid-define-game ngrid-life
  "Watch Conway's Game of Life, and draw in it.
The left mouse button draws, and the right one erases."
  :name "Life" :size #'ngrid-life--size :logo t
  :tiles '((dead :color "#101a30" :flat t) (alive :color "#5fe8b0" :flat t :char ?o :text "  ")
           (faint :color "#1f5060" :flat t) (letter :color "#5fe8b0" :char ?o :text "  "))
  :sounds '((drop :wave sine :notes "E5" :seconds 0.12 :decay 0.12)
            (sparkle :wave sine :notes "C5 G5 E5 B5 G5 D6 -" :seconds 0.5 :decay 0.2)
            (sweep :wave noise :notes "C8>C4" :seconds 0.3 :decay 0.3 :volume 0.5))
  :choices '((ngrid-life-pattern "Start" (soup . "Soup") (acorn . "Acorn") (empty . "Empty")))
  :tick (lambda () (/ 1.0 (aref ngrid-life--speeds ngrid-life--speed)))
  :keys '(("SPC" . ngrid-pause) ("." . ngrid-life-next) ("<right>" . ngrid-life-next)
          ("<up>" . ngrid-life-faster) ("f" . ngrid-life-faster)
          ("<down>" . ngrid-life-slower) ("<left>" . ngrid-life-slower) ("s" . ngrid-life-slower)
          ("r" . ngrid-life-scatter) ("c" . ngrid-life-clear) ("q" . ngrid-back))
  :on '((click . ngrid-life--stroke) (drag . ngrid-life--stroke))
  ;; A banner with no lines leaves the paused world clear to draw in.
  :states '((paused :enter ngrid-banner) (title :tick 0.15 :update ngrid-life--glow))
  :title #'ngrid-life--title :start #'ngrid-life--start :update #'ngrid-life--advance
  :status (lambda ()
            (format "Generation %d   Alive %d   %d a second" ngrid-life--generation
                    (ngrid-count 'alive) (aref ngrid-life--speeds ngrid-life--speed))))

(provide 'ngrid-life)
;;; ngrid-life.el ends here
