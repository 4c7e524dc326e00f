;;; ngrid-banner.el --- Lines of text over a game  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: world

;;; Commentary:

;; A panel is some lines in a box, one of which may be highlighted.
;; Banners, menus and dialogue are all panels.

;;; Code:

(require 'cl-lib)
(require 'ngrid-color)
(require 'ngrid-error)
(require 'ngrid-grid)
(require 'ngrid-module)
(require 'ngrid-parts)

(ngrid--natives ngrid--set-panels)

(defconst ngrid--longest-panel 100000 "How many characters and lines a panel may have in all.")
(defconst ngrid--places '(middle top bottom away) "Where a panel may be, in the module's order.")

(ngrid--define-part ngrid--banner
  "Return the lines that are shown over this game, each as (TEXT COLOR ALIGN BIG)."
  :copy #'identity)

(ngrid--define-part ngrid--low-banner
  "Return the lines of the banner that belongs at the bottom of the view, or nil."
  :copy #'identity)

(ngrid--define-part ngrid--panels
  "Return this game's other panels, newest first, each as (ID ALONE . DATA)."
  :copy #'identity)

(ngrid--define-part ngrid--sent-panels
  "Return (BANNER . PANELS) as the module has them."
  :lasting t)

(defun ngrid--panel-line (line)
  "Return LINE, as `ngrid--set-panel' takes it, in the form for the module."
  (pcase-let* ((`(,text . ,rest) (if (consp line) line (list line)))
               (options (if (listp rest) rest (list :color rest)))
               (align (or (plist-get options :align) 'center)))
    (unless (and (stringp text) (memq align '(left center right)))
      (ngrid--error "A line is a string or (STRING . COLOR), not %s" (ngrid--describe line)))
    ;; The module takes only Unicode.
    (list (replace-regexp-in-string "[^\0-\U0010ffff]" "\ufffd" (string-to-multibyte text) t t)
          (ngrid--rgb (or (plist-get options :color) "#d8d8e8"))
          align (eq (plist-get options :size) 'big))))

(defun ngrid--panel-lines (lines)
  "Return LINES in the form for the module."
  (setq lines (mapcar #'ngrid--panel-line lines))
  (when (> (cl-loop for (text) in lines sum (1+ (length text))) ngrid--longest-panel)
    (ngrid--error "A box of text has at most %d characters" ngrid--longest-panel))
  lines)

(cl-defun ngrid--set-panel (id lines &key highlight (place 'middle) alone)
  "Make the panel called ID show LINES, or if there are none remove it.
A line is STRING, (STRING . COLOR) or (STRING :color COLOR :size big
:align left).  HIGHLIGHT is the number of a line, which is kept in sight.
PLACE is `middle', `top', `bottom', or `away' from the camera.  A panel
that is ALONE hides the others, and the banner."
  (ngrid--stage)
  (let ((others (remq (assq id (ngrid--panels)) (ngrid--panels))))
    (setf (ngrid--panels)
          (if (not lines)
              others
            `((,id ,alone ,(or (cl-position place ngrid--places) 0) ,highlight
                   ,@(ngrid--panel-lines lines))
              ,@others))))
  (when lines (ngrid--use-stage)))

(defun ngrid--send-panels ()
  "Give the module this game's panels, if they have changed."
  (let ((sent (ngrid--sent-panels))
        (banner (ngrid--banner))
        (panels (ngrid--panels))
        (place (if (eq (ngrid--banner) (ngrid--low-banner)) 'bottom 'middle)))
    (unless (and (eq banner (car sent)) (eq panels (cdr sent)))
      (ngrid--set-panels
       (ngrid--stage)
       (mapcar (lambda (panel) (cons (car panel) (cddr panel)))
               (if-let* ((alone (cl-find-if #'cadr panels)))
                   (list alone)
                 (reverse (if banner
                              `((banner nil ,(cl-position place ngrid--places) nil ,@banner)
                                ,@panels)
                            panels)))))
      (setf (ngrid--sent-panels) (cons banner panels)))))

(defun ngrid-banner (&rest lines)
  "Show LINES in a box over the game, or with none remove the box.
A line is a string, or (STRING . COLOR).  A first line that has a COLOR
is a heading, in larger letters.  Where the box does not fit, the lines
also go in the game's status line."
  (ngrid--stage)
  (setq lines (remq nil lines))
  (let ((shown (ngrid--panel-lines lines)))
    (when (consp (car lines)) (setf (nth 3 (car shown)) t))
    (setf (ngrid--banner) shown))
  (ngrid--use-stage))

(defun ngrid--show-low-banner (lines)
  "Show LINES as `ngrid-banner' does, but at the bottom and with no heading."
  (apply #'ngrid-banner lines)
  (setf (nth 3 (car (ngrid--banner))) nil
        (ngrid--low-banner) (ngrid--banner)))

(provide 'ngrid-banner)
;;; ngrid-banner.el ends here
