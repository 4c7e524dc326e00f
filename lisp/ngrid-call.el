;;; ngrid-call.el --- The one door into a game's code  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: world

;;; Commentary:

;; Whatever a game's function does, the same buffer is current afterwards,
;; and an error in it says which function it was.

;;; Code:

(defvar-local ngrid--layer nil "The layer that `ngrid-with-layer' has chosen, or nil for the map.")

(defvar ngrid--blamed nil "The last error that was given the name of a game's function.")

(defvar ngrid--abandonable nil "Non-nil inside `ngrid--while-alive'.")

(defun ngrid--blame (role function failure)
  "Signal, for the game's ROLE and FUNCTION, the error FAILURE under their names.
It keeps its conditions, so handlers for it still apply."
  (pcase-let* ((`(,type . ,data) failure)
               (name (if (symbolp function) (format "%s (%s)" role function) role)))
    (cond ((or (eq type 'user-error)
               (and (eq type (car ngrid--blamed)) (eq data (cdr ngrid--blamed)))))
          ((memq type '(error ngrid-error))
           (setq data (cons (format "In %s: %s" name (car-safe data)) (cdr-safe data))))
          (t (let ((named (make-symbol (symbol-name type))))
               (put named 'error-conditions (get type 'error-conditions))
               (put named 'error-message (format "In %s: %s" name (get type 'error-message)))
               (setq type named))))
    (setq ngrid--blamed (cons type data))
    (signal type data)))

(defmacro ngrid--call-back (role function form)
  "Return the value of FORM, which in its ROLE calls the game's FUNCTION.
Unlike `ngrid--call', stay on the layer that the game has chosen."
  (declare (indent 2) (debug t))
  (let ((game (make-symbol "game"))
        (failure (make-symbol "failure")))
    `(let ((,game (current-buffer)))
       (prog1 (save-current-buffer
                ;; A handler would unwind the stack before the debugger could show it.
                (if (and debug-on-error (not noninteractive))
                    ,form
                  (condition-case ,failure ,form (error (ngrid--blame ,role ,function ,failure)))))
         (unless (buffer-live-p ,game) (ngrid--abandon))))))

(defun ngrid--call (role function &rest arguments)
  "Call, in its ROLE such as `:update', the game's FUNCTION with ARGUMENTS.
It starts on the map layer.  If it kills the game, the rest of the step
is abandoned."
  (ngrid--call-back role function
    (if ngrid--layer
        (let ((ngrid--layer nil)) (apply function arguments))
      (apply function arguments))))

(defmacro ngrid--while-alive (&rest body)
  "Run BODY, but stop if the game kills its buffer, as another is then current."
  (declare (indent 0) (debug t))
  `(catch (if (eq ngrid--abandonable (current-buffer)) 'ngrid--nested (current-buffer))
     (let ((ngrid--abandonable (current-buffer))) ,@body)))

(defun ngrid--abandon ()
  "Leave the work for a game whose buffer has been killed."
  (if (and ngrid--abandonable (not (buffer-live-p ngrid--abandonable)))
      (throw ngrid--abandonable nil)
    (user-error "The game has been closed")))

(provide 'ngrid-call)
;;; ngrid-call.el ends here
