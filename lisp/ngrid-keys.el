;;; ngrid-keys.el --- The keymaps of games  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; Keys run commands.  One that changes a game runs as a step of it, so
;; that a recording holds it.

;;; Code:

(require 'cl-lib)
(require 'ngrid-buttons)
(require 'ngrid-call)
(require 'ngrid-commands)
(require 'ngrid-definition)
(require 'ngrid-error)
(require 'ngrid-events)
(require 'ngrid-keyboard)
(require 'ngrid-keymap)
(require 'ngrid-letters)
(require 'ngrid-mouse)
(require 'ngrid-prompt)
(require 'ngrid-step)
(require 'ngrid-typing)

(defvar ngrid-game-mode-map
  (let ((map (ngrid--make-keymap '(("n" . ngrid-restart) ("DEL" . ngrid-back) ("?" . ngrid-help)
                                   ("+" . text-scale-increase) ("-" . text-scale-decrease)))))
    (dolist (key '([up] [down] [left] [right] [mouse-2] [mouse-3] "\r" "\t"))
      (define-key map key #'ignore))
    (dolist (key '([C-up] [C-down] [C-left] [C-right])) (define-key map key #'ngrid-pan))
    (pcase-dolist (`(,event) ngrid--wheel-directions)
      (define-key map (vector event) #'ngrid--mouse-wheel))
    ;; A user's command on M-[ would take the start of every key that a terminal reports.
    (define-key map "\e[" (make-sparse-keymap))
    (set-keymap-parent map (ngrid--bind-stray-keys (make-sparse-keymap)))
    map)
  "The keys that every game has in every state.")

(defvar ngrid-menu-map
  (ngrid--make-keymap '(("RET" . ngrid-restart) ("q" . ngrid-quit) ("S" . ngrid-show-scores)
                        ("TAB" . ngrid-continue) ("<mouse-1>" . ngrid-continue)
                        ("<down-mouse-1>" . ignore) ("<drag-mouse-1>" . ngrid-continue)
                        ("<left>" . ngrid-previous-option) ("<right>" . ngrid-next-option)
                        ("<up>" . ngrid-previous-choice) ("<down>" . ngrid-next-choice))
                      ngrid-game-mode-map)
  "The keys that every game has at its title and when it is over.")

(defvar ngrid-playing-map
  (ngrid--bind-mouse
   (ngrid--make-keymap '(("p" . ngrid-pause) ("q" . ngrid-end)) ngrid-game-mode-map))
  "The keys that every game has while it is under way.")

;;;; A game's own keys

(defun ngrid--key-text-p (key)
  "Return non-nil if KEY is a string.  Signal if it spells out a key's name."
  (when (stringp key)
    (dolist (word (split-string key) t)
      (when (and (let ((case-fold-search t))
                   (string-match-p "\\`\\(?:[a-z]\\{3,\\}\\|up\\|f[0-9]+\\)\\'" word))
                 (length> (kbd word) 1))
        (ngrid--error "%S is %d keys: write one as `kbd' does, such as \"SPC\" or \"<left>\""
                      word (length word))))))

(defun ngrid--button-specs (buttons)
  "Return (BUTTON PLAYER KEY...) for each of a definition's BUTTONS."
  (cl-loop
   for spec in (ensure-list buttons) append
   (pcase spec
     ('directions (ngrid--button-specs ngrid--direction-buttons))
     ((and `(,(or `(,button ,(and (pred natnump) player)) (and button (let player 0))) . ,keys)
           (guard (and (symbolp button) (proper-list-p keys) (cl-every #'ngrid--key-text-p keys))))
      `((,button ,player ,@keys)))
     (_ (ngrid--error "A button is `directions', (NAME KEY...) or ((NAME PLAYER) KEY...), not %s"
                      (ngrid--describe spec))))))

(defun ngrid--button-bindings (name buttons)
  "Define a command for each of the game NAME's BUTTONS, and return their keys."
  (mapcan (pcase-lambda (`(,button ,player . ,keys))
            (let ((command (intern (format (if (zerop player) "%s-press-%s" "%s-press-%s-%d")
                                           name button player))))
              (defalias command (lambda () (interactive) (ngrid--key-press button player))
                (format (if (zerop player) "%s." "%s, for player %d.")
                        (capitalize (symbol-name button)) (1+ player)))
              (function-put command 'ngrid--deaf t)
              (function-put command 'command-modes (list (intern (format "%s-mode" name))))
              (mapcar (lambda (key) (cons key command)) keys)))
          (ngrid--button-specs buttons)))

(ngrid--define-property :buttons "a list of buttons"
  (lambda (buttons) (listp (ngrid--button-specs buttons))))
(dolist (keyword '(:keys :title-keys))
  (ngrid--define-property keyword "a list of (KEY . COMMAND)"
    (ngrid--list-of (lambda (key) (and (ngrid--key-text-p (car-safe key))
                                       (ngrid--callable-p (cdr key)))))))

(defun ngrid--name-commands (prefix bindings)
  "Return BINDINGS with each lambda named after PREFIX, as recordings need."
  (mapcar (pcase-lambda (`(,key . ,function))
            (cons key (if (symbolp function) function
                        (let ((name (intern (format "%s-%s" prefix (string-replace " " "-" key)))))
                          (defalias name (if (commandp function) function
                                           (lambda () (interactive) (funcall function)))
                            (or (documentation function t) "One of this game's own commands."))
                          name))))
          bindings))

(defun ngrid--install-keys (name properties menu-map playing-map)
  "Give MENU-MAP and PLAYING-MAP the keys in the PROPERTIES of the game NAME.
Return the properties that say what its commands are."
  (let* ((keys (ngrid--name-commands (format "%s-key" name) (plist-get properties :keys)))
         (title-keys (ngrid--name-commands (format "%s-title-key" name)
                                           (plist-get properties :title-keys)))
         (buttons (ngrid--button-bindings name (plist-get properties :buttons)))
         (common (if (plist-get properties :typing)
                     (make-composed-keymap ngrid-typing-map ngrid-playing-map)
                   ngrid-playing-map))
         ;; A key that is still down when the game ends is not a mistake.
         (idle (ngrid--make-keymap (mapcar (lambda (key) (cons (car key) #'ignore)) buttons))))
    ;; The definition's keys are in parents, so the user's own outlast a new definition.
    (set-keymap-parent menu-map (ngrid--make-keymap title-keys
                                                    (make-composed-keymap ngrid-menu-map idle)))
    (set-keymap-parent playing-map (ngrid--make-keymap (append keys buttons) common))
    (list :commands (mapcar #'cdr (append keys title-keys)))))

;;;; Commands as steps

(defun ngrid--game-command-p (command)
  "Return non-nil if COMMAND changes this game and is not a button."
  (or (memq command '(ngrid-restart ngrid-pause ngrid-end ngrid-back ngrid-next-option
                                    ngrid-previous-option ngrid-next-choice ngrid-previous-choice))
      (memq command (ngrid--property :commands))))

(defvar ngrid--command nil "The game's command that the command loop is about to run.")

(ngrid--define-input command (command &optional key)
  "Run COMMAND, which is one of this game's, as if by KEY."
  (unless (ngrid--game-command-p command)
    (ngrid--error "%s is not a command of %s" (ngrid--describe command) ngrid--game))
  (when (memq command (ngrid--property :commands)) (setf (ngrid--touched) t))
  (let ((last-command-event (or key last-command-event)))
    (ngrid--call-back :keys command (command-execute command))))

(defun ngrid--run-command ()
  "Run `ngrid--command' as a step of this game."
  (interactive)
  ;; A command on several keys may ask which it was, in a replay too.
  (ngrid--input 'command (setq this-command ngrid--command)
                (and (atom last-command-event) last-command-event)))

(dolist (command '(ngrid--stray-key ngrid--mouse-move ngrid--mouse-wheel ngrid--mouse-down
                                    ngrid--mouse-up ngrid--type))
  (put command 'ngrid--deaf t))

(defun ngrid--before-command ()
  "Settle the coming command, and run it as a step if it changes this game."
  (when ngrid--game
    (when (and (eq this-command #'ngrid--stray-key) (characterp last-command-event))
      (setq this-command (ngrid--letter-command last-command-event)))
    (when (or (ngrid--left-over-key-p) (ngrid--still-typing-p)) (setq this-command #'ignore))
    (ngrid--before-any-command)
    (when (ngrid--game-command-p this-command)
      (setq ngrid--command this-command
            this-command #'ngrid--run-command))))

(defun ngrid--after-command ()
  "See that the next key or movement reaches this game, whatever the command did."
  (when ngrid--game
    ;; Modal packages show their state by the cursor.
    (setq cursor-type nil)
    (ngrid--follow-keys)
    (ngrid--follow-mouse)
    (ngrid--after-any-command)))

(defun ngrid--use-input ()
  "Have the keyboard and the mouse reach the game in this buffer."
  (add-hook 'pre-command-hook #'ngrid--before-command nil t)
  (add-hook 'post-command-hook #'ngrid--after-command 90 t)
  (add-hook 'ngrid--step-hook #'ngrid--follow-mouse 90 t)
  (add-hook 'ngrid--wake-hook #'ngrid--follow-focus nil t))

(provide 'ngrid-keys)
;;; ngrid-keys.el ends here
