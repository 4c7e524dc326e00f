;;; ngrid-dash-test.el --- Tests of the platformer  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; dash.recording is a run through all three levels.  After a change to a
;; level, make another with `ngrid-record' and `ngrid-recording'.

;;; Code:

(require 'ngrid-dash)
(require 'ngrid-testing)

(defconst ngrid-dash-test-run
  (with-temp-buffer
    (insert-file-contents
     (expand-file-name "dash.recording" (file-name-directory (macroexp-file-name))))
    (read (current-buffer)))
  "A recording that finishes the game.")

(defmacro ngrid-dash-test--deftest (name &rest body)
  "Define the test NAME, whose BODY runs as the fox stands at the start."
  (declare (indent 1))
  `(ert-deftest ,name ()
     (ngrid-with-game 'ngrid-dash
       (ngrid-test-keys "RET")
       (ngrid-test-tick 2)
       ,@body)))

(defun ngrid-dash-test--put (kind across down)
  "Put the fox ACROSS and DOWN from the first body of KIND, and return that body."
  (let ((body (car (ngrid-bodies kind))))
    (ngrid-set ngrid-dash--fox :x (+ (ngrid-x body) across) :y (+ (ngrid-y body) down))
    body))

(ngrid-dash-test--deftest ngrid-dash-a-recorded-run-finishes
  (ngrid-replay ngrid-dash-test-run)
  (should (equal (list ngrid-state ngrid-dash--level ngrid-dash--hearts ngrid-score)
                 '(over 2 5 3560)))
  (should-not (ngrid-bodies 'star)))

(ngrid-dash-test--deftest ngrid-dash-a-beetle-is-beaten-from-above
  (let ((beetle (ngrid-dash-test--put 'beetle 0 -1.5)))
    (ngrid-test-wait 0.3)
    (should (equal (list (ngrid-alive-p beetle) ngrid-dash--hearts ngrid-score) '(nil 5 100)))))

(ngrid-dash-test--deftest ngrid-dash-a-beetle-hurts-once-from-the-side
  (let ((beetle (ngrid-dash-test--put 'beetle -1 0)))
    (ngrid-test-wait 0.2)
    (should (equal (list (ngrid-alive-p beetle) ngrid-dash--hearts) '(t 4)))))

(ngrid-dash-test--deftest ngrid-dash-falls-lead-to-the-flag-and-then-to-the-end
  (let ((pole (ngrid-dash-test--put 'pole 0 -5)))
    (dolist (hearts '(4 3 2 1 0))
      (ngrid-test-tick)
      (should (eq ngrid-state 'playing))
      (ngrid-set ngrid-dash--fox :x 48 :y 13)
      (ngrid-test-wait 0.5)
      (should (equal (list ngrid-dash--hearts (ngrid-x ngrid-dash--fox))
                     (list hearts (ngrid-x pole)))))
    (should (eq ngrid-state 'over))))

(ngrid-dash-test--deftest ngrid-dash-continues-as-it-was-left
  (ngrid-dash-test--put 'star 0 0)
  (ngrid-test-wait 0.5)
  (should (eq ngrid-state 'won))
  (ngrid-test-keys "DEL c")
  (ngrid-test-wait 6)
  (let* ((look (lambda ()
                 (list ngrid-state ngrid-dash--level ngrid-score (ngrid-current-music)
                       (ngrid-cell-of ngrid-dash--fox) (ngrid-pixel 100 20) (ngrid-pixel 20 100))))
         (left (funcall look)))
    (should (equal (seq-take left 4) '(playing 1 500 canyon)))
    (ngrid-test-keys "DEL c")
    (should (equal (funcall look) left))))

(ert-deftest ngrid-dash-says-that-it-needs-libpng ()
  (ngrid--load-module)
  (cl-letf (((symbol-function 'ngrid--read-png) #'ignore))
    (should (string-search "needs libpng" (cadr (should-error (ngrid-with-game 'ngrid-dash)))))))

(provide 'ngrid-dash-test)
;;; ngrid-dash-test.el ends here
