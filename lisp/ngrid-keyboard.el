;;; ngrid-keyboard.el --- Follow the keys that a player holds  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; A press arrives through the keymap.  From then on, the key is followed
;; until it is up: by asking the window system, by the terminal's reports, or
;; by a guess from auto-repeat.  Only the game that has the focus listens.

;;; Code:

(require 'cl-lib)
(require 'ngrid-animation)
(require 'ngrid-buttons)
(require 'ngrid-call)
(require 'ngrid-clock)
(require 'ngrid-definition)
(require 'ngrid-events)
(require 'ngrid-kitty)
(require 'ngrid-kitty-keys)
(require 'ngrid-module)
(require 'ngrid-parts)
(require 'ngrid-press)
(require 'ngrid-rehearsal)
(require 'ngrid-repeat)

(ngrid--natives ngrid--open-keyboard ngrid--close-keyboard ngrid--keys-down ngrid--find-key)

(cl-defstruct (ngrid--key (:constructor ngrid--make-key (id button player since guess))
                          (:copier nil))
  "A key that is down."
  (id nil :documentation "Its code in the system or the terminal, or for a guess its event.")
  button player since
  (event last-command-event)
  (guess nil :documentation "Nil if its release will be known."))

(cl-defstruct (ngrid--listener (:constructor ngrid--make-listener) (:copier nil))
  "The connection between a keyboard and the game that has the focus."
  (buffer (current-buffer))
  (frame (selected-frame))
  (timer (timer-create))
  (wait nil :documentation "The microseconds that the timer was set for.")
  (keyboard nil :documentation "The window system's keyboard, or nil.")
  (focused (frame-focus-state) :documentation "Whether the frame had the focus when last asked.")
  (keys nil :documentation "The keys that are down, newest first.")
  (unread nil :documentation "(KEY . TIME) for one that was seen to be up with input unread."))

(defvar ngrid--listener nil "The listener of the game that has the focus, or nil.")
(defvar ngrid--other-command nil "Non-nil during a command that may read the terminal itself.")
(defvar ngrid--last-press (cons nil 0) "The event and the time of the latest button's key.")

(ngrid--define-part ngrid--listening
  "Return this game's latest listener."
  :lasting t :close #'ngrid--close-listener)

;;;; Listening

(defun ngrid--open-frame-keyboard ()
  "Return the keyboard of the selected frame's window system, or nil."
  (when window-system
    (let ((keyboard (ngrid--open-keyboard (symbol-name window-system)
                                          (or (frame-parameter nil 'display) ""))))
      (and (listp (ngrid--keys-down keyboard)) keyboard))))

(defun ngrid--text-terminal-p ()
  "Return non-nil if the selected frame is on a real text terminal."
  (and (not window-system) (tty-type) t))

(defun ngrid--exact-keys-p ()
  "Return non-nil if the release of a key in the selected frame can be known."
  (if-let* ((keyboard (ngrid--open-frame-keyboard)))
      (progn (ngrid--close-keyboard keyboard) t)
    (and (ngrid--text-terminal-p) (ngrid--kitty-supported-p))))

(defun ngrid--has-focus-p ()
  "Return non-nil if the keys that a player types go to this game."
  (and (not noninteractive) (ngrid--real-p) (not cursor-in-echo-area)
       (eq (window-buffer) (current-buffer)) ngrid--game (ngrid--property :button-names)))

(defun ngrid--close-listener (listener)
  "Put back all that LISTENER has changed."
  (when (eq listener ngrid--listener)
    (setq ngrid--listener nil)
    (cancel-timer (ngrid--listener-timer listener))
    (ngrid--kitty-off)
    (ngrid--drop-keyboard listener)))

(defun ngrid--drop-keyboard (listener)
  "Close the window system's keyboard of LISTENER, if it has one."
  (when (ngrid--listener-keyboard listener)
    (ngrid--close-keyboard (ngrid--listener-keyboard listener))
    (setf (ngrid--listener-keyboard listener) nil)))

(defun ngrid--set-poll (listener)
  "Have LISTENER look at the keyboard again soon, unless it will already."
  (let ((timer (ngrid--listener-timer listener))
        (wait (cond ((not (ngrid--listener-keys listener)) (if ngrid--kitty 100000 500000))
                    ;; Quick ticks look often enough.
                    ((< (or (ngrid--loop-period) ngrid--second) (/ ngrid--second 24)) 100000)
                    (t 25000))))
    (unless (and (memq timer timer-list) (<= (ngrid--listener-wait listener) wait))
      (setf (ngrid--listener-wait listener) wait)
      (cancel-timer timer)
      (timer-set-time timer (time-add nil (cons wait 1000000)))
      (timer-set-function timer #'ngrid--poll-keys '(t))
      (timer-activate timer))))

(defun ngrid--follow-focus ()
  "Listen to the keyboard if this game has the focus and takes buttons."
  (ngrid--poll-keys)
  (when (and (not ngrid--listener) (ngrid--has-focus-p))
    ;; The terminal's answer takes a moment, so it is asked at the title.
    (when (ngrid--text-terminal-p) (ngrid--kitty-supported-p))
    (when (ngrid--taking-buttons-p)
      (setq ngrid--listener (ngrid--make-listener :keyboard (ngrid--open-frame-keyboard)))
      (setf (ngrid--listening) ngrid--listener)
      (ngrid--poll-keys))))

(defun ngrid--poll-keys (&optional ask-frame)
  "Let go of the buttons whose keys are up, or of all if the focus is lost.
Only if ASK-FRAME, see whether another program has it: that makes much garbage."
  (when-let* ((listener (and (ngrid--real-p) ngrid--listener)))
    (with-current-buffer (ngrid--listener-buffer listener)
      (let ((wanted (and (eq (ngrid--listener-frame listener) (selected-frame))
                         (ngrid--has-focus-p) (ngrid--taking-buttons-p))))
        (when (ngrid--text-terminal-p)
          (if (and wanted (not ngrid--other-command)) (ngrid--kitty-on) (ngrid--kitty-off)))
        (ngrid--set-poll listener)
        ;; A recording could not say when in a step, such as one that prompts, a key went up.
        (unless (ngrid--busy-p)
          (unless wanted (ngrid--close-listener listener))
          (when-let* ((keys (if (or (not wanted) (and ask-frame (ngrid--blurred-p listener)))
                                (ngrid--listener-keys listener)
                              (and (ngrid--listener-keys listener) (ngrid--keys-up listener)))))
            (ngrid--release-keys listener keys)))))))

(defun ngrid--blurred-p (listener)
  "Return non-nil if the frame of LISTENER has just lost the focus."
  ;; Without a window manager, a frame gets keys and is never said to have the focus.
  (let ((focused (frame-focus-state)))
    (prog1 (and (ngrid--listener-focused listener) (not focused))
      (setf (ngrid--listener-focused listener) focused))))

;;;; Releases

(defun ngrid--codes-down (listener)
  "Return the codes of all the keys that LISTENER knows to be down."
  (let ((codes (cond ((ngrid--listener-keyboard listener)
                      (ngrid--keys-down (ngrid--listener-keyboard listener)))
                     (ngrid--kitty (ngrid--kitty-down ngrid--kitty)))))
    (if (listp codes) codes (ngrid--drop-keyboard listener))))

(defun ngrid--keys-up (listener)
  "Return those of LISTENER's keys that are no longer down."
  (let ((codes (ngrid--codes-down listener)))
    (cl-loop for key in (ngrid--listener-keys listener)
             unless (if-let* ((guess (ngrid--key-guess key)))
                        ;; After a stall, its next repeat may be waiting.
                        (or (< (float-time) (ngrid--guess-until guess)) (input-pending-p))
                      (memq (ngrid--key-id key) codes))
             collect key)))

(defun ngrid--release-keys (listener keys)
  "Have LISTENER forget KEYS, and let go of the buttons that no other key holds."
  (dolist (key (reverse keys))
    (let ((button (ngrid--key-button key))
          (player (ngrid--key-player key)))
      (cl-callf2 remq key (ngrid--listener-keys listener))
      (when (input-pending-p) (setf (ngrid--listener-unread listener) (cons key (float-time))))
      (when (and (eq (current-buffer) (ngrid--listener-buffer listener))
                 (ngrid--find-button button player (ngrid--held))
                 (cl-notany (lambda (other) (and (eq (ngrid--key-button other) button)
                                                 (eq (ngrid--key-player other) player)))
                            (ngrid--listener-keys listener)))
        (ngrid--input 'let-go button player)))))

;;;; Presses

(defun ngrid--find-held-key (listener id guessed)
  "Return LISTENER's key with ID, which is GUESSED or else is not, or nil."
  (cl-find-if (lambda (key) (and (eq (ngrid--key-id key) id)
                                 (eq (not guessed) (not (ngrid--key-guess key)))))
              (ngrid--listener-keys listener)))

(defun ngrid--late-repeat-p (listener now)
  "Return non-nil if the event at NOW is a repeat that LISTENER has read late.
Its key is up, but it must not be taken for a new tap."
  (pcase-let* ((`(,unread . ,time) (ngrid--listener-unread listener))
               (key (cl-find last-command-event
                             (if (and unread (< (- now time) ngrid--repeat-gap))
                                 (cons unread (ngrid--listener-keys listener))
                               (ngrid--listener-keys listener))
                             :key #'ngrid--key-event)))
    (when (and key (> (- now (ngrid--key-since key)) ngrid--repeat-gap))
      (setf (ngrid--listener-unread listener) (and (input-pending-p) (cons key now)))
      t)))

(defun ngrid--system-press (listener button now)
  "Return (KIND . ID) for the key of BUTTON at NOW, from LISTENER's system."
  (let* ((typed (this-single-command-raw-keys))
         (key (event-basic-type (if (length> typed 0) (aref typed (1- (length typed)))
                                  last-command-event)))
         (down (ngrid--codes-down listener))
         (id (and down
                  (ngrid--find-key (ngrid--listener-keyboard listener) down
                                   (if (characterp key) (string key) (format "%s" key))
                                   (mapcar #'ngrid--key-id
                                           (cl-remove button (ngrid--listener-keys listener)
                                                      :key #'ngrid--key-button)))))
         (known (and id (ngrid--find-held-key listener id nil))))
    (cons (cond ((not id) (if (ngrid--late-repeat-p listener now) 'late 'tap))
                ((and known (> (- now (ngrid--key-since known)) ngrid--repeat-gap)) 'repeat)
                (t 'press))
          id)))

(defun ngrid--identify-press (listener button now)
  "Return (KIND ID . GUESS) for the key with which LISTENER heard BUTTON at NOW.
If the key is up already KIND is `tap', or `late' for a repeat.  Otherwise
it is as for `ngrid--guess-again'."
  (let ((stroke (and ngrid--kitty (cl-shiftf (ngrid--kitty-stroke ngrid--kitty) nil)))
        (id (event-basic-type last-command-event)))
    (cond (stroke (list (if (ngrid--stroke-key stroke) (ngrid--stroke-action stroke) 'tap)
                        (ngrid--stroke-key stroke)))
          ((ngrid--listener-keyboard listener)
           (pcase-let ((`(,kind . ,code) (ngrid--system-press listener button now)))
             (list kind code)))
          (t (if-let* ((known (ngrid--find-held-key listener id t))
                       (guess (ngrid--key-guess known)))
                 `(,(ngrid--guess-again guess now) ,id . ,guess)
               `(press ,id . ,(ngrid--guess-press now)))))))

(ngrid--define-property :tap "seconds" #'ngrid--period-p)

(defun ngrid--silence-guesses (listener key kind now)
  "Revise LISTENER's other guesses, as KEY has made an event of KIND at NOW."
  (let ((step (alist-get (ngrid--key-button key) ngrid--directions)))
    (dolist (other (remq key (ngrid--listener-keys listener)))
      (when (ngrid--key-guess other)
        (let ((way (alist-get (ngrid--key-button other) ngrid--directions)))
          (if (and way (eq (ngrid--key-player key) (ngrid--key-player other))
                   (or (eq (ngrid--key-button key) 'stop)
                       (and step (eq kind 'repeat))
                       (equal step (cons (- (car way)) (- (cdr way))))))
              (ngrid--release-keys listener (list other))
            (ngrid--guess-silenced (ngrid--key-guess other) now
                                   (and way (not (ngrid--property :tap))))))))))

(defun ngrid--hear-press (listener button player)
  "Give the game of LISTENER the key that has just pressed BUTTON of PLAYER."
  (pcase-let* ((now (float-time))
               (`(,kind ,id . ,guess) (ngrid--identify-press listener button now))
               (key (ngrid--find-held-key listener id guess)))
    (setq ngrid--last-press (cons last-command-event now))
    (when (and key (eq kind 'press)) (ngrid--release-keys listener (list key)))
    (if (memq kind '(tap late))
        (if (eq kind 'tap) (ngrid-press button player) (ngrid--input 'repeat button player))
      (when (or (not key) (eq kind 'press))
        (push (setq key (ngrid--make-key id button player now guess))
              (ngrid--listener-keys listener)))
      (when guess
        (when-let* ((tap (ngrid--property :tap))) (setf (ngrid--guess-until guess) (+ now tap)))
        (ngrid--silence-guesses listener key kind now)
        (ngrid--note-repeat button player))
      (if (and (eq kind 'repeat) (ngrid--find-button button player (ngrid--held)))
          (ngrid--input 'repeat button player)
        (ngrid--input 'hold button player (and (not guess) (ngrid--long-press-seconds)))))))

(defun ngrid--key-press (button player)
  "Press BUTTON of PLAYER, for as long as the key that ran this command is down."
  (ngrid--check-game)
  (ngrid--while-alive
    (unless ngrid--listener (ngrid--follow-focus))
    (if (and ngrid--listener (eq (ngrid--listener-buffer ngrid--listener) (current-buffer))
             (ngrid--real-p) (not executing-kbd-macro) (not (ngrid--busy-p))
             (not ngrid--other-command) (atom last-command-event))
        (ngrid--hear-press ngrid--listener button player)
      (ngrid-press button player))))

(defun ngrid--left-over-key-p ()
  "Return non-nil if this command's key is only repeating from before play stopped.
It would otherwise start the next game, or answer a menu, unseen."
  (when (and (eq last-command-event (car ngrid--last-press)) (not executing-kbd-macro)
             (not (ngrid--taking-buttons-p))
             (< (- (float-time) (cdr ngrid--last-press)) ngrid--repeat-gap))
    (setcdr ngrid--last-press (float-time))))

;;;; Around commands

(defun ngrid--before-any-command ()
  "Give the terminal its usual mode if the coming command may read from it."
  (setq ngrid--other-command
        (not (and (symbolp this-command)
                  (or (memq this-command '(nil ignore undefined))
                      (get this-command 'ngrid--deaf)))))
  (when ngrid--other-command (ngrid--kitty-off)))

(defun ngrid--after-any-command ()
  "Listen again after a command, if this game still has the focus."
  (setq ngrid--other-command nil)
  (ngrid--follow-focus))

(provide 'ngrid-keyboard)
;;; ngrid-keyboard.el ends here
