;;; ngrid-random.el --- A game's own random numbers  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: world

;;; Commentary:

;; Each game buffer has a generator, so a seed gives the same game on
;; every machine, whatever else runs in Emacs.

;;; Code:

(require 'ngrid-error)
(require 'ngrid-module)
(require 'ngrid-parts)

(ngrid--natives ngrid--make-random ngrid--random-state ngrid--random-below
                ngrid--random-fraction ngrid--shuffle)

(ngrid--define-part ngrid--random
  "Return this game's generator."
  :lasting t :make (lambda () (ngrid--make-random (random (ash 1 48))))
  :save (lambda () (list :random (ngrid--random-state (ngrid--random))))
  :load (lambda (data) (ngrid--make-random (plist-get data :random))))

(defun ngrid-seed (&optional seed)
  "Start this game's random numbers from the integer SEED, and return it.
Without SEED, pick one."
  (setf seed (or seed (random (ash 1 48)))
        (ngrid--random) (ngrid--make-random seed))
  seed)

(defun ngrid-random (&optional limit)
  "Return a random integer from 0 to under LIMIT, or without it a float under 1."
  (if limit (ngrid--random-below (ngrid--random) limit) (ngrid--random-fraction (ngrid--random))))

(defun ngrid-shuffle (items)
  "Return a new list of the sequence ITEMS, in random order."
  (ngrid--shuffle (ngrid--random) (vconcat items)))

(defun ngrid-choose (items)
  "Return a random element of the sequence ITEMS, or nil if it is empty."
  (and (> (length items) 0) (elt items (ngrid-random (length items)))))

(defun ngrid-choose-weighted (choices)
  "Return a random ITEM of CHOICES, a list of (ITEM . WEIGHT).
Each is picked in proportion to its weight."
  (let ((total 0))
    (dolist (choice (and (proper-list-p choices) choices))
      (unless (and (numberp (cdr-safe choice)) (<= 0 (cdr choice) 1e300))
        (ngrid--error "A choice is (ITEM . WEIGHT), not %s" (ngrid--describe choice)))
      (setq total (+ total (cdr choice))))
    (unless (> total 0) (ngrid--error "No choice in %s has any weight" (ngrid--describe choices)))
    (let ((left (* total (ngrid-random)))
          picked)
      (dolist (choice choices (car picked))
        (when (and (>= left 0) (> (cdr choice) 0))
          (setq picked choice left (- left (cdr choice))))))))

(provide 'ngrid-random)
;;; ngrid-random.el ends here
