;;; ngrid-gamegrid-score.el --- Add a gamegrid game's score  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: gamegrid

;;; Commentary:

;; This stands in for `gamegrid-add-score', which leaves a window visiting
;; the score file.  Games go on to use that buffer.

;;; Code:

(require 'gamegrid)
(require 'ngrid-file)
(require 'ngrid-score)
(require 'ngrid-score-table)
(require 'ngrid-stock)
(require 'seq)

(defconst ngrid--largest-score-file (* 16 1024 1024)
  "The size in bytes past which a score file is refused.")

(defun ngrid--score-file-buffer (file)
  "Return a buffer that visits the absolute FILE and has its present text.
Unlike `find-file', never prompt or obey a file variable.  A buffer
with unsaved changes is left alone."
  (let* ((truename (abbreviate-file-name (file-truename file)))
         (bytes (or (ngrid--file-bytes file ngrid--largest-score-file) ""))
         (reusable (lambda (buffer)
                     (and (equal (buffer-local-value 'buffer-file-truename buffer) truename)
                          (not (buffer-modified-p buffer))))))
    (with-current-buffer (or (seq-find reusable (buffer-list)) (create-file-buffer file))
      (with-silent-modifications
        (let ((buffer-file-name nil))
          (erase-buffer)
          (insert (decode-coding-string bytes 'prefer-utf-8))
          (setq buffer-file-coding-system last-coding-system-used)))
      (setq buffer-file-name file
            buffer-file-truename truename
            default-directory (file-name-directory file)
            buffer-undo-list nil
            buffer-read-only t)
      (set-visited-file-modtime)
      (view-mode)
      (current-buffer))))

(defun ngrid--go-to-latest-score (file)
  "Move point to the score last added to FILE, or else to the top."
  (goto-char (point-max))
  (pcase (cadr (assoc file ngrid--latest-scores))
    ((and `(,score ,_ ,date)
          (guard (re-search-backward
                  (format "^\\(?:%05d\\|%s\\)[ \t].*%s" (string-to-number score) score
                          (regexp-quote date))
                  nil t))))
    (_ (goto-char (point-min)))))

(defun ngrid--gamegrid-add-score (file score &optional reverse)
  "Add SCORE to the score file FILE, as `gamegrid-add-score' does.
Select a window that visits the file.  If REVERSE is non-nil, lower
scores are better.  Return the rank, or t if the score has none."
  (if (not (ngrid--all-stock-p ngrid--score-functions))
      (ngrid--call-stock 'gamegrid-add-score file score reverse)
    (let ((rank (ngrid--record-score file score gamegrid-score-file-length reverse))
          (target (ngrid--score-file file)))
      (save-current-buffer
        (ngrid--select-scores (ngrid--score-file-buffer target))
        (ngrid--go-to-latest-score target))
      (or rank t))))

(provide 'ngrid-gamegrid-score)
;;; ngrid-gamegrid-score.el ends here
