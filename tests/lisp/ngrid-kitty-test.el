;;; ngrid-kitty-test.el --- The kitty keyboard protocol  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; The terminal here is a pretence; the screen tests use a real kitty.

;;; Code:

(require 'ert)
(require 'ngrid-kitty)

(defvar ngrid-kitty-test--sent nil "What has been sent to the terminal.")

(defun ngrid-kitty-test--read (bytes)
  "Return the description of the key that BYTES from the terminal make."
  (let ((unread-command-events (append bytes "z" nil))
        (local-function-key-map (make-sparse-keymap)))
    (key-description (read-key-sequence-vector nil t t))))

(defmacro ngrid-kitty-test--with-terminal (bindings &rest body)
  "Run BODY in a terminal that has the protocol, and decodes BINDINGS already."
  (declare (indent 1))
  `(let ((input-decode-map (make-sparse-keymap))
         (ngrid-kitty-test--sent ""))
     (pcase-dolist (`(,bytes . ,meaning) ,bindings) (define-key input-decode-map bytes meaning))
     (cl-letf (((symbol-function 'send-string-to-terminal)
                (lambda (string _) (cl-callf concat ngrid-kitty-test--sent string)))
               ((terminal-parameter nil 'ngrid--kitty) nil))
       (unwind-protect
           (progn (ngrid--kitty-on)
                  (should (equal ngrid-kitty-test--sent "\e[?u"))
                  (should (equal (ngrid-kitty-test--read "\e[?0u") "z"))
                  (ngrid--kitty-on)
                  ,@body)
         (ngrid--kitty-off)
         (ngrid--remove-decoder (ngrid--terminal-kitty))))))

(ert-deftest ngrid-kitty-keys-mean-what-they-usually-do ()
  (ngrid-kitty-test--with-terminal nil
    (pcase-dolist (`(,sequence . ,key)
                   '(("97;;97u" . "a") ("97:65;2;65u" . "A") ("97;65;65u" . "A")
                     ("47:63;2;63u" . "?") ("32;1:2;32u" . "SPC") ("13u" . "RET") ("127u" . "DEL")
                     ("9;2u" . "<backtab>") ("103;5u" . "C-g") ("103;133u" . "C-g")
                     ("1087::103;5u" . "C-g") ("1074::100;;1074u" . "в") ("120;3u" . "M-x")
                     ("44:60;4u" . "M-<") ("97:65;6u" . "C-S-a") ("C" . "<right>")
                     ("1;5:2D" . "C-<left>") ("15~" . "<f5>") ("6;129~" . "<next>")
                     ("57403;129;52u" . "<kp-4>") ("0;;233u" . "é")
                     ;; These type nothing, so the next key is read.
                     ("97;1:3u" . "z") ("1;1:3C" . "z") ("57441;2u" . "z") ("O" . "z")
                     ("99999999999999999999u" . "z")))
      (should (equal (cons sequence (ngrid-kitty-test--read (concat "\e[" sequence)))
                     (cons sequence key))))))

(ert-deftest ngrid-kitty-follows-the-keys-that-are-down ()
  (ngrid-kitty-test--with-terminal nil
    (pcase-dolist (`(,sequence . ,down)
                   '(("C" right) ("32;;32u" ?\s right) ("32;2:3u" right) ("1;1:2C" right) ("O")))
      (ngrid-kitty-test--read (concat "\e[" sequence))
      (should (equal (ngrid--kitty-down ngrid--kitty) down)))))

(ert-deftest ngrid-kitty-leaves-other-sequences-to-their-owners ()
  (ngrid-kitty-test--with-terminal
      `(("\e[200~" . [paste]) ("\e[O" . [blur])
        ("\e[9" . ,(lambda (_) (vector (intern (format "theirs%c" (read-event)))))))
    (should (equal (ngrid-kitty-test--read "\e[200~") "<paste>"))
    (should (equal (ngrid-kitty-test--read "\e[O") "<blur>"))
    (should (equal (ngrid-kitty-test--read "\e[97;9u") "<theirs7>"))
    (should (equal (ngrid-kitty-test--read "\e[97;9:3u") "z"))))

(ert-deftest ngrid-kitty-puts-everything-back ()
  (ngrid-kitty-test--with-terminal '(("\e[A" . [up]))
    (should (equal (terminal-parameter nil 'tty-mode-reset-strings) '("\e[<u\e[?1004l")))
    (run-hooks 'suspend-hook)
    (ngrid--kitty-off)
    (should (equal ngrid-kitty-test--sent "\e[?u\e[>31u\e[?1004h\e[<u\e[?1004l"))
    (should-not (terminal-parameter nil 'tty-mode-reset-strings))
    (should-not suspend-hook)
    (should (equal (ngrid-kitty-test--read "\e[97;1:3u") "z"))
    (ngrid--remove-decoder (ngrid--terminal-kitty))
    (should (equal input-decode-map '(keymap (?\e keymap (?\[ keymap (?A . [up]))))))))

(ert-deftest ngrid-kitty-keeps-what-was-bound-meanwhile ()
  (ngrid-kitty-test--with-terminal nil
    (define-key input-decode-map "\e[M" [mouse])
    (ngrid--kitty-off)
    (ngrid--remove-decoder (ngrid--terminal-kitty))
    (should (equal (lookup-key input-decode-map "\e[M") [mouse]))
    (should-not (lookup-key input-decode-map "\e[1"))))

(provide 'ngrid-kitty-test)
;;; ngrid-kitty-test.el ends here
