;;; ngrid-body.el --- Things that move and collide  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: toolkit

;;; Commentary:

;; A body is an entity whose position, velocity and looks are kept by the
;; module, which moves it on every frame.

;;; Code:

(require 'ngrid-buttons)
(require 'ngrid-camera)
(require 'ngrid-entity)
(require 'ngrid-error)
(require 'ngrid-events)
(require 'ngrid-grid)
(require 'ngrid-module)
(require 'ngrid-motion)

(ngrid--natives
  ngrid--add-body ngrid--body-p ngrid--body-get ngrid--body-set ngrid--body-change
  ngrid--walk ngrid--jump ngrid--drop ngrid--launch ngrid--steer ngrid--bodies ngrid--touching
  ngrid--against ngrid--body-cell ngrid--follow-body ngrid--aim-at-followed)

(defun ngrid--motion-of (body &optional changes)
  "Return this game's motion, or signal unless it has BODY.
If the caller CHANGES the body, have the motion stepped."
  (unless (and ngrid--motion (fixnump body) (ngrid--body-p ngrid--motion body))
    (ngrid--check-alive body)
    (ngrid--error "Entity %d is not a body; see `ngrid-body'" body))
  (if changes (ngrid--motion) ngrid--motion))

(defun ngrid--put-own-components (body components)
  "Give BODY those of the plist COMPONENTS that the module does not keep."
  (while components
    (let ((name (pop components))
          (value (pop components)))
      (unless (memq name ngrid--field-names) (ngrid--put-component body name value)))))

(defun ngrid--check-body-components (components)
  "Signal unless COMPONENTS suit a body.
A game may make up components, so a misspelt callback would just never run."
  (ngrid--check-components components)
  (while components
    (let ((name (pop components)))
      (when-let* (((symbolp (pop components)))
                  ((not (memq name ngrid--field-names)))
                  ((string-prefix-p ":on" (symbol-name name)))
                  (meant (seq-find (lambda (known)
                                     (ngrid--slip-of-p (symbol-name name) (symbol-name known)))
                                   '(:on-hit :on-touch :on-leave :on-cell)))
                  ((not (eq name meant))))
        (ngrid--error "A body has no %s: write %s, or name your own component differently"
                      name meant)))))

(defun ngrid-body (tile x y &rest components)
  "Return a new body that shows TILE, with its top left corner at X, Y.
A body is an entity that moves by itself, and has the flags of its tile.
TILE may be nil.  Lengths are cells, times are seconds, and angles are
degrees.  COMPONENTS are keywords and values: the game's own, and these.

:vx, :vy   Its velocity.  :gravity pulls it down, up to the speed :fall.
:drag      How quickly it slows down; at 1 it loses two thirds in a second.
:box       (X Y WIDTH HEIGHT), the part of its picture that collides.
:blocked   The kind of cells and bodies that stop it; by default `solid'.
:edges     The sides of the grid that stop it: t, a list, or `wrap'.
:bounce    The share of its speed that it keeps when stopped; by default 0.
:deflect   The widest angle at which a ball leaves this paddle.
:patrol    t to turn round at walls and ledges, or `walls'.
:life      The seconds until it is removed.
:on-hit    A function of the body, what stopped it, its tile, and a side.
:on-touch  A function of the body, what it overlaps, and its tile.
:touches   The kind of cells and bodies for :on-touch; by default any body.
:on-leave  A function of the body, for when it has left the grid.
:on-cell   A function of the body and a cell; see `ngrid-steer'.

It is drawn by :mirror, :flip, :scale, :stretch, :angle, :spin, :opacity,
:color, :amount, :blink, :layer and :fixed.  Functions are given by name."
  (ngrid--check-body-components components)
  (let ((motion (ngrid--motion))
        (body (ngrid--next-entity)))
    (ngrid--add-body motion (ngrid--stage) body `(:tile ,tile :x ,x :y ,y ,@components))
    (ngrid--put-own-components (ngrid-spawn) components)
    body))

(defun ngrid-set (entity &rest components)
  "Give ENTITY, which may be a body, the COMPONENTS: keywords and values in turn.
If one is wrong, none is set.  Return ENTITY."
  (ngrid--check-alive entity)
  (ngrid--check-components components)
  (if (and ngrid--motion (ngrid--body-p ngrid--motion entity))
      (progn (ngrid--body-change (ngrid--motion) (ngrid--stage) entity components)
             (ngrid--put-own-components entity components))
    (while components (ngrid--put-component entity (pop components) (pop components))))
  entity)

(defmacro ngrid--define-field (function name doc)
  "Define FUNCTION as a place for a body's component NAME, which DOC describes."
  `(defun ,function (body)
     ,(concat doc "\nThis is a place for `setf'.")
     (declare (gv-setter (lambda (value) (list 'ngrid--set-field body ,name value))))
     (ngrid--body-get (ngrid--motion-of body) (ngrid--stage) body ,name)))

(defun ngrid--set-field (body name value)
  "Give the component NAME of BODY a VALUE, and return that."
  (ngrid--body-set (ngrid--motion-of body t) (ngrid--stage) body name value)
  value)

(ngrid--define-field ngrid-x :x "Return where the left side of BODY's picture is, in cells.")
(ngrid--define-field ngrid-y :y "Return where the top of BODY's picture is, in cells.")
(ngrid--define-field ngrid-vx :vx "Return how many cells BODY goes to the right in a second.")
(ngrid--define-field ngrid-vy :vy "Return how many cells BODY goes down in a second.")

;;;; Controls

(defun ngrid-walk (body speed &optional grip)
  "Have BODY work up to SPEED, and keep to it.  A negative SPEED is leftward.
GRIP is how much speed it gains or loses in a second, by default 80.
Its picture is mirrored when it walks left."
  (ngrid--walk (ngrid--motion-of body t) body speed (or grip 80)))

(defun ngrid-jump (body height button)
  "Have BODY jump HEIGHT cells when BUTTON is pressed.  Return t as it takes off.
Call this on every tick.  Letting go early makes a lower jump.  A press
still counts a tenth of a second before landing, or after running off a
ledge.  In place of a button's name, BUTTON may be t while the jump is
wanted, and nil while it is not."
  (let* ((motion (ngrid--motion-of body t))
         (named (and (symbolp button) (not (booleanp button))))
         ;; Where releases are guessed, a button can be pressed again while it seems to be down.
         (early (and named (ngrid-just-pressed-p button) (ngrid--jump motion body height nil))))
    (or (ngrid--jump motion body height (if named (ngrid-held-p button) button)) early)))

(defun ngrid-drop (body)
  "Let BODY fall through the one-way platform under it.  Return t if it does."
  (ngrid--drop (ngrid--motion-of body t) (ngrid--terrain-layer) body))

(defun ngrid-launch (body speed &optional angle)
  "Send BODY off at SPEED, at an ANGLE in degrees clockwise from straight up.
Without ANGLE it keeps its direction."
  (ngrid--launch (ngrid--motion-of body t) body speed angle))

(defun ngrid-steer (body direction &optional pace)
  "Have BODY run along rows and columns, and turn to DIRECTION as soon as it can.
DIRECTION is `left', `right', `up', `down', or a point to turn toward.
Nil leaves it as it was, and so does any other value of `ngrid-button'.
PACE is its speed, by default its component `:pace'.  Its :on-cell
function is called as it reaches each cell, in time to steer it, and on
each frame for which it has no way to go."
  (when (and (eq direction (ngrid-button)) (not (ngrid-direction direction))) (setq direction nil))
  (when (consp direction)
    (ngrid--check-component :at direction)
    (let* ((cell (ngrid-cell-of body))
           (across (- (car direction) (car cell)))
           (down (- (cdr direction) (cdr cell))))
      (setq direction (cond ((> (abs across) (abs down)) (if (< across 0) 'left 'right))
                            ((/= down 0) (if (< down 0) 'up 'down))))))
  (ngrid--steer (ngrid--motion-of body t) body direction pace))

(defun ngrid-follow (body)
  "Keep the camera on BODY.  If BODY is nil, leave the camera where it is."
  (let ((motion (if body (ngrid--motion-of body t) (ngrid--motion))))
    (ngrid--follow-body motion body)
    (when (and (ngrid--aim-at-followed motion (ngrid--stage)) (not (ngrid--wanted-view)))
      (setf (ngrid--wanted-view) t)))
  nil)

;;;; Questions

(defun ngrid-bodies (&optional kind)
  "Return the bodies whose tile is of KIND, or else all of them, oldest first."
  (ngrid--bodies (or ngrid--motion (ngrid--motion)) (ngrid--terrain-layer) kind))

(defun ngrid-touching (body &optional kind)
  "Return the bodies and then the cells of KIND that BODY overlaps.
Without KIND, return every body that it overlaps, and no cell."
  (ngrid--touching (ngrid--motion-of body) (ngrid--terrain-layer) body kind))

(defun ngrid-against (body side)
  "Return what stopped BODY on its SIDE in the last frame, or nil.
SIDE is `left', `right', `up' or `down'.  The answer is a body, a cell
as (X . Y), or `edge' for the edge of the grid."
  (ngrid--against (ngrid--motion-of body) body side))

(defun ngrid-on-ground-p (body)
  "Return t if BODY is standing on something."
  (and (ngrid-against body 'down) t))

(defun ngrid-cell-of (body)
  "Return the cell under the middle of BODY, as (X . Y)."
  (ngrid--body-cell (ngrid--motion-of body) body))

(provide 'ngrid-body)
;;; ngrid-body.el ends here
