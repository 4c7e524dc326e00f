;;; ngrid-sight.el --- Field of view, and fog  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: toolkit

;;; Commentary:

;; Sight is symmetric: of two clear cells, each sees the other or neither
;; does.  Fog hides what was never seen, and dims what is only remembered.

;;; Code:

(require 'cl-lib)
(require 'ngrid-grid)
(require 'ngrid-module)

(ngrid--natives
  ngrid--field-of-view ngrid--in-sight ngrid--look ngrid--reveal ngrid--fog-at ngrid--restore-fog)

(cl-defun ngrid-field-of-view (eye &key radius (opaque 'solid))
  "Return the cells of the current layer that are seen from the point EYE.
Cells of the kind OPAQUE, by default `solid', are seen and hide what is
behind them.  RADIUS limits the distance between centres; one such as
7.5 gives a rounder view than a whole number."
  (ngrid--field-of-view (ngrid--layer) opaque eye radius))

(cl-defun ngrid-line-of-sight-p (eye target &key radius (opaque 'solid))
  "Return t if the field of view from EYE has the point TARGET.
See `ngrid-field-of-view' for RADIUS and OPAQUE."
  (ngrid--in-sight (ngrid--layer) opaque eye target radius))

(cl-defun ngrid-look (eye &key radius (opaque 'solid))
  "Show the player the field of view from EYE, as `ngrid-reveal' does.
See `ngrid-field-of-view' for RADIUS and OPAQUE."
  (ngrid--look (ngrid--stage) (ngrid--layer) opaque eye radius)
  (ngrid--use-stage))

(defun ngrid-reveal (points)
  "Make POINTS the cells that the player sees.
Cells seen earlier are remembered, and shown dimmed.  The rest are dark."
  (ngrid--reveal (ngrid--stage) (ngrid--layer) points)
  (ngrid--use-stage))

(defun ngrid-visibility (point)
  "Return `visible' or `remembered' for the cell at POINT, or nil if unseen."
  (aref [nil remembered visible] (ngrid--fog-at (ngrid--stage) point)))

(defun ngrid-lift-fog ()
  "Show every cell, and forget which were seen, as for a new level."
  (ngrid--restore-fog (ngrid--stage) nil))

(provide 'ngrid-sight)
;;; ngrid-sight.el ends here
