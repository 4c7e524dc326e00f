;;; ngrid-rehearsal.el --- Whether play is real  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: base

;;; Commentary:

;; A title's preview, a replay and a test are rehearsals.  Nothing in them
;; reaches the user's scores, saves or speakers: a file that a game would
;; write is copied, and the copy stands in for it.

;;; Code:

(require 'cl-lib)
(require 'subr-x)

(cl-defstruct (ngrid--rehearsal (:constructor ngrid--make-rehearsal (kind outer)) (:copier nil))
  (kind nil :documentation "One of `preview', `replay' and `test'.")
  (outer nil :documentation "The rehearsal that this one is part of, or nil.")
  (directory nil :documentation "Its own directory, or nil until one is needed."))

(defvar ngrid--rehearsal nil "The rehearsal under way, or nil while play is real.")

(defsubst ngrid--real-p ()
  "Return non-nil if play is real."
  (not ngrid--rehearsal))

(defun ngrid--rehearsing-p (kind)
  "Return non-nil if the innermost rehearsal is of KIND."
  (and ngrid--rehearsal (eq (ngrid--rehearsal-kind ngrid--rehearsal) kind)))

(defun ngrid--rehearse (kind function)
  "Call FUNCTION as a rehearsal of KIND, and then delete all that it wrote."
  (let ((ngrid--rehearsal (ngrid--make-rehearsal kind ngrid--rehearsal)))
    (unwind-protect (funcall function)
      (when-let* ((directory (ngrid--rehearsal-directory ngrid--rehearsal)))
        (delete-directory directory t)))))

(defun ngrid--throwaway-directory ()
  "Return the directory that lasts as long as the rehearsal under way."
  (or (ngrid--rehearsal-directory ngrid--rehearsal)
      (setf (ngrid--rehearsal-directory ngrid--rehearsal)
            (file-name-as-directory (make-temp-file "ngrid-" t)))))

(defun ngrid--stand-in-file (file)
  "Return the absolute FILE, or in a rehearsal a copy that may be changed."
  (if (or (ngrid--real-p) (string-prefix-p (ngrid--throwaway-directory) file))
      file
    (let* ((directory (expand-file-name (md5 file nil nil 'utf-8) (ngrid--throwaway-directory)))
           (copy (expand-file-name (file-name-nondirectory file) directory)))
      (unless (file-exists-p directory)
        (make-directory directory)
        (let ((original (let ((ngrid--rehearsal (ngrid--rehearsal-outer ngrid--rehearsal)))
                          (ngrid--stand-in-file file))))
          (when (file-regular-p original) (copy-file original copy nil t))))
      copy)))

(provide 'ngrid-rehearsal)
;;; ngrid-rehearsal.el ends here
