;;; ngrid-grid.el --- A game's cells  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: world

;;; Commentary:

;; A game's cells live in the module, as layers of a stage.  The first
;; layer, `map', is the grid itself; the others lie over it.

;;; Code:

(require 'cl-lib)
(require 'ngrid-call)
(require 'ngrid-error)
(require 'ngrid-module)
(require 'ngrid-parts)

(ngrid--natives ngrid--make-stage ngrid--make-layer ngrid--reset-layer ngrid--check-size
                ngrid--size ngrid--get ngrid--set ngrid--restore-fog ngrid--describe-layer
                ngrid--sweep)

(defconst ngrid--most-layers 16 "How many layers a game may have.")

(defvar-local ngrid--stage-hook nil "Functions to call when the game uses more than a plain grid.")

(ngrid--define-part ngrid--bare-stage
  "Return this game's stage, or nil if the buffer is not a game."
  :lasting t :copy (lambda (_) (make-local-variable 'ngrid--layer) (ngrid--make-stage)))

(ngrid--define-part ngrid--layers
  "Return this game's layers, lowest first, each as (NAME LAYER FIXED . OPTIONS)."
  :lasting t
  ;; The collector cannot see how large the cells are.
  :close (lambda (layers) (dolist (entry layers) (ngrid--reset-layer (cadr entry) 0 0 0))))

(ngrid--define-part ngrid--map-blank
  "Return the value that the map was last filled with."
  :lasting t :make (lambda () ?\s) :copy #'identity)

(defun ngrid--no-grid ()
  "Signal that this buffer has no grid."
  (ngrid--error "%s has no grid: it is not an ngrid game" (buffer-name)))

(defsubst ngrid--layer ()
  "Return the current layer."
  (or ngrid--layer ngrid--map (ngrid--no-grid)))

(defun ngrid--stage ()
  "Return this game's stage, which has its tiles, fog and camera."
  (or (ngrid--bare-stage) (ngrid--no-grid)))

(defun ngrid--use-stage ()
  "Note that this game has used tiles, layers, fog or the camera.  Return nil.
A ported game then moves to square cells, so call this once nothing can fail."
  (run-hooks 'ngrid--stage-hook))

(defun ngrid--named-layer (name)
  "Return the layer called NAME."
  (ngrid--layer)
  (or (cadr (assq name (ngrid--layers)))
      (ngrid--error "There is no layer %s; see `ngrid-add-layer'" (ngrid--describe name))))

(defun ngrid--apply-layer-options (name layer options)
  "Give LAYER its NAME, and the OPTIONS of `ngrid-add-layer'."
  (unless (and (proper-list-p options) (zerop (% (length options) 2))
               (cl-loop for (key) on options by #'cddr
                        always (memq key '(:fixed :behind :rate :repeat :size))))
    (ngrid--error "A layer's options are :fixed, :behind, :rate, :repeat and :size, not %s"
                  (ngrid--describe options)))
  (let ((repeat (plist-get options :repeat)))
    (unless (memq repeat '(nil t across down))
      (ngrid--error ":repeat is t, `across' or `down', not %s" (ngrid--describe repeat)))
    (pcase (plist-get options :size)
      ('nil)
      (`(,width . ,height) (ngrid--check-size width height))
      (size (ngrid--error ":size is (WIDTH . HEIGHT), not %s" (ngrid--describe size))))
    (ngrid--describe-layer layer name (or (plist-get options :rate) 1) (memq repeat '(t across))
                           (memq repeat '(t down))
                           (and (plist-get options :behind) (not (plist-get options :fixed))))))

(defun ngrid--set-layers (layers)
  "Make LAYERS this game's."
  (pcase-dolist (`(,name ,layer ,_ . ,options) layers)
    (ngrid--apply-layer-options name layer options))
  (setf (ngrid--layers) layers
        ngrid--map (cadar layers)))

(defun ngrid--check-grid (width height blank)
  "Signal unless this buffer's map could be WIDTH by HEIGHT cells of BLANK."
  (ngrid--check-size width height)
  (ngrid--reset-layer (ngrid--make-layer (or (ngrid--bare-stage) (ngrid--make-stage)) nil nil)
                      0 0 blank))

(defun ngrid--reset-layers (width height blank)
  "Make the map WIDTH by HEIGHT cells of BLANK, and empty the layers over it."
  (let ((map (or ngrid--map (ngrid--make-layer (ngrid--stage) nil nil))))
    (ngrid--reset-layer map width height blank)
    (setf (ngrid--map-blank) blank)
    (ngrid--set-layers (cons (list 'map map nil) (cdr (ngrid--layers))))
    (pcase-dolist (`(,_ ,layer ,fixed . ,options) (cdr (ngrid--layers)))
      (ngrid--empty-layer layer fixed options))
    (ngrid--sweep (ngrid--stage) (ngrid--layers))
    (ngrid--restore-fog (ngrid--stage) nil)))

(defun ngrid--empty-layer (layer fixed options)
  "Make LAYER empty, and as large as the map or, if FIXED, as any view of it.
OPTIONS may give it a size of its own."
  (pcase-let* ((own (plist-get options :size))
               (`(,width . ,height) (or own (ngrid--size (ngrid--named-layer 'map))))
               (largest (if (and fixed (not own)) 512 most-positive-fixnum)))
    (ngrid--reset-layer layer (min width largest) (min height largest) nil)))

;;;; Cells

(defun ngrid-get-cell (x y)
  "Return the value of the cell at X, Y."
  (declare (compiler-macro (lambda (_) `(ngrid--get (ngrid--layer) ,x ,y))))
  (ngrid--get (ngrid--layer) x y))

(defun ngrid-set-cell (x y value)
  "Make the cell at X, Y hold VALUE, and return VALUE.
A value is a character or a tile's name.  In a layer over the map,
nil shows what is below."
  (declare (compiler-macro (lambda (_) `(ngrid--set (ngrid--layer) ,x ,y ,value))))
  (ngrid--set (ngrid--layer) x y value))

(defun ngrid-width ()
  "Return the number of columns of cells."
  (car (ngrid--size (ngrid--layer))))

(defun ngrid-height ()
  "Return the number of rows of cells."
  (cdr (ngrid--size (ngrid--layer))))

(defun ngrid-inside-p (x y)
  "Return t if the grid has a cell at X, Y."
  (let ((size (ngrid--size (ngrid--layer))))
    (and (< -1 x (car size)) (< -1 y (cdr size)))))

;;;; Layers

(defun ngrid-add-layer (name &rest options)
  "Put an empty layer called NAME over the others, unless there is one.
OPTIONS are keywords and their values, or one value for :fixed.

:fixed   Non-nil to stay put when the camera moves, above the fog and
         above all layers that move.
:behind  Non-nil to lie under the map, and show where that is transparent.
:rate    How far it scrolls for each cell that the camera moves, or
         (ACROSS . DOWN).  Under 1 it seems far away.
:size    Its own (WIDTH . HEIGHT); by default it has the map's.
:repeat  Whether it goes on for ever: t, `across' or `down'."
  (ngrid--layer)
  (unless (and name (symbolp name))
    (ngrid--error "A layer's name is a symbol, not %s" (ngrid--describe name)))
  (unless (assq name (ngrid--layers))
    (when (>= (length (ngrid--layers)) ngrid--most-layers)
      (ngrid--error "A game has at most %d layers" ngrid--most-layers))
    (let* ((fixed (and (if (cdr options) (plist-get options :fixed) (car options)) t))
           (options (and (cdr options) (copy-tree options)))
           (layer (ngrid--make-layer (ngrid--stage) t fixed)))
      (ngrid--apply-layer-options name layer options)
      (ngrid--empty-layer layer fixed options)
      (ngrid--set-layers (sort `(,@(ngrid--layers) (,name ,layer ,fixed ,@options))
                               (lambda (one other) (and (nth 2 other) (not (nth 2 one)))))))
    (ngrid--use-stage))
  name)

(defmacro ngrid-with-layer (name &rest body)
  "Run BODY with drawing and queries on the layer NAME, which is evaluated.
The grid itself is the layer `map'."
  (declare (indent 1) (debug t))
  `(let ((ngrid--layer (ngrid--named-layer ,name))) ,@body))

(provide 'ngrid-grid)
;;; ngrid-grid.el ends here
