;;; ngrid-definition.el --- The properties that define a game  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; A definition is looked up at each use, so evaluating it again changes a
;; running game.

;;; Code:

(require 'cl-lib)
(require 'ngrid-call)
(require 'ngrid-camera)
(require 'ngrid-clock)
(require 'ngrid-error)
(require 'ngrid-events)
(require 'ngrid-parts)

(defconst ngrid--transitions
  '((title playing) (playing paused over title) (paused playing over title) (over playing title))
  "The states of every game, each with those that it may go to.")

(defvar ngrid--games nil "The names of the games that have been defined.")
(defvar ngrid--definition-hook nil "Functions to call in a game that has taken on a definition.")
(defvar ngrid--properties nil "Each (KEYWORD WANTED . TEST) from `ngrid--define-property'.")

(ngrid--define-part ngrid--game
  "The name of this buffer's game."
  :variable t :lasting t :copy #'identity)

(defun ngrid--check-game ()
  "Signal unless this buffer has a game from `ngrid-define-game'."
  (unless ngrid--game (user-error "%s is not an ngrid game" (buffer-name))))

(defun ngrid--property (keyword)
  "Return the value of KEYWORD in this game's definition."
  (ngrid--check-game)
  (plist-get (get ngrid--game 'ngrid-game) keyword))

(defun ngrid--evaluate (keyword value)
  "For the property KEYWORD return VALUE, or call it if it is a function."
  (if (or (functionp value) (and value (symbolp value))) (ngrid--call keyword value) value))

(defun ngrid--value (keyword)
  "Return the value of KEYWORD for this game, calling it if it is a function."
  (ngrid--evaluate keyword (ngrid--property keyword)))

(defun ngrid--state-property (state keyword)
  "Return the value of KEYWORD for this game's STATE."
  (plist-get (alist-get state (ngrid--property :states)) keyword))

(defun ngrid--defining-directory ()
  "Return the directory of the game that is being defined.
Where a package manager has linked to its file, that is the original's."
  (let ((source (and load-file-name (concat (file-name-sans-extension load-file-name) ".el"))))
    (file-name-directory (if source (file-truename source) (expand-file-name "./")))))

(defun ngrid--game-file (file)
  "Return FILE, taken to be beside this game's definition if it has one."
  (expand-file-name file (and ngrid--game (ngrid--property :directory))))

(defun ngrid--all-choices ()
  "Return this game's choices: those of its title, and those that only menus show."
  (append (ngrid--property :choices) (ngrid--property :menu-choices)))

(defun ngrid--choice-numbers ()
  "Return (VARIABLE . NUMBER) for the option of each of this game's choices."
  (mapcar (pcase-lambda (`(,variable ,_ . ,options))
            (cons variable (cl-position (symbol-value variable) options :key #'car :test #'equal)))
          (ngrid--all-choices)))

(defun ngrid--set-choices (numbers)
  "Give this game's choices the options in NUMBERS, from `ngrid--choice-numbers'."
  (pcase-dolist (`(,variable ,_ . ,options) (ngrid--all-choices))
    (when-let* ((number (alist-get variable numbers))
                (option (and (natnump number) (nth number options))))
      (set (make-local-variable variable) (car option)))))

;;;; Checks

(defun ngrid--define-property (keyword wanted test)
  "Let a game's definition have KEYWORD, whose value is described by WANTED.
TEST gets the value, and returns nil or signals if that is wrong."
  (declare (indent 2))
  (setf (alist-get keyword ngrid--properties) (cons wanted test)))

(defun ngrid--check-definition (name properties)
  "Signal unless PROPERTIES can define the game NAME."
  (cl-loop
   for (keyword value) on properties by #'cddr
   for (wanted . test) = (alist-get keyword ngrid--properties)
   do (condition-case failure
          (cond ((not test)
                 (ngrid--error "There is no such property: use one of %s"
                               (reverse (mapcar #'car ngrid--properties))))
                ((not (funcall test value))
                 (ngrid--error "It should be %s, not %s" wanted (ngrid--describe value))))
        (ngrid-error (ngrid--error "%s, %s: %s" name keyword (cadr failure))))))

(defun ngrid--callable-p (value)
  "Return non-nil if VALUE is nil, a function, or a name that may become one."
  (or (symbolp value) (functionp value)))

(defun ngrid--list-of (test)
  "Return a function that is true of a list whose elements all pass TEST."
  (lambda (value) (and (proper-list-p value) (cl-every test value))))

(defun ngrid--period-p (value)
  "Return non-nil if VALUE can be a `:tick'."
  (or (ngrid--callable-p value) (ngrid--check-period value)))

(defun ngrid--choice-p (choice)
  "Return non-nil if CHOICE is well formed."
  (and (proper-list-p choice) (nthcdr 2 choice) (symbolp (car choice))
       (cl-every (lambda (option) (stringp (cdr-safe option))) (cddr choice))))

(defun ngrid--state-p (state states)
  "Return non-nil if STATE is well formed, and names only STATES and built-in ones."
  (and (consp state) (proper-list-p state)
       (cl-loop for (keyword value) on (cdr state) by #'cddr
                always (pcase keyword
                         ((or :enter :update :draw) (ngrid--callable-p value))
                         (:tick (ngrid--period-p value))
                         ((or :from :to)
                          (and (proper-list-p value)
                               (cl-every (lambda (other) (or (assq other states)
                                                             (assq other ngrid--transitions)))
                                         value)))))))

(ngrid--define-property :name "a string" #'stringp)
(dolist (keyword '(:tiles :blank :reverse :logo))
  (ngrid--define-property keyword nil #'always))
(dolist (keyword '(:start :update :draw :title :status))
  (ngrid--define-property keyword "a function" #'ngrid--callable-p))
(ngrid--define-property :size "(WIDTH . HEIGHT), or a function"
  (lambda (value)
    (or (ngrid--callable-p value) (and (natnump (car-safe value)) (natnump (cdr value))))))
(ngrid--define-property :view "(WIDTH . HEIGHT), or a function"
  (lambda (value) (or (ngrid--callable-p value) (ngrid--view-size-p value))))
(dolist (keyword '(:scores :hint))
  (ngrid--define-property keyword "a string or a function"
    (lambda (value) (or (ngrid--callable-p value) (stringp value)))))
(ngrid--define-property :tick "seconds" #'ngrid--period-p)
(ngrid--define-property :input "`first', `last' or a number up to 16"
  (lambda (value) (or (memq value '(nil first last)) (cl-typep value '(integer 1 16)))))
(ngrid--define-property :layers "a list of NAME or (NAME OPTION...)"
  (ngrid--list-of (lambda (layer) (symbolp (car (ensure-list layer))))))
(ngrid--define-property :on "a list of (EVENT . FUNCTION)"
  (ngrid--list-of (lambda (entry)
                    (and (consp entry) (not (ngrid--check-event (car entry)))
                         (ngrid--callable-p (cdr entry))))))
(dolist (keyword '(:choices :menu-choices))
  (ngrid--define-property keyword "a list of (VARIABLE LABEL (VALUE . TEXT)...)"
    (ngrid--list-of #'ngrid--choice-p)))
(ngrid--define-property :states "a list of (STATE :from STATES :to STATES :enter F :update F)"
  (lambda (states)
    (funcall (ngrid--list-of (lambda (state) (ngrid--state-p state states))) states)))

(provide 'ngrid-definition)
;;; ngrid-definition.el ends here
