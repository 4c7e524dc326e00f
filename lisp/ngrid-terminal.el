;;; ngrid-terminal.el --- The colours and faces of terminals  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: display

;;; Commentary:

;; The module chooses among a terminal's colours, and names a pair of them
;; by a style.  Emacs never frees a named face, so the few that are needed
;; are lent to a screen, and used again once that is gone.

;;; Code:

(require 'cl-lib)
(require 'ngrid-color)

(defvar ngrid--lent-faces nil "The named faces in use, as a list of (OWNER FACE...).")
(defvar ngrid--spare-faces nil "The named faces that nothing uses.")
(defvar ngrid--face-count 0 "How many named faces have been made.")

(defun ngrid--terminal-palette (frame)
  "Return (RGB . NAME) for each colour to use on FRAME, or nil if it has them all."
  (let ((count (display-color-cells frame)))
    (cond ((>= count (ash 1 24)) nil)
          ((< count 8) '((0) (#xffffff)))
          ((terminal-parameter frame 'ngrid--palette))
          ;; Themes change the first 16 colours, so others are better.
          (t (let ((palette (cl-loop for (name number . values) in (tty-color-alist frame)
                                     when (and values (or (< count 256) (>= number 16)))
                                     collect (cons (ngrid--pack-color values 65535) name))))
               (set-terminal-parameter frame 'ngrid--palette palette)
               palette)))))

(defun ngrid--terminal-face (style frame)
  "Return the attributes of a face for STYLE on the terminal of FRAME."
  (pcase-let* ((`(,ink . ,paper) (ngrid--style-colors style))
               (palette (ngrid--terminal-palette frame))
               (name (lambda (rgb) (or (cdr (assq rgb palette)) (ngrid--hex rgb)))))
    (if (length= palette 2)
        (list :inverse-video (/= paper 0))
      (list :foreground (funcall name ink) :background (funcall name paper)))))

(defun ngrid--lend-face (attributes owner live-p)
  "Return a named face with ATTRIBUTES, for OWNER to keep while it passes LIVE-P."
  (unless ngrid--spare-faces
    (dolist (loan ngrid--lent-faces)
      (unless (or (eq (car loan) owner) (funcall live-p (car loan)))
        (setq ngrid--spare-faces (nconc (cdr loan) ngrid--spare-faces)
              ngrid--lent-faces (remq loan ngrid--lent-faces)))))
  (let ((face (or (pop ngrid--spare-faces)
                  (make-face (intern (format "ngrid--terminal-%d" (cl-incf ngrid--face-count)))))))
    (dolist (attribute '(:foreground :background :inverse-video))
      (set-face-attribute face nil attribute (or (plist-get attributes attribute) 'unspecified)))
    (push face (alist-get owner ngrid--lent-faces))
    face))

;;;; The cursor

(defvar ngrid--cursorless nil "Each (WINDOW . BUFFER) whose terminal should show no cursor.")

(defun ngrid--hide-cursor (window)
  "Hide the cursor of WINDOW while it shows this buffer and that wants none.
A terminal takes no notice of `cursor-type'."
  (unless (or noninteractive cursor-type (assq window ngrid--cursorless))
    (push (cons window (current-buffer)) ngrid--cursorless)
    (add-hook 'post-command-hook #'ngrid--settle-cursors)
    (add-hook 'window-buffer-change-functions #'ngrid--settle-cursors-soon)
    (ngrid--settle-cursors-soon)))

(defun ngrid--settle-cursors-soon (&rest _)
  "Call `ngrid--settle-cursors' after redisplay, during which it has no effect."
  (run-at-time 0 nil #'ngrid--settle-cursors))

(defun ngrid--settle-cursors ()
  "Hide the cursors in `ngrid--cursorless', or show them if their game has gone."
  (dolist (entry ngrid--cursorless)
    (pcase-let* ((`(,window . ,buffer) entry)
                 (hidden (and (window-live-p window) (eq (window-buffer window) buffer)
                              (not (buffer-local-value 'cursor-type buffer)))))
      (when (window-live-p window) (internal-show-cursor window (not hidden)))
      (unless hidden (setq ngrid--cursorless (remq entry ngrid--cursorless)))))
  (unless ngrid--cursorless
    (remove-hook 'post-command-hook #'ngrid--settle-cursors)
    (remove-hook 'window-buffer-change-functions #'ngrid--settle-cursors-soon)))

(provide 'ngrid-terminal)
;;; ngrid-terminal.el ends here
