;;; ngrid-picture.el --- The README's picture  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; Plays each game for a while, in a window of its own, and takes a screenshot.

;;; Code:

(require 'ngrid-bricks)
(require 'ngrid-screen)
(require 'tetris)

(defun ngrid-picture--tetris ()
  "Drop some pieces."
  (setq gamegrid-glyph-height-mm 4)
  (ngrid-accelerate-mode 1)
  (random "picture")
  (tetris)
  (gamegrid-kill-timer)
  (dolist (shift '(-4 3 0 -2 4 1 -4 2 -1 4 -3))
    (dotimes (_ (abs shift)) (if (< shift 0) (tetris-move-left) (tetris-move-right)))
    (tetris-move-bottom))
  (dotimes (_ 4) (tetris-update-game (current-buffer))))

(defun ngrid-picture--snake ()
  "Chase the food."
  (dotimes (_ 90)
    (pcase-let ((`((,x . ,y)) (ngrid-find '(classic-0-up classic-0-down classic-0-left
                                                         classic-0-right)))
                (map (ngrid-distance-map (ngrid-find 'edible))))
      (ngrid-press (car (seq-sort-by
                         (lambda (button)
                           (pcase-let ((`(,dx . ,dy) (ngrid-direction button)))
                             (or (ngrid-distance map (cons (+ x dx) (+ y dy))) 999)))
                         #'< '(up down left right)))))
    (ngrid-test-tick 1)))

(defun ngrid-picture--bricks ()
  "Keep the bat under the ball, until a dozen bricks are gone."
  (ngrid-test-tick 60)
  (ngrid-press 'serve)
  (cl-loop repeat 5000 while (nthcdr 48 (ngrid-bodies 'brick)) do
           (let ((ball (car (seq-sort-by #'ngrid-y #'> (ngrid-bodies 'ball)))))
             (ngrid-bricks--put-bat (+ (ngrid-x ball) (if (> (ngrid-x ball) 13) 1.2 -0.6)))
             (ngrid-test-tick 1)))
  (ngrid-test-tick 9))

(defun ngrid-picture--dash ()
  "Run, and jump."
  (ngrid-test-wait 3)
  (ngrid-test-hold 'right)
  (ngrid-test-tick 50)
  (ngrid-test-hold 'jump)
  (ngrid-test-tick 14))

(defun ngrid-picture--play (game script)
  "Start GAME, call SCRIPT, stop the clock, and go to the next window."
  (let ((ngrid--test-time 0))
    (call-interactively game)
    (ngrid-seed 4)
    (ngrid-restart)
    (funcall script)
    (ngrid--hold 'paused t))
  (other-window 1))

(defun ngrid-picture ()
  "Write docs/games.png, and exit."
  (dolist (mode '(menu-bar-mode tool-bar-mode scroll-bar-mode fringe-mode)) (funcall mode 0))
  (load-theme 'wombat t)
  (ngrid-mute-mode 1)
  (set-frame-size nil 1810 880 t)
  (sit-for 0.5)
  (let ((below (split-window-below)))
    (dotimes (_ 2) (split-window-right))
    (dotimes (_ 3) (split-window below nil 'right))
    (balance-windows))
  (ngrid-picture--play 'ngrid-dash #'ngrid-picture--dash)
  (ngrid-picture--play 'ngrid-bricks #'ngrid-picture--bricks)
  (ngrid-picture--play 'ngrid-caves
                       (lambda () (dolist (way '(left up right down))
                                    (dotimes (_ 7) (ngrid-press way)))))
  (ngrid-picture--play 'ngrid-snake #'ngrid-picture--snake)
  (ngrid-picture--play 'ngrid-four
                       (lambda ()
                         (dolist (column '(3 2 3 4 5 2))
                           (ngrid-test-click (+ 2 (* 3 column)) 3)
                           (ngrid-test-wait 2))))
  (ngrid-picture--play 'ngrid-life (lambda () (ngrid-test-tick 150)))
  (ngrid-picture--tetris)
  (message nil)
  (ngrid-screen-output
   (format "xwd -silent -id %s | xwdtopnm | pnmdepth 255 | pnmtopng > %s"
           (frame-parameter nil 'outer-window-id) "\"$NGRID_ROOT/docs/games.png\""))
  (kill-emacs 0))

(provide 'ngrid-picture)
;;; ngrid-picture.el ends here
