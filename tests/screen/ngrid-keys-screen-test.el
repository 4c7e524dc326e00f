;;; ngrid-keys-screen-test.el --- Real keys, held and let go  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; xdotool presses the keys, for Emacs in a window or in kitty.

;;; Code:

(require 'ngrid-input-fixture)
(require 'ngrid-screen)

(ngrid--natives ngrid--open-keyboard ngrid--close-keyboard ngrid--keys-down ngrid--find-key)

(defun ngrid-keys-screen-test--do (actions)
  "Have xdotool do ACTIONS, a string."
  (should (eq (apply #'call-process "xdotool" nil nil nil (split-string actions)) 0)))

(defmacro ngrid-keys-screen-test--after (actions condition)
  "Do xdotool's ACTIONS, and run the command loop until CONDITION holds."
  `(progn (ngrid-keys-screen-test--do ,actions)
          (let ((debug-on-quit nil)) (ngrid-screen-obey-until ,condition))))

(defmacro ngrid-keys-screen-test--deftest (name properties &rest body)
  "Define the test NAME, whose BODY plays a game with PROPERTIES."
  (declare (indent 2))
  `(ert-deftest ,(intern (format "ngrid-keys-screen-%s" name)) ()
     (apply #'ngrid-input-define ,properties)
     (unwind-protect
         (ngrid-testing-cleanly
           (ngrid-keys-screen-test--do "mousemove 200 200")
           (call-interactively 'ngrid-input-game)
           (setq-local ngrid-long-press-time 0.5)
           (ngrid-screen-obey-until (ngrid--exact-keys-p))
           (ngrid-keys-screen-test--after "key Return" (eq ngrid-state 'playing))
           ,@body)
       (ngrid-keys-screen-test--do "keyup Right keyup d keyup space keyup j keyup Return")
       (while (read-event nil nil 0.05)))
     (should-not (or ngrid--listener ngrid--kitty))))

(defun ngrid-keys-screen-test--mode ()
  "Return the keyboard mode that the terminal says it is in."
  (send-string-to-terminal "\e[?u")
  (let ((reply ""))
    (while (not (string-match "\e\\[\\?\\([0-9]+\\)u" reply))
      (setq reply (concat reply (list (or (read-event nil nil 10) (ert-fail "No reply"))))))
    (string-to-number (match-string 1 reply))))

(ngrid-keys-screen-test--deftest several-are-held-at-once nil
  (should (string-search "Held keys are exact" (ngrid--help-text)))
  (ngrid-keys-screen-test--after "keydown Right keydown space keydown j"
                                 (equal ngrid-input-held '(right jump second)))
  (ngrid-keys-screen-test--after "keyup space keydown d keyup j"
                                 (and (equal ngrid-input-held '(right)) (eq last-command-event ?d)))
  (ngrid-keys-screen-test--after "keyup Right" (member '(long-press right 0) ngrid-input-seen))
  (should-not (member '(button-release right 0) ngrid-input-seen))
  (ngrid-keys-screen-test--after "keyup d" (not ngrid-input-held))
  (should (equal (cl-count 'button-release ngrid-input-seen :key #'car) 3)))

(ngrid-keys-screen-test--deftest repeats-are-not-new-presses
    `( :tick nil :on nil
       :update ,(lambda () (ngrid-input-note (ngrid-just-pressed-p 'jump))))
  (ngrid-keys-screen-test--after "keydown space" (length> ngrid-input-seen 4))
  ;; More repeats wait unread, until after the key is seen to be up.
  (ngrid-keys-screen-test--do "sleep 0.2 keyup space")
  (ngrid--poll-keys)
  (ngrid-keys-screen-test--after "key p" (eq ngrid-state 'paused))
  (should (equal (remove '(nil) ngrid-input-seen) '((t)))))

(ngrid-keys-screen-test--deftest doubled-letters-are-kept
    `( :input 8 :tick 1000 :buttons ((e "e") (l "l")) :on ,(ngrid-input-noting 'button))
  (ngrid-keys-screen-test--after "type elle" (length= ngrid-input-seen 4))
  (should (equal (cl-loop repeat 5 collect (ngrid-input-pop)) '(e l l e nil))))

(ngrid-keys-screen-test--deftest caps-lock-and-other-layouts-hold nil
  (unwind-protect
      (progn (ngrid-keys-screen-test--after "key Caps_Lock keydown 40"
                                            (and (ngrid-held-p 'right) (eq last-command-event ?D)))
             (ngrid-keys-screen-test--after "keyup 40" (not (ngrid-held-p 'right))))
    (ngrid-keys-screen-test--do "key Caps_Lock"))
  (unwind-protect
      (progn (call-process "setxkbmap" nil nil nil "ru")
             (ngrid-keys-screen-test--after "key Shift_L key 40" (eq last-command-event ?в))
             (ngrid-keys-screen-test--after "keydown 38" (member '(long-press left 0)
                                                                 ngrid-input-seen))
             (ngrid-keys-screen-test--after "keyup 38" (not ngrid-input-held)))
    (call-process "setxkbmap" nil nil nil "us")
    (ngrid-keys-screen-test--do "keyup 38 key Shift_L")))

;; C-g would leave the minibuffer only if it came while Emacs was idle.
(ngrid-keys-screen-test--deftest leaving-lets-go nil
  (split-window)
  (set-window-buffer (next-window) (get-buffer-create "other"))
  (pcase-dolist (`(,away . ,back) '(("key p" . "key p") ("key ctrl+x o" . "key ctrl+x o")
                                    ("key alt+x" . "key ctrl+bracketright")))
    (ert-info (away)
      (ngrid-keys-screen-test--after "keydown Right" (ngrid-held-p 'right))
      ;; A timer looks, as the command loop cannot return while the minibuffer is open.
      (let* ((game (current-buffer))
             (seen nil)
             (look (lambda ()
                     (unless (or seen ngrid--listener (with-current-buffer game
                                                        (ngrid-held-p 'right)))
                       (setq seen (list ngrid--kitty))
                       (start-process-shell-command "back" nil
                                                    (concat "xdotool keyup Right " back)))))
             (timer (run-at-time 0.05 0.05 look)))
        (unwind-protect (ngrid-keys-screen-test--after away (and seen ngrid--listener))
          (cancel-timer timer))
        (should (equal seen '(nil)))))))

(ngrid-keys-screen-test--deftest losing-the-focus-lets-go nil
  (skip-unless window-system)
  (ngrid-keys-screen-test--after "keydown Right" (and (ngrid-held-p 'right)
                                                      (ngrid--listener-focused ngrid--listener)))
  ;; With no window manager, the focus goes where the mouse does.
  (ngrid-keys-screen-test--after "mousemove 1900 1100" (not (ngrid-held-p 'right))))

(ngrid-keys-screen-test--deftest a-key-held-at-the-end-starts-nothing
    `( :buttons ((fire "RET")) :tick nil :on ,(ngrid-input-noting 'state)
       :update ,(lambda () (unless (ngrid-just-pressed-p 'fire) (ngrid-game-over))))
  (let ((commands 0))
    (add-hook 'post-command-hook (lambda () (cl-incf commands)) nil t)
    (ngrid-keys-screen-test--after "keydown Return" (> commands 6)))
  (should (equal (mapcar #'cadr ngrid-input-seen) '(title playing over))))

(ngrid-keys-screen-test--deftest quitting-stops-a-tick-that-hangs
    `(:update ,(lambda ()
                 (when (ngrid-held-p 'jump)
                   (start-process "quit" nil "xdotool" "sleep" "1.5" "key" "ctrl+g")
                   (let ((end (+ (float-time) 20))) (while (< (float-time) end)))
                   (ngrid-input-note 'uninterrupted))))
  (ngrid-keys-screen-test--after "key space" (eq ngrid-state 'paused))
  (should-not (assq 'uninterrupted ngrid-input-seen)))

(ngrid-keys-screen-test--deftest the-terminal-keeps-its-own-mode nil
  (skip-unless (not window-system))
  (should (= (ngrid-keys-screen-test--mode) 31))
  (ngrid-keys-screen-test--after "key p" (eq ngrid-state 'paused))
  (should (= (ngrid-keys-screen-test--mode) 0))
  (send-string-to-terminal "\e[>5u")
  (ngrid-keys-screen-test--after "key p keydown Right" (equal ngrid-input-held '(right)))
  (ngrid-keys-screen-test--after "keyup Right" (not ngrid-input-held))
  (kill-buffer)
  (should (= (ngrid-keys-screen-test--mode) 5))
  (send-string-to-terminal "\e[<u"))

(ngrid-keys-screen-test--deftest a-recording-of-real-keys-replays
    `(:update ,(lambda () (ngrid-input-note (ngrid-input-note-held))))
  (ngrid-record)
  (ngrid-input-take)
  (ngrid-keys-screen-test--after "keydown Right key space" (member '((right)) ngrid-input-seen))
  (ngrid-keys-screen-test--after "keyup Right" (not ngrid-input-held))
  (ngrid-keys-screen-test--after "key p" (eq ngrid-state 'paused))
  (should (equal (ngrid-input-replayed) ngrid-input-seen)))

(ert-deftest ngrid-keys-screen-a-lost-x-server-is-only-reported ()
  (skip-unless window-system)
  (with-temp-buffer
    (let* ((command "exec Xvfb -displayfd 3 -nolisten tcp 3>&1 2>/dev/null")
           (server (make-process :name "Xvfb" :buffer (current-buffer) :connection-type 'pipe
                                 :sentinel #'ignore :command (list "sh" "-c" command)))
           keyboard)
      (unwind-protect
          (progn (should (accept-process-output server 30))
                 (setq keyboard (ngrid--open-keyboard
                                 "x" (format ":%d" (string-to-number (buffer-string)))))
                 (should-not (ngrid--keys-down keyboard)))
        (signal-process server 'TERM)
        (while (process-live-p server) (accept-process-output nil 0.02)))
      (should (eq (ngrid--keys-down keyboard) t))
      (should-not (ngrid--find-key keyboard '(40) "d" nil))
      (ngrid--close-keyboard keyboard))))

(defun ngrid-keys-screen-test--sweep (done &optional click)
  "Move the mouse down the window until DONE returns non-nil.
Wherever CLICK returns non-nil, click."
  (let ((y 0) mover)
    (ngrid-screen-obey-until
     (cond ((and mover (process-live-p mover)) nil)
           ((funcall done))
           (t (setq mover (start-process-shell-command
                           "mouse" nil
                           (format "xdotool %s mousemove 350 %d"
                                   (if (and click (funcall click)) "click 1" "")
                                   (setq y (% (+ y 13) 600)))))
              nil)))))

(ngrid-keys-screen-test--deftest the-mouse-moves-turns-and-chooses
    `(:on ,(ngrid-input-noting 'mouse-move 'mouse-wheel 'click))
  (unless window-system (xterm-mouse-mode))
  (add-hook 'pre-command-hook (lambda () (unless this-command (ngrid-input-note 'undefined))) nil t)
  (ngrid-keys-screen-test--sweep (lambda () (assq 'mouse-move ngrid-input-seen)))
  (should-not (assq 'undefined ngrid-input-seen))
  (ngrid-keys-screen-test--after "click 5" (assq 'mouse-wheel ngrid-input-seen))
  (should (equal (cdr (assq 'mouse-wheel ngrid-input-seen))
                 `(,@(cdr (assq 'mouse-move (reverse ngrid-input-seen))) down)))
  (ngrid-menu "Menu"
              (mapcar (lambda (text) (cons text (apply-partially #'ngrid-input-note 'label text)))
                      '("One" "Two" "Three" "Four")))
  (ngrid-input-take)
  (ngrid-keys-screen-test--sweep (lambda () (not (ngrid-prompting-p)))
                                 (lambda () (> (ngrid--prompt-get :at) 0)))
  (should (member (assoc-default 'label ngrid-input-seen) '(("Two") ("Three") ("Four")))))

(ngrid-keys-screen-test--deftest a-field-takes-typed-text nil
  (ngrid-read-text "Name" #'ngrid-input-note)
  (ngrid-screen-obey-until (not ngrid--listener))
  (ngrid-keys-screen-test--after "key p q n Q x BackSpace space question Return" ngrid-input-seen)
  (should (equal ngrid-input-seen '(("pqnQ ?")))))

(provide 'ngrid-keys-screen-test)
;;; ngrid-keys-screen-test.el ends here
