;;; ngrid-draw.el --- Draw on a grid, and ask what is there  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: world

;;; Commentary:

;; Each function is one call of the module, on the current layer.  Shapes
;; clip at the edge.  A KIND is a value, a flag, or a list of those.

;;; Code:

(require 'cl-lib)
(require 'ngrid-color)
(require 'ngrid-error)
(require 'ngrid-grid)
(require 'ngrid-module)
(require 'ngrid-parts)
(require 'ngrid-random)
(require 'ngrid-tiles)

(ngrid--natives ngrid--clear ngrid--fill ngrid--outline ngrid--line ngrid--circle ngrid--flood
                ngrid--copy ngrid--scroll ngrid--map ngrid--text ngrid--life ngrid--set-all
                ngrid--is ngrid--count ngrid--find ngrid--random-cell ngrid--draw-parts
                ngrid--rows ngrid--crowded-p ngrid--sweep)

(defun ngrid--blank ()
  "Return the value of an empty cell in the current layer."
  (and (eq (ngrid--layer) ngrid--map) (ngrid--map-blank)))

(defun ngrid-clear (&optional value)
  "Fill the layer with VALUE, or else empty it."
  (ngrid--clear (ngrid--layer) (or value (ngrid--blank))))

(defun ngrid-fill (x y width height value)
  "Fill the rectangle at X, Y, which is WIDTH by HEIGHT, with VALUE."
  (ngrid--fill (ngrid--layer) x y width height value))

(defun ngrid-outline (x y width height value)
  "Draw the edge of the rectangle at X, Y, which is WIDTH by HEIGHT, in VALUE."
  (ngrid--outline (ngrid--layer) x y width height value))

(defun ngrid-line (x y to-x to-y value)
  "Draw a line from X, Y to TO-X, TO-Y in VALUE."
  (ngrid--line (ngrid--layer) x y to-x to-y value))

(defun ngrid-circle (x y radius value &optional filled)
  "Draw a circle about X, Y with RADIUS in VALUE, and if FILLED its inside too."
  (ngrid--circle (ngrid--layer) x y radius value filled))

(defun ngrid-flood (x y value)
  "Fill the area of equal cells that has X, Y in it with VALUE."
  (ngrid--flood (ngrid--layer) x y value))

(defun ngrid-copy (x y width height to-x to-y)
  "Copy the rectangle at X, Y, which is WIDTH by HEIGHT, to TO-X, TO-Y."
  (ngrid--copy (ngrid--layer) x y width height to-x to-y))

(cl-defun ngrid-scroll (dx dy &key wrap fill)
  "Move every cell DX to the right and DY down.
With WRAP, cells that leave come in opposite.  Otherwise those that
come in hold FILL, or are empty."
  (ngrid--scroll (ngrid--layer) dx dy wrap (or fill (ngrid--blank))))

(cl-defun ngrid-text (x y text &key color background width (align 'left))
  "At X, Y write TEXT, two columns to a cell, and return its number of lines.
It has COLOR, by default white, on BACKGROUND, by default what is there.
It wraps at WIDTH cells, by default at the edge of the layer.
ALIGN is `left', `center' or `right'.  TEXT may be a number.  One letter
that is centred in a WIDTH of 1 fills the middle of its cell."
  (when (numberp text) (setq text (number-to-string text)))
  (when (ngrid--crowded-p (ngrid--stage)) (ngrid--sweep (ngrid--stage) (ngrid--layers)))
  (prog1 (ngrid--text (ngrid--layer) x y text (or width (max 1 (- (ngrid-width) x))) align
                      (if color (ngrid--rgb color) #xffffff)
                      (and background (ngrid--rgb background)))
    (ngrid--use-stage)))

(defun ngrid--legend ()
  "Return a list of (CHARACTER . TILE), oldest tile first."
  (cl-loop for (_ . tile) in (reverse (ngrid--tile-list))
           for char = (or (plist-get (ngrid--tile-plist tile) :char) ?\s)
           nconc (mapcar (lambda (part) (cons char part))
                         (apply #'append (ngrid--tile-parts tile)))))

(defun ngrid--check-map (rows legend)
  "Signal if ROWS have a character of two tiles, and LEGEND does not settle it."
  (let ((owners (make-hash-table)))
    (pcase-dolist (`(,name . ,tile) (ngrid--tile-list))
      (when-let* ((char (ngrid--tile-own-char tile)))
        (when-let* ((other (gethash char owners))
                    ((not (assq char legend)))
                    ((seq-some (lambda (row) (string-search (string char) row)) rows)))
          (ngrid--error "The map's %c could be the tile %s or %s: name one in the legend"
                        char name other))
        (puthash char name owners)))))

(defun ngrid-draw-map (x y rows &optional legend)
  "At X, Y draw ROWS, a list of strings or one string of lines.
A character stands for the tile with that :char, or for its VALUE in
LEGEND, a list of (CHARACTER . VALUE).  If VALUE is nil, the cell stays.
In a game with no tiles and no LEGEND, a character stands for itself."
  (when (stringp rows) (setq rows (split-string (string-remove-prefix "\ufeff" rows) "\r?\n")))
  (ngrid--check-map rows legend)
  (ngrid--map (ngrid--layer) x y rows
              (append legend (ngrid--legend) (and (or legend (ngrid--tile-list)) '((?\s))))))

(defun ngrid-draw-sprite (x y tile)
  "With its top left corner at X, Y, draw the cells of TILE.
Those that are wholly transparent leave what is there."
  (ngrid--draw-parts (ngrid--layer) x y tile))

(defun ngrid-set-cells (cells)
  "Set every cell, row by row, from CELLS: a vector, a list or a string."
  (ngrid--set-all (ngrid--layer) cells))

(cl-defun ngrid-life-step (alive dead &key (rule "B3/S23") wrap)
  "Step cells that are ALIVE or DEAD by RULE, and return how many then live.
With WRAP, opposite edges touch."
  (ngrid--life (ngrid--layer) rule alive dead wrap))

(defun ngrid-cell-is (x y kind)
  "Return t if there is a cell at X, Y and it is of KIND."
  (ngrid--is (ngrid--layer) x y kind))

(defun ngrid-count (kind)
  "Return the number of cells of KIND."
  (ngrid--count (ngrid--layer) kind))

(defun ngrid-find (kind &optional limit)
  "Return the cells of KIND, or the first LIMIT, each as (X . Y), row by row."
  (ngrid--find (ngrid--layer) kind (or limit (* (ngrid-width) (ngrid-height)))))

(defun ngrid-random-cell (kind)
  "Return a random cell of KIND as (X . Y), or nil if there is none."
  (ngrid--random-cell (ngrid--layer) kind (ngrid--random)))

(defun ngrid-rows (&optional legend)
  "Return the layers' cells as strings, the reverse of `ngrid-draw-map'.
A cell shows the top layer that has something.  LEGEND is as there."
  (ngrid--rows (ngrid--stage) (ngrid--layers) (append legend (ngrid--legend))))

(provide 'ngrid-draw)
;;; ngrid-draw.el ends here
