;;; ngrid-prompt.el --- What menus and text fields share  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; A prompt is a menu or a text field.  It is part of the game's record, and
;; the game goes on by its functions, so nothing waits inside a command.

;;; Code:

(require 'cl-lib)
(require 'ngrid-banner)
(require 'ngrid-call)
(require 'ngrid-clock)
(require 'ngrid-definition)
(require 'ngrid-delay)
(require 'ngrid-error)
(require 'ngrid-events)
(require 'ngrid-keymap)
(require 'ngrid-parts)
(require 'ngrid-play)
(require 'ngrid-rehearsal)
(require 'ngrid-run)
(require 'ngrid-step)
(require 'ngrid-title)

(defvar ngrid--prompt-kinds nil
  "Each (KIND . OPTIONS), where KIND is what a prompt's list begins with.
:map is its keymap.  :show is a function that shows it.  :check signals if
its plist is wrong, and otherwise returns the functions that it may call.")

(ngrid--define-part ngrid--prompt
  "Return (KIND . PLIST) for the menu or text field that is open, or nil."
  :close #'ngrid--put-prompt-away
  :save (lambda () (list :prompt (and (ngrid--savable-prompt-p (ngrid--prompt)) (ngrid--prompt))))
  :load (lambda (data)
          (let ((prompt (plist-get data :prompt)))
            (unless (or (not prompt) (ngrid--savable-prompt-p prompt))
              (ngrid--error "Its menu is malformed"))
            prompt))
  :adopt #'ngrid--set-prompt :copy (lambda (prompt) (ngrid--set-prompt prompt) prompt))

(defun ngrid--prompt-option (prompt option)
  "Return the OPTION of PROMPT's kind."
  (plist-get (alist-get (car prompt) ngrid--prompt-kinds) option))

(defun ngrid--prompt-get (keyword)
  "Return the value of KEYWORD in the prompt that is open."
  (plist-get (cdr (ngrid--prompt)) keyword))

(defun ngrid--prompt-put (&rest changes)
  "Give the prompt that is open CHANGES, a plist, and show it."
  (let ((plist (copy-sequence (cdr (ngrid--prompt)))))
    (while changes (setq plist (plist-put plist (pop changes) (pop changes))))
    (setf (ngrid--prompt) (cons (car (ngrid--prompt)) plist)))
  (funcall (ngrid--prompt-option (ngrid--prompt) :show)))

(defun ngrid--savable-prompt-p (prompt)
  "Return non-nil if PROMPT is well formed, and a save may name its functions."
  (and prompt
       (ignore-errors
         (cl-every #'ngrid--savable-function-p
                   (remq nil (cons (plist-get (cdr prompt) :cancel)
                                   (funcall (ngrid--prompt-option prompt :check) (cdr prompt))))))))

(defun ngrid--follow-keys ()
  "Put first the keys of this game's prompt, or else those of its state."
  (when-let* ((map (or (symbol-value (ngrid--prompt-option (ngrid--prompt) :map))
                       (current-local-map))))
    (ngrid--put-keys-first map)))

(defun ngrid--show-prompt (lines highlight)
  "Show LINES as the prompt, with the one numbered HIGHLIGHT picked out."
  (ngrid--set-panel 'prompt lines :highlight highlight :alone t))

(defun ngrid--put-prompt-away (_prompt)
  "Undo what opening a prompt did."
  (setf (ngrid--prompt) nil)
  (ngrid--set-panel 'prompt nil)
  (ngrid--hold 'prompt nil)
  (ngrid--follow-keys))

(defun ngrid--set-prompt (prompt)
  "Make PROMPT the one that is open, or with nil close any that is."
  (when (ngrid--prompt) (ngrid--put-prompt-away (ngrid--prompt)))
  (when prompt
    (setf (ngrid--prompt) prompt)
    (ngrid--hold 'prompt (not (memq (ngrid--prompt-get :state) '(title over))))
    (ngrid--follow-keys)
    (ngrid--prompt-put)))

(defun ngrid--open-prompt (kind &rest plist)
  "Check the prompt of KIND with PLIST, and open it in place of any other."
  (ngrid--check-game)
  (let ((prompt `(,kind :state ,ngrid-state ,@plist)))
    (mapc #'ngrid--check-function
          (remq nil (cons (plist-get plist :cancel)
                          (funcall (ngrid--prompt-option prompt :check) plist))))
    (unless (ngrid--rehearsing-p 'preview) (ngrid--step (ngrid--set-prompt prompt))))
  nil)

(defun ngrid--answer-prompt (role function &rest arguments)
  "Close the prompt.  Then call FUNCTION, if it is not nil, in ROLE with ARGUMENTS."
  (ngrid--set-prompt nil)
  (when (eq ngrid-state 'title) (ngrid--show-title))
  (when function (apply #'ngrid--call role function arguments)))

(defun ngrid--prompt-follow-state ()
  "Close the prompt if the game has left the state that opened it, but for a pause."
  (unless (memq ngrid-state (list 'paused (ngrid--prompt-get :state))) (ngrid--set-prompt nil))
  (ngrid--follow-keys))

(defun ngrid--prompt-heading ()
  "Return the lines above the prompt that is open."
  (when-let* ((title (ngrid--prompt-get :title)))
    (list (list title :color ngrid--highlight :size 'big) "")))

(ngrid--define-input cancel ()
  "Close the prompt without an answer."
  (when (ngrid--prompt) (ngrid--answer-prompt :cancel (ngrid--prompt-get :cancel))))

(defun ngrid--prompt-input (&rest input)
  "Give this game INPUT, which is meant for its prompt."
  (ngrid--check-game)
  (apply #'ngrid--input input))

(defun ngrid-prompt-cancel ()
  "Close the menu or the text field without an answer."
  (interactive "@" ngrid-game-mode)
  (ngrid--prompt-input 'cancel))

(defun ngrid-prompting-p ()
  "Return t if this game has a menu or a text field open."
  (and (ngrid--prompt) t))

(defun ngrid--bind-prompt-keys (map)
  "Give MAP the keys that close a prompt and all mouse buttons.  Return it."
  (dolist (key '([?\C-g] [escape] [?\e ?\e]))
    (define-key map key #'ngrid-prompt-cancel))
  (dolist (button '(mouse-1 mouse-2 mouse-3) map)
    (dolist (motion '(nil (down) (drag)))
      (let ((key (vector (event-convert-list `(,@motion ,button)))))
        (unless (assq (aref key 0) (cdr map)) (define-key map key #'ignore))))))

(add-hook 'ngrid--state-hook #'ngrid--prompt-follow-state)

(provide 'ngrid-prompt)
;;; ngrid-prompt.el ends here
