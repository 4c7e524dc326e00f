;;; ngrid-bench-sound.el --- What a sound costs, and how soon it is heard  -*- lexical-binding: t; -*-

;;; Commentary:

;; The delay runs from the call until Emacs has read the sound back from
;; PulseAudio, so it includes the recorder's own.

;;; Code:

(require 'ngrid)
(require 'ngrid-bench-report)
(require 'ngrid-listening (expand-file-name "tests/lisp/ngrid-listening" (getenv "NGRID_ROOT")))

(ngrid-define-game ngrid-bench-sound-game "Beep."
  :sounds '((beep :wave sine :notes "A4" :seconds 0.2)))

(defun ngrid-bench-sound--once ()
  "Play a sound, and return (CALL DELAY HERTZ SECONDS PEAK) for it."
  (garbage-collect)
  (sleep-for (/ (random 20) 1000.0))
  (let* ((start (float-time))
         (called (progn (ngrid-sound 'beep) (float-time)))
         (onset (ngrid-listening-onset))
         (heard (float-time)))
    `(,(- called start) ,(- heard start)
      ,@(ngrid-listening-measure (append onset (ngrid-listening-until-silent))))))

(defun ngrid-bench-sound ()
  "Print the time that `ngrid-sound' takes, and what PulseAudio then plays."
  (ngrid-listening-call
   (lambda ()
     (ngrid-bench-sound-game)
     (let ((first (ngrid-bench-sound--once))
           (rounds (cl-loop repeat 31 collect (ngrid-bench-sound--once))))
       (ngrid-bench--say "A tone of 440 Hz and 200 ms, Emacs %s: median (least to most)"
                         emacs-version)
       (cl-loop for (name scale) in '(("call, ms" 1000) ("delay, ms" 1000) ("pitch, Hz" 1)
                                      ("length, ms" 1000))
                for column from 0
                for values = (sort (mapcar (lambda (row) (* scale (nth column row))) rounds) #'<)
                do (ngrid-bench--say "  %-11s %7.2f (%.2f to %.2f); the first sound %.2f" name
                                     (nth 15 values) (car values) (nth 30 values)
                                     (* scale (nth column first)))))
     (kill-buffer))))

(provide 'ngrid-bench-sound)
;;; ngrid-bench-sound.el ends here
