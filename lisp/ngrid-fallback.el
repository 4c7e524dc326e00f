;;; ngrid-fallback.el --- Fall back to Emacs's redisplay where it is faster  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: gamegrid

;;; Commentary:

;; Emacs moves a cursor over plain cells faster than ngrid can cut an image
;; around it, and lays out a few rows of text in no time.  Each frame is
;; priced both ways, in units of one cell of text that Emacs lays out.  The
;; renderer changes once the other would have saved what the change costs.

;;; Code:

(require 'gamegrid)
(require 'ngrid-marks)
(require 'ngrid-paint)
(require 'ngrid-pane)
(require 'ngrid-text-cache)

(defconst ngrid--frame-cost 300 "The cost of a frame that ngrid draws, whatever its size.")
(defconst ngrid--frames-after-waste 200
  "How many frames to leave to Emacs in a game that decorates all it writes.")

(defvar-local ngrid--fallback-saving 0 "What the other renderer would have saved in recent frames.")
(defvar-local ngrid--frames-to-wait 0 "How many more frames to leave to Emacs in any case.")
(defvar-local ngrid--released-tiles nil "Non-nil if ngrid was drawing something when it fell back.")
(defvar-local ngrid--fallback-writes 0 "The writes left to Emacs since the last frame.")
(defvar-local ngrid--last-point nil "The position of the cursor in the last frame.")

(defsubst ngrid--fallback-p ()
  "Return non-nil if all of this buffer's cells are left to Emacs."
  (and ngrid--entries-seen (not ngrid--quick)))

(defun ngrid--estimate-gain (write-count cursor)
  "Return what ngrid saves, or loses, on a frame with WRITE-COUNT writes.
CURSOR is the position of the cursor, if it shows."
  (let ((cell-count (buffer-size))
        (moved (not (eq cursor ngrid--last-point))))
    (setq ngrid--last-point cursor)
    (- (cond ((eq write-count 0) 0)
             ((eq gamegrid-display-mode 'glyph) (+ ngrid--frame-cost (* 8 cell-count)))
             ;; Emacs lays out the rows from the first change to the last.
             (t (+ (* 4 write-count) (if (eq write-count 1) gamegrid-buffer-width cell-count))))
       ngrid--frame-cost
       ;; Moving an overlay makes Emacs lay out the whole window.
       (if moved (+ ngrid--frame-cost (/ cell-count 4)) 0))))

(defun ngrid--add-fallback-saving (saving cell-cost)
  "Add SAVING.  Return t if the sum pays for a change at CELL-COST a cell."
  (setq ngrid--fallback-saving (max 0 (+ ngrid--fallback-saving saving)))
  (> ngrid--fallback-saving (+ (* 2 ngrid--frame-cost) (* cell-cost (buffer-size)))))

(defun ngrid--end-fallback ()
  "Draw this buffer's cells again, if they were left to Emacs."
  (when (ngrid--fallback-p)
    (setq ngrid--quick (ngrid--make-quick-table)
          ngrid--cached-buffer nil
          ngrid--fallback-saving 0)
    (ngrid--set-uncovered nil)
    (dotimes (value 256) (ngrid--notice-entry value))
    (ngrid--adopt-cells (point-min) (point-max))))

(defun ngrid--end-fallback-if-busy (scrolled cursor)
  "Draw this buffer's cells again, if recent frames make that worthwhile.
SCROLLED is non-nil if a window has moved over them.  See
`ngrid--estimate-gain' for CURSOR."
  (let ((write-count (if (and scrolled ngrid--released-tiles) (buffer-size)
                       ngrid--fallback-writes)))
    (setq ngrid--fallback-writes 0)
    (cond ((and (eq write-count 0) (or (eq ngrid--fallback-saving 0) (eq cursor ngrid--last-point)))
           (setq ngrid--last-point cursor))
          ((> ngrid--frames-to-wait 0) (setq ngrid--frames-to-wait (1- ngrid--frames-to-wait)))
          ((ngrid--add-fallback-saving (ngrid--estimate-gain write-count cursor) 2)
           (ngrid--end-fallback)))))

(defun ngrid--update-fallback-policy (write-count cursor empty)
  "Record WRITE-COUNT.  Return t if rendering falls back to Emacs redisplay.
See `ngrid--estimate-gain' for CURSOR.  EMPTY is non-nil if ngrid drew
nothing, and `wasted' if the game decorated the cells that it wrote."
  (when (and (if empty
                 (ngrid--add-fallback-saving (/ ngrid--frame-cost 2) 0)
               (ngrid--add-fallback-saving (- (ngrid--estimate-gain write-count cursor))
                                           (if (eq gamegrid-display-mode 'glyph) 11 4)))
             ngrid--quick (not ngrid--newline-cells)
             ;; Font lock would take the faces off.
             (not (and (bound-and-true-p jit-lock-mode) (eq (ngrid--stock-property) 'face))))
    (ngrid--release-all-cells)
    (ngrid--drop-paint)
    (ngrid--set-uncovered t)
    (setq ngrid--quick nil
          ngrid--fallback-writes 0
          ngrid--fallback-saving 0
          ngrid--released-tiles (not empty)
          ngrid--frames-to-wait (if (eq empty 'wasted) ngrid--frames-after-waste 0))
    t))

(provide 'ngrid-fallback)
;;; ngrid-fallback.el ends here
