;;; ngrid-bricks-test.el --- Tests of Bricks  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Code:

(require 'ngrid-shown-text)
(require 'ngrid-testing)
(require 'ngrid-bricks)

(defmacro ngrid-bricks-test--deftest (name rows &rest body)
  "Define the test NAME, whose BODY plays two levels of ROWS, or the real ones."
  (declare (indent 2))
  `(ert-deftest ,name ()
     (let ((ngrid-bricks--levels (if ,rows (make-list 2 (list "Test" 'night ,rows))
                                   ngrid-bricks--levels)))
       (ngrid-with-game 'ngrid-bricks
         (ngrid-test-keys "RET")
         (ngrid-test-wait 1)
         ,@body))))

(defun ngrid-bricks-test--aim (x y angle)
  "Send the ball from X, Y at ANGLE."
  (let ((ball (car (ngrid-bodies 'ball))))
    (ngrid-set ball :waiting nil :x x :y y)
    (ngrid-bricks--throw ball angle)))

(defun ngrid-bricks-test--give (kind)
  "Have the bat catch a gift of KIND."
  (ngrid-bricks--catch (ngrid-body kind 5 5) ngrid-bricks--bat 'bat))

(defun ngrid-bricks-test--return ()
  "Play a tenth of a second with the mouse, under the lowest ball.
Every ball must be between the walls, and going up or down at a fair pace."
  (dolist (ball (ngrid-bodies 'ball))
    (should (and (<= 1 (ngrid-x ball) 24.5) (>= (ngrid-y ball) 1)
                 (or (ngrid-component ball :waiting) (> (abs (ngrid-vy ball)) 5)))))
  (when-let* ((ball (car (seq-sort-by #'ngrid-y #'> (ngrid-bodies 'ball)))))
    (ngrid-test-move (floor (+ (ngrid-x ball) (* 0.05 (ngrid-vx ball)) (ngrid-random 2))) 10))
  (when (ngrid-entities :waiting) (ngrid-test-click 5 10))
  (ngrid-test-tick 6))

(ngrid-bricks-test--deftest ngrid-bricks-can-be-won-with-the-mouse nil
  (cl-letf (((symbol-function 'ngrid-bricks--draw) #'ignore))
    (cl-loop repeat 9000 while (eq ngrid-state 'playing) do (ngrid-bricks-test--return)))
  (should (equal (list (caar (ngrid--banner)) ngrid-bricks--level) '("You win!" 4)))
  (should (= (ngrid-best-score "ngrid-bricks-scores") ngrid-score)))

(ngrid-bricks-test--deftest ngrid-bricks-keys-move-the-bat-and-serve nil
  (ngrid-test-hold 'left)
  (ngrid-test-wait 1)
  (should (= (ngrid-x ngrid-bricks--bat) 1))
  (let ((ball (car (ngrid-bodies 'ball))))
    (should (< 2 (ngrid-x ball) 3))
    (ngrid-test-keys "SPC")
    (ngrid-test-tick)
    (should (and (< (ngrid-vx ball) 0) (< (ngrid-vy ball) 0)))))

(ngrid-bricks-test--deftest ngrid-bricks-a-bat-that-lands-on-the-ball-saves-it nil
  (ngrid-bricks-test--aim 3 18.1 180)
  (ngrid-test-move 3 10)
  (ngrid-test-wait 0.3)
  (should (< (ngrid-y (car (ngrid-bodies 'ball))) 17)))

(ngrid-bricks-test--deftest ngrid-bricks-a-mouse-beside-the-field-moves-the-bat nil
  (ngrid-shown-text)
  (ngrid--step (ngrid--mouse-move `(mouse-movement (,(selected-window) 1 (0 . 5) 0))))
  (should (= (ngrid-x ngrid-bricks--bat) 1)))

(ngrid-bricks-test--deftest ngrid-bricks-three-misses-end-the-game nil
  (dotimes (_ 3)
    (should (eq ngrid-state 'playing))
    (ngrid-bricks-test--aim 2 15 180)
    (ngrid-test-wait 2))
  (should (equal (list ngrid-state (ngrid-test-sounds)) '(over (lose lose lose)))))

(ngrid-bricks-test--deftest ngrid-bricks-silver-takes-two-hits-and-steel-none "s#r"
  (dolist (x '(1.5 3.5 3.5))
    (ngrid-bricks-test--aim x 5 0)
    (ngrid-test-wait 0.2))
  (should (equal (mapcar (lambda (tile) (length (ngrid-bodies tile))) '(cracked steel)) '(1 1)))
  (ngrid-bricks-test--aim 1.5 5 0)
  (ngrid-test-wait 0.2)
  (should (equal (list ngrid-score (length (ngrid-bodies 'brick))) '(10 1))))

(ngrid-bricks-test--deftest ngrid-bricks-bombs-chain-and-clear-the-level-once "r**s#"
  (ngrid-bricks-test--aim 3.5 5 0)
  (ngrid-test-wait 4)
  (should (equal (list ngrid-score ngrid-bricks--level ngrid-bricks--lives
                       (mapcar (lambda (kind) (length (ngrid-bodies kind))) '(ball brick steel)))
                 '(100 1 3 (1 4 1)))))

(ngrid-bricks-test--deftest ngrid-bricks-fire-goes-through-bricks "rr s r"
  (ngrid-bricks-test--give 'fire)
  (ngrid-bricks-test--aim 1.5 8 0)
  (ngrid-test-wait 0.4)
  (should (= (length (ngrid-bodies 'brick)) 1)))

(ngrid-bricks-test--deftest ngrid-bricks-lasers-break-bricks "rrrrrrrrrrrr"
  (ngrid-bricks-test--give 'laser)
  (ngrid-test-wait 1.3)
  (should (= (length (ngrid-bodies 'brick)) 10)))

(ngrid-bricks-test--deftest ngrid-bricks-a-wide-bat-fits-and-wears-off nil
  (ngrid-test-move 30 5)
  (ngrid-bricks-test--give 'wide)
  (should (equal (list (ngrid-x ngrid-bricks--bat) (ngrid-component ngrid-bricks--bat :width))
                 '(18.0 7.0)))
  (ngrid-test-wait 10.1)
  (should (= (ngrid-component ngrid-bricks--bat :width) 4)))

(ngrid-bricks-test--deftest ngrid-bricks-only-the-last-ball-costs-a-life nil
  (ngrid-bricks-test--aim 2 19 180)
  (ngrid-bricks-test--give 'split)
  (ngrid-bricks-test--give 'life)
  (ngrid-test-wait 0.3)
  (should (equal (list (length (ngrid-bodies 'ball)) ngrid-bricks--lives) '(2 4))))

(provide 'ngrid-bricks-test)
;;; ngrid-bricks-test.el ends here
