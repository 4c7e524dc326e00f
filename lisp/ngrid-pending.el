;;; ngrid-pending.el --- Mark inserted cells all at once  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: gamegrid

;;; Commentary:

;; Some games erase their buffer, and then insert each cell and set its face.
;; Emacs makes garbage for every insertion once a buffer has any text
;; properties, so the marks of such cells wait for the next frame, or until
;; anything else touches them.

;;; Code:

(require 'ngrid-marks)

(defvar-local ngrid--pending nil "The runs that wait for marks, last first: (START . END).")
(defvar-local ngrid--pending-anchor nil
  "A marker in the last run, which tells how far an unseen edit has moved them.")

(defun ngrid--add-marks (start end)
  "Mark the cells from START to END, keeping what the game has put on them."
  (setq start (max start (point-min)) end (min end (point-max)))
  (when (< start end) (add-text-properties start end ngrid--mark)))

(defun ngrid--mark-runs (start old-end shift)
  "Mark the waiting cells before START, and those from OLD-END on moved by SHIFT."
  (let ((runs ngrid--pending)
        (inhibit-read-only t)
        (inhibit-modification-hooks t))
    (setq ngrid--pending nil)
    (save-restriction
      (widen)
      (dolist (run runs)
        (ngrid--add-marks (car run) (min (cdr run) start))
        (ngrid--add-marks (+ (max (car run) old-end) shift) (+ (cdr run) shift))))))

(defun ngrid--mark-pending (&rest _)
  "Mark the cells that are waiting."
  (when ngrid--pending (ngrid--mark-runs 1 1 (- ngrid--pending-anchor 1 (caar ngrid--pending)))))

(defun ngrid--mark-pending-after (start end old-length)
  "Mark the waiting cells that are left, now that START to END has changed.
It was OLD-LENGTH long.  A hook before the change would make garbage."
  (when (and ngrid--pending (< start (cdar ngrid--pending)))
    (let ((shift (- end start old-length)))
      (ngrid--mark-runs start (if (eq shift 0) start (+ start old-length)) shift))))

(defun ngrid--mark-later (position)
  "Have the cell at POSITION, which has no properties, marked before it is needed."
  (if (eq position (cdar ngrid--pending))
      (setcdr (car ngrid--pending) (1+ position))
    (unless ngrid--pending-anchor
      (setq ngrid--pending-anchor (make-marker))
      (add-hook 'after-change-functions #'ngrid--mark-pending-after nil t)
      (add-hook 'buffer-access-fontify-functions #'ngrid--mark-pending nil t))
    (when (and ngrid--pending (/= ngrid--pending-anchor (1+ (caar ngrid--pending))))
      (ngrid--mark-pending))
    (push (cons position (1+ position)) ngrid--pending)
    (set-marker ngrid--pending-anchor (1+ position))))

(defun ngrid--stop-pending ()
  "Mark the waiting cells, and undo `ngrid--mark-later'."
  (ngrid--mark-pending)
  (remove-hook 'after-change-functions #'ngrid--mark-pending-after t)
  (remove-hook 'buffer-access-fontify-functions #'ngrid--mark-pending t)
  (mapc #'kill-local-variable '(ngrid--pending ngrid--pending-anchor)))

(provide 'ngrid-pending)
;;; ngrid-pending.el ends here
