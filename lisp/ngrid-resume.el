;;; ngrid-resume.el --- Save a run that is left, and offer to continue it  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: toolkit

;;; Commentary:

;; A run that is left goes to a file of its own, so it never replaces a
;; save that the player made.  The title offers the newer of the two.

;;; Code:

(require 'ngrid-definition)
(require 'ngrid-events)
(require 'ngrid-keys)
(require 'ngrid-parts)
(require 'ngrid-play)
(require 'ngrid-rehearsal)
(require 'ngrid-run)
(require 'ngrid-save)
(require 'ngrid-step)
(require 'ngrid-title)
(require 'seq)

(ngrid--define-part ngrid--resumed
  "Return non-nil if this run went on from the one that was last left.")

(ngrid--define-part ngrid--saved-choices
  "Stands for the choices that this run was started with."
  :save (lambda () (list :choices (and ngrid--game (ngrid--choice-numbers))))
  :load (lambda (data) (seq-filter #'consp (plist-get data :choices)))
  :adopt (lambda (numbers) (when ngrid--game (ngrid--set-choices numbers))) :copy #'ignore)

(defun ngrid--left-run-file ()
  "Return the file for this game's run when it is left, or nil if it has no saves."
  (and ngrid--game (get ngrid--game 'ngrid--save)
       (ngrid-save-file ngrid--game (format "%s.left.save" ngrid--game))))

(defun ngrid--save-left-run ()
  "Save the run that is being left.  One that was never played replaces no other."
  (when-let* ((file (ngrid--left-run-file))
              ((or (ngrid--touched) (ngrid--resumed) (not (file-exists-p file))
                   (not (eql ngrid-score (ngrid--opening-score))))))
    (ngrid-save ngrid--game file)))

(defun ngrid--forget-left-run ()
  "Delete the file that this run went on from, as the run has now ended."
  (when (ngrid--resumed)
    (with-demoted-errors "ngrid: %S" (delete-file (ngrid--left-run-file)))))

(defun ngrid--file-to-resume ()
  "Return the newer of this game's save and the run last left, or nil if neither."
  (when-let* ((left (ngrid--left-run-file))
              (saved (ngrid-save-file ngrid--game)))
    (seq-find #'file-exists-p (if (file-newer-than-file-p saved left)
                                  (list saved)
                                (list left saved)))))

(defun ngrid-resume ()
  "Continue the game that was last left or saved."
  (interactive nil ngrid-game-mode)
  (let ((file (or (and (ngrid--in-menu-p) (ngrid--file-to-resume))
                  (user-error "There is no game to continue"))))
    (ngrid--step
      (unwind-protect
          (progn (ngrid--reset-game)
                 ;; This gives the run what a save lacks, such as its subscriptions.
                 (ngrid--rehearse 'preview (lambda () (ngrid--value :start)))
                 (ngrid-load ngrid--game file)
                 (setf (ngrid--resumed) (equal file (ngrid--left-run-file))))
        (when (and ngrid--game (ngrid--in-menu-p)) (ngrid--enter 'title t))))))

(defun ngrid--resume-line ()
  "Return the line of the title that offers to continue, or nil."
  (and (ngrid--file-to-resume) (format "%s to continue" (ngrid--key-name #'ngrid-resume))))

(add-hook 'ngrid--leave-hook #'ngrid--save-left-run)
(add-hook 'ngrid--finish-hook #'ngrid--forget-left-run)
(add-hook 'ngrid--title-functions #'ngrid--resume-line)
;; A game may have taken the first for a command of its own.
(dolist (key '("C" "c")) (define-key ngrid-menu-map key #'ngrid-resume))

(provide 'ngrid-resume)
;;; ngrid-resume.el ends here
