;;; ngrid-whole.el --- Calls that a quit does not cut in half  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: base

;;; Commentary:

;; Binding `inhibit-quit' would make a hung call unstoppable, and in a
;; terminal a second quit would then suspend Emacs.  So quitting stays on.
;; Emacs resumes a keyboard quit when the debugger returns, and an early
;; quit is handed to a debugger that only takes note of it.

;;; Code:

(defconst ngrid--hung-call 1.0 "After this many seconds, a whole call can be quit.")

(defconst ngrid--resuming-settings
  '((debugger . ngrid--put-off-quit) (debug-on-quit . t) (debug-on-signal . t)
    (inhibit-debugger . nil) (debug-ignored-errors . nil) (internal-when-entered-debugger . -1))
  "The values that send the next quit to `ngrid--put-off-quit'.")

(defvar ngrid--whole-began nil "When the current whole call began, or nil outside one.")
(defvar ngrid--whole-keys nil "The value of `num-input-keys' when it began.")
(defvar ngrid--whole-quit nil "The `quit-flag' to set when it ends.")
(defvar ngrid--outer-signal-hook nil "The `signal-hook-function' outside it.")
(defvar ngrid--displaced-settings nil "What `ngrid--resuming-settings' have replaced.")

(defun ngrid--restore-debugger ()
  "Undo `ngrid--resuming-settings', if they are in force."
  (while ngrid--displaced-settings
    (let ((setting (pop ngrid--displaced-settings)))
      (set (car setting) (cdr setting)))))

(defun ngrid--put-off-quit (&rest _)
  "Note a quit for the end of the whole call."
  (setq ngrid--whole-quit t)
  ;; Emacs binds `inhibit-debugger' around this function, so that one is restored later.
  (dolist (setting ngrid--displaced-settings)
    (set (car setting) (cdr setting))))

(defun ngrid--quit-can-wait-p ()
  "Return non-nil if the quit that is being signalled should be put off."
  (and (< (- (float-time) ngrid--whole-began) ngrid--hung-call)
       ;; Otherwise the call has prompted, and the quit is the user's answer.
       (eq num-input-keys ngrid--whole-keys)
       (not (eq (cadr (backtrace-frame 1 'ngrid--notice-signal)) 'signal))
       ;; Emacs returns to the top level from a debugger that interrupts redisplay.
       (not (backtrace-frame 0 'redisplay_internal\ \(C\ function\)))))

(defun ngrid--notice-signal (symbol data)
  "Prepare to resume the signal SYMBOL with DATA, if it is an early quit."
  (let ((inhibit-quit t))
    (ngrid--restore-debugger)
    (cond ((and (eq symbol 'quit) (ngrid--quit-can-wait-p))
           (dolist (setting ngrid--resuming-settings)
             (push (cons (car setting) (symbol-value (car setting))) ngrid--displaced-settings)
             (set (car setting) (cdr setting))))
          (ngrid--outer-signal-hook (funcall ngrid--outer-signal-hook symbol data)))))

(defun ngrid--call-whole (function)
  "Call FUNCTION and return its value.  A quit waits until it has ended.
After `ngrid--hung-call' seconds, a quit ends the call with the signal
`quit', even if `inhibit-quit' is set.  A quit that has waited sets
`quit-flag', so bind `inhibit-quit' to finish work of your own first."
  (if (and ngrid--whole-began (not inhibit-quit))
      (funcall function)
    (let* ((inhibit-quit t)
           (ngrid--whole-quit (prog1 quit-flag (setq quit-flag nil)))
           (ngrid--outer-signal-hook
            (if ngrid--whole-began ngrid--outer-signal-hook signal-hook-function))
           (ngrid--whole-began (float-time))
           (ngrid--whole-keys num-input-keys)
           (signal-hook-function #'ngrid--notice-signal)
           ;; Emacs 28 raises the limit for good to make room for that hook.
           (max-lisp-eval-depth max-lisp-eval-depth)
           (throw-on-input nil))
      (unwind-protect
          ;; This handler keeps outer ones from seeing a quit that is then resumed.
          (condition-case nil
              (let ((inhibit-quit nil)) (funcall function))
            ((debug quit) (setq ngrid--whole-quit nil) (signal 'quit nil)))
        (ngrid--restore-debugger)
        (when ngrid--whole-quit (setq quit-flag ngrid--whole-quit))))))

(provide 'ngrid-whole)
;;; ngrid-whole.el ends here
