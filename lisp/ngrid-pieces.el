;;; ngrid-pieces.el --- Overlays that show pictures and strings  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: display

;;; Commentary:

;; A piece is an overlay, private to one window, that covers some cells.
;; The module calls this file to make, change and hide them.

;;; Code:

(require 'cl-lib)
(require 'ngrid-module)
(require 'ngrid-terminal)
(require 'subr-x)

(ngrid--natives ngrid--make-screen)

(declare-function canvas-refresh "image.c")
(declare-function image-flush "image.c")
(declare-function image-size "image.c")

(cl-defstruct (ngrid--pane (:constructor ngrid--new-pane) (:copier nil))
  window buffer native terminal
  ;; Three elements for each slot: the overlay, and where it should start and end.
  (pieces (make-vector 192 nil))
  backdrop
  ;; The renderer's own, to remember what it measured and showed.
  metrics-key metrics shown)

(cl-defstruct (ngrid--screen (:constructor ngrid--new-screen) (:copier nil))
  "What the windows of a buffer, and of its clones, share."
  (native (ngrid--make-screen))
  (table buffer-display-table)
  ;; Faces and images, by the numbers that the module knows them by.
  (styles (make-hash-table))
  ;; A list of (KEY GLYPH FACE ATTRIBUTES) for the cells whose look the module has.
  looks)

(defvar ngrid--images (make-hash-table :test #'eq) "The specs of the module's images, by serial.")
(defvar ngrid--pane nil "The pane that is being updated.")
(defvar ngrid--first-changed nil "The start of the first piece that changed in place, or nil.")
(defvar ngrid--last-changed nil "The start of the last such piece.")
(defvar-local ngrid--screen nil "This buffer's `ngrid--screen'.")

;;;; Called by the module

(defun ngrid--find-image (serial)
  "Return the spec of the module's image with SERIAL, or nil if it has none yet."
  (gethash serial ngrid--images))

(defun ngrid--make-size-properties (scale width height)
  "Return image properties that enlarge SCALE times, or to WIDTH by HEIGHT."
  `(:scale ,scale ,@(if width (list :width width :height height :ascent 'center)
                      '(:ascent center))))

(defun ngrid--define-image (serial tiff in-file source scale &optional width height)
  "Make and return the spec for the image with SERIAL, a TIFF or else a PPM.
SOURCE is its file's name if it is IN-FILE, and otherwise its bytes.
See `ngrid--make-size-properties' for SCALE, WIDTH and HEIGHT."
  ;; Emacs 28 hashes only the first three properties, and later versions the last three.
  (puthash serial `(image :type ,(if tiff 'tiff 'pbm) ,(if in-file :file :data) ,source
                          :ngrid ,serial ,@(ngrid--make-size-properties scale width height))
           ngrid--images))

(defun ngrid--define-canvas (serial data-width data-height scale &optional width height)
  "Make and return the spec for canvas SERIAL, of DATA-WIDTH by DATA-HEIGHT.
See `ngrid--make-size-properties' for SCALE, WIDTH and HEIGHT."
  (puthash serial `(image :type canvas :data-width ,data-width :data-height ,data-height
                          ,@(ngrid--make-size-properties scale width height)
                          :id ,(make-symbol "ngrid"))
           ngrid--images))

(defun ngrid--count-canvas-pixels (canvas)
  "Return the number of pixels in the buffer of CANVAS."
  (* (plist-get (cdr canvas) :data-width) (plist-get (cdr canvas) :data-height)))

(defun ngrid--refresh-canvas (canvas position)
  "Draw the new pixels of CANVAS, which is at POSITION."
  (canvas-refresh canvas)
  ;; That erases the cursor, which Emacs draws again only if it updates the window.
  (when cursor-type (ngrid--record-changed-position position)))

(defun ngrid--flush-images (serials)
  "Remove the module's images with SERIALS from Emacs's cache.
`clear-image-cache' would also restart every animation."
  (let ((frames (filtered-frame-list #'display-graphic-p)))
    ;; Frames share the cache, but only the one that flushes an image is redrawn.
    (when (cdr frames)
      (let ((dot '(image :type pbm :data "P1 1 1 0 ")))
        (dolist (frame frames)
          (image-size dot t frame)
          (image-flush dot frame))))
    (dolist (serial serials)
      (when-let* ((image (gethash serial ngrid--images)))
        (remhash serial ngrid--images)
        (when frames (image-flush image t))))))

(defun ngrid--gap (width)
  "Return the display of WIDTH pixels of nothing."
  ;; Inside a list, a display does not count toward `current-column'.
  (list `(space :width (,width) :height (1))))

(defun ngrid--style-face (style)
  "Return the face for the module's STYLE."
  (let ((styles (ngrid--screen-styles ngrid--screen)))
    (or (gethash style styles)
        (and (> style 0)
             (ngrid--terminal-face-once style styles)))))

(defun ngrid--terminal-face-once (style styles)
  "Make the face for STYLE and remember it in STYLES."
  (puthash style (ngrid--terminal-face style (window-frame (ngrid--pane-window ngrid--pane)))
           styles))

(defun ngrid--screen-live-p (screen)
  "Return non-nil if some buffer still has SCREEN."
  (cl-some (lambda (buffer) (eq (buffer-local-value 'ngrid--screen buffer) screen)) (buffer-list)))

(defun ngrid--named-face (style)
  "Return the face for STYLE as a symbol, which a glyph needs."
  (let ((face (ngrid--style-face style)))
    (if (and (> style 0) (consp face))
        (puthash style (ngrid--lend-face face ngrid--screen #'ngrid--screen-live-p)
                 (ngrid--screen-styles ngrid--screen))
      face)))

(defun ngrid--put-style (text start end style)
  "In TEXT, show START to END in STYLE."
  (put-text-property start end 'face (ngrid--style-face style) text))

(defun ngrid--define-code (code text style)
  "Make the character CODE show as TEXT in STYLE."
  (let ((face (ngrid--named-face style)))
    (aset (ngrid--screen-table ngrid--screen) code
          (vconcat (mapcar (lambda (char) (make-glyph-code char face)) text)))))

(defun ngrid--prepare-slot (slot start end padding)
  "Make the overlay in SLOT cover START to END and then show PADDING.
Return its list of display specs, for the caller to change in place.
Setting the property would make Emacs lay out the whole window again."
  (let ((pieces (ngrid--pane-pieces ngrid--pane))
        (index (* 3 slot)))
    (while (>= index (length pieces))
      (setq pieces (vconcat pieces (make-vector (length pieces) nil)))
      (setf (ngrid--pane-pieces ngrid--pane) pieces))
    (let ((overlay (or (aref pieces index) (aset pieces index (ngrid--make-overlay start end)))))
      (aset pieces (+ index 1) start)
      (aset pieces (+ index 2) end)
      (ngrid--place overlay start end)
      (unless (eq padding (overlay-get overlay 'after-string))
        (overlay-put overlay 'after-string padding))
      ;; Emacs reuses no row if the character at the window's start has changed.
      (ngrid--record-changed-position (1- end))
      (or (overlay-get overlay 'display) (overlay-put overlay 'display (list nil))))))

(defun ngrid--show-piece (slot start end display &optional padding)
  "Make the overlay in SLOT cover START to END with DISPLAY and then PADDING.
DISPLAY is a new list of specs."
  (let ((specs (ngrid--prepare-slot slot start end padding)))
    (setcar specs (car display))
    (setcdr specs (cdr display))))

(defun ngrid--show-image (slot start end image x width height)
  "Make the overlay in SLOT cover START to END with IMAGE.
Unless WIDTH is 0, show only the slice at X that is WIDTH by HEIGHT."
  (let* ((specs (ngrid--prepare-slot slot start end nil))
         (slice (car specs)))
    (cond ((eq width 0) (setcar specs image) (setcdr specs nil))
          ((eq (car-safe slice) 'slice)
           (setf (nth 1 slice) x (nth 2 slice) 0 (nth 3 slice) width (nth 4 slice) height
                 (nth 1 specs) image))
          (t (setcar specs (list 'slice x 0 width height)) (setcdr specs (list image))))))

(defun ngrid--hide-piece (slot)
  "Take the overlay in SLOT out of the buffer."
  (let ((pieces (ngrid--pane-pieces ngrid--pane)))
    (delete-overlay (aref pieces (* 3 slot)))
    (aset pieces (1+ (* 3 slot)) nil)))

;;;; Overlays

(defun ngrid--make-overlay (start end)
  "Return an overlay from START to END for the window being updated."
  (let ((overlay (make-overlay start end)))
    (overlay-put overlay 'ngrid t)
    (overlay-put overlay 'window (ngrid--pane-window ngrid--pane))
    overlay))

(defun ngrid--place (overlay start end)
  "Make OVERLAY run from START to END."
  (unless (and (eq (overlay-start overlay) start) (eq (overlay-end overlay) end))
    (move-overlay overlay start end (current-buffer))))

(defun ngrid--replace-pieces (pane)
  "Put back the overlays of PANE that edits have moved."
  (let* ((pieces (ngrid--pane-pieces pane))
         (index 0))
    (while (and (< index (length pieces)) (aref pieces index))
      (let ((start (aref pieces (+ index 1)))
            (end (aref pieces (+ index 2))))
        (when start (ngrid--place (aref pieces index) start end)))
      (setq index (+ index 3)))))

(defun ngrid--record-changed-position (position)
  "Record that the piece at POSITION has changed in place."
  (unless (and ngrid--first-changed (<= ngrid--first-changed position ngrid--last-changed))
    (setq ngrid--last-changed (if ngrid--first-changed (max position ngrid--last-changed) position)
          ngrid--first-changed (min position (or ngrid--first-changed position)))))

(defsubst ngrid--touch-text (position)
  "Make Emacs count the character at POSITION as changed."
  (set-text-properties position (1+ position) (text-properties-at position)))

(defun ngrid--flag-changed-rows ()
  "Tell Emacs which rows have pieces that changed in place."
  (when ngrid--first-changed
    (let ((inhibit-read-only t)
          (inhibit-modification-hooks t)
          (buffer-undo-list t)
          (modified (buffer-modified-p)))
      (ngrid--touch-text ngrid--first-changed)
      (ngrid--touch-text ngrid--last-changed)
      ;; In a modified buffer, Emacs counts all the text up to the gap as changed.
      (restore-buffer-modified-p (and buffer-file-name modified)))
    (setq ngrid--first-changed nil)))

(provide 'ngrid-pieces)
;;; ngrid-pieces.el ends here
