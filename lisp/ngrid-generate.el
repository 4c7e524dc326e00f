;;; ngrid-generate.el --- Mazes, caves, rooms and terrain  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: toolkit

;;; Commentary:

;; Each generator fills the current layer, using the game's random numbers.
;; In a maze, caves or rooms, wall lines the edge and all the floor is
;; connected in four directions.

;;; Code:

(require 'cl-lib)
(require 'ngrid-error)
(require 'ngrid-grid)
(require 'ngrid-module)
(require 'ngrid-random)

(ngrid--natives
  ngrid--generate-maze ngrid--generate-caves ngrid--generate-rooms ngrid--generate-terrain)

(cl-defun ngrid-generate-maze (wall floor &key (loops 0))
  "Fill the current layer with a maze of the values WALL and FLOOR.
Cells with two odd coordinates are floor, so odd sides look best.
LOOPS, from 0 to 1, is the chance that a dead end is opened."
  (ngrid--generate-maze (ngrid--layer) (ngrid--random) wall floor loops))

(cl-defun ngrid-generate-caves (wall floor &key (rock 0.48))
  "Fill the current layer with caves of the values WALL and FLOOR.
ROCK is the share of wall before smoothing: 0.4 gives one wide hall,
and 0.55 small caverns joined by tunnels."
  (ngrid--generate-caves (ngrid--layer) (ngrid--random) wall floor rock))

(cl-defun ngrid-generate-rooms (wall floor &key smallest largest)
  "Fill the current layer with rooms and corridors of WALL and FLOOR.
The sides of a room are from SMALLEST to LARGEST, by default 3 and 9.
Return the rooms, each as (X Y WIDTH HEIGHT)."
  (ngrid--generate-rooms (ngrid--layer) (ngrid--random) wall floor
                         (or smallest (min 3 (or largest 3)))
                         (or largest (max 9 (or smallest 9)))))

(cl-defun ngrid-generate-terrain (bands &key (scale 16))
  "Fill the current layer with a landscape made from noise.
BANDS is a list of (VALUE . SHARE), from the lowest ground to the
highest; each covers the layer in proportion to its share.  SCALE is
the width of the largest hills, in cells."
  (unless (and (proper-list-p bands) (cl-every (lambda (band) (numberp (cdr-safe band))) bands))
    (ngrid--error "The bands are a list of (VALUE . SHARE), not %s" (ngrid--describe bands)))
  (ngrid--generate-terrain (ngrid--layer) (ngrid--random)
                           (mapcar #'car bands) (mapcar #'cdr bands) scale))

(provide 'ngrid-generate)
;;; ngrid-generate.el ends here
