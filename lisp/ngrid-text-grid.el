;;; ngrid-text-grid.el --- Draw a buffer whose text is a grid  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: gamegrid

;;; Commentary:

;; The renderer for gamegrid's layout, which accelerated and ported games
;; share.  It hands the module the rows near a window whenever they, or the
;; window, have changed.

;;; Code:

(require 'cl-lib)
(require 'gamegrid)
(require 'ngrid-fallback)
(require 'ngrid-fit)
(require 'ngrid-looks)
(require 'ngrid-marks)
(require 'ngrid-measure)
(require 'ngrid-module)
(require 'ngrid-options)
(require 'ngrid-paint)
(require 'ngrid-pane)
(require 'ngrid-pending)
(require 'ngrid-pieces)
(require 'ngrid-pointer)
(require 'ngrid-settings)
(require 'ngrid-text-cache)
(require 'subr-x)

(ngrid--natives ngrid--show-text ngrid--hide-pane ngrid--pane-covers-p)

(cl-defstruct (ngrid--drawn (:constructor ngrid--new-rows) (:conc-name ngrid--rows-)
                            (:copier nil))
  "What a pane last showed."
  ;; The rows that were drawn, and those of them that point can be in without scrolling.
  (first 1) (end 1) (top 1) (bottom 0)
  ;; Whether any piece covers cells.
  covered
  ;; The buffer's counts of changes, and all else that the frame depended on.
  start tick paint-serial circumstances)

(defvar-local ngrid--paint-serial 0 "A number that grows with each frame whose paint is new.")

(defvar ngrid--keep-rows nil "Non-nil to draw each row by itself, as scrolling needs.")

;;;; One frame

(defsubst ngrid--get-cursor (pane)
  "Return the position of the cursor in PANE, or nil if it shows none."
  (and (or cursor-type (ngrid--pane-terminal pane)) (window-point (ngrid--pane-window pane))))

(defun ngrid--find-rows (rows window start row-height)
  "Note in ROWS which to draw in WINDOW, from START, if none is under ROW-HEIGHT."
  (let* ((point (window-point window))
         (page (+ 2 (/ (window-body-height window t) row-height)))
         (top (ngrid--row-start start))
         (bottom (ngrid--row-start top page))
         (in-reach (<= top point bottom))
         (anchor (if in-reach top (ngrid--row-start point))))
    (setf (ngrid--rows-top rows) top
          (ngrid--rows-bottom rows) bottom
          ;; Emacs scrolls by the heights of rows, so a page either way is drawn.
          (ngrid--rows-first rows) (ngrid--row-start anchor (- page))
          (ngrid--rows-end rows) (if in-reach bottom (ngrid--row-start anchor page)))))

(defun ngrid--mergeable-p (rows window)
  "Return non-nil if several of ROWS may be one picture in WINDOW."
  (and (not ngrid--keep-rows) (memq line-spacing '(nil 0))
       (<= (ngrid--rows-top rows) (window-point window) (ngrid--rows-bottom rows))
       ;; Emacs keeps a margin by counting lines.
       (or (eq scroll-margin 0) (= (- (ngrid--rows-end rows) (ngrid--rows-top rows)) (buffer-size)))
       ;; A newline that Emacs shows as a tile does not end a line.
       (not (and ngrid--newline-cells
                 (text-property-not-all (ngrid--rows-first rows) (ngrid--rows-end rows)
                                        'display nil)))))

(defun ngrid--define-looks (pane keys rows)
  "Define the looks of KEYS in PANE, or else leave such cells in ROWS to Emacs."
  (dolist (key keys)
    (when (or (memq (ngrid--key-value key) ngrid--undrawable) (not (ngrid--define-look pane key)))
      (let ((first (ngrid--rows-first rows)) (end (ngrid--rows-end rows)))
        (if (ngrid--unset-key-p key)
            (ngrid--release-marked 'unset first end)
          (ngrid--give-up-value (ngrid--key-value key) first end))))))

(defun ngrid--back-rows (pane end)
  "Give the rows of PANE a font that fits its tiles, at least as far as END."
  (when (and ngrid--tile-size (not (ngrid--pane-terminal pane)))
    (let ((metrics (ngrid--pane-metrics pane)))
      (ngrid--set-backdrop pane (point-min)
                           (if end (max (ngrid--grid-end) (min (point-max) (1+ end))) (point-min))
                           (nth 2 metrics) (cdar metrics)))))

(defun ngrid--show-rows (pane rows start)
  "Try to show the ROWS of PANE near START.  Return nil if it needs another try."
  (let* ((window (ngrid--pane-window pane))
         (metrics (ngrid--measure-text-grid pane))
         (foreign (ngrid--foreign-frame-p pane)))
    (ngrid--find-rows rows window start (min (cdar metrics) (cdadr metrics)))
    (let* ((first (ngrid--rows-first rows))
           (end (ngrid--rows-end rows))
           (cells-end (progn (unless foreign (ngrid--follow-overlays first end))
                             (ngrid--update-text-cache first end foreign)
                             ngrid--cached-cells-end)))
      (if-let* ((unknown
                 (if (not cells-end)
                     (ngrid--hide-pane (ngrid--pane-native pane))
                   (ngrid--show-text
                    (ngrid--screen-native ngrid--screen) (ngrid--pane-native pane)
                    (ngrid--describe-window
                     window (car metrics) (cadr metrics)
                     (and (ngrid--mergeable-p rows window) (ngrid--rows-top rows))
                     (ngrid--get-cursor pane))
                    ngrid--cached-text first ngrid--cached-spans ngrid--paint))))
          (ngrid--define-looks pane unknown rows)
        (ngrid--replace-pieces pane)
        (ngrid--back-rows pane (or cells-end (and ngrid--overlaid 0)))
        (setf (ngrid--rows-covered rows) (ngrid--pane-covers-p (ngrid--pane-native pane)))
        ;; The frame may have shown that the board is too wide.
        (eq metrics (ngrid--measure-text-grid pane))))))

;;;; When to make one

(defun ngrid--circumstances-changed-p (pane rows start)
  "Return non-nil, once, if PANE no longer shows ROWS from START as it did."
  (let* ((window (ngrid--pane-window pane))
         (point (window-point window)))
    (ngrid--changed-p (ngrid--rows-circumstances rows)
      start (window-body-width window t) (window-body-height window t) (window-hscroll window)
      (point-min) (point-max) ngrid--looks-serial ngrid--keep-rows
      (and (or (not (<= (ngrid--rows-top rows) point (ngrid--rows-bottom rows)))
               (and (ngrid--rows-covered rows) (or cursor-type (ngrid--pane-terminal pane))))
           point))))

(defun ngrid--update-rows (pane rows start)
  "Show the ROWS of PANE near START, and fall back to Emacs if that gained nothing."
  (let ((writes (if (and (eq (ngrid--rows-paint-serial rows) ngrid--paint-serial)
                         (eq (ngrid--rows-start rows) start))
                    (- (buffer-modified-tick) (ngrid--rows-tick rows))
                  (buffer-size)))
        (ngrid--released nil))
    ;; Each try may meet new looks, and the first image sets the size of tiles.
    (cl-loop repeat 8 until (ngrid--show-rows pane rows start))
    ;; Pictures are centred, and would be out of line with the images that Emacs draws.
    (when (and ngrid--quick ngrid--off-center (ngrid--rigid-p))
      (ngrid--back-rows pane nil)
      (ngrid--leave-to-emacs)
      (ngrid--continue-fallback pane rows))
    (when (and ngrid--quick (not (ngrid--resized-p pane)) (not (ngrid--foreign-frame-p pane))
               (ngrid--update-fallback-policy
                writes (ngrid--get-cursor pane)
                (and (not (ngrid--rows-covered rows)) (if ngrid--released 'wasted t))))
      (ngrid--forget-all-looks)
      (ngrid--continue-fallback pane rows))
    (ngrid--call-keeping-text-cache #'ngrid--flag-changed-rows)
    (ngrid--circumstances-changed-p pane rows start)
    (when ngrid--paint-shifts (setq ngrid--paint-shifts 0))
    (setf (ngrid--rows-tick rows) (buffer-modified-tick)
          (ngrid--rows-start rows) start
          (ngrid--rows-paint-serial rows) ngrid--paint-serial)))

(defun ngrid--continue-fallback (pane rows)
  "Let Emacs draw the ROWS of PANE, unless only ngrid can make them fit."
  (when (ngrid--rows-covered rows)
    (setf (ngrid--rows-covered rows) nil)
    (ngrid--hide-pane (ngrid--pane-native pane)))
  (cond ((ngrid--pane-terminal pane) (when (ngrid--foreign-frame-p pane) (ngrid--end-fallback)))
        (ngrid--tile-size
         (ngrid--follow-tables pane)
         (ngrid--measure-text-grid pane)
         (if (and (ngrid--resized-p pane) (eq ngrid--frames-to-wait 0))
             (ngrid--end-fallback)
           (ngrid--back-rows pane 0)))))

(defun ngrid--all-points-at-start-p ()
  "Return t if every window on this buffer has point at its start."
  (let ((panes ngrid--panes))
    (while (and panes (or (not (eq (ngrid--pane-buffer (car panes)) (current-buffer)))
                          (eq (window-point (ngrid--pane-window (car panes))) (point-min))))
      (pop panes))
    (not panes)))

(defun ngrid--render-text-grid (pane start stale)
  "Update PANE, whose text begins at START, if it may be STALE."
  (ngrid--set-line-number-constant (ngrid--all-points-at-start-p))
  (when ngrid--pending (ngrid--mark-pending))
  (when ngrid--paint (ngrid--follow-silent-edits) (ngrid--merge-painted-intervals))
  (when (ngrid--take-repainted) (setq ngrid--paint-serial (1+ ngrid--paint-serial)))
  (let ((rows (or (ngrid--pane-shown pane) (setf (ngrid--pane-shown pane) (ngrid--new-rows)))))
    (when (and gamegrid-display-table
               (or stale (not (eq (ngrid--rows-paint-serial rows) ngrid--paint-serial))
                   (not (eq (ngrid--rows-tick rows) (buffer-modified-tick)))))
      (when (ngrid--fallback-p)
        (ngrid--end-fallback-if-busy (not (eq start (cl-shiftf (ngrid--rows-start rows) start)))
                                     (ngrid--get-cursor pane)))
      (when (ngrid--fallback-p) (ngrid--continue-fallback pane rows))
      (unless (ngrid--fallback-p)
        (ngrid--follow-tables pane)
        (setq start (max (point-min) (min start (point-max))))
        (when (or (ngrid--circumstances-changed-p pane rows start)
                  (not (eq (ngrid--rows-paint-serial rows) ngrid--paint-serial))
                  (not (eq (ngrid--rows-tick rows) (buffer-modified-tick)))
                  (ngrid--overlays-changed-p rows))
          (ngrid--update-rows pane rows start))))))

(defun ngrid--overlays-changed-p (rows)
  "Return non-nil if the game's overlays have covered or uncovered cells in ROWS."
  (when (or (ngrid--rows-covered rows) ngrid--overlaid)
    (ngrid--follow-overlays (ngrid--rows-first rows) (ngrid--rows-end rows))
    (not (eq (ngrid--rows-tick rows) (buffer-modified-tick)))))

(defun ngrid--prepare-to-scroll ()
  "Split merged pictures into rows if the coming command scrolls."
  (when (and (symbolp this-command)
             (or (get this-command 'scroll-command)
                 (string-match-p "scroll\\|recenter" (symbol-name this-command))))
    (let ((ngrid--keep-rows t))
      (dolist (window (get-buffer-window-list nil nil t))
        (ngrid--render window nil t)))))

;;;; The buffer

(defun ngrid--separate-clone ()
  "Give this clone of a game its own record of cells."
  (ngrid--drop-paint)
  (setq ngrid--pending nil
        ngrid--pending-anchor nil
        ngrid--text-row-key nil
        ngrid--entries-seen (copy-sequence ngrid--entries-seen)
        ngrid--quick (copy-sequence ngrid--quick)))

(defun ngrid--separate-indirect-clone ()
  "Keep paint out of the text that this new buffer shares with its base."
  (with-current-buffer (buffer-base-buffer) (ngrid--mark-pending) (ngrid--refuse-paint))
  (setq ngrid--pending nil ngrid--pending-anchor nil)
  (ngrid--refuse-paint))

(defconst ngrid--text-grid-hooks
  '((pre-command-hook . ngrid--prepare-to-scroll) (clone-buffer-hook . ngrid--separate-clone)
    (clone-indirect-buffer-hook . ngrid--separate-indirect-clone)
    (ngrid--render-failure-hook . ngrid--leave-to-emacs))
  "The buffer-local hooks of a buffer in gamegrid's layout.")

(defconst ngrid--text-grid-variables
  '(ngrid--tile-size ngrid--blank-size ngrid--surroundings ngrid--undrawable ngrid--entries-seen
                     ngrid--quick ngrid--fallback-saving ngrid--frames-to-wait ngrid--overlaid
                     ngrid--paint-shifts ngrid--rigid ngrid--off-center ngrid--custom-face
                     ngrid--stock-face ngrid--sync-text-function ngrid--text-row-key)
  "What is found out afresh when a buffer gets new tables.")

(defun ngrid--leave-to-emacs ()
  "Let Emacs draw this game for good, as gamegrid would have it."
  (when ngrid--entries-seen
    (ngrid--release-all-cells)
    (setq ngrid--quick nil ngrid--tile-size nil ngrid--frames-to-wait most-positive-fixnum)))

(defun ngrid--attach-text-grid (renderer sync-text)
  "Have RENDERER draw this buffer, whose text is a grid.
SYNC-TEXT is the value for `ngrid--sync-text-function'."
  (ngrid--stop-pending)
  (ngrid--attach renderer)
  (mapc #'kill-local-variable ngrid--text-grid-variables)
  (setq ngrid--own-table gamegrid-display-table
        ngrid--cached-buffer nil
        ngrid--sync-text-function sync-text)
  (unless (assq 'ngrid-cell text-property-default-nonsticky)
    (ngrid--override 'text-property-default-nonsticky
                     (cons '(ngrid-cell . t) text-property-default-nonsticky)))
  (pcase-dolist (`(,hook . ,function) ngrid--text-grid-hooks) (add-hook hook function nil t))
  (ngrid--start-pointer-support))

(defun ngrid--detach-text-grid ()
  "Leave this buffer to Emacs, as gamegrid would have it."
  (ngrid--stop-pending)
  (setq ngrid--cached-buffer nil ngrid--cached-text "")
  (when gamegrid-display-table (ngrid--release-all-cells))
  (ngrid--drop-paint)
  (when buffer-display-table
    (set-char-table-range buffer-display-table '(#x100000 . #x10fffd) nil)
    (when (and ngrid--newline-glyph (not (aref buffer-display-table ?\n)))
      (aset buffer-display-table ?\n ngrid--newline-glyph)))
  (pcase-dolist (`(,hook . ,function) ngrid--text-grid-hooks) (remove-hook hook function t))
  (mapc #'kill-local-variable `(ngrid--newline-glyph ,@ngrid--text-grid-variables))
  (ngrid--detach))

(defun ngrid--install-options (options mode &optional tables)
  "Give this buffer gamegrid's TABLES, by default made from OPTIONS in MODE."
  (pcase-let ((`(,glyphs . ,faces) (or tables (ngrid--make-tables options mode))))
    (setq gamegrid-display-options options
          gamegrid-display-mode mode
          gamegrid-display-table glyphs
          gamegrid-face-table faces
          buffer-display-table glyphs
          ngrid--newline-glyph nil
          cursor-type nil)))

(provide 'ngrid-text-grid)
;;; ngrid-text-grid.el ends here
