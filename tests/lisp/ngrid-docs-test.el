;;; ngrid-docs-test.el --- The manual is true and complete  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; Runs each `elisp' block of each page, and compares a form's value with
;; the `;; =>' comment after it.

;;; Code:

(require 'ngrid-testing)

(defconst ngrid-docs-test--root
  (expand-file-name "../../" (file-name-directory (or load-file-name buffer-file-name))))

(defun ngrid-docs-test--page (name)
  "Return the text of the page NAME."
  (with-temp-buffer
    (insert-file-contents (expand-file-name name ngrid-docs-test--root))
    (buffer-string)))

(defun ngrid-docs-test--pages ()
  "Return the names of all pages."
  (cons "README.md" (directory-files (expand-file-name "docs" ngrid-docs-test--root) t "\\.md\\'")))

(defun ngrid-docs-test--examples (page)
  "Return the forms on PAGE, each as (FORM) or (FORM VALUE)."
  (with-temp-buffer
    (insert (ngrid-docs-test--page page))
    (goto-char (point-min))
    (cl-loop while (search-forward "```elisp\n" nil t) append
             (cl-loop until (looking-at-p "\\(?:\\s-\\|\n\\|;.*\\)*```") collect
                      (cons (read (current-buffer))
                            (and (looking-at "[ \n]*;; =>") (goto-char (match-end 0))
                                 (list (read (current-buffer)))))))))

(ert-deftest ngrid-docs-examples-run ()
  (let ((checked 0))
    (dolist (page (ngrid-docs-test--pages))
      (ngrid-testing-cleanly
        (pcase-dolist (`(,form . ,expected) (ngrid-docs-test--examples page))
          (ert-info ((format "%s: %S" page form))
            (let ((value (save-current-buffer (eval form t))))
              (when expected
                (cl-incf checked)
                (should (equal value (car expected)))))))))
    (should (> checked 10))))

(defun ngrid-docs-test--public-names ()
  "Return the public names that the files in lisp/ define."
  (cl-loop for file in (directory-files (expand-file-name "lisp" ngrid-docs-test--root) t
                                        "\\`ngrid.*\\.el\\'")
           do (require (intern (file-name-base file)))
           append (with-temp-buffer
                    (insert-file-contents file)
                    (cl-loop while (re-search-forward
                                    "^(\\(?:cl-\\)?def[a-z-]+ \\(ngrid\\(?:-[a-z]+\\)*\\)[ \n]"
                                    nil t)
                             collect (intern (match-string 1))))))

(ert-deftest ngrid-docs-cover-every-public-name ()
  (let ((manual (mapconcat #'ngrid-docs-test--page (ngrid-docs-test--pages) ""))
        (names (ngrid-docs-test--public-names)))
    (should (> (length names) 100))
    (dolist (name names)
      (should (string-match-p (format "`\\(?:M-x \\|(\\)?%s[` )]" name) manual)))))

(ert-deftest ngrid-docs-docstrings-show-the-arguments ()
  (dolist (name (seq-filter #'fboundp (ngrid-docs-test--public-names)))
    (let* ((text (documentation name t))
           (usage (help-split-fundoc text name)))
      (ert-info ((symbol-name name))
        (should (stringp text))
        (dolist (argument (mapcar (lambda (argument) (or (car-safe argument) argument))
                                  (if usage (cdr (read (car usage)))
                                    (help-function-arglist name t))))
          (unless (string-match-p "\\`[&_]" (format "%s" argument))
            (should (string-search (upcase (format "%s" argument)) (or (cdr usage) text)))))))))

(ert-deftest ngrid-docs-reference-names-every-property ()
  (let ((page (ngrid-docs-test--page "docs/reference.md")))
    (should (> (length ngrid--properties) 20))
    (pcase-dolist (`(,keyword) ngrid--properties)
      (ert-info ((symbol-name keyword))
        (should (string-match-p (format "^| [^|\n]*`%s`" keyword) page))
        (should (string-match-p (format "^%s " keyword) (documentation 'ngrid-define-game t)))))))

(defun ngrid-docs-test--prose-matches (page regexp)
  "Return the first group of each match for REGEXP on PAGE, outside its examples."
  (with-temp-buffer
    (insert (ngrid-docs-test--page page))
    (goto-char (point-min))
    (while (re-search-forward "^ *```" nil t)
      (delete-region (match-beginning 0) (re-search-forward "^ *```")))
    (goto-char (point-min))
    (cl-loop while (re-search-forward regexp nil t) collect (match-string 1))))

(defun ngrid-docs-test--resolves-p (page link)
  "Return non-nil if LINK on PAGE leads to a file, and to the heading it names."
  (pcase-let* ((`(,name ,anchor) (split-string link "#"))
               (file (if (equal name "") page (expand-file-name name (file-name-directory page)))))
    (and (file-exists-p file)
         (or (not anchor)
             (member anchor (mapcar #'ngrid--heading-anchor
                                    (ngrid-docs-test--prose-matches file "^#+ \\(.*\\)")))))))

(ert-deftest ngrid-docs-links-resolve ()
  (let ((checked 0) broken)
    (dolist (page (cons "CHANGELOG.md" (ngrid-docs-test--pages)))
      (dolist (link (ngrid-docs-test--prose-matches page "\\](\\([^):]+\\))"))
        (cl-incf checked)
        (unless (ngrid-docs-test--resolves-p (expand-file-name page ngrid-docs-test--root) link)
          (push (cons (file-name-nondirectory page) link) broken))))
    (should-not broken)
    (should (> checked 50))))

(provide 'ngrid-docs-test)
;;; ngrid-docs-test.el ends here
