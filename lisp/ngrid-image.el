;;; ngrid-image.el --- The images in display options  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: world

;;; Commentary:

;; Finds the image that one of gamegrid's display options names, and reads
;; it as the module's art.

;;; Code:

(require 'cl-lib)
(require 'image)
(require 'ngrid-color)
(require 'ngrid-error)
(require 'ngrid-file)
(require 'ngrid-module)

(ngrid--natives ngrid--read-xpm ngrid--read-png ngrid--read-png-over)

(defconst ngrid--largest-image-file (* 16 1024 1024)
  "The size of the largest image file that ngrid reads.")

(defun ngrid--color-name-p (value)
  "Return non-nil if VALUE is a colour's name, or a variable that holds one."
  (if (symbolp value)
      (and (boundp value) (string-or-null-p (symbol-value value)))
    (stringp value)))

(defun ngrid--option-image (glyph)
  "Return the image for GLYPH, nil if it is missing, or `malformed'.
GLYPH is a list of specs for `find-image', or a vector as in XEmacs."
  (condition-case nil
      (if (listp glyph)
          (let ((image-scaling-factor 1.0))
            (if (proper-list-p glyph) (find-image glyph) 'malformed))
        (let* ((image `(image :type ,@(append glyph nil) :ascent center))
               (file (plist-get (cdr image) :file)))
          (and (or (not (stringp file)) (ngrid--image-file file)) image)))
    (error 'malformed)))

(defun ngrid--image-file (file)
  "Return the readable file that Emacs would take for the image FILE, or nil."
  (image-search-load-path file (list (expand-file-name "images" data-directory))))

;;;; Images as art

(defun ngrid--image-bytes (file)
  "Return the bytes of the image FILE."
  (unless (file-regular-p file) (ngrid--error "There is no image file %s" file))
  (ngrid--file-bytes file ngrid--largest-image-file))

(defun ngrid--plain-image-p (image)
  "Return non-nil if Emacs would show the pixels of IMAGE with no effects."
  (cl-loop for (key value) on (cdr image) by #'cddr
           always (or (null value)
                      (memq key '(:type :data :file :ascent :color-symbols :scale :width :height
                                        :transform-smoothing)))))

(defun ngrid--enlarges-plainly-p (from to frame)
  "Return non-nil if each of TO pixels on FRAME clearly repeats one of FROM.
Where a pixel's centre lies between two, each system chooses for itself.
A scaled screen also divides its pixels."
  (if (= (frame-scale-factor frame) 1)
      (and (>= to from) (cl-evenp (/ (* 2 to) (cl-gcd from (* 2 to)))))
    (zerop (% to from))))

(defun ngrid--sharp-p (image size shown frame)
  "Return non-nil if FRAME only repeats the SIZE pixels of IMAGE to fill SHOWN."
  (or (equal size shown)
      (and (not (plist-get (cdr image) :transform-smoothing))
           (ngrid--enlarges-plainly-p (car size) (car shown) frame)
           (ngrid--enlarges-plainly-p (cdr size) (cdr shown) frame))))

(defun ngrid--true-colors-p (frame)
  "Return non-nil if the graphic FRAME shows the colours in a picture as they are."
  (and (not (frame-parameter frame 'screen-gamma)) (display-color-p frame)))

(defun ngrid--frame-rgb (color frame)
  "Return the number for COLOR as the graphic FRAME draws it."
  (pcase-let ((`(,red ,green ,blue) (color-values color frame)))
    (logior (ash (ash red -8) 16) (ash (ash green -8) 8) (ash blue -8))))

(defun ngrid--decode-image (properties frame)
  "Return art for the image with PROPERTIES, or nil if the module cannot read it.
See `ngrid--image-art' for FRAME."
  (let ((bytes (or (plist-get properties :data)
                   (ngrid--image-bytes (ngrid--image-file (plist-get properties :file)))))
        (symbols (plist-get properties :color-symbols))
        (ground (and frame (ngrid--frame-rgb (frame-parameter frame 'background-color) frame))))
    (pcase (plist-get properties :type)
      ('png (if frame (ngrid--read-png-over bytes ground) (ngrid--read-png bytes)))
      ('xpm (ngrid--read-xpm bytes
                             (lambda (name symbol)
                               (setq name (or (cdr (assoc symbol symbols)) name))
                               (cond ((equal (downcase name) "none") ground)
                                     (frame (ngrid--frame-rgb name frame))
                                     (t (ngrid--rgb name)))))))))

(defun ngrid--image-art (image &optional frame)
  "Return the module's art for IMAGE, or nil if only Emacs can draw it.
With a graphic FRAME, the art is opaque, as Emacs would draw it there."
  (ignore-errors (and (ngrid--plain-image-p image) (ngrid--decode-image (cdr image) frame))))

(provide 'ngrid-image)
;;; ngrid-image.el ends here
