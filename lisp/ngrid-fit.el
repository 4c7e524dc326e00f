;;; ngrid-fit.el --- The size of a gamegrid's tiles in a window  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: gamegrid

;;; Commentary:

;; Tiles have the size of the game's images, unless the user has zoomed or
;; the board would not fit.  The text among them gets a font to match.

;;; Code:

(require 'gamegrid)
(require 'ngrid-fallback)
(require 'ngrid-looks)
(require 'ngrid-marks)
(require 'ngrid-module)
(require 'ngrid-pane)
(require 'ngrid-pieces)

(ngrid--natives ngrid--widest-row ngrid--count-text-rows)

(defconst ngrid--smallest-tile 8 "A board that needs smaller tiles to fit is scrolled instead.")
(defconst ngrid--most-status-lines 4 "How many lines below a board should fit along with it.")

(defvar-local ngrid--rigid nil "Non-nil if Emacs was last seen to draw an image among the cells.")

(defvar-local ngrid--custom-face nil
  "The face that a game's own `gamegrid-setup-default-font' made, or nil.")
(defvar-local ngrid--text-row-height nil "The last result of `ngrid--get-text-row-height'.")
(defvar-local ngrid--text-row-key nil "What that result depends on.")

(defun ngrid--rigid-p ()
  "Return non-nil if some of this board's tiles cannot change their size."
  (unless (ngrid--fallback-p)
    (setq ngrid--rigid nil)
    (let ((position (point-min)) (end (ngrid--grid-end)))
      (while (and (not ngrid--rigid)
                  (setq position (text-property-not-all position end 'display nil)))
        (let ((display (get-text-property position 'display)))
          (setq ngrid--rigid (or (eq (car-safe display) 'image)
                                 (and (proper-list-p display) (assq 'image display)))
                position (next-single-property-change position 'display nil end))))))
  ngrid--rigid)

(defun ngrid--get-text-row-height (window)
  "Return the height in WINDOW of a row with no tile, on a board of full size."
  (when (ngrid--changed-p ngrid--text-row-key ngrid--tile-size ngrid--surroundings)
    (setq ngrid--text-row-height (cdadr (ngrid--measure-tiles window (cdr ngrid--tile-size)))))
  ngrid--text-row-height)

(defun ngrid--tallest-fitting-tile (pane)
  "Return the height of the largest tiles with which the board fits in PANE."
  (let* ((window (ngrid--pane-window pane))
         (frame (window-frame window))
         (width (car ngrid--tile-size))
         (height (cdr ngrid--tile-size))
         (line (frame-char-height frame))
         (room (window-body-width window t))
         (end (ngrid--grid-end))
         (status (if (= end (point-max)) 0
                   (count-lines end (ngrid--row-start end ngrid--most-status-lines))))
         (room-down (- (window-body-height window t) (* status line)))
         (tallest (/ room-down (max 1 gamegrid-buffer-height))))
    (when (< tallest height)
      ;; A row with no tile is only as high as the font, which shrinks along with the tiles.
      (let ((text-rows (ngrid--count-text-rows
                        (ngrid--screen-native ngrid--screen) (ngrid--pane-native pane)
                        gamegrid-buffer-start (1+ gamegrid-buffer-width) gamegrid-buffer-height)))
        (setq tallest (/ (* height room-down)
                         (max 1 (+ (* (- gamegrid-buffer-height text-rows) height)
                                   (* text-rows (ngrid--get-text-row-height window))))))))
    (if (<= (* gamegrid-buffer-width width) room)
        tallest
      (let ((widest (ngrid--widest-row (ngrid--screen-native ngrid--screen)
                                       (ngrid--pane-native pane)))
            (letter (/ (* (frame-char-width frame) (min height line)) line)))
        (min tallest (/ (* height room)
                        (max 1 (+ (* (car widest) width) (* (cdr widest) letter)))))))))

(defun ngrid--tile-height (pane)
  "Return the pixels down a tile in PANE, or nil if it shows no images."
  (when (and ngrid--tile-size (not (ngrid--pane-terminal pane)))
    (let ((height (cdr ngrid--tile-size)))
      (if (/= (ngrid--zoom) 0)
          (ngrid--zoomed height)
        (let ((tallest (ngrid--tallest-fitting-tile pane)))
          (cond ((or (>= tallest height) (< tallest ngrid--smallest-tile) (ngrid--rigid-p))
                 height)
                ;; Bevels are cheapest, and sharpest, at multiples of their art.
                (t (- tallest (% tallest (if (< tallest 16) 4 8))))))))))

(defun ngrid--measure-tiles (window height)
  "Return (TILE CHARACTER FACE) for tiles of HEIGHT in WINDOW."
  (pcase-let* ((frame (window-frame window))
               (`(,natural-width . ,natural-height) ngrid--tile-size)
               (font-size (float (aref (query-font (face-attribute 'default :font frame)) 2)))
               ;; gamegrid rounds the font down to whole pixels.
               (share (/ (floor (* font-size height) (max natural-height (frame-char-height frame)))
                         font-size))
               (usual (face-attribute 'default :height frame))
               (`(,face ,width ,ascent ,descent)
                (if (and ngrid--custom-face (= height natural-height))
                    (cons ngrid--custom-face (ngrid--font-box ngrid--custom-face window))
                  (ngrid--fitted-font window (* share usual) (cons most-positive-fixnum height)))))
    (list (cons (max 1 (/ (* natural-width height) natural-height)) height)
          (cons width (max 1 (+ ascent descent)))
          (and (not (equal face (list :height usual))) face))))

(defun ngrid--measure-text-grid (pane)
  "Return (TILE CHARACTER FACE) for PANE: two sizes, and a face that fits tiles.
The list is the same object for as long as they stay the same."
  (let ((window (ngrid--pane-window pane))
        (height (ngrid--tile-height pane)))
    (when (ngrid--changed-p (ngrid--pane-metrics-key pane)
            height ngrid--tile-size ngrid--blank-size ngrid--surroundings)
      (setf (ngrid--pane-metrics pane)
            (if height
                (ngrid--measure-tiles window height)
              (let ((size (cons (window-font-width window) (window-font-height window))))
                (list (or (and (not (ngrid--pane-terminal pane)) ngrid--blank-size) size)
                      size nil)))))
    (ngrid--pane-metrics pane)))

(defun ngrid--resized-p (pane)
  "Return non-nil if the tiles in PANE are not the size that Emacs would draw."
  (and ngrid--tile-size (not (ngrid--pane-terminal pane))
       (not (equal (car (ngrid--pane-metrics pane)) ngrid--tile-size))))

(provide 'ngrid-fit)
;;; ngrid-fit.el ends here
