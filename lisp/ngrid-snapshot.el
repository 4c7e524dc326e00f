;;; ngrid-snapshot.el --- The grid as plain data  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: world

;;; Commentary:

;; A snapshot holds a game's layers, fog and camera.  It serves for undo,
;; and as a part of each save and each clone.

;;; Code:

(require 'ngrid-error)
(require 'ngrid-grid)
(require 'ngrid-module)
(require 'ngrid-parts)

(ngrid--natives ngrid--make-layer ngrid--snapshot ngrid--restore ngrid--take-cells
                ngrid--fog-snapshot ngrid--restore-fog ngrid--make-stage)

(defun ngrid--layers-data (layers)
  "Return LAYERS as plain data."
  (mapcar (pcase-lambda (`(,name ,layer ,fixed . ,options))
            `(,name ,fixed ,(ngrid--snapshot layer) ,@options))
          layers))

(defun ngrid--layers-from (saved)
  "Return new layers of this game's stage, from the plain data SAVED."
  (unless (and (proper-list-p saved) (pcase (car saved) (`(map nil ,_) t)))
    (ngrid--error "%s is not the layers of a snapshot" (ngrid--describe saved)))
  (when (> (length saved) ngrid--most-layers)
    (ngrid--error "A game has at most %d layers" ngrid--most-layers))
  (mapcar (pcase-lambda (`(,name ,fixed ,cells . ,options))
            (let ((layer (ngrid--make-layer (ngrid--stage) (not (eq name 'map)) fixed)))
              (ngrid--apply-layer-options name layer options)
              (ngrid--restore layer cells)
              `(,name ,layer ,fixed ,@options)))
          saved))

(defun ngrid--adopt-layers (layers)
  "Give this game the cells of LAYERS.
A layer of the same name lives on, as `ngrid-with-layer' may be holding it."
  (ngrid--set-layers
   (mapcar (pcase-lambda (`(,name ,layer . ,rest))
             (let ((old (cadr (assq name (ngrid--layers)))))
               (when old (ngrid--take-cells old layer))
               `(,name ,(or old layer) ,@rest)))
           layers)))

(ngrid--define-part ngrid--cells
  "Stands for the cells and the fog, which the module holds."
  :snapshot t :lasting t
  :save (lambda () (list :layers (ngrid--layers-data (ngrid--layers))
                         :fog (ngrid--fog-snapshot (ngrid--stage))))
  :load (lambda (data)
          ;; A spare stage takes the fog first, to refuse a bad one before any change.
          (ngrid--restore-fog (ngrid--make-stage) (plist-get data :fog))
          (cons (ngrid--layers-from (plist-get data :layers)) (plist-get data :fog)))
  :adopt (pcase-lambda (`(,layers . ,fog))
           (ngrid--restore-fog (ngrid--stage) fog)
           (ngrid--adopt-layers layers)))

(defun ngrid-snapshot ()
  "Return the layers, fog and camera of this game, as plain data."
  (ngrid--layer)
  (ngrid--snapshot-data))

(defun ngrid-restore (snapshot)
  "Make this game's layers, fog and camera as they are in SNAPSHOT.
If `ngrid-snapshot' could not have returned it, signal and change nothing."
  (ngrid--layer)
  (unless (and (proper-list-p snapshot) (plist-get snapshot :layers))
    (ngrid--error "%s is not a snapshot of a grid" (ngrid--describe snapshot)))
  (ngrid--adopt-parts (ngrid--load-snapshot snapshot))
  nil)

(provide 'ngrid-snapshot)
;;; ngrid-snapshot.el ends here
