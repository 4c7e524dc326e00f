;;; ngrid-keymap.el --- Make a buffer's keys reach it  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: base

;;; Commentary:

;; Modal packages put their keys in minor modes and emulation maps, which
;; come before a major mode's.  The keymap of an overlay comes before all of
;; those, and touches no other buffer.

;;; Code:

(require 'cl-lib)

(defconst ngrid--key-aliases '((return . ?\r) (tab . ?\t) (backspace . ?\d))
  "The keys that Emacs turns into characters only if no keymap binds them.")

(defun ngrid--make-keymap (bindings &optional parent)
  "Return a keymap of BINDINGS, each (KEY . COMMAND), that inherits from PARENT."
  (let ((map (make-sparse-keymap)))
    (set-keymap-parent map parent)
    ;; Of a command's keys, Emacs names the one that was bound last.
    (pcase-dolist (`(,key . ,command) (reverse bindings)) (define-key map (kbd key) command))
    map))

(defun ngrid--bind-characters (map command)
  "In the full keymap MAP, bind each printing character to COMMAND.  Return MAP."
  (dolist (range '((?\s . ?~) (#xa0 . #x10ffff)) map)
    (set-char-table-range (cadr map) range command)))

(defun ngrid--keys-overlay ()
  "Return the overlay that puts this buffer's keys first, which is made if need be."
  (or (cl-find-if (lambda (overlay) (overlay-get overlay 'ngrid-keys))
                  (overlays-in (point-min) (min (point-max) (1+ (point-min)))))
      (let ((overlay (make-overlay (point-min) (point-max) nil nil t)))
        (overlay-put overlay 'ngrid-keys t)
        (add-hook 'change-major-mode-hook (lambda () (delete-overlay overlay)) nil t)
        overlay)))

(defun ngrid--put-keys-first (map)
  "Make the keys of MAP win over those of every minor mode in this buffer."
  (let ((overlay (ngrid--keys-overlay)))
    (unless (eq map (overlay-get overlay 'ngrid-keys))
      (overlay-put overlay 'ngrid-keys map)
      (overlay-put overlay 'keymap
                   `(keymap ,map
                            ,@(cl-loop for (key . character) in ngrid--key-aliases
                                       when (lookup-key map (vector character))
                                       collect (cons key (ngrid--alias-of map character))))))))

(defun ngrid--alias-of (map key)
  "Return a binding that does whatever MAP binds the one KEY to at the time."
  `(menu-item "" nil :filter ,(lambda (_) (lookup-key map (vector key)))))

(defun ngrid--put-some-keys-first (keys)
  "Make KEYS, each one key as for `kbd', do what this buffer's major mode says."
  (ngrid--put-keys-first
   (ngrid--make-keymap
    (mapcar (lambda (key) (cons key (ngrid--alias-of (current-local-map) (aref (kbd key) 0))))
            keys))))

(provide 'ngrid-keymap)
;;; ngrid-keymap.el ends here
