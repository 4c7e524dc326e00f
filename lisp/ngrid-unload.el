;;; ngrid-unload.el --- Stop everything before a file is unloaded  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: base

;;; Commentary:

;; A running game may call into any of ngrid's files, so unloading one of
;; them must first take ngrid out of Emacs's hooks, timers and buffers.

;;; Code:

(require 'ngrid-home)
(require 'subr-x)

(defvar ngrid--unload-hook nil "Functions to call once, before any of ngrid is unloaded.")
(defvar ngrid--guarded-features nil "The value of `features' when it was last looked through.")

(defun ngrid--before-unloading (function &optional depth)
  "Have `unload-feature' call FUNCTION before it unloads any file of ngrid.
DEPTH orders such functions, as in `add-hook'."
  (add-hook 'ngrid--unload-hook function depth)
  (unless (eq features ngrid--guarded-features)
    (dolist (feature (setq ngrid--guarded-features features))
      (when-let* (((string-prefix-p "ngrid" (symbol-name feature)))
                  (name (intern (format "%s-unload-function" feature)))
                  ((not (fboundp name)))
                  ((locate-file (symbol-name feature) (list ngrid--directory) '(".elc" ".el"))))
        ;; This has to work when its own file has gone.
        (fset name (lambda ()
                     (run-hooks 'ngrid--unload-hook)
                     (setq ngrid--unload-hook nil)))))))

(provide 'ngrid-unload)
;;; ngrid-unload.el ends here
