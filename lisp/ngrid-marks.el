;;; ngrid-marks.el --- Which characters of a buffer are ngrid's cells  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: gamegrid

;;; Commentary:

;; In gamegrid's layout the buffer text is the grid.  A character that
;; ngrid draws is marked: it has the property `ngrid-cell' and no other.
;; The property is t if the cell looks like the value it holds, `painted' if
;; it looks like another, and `unset' if it looks like plain text.  A cell
;; that the game decorates is released: it gets gamegrid's own `display' or
;; `face', and Emacs draws it.

;;; Code:

(require 'gamegrid)
(require 'seq)

(defconst ngrid--mark '(ngrid-cell t) "The text properties of a cell that ngrid draws.")
(defconst ngrid--painted-mark '(ngrid-cell painted) "Those of one that looks like another value.")

(defvar-local ngrid--paint nil "A unibyte string with the value of each painted cell, by position.")
(defvar-local ngrid--undrawable nil "The values that only Emacs can draw.")
(defvar-local ngrid--entries-seen nil
  "For values under 256, the entry that their marked cells were written with.")
(defvar-local ngrid--quick nil
  "A table like `ngrid--entries-seen', with 0 where the next write needs care.
This is nil while ngrid leaves all cells to Emacs.")
(defvar-local ngrid--newline-cells nil "Non-nil if a cell has held 10, which is a newline.")
(defvar-local ngrid--fragmented nil "Non-nil if cells have been marked one by one.")
(defvar-local ngrid--overlaid nil "Where the last frame had the game's overlays: (START . END)s.")

(defvar ngrid--released nil "Set when a cell is released.")

(defun ngrid--make-quick-table ()
  "Return a value for `ngrid--quick' in which no value is quick yet."
  (make-vector 256 0))

(defsubst ngrid--entry (value)
  "Return what gamegrid would now put on a cell that holds VALUE."
  (if (eq gamegrid-display-mode 'glyph)
      (aref gamegrid-display-table value)
    (and gamegrid-face-table (< value 256) (aref gamegrid-face-table value))))

(defsubst ngrid--sole-mark (properties)
  "Return the mark in PROPERTIES, if they have no other but font lock's."
  (when (eq (car properties) 'fontified) (setq properties (cddr properties)))
  (and (eq (car properties) 'ngrid-cell) (null (cddr properties)) (cadr properties)))

(defun ngrid--own-properties (position)
  "Return the properties at POSITION, without the one that font lock leaves."
  (let ((properties (text-properties-at position)))
    (cond ((eq (car properties) 'fontified) (cddr properties))
          ((eq (nth 2 properties) 'fontified)
           `(,(car properties) ,(cadr properties) ,@(nthcdr 4 properties)))
          (t properties))))

(defsubst ngrid--stock-property ()
  "Return the text property with which gamegrid shows this buffer's cells."
  (if (eq gamegrid-display-mode 'glyph) 'display 'face))

(defun ngrid--stock-properties (entry)
  "Return the text properties with which gamegrid shows ENTRY."
  (if (eq gamegrid-display-mode 'glyph) (list 'display (list entry)) (list 'face entry)))

(defun ngrid--shown-value (position)
  "Return the value that the marked cell at POSITION looks like, or nil if none."
  (pcase (get-text-property position 'ngrid-cell)
    ('t (char-after position))
    ('painted (and (< position (length ngrid--paint)) (aref ngrid--paint position)))))

;;;; Releasing cells

(defun ngrid--written-entry (value)
  "Return the entry that marked cells of VALUE were written with."
  (or (and ngrid--entries-seen (< value 256) (aref ngrid--entries-seen value))
      (ngrid--entry value)))

(defun ngrid--release-cells (start end &optional value entry)
  "Leave the cells from START to END to Emacs.
With VALUE, only those that look like it, and have Emacs show them as ENTRY."
  (when (setq start (text-property-not-all start end 'ngrid-cell nil))
    (with-silent-modifications
      (while start
        (let ((shown (ngrid--shown-value start))
              (next (1+ start)))
          (unless shown (setq next (next-single-property-change start 'ngrid-cell nil end)))
          (when (or (not value) (eq value shown))
            (remove-text-properties start next ngrid--mark)
            (when shown (setq ngrid--released t))
            (when (and shown
                       (not (plist-member (text-properties-at start) (ngrid--stock-property))))
              (add-text-properties start next (ngrid--stock-properties
                                               (if value entry (ngrid--written-entry shown))))))
          (setq start (text-property-not-all next end 'ngrid-cell nil)))))))

(defun ngrid--release-all-cells (&optional value entry)
  "Leave this buffer's cells to Emacs.
See `ngrid--release-cells' for VALUE and ENTRY."
  (save-restriction
    (widen)
    (ngrid--release-cells (point-min) (point-max) value entry)))

(defun ngrid--release-marked (mark start end)
  "Leave the cells from START to END that have MARK to Emacs."
  (while (setq start (text-property-any start end 'ngrid-cell mark))
    (ngrid--release-cells start (setq start (next-single-property-change
                                             start 'ngrid-cell nil end)))))

(defun ngrid--notice-entry (value)
  "If the game has changed the entry for VALUE, let older cells keep theirs."
  (when (and ngrid--entries-seen (< value 256))
    (let ((old (aref ngrid--entries-seen value))
          (new (ngrid--entry value)))
      (unless (eq old new)
        (aset ngrid--entries-seen value new)
        (setq ngrid--undrawable (remq value ngrid--undrawable))
        (when ngrid--quick (aset ngrid--quick value 0))
        ;; Without an entry, a control character would show as `^A'.
        (when (and (or old (>= value ?\s)) (not (equal old new)))
          (ngrid--release-all-cells value old))))))

(defun ngrid--give-up-value (value start end)
  "Leave VALUE to Emacs from now on, and at once from START to END."
  (unless (memq value ngrid--undrawable) (push value ngrid--undrawable))
  (when (and ngrid--quick (< value 256)) (aset ngrid--quick value 0))
  (ngrid--release-cells start end value (ngrid--entry value)))

;;;; Taking cells back

(defun ngrid--adopt-cells (start end)
  "Mark the cells from START to END that are as gamegrid wrote them."
  (let ((property (ngrid--stock-property)))
    (with-silent-modifications
      (while (< start end)
        (let ((properties (ngrid--own-properties start))
              (value (char-after start)))
          (if (not (and (eq (car properties) property) (null (cddr properties))))
              (setq start (next-property-change start nil end))
            (let* ((entry (ngrid--entry value))
                   (own (cadr properties))
                   (stock (if (eq property 'face)
                              (eq own entry)
                            (and (consp own) (null (cdr own)) (equal (car own) entry)))))
              (when (and (eq value ?\n) entry stock) (setq ngrid--newline-cells t))
              (when (and stock (or entry (/= value ?\n)) (not (memq value ngrid--undrawable)))
                (set-text-properties start (1+ start) ngrid--mark)))
            (setq start (1+ start)))))))
  (setq ngrid--fragmented t))

(defun ngrid--decorating-overlay-p (overlay)
  "Return non-nil if OVERLAY is not ngrid's, and shows."
  (and (not (overlay-get overlay 'ngrid))
       (seq-some (lambda (property) (overlay-get overlay property))
                 '(face display mouse-face invisible before-string after-string keymap help-echo))))

(defun ngrid--follow-overlays (start end)
  "Leave to Emacs just the cells under the game's overlays, from START to END."
  (let (covered)
    (dolist (overlay (overlays-in start end))
      (when (ngrid--decorating-overlay-p overlay)
        (let ((from (max start (overlay-start overlay))))
          (push (cons from (min end (max (overlay-end overlay) (1+ from)))) covered))))
    (dolist (old ngrid--overlaid)
      (unless (or (member old covered) (>= (car old) end) (<= (cdr old) start))
        (ngrid--adopt-cells (max (car old) start) (min (cdr old) end))))
    (dolist (new covered) (ngrid--release-cells (car new) (cdr new)))
    (setq ngrid--overlaid covered)))

;;;; Finding cells

(defvar ngrid--spans (make-vector 256 nil)
  "For each span of cells that the last scan found: start, end and mark.
Nil comes after the last.")

(defun ngrid--note-span (index start end mark)
  "At INDEX in `ngrid--spans', put the span from START to END that has MARK."
  (when (>= (+ index 3) (length ngrid--spans))
    (setq ngrid--spans (vconcat ngrid--spans ngrid--spans)))
  (aset ngrid--spans index start)
  (aset ngrid--spans (+ index 1) end)
  (aset ngrid--spans (+ index 2) mark))

(defun ngrid--scan (position end take-images)
  "Fill `ngrid--spans' from POSITION to END.  Return where the last ends, or nil.
Release the cells that the game has decorated.  With TAKE-IMAGES, text
with a `display' of gamegrid's counts as cells."
  (let ((index 0) last)
    (while (and (< position end)
                (or take-images
                    (setq position (text-property-not-all position end 'ngrid-cell nil))))
      (let* ((properties (ngrid--own-properties position))
             (next (next-property-change position nil end))
             (mark (or (ngrid--sole-mark properties)
                       (and take-images (ngrid--tile-display-p properties)))))
        (if (not mark)
            (ngrid--release-cells position next)
          ;; Emacs keeps an interval for each write, and searches them all the slower.
          (when (and ngrid--fragmented (not take-images) (> next (1+ position)))
            (let ((inhibit-read-only t) (inhibit-modification-hooks t))
              (set-text-properties position next (text-properties-at position))))
          (ngrid--note-span index position next mark)
          (setq index (+ index 3) last next))
        (setq position next)))
    (aset ngrid--spans index nil)
    (setq ngrid--fragmented nil)
    last))

;;;; Rows

(defun ngrid--tile-display-p (properties)
  "Return non-nil if PROPERTIES show one of gamegrid's images."
  (eq (car-safe (car-safe (plist-get properties 'display))) 'image))

(defun ngrid--cell-newline-p (position)
  "Return non-nil if the newline at POSITION is a cell, not the end of a row."
  (or (get-text-property position 'ngrid-cell)
      (ngrid--tile-display-p (text-properties-at position))))

(defun ngrid--row-start (position &optional rows)
  "Return the start of the row at POSITION, or of the one so many ROWS below.
Past the ends of the buffer, return those."
  ;; `save-excursion' would make a marker, which is garbage.
  (let ((point (point))
        (inhibit-quit t))
    (goto-char position)
    (setq rows (or rows 0))
    (if (not ngrid--newline-cells)
        (forward-line rows)
      (dotimes (_ rows) (goto-char (1+ (ngrid--row-end (point)))))
      (dotimes (above (- 1 rows))
        (when (> above 0) (goto-char (1- (point))))
        (while (progn (forward-line 0) (and (not (bobp)) (ngrid--cell-newline-p (1- (point)))))
          (backward-char))))
    (prog1 (point) (goto-char point))))

(defun ngrid--row-end (position)
  "Return the end of the row that POSITION is in."
  (save-excursion
    (goto-char position)
    (while (progn (skip-chars-forward "^\n") (and (not (eobp)) (ngrid--cell-newline-p (point))))
      (forward-char))
    (point)))

(defsubst ngrid--grid-end ()
  "Return the position after this buffer's last row of cells."
  (min (point-max)
       (+ gamegrid-buffer-start (* (1+ gamegrid-buffer-width) gamegrid-buffer-height))))

(defun ngrid--insert-rows (width height blank mark)
  "Make this buffer HEIGHT rows of WIDTH cells that hold BLANK and have MARK."
  (let ((row (make-string width blank))
        (inhibit-read-only t))
    (when mark (put-text-property 0 width 'ngrid-cell mark row))
    (setq row (concat row "\n"))
    (erase-buffer)
    (dotimes (_ height) (insert row))
    (goto-char (point-min))
    (setq gamegrid-buffer-width width
          gamegrid-buffer-height height
          gamegrid-buffer-start (point)
          ngrid--newline-cells (and mark (eq blank ?\n)))))

(provide 'ngrid-marks)
;;; ngrid-marks.el ends here
