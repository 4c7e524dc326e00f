;;; ngrid-run.el --- One run of a game, and its score  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; A run lasts from the start of a game until it is over or left.  However
;; it ends, its score is recorded before any more of the game's code runs.

;;; Code:

(require 'ngrid-clock)
(require 'ngrid-definition)
(require 'ngrid-error)
(require 'ngrid-events)
(require 'ngrid-parts)
(require 'ngrid-score)

(defvar ngrid--leave-hook nil "Functions to call in a game whose run is being left unfinished.")
(defvar ngrid--finish-hook nil "Functions to call in a game whose run has come to its own end.")

(ngrid--define-part ngrid-state
  "This game's state: `title', `playing', `paused', `over' or its own."
  :variable t :lasting t :copy #'identity)

(ngrid--define-part ngrid--paused-state
  "Return the state that a pause interrupted."
  :lasting t :copy #'identity)

(ngrid--define-part ngrid-score
  "This game's score.  Each game starts at 0."
  :variable t :value 0
  :save (lambda () (list :score ngrid-score)) :load (lambda (data) (plist-get data :score)))

(ngrid--define-part ngrid--recorded-score
  "Return the score that was recorded when this run was last left, or nil."
  :save (lambda () (list :recorded (ngrid--recorded-score)))
  :load (lambda (data) (plist-get data :recorded)))

(ngrid--define-part ngrid--ownership
  "Return `borrowed' for a run that a clone or a replay gave the player.
Return `left' for one that has been left, and otherwise nil."
  :make #'ignore)

(ngrid--define-part ngrid--opening-score
  "Return the score that this run had once it had started.")

(ngrid--define-part ngrid--ended
  "Return the time at which this run was over, or nil."
  :copy #'identity)

(ngrid--define-part ngrid--best
  "Return the best score on file for this game."
  :lasting t :copy #'identity)

(defun ngrid--in-menu-p ()
  "Return non-nil if no game is under way."
  (memq ngrid-state '(nil title over)))

(defun ngrid-elapsed ()
  "Return the seconds for which this game has been played, without its pauses."
  (/ (pcase ngrid-state ((or 'nil 'title) 0) ('over (or (ngrid--ended) 0)) (_ (ngrid--run-time)))
     1e9))

(defun ngrid--read-best ()
  "Find this game's best score.  A file that cannot be read does not stop play."
  (setf (ngrid--best) (when-let* ((file (ngrid--value :scores)))
                        (with-demoted-errors "%S"
                          (ngrid-best-score file (ngrid--property :reverse))))))

(defun ngrid--record-run ()
  "Record this run's score, if the game keeps scores.  Return its rank, or nil."
  (when-let* (((not (member ngrid-score (list nil (ngrid--recorded-score)))))
              (file (ngrid--value :scores)))
    (prog1 (ngrid-record-score file ngrid-score (ngrid--property :reverse))
      (setf (ngrid--recorded-score) ngrid-score)
      (ngrid--read-best))))

(defun ngrid--lend-run ()
  "Note that this run is not the player's own until they have played in it."
  (setf (ngrid--ownership) 'borrowed (ngrid--touched) nil))

(defun ngrid--leave-run ()
  "Keep what the player has done, if a run is under way.  Return the score's rank.
A fault is reported, and keeps nobody from leaving."
  (when (and ngrid--game (not (ngrid--in-menu-p)) (not (buffer-base-buffer))
             (pcase (ngrid--ownership) ('nil t) ('borrowed (ngrid--touched))))
    (setf (ngrid--ownership) 'left)
    (let ((keep (lambda (function)
                  (condition-case failure (funcall function)
                    (error (display-warning 'ngrid (ngrid--reason failure)) nil)))))
      ;; Where lower is better, giving up at once would make the best score.
      (prog1 (unless (or (ngrid--property :reverse) (member ngrid-score '(0 0.0)))
               (funcall keep #'ngrid--record-run))
        (run-hook-wrapped 'ngrid--leave-hook
                          (lambda (function) (funcall keep function) nil))))))

(defun ngrid--open-games ()
  "Return the buffers that have a game from `ngrid-define-game'."
  (seq-filter (lambda (buffer) (buffer-local-value 'ngrid--game buffer)) (buffer-list)))

(defun ngrid--leave-all-runs ()
  "Leave the run in every game, that of the most recent buffer last."
  (dolist (buffer (reverse (ngrid--open-games)))
    (with-current-buffer buffer (ngrid--leave-run))))

(defun ngrid--leave-buffer ()
  "Leave this buffer's run, as it is about to stop being a game."
  (ngrid--leave-run)
  (unless (remq (current-buffer) (ngrid--open-games))
    (remove-hook 'kill-emacs-hook #'ngrid--leave-all-runs)))

(defun ngrid--guard-runs ()
  "See that no way of closing this buffer's game loses a run."
  (add-hook 'kill-emacs-hook #'ngrid--leave-all-runs)
  (add-hook 'kill-buffer-hook #'ngrid--leave-buffer -90 t)
  (add-hook 'change-major-mode-hook #'ngrid--leave-buffer -90 t)
  (add-hook 'clone-buffer-hook #'ngrid--lend-run 90 t))

(provide 'ngrid-run)
;;; ngrid-run.el ends here
