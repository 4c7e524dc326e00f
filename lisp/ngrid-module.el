;;; ngrid-module.el --- Load ngrid's native module at its first use  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: base

;;; Commentary:

;; Each file names the native functions it calls with `ngrid--natives'.
;; The first call of any of them loads the module, or offers to compile it.

;;; Code:

(require 'ngrid-compile)
(require 'ngrid-error)
(require 'ngrid-home)
(require 'ngrid-module-file)

(defun ngrid--may-prompt-p ()
  "Return nil in batch, in a timer, and while Emacs starts, loads or compiles."
  (and after-init-time
       (not (or noninteractive load-in-progress inhibit-quit
                (bound-and-true-p byte-compile-current-file)))))

(defun ngrid--load-any-module ()
  "Load the module and return nil, or else return why it must be compiled."
  (ngrid--require-module-support)
  (if-let* ((file (ngrid--find-module)))
      ;; Compiling cannot replace a module on `load-path'.
      (if (equal file (ngrid--provided-module)) (ngrid--open-module file) (ngrid--try-module file))
    (if-let* ((prebuilt (ngrid--prebuilt-module)))
        (ngrid--try-module prebuilt)
      "This version of ngrid needs its module compiled")))

(defun ngrid--load-module ()
  "Load the native module, unless it is loaded.
If there is none to load, offer to compile it.  That goes on in the
background, so signal in either case."
  (when-let* (((not (featurep 'ngrid-native)))
              (lack (ngrid--load-any-module)))
    (ngrid--require-own-directory "module")
    (if (ngrid--may-prompt-p)
        (ngrid--compile-for-command this-command lack)
      (ngrid--error "%s: run M-x ngrid-compile-module" lack))))

(defun ngrid--get-module-failure ()
  "Load the module and return nil, or else return a message that says why not.
Never prompt or compile."
  (unless (featurep 'ngrid-native)
    (condition-case failure
        (when-let* ((reason (ngrid--load-any-module)))
          (concat reason ": run M-x ngrid-compile-module"))
      (ngrid-error (ngrid--reason failure)))))

(defun ngrid--beside-module (name)
  "Return the file of the program NAME that was built with the module, or nil."
  (ngrid--load-module)
  (when-let* ((module (or ngrid--module-file (ngrid--find-module)))
              (program (ngrid--companion (file-truename module) name))
              ((file-executable-p program)))
    program))

(defun ngrid--load-on-call (name)
  "Make a call of the native function NAME load the module first."
  (unless (fboundp name)
    (fset name (lambda (&rest arguments)
                 (ngrid--load-module)
                 (unless (module-function-p (symbol-function name))
                   (ngrid--error "The loaded module has no `%s': restart Emacs" name))
                 (apply name arguments)))))

(defmacro ngrid--natives (&rest names)
  "Declare NAMES as functions of the native module."
  (declare (indent 0))
  `(progn ,@(mapcar (lambda (name) `(declare-function ,name "ext:ngrid-native")) names)
          (mapc #'ngrid--load-on-call ',names)))

(provide 'ngrid-module)
;;; ngrid-module.el ends here
