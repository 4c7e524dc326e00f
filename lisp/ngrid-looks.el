;;; ngrid-looks.el --- How the values of a gamegrid look  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: gamegrid

;;; Commentary:

;; The module asks for the look of each kind of cell when it first meets
;; one.  The answer comes from gamegrid's tables, which games may change at
;; any time.  A key names a kind: its character, and any paint above that.

;;; Code:

(require 'gamegrid)
(require 'ngrid-image)
(require 'ngrid-marks)
(require 'ngrid-module)
(require 'ngrid-options)
(require 'ngrid-pane)
(require 'ngrid-pieces)
(require 'seq)
(require 'subr-x)

(ngrid--natives ngrid--set-look ngrid--forget-looks ngrid--resolve ngrid--art ngrid--art-size)

(declare-function image-size "image.c")

(defvar-local ngrid--tile-size nil "The pixels of this grid's first image, (WIDTH . HEIGHT).")
(defvar-local ngrid--off-center nil "Non-nil if some image is not centred on its line.")
(defvar-local ngrid--blank-size nil "The pixels of this grid's first coloured space.")
(defvar-local ngrid--surroundings nil
  "What the looks were made for: the frame's ground and font, and remapped faces.")
(defvar-local ngrid--newline-glyph nil
  "The glyph for the value 10, which in the display table would join all rows.")

(defvar ngrid--looks-serial 0 "A number that grows whenever looks are forgotten.")

(defsubst ngrid--key-character (key)
  "Return the character in cells with KEY."
  (logand key #x1fffff))

(defsubst ngrid--key-value (key)
  "Return the value that cells with KEY look like, which for unset ones is 256."
  (if (> key #x1fffff) (1- (ash key -21)) key))

(defsubst ngrid--unset-key-p (key)
  "Return non-nil if cells with KEY were never set."
  (eq (ash key -21) 257))

(defun ngrid--glyph-of (key)
  "Return the display table's entry that cells with KEY show."
  (let* ((char (ngrid--key-character key))
         (shown (aref buffer-display-table char)))
    (cond ((and (> key char) (eq gamegrid-display-mode 'glyph)
                (consp (aref gamegrid-display-table (ngrid--key-value key))))
           (aref gamegrid-display-table (ngrid--key-value key)))
          ((and (eq char ?\n) ngrid--newline-glyph (not shown)) ngrid--newline-glyph)
          ((vectorp shown) shown)
          ((eq key char) (aref gamegrid-display-table char)))))

(defun ngrid--face-of (key)
  "Return the face that gamegrid would give to cells with KEY."
  (and (not (eq gamegrid-display-mode 'glyph)) (ngrid--entry (ngrid--key-value key))))

;;;; Changes

(defun ngrid--forget-all-looks ()
  "Have every look defined afresh."
  (setq ngrid--looks-serial (1+ ngrid--looks-serial)
        ngrid--blank-size nil)
  (setf (ngrid--screen-looks ngrid--screen) nil)
  (ngrid--forget-looks (ngrid--screen-native ngrid--screen)))

(defun ngrid--surroundings-changed-p (frame)
  "Return non-nil, once, if the colours or fonts of the graphic FRAME have changed."
  (let ((ground (frame-parameter frame 'background-color))
        (font (frame-parameter frame 'font))
        (known ngrid--surroundings))
    (unless (and (equal ground (car known)) (equal font (cadr known))
                 (equal face-remapping-alist (cddr known)))
      (setq ngrid--surroundings `(,ground ,font . ,(copy-tree face-remapping-alist))))))

(defun ngrid--follow-tables (pane)
  "Catch up with changes to gamegrid's tables, and to the frame of PANE."
  (when (vectorp (aref buffer-display-table ?\n))
    (setq ngrid--newline-glyph (aref buffer-display-table ?\n))
    (aset buffer-display-table ?\n nil))
  (let* ((frame (and (not (ngrid--pane-terminal pane)) (window-frame (ngrid--pane-window pane))))
         (changed (and frame (ngrid--surroundings-changed-p frame))))
    (dolist (look (ngrid--screen-looks ngrid--screen))
      (let ((key (car look)) (face (nth 2 look)) (attributes (nth 3 look)))
        (unless (and (eq (nth 1 look) (ngrid--glyph-of key)) (eq face (ngrid--face-of key))
                     (or (not (and attributes frame))
                         (equal attributes (internal-lisp-face-p face frame))))
          (ngrid--notice-entry (ngrid--key-value key))
          (setq changed t))))
    (when changed (ngrid--forget-all-looks))))

;;;; Text

(defun ngrid--blank-art (face window)
  "Return art for a space in FACE, if in WINDOW it is a plain box like the others."
  (let* ((frame (window-frame window))
         (color (face-attribute face :background frame)))
    (when (and (stringp color) (color-defined-p color frame) (ngrid--true-colors-p frame)
               (not (assq face face-remapping-alist))
               (memq (frame-parameter frame 'alpha-background) '(nil 100))
               (seq-every-p (lambda (attribute)
                              (memq (face-attribute face attribute frame) '(nil unspecified)))
                            '(:inherit :inverse-video :stipple :box :underline :overline
                                       :strike-through)))
      ;; The newline that ends a row has the default face, and counts toward its height.
      (pcase-let* ((`(,width ,ascent ,descent) (ngrid--font-box (list face 'default) window))
                   (`(,_ ,usual-ascent ,usual-descent) (ngrid--font-box 'default window))
                   (size (cons width (+ (max ascent usual-ascent) (max descent usual-descent)))))
        (and (> width 0) (equal size (or ngrid--blank-size (setq ngrid--blank-size size)))
             (ngrid--art '(1 . 1) (list (ngrid--frame-rgb color frame))))))))

(defun ngrid--set-text-look (pane key glyph face)
  "In PANE, show cells with KEY as GLYPH in FACE.  Return nil if only Emacs can."
  (when (and (or (null face) (and (symbolp face) (facep face)))
             (or (not (vectorp glyph))
                 (seq-every-p (lambda (code) (and (natnump code) (< code #x110000))) glyph)))
    (let* ((char (ngrid--key-character key))
           (text (cond ((vectorp glyph) (concat glyph)) ((eq char ?\n) "^J") (t (string char))))
           (style (if face (- (1+ (face-id face))) 0))
           (remapped (and (= (length text) 1) (aref buffer-display-table (aref text 0)))))
      (when face (puthash style face (ngrid--screen-styles ngrid--screen)))
      (ngrid--set-look (ngrid--screen-native ngrid--screen) (ngrid--pane-native pane) key
                       (and face (equal text " ") (not (ngrid--pane-terminal pane))
                            (ngrid--blank-art face (ngrid--pane-window pane)))
                       text style
                       (or (/= (length text) 1)
                           (and (vectorp remapped) (not (equal remapped (vconcat text))))))
      t)))

(defun ngrid--foreign-frame-p (pane)
  "Return non-nil if PANE is on a terminal, but the game began on a graphic frame."
  (and (ngrid--pane-terminal pane) (memq gamegrid-display-mode '(glyph color-x mono-x))))

(defun ngrid--set-foreign-look (pane key live)
  "In the terminal's PANE, show cells with KEY as the game's options say.
LIVE, their entry in the display table, wins if the game put text there."
  (pcase-let* ((color (and gamegrid-use-color
                           (display-color-p (window-frame (ngrid--pane-window pane)))))
               (value (ngrid--key-value key))
               (entry (ignore-errors (aref gamegrid-display-options value)))
               (`(,glyph . ,face) (ngrid--resolve-option value entry
                                                         (if color 'color-tty 'emacs-tty)))
               (original (car (ngrid--resolve value entry gamegrid-display-mode))))
    (ngrid--set-text-look pane key
                          (if (and (vectorp live) (not (equal live (vector original)))) live glyph)
                          face)))

;;;; Images

(defun ngrid--set-image-look (pane key image)
  "In PANE, show cells with KEY as IMAGE.  Return nil if only Emacs can."
  (when-let* ((frame (window-frame (ngrid--pane-window pane)))
              ((ngrid--true-colors-p frame))
              (art (or (ngrid--bevel-art image) (ngrid--image-art image frame)))
              ;; Colours do not change the size, so Emacs loads one bevel to measure them all.
              (size (image-size (cons 'image (plist-put (copy-sequence (cdr image))
                                                        :color-symbols nil))
                                t frame))
              ;; Emacs 30 enlarges even bevels along with a large font, by any fraction.
              ((or (ngrid--bevel-art image)
                   (ngrid--sharp-p image (ngrid--art-size art) size frame)))
              ((equal size (or ngrid--tile-size (setq ngrid--tile-size size)))))
    (unless (eq (plist-get (cdr image) :ascent) 'center) (setq ngrid--off-center t))
    (ngrid--set-look (ngrid--screen-native ngrid--screen) (ngrid--pane-native pane) key
                     art nil 0 nil)
    t))

(defun ngrid--define-look (pane key)
  "Tell the module how cells with KEY look in PANE.
Return nil if only Emacs can draw them."
  (ngrid--notice-entry (ngrid--key-value key))
  (let ((glyph (ngrid--glyph-of key))
        (face (ngrid--face-of key)))
    (when (cond ((ngrid--foreign-frame-p pane) (ngrid--set-foreign-look pane key glyph))
                ((not (eq gamegrid-display-mode 'glyph)) (ngrid--set-text-look pane key glyph face))
                ((eq (car-safe glyph) 'image) (ngrid--set-image-look pane key glyph))
                ((consp glyph) nil)
                ((eq key ?\n) (ngrid--set-text-look pane key glyph nil))
                (t (ngrid--set-look (ngrid--screen-native ngrid--screen) (ngrid--pane-native pane)
                                    key nil nil 0 nil)
                   t))
      (push (list key glyph face
                  (and face (not (ngrid--pane-terminal pane))
                       (copy-sequence (internal-lisp-face-p
                                       face (window-frame (ngrid--pane-window pane))))))
            (ngrid--screen-looks ngrid--screen)))))

(provide 'ngrid-looks)
;;; ngrid-looks.el ends here
