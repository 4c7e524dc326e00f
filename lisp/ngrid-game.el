;;; ngrid-game.el --- Define a game  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; `ngrid-define-game' checks a game's definition, and makes its command,
;; major mode and keymaps.  ngrid-play.el runs it.

;;; Code:

(require 'cl-lib)
(require 'face-remap)
(require 'ngrid-announce)
(require 'ngrid-buffer)
(require 'ngrid-definition)
(require 'ngrid-error)
(require 'ngrid-events)
(require 'ngrid-keys)
(require 'ngrid-module)
(require 'ngrid-parts)
(require 'ngrid-play)
(require 'ngrid-run)
(require 'ngrid-stage-pane)
(require 'ngrid-step)
(require 'ngrid-tiles)
(require 'ngrid-title)
(require 'ngrid-watch)
(require 'seq)

(defface ngrid-surround
  ;; With few colours, Emacs would take navy or red for the nearest to this.
  '((((class color) (min-colors 4096)) :background "#0b0b12" :foreground "#d8d8e8")
    (((class color) (min-colors 256)) :background "#080808" :foreground "#dadada")
    (((class color)) :background "black" :foreground "white"))
  "Face for the part of a window that a game does not fill."
  :group 'ngrid)

;;;; The mode

(defun ngrid--after-resize (&optional window)
  "Let the game in WINDOW, or in this buffer, draw for its new view."
  (with-current-buffer (if window (window-buffer window) (current-buffer))
    (when (and ngrid--game ngrid--map) (ngrid--note-change))))

(define-derived-mode ngrid-game-mode nil "ngrid"
  "The parent of the major modes that `ngrid-define-game' makes."
  :interactive nil
  ;; A variable's string is shown as it is, whatever percent signs it has.
  (setq header-line-format '("" (:eval (ngrid--banner-as-text)) ngrid--status))
  (dolist (face '(default fringe)) (face-remap-add-relative face 'ngrid-surround))
  (add-hook 'ngrid--step-hook #'ngrid--follow-game nil t)
  (add-hook 'ngrid--failure-hook #'ngrid--stop-after-fault nil t)
  (ngrid--use-input)
  (add-hook 'window-size-change-functions #'ngrid--after-resize nil t)
  (add-hook 'text-scale-mode-hook #'ngrid--after-resize nil t))

(put 'ngrid-game-mode 'mode-class 'special)

(defun ngrid--apply-definition ()
  "Give this buffer the tiles and subscriptions of its game's definition."
  (let ((default-directory (ngrid--property :directory)))
    (ngrid--open-stage (ngrid--property :tiles)))
  (setf (ngrid--standing-subscribers) (ngrid--property :on)
        mode-name (ngrid--property :name))
  (run-hooks 'ngrid--definition-hook))

(defun ngrid--set-up-game (name)
  "Give this new buffer the mode and the definition of the game NAME."
  (funcall (plist-get (get name 'ngrid-game) :mode))
  (setq ngrid--game name)
  (ngrid--settle-choices)
  (ngrid--apply-definition))

(defun ngrid--open-game (name)
  "Show the game NAME at its title in a new buffer, and return that."
  (ngrid--load-module)
  (let ((buffer (generate-new-buffer (format "*%s*" name)))
        opened)
    (unwind-protect
        (progn (pop-to-buffer-same-window buffer)
               (ngrid--set-up-game name)
               (ngrid--guard-runs)
               (ngrid--watch)
               (ngrid--enter 'title t)
               (setq opened buffer))
      (unless opened (kill-buffer buffer)))))

(defun ngrid--buffers-of (name)
  "Return the buffers in which the game NAME is open, most recently used first."
  (seq-filter (lambda (buffer) (eq (buffer-local-value 'ngrid--game buffer) name))
              (ngrid--open-games)))

(defun ngrid--play (name another)
  "Switch to the game NAME.  Open it if it is not open, or ANOTHER is wanted."
  (if-let* ((buffer (and (not another) (car (ngrid--buffers-of name)))))
      (pop-to-buffer-same-window buffer)
    (ngrid--open-game name)))

;;;; Definitions

(defun ngrid--define-game (name doc mode menu-map playing-map properties)
  "Register the game NAME with DOC, MODE, MENU-MAP, PLAYING-MAP and PROPERTIES."
  (ngrid--check-definition name properties)
  (let* ((tiles (plist-get properties :tiles))
         (tiles (if (vectorp tiles) (ngrid--option-tiles tiles) tiles)))
    (put name 'ngrid-game
         `( :doc ,doc :mode ,mode :menu-map ,menu-map :playing-map ,playing-map :tiles ,tiles
            :directory ,(ngrid--defining-directory)
            ,@(and (eq (plist-get properties :scores) t) (list :scores (format "%s-scores" name)))
            :button-names ,(delete-dups (mapcar #'car (ngrid--button-specs
                                                       (plist-get properties :buttons))))
            ,@(ngrid--install-keys name properties (symbol-value menu-map)
                                   (symbol-value playing-map))
            ,@properties
            :name ,(symbol-name name) :blank ,(or (car-safe (car-safe tiles)) ?\s))))
  (cl-pushnew name ngrid--games)
  (dolist (buffer (ngrid--buffers-of name) name)
    (with-current-buffer buffer
      (ngrid--step
        (ngrid--settle-choices)
        (ngrid--apply-definition)
        (ngrid--add-layers)))))

(defmacro ngrid-define-game (name doc &rest properties)
  "Define the command NAME, which plays the game that DOC describes.
Also define NAME-mode, and its keymaps NAME-mode-map, for between games,
and NAME-playing-map.  The values of PROPERTIES are evaluated.  Functions
take no arguments and run in the game's buffer.  A * allows a function.

:name     The name that players see.
:size *   (WIDTH . HEIGHT), by default 16 by 16.
:pixels   The pixels along a cell's side, for a game with `ngrid-sprite'.
:view *   The cells that the window shows; see `ngrid-set-view'.
:tiles    As for `ngrid-define-tiles'.
:blank    What a new grid holds, by default the first tile.
:layers   Layers over the map, lowest first, each NAME or (NAME fixed).
:start    A function that sets up a new game.
:tick *   The seconds between updates.  Without it, each button is a turn.
:update   A function that makes one move of the game.
:draw     A function to call after anything has happened.
:buttons  A list of (BUTTON KEY...), ((BUTTON PLAYER) KEY...), and
          `directions' for the arrows and w, a, s, d.
:input    Which presses count; see `ngrid-input-policy'.
:tap      The seconds that a press lasts where releases are guessed.
:typing   A function that gets each character typed, or `enter' or `erase'.
:keys     A list of (KEY . COMMAND) for the game's own commands.
:title-keys  The same, for the title and for a game that is over.
:on       A list of (EVENT . FUNCTION); see `ngrid-subscribe'.
:title    A function that draws the title screen, in place of :start.
:logo     Non-nil if :title draws the name, so the title's box need not.
:hint *   A line to add to the title.
:choices  A list of (VARIABLE LABEL (VALUE . TEXT)...) for the title.
:menu-choices  More choices, which only `ngrid-menu' shows.
:remember Variables that, like choices, outlast Emacs.
:states   A list of (STATE :from STATES :to STATES :enter F :update F).
          A state may also have its own :tick and :draw.
:sounds   A list of (NAME PROPERTY VALUE...); see `ngrid-sound'.
:status   A function that returns the status line.
:scores * A score file's name, or t for NAME-scores.
:reverse  Non-nil if lower scores are better.

With an autoload cookie above it, an installed game is listed by the
command `ngrid', and is loaded only when it is used."
  (declare (indent 1) (doc-string 2) (debug (&define name stringp &rest [keywordp form])))
  (unless (and (stringp doc) (cl-evenp (length properties)))
    (ngrid--error "%s needs a docstring, and then a value for each property" name))
  (let ((mode (intern (format "%s-mode" name)))
        (menu-map (intern (format "%s-mode-map" name)))
        (playing-map (intern (format "%s-playing-map" name))))
    (or
     (ngrid--announcement name doc)
     `(progn
        (defvar ,menu-map (make-sparse-keymap) "The game's keys at its title and when it is over.")
        (defvar ,playing-map (make-sparse-keymap) "The game's keys while it is under way.")
        (define-derived-mode ,mode ngrid-game-mode ,(symbol-name name)
          ,(format "Major mode for `%s'." name)
          :interactive nil :syntax-table nil :abbrev-table nil)
        (defun ,name (&optional another)
          ,(concat doc "\n\nWith a prefix argument, ANOTHER, open a game beside any that is open.")
          (interactive "P")
          (ngrid--play ',name another))
        (ngrid--define-game ',name ,doc ',mode ',menu-map ',playing-map (list ,@properties))))))

(provide 'ngrid-game)
;;; ngrid-game.el ends here
