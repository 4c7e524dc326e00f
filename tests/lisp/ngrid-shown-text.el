;;; ngrid-shown-text.el --- What a terminal would show, in batch  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; Emacs in batch has a terminal frame of 80 by 25, so a game can be rendered there.

;;; Code:

(require 'ngrid)

(defun ngrid-shown-text ()
  "Return the rows that the selected window shows of this game, less end blanks."
  (set-window-buffer nil (current-buffer))
  (ngrid-refresh)
  (mapcar (lambda (overlay)
            (string-trim-right
             (mapconcat (lambda (char)
                          (concat (mapcar #'glyph-char (or (aref buffer-display-table char)
                                                           (list char)))))
                        (car (overlay-get overlay 'display)) "")))
          (sort (seq-filter (lambda (overlay) (overlay-get overlay 'display))
                            (overlays-in (point-min) (point-max)))
                (lambda (one other) (< (overlay-start one) (overlay-start other))))))

(defun ngrid-shown-words ()
  "Return the rows of `ngrid-shown-text' that have letters, trimmed."
  (mapcar #'string-trim (seq-filter (lambda (row) (string-match-p "[[:alpha:]]" row))
                                    (ngrid-shown-text))))

(provide 'ngrid-shown-text)
;;; ngrid-shown-text.el ends here
