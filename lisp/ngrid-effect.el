;;; ngrid-effect.el --- Tweens, flashes, fades and particles  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: toolkit

;;; Commentary:

;; An effect is started by one call, runs in the module, and ends by itself.

;;; Code:

(require 'ngrid-body)
(require 'ngrid-color)
(require 'ngrid-grid)
(require 'ngrid-module)
(require 'ngrid-motion)

(ngrid--natives
  ngrid--tween ngrid--stop-tweens ngrid--tweening-p ngrid--flash ngrid--fade ngrid--throw
  ngrid--pop-up)

(defun ngrid--motion-at (place)
  "Return this game's motion, for an effect at PLACE, which may be a body."
  (if (integerp place) (ngrid--motion-of place t) (ngrid--motion)))

(defun ngrid-tween (body seconds &rest changes)
  "Over SECONDS, take some of BODY's numbers smoothly to new values.
CHANGES are keywords and values: components such as :x or :opacity, and

:ease    `linear', `in', `out', `in-out', `back', `bounce' or `elastic'.
:delay   The seconds to wait first.
:repeat  How many more runs to make, to and fro, or t for no end.
:then    The name of a function to call with BODY at the end.

A tween takes over from an earlier one of the same component.  Walls do
not stop it.  Return BODY."
  (ngrid--tween (ngrid--motion-of body t) body seconds changes)
  body)

(defun ngrid-stop-tweens (body)
  "End the tweens of BODY where they are, without calling their :then."
  (ngrid--stop-tweens (ngrid--motion-of body) body))

(defun ngrid-tweening-p (body)
  "Return t if BODY has a tween that has not ended."
  (ngrid--tweening-p (ngrid--motion-of body) body))

(defun ngrid-flash (color &optional seconds body)
  "Turn the view to COLOR, and back over SECONDS, by default 0.2.
If BODY is non-nil, flash only that."
  (ngrid--flash (if body (ngrid--motion-of body t) (ngrid--motion)) color (or seconds 0.2) body))

(defun ngrid-fade (color &optional seconds function)
  "Fade the view to COLOR and back again, over SECONDS, by default 1.
Halfway, while nothing can be seen, call the function named FUNCTION.
Return t, or do nothing and return nil if the view is fading out already."
  (ngrid--fade (ngrid--motion) color (or seconds 1) function))

(defun ngrid-burst (place &rest effect)
  "Throw particles from the middle of PLACE, which is a body or a cell (X . Y).
EFFECT is keywords and values:

:count    How many; by default 12.
:color    A colour, or a list to choose from; by default white.
:tile     A tile to show instead of a dot.
:size     The width of a dot, by default 0.25 cells, or the tile's scale.
:speed    That of the fastest; by default 8 cells a second.
:angle    Their direction, in degrees clockwise from straight up.
:spread   The angle over which they fan out; by default 360.
:life     The seconds that the longest lasts; by default 0.5.
:gravity, :drag  As for `ngrid-body'.
:width, :height  Of an area in which they start."
  (ngrid--throw (ngrid--motion-at place) (ngrid--stage) place effect))

(defun ngrid-pop-up (place text &rest effect)
  "Show TEXT, a string or a number, rising from PLACE: a body or a cell (X . Y).
EFFECT is keywords and values: its :color, the :size of its font, its
:life in seconds, and the cells by which it will :rise."
  (ngrid--pop-up (ngrid--motion-at place) (ngrid--stage) place (format "%s" text) effect))

(provide 'ngrid-effect)
;;; ngrid-effect.el ends here
