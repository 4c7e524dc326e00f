;;; ngrid-clock-test.el --- Tests of a game's time  -*- lexical-binding: t; -*-

;;; Code:

(require 'ngrid-game-fixture)

(defvar ngrid-clock-test--wall 0 "The time on the wall, as the module is made to tell it.")

(defmacro ngrid-clock-test--deftest (name &rest body)
  "Define the test NAME, whose BODY is real play on a false wall clock."
  (declare (indent 1))
  `(ert-deftest ,name ()
     (ngrid--load-module)
     (cl-letf ((ngrid-clock-test--wall ngrid--second)
               (timer-list nil)
               ((symbol-function 'ngrid--nanoseconds) (lambda () ngrid-clock-test--wall)))
       (ngrid-probe-for-real ,@body)
       (should-not (or timer-list ngrid--watched (memq #'ngrid--glance suspend-resume-hook))))))

(defun ngrid-clock-test--run (seconds)
  "Let SECONDS pass, and run each game's timer when it is due."
  (dotimes (_ (round seconds 0.05))
    (cl-incf ngrid-clock-test--wall (/ ngrid--second 20))
    (let ((debug-on-error nil)) (mapc #'timer-event-handler (copy-sequence timer-list)))))

(defun ngrid-clock-test--messages ()
  "Return the messages since the last call."
  (with-current-buffer (messages-buffer)
    (let ((inhibit-read-only t)) (delete-and-extract-region (point-min) (point-max)))))

(defun ngrid-clock-test--note-wall (&rest _)
  "Note the seconds since the test began."
  (ngrid-probe-note (1- (/ ngrid-clock-test--wall 1e9))))

(ngrid-clock-test--deftest ngrid-clock-one-timer-serves-a-game
  (ngrid-probe-define :tick 1 :update #'ngrid-probe-note-time)
  (let ((before (copy-tree key-translation-map)))
    (ngrid-probe-open)
    (dolist (seconds '(2.5 0.5)) (ngrid-after seconds #'ngrid-probe-note-time))
    (should (length= timer-list 1))
    (should (< 0.4 (- (timer-until (car timer-list) nil)) 0.51))
    (should-not (advice--p (symbol-function 'timer-event-handler)))
    (should (equal key-translation-map before)))
  (ngrid-clock-test--run 3)
  (should (equal ngrid-probe-seen '((0.5) (1.0) (2.0) (2.5) (3.0)))))

(ngrid-clock-test--deftest ngrid-clock-an-own-loop-is-retimed-paused-and-replaced
  (dotimes (_ 2) (ngrid-start-timer 1 #'ngrid-clock-test--note-wall))
  (ngrid-set-timer 2)
  (ngrid-clock-test--run 3.5)
  (ngrid-pause-timer)
  (should-not (ngrid-input-push 'a))
  (ngrid-clock-test--run 10)
  (ngrid-resume-timer)
  (ngrid-clock-test--run 2)
  (should (equal ngrid-probe-seen '((1.0) (3.0) (15.0)))))

(ngrid-clock-test--deftest ngrid-clock-ends-with-its-buffer-or-mode
  (dolist (end '(fundamental-mode kill-buffer))
    (ngrid-start-timer 1 #'ignore)
    (should timer-list)
    (funcall end)
    (should-not timer-list)))

(ngrid-clock-test--deftest ngrid-clock-a-tick-may-kill-its-game
  (with-current-buffer (generate-new-buffer "thesis") (insert "mine"))
  (set-window-buffer nil "thesis")
  (ngrid-probe-define :tick 1 :update #'ngrid-restart :draw #'ngrid-probe-note
                      :start (lambda () (when (member '(doomed) ngrid-probe-seen) (kill-buffer))))
  (ngrid-probe-open)
  (ngrid-probe-note 'doomed)
  (ngrid-after 1 #'ngrid-probe-note)
  (ngrid-clock-test--messages)
  (ngrid-clock-test--run 2)
  (should (equal (ngrid-clock-test--messages) ""))
  (with-current-buffer "thesis" (should-not (or ngrid-probe-seen ngrid--record))))

(ngrid-clock-test--deftest ngrid-clock-a-fault-names-the-function-and-stops-one-game
  (ngrid-start-timer 1 #'ngrid-clock-test--note-wall)
  (let ((healthy (current-buffer)))
    (select-window (split-window))
    (ngrid-probe-define :tick 1 :update #'car)
    (ngrid-probe-open)
    (ngrid-clock-test--messages)
    (ngrid-clock-test--run 3)
    (should (string-match-p "\\`The game in .* has stopped: In :update (car): Wrong number.*\n\\'"
                            (ngrid-clock-test--messages)))
    (should (eq ngrid-state 'paused))
    (should (length= (buffer-local-value 'ngrid-probe-seen healthy) 3))))

(ngrid-clock-test--deftest ngrid-clock-a-quit-waits-for-the-tick
  (ngrid-probe-define :tick 1 :update (lambda ()
                                        (setq quit-flag t)
                                        (dotimes (_ 99) (ngrid-random))
                                        (ngrid-probe-note 'whole)))
  (ngrid-probe-open)
  (should (eq (condition-case nil (progn (ngrid-clock-test--run 1) (sleep-for 0.001)) (quit 'quit))
              'quit))
  (should (equal (list ngrid-state ngrid-probe-seen) '(playing ((whole))))))

(ngrid-clock-test--deftest ngrid-clock-waits-while-nobody-sees-the-game
  (ngrid-probe-define :tick 1 :update #'ngrid-probe-note-time)
  (dolist (way '(covered iconified suspended))
    (ngrid-probe-open)
    (ngrid-clock-test--run 1.5)
    (let ((game (current-buffer)))
      (cl-letf (((symbol-function 'frame-visible-p)
                 (lambda (_) (or (not (eq way 'iconified)) 'icon))))
        (when (eq way 'covered) (set-window-buffer nil (messages-buffer)))
        (run-hooks (if (eq way 'suspended) 'suspend-hook 'window-state-change-hook))
        (if (eq way 'suspended)
            (cl-incf ngrid-clock-test--wall (* 9 ngrid--second))
          (ngrid-clock-test--run 9)))
      (should (= (ngrid-elapsed) 1.5))
      (when (eq way 'covered) (set-window-buffer nil game))
      (when (eq way 'suspended) (run-hooks 'suspend-resume-hook))
      (ngrid-clock-test--run 0.95)
      (should (equal ngrid-probe-seen '((1.0))))
      (ngrid-clock-test--run 0.25)
      (should (equal ngrid-probe-seen '((1.0) (2.0))))
      (kill-buffer))))

(ngrid-probe-deftest ngrid-clock-a-drifting-period-still-ticks
    `(:tick ,(lambda () (- 1 (/ (ngrid-elapsed) 1000))) :update ngrid-probe-note)
  (dotimes (_ 50) (ngrid-test-keys "a") (ngrid-test-wait 0.2))
  (should (length= ngrid-probe-seen 10)))

(ngrid-probe-deftest ngrid-clock-sixty-ticks-make-a-second
    `(:tick ,(/ 1.0 60) :update ngrid-probe-note)
  (ngrid-test-wait 1)
  (should (length= ngrid-probe-seen 60))
  (ngrid-test-tick 7)
  (should (length= ngrid-probe-seen 67)))

(ert-deftest ngrid-clock-the-title-and-the-ending-move ()
  (ngrid-probe-define :title (lambda () (ngrid-after 0.05 #'ngrid-probe-note))
                      :states `((title :update ,(lambda () (ngrid-probe-note 'title)))
                                (over :tick 1 :update ,(lambda () (ngrid-probe-note 'over)))))
  (ngrid-with-game 'ngrid-probe
    (ngrid-test-wait 0.07)
    (ngrid-test-keys "RET")
    (ngrid-test-wait 5)
    (ngrid-game-over)
    (ngrid-test-wait 2)
    (should (equal ngrid-probe-seen '((title) nil (title) (over) (over))))))

(defun ngrid-clock-test--animator (time)
  "Note TIME, and go on for three frames."
  (ngrid-probe-note time)
  (< (cl-count (list time) ngrid-probe-seen :test #'equal) 3))

(ert-deftest ngrid-clock-frames-ride-on-quick-ticks ()
  (pcase-dolist (`(,tick . ,seen) '((0.04 (update) (40000) (draw) (update) (40000) (draw))
                                    (0.05 (16667) (draw) (16667) (draw) (16667) (draw) (update)
                                          (draw))))
    (ngrid-probe-define :tick tick :update (lambda () (ngrid-probe-note 'update))
                        :draw (lambda () (ngrid-probe-note 'draw)))
    (ngrid-with-game 'ngrid-probe
      (ngrid-restart)
      (setq ngrid-probe-seen nil)
      (ngrid--animate #'ngrid-clock-test--animator)
      (ngrid-test-wait 0.09)
      (should (equal ngrid-probe-seen seen)))))

(ngrid-clock-test--deftest ngrid-clock-a-replay-repeats-real-play
  (ngrid-probe-define
   :tick 0.3 :update (lambda () (ngrid-probe-note (ngrid-button) (ngrid-random 99)))
   :start (lambda () (setq ngrid-probe-seen nil)) :keys '(("z" . ngrid-clock-test--press))
   :on `((button . ,(lambda (&rest _) (ngrid-after 0.11 #'ngrid-probe-note-time)))))
  (ngrid-probe-open)
  (ngrid-record 3)
  (random "replay")
  (dotimes (_ 150)
    (execute-kbd-macro (seq-random-elt '("a" "d" "z" "pp" "p")))
    (cl-incf ngrid-clock-test--wall (random (seq-random-elt '(9 99999999 999999999))))
    (ngrid-clock-test--run (* 0.05 (random 4))))
  (let ((seen ngrid-probe-seen)
        (recording (ngrid-recording)))
    (should (length> seen 50))
    (ngrid-probe-open)
    (ngrid-replay recording)
    (should (equal ngrid-probe-seen seen))))

(defun ngrid-clock-test--press ()
  "Press a button, as a game's own command may."
  (interactive)
  (ngrid-press 'up))

(defun ngrid-clock-test--popped (policy keys)
  "Return what the tick gets of KEYS under POLICY."
  (ngrid-input-policy policy)
  (mapc #'ngrid-input-push keys)
  (cl-loop for key = (ngrid-input-pop) while key collect key))

(ngrid-clock-test--deftest ngrid-clock-input-follows-its-policy
  (should (equal (ngrid-clock-test--popped 'first '(a b c)) '(a)))
  (should (equal (ngrid-clock-test--popped 'last '(a b c)) '(c)))
  (should (equal (ngrid-clock-test--popped 2 '(a a a b c)) '(a b)))
  (ngrid-input-push 'a)
  (ngrid-start-timer 1 #'ignore)
  (should-not (ngrid-input-pop)))

(ert-deftest ngrid-clock-collects-early-only-where-the-pause-fits ()
  (pcase-dolist (`(,period ,slack ,pause ,wanted)
                 '((0.02 0.018 0.015 (shown collected)) (0.02 0.018 0.1 nil) (0.02 0.005 0.001 nil)
                   (0.5 0.49 0.015 nil)))
    (let ((ngrid--collection-checked 0) calls)
      (cl-letf (((symbol-function 'ngrid--collection-length) (lambda () pause))
                ((symbol-function 'redisplay) (lambda (&rest _) (push 'shown calls)))
                ((symbol-function 'garbage-collect-maybe) (lambda (_) (push 'collected calls))))
        (ngrid--collect-between-frames period slack))
      (should (equal (reverse calls) wanted)))))

;;; ngrid-clock-test.el ends here
