;;; ngrid-accelerate.el --- Run gamegrid's games on ngrid  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: gamegrid

;;; Commentary:

;; `ngrid-accelerate-mode' replaces a few of gamegrid's functions.  They
;; still write the buffer text at once; only the drawing is put off until
;; redisplay.

;;; Code:

(require 'gamegrid)
(require 'ngrid-gamegrid-score)
(require 'ngrid-marks)
(require 'ngrid-measure)
(require 'ngrid-module)
(require 'ngrid-module-file)
(require 'ngrid-pacer)
(require 'ngrid-stock)
(require 'ngrid-text-grid)
(require 'ngrid-unload)
(require 'ngrid-writes)
(require 'subr-x)

(defconst ngrid--replacements
  '((gamegrid-initialize-display . ngrid--gamegrid-initialize-display)
    (gamegrid-init-buffer . ngrid--gamegrid-init-buffer)
    (gamegrid-get-cell . ngrid--gamegrid-get-cell)
    (gamegrid-set-cell . ngrid--gamegrid-set-cell)
    (gamegrid-set-face . ngrid--gamegrid-set-face)
    (gamegrid-start-timer . ngrid--gamegrid-start-timer)
    (gamegrid-kill-timer . ngrid--gamegrid-kill-timer)
    (gamegrid-add-score . ngrid--gamegrid-add-score))
  "The functions of gamegrid that the mode replaces, each with its replacement.")

(defvar ngrid--accelerating nil "Non-nil while gamegrid's functions are replaced.")

;;;; Running games

(defun ngrid--take-over-game ()
  "Draw and time the game that gamegrid was running in this buffer."
  (when gamegrid-face (remove-overlays nil nil 'face gamegrid-face))
  (ngrid--accelerate-buffer)
  (when gamegrid-display-table (ngrid--adopt-cells (point-min) (point-max)))
  (when (and (memq gamegrid-timer timer-list)
             (equal (timer--args gamegrid-timer) (list (current-buffer))))
    (ngrid--pace gamegrid-timer)))

(defun ngrid--hand-back-game ()
  "Leave the game in this buffer to gamegrid."
  (when-let* ((face (prog1 (ngrid--get-stock-face) (ngrid--detach-text-grid))))
    (overlay-put (make-overlay (point-min) (ngrid--grid-end)) 'face (setq gamegrid-face face))))

(defun ngrid--in-each-game (function)
  "Call FUNCTION in each buffer that gamegrid has set up."
  (dolist (buffer (buffer-list))
    (with-current-buffer buffer
      (when (ngrid--gamegrid-buffer-p) (funcall function)))))

;;;; gamegrid's functions

(defun ngrid--replace-functions (&optional file)
  "Replace gamegrid's functions, unless FILE has just been loaded and is another."
  (when (or (not file) (string-prefix-p "gamegrid." (file-name-nondirectory file)))
    (ngrid--record-stock-definitions)
    (pcase-dolist (`(,name . ,replacement) ngrid--replacements)
      (when (ngrid--stock-definition-p name) (ngrid--replace-function name replacement)))))

;;;; The mode

(defun ngrid--compile-writes ()
  "Compile the functions that run for each cell, if ngrid was loaded as source.
Interpreted, they would be slower than gamegrid's own."
  (dolist (name '(ngrid--gamegrid-get-cell ngrid--gamegrid-set-cell ngrid--gamegrid-set-face
                                           ngrid--set-any-cell ngrid--set-any-face))
    (let ((definition (symbol-function name)))
      (unless (or (subrp definition) (byte-code-function-p definition)) (byte-compile name)))))

(defun ngrid--start-accelerating ()
  "Replace gamegrid's functions, and take over its running games."
  (unless ngrid--accelerating
    (setq ngrid--accelerating t)
    (ngrid--compile-writes)
    (ngrid--replace-functions)
    (add-hook 'after-load-functions #'ngrid--replace-functions)
    (ngrid--in-each-game #'ngrid--take-over-game)))

(defun ngrid--stop-accelerating ()
  "Put back gamegrid's functions, and hand back its games."
  (remove-hook 'after-load-functions #'ngrid--replace-functions)
  (when ngrid--accelerating
    (pcase-dolist (`(,name . ,replacement) ngrid--replacements)
      (ngrid--restore-function name replacement))
    (setq ngrid--accelerating nil)
    (ngrid--stop-pacing)
    (ngrid--in-each-game #'ngrid--hand-back-game)))

;;;###autoload
(define-minor-mode ngrid-accelerate-mode
  "Draw, time and score every gamegrid game with ngrid.
Games need no change, and may be running when the mode is toggled."
  :global t :group 'ngrid
  (let ((enable ngrid-accelerate-mode) failure)
    (setq ngrid-accelerate-mode nil)
    (remove-hook 'ngrid--module-hook #'ngrid-accelerate-mode)
    (when enable (ngrid--before-unloading #'ngrid--turn-off-accelerating))
    (cond ((not enable) (ngrid--stop-accelerating))
          ((not (setq failure (ngrid--get-module-failure)))
           (ngrid--start-accelerating)
           (setq ngrid-accelerate-mode t))
          (t (add-hook 'ngrid--module-hook #'ngrid-accelerate-mode)
             (setq failure (concat "ngrid-accelerate-mode waits for its module.  " failure))
             (cond ((called-interactively-p 'any) (ngrid--load-module))
                   (after-init-time (message "%s" failure))
                   ;; A message from an init file would be overwritten at once.
                   (t (display-warning 'ngrid failure)))))))

(defun ngrid--turn-off-accelerating ()
  "Turn `ngrid-accelerate-mode' off."
  (ngrid-accelerate-mode -1))

(provide 'ngrid-accelerate)
;;; ngrid-accelerate.el ends here
