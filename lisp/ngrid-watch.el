;;; ngrid-watch.el --- Wait while nobody can see a game  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: display

;;; Commentary:

;; A game's time stands still unless a window on a visible frame shows it.
;; The global hooks are there only while some game has a clock.

;;; Code:

(require 'ngrid-animation)
(require 'ngrid-clock)
(require 'ngrid-parts)
(require 'ngrid-step)
(require 'seq)

(defconst ngrid--sight-hooks
  '(window-state-change-hook suspend-tty-functions resume-tty-functions suspend-resume-hook)
  "The hooks that run when a game may have come into sight or left it.")

(defconst ngrid--glance-period 0.25
  "The seconds between looks at a hidden frame, as no hook says when it is shown.")

(defvar ngrid--watched nil "The buffers whose games wait when they are out of sight.")
(defvar ngrid--glance-timer nil "The timer for the next look at hidden frames, or nil.")
(defvar ngrid--suspending nil "Non-nil while Emacs is about to be suspended.")

(ngrid--define-part ngrid--watch
  "Return this game's buffer, which is now among `ngrid--watched'."
  :lasting t :make #'ngrid--start-watching :close #'ngrid--stop-watching
  :copy (lambda (_) (ngrid--start-watching)))

(defun ngrid--frame-in-sight-p (frame)
  "Return non-nil if somebody can see FRAME."
  (and (eq (frame-visible-p frame) t)
       (memq (tty-top-frame frame) (list nil frame (frame-parent frame)))
       (not (and (daemonp) (eq frame terminal-frame)))))

(defun ngrid--in-sight-p ()
  "Return non-nil if somebody can see this buffer, or a test is playing it."
  (cond (ngrid--test-time)
        (ngrid--suspending nil)
        ((and (eq (window-buffer) (current-buffer)) (ngrid--frame-in-sight-p (selected-frame))))
        (t (seq-some (lambda (window) (ngrid--frame-in-sight-p (window-frame window)))
                     (get-buffer-window-list nil nil t)))))

(defun ngrid--follow-sight ()
  "Stop this game's time if it is out of sight, and otherwise let it go on."
  (ngrid--watch)
  (let ((seen (ngrid--in-sight-p)))
    (unless (and seen (ngrid--running-p))
      ;; A player who comes back gets a whole period before the next tick.
      (ngrid--hold 'hidden (not seen)
                   (and (ngrid--loop-period)
                        (max 0 (- (min (ngrid--loop-period) ngrid--second)
                                  (ngrid--time-to ngrid--loop-id))))))
    (when (and (not seen) (not ngrid--glance-timer) (get-buffer-window nil t))
      (setq ngrid--glance-timer (run-with-timer ngrid--glance-period nil #'ngrid--glance)))))

(defun ngrid--glance (&rest _)
  "Have every game follow whether it is in sight."
  (when ngrid--glance-timer (cancel-timer ngrid--glance-timer))
  (setq ngrid--glance-timer nil)
  (dolist (buffer ngrid--watched)
    (with-current-buffer buffer (ngrid--follow-sight))))

(defun ngrid--before-suspending ()
  "Stop every game, as Emacs is about to be suspended."
  (let ((ngrid--suspending t)) (ngrid--glance)))

(defun ngrid--follow-own-window (window &rest _)
  "Follow the sight of the game that WINDOW has begun to show."
  (with-current-buffer (window-buffer window) (ngrid--follow-sight)))

(defun ngrid--start-watching ()
  "Follow whether this buffer is in sight, and return it."
  (dolist (hook ngrid--sight-hooks) (add-hook hook #'ngrid--glance))
  (add-hook 'suspend-hook #'ngrid--before-suspending)
  (add-hook 'window-scroll-functions #'ngrid--follow-own-window nil t)
  (car (push (current-buffer) ngrid--watched)))

(defun ngrid--stop-watching (buffer)
  "Undo `ngrid--start-watching' in BUFFER."
  (remove-hook 'window-scroll-functions #'ngrid--follow-own-window t)
  (unless (setq ngrid--watched (remq buffer ngrid--watched))
    (dolist (hook ngrid--sight-hooks) (remove-hook hook #'ngrid--glance))
    (remove-hook 'suspend-hook #'ngrid--before-suspending)
    (ngrid--glance)))

(add-hook 'ngrid--wake-hook #'ngrid--follow-sight -90)

(provide 'ngrid-watch)
;;; ngrid-watch.el ends here
