;;; ngrid-manual-test.el --- Tests of the manual in Info  -*- lexical-binding: t; -*-

;;; Code:

(require 'ert)
(require 'info)
(require 'ngrid-manual)

(defun ngrid-manual-test--text (&rest pages)
  "Return the Info text for PAGES, which are file names and contents in turn."
  (let ((directory (make-temp-file "ngrid-pages" t)))
    (unwind-protect
        (with-temp-buffer
          (while pages
            (let ((file (expand-file-name (pop pages) directory)))
              (write-region (pop pages) nil file nil 'silent)))
          (ngrid--insert-manual directory)
          (buffer-string))
      (delete-directory directory t))))

(ert-deftest ngrid-manual-lays-out-each-kind-of-block ()
  (let ((text (ngrid-manual-test--text
               "one.md" "# One\r\n\r\nSee [this](two.md#more-words) and\r\n`a*b`.\r\n"
               "two.md" (concat "# Two\n\n```elisp\n# No heading\n```\n\n## More: words\n\n"
                                "| A | B |\n|---|---|\n| `x\\|y` | z |\n\n"
                                "- An\n  item\n\n## One\n"))))
    (dolist (part '("See this (*note More words::) and" "\n     # No heading\n"
                    "A      B\n-----  -\n‘x|y’  z\n" "  • An item\n" "* One - Two::\n"))
      (should (string-search part text)))))

(ert-deftest ngrid-manual-has-every-word-and-no-broken-link ()
  (let* ((user-emacs-directory (make-temp-file "ngrid-manual" t))
         (words (make-hash-table :test #'equal)))
    (unwind-protect
        (save-window-excursion
          (ngrid-manual)
          (let ((text (save-restriction (widen) (buffer-substring-no-properties 1 (point-max))))
                (start 0))
            (dolist (word (split-string text "[^[:alpha:]]+")) (puthash word t words))
            (while (string-match "\\*note[ \n]+\\([^:]+\\)::" text start)
              (setq start (match-end 0))
              (Info-goto-node (string-clean-whitespace (match-string 1 text)))))
          (Info-index "ngrid-best-score")
          (should (string-search "ngrid-best-score" (thing-at-point 'line)))
          (kill-buffer))
      (delete-directory user-emacs-directory t))
    (dolist (page (ngrid--manual-pages (ngrid--own-directory "docs")))
      (with-temp-buffer
        (insert-file-contents page)
        (let ((prose (replace-regexp-in-string "\\](.*?)\\|```.*\\|^|.*\n|[-|: ]+$" " "
                                               (buffer-string))))
          (should-not (seq-remove (lambda (word) (gethash word words))
                                  (split-string prose "[^[:alpha:]]+" t))))))))

(provide 'ngrid-manual-test)
;;; ngrid-manual-test.el ends here
