;;; ngrid-listening.el --- Listen to games through PulseAudio  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; Runs a private PulseAudio server whose only device is a null sink, and
;; records all that reaches it.

;;; Code:

(require 'cl-lib)

(defconst ngrid-listening-rate 48000 "The samples in a second of the recording.")

(defvar ngrid-listening--chunks nil "What has been recorded, newest first.")
(defvar ngrid-listening-server nil "The server's process.")

(defun ngrid-listening-await (test)
  "Let processes and timers run until TEST returns non-nil, and return that."
  (cl-loop with end = (+ (float-time) 30)
           thereis (funcall test)
           when (> (float-time) end) do (error "Waited in vain for %S" test)
           do (accept-process-output nil 0.01)))

(defun ngrid-listening-call (function)
  "Call FUNCTION while programs that Emacs starts play into the recording."
  (let* ((directory (make-temp-file "ngrid-pulse-" t))
         (socket (expand-file-name "socket" directory))
         (format (format "rate=%d" ngrid-listening-rate))
         (sink (concat "module-null-sink sink_name=ear norewinds=1 " format))
         (protocol (concat "module-native-protocol-unix auth-anonymous=1 socket=" socket))
         (process-adaptive-read-buffering nil)
         (process-environment
          `(,(concat "HOME=" directory) ,(concat "XDG_RUNTIME_DIR=" directory) "XDG_CONFIG_HOME"
            ,(concat "PULSE_SERVER=unix:" socket) "SDL_AUDIODRIVER=pulseaudio" "DISPLAY"
            "DBUS_SESSION_BUS_ADDRESS=disabled:" "DBUS_SYSTEM_BUS_ADDRESS=disabled:" "LD_PRELOAD"
            ,@process-environment))
         (ngrid-listening--chunks nil)
         (ngrid-listening-server
          (make-process :name "pulseaudio" :noquery t
                        :command `("pulseaudio" "-n" "--exit-idle-time=-1" "--use-pid-file=no"
                                   "-L" ,sink "-L" ,protocol)))
         recorder)
    (unwind-protect
        (progn
          (ngrid-listening-await (lambda () (eql 0 (call-process "pactl" nil nil nil "info"))))
          (setq recorder (make-process :name "parec" :noquery t :coding 'binary
                                       :connection-type 'pipe
                                       :command `("parec" "--device=ear.monitor" "--format=s16le"
                                                  "--channels=1" "--latency-msec=5"
                                                  ,(concat "--" format))
                                       :filter (lambda (_ bytes)
                                                 (push bytes ngrid-listening--chunks))))
          (ngrid-listening-await (lambda () ngrid-listening--chunks))
          (funcall function))
      (mapc #'delete-process (delq nil (list recorder ngrid-listening-server)))
      (delete-directory directory t))))

(defun ngrid-listening-take ()
  "Return the samples that were recorded since the last call."
  (let* ((bytes (apply #'concat (reverse ngrid-listening--chunks)))
         (end (logand (length bytes) -2)))
    (setq ngrid-listening--chunks (list (substring bytes end)))
    (cl-loop for at below end by 2
             collect (+ (aref bytes at) (* 256 (- (logxor (aref bytes (1+ at)) 128) 128))))))

(defun ngrid-listening-onset ()
  "Wait for a sound, and return its samples so far."
  (ngrid-listening-await (lambda () (cl-member-if-not #'zerop (ngrid-listening-take)))))

(defun ngrid-listening-until-silent ()
  "Return the samples from now until there have been 0.2 seconds of silence."
  (let ((quiet 0) heard)
    (ngrid-listening-await (lambda ()
                             (dolist (sample (ngrid-listening-take))
                               (push sample heard)
                               (setq quiet (if (zerop sample) (1+ quiet) 0)))
                             (> quiet (/ ngrid-listening-rate 5))))
    (nreverse heard)))

(defun ngrid-listening-measure (samples)
  "Return (HERTZ SECONDS PEAK) for the tone in SAMPLES.
Gaps, which a busy machine makes, are left out."
  (cl-loop for (sample next) on samples while next
           count (not (= 0 sample next)) into length
           count (and (< sample 0) (>= next 0)) into rises
           maximize sample into peak
           finally return (let ((seconds (/ (float length) ngrid-listening-rate)))
                            (list (/ rises seconds) seconds (/ peak 32768.0)))))

(provide 'ngrid-listening)
;;; ngrid-listening.el ends here
