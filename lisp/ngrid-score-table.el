;;; ngrid-score-table.el --- A table of high scores  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: base

;;; Commentary:

;; `ngrid-scores' shows any game's score file as a sortable table.  The
;; module sorts and lays it out: Emacs's tabulated lists would take many
;; times as long as adding the score does.

;;; Code:

(require 'ngrid-keymap)
(require 'ngrid-module)
(require 'ngrid-score)
(require 'seq)

(ngrid--natives ngrid--read-score-table)

(defface ngrid-new-score '((t :inherit highlight))
  "Face for the score that was added last."
  :group 'ngrid)

(defvar-local ngrid--table-file nil
  "The absolute name of the score file that this table shows.")

(defvar-local ngrid--table-reverse nil
  "Non-nil if lower scores are better in this table.")

(defvar-local ngrid--table-order '(0)
  "This table's order, as (COLUMN . BACKWARDS), where the first column is 0.")

(defvar-local ngrid--table-columns nil
  "The text columns at which this table's Score, Date and Player begin.")

(defvar ngrid--score-heading-map
  (let ((map (make-sparse-keymap)))
    (define-key map [header-line mouse-1] #'ngrid-scores-sort)
    (define-key map [header-line mouse-2] #'ngrid-scores-sort)
    map)
  "The clicks on a heading of a table of scores.")

(defvar ngrid-scores-mode-map
  (let ((map (make-sparse-keymap)))
    (define-key map "S" #'ngrid-scores-sort)
    (define-key map "n" #'next-line)
    (define-key map "p" #'previous-line)
    map)
  "The keys in a table of scores.")

;;;; Laying out

(defun ngrid--score-heading (name column start)
  "Return the heading NAME for the COLUMN of that number, at text column START."
  (concat (propertize " " 'display `(space :align-to ,start))
          (propertize (if (= column (car ngrid--table-order))
                          (concat name (if (cdr ngrid--table-order) "^" ""))
                        name)
                      'face (and (= column (car ngrid--table-order)) 'bold)
                      'ngrid--column column 'keymap ngrid--score-heading-map
                      'mouse-face 'header-line-highlight 'help-echo "Click to sort")))

(defun ngrid--set-score-headings (score-width)
  "Give this table its headings, for scores of SCORE-WIDTH characters."
  (let ((date (+ 11 score-width)))
    (setq ngrid--table-columns (list 8 date (+ date 26))
          header-line-format
          (list (ngrid--score-heading "Rank" 0 3) (ngrid--score-heading "Score" 1 (- date 7))
                (ngrid--score-heading "Date" 2 date)
                (ngrid--score-heading "Player" 3 (+ date 26))))))

(defun ngrid--decode-score-lines ()
  "Decode the bytes in this buffer, by lines: each writer may have its own coding."
  (goto-char (point-min))
  (while (progn (skip-chars-forward "\0-\177") (not (eobp)))
    (decode-coding-region (point) (line-end-position) 'prefer-utf-8-unix)
    (forward-line)))

(defun ngrid--fill-score-table (&rest _)
  "Read this table's file, and leave point on the score that was added last."
  (pcase-let ((`(,bytes ,score-width ,newest ,shown ,all)
               (ngrid--read-scores ngrid--table-file #'ngrid--read-score-table
                                   (cadr (assoc ngrid--table-file ngrid--latest-scores))
                                   ngrid--table-reverse
                                   (car ngrid--table-order) (cdr ngrid--table-order)))
              (inhibit-read-only t))
    (erase-buffer)
    (insert bytes)
    (goto-char (1+ (or newest 0)))
    (save-excursion (ngrid--decode-score-lines))
    (when newest (put-text-property (point) (line-end-position) 'face 'ngrid-new-score))
    (set-buffer-modified-p nil)
    (ngrid--set-score-headings score-width)
    (setq mode-line-process (cond ((zerop all) ": none yet")
                                  ((< shown all) (format ": best %d" shown))))))

(define-derived-mode ngrid-scores-mode special-mode "Scores"
  "Major mode for a table of high scores.
\\<ngrid-scores-mode-map>\\[ngrid-scores-sort] sorts by the column at point, \
and \\[revert-buffer] reads the file again."
  :interactive nil
  (setq truncate-lines t
        buffer-undo-list t
        bidi-paragraph-direction 'left-to-right)
  (setq-local revert-buffer-function #'ngrid--fill-score-table
              text-scale-remap-header-line t)
  (ngrid--put-some-keys-first '("q" "S" "g")))

(defun ngrid--score-table (file reverse)
  "Return a buffer with a table of the score file FILE, point on its newest row.
If REVERSE is non-nil, lower scores are better."
  (let* ((file (ngrid--score-file file))
         (old (seq-find (lambda (buffer)
                          (equal (buffer-local-value 'ngrid--table-file buffer) file))
                        (buffer-list))))
    (with-current-buffer
        (or old (generate-new-buffer (format "*Scores: %s*" (file-name-nondirectory file))))
      (unless old (ngrid-scores-mode))
      (setq ngrid--table-file file
            ngrid--table-reverse reverse
            ngrid--table-order '(0))
      (ngrid--fill-score-table)
      (current-buffer))))

(defun ngrid--select-scores (buffer)
  "Select a window on BUFFER at its point, leaving the game's window as it is."
  (let ((position (with-current-buffer buffer (point))))
    (pop-to-buffer buffer (not (eq buffer (window-buffer))))
    (goto-char position)))

;;;; Commands

(defun ngrid-scores-sort (&optional column)
  "Sort this table by COLUMN, or turn it round if it is sorted by that already.
The first column is 0.  Interactively, COLUMN is the prefix argument,
the heading that was clicked, or the column at point."
  (interactive "@P" ngrid-scores-mode)
  (unless ngrid--table-file (user-error "This buffer is not a table of scores"))
  (let* ((start (current-column))
         (clicked (and (mouse-event-p last-command-event)
                       (posn-string (event-start last-command-event))))
         (column (cond (column (prefix-numeric-value column))
                       (clicked (get-text-property (cdr clicked) 'ngrid--column (car clicked)))
                       (t (seq-count (lambda (edge) (>= start edge)) ngrid--table-columns)))))
    (unless (memq column '(0 1 2 3)) (user-error "A table of scores has the columns 0 to 3"))
    (setq ngrid--table-order (cons column (equal ngrid--table-order (list column))))
    (ngrid--fill-score-table)
    (move-to-column start)))

(defun ngrid-add-score (file score &optional reverse)
  "Add SCORE to the score file FILE, and show the scores in another window.
That window is selected, and the current buffer stays current.
REVERSE and the value are as for `ngrid-record-score'."
  (prog1 (ngrid-record-score file score reverse)
    (save-current-buffer
      (ngrid--select-scores (ngrid--score-table file reverse)))))

(defun ngrid--read-score-file-name ()
  "Ask for the name of a score file, offering those that exist."
  (let ((names (mapcan (lambda (directory)
                         (when (and directory (file-directory-p directory))
                           (seq-filter
                            (lambda (name) (file-regular-p (expand-file-name name directory)))
                            (directory-files directory nil "\\`[^.#][^~]*\\'"))))
                       (list (ngrid--score-directory) shared-game-score-directory)))
        (latest (caar ngrid--latest-scores)))
    (completing-read (format-prompt "Score file" (and latest (file-name-nondirectory latest)))
                     names nil nil nil nil latest)))

;;;###autoload
(defun ngrid-scores (file &optional reverse)
  "Show the score file FILE as a table, with the score added last marked.
If REVERSE is non-nil, lower scores are better.  Interactively, that
is so with a prefix argument, or if a game has said so since Emacs
started."
  (interactive
   (let ((file (ngrid--read-score-file-name)))
     (list file (or current-prefix-arg
                    (nth 2 (assoc (ngrid--score-file file) ngrid--latest-scores))))))
  (ngrid--select-scores (ngrid--score-table file reverse)))

(provide 'ngrid-score-table)
;;; ngrid-score-table.el ends here
