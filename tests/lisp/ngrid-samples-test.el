;;; ngrid-samples-test.el --- Tests of the room, Snake and Life  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; The samples are played through the harness, as an author would.

;;; Code:

(require 'ngrid-testing)
(require 'ngrid-life)
(require 'ngrid-snake)

(defun ngrid-samples-test--moves (keys)
  "Press each of KEYS, and let a tick pass after it."
  (dolist (key (split-string keys)) (ngrid-test-keys key) (ngrid-test-tick)))

(ert-deftest ngrid-room-has-none-of-the-tutorials-faults ()
  (ngrid-with-game 'ngrid-room
    (ngrid-samples-test--moves "RET a a a a a <down>")
    (should (equal (ngrid-find 'player) '((1 . 6))))
    (ngrid-samples-test--moves "p d p")
    (should (equal (ngrid-find 'player) '((1 . 6))))
    (ngrid-test-keys "d p n")
    (ngrid-test-tick)
    (should (equal (list ngrid-state (ngrid-find 'player)) '(playing ((4 . 5)))))
    (ngrid-samples-test--moves "q n d")
    (should (equal (ngrid-find 'player) '((5 . 5))))))

(ert-deftest ngrid-two-games-keep-their-own-state ()
  (ngrid-with-game 'ngrid-room
    (ngrid-samples-test--moves "RET d")
    (ngrid-with-game 'ngrid-room (ngrid-samples-test--moves "RET s s"))
    (should (equal (list ngrid-score (ngrid-find 'player)) '(1 ((5 . 5)))))))

(ert-deftest ngrid-snake-classic-rules ()
  (ngrid-with-game 'ngrid-snake
    (ngrid-test-keys "<up> <right> RET <left>")
    (ngrid-test-wait 3)
    (ngrid-test-keys "<up> <down> <left>")
    (ngrid-test-tick 6)
    (should (equal (ngrid-find 'classic-0-down) '((7 . 7))))
    (should (equal (list ngrid-score (ngrid-count 'food) (ngrid-snake--period))
                   (list 2 1 (/ 14 30.0))))
    (ngrid-test-tick 20)
    (should (eq ngrid-state 'over))
    (should (>= (ngrid-best-score "ngrid-snake-scores") 2))))

(ert-deftest ngrid-snake-is-brisk-by-default ()
  (ngrid-with-game 'ngrid-snake
    (ngrid-test-keys "RET")
    (ngrid-test-wait 1)
    (should (equal (ngrid-find 'classic-0-right) '((6 . 1))))
    (ngrid-samples-test--moves "<right> <down>")
    (ngrid-test-tick 5)
    (should (equal (ngrid-test-sounds) '(gulp)))))

(ert-deftest ngrid-samples-titles-move-and-leave-nothing-in-the-run ()
  (dolist (game '(ngrid-bricks ngrid-caves ngrid-four ngrid-life ngrid-snake))
    (cl-flet ((picture () (ngrid--thumbnail (ngrid--view-art) '(80 . 60) nil)))
      (ngrid-with-game game
        (ngrid-record 1)
        (let ((fresh (picture)))
          (ngrid-test-keys "DEL")
          (ngrid-test-wait 0.3)
          (let ((before (picture)))
            (ngrid-test-wait 9)
            (should-not (equal (picture) before)))
          (ngrid-record 1)
          (should (equal (picture) fresh)))))))

(ert-deftest ngrid-snake-filling-the-handhelds-field-wins ()
  (ngrid-with-game 'ngrid-snake
    (ngrid-test-keys "<right> RET")
    (should (eq ngrid-state 'splash))
    (ngrid-test-wait 2)
    ;; Along the top row, then up and down the columns on the way back.
    (while (eq ngrid-state 'playing)
      (pcase-let ((`(,x . ,y) (car (ngrid-snake--snake-body (car ngrid-snake--snakes)))))
        (ngrid-snake--steer (cond ((= y 2) (if (= x 10) 'down 'right))
                                  ((cl-evenp x) (if (= y 10) 'left 'down))
                                  ((and (= y 3) (> x 1)) 'left)
                                  (t 'up))
                            0))
      (ngrid-test-tick))
    (should (equal (list ngrid-score (ngrid-count 'free)) '(87 0)))))

(ert-deftest ngrid-snake-the-last-snake-wins ()
  (ngrid-with-game 'ngrid-snake
    (ngrid-samples-test--moves "<down> <right> RET s")
    (should (equal (caar (ngrid--banner)) "Player 1 wins"))))

(ert-deftest ngrid-snake-replays-to-the-same-state ()
  (dolist (choices '("" "<right>" "<down> <right>"))
    (let (recording final)
      (ngrid-with-game 'ngrid-snake
        (ngrid-test-keys choices)
        (ngrid-record 5)
        (random "keys")
        (dotimes (_ 200)
          (ngrid-test-keys (if (eq ngrid-state 'over)
                               "n"
                             (seq-random-elt '("<up>" "<down>" "<down>" "<right>" "a" "w" "p p"))))
          (ngrid-test-wait (/ (random 100) 100.0)))
        (setq recording (ngrid-recording) final (list (ngrid-rows) ngrid-state (ngrid-random))))
      (ngrid-with-game 'ngrid-snake
        (ngrid-replay (read (prin1-to-string recording)))
        (should (equal (list (ngrid-rows) ngrid-state (ngrid-random)) final))
        (should-not (ngrid-best-score "ngrid-snake-scores"))))))

(ert-deftest ngrid-life-draws-and-steps ()
  (ngrid-with-game 'ngrid-life
    (ngrid-test-keys "<left> RET")
    (dolist (x '(3 4 5 9)) (ngrid-test-click x 4))
    (ngrid-test-click 9 4 3)
    (ngrid-test-keys ".")
    (should (equal (ngrid-find 'alive) '((4 . 3) (4 . 4) (4 . 5))))
    (ngrid-test-keys "<down> SPC")
    (ngrid-test-wait 1)
    (should (= ngrid-life--generation 31))))

(ert-deftest ngrid-lists-every-game-with-its-best-score ()
  (ngrid-with-game 'ngrid-room
    (ngrid-record-score "tetris-scores" 4321)
    (ngrid)
    (should (string-match-p "^tetris +4321" (buffer-string)))
    (dolist (game `(snake pong ,@ngrid--samples))
      (should (string-match-p (format "^%s " game) (buffer-string))))
    (kill-buffer)))

(provide 'ngrid-samples-test)
;;; ngrid-samples-test.el ends here
