;;; ngrid-settings.el --- Keep other modes from disturbing a grid  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: display

;;; Commentary:

;; Settings that suit text can wrap, stretch or repaint the rows of a grid.
;; They are overridden in its buffer alone, and never against the game's
;; own choice.

;;; Code:

(defvar whitespace-active-style)
(declare-function whitespace-turn-off "whitespace")
(declare-function whitespace-turn-on "whitespace")

(defconst ngrid--display-settings
  '((bidi-display-reordering . nil) (bidi-paragraph-direction . left-to-right)
    (auto-composition-mode . nil) (global-disable-point-adjustment . t)
    (global-hl-line-mode . nil) (show-trailing-whitespace . nil) (scroll-margin . 0)
    (search-highlight . nil) (isearch-lazy-highlight . nil)
    (redisplay-highlight-region-function . ngrid--hide-region)
    ;; A picture is hardly larger than its window.
    (max-image-size . nil))
  "Values that keep a grid regular and quick, unless the game has its own.")

(defvar-local ngrid--overrides nil
  "Each variable that is overridden, as (SYMBOL VALUE . OLD).
OLD is a list of the buffer's own value, if it had one.")
(defvar-local ngrid--suspended-modes nil "The modes that are off while this buffer is a grid.")
(defvar-local ngrid--own-table nil "The display table that the game relies on, if any.")
(defvar-local ngrid--uncovered nil "Non-nil while no overlay covers this buffer's cells.")

(defun ngrid--hide-region (_start _end _window overlay)
  "Show no region.  OVERLAY may have shown it before."
  (funcall redisplay-unhighlight-region-function overlay)
  nil)

(defun ngrid--override (symbol value)
  "Give SYMBOL the VALUE in this buffer, until `ngrid--restore-settings'."
  (let ((known (assq symbol ngrid--overrides)))
    (setq ngrid--overrides
          `((,symbol ,value . ,(if (and known (eq (cadr known) (symbol-value symbol)))
                                   (cddr known)
                                 (and (local-variable-p symbol) (list (symbol-value symbol)))))
            ,@(remq known ngrid--overrides))))
  (set (make-local-variable symbol) value))

(defun ngrid--overridden-p (symbol)
  "Return non-nil if SYMBOL still has the value that ngrid gave it."
  (let ((known (assq symbol ngrid--overrides)))
    (and known (eq (cadr known) (symbol-value symbol)))))

(defun ngrid--apply-settings ()
  "Make this buffer's settings suit a grid."
  (dolist (setting ngrid--display-settings)
    (unless (local-variable-p (car setting)) (ngrid--override (car setting) (cdr setting))))
  ;; Any line spacing, even 0, stops Emacs from reusing the rows that have not changed.
  (when (eq line-spacing 0) (ngrid--override 'line-spacing nil)))

(defun ngrid--keep-rows-regular (window)
  "Turn off what would wrap, stretch or repaint this buffer's rows in WINDOW."
  (unless (or line-spacing (memq (frame-parameter (window-frame window) 'line-spacing) '(nil 0)))
    (ngrid--override 'line-spacing 0))
  ;; Without reordering, Emacs 30's `posn-at-point' passes over a picture.
  (let ((reorder (and cursor-type (not ngrid--uncovered))))
    (when (and (not (eq bidi-display-reordering reorder))
               (ngrid--overridden-p 'bidi-display-reordering))
      (ngrid--override 'bidi-display-reordering reorder)))
  (when display-line-numbers (ngrid--override 'display-line-numbers nil))
  (when (and visual-line-mode (not truncate-lines)) (ngrid--override 'truncate-lines t))
  (when (bound-and-true-p hl-line-mode)
    (hl-line-mode -1)
    (push 'hl-line-mode ngrid--suspended-modes))
  ;; Emacs 28's global mode turns whitespace on without turning on the local mode.
  (when (bound-and-true-p whitespace-active-style)
    (whitespace-turn-off)
    (setq-local whitespace-active-style nil)
    (when ngrid--own-table (setq buffer-display-table ngrid--own-table))
    (push 'whitespace-mode ngrid--suspended-modes)))

(defun ngrid--set-line-number-constant (constant)
  "Have the mode line show line 1 as CONSTANT text, or else compute the line.
Emacs formats a mode line that has %l again at every change to its buffer."
  (unless (eq constant (ngrid--overridden-p 'mode-line-position-line-format))
    (pcase (default-value 'mode-line-position-line-format)
      ((guard (not constant))
       (kill-local-variable 'mode-line-position-line-format)
       (force-mode-line-update))
      ((and `(,(and (pred stringp) format))
            (guard (not (local-variable-p 'mode-line-position-line-format))))
       (ngrid--override 'mode-line-position-line-format (list (string-replace "%l" "1" format)))))))

(defun ngrid--restore-settings ()
  "Undo what this file has done to this buffer, but keep later changes."
  (pcase-dolist (`(,symbol ,_ . ,old) ngrid--overrides)
    (when (ngrid--overridden-p symbol)
      (if old (set symbol (car old)) (kill-local-variable symbol))))
  (when (memq 'hl-line-mode ngrid--suspended-modes) (hl-line-mode 1))
  (when (and (memq 'whitespace-mode ngrid--suspended-modes)
             (or (bound-and-true-p whitespace-mode) (bound-and-true-p global-whitespace-mode)))
    (whitespace-turn-on))
  (mapc #'kill-local-variable
        '(ngrid--overrides ngrid--suspended-modes ngrid--own-table ngrid--uncovered)))

(provide 'ngrid-settings)
;;; ngrid-settings.el ends here
