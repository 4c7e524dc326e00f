;;; ngrid-layout.el --- Where the cells of a kit game lie in a window  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: display

;;; Commentary:

;; Cells are square, as large as fits, and centred.  A place is what one
;; position of the buffer shows: a cell, or with half blocks one column.

;;; Code:

(require 'cl-lib)
(require 'ngrid-banner)
(require 'ngrid-camera)
(require 'ngrid-grid)
(require 'ngrid-module)
(require 'ngrid-pane)
(require 'ngrid-pieces)
(require 'ngrid-terminal)

(ngrid--natives ngrid--view-origin ngrid--size ngrid--make-projector ngrid--project
                ngrid--projected-corner ngrid--projected-line)

(defconst ngrid--art-side 8 "The pixels across a bevel or a letter; tiles are multiples of it.")
(defconst ngrid--surfaces '(window characters half-blocks picture) "The module's ways to draw.")

(cl-defstruct (ngrid--layout (:constructor ngrid--new-layout) (:copier nil))
  "Where the cells lie in a window.  Lengths are pixels, or a terminal's columns."
  surface
  (view nil :documentation "The cells that are shown.")
  (cell nil :documentation "The size of a cell, which may be fractional.")
  (corner nil :documentation "Where the view begins.")
  (tile nil :documentation "The size of a place.")
  (size nil :documentation "How many places there are.  They begin at LEFT and TOP.")
  left top prefix spacer font projector)

(defun ngrid--asked-view ()
  "Return the cells that this game would show if there were room for all."
  (pcase-let* ((world (ngrid--size (ngrid--named-layer 'map)))
               (wanted (ngrid--wanted-view))
               (pixels (ngrid--pixels))
               (`(,width . ,height) (cond ((consp wanted) wanted)
                                          ((and wanted pixels)
                                           (cons (ceiling 320 pixels) (ceiling 240 pixels)))
                                          (t world)))
               (fit (lambda (cells most)
                      (min (if pixels cells (floor cells)) most (/ 4096 (or pixels 1))))))
    (cons (funcall fit width (car world)) (funcall fit height (cdr world)))))

(defun ngrid--fitted-tile (window view)
  "Return the pixels across a tile if the cells of VIEW, or any if t, fill WINDOW."
  (let* ((line (frame-char-height (window-frame window)))
         (side (if (consp view)
                   (min (floor (window-body-width window t) (max 1 (car view)))
                        (floor (window-body-height window t) (max 1 (cdr view))))
                 (max 16 (* 3 (/ line 2)))))
         (step (or (ngrid--pixels) ngrid--art-side)))
    (cond ((< side step) (ngrid--zoomed (max side 1)))
          ((ngrid--pixels) (* step (max 1 (min (+ (/ side step) (ngrid--zoom)) (/ 1024 step)))))
          (t (ngrid--zoomed (min (- side (% side step)) (* step line)))))))

(defun ngrid--surface (frame)
  "Return which of `ngrid--surfaces' shows this game on FRAME."
  (cond ((display-graphic-p frame) 'window)
        ((and (ngrid--pixels) (>= (display-color-cells frame) 8) (= (char-width ?▀) 1)
              (encode-coding-char ?▀ (or (terminal-coding-system frame) 'us-ascii)))
         'half-blocks)
        (t 'characters)))

(defun ngrid--cell-size (window surface view)
  "Return the size of a cell if VIEW fills WINDOW, which has SURFACE."
  (pcase surface
    ('characters '(2 . 1))
    ('window (let ((side (ngrid--fitted-tile
                          window (if (ngrid--pixels) view (or (ngrid--wanted-view) view)))))
               (cons side side)))
    (_ (let* ((pixels (ngrid--pixels))
              (side (max 1 (min (/ (1- (window-body-width window)) 1.0 (max 1 (car view)))
                                (/ (* 2.0 (window-body-height window)) (max 1 (cdr view))) 256))))
         ;; Whole pixels are worth a little room, as every cell then looks the same.
         (cond ((>= side pixels) (setq side (* pixels (floor side pixels))))
               ((> (floor side) (* 0.85 side)) (setq side (floor side))))
         (cons side (/ side 2.0))))))

(defun ngrid--lay-out (window)
  "Return the layout of this game in WINDOW."
  (let* ((surface (ngrid--surface (window-frame window)))
         (asked (ngrid--asked-view))
         (cell (ngrid--cell-size window surface asked))
         (tile (if (eq surface 'half-blocks) '(1 . 1) cell))
         (terminal (not (eq surface 'window)))
         (roomy (and terminal (or (ngrid--banner) (ngrid--panels))))
         ;; The newline needs room too, or Emacs would mark the row as cut off.
         (rooms `((car ,(window-body-width window t) ,(if terminal 1 0))
                  (cdr ,(window-body-height window t) 0))))
    (pcase-let ((`((,columns ,across ,x ,left) (,rows ,down ,y ,top))
                 (cl-loop for (axis room newline) in rooms
                          collect (ngrid--lay-out-axis (funcall axis asked) (funcall axis cell)
                                                       (funcall axis tile) room newline roomy))))
      (ngrid--new-layout :surface surface :view (cons columns rows) :cell cell :corner (cons x y)
                         :tile tile :size (cons across down) :left left :top top))))

(defun ngrid--lay-out-axis (cells cell tile room newline roomy)
  "Centre up to CELLS of the length CELL in ROOM, less NEWLINE, in places of TILE.
If ROOMY, add as many places on each side as fit, for panels to spread into.
Return the cells, the places, where the view begins and where the places do."
  (let* ((usable (- room newline))
         (cells (if (< (* cells cell) (+ usable 0.01)) cells (max 1 (floor usable cell))))
         (length (ceiling (- (* cells cell) 0.01)))
         (start (max 0 (/ (- room length) 2)))
         (spare (if roomy (max 0 (/ (min start (- usable start length)) tile)) 0)))
    (list cells (+ (ceiling length tile) (* 2 spare)) start (- start (* spare tile)))))

(defun ngrid--projector-for (layout frame)
  "Return a new projector for LAYOUT on FRAME."
  (let ((surface (ngrid--layout-surface layout)))
    (ngrid--make-projector (cl-position surface ngrid--surfaces) (ngrid--layout-size layout)
                           (ngrid--layout-view layout) (car (ngrid--layout-cell layout))
                           (unless (eq surface 'window)
                             (mapcar #'car (ngrid--terminal-palette frame))))))

(defun ngrid--pane-layout (pane)
  "Return the layout of PANE, made afresh if the window or the grid has changed."
  (let* ((window (ngrid--pane-window pane))
         (frame (window-frame window))
         (key (list (window-body-width window t) (window-body-height window t) (ngrid--zoom)
                    (ngrid--size (ngrid--named-layer 'map)) (ngrid--wanted-view) (ngrid--pixels)
                    (if (ngrid--pane-terminal pane)
                        (not (or (ngrid--banner) (ngrid--panels)))
                      (frame-char-height frame)))))
    (unless (equal key (ngrid--pane-metrics-key pane))
      (let* ((layout (ngrid--lay-out window))
             (left (ngrid--layout-left layout))
             (top (ngrid--layout-top layout))
             (tile (ngrid--layout-tile layout)))
        (setf (ngrid--layout-spacer layout)
              (cond ((zerop top) nil)
                    ((ngrid--pane-terminal pane) (make-string top ?\n))
                    (t (concat (propertize " " 'display `(space :width (1) :height (,top)))
                               (propertize "\n" 'line-height t)))))
        (setf (ngrid--layout-prefix layout)
              (cond ((zerop left) nil)
                    ((ngrid--pane-terminal pane) (make-string left ?\s))
                    (t `(space :width (,left) :height (1)))))
        (unless (ngrid--pane-terminal pane)
          (setf (ngrid--layout-font layout)
                (ngrid--fitted-font window
                                    (/ (* 0.8 (cdr tile) (face-attribute 'default :height frame))
                                       (frame-char-height frame))
                                    (cons (/ (car tile) 2) (cdr tile)))))
        (setf (ngrid--layout-projector layout) (ngrid--projector-for layout frame)
              (ngrid--pane-metrics-key pane) key
              (ngrid--pane-metrics pane) layout
              (ngrid--pane-shown pane) nil)))
    (ngrid--pane-metrics pane)))

;;;; From the window to the world

(defun ngrid--stage-spot (posn pane)
  "Return the fractional place (X . Y) of the world at POSN in PANE, or nil.
It may lie outside the view, where a panel can reach."
  (when-let* ((layout (ngrid--pane-metrics pane)))
    (let ((origin (ngrid--projected-corner (ngrid--layout-projector layout)))
          (point (posn-x-y posn)))
      (cl-flet ((along (axis)
                  (+ (funcall axis origin)
                     (/ (- (funcall axis point) -0.5 (funcall axis (ngrid--layout-corner layout)))
                        (funcall axis (ngrid--layout-cell layout))))))
        (cons (along #'car) (along #'cdr))))))

(defun ngrid--stage-cell (posn pane)
  "Return the cell at POSN in PANE, or nil."
  (when-let* ((spot (ngrid--stage-spot posn pane)))
    (pcase-let* ((layout (ngrid--pane-metrics pane))
                 (`(,left . ,top) (ngrid--projected-corner (ngrid--layout-projector layout)))
                 (`(,columns . ,rows) (ngrid--layout-view layout)))
      (and (< 0 (- (car spot) left) columns) (< 0 (- (cdr spot) top) rows)
           (cons (floor (car spot)) (floor (cdr spot)))))))

(defun ngrid--game-window ()
  "Return the window by which this game measures its view."
  (or (get-buffer-window nil t) (selected-window)))

(defun ngrid--panel-line-at (id x y)
  "Return the number of the line of the panel ID at the fractional place X, Y.
Return nil if there is none.  The answer depends on this game's window."
  (let* ((window (ngrid--game-window))
         (projector (ngrid--projector-for (ngrid--lay-out window) (window-frame window))))
    (ngrid--send-panels)
    (ngrid--project projector (ngrid--stage) (ngrid--layers))
    (ngrid--projected-line projector id x y)))

(defun ngrid-view-size ()
  "Return the cells that this game's window shows, as (WIDTH . HEIGHT)."
  (let ((view (ngrid--layout-view (ngrid--lay-out (ngrid--game-window)))))
    (cons (car view) (cdr view))))

(defun ngrid-view-origin ()
  "Return the place at the top left of the view, where a fixed layer begins.
It is a cell, or in a game with pixels it may be fractional."
  (ngrid--view-origin (ngrid--stage) (ngrid--named-layer 'map) (ngrid-view-size)))

(provide 'ngrid-layout)
;;; ngrid-layout.el ends here
