;;; ngrid-repeat.el --- Guess from auto-repeat that a key is down  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; Where nothing reports releases, a key counts as down for as long as its
;; next repeat might still come.  A held key is silent for a while after its
;; press, then repeats quickly, and falls silent for good when another key
;; is pressed.

;;; Code:

(require 'cl-lib)

(defconst ngrid--repeat-gap 0.13
  "Later repeats come sooner than this many seconds, and the first does not.")
(defconst ngrid--longest-repeat-delay 0.75 "The longest wait for a key to begin repeating.")
(defconst ngrid--repeat-slack 0.08 "How far a first repeat may be from its usual time.")
(defconst ngrid--carry-time 1.2 "The seconds for which a direction outlasts another key's press.")

(cl-defstruct (ngrid--guess (:constructor ngrid--make-guess (last until)) (:copier nil))
  "A key that is taken to be down."
  (last nil :documentation "The time of its latest event.")
  (until nil :documentation "The time at which it will be taken to be up.")
  (phase 'pressed :documentation "What its latest event was.
That is `pressed', `doubled' for a press as quick as a repeat, the delay
before what may be a first repeat, `repeating', or `silenced' by another key."))

(defun ngrid--repeat-delay ()
  "Return the seconds after which this terminal's keys repeat, if that is known."
  (terminal-parameter nil 'ngrid--repeat-delay))

(defun ngrid--guess-press (now)
  "Return the guess for a key that was pressed at the time NOW."
  (let ((delay (ngrid--repeat-delay)))
    (ngrid--make-guess now (+ now (if delay (+ delay ngrid--repeat-slack)
                                    ngrid--longest-repeat-delay)))))

(defun ngrid--guess-again (guess now)
  "Note that the key of GUESS came again at the time NOW, and say what that was.
Return `repeat', or `unsure' for what may be a first repeat, or `press'."
  (let* ((gap (- now (ngrid--guess-last guess)))
         (phase (ngrid--guess-phase guess))
         (delay (ngrid--repeat-delay))
         ;; Fingers are slower than this, and pasted text is faster.
         (steady (< 0.008 gap 0.07))
         (kind (pcase phase
                 ('silenced 'press)
                 ('repeating (if (< gap ngrid--repeat-gap) 'repeat 'press))
                 ((guard (and steady (not (eq phase 'pressed)))) 'repeat)
                 ((pred numberp) (if (and (> phase 0.2) (< gap ngrid--repeat-gap)) 'repeat 'press))
                 (_ (if (< ngrid--repeat-gap gap ngrid--longest-repeat-delay) 'unsure 'press)))))
    ;; Repeats whose first was missed show that the known delay is too short.
    (when (and (eq kind 'repeat) steady (not (eq phase 'repeating)))
      (set-terminal-parameter nil 'ngrid--repeat-delay (and (numberp phase) phase)))
    (setf (ngrid--guess-last guess) now
          (ngrid--guess-phase guess)
          (pcase kind ('repeat 'repeating) ('unsure gap) (_ (if steady 'doubled 'pressed)))
          (ngrid--guess-until guess)
          (if (or (eq kind 'press)
                  ;; That is more likely a second press, whose own first repeat is to come.
                  (and (eq kind 'unsure) delay (> (abs (- gap delay)) ngrid--repeat-slack)))
              (ngrid--guess-until (ngrid--guess-press now))
            (+ now ngrid--repeat-gap)))
    kind))

(defun ngrid--guess-silenced (guess now carry)
  "Note that another key's event at the time NOW has ended the repeats of GUESS.
If CARRY is non-nil the key stays down for a while, as for a running jump."
  (setf (ngrid--guess-phase guess) 'silenced)
  (when carry (setf (ngrid--guess-until guess) (+ now ngrid--carry-time))))

(provide 'ngrid-repeat)
;;; ngrid-repeat.el ends here
