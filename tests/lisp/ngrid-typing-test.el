;;; ngrid-typing-test.el --- Word games  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; Typed input, and the letters that such a game shows.

;;; Code:

(require 'ngrid-input-fixture)

(defconst ngrid-typing-test--game '(:typing ngrid-input-note :buttons nil))

(ngrid-input-deftest ngrid-typing-takes-every-character-and-replays ngrid-typing-test--game
  (ngrid-record)
  (ngrid-test-type "nqpQ? +-7я")
  (ngrid-test-keys "RET DEL <return> <backspace>")
  (should (equal (mapcar #'car ngrid-input-seen)
                 (append "nqpQ? +-7я" '(enter erase enter erase))))
  (should (eq ngrid-state 'playing))
  (should (equal (ngrid-input-replayed) ngrid-input-seen)))

(ngrid-input-deftest ngrid-typing-leaves-the-game-its-own-keys
    `(:typing ngrid-input-note :buttons ((jump "SPC")) :on nil
              :keys (("1" . ,(lambda () (ngrid-input-note 'hint)))))
  (ngrid-test-type "a 1")
  (should (equal ngrid-input-seen '((?a) (hint)))))

(ngrid-input-deftest ngrid-typing-has-keys-to-pause-and-leave ngrid-typing-test--game
  (should (string-suffix-p "C-c ? for help" ngrid--status))
  (should (eq (key-binding (kbd "C-c ?")) #'ngrid-help))
  (should (key-binding (kbd "C-c C-s")))
  (should (string-match-p "Typing +Note WHAT\\.\\(?:.\\|\n\\)*C-c C-q +End" (ngrid--help-text)))
  (ngrid-test-keys "C-c C-p a")
  (should (equal (ngrid--resume-hint) "C-c C-p goes on"))
  (ngrid-test-keys "C-c C-p b C-c C-q")
  (should (equal (list ngrid-state ngrid-input-seen) '(over ((?b)))))
  (ngrid-test-keys "RET C-c DEL")
  (should (eq ngrid-state 'title)))

(ngrid-input-deftest ngrid-typing-on-after-the-end-starts-no-game ngrid-typing-test--game
  (let ((now 100.0))
    (cl-letf (((symbol-function 'float-time) (lambda (&optional _) now)))
      (cl-flet ((command-after (seconds)
                  (cl-incf now seconds)
                  (cl-letf (((symbol-function 'this-command-keys-vector) (lambda () [?n])))
                    (let ((this-command #'ngrid-restart))
                      (ngrid--before-command)
                      this-command))))
        (ngrid-test-keys "a")
        (ngrid-game-over)
        (should (equal (mapcar #'command-after '(0.3 0.3 0.6))
                       '(ignore ignore ngrid--run-command)))))))

(ngrid-input-deftest ngrid-typing-a-command-knows-its-key-in-a-replay
    (let ((note (lambda () (ngrid-input-note last-command-event))))
      `(:keys (("x" . ,note) ("y" . ,note))))
  (ngrid-record)
  (ngrid-test-keys "x y")
  (should (equal (ngrid-input-replayed) '((?x) (?y)))))

(ngrid-input-deftest ngrid-typing-a-centred-letter-is-in-the-middle-of-its-cell '(:layers (top))
  (ngrid-with-layer 'top
    (ngrid-text 0 0 "H" :width 1 :align 'center)
    (ngrid-set-cell 1 0 ?H)
    (ngrid-text 2 0 "H")
    (ngrid-text 3 0 7))
  (cl-flet ((row (cell) (cl-loop for x below 8 collect (ngrid-pixel (+ x (* 8 cell)) 3))))
    (should (equal (row 0) (row 1)))
    (should-not (equal (row 0) (row 2))))
  (should (string-prefix-p "HHH7" (car (ngrid-rows)))))

(provide 'ngrid-typing-test)
;;; ngrid-typing-test.el ends here
