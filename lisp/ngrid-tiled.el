;;; ngrid-tiled.el --- Load a map from the Tiled editor  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: toolkit

;;; Commentary:

;; All of a map is read and checked before any of it reaches the game.

;;; Code:

(require 'cl-lib)
(require 'ngrid-buffer)
(require 'ngrid-definition)
(require 'ngrid-error)
(require 'ngrid-grid)
(require 'ngrid-module)
(require 'ngrid-parts)
(require 'ngrid-tiled-file)
(require 'ngrid-tiled-tiles)
(require 'ngrid-tiles)

(ngrid--natives ngrid--check-size ngrid--make-layer ngrid--tiled-ids ngrid--tiled-draw)

(defconst ngrid--tiled-most-cells (* 2 4096 4096) "How many cells all of a map's layers may have.")

(defconst ngrid--tiled-anchors
  '(("topleft" 0 . 0) ("top" 0.5 . 0) ("topright" 1 . 0) ("left" 0 . 0.5) ("center" 0.5 . 0.5)
    ("right" 1 . 0.5) ("bottom" 0.5 . 1) ("bottomright" 1 . 1))
  "The part of a tile object that its position names, if not the bottom left.")

(ngrid--define-part ngrid--tiled-maps
  "Return the maps that this run has loaded, oldest first."
  :copy #'identity
  :save (lambda () (and (ngrid--tiled-maps) (list :maps (ngrid--tiled-maps))))
  :load (lambda (data) (plist-get data :maps)))

(ngrid--define-part ngrid--tiled-added
  "Return the layers that maps have added to this game, each (NAME . OPTIONS)."
  :lasting t :copy #'identity)

(defun ngrid--tiled-size (map)
  "Return the size of the node MAP.  Signal unless it is a kind that we can load."
  (let-alist map
    (unless (equal .orientation "orthogonal")
      (ngrid--tiled-refuse (format "%s maps" .orientation) "make the map orthogonal"))
    (when (eq .infinite t)
      (ngrid--tiled-refuse "infinite maps" "turn off Infinite in the map's properties"))
    (unless (< 0 (ngrid--tiled-number map 'tilewidth)) (ngrid--error "Its tiles have no width"))
    (unless (= .tilewidth (ngrid--tiled-number map 'tileheight))
      (ngrid--tiled-refuse (format "tiles of %sx%s pixels" .tilewidth .tileheight)
                           "make them square")))
  (let ((size (cons (ngrid--tiled-number map 'width) (ngrid--tiled-number map 'height))))
    (ngrid--check-size (car size) (cdr size))
    size))

(defun ngrid--tiled-layers (group)
  "Return the layers within the node GROUP, lowest first.
Each has taken over what the groups around it say."
  (seq-mapcat
   (lambda (layer)
     (pcase-dolist (`(,key ,combine ,neutral) '((offsetx + 0) (offsety + 0) (opacity * 1)
                                                (parallaxx * 1) (parallaxy * 1)))
       (push (cons key (funcall combine (ngrid--tiled-number group key neutral)
                                (ngrid--tiled-number layer key neutral)))
             layer))
     (when (eq (alist-get 'visible group) :false) (push '(visible . :false) layer))
     (when (alist-get 'tintcolor group) (push (assq 'tintcolor group) layer))
     (pcase (alist-get 'type layer)
       ("group" (ngrid--tiled-layers layer))
       ((or "tilelayer" "objectgroup") (list layer))
       (type (ngrid--tiled-refuse (format "the %s \"%s\"" type (alist-get 'name layer))
                                  "use tile and object layers"))))
   (alist-get 'layers group)))

(defun ngrid--tiled-tile-layer (layer size stock)
  "Return (CELLS . VALUES) for the node LAYER of SIZE, adding tiles to STOCK.
VALUES has a tile's name, or nil, for each gid in CELLS."
  (let-alist layer
    (unless (= 0 .offsetx .offsety) (ngrid--tiled-refuse "a tile layer's offset" "set it to 0"))
    (when .tintcolor (ngrid--tiled-refuse "a tint colour" "unset it"))
    (when (< 0 .opacity 1) (ngrid--tiled-refuse "a layer's opacity" "set it to 1"))
    (let ((cells (ngrid--tiled-layer-cells layer size))
          (hidden (if (or (eq .visible :false) (= .opacity 0)) ngrid--tiled-hidden 0))
          (side (ngrid--tiled-stock-side stock)))
      (cons cells
            (mapcar (lambda (gid)
                      (setq gid (logior hidden (logand gid (lognot ngrid--tiled-hidden))))
                      (unless (zerop (logand gid #xfffffff))
                        (pcase-let ((`(,name ,width . ,height) (ngrid--tiled-tile stock gid)))
                          (unless (= side width height)
                            (ngrid--tiled-refuse
                             (format "the %dx%d tile %s in a cell" width height name)
                             "place it as an object"))
                          name)))
                    (ngrid--tiled-ids cells))))))

(defun ngrid--tiled-object (object layer stock)
  "Return the properties of the node OBJECT in LAYER, adding its tile to STOCK."
  (let-alist object
    (when .template (ngrid--tiled-refuse "object templates" "detach the object from its template"))
    (let* ((side (float (ngrid--tiled-stock-side stock)))
           (cells (lambda (node key) (/ (ngrid--tiled-number node key 0) side)))
           (tile (and .gid (car (ngrid--tiled-tile stock .gid))))
           (tileset (and .gid (ngrid--tiled-tileset-of stock .gid)))
           (details (and .gid (gethash (- (logand .gid #xfffffff) (ngrid--tileset-first tileset))
                                       (ngrid--tileset-details tileset))))
           (anchor (if .gid (alist-get (alist-get 'objectalignment (ngrid--tileset-node tileset))
                                       ngrid--tiled-anchors '(0 . 1) nil #'equal)
                     '(0 . 0)))
           (width (funcall cells object 'width))
           (height (funcall cells object 'height))
           (x (- (+ (funcall cells layer 'offsetx) (funcall cells object 'x))
                 (* width (car anchor))))
           (y (- (+ (funcall cells layer 'offsety) (funcall cells object 'y))
                 (* height (cdr anchor)))))
      (list :id .id :name (or .name "")
            :visible (not (memq :false (list .visible (alist-get 'visible layer))))
            :class (or (ngrid--tiled-class object) (ngrid--tiled-class details))
            :layer (ngrid--tiled-symbol (alist-get 'name layer))
            :shape (or (and tile 'tile)
                       (seq-find (lambda (key) (not (memq (alist-get key object) '(nil :false))))
                                 '(point ellipse capsule polygon polyline text) 'rectangle))
            :x x :y y :width width :height height
            :rotation (float (ngrid--tiled-number object 'rotation 0)) :tile tile :text .text.text
            :points (mapcar (lambda (point) (cons (+ x (funcall cells point 'x))
                                                  (+ y (funcall cells point 'y))))
                            (or .polygon .polyline))
            :properties (seq-uniq (append (ngrid--tiled-properties object)
                                          (ngrid--tiled-properties details))
                                  (lambda (one other) (eq (car one) (car other))))))))

(defun ngrid--tiled-plan (layers)
  "Return (NAME . OPTIONS), for `ngrid-add-layer', for each tile layer in LAYERS."
  (let* ((layers (seq-filter (lambda (layer) (equal (alist-get 'type layer) "tilelayer")) layers))
         (names (mapcar (lambda (layer) (or (ngrid--tiled-symbol (alist-get 'name layer)) 'layer))
                        layers))
         (map (or (cl-position 'map names) 0)))
    (cl-loop for layer in layers for name in names for index from 0
             for rate = (cons (alist-get 'parallaxx layer) (alist-get 'parallaxy layer))
             for parallax = (and (not (equal rate '(1 . 1))) (list :rate rate))
             when (and parallax (= index map))
             do (ngrid--tiled-refuse "parallax in the main layer" "name the main layer \"map\"")
             collect `(,(if (= index map) 'map name) ,@(and (< index map) '(:behind t))
                       ,@parallax))))

(defun ngrid--tiled-kept-layers (plan)
  "Return this game's layers, but for those from other maps that PLAN lacks."
  (seq-remove (lambda (layer)
                (when-let* ((added (assq (car layer) (ngrid--tiled-added))))
                  (not (member added plan))))
              (ngrid--layers)))

(defun ngrid--tiled-check-layers (plan size)
  "Signal unless this game can take the layers in PLAN, which have SIZE."
  (let ((kept (ngrid--tiled-kept-layers plan)))
    (when (> (* (length plan) (car size) (cdr size)) ngrid--tiled-most-cells)
      (ngrid--error "Its layers have over %d cells in all" ngrid--tiled-most-cells))
    (when (length> (seq-union (mapcar #'car plan) (mapcar #'car kept)) ngrid--most-layers)
      (ngrid--error "It would give the game over %d layers" ngrid--most-layers))
    (cl-loop for ((name . options) . later) on plan
             for (_ _ fixed . own) = (assq name kept)
             when (assq name later) do (ngrid--error "Two layers are named %s; rename one" name)
             when (or fixed (plist-get own :size))
             do (ngrid--error "The game's layer %s is fixed or has a size; rename one" name)
             do (ngrid--apply-layer-options name (ngrid--make-layer (ngrid--stage) t nil)
                                            options))))

(defun ngrid--tiled-blank (map plan)
  "Return the definition of the tile for the empty cells of the node MAP.
It hides none of the layers in PLAN."
  (if-let* ((color (alist-get 'backgroundcolor map))
            ((eq (car (or (car plan) '(map))) 'map)))
      `(tiled-blank :color ,(concat "#" (substring color -6)) :flat t)
    '(tiled-blank :art ("."))))

(defun ngrid--tiled-prepare (name)
  "Read the map NAME and define its tiles.  Return (SIZE LAYERS . RESULT).
Each of LAYERS is ((NAME . OPTIONS) CELLS . VALUES).
RESULT is as from `ngrid-load-tiled'."
  (let ((file (ngrid--game-file name))
        layers objects)
    (ngrid--tiled-within (format "Map %s" (abbreviate-file-name file))
      (let* ((map (ngrid--tiled-read file "map"))
             (size (ngrid--tiled-size map))
             (stock (ngrid--tiled-stock map (file-name-directory file)))
             (properties (ngrid--tiled-properties map))
             (all (ngrid--tiled-layers map))
             (plan (ngrid--tiled-plan all)))
        (ngrid--tiled-check-layers plan size)
        (dolist (layer all)
          (ngrid--tiled-within (format "Layer \"%s\"" (alist-get 'name layer))
            (if (equal (alist-get 'type layer) "tilelayer")
                (push (ngrid--tiled-tile-layer layer size stock) layers)
              (seq-doseq (object (alist-get 'objects layer))
                (push (ngrid--tiled-object object layer stock) objects)))))
        (ngrid-define-tiles (cons (ngrid--tiled-blank map plan)
                                  (reverse (ngrid--tiled-stock-definitions stock))))
        (setf (ngrid--tiled-maps) (append (remove name (ngrid--tiled-maps)) (list name)))
        (list size (cl-pairlis plan (nreverse layers))
              :objects (nreverse objects) :properties properties
              :tiles (reverse (ngrid--tiled-stock-properties stock)))))))

(defun ngrid--tiled-prepare-load (data)
  "Define the tiles of the maps that the saved DATA had loaded."
  (dolist (name (plist-get data :maps))
    (when (file-remote-p name) (ngrid--error "Its map %s is on another machine" name))
    (ngrid--tiled-prepare name)))

(add-hook 'ngrid--prepare-load-functions #'ngrid--tiled-prepare-load)

(defun ngrid-load-tiled (file &optional blank)
  "Replace this game's grid with the map that Tiled saved in FILE.
FILE is relative to the game's own file.  Its tile layers become layers
of their names.  If none is named `map', the lowest is.  The empty cells
of that one hold BLANK, or else show what is behind.

Return (:objects OBJECTS :properties PROPERTIES :tiles TILES).  Each
object is a property list with :class, :name, :x, :y, :width, :height
and more, in cells.  PROPERTIES is an alist of the map's custom
properties, and TILES has such an alist for each tile that has any."
  (ngrid--stage)
  (when blank (ngrid--check-grid 1 1 blank))
  ;; A save must find the map again after the game has been upgraded or moved.
  (pcase-let* ((name (file-relative-name (ngrid--game-file file) (ngrid--game-file ".")))
               (`((,width . ,height) ,layers . ,result) (ngrid--tiled-prepare name))
               (blank (or blank 'tiled-blank)))
    (ngrid--set-layers (ngrid--tiled-kept-layers (mapcar #'car layers)))
    (cl-callf seq-intersection (ngrid--tiled-added) (mapcar #'car layers))
    (ngrid-init-buffer width height blank)
    (pcase-dolist (`(,wanted ,cells . ,values) layers)
      (unless (assq (car wanted) (ngrid--layers))
        (apply #'ngrid-add-layer wanted)
        (push wanted (ngrid--tiled-added)))
      (ngrid--tiled-draw (ngrid--named-layer (car wanted)) cells
                         (if (eq (car wanted) 'map) (cl-substitute blank nil values) values)))
    result))

(provide 'ngrid-tiled)
;;; ngrid-tiled.el ends here
