;;; ngrid-tiles.el --- Tiles by name  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: world

;;; Commentary:

;; A tile's properties become two things in the module: art for windows,
;; and a label, two columns of coloured text, for terminals.

;;; Code:

(require 'cl-lib)
(require 'ngrid-clock)
(require 'ngrid-color)
(require 'ngrid-error)
(require 'ngrid-grid)
(require 'ngrid-image)
(require 'ngrid-module)
(require 'ngrid-parts)

(ngrid--natives ngrid--art ngrid--bevel ngrid--read-png ngrid--art-size ngrid--art-color
                ngrid--art-opaque-p ngrid--cut-art ngrid--turn-art ngrid--mix
                ngrid--define-tile ngrid--show-as ngrid--set-tint ngrid--resolve ngrid--make-stage
                ngrid--make-layer ngrid--brightness)

(defconst ngrid--tile-keywords
  '(:color :flat :char :text :ink :flags :art :palette :sheet :area :like :turn :mirror :cells
           :frames :period :options)
  "The properties that a tile may have.")

(cl-defstruct (ngrid--tile (:constructor ngrid--new-tile) (:copier nil))
  name plist art label object
  ;; The :char that it declares, unless it is modelled on another tile.
  own-char
  ;; The names of its cells, row by row, if it has several.
  parts)

(ngrid--define-part ngrid--tile-list
  "Return this game's tiles, newest first, each as (NAME . TILE)."
  :lasting t :reset #'ngrid--install-tiles
  :copy (lambda (tiles) (setf (ngrid--tile-list) tiles) (ngrid--install-tiles) tiles))

(ngrid--define-part ngrid--objects
  "Return (STYLE IMAGE . AREA) for each tile that Emacs draws."
  :lasting t :copy #'identity)

(ngrid--define-part ngrid--stage-tint
  "Stands for the tint, which the module holds."
  :reset (lambda () (ngrid--set-tint (ngrid--stage) 0 0)))

(defvar ngrid--new-tiles nil "While tiles are being defined, those made so far, newest first.")
(defvar ngrid--sheets nil "While tiles are being defined, the sheets read, as (FILE . ART).")

(defun ngrid--tile (name)
  "Return the tile called NAME."
  (or (alist-get name ngrid--new-tiles) (alist-get name (ngrid--tile-list))
      (ngrid--error "No tile is named %s" (ngrid--describe name))))

;;;; Art

(defun ngrid--art-from-rows (rows palette color)
  "Return the art that ROWS draw in PALETTE.  Other letters have COLOR."
  (unless (and rows (proper-list-p rows) (cl-every #'stringp rows)
               (apply #'= (mapcar #'length rows)))
    (ngrid--error ":art is a list of strings of one length"))
  (when (> (max (length rows) (length (car rows))) 4096)
    (ngrid--error ":art has at most 4096 pixels a side"))
  (let ((inks (mapcar (lambda (entry) (cons (car entry) (and (cdr entry) (ngrid--rgb (cdr entry)))))
                      palette)))
    (ngrid--art (cons (length (car rows)) (length rows))
                (mapcar (lambda (char)
                          (cond ((assq char inks) (alist-get char inks))
                                ((memq char '(?\s ?.)) nil)
                                (color)
                                (t (ngrid--error ":palette has no colour for %c" char))))
                        (apply #'concat rows)))))

(defun ngrid--art-from-sheet (file area)
  "Return AREA of the PNG FILE as art, or nil if only Emacs can read it."
  (let ((sheet (cdr (or (assoc file ngrid--sheets)
                        (car (push (cons file (ngrid--read-png (ngrid--image-bytes file)))
                                   ngrid--sheets))))))
    (if (and sheet area) (apply #'ngrid--cut-art sheet area) sheet)))

(defun ngrid--plain-art (rgb flat)
  "Return a tile of RGB that is FLAT, or else bevelled."
  (if flat
      (ngrid--art '(1 . 1) (list rgb))
    (ngrid--bevel rgb (ngrid--mix rgb 0 51) (ngrid--mix rgb 0 102))))

(defun ngrid--make-object (image area)
  "Return the number by which the module has Emacs draw AREA of IMAGE."
  (let ((object (cons image area)))
    (car (or (rassoc object (ngrid--objects))
             (car (push (cons (- -1 (length (ngrid--objects))) object) (ngrid--objects)))))))

(defun ngrid--option-properties (name entry)
  "Return the properties for the tile NAME that gamegrid's ENTRY stands for."
  (pcase-let* ((`(,glyph ,_ ,color) (ngrid--resolve name entry 'glyph))
               (`(,char ,face ,terminal-color) (ngrid--resolve name entry 'color-tty))
               (plain (car (ngrid--resolve name entry 'emacs-tty)))
               (image (and (or (consp glyph) (vectorp glyph)) (ngrid--option-image glyph)))
               (paper (if (symbolp terminal-color) (symbol-value terminal-color) terminal-color)))
    (list :char (seq-find #'characterp (list plain char name))
          :text (and (characterp char) (string char))
          :color (if (eq glyph 'colorize) color (and image face paper))
          :paper (and (eq face 'color-tty) paper)
          :image (and (consp image) image))))

;;;; Definitions

(defun ngrid--tile-properties (name own)
  "Return the properties of the tile NAME, from its OWN and those it takes over."
  (unless (and (proper-list-p own) (cl-evenp (length own)))
    (ngrid--error "Each property needs a value"))
  (cl-loop for (key) on own by #'cddr
           unless (memq key ngrid--tile-keywords)
           do (ngrid--error "%s is not one of %s" (ngrid--describe key) ngrid--tile-keywords))
  (let ((model (or (plist-get own :like) (car-safe (plist-get own :frames)))))
    (append (and (plist-get own :sheet) (list :sheet (expand-file-name (plist-get own :sheet))))
            own
            (and (plist-get own :options) (ngrid--option-properties name (plist-get own :options)))
            (and model (ngrid--tile-properties-of model)))))

(defun ngrid--tile-properties-of (name)
  "Return the properties of the tile called NAME, each only once."
  (let (once)
    (cl-loop for (key value) on (ngrid--tile-plist (ngrid--tile name)) by #'cddr
             unless (plist-member once key) do (setq once `(,key ,value ,@once)))
    once))

(cl-defun ngrid--tile-look (&key color flat char text ink art palette sheet area image paper
                                 (turn 0) mirror &allow-other-keys)
  "Return (ART LABEL OBJECT) for a tile with these properties.
See `ngrid-define-tiles' for COLOR, FLAT, CHAR, TEXT, INK, ART, PALETTE, SHEET,
AREA, TURN and MIRROR.  IMAGE and a terminal's PAPER come from :options."
  (unless (or (null char) (characterp char)) (ngrid--error ":char is a character, such as ?#"))
  (unless (or (null area) (and (length= area 4) (cl-every #'natnump area) (> (nth 2 area) 0)))
    (ngrid--error ":area is (X Y WIDTH HEIGHT) in pixels"))
  (setq color (and color (ngrid--rgb color))
        ink (and ink (ngrid--rgb ink))
        text (or text (and char (>= char ?\s) (string char))))
  (let* ((drawn (cond (art (ngrid--art-from-rows art palette color))
                      (sheet (ngrid--art-from-sheet sheet area))
                      (image (ngrid--image-art image))))
         (object (and (not drawn) (or sheet image)
                      (ngrid--make-object (or image `(image :type png :file ,sheet)) area)))
         (tone (or color (and drawn (ngrid--art-color drawn)) (and object #x808080)))
         (sprite (and drawn text (not (ngrid--art-opaque-p drawn))))
         (paper (cond (paper (ngrid--rgb paper)) ((not sprite) tone))))
    (list (cond (drawn (ngrid--turn-art drawn mirror turn))
                ((and color (not ink) (not object)) (ngrid--plain-art color flat)))
          (list (or text " ")
                (cond (ink)
                      ((not paper) (or tone #xffffff))
                      ((> (ngrid--brightness paper) 110) (ngrid--mix paper 0 166))
                      (t (ngrid--mix paper #xffffff 140)))
                paper)
          (or object 0))))

(defun ngrid--make-tile (spec)
  "Return the tile that SPEC describes."
  (let ((name (car-safe spec)))
    (unless (or (characterp name) (and name (symbolp name)))
      (ngrid--error "A tile is (NAME PROPERTY VALUE...), not %s" (ngrid--describe spec)))
    (condition-case failure
        (pcase-let* ((properties (ngrid--tile-properties name (cdr spec)))
                     (`(,art ,label ,object) (apply #'ngrid--tile-look properties))
                     (`(,width . ,height) (or (plist-get properties :cells) '(1 . 1))))
          (dolist (keyword '(:flags :frames))
            (unless (proper-list-p (plist-get properties keyword))
              (ngrid--error "%s is a list of names" keyword)))
          (mapc #'ngrid--tile (plist-get properties :frames))
          (ngrid--check-period (or (plist-get properties :period) 1))
          (unless (and (<= 1 width 64) (<= 1 height 64))
            (ngrid--error ":cells is (WIDTH . HEIGHT), up to 64 each"))
          (ngrid--new-tile
           :name name :plist properties :art art :label label :object object
           :own-char (and (not (plist-get properties :like)) (not (plist-get properties :frames))
                          (plist-get (cdr spec) :char))
           :parts (cl-loop for y below height collect
                           (cl-loop for x below width collect
                                    (if (= x y 0) name (intern (format "%s/%d/%d" name x y)))))))
      (error (ngrid--error "Tile %s: %s" name (ngrid--reason failure))))))

(defun ngrid--install-tile (tile stage &optional color amount)
  "Define TILE on STAGE, AMOUNT/255 of the way to COLOR if that is non-nil."
  (let* ((parts (ngrid--tile-parts tile))
         (properties (ngrid--tile-plist tile))
         (flags (plist-get properties :flags)))
    (ngrid--define-tile stage (apply #'append parts) (cons (length (car parts)) (length parts))
                        (ngrid--tile-label tile) (ngrid--tile-art tile)
                        (and (or (plist-get properties :art) (plist-get properties :sheet))
                             (if (plist-get properties :cells) t 'own))
                        (ngrid--tile-object tile)
                        (if (symbolp (caar parts)) (cons (caar parts) flags) flags)
                        (plist-get properties :frames) color (if color amount 0))))

(defun ngrid--install-tiles ()
  "Show all of this game's tiles as they were defined."
  (dolist (entry (ngrid--tile-list)) (ngrid--install-tile (cdr entry) (ngrid--stage)))
  (ngrid--start-animation))

;;;; Animation

(defun ngrid--animate-tiles ()
  "Show each animated tile's frame for this moment."
  (let ((layer (ngrid--make-layer (ngrid--stage) nil nil))
        (now (/ (ngrid--time) 1e6)))
    (pcase-dolist (`(,_ . ,tile) (ngrid--tile-list))
      (when-let* ((properties (ngrid--tile-plist tile))
                  (frames (plist-get properties :frames))
                  (index (mod (floor now (or (plist-get properties :period) 0.25))
                              (length frames))))
        (cl-mapc (lambda (part shown) (ngrid--show-as layer part shown))
                 (apply #'append (ngrid--tile-parts tile))
                 (apply #'append (ngrid--tile-parts (ngrid--tile (nth index frames)))))))))

(defun ngrid--start-animation ()
  "Run a loop for this game's animated tiles, if it has any."
  (if-let* ((periods (cl-loop for (_ . tile) in (ngrid--tile-list)
                              for properties = (ngrid--tile-plist tile)
                              when (plist-get properties :frames)
                              collect (or (plist-get properties :period) 0.25))))
      (ngrid--schedule #'ngrid--animate-tiles (max 0.02 (/ (apply #'min periods) 2.0)) t)
    (ngrid--unschedule #'ngrid--animate-tiles)))

;;;; For games

(defun ngrid--option-tiles (options)
  "Return the tiles that gamegrid's vector of OPTIONS describes."
  (cl-loop for entry across options for value from 0
           when entry collect (list value :options entry)))

(defun ngrid--make-tiles (specs)
  "Return (NAME . TILE) for each of SPECS, or signal.  The game is not changed."
  (when (vectorp specs) (setq specs (ngrid--option-tiles specs)))
  (unless (proper-list-p specs) (ngrid--error "Tiles are a list, not %s" (ngrid--describe specs)))
  (let ((trial (ngrid--make-stage))
        (ngrid--sheets nil)
        (ngrid--new-tiles nil))
    (dolist (spec specs (nreverse ngrid--new-tiles))
      (let ((tile (ngrid--make-tile spec)))
        (ngrid--install-tile tile trial)
        (push (cons (car spec) tile) ngrid--new-tiles)))))

(defun ngrid--add-tiles (tiles)
  "Add TILES from `ngrid--make-tiles' to this game."
  (dolist (entry tiles)
    (ngrid--install-tile (cdr entry) (ngrid--stage))
    (setf (ngrid--tile-list)
          (cons entry (remq (assq (car entry) (ngrid--tile-list)) (ngrid--tile-list)))))
  (ngrid--start-animation))

(defun ngrid-define-tiles (tiles)
  "Add TILES to this game, in place of any with the same names.
TILES is a vector of gamegrid's display options, or a list of
\(NAME PROPERTY VALUE...).  NAME is a symbol or a character.

:color    A name, \"#RRGGBB\" or [R G B].  Alone it makes a bevelled tile.
:flat     Non-nil for no bevel.
:char     The character for terminals and for `ngrid-draw-map'.
:text     One or two columns that a terminal shows instead of :char.
:ink      The colour of that text.  With no :art, a window shows it too.
:flags    Symbols such as `solid', for `ngrid-cell-is' and other queries.
:art      Rows of pixels as strings; a space or a dot is transparent.
:palette  A list of (CHARACTER . COLOR) for :art.  Others have :color.
:sheet    A PNG file, and :area, its pixels (X Y WIDTH HEIGHT) to take.
:like     An earlier tile whose properties are the defaults.
:mirror   Non-nil to swap left and right; then :turn, quarters clockwise.
:cells    (WIDTH . HEIGHT), for a sprite that covers several cells.
:frames   Earlier tiles to show in turn, each for :period seconds.
:options  An entry of gamegrid's display options."
  (ngrid--stage)
  (ngrid--add-tiles (ngrid--make-tiles tiles))
  (ngrid--use-stage))

(defun ngrid--check-share (amount)
  "Return AMOUNT, or 1 if it is nil, in 255ths.  Signal unless it is from 0 to 1."
  (unless (or (null amount) (and (numberp amount) (<= 0 amount 1)))
    (ngrid--error "An amount of colour is from 0 to 1, not %s" (ngrid--describe amount)))
  (round (* 255 (or amount 1))))

(defun ngrid-recolor (tile color &optional amount)
  "Show TILE mixed with COLOR, by an AMOUNT from 0 to 1, the default.
If COLOR is nil, show TILE as it was defined."
  (ngrid--install-tile (ngrid--tile tile) (ngrid--stage) (and color (ngrid--rgb color))
                       (ngrid--check-share amount))
  (ngrid--use-stage))

(defun ngrid-tint (color &optional amount)
  "Show the whole game mixed with COLOR, by an AMOUNT from 0 to 1, the default.
If COLOR is nil, show it as it is."
  (ngrid--set-tint (ngrid--stage) (if color (ngrid--rgb color) 0)
                   (if color (ngrid--check-share amount) 0))
  (ngrid--use-stage))

(provide 'ngrid-tiles)
;;; ngrid-tiles.el ends here
