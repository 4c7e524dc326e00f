;;; ngrid-buffer.el --- Make a buffer into a game  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; A game's buffer holds only text that ngrid wrote, so a buffer with any
;; other text is refused.

;;; Code:

(require 'ngrid-error)
(require 'ngrid-grid)
(require 'ngrid-module)
(require 'ngrid-pane)
(require 'ngrid-stage-pane)
(require 'ngrid-tiles)

(ngrid--natives ngrid--make-stage)

(defvar-local ngrid--refresh-hook nil "Functions that bring this game's text up to date.")

(defvar-local ngrid--game-text nil
  "The tick of this buffer's text when it stopped being a game, or nil.")
(put 'ngrid--game-text 'permanent-local t)

(defun ngrid--check-buffer ()
  "Signal unless this buffer is a game, or can become one with nothing lost."
  (unless (ngrid--bare-stage)
    (when (buffer-file-name (buffer-base-buffer))
      (ngrid--error "%s visits a file, so it cannot become a game" (buffer-name)))
    (unless (or (zerop (buffer-size)) (eq ngrid--game-text (buffer-chars-modified-tick)))
      (ngrid--error "%s has text that a game would erase: switch to an empty buffer first"
                    (buffer-name)))))

(defun ngrid--remember-game-text ()
  "Note that this buffer's text is a game's, which another game may replace."
  (setq ngrid--game-text (buffer-chars-modified-tick)))

(defun ngrid--become-game ()
  "Make this buffer one that ngrid draws and the user cannot edit."
  (unless (ngrid--bare-stage)
    (setf (ngrid--bare-stage) (ngrid--make-stage))
    (make-local-variable 'ngrid--layer)
    (add-hook 'change-major-mode-hook #'ngrid--remember-game-text 95 t))
  (setq buffer-read-only t truncate-lines t cursor-type nil)
  (unless ngrid--renderer (setq line-spacing 0))
  (buffer-disable-undo))

(defun ngrid--open-stage (specs)
  "Make this buffer a game in square cells, with the tiles that SPECS describe."
  (ngrid--check-buffer)
  (let ((tiles (ngrid--make-tiles specs)))
    (ngrid--become-game)
    (ngrid--add-tiles tiles)
    (ngrid--use-stage)
    (ngrid--attach-stage)))

(defun ngrid-init-buffer (width height blank)
  "Give this game a grid of WIDTH by HEIGHT cells that hold BLANK.
Layers over the grid are emptied, and fog is lifted.  A buffer that is
not yet a game must be empty."
  (ngrid--check-buffer)
  (ngrid--check-grid width height blank)
  (ngrid--become-game)
  (ngrid--reset-layers width height blank)
  (unless ngrid--renderer (ngrid--attach-stage)))

(defun ngrid-refresh ()
  "Bring this game's text and windows up to date now, as redisplay does."
  (ngrid--layer)
  (run-hooks 'ngrid--refresh-hook)
  (dolist (window (get-buffer-window-list nil nil t)) (ngrid--render window nil t)))

(provide 'ngrid-buffer)
;;; ngrid-buffer.el ends here
