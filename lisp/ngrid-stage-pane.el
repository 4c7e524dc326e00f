;;; ngrid-stage-pane.el --- Draw a kit game in square cells  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: display

;;; Commentary:

;; The renderer for games made with the kit.  The buffer holds only
;; spaces, one for each cell that some window shows; each window covers
;; them with its own view of the stage.

;;; Code:

(require 'cl-lib)
(require 'ngrid-banner)
(require 'ngrid-color)
(require 'ngrid-grid)
(require 'ngrid-layout)
(require 'ngrid-module)
(require 'ngrid-pane)
(require 'ngrid-pieces)
(require 'ngrid-terminal)
(require 'ngrid-tiles)
(require 'subr-x)

(ngrid--natives ngrid--fingerprint ngrid--show-stage ngrid--projected-whole-p)

(defconst ngrid--most-styles 5000 "How many pairs of colours a terminal keeps faces for.")

(defvar-local ngrid--room '(0 . 0) "The columns and rows of spaces in this buffer.")

(defun ngrid--make-room (size)
  "Give this buffer a space for each of SIZE cells.  Return t if it had too few."
  (pcase-let ((`(,width . ,height) ngrid--room))
    (unless (and (<= (car size) width) (<= (cdr size) height)
                 (= (buffer-size) (* (1+ width) height)))
      (setq ngrid--room (cons (max width (car size)) (max height (cdr size))))
      ;; Only text that has properties can be flagged as changed by setting them.
      (let ((row (propertize (concat (make-string (car ngrid--room) ?\s) "\n") 'ngrid t)))
        (with-silent-modifications
          (erase-buffer)
          (dotimes (_ (cdr ngrid--room)) (insert row))))
      t)))

;;;; Called by the module

(defun ngrid--show-boxed (slot start end text style right)
  "Make SLOT cover START to END with TEXT in STYLE, on a tile that ends at RIGHT."
  (pcase-let* ((layout (ngrid--pane-metrics ngrid--pane))
               (`(,ink . ,paper) (ngrid--style-colors style))
               (face `(:foreground ,(ngrid--hex ink) :background ,(ngrid--hex paper)
                                   ,@(car (ngrid--layout-font layout)))))
    (ngrid--show-piece
     slot start end (list (propertize (string-trim-right text) 'face face))
     (propertize " " 'face face
                 'display `(space :align-to (,(+ (ngrid--layout-left layout) right))
                                  :height (,(cdr (ngrid--layout-tile layout)))
                                  :ascent ,(ngrid--centred-ascent layout))))))

(defun ngrid--centred-ascent (layout)
  "Return the ascent that `center' gives to a picture in LAYOUT."
  (pcase-let ((`(,_ ,_ ,ascent ,descent) (ngrid--layout-font layout)))
    (list (/ (+ (cdr (ngrid--layout-tile layout)) ascent (- descent) 1) 2))))

(defun ngrid--object (style)
  "Return the display of the tile that Emacs draws for STYLE."
  (pcase-let* ((side (car (ngrid--layout-tile (ngrid--pane-metrics ngrid--pane))))
               (`(,image ,x ,y ,width ,_) (alist-get style (ngrid--objects)))
               (spec `(:ascent center ,@(cdr image))))
    (if (not width)
        (list `(image :width ,side :height ,side :scale 1 ,@spec))
      `((slice ,(/ (* x side) width) ,(/ (* y side) width) ,side ,side)
        (image :scale ,(/ (float side) width) ,@spec)))))

;;;; Frames

(defun ngrid--banner-as-text ()
  "Return the banner for this window's status line, if its box is cut short."
  (when-let* ((lines (ngrid--banner))
              (pane (ngrid--find-pane (selected-window)))
              (layout (ngrid--pane-metrics pane))
              ((not (ngrid--projected-whole-p (ngrid--layout-projector layout) 'banner))))
    (string-replace "%" "%%"
                    (format " %s |" (string-join (remove "" (mapcar #'car lines)) "   ")))))

(defun ngrid--show-frame (pane layout)
  "Have PANE, which has LAYOUT, show the stage as it is now."
  (let* ((tile (ngrid--layout-tile layout))
         (stride (1+ (car ngrid--room)))
         (projector (ngrid--layout-projector layout))
         (whole (ngrid--projected-whole-p projector 'banner)))
    (ngrid--show-stage (ngrid--screen-native ngrid--screen) (ngrid--pane-native pane)
                       (ngrid--describe-window (ngrid--pane-window pane) tile
                                               (if (ngrid--pane-terminal pane) '(1 . 1) tile) 1 nil)
                       projector (ngrid--stage) (ngrid--layers) stride)
    (ngrid--set-backdrop pane 1 (1+ (* stride (cdr (ngrid--layout-size layout))))
                         (car (ngrid--layout-font layout)) (cdr tile)
                         (ngrid--layout-prefix layout) (ngrid--layout-spacer layout))
    (unless (and whole (ngrid--projected-whole-p projector 'banner)) (force-mode-line-update))))

(defun ngrid--forget-styles ()
  "Have this buffer drawn afresh next time, if it has gathered too many faces."
  (when (> (hash-table-count (ngrid--screen-styles ngrid--screen)) ngrid--most-styles)
    (setf (ngrid--screen-table ngrid--screen) nil)
    (clear-face-cache)))

(defun ngrid--pin-window (window)
  "Keep WINDOW at the top of this buffer, with point out of the way."
  (let ((corner (min (point-max) (1+ (car ngrid--room)))))
    (unless (eq (window-point window) corner) (set-window-point window corner)))
  (unless (eq (window-start window) 1) (set-window-start window 1 t))
  (unless (eq (window-hscroll window) 0) (set-window-hscroll window 0)))

(defun ngrid--render-stage (pane _start _stale)
  "Update PANE, if the stage has changed."
  (when (ngrid--layers)
    (widen)
    (ngrid--send-panels)
    (let* ((window (ngrid--pane-window pane))
           (layout (ngrid--pane-layout pane))
           (moved (ngrid--make-room (ngrid--layout-size layout)))
           (fingerprint (ngrid--fingerprint (ngrid--stage) (ngrid--layers))))
      (ngrid--pin-window window)
      (when (ngrid--pane-terminal pane) (ngrid--hide-cursor window))
      (when (or moved (not (eq fingerprint (ngrid--pane-shown pane))))
        (setf (ngrid--pane-shown pane) fingerprint)
        (ngrid--show-frame pane layout)
        (ngrid--forget-styles))
      (when moved
        (ngrid--replace-pieces pane)
        (dolist (other (get-buffer-window-list nil nil t))
          (when-let* (((not (eq other window))) (stale (ngrid--find-pane other)))
            (ngrid--close-pane stale)
            (ngrid--render other)))))))

(defun ngrid--attach-stage ()
  "Draw this buffer's stage from now on."
  (unless (eq ngrid--renderer #'ngrid--render-stage)
    (ngrid--attach #'ngrid--render-stage)
    (setq ngrid--room '(0 . 0) buffer-display-table nil)
    (setq vertical-scroll-bar nil horizontal-scroll-bar nil)
    ;; A window takes those two from its buffer only when it is given the buffer.
    (dolist (window (get-buffer-window-list nil nil t))
      (set-window-scroll-bars window nil nil nil nil))
    ;; A line number would have Emacs make the mode line again on every frame.
    (setq-local mode-line-position nil)
    (setq-local auto-hscroll-mode nil)
    (setq-local make-cursor-line-fully-visible nil)
    (with-silent-modifications (erase-buffer))))

(provide 'ngrid-stage-pane)
;;; ngrid-stage-pane.el ends here
