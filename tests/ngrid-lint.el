;;; ngrid-lint.el --- Run the Lisp linters in batch  -*- lexical-binding: t; -*-

;;; Commentary:

;; For tests/lint.  Each function checks the files that remain on the
;; command line, and exits with a failure if there is any finding.

;;; Code:

(require 'bytecomp)
(require 'seq)

(defvar checkdoc-create-error-function)
(defvar checkdoc-verb-check-experimental-flag)
(defvar package-directory-list)
(defvar package-lint-main-file)
(declare-function checkdoc-current-buffer "checkdoc")
(declare-function package-lint-batch-and-exit "ext:package-lint")

(defun ngrid-lint--compiles-p (file)
  "Return non-nil if FILE byte-compiles without a warning."
  (let* ((output (make-temp-file "ngrid-lint" nil ".elc"))
         (load-path (cons (file-name-directory file) load-path))
         (byte-compile-dest-file-function (lambda (_) output))
         (byte-compile-error-on-warn t))
    (unwind-protect (byte-compile-file file)
      (delete-file output))))

(defun ngrid-lint--documented-p (file)
  "Return non-nil if checkdoc finds nothing in FILE."
  (require 'checkdoc)
  (with-current-buffer (find-file-noselect file)
    (let* ((clean t)
           (checkdoc-verb-check-experimental-flag nil)
           (checkdoc-create-error-function
            (lambda (text start &rest _)
              (message "%s:%d: %s" file (line-number-at-pos start) text)
              (setq clean nil))))
      (checkdoc-current-buffer t)
      clean)))

(defun ngrid-lint-file ()
  "Check one file with the byte-compiler and checkdoc."
  (let* ((file (expand-file-name (pop command-line-args-left)))
         (compiles (ngrid-lint--compiles-p file)))
    (kill-emacs (if (and (ngrid-lint--documented-p file) compiles) 0 1))))

(defconst ngrid-lint--tolerated
  '("Package should have a Homepage or URL header."
    ;; Debian 12's package-lint is older than Emacs 28.1.
    "This makes the package uninstallable in all released Emacs versions.")
  "The findings of package-lint that are no fault.  ngrid has no public URL.")

(defun ngrid-lint--drop-tolerated (findings)
  "Return FINDINGS without those in `ngrid-lint--tolerated'."
  (seq-remove (lambda (finding) (member (nth 3 finding) ngrid-lint--tolerated)) findings))

(defun ngrid-lint-package ()
  "Check files with package-lint, as parts of the package ngrid."
  (require 'package)
  (add-to-list 'package-directory-list "/usr/share/emacs/site-lisp/elpa-src")
  (package-initialize)
  (require 'package-lint)
  (setq package-lint-main-file (expand-file-name "lisp/ngrid.el"))
  (advice-add 'package-lint-buffer :filter-return #'ngrid-lint--drop-tolerated)
  (package-lint-batch-and-exit))

(provide 'ngrid-lint)
;;; ngrid-lint.el ends here
