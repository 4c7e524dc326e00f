;;; ngrid-compile.el --- Compile ngrid's native module  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: base

;;; Commentary:

;; The command `ngrid-compile-module', and the offer to run it.  For a user
;; it works in the background; called from Lisp, it waits.

;;; Code:

(require 'ngrid-build)
(require 'ngrid-error)
(require 'ngrid-module-file)

(defconst ngrid--compile-log "*ngrid-compile*"
  "The name of the buffer that has the build's output.")

(defconst ngrid--compile-message "Compiling ngrid's module..."
  "How each message about the build's progress begins.")

(defun ngrid--empty-compile-log ()
  "Return the buffer for the build's output, emptied."
  (with-current-buffer (get-buffer-create ngrid--compile-log)
    (special-mode)
    (let ((inhibit-read-only t)) (erase-buffer))
    (setq default-directory (expand-file-name "~/"))
    (current-buffer)))

(defun ngrid--show-compile-progress (percentage)
  "Show PERCENTAGE in the log's mode line, and in the echo area if that is free."
  (let ((status (format ": %d%%%%" percentage)))
    (unless (equal status mode-line-process)
      (setq mode-line-process status)
      (force-mode-line-update)
      (unless (or noninteractive cursor-in-echo-area (active-minibuffer-window)
                  (not (string-prefix-p ngrid--compile-message
                                        (or (current-message) ngrid--compile-message))))
        (let ((message-log-max nil))
          (message "%s%d%%" ngrid--compile-message percentage))))))

(defun ngrid--conclude-build (build)
  "Load the module that BUILD has made and return its file, or signal its failure."
  (let ((log (ngrid--build-log build))
        (loaded (featurep 'ngrid-native)))
    (when-let* ((failure (ngrid--build-failure build)))
      (unless (and (buffer-live-p log) (equal failure ngrid--generic-build-failure))
        (ngrid--error "%s" failure))
      (with-current-buffer log
        (if noninteractive
            (message "%s" (buffer-string))
          (compilation-mode)
          (display-buffer log)))
      (ngrid--error "%s: see the log %s" failure
                    (if noninteractive "above" (concat "in " ngrid--compile-log))))
    (with-current-buffer log (setq mode-line-process nil))
    (quit-windows-on log)
    (unless loaded (ngrid--open-module (ngrid--build-target build)))
    (message "Compiled ngrid's module%s" (if loaded "; restart Emacs to use it" ""))
    (ngrid--build-target build)))

(defun ngrid--start-compiling (on-end)
  "Start the build, unless it is under way, and return it.
ON-END will be called with it."
  (if (not ngrid--running-build)
      (ngrid--start-build (ngrid--empty-compile-log) #'ngrid--show-compile-progress on-end)
    (setf (ngrid--build-on-end ngrid--running-build) on-end)
    ngrid--running-build))

(defun ngrid--compile-and-wait ()
  "Build the module, and return the build once it has ended.  Quitting ends it."
  (let ((build (ngrid--start-compiling #'ignore)))
    (unwind-protect (while (eq ngrid--running-build build) (accept-process-output nil 0.2))
      (ngrid--cancel-build))
    build))

(defun ngrid--compile-in-background (&optional command)
  "Start to build the module, and show the log.
Call COMMAND after that, unless the user has turned to something else."
  (let* ((events num-nonmacro-input-events)
         (conclude (lambda (build)
                     (condition-case failure
                         (progn (ngrid--conclude-build build)
                                (when (and command (= num-nonmacro-input-events events)
                                           (not (active-minibuffer-window)))
                                  (call-interactively command)))
                       (ngrid-error (message "%s" (ngrid--reason failure)))))))
    ;; A sentinel should not run a command.
    (ngrid--start-compiling (lambda (build) (run-at-time 0 nil conclude build)))
    (display-buffer ngrid--compile-log)))

(defun ngrid--compile-for-command (command lack)
  "Offer to compile the module that COMMAND needs, and end COMMAND.
LACK is a sentence that says why."
  (unless (or ngrid--running-build (y-or-n-p (concat lack ".  Do that now? ")))
    (ngrid--error "%s: run M-x ngrid-compile-module" lack))
  ;; Another's command may have done half its work, and a mode waits for the module itself.
  (ngrid--compile-in-background (and (symbolp command)
                                     (string-prefix-p "ngrid" (symbol-name command))
                                     (not (string-suffix-p "-mode" (symbol-name command)))
                                     command))
  (user-error "%s you can go on working meanwhile" ngrid--compile-message))

;;;###autoload
(defun ngrid-compile-module (&optional background)
  "Compile ngrid's native module into `ngrid-module-directory', and load it.
This needs CMake 4.4 and GCC 16, or Clang with libc++.  The environment
variable CXX may name the compiler.  A module on `load-path' is used as
it is.

Interactively, or if BACKGROUND is non-nil, return at once, and show
the progress in the buffer *ngrid-compile*.  Killing that buffer
stops the build.  Otherwise wait, and return the module's file, or
show the log and signal an error."
  (interactive (list (not noninteractive)))
  (ngrid--require-module-support)
  (let ((provided (ngrid--provided-module)))
    (cond (provided (unless (featurep 'ngrid-native) (ngrid--open-module provided))
                    (message "Nothing to compile: ngrid uses %s" provided)
                    provided)
          (background (ngrid--compile-in-background) nil)
          (t (ngrid--conclude-build (ngrid--compile-and-wait))))))

(provide 'ngrid-compile)
;;; ngrid-compile.el ends here
