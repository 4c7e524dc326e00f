;;; ngrid-menu.el --- A menu within a game  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; A menu lists actions, and choices like those of a title.

;;; Code:

(require 'cl-lib)
(require 'ngrid-commands)
(require 'ngrid-definition)
(require 'ngrid-error)
(require 'ngrid-events)
(require 'ngrid-keymap)
(require 'ngrid-keys)
(require 'ngrid-layout)
(require 'ngrid-mouse)
(require 'ngrid-pane)
(require 'ngrid-prompt)
(require 'ngrid-title)

(defvar ngrid-prompt-menu-map
  (ngrid--bind-prompt-keys
   (ngrid--make-keymap
    '(("<up>" . ngrid-menu-previous) ("w" . ngrid-menu-previous) ("C-p" . ngrid-menu-previous)
      ("<wheel-up>" . ngrid-menu-previous) ("<mouse-4>" . ngrid-menu-previous)
      ("<down>" . ngrid-menu-next) ("s" . ngrid-menu-next) ("C-n" . ngrid-menu-next)
      ("TAB" . ngrid-menu-next) ("<wheel-down>" . ngrid-menu-next) ("<mouse-5>" . ngrid-menu-next)
      ("<left>" . ngrid-menu-previous-option) ("a" . ngrid-menu-previous-option)
      ("<right>" . ngrid-menu-next-option) ("d" . ngrid-menu-next-option)
      ("RET" . ngrid-menu-choose) ("SPC" . ngrid-menu-choose)
      ("q" . ngrid-prompt-cancel) ("DEL" . ngrid-prompt-cancel) ("<mouse-3>" . ngrid-prompt-cancel)
      ("<mouse-1>" . ngrid--menu-click) ("<drag-mouse-1>" . ngrid--menu-click)
      ("<mouse-movement>" . ngrid--menu-hover))
    ngrid-game-mode-map))
  "The keys while a game has a menu open.")

(defconst ngrid--most-menu-items 1000 "How many items a menu may have.")

(defun ngrid--item-choice (item)
  "Return the (VARIABLE LABEL OPTION...) that the menu's ITEM names, or nil."
  (and (symbolp item) (assq item (ngrid--all-choices))))

(defun ngrid--check-menu (menu)
  "Signal unless MENU is the plist of a menu, and return its functions."
  (let ((items (plist-get menu :items)))
    (unless (string-or-null-p (plist-get menu :title))
      (ngrid--error "A menu's title is a string or nil, not %s"
                    (ngrid--describe (plist-get menu :title))))
    (unless (and (proper-list-p items) (length< items (1+ ngrid--most-menu-items)))
      (ngrid--error "A menu has a list of up to %d items, not %s"
                    ngrid--most-menu-items (ngrid--describe items)))
    (dolist (item items)
      (unless (or (stringp item) (stringp (car-safe item)) (ngrid--item-choice item))
        (ngrid--error "A menu's item is (LABEL . FUNCTION), a string or a choice's variable, not %s"
                      (ngrid--describe item))))
    (unless (and (natnump (plist-get menu :at))
                 (ngrid--choosable-p (nth (plist-get menu :at) items)))
      (ngrid--error "A menu needs an item that can be chosen, as (LABEL . FUNCTION) can"))
    (mapcar #'cdr-safe items)))

(defun ngrid--choosable-p (item)
  "Return non-nil if ITEM of a menu can be chosen."
  (and item (not (stringp item))))

(defun ngrid--show-menu ()
  "Show the menu that is open."
  (let ((heading (ngrid--prompt-heading))
        (at (ngrid--prompt-get :at)))
    (ngrid--show-prompt
     (append heading
             (cl-loop for item in (ngrid--prompt-get :items) for number from 0
                      collect (cond ((stringp item) (cons item "#8888a0"))
                                    ((consp item) (car item))
                                    (t (ngrid--choice-line (ngrid--item-choice item)
                                                           (= number at))))))
     (+ (length heading) at))))

(setf (alist-get 'menu ngrid--prompt-kinds)
      '(:map ngrid-prompt-menu-map :show ngrid--show-menu :check ngrid--check-menu))

(cl-defun ngrid-menu (title items &key cancel)
  "Open a menu with TITLE, a string or nil, and return at once.
Each of ITEMS is (LABEL . FUNCTION), which closes the menu and calls
FUNCTION; or the variable of a choice, which the player can change; or a
string, which is only shown.  If the player closes the menu instead,
call CANCEL.  A game under way stands still meanwhile."
  (ngrid--open-prompt 'menu :title title :cancel cancel
                      :items (if (proper-list-p items) (copy-sequence items) items)
                      :at (and (proper-list-p items) (cl-position-if #'ngrid--choosable-p items))))

;;;; Input

(defun ngrid--move-in-menu (items at step)
  "Go from the item AT to the next among ITEMS, by STEP, that can be chosen."
  (while (not (ngrid--choosable-p (nth (setq at (mod (+ at step) (length items))) items))))
  (ngrid--prompt-put :at at))

(ngrid--define-input menu (action number)
  "In the menu, do ACTION with NUMBER."
  (when (eq (car (ngrid--prompt)) 'menu)
    (let* ((items (ngrid--prompt-get :items))
           (at (ngrid--prompt-get :at))
           (item (nth at items)))
      (pcase action
        ('move (ngrid--move-in-menu items at (cl-signum number)))
        ('point (when (ngrid--choosable-p (nth number items)) (ngrid--prompt-put :at number)))
        ((guard (symbolp item))
         (ngrid--turn-choice (ngrid--item-choice item) number)
         (when (ngrid--prompt) (ngrid--prompt-put)))
        ('choose (ngrid--answer-prompt "a menu's item" (cdr item)))))))

(defun ngrid-menu-next ()
  "Go to the menu's next item."
  (interactive "@" ngrid-game-mode)
  (ngrid--prompt-input 'menu 'move 1))

(defun ngrid-menu-previous ()
  "Go to the menu's previous item."
  (interactive "@" ngrid-game-mode)
  (ngrid--prompt-input 'menu 'move -1))

(defun ngrid-menu-next-option ()
  "Take the next option of the menu's choice."
  (interactive nil ngrid-game-mode)
  (ngrid--prompt-input 'menu 'turn 1))

(defun ngrid-menu-previous-option ()
  "Take the previous option of the menu's choice."
  (interactive nil ngrid-game-mode)
  (ngrid--prompt-input 'menu 'turn -1))

(defun ngrid-menu-choose ()
  "Choose the menu's item."
  (interactive nil ngrid-game-mode)
  (ngrid--prompt-input 'menu 'choose 1))

(defun ngrid--point-at-item (event)
  "Go to the item under the mouse in EVENT.  Return non-nil if there is one."
  (when-let* (((ngrid--own-event-p event))
              (posn (event-end event))
              ((not (posn-area posn)))
              (view (ngrid--find-pane (posn-window posn)))
              (spot (ngrid--stage-spot posn view))
              (line (ngrid--panel-line-at 'prompt (car spot) (cdr spot)))
              (number (- line (length (ngrid--prompt-heading))))
              ((>= number 0))
              ((ngrid--choosable-p (nth number (ngrid--prompt-get :items)))))
    (unless (eq number (ngrid--prompt-get :at)) (ngrid--prompt-input 'menu 'point number))
    t))

(defun ngrid--menu-hover (event)
  "Follow the mouse, which EVENT has moved, through the menu."
  (interactive "e")
  (ngrid--point-at-item event))

(defun ngrid--menu-click (event)
  "Choose the item that EVENT has clicked."
  (interactive "@e")
  ;; The click that opened the menu ends here, and chooses nothing.
  (cond ((ngrid--dragging) (ngrid--mouse-up event))
        ((ngrid--point-at-item event) (ngrid-menu-choose))))

(provide 'ngrid-menu)
;;; ngrid-menu.el ends here
