;;; ngrid-whole-test.el --- Tests of calls that a quit does not cut  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; Setting `quit-flag' is what C-g does.

;;; Code:

(require 'cl-lib)
(require 'ert)
(require 'ngrid-whole)

(defun ngrid-whole-test--press ()
  "Press the quit key, and give Emacs the chance to see it."
  (setq quit-flag t)
  (eval '(ignore) t))

(defun ngrid-whole-test--outcome (function &optional seconds)
  "Return (VALUE . QUIT-FLAG) after a whole call of FUNCTION that takes SECONDS."
  (cl-letf* ((inhibit-quit t)
             (debug-on-quit nil)
             (now 0.0)
             ((symbol-function 'float-time) (lambda () (cl-shiftf now (or seconds 0.0)))))
    (cons (condition-case nil (ngrid--call-whole function) (quit 'quit))
          (cl-shiftf quit-flag nil))))

(ert-deftest ngrid-whole-an-early-quit-waits ()
  (let ((settings (lambda () (list debugger debug-on-signal inhibit-debugger
                                   debug-ignored-errors))))
    (dolist (body (list (lambda () (dotimes (_ 3) (ngrid-whole-test--press)))
                        (lambda () (ngrid--call-whole #'ngrid-whole-test--press))
                        (lambda () (let ((inhibit-quit t))
                                     (ngrid--call-whole #'ngrid-whole-test--press)))
                        (lambda () (condition-case nil (ngrid-whole-test--press)
                                     (quit (error "Cut short"))))))
      (let ((before (funcall settings)))
        (should (equal (ngrid-whole-test--outcome (lambda () (funcall body) (funcall settings)))
                       (cons before t)))
        (should (equal before (funcall settings)))))))

(ert-deftest ngrid-whole-a-hung-call-can-be-quit ()
  (should (equal (ngrid-whole-test--outcome #'ngrid-whole-test--press 1.5) '(quit))))

(ert-deftest ngrid-whole-other-signals-pass ()
  (should (equal (ngrid-whole-test--outcome (lambda () (signal 'quit nil))) '(quit)))
  (should (equal (ngrid-whole-test--outcome (lambda () (ignore-errors (error "Handled")) 1)) '(1)))
  (should-error (ngrid-whole-test--outcome (lambda () (car 1))) :type 'wrong-type-argument))

(provide 'ngrid-whole-test)
;;; ngrid-whole-test.el ends here
