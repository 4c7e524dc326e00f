;;; ngrid-field.el --- A field for a line of text  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; While the field is open, every character is text and none is a command.

;;; Code:

(require 'cl-lib)
(require 'ngrid-error)
(require 'ngrid-events)
(require 'ngrid-keymap)
(require 'ngrid-prompt)
(require 'seq)
(require 'subr-x)

(defconst ngrid--longest-field 1000 "How many characters a text field may hold.")

(defvar ngrid-field-map
  (let ((map (ngrid--bind-characters (make-keymap) #'ngrid--field-type)))
    (pcase-dolist (`(,command . ,keys)
                   '((ngrid-field-finish "RET") (ngrid-field-minibuffer "C-\\")
                     (ngrid-field-yank "C-y" "<mouse-2>" "<S-insert>" "<xterm-paste>")
                     (ignore "TAB" "<up>" "<down>")
                     (ngrid--field-edit "DEL" "<deletechar>" "<delete>" "C-d" "C-k" "<left>" "C-b"
                                        "<right>" "C-f" "<home>" "C-a" "<end>" "C-e")))
      (dolist (key keys) (define-key map (kbd key) command)))
    (ngrid--bind-prompt-keys map))
  "The keys while a game has a text field open.")

(defun ngrid--plain-line (text)
  "Return TEXT without its properties and control characters, on one line."
  (replace-regexp-in-string "[^ -~\u00a0-\U0010ffff]" ""
                            (replace-regexp-in-string "[\t\r\n]+" " "
                                                      (substring-no-properties text))))

(defun ngrid--check-field (field)
  "Signal unless FIELD is the plist of a text field, and return its functions."
  (cl-destructuring-bind (&key title text point limit function &allow-other-keys) field
    (unless (string-or-null-p title)
      (ngrid--error "A field's title is a string or nil, not %s" (ngrid--describe title)))
    (unless (and (fixnump limit) (<= 1 limit ngrid--longest-field))
      (ngrid--error "A field's :limit is from 1 to %d, not %s"
                    ngrid--longest-field (ngrid--describe limit)))
    (unless (and (stringp text) (fixnump point) (<= 0 point (length text) limit))
      (ngrid--error "A field's :initial is a string of up to %d characters, not %s"
                    limit (ngrid--describe text)))
    (ngrid--check-function function)
    (list function)))

(defun ngrid--show-field ()
  "Show the text field that is open."
  (let ((heading (ngrid--prompt-heading))
        (text (ngrid--prompt-get :text))
        (point (ngrid--prompt-get :point)))
    (ngrid--show-prompt
     `(,@heading ,(concat (substring text 0 point) (if (length= text point) "_" "|")
                          (substring text point)))
     (length heading))))

(setf (alist-get 'field ngrid--prompt-kinds)
      '(:map ngrid-field-map :show ngrid--show-field :check ngrid--check-field))

(cl-defun ngrid-read-text (title function &key (initial "") (limit 40) cancel)
  "Open a text field under TITLE, a string or nil.  Return at once.
When the player has finished, close it and call FUNCTION with the text.
It starts with INITIAL, and holds up to LIMIT characters.  If the player
closes it instead, call CANCEL.  A game under way stands still meanwhile."
  (let ((text (cond ((stringp initial) (ngrid--plain-line initial)) (initial) (t ""))))
    (ngrid--open-prompt 'field :title title :function function :cancel cancel :limit limit
                        :text text :point (and (stringp text) (length text)))))

;;;; Input

(defun ngrid--field-step (text point step)
  "Return the place in TEXT that is one letter from POINT, by STEP.
A letter keeps its accents and other marks."
  (setq point (+ point step))
  (while (and (< 0 point (length text)) (zerop (char-width (aref text point))))
    (setq point (+ point step)))
  (max 0 (min point (length text))))

(ngrid--define-input field (action)
  "In the text field, do ACTION, or insert it if it is a string."
  (when (eq (car (ngrid--prompt)) 'field)
    (let* ((text (ngrid--prompt-get :text))
           (point (ngrid--prompt-get :point))
           (room (- (ngrid--prompt-get :limit) (length text))))
      (cl-flet ((put (from to new)
                  (ngrid--prompt-put :text (concat (substring text 0 from) new (substring text to))
                                     :point (+ from (length new)))))
        (pcase-exhaustive action
          ((pred stringp) (put point point (seq-take (ngrid--plain-line action) room)))
          ('backspace (put (ngrid--field-step text point -1) point ""))
          ('delete (put point (ngrid--field-step text point 1) ""))
          ('kill (put point (length text) ""))
          ('left (ngrid--prompt-put :point (ngrid--field-step text point -1)))
          ('right (ngrid--prompt-put :point (ngrid--field-step text point 1)))
          ('home (ngrid--prompt-put :point 0))
          ('end (ngrid--prompt-put :point (length text)))
          ('finish (ngrid--answer-prompt "a text field's function" (ngrid--prompt-get :function)
                                         text)))))))

(defun ngrid--field-insert (text)
  "Insert TEXT in the field, as far as it fits."
  (ngrid--prompt-input 'field (substring-no-properties
                               text 0 (min (length text) ngrid--longest-field))))

(defun ngrid--field-type ()
  "Insert in the field the character that was typed."
  (interactive)
  (ngrid--field-insert (string last-command-event)))

(defun ngrid--field-edit ()
  "Move or delete in the field, as the key that was typed does in Emacs."
  (interactive)
  (ngrid--prompt-input 'field (pcase last-command-event
                                ((or ?\d 'backspace) 'backspace) ((or 'deletechar ?\C-d) 'delete)
                                (?\C-k 'kill) (?\C-b 'left) (?\C-f 'right) (?\C-a 'home)
                                (?\C-e 'end) (name name))))

(defun ngrid-field-yank ()
  "Insert in the text field what was last killed, or what the terminal pastes."
  (interactive nil ngrid-game-mode)
  (ngrid--field-insert
   (string-trim-right (pcase last-command-event
                        (`(xterm-paste ,text) text)
                        (_ (current-kill 0)))
                      "[\r\n]+")))

(defun ngrid-field-minibuffer ()
  "Insert in the text field what you type with Emacs's input method."
  (interactive nil ngrid-game-mode)
  (unless (eq (car (ngrid--prompt)) 'field) (user-error "There is no text field to type in"))
  (ngrid--field-insert
   (minibuffer-with-setup-hook (lambda () (activate-input-method default-input-method))
     (read-string "Text: "))))

(defun ngrid-field-finish ()
  "Give the game the text in its field."
  (interactive nil ngrid-game-mode)
  (ngrid--prompt-input 'field 'finish))

(provide 'ngrid-field)
;;; ngrid-field.el ends here
