;;; ngrid-prompt-test.el --- Menus, text fields and settings  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; What is shown is read as a terminal would show it.

;;; Code:

(require 'ngrid-input-fixture)
(require 'ngrid-shown-text)

(defvar ngrid-prompt-test--speed)
(defvar ngrid-prompt-test--bag '(rope))

(defconst ngrid-prompt-test--settings
  '( :choices ((ngrid-prompt-test--speed "Speed" (1 . "Slow") (2 . "Fast") (3 . "Mad")))
     :remember (ngrid-prompt-test--bag) :size (30 . 16))
  "The properties of a game that has settings.")

(defun ngrid-prompt-test--buy ()
  "Note a purchase."
  (ngrid-input-note 'bought))

(defun ngrid-prompt-test--shop ()
  "Open a menu."
  (interactive)
  (ngrid-menu "Shop"
              '("Wares" ("Buy" . ngrid-prompt-test--buy) ngrid-prompt-test--speed ("Leave"))))

(defun ngrid-prompt-test--ask ()
  "Open a text field."
  (interactive)
  (ngrid-read-text "Name" #'ngrid-input-note :limit 8 :cancel #'ngrid-prompt-test--buy))

(defconst ngrid-prompt-test--game
  `( :keys (("b" . ngrid-prompt-test--shop) ("t" . ngrid-prompt-test--ask))
     :title-keys (("b" . ngrid-prompt-test--shop)) :on ,(ngrid-input-noting 'choice-changed 'button)
     ,@ngrid-prompt-test--settings)
  "The properties of a game that prompts.")

(defun ngrid-prompt-test--shows (text)
  "Return non-nil if the window shows TEXT."
  (seq-some (lambda (row) (string-search text row)) (ngrid-shown-text)))

(ngrid-input-deftest ngrid-prompt-a-menu-stops-the-game-and-answers ngrid-prompt-test--game
  (ngrid-test-hold 'left)
  (ngrid-test-keys "b j")
  (ngrid-test-wait 5)
  (should (equal (list (ngrid-elapsed) (ngrid-held-p 'left) (ngrid-prompting-p)) '(0.0 nil t)))
  (ngrid-test-keys "<up> <up> <right> RET A")
  (should (ngrid-prompt-test--shows "Speed < Fast >"))
  (ngrid-test-keys "<down> <down> RET")
  (should (equal (mapcar #'last (cdr (ngrid-input-take))) '((2) (3) (2) (bought))))
  (should-not (ngrid-prompt-test--shows "Shop"))
  (ngrid-test-wait 1)
  (should (= (ngrid-elapsed) 1)))

(ngrid-input-deftest ngrid-prompt-a-menu-opens-in-any-state ngrid-prompt-test--game
  (pcase-dolist (`(,keys ,state ,banner) '(("p" paused "Paused") ("q" over "Game over")
                                           ("DEL" title "Speed < Slow >")))
    (ngrid-test-keys (concat keys " b"))
    (should (ngrid-prompt-test--shows "Wares"))
    (should-not (ngrid-prompt-test--shows banner))
    (ngrid-test-keys "<down> <left> q")
    (should (eq ngrid-state state))
    (should (ngrid-prompt-test--shows banner))))

(ngrid-input-deftest ngrid-prompt-closes-with-its-state ngrid-prompt-test--game
  (ngrid-test-keys "t")
  (ngrid-pause)
  (ngrid-pause)
  (should (ngrid-prompting-p))
  (ngrid-game-over)
  (ngrid-test-keys "RET b n")
  (ngrid-test-wait 1)
  (should (equal (list (ngrid-prompting-p) (ngrid-elapsed) ngrid-input-seen) '(nil 1.0 nil))))

(ngrid-input-deftest ngrid-prompt-a-field-takes-any-text ngrid-prompt-test--game
  (pcase-dolist (`(,keys ,text)
                 `(("p q n SPC ? + S" "pqn ?+S") ("蛇 я ع 😀" "蛇яع😀")
                   ("123456789" "12345678")
                   ("abc <left> DEL x C-a <deletechar> C-e y" "xcy") ("ae\u0301 DEL" "a")
                   ("DEL <right> ab C-b C-k" "a") ("x C-y" "xa b%s")))
    (let ((kill-ring '("a\r\nb\0%s\n")) (interprogram-paste-function nil))
      (setq kill-ring-yank-pointer kill-ring)
      (ngrid-test-keys (concat "t " keys)))
    (when (string-match-p "\\`[ -~]+\\'" text) (should (ngrid-prompt-test--shows text)))
    (ngrid-test-keys "RET")
    (should (equal (ngrid-input-take) `((,text)))))
  (ngrid-test-keys "t x <escape>")
  (should (equal (list (ngrid-input-take) ngrid-state) '(((bought)) playing))))

(ngrid-input-deftest ngrid-prompt-recordings-hold-the-answers ngrid-prompt-test--game
  (random "prompt")
  (ngrid-record)
  (dotimes (_ 400)
    (ngrid-test-keys (seq-random-elt '("b" "t" "<down> <left>" "RET" "RET" "ж" "d")))
    (ngrid-test-wait 0.01))
  (should (assq 'bought ngrid-input-seen))
  (should (assq 'choice-changed ngrid-input-seen))
  (should (cl-some (lambda (seen) (string-search "ж" (format "%s" seen))) ngrid-input-seen))
  (should (equal (ngrid-input-replayed) ngrid-input-seen)))

(ngrid-input-deftest ngrid-prompt-a-save-holds-the-menu ngrid-prompt-test--game
  (ngrid-define-save 'ngrid-prompt-test)
  (ngrid-test-keys "b")
  (ngrid-save 'ngrid-prompt-test)
  (ngrid-test-keys "q")
  (ngrid-load 'ngrid-prompt-test)
  (should (ngrid-prompt-test--shows "Wares"))
  (ngrid-test-keys "RET")
  (should (equal ngrid-input-seen '((bought))))
  (should-not (ngrid--savable-prompt-p '(menu :items (("Go" . kill-emacs)) :at 0))))

(ngrid-input-deftest ngrid-prompt-a-clone-has-the-menu-too ngrid-prompt-test--game
  (ngrid-test-keys "b")
  (with-current-buffer (clone-buffer)
    (should-not (ngrid--running-p))
    (ngrid-test-keys "RET")
    (should (equal (list ngrid-input-seen (ngrid--running-p)) '(((bought)) t)))
    (kill-buffer))
  (should (ngrid-prompting-p)))

(ngrid-input-deftest ngrid-prompt-mistakes-change-nothing ngrid-prompt-test--game
  (dolist (mistake '((ngrid-menu 1 '(("Go"))) (ngrid-menu nil '("Only text")) (ngrid-menu nil 'x)
                     (ngrid-menu nil '(fill-column)) (ngrid-menu nil '(("Go" . 1)))
                     (ngrid-read-text "" nil) (ngrid-read-text "" #'ignore :limit 0)
                     (ngrid-read-text "" #'ignore :initial 1)
                     (ngrid-read-text "" #'ignore :initial "abc" :limit 2)))
    (should-error (eval mistake t) :type 'ngrid-error)
    (should-not (ngrid-prompting-p))))

;;;; Settings

(defun ngrid-prompt-test--reopened ()
  "Return the settings with which the game now opens."
  (with-current-buffer (ngrid-input-game t)
    (prog1 (list ngrid-prompt-test--speed ngrid-prompt-test--bag) (kill-buffer))))

(declare-function ngrid-input-game "ngrid-input-fixture")

(ngrid-input-deftest ngrid-prompt-settings-outlast-the-game ngrid-prompt-test--settings
  (should-not (file-exists-p (ngrid--settings-file)))
  (with-current-buffer (ngrid-input-game t)
    (ngrid-test-keys "<right>"))
  (setcar ngrid-prompt-test--bag "ключ")
  (ngrid--keep-all-settings)
  (should (memq #'ngrid--keep-all-settings kill-emacs-hook))
  (should (equal (ngrid-prompt-test--reopened) '(2 ("ключ"))))
  (should (equal (default-value 'ngrid-prompt-test--bag) '(rope)))
  (ngrid-input-define :choices '((ngrid-prompt-test--speed "Speed" (1 . "Slow"))))
  (should (equal (ngrid-prompt-test--reopened) '(1 (rope))))
  (kill-buffer (cadr (ngrid--buffers-of 'ngrid-input-game))))

(ngrid-input-deftest ngrid-prompt-a-replay-only-borrows-settings
    `(:start ,(lambda () (push 'coin ngrid-prompt-test--bag)) :title ignore
             ,@ngrid-prompt-test--settings)
  (ngrid-record)
  (let ((recording (ngrid-recording)))
    (ngrid-test-keys "DEL <right> RET n")
    (ngrid-replay recording)
    (should (equal (list ngrid-prompt-test--speed ngrid-prompt-test--bag) '(1 (coin coin rope))))
    (ngrid-test-keys "q RET q")
    (should (equal (ngrid-prompt-test--reopened) '(2 (coin coin coin coin coin rope))))))

(ngrid-input-deftest ngrid-prompt-settings-files-as-people-leave-them ngrid-prompt-test--settings
  (ngrid-test-keys "DEL <left>")
  (let* ((file (ngrid--settings-file))
         (clean (ngrid--file-bytes file 1000))
         (inhibit-message t))
    (ngrid--replace-file file (concat "\357\273\277" (string-replace "\n" "\r\n" clean) "\r\n"))
    (should (equal (ngrid-prompt-test--reopened) '(3 (rope))))
    (ngrid--replace-file file (substring clean 0 -20))
    (should (equal (ngrid-prompt-test--reopened) '(1 (rope))))
    (should (file-exists-p (concat file ".damaged")))))

(provide 'ngrid-prompt-test)
;;; ngrid-prompt-test.el ends here
