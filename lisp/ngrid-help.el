;;; ngrid-help.el --- Explain a game and its keys  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; The help is made from the game's docstring, its keymaps, and the mouse
;; events that it subscribes to.

;;; Code:

(require 'cl-lib)
(require 'ngrid-animation)
(require 'ngrid-definition)
(require 'ngrid-delay)
(require 'ngrid-events)
(require 'ngrid-keyboard)
(require 'ngrid-play)
(require 'ngrid-press)
(require 'ngrid-prompt)
(require 'seq)

(defconst ngrid--mouse-actions
  '((click . "Click") (release . "Let go") (drag . "Drag") (mouse-move . "Point")
    (mouse-wheel . "Wheel"))
  "The name in the help for each event of the mouse.")

(defconst ngrid--plain-summaries
  '((text-scale-increase . "Zoom in.") (text-scale-decrease . "Zoom out.")
    (ngrid-screenshot . "Save a picture of the game.")
    (ngrid-export-gif . "Save the recording as a GIF."))
  "What to tell a player about the commands whose documentation is for programmers.")

(defun ngrid--summary (function otherwise)
  "Return the first line of FUNCTION's documentation, or else OTHERWISE."
  (let ((doc (and (functionp function) (documentation function))))
    (or (and doc (let ((line (car (split-string doc "\n")))) (and (length> line 0) line)))
        otherwise)))

(defun ngrid--key-rows (map)
  "Return (KEYS . SUMMARY) for each of MAP's commands that a player needs."
  (let (commands)
    (cl-labels ((collect (keymap)
                         (map-keymap (lambda (_ binding)
                                       (cond ((keymapp binding) (collect binding))
                                             ((symbolp binding) (cl-pushnew binding commands))))
                                     keymap)))
      (collect map))
    (cl-loop for command in (nreverse commands)
             for keys = (and (commandp command) (not (memq command '(undefined ignore)))
                             (not (string-prefix-p "ngrid--" (symbol-name command)))
                             (cl-remove-if (lambda (key)
                                             (memq 'drag (event-modifiers (aref key 0))))
                                           (where-is-internal command (list map))))
             when keys collect (cons (mapconcat #'key-description keys " ")
                                     (or (alist-get command ngrid--plain-summaries)
                                         (ngrid--summary command (symbol-name command)))))))

(defun ngrid--mouse-rows ()
  "Return (ACTION . SUMMARY) for each thing that the mouse does in this game."
  (cl-loop for (event . function) in (append (ngrid--standing-subscribers) (ngrid--subscribers))
           for action = (alist-get event ngrid--mouse-actions)
           when action collect (cons action (ngrid--summary function "Acts on the cell there."))))

(defun ngrid--typing-rows ()
  "Return a list of (KEYS . SUMMARY) for what typing does, if this game takes it."
  (when-let* ((function (ngrid--property :typing)))
    (list (cons "Typing" (ngrid--summary function "Letters, RET and DEL go to the game.")))))

(defun ngrid--held-keys-note ()
  "Return what a player should know about holding keys in the selected frame."
  (cond ((ngrid--exact-keys-p) "Held keys are exact here: the game knows when you let go.")
        (window-system "Held keys are guessed from auto-repeat here, so a tap lasts a moment.")
        (t "Held keys are guessed from auto-repeat here, so a tap lasts a moment.
They are exact in a window, and in a terminal with kitty's keyboard protocol.")))

(defun ngrid--help-section (heading rows)
  "Return the text of ROWS, each (KEYS . SUMMARY), under HEADING, if there are any."
  (and rows (concat "\n" heading "\n"
                    (mapconcat (lambda (row) (format "  %-16s %s\n" (car row) (cdr row)))
                               rows ""))))

(defun ngrid--help-text ()
  "Return the help for this game."
  (let* ((playing (ngrid--key-rows (symbol-value (ngrid--property :playing-map))))
         (between (ngrid--key-rows (symbol-value (ngrid--property :menu-map))))
         (always (seq-intersection playing between))
         (prompt-map (symbol-value (ngrid--prompt-option (ngrid--prompt) :map)))
         (prompt (and prompt-map (ngrid--key-rows prompt-map))))
    (concat (substitute-command-keys (ngrid--property :doc)) "\n"
            (ngrid--help-section "In the menu" (seq-difference prompt always))
            (ngrid--help-section "While playing"
                                 (append (ngrid--typing-rows) (seq-difference playing always)))
            (ngrid--help-section (if window-system "The mouse" "The mouse, under xterm-mouse-mode")
                                 (ngrid--mouse-rows))
            (ngrid--help-section "Between games" (seq-difference between always))
            (ngrid--help-section "At any time" always)
            (and (ngrid--property :button-names) (concat "\n" (ngrid--held-keys-note) "\n")))))

(defun ngrid-help ()
  "Pause, and explain the game and its keys."
  (interactive nil ngrid-game-mode)
  (let ((text (ngrid--help-text))
        (help-window-select t))
    (when (and (ngrid--taking-buttons-p)
               (or (> (ngrid--delay-count) 0) (ngrid--animators) (ngrid--period)))
      (ngrid--input 'command 'ngrid-pause))
    (with-help-window (help-buffer) (with-current-buffer standard-output (insert text)))))

(provide 'ngrid-help)
;;; ngrid-help.el ends here
