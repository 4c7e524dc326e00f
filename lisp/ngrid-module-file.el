;;; ngrid-module-file.el --- Find and open the native module's file  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: base

;;; Commentary:

;; A library cannot be unloaded, so one that was built from other sources
;; is told apart beforehand, by their checksums: the "stamp".

;;; Code:

(require 'ngrid-error)
(require 'ngrid-home)
(require 'seq)
(require 'subr-x)

(defcustom ngrid-module-directory (expand-file-name "ngrid/modules/" user-emacs-directory)
  "The directory in which `ngrid-compile-module' keeps the module."
  :type 'directory
  :group 'ngrid)

(defvar ngrid--module-hook nil "Functions to call once the module has loaded.")

(defvar ngrid--module-file nil "The file of the module that was loaded.")

;;;; Finding

(defun ngrid--source-stamp (sources)
  "Return the checksums of the module's files in SOURCES, as a sorted list.
The build writes the same lines to ngrid-native.sha1."
  (let* ((default-directory sources)
         (case-fold-search nil)
         (files (directory-files-recursively
                 "." "\\`\\(?:[a-z].*\\.\\(?:[ch]pp\\|cmake\\)\\|CMakeLists\\.txt\\)\\'")))
    (with-temp-buffer
      (set-buffer-multibyte nil)
      (sort (mapcar (lambda (file)
                      (erase-buffer)
                      (insert-file-contents-literally file)
                      (concat (sha1 (current-buffer)) "  " (string-remove-prefix "./" file)))
                    files)
            #'string<))))

(defun ngrid--built-module (build stamp)
  "Return the module in the directory BUILD, if its sources had STAMP."
  (let ((stamp-file (expand-file-name "ngrid-native.sha1" build)))
    (and (file-readable-p stamp-file)
         (with-temp-buffer
           (insert-file-contents-literally stamp-file)
           (equal (sort (split-string (buffer-string) "[\r\n]" t) #'string<) stamp))
         (expand-file-name (concat "ngrid-native" module-file-suffix) build))))

(defun ngrid--compiled-module (stamp)
  "Return where `ngrid-compile-module' puts the module whose sources have STAMP.
Each version and system has its own name, so none replaces another."
  (let ((hash (sha1 (string-join (cons system-configuration stamp) "\n"))))
    (expand-file-name (concat "ngrid-native-" (substring hash 0 16) module-file-suffix)
                      ngrid-module-directory)))

(defun ngrid--provided-module ()
  "Return the module on `load-path', where a distribution puts it, or nil."
  (locate-library (concat "ngrid-native" module-file-suffix) t))

(defun ngrid--find-module ()
  "Return the file of a module that was built here for these Lisp files, or nil."
  (or (ngrid--provided-module)
      (when-let* ((sources (ngrid--own-directory "module"))
                  (stamp (ngrid--source-stamp sources)))
        (seq-find (lambda (file) (and file (file-exists-p file)))
                  (list (ngrid--compiled-module stamp)
                        (ngrid--built-module (expand-file-name "../build" sources) stamp))))))

(defun ngrid--prebuilt-module ()
  "Return the module that came in ngrid's package, or nil.
It may be for another kind of system."
  (when-let* ((directory (ngrid--own-directory "prebuilt")))
    (car (directory-files directory t "\\`ngrid-native\\.\\(?:so\\|dylib\\|dll\\)\\'"))))

(defun ngrid--companion (module name)
  "Return the file that the program NAME has, if it was built with MODULE."
  (expand-file-name (concat name (string-remove-prefix "ngrid-native" (file-name-base module))
                            (and (eq system-type 'windows-nt) ".exe"))
                    (file-name-directory module)))

;;;; Opening

(defun ngrid--require-module-support ()
  "Signal an error unless this Emacs can load a module."
  (unless module-file-suffix
    (ngrid--error "This Emacs cannot load modules: use one configured with --with-modules")))

(defun ngrid--try-module (file)
  "Load the module FILE and return nil, or else a message with the loader's reason."
  (condition-case failure
      (progn (module-load file)
             (setq ngrid--module-file file)
             (run-hooks 'ngrid--module-hook)
             nil)
    (module-load-failed
     (format "The module %s does not load (%s)" file
             ;; The last datum of this error is the text from dlerror.
             (if (eq (car failure) 'module-open-failed)
                 (string-remove-prefix (concat file ": ") (car (last failure)))
               (error-message-string failure))))))

(defun ngrid--open-module (file)
  "Load the module FILE, or signal with the loader's reason."
  (when-let* ((message (ngrid--try-module file))) (ngrid--error "%s" message)))

(provide 'ngrid-module-file)
;;; ngrid-module-file.el ends here
