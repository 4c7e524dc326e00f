;;; ngrid-system.el --- Find entities, and give them turns  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: toolkit

;;; Commentary:

;; The answer to a query is kept until some entity gains or loses one of its
;; components, so a system that runs on every tick neither sorts nor conses.

;;; Code:

(require 'cl-lib)
(require 'ngrid-call)
(require 'ngrid-entity)
(require 'ngrid-module)
(require 'ngrid-motion)

(ngrid--natives ngrid--body-p ngrid--make-turns ngrid--next-turns)

(defconst ngrid--most-queries 64 "How many queries' answers a game remembers.")

;;;; Queries

(defun ngrid--has-all-p (entity names)
  "Return t if ENTITY has each of the components NAMES."
  (while (and names (or (gethash entity (ngrid--table (car names)))
                        (and (ngrid--field-p entity (car names))
                             (ngrid-component entity (car names)))))
    (pop names))
  (null names))

(defun ngrid--names-field-p (names)
  "Return non-nil if one of NAMES may be a component that the module keeps."
  (and ngrid--motion (cl-loop for name in names thereis (memq name ngrid--field-names))))

(defun ngrid--find-entities (names)
  "Return a new list of the entities that have the components NAMES, oldest first."
  (let ((fewest (ngrid--crowd-alive (ngrid--crowd)))
        found)
    (dolist (name names)
      (when (and (< (hash-table-count (ngrid--table name)) (hash-table-count fewest))
                 (not (and ngrid--motion (memq name ngrid--field-names))))
        (setq fewest (ngrid--table name))))
    (maphash (lambda (entity _) (when (ngrid--has-all-p entity names) (push entity found))) fewest)
    (sort (nreverse found) #'<)))

(defun ngrid--query (names)
  "Return the entities that have the components NAMES, as a list not to change."
  (let ((crowd (ngrid--crowd)))
    (if (ngrid--names-field-p names)
        (ngrid--find-entities names)
      (cdr (or (assoc names (ngrid--crowd-queries crowd))
               (let ((query (cons (copy-sequence names) (ngrid--find-entities names))))
                 (when (length> (ngrid--crowd-queries crowd) ngrid--most-queries)
                   (setf (ngrid--crowd-queries crowd) nil))
                 (car (push query (ngrid--crowd-queries crowd)))))))))

(defun ngrid-entities (&rest names)
  "Return the entities that have all the components NAMES, oldest first."
  (copy-sequence (ngrid--query names)))

(defun ngrid-entities-at (point &rest names)
  "Return the entities at POINT that have all the components NAMES, oldest first."
  (ngrid--check-component :at point)
  (dolist (name names) (ngrid--check-component name nil))
  (let ((places (ngrid--table :at))
        (cells (ngrid--crowd-cells ngrid--entities))
        found)
    (unless cells
      (let ((new (make-hash-table :test #'eq)))
        (maphash (lambda (entity at) (ngrid--relocate new entity nil at)) places)
        (setq cells (setf (ngrid--crowd-cells ngrid--entities) new))))
    (dolist (entity (and point (gethash (ngrid--cell-key point) cells)))
      (when (and (equal (gethash entity places) point) (ngrid--has-all-p entity names))
        (push entity found)))
    (if (cdr found) (sort found #'<) found)))

(defun ngrid-run-system (function &rest names)
  "Call FUNCTION with each entity that has the components NAMES, and their values.
FUNCTION may add and remove entities and components.  It meets the
entities that matched at the start, and still do when their turn comes."
  (let ((entities (ngrid--query names))
        (crowd ngrid--entities)
        (game (current-buffer))
        (tables (mapcar (lambda (name) (cons name (ngrid--table name))) names))
        ;; One list serves for every call, as `apply' copies it.
        (arguments (make-list (1+ (length names)) nil)))
    (ngrid--call-back "a system" function
      (while entities
        (let ((entity (setcar arguments (pop entities)))
              (slots (cdr arguments))
              (rest tables))
          (while (and rest (setcar slots (or (ngrid--own-copy (caar rest)
                                                              (gethash entity (cdar rest)))
                                             (and (ngrid--field-p entity (caar rest))
                                                  (ngrid-component entity (caar rest))))))
            (setq rest (cdr rest) slots (cdr slots)))
          (when (if names (not rest) (ngrid-alive-p entity)) (apply function arguments)))
        (unless (eq ngrid--entities crowd)
          (when (buffer-live-p game) (set-buffer game))
          ;; The function may have started another run.
          (unless (eq ngrid--entities crowd) (setq entities nil)))))))

;;;; Turns

(defun ngrid--advance-clock (crowd)
  "Move the clock of CROWD on to the next time at which an actor has a turn."
  (unless (ngrid--crowd-turns crowd)
    (let ((inhibit-quit t))
      (setf (ngrid--crowd-turns crowd) (ngrid--make-turns))
      (maphash (lambda (actor speed) (ngrid--note-speed crowd actor speed)) (ngrid--table :speed))))
  (when-let* ((next (ngrid--next-turns (ngrid--crowd-turns crowd))))
    (setf (ngrid--crowd-clock crowd) (car next) (ngrid--crowd-ready crowd) (cdr next))))

(defun ngrid-next-actor ()
  "Return the entity whose turn is next, or nil if none has a positive `:speed'.
Turns come in proportion to speed.  In a tie the oldest goes first."
  (let ((crowd (ngrid--crowd)))
    (cl-loop for actor = (progn (unless (ngrid--crowd-ready crowd) (ngrid--advance-clock crowd))
                                (pop (ngrid--crowd-ready crowd)))
             until (or (null actor) (> (gethash actor (ngrid--table :speed) 0) 0))
             finally return actor)))

(provide 'ngrid-system)
;;; ngrid-system.el ends here
