;;; ngrid-kitty.el --- Have a terminal report key releases  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; Turns the kitty keyboard protocol on and off, and meanwhile decodes it.
;; The mode is pushed on the terminal's own stack, and the decoder stands in
;; front of `input-decode-map', so another package's use of either is left
;; as it was.

;;; Code:

(require 'ngrid-kitty-keys)
(require 'ngrid-module)
(require 'ngrid-unload)

(ngrid--natives ngrid--open-watchdog ngrid--close-watchdog ngrid--feed-watchdog)

(defconst ngrid--kitty-flags 31 "The mode in which a terminal reports all that every key does.")
(defconst ngrid--kitty-patience 400 "The milliseconds of a stall that end that mode.")
(defconst ngrid--kitty-grace 3 "The seconds for which a terminal's reports may be on their way.")

(cl-defstruct (ngrid--kitty (:constructor ngrid--make-kitty (terminal)) (:copier nil))
  "What is known of one terminal's keyboard."
  terminal
  (support nil :documentation "Nil, then `asked', and t once the terminal has answered.")
  (undo nil :documentation "While the mode is on, the string that turns it off.")
  (down nil :documentation "The keys that are down.")
  (stroke nil :documentation "The stroke that typed the latest event.")
  (decoder nil :documentation "(MAP ENTRY . KEYS): ENTRY is in MAP, and KEYS is within ENTRY.")
  (timer nil :documentation "The timer that will remove the decoder.")
  watchdog)

(defvar ngrid--kitty nil "The terminal whose mode is on, as an `ngrid--kitty', or nil.")

(defun ngrid--terminal-kitty ()
  "Return what is known of the selected terminal's keyboard."
  (or (terminal-parameter nil 'ngrid--kitty)
      (let ((kitty (ngrid--make-kitty (frame-terminal))))
        (set-terminal-parameter nil 'ngrid--kitty kitty)
        kitty)))

;;;; Decoding

(defun ngrid--read-sequence ()
  "Read the rest of the control sequence that has begun, and return it."
  (let* ((keys (this-single-command-raw-keys))
         (bytes (list (aref keys (1- (length keys)))))
         next)
    (while (and (<= ?0 (car bytes) ??) (length< bytes 200) (setq next (read-event nil nil 0.5)))
      (if (characterp next)
          (push next bytes)
        (push next unread-command-events)
        (push ?\s bytes)))
    (concat (nreverse bytes))))

(defun ngrid--others-bindings (keys)
  "Return the bindings in the keymap KEYS that are not the decoder's."
  (rassq-delete-all #'ngrid--kitty-decode (copy-sequence (cdr keys))))

(defun ngrid--decode-as-usual (kitty sequence prompt)
  "Return what SEQUENCE means to KITTY's terminal without the decoder, or nil.
PROMPT is for a function that translates it."
  (let* ((keys (cddr (ngrid--kitty-decoder kitty)))
         (bindings (cdr keys))
         (length 0)
         (meaning keys))
    (setcdr keys (ngrid--others-bindings keys))
    (unwind-protect
        (while (and (keymapp meaning) (<= (cl-incf length) (length sequence)))
          (setq meaning (lookup-key input-decode-map (concat "\e[" (substring sequence 0 length)))))
      (setcdr keys bindings))
    (cond ((arrayp meaning) meaning)
          ((functionp meaning)
           (setq unread-command-events (append (substring sequence length) unread-command-events))
           (or (funcall meaning prompt) [])))))

(defun ngrid--kitty-note (kitty stroke)
  "Note in KITTY that STROKE has happened."
  (let* ((key (ngrid--stroke-key stroke))
         (others (remq key (ngrid--kitty-down kitty))))
    (if (eq (ngrid--stroke-action stroke) 'release)
        (setf (ngrid--kitty-down kitty) others)
      (when key (setf (ngrid--kitty-down kitty) (cons key others)))
      (setf (ngrid--kitty-stroke kitty) stroke))))

(defun ngrid--kitty-decode (prompt)
  "Return the events for the control sequence that has begun.
PROMPT is as for any function in `input-decode-map'."
  (let* ((kitty (ngrid--terminal-kitty))
         (sequence (ngrid--read-sequence))
         (stroke (ngrid--parse-stroke sequence))
         (on (ngrid--kitty-undo kitty)))
    (when (and on stroke) (ngrid--kitty-note kitty stroke))
    (when (equal sequence "O") (setf (ngrid--kitty-down kitty) nil))
    (cond ((string-match-p "\\`\\?[0-9]*u\\'" sequence) (setf (ngrid--kitty-support kitty) t) [])
          ((and stroke (or (equal (ngrid--stroke-events stroke) [])
                           (and on (not (ngrid--stroke-chord stroke)))))
           (ngrid--stroke-events stroke))
          ((and (ngrid--kitty-decoder kitty) (ngrid--decode-as-usual kitty sequence prompt)))
          (stroke (ngrid--stroke-events stroke))
          ((member sequence '("I" "O")) [])
          (t (vconcat "\e[" sequence)))))

(defun ngrid--remove-decoder (kitty)
  "Take the decoder from KITTY's terminal, and keep what others have bound since."
  (when (ngrid--kitty-timer kitty) (cancel-timer (ngrid--kitty-timer kitty)))
  (pcase (ngrid--kitty-decoder kitty)
    (`(,map ,entry . ,keys)
     (setcdr keys (ngrid--others-bindings keys))
     (when (equal entry '(?\e keymap (?\[ keymap))) (delq entry map))))
  (setf (ngrid--kitty-decoder kitty) nil (ngrid--kitty-timer kitty) nil))

(defun ngrid--add-decoder (kitty starts)
  "Decode the sequences from KITTY's terminal that begin with one of STARTS."
  (ngrid--remove-decoder kitty)
  (let* ((keys (cons 'keymap (mapcar (lambda (start) (cons start #'ngrid--kitty-decode)) starts)))
         (entry (list ?\e 'keymap (cons ?\[ keys))))
    ;; In place, because a key sequence that is being read has the map already.
    (push entry (cdr input-decode-map))
    (setf (ngrid--kitty-decoder kitty) `(,input-decode-map ,entry . ,keys))))

(defun ngrid--remove-decoder-soon (kitty)
  "Remove the decoder of KITTY once what its terminal has sent has arrived."
  (setf (ngrid--kitty-timer kitty)
        (run-at-time ngrid--kitty-grace nil #'ngrid--retire-decoder kitty)))

(defun ngrid--retire-decoder (kitty)
  "Remove the decoder of KITTY, unless some input is still unread."
  (if (input-pending-p) (ngrid--remove-decoder-soon kitty) (ngrid--remove-decoder kitty)))

;;;; The mode

(defun ngrid--kitty-send (kitty string)
  "Send STRING to KITTY's terminal, unless that has gone or is suspended."
  (ignore-errors (send-string-to-terminal string (ngrid--kitty-terminal kitty))))

(defun ngrid--kitty-supported-p ()
  "Return non-nil if the selected terminal has said that it reports releases.
Ask it, if it has not been asked."
  (let ((kitty (ngrid--terminal-kitty)))
    ;; A function there belongs to a package that is waiting for an answer of its own.
    (unless (or (ngrid--kitty-support kitty) (functionp (lookup-key input-decode-map "\e[?")))
      (setf (ngrid--kitty-support kitty) 'asked)
      (ngrid--before-unloading #'ngrid--forget-terminals 90)
      (ngrid--add-decoder kitty "?")
      (ngrid--remove-decoder-soon kitty)
      (ngrid--kitty-send kitty "\e[?u"))
    (eq (ngrid--kitty-support kitty) t)))

(defconst ngrid--kitty-exits '(suspend-hook suspend-tty-functions delete-terminal-functions)
  "The hooks that run before Emacs gives up a terminal.")

(defun ngrid--kitty-on ()
  "Have the selected terminal report releases, if it can.
Call this again at least every tenth of a second, until `ngrid--kitty-off'."
  (cond (ngrid--kitty
         (when (ngrid--feed-watchdog (ngrid--kitty-watchdog ngrid--kitty))
           (setf (ngrid--kitty-down ngrid--kitty) nil)
           (ngrid--kitty-send ngrid--kitty (format "\e[=%du" ngrid--kitty-flags))))
        ((ngrid--kitty-supported-p)
         (let* ((kitty (ngrid--terminal-kitty))
                (focus (member "\e[?1004h" (terminal-parameter nil 'tty-mode-set-strings)))
                (undo (concat "\e[<u" (unless focus "\e[?1004l")))
                (inhibit-quit t))
           (setf (ngrid--kitty-watchdog kitty)
                 (ngrid--open-watchdog (terminal-name) "\e[=0u" ngrid--kitty-patience))
           (setf ngrid--kitty kitty (ngrid--kitty-undo kitty) undo)
           (ngrid--add-decoder kitty "0123456789ABCDEFHIOPQS")
           ;; Emacs sends these when it exits, even on a fatal signal.
           (push undo (terminal-parameter nil 'tty-mode-reset-strings))
           (dolist (hook ngrid--kitty-exits) (add-hook hook #'ngrid--kitty-off -90))
           (ngrid--kitty-send kitty (format "\e[>%du%s" ngrid--kitty-flags
                                            (if focus "" "\e[?1004h")))))))

(defun ngrid--kitty-off (&rest _)
  "Put back the mode of the terminal that reports releases, if one does."
  (when-let* ((kitty ngrid--kitty)
              (undo (ngrid--kitty-undo kitty))
              (terminal (ngrid--kitty-terminal kitty)))
    (let ((inhibit-quit t))
      (ngrid--close-watchdog (ngrid--kitty-watchdog kitty))
      (setf ngrid--kitty nil (ngrid--kitty-undo kitty) nil
            (ngrid--kitty-down kitty) nil (ngrid--kitty-stroke kitty) nil)
      (dolist (hook ngrid--kitty-exits) (remove-hook hook #'ngrid--kitty-off))
      (when (terminal-live-p terminal)
        (ngrid--kitty-send kitty undo)
        (cl-callf2 remq undo (terminal-parameter terminal 'tty-mode-reset-strings)))
      (ngrid--remove-decoder-soon kitty))))

(defun ngrid--forget-terminals ()
  "Leave nothing of this file in any terminal."
  (ngrid--kitty-off)
  (dolist (terminal (terminal-list))
    (when-let* ((kitty (set-terminal-parameter terminal 'ngrid--kitty nil)))
      (ngrid--remove-decoder kitty))))

(provide 'ngrid-kitty)
;;; ngrid-kitty.el ends here
