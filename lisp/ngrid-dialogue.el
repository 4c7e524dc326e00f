;;; ngrid-dialogue.el --- Conversations  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: toolkit

;;; Commentary:

;; A dialogue is a graph of things said, joined by the player's answers.
;; The one under way is shown in a box, a page at a time.

;;; Code:

(require 'cl-lib)
(require 'ngrid-banner)
(require 'ngrid-call)
(require 'ngrid-draw)
(require 'ngrid-error)
(require 'ngrid-grid)
(require 'ngrid-module)
(require 'ngrid-mouse)
(require 'ngrid-parts)

(ngrid--natives ngrid--pages)

(defconst ngrid--deepest-condition 50 "How deep a condition may be nested.")
(defconst ngrid--dialogue-page '(40 . 4)
  "The letters across a page of dialogue, and its lines.
Turning a page takes a press, so a replay needs the same in every window.")

(ngrid--define-part ngrid-story-flags
  "The flags that are set for this game's dialogues."
  :variable t
  :save (lambda () (list :flags ngrid-story-flags))
  :load (lambda (data)
          (unless (proper-list-p (plist-get data :flags))
            (ngrid--error "Its dialogue is malformed"))
          (copy-sequence (plist-get data :flags))))

(ngrid--define-part ngrid--conversation
  "Return (DIALOGUE NODE CURSOR [PAGE]), while one is under way."
  :save (lambda () (list :conversation (ngrid--conversation)))
  :load (lambda (data)
          (pcase (plist-get data :conversation)
            ('nil nil)
            ((and `(,name ,node ,(pred fixnump) . ,(or 'nil `(,(pred natnump)))) conversation)
             (ngrid--dialogue-node name node)
             conversation)
            (_ (ngrid--error "Its dialogue is malformed")))))

;;;; Definitions

(defun ngrid--flag-p (object)
  "Return non-nil if OBJECT can name a flag, a node or a dialogue."
  (and object (symbolp object)))

(defun ngrid--form-fault (form)
  "Return why FORM is not a function and its arguments, or nil."
  (if (and (consp form) (proper-list-p form))
      (ngrid--call-fault (car form) (length (cdr form)))
    "is not (FUNCTION ARGUMENT...)"))

(defun ngrid--condition-fault (condition depth)
  "Return why CONDITION, which is nested DEPTH deep, is malformed, or nil."
  (pcase (and (or (symbolp condition) (proper-list-p condition)) condition)
    ((guard (> depth ngrid--deepest-condition)) "is nested too deep")
    ((pred ngrid--flag-p) nil)
    ((or `(not ,_) `(,(or 'and 'or) . ,_))
     (cl-some (lambda (part) (ngrid--condition-fault part (1+ depth))) (cdr condition)))
    (`(call . ,form) (ngrid--form-fault form))
    (_ "is not a flag, or a list that starts with not, and, or or call")))

(defun ngrid--choice-fault (choice nodes)
  "Return why CHOICE is not an answer that leads to one of NODES, or nil.
NODES is a table from their names."
  (if (not (and (stringp (car-safe choice)) (cl-oddp (or (proper-list-p choice) 0))))
      (format "%s is not (TEXT PROPERTY VALUE...)" (ngrid--describe choice))
    (cl-loop for (key value) on (cdr choice) by #'cddr
             for fault = (pcase key
                           (:to (unless (gethash value nodes) "is not a node"))
                           (:if (ngrid--condition-fault value 1))
                           ((or :set :clear) (unless (ngrid--flag-p value) "is not a flag"))
                           (:call (ngrid--form-fault value))
                           (_ "is not one of :to, :if, :set, :clear and :call"))
             when fault
             return (format "%s %s %s" (ngrid--describe key) (ngrid--describe value) fault))))

(defun ngrid-define-dialogue (name nodes)
  "Check NODES, and make them the dialogue called NAME, for `ngrid-talk'.
A node is (NODE TEXT CHOICE...), and a choice (TEXT PROPERTY VALUE...):

:if     The choice is offered only under this condition: a flag in
        `ngrid-story-flags', (not C), (and C...), (or C...), or
        (call FUNCTION ARGUMENT...).
:to     The node that comes next.  Without it, the dialogue ends.
:set    A flag to set, and :clear one to clear.
:call   (FUNCTION ARGUMENT...), to be called."
  (declare (indent 1))
  (unless (and (ngrid--flag-p name) (consp nodes) (proper-list-p nodes))
    (ngrid--error "A dialogue needs a symbol for a name, and a list of nodes"))
  (let ((table (make-hash-table :test #'eq)))
    (dolist (node nodes)
      (unless (and (proper-list-p node) (ngrid--flag-p (car node)) (stringp (cadr node)))
        (ngrid--error "Dialogue %s: %s is not (NODE TEXT CHOICE...)" name (ngrid--describe node)))
      (when (gethash (car node) table)
        (ngrid--error "Dialogue %s, node %s: an earlier node has that name" name (car node)))
      (puthash (car node) node table))
    (dolist (node nodes)
      (when-let* ((fault (cl-some (lambda (choice) (ngrid--choice-fault choice table))
                                  (cddr node))))
        (ngrid--error "Dialogue %s, node %s: %s" name (car node) fault))
      (puthash (car node) (copy-tree node) table))
    (puthash nil (gethash (caar nodes) table) table)
    (put name 'ngrid--dialogue table))
  name)

(defun ngrid--dialogue-node (name node)
  "In the dialogue NAME, return NODE, or if that is nil the first node."
  (let ((nodes (or (and (symbolp name) (get name 'ngrid--dialogue))
                   (ngrid--error "There is no dialogue %s; see `ngrid-define-dialogue'"
                                 (ngrid--describe name)))))
    (or (gethash node nodes)
        (ngrid--error "Dialogue %s has no node %s" name (ngrid--describe node)))))

;;;; The conversation

(defun ngrid--holds-p (condition)
  "Return non-nil if CONDITION holds in this game."
  (pcase condition
    (`(not ,part) (not (ngrid--holds-p part)))
    (`(and . ,parts) (cl-every #'ngrid--holds-p parts))
    (`(or . ,parts) (cl-some #'ngrid--holds-p parts))
    (`(call . ,form) (apply #'ngrid--call :if form))
    (_ (memq condition ngrid-story-flags))))

(defun ngrid--said ()
  "Return the node that the conversation is at, or nil."
  (pcase (ngrid--conversation) (`(,name ,node . ,_) (ngrid--dialogue-node name node))))

(defun ngrid--choices ()
  "Return the choices on offer.  A node that has none offers a way out."
  (and (ngrid--conversation)
       (or (seq-filter (lambda (choice) (ngrid--holds-p (or (plist-get (cdr choice) :if) '(and))))
                       (cddr (ngrid--said)))
           '(("...")))))

(defun ngrid--cursor ()
  "Return the number of the highlighted choice."
  (mod (nth 2 (ngrid--conversation)) (length (ngrid--choices))))

(defun ngrid-talk (name &optional node)
  "Begin the dialogue NAME at NODE, by default its first.
If NAME is nil, end the one under way."
  (ngrid--layer)
  (setf (ngrid--conversation) (and name (list name (car (ngrid--dialogue-node name node)) 0)))
  (ngrid--show-dialogue))

(defun ngrid-dialogue-text ()
  "Return what is being said, or nil if no dialogue is under way."
  (cadr (ngrid--said)))

(defun ngrid-dialogue-choices ()
  "Return the texts of the answers that are on offer."
  (mapcar #'car (ngrid--choices)))

(defun ngrid-answer (number)
  "Give the answer with NUMBER, counting from 0, of `ngrid-dialogue-choices'."
  (let ((choice (cdr (or (and (fixnump number) (>= number 0) (nth number (ngrid--choices)))
                         (ngrid--error "There is no answer %s now" (ngrid--describe number)))))
        (name (car (ngrid--conversation))))
    (setf (ngrid--conversation)
          (and (plist-get choice :to) (list name (plist-get choice :to) 0)))
    (cl-loop for (key value) on choice by #'cddr
             do (pcase key
                  (:set (cl-pushnew value ngrid-story-flags))
                  (:clear (setq ngrid-story-flags (remq value ngrid-story-flags)))
                  (:call (apply #'ngrid--call :call value))))
    (ngrid--show-dialogue)))

;;;; The box

(defun ngrid--pages-left ()
  "Return the page of the conversation that is shown, and those that follow it."
  (let ((pages (ngrid--pages (ngrid-dialogue-text) ngrid--dialogue-page)))
    (or (nthcdr (or (nth 3 (ngrid--conversation)) 0) pages) (last pages))))

(defun ngrid--show-dialogue ()
  "Show this game's conversation in a panel, clear of the camera."
  (let* ((pages (and (ngrid--conversation) (ngrid--pages-left)))
         (cursor (and pages (not (cdr pages)) (ngrid--cursor))))
    (ngrid--set-panel
     'dialogue
     (and pages
          `((,(car pages) :color "#ffd75f" :align left)
            ,@(if (cdr pages)
                  '(("..." :color "#7fe0ff" :align right))
                (cons "" (cl-loop for text in (ngrid-dialogue-choices) for number from 0
                                  for color = (if (= number cursor) "#7fe0ff" "#b8b8cc")
                                  collect `(,text :color ,color :align left))))))
     :highlight (and cursor (+ cursor 2)) :place 'away)))

(defun ngrid--turn-page (step)
  "Move the conversation by STEP pages, as far back as its first."
  (pcase-let ((`(,name ,node ,cursor ,page) (ngrid--conversation)))
    (setf (ngrid--conversation) (list name node cursor (max 0 (+ (or page 0) step)))))
  (ngrid--show-dialogue))

(defun ngrid-dialogue-press (button)
  "Let the dialogue have BUTTON.  Return nil if none is under way.
The button `left' turns back a page, and nil does nothing.  Any other
turns to the next page.  On the last, `up' and `down' move among the
answers, and the others give the highlighted answer."
  (when (ngrid--conversation)
    (cond ((not button))
          ((eq button 'left) (ngrid--turn-page -1))
          ((cdr (ngrid--pages-left)) (ngrid--turn-page 1))
          ((memq button '(up down))
           (setf (ngrid--conversation) (copy-sequence (ngrid--conversation))
                 (nth 2 (ngrid--conversation)) (+ (ngrid--cursor) (if (eq button 'up) -1 1)))
           (ngrid--show-dialogue))
          (t (ngrid-answer (ngrid--cursor))))
    t))

(defun ngrid-dialogue-click (x y &optional _button)
  "Turn the page, or give the answer that was clicked on, if there is one.
X, Y and BUTTON are a `click' event's.  Return nil if no dialogue is under way."
  (when (ngrid--conversation)
    (if (cdr (ngrid--pages-left))
        (ngrid--turn-page 1)
      (let ((line (ngrid--clicked-line 'dialogue x y)))
        (when (and line (>= line 2)) (ngrid-answer (- line 2)))))
    t))

(defun ngrid--resume-dialogue ()
  "Show the conversation of a save.  One of format 1 has its box in a layer."
  (when (and (ngrid--conversation) (assq 'dialogue (ngrid--layers)))
    (ngrid-with-layer 'dialogue (ngrid-clear)))
  (ngrid--show-dialogue))

(add-hook 'ngrid--load-hook #'ngrid--resume-dialogue)

(provide 'ngrid-dialogue)
;;; ngrid-dialogue.el ends here
