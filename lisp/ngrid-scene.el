;;; ngrid-scene.el --- Sprites, shapes and text between cells  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: world

;;; Commentary:

;; These functions add figures to the scene, which is shown until the game
;; next draws.  Places and lengths are in cells, and may be fractional.

;;; Code:

(require 'ngrid-color)
(require 'ngrid-grid)
(require 'ngrid-module)
(require 'ngrid-parts)

(ngrid--natives ngrid--sprite ngrid--dot ngrid--stroke ngrid--rect ngrid--disc ngrid--print
                ngrid--clear-scene ngrid--text-width)

(ngrid--define-part ngrid--scene
  "This game's stage, once it has drawn a figure.
It is a variable for the sake of speed."
  :variable t :close #'ngrid--clear-scene)

(defun ngrid--open-scene ()
  "Return this game's stage, and note that the game draws figures on it."
  (let ((stage (ngrid--stage)))
    (ngrid--use-stage)
    (setq ngrid--scene stage)))

(defmacro ngrid--define-figure (name native arguments doc)
  "Define NAME, which DOC describes, to give NATIVE its ARGUMENTS and any options.
Compiled calls go straight to NATIVE, so they make no list of options."
  (declare (indent 3) (doc-string 4))
  `(defun ,name (,@arguments &rest options)
     ,doc
     (declare (compiler-macro
               (lambda (_) (append '(,native (or ngrid--scene (ngrid--open-scene)))
                                   (list ,@arguments) options))))
     (apply #',native (or ngrid--scene (ngrid--open-scene)) ,@arguments options)))

(ngrid--define-figure ngrid-sprite ngrid--sprite (tile x y)
  "Show TILE with its top left corner at X, Y, until the game next draws.
OPTIONS are keywords and their values:

:mirror   Non-nil to swap left and right, and :flip, top and bottom.
:turn     Quarter turns clockwise about its centre; 0.5 is 45 degrees.
:scale    How many times as large it is, or (ACROSS . DOWN).
:color    A colour to mix in, by :amount from 0 to 1, the default.
:frame    Which of the tile's :frames to show, counting round from 0.
:opacity  From 0, for unseen, to 1.
:layer    The layer to lie just over.  By default it is over all that move.
:fixed    Non-nil to measure from the view's corner, and lie over all layers.")

(ngrid--define-figure ngrid-dot ngrid--dot (x y color)
  "Show one pixel at X, Y in COLOR.
OPTIONS may be :opacity, :layer and :fixed, as in `ngrid-sprite'.")

(ngrid--define-figure ngrid-stroke ngrid--stroke (x y to-x to-y color)
  "Show a line of pixels from X, Y to TO-X, TO-Y in COLOR.
OPTIONS may be :opacity, :layer and :fixed, as in `ngrid-sprite'.")

(ngrid--define-figure ngrid-rect ngrid--rect (x y width height color)
  "Show a rectangle at X, Y, which is WIDTH by HEIGHT, in COLOR.
OPTIONS may be :hollow, for only its edge, and those of `ngrid-dot'.")

(ngrid--define-figure ngrid-disc ngrid--disc (x y radius color)
  "Show a circle about X, Y with RADIUS in COLOR.
OPTIONS may be :hollow, for only its edge, and those of `ngrid-dot'.")

(ngrid--define-figure ngrid-print ngrid--print (text x y)
  "Show TEXT, or any value, in the pixel font with its top left corner at X, Y.
OPTIONS are those of `ngrid-dot', and:

:color       That of the letters, by default white.
:outline     A colour to edge them with, and :background one to go behind.
:size        `small', or from 1, the default, to 32 times the usual size.
:width       The cells at which lines wrap.
:align       `left', `center' or `right': inside :width, or else on X.")

(defun ngrid-print-width (text &optional size)
  "Return how many cells wide `ngrid-print' makes the string TEXT at SIZE."
  (ngrid--text-width (ngrid--stage) text (or size 1)))

(defun ngrid-clear-sprites ()
  "Remove the sprites, shapes and text that have been drawn between cells.
In a game that has a `:draw' function, this happens before each call of it."
  (ngrid--clear-scene (ngrid--stage)))

(provide 'ngrid-scene)
;;; ngrid-scene.el ends here
