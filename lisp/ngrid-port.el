;;; ngrid-port.el --- Games that were ported from gamegrid  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: gamegrid

;;; Commentary:

;; A game that passes gamegrid's display options keeps gamegrid's layout,
;; in which a letter is one cell.  Its buffer text follows the grid at
;; each redisplay.  Using any part of the kit moves it to square cells.

;;; Code:

(require 'cl-lib)
(require 'gamegrid)
(require 'ngrid-buffer)
(require 'ngrid-grid)
(require 'ngrid-marks)
(require 'ngrid-module)
(require 'ngrid-mouse)
(require 'ngrid-options)
(require 'ngrid-parts)
(require 'ngrid-pixels)
(require 'ngrid-pointer)
(require 'ngrid-stage-pane)
(require 'ngrid-text-grid)
(require 'ngrid-tiles)

(ngrid--natives ngrid--revision ngrid--each-changed-row ngrid--size)

(defvar-local ngrid-use-glyphs t
  "Non-nil to show display options as images where the display can.")

(defvar-local ngrid-use-color t
  "Non-nil to show display options in colour where the display can.")

(defvar-local ngrid-display-mode nil
  "The kind of display that `ngrid-init' found.
It is `glyph', `color-x', `mono-x', `color-tty', `mono-tty' or `emacs-tty'.")

(defvar-local ngrid--mirrored nil
  "(SIZE REVISION . TICK): the grid that the text shows, and the text's own count.")

(defun ngrid--mirror-row (y text)
  "Make row Y of this buffer show TEXT."
  (let* ((start (1+ (* y (1+ (length text)))))
         (end (+ start (length text))))
    ;; Inserting first keeps the overlays that cover the row from collapsing.
    (goto-char start)
    (insert text)
    (delete-region end (+ end (length text)))
    (when (string-search "\n" text) (setq ngrid--newline-cells t))
    (set-text-properties start end ngrid--mark)))

(defun ngrid--mirror-grid ()
  "Bring the buffer text up to date with the grid."
  (pcase-let* ((map (ngrid--named-layer 'map))
               (size (ngrid--size map))
               (revision (ngrid--revision map))
               (`(,old-size ,old-revision . ,tick) ngrid--mirrored)
               (intact (and (equal size old-size) (eq tick (buffer-chars-modified-tick)))))
    (unless (and intact (eq revision old-revision))
      (let ((position (point)))
        (with-silent-modifications
          (widen)
          (unless intact (ngrid--insert-rows (car size) (cdr size) ?\s nil))
          (ngrid--each-changed-row map (if intact old-revision 0) #'ngrid--mirror-row))
        (goto-char position))
      (setq ngrid--mirrored `(,size ,revision . ,(buffer-chars-modified-tick))))))

(defun ngrid--forget-mirror ()
  "Have all of this buffer's text written afresh."
  (setq ngrid--mirrored nil))

(defun ngrid--render-ported (pane start stale)
  "Update PANE, whose text begins at START, if STALE or if the grid has changed."
  (when ngrid--map
    (ngrid--mirror-grid)
    (ngrid--render-text-grid pane start stale)))

(defun ngrid--lend-tiles ()
  "Let this game's stage draw its display options, for a picture."
  (dolist (entry (ngrid--make-tiles gamegrid-display-options))
    (ngrid--install-tile (cdr entry) (ngrid--stage))))

(defun ngrid--use-square-cells ()
  "Move this game from gamegrid's layout to the kit's."
  (remove-hook 'ngrid--stage-hook #'ngrid--use-square-cells t)
  (remove-hook 'ngrid--refresh-hook #'ngrid--mirror-grid t)
  (remove-hook 'ngrid--picture-hook #'ngrid--lend-tiles t)
  (let ((options gamegrid-display-options))
    (ngrid--detach-text-grid)
    (mapc #'kill-local-variable
          '(gamegrid-display-table gamegrid-display-options gamegrid-buffer-width
                                   gamegrid-buffer-height ngrid--cell-function))
    (ngrid--attach-stage)
    (ngrid--add-tiles (cl-remove-if (lambda (tile) (assq (car tile) (ngrid--tile-list)))
                                    (ngrid--make-tiles options)))))

(defun ngrid--text-cell (posn)
  "Return the cell at POSN in this buffer, which has gamegrid's layout, or nil."
  (ngrid--correct-posn posn)
  (pcase-let* ((`(,width . ,height) (ngrid--size (ngrid--named-layer 'map)))
               (offset (1- (or (posn-point posn) 0)))
               (x (mod offset (1+ width)))
               (y (floor offset (1+ width))))
    (and (< x width) (< -1 y height) (cons x y))))

;;;###autoload (autoload 'ngrid-init "ngrid")
(defun ngrid-init (options)
  "Make this buffer a game that shows its cells as OPTIONS say.
OPTIONS is a vector of display options, as for `gamegrid-init', or
a list of tiles, as for `ngrid-define-tiles'.  A buffer that is not yet
a game must be empty."
  (ngrid--check-buffer)
  (let ((mode (let ((gamegrid-use-glyphs ngrid-use-glyphs)
                    (gamegrid-use-color ngrid-use-color))
                (gamegrid-display-type))))
    (if (listp options)
        (ngrid--open-stage options)
      (let ((tables (ngrid--make-tables options mode)))
        (ngrid--become-game)
        (ngrid--install-options options mode tables)
        (ngrid--attach-text-grid #'ngrid--render-ported #'ngrid--mirror-grid)
        (setq ngrid--cell-function #'ngrid--text-cell)
        (add-hook 'ngrid--refresh-hook #'ngrid--mirror-grid nil t)
        (add-hook 'clone-buffer-hook #'ngrid--forget-mirror nil t)
        (add-hook 'ngrid--picture-hook #'ngrid--lend-tiles nil t)
        (add-hook 'ngrid--stage-hook #'ngrid--use-square-cells nil t)))
    (setq ngrid-display-mode mode)
    nil))

(provide 'ngrid-port)
;;; ngrid-port.el ends here
