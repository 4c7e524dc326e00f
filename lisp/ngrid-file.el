;;; ngrid-file.el --- Read and replace whole files  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: base

;;; Commentary:

;; The module reads files within a limit, and replaces them atomically
;; under a lock.  It takes local names only, so a remote or compressed
;; file goes through a local copy.

;;; Code:

(require 'ngrid-module)

(ngrid--natives ngrid--read-file ngrid--write-file)

(defcustom ngrid-save-directory nil
  "The directory of saved games and of settings.
Nil stands for games/ in `user-emacs-directory'."
  :type '(choice (const nil) directory)
  :group 'ngrid)

(defun ngrid--games-directory ()
  "Return the directory of saved games and settings."
  (or ngrid-save-directory (expand-file-name "games" user-emacs-directory)))

(defun ngrid--encode-file-name (file)
  "Return the absolute name FILE as the bytes that the system knows it by.
Windows names files in Unicode, which the module takes as UTF-8."
  (encode-coding-string file (or (and (not (eq system-type 'windows-nt))
                                      (or file-name-coding-system default-file-name-coding-system))
                                 'utf-8-unix)))

(defun ngrid--copy-bytes (from to)
  "Copy the file FROM to TO, through their file name handlers."
  (let ((coding-system-for-read 'no-conversion)
        (coding-system-for-write 'no-conversion)
        (create-lockfiles nil))
    (with-temp-file to
      (set-buffer-multibyte nil)
      (insert-file-contents from))))

(defun ngrid--call-with-path (file access function)
  "Call FUNCTION with a path by which the module can reach FILE.
ACCESS is `read', or `write' if FUNCTION may replace the file; its
directory is then created if need be.  Return FUNCTION's value."
  (setq file (file-name-unquote (expand-file-name file)))
  (when (eq access 'write)
    (make-directory (file-name-directory file) t))
  (if (not (find-file-name-handler file 'write-region))
      (funcall function (ngrid--encode-file-name file))
    (let* ((directory (make-temp-file "ngrid-" t))
           (copy (expand-file-name "copy" directory)))
      (unwind-protect
          (progn
            (when (file-exists-p file)
              (ngrid--copy-bytes file copy))
            (prog1 (funcall function (ngrid--encode-file-name copy))
              (when (and (eq access 'write) (file-exists-p copy))
                (ngrid--copy-bytes copy file))))
        (delete-directory directory t)))))

(defun ngrid--file-bytes (file limit)
  "Return the contents of FILE as a unibyte string, or nil if it is missing.
Refuse a file of more than LIMIT bytes."
  (ngrid--call-with-path file 'read (lambda (path) (ngrid--read-file path limit))))

(defun ngrid--replace-file (file bytes)
  "Make the unibyte string BYTES the contents of FILE, all at once."
  (ngrid--call-with-path file 'write (lambda (path) (ngrid--write-file path bytes))))

(provide 'ngrid-file)
;;; ngrid-file.el ends here
