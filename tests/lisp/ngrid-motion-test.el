;;; ngrid-motion-test.el --- Tests of bodies and effects in a game  -*- lexical-binding: t; -*-

;;; Code:

(require 'ngrid-testing)
(require 'ngrid-toolkit-fixture)

(defvar ngrid-motion-test--heard nil "The arguments of each call to the game, newest first.")

(defun ngrid-motion-test--hear (&rest arguments)
  "Note ARGUMENTS."
  (push arguments ngrid-motion-test--heard))

(defun ngrid-motion-test--break (_ball other tile _side)
  "Remove the cell OTHER, if its TILE is a brick."
  (when (eq tile 'brick)
    (cl-incf ngrid-score)
    (ngrid-burst other)
    (ngrid-pop-up other ngrid-score)
    (ngrid-set-cell (car other) (cdr other) 'air)))

(defun ngrid-motion-test--end (&rest _)
  "End the game."
  (ngrid-flash "red")
  (ngrid-game-over))

(defun ngrid-motion-test--restart (&rest _)
  "Start another run."
  (ngrid-motion-test--hear)
  (ngrid-restart))

(defun ngrid-motion-test--serve ()
  "Serve a ball if a button was pressed."
  (when (ngrid-button)
    (ngrid-launch (ngrid-body 'ball 4 6 :bounce 1 :on-hit #'ngrid-motion-test--break)
                  30 (- (ngrid-random 120) 60))))

(ngrid-define-game ngrid-motion-test-game "A room with a row of bricks."
  :size '(10 . 8) :tick (/ 1.0 60) :buttons '((serve "x"))
  :tiles '((air :char ?.) (ball :char ?o) (brick :char ?# :flags (solid))
           (bat :color "red" :cells (3 . 1) :flags (solid)))
  :start (lambda () (ngrid-fill 0 0 10 1 'brick)) :update #'ngrid-motion-test--serve)

(ngrid-define-game ngrid-motion-test-turns "A game with no ticks."
  :size '(10 . 8) :tiles '((air :char ?.) (ball :char ?o)))

(defmacro ngrid-motion-test--deftest (name &rest body)
  "Define the test NAME, whose BODY runs in a game that has begun."
  (declare (indent 1))
  `(ert-deftest ,name ()
     (let ((ngrid-motion-test--heard nil))
       (ngrid-with-game 'ngrid-motion-test-game
         (ngrid-define-save 'ngrid-motion-test)
         (ngrid-test-keys "RET")
         ,@body))))

(defun ngrid-motion-test--state ()
  "Return all that motion has done to this game."
  (list (ngrid--motion-data) (ngrid-rows) ngrid-score))

(defun ngrid-motion-test--rally ()
  "Put balls, particles and tweens in flight."
  (dotimes (_ 3)
    (ngrid-test-keys "x")
    (ngrid-test-tick 7)))

(ngrid-motion-test--deftest ngrid-motion-body-is-an-entity
  (let ((plain (ngrid-spawn :x 'own :health 1))
        (body (ngrid-body 'bat 1 2 :health 2 :color "red" :edges '(up) :life 3))
        met)
    (cl-incf (ngrid-x body) 0.5)
    (cl-incf (ngrid-component body :y))
    (ngrid-run-system (lambda (&rest values) (push values met)) :health :x)
    (should (equal met `((,body 2 1.5) (,plain 1 own))))
    (should (equal (mapcar (lambda (name) (ngrid-component body name))
                           '(:y :tile :box :color :edges :life :blocked :mirror))
                   '(3.0 bat (0.0 0.0 3.0 1.0) "#ff0000" (up) 3.0 (solid) nil)))
    (should (equal (ngrid-component (ngrid-set body :tile 'ball) :width) 1.0))
    (ngrid-test-wait 3)
    (should (equal (list (ngrid-entities) (ngrid-bodies)) `((,plain) nil)))))

(ngrid-motion-test--deftest ngrid-motion-tells-of-hits-and-answers-questions
  (let ((ball (ngrid-body 'ball 4.75 3 :vy -20 :on-hit #'ngrid-motion-test--hear))
        (bat (ngrid-body 'bat 4 7)))
    (ngrid-test-wait 0.5)
    (ngrid-set ball :gravity 50)
    (ngrid-test-wait 1)
    (should (equal ngrid-motion-test--heard `((,ball ,bat bat down) (,ball (5 . 0) brick up))))
    (should (ngrid-on-ground-p ball))
    (should-not (ngrid-touching ball))
    (setf (ngrid-y bat) 0.5 (ngrid-y ball) 0.5)
    (should (equal (ngrid-touching ball 'solid) `(,bat (4 . 0) (5 . 0))))))

(ngrid-motion-test--deftest ngrid-motion-two-balls-break-one-brick-once
  (dotimes (_ 2) (ngrid-body 'ball 4 3 :vy -20 :on-hit #'ngrid-motion-test--break))
  (ngrid-test-wait 0.5)
  (should (= ngrid-score 1)))

(ngrid-motion-test--deftest ngrid-motion-meets-the-cells-of-the-terrain
  (ngrid-add-layer 'level)
  (ngrid-with-layer 'level (ngrid-set-cell 4 5 'brick))
  (ngrid-set-terrain 'level)
  (let ((ball (ngrid-body 'ball 4 2 :gravity 50)))
    (ngrid-test-wait 1)
    (should (equal (ngrid-against ball 'down) '(4 . 5)))))

(ngrid-motion-test--deftest ngrid-motion-steers-by-cells-and-stops-at-no-pace
  (let ((ghost (ngrid-body 'ball 2 2)))
    (ngrid-steer ghost '(9 . 3) 4)
    (ngrid-test-wait 0.6)
    (ngrid-steer ghost 'down)
    (ngrid-test-wait 0.5)
    (ngrid-set ghost :pace 0)
    (ngrid-test-wait 1)
    (should (equal (list (ngrid-cell-of ghost) (ngrid-component ghost :heading)) '((5 . 3) down)))
    (ngrid-fixture-refuses "or down, not dwon" (ngrid-steer ghost 'dwon))))

(ngrid-motion-test--deftest ngrid-motion-is-drawn-and-flashes-undo-themselves
  (let ((bat (ngrid-body 'bat 2 3))
        (look (lambda () (list (ngrid-pixel 28 28) (ngrid-pixel 28 44)))))
    (ngrid-tint "blue" 0.5)
    (let ((before (funcall look)))
      (should-not (equal (car before) (cadr before)))
      (ngrid-flash "white")
      (should (equal (funcall look) '("#ffffff" "#ffffff")))
      (ngrid-test-wait 0.25)
      (ngrid-flash "white" 0.1 bat)
      (should (equal (cl-mapcar #'equal (funcall look) before) '(nil t)))
      (ngrid-burst '(3 . 5) :speed 0 :size 1)
      (should (equal (cl-mapcar #'equal (funcall look) before) '(nil nil)))
      (ngrid-test-wait 0.6)
      (should (equal (funcall look) before)))))

(ngrid-motion-test--deftest ngrid-motion-camera-follows-a-body
  (ngrid-init-buffer 100 8 'air)
  (ngrid-set-view '(9 . 8))
  (ngrid-follow (ngrid-body 'ball 20 3 :vx 30))
  (ngrid-test-wait 1)
  (should (equal (ngrid-view-origin) '(46 . 0))))

(ngrid-motion-test--deftest ngrid-motion-waits-in-a-pause-and-after-the-end
  (let ((ball (ngrid-body 'ball 0 3 :vx 4))
        (sign (ngrid-tween (ngrid-body nil 0 0) 1 :y 5)))
    (ngrid-test-keys "p")
    (ngrid-test-wait 1)
    (should (equal (list (ngrid-x ball) (ngrid-y sign)) '(0.0 0.0)))
    (ngrid-test-keys "p")
    (ngrid-body 'ball 0 3 :on-touch #'ngrid-motion-test--end)
    (ngrid-body 'ball 0 3 :on-touch #'ngrid-motion-test--hear)
    (ngrid-test-wait 3)
    (should (eq ngrid-state 'over))
    (should (< 0 (ngrid-x ball) 0.1))
    (should (= (ngrid-y sign) 5))
    (should-not ngrid-motion-test--heard)
    (should-not (memq #'ngrid--move (ngrid--animators)))))

(ngrid-motion-test--deftest ngrid-motion-call-may-start-another-run
  (dotimes (_ 3) (ngrid-body 'ball 0 3 :on-touch #'ngrid-motion-test--restart))
  (ngrid-test-tick 3)
  (should (length= ngrid-motion-test--heard 1))
  (should-not (ngrid-bodies)))

(ert-deftest ngrid-motion-has-frames-only-while-something-moves ()
  (let ((ngrid-motion-test--heard nil))
    (ngrid-with-game 'ngrid-motion-test-turns
      (ngrid-test-keys "RET")
      (ngrid-tween (ngrid-body 'ball 0 0) 0.2 :x 3 :then #'ngrid-motion-test--hear)
      (should (ngrid-fade "black" 1 #'ngrid-motion-test--hear))
      (should-not (ngrid-fade "black" 1 #'ngrid-motion-test--hear))
      (ngrid-test-wait 1.1)
      (should (equal ngrid-motion-test--heard '(nil (1))))
      (should-not (ngrid--animators)))))

(ert-deftest ngrid-motion-replays-exactly ()
  (pcase-let ((`(,recording . ,state) (ngrid-with-game 'ngrid-motion-test-game
                                        (ngrid-record)
                                        (ngrid-motion-test--rally)
                                        (should (> ngrid-score 0))
                                        (cons (ngrid-recording) (ngrid-motion-test--state)))))
    (ngrid-with-game 'ngrid-motion-test-game
      (ngrid-replay recording)
      (should (equal (ngrid-motion-test--state) state)))))

(ngrid-motion-test--deftest ngrid-motion-goes-on-from-a-save
  (ngrid-motion-test--rally)
  (ngrid-tween (ngrid-body 'bat 0 7 :health 3) 0.3 :x 6 :repeat t)
  (ngrid-save 'ngrid-motion-test)
  (ngrid-test-tick 40)
  (let ((state (ngrid-motion-test--state)))
    (ngrid-restart)
    (should (ngrid-load 'ngrid-motion-test))
    (ngrid-test-tick 40)
    (should (equal (ngrid-motion-test--state) state))
    (should (equal (ngrid-entities :health) (ngrid-bodies 'bat)))))

(ngrid-motion-test--deftest ngrid-motion-save-without-motion-clears-it
  (ngrid-save 'ngrid-motion-test)
  (ngrid-motion-test--rally)
  (ngrid-load 'ngrid-motion-test)
  (should-not (ngrid-bodies)))

(ngrid-motion-test--deftest ngrid-motion-save-cannot-name-a-function-of-emacs
  (ngrid-motion-test--rally)
  (let ((data (ngrid--motion-data)))
    (setf (nth 1 (cadr data)) '(nil kill-emacs))
    (ngrid-fixture-refuses "kill-emacs, which is not a function of the game"
      (ngrid--motion-from data)))
  (ngrid-fixture-refuses "function of the game, not delete-file"
    (ngrid-body 'ball 0 0 :on-leave #'delete-file)))

(ngrid-motion-test--deftest ngrid-motion-clone-has-its-own
  (ngrid-motion-test--rally)
  (let ((state (ngrid-motion-test--state))
        (clone (clone-buffer)))
    (with-current-buffer clone
      (should (equal (ngrid-motion-test--state) state))
      (ngrid-despawn (car (ngrid-bodies)))
      (let ((before (ngrid-y 2)))
        (ngrid-test-tick 5)
        (should (/= (ngrid-y 2) before))))
    (kill-buffer clone)
    (should (equal (ngrid-motion-test--state) state))))

(ngrid-motion-test--deftest ngrid-motion-refuses-bad-input-whole
  (let ((ball (ngrid-body 'ball 1 1))
        (plain (ngrid-spawn))
        (state (ngrid-motion-test--state)))
    (dolist (bad (list 0.0e+NaN 1.0e+INF -1e300 (ash 1 80) "1"))
      (ngrid-fixture-refuses ":x is a number from -8192 to 8192" (ngrid-body 'ball bad 0))
      (ngrid-fixture-refuses ":vy is a number" (ngrid-set ball :x 5 :health 1 :vy bad))
      (ngrid-fixture-refuses "A tween's time" (ngrid-tween ball bad :x 1))
      (ngrid-fixture-refuses "An angle" (ngrid-launch ball 1 bad))
      (ngrid-fixture-refuses ":speed is a number" (ngrid-burst ball :speed bad))
      (ngrid-fixture-refuses "Y is a number" (ngrid-pop-up (cons 1 bad) "a")))
    (ngrid-fixture-refuses "No tile is named bal" (ngrid-body 'bal 0 0))
    (ngrid-fixture-refuses "name of a function" (ngrid-set ball :on-hit (lambda (&rest _))))
    (ngrid-fixture-refuses "take 4 arguments" (ngrid-set ball :on-hit #'ngrid-despawn))
    (ngrid-fixture-refuses "or :life, not :colour" (ngrid-burst ball :colour "red"))
    (ngrid-fixture-refuses "not :tile" (ngrid-tween ball 1 :x 2 :tile 'bat))
    (ngrid-fixture-refuses "needs a positive :gravity" (ngrid-jump ball 1 t))
    (ngrid-fixture-refuses "Entity 2 is not a body" (ngrid-x plain))
    (should (equal (ngrid-motion-test--state) state))
    (should (equal (list (ngrid-entities) (ngrid-components ball)) '((1 2) nil)))))

(ngrid-define-game ngrid-motion-test-jumps "A ball that scores by jumping."
  :size '(4 . 8) :tick (/ 1.0 60) :buttons '((jump "x")) :tiles '((air) (ball :char ?o))
  :start (lambda () (ngrid-body 'ball 1 7 :gravity 60))
  :update (lambda () (when (ngrid-jump (car (ngrid-bodies)) 3 'jump) (cl-incf ngrid-score))))

(ert-deftest ngrid-motion-each-press-jumps-though-its-release-was-not-seen ()
  (ngrid-with-game 'ngrid-motion-test-jumps
    (ngrid-test-keys "RET")
    (dolist (jumps '(1 2))
      (ngrid-test-hold 'jump)
      (ngrid-test-wait 2)
      (should (= ngrid-score jumps)))))

(ert-deftest ngrid-motion-refuses-a-misspelt-callback ()
  (ngrid-testing-cleanly
    (ngrid-init-buffer 4 4 ?.)
    (should (string-prefix-p "A body has no :on-tuch: write :on-touch"
                             (ngrid-testing-refusal (ngrid-body nil 1 1 :on-tuch #'ignore))))
    (should-not (ngrid-bodies))
    (should (ngrid-component (ngrid-body nil 1 1 :on-fire t :on-touch #'ignore) :on-fire))))

;;; ngrid-motion-test.el ends here
