;;; ngrid-markdown.el --- Lay out the manual's Markdown as Info text  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: base

;;; Commentary:

;; This knows the Markdown that ngrid's pages use: headings, paragraphs,
;; lists, tables, fenced code, code spans, bold text and links.  A page
;; is read into blocks, each a list that starts with its kind.

;;; Code:

(require 'seq)
(require 'subr-x)

(defconst ngrid--manual-width 78 "The column at which the manual's text is filled.")

(defconst ngrid--markdown-item " *\\([-*]\\|[0-9]+\\.\\) "
  "A regexp for the start of a list's item.")

;;;; Reading

(defun ngrid--markdown-line ()
  "Return the line at point, and move past it."
  (prog1 (buffer-substring (point) (line-end-position)) (forward-line)))

(defun ngrid--markdown-text (in-item)
  "Read the lines of a paragraph, or if IN-ITEM of a list's item, as one string."
  (let ((lines (list (ngrid--markdown-line))))
    (while (not (or (looking-at " *\\(?:$\\|```\\)\\||\\|#+ \\|[-*] ")
                    (and in-item (looking-at ngrid--markdown-item))))
      (push (ngrid--markdown-line) lines))
    (mapconcat #'string-trim (nreverse lines) " ")))

(defun ngrid--markdown-row ()
  "Read a table's row, as a list of its cells."
  (mapcar (lambda (cell) (string-replace "\0" "|" (string-trim cell)))
          (split-string (string-trim (string-replace "\\|" "\0" (ngrid--markdown-line)) "|" "| *")
                        "|")))

(defun ngrid--markdown-block ()
  "Read the block at point."
  (cond ((looking-at " *```")
         (let ((start (line-beginning-position 2)))
           (goto-char start)
           (re-search-forward "^ *```" nil 'move)
           (prog1 (list 'code (buffer-substring start (line-beginning-position))) (forward-line))))
        ((looking-at "\\(#+\\) +")
         (goto-char (match-end 0))
         (list 'heading (length (match-string 1)) (ngrid--markdown-line)))
        ((looking-at "|")
         (let (rows)
           (while (looking-at "|")
             (if (looking-at "[-|: ]+$") (forward-line) (push (ngrid--markdown-row) rows)))
           (cons 'table (nreverse rows))))
        ((looking-at ngrid--markdown-item)
         (goto-char (match-end 0))
         (list 'item (match-string 0) (ngrid--markdown-text t)))
        (t (list 'paragraph (ngrid--markdown-text nil)))))

(defun ngrid--read-markdown (file)
  "Return the blocks of the Markdown FILE."
  (with-temp-buffer
    (let ((coding-system-for-read 'utf-8)) (insert-file-contents file))
    (let (blocks)
      (while (progn (skip-chars-forward " \n") (not (eobp)))
        (beginning-of-line)
        (push (ngrid--markdown-block) blocks))
      (nreverse blocks))))

;;;; Laying out

(defun ngrid--markdown-inline (text link)
  "Return TEXT without its markup.
LINK makes a link's text from its label and target."
  (replace-regexp-in-string
   (concat "`` ?\\(.+?\\) ?``\\|`\\(?1:[^`]+\\)`\\|\\*\\*\\([^*]+\\)\\*\\*"
           "\\|!?\\[\\([^]]*\\)\\](\\([^)]+\\))")
   (lambda (markup)
     (let ((code (match-string 1 markup)) (bold (match-string 2 markup))
           (label (match-string 3 markup)) (target (match-string 4 markup)))
       (save-match-data
         (cond (code (concat "‘" code "’"))
               (bold (ngrid--markdown-inline bold link))
               (t (funcall link (ngrid--markdown-inline label link) target))))))
   text t t))

(defun ngrid--insert-filled (prefix text)
  "Insert TEXT after PREFIX, filled, and indented as far as that."
  (let ((start (point))
        (fill-prefix (make-string (length prefix) ?\s))
        (fill-column ngrid--manual-width)
        (sentence-end-double-space nil))
    (insert prefix text "\n")
    (when (> (- (point) start 1) fill-column)
      (fill-region-as-paragraph start (point) nil t))))

(defun ngrid--insert-table (rows)
  "Insert the table ROWS: in columns if it fits, or else as an entry for each row."
  (let ((widths (seq-map-indexed
                 (lambda (_ index)
                   (seq-max (mapcar (lambda (row) (string-width (or (nth index row) ""))) rows)))
                 (car rows))))
    (if (<= (+ (apply #'+ widths) (* 2 (length widths))) ngrid--manual-width)
        (dolist (row `(,(car rows) ,(mapcar (lambda (width) (make-string width ?-)) widths)
                       ,@(cdr rows)))
          (insert (string-trim-right (string-join (seq-mapn #'string-pad row widths) "  ")) "\n"))
      (dolist (row (cdr rows))
        (ngrid--insert-filled "" (car row))
        (seq-mapn (lambda (heading cell)
                    (unless (string-empty-p cell)
                      (ngrid--insert-filled
                       "     " (if (string-empty-p heading) cell (concat heading ": " cell)))))
                  (cdar rows) (cdr row))))))

(defun ngrid--insert-markdown (block link)
  "Insert BLOCK as Info text, and a blank line.
See `ngrid--markdown-inline' for LINK."
  (let ((inline (lambda (text) (ngrid--markdown-inline text link))))
    (pcase-exhaustive block
      (`(code ,text) (insert (replace-regexp-in-string "^." "     \\&" text t)))
      (`(heading ,level ,text)
       (let ((title (funcall inline text)))
         (insert title "\n" (make-string (string-width title) (aref "*=-." (1- (min level 4))))
                 "\n")))
      (`(table . ,rows) (ngrid--insert-table (mapcar (lambda (row) (mapcar inline row)) rows)))
      (`(item ,bullet ,text)
       (ngrid--insert-filled (concat "  " (replace-regexp-in-string "[-*]" "•" bullet))
                             (funcall inline text)))
      (`(paragraph ,text) (ngrid--insert-filled "" (funcall inline text)))))
  (insert "\n"))

(provide 'ngrid-markdown)
;;; ngrid-markdown.el ends here
