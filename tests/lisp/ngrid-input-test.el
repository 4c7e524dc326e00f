;;; ngrid-input-test.el --- Buttons, keys and the mouse  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; With the harness.  The screen tests press real keys.

;;; Code:

(require 'ngrid-input-fixture)

(defun ngrid-input-test--after-tick ()
  "Return the buttons that the next update finds held."
  (ngrid-test-tick)
  ngrid-input-held)

(ngrid-input-deftest ngrid-input-any-number-of-buttons-are-held nil
  (ngrid-test-hold 'right)
  (ngrid-test-hold 'jump)
  (ngrid-test-hold 'jump 1)
  (ngrid-test-tick 5)
  (should (equal ngrid-input-held '(right jump second)))
  (ngrid-test-release 'jump)
  (ngrid-test-release 'jump)
  (should (equal (ngrid-input-test--after-tick) '(right second)))
  (should (equal (ngrid-input-take) '((button-release jump 0)))))

(ngrid-input-deftest ngrid-input-a-tap-is-held-for-one-update nil
  (ngrid-test-keys "SPC")
  (should-not (ngrid-held-p 'jump))
  (should (equal (ngrid-input-take) '((button-release jump 0))))
  (should (equal (ngrid-input-test--after-tick) '(jump)))
  (should-not (ngrid-input-test--after-tick)))

(ngrid-input-deftest ngrid-input-a-pause-lets-go nil
  (ngrid-test-hold 'left)
  (ngrid-test-hold 'jump)
  (ngrid-test-keys "p")
  (should (equal (ngrid-input-take) '((button-release left 0) (button-release jump 0))))
  (ngrid-test-hold 'up)
  (ngrid-test-keys "p")
  (should-not (ngrid-input-test--after-tick)))

(ngrid-input-deftest ngrid-input-each-hold-makes-one-long-press nil
  (ngrid-test-hold 'left)
  (ngrid-test-hold 'up)
  (ngrid-test-wait 1)
  (ngrid-test-release 'up)
  (ngrid-test-hold 'jump 1)
  (ngrid-test-wait 0.49)
  (should (equal (ngrid-input-take) '((button-release up 0))))
  (ngrid-test-wait 0.02)
  (should (equal (ngrid-input-take) '((long-press left 0))))
  (ngrid-test-wait 9)
  (should (equal (ngrid-input-take) '((long-press jump 1)))))

(ngrid-input-deftest ngrid-input-a-long-press-loses-no-press
    `(:on ,(ngrid-input-noting 'button 'long-press))
  (dotimes (_ 60) (ngrid-test-keys "a") (ngrid-test-wait 0.04))
  (should (equal (mapcar (lambda (event) (cl-count event ngrid-input-seen :key #'car))
                         '(button long-press))
                 '(60 1))))

(ngrid-input-deftest ngrid-input-doubled-letters-are-kept-and-repeats-are-not
    `( :input 8 :buttons ((e "e") (l "l")) :on nil
       :update ,(lambda () (ngrid-input-note (ngrid-button) (ngrid-just-pressed-p 'l))))
  (ngrid-test-keys "e l l e")
  (ngrid-test-tick 5)
  (should (equal (mapcar #'car (ngrid-input-take)) '(e l l e nil)))
  (ngrid-test-hold 'l)
  (dotimes (_ 2)
    (dotimes (_ 5) (ngrid--input 'repeat 'l 0))
    (ngrid-test-tick 2))
  (should (equal (ngrid-input-take) '((l t) (nil nil) (l nil) (nil nil)))))

(ngrid-input-deftest ngrid-input-recordings-hold-presses-and-releases
    `(:update ,(lambda () (ngrid-input-note-held) (ngrid-input-note ngrid-input-held)) :tick 0.1)
  (random "input")
  (ngrid-record)
  (let ((ngrid-long-press-time 0.3))
    (dotimes (_ 300)
      (let ((button (seq-random-elt '(left right jump))))
        (pcase (random 7)
          ((or 0 1) (ngrid-test-hold button))
          (2 (ngrid-test-release button))
          (3 (ngrid-test-keys (seq-random-elt '("a" "j" "p" "p p"))))
          (_ (ngrid-test-wait (* 0.01 (random 30))))))))
  (should (assq 'long-press ngrid-input-seen))
  (should (equal (ngrid-input-replayed) ngrid-input-seen)))

(ngrid-input-deftest ngrid-input-letters-work-in-any-case-and-script
    `(:on ,(ngrid-input-noting 'button) :keys (("A" . ,(lambda () (ngrid-input-note 'capital)))))
  (ngrid-test-keys "D в В δ ג A Ф x Я é 5 .")
  (should (equal (mapcar (lambda (seen) (or (cadr seen) (car seen))) (ngrid-input-take))
                 '(right right right right right capital capital)))
  (ngrid-test-keys "З")
  (should (eq ngrid-state 'paused)))

(ngrid-input-deftest ngrid-input-buttons-are-quiet-between-games
    '(:buttons ((jump "SPC" "<f9>" "C-t" "z")) :update nil)
  (ngrid-game-over)
  (ngrid-test-keys "SPC <f9> C-t z Z")
  (should (eq ngrid-state 'over))
  (should-not ngrid-input-seen))

(ngrid-input-deftest ngrid-input-keys-may-be-lambdas
    `( :keys (("x" . ,(lambda () "Note x." (ngrid-input-note 'x)))
              ("C-c y" . ,(lambda (count) (interactive "p") (ngrid-input-note count))))
       :title-keys (("o" . ,(lambda () "Note o." (ngrid-input-note 'o)))))
  (ngrid-record)
  (ngrid-test-keys "x o C-c y q x o")
  (should (equal ngrid-input-seen '((x) (1) (o))))
  (should (equal (ngrid-input-replayed) ngrid-input-seen))
  (should (string-match-p "x +Note x[^z]*Between games[^z]* o +Note o" (ngrid--help-text))))

(defvar ngrid-input-test--modal nil "Non-nil in the pretence of a modal package.")

(defmacro ngrid-input-test--under-modal-packages (&rest body)
  "Run BODY with most keys taken by an emulation map, and again by a minor mode."
  `(let ((map (make-keymap))
         (ngrid-input-test--modal t))
     (set-char-table-range (cadr map) '(?\r . ?~) #'undefined)
     (define-key map [return] #'undefined)
     (let ((emulation-mode-map-alists `(((ngrid-input-test--modal . ,map))))) ,@body)
     (let ((minor-mode-map-alist `((ngrid-input-test--modal . ,map)))) ,@body)))

(ngrid-input-deftest ngrid-input-keys-win-over-modal-packages `(:on ,(ngrid-input-noting 'button))
  (ngrid-input-test--under-modal-packages
   (ngrid-test-keys "q <return> SPC i D p")
   (should (equal (ngrid-input-take) '((button jump 0) (button right 0))))
   (should (eq ngrid-state 'paused)))
  (fundamental-mode)
  (should (eq (key-binding "d") #'self-insert-command)))

(ngrid-input-deftest ngrid-input-tables-keep-their-keys-under-modal-packages '(:scores t)
  (setq ngrid-score 5)
  (ngrid-game-over)
  (dolist (command (list #'ngrid-show-scores #'ngrid))
    (ngrid-testing-cleanly
      (with-current-buffer (car (ngrid--buffers-of 'ngrid-input-game)) (funcall command))
      (set-buffer (window-buffer))
      (ngrid-input-test--under-modal-packages
       (dolist (place (list (point-min) (point-max)))
         (goto-char place)
         (dolist (key '("q" "S" "g")) (should (eq (key-binding key) (local-key-binding key))))
         (should (eq (key-binding "j") #'undefined)))))))

(ngrid-input-deftest ngrid-input-help-lists-the-mouse
    `(:on ((click . ,(lambda (&rest _) "Dig." nil)) (mouse-wheel . ,(lambda (&rest _) nil))))
  (should (string-match-p "Click +Dig\\.\n +Wheel +Acts[^z]*Between" (ngrid--help-text)))
  (should (string-search "guessed from auto-repeat" (ngrid--help-text))))

(ngrid-input-deftest ngrid-input-the-mouse-is-tracked-only-if-wanted nil
  (should-not track-mouse)
  (ngrid--step (ngrid-subscribe 'mouse-move #'ngrid-input-note))
  (should (and track-mouse (not (default-value 'track-mouse))))
  (ngrid-test-move 2 3)
  (should (equal ngrid-input-seen '((2 3))))
  (ngrid-game-over)
  (should-not track-mouse))

(ngrid-input-deftest ngrid-input-mistakes-are-named nil
  (should (string-search "no button jmup" (ngrid-testing-refusal (ngrid-held-p 'jmup))))
  (should (string-search "A player" (ngrid-testing-refusal (ngrid-test-hold 'jump 'one))))
  (should (string-search "A wheel" (ngrid-testing-refusal (ngrid-test-wheel 0 0 1)))))

;;;; Guessing from auto-repeat

(defun ngrid-input-test--guessed (events times &rest properties)
  "Return the buttons held at each of TIMES, in a terminal that sends EVENTS.
Each event is (TIME BUTTON).  The game has PROPERTIES."
  (apply #'ngrid-input-define properties)
  (ngrid-with-game 'ngrid-input-game
    (ngrid-test-keys "RET")
    (let ((listener (ngrid--make-listener)) now)
      (cl-letf (((symbol-function 'float-time) (lambda (&optional _) now))
                ((terminal-parameter nil 'ngrid--repeat-delay) nil))
        (cl-loop for (time button) in (cl-sort (append events (mapcar #'list times)) #'< :key #'car)
                 do (setq now time)
                 (ngrid--release-keys listener (ngrid--keys-up listener))
                 if button do (let ((last-command-event button))
                                (ngrid--hear-press listener button 0))
                 else collect (ngrid-input-note-held))))))

(defun ngrid-input-test--holding (button from to)
  "Return the events of BUTTON's key, held FROM one time TO another."
  (cons (list from button) (cl-loop for time from (+ from 0.4) to to by 0.04
                                    collect (list time button))))

(ert-deftest ngrid-input-a-guessed-hold-has-no-stall ()
  (should (equal (ngrid-input-test--guessed (ngrid-input-test--holding 'right 0 1) '(0.3 0.9 1.15))
                 '((right) (right) nil))))

(ert-deftest ngrid-input-a-game-may-ask-for-short-taps ()
  (should (equal (ngrid-input-test--guessed (ngrid-input-test--holding 'right 0 1)
                                            '(0.05 0.15 0.9 1.15) :tap 0.1)
                 '((right) nil (right) nil)))
  (should (equal (ngrid-input-test--guessed '((0 right) (0.05 jump)) '(0.3) :tap 0.1) '(nil))))

(ert-deftest ngrid-input-a-guessed-direction-outlasts-a-jump ()
  (should (equal (ngrid-input-test--guessed `(,@(ngrid-input-test--holding 'right 0 1) (1.01 jump))
                                            '(1.3 2 2.3))
                 '((right jump) (right) nil))))

(ert-deftest ngrid-input-a-guessed-direction-gives-way-to-another ()
  (should (equal (ngrid-input-test--guessed '((0 right) (0.1 left)) '(0.11)) '((left))))
  (should (equal (ngrid-input-test--guessed `((0 right) ,@(ngrid-input-test--holding 'up 0.1 1))
                                            '(0.2 0.6))
                 '((right up) (up)))))

(ert-deftest ngrid-input-the-delay-before-repeats-is-learnt-and-unlearnt ()
  (let ((hold (ngrid-input-test--holding 'right 0 1)))
    (should (equal (ngrid-input-test--guessed `(,@hold (2 left)) '(2.45 2.5)) '((left) nil)))
    (should (equal (ngrid-input-test--guessed
                    `(,@hold (2 left) (2.6 left) (2.64 left) (2.68 left) (4 up)) '(2.85 4.7))
                   '(nil (up))))))

(ert-deftest ngrid-input-a-terminals-doubled-letter-is-no-repeat ()
  (dolist (gap '(0 0.03 0.1 0.2 0.9))
    (should-not (eq (ngrid--guess-again (ngrid--guess-press 0) gap) 'repeat))))

(ert-deftest ngrid-input-stop-ends-a-guessed-direction ()
  (should (equal (ngrid-input-test--guessed '((0 right) (0.1 jump) (0.2 stop)) '(0.15 0.21)
                                            :buttons '(directions (jump "SPC") (stop "x")))
                 '((right jump) (jump)))))

(provide 'ngrid-input-test)
;;; ngrid-input-test.el ends here
