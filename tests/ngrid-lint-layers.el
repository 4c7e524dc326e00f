;;; ngrid-lint-layers.el --- Check that dependencies point down  -*- lexical-binding: t; -*-

;;; Commentary:

;; For tests/lint.  Each Lisp file names its layer, requires every file
;; whose names it uses, and requires nothing above it.  Each C++ file
;; includes only from its own folder and from those below.

;;; Code:

(require 'cl-lib)
(require 'lisp-mnt)
(require 'seq)
(require 'subr-x)

(defconst ngrid-lint-lisp-layers '("base" "world" "display" "kit" "toolkit" "gamegrid" "package")
  "The layers of the Lisp, lowest first.")

(defconst ngrid-lint-native-layers
  '(("base") ("system") ("files" "sound") ("world") ("toolkit") ("render") ("display") ("emacs"))
  "The folders of the module, lowest first.  Those in one list stand apart.")

(defvar ngrid-lint--findings nil "The faults that have been found.")

(defun ngrid-lint--find (&rest arguments)
  "Note the fault that `format' makes of ARGUMENTS."
  (cl-pushnew (apply #'format arguments) ngrid-lint--findings :test #'equal))

(defun ngrid-lint--read (file)
  "Return (FEATURE LAYER FORM...) for the Lisp FILE."
  (with-temp-buffer
    (insert-file-contents file)
    `(,(intern (file-name-base file)) ,(lm-header "Layer")
      ,@(read (concat "(" (buffer-string) "\n)")))))

(defun ngrid-lint--names (form)
  "Return the symbols that FORM uses.  Of quoted ones, only variables count."
  (pcase form
    (`(quote ,name) (and (symbolp name) (boundp name) (not (fboundp name)) (list name)))
    (`(interactive ,form . ,_modes) (ngrid-lint--names form))
    (`(,(or 'require 'provide) . ,_) nil)
    (`(autoload (quote ,name) . ,_) (list name))
    ((pred consp)
     (cl-loop for rest on form nconc (ngrid-lint--names (car rest)) into names
              finally return (nconc names (ngrid-lint--names rest))))
    ((pred symbolp) (and (string-prefix-p "ngrid" (symbol-name form)) (list form)))))

(defun ngrid-lint--owners (features)
  "Return a table from each name that FEATURES define to those that define it."
  (let ((owners (make-hash-table))
        (definers (make-hash-table :test #'equal)))
    (mapc #'require features)
    (pcase-dolist (`(,file . ,entries) load-history)
      (when-let* ((feature (car (memq (intern (file-name-base (or file ""))) features))))
        (dolist (entry entries)
          (pcase entry
            ((or (and (pred symbolp) name) `(defun . ,name))
             (when-let* ((other (gethash entry definers)) ((not (eq other feature)))
                         ;; A mode defines its keymap again.
                         ((not (string-suffix-p "-mode-map" (symbol-name name)))))
               (ngrid-lint--find "%s is defined in both %s and %s" name other feature))
             (puthash entry feature definers)
             (cl-pushnew feature (gethash name owners)))))))
    owners))

(defun ngrid-lint--check-lisp (files)
  "Check the layers of the Lisp FILES.  Loading them finds any cycle."
  (let* ((units (mapcar #'ngrid-lint--read files))
         (owners (ngrid-lint--owners (mapcar #'car units)))
         (height (lambda (feature)
                   (seq-position ngrid-lint-lisp-layers (cadr (assq feature units))))))
    (pcase-dolist (`(,feature ,layer . ,forms) units)
      (let ((required (cl-loop for form in forms
                               when (pcase form (`(require ',other) (car (assq other units))))
                               collect it)))
        (unless (funcall height feature)
          (ngrid-lint--find "%s.el needs a header Layer: with one of %s"
                            feature ngrid-lint-lisp-layers))
        (dolist (name (ngrid-lint--names forms))
          (let ((homes (gethash name owners)))
            (when (and homes (not (seq-intersection homes (cons feature required))))
              (ngrid-lint--find "%s.el does not require %s, for %s" feature (car homes) name))))
        (dolist (other required)
          (when (> (or (funcall height other) 0) (or (funcall height feature) 99))
            (ngrid-lint--find "%s.el, in %s, reaches up to %s" feature layer other)))))))

(defun ngrid-lint--folder-height (folder)
  "Return the height of the module's FOLDER, or nil if it has no place."
  (cl-position folder ngrid-lint-native-layers :test #'member))

(defun ngrid-lint--check-includes (file)
  "Check the includes of FILE, whose name starts with module/."
  (let* ((folder (nth 1 (split-string file "/")))
         (height (ngrid-lint--folder-height folder)))
    (unless height (ngrid-lint--find "%s is in no layer" file))
    (with-temp-buffer
      (insert-file-contents file)
      (when (and (not (equal folder "emacs")) (search-forward "<emacs-module.h>" nil t))
        (ngrid-lint--find "%s knows of Emacs" file))
      (while (re-search-forward "^#include \"\\([^/\"]+\\)/" nil t)
        (unless (or (equal (match-string 1) folder)
                    (< (or (ngrid-lint--folder-height (match-string 1)) 99) (or height 0)))
          (ngrid-lint--find "%s reaches up to %s" file (match-string 1)))))))

(defun ngrid-lint--check-map (files)
  "Check that the page on the architecture gives each of FILES its place."
  (with-temp-buffer
    (insert-file-contents "docs/architecture.md")
    (dolist (file files)
      (let ((name (string-remove-prefix "ngrid-" (file-name-base file))))
        (unless (or (string-match-p "/\\(?:ngrid\\.el\\|bind_\\|speaker/\\)" file)
                    (string-search (format "`%s`" name) (buffer-string)))
          (ngrid-lint--find "docs/architecture.md does not place %s" file))))))

(defun ngrid-lint-layers ()
  "Check the project in the current directory, and exit."
  (let ((lisp (directory-files "lisp" t "\\`ngrid.*\\.el\\'"))
        (native (directory-files-recursively "module" "\\.[ch]pp\\'")))
    (ngrid-lint--check-lisp lisp)
    (mapc #'ngrid-lint--check-includes native)
    (ngrid-lint--check-map (append lisp native)))
  (dolist (finding (reverse ngrid-lint--findings)) (message "%s" finding))
  (kill-emacs (if ngrid-lint--findings 1 0)))

(provide 'ngrid-lint-layers)
;;; ngrid-lint-layers.el ends here
