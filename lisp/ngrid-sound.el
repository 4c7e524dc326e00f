;;; ngrid-sound.el --- Sound effects and music  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; A game only says which tune it wants, and since when.  Whenever anything
;; changes, the speaker is brought into line with that.  So pausing, muting,
;; hiding and loading a game all work alike.

;;; Code:

(require 'cl-lib)
(require 'ngrid-clock)
(require 'ngrid-definition)
(require 'ngrid-error)
(require 'ngrid-keys)
(require 'ngrid-parts)
(require 'ngrid-play)
(require 'ngrid-rehearsal)
(require 'ngrid-run)
(require 'ngrid-sounds)
(require 'ngrid-speaker)
(require 'ngrid-watch)

(cl-defstruct (ngrid--channel (:constructor ngrid--new-channel (id)) (:copier nil))
  "A game's share of the speaker."
  id (buffer (current-buffer))
  (music nil :documentation "What the speaker was last told to loop: (PROCESS TUNE DESCRIPTION)."))

(defconst ngrid--speaker-rest 20 "The seconds of silence in all games that end the speaker.")

(defvar ngrid--channels nil "The channels of the open games that have made a sound.")
(defvar ngrid--channel-count 0 "How many channels there have been.")
(defvar ngrid--sent-volume nil "(PROCESS . VOLUME): what the speaker was last told.")
(defvar ngrid--rest-timer nil "The timer that ends an idle speaker, or nil.")

(defcustom ngrid-volume 60
  "The loudness of all games, from 0 to 100."
  :type 'integer :group 'ngrid)

;;;###autoload
(define-minor-mode ngrid-mute-mode
  "Silence all of ngrid's games."
  :global t :group 'ngrid
  (when (eq ngrid--speaker 'failed) (ngrid--end-speaker))
  (dolist (channel ngrid--channels)
    (with-current-buffer (ngrid--channel-buffer channel) (ngrid--follow-silence))))

(ngrid--define-property :sounds "a list of (NAME PROPERTY VALUE...)"
  (lambda (sounds)
    (and (ngrid--sound-list-p sounds)
         ;; Loading a game must not load the module.  Opening it checks the notes too.
         (or (not (featurep 'ngrid-native))
             (let ((default-directory (ngrid--defining-directory)))
               (ngrid--describe-sounds sounds))))))

(ngrid--define-part ngrid--described-sounds
  "Return (SOUNDS . DESCRIPTIONS) for the `:sounds' that this game last had."
  :lasting t)

(ngrid--define-part ngrid--tune
  "Return (NAME . TIME) for this game's music and when it began, or nil."
  :reset #'ngrid--follow-music
  :save (lambda () (and (ngrid--tune) (list :music (car (ngrid--tune)))))
  :load (lambda (data) (car (assq (plist-get data :music) (ngrid--sounds))))
  :adopt #'ngrid--set-tune)

(ngrid--define-part ngrid--own-channel
  "Return this game's channel, or nil if it has made no sound."
  :lasting t :close #'ngrid--close-channel)

(ngrid--define-part ngrid--sounds-played
  "Return the effects that a test has yet to ask for, newest first."
  :lasting t)

(defun ngrid--sounds ()
  "Return (NAME . DESCRIPTION) for each sound that this game can play."
  (let ((sounds (and ngrid--game (ngrid--property :sounds))))
    (unless (and (ngrid--described-sounds) (eq sounds (car (ngrid--described-sounds))))
      (let ((default-directory (ngrid--game-file ".")))
        (setf (ngrid--described-sounds) (cons sounds (ngrid--describe-sounds sounds)))))
    (cdr (ngrid--described-sounds))))

(defun ngrid--named-sound (name)
  "Return the description of this game's sound NAME."
  (unless ngrid--record (ngrid--check-game))
  (or (alist-get name (ngrid--sounds))
      (ngrid--error "No sound is named %s: add it to :sounds" (ngrid--describe name))))

;;;; The speaker

(defun ngrid--audible-p ()
  "Return non-nil if this game may be heard now."
  (and (ngrid--real-p) (not ngrid-mute-mode) (ngrid--in-sight-p)))

(defun ngrid--open-channel ()
  "Start the speaker if need be, and return the number of this game's channel."
  (unless (ngrid--own-channel)
    (ngrid--watch)
    (push (setf (ngrid--own-channel) (ngrid--new-channel (cl-incf ngrid--channel-count)))
          ngrid--channels))
  (unless ngrid--speaker (ngrid--start-speaker))
  (ngrid--follow-volume)
  (ngrid--channel-id (ngrid--own-channel)))

(defun ngrid--close-channel (channel)
  "Stop all that CHANNEL plays.  End the speaker with the last channel."
  (ngrid--stop channel "stop-music")
  (ngrid--stop channel "stop-effects")
  (unless (setq ngrid--channels (delq channel ngrid--channels))
    (ngrid--rest-speaker)))

(defun ngrid--stop (channel verb)
  "Order the speaker to stop something on CHANNEL, with VERB."
  (let ((id (ngrid--channel-id channel)))
    (ngrid--order (if (equal verb "stop-music") id (- id)) "%s %d" verb id)))

(defun ngrid--follow-volume ()
  "Tell the speaker `ngrid-volume', unless it knows."
  (unless (and (eq (car ngrid--sent-volume) ngrid--speaker)
               (eql (cdr ngrid--sent-volume) ngrid-volume))
    (setq ngrid--sent-volume (cons ngrid--speaker ngrid-volume))
    (ngrid--order 'volume "volume %f" (/ (min 100 (max 0 ngrid-volume)) 100.0))))

(defun ngrid--follow-music ()
  "Have the speaker play this game's tune if it should be heard, and else not."
  (let* ((tune (ngrid--tune))
         (description (and tune (ngrid--running-p) (ngrid--audible-p)
                           (alist-get (car tune) (ngrid--sounds))))
         (id (and description (ngrid--open-channel)))
         (channel (ngrid--own-channel))
         (old (and channel (ngrid--channel-music channel))))
    (cond ((not description)
           (when old (ngrid--stop channel "stop-music") (setf (ngrid--channel-music channel) nil)))
          ((not (and (eq (car old) ngrid--speaker) (eq (nth 1 old) tune)
                     (equal (nth 2 old) description)))
           (setf (ngrid--channel-music channel) (list ngrid--speaker tune description))
           (ngrid--order id "music %d %f\n%s" id (/ (max 0 (- (ngrid--time) (cdr tune))) 1e6)
                         description)))))

(defun ngrid--sounding-p ()
  "Return non-nil if this game is running, and not muted."
  (and (not ngrid-mute-mode) (ngrid--running-p)))

(defun ngrid--follow-silence ()
  "Stop or resume this game's sound, as it has been stopped or has gone on."
  (ngrid--follow-music)
  (when (and (ngrid--own-channel) (not (ngrid--sounding-p)))
    (ngrid--stop (ngrid--own-channel) "stop-effects")
    (when ngrid--rest-timer (cancel-timer ngrid--rest-timer))
    (setq ngrid--rest-timer (run-with-timer ngrid--speaker-rest nil #'ngrid--rest-speaker))))

(defun ngrid--rest-speaker ()
  "End the speaker if no game needs it, so that the audio device may sleep."
  (when ngrid--rest-timer (cancel-timer ngrid--rest-timer))
  (setq ngrid--rest-timer nil)
  (unless (cl-some (lambda (channel)
                     (with-current-buffer (ngrid--channel-buffer channel) (ngrid--sounding-p)))
                   ngrid--channels)
    (ngrid--end-speaker)))

(defun ngrid--set-tune (name)
  "Make the sound NAME, or nil, this game's music from now."
  (unless (ngrid--rehearsing-p 'preview)
    (setf (ngrid--tune) (and name (cons name (ngrid--time))))
    (ngrid--follow-music)))

(defun ngrid--check-sounds ()
  "Signal if one of this game's own sounds cannot be played."
  (when (ngrid--property :sounds) (ngrid--sounds)))

(defun ngrid--end-music-when-over ()
  "Stop this game's music if it is over."
  (when (eq ngrid-state 'over) (ngrid--set-tune nil)))

(add-hook 'ngrid--hold-hook #'ngrid--follow-silence)
(add-hook 'ngrid--definition-hook #'ngrid--check-sounds)
(add-hook 'ngrid--state-hook #'ngrid--end-music-when-over)
(add-hook 'ngrid--draw-hook #'ngrid--follow-music)
(define-key ngrid-game-mode-map (kbd "M-m") #'ngrid-mute-mode)

;;;; For games

(cl-defun ngrid-sound (name &key (pitch 0) (volume 1))
  "Start the sound NAME, from this game's `:sounds' or ready-made, and return nil.
It is PITCH semitones higher than it was written, and VOLUME times as loud.

The ready-made sounds are `coin', `jump', `hit', `explosion', `shoot',
`bounce', `blip', `power-up', `win' and `lose'.  A game's own sound is
\(NAME PROPERTY VALUE...), with these properties:

:notes    A string of steps, such as \"C4 F#4 - . C5>C6\".  A hyphen holds
          a note, a dot is a rest, and > slides.
:wave     `square' (the default), `sine', `triangle', `saw' or `noise'.
:seconds  The whole length.  Or give :tempo, and :beat, its steps.
:attack, :decay, :sustain, :release  The loudness of each note over time.
:volume, :pitch, :vibrato, :duty     Its loudness and tone.
:voices   A list of (PROPERTY VALUE...), which sound together.
:like     An earlier sound whose properties are the defaults.
:file     A WAV file to play in place of notes."
  (let ((description (ngrid--named-sound name)))
    (unless (and (numberp pitch) (<= -48 pitch 48))
      (ngrid--error "A sound's :pitch is from -48 to 48, not %s" (ngrid--describe pitch)))
    (unless (and (numberp volume) (<= 0 volume 4))
      (ngrid--error "A sound's :volume is from 0 to 4, not %s" (ngrid--describe volume)))
    (cond ((ngrid--rehearsing-p 'test) (push name (ngrid--sounds-played)))
          ((ngrid--audible-p)
           (ngrid--order nil "effect %d %f %s %s\n%s"
                         (ngrid--open-channel) (float-time) volume pitch description))))
  nil)

(defun ngrid-music (name)
  "Play the sound NAME over and over as this game's music, or with nil stop.
If it is playing already, it plays on.  Music waits during a pause, and
stops when the game is over or starts again.  Return nil."
  (if name (ngrid--named-sound name) (unless ngrid--record (ngrid--check-game)))
  (unless (eq name (ngrid-current-music)) (ngrid--set-tune name))
  nil)

(defun ngrid-current-music ()
  "Return the name of this game's music, whether or not it can be heard, or nil."
  (car (ngrid--tune)))

(defun ngrid-test-sounds ()
  "In a test, return the effects played since the last call, oldest first."
  (when-let* ((names (ngrid--sounds-played)))
    (setf (ngrid--sounds-played) nil)
    (nreverse names)))

(provide 'ngrid-sound)
;;; ngrid-sound.el ends here
