;;; ngrid-game-test.el --- Tests of game definitions  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; Games here note what happens to them.

;;; Code:

(require 'ngrid-shown-text)
(require 'ngrid-testing)

(defvar-local ngrid-game-test--seen nil "What this game has noted, oldest first.")

(defun ngrid-game-test--note (&rest what)
  "Note WHAT."
  (setq ngrid-game-test--seen (append ngrid-game-test--seen (list what))))

(defun ngrid-game-test--define (&rest properties)
  "Define the game `ngrid-game-test--game' with PROPERTIES."
  (eval `(ngrid-define-game ngrid-game-test--game "A test."
           ,@(mapcar #'macroexp-quote properties)
           :buttons '(directions ((fire 1) "f")))
        t))

(defmacro ngrid-game-test--deftest (name properties &rest body)
  "Define the test NAME, whose BODY plays a game with PROPERTIES."
  (declare (indent 2))
  `(ert-deftest ,(intern (format "ngrid-game-%s" name)) ()
     (apply #'ngrid-game-test--define ,properties)
     (ngrid-with-game 'ngrid-game-test--game
       (ngrid-test-keys "RET")
       ,@body)
     (should-not ngrid--watched)))

(defun ngrid-game-test--note-buttons ()
  "Note this update's buttons."
  (ngrid-game-test--note (ngrid-button) (ngrid-button 1) (ngrid-pressed-p 'up)))

(ngrid-game-test--deftest buttons-wait-for-the-tick
    '(:tick 1 :update ngrid-game-test--note-buttons)
  (ngrid-test-keys "a <up> f")
  (ngrid-test-tick 2)
  (should (equal ngrid-game-test--seen '((left fire t) (nil nil nil)))))

(ngrid-game-test--deftest turns-need-no-timer '(:update ngrid-game-test--note-buttons)
  (ngrid-test-keys "a a")
  (should (equal ngrid-game-test--seen '((left nil nil) (left nil nil))))
  (should-not (ngrid--alarm (ngrid--clock))))

(ngrid-game-test--deftest transitions-are-checked
    `(:states ((shop :from (playing) :to (playing)
                     :enter ,(lambda () (ngrid-game-test--note 'in)))))
  (ngrid-goto 'shop)
  (ngrid-banner "Buy")
  (ngrid-test-keys "p p")
  (should (equal (list ngrid-state ngrid-game-test--seen (caar (ngrid--banner)))
                 '(shop ((in)) "Buy")))
  (ngrid-goto 'over)
  (should (string-search "from over to shop" (ngrid-testing-refusal (ngrid-goto 'shop))))
  (should-error (ngrid-goto 'moon) :type 'ngrid-error))

(ngrid-game-test--deftest delays-stop-for-a-pause-and-end-with-the-game nil
  (ngrid-after 2 #'ngrid-game-test--note)
  (ngrid-cancel (ngrid-after 1 #'ngrid-game-test--note))
  (ngrid-test-wait 1.5)
  (ngrid-test-keys "p")
  (ngrid-test-wait 9)
  (should-not ngrid-game-test--seen)
  (ngrid-test-keys "p")
  (ngrid-test-wait 0.6)
  (ngrid-after 1 #'ngrid-game-test--note)
  (ngrid-test-keys "n")
  (ngrid-test-wait 9)
  (should (equal ngrid-game-test--seen '(nil))))

(ngrid-game-test--deftest time-stops-with-the-game nil
  (ngrid-after 5 #'ngrid-game-test--note)
  (dolist (key '("p" "p" "q" "x")) (ngrid-test-wait 2) (ngrid-test-keys key))
  (should (equal (list (ngrid-elapsed) ngrid-game-test--seen) '(4.0 nil))))

(ert-deftest ngrid-game-functions-may-leave-another-buffer-current ()
  (with-temp-buffer
    (insert "my thesis")
    (let* ((mine (current-buffer))
           (stray (lambda () (set-buffer mine))))
      (ngrid-game-test--define :start stray :update stray :draw stray)
      (ngrid-with-game 'ngrid-game-test--game (ngrid-test-keys "RET a"))
      (should (equal (with-current-buffer mine (buffer-string)) "my thesis")))))

(ert-deftest ngrid-game-a-misspelt-function-is-an-error ()
  (ngrid-game-test--define :start 'ngrid-game-test--missing)
  (should-error (ngrid-with-game 'ngrid-game-test--game) :type 'void-function))

(ngrid-game-test--deftest panning-reaches-the-far-edge '(:size (300 . 300))
  (dotimes (_ 60) (ngrid-test-keys "C-<right>"))
  (should (equal (ngrid-view-origin) (cons (- 300 (car (ngrid-view-size))) 0))))

(ngrid-game-test--deftest a-banner-that-does-not-fit-goes-in-the-status-line '(:size (3 . 2))
  (ngrid-banner "100%" "done")
  (ngrid-refresh)
  (should-not (ngrid--banner-as-text))
  (apply #'ngrid-banner "100%" "done" (make-list 40 "more"))
  (ngrid-refresh)
  (should (string-prefix-p " 100%%   done   more" (ngrid--banner-as-text))))

(ngrid-game-test--deftest a-logo-keeps-the-titles-box-out-of-the-way
    '(:size (30 . 20) :logo t :name "Named")
  (cl-flet ((row-of (text) (seq-position (ngrid-shown-text) text
                                         (lambda (row text) (string-search text row)))))
    (ngrid-test-keys "DEL")
    (should-not (row-of "Named"))
    (should (= (row-of "RET to start") 18))
    (ngrid-test-keys "RET p")
    (should (< (row-of "Paused") 10))))

(ngrid-game-test--deftest goes-on-after-an-error-is-mended '(:tick 1 :update car)
  (let ((debug-on-error nil) (inhibit-message t))
    (cl-incf ngrid--test-time ngrid--second)
    (ngrid--wake (current-buffer)))
  (should (eq ngrid-state 'paused))
  (ngrid-game-test--define :tick 1 :update #'ngrid-game-test--note)
  (ngrid-test-keys "p")
  (ngrid-test-tick)
  (should ngrid-game-test--seen))

(ngrid-game-test--deftest the-final-board-can-be-uncovered nil
  (ngrid-test-keys "q TAB")
  (should (equal (list ngrid-state (ngrid--banner)) '(over nil)))
  (ngrid-test-keys "TAB")
  (should (eq ngrid-state 'playing)))

(ngrid-game-test--deftest only-a-held-key-is-a-long-press
    '(:on ((long-press . ngrid-game-test--note)))
  (dotimes (_ 10) (ngrid-test-keys "a") (ngrid-test-wait 0.3))
  (should-not ngrid-game-test--seen)
  (dotimes (_ 100) (ngrid-test-keys "f") (ngrid-test-wait 0.04))
  (should (equal ngrid-game-test--seen '((fire 1)))))

(ngrid-game-test--deftest events-reach-subscribers nil
  (dotimes (_ 2) (ngrid-subscribe 'click #'ngrid-game-test--note))
  (ngrid-test-click 2 3)
  (ngrid-unsubscribe 'click #'ngrid-game-test--note)
  (ngrid-test-click 4 5)
  (should (equal ngrid-game-test--seen '((2 3 1)))))

(ngrid-game-test--deftest a-new-definition-updates-the-running-game '(:tick 1 :update ignore)
  (define-key (current-local-map) "z" 'ngrid-game-test--game-press-up)
  (ngrid-game-test--define :tick 0.5 :update #'ngrid-game-test--note-buttons)
  (ngrid-test-keys "z")
  (ngrid-test-wait 1)
  (should (equal ngrid-game-test--seen '((up nil t) (nil nil nil)))))

(ngrid-game-test--deftest scores-are-recorded-once '(:scores t)
  (setq ngrid-score 7)
  (ngrid-test-keys "q")
  (ngrid-game-over)
  (should (= (ngrid-best-score "ngrid-game-test--game-scores") 7))
  (should (= (ngrid-record-score "ngrid-game-test--game-scores" 0) 2))
  (ngrid-test-keys "n")
  (should (equal (list ngrid-state ngrid-score) '(playing 0))))

(ngrid-game-test--deftest giving-up-is-not-a-best-score '(:scores "moves" :reverse t)
  (ngrid-test-keys "q")
  (should (eq ngrid-state 'over))
  (should-not (ngrid-best-score "moves" t)))

(ngrid-game-test--deftest help-lists-the-keys '(:tick 1)
  (ngrid-test-keys "? q")
  (should (eq ngrid-state 'paused))
  (should (string-match-p "<left> +Left\\|<left> a +Left"
                          (with-current-buffer "*Help*" (buffer-string)))))

(ert-deftest ngrid-game-bad-definitions-are-refused ()
  (dolist (properties '((:sise (1 . 1)) (:size 5) (:tick -1) (:start 5) (:keys ("a"))
                        (:states ((shop :from (moon)))) (:buttons ("a")) (:layers top)
                        (:choices ((v "V" ("text" . 1))))))
    (should-error (apply #'ngrid-game-test--define properties) :type 'ngrid-error)))

(provide 'ngrid-game-test)
;;; ngrid-game-test.el ends here
