;;; ngrid-home.el --- Find ngrid's files other than its Lisp  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: base

;;; Commentary:

;; A package has the C++ sources, the samples and the manual beside the
;; Lisp, and a checkout has them one directory up.  By default straight.el
;; and elpaca link or copy only the Lisp, and leave the rest in their clone.

;;; Code:

(require 'ngrid-error)
(require 'subr-x)

(defconst ngrid--directory (file-name-directory (or load-file-name buffer-file-name))
  "The directory that holds ngrid's Lisp files.")

;; The samples' autoloads call this, so it goes whole among them.
;;;###autoload
(progn
  (defun ngrid--locate (name lisp)
    "Return the file NAME of the ngrid whose Lisp is in the directory LISP, or nil.
NAME is relative to the top of a package or a checkout."
    (let ((default-directory lisp))
      (if (file-exists-p name)
          (expand-file-name name)
        (let ((real (file-name-directory (file-truename (expand-file-name "ngrid-home.el")))))
          (catch 'found
            (dolist (top (append (list real (expand-file-name "../" real))
                                 (file-expand-wildcards "../../repos/*ngrid*" t)
                                 (file-expand-wildcards "../../sources/*ngrid*" t)))
              (when (and (file-exists-p (expand-file-name name top))
                         (file-exists-p (expand-file-name "module/emacs" top)))
                (throw 'found (expand-file-name name top))))))))))

(defun ngrid--own-directory (name)
  "Return ngrid's directory NAME, such as \"module\", or nil if this copy lacks it."
  (when-let* ((directory (ngrid--locate name ngrid--directory)))
    (file-name-as-directory directory)))

(defun ngrid--require-own-directory (name)
  "Return ngrid's directory NAME, or say how to get it."
  (or (ngrid--own-directory name)
      (ngrid--error "This copy of ngrid lacks %s/: install it again, with the recipe %s" name
                    (concat ":files (\"lisp/*.el\" \"examples/ngrid*\" \"CMakeLists.txt\" "
                            "\"LICENSE\" \"module\" \"docs\")"))))

(provide 'ngrid-home)
;;; ngrid-home.el ends here
