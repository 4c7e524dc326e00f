;;; ngrid-path.el --- Paths, distance maps and regions  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: toolkit

;;; Commentary:

;; Everything here reads the current layer as it is now.  The module
;; keeps what it learnt of a layer in a navigator, and rereads only the
;; rows that changed.

;;; Code:

(require 'cl-lib)
(require 'ngrid-error)
(require 'ngrid-grid)
(require 'ngrid-module)
(require 'ngrid-parts)

(ngrid--natives
  ngrid--make-navigator ngrid--survey ngrid--path ngrid--path-cost ngrid--copy-seen
  ngrid--make-layer ngrid--aim ngrid--distance ngrid--steps ngrid--regions ngrid--region)

(defconst ngrid--navigator-cells (* 8 1024 1024)
  "How many cells a buffer's navigators may cover in all.
The collector cannot see native memory, so navigators are reused.")

(ngrid--define-part ngrid--navigators
  "Return entries ((LAYER . PURPOSE) . NAVIGATOR), most recently used first."
  :lasting t)

(defconst ngrid--unseen #x10ffff "Stands for a cell that was never seen.  No text has it.")

(ngrid--define-part ngrid--chart
  "Return a layer that is never shown, for what the player knows of another."
  :lasting t)

(cl-defstruct (ngrid--distance-map (:type list) :named (:copier nil)
                                   (:constructor nil)
                                   (:constructor ngrid--make-distance-map
                                                 (goals diagonal blocked costs flee beside)))
  goals diagonal blocked costs flee beside)

(defun ngrid--spare-navigator (layer)
  "Return a navigator for LAYER, dropping the oldest if there are enough."
  (let* ((size (ngrid--size layer))
         (most (min 16 (max 2 (/ ngrid--navigator-cells (max 1 (* (car size) (cdr size)))))))
         (last-kept (nthcdr (- most 2) (ngrid--navigators)))
         (oldest (cadr last-kept)))
    (when last-kept (setcdr last-kept nil))
    (if (eq (caar oldest) layer) (cdr oldest) (ngrid--make-navigator))))

(defun ngrid--navigator (map blocked costs from to)
  "Return a navigator of the current layer, ready to go between FROM and TO.
MAP is a distance map, or nil for paths.  See `ngrid-path' for BLOCKED
and COSTS."
  (let* ((layer (ngrid--layer))
         (key (cons layer (or map (cons blocked costs))))
         (entry (assoc key (ngrid--navigators))))
    (unless entry
      (setq entry (cons key (ngrid--spare-navigator layer)))
      (when map
        (ngrid--aim (cdr entry) (ngrid--distance-map-goals map)
                    (ngrid--distance-map-diagonal map) (ngrid--distance-map-flee map)
                    (ngrid--distance-map-beside map))))
    (unless (eq entry (car (ngrid--navigators)))
      (setf (ngrid--navigators) (cons entry (delq entry (ngrid--navigators)))))
    (ngrid--survey (cdr entry) layer blocked costs from to)
    (cdr entry)))

(defun ngrid--map-navigator (map point)
  "Return a navigator that is ready to read the distance map MAP at POINT."
  (unless (ngrid--distance-map-p map)
    (ngrid--error "%s is not a distance map; see `ngrid-distance-map'" (ngrid--describe map)))
  (ngrid--navigator map (ngrid--distance-map-blocked map) (ngrid--distance-map-costs map)
                    point point))

(defun ngrid--path-navigator (blocked costs seen from to)
  "Return a navigator that is ready to go between FROM and TO.
See `ngrid-path' for BLOCKED, COSTS and SEEN."
  (if (not seen)
      (ngrid--navigator nil blocked costs from to)
    (unless (ngrid--chart) (setf (ngrid--chart) (ngrid--make-layer (ngrid--stage) t nil)))
    (ngrid--copy-seen (ngrid--stage) (ngrid--layer) (ngrid--chart) ngrid--unseen)
    (let ((ngrid--layer (ngrid--chart)))
      (ngrid--navigator nil (cons ngrid--unseen (ensure-list blocked)) costs from to))))

(cl-defun ngrid-path (from to &key diagonal (blocked 'solid) costs beside seen)
  "Return a cheapest path between the points FROM and TO, or nil.
A point is (X . Y), and a path is a list of them with both ends.

If DIAGONAL is nil, steps go in four directions.  If it is t they go in
eight, but not past the corner of a blocked cell; `cut-corners' allows
that too.  Cells of the kind BLOCKED, by default `solid', are never
entered, but FROM may be one.  COSTS is a list of (KIND . COST).  A step
costs what the first entry says for the cell it enters, or else 1, and
the root of 2 times that on a diagonal.  With BESIDE the path ends one
step from TO, which may then be blocked.  With SEEN it keeps to cells
that the player has seen; see `ngrid-look'."
  (ngrid--path (ngrid--path-navigator blocked costs seen from to) diagonal from to beside))

(cl-defun ngrid-path-cost (from to &key diagonal (blocked 'solid) costs beside seen)
  "Return the cost of a cheapest path between FROM and TO, or nil.
See `ngrid-path' for DIAGONAL, BLOCKED, COSTS, BESIDE and SEEN."
  (ngrid--path-cost (ngrid--path-navigator blocked costs seen from to) diagonal from to beside))

(cl-defun ngrid-distance-map (goals &key flee diagonal (blocked 'solid) costs beside)
  "Return a map of the distance to the nearest of GOALS, a list of points.
With FLEE, the map leads away from them, and prefers a far refuge to
a near dead end.  See `ngrid-path' for DIAGONAL, BLOCKED, COSTS and
BESIDE.

Read it with `ngrid-distance' and `ngrid-steps'.  It is plain data:
the work is done as it is read, once for equal maps, and again after
the grid changes."
  (unless (and (proper-list-p goals) (cl-loop for goal in goals always (consp goal)))
    (ngrid--error "The goals are a list of points (X . Y), not %s" (ngrid--describe goals)))
  (ngrid--make-distance-map (copy-alist goals) diagonal blocked costs flee beside))

(defun ngrid-distance (map point)
  "Return the cost to MAP's nearest goal from POINT, or nil if it has no path.
A blocked cell has no distance.
In a map that flees the number is negative, and lower where it is safer."
  (ngrid--distance (ngrid--map-navigator map point) point))

(defun ngrid-steps (map point)
  "Return the cells to which MAP leads in one step from POINT, best first.
There are none at a goal or a refuge, or where no goal can be reached.
POINT may be blocked, as the walker may be what blocks it."
  (ngrid--steps (ngrid--map-navigator map point) point))

(cl-defun ngrid-regions (&key diagonal (blocked 'solid))
  "Return a list of (SIZE . POINT) for each connected region, largest first.
POINT is one of its cells.  See `ngrid-path' for DIAGONAL and BLOCKED."
  (sort (ngrid--regions (ngrid--layer) blocked diagonal)
        (lambda (one other) (> (car one) (car other)))))

(cl-defun ngrid-region (point &key diagonal (blocked 'solid))
  "Return the cells that can be reached from POINT, in reading order.
See `ngrid-path' for DIAGONAL and BLOCKED."
  (ngrid--region (ngrid--layer) blocked diagonal point))

(provide 'ngrid-path)
;;; ngrid-path.el ends here
