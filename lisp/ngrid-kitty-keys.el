;;; ngrid-kitty-keys.el --- Read the kitty keyboard protocol  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; A terminal that speaks this protocol reports each press, repeat and
;; release as ESC [ CODE:SHIFTED:BASE ; MODIFIERS:ACTION ; TEXT and a final
;; character.  See https://sw.kovidgoyal.net/kitty/keyboard-protocol/.

;;; Code:

(require 'cl-lib)

(cl-defstruct (ngrid--stroke (:constructor ngrid--make-stroke) (:copier nil))
  "What a terminal says that one key did."
  (key nil :documentation "A character or a symbol, the same whatever the modifiers.")
  (action nil :documentation "One of `press', `repeat' and `release'.")
  (events nil :documentation "The vector of events that it types.")
  (base nil :documentation "The character in the same place on a US keyboard, or nil.")
  (chord nil :documentation "Non-nil if a modifier other than Shift was down."))

(defconst ngrid--kitty-letter-keys
  '((?A . up) (?B . down) (?C . right) (?D . left) (?E . begin) (?F . end) (?H . home)
    (?P . f1) (?Q . f2) (?S . f4))
  "The keys that a sequence's final letter names.")

(defconst ngrid--kitty-tilde-keys
  [nil home insertchar deletechar end prior next home end nil nil f1 f2 f3 f4 f5 nil f6 f7 f8 f9 f10
       nil f11 f12 nil nil nil nil menu]
  "The keys whose sequences end with a tilde, by number.")

(defconst ngrid--kitty-keypad
  [kp-0 kp-1 kp-2 kp-3 kp-4 kp-5 kp-6 kp-7 kp-8 kp-9 kp-decimal kp-divide kp-multiply kp-subtract
        kp-add kp-enter kp-equal kp-separator kp-left kp-right kp-up kp-down kp-prior kp-next
        kp-home kp-end kp-insert kp-delete kp-begin]
  "The keys with codes from 57399 on.")

(defconst ngrid--kitty-modifiers
  '((1 . shift) (2 . meta) (4 . control) (8 . super) (16 . hyper) (32 . meta))
  "The modifier for each bit.  The higher bits are Caps Lock and Num Lock.")

(defun ngrid--kitty-key (code final)
  "Return the key with CODE and the character FINAL, or nil if Emacs has none."
  (cond ((not (memq final '(?u ?~))) (alist-get final ngrid--kitty-letter-keys))
        ((<= 57399 code 57427) (aref ngrid--kitty-keypad (- code 57399)))
        ((eq final ?~) (and (< code (length ngrid--kitty-tilde-keys))
                            (aref ngrid--kitty-tilde-keys code)))
        ((<= 57376 code 57398) (intern (format "f%d" (- code 57363))))
        ((<= 57361 code 57363) (nth (- code 57361) '(print pause menu)))
        ;; The rest of this range is modifiers, locks and media keys.
        ((<= 57344 code 63743) nil)
        ((eq code ?\e) 'escape)
        ((<= 1 code #x10ffff) code)))

(defun ngrid--kitty-event (key shifted base modifiers)
  "Return the event for KEY with MODIFIERS.
SHIFTED is what it types with Shift, and BASE what it is on a US keyboard."
  (when (and base (characterp key) (> key 127) (remq 'shift modifiers))
    (setq key base shifted nil))
  (event-convert-list
   (cond ((not (memq 'shift modifiers)) `(,@modifiers ,key))
         ((eq key ?\t) `(,@(remq 'shift modifiers) backtab))
         ((and shifted (not (and (memq 'control modifiers) (<= ?A shifted ?Z))))
          `(,@(remq 'shift modifiers) ,shifted))
         (t `(,@modifiers ,key)))))

(defun ngrid--kitty-numbers (field)
  "Return the numbers that colons divide FIELD into, with nil for each bad one."
  (mapcar (lambda (digits)
            (let ((number (string-to-number digits))) (and (<= 1 number #x10ffff) number)))
          (and field (split-string field ":"))))

(defun ngrid--parse-stroke (sequence)
  "Return the stroke for SEQUENCE, the text after ESC [, or nil if it is no key's."
  (when (let ((case-fold-search nil)) (string-match-p "\\`[0-9:;]*[u~A-FHPQS]\\'" sequence))
    (pcase-let* ((final (aref sequence (1- (length sequence))))
                 (`(,codes ,state ,text) (split-string (substring sequence 0 -1) ";"))
                 (`(,code ,shifted ,base) (ngrid--kitty-numbers codes))
                 (`(,bits ,action) (ngrid--kitty-numbers state))
                 (key (ngrid--kitty-key (or code 0) final))
                 (modifiers (cl-loop for (bit . modifier) in ngrid--kitty-modifiers
                                     unless (zerop (logand bit (1- (or bits 1))))
                                     collect modifier))
                 (chord (remq 'shift modifiers)))
      (setq text (remq nil (ngrid--kitty-numbers text)))
      (when (or key (eq final ?u))
        (ngrid--make-stroke
         :key key :base base :chord chord
         :action (pcase action (2 'repeat) (3 'release) (_ 'press))
         :events (cond ((eq action 3) [])
                       ((and text (not chord) (not (and key (symbolp key)))) (vconcat text))
                       (key (vector (ngrid--kitty-event key shifted base modifiers)))
                       (t [])))))))

(provide 'ngrid-kitty-keys)
;;; ngrid-kitty-keys.el ends here
