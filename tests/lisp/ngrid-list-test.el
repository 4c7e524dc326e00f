;;; ngrid-list-test.el --- The list of games, and its pictures  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; In batch, the pictures are half blocks, as in a terminal.

;;; Code:

(require 'ngrid-testing)

(defvar ngrid-list-test--starts 0 "How often the last of these games has started.")

(ngrid-define-game ngrid-list-test-broken "Fail." :start (lambda () (error "No luck")))
(ngrid-define-game ngrid-list-test-scoreless "Fail." :scores (lambda () (error "No scores")))
(ngrid-define-game ngrid-list-test-curious "Ask." :start (lambda () (read-string "Name: ")))
(ngrid-define-game ngrid-list-test-sunrise "Wave."
  :size '(26 . 14) :tiles '((sky :color "#0000ff" :flat t) (sun :color "#ff0000" :flat t))
  :start (lambda ()
           (cl-incf ngrid-list-test--starts)
           (ngrid-sound 'coin)
           (ngrid-fill 0 0 13 7 'sun)))

(defmacro ngrid-list-test--with-list (&rest body)
  "Run BODY in the list of games, once it has its pictures, in full colour."
  `(cl-letf (((symbol-function 'ngrid--terminal-palette) #'ignore))
     (ngrid-testing-cleanly
       (ngrid)
       (while ngrid--list-timer (accept-process-output nil 0.01))
       ,@body)))

(defun ngrid-list-test--row (game)
  "Go to GAME in the list, and return its text with single spaces."
  (goto-char (text-property-any (point-min) (point-max) 'tabulated-list-id game))
  (string-join (split-string (buffer-substring (point) (line-end-position 7)) "[ \n▀]+") " "))

(defun ngrid-list-test--colors (x line)
  "Return the two colours at column X and LINE of the picture of the game at point."
  (save-excursion
    (forward-line line)
    (let ((face (get-text-property (+ x (text-property-any (point) (point-max) 'skip t)) 'face)))
      (list (plist-get face :foreground) (plist-get face :background)))))

(ert-deftest ngrid-list-shows-the-first-frame-and-leaves-nothing-behind ()
  (ngrid-list-test--with-list
   (ngrid-list-test--row 'ngrid-list-test-sunrise)
   (should (equal (mapcar (lambda (place) (apply #'ngrid-list-test--colors place))
                          '((0 0) (12 3) (13 0) (25 6)))
                  '(("#ff0000" "#ff0000") ("#ff0000" "#0000ff") ("#0000ff" "#0000ff")
                    ("#0000ff" "#0000ff"))))
   (dolist (game `(tetris snake pong ,@ngrid--samples))
     (should (user-ptrp (ngrid--picture-of game))))
   (should-not (or (ngrid--open-games) ngrid--speaker (get-buffer " *ngrid picture*")))
   (let ((starts ngrid-list-test--starts))
     (ngrid)
     (should-not ngrid--list-timer)
     (should (= ngrid-list-test--starts starts)))))

(ngrid-define-game ngrid-list-test-dawn "Rise."
  :size '(26 . 14) :tiles '((sky :color "#0000ff" :flat t) (sun :color "#ff0000" :flat t))
  :logo t :title (lambda () (ngrid-after 1 (lambda () (ngrid-clear 'sun)))))

(ert-deftest ngrid-list-shows-a-logo-once-it-is-in-place ()
  (ngrid-list-test--with-list
   (ngrid-list-test--row 'ngrid-list-test-dawn)
   (should (equal (ngrid-list-test--colors 13 6) '("#ff0000" "#ff0000")))))

(ert-deftest ngrid-list-survives-broken-games ()
  (let ((ngrid--announced-games nil))
    (ngrid--announce-game 'ngrid-list-test-lost "Vanish.")
    (ngrid-list-test--with-list
     (should (string-search "No luck" (ngrid-list-test--row 'ngrid-list-test-broken)))
     (should (string-search "a question" (ngrid-list-test--row 'ngrid-list-test-curious)))
     (should (string-search "Vanish. No picture" (ngrid-list-test--row 'ngrid-list-test-lost))))))

(ert-deftest ngrid-list-keys-move-by-games ()
  (ngrid-list-test--with-list
   (execute-kbd-macro (kbd "p n n <up> C-n"))
   (should (eq (tabulated-list-get-id) (nth 1 ngrid--samples)))
   (execute-kbd-macro (kbd "RET"))
   (should (eq (buffer-local-value 'ngrid--game (window-buffer)) (nth 1 ngrid--samples)))))

(provide 'ngrid-list-test)
;;; ngrid-list-test.el ends here
