;;; ngrid-error.el --- Refuse bad input  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: base

;;; Commentary:

;; An error names the thing that is wrong, and the way out.

;;; Code:

(define-error 'ngrid-error "ngrid")

(defun ngrid--describe (value)
  "Return VALUE as Lisp prints it, cut short for a message."
  (let ((print-level 3) (print-length 6) (print-escape-nonascii t) (print-escape-newlines t)
        (print-escape-control-characters t))
    (truncate-string-to-width (prin1-to-string value) 60 nil nil "...")))

(defun ngrid--error (format &rest arguments)
  "Signal `ngrid-error', with a message made from FORMAT and ARGUMENTS."
  (signal 'ngrid-error (list (apply #'format-message format arguments))))

(defun ngrid--refuse-type (value wanted)
  "Signal that the innermost public function needs WANTED, and not VALUE."
  (ngrid--error "%s needs %s, not %s"
                (catch 'found
                  (mapbacktrace
                   (lambda (_evaluated function _arguments _flags)
                     (when (and (symbolp function)
                                (string-match-p "\\`ngrid\\(?:-[^-]+\\)+\\'"
                                                (symbol-name function)))
                       (throw 'found function))))
                  "This call")
                (if (and (integerp value) (string-suffix-p "number" wanted))
                    "a smaller number"
                  wanted)
                (ngrid--describe value)))

(defun ngrid--reason (failure)
  "Return the message of the error FAILURE, to follow other words."
  (if (eq (car failure) 'ngrid-error) (cadr failure) (error-message-string failure)))

(defun ngrid--check-function (function)
  "Signal unless FUNCTION can be called."
  (unless (functionp function) (ngrid--error "%s is not a function" (ngrid--describe function))))

(defun ngrid--call-fault (function count)
  "Return why FUNCTION cannot be called with COUNT arguments, or nil if it can."
  (if (not (functionp function))
      "names no defined function"
    (pcase-let ((`(,least . ,most) (func-arity function)))
      (unless (<= least count (if (numberp most) most count))
        (format "has a function that does not take %d argument%s" count (if (= count 1) "" "s"))))))

(provide 'ngrid-error)
;;; ngrid-error.el ends here
