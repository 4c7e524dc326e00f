;;; ngrid-measure.el --- Give stock's size to whatever measures a grid  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: gamegrid

;;; Commentary:

;; ngrid's overlays show the last frame, near the window, at a size that
;; fits.  So while Emacs measures a buffer in gamegrid's layout, they are
;; hidden and each cell has the property that stock gamegrid would give it.

;;; Code:

(require 'cl-lib)
(require 'gamegrid)
(require 'ngrid-marks)
(require 'ngrid-pane)
(require 'ngrid-stock)
(require 'subr-x)

(defconst ngrid--measuring-primitives
  (mapcar (pcase-lambda (`(,name . ,find-buffer))
            (cons name (lambda (&rest arguments)
                         (ngrid--measure-as-stock (funcall find-buffer (car arguments))
                                                  (alist-get name ngrid--stock-definitions)
                                                  arguments))))
          '((window-text-pixel-size . window-buffer)
            (buffer-text-pixel-size . window-normalize-buffer)))
  "The primitives that measure a buffer, each with its replacement.
Advice would have Emacs compile a trampoline, which stalls a game's start.")

(defconst ngrid--measuring-functions
  (mapcar (pcase-lambda (`(,name . ,find-buffer))
            (cons name (lambda (function &rest arguments)
                         (ngrid--measure-as-stock (funcall find-buffer (car arguments))
                                                  function arguments))))
          `((fit-window-to-buffer . window-buffer)
            (fit-frame-to-buffer . ,(lambda (frame) (window-buffer (frame-first-window frame))))
            (count-screen-lines . ,(lambda (_) (current-buffer)))))
  "The functions of Emacs that measure a buffer, each with its advice.
Once natively compiled, they do not see a primitive's replacement.")

(defvar-local ngrid--sync-text-function nil
  "The function that brings this grid's text and marks up to date.")
(defvar-local ngrid--stock-face nil "The face that stock gamegrid gives to this buffer's text.")

(defun ngrid--get-stock-face ()
  "Return the face that stock gamegrid would put over this buffer's cells, or nil."
  (when (eq gamegrid-display-mode 'glyph)
    (or ngrid--stock-face
        (let ((gamegrid-face nil))
          ;; gamegrid signals on a display of unknown size.
          (ignore-errors (gamegrid-setup-default-font))
          (setq ngrid--stock-face gamegrid-face)))))

(defun ngrid--map-marked-spans (function)
  "Call FUNCTION with the start and end of each span of marked cells."
  (save-restriction
    (widen)
    (with-silent-modifications
      (let ((start (point-min)))
        (while (setq start (text-property-not-all start (point-max) 'ngrid-cell nil))
          (funcall function start (setq start (next-single-property-change
                                               start 'ngrid-cell nil (point-max)))))))))

(defun ngrid--add-stock-properties (start end)
  "Give the marked cells from START to END the properties that gamegrid would."
  (while (< start end)
    (when-let* ((value (ngrid--shown-value start)))
      (add-text-properties start (1+ start) (ngrid--stock-properties (ngrid--written-entry value))))
    (setq start (1+ start))))

(defun ngrid--use-stock-layout ()
  "Lay this buffer out as stock does, and return a function that undoes it."
  (funcall ngrid--sync-text-function)
  (save-restriction
    (widen)
    ;; The scan releases each cell that has a property of the game's, which must not be removed.
    (ngrid--scan (point-min) (point-max) nil)
    (let ((hidden (mapcan (lambda (overlay)
                            (and (overlay-get overlay 'ngrid)
                                 `((,overlay ,(overlay-start overlay) ,(overlay-end overlay)
                                             ,(current-buffer)))))
                          (overlays-in (point-min) (point-max))))
          (font (make-overlay (point-min) (ngrid--grid-end)))
          (properties (list (ngrid--stock-property))))
      (overlay-put font 'face (ngrid--get-stock-face))
      (dolist (entry hidden) (delete-overlay (car entry)))
      (ngrid--map-marked-spans #'ngrid--add-stock-properties)
      (lambda ()
        (ngrid--map-marked-spans
         (lambda (start end) (remove-list-of-text-properties start end properties)))
        (setq ngrid--fragmented t)
        (dolist (entry hidden) (apply #'move-overlay entry))
        (delete-overlay font)))))

(defun ngrid--measure-as-stock (buffer function arguments)
  "Apply FUNCTION to ARGUMENTS, to measure BUFFER."
  (if (not (and buffer (buffer-local-value 'ngrid--sync-text-function buffer)
                (buffer-local-value 'ngrid--renderer buffer)
                (memq (buffer-local-value 'gamegrid-display-mode buffer) '(glyph color-x mono-x))))
      (apply function arguments)
    (let ((caller (current-buffer))
          (inhibit-redisplay t)
          (inhibit-quit t))
      (with-current-buffer buffer
        (let ((restore (ngrid--use-stock-layout))
              (ngrid--renderer nil))
          (unwind-protect (with-current-buffer caller (apply function arguments))
            (when (buffer-live-p buffer) (funcall restore))))))))

(defun ngrid--intercept-measuring (enable)
  "Start to give stock's size to whatever measures a grid if ENABLE, or else stop."
  ;; The first variable is Emacs 28's name for the second.
  (cl-progv '(comp-enable-subr-trampolines native-comp-enable-subr-trampolines) '(nil nil)
    (pcase-dolist (`(,name . ,replacement) ngrid--measuring-primitives)
      (when (fboundp name)
        (if enable (ngrid--replace-function name replacement)
          (ngrid--restore-function name replacement)))))
  (pcase-dolist (`(,name . ,advice) ngrid--measuring-functions)
    (if enable (advice-add name :around advice) (advice-remove name advice))))

(provide 'ngrid-measure)
;;; ngrid-measure.el ends here
