;;; ngrid.el --- Native gamegrid: fast grid games, and a kit for writing them  -*- lexical-binding: t; -*-

;; Version: 0.1.0
;; Package-Requires: ((emacs "28.1"))
;; Keywords: games
;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: package

;;; Commentary:

;; Turn on `ngrid-accelerate-mode', and every gamegrid game draws faster
;; and keeps its scores safely.  Write a game of your own with
;; `ngrid-define-game'.  The command `ngrid' lists the games.

;;; Code:

(defgroup ngrid nil
  "Native grid games."
  :group 'games
  :prefix "ngrid-")

(require 'ngrid-accelerate)
(require 'ngrid-announce)
(require 'ngrid-behavior)
(require 'ngrid-dialogue)
(require 'ngrid-draw)
(require 'ngrid-effect)
(require 'ngrid-field)
(require 'ngrid-game)
(require 'ngrid-generate)
(require 'ngrid-harness)
(require 'ngrid-help)
(require 'ngrid-list)
(require 'ngrid-loop)
(require 'ngrid-menu)
(require 'ngrid-manual)
(require 'ngrid-new-game)
(require 'ngrid-path)
(require 'ngrid-port)
(require 'ngrid-pixels)
(require 'ngrid-replay)
(require 'ngrid-resume)
(require 'ngrid-score-table)
(require 'ngrid-search)
(require 'ngrid-sight)
(require 'ngrid-snapshot)
(require 'ngrid-system)
(require 'ngrid-sound)
(require 'ngrid-tiled)

;; A plain autoload would load all of ngrid at start-up, for each game that is installed.
;;;###autoload
(unless (fboundp 'ngrid-define-game)
  (defmacro ngrid-define-game (name doc &rest properties)
    "Define the game NAME, with DOC and PROPERTIES.  Load ngrid for the details."
    (declare (indent 1) (doc-string 2))
    (require 'ngrid-announce)
    (or (ngrid--announcement name doc)
        (progn (require 'ngrid) `(ngrid-define-game ,name ,doc ,@properties)))))

(provide 'ngrid)
;;; ngrid.el ends here
