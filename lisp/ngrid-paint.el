;;; ngrid-paint.el --- Cells that look like a value they do not hold  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: gamegrid

;;; Commentary:

;; `gamegrid-set-face' can paint a space in any value's look.  Keeping those
;; values in text properties would cost what gamegrid does, so they are in
;; one string, `ngrid--paint'.  This file keeps it in step with the text.

;;; Code:

(require 'ngrid-marks)

(defconst ngrid--most-shifts 16
  "How many edits between two frames may move painted cells.
Each copies the paint, so a game that makes more is left to Emacs.")

(defvar-local ngrid--paint-end 0 "No cell at this position or later is painted.")
(defvar-local ngrid--paint-shifts 0
  "How many edits have moved the paint since the last frame; nil to paint none.")
(defvar-local ngrid--repainted nil "Non-nil if the paint has changed since the last frame.")
(defvar-local ngrid--new-paint-count 0 "How many cells were first painted since the last merge.")

(defvar-local ngrid--paint-anchor nil "A marker at a painted cell, for edits that run no hook.")
(defvar-local ngrid--paint-anchored nil "Where that marker was after the last known edit.")
(defvar-local ngrid--paint-size nil "The size of the buffer then.")
(defvar-local ngrid--paint-max nil "Its `point-max' then, which is quicker to compare.")

;; A span of painted cells, which spares a game that paints faces in order a lookup for each cell.
;; Global variables are much faster to read than buffer-local ones.
(defvar ngrid--span-buffer nil "The buffer of the cached span, or nil if there is none.")
(defvar ngrid--span-tick nil "That buffer's `buffer-modified-tick' when the span was cached.")
(defvar ngrid--span-paint nil "That buffer's `ngrid--paint'.")
(defvar ngrid--span-quick nil "That buffer's `ngrid--quick'.")
(defvar ngrid--span-start 0 "The start of the cached span.")
(defvar ngrid--span-end 0 "The end of the cached span, or else of the cell that was painted last.")

(defun ngrid--cache-painted-span (position)
  "Cache the span of painted cells that starts at POSITION."
  (setq ngrid--span-buffer (current-buffer)
        ngrid--span-tick (buffer-modified-tick)
        ngrid--span-paint ngrid--paint
        ngrid--span-quick ngrid--quick
        ngrid--span-start position
        ngrid--span-end (next-property-change position nil
                                              (min ngrid--paint-end (+ position 1024)))))

(defsubst ngrid--take-repainted ()
  "Return non-nil, once, if the paint has changed."
  (when ngrid--repainted
    ;; A write to the cached span does not set the flag.
    (setq ngrid--repainted nil ngrid--span-buffer nil ngrid--span-paint nil)
    t))

(defun ngrid--note-paint-place ()
  "Note where the painted cells are."
  (setq ngrid--paint-anchored (marker-position ngrid--paint-anchor)
        ngrid--paint-size (buffer-size)
        ngrid--paint-max (point-max)))

(defun ngrid--follow-silent-edits ()
  "Move the paint along, if an edit that ran no hook has moved the cells."
  (when (and ngrid--paint (not (eq (buffer-size) ngrid--paint-size)))
    (let ((shift (- (buffer-size) ngrid--paint-size)))
      (if (= shift (- ngrid--paint-anchor ngrid--paint-anchored))
          (ngrid--shift-paint 1 (1+ (max shift 0)) (max (- shift) 0))
        (ngrid--note-paint-place)))))

(defun ngrid--release-paint (start end)
  "Leave the painted cells from START to END to Emacs."
  (ngrid--follow-silent-edits)
  (ngrid--release-marked 'painted start end))

(defun ngrid--paint-cell (position value)
  "Note that the cell at POSITION is painted with VALUE, which is under 256."
  (unless ngrid--paint
    (setq ngrid--paint-anchor (make-marker))
    (add-hook 'after-change-functions #'ngrid--shift-paint nil t)
    ;; A copy of the text could not take its paint along.
    (add-hook 'buffer-access-fontify-functions #'ngrid--release-paint nil t))
  (when (>= position (length ngrid--paint))
    (setq ngrid--paint (concat ngrid--paint (make-string (+ position (buffer-size) 1) 0))))
  (aset ngrid--paint position value)
  (set-marker ngrid--paint-anchor (1+ position))
  (ngrid--note-paint-place)
  (setq ngrid--paint-end (max ngrid--paint-end (1+ position))
        ngrid--new-paint-count (1+ ngrid--new-paint-count)
        ngrid--repainted t))

(defun ngrid--merge-painted-intervals ()
  "Merge the intervals of this buffer's marks, if many cells have been painted.
A frame merges only those near a window, and the rest slow every write."
  (when (> (* 16 ngrid--new-paint-count) (buffer-size))
    (setq ngrid--new-paint-count 0 ngrid--fragmented t)
    (ngrid--scan (point-min) (point-max) nil)))

(defun ngrid--drop-paint ()
  "Forget this buffer's paint."
  (setq ngrid--span-buffer nil ngrid--span-paint nil)
  (remove-hook 'after-change-functions #'ngrid--shift-paint t)
  (remove-hook 'buffer-access-fontify-functions #'ngrid--release-paint t)
  (mapc #'kill-local-variable '(ngrid--paint ngrid--paint-end ngrid--paint-anchor)))

(defun ngrid--refuse-paint ()
  "Leave this buffer's painted cells to Emacs, now and from now on."
  (save-restriction
    (widen)
    (ngrid--release-paint (point-min) (point-max)))
  (ngrid--drop-paint)
  (setq ngrid--paint-shifts nil))

(defun ngrid--shift-paint (start end old-length)
  "Move the paint along, now that START to END has replaced text of OLD-LENGTH."
  (ngrid--note-paint-place)
  (cond ((or (>= start ngrid--paint-end) (= (- end start) old-length)))
        ((>= (+ start old-length) ngrid--paint-end) (setq ngrid--paint-end start))
        (t (setq ngrid--paint (concat (substring ngrid--paint 0 start)
                                      (make-string (- end start) 0)
                                      (substring ngrid--paint (+ start old-length)))
                 ngrid--paint-end (+ ngrid--paint-end (- end start old-length))
                 ngrid--paint-shifts (1+ ngrid--paint-shifts))
           (when (> ngrid--paint-shifts ngrid--most-shifts) (ngrid--refuse-paint)))))

(provide 'ngrid-paint)
;;; ngrid-paint.el ends here
