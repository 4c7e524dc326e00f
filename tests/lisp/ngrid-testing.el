;;; ngrid-testing.el --- What the tests share  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; Buffers that are cleaned up, and display options to play with.

;;; Code:

(require 'ert)
(require 'ngrid)

(defmacro ngrid-testing-cleanly (&rest body)
  "Run BODY in a new, shown buffer.  Then kill its buffers and turn the mode off.
An error that redisplay met in a renderer fails the test."
  (declare (indent 0))
  `(let ((buffers (buffer-list))
         (inhibit-message t)
         (ngrid--render-failure nil))
     (unwind-protect
         (save-window-excursion
           (delete-other-windows)
           (switch-to-buffer (generate-new-buffer "game"))
           (prog1 (progn ,@body) (should-not ngrid--render-failure)))
       (ngrid-accelerate-mode -1)
       (dolist (buffer (seq-difference (buffer-list) buffers))
         (when (buffer-live-p buffer)
           (with-current-buffer buffer
             (gamegrid-kill-timer)
             (remove-hook 'kill-buffer-hook 'pong-quit t)
             (set-buffer-modified-p nil)
             (kill-buffer)))))))

(defconst ngrid-testing-colors [[0 0 0] [1 0 0] [0 1 0] [0 0 1] [1 1 0] [0 1 1] [1 0 1] [1 1 1]]
  "The colours of the values 0 to 7.")

(defun ngrid-testing-options ()
  "Return display options in which 0 to 7 are tiles of `ngrid-testing-colors'."
  (let ((options (make-vector 256 nil)))
    (dotimes (value 8)
      (let ((color (aref ngrid-testing-colors value)))
        (aset options value
              `(((glyph colorize) (t ,(+ ?a value)))
                ((color-x color-x) (color-tty color-tty))
                (((glyph color-x) ,color) (color-tty ,(gamegrid-color color 1.0)))))))
    options))

(defun ngrid-testing-gamegrid (width height)
  "Make this buffer a gamegrid of WIDTH by HEIGHT, with every cell set to 0."
  (gamegrid-init (ngrid-testing-options))
  (gamegrid-init-buffer width height 0)
  (dotimes (y height) (dotimes (x width) (gamegrid-set-cell x y 0))))

(defmacro ngrid-testing-refusal (&rest body)
  "Return the message of the `ngrid-error' that BODY should signal."
  `(cadr (should-error (progn ,@body) :type 'ngrid-error)))

(defun ngrid-testing-text ()
  "Return this buffer's text without properties."
  (buffer-substring-no-properties (point-min) (point-max)))

(provide 'ngrid-testing)
;;; ngrid-testing.el ends here
