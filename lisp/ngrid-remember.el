;;; ngrid-remember.el --- Choices and variables that outlast Emacs  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; Each game has a file of settings.  Only what the player has changed is
;; written to it, so a default stays the author's to change, and two open
;; games do not undo each other's work.

;;; Code:

(require 'cl-lib)
(require 'ngrid-definition)
(require 'ngrid-error)
(require 'ngrid-file)
(require 'ngrid-parts)
(require 'ngrid-rehearsal)
(require 'ngrid-run)
(require 'ngrid-serial)
(require 'subr-x)

(defconst ngrid--settings-heading "ngrid settings 1\n" "The first line of a file of settings.")
(defconst ngrid--largest-settings (* 1024 1024) "How many bytes a file of settings may have.")

(ngrid--define-property :remember "a list of variables"
  (ngrid--list-of (lambda (name) (and (symbolp name) (not (macroexp-const-p name))))))

(ngrid--define-part ngrid--settings
  "Return each (VARIABLE . TEXT) that lasts, as it was when last read or written."
  :lasting t :copy #'copy-alist)

(ngrid--define-part ngrid--replayed
  "Return non-nil while this game's variables have the values of a replay."
  :lasting t :copy #'identity)

(defun ngrid--lasting-variables ()
  "Return the variables of this game that outlast Emacs."
  (delete-dups (append (mapcar #'car (ngrid--all-choices)) (ngrid--property :remember) nil)))

(defun ngrid--data-text (value)
  "Return the lines that describe VALUE.  Signal unless it is plain data."
  (with-temp-buffer (ngrid--insert-data value) (buffer-string)))

(defun ngrid--text-data (text)
  "Return the value that TEXT, from `ngrid--data-text', describes."
  (with-temp-buffer (save-excursion (insert text)) (ngrid--read-data)))

(defun ngrid--variable-text (variable)
  "Return the lines that describe VARIABLE's value, or nil if it cannot be kept."
  (condition-case failure (ngrid--data-text (symbol-value variable))
    (ngrid--unsavable
     ;; A choice's values may be functions, which is no fault of the author's.
     (when (memq variable (ngrid--property :remember))
       (display-warning 'ngrid (format "%s cannot remember %s: it holds %s"
                                       ngrid--game variable (cadr failure))))
     nil)))

;;;; The file

(defun ngrid--settings-file ()
  "Return the name of this game's file of settings."
  (ngrid--stand-in-file
   (expand-file-name (replace-regexp-in-string "[^[:alnum:]_-]" "_" (symbol-name ngrid--game))
                     (expand-file-name "settings" (ngrid--games-directory)))))

(defun ngrid--read-settings ()
  "Return each (VARIABLE . VALUE) in this game's file.  Set a damaged file aside."
  (when-let* ((file (ngrid--settings-file))
              (bytes (ngrid--file-bytes file ngrid--largest-settings)))
    (let* ((text (string-replace "\r\n" "\n"
                                 (decode-coding-string bytes 'utf-8-with-signature-unix)))
           (data (and (string-prefix-p ngrid--settings-heading text)
                      (ignore-errors
                        (ngrid--text-data
                         (concat (string-trim (substring text (length ngrid--settings-heading)))
                                 "\n"))))))
      (if (and data (funcall (ngrid--list-of #'consp) data))
          data
        (rename-file file (concat file ".damaged") t)
        (display-warning 'ngrid (format "The settings of %s were damaged, and are now in %s.damaged"
                                        ngrid--game file))
        nil))))

(defun ngrid--write-settings (variables)
  "Write the values of VARIABLES to this game's file, and keep its others."
  (let ((data (ngrid--read-settings)))
    (dolist (variable variables) (setf (alist-get variable data) (symbol-value variable)))
    (let ((bytes (encode-coding-string (concat ngrid--settings-heading (ngrid--data-text data))
                                       'utf-8-unix)))
      (when (length> bytes ngrid--largest-settings)
        (ngrid--error "They are over the limit of 1 MiB; see `ngrid-define-save' for more"))
      (ngrid--replace-file (ngrid--settings-file) bytes))))

(defmacro ngrid--despite-settings (verb &rest body)
  "Run BODY, which is to VERB this game's settings.  A fault is only reported."
  (declare (indent 1) (debug t))
  `(condition-case failure (progn ,@body)
     (error (display-warning 'ngrid (format "Cannot %s the settings of %s: %s"
                                            ,verb ngrid--game (ngrid--reason failure)))
            nil)))

;;;; Recalling and keeping

(defun ngrid--recall-settings ()
  "Give the lasting variables that are new to this buffer the file's values."
  (when-let* ((new (cl-remove-if (lambda (variable) (assq variable (ngrid--settings)))
                                 (ngrid--lasting-variables))))
    (let ((data (ngrid--despite-settings "read" (ngrid--read-settings))))
      (dolist (variable new)
        (let ((kept (assq variable data))
              (choice (assq variable (ngrid--all-choices))))
          (cond ((and kept (or (not choice) (assoc (cdr kept) (cddr choice))))
                 (set (make-local-variable variable) (cdr kept)))
                ((not choice)
                 (set (make-local-variable variable)
                      (and (boundp variable) (ngrid--copy-setting (symbol-value variable))))))
          (push (cons variable (ngrid--variable-text variable)) (ngrid--settings)))))
    (add-hook 'kill-emacs-hook #'ngrid--keep-all-settings 10)
    (dolist (hook '(kill-buffer-hook change-major-mode-hook))
      (add-hook hook #'ngrid--keep-last-settings -80 t))))

(defun ngrid--keep-settings ()
  "Write the lasting variables of this game that have changed."
  (when-let* (((and (ngrid--settings) (not (ngrid--replayed)) (not (ngrid--rehearsing-p 'preview))))
              (changed (cl-loop for (variable . old) in (ngrid--settings)
                                for text = (ngrid--variable-text variable)
                                when (and text (not (equal text old)))
                                collect (cons variable text))))
    (ngrid--despite-settings "write"
      (ngrid--write-settings (mapcar #'car changed))
      (pcase-dolist (`(,variable . ,text) changed)
        (setf (alist-get variable (ngrid--settings)) text)))))

(defun ngrid--keep-all-settings ()
  "Write what has changed in every game, that of the most recent buffer last."
  (dolist (buffer (reverse (ngrid--open-games)))
    (with-current-buffer buffer (ngrid--keep-settings))))

(defun ngrid--keep-last-settings ()
  "Write what has changed in this game, which is being closed."
  (ngrid--keep-settings)
  (unless (remq (current-buffer) (ngrid--open-games))
    (remove-hook 'kill-emacs-hook #'ngrid--keep-all-settings)))

;;;; Recordings

(defun ngrid--copy-setting (value)
  "Return a copy of VALUE if it is plain data, and otherwise VALUE."
  (condition-case nil (ngrid--text-data (ngrid--data-text value)) (ngrid--unsavable value)))

(defun ngrid--settings-to-record ()
  "Return each (VARIABLE . VALUE) of :remember, for a run that starts now."
  (ngrid--reclaim-settings)
  (mapcar (lambda (variable) (cons variable (ngrid--copy-setting (symbol-value variable))))
          (ngrid--property :remember)))

(defun ngrid--borrow-settings (values)
  "Take on VALUES, from `ngrid--settings-to-record', until the player's next run."
  (ngrid--keep-settings)
  (setf (ngrid--replayed) t)
  (dolist (variable (ngrid--property :remember))
    (when-let* ((recorded (assq variable values)))
      (set (make-local-variable variable) (ngrid--copy-setting (cdr recorded))))))

(defun ngrid--reclaim-settings ()
  "After a replay, give the lasting variables the player's own values again."
  (when (and (ngrid--replayed) (not (ngrid--rehearsing-p 'replay)))
    (setf (ngrid--replayed) nil)
    (pcase-dolist (`(,variable . ,text) (ngrid--settings))
      (when text (set (make-local-variable variable) (ngrid--text-data text))))))

(add-hook 'ngrid--definition-hook #'ngrid--recall-settings -50)

(provide 'ngrid-remember)
;;; ngrid-remember.el ends here
