;;; ngrid-sound-test.el --- Sound, in tests and through PulseAudio  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; A busy machine can lose a part of a recording, so a measurement is
;; repeated until it is right.

;;; Code:

(require 'ngrid-listening)
(require 'ngrid-testing)

(defun ngrid-sound-test--define (&rest sounds)
  "Define the game `ngrid-sound-test-game', with SOUNDS and two more."
  (eval `(ngrid-define-game ngrid-sound-test-game "Make noise."
           :buttons '((beep "b"))
           :sounds '((beep :wave sine :notes "A5" :seconds 0.25)
                     (tune :wave sine :notes "A4 E5 - - - - - - - - - - - - - - - - - -" :tempo 30)
                     ,@sounds)
           :start (lambda () (ngrid-sound 'blip) (ngrid-music 'tune))
           :update (lambda () (ngrid-sound 'beep)))
        t))

(defmacro ngrid-sound-test--playing (&rest body)
  "Run BODY at the title of a real game, and return the reasons for any silence."
  (declare (indent 0))
  `(let ((ngrid--silences-explained nil) (ngrid-volume 100) (ngrid-mute-mode nil))
     (ngrid-sound-test--define)
     (ngrid-testing-cleanly (ngrid--play 'ngrid-sound-test-game nil) ,@body)
     (should-not ngrid--speaker)
     (should-not (get-process "ngrid-speaker"))
     ngrid--silences-explained))

(defmacro ngrid-sound-test--listening (&rest body)
  "Like `ngrid-sound-test--playing', run BODY, with PulseAudio recording."
  (declare (indent 0))
  `(ngrid-listening-call (lambda () (ngrid-sound-test--playing ,@body))))

(defun ngrid-sound-test--near (measured wanted)
  "Return non-nil if each number in MEASURED is within 2% of that in WANTED."
  (cl-every (lambda (one other) (< (abs (- one other)) (* 0.02 other))) measured wanted))

(defun ngrid-sound-test--hear (wanted &rest arguments)
  "Check that `ngrid-sound' with ARGUMENTS gives the WANTED (HERTZ SECONDS PEAK)."
  (let (heard)
    (ert-info ((format "%S" arguments))
      (cl-loop repeat 10
               do (apply #'ngrid-sound arguments)
               (setq heard (ngrid-listening-measure
                            (append (ngrid-listening-onset) (ngrid-listening-until-silent))))
               until (ngrid-sound-test--near heard wanted))
      (should (ngrid-sound-test--near heard wanted)))))

(defun ngrid-sound-test--await-note (hertz)
  "Wait until HERTZ is heard.  Return the other pitches that were heard first."
  (let (samples others)
    (ngrid-listening-await
     (lambda ()
       (setq samples (nconc samples (delq 0 (ngrid-listening-take))))
       (when (length> samples 7200)
         (let ((heard (ngrid-listening-measure (prog1 samples (setq samples nil)))))
           (or (ngrid-sound-test--near heard (list hertz)) (not (push (car heard) others)))))))
    others))

(defun ngrid-sound-test--wav (file &optional format)
  "Write FILE, a quarter second of 500 Hz in 8 bits.  FORMAT is its encoding."
  (let ((coding-system-for-write 'binary))
    (with-temp-file file
      (set-buffer-multibyte nil)
      (insert "RIFF\364\7\0\0WAVEfmt \20\0\0\0" (or format 1)
              "\0\1\0\100\37\0\0\100\37\0\0\1\0\10\0data\320\7\0\0")
      (dotimes (at 2000) (insert (round (+ 128 (* 64 (sin (* at (/ float-pi 8)))))))))))

;;;; Without a speaker

(ert-deftest ngrid-sound-a-test-is-silent-and-can-ask ()
  (ngrid-sound-test--define)
  (ngrid-with-game 'ngrid-sound-test-game
    (should-not (or (ngrid-test-sounds) (ngrid-current-music)))
    (ngrid-test-keys "RET b b")
    (should (equal (ngrid-test-sounds) '(blip beep beep)))
    (should-not (ngrid-test-sounds))
    (let ((data (ngrid--record-data)))
      (ngrid-game-over)
      (should-not (ngrid-current-music))
      (ngrid--adopt-parts (ngrid--load-record data))
      (should (eq (ngrid-current-music) 'tune)))
    (should-not ngrid--speaker)))

(ert-deftest ngrid-sound-previews-and-replays-are-silent ()
  (ngrid-sound-test--define)
  (let ((recording (ngrid-with-game 'ngrid-sound-test-game
                     (ngrid-record) (ngrid-test-keys "b q") (ngrid-recording))))
    (ngrid-sound-test--playing
      (ngrid-replay recording)
      (should (eq ngrid-state 'over))
      (should-not ngrid--speaker))))

(ert-deftest ngrid-sound-bad-sounds-are-refused-by-name ()
  (ngrid-sound-test--playing
    (pcase-dolist (`(,words . ,properties)
                   `(("\"H4\" is not a note" :notes "A4\n\tH4") ("needs :notes" :wave saw)
                     ("not organ" :notes "A4" :wave organ) (":loud is not" :like coin :loud 1)
                     (":like names no" :like nothing) (":voices should" :voices ("A4"))
                     (":file belongs" :voices ((:file "a.wav")))
                     (":wave does not apply" :file "a.wav" :wave saw)
                     ("not a readable file" :file "/dev/zero")
                     ("not a WAV file" :file ,(locate-library "ngrid"))))
      (should (string-match-p (concat "Sound odd: .*" words)
                              (ngrid-testing-refusal
                               (ngrid-sound-test--define (cons 'odd properties))))))
    (should (string-search "odd" (ngrid-testing-refusal (ngrid-sound 'odd))))
    (should (string-search "odd" (ngrid-testing-refusal (ngrid-music 'odd))))
    (should (string-search ":pitch" (ngrid-testing-refusal (ngrid-sound 'coin :pitch 49))))))

(ert-deftest ngrid-sound-goes-on-without-a-program-or-a-device ()
  (cl-letf (((symbol-function 'ngrid--beside-module) #'ignore))
    (should (string-search "SDL2" (car (ngrid-sound-test--playing (ngrid-restart))))))
  (let* ((process-environment (cons "SDL_AUDIODRIVER=none" process-environment))
         (reasons (ngrid-sound-test--playing
                    (dotimes (_ 2)
                      (ngrid-restart)
                      (ngrid-listening-await (lambda () (eq ngrid--speaker 'failed)))
                      (ngrid-press 'beep)
                      (should (eq ngrid--speaker 'failed))
                      (ngrid-mute-mode -1)))))
    (should (length= reasons 1))
    (should (string-search "no audio device" (car reasons)))))

(ert-deftest ngrid-sound-never-waits-for-a-full-pipe ()
  (let ((deaf (make-temp-file "ngrid-speaker" nil nil "#!/bin/sh\nexec sleep 30\n")))
    (set-file-modes deaf #o700)
    (unwind-protect
        (cl-letf (((symbol-function 'ngrid--beside-module) (lambda (_) deaf)))
          (ngrid-sound-test--playing
            (dotimes (_ 5000) (ngrid-sound 'beep))
            ;; Had a write waited, it would have done so until the program ended.
            (should (process-live-p ngrid--speaker))))
      (delete-file deaf))))

;;;; Through PulseAudio

(ert-deftest ngrid-sound-has-its-pitch-length-and-volume ()
  (let* ((wav (make-temp-file "ngrid é\n" nil ".wav"))
         (bad (make-temp-file "ngrid" nil ".wav")))
    (ngrid-sound-test--wav wav)
    (ngrid-sound-test--wav bad 99)
    (unwind-protect
        (ngrid-sound-test--listening
          (ngrid-sound-test--define `(wav :file ,wav) `(bad :file ,bad)
                                    '(low :like beep :pitch -12))
          (ngrid-sound-test--hear '(880 0.25 0.3) 'beep)
          (ngrid-sound 'bad)
          (ngrid-sound-test--hear '(500 0.25 0.5) 'wav)
          (should (string-search bad (car ngrid--silences-explained)))
          (setq ngrid-volume 50)
          (ngrid-sound-test--hear '(659.3 0.25 0.3) 'low :pitch 7 :volume 2))
      (mapc #'delete-file (list wav bad)))))

(ert-deftest ngrid-sound-music-waits-with-the-game ()
  (ngrid-sound-test--listening
    (ngrid-restart)
    (ngrid-sound-test--await-note 659.3)
    (let ((game (current-buffer))
          (mute (lambda () (call-interactively (key-binding (kbd "M-m")))))
          (show (lambda (buffer) (set-window-buffer nil buffer) (ngrid--glance))))
      (pcase-dolist (`(,stop ,resume)
                     `((ngrid-pause ngrid-pause) (,mute ,mute)
                       (,(lambda () (funcall show "*scratch*") (ngrid-sound 'beep))
                        ,(lambda () (ngrid--rest-speaker) (should-not ngrid--speaker)
                           (funcall show game)))))
        (funcall stop)
        (should-not (cl-find-if (lambda (sample) (> sample 11000)) (ngrid-listening-until-silent)))
        (funcall resume)
        ;; Had the tune begun again, its first note would be heard.
        (should-not (cl-find-if (lambda (hertz) (ngrid-sound-test--near (list hertz) '(440)))
                                (ngrid-sound-test--await-note 659.3)))))
    (ngrid-game-over)
    (ngrid-listening-until-silent)))

(ert-deftest ngrid-sound-never-waits-for-a-stopped-speaker ()
  (should
   (equal (ngrid-sound-test--listening
            (ngrid-sound-test--define
             `(long :wave sine :tempo 30 :notes ,(string-join (make-list 20000 "E5 - -") " ")))
            (ngrid-sound-test--hear '(880) 'beep)
            (signal-process ngrid--speaker 'SIGSTOP)
            (dotimes (_ 3000) (ngrid-sound 'blip :volume 0))
            (dotimes (_ 100) (ngrid-music 'tune) (ngrid-music 'long))
            (should (length< ngrid--speaker-orders (+ ngrid--most-orders 3)))
            (signal-process ngrid--speaker 'SIGCONT)
            (ngrid-sound-test--await-note 659.3)
            (signal-process ngrid--speaker 'SIGKILL)
            (ngrid-listening-await (lambda () (ngrid-sound 'beep) (eq ngrid--speaker 'failed))))
          '("its speaker program has ended"))))

(ert-deftest ngrid-sound-says-when-the-device-has-gone ()
  (should (equal (ngrid-sound-test--listening
                   (ngrid-sound-test--hear '(880) 'beep)
                   (delete-process ngrid-listening-server)
                   (ngrid-listening-await
                    (lambda () (ngrid-sound 'beep) (eq ngrid--speaker 'failed))))
                 '("the audio device has gone"))))

(ert-deftest ngrid-sound-no-speaker-outlives-a-killed-emacs ()
  (dolist (stop '(nil t))
    (with-temp-buffer
      (let ((process-environment (cons "SDL_AUDIODRIVER=dummy" process-environment)))
        (call-process
         (expand-file-name invocation-name invocation-directory) nil '(t nil) nil "-Q" "--batch"
         "-L" (file-name-directory (locate-library "ngrid")) "-l" "ngrid-room" "--eval"
         (prin1-to-string
          `(progn (ngrid-room)
                  (while (progn (ngrid-sound 'coin)
                                (not (accept-process-output ngrid--speaker 0.01))))
                  (when ,stop (signal-process ngrid--speaker 'SIGSTOP))
                  (send-string-to-terminal (format "%d" (process-id ngrid--speaker)))
                  (signal-process (emacs-pid) 'SIGKILL)))))
      (let ((speaker (read (buffer-string))))
        (ngrid-listening-await
         (lambda () (member (alist-get 'state (process-attributes speaker)) '(nil "Z"))))))))

(provide 'ngrid-sound-test)
;;; ngrid-sound-test.el ends here
