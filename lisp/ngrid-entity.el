;;; ngrid-entity.el --- Entities and their components  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: toolkit

;;; Commentary:

;; An entity is a number that its game never gives out twice, so it can be
;; saved, and a stale one is never mistaken for another.  Everything goes by
;; age, oldest first, so that a loaded game runs in the order of the saved one.
;;
;; Each component has a table.  The answers to queries, the entities in each
;; cell and the order of turns are worked out when they are first asked for.
;; The module keeps the components that make a body move, which are its fields.

;;; Code:

(require 'cl-lib)
(require 'ngrid-error)
(require 'ngrid-grid)
(require 'ngrid-module)
(require 'ngrid-motion)
(require 'ngrid-parts)
(require 'ngrid-serial)
(require 'subr-x)

(ngrid--natives
  ngrid--body-p ngrid--body-get ngrid--body-set ngrid--remove-body ngrid--set-turn-period)

(defconst ngrid--round 720720000
  "The time between turns at speed 1.  Its many factors make ties exact.")

(cl-defstruct (ngrid--crowd (:type vector) (:constructor ngrid--make-crowd) (:copier nil))
  (last 0 :documentation "The youngest entity there has been.")
  (alive (make-hash-table :test #'eq))
  (tables nil :documentation "For each component, (NAME . TABLE) from entities to values.")
  (queries nil :documentation "Each (NAMES . ENTITIES) that is still true.")
  (cells nil :documentation "From `ngrid--cell-key' to entities, once that is needed.")
  (turns nil :documentation "The module's order of turns, once that is needed.")
  (clock 0)
  (ready nil :documentation "The actors that have yet to act at this time."))

(ngrid--define-part ngrid--entities
  "This game's entities, or nil until they are needed."
  :variable t :save #'ngrid--saved-crowd :load #'ngrid--crowd-from
  :copy (lambda (crowd) (ngrid--crowd-from (ngrid--crowd-data crowd))))

(defsubst ngrid--crowd ()
  "Return this game's entities."
  (or ngrid--entities (progn (ngrid--open-record) (setq ngrid--entities (ngrid--make-crowd)))))

(defsubst ngrid--table (name)
  "Return the table of the component NAME."
  (or (cdr (assq name (ngrid--crowd-tables (ngrid--crowd)))) (ngrid--add-table name)))

(defsubst ngrid--point-p (value)
  "Return non-nil if VALUE is a point."
  ;; Only a fixnum is `eq' to the result of arithmetic, and this is quicker than `fixnump'.
  (and (integerp (car-safe value)) (eq (car value) (1- (1+ (car value))))
       (integerp (cdr value)) (eq (cdr value) (1- (1+ (cdr value))))))

(defsubst ngrid--cell-key (point)
  "Return a number for POINT, which only distant points share."
  (+ (% (car point) 1000003) (* 1000003 (% (cdr point) 1000003))))

(defsubst ngrid--field-p (entity name)
  "Return non-nil if ENTITY is a body, and the module keeps its component NAME."
  (and ngrid--motion (memq name ngrid--field-names) (ngrid--body-p ngrid--motion entity)))

(defsubst ngrid--own-copy (name value)
  "Return VALUE of the component NAME, but a copy if it is the point `:at'."
  (if (and (eq name :at) value) (cons (car value) (cdr value)) value))

(defun ngrid--add-table (name)
  "Return a new table for the component NAME."
  (ngrid--check-component name nil)
  (cdar (push (cons name (make-hash-table :test #'eq)) (ngrid--crowd-tables (ngrid--crowd)))))

(defun ngrid--check-alive (entity)
  "Signal unless ENTITY is alive."
  (unless (gethash entity (ngrid--crowd-alive (ngrid--crowd)))
    (if (and (natnump entity) (<= 1 entity (ngrid--crowd-last (ngrid--crowd))))
        (ngrid--error "Entity %d is gone; see `ngrid-alive-p'" entity)
      (ngrid--error "%s is not an entity of this game" (ngrid--describe entity)))))

(defun ngrid--check-component (name value)
  "Signal unless NAME is a component's name, and it can have VALUE."
  (cond ((not (keywordp name))
         (ngrid--error "A component's name is a keyword, not %s" (ngrid--describe name)))
        ((null value))
        ((and (eq name :at) (not (ngrid--point-p value)))
         (ngrid--error ":at is a point (X . Y), not %s" (ngrid--describe value)))
        ((and (eq name :speed) (not (and (numberp value) (or (zerop value) (<= 0.001 value 1000)))))
         (ngrid--error ":speed is 0, or from 0.001 to 1000, not %s" (ngrid--describe value)))))

(defun ngrid--check-components (components)
  "Signal unless COMPONENTS is a plist of components."
  (unless (cl-evenp (or (proper-list-p components) 1))
    (ngrid--error "Components are names and values in turn, not %s" (ngrid--describe components)))
  (while components (ngrid--check-component (pop components) (pop components))))

(defun ngrid--forget-queries (name)
  "Forget the answer to each query for the component NAME, or if nil for none."
  (dolist (query (ngrid--crowd-queries ngrid--entities))
    (when (if name (memq name (car query)) (null (car query)))
      (cl-callf2 delq query (ngrid--crowd-queries ngrid--entities)))))

(defun ngrid--relocate (cells entity from to)
  "Note in CELLS that ENTITY has gone between the points FROM and TO, or nil."
  (let* ((key (and from (ngrid--cell-key from)))
         (others (and from (gethash key cells)))
         (link (or (and (eq (car others) entity) others) (list entity))))
    (when from
      (if (setq others (delq entity others)) (puthash key others cells) (remhash key cells)))
    (when to
      (setcdr link (gethash (setq key (ngrid--cell-key to)) cells))
      (puthash key link cells))))

(defun ngrid--note-speed (crowd entity speed)
  "Tell the order of turns in CROWD that ENTITY has SPEED, which may be nil."
  (ngrid--set-turn-period (ngrid--crowd-turns crowd) (ngrid--crowd-clock crowd) entity
                          (and speed (> speed 0) (round ngrid--round speed))))

(defun ngrid--put-component (entity name value)
  "Give ENTITY the component NAME with VALUE, without checks."
  (let* ((table (ngrid--table name))
         (old (gethash entity table))
         (crowd ngrid--entities))
    (cond ((and (eq name :at) (ngrid--crowd-cells crowd))
           (ngrid--relocate (ngrid--crowd-cells crowd) entity old value))
          ((and (eq name :speed) (ngrid--crowd-turns crowd))
           (ngrid--note-speed crowd entity value)))
    (unless (eq (not old) (not value)) (ngrid--forget-queries name))
    (if value (puthash entity (ngrid--own-copy name value) table) (remhash entity table))))

(defun ngrid--add-entity (entity components)
  "Bring ENTITY to life with the plist COMPONENTS, unless one is wrong."
  (ngrid--check-components components)
  (puthash entity t (ngrid--crowd-alive (ngrid--crowd)))
  (ngrid--forget-queries nil)
  (while components (ngrid--put-component entity (pop components) (pop components)))
  entity)

(defun ngrid--next-entity ()
  "Return the number that the next entity will have."
  (1+ (ngrid--crowd-last (ngrid--crowd))))

;;;; Entities and components

(defun ngrid-spawn (&rest components)
  "Return a new entity with COMPONENTS, which are keywords and values in turn.
Two have a meaning: `:at' is a point, for `ngrid-entities-at', and
`:speed' is for `ngrid-next-actor'."
  (setf (ngrid--crowd-last (ngrid--crowd)) (ngrid--add-entity (ngrid--next-entity) components)))

(defun ngrid-despawn (entity)
  "Remove ENTITY from the game.  Any later use of it is an error."
  (ngrid--check-alive entity)
  (pcase-dolist (`(,name . ,table) (ngrid--crowd-tables ngrid--entities))
    (when (gethash entity table) (ngrid--put-component entity name nil)))
  (when ngrid--motion (ngrid--remove-body ngrid--motion entity))
  (ngrid--forget-queries nil)
  (remhash entity (ngrid--crowd-alive ngrid--entities)))

(defun ngrid-alive-p (entity)
  "Return t if ENTITY is in this game."
  (gethash entity (ngrid--crowd-alive (ngrid--crowd))))

(defun ngrid-component (entity name)
  "Return the value of ENTITY's component NAME, or nil.
This is a place for `setf'."
  (declare (gv-setter ngrid-set-component))
  (or (ngrid--own-copy name (gethash entity (ngrid--table name)))
      (progn (ngrid--check-alive entity)
             (and (ngrid--field-p entity name)
                  (ngrid--body-get ngrid--motion (ngrid--stage) entity name)))))

(defun ngrid-set-component (entity name value)
  "Give ENTITY the component NAME with VALUE, and return VALUE; nil removes it."
  (let* ((table (ngrid--table name))
         (old (and value (gethash entity table))))
    ;; Systems mostly replace one value by another, so those cases come first.
    (cond ((and old (not (eq name :at)) (not (eq name :speed))) (puthash entity value table))
          ((and old (eq name :at) (ngrid--point-p value))
           (when-let* ((cells (ngrid--crowd-cells ngrid--entities)))
             (ngrid--relocate cells entity old value))
           (setcar old (car value))
           (setcdr old (cdr value)))
          (t (ngrid--check-alive entity)
             (ngrid--check-component name value)
             (if (ngrid--field-p entity name)
                 (ngrid--body-set (ngrid--motion) (ngrid--stage) entity name value)
               (ngrid--put-component entity name value))))
    value))

(defun ngrid--sorted-tables (crowd)
  "Return the tables of CROWD as (NAME . TABLE), from the last in the alphabet."
  (sort (copy-sequence (ngrid--crowd-tables crowd))
        (lambda (one other) (string< (car other) (car one)))))

(defun ngrid--components-in (tables entity)
  "Return a new plist of the components of ENTITY in TABLES, in reverse."
  (let (components)
    (pcase-dolist (`(,name . ,table) tables)
      (when-let* ((value (gethash entity table)))
        (setq components (cons name (cons (ngrid--own-copy name value) components)))))
    components))

(defun ngrid-components (entity)
  "Return a new plist of ENTITY's components, in alphabetical order.
Of a body it lists only those that the game has made up."
  (ngrid--check-alive entity)
  (ngrid--components-in (ngrid--sorted-tables ngrid--entities) entity))

;;;; As plain data

(defun ngrid--crowd-data (crowd)
  "Return a plist of the entities and turns of CROWD."
  (let ((tables (ngrid--sorted-tables crowd)))
    (list :entities (mapcar (lambda (entity) (cons entity (ngrid--components-in tables entity)))
                            (sort (hash-table-keys (ngrid--crowd-alive crowd)) #'<))
          :last-entity (ngrid--crowd-last crowd)
          :turns (cons (ngrid--crowd-clock crowd) (copy-sequence (ngrid--crowd-ready crowd))))))

(defun ngrid--saved-crowd ()
  "Return the plist that a save holds of this game's entities, unless it cannot."
  (let ((crowd (ngrid--crowd)))
    (when (> (cl-loop for (name . table) in (cons (cons nil (ngrid--crowd-alive crowd))
                                                  (ngrid--crowd-tables crowd))
                      sum (* (hash-table-count table) (if (eq name :at) 4 2)))
             ngrid--most-items)
      (ngrid--error "Cannot save the game: its entities hold more than %d items" ngrid--most-items))
    (ngrid--crowd-data crowd)))

(defun ngrid--crowd-from (data)
  "Return a new crowd, from the plist DATA that `ngrid--crowd-data' made."
  (let ((entities (plist-get data :entities))
        (last (plist-get data :last-entity))
        (turns (plist-get data :turns)))
    (unless (and (fixnump last) (>= last 0) (proper-list-p entities)
                 (consp turns) (proper-list-p turns) (cl-every #'natnump turns))
      (ngrid--error "The entities or their turns are malformed"))
    (let ((ngrid--entities (ngrid--make-crowd :last last :clock (car turns) :ready (cdr turns))))
      (dolist (entry entities ngrid--entities)
        (unless (and (fixnump (car-safe entry)) (<= 1 (car entry) last)
                     (not (ngrid-alive-p (car entry))))
          (ngrid--error "%s is not a new entity and its components" (ngrid--describe entry)))
        (ngrid--add-entity (car entry) (cdr entry))))))

(provide 'ngrid-entity)
;;; ngrid-entity.el ends here
