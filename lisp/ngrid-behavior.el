;;; ngrid-behavior.el --- Behaviour trees  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: toolkit

;;; Commentary:

;; Many entities share a tree.  Each keeps its place in it as the component
;; `:running', a list of the tree's name and a child's number at each level,
;; so that a save holds it.

;;; Code:

(require 'cl-lib)
(require 'ngrid-call)
(require 'ngrid-entity)
(require 'ngrid-error)

(defconst ngrid--deepest-behavior 50 "How deep the nodes of a tree may be nested.")

(defun ngrid--check-behavior (name node depth)
  "Signal unless NODE, which is at DEPTH in the tree NAME, is well formed."
  (let ((fault
         (pcase (and (proper-list-p node) node)
           ((guard (> depth ngrid--deepest-behavior))
            (format "is nested more than %d deep" ngrid--deepest-behavior))
           ((or `(,(or 'sequence 'selector) ,_ . ,_) `(not ,_))
            (dolist (child (cdr node)) (ngrid--check-behavior name child (1+ depth))))
           (`(,(or 'condition 'action) ,function . ,arguments)
            (ngrid--call-fault function (1+ (length arguments))))
           (`(,(or 'sequence 'selector)) "needs a child")
           (`(not . ,_) "needs exactly one child")
           (`(,(or 'condition 'action)) "needs a function")
           (_ "is not a list that starts with sequence, selector, not, condition or action"))))
    (when fault
      (ngrid--error "Behavior %s: %s %s" name (ngrid--describe node) fault))))

(defun ngrid-define-behavior (name tree)
  "Check TREE, and make it the behavior called NAME, for `ngrid-behave'.
A tree is one of these nodes:

  (condition FUNCTION ARGUMENT...) succeeds if FUNCTION, called with
    the entity and the ARGUMENTs, returns non-nil.
  (action FUNCTION ARGUMENT...) does too, but may return `running'.
  (sequence NODE...) runs nodes while they succeed.  It resumes at the
    one that was running.
  (selector NODE...) runs nodes while they fail.  It always starts at
    the first, which can therefore interrupt a later one.
  (not NODE) exchanges success and failure."
  (declare (indent 1))
  (unless (and name (symbolp name))
    (ngrid--error "A behavior's name is a symbol, not %s" (ngrid--describe name)))
  (ngrid--check-behavior name tree 1)
  (put name 'ngrid--behavior (copy-tree tree))
  name)

(defun ngrid--run-children (children entity place first going-on)
  "Run CHILDREN for ENTITY, from number FIRST, while their outcome is GOING-ON.
See `ngrid--run-node' for PLACE and the outcome."
  (cl-loop for child in (nthcdr first children)
           for number from first
           for outcome = (ngrid--run-node child entity (and (eql number (car place)) (cdr place)))
           while (and (eq outcome going-on) (ngrid-alive-p entity))
           finally return (cond ((null outcome) going-on)
                                ((consp outcome) (cons number outcome))
                                (t outcome))))

(defun ngrid--run-node (node entity place)
  "Run NODE for ENTITY, which was running at PLACE below it.
Return `success', `failure', or the place at which it is running now."
  (pcase-exhaustive node
    (`(sequence . ,nodes) (ngrid--run-children nodes entity place (or (car place) 0) 'success))
    (`(selector . ,nodes) (ngrid--run-children nodes entity place 0 'failure))
    (`(not ,child)
     (pcase (ngrid--run-node child entity place) ('success 'failure) ('failure 'success) (at at)))
    (`(,kind ,function . ,arguments)
     (pcase (ngrid--call-back "a behavior" function (apply function entity arguments))
       ((or 'nil 'failure) 'failure)
       ((and 'running (guard (eq kind 'action))) (list 0))
       (_ 'success)))))

(defun ngrid-behave (entity name)
  "Run the behavior NAME once for ENTITY.
Return `success', `failure' or `running'.  To make a running entity
start afresh, remove its component `:running'."
  (let* ((tree (or (and (symbolp name) (get name 'ngrid--behavior))
                   (ngrid--error "There is no behavior %s; see `ngrid-define-behavior'"
                                 (ngrid--describe name))))
         (running (ngrid-component entity :running))
         (outcome (ngrid--run-node tree entity (and (eq (car-safe running) name) (cdr running)))))
    (when (ngrid-alive-p entity)
      (ngrid-set-component entity :running (and (consp outcome) (cons name outcome))))
    (if (consp outcome) 'running outcome)))

(provide 'ngrid-behavior)
;;; ngrid-behavior.el ends here
