;;; ngrid-play.el --- A game's states and ticks  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; Runs the game that `ngrid-define-game' describes.

;;; Code:

(require 'ngrid-animation)
(require 'ngrid-banner)
(require 'ngrid-buffer)
(require 'ngrid-buttons)
(require 'ngrid-call)
(require 'ngrid-camera)
(require 'ngrid-clock)
(require 'ngrid-definition)
(require 'ngrid-delay)
(require 'ngrid-error)
(require 'ngrid-events)
(require 'ngrid-grid)
(require 'ngrid-input)
(require 'ngrid-loop)
(require 'ngrid-parts)
(require 'ngrid-rehearsal)
(require 'ngrid-remember)
(require 'ngrid-run)
(require 'ngrid-step)
(require 'ngrid-title)

(defconst ngrid--menu-period (/ 1.0 30) "The period at the title or the end, if there is no other.")

(defvar ngrid--state-hook nil "Functions to call in a game whose state has just been set.")
(defvar ngrid--draw-hook nil "Functions to call in a game just before its `:draw'.")

(ngrid--define-part ngrid--paused-banner
  "Return the banner that a pause has covered."
  :copy #'identity)

(ngrid--define-part ngrid--progress
  "Stands for the state in which a saved game goes on."
  :save (lambda () (list :state (cond ((eq ngrid-state 'paused) (ngrid--paused-state))
                                      ((not (ngrid--in-menu-p)) ngrid-state))))
  :load (lambda (data)
          (let ((state (plist-get data :state)))
            (unless (or (memq state '(nil playing)) (not ngrid--game)
                        (assq state (ngrid--property :states)))
              (ngrid--error "It is in the state %s, which this game lacks" (ngrid--describe state)))
            state))
  :adopt #'ngrid--resume :copy #'ignore)

(defun ngrid--state-value (keyword)
  "Return the value of KEYWORD for this game's state, or else for the game."
  (ngrid--evaluate keyword (or (ngrid--state-property ngrid-state keyword)
                               (ngrid--property keyword))))

(defun ngrid--period ()
  "Return the seconds between this game's updates, or nil if it has no ticks now."
  (cond ((not (ngrid--in-menu-p)) (ngrid--state-value :tick))
        ((ngrid--state-property ngrid-state :update)
         (or (ngrid--state-value :tick) ngrid--menu-period))))

(defun ngrid--follow-period ()
  "Make this game's loop suit its period.  The time since its last tick counts."
  (let* ((seconds (ngrid--period))
         (period (and seconds (ngrid--check-period seconds)))
         (old (ngrid--loop-period)))
    (cond ((or (eql period old) (ngrid--paused-loop)))
          ((not period) (ngrid--set-loop nil nil nil))
          (t (ngrid--set-loop #'ngrid--tick
                              (max 1 (- period (if old (- old (ngrid--time-to ngrid--loop-id)) 0)))
                              period t)))))

(defun ngrid--draw ()
  "Call the function that draws this game in its state."
  (run-hooks 'ngrid--draw-hook)
  (ngrid--state-value :draw))

(defun ngrid--follow-game ()
  "Bring the loop, the picture and the status line in line with the game."
  (when (and ngrid--game ngrid-state)
    (unless (eq ngrid-state 'paused) (ngrid--follow-period))
    (cond ((or (not (eq ngrid-state 'title)) (ngrid--state-property 'title :draw)) (ngrid--draw))
          ((not (ngrid--property :title)) (ngrid--rehearse 'preview #'ngrid--draw)))
    (ngrid--update-status)))

;;;; States

(defun ngrid--add-layers ()
  "Add the layers that this game's definition names."
  (dolist (layer (ngrid--property :layers))
    (apply #'ngrid-add-layer (ensure-list layer))))

(defun ngrid--reset-game ()
  "Clear away the last run, and give this one an empty grid."
  (ngrid--reset-record)
  (ngrid-input-policy (or (ngrid--property :input) 'first))
  (ngrid-set-view (ngrid--value :view))
  (pcase-let ((`(,width . ,height) (or (ngrid--value :size) '(16 . 16))))
    (ngrid-init-buffer width height (ngrid--property :blank)))
  (ngrid--add-layers)
  (ngrid--read-best))

(defun ngrid--use-keymap ()
  "Use the keymap for this game's state, in any clone of it too."
  (add-hook 'clone-buffer-hook #'ngrid--use-keymap 90 t)
  (use-local-map (symbol-value (ngrid--property (if (ngrid--in-menu-p) :menu-map :playing-map)))))

(defun ngrid--set-state (state)
  "Make this game's clock, keys and banner suit STATE."
  (let ((covered (and (eq ngrid-state 'paused) (eq state (ngrid--paused-state))
                      (ngrid--paused-banner))))
    (setf (ngrid--paused-banner) (ngrid--banner)
          (ngrid--banner) covered
          (ngrid--paused-state) ngrid-state
          ngrid-state state))
  (ngrid--drop-buttons)
  (ngrid--use-keymap)
  (ngrid--hold 'paused (eq state 'paused))
  (ngrid--keep-settings)
  (run-hooks 'ngrid--state-hook))

(defun ngrid--resume (state)
  "Be in the saved STATE, if that is not nil, without entering it."
  (ngrid--drop-buttons)
  (when (and ngrid--game state (not (ngrid--rehearsing-p 'preview)))
    (setf (ngrid--ownership) nil)
    (ngrid--set-state state)
    (ngrid-banner)))

(defun ngrid--enter (state &optional fresh)
  "Make STATE this game's state.  If FRESH, first leave the last run and clear it."
  (ngrid--step
    (let ((old ngrid-state))
      (when fresh
        (ngrid--leave-run)
        (ngrid--reclaim-settings))
      (ngrid--set-state state)
      (when fresh (ngrid--reset-game))
      (pcase state
        ('title (if (ngrid--property :title) (ngrid--value :title) (ngrid--preview))
                (ngrid--show-title))
        ('paused (ngrid-banner (cons "Paused" ngrid--highlight) (ngrid--resume-hint)))
        ('playing (when fresh
                    (ngrid--value :start)
                    (setf (ngrid--opening-score) ngrid-score))))
      (when-let* (((eq ngrid-state state))
                  ((not (and (eq old 'paused) (not fresh) (not (eq state 'over)))))
                  (enter (ngrid--state-property state :enter)))
        (ngrid--call :enter enter))
      (when (eq ngrid-state state) (ngrid-publish 'state state old)))))

(defun ngrid--preview ()
  "Draw the start of a game, as a still picture for the title to stand over."
  (ngrid--rehearse 'preview (lambda () (ngrid--value :start)))
  (ngrid--cancel-delays)
  (ngrid--stop-animators)
  (setf (ngrid--subscribers) nil))

(defun ngrid--may-go-p (from to)
  "Return non-nil if this game may go from the state FROM to TO."
  (or (memq to (alist-get from ngrid--transitions))
      (memq to (ngrid--state-property from :to))
      (memq from (ngrid--state-property to :from))
      (and (not (assq from ngrid--transitions)) (memq to '(paused over title)))
      (and (eq from 'paused) (eq to (ngrid--paused-state)))))

(defun ngrid-goto (state)
  "Put this game in STATE, and run that state's entry action.
Signal if the definition does not allow the change.  Going to `playing'
from `title' or `over' starts a new game."
  (unless (or (assq state (ngrid--property :states)) (assq state ngrid--transitions))
    (ngrid--error "%s has no state %s: add it to :states" ngrid--game (ngrid--describe state)))
  (cond ((ngrid--rehearsing-p 'preview))
        ((not (ngrid--may-go-p ngrid-state state))
         (ngrid--error "%s cannot go from %s to %s: in :states, add %s to the :from of %s"
                       ngrid--game ngrid-state state ngrid-state state))
        ((eq state 'over) (ngrid-game-over))
        (t (ngrid--enter state
                         (or (eq state 'title) (and (eq state 'playing) (ngrid--in-menu-p))))))
  nil)

(defun ngrid--end-run (message record)
  "End this run with MESSAGE, after calling RECORD for the rank of its score."
  (ngrid--step
    (let ((score (and (ngrid--value :scores) ngrid-score))
          rank)
      ;; A score that cannot be written does not keep the game going.
      (unwind-protect (setq rank (funcall record))
        (setf (ngrid--ended) (ngrid--run-time))
        (ngrid--cancel-delays)
        (ngrid--set-loop nil nil nil)
        (unwind-protect (ngrid--enter 'over)
          (when (eq ngrid-state 'over) (ngrid--show-ending message score rank)))))))

(defun ngrid-game-over (&optional message)
  "End the game with MESSAGE, and record `ngrid-score' if the game keeps scores.
A score of nil is not recorded.  Do nothing if no game is under way."
  (ngrid--check-game)
  (unless (string-or-null-p message)
    (ngrid--error "The message for `ngrid-game-over' is a string, not %s"
                  (ngrid--describe message)))
  (unless (ngrid--in-menu-p)
    (ngrid--end-run message (lambda () (prog1 (ngrid--record-run)
                                         (run-hooks 'ngrid--finish-hook)))))
  nil)

(defun ngrid--stop-after-fault ()
  "Pause this game without calling any more of its functions.
Its author can then mend it and go on, and its player keeps the score."
  (unless (or (ngrid--in-menu-p) (eq ngrid-state 'paused))
    (ngrid--set-state 'paused)
    (ngrid-banner (cons "Stopped by an error" ngrid--highlight) (ngrid--resume-hint))))

;;;; Ticks and turns

(defun ngrid--update ()
  "Run the update of this game's state, with the buttons pressed for it."
  (ngrid--take-buttons)
  (when-let* ((update (or (ngrid--state-property ngrid-state :update)
                          (and (eq ngrid-state 'playing) (ngrid--property :update)))))
    (let ((ngrid--updating t)) (ngrid--call :update update))))

(put 'ngrid--tick 'ngrid--saved-entry t)
(defun ngrid--tick ()
  "Run one tick of this game."
  (ngrid--note-change)
  (ngrid--update)
  (ngrid--run-tick-frame))

(provide 'ngrid-play)
;;; ngrid-play.el ends here
