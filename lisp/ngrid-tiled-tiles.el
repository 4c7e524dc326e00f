;;; ngrid-tiled-tiles.el --- Make tiles of Tiled's tilesets  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: toolkit

;;; Commentary:

;; A map refers to a tile by a number, its gid, whose highest bits say how
;; it is flipped.  Each gid that a map uses becomes a tile, as
;; `ngrid-define-tiles' takes it.

;;; Code:

(require 'cl-lib)
(require 'ngrid-error)
(require 'ngrid-tiled-file)

(defconst ngrid--tiled-flips
  [("") ("-d" :mirror t :turn 3) ("-v" :mirror t :turn 2) ("-vd" :turn 3)
   ("-h" :mirror t) ("-hd" :turn 1) ("-hv" :turn 2) ("-hvd" :mirror t :turn 1)]
  "For the three flip bits of a gid, the end of the tile's name and its properties.")

(defconst ngrid--tiled-hidden (ash 1 28)
  "The bit that we set in a gid on a hidden layer.  Orthogonal maps leave it free.")

(defconst ngrid--tiled-most-tiles 16384 "How many different tiles a map may use.")
(defconst ngrid--tiled-most-frames 4096 "How many equal steps an animation may need.")

(cl-defstruct (ngrid--tileset (:constructor ngrid--new-tileset) (:copier nil))
  name first directory node
  ;; The nodes of the tiles that have any details, by their numbers.
  (details (make-hash-table)))

(cl-defstruct (ngrid--tiled-stock (:constructor ngrid--new-tiled-stock) (:copier nil))
  "The tiles that one map uses."
  side
  ;; Highest gids first.
  tilesets
  ;; For each gid (NAME WIDTH . HEIGHT), in pixels.
  (tiles (make-hash-table))
  ;; Newest first: the tiles' definitions, and (NAME . PROPERTIES).
  definitions properties)

(defun ngrid--tiled-tileset (reference directory)
  "Return the tileset that the node REFERENCE stands for, in a map in DIRECTORY."
  (let ((source (alist-get 'source reference)))
    (ngrid--tiled-within (format "Tileset %s" (or source (alist-get 'name reference)))
      (let* ((file (and source (expand-file-name source directory)))
             (node (if file (ngrid--tiled-read file "tileset") reference))
             (tileset (ngrid--new-tileset
                       :name (or (ngrid--tiled-symbol (alist-get 'name node)) 'tile) :node node
                       :first (ngrid--tiled-number reference 'firstgid)
                       :directory (if file (file-name-directory file) directory))))
        (when (alist-get 'transparentcolor node)
          (ngrid--tiled-refuse "a transparent colour" "make those pixels transparent in the PNG"))
        (when (cl-notevery #'zerop (mapcar #'cdr (alist-get 'tileoffset node)))
          (ngrid--tiled-refuse "a drawing offset" "set it to 0"))
        (seq-doseq (tile (alist-get 'tiles node))
          (puthash (ngrid--tiled-number tile 'id) tile (ngrid--tileset-details tileset)))
        tileset))))

(defun ngrid--tiled-stock (map directory)
  "Return the stock of tiles for the node MAP, from a file in DIRECTORY.
It begins with the tiles that have a class or properties, which a game
may place by itself."
  (let ((stock (ngrid--new-tiled-stock :side (ngrid--tiled-number map 'tilewidth))))
    (seq-doseq (reference (alist-get 'tilesets map))
      (let* ((tileset (ngrid--tiled-tileset reference directory))
             (name (ngrid--tileset-name tileset)))
        (when (cl-find name (ngrid--tiled-stock-tilesets stock) :key #'ngrid--tileset-name)
          (ngrid--error "Two tilesets are named %s; rename one" name))
        (push tileset (ngrid--tiled-stock-tilesets stock))
        (maphash (lambda (id tile)
                   (when (or (ngrid--tiled-class tile) (alist-get 'properties tile))
                     (ngrid--tiled-tile stock (+ (ngrid--tileset-first tileset) id))))
                 (ngrid--tileset-details tileset))))
    stock))

(defun ngrid--tiled-tileset-of (stock gid)
  "Return the tileset in STOCK that has GID."
  (let ((number (logand gid #xfffffff)))
    (or (seq-find (lambda (tileset) (<= (ngrid--tileset-first tileset) number))
                  (ngrid--tiled-stock-tilesets stock))
        (ngrid--error "No tileset has tile %d" number))))

(defun ngrid--tiled-picture (tileset id side)
  "Return the properties that draw tile ID of TILESET, in cells of SIDE pixels."
  (let* ((own (gethash id (ngrid--tileset-details tileset)))
         (node (if (alist-get 'image own) own (ngrid--tileset-node tileset)))
         (number (lambda (key &optional default) (ngrid--tiled-number node key default)))
         (image (alist-get 'image node))
         (area
          (cond ((eq node own)
                 (list (funcall number 'x 0) (funcall number 'y 0)
                       (funcall number 'width (alist-get 'imagewidth node))
                       (funcall number 'height (alist-get 'imageheight node))))
                ((and image (< -1 id (funcall number 'tilecount)))
                 (let ((width (funcall number 'tilewidth)) (height (funcall number 'tileheight))
                       (margin (funcall number 'margin 0)) (spacing (funcall number 'spacing 0))
                       (columns (max 1 (funcall number 'columns))))
                   (list (+ margin (* (% id columns) (+ width spacing)))
                         (+ margin (* (/ id columns) (+ height spacing))) width height)))
                (t (ngrid--error "Tileset %s has no tile %d" (ngrid--tileset-name tileset) id)))))
    (unless (string-suffix-p ".png" image t)
      (ngrid--tiled-refuse (format "the image %s" image) "convert it to PNG"))
    (list :sheet (expand-file-name image (ngrid--tileset-directory tileset)) :area area
          :cells (cons (max 1 (round (nth 2 area) side)) (max 1 (round (nth 3 area) side))))))

(defun ngrid--tiled-animation (stock tileset name frames look)
  "Return, from STOCK and TILESET, the properties that show NAME as FRAMES.
Each frame becomes a tile with the further properties LOOK.  The frames
of a tile are equally long, so one that is longer in Tiled is repeated."
  (let* ((hundredths (mapcar (lambda (frame)
                               (max 1 (round (ngrid--tiled-number frame 'duration) 10)))
                             frames))
         (step (apply #'cl-gcd hundredths)))
    (when (> (/ (apply #'+ hundredths) step) ngrid--tiled-most-frames)
      (ngrid--error "The animation of %s is too long; give its frames rounder times" name))
    (list :period (/ step 100.0)
          :frames (cl-loop for frame being the elements of frames for length in hundredths
                           for index from 1 for still = (intern (format "%s-frame-%d" name index))
                           for picture = (ngrid--tiled-picture
                                          tileset (ngrid--tiled-number frame 'tileid)
                                          (ngrid--tiled-stock-side stock))
                           do (push `(,still ,@picture ,@look)
                                    (ngrid--tiled-stock-definitions stock))
                           append (make-list (/ length step) still)))))

(defun ngrid--tiled-add-tile (stock gid)
  "Define the tile for GID in STOCK, and return (NAME WIDTH . HEIGHT)."
  (when (>= (hash-table-count (ngrid--tiled-stock-tiles stock)) ngrid--tiled-most-tiles)
    (ngrid--error "The map has over %d different tiles" ngrid--tiled-most-tiles))
  (pcase-let* ((tileset (ngrid--tiled-tileset-of stock gid))
               (id (- (logand gid #xfffffff) (ngrid--tileset-first tileset)))
               (node (gethash id (ngrid--tileset-details tileset)))
               (properties (ngrid--tiled-properties node))
               (text (lambda (key) (format "%s" (or (alist-get key properties) ""))))
               (plain (or (ngrid--tiled-symbol (funcall text 'name))
                          (intern (format "%s/%d" (ngrid--tileset-name tileset) id))))
               (`(,suffix . ,look) (aref ngrid--tiled-flips (ash gid -29)))
               (hidden (/= 0 (logand gid ngrid--tiled-hidden)))
               (name (intern (format "%s%s%s" plain suffix (if hidden "-hidden" ""))))
               (picture (ngrid--tiled-picture tileset id (ngrid--tiled-stock-side stock)))
               (`(,_ ,_ ,width ,height) (plist-get picture :area)))
    (when (and (assq name (ngrid--tiled-stock-properties stock)) properties)
      (ngrid--error "Two tiles are named %s; rename one" name))
    (cond (hidden (setq picture '(:art ("."))))
          ((not (equal (funcall text 'char) ""))
           (setq look `(:char ,(aref (funcall text 'char) 0) ,@look))))
    (let ((animation (when-let* (((not hidden))
                                 (frames (append (alist-get 'animation node) nil)))
                       (ngrid--tiled-animation stock tileset name frames look)))
          (flags (cl-loop for (key . value) in properties when (eq value t) collect key)))
      (push `(,name ,@picture ,@look ,@animation
                    :flags ,(delq nil `(,plain ,(ngrid--tiled-class node) ,@flags)))
            (ngrid--tiled-stock-definitions stock)))
    (when properties (push (cons name properties) (ngrid--tiled-stock-properties stock)))
    `(,name ,width . ,height)))

(defun ngrid--tiled-tile (stock gid)
  "Return (NAME WIDTH . HEIGHT) for GID, adding its tile to STOCK if need be."
  (or (gethash gid (ngrid--tiled-stock-tiles stock))
      (puthash gid (ngrid--tiled-add-tile stock gid) (ngrid--tiled-stock-tiles stock))))

(provide 'ngrid-tiled-tiles)
;;; ngrid-tiled-tiles.el ends here
