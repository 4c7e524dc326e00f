;;; ngrid-pixels.el --- Games with sprites, and pictures of any game  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; The property `:pixels', screenshots and GIFs.  None needs a window.

;;; Code:

(require 'cl-lib)
(require 'ngrid-banner)
(require 'ngrid-camera)
(require 'ngrid-clock)
(require 'ngrid-color)
(require 'ngrid-definition)
(require 'ngrid-error)
(require 'ngrid-events)
(require 'ngrid-file)
(require 'ngrid-game)
(require 'ngrid-grid)
(require 'ngrid-harness)
(require 'ngrid-keys)
(require 'ngrid-layout)
(require 'ngrid-module)
(require 'ngrid-parts)
(require 'ngrid-play)
(require 'ngrid-rehearsal)
(require 'ngrid-replay)
(require 'ngrid-run)
(require 'ngrid-scene)
(require 'ngrid-tiles)

(ngrid--natives ngrid--make-projector ngrid--natural-side ngrid--project-png ngrid--project-art
                ngrid--art-pixel ngrid--fingerprint ngrid--make-gif ngrid--add-to-gif
                ngrid--finish-gif ngrid--set-panels)

(defconst ngrid--largest-picture 4096 "The most pixels along a side of a screenshot or a GIF.")
(defconst ngrid--gif-hundredths 4 "The hundredths of a second that a frame of a GIF lasts.")
(defconst ngrid--longest-gif 3600 "The seconds that a GIF may last.")

(defvar-local ngrid--picture-hook nil "Functions to call before a picture of this game is made.")

;;;; The kit's part

(ngrid--define-property :pixels "a whole number from 1 to 256" #'ngrid--pixels-p)

(defun ngrid--take-pixels ()
  "Give this game the pixels that its definition asks for."
  (when (ngrid--property :pixels)
    ;; Emacs can draw such a tile in a cell, but not between cells.
    (pcase-dolist (`(,name . ,tile) (ngrid--tile-list))
      (when (and (plist-get (ngrid--tile-plist tile) :sheet) (not (ngrid--tile-art tile)))
        (ngrid--error "Tile %s needs libpng: install it (Debian: libpng-dev), then run %s"
                      name "M-x ngrid-compile-module"))))
  (ngrid-set-pixels (ngrid--property :pixels)))

(defun ngrid--begin-drawing ()
  "Clear the scene, if this game is about to draw another."
  (when (and ngrid--scene (or (ngrid--state-property ngrid-state :draw) (ngrid--property :draw)))
    (ngrid-clear-sprites)))

(add-hook 'ngrid--definition-hook #'ngrid--take-pixels)
(add-hook 'ngrid--draw-hook #'ngrid--begin-drawing)

;;;; Screenshots

(ngrid--define-part ngrid--photographer
  "Return (KEY PROJECTOR FINGERPRINT ART) for the last picture of this game."
  :lasting t)

(defun ngrid--picture-view ()
  "Return the cells that a picture of this game shows."
  (let ((view (ngrid--asked-view)))
    (cond ((or (ngrid--pixels) (not (eq (ngrid--wanted-view) t))) view)
          ((and (not noninteractive) (ngrid--real-p) (get-buffer-window nil t)) (ngrid-view-size))
          (t (cons (min (car view) 40) (min (cdr view) 24))))))

(defun ngrid--picture-projector (&optional scale)
  "Return a projector for pictures of this game, enlarged SCALE times."
  (setq scale (or scale 1))
  (run-hooks 'ngrid--picture-hook)
  (let* ((view (ngrid--picture-view))
         (most (min 1024 (floor ngrid--largest-picture (max (car view) (cdr view) 1))))
         (side (min most (ngrid--natural-side (ngrid--stage)))))
    (unless (and (integerp scale) (<= 1 scale (/ most side)))
      (ngrid--error "The scale of this game's pictures is from 1 to %d, not %s" (/ most side)
                    (ngrid--describe scale)))
    (ngrid--send-panels)
    (let ((key (cons view (* scale side))))
      (unless (equal key (car (ngrid--photographer)))
        (setf (ngrid--photographer)
              (list key (ngrid--make-projector (cl-position 'picture ngrid--surfaces) '(0 . 0)
                                               view (cdr key) nil)
                    nil nil))))
    (cadr (ngrid--photographer))))

(defun ngrid--view-art ()
  "Return this game's view as art, with its banner and panels."
  (let* ((projector (ngrid--picture-projector))
         (fingerprint (ngrid--fingerprint (ngrid--stage) (ngrid--layers)))
         (last (cddr (ngrid--photographer))))
    (unless (eq fingerprint (car last))
      (setf (cadr last) (ngrid--project-art projector (ngrid--stage) (ngrid--layers))
            (car last) fingerprint))
    (cadr last)))

(defun ngrid-pixel (x y)
  "Return the colour of the pixel X, Y of this game's screenshot, as \"#rrggbb\"."
  (ngrid--hex (ngrid--art-pixel (ngrid--view-art) x y)))

(defun ngrid--read-picture-file (extension)
  "Ask for a file with EXTENSION to hold a picture of this game, and return it."
  (let* ((name (format "%s-%s.%s" (or ngrid--game "ngrid") (format-time-string "%F-%H%M%S")
                       extension))
         (file (expand-file-name (read-file-name "Write the picture to: " nil name nil name))))
    (when (file-directory-p file) (setq file (expand-file-name name file)))
    (when (and (file-exists-p file) (not (y-or-n-p (format "Replace %s? " file))))
      (user-error "Nothing was written"))
    file))

(defun ngrid--check-picture-file (file)
  "Signal unless FILE could be the name of a picture."
  (unless (and (stringp file) (not (directory-name-p file)) (not (file-directory-p file)))
    (ngrid--error "A picture needs the name of a file, not %s" (ngrid--describe file))))

(defun ngrid-screenshot (&optional file scale)
  "Write this game's view to FILE as a PNG, and return the file's full name.
Each of the game's pixels becomes a square of SCALE, by default 1, which
is the prefix argument.  If FILE is nil, take the picture and then ask."
  (interactive (list nil (and current-prefix-arg (prefix-numeric-value current-prefix-arg)))
               ngrid-game-mode)
  (let ((bytes (ngrid--project-png (ngrid--picture-projector scale) (ngrid--stage) (ngrid--layers)))
        (target (or file (ngrid--ask-while-held "png"))))
    (ngrid--check-picture-file target)
    (ngrid--replace-file target bytes)
    (unless file (message "Wrote %s" target))
    (expand-file-name target)))

(defun ngrid--ask-while-held (extension)
  "Ask for a file with EXTENSION, while this game's time stands still."
  (ngrid--hold 'picture t)
  (let ((buffer (current-buffer)))
    (unwind-protect (ngrid--read-picture-file extension)
      (when (buffer-live-p buffer) (with-current-buffer buffer (ngrid--hold 'picture nil))))))

;;;; GIFs

(defun ngrid--recording-time (recording)
  "Return the time that RECORDING lasts.  Signal if that is too long for a GIF."
  (unless (and (proper-list-p recording) (consp (car recording)))
    (ngrid--error "%s is not a recording: see `ngrid-recording'" (ngrid--describe recording)))
  (let ((time (apply #'+ (seq-filter #'natnump recording))))
    (when (> time (* ngrid--longest-gif ngrid--second))
      (ngrid--error "A GIF lasts at most %d seconds, and this recording lasts %d" ngrid--longest-gif
                    (/ time ngrid--second)))
    time))

(defun ngrid--recording-to-export ()
  "Return this game's recording.  If it has none, offer to start one instead."
  (ngrid--check-game)
  (unless (ngrid--log)
    (when (y-or-n-p "A GIF is made from a recording.  Start a new game, and record it? ")
      (ngrid-record))
    (user-error (substitute-command-keys
                 (if (ngrid--log) "Recording: \\[ngrid-export-gif] makes the GIF"
                   "Nothing is being recorded"))))
  (ngrid-recording))

(defun ngrid-export-gif (recording file &optional scale)
  "Write a replay of RECORDING to FILE as a GIF, and return the file's full name.
RECORDING is from `ngrid-recording'; no open game is changed.  Each of the
game's pixels becomes a square of SCALE, by default 1.  As a command, use
this game's recording and the prefix argument, or else offer to record."
  (interactive (list (ngrid--recording-to-export) (ngrid--ask-while-held "gif")
                     (and current-prefix-arg (prefix-numeric-value current-prefix-arg)))
               ngrid-game-mode)
  (ngrid--check-picture-file file)
  (let* ((target (expand-file-name file))
         (period (* ngrid--gif-hundredths (/ ngrid--second 100)))
         (frames (/ (ngrid--recording-time recording) period))
         (gif (ngrid--make-gif))
         (progress (and (not noninteractive)
                        (make-progress-reporter (format "Making %s..." target) 0 (+ frames 2))))
         (count 0)
         (add (lambda ()
                (ngrid--add-to-gif gif (ngrid--picture-projector scale) (ngrid--stage)
                                   (ngrid--layers) ngrid--gif-hundredths)
                (when progress (progress-reporter-update progress (cl-incf count))))))
    (ngrid--call-with-game (caar recording)
                           (lambda () (ngrid--replay recording period add) (funcall add)))
    (ngrid--replace-file target (ngrid--finish-gif gif))
    (when progress (progress-reporter-done progress))
    target))

(define-key ngrid-game-mode-map (kbd "C-c C-s") #'ngrid-screenshot)
(define-key ngrid-game-mode-map (kbd "C-c C-r") #'ngrid-export-gif)

(provide 'ngrid-pixels)
;;; ngrid-pixels.el ends here
