;;; ngrid-speaker.el --- Talk to the program that plays sound  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; One speaker program serves all games.  module/sound/orders.hpp lists
;; the orders that it takes.  Emacs waits when it writes to a full pipe,
;; so it sends no more than any pipe holds until the speaker has
;; acknowledged reading it.

;;; Code:

(require 'cl-lib)
(require 'ngrid-module)

(defconst ngrid--pipe-bytes 4096 "How much fits in a pipe on every system.")
(defconst ngrid--receipt-bytes 1024 "How much the speaker reads for each receipt.")
(defconst ngrid--most-orders 64 "How many orders may wait before effects are dropped.")

(defvar ngrid--speaker nil "The speaker's process, `failed', or nil if it is yet to start.")
(defvar ngrid--speaker-room 0 "How many bytes can be sent without waiting.")
(defvar ngrid--speaker-orders nil "The orders that wait, oldest first, each (SUBJECT . BYTES).")
(defvar ngrid--speaker-output "" "The speaker's unfinished line.")
(defvar ngrid--silences-explained nil "The reasons for silence that the user has been told.")

(defun ngrid--explain-silence (reason)
  "Tell the user REASON, unless they have been told."
  (unless (member reason ngrid--silences-explained)
    (push reason ngrid--silences-explained)
    (message "ngrid has no sound: %s" reason)))

(defun ngrid--end-speaker (&optional reason)
  "End the speaker.  Given a REASON, explain it, and do not start another."
  (let ((process ngrid--speaker))
    (setq ngrid--speaker (and reason 'failed) ngrid--speaker-orders nil)
    (remove-hook 'kill-emacs-hook #'ngrid--end-speaker)
    (when (processp process) (delete-process process))
    (when reason (ngrid--explain-silence reason))))

(defun ngrid--send-orders ()
  "Send as much of the waiting orders as the pipe is sure to hold."
  (while (and ngrid--speaker-orders (> ngrid--speaker-room 0)
              (eq (process-status ngrid--speaker) 'run))
    (let* ((bytes (cdr (pop ngrid--speaker-orders)))
           (count (min (length bytes) ngrid--speaker-room)))
      ;; The rest has no subject, since an order that was begun must be finished.
      (when (< count (length bytes))
        (push (cons nil (substring bytes count)) ngrid--speaker-orders))
      (cl-decf ngrid--speaker-room count)
      (condition-case nil (process-send-string ngrid--speaker (substring bytes 0 count))
        ;; It has ended, and its sentinel will say why.
        (error (setq ngrid--speaker-orders nil))))))

(defun ngrid--hear-speaker (process output)
  "Act on the OUTPUT of the speaker's PROCESS.
Sound drivers add lines of their own."
  (when (eq process ngrid--speaker)
    (let ((lines (split-string (concat ngrid--speaker-output output) "\r?\n")))
      (setq ngrid--speaker-output (car (last lines)))
      (dolist (line (butlast lines))
        (cond ((not (eq process ngrid--speaker)))
              ((string-prefix-p "ngrid read" line)
               (cl-incf ngrid--speaker-room ngrid--receipt-bytes))
              ((string-prefix-p "ngrid skipped " line)
               (ngrid--explain-silence (string-remove-prefix "ngrid skipped " line)))
              ((string-prefix-p "ngrid failed " line)
               (ngrid--end-speaker (string-remove-prefix "ngrid failed " line))))))
    (ngrid--send-orders)))

(defun ngrid--watch-speaker (process _event)
  "Note that the speaker's PROCESS has ended, or can go on."
  (when (eq process ngrid--speaker)
    (cond ((process-live-p process) (ngrid--send-orders))
          ;; The system's loader says so of a missing library, as a prebuilt speaker may have.
          ((eql (process-exit-status process) 127)
           (ngrid--end-speaker "install SDL2's library (Debian: libsdl2-2.0-0)"))
          (t (ngrid--end-speaker "its speaker program has ended")))))

(defun ngrid--start-speaker ()
  "Start the speaker, or explain why it cannot be."
  (if-let* ((program (ngrid--beside-module "ngrid-speaker")))
      (condition-case failure
          (let ((default-directory (file-name-directory program))
                (process-adaptive-read-buffering nil))
            (setq ngrid--speaker-room ngrid--pipe-bytes
                  ngrid--speaker-output ""
                  ngrid--speaker
                  (make-process :name "ngrid-speaker" :command (list program) :noquery t
                                :connection-type 'pipe :coding '(utf-8-unix . binary)
                                :filter #'ngrid--hear-speaker :sentinel #'ngrid--watch-speaker))
            (add-hook 'kill-emacs-hook #'ngrid--end-speaker))
        (file-error (ngrid--end-speaker (error-message-string failure))))
    (ngrid--end-speaker "install SDL2 (Debian: libsdl2-dev), then run M-x ngrid-compile-module")))

(defun ngrid--order (subject format &rest arguments)
  "Give the speaker, if it runs, the order that FORMAT and ARGUMENTS make.
It replaces a waiting order with the same SUBJECT.  An order with no
SUBJECT is dropped if many are waiting."
  (when (and (processp ngrid--speaker)
             (or subject (length< ngrid--speaker-orders ngrid--most-orders)))
    (setq ngrid--speaker-orders
          (nconc (delq (and subject (assoc subject ngrid--speaker-orders)) ngrid--speaker-orders)
                 (list (cons subject (concat (apply #'format format arguments) "\0")))))
    (let ((inhibit-quit t)) (ngrid--send-orders))))

(provide 'ngrid-speaker)
;;; ngrid-speaker.el ends here
