;;; ngrid-color.el --- Colours as numbers  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: base

;;; Commentary:

;; The module takes a colour as the number #xRRGGBB, and hands back a
;; pair of them as one number, a style.

;;; Code:

(require 'ngrid-error)
(require 'seq)

(defvar ngrid--known-colors (make-hash-table :test #'equal) "The numbers for names seen lately.")

(defun ngrid--color-vector-p (value)
  "Return non-nil if VALUE is a colour like gamegrid's, [RED GREEN BLUE]."
  (and (arrayp value) (not (char-table-p value)) (>= (length value) 3)
       (numberp (aref value 0)) (numberp (aref value 1)) (numberp (aref value 2))))

(defun ngrid--pack-color (channels full)
  "Return the number for three CHANNELS that each run from 0 to FULL."
  (seq-reduce (lambda (rgb channel)
                (+ (* rgb 256) (round (* 255.0 (max 0 (min channel full))) full)))
              channels 0))

(defun ngrid--rgb (color)
  "Return COLOR as a number; it is a name, \"#RRGGBB\" or [RED GREEN BLUE].
The answer is the same on every display."
  (or (and (stringp color) (gethash color ngrid--known-colors))
      (let ((rgb (ngrid--parse-color color)))
        (when (> (hash-table-count ngrid--known-colors) 4096) (clrhash ngrid--known-colors))
        (if (stringp color) (puthash (copy-sequence color) rgb ngrid--known-colors) rgb))))

(defun ngrid--parse-color (color)
  "Return COLOR as a number, or signal."
  (let ((values (and (stringp color)
                     (or (color-values-from-color-spec color)
                         (tty-color-standard-values (tty-color-canonicalize color))))))
    (cond (values (ngrid--pack-color values 65535))
          ((and (vectorp color) (ngrid--color-vector-p color))
           (when (seq-some (lambda (channel) (>= channel 2)) (seq-take color 3))
             (ngrid--error "The numbers in the colour %s run from 0 to 1: divide by 255.0"
                           (ngrid--describe color)))
           (ngrid--pack-color (seq-take color 3) 1))
          (t (ngrid--error "%s is not a colour: use a name, \"#RRGGBB\" or [R G B]"
                           (ngrid--describe color))))))

(defun ngrid--style-colors (style)
  "Return (INK . PAPER) for the module's STYLE."
  (cons (logand (ash style -24) #xffffff) (logand style #xffffff)))

(defun ngrid--hex (rgb)
  "Return RGB as Emacs names it."
  (format "#%06x" rgb))

(provide 'ngrid-color)
;;; ngrid-color.el ends here
