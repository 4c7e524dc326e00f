;;; ngrid-events.el --- Events, and input from outside a game  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: world

;;; Commentary:

;; Subscriptions belong to one game.  All that a player does enters a game
;; through `ngrid--input', which notes it for the recording.

;;; Code:

(require 'cl-lib)
(require 'ngrid-call)
(require 'ngrid-clock)
(require 'ngrid-error)
(require 'ngrid-parts)
(require 'ngrid-step)
(require 'ngrid-whole)
(require 'seq)

(defvar ngrid--known-events
  '(button button-release long-press click release drag mouse-move mouse-wheel choice-changed state)
  "The events that ngrid itself publishes.")

(defvar ngrid--input-kinds nil "Each (KIND . FUNCTION) from `ngrid--define-input'.")

(ngrid--define-part ngrid--subscribers
  "Return this run's subscriptions, each as (EVENT . FUNCTION)."
  :copy #'identity)

(ngrid--define-part ngrid--standing-subscribers
  "Return the subscriptions in this game's definition."
  :lasting t :copy #'identity)

(ngrid--define-part ngrid--log
  "Return (TIME STEP...), newest first, while this game is being recorded.
TIME is that of the queue at the last step."
  :lasting t)

(ngrid--define-part ngrid--touched
  "Return non-nil if the player has done anything in this run.")

;;;; Input

(defmacro ngrid--define-input (kind arguments doc &rest body)
  "For the input KIND with ARGUMENTS, which DOC describes, run BODY."
  (declare (indent 2) (doc-string 3) (debug (symbolp lambda-list stringp def-body)))
  `(setf (alist-get ',kind ngrid--input-kinds) (lambda ,arguments ,doc ,@body)))

(defun ngrid--note (&optional step)
  "If this game is being recorded, add the time that has passed and then STEP."
  (when-let* ((log (ngrid--log))
              (passed (- (ngrid--now-in-queue) (car log))))
    (setf (ngrid--log) `(,(+ (car log) passed) ,@(and step (list step))
                         ,@(and (> passed 0) (list passed)) ,@(cdr log)))))

(defun ngrid--take-input (step)
  "Make STEP, which is (KIND ARGUMENT...), happen to this game."
  (let ((function (or (alist-get (car-safe step) ngrid--input-kinds)
                      (ngrid--error "%s is not a step of a recording" (ngrid--describe step)))))
    (ngrid--step (apply function (cdr step)))))

(defun ngrid--input (kind &rest arguments)
  "Give this game the input KIND with ARGUMENTS, which are plain data, as a step.
Within a step it is not noted, as a replay of that step gives it again."
  (let* ((step (cons kind arguments))
         (outermost (not (ngrid--busy-p)))
         (take (lambda ()
                 (ngrid--step
                   (when outermost (ngrid--note step))
                   (ngrid--take-input step)))))
    ;; A command may prompt, so it takes quits as any other does.
    (if (eq kind 'command)
        (funcall take)
      (setf (ngrid--touched) t)
      (ngrid--call-whole take))))

;;;; Events

(defun ngrid--slip-of-p (typed meant)
  "Return non-nil if the name TYPED is MEANT with one slip of the fingers."
  (pcase (string-distance typed meant)
    ;; Short words that differ in a letter, like drag and draw, are different words.
    (1 (or (/= (length typed) (length meant)) (> (length meant) 5)))
    (2 (equal (sort (append typed nil) #'<) (sort (append meant nil) #'<)))))

(defun ngrid--check-event (event)
  "Signal if EVENT is a misspelling of one that ngrid publishes."
  (when-let* (((symbolp event))
              ((not (memq event ngrid--known-events)))
              (meant (seq-find (lambda (known)
                                 (ngrid--slip-of-p (symbol-name event) (symbol-name known)))
                               ngrid--known-events)))
    (ngrid--error "There is no event `%s': write `%s', or name your own event differently"
                  event meant)))

(defun ngrid-subscribe (event function)
  "Whenever this game publishes EVENT, call FUNCTION with its arguments.
Subscribing twice does nothing more.  A new game has only those in its :on."
  (ngrid--check-event event)
  (ngrid--check-function function)
  (unless (member (cons event function) (ngrid--subscribers))
    (cl-callf append (ngrid--subscribers) (list (cons event function))))
  nil)

(defun ngrid-unsubscribe (event function)
  "When this game publishes EVENT, no longer call FUNCTION."
  (cl-callf2 remove (cons event function) (ngrid--subscribers))
  nil)

(defun ngrid--subscribed-p (event)
  "Return non-nil if this game has a subscriber to EVENT."
  (or (assq event (ngrid--standing-subscribers)) (assq event (ngrid--subscribers))))

(defun ngrid-publish (event &rest arguments)
  "Call each subscriber to EVENT with ARGUMENTS, in the order they subscribed."
  (when (ngrid--subscribed-p event)
    (ngrid--while-alive
      (dolist (entry (append (ngrid--standing-subscribers) (ngrid--subscribers)))
        (when (eq (car entry) event) (apply #'ngrid--call event (cdr entry) arguments))))))

(ngrid--define-input event (&rest event)
  "Publish EVENT, which comes from the player."
  (apply #'ngrid-publish event))

(provide 'ngrid-events)
;;; ngrid-events.el ends here
