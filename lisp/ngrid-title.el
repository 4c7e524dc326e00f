;;; ngrid-title.el --- A game's title, banners and status line  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; What the kit itself shows of a game, in each of its states.

;;; Code:

(require 'cl-lib)
(require 'ngrid-banner)
(require 'ngrid-definition)
(require 'ngrid-parts)
(require 'ngrid-run)

(defconst ngrid--highlight "#ffd75f" "The colour of a banner's heading.")

(defvar ngrid--title-functions nil "Functions that each return a line for a game's title, or nil.")

(ngrid--define-part ngrid--choice
  "Return the number of the choice that the title screen is at."
  :lasting t :make (lambda () 0) :copy #'identity)

(ngrid--define-part ngrid--status
  "The text of this game's status line."
  :variable t :value "" :lasting t :copy #'identity)

(defun ngrid--key-name (command)
  "Return the name of a key that runs COMMAND now."
  (key-description (or (where-is-internal command (list (current-local-map)) t) "")))

(defun ngrid--help-key ()
  "Return the name of the key for help."
  ;; This runs on every frame, and `where-is-internal' is slow.
  (if (and (ngrid--property :typing) (not (ngrid--in-menu-p))) "C-c ?" "?"))

(defun ngrid--make-status ()
  "Return the text of the status line."
  (concat " "
          (cond ((eq ngrid-state 'title) (ngrid--property :name))
                ((ngrid--property :status) (format "%s" (or (ngrid--value :status) "")))
                ((ngrid--property :scores) (format "Score %s" ngrid-score)))
          (and (ngrid--best) (format "   Best %s" (ngrid--best)))
          (pcase ngrid-state ('paused "   Paused") ('over "   Game over"))
          (format "   %s for help" (ngrid--help-key))))

(defun ngrid--choice-line (choice current)
  "Return the text that shows CHOICE, with arrows if it is the CURRENT one."
  (pcase-let* ((`(,variable ,label . ,options) choice)
               (value (symbol-value variable)))
    (format (if current "%s < %s >" "%s   %s  ") label (or (cdr (assoc value options)) value))))

(defun ngrid--choice-lines ()
  "Return the lines that show the choices of this game's title."
  (cl-loop for choice in (ngrid--property :choices) for number from 0
           collect (if (= number (ngrid--choice))
                       (cons (ngrid--choice-line choice t) "#7fe0ff")
                     (ngrid--choice-line choice nil))))

(defun ngrid--show-title ()
  "Show the title's banner.  Under a logo it is small, and has no name."
  (let ((choices (ngrid--choice-lines))
        (keys `(,(format "%s to start" (ngrid--key-name 'ngrid-restart))
                ,@(mapcar #'funcall ngrid--title-functions)
                ,(ngrid--value :hint))))
    (if (ngrid--property :logo)
        (ngrid--show-low-banner (append choices keys))
      (apply #'ngrid-banner `((,(ngrid--property :name) . ,ngrid--highlight) ""
                              ,@(and choices `(,@choices "")) ,@keys)))))

(defun ngrid--resume-hint ()
  "Return the line that says how to end a pause."
  (format "%s goes on" (ngrid--key-name 'ngrid-pause)))

(defun ngrid--show-ending (message score rank)
  "Show the banner for a game that ended with MESSAGE, SCORE and RANK."
  (ngrid-banner (cons (or message "Game over") ngrid--highlight)
                (and score (format (if rank "Score %s, rank %s" "Score %s") score rank))
                (format "%s plays again" (ngrid--key-name 'ngrid-restart))))

(defun ngrid--update-status ()
  "Bring the status line up to date."
  (let ((status (ngrid--make-status)))
    (unless (equal-including-properties status ngrid--status)
      (setq ngrid--status status)
      (force-mode-line-update))))

(defun ngrid--settle-choices ()
  "Give each of this game's choices its first option, unless it has another."
  (pcase-dolist (`(,variable ,_ . ,options) (ngrid--all-choices))
    (unless (and (boundp variable) (assoc (symbol-value variable) options))
      (set (make-local-variable variable) (caar options)))))

(provide 'ngrid-title)
;;; ngrid-title.el ends here
