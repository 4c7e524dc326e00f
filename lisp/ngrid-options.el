;;; ngrid-options.el --- gamegrid's display options  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: gamegrid

;;; Commentary:

;; The module picks each tile's glyph, face and colour.  This file makes
;; gamegrid's tables of them.

;;; Code:

(require 'cl-lib)
(require 'gamegrid)
(require 'image)
(require 'ngrid-color)
(require 'ngrid-error)
(require 'ngrid-image)
(require 'ngrid-module)
(require 'ngrid-stock)
(require 'subr-x)

(ngrid--natives ngrid--resolve ngrid--bevel)

;;;; Bevelled tiles

(defvar ngrid--bevel-template nil
  "(SIZE . IMAGE): gamegrid's tile, whose colours alone differ from tile to tile.")

(defun ngrid--bevel-size ()
  "Return the pixels across gamegrid's tiles, even on a display of unknown size."
  (or (ignore-errors (gamegrid-calculate-glyph-size)) 16))

(defun ngrid--get-bevel-template (size)
  "Return gamegrid's image for a tile of SIZE pixels, if it is the stock bevel."
  ;; The rim is an eighth of the side, rounded down.
  (when (and (ngrid--all-stock-p ngrid--bevel-functions) (zerop (% size 8)))
    (unless (eq (car ngrid--bevel-template) size)
      (setq ngrid--bevel-template (cons size (ngrid--colorize-glyph [0 0 0] size))))
    (and (plist-get (cddr ngrid--bevel-template) :color-symbols) (cdr ngrid--bevel-template))))

(defun ngrid--colorize-glyph (color size)
  "Call `gamegrid-colorize-glyph' on COLOR, for a tile of SIZE pixels."
  (cl-letf (((symbol-function 'gamegrid-calculate-glyph-size) (lambda () size))
            (image-scaling-factor 1.0))
    (gamegrid-colorize-glyph color)))

(defun ngrid--bevel-image (color size)
  "Return gamegrid's image for a tile of COLOR that is SIZE pixels across."
  (if-let* ((template (ngrid--get-bevel-template size)))
      (cons 'image (plist-put (copy-sequence (cdr template)) :color-symbols
                              `(("col1" . ,(gamegrid-color color 0.6))
                                ("col2" . ,(gamegrid-color color 0.8))
                                ("col3" . ,(gamegrid-color color 1.0)))))
    (ngrid--colorize-glyph color size)))

(defun ngrid--bevel-art (image)
  "Return art for IMAGE, if it is gamegrid's bevelled tile."
  (let ((data (plist-get (cdr image) :data))
        (colors (plist-get (cdr image) :color-symbols)))
    (and (stringp data) (assoc "col3" colors) (ngrid--plain-image-p image)
         (equal data (plist-get (cdr (ngrid--get-bevel-template
                                      (or (car ngrid--bevel-template) (ngrid--bevel-size))))
                                :data))
         (ignore-error ngrid-error
           (apply #'ngrid--bevel (mapcar (lambda (name) (ngrid--rgb (cdr (assoc name colors))))
                                         '("col3" "col2" "col1")))))))

;;;; Tables

(defun ngrid--resolve-option (tile entry mode &optional bevel-size)
  "Return (GLYPH . FACE), as gamegrid's tables hold them, for TILE's ENTRY in MODE.
BEVEL-SIZE saves asking the display for the size of tiles."
  (pcase-let ((`(,glyph ,face ,color) (ngrid--resolve tile entry mode)))
    (cons (cond ((characterp glyph) (vector glyph))
                ((eq glyph 'colorize)
                 (ngrid--bevel-image color (or bevel-size (ngrid--bevel-size))))
                ((or (consp glyph) (vectorp glyph)) (ngrid--option-image glyph)))
          (and face (gamegrid-make-face `((t ,face)) `((t ,color)))))))

(defun ngrid--make-tables (options mode)
  "Return (DISPLAY-TABLE . FACE-TABLE) for the vector OPTIONS in MODE."
  (unless (and (arrayp options) (not (stringp options)))
    (ngrid--error "Display options are a vector with an entry for each tile, not %s"
                  (ngrid--describe options)))
  (let ((glyphs (make-display-table))
        (faces (make-vector 256 nil))
        (bevel-size (and (eq mode 'glyph) (ngrid--bevel-size))))
    (dotimes (tile (min 256 (length options)))
      (when (aref options tile)
        (let ((resolved (ngrid--resolve-option tile (aref options tile) mode bevel-size)))
          (aset glyphs tile (car resolved))
          (aset faces tile (cdr resolved)))))
    (cons glyphs faces)))

(provide 'ngrid-options)
;;; ngrid-options.el ends here
