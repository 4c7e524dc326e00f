;;; ngrid-parts.el --- The one record of a game's state  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: world

;;; Commentary:

;; A game's state is a record of parts.  Each file registers its own with
;; `ngrid--define-part', and starting a run, cloning, snapshots, saving,
;; loading and closing all work from that register.

;;; Code:

(require 'cl-lib)
(require 'subr-x)

(defvar ngrid--parts nil "Each (NAME . OPTIONS), in the order of their registration.")

(defvar ngrid--prepare-load-functions nil
  "Functions to call with a save's plist, to define the tiles that its parts name.")
(defvar ngrid--load-hook nil "Functions to call in a game once a save has been loaded.")

(defvar-local ngrid--record nil "This game's parts by name, or nil until one is needed.")

(defmacro ngrid--define-part (name doc &rest options)
  "Register NAME, which DOC describes, as a part of every game's record.
The function NAME returns its value, and is a place for `setf'.  Parts
are handled in order of registration, and in the game's buffer.  OPTIONS:

:make     A function that returns its first value; by default that is nil.
:variable Non-nil to keep it in the buffer-local variable NAME instead.
          Its first value is then the constant :value.
:lasting  Non-nil if it outlasts a run.  Otherwise each run starts afresh.
:reset    A function to call as a run starts.
:close    A function to call with a value that is being dropped.
:save     A function that returns a plist of plain data, for a save.
:load     A function from a save's whole plist to a value.  It signals if
          the data is bad, and changes nothing.  Its keys may be missing.
:adopt    A function that takes that value on, and cannot fail.  By
          default the value replaces the part's.
:snapshot Non-nil if the saved keys belong in `ngrid-snapshot'.
:copy     A function from its value to a clone's.  Without one, a clone
          loads what :save gives, or else starts afresh."
  (declare (indent 1) (doc-string 2) (debug (symbolp stringp &rest form)))
  `(progn
     ,@(if (plist-get options :variable)
           `((defvar-local ,name ,(plist-get options :value) ,doc))
         `((defsubst ,name ()
             ,doc
             (or (and ngrid--record (gethash ',name ngrid--record))
                 ,(and (plist-get options :make) `(ngrid--make-part ',name))))
           (gv-define-setter ,name (value) (list 'ngrid--set-part '',name value))))
     (ngrid--register-part ',name (list ,@options))))

(defun ngrid--register-part (name options)
  "Give the part NAME its OPTIONS.  A part that is known keeps its place."
  (if-let* ((part (assq name ngrid--parts)))
      (setcdr part options)
    (setq ngrid--parts (append ngrid--parts (list (cons name options))))))

(defun ngrid--extend-part (name &rest options)
  "Give the part NAME more OPTIONS."
  (declare (indent 1))
  (ngrid--register-part name (append options (alist-get name ngrid--parts))))

(defsubst ngrid--part-option (part option)
  "Return the OPTION of PART, an element of `ngrid--parts'."
  (plist-get (cdr part) option))

(defun ngrid--open-record ()
  "Return this buffer's record, which is made if there is none."
  (unless ngrid--record
    (add-hook 'kill-buffer-hook #'ngrid--close-record 90 t)
    (add-hook 'change-major-mode-hook #'ngrid--close-record 90 t)
    (add-hook 'clone-buffer-hook #'ngrid--clone-record nil t)
    (setq ngrid--record (make-hash-table :test #'eq)))
  ngrid--record)

(defun ngrid--set-part (name value)
  "Give this game's part NAME the VALUE, and return that."
  (puthash name value (ngrid--open-record)))

(defun ngrid--make-part (name)
  "Give this game's part NAME its first value, and return that."
  (ngrid--set-part name (funcall (plist-get (alist-get name ngrid--parts) :make))))

(defun ngrid--part-value (part)
  "Return the value of PART in this game, or nil if it has not been made."
  (if (ngrid--part-option part :variable)
      (symbol-value (car part))
    (gethash (car part) (ngrid--open-record))))

(defun ngrid--store-part (part value)
  "Make VALUE that of PART in this game."
  (if (ngrid--part-option part :variable)
      (set (car part) value)
    (ngrid--set-part (car part) value)))

(defun ngrid--replace-part (part value)
  "Close PART in this game, and give it VALUE."
  (when-let* ((close (ngrid--part-option part :close))
              (old (ngrid--part-value part)))
    (funcall close old))
  (ngrid--store-part part value))

;;;; The whole record

(ngrid--define-part ngrid--map
  "The first of this game's layers, or nil if it has no grid.
It is a variable for the sake of speed."
  :variable t :lasting t)

(defun ngrid--reset-record ()
  "Clear away this game's last run."
  (dolist (part ngrid--parts)
    (unless (ngrid--part-option part :lasting)
      (ngrid--replace-part part (ngrid--part-option part :value)))
    (when-let* ((reset (ngrid--part-option part :reset))) (funcall reset))))

(defun ngrid--close-record ()
  "Free all that this game holds.  An indirect buffer leaves that to its base."
  (when (and ngrid--record (not (buffer-base-buffer)))
    (dolist (part (reverse ngrid--parts))
      (with-demoted-errors "ngrid: %S"
        (ngrid--replace-part part (ngrid--part-option part :value))))))

(defun ngrid--parts-with (option &optional snapshot)
  "Return the parts that have OPTION, and that are in a SNAPSHOT or else are not."
  (cl-remove-if-not (lambda (part)
                      (and (ngrid--part-option part option)
                           (eq (not snapshot) (not (ngrid--part-option part :snapshot)))))
                    ngrid--parts))

(defun ngrid--save-parts (parts)
  "Return the plist that PARTS of this game make."
  (cl-loop for part in parts append (funcall (ngrid--part-option part :save))))

(defun ngrid--load-parts (parts data)
  "Return (PART . VALUE) for each of PARTS, from the plist DATA.  Change nothing."
  (mapcar (lambda (part) (cons part (funcall (ngrid--part-option part :load) data))) parts))

(defun ngrid--adopt-parts (loaded)
  "Take on LOADED, a list as from `ngrid--load-parts'."
  (let ((inhibit-quit t))
    (dolist (part ngrid--parts)
      (when-let* ((entry (assq part loaded)))
        (if-let* ((adopt (ngrid--part-option part :adopt)))
            (funcall adopt (cdr entry))
          (ngrid--replace-part part (cdr entry)))))))

(defun ngrid--clone-record ()
  "Give this clone of a game a record of its own."
  (let* ((values (mapcar #'ngrid--part-value ngrid--parts))
         (saved (cl-remove-if (lambda (part)
                                (or (not (ngrid--part-option part :save))
                                    (ngrid--part-option part :copy)
                                    (not (or ngrid--map (ngrid--part-value part)))))
                              ngrid--parts))
         (data (ngrid--save-parts saved)))
    (setq ngrid--record (make-hash-table :test #'eq))
    (dolist (part ngrid--parts) (ngrid--store-part part (ngrid--part-option part :value)))
    (cl-loop for part in ngrid--parts for value in values
             for copy = (ngrid--part-option part :copy)
             do (cond ((memq part saved) (ngrid--adopt-parts (ngrid--load-parts (list part) data)))
                      ((and copy value) (ngrid--store-part part (funcall copy value)))))))

;;;; Snapshots and saves

(defun ngrid--snapshot-data ()
  "Return the plist of this game's parts that belong in a snapshot."
  (ngrid--save-parts (ngrid--parts-with :save t)))

(defun ngrid--load-snapshot (snapshot)
  "Return what `ngrid--adopt-parts' needs to restore SNAPSHOT."
  (ngrid--load-parts (ngrid--parts-with :load t) snapshot))

(defun ngrid--record-data ()
  "Return the plist of all that a save holds of this game's record."
  `(:grid ,(ngrid--snapshot-data) ,@(ngrid--save-parts (ngrid--parts-with :save))))

(defun ngrid--load-record (data)
  "Return what `ngrid--adopt-parts' needs to go on from the saved DATA."
  (run-hook-with-args 'ngrid--prepare-load-functions data)
  (append (ngrid--load-snapshot (plist-get data :grid))
          (ngrid--load-parts (ngrid--parts-with :load) data)))

(provide 'ngrid-parts)
;;; ngrid-parts.el ends here
