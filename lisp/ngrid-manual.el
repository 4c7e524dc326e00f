;;; ngrid-manual.el --- Read ngrid's manual in Info  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: base

;;; Commentary:

;; The manual's one source is the Markdown in docs/.  It is turned into an
;; Info file whenever it is asked for, so it needs no Texinfo and is never
;; stale.  Each page is a node, with a node for each of its sections.

;;; Code:

(require 'cl-lib)
(require 'ngrid-home)
(require 'ngrid-markdown)
(require 'seq)
(require 'subr-x)

(defconst ngrid--first-pages
  '("install" "gamegrid" "first-game" "action-game" "reference" "grid" "input" "menus" "time"
    "pixels" "motion" "sound" "toolkit")
  "The pages that open the manual, in order.")

(defconst ngrid--last-pages '("limits" "formats" "benchmarks" "architecture")
  "The pages that close the manual, in order.  Any other goes before them.")

(cl-defstruct (ngrid--node (:constructor ngrid--make-node (name up target blocks)) (:copier nil))
  "A node of the manual, below the one named UP.  Markdown links to it as TARGET."
  name up target blocks)

;;;; From pages to nodes

(defun ngrid--manual-pages (directory)
  "Return the Markdown files in DIRECTORY, in the manual's order."
  (seq-sort-by (lambda (file)
                 (let ((name (file-name-base file)))
                   (or (seq-position ngrid--first-pages name)
                       (+ 100 (or (seq-position ngrid--last-pages name) -1)))))
               #'< (directory-files directory t "\\`[a-z].*\\.md\\'")))

(defun ngrid--node-name-for (heading page nodes)
  "Return a name for the node of HEADING on PAGE, that none of NODES has."
  (let ((name (string-clean-whitespace (replace-regexp-in-string "[`*,:.()]" "" heading))))
    (while (cl-find name (append '("Top" "Index") (mapcar #'ngrid--node-name nodes))
                    :test #'cl-equalp)
      (setq name (format "%s - %s" name page)))
    name))

(defun ngrid--heading-anchor (heading)
  "Return the part after # of a link to HEADING."
  (string-replace " " "-" (replace-regexp-in-string "[^[:alnum:] _-]" "" (downcase heading))))

(defun ngrid--manual-nodes (directory)
  "Return the nodes for the pages in DIRECTORY."
  (let (nodes)
    (dolist (file (ngrid--manual-pages directory))
      (let ((target (file-name-nondirectory file)) page)
        (dolist (block (ngrid--read-markdown file))
          (let* ((heading (and (eq (car block) 'heading) (<= (nth 1 block) 2) (nth 2 block)))
                 (name (and (or heading (not page))
                            (ngrid--node-name-for (or heading target) (or page target) nodes))))
            (when name
              (push (ngrid--make-node
                     name (or page "Top")
                     (if page (concat target "#" (ngrid--heading-anchor heading)) target) nil)
                    nodes)
              (setq page (or page name)))
            (push block (ngrid--node-blocks (car nodes)))))))
    (dolist (node nodes) (cl-callf nreverse (ngrid--node-blocks node)))
    (nreverse nodes)))

;;;; From nodes to Info

(defun ngrid--manual-link (label target node nodes)
  "Return the text of a link in NODE, with LABEL, to TARGET among NODES."
  (let* ((target (if (string-prefix-p "#" target)
                     (concat (car (split-string (ngrid--node-target node) "#")) target)
                   target))
         (found (seq-some (lambda (name)
                            (cl-find name nodes :key #'ngrid--node-target :test #'equal))
                          (list target (car (split-string target "#"))))))
    (cond (found (format "%s (*note %s::)" label (ngrid--node-name found)))
          ((string-prefix-p "../" target) (format "%s (%s)" label (substring target 3)))
          (t (format "%s (%s)" label target)))))

(defun ngrid--node-children (name nodes)
  "Return the names of those of NODES that are below the one called NAME."
  (cl-loop for node in nodes
           when (equal (ngrid--node-up node) name) collect (ngrid--node-name node)))

(defun ngrid--insert-node (node nodes)
  "Insert NODE, which is one of NODES, with its menu."
  (let* ((name (ngrid--node-name node))
         (up (ngrid--node-up node))
         (siblings (ngrid--node-children up nodes))
         (next (cadr (member name siblings))))
    (insert "\^_\nFile: ngrid.info,  Node: " name (if next (concat ",  Next: " next) "")
            ",  Prev: " (or (cadr (member name (reverse siblings))) up) ",  Up: " up "\n\n")
    (dolist (block (ngrid--node-blocks node))
      (ngrid--insert-markdown
       block (lambda (label target) (ngrid--manual-link label target node nodes))))
    (when-let* ((children (ngrid--node-children name nodes)))
      (insert "* Menu:\n\n")
      (dolist (child children) (insert "* " child "::\n"))
      (insert "\n"))))

(defun ngrid--note-index-entries (start name entries)
  "Add to the hash table ENTRIES the names after START, which begins the node NAME.
A name's entry is the first place where it opens a line, as it does
in a table, or else the first place of all."
  (save-excursion
    (goto-char start)
    (while (re-search-forward "‘(?\\(ngrid-[a-z0-9-]*[a-z0-9]\\)[ ’)]" nil t)
      (let ((symbol (match-string 1))
            (opening (= (match-beginning 0) (line-beginning-position))))
        (pcase (gethash symbol entries)
          ((or 'nil (and `(,_ ,_ nil) (guard opening)))
           (puthash symbol (list name (1- (count-lines start (point))) opening) entries)))))))

(defun ngrid--insert-manual (directory)
  "Insert the Info file for the pages in DIRECTORY."
  (let ((nodes `(,(ngrid--make-node "Top" "(dir)" "" '((heading 1 "ngrid")
                                                       (paragraph "Fast grid games in Emacs.")))
                 ,@(ngrid--manual-nodes directory)
                 ,(ngrid--make-node "Index" "Top" "" '((heading 1 "Index")))))
        (entries (make-hash-table :test #'equal)))
    (insert "This is ngrid's manual, made from its Markdown pages.\n\n")
    (dolist (node nodes)
      (let ((start (point)))
        (ngrid--insert-node node nodes)
        (ngrid--note-index-entries start (ngrid--node-name node) entries)))
    (insert "\0\b[index\0\b]\n* Menu:\n\n")
    (dolist (symbol (sort (hash-table-keys entries) #'string<))
      (pcase-let ((`(,name ,line ,_) (gethash symbol entries)))
        (insert (format "* %-32s %s. (line %d)\n" (concat symbol ":") name line))))
    ;; In two parts, or Emacs would take it for this file's own list.
    (insert "\n\^_\nLocal " "Variables:\ncoding: utf-8\nEnd:\n")))

(defun ngrid--write-manual (file)
  "Write the manual to FILE, as Info."
  (let ((pages (ngrid--require-own-directory "docs"))
        (coding-system-for-write 'utf-8-unix))
    (with-temp-file file
      (setq indent-tabs-mode nil)
      (ngrid--insert-manual pages))))

(defun ngrid--write-info-files ()
  "Write the manual in `default-directory', with the file that lists it for Info."
  (ngrid--write-manual "ngrid.info")
  (with-temp-file "dir"
    (insert "\^_\nFile: dir,\tNode: Top\n\n* Menu:\n\nEmacs\n"
            "* ngrid: (ngrid).               Fast grid games, and a kit for writing them.\n")))

;;;###autoload
(defun ngrid-manual ()
  "Read ngrid's manual in Info."
  (interactive)
  (let ((file (expand-file-name "ngrid/ngrid.info" user-emacs-directory)))
    (make-directory (file-name-directory file) t)
    (ngrid--write-manual file)
    (info file "*info: ngrid*")))

(provide 'ngrid-manual)
;;; ngrid-manual.el ends here
