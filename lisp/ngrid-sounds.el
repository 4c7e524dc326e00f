;;; ngrid-sounds.el --- Describe sounds and tunes  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; A sound's properties become a description, the text that
;; module/sound/sound.hpp defines and the speaker plays.

;;; Code:

(require 'cl-lib)
(require 'ngrid-error)
(require 'ngrid-file)
(require 'ngrid-module)

(ngrid--natives ngrid--check-sound)

(defconst ngrid--largest-wav (* 64 1024 1024) "The most bytes that a WAV file may have.")

(defconst ngrid--ready-sounds
  '((coin :notes "A5 E6 - - -" :seconds 0.25 :duty 0.25 :decay 0.35)
    (jump :notes "D4>B5" :seconds 0.16 :duty 0.3 :decay 0.4)
    (hit :seconds 0.14 :decay 0.2 :voices ((:wave noise :notes "A5>A3") (:notes "G3>G2")))
    (explosion :seconds 0.8 :decay 0.9 :volume 1.4
               :voices ((:wave noise :notes "E4>E1") (:wave triangle :notes "A2>A0")))
    (shoot :wave saw :notes "A6>A3" :seconds 0.15 :decay 0.3)
    (bounce :wave triangle :notes "G4>C5" :seconds 0.09 :decay 0.2 :volume 1.5)
    (blip :notes "A5" :seconds 0.04 :volume 0.6)
    (power-up :notes "C5 F5 A5 D5 G5 B5 E5 A5 C#6" :seconds 0.4 :duty 0.25 :volume 0.8)
    (win :seconds 0.9 :release 0.04
         :voices ((:notes "D5 F#5 A5 D6 - B5 D6 - - -" :duty 0.25 :volume 0.8)
                  (:wave triangle :notes "D3 - - G3 - - D3 - - -")))
    (lose :wave triangle :notes "A4 F4 D4 C#4>A3 - -" :seconds 0.9 :vibrato 0.2 :volume 1.5))
  "The sounds that every game has, unless it defines its own of those names.")

(defun ngrid--sound-list-p (value)
  "Return non-nil if VALUE is a list of (NAME PROPERTY VALUE...)."
  (and (proper-list-p value)
       (cl-every (lambda (sound)
                   (and (car-safe sound) (symbolp (car sound)) (ngrid--sound-plist-p (cdr sound))))
                 value)))

(defun ngrid--sound-plist-p (value)
  "Return non-nil if VALUE is a list of keywords, each followed by a value."
  (and (proper-list-p value) (cl-evenp (length value))
       (cl-loop for (key) on value by #'cddr always (keywordp key))))

(defun ngrid--sound-lines (properties &rest omitted)
  "Return a line of description for each of PROPERTIES, but for the OMITTED keys."
  (cl-loop for (key value) on properties by #'cddr
           unless (memq key omitted)
           concat (let ((text (if (stringp value) value (ngrid--describe value))))
                    (push key omitted)
                    (concat (replace-regexp-in-string
                             "[\0-\s]" " " (concat (substring (symbol-name key) 1) " " text))
                            "\n"))))

(defun ngrid--wav-line (file)
  "Return the end of a description that plays FILE."
  (unless (stringp file) (ngrid--error ":file should be a string"))
  (setq file (file-name-unquote (expand-file-name file)))
  (unless (and (not (file-remote-p file)) (file-regular-p file) (file-readable-p file))
    (ngrid--error "%s is not a readable file on this machine" file))
  (when (> (file-attribute-size (file-attributes (file-truename file))) ngrid--largest-wav)
    (ngrid--error "%s is over the limit of %d MiB" file (ash ngrid--largest-wav -20)))
  (with-temp-buffer
    (set-buffer-multibyte nil)
    (insert-file-contents-literally file nil 0 12)
    (unless (looking-at-p "RIFF[^z-a]\\{4\\}WAVE")
      (ngrid--error "%s is not a WAV file: convert it to one" file)))
  (concat "file " (ngrid--encode-file-name file)))

(defun ngrid--sound-description (properties)
  "Return the description of a sound with PROPERTIES."
  (let ((voices (plist-get properties :voices))
        (file (plist-get properties :file)))
    (unless (and (proper-list-p voices) (cl-every #'ngrid--sound-plist-p voices))
      (ngrid--error ":voices should be a list of (PROPERTY VALUE...)"))
    (cl-loop for (key) on (apply #'append voices) by #'cddr
             when (memq key '(:file :voices :like))
             do (ngrid--error "%s belongs to the sound, not to a voice" key))
    (cl-loop for (key) on (and file properties) by #'cddr
             unless (memq key '(:file :volume :pitch :like))
             do (ngrid--error "%s does not apply to a :file" key))
    (concat (encode-coding-string
             (concat (ngrid--sound-lines properties :voices :file :like)
                     (mapconcat (lambda (voice) (concat "voice\n" (ngrid--sound-lines voice)))
                                voices ""))
             'utf-8)
            (and file (ngrid--wav-line file)))))

(defun ngrid--describe-sounds (sounds)
  "Return (NAME . DESCRIPTION) for SOUNDS and the ready-made ones, latest first.
Files are relative to `default-directory'."
  (let (known)
    (nreverse
     (mapcar
      (pcase-lambda (`(,name . ,properties))
        (condition-case failure
            (let* ((model (plist-get properties :like))
                   (inherited (and model (or (alist-get model known)
                                             (ngrid--error ":like names no earlier sound"))))
                   (description (ngrid--sound-description (append properties inherited))))
              (ngrid--check-sound description)
              (push (cons name (append properties inherited)) known)
              (cons name description))
          (ngrid-error (ngrid--error "Sound %s: %s" name (ngrid--reason failure)))))
      (append ngrid--ready-sounds sounds)))))

(provide 'ngrid-sounds)
;;; ngrid-sounds.el ends here
