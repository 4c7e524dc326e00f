;;; ngrid-pane.el --- Bring windows up to date before redisplay  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: display

;;; Commentary:

;; Each window on a grid has a pane: overlays, private to that window,
;; that cover the cells with pictures or strings.  Just before redisplay
;; the buffer's renderer hands the module a frame, and the module calls
;; ngrid-pieces.el with the pieces that changed.

;;; Code:

(require 'cl-lib)
(require 'ngrid-module)
(require 'ngrid-pieces)
(require 'ngrid-settings)
(require 'ngrid-unload)

(ngrid--natives ngrid--make-pane ngrid--empty-pane ngrid--pane-mixed-p)

(defvar text-scale-mode-amount)
(declare-function image-transforms-p "image.c")

(defvar ngrid--shown-buffers nil "The buffers that have a renderer.")
(defvar ngrid--panes nil "A pane for each window on one of `ngrid--shown-buffers'.")
(defvar ngrid--viewport (make-vector 9 nil) "The module's description of a window.")
(defvar ngrid--render-failure nil "The last error that redisplay met in a renderer.")

(defvar-local ngrid--renderer nil
  "The function that updates a pane of this buffer.
It gets the pane, the position at the top of its window, and
whether Emacs has seen a reason to redisplay that window.")
(defvar ngrid--render-failure-hook nil "Functions to call in a buffer whose renderer has failed.")
(defvar ngrid--detach-hook nil "Functions to call in a buffer that is losing its renderer.")

;;;; For renderers

(defmacro ngrid--changed-p (place &rest forms)
  "Return non-nil unless FORMS have the values that PLACE remembers.
Remember them for next time.  This makes no garbage."
  (declare (indent 1))
  `(let* ((changed (not ,place))
          (known (or ,place (setf ,place (make-vector ,(length forms) nil)))))
     ,@(cl-loop for form in forms for index from 0
                collect `(let ((value ,form))
                           (unless (eq value (aref known ,index))
                             (aset known ,index value)
                             (setq changed t))))
     changed))

(defun ngrid--set-backdrop (pane start end face tile-height &optional prefix spacer)
  "Give the rows of PANE from START to END the font of FACE, to suit TILE-HEIGHT.
Put PREFIX before each row, and SPACER before them all."
  (let ((overlay (ngrid--pane-backdrop pane)))
    (unless overlay
      (setq overlay (setf (ngrid--pane-backdrop pane) (ngrid--make-overlay start end)))
      ;; The newline's own height would leave a stripe between rows.
      (overlay-put overlay 'line-height t))
    (ngrid--place overlay start end)
    ;; Emacs makes garbage for each row that has a face.  Pictures alone need none,
    ;; unless they are so small that centring lifts them off the baseline.
    (unless (or (ngrid--pane-mixed-p (ngrid--pane-native pane)) (/= (ngrid--zoom) 0)
                (< (* 4 tile-height)
                   (* 3 (frame-char-height (window-frame (ngrid--pane-window pane))))))
      (setq face nil))
    (unless (eq (overlay-get overlay 'face) face) (overlay-put overlay 'face face))
    (unless (eq (overlay-get overlay 'line-prefix) prefix)
      (overlay-put overlay 'line-prefix prefix))
    (unless (eq (overlay-get overlay 'before-string) spacer)
      (overlay-put overlay 'before-string spacer))))

(defun ngrid--describe-window (window tile character top cursor)
  "Return the module's description of WINDOW.
TILE and CHARACTER are sizes; TOP and CURSOR are positions or nil."
  (let ((viewport ngrid--viewport))
    (aset viewport 0 (window-body-width window t))
    (aset viewport 1 (window-body-height window t))
    (aset viewport 2 (car tile))
    (aset viewport 3 (cdr tile))
    (aset viewport 4 (car character))
    (aset viewport 5 (cdr character))
    (aset viewport 6 (min (* (window-hscroll window) (frame-char-width (window-frame window)))
                          (ash 1 24)))
    (aset viewport 7 top)
    (aset viewport 8 cursor)
    viewport))

(defun ngrid--font-box (face window)
  "Return (WIDTH ASCENT DESCENT) for FACE in the graphic WINDOW."
  (let ((info (query-font (font-at 0 window (propertize "x" 'face face)))))
    (list (aref info 6) (aref info 4) (aref info 5))))

(defun ngrid--fitted-font (window height room)
  "Return (FACE WIDTH ASCENT DESCENT) for a font that fits ROOM in WINDOW.
ROOM is (WIDTH . HEIGHT) in pixels.  HEIGHT, as in a face, is the first to try."
  (let (box)
    (while (progn (setq height (max 8 (floor height))
                        box (ngrid--font-box (list :height height) window))
                  (and (> height 8)
                       (or (> (car box) (car room)) (> (+ (nth 1 box) (nth 2 box)) (cdr room)))))
      (setq height (* height 0.95)))
    (cons (list :height height) box)))

(defun ngrid--zoom ()
  "Return the steps by which the user has scaled this buffer's text."
  (if (bound-and-true-p text-scale-mode) (round text-scale-mode-amount) 0))

(defun ngrid--zoomed (pixels)
  "Return the size of a tile of PIXELS once it is scaled along with the text."
  (let ((steps (ngrid--zoom)))
    (dotimes (_ (min (abs steps) 64))
      (let ((from (if (> steps 0) pixels (1- pixels))))
        (cl-incf pixels (* (cl-signum steps) (cond ((< from 8) 1) ((< from 16) 4) (t 8))))))
    (max 1 (min pixels 512))))

;;;; The life of a pane

(defun ngrid--close-pane (pane)
  "Free all that PANE holds."
  (setq ngrid--panes (delq pane ngrid--panes))
  (mapc (lambda (piece) (when (overlayp piece) (delete-overlay piece))) (ngrid--pane-pieces pane))
  (when (ngrid--pane-backdrop pane) (delete-overlay (ngrid--pane-backdrop pane)))
  (ngrid--empty-pane (ngrid--pane-native pane)))

(defun ngrid--close-panes ()
  "Close the panes of this buffer, so that they are drawn afresh."
  (dolist (pane (copy-sequence ngrid--panes))
    (when (eq (ngrid--pane-buffer pane) (current-buffer)) (ngrid--close-pane pane))))

(defun ngrid--find-pane (window)
  "Return the pane of the buffer now in WINDOW, or nil."
  (let ((panes ngrid--panes))
    (while (and panes (not (and (eq (ngrid--pane-window (car panes)) window)
                                (eq (ngrid--pane-buffer (car panes)) (window-buffer window)))))
      (pop panes))
    (car panes)))

(defun ngrid--open-pane (window)
  "Return a new pane of this buffer for WINDOW."
  (let* ((frame (window-frame window))
         (terminal (not (display-graphic-p frame)))
         (can-enlarge (and (not terminal) (memq 'scale (image-transforms-p frame))))
         (canvas (and (not terminal) (fboundp 'canvas-refresh) (image-type-available-p 'canvas))))
    (car (push (ngrid--new-pane :window window :buffer (current-buffer) :terminal terminal
                                :native (ngrid--make-pane terminal can-enlarge canvas))
               ngrid--panes))))

(defun ngrid--render (window &optional start stale)
  "Update WINDOW, whose text begins at START.  STALE means it may be out of date."
  (when (and ngrid--renderer (eq (window-buffer window) (current-buffer)))
    (ngrid--keep-rows-regular window)
    (unless (and ngrid--screen (eq (ngrid--screen-table ngrid--screen) buffer-display-table))
      (ngrid--close-panes)
      (unless buffer-display-table (setq buffer-display-table (make-display-table)))
      (setq ngrid--screen (ngrid--new-screen)))
    (let* ((known (ngrid--find-pane window))
           (ngrid--pane (or known (ngrid--open-pane window)))
           (ngrid--first-changed nil)
           (inhibit-quit t)
           (deactivate-mark deactivate-mark)
           (done nil))
      (unwind-protect
          (progn (funcall ngrid--renderer ngrid--pane (or start (window-start window))
                          (or stale start (not known)))
                 (ngrid--flag-changed-rows)
                 (setq done t))
        (unless done (ngrid--close-pane ngrid--pane))))))

(defun ngrid--render-in-redisplay (window start &optional stale)
  "Like `ngrid--render' on WINDOW, START and STALE, but report an error.
Redisplay would only log it."
  (condition-case-unless-debug failure (ngrid--render window start stale)
    (error (unless (equal failure ngrid--render-failure)
             (message "ngrid cannot draw %s: %s" (buffer-name) (error-message-string failure)))
           (setq ngrid--render-failure failure)
           (run-hooks 'ngrid--render-failure-hook))))

(defun ngrid--drop-unused (&rest _)
  "Close the panes that no window shows, and leave Emacs alone if no grid is left."
  (let ((panes ngrid--panes))
    (while panes
      (let* ((pane (pop panes))
             (window (ngrid--pane-window pane)))
        (unless (and (window-live-p window) (eq (window-buffer window) (ngrid--pane-buffer pane)))
          (ngrid--close-pane pane)))))
  (dolist (buffer ngrid--shown-buffers)
    (unless (buffer-live-p buffer) (setq ngrid--shown-buffers (remq buffer ngrid--shown-buffers))))
  (unless ngrid--shown-buffers
    (remove-function pre-redisplay-function #'ngrid--before-redisplay)
    (remove-hook 'after-delete-frame-functions #'ngrid--drop-unused)))

(defun ngrid--before-redisplay (windows)
  "Update every window on a grid.  Emacs will redisplay WINDOWS, or all if t."
  (ngrid--drop-unused)
  ;; Asking for the visible frames would leave out those of other terminals.
  (dolist (window (window-list-1 nil 'no-minibuffer t))
    (when (buffer-local-value 'ngrid--renderer (window-buffer window))
      (with-current-buffer (window-buffer window)
        (ngrid--render-in-redisplay window nil (or (eq windows t) (memq window windows)
                                                   (eq window (selected-window))))))))

(defun ngrid--enlist-buffer ()
  "Have this buffer rendered before redisplay."
  (cl-pushnew (current-buffer) ngrid--shown-buffers)
  (add-function :before pre-redisplay-function #'ngrid--before-redisplay)
  ;; A daemon with no frame left does not redisplay.
  (add-hook 'after-delete-frame-functions #'ngrid--drop-unused)
  (ngrid--before-unloading #'ngrid--end-all-games 90))

(defun ngrid--end-all-games ()
  "Make plain buffers of those that only ngrid can draw."
  (dolist (buffer ngrid--shown-buffers)
    (when (buffer-live-p buffer) (with-current-buffer buffer (fundamental-mode))))
  ;; This hook outlasts a change of mode, and a void function on it makes a buffer unkillable.
  (dolist (buffer (buffer-list))
    (with-current-buffer buffer
      (dolist (function (ensure-list kill-buffer-hook))
        (when (and (symbolp function) (string-prefix-p "ngrid--" (symbol-name function)))
          (remove-hook 'kill-buffer-hook function t)))))
  (ngrid--drop-unused))

(defun ngrid--enlist-indirect-buffer ()
  "Have this new indirect buffer rendered, without the overlays of its base."
  (remove-overlays nil nil 'ngrid t)
  (ngrid--enlist-buffer))

(defconst ngrid--pane-hooks
  '((kill-buffer-hook . ngrid--detach) (change-major-mode-hook . ngrid--detach)
    (clone-buffer-hook . ngrid--enlist-buffer)
    (clone-indirect-buffer-hook . ngrid--enlist-indirect-buffer)
    (window-scroll-functions . ngrid--render-in-redisplay))
  "The buffer-local hooks of a buffer that has a renderer.")

(defun ngrid--set-uncovered (uncovered)
  "Record whether this buffer's cells are UNCOVERED, so that Emacs draws them all."
  (setq ngrid--uncovered uncovered)
  ;; With any function on this hook, Emacs reuses no rows when it scrolls.
  (if uncovered
      (remove-hook 'window-scroll-functions #'ngrid--render-in-redisplay t)
    (add-hook 'window-scroll-functions #'ngrid--render-in-redisplay nil t)))

(defun ngrid--attach (renderer)
  "Have RENDERER draw this buffer from now on."
  (pcase-dolist (`(,hook . ,function) ngrid--pane-hooks)
    (add-hook hook function nil t))
  (ngrid--apply-settings)
  (ngrid--close-panes)
  (setq ngrid--renderer renderer
        ngrid--uncovered nil
        ngrid--screen nil)
  (ngrid--enlist-buffer))

(defun ngrid--detach ()
  "Stop drawing this buffer, and undo `ngrid--attach'."
  (ngrid--close-panes)
  (pcase-dolist (`(,hook . ,function) ngrid--pane-hooks)
    (remove-hook hook function t))
  (run-hooks 'ngrid--detach-hook)
  (ngrid--restore-settings)
  (setq ngrid--renderer nil
        ngrid--screen nil
        ngrid--shown-buffers (delq (current-buffer) ngrid--shown-buffers))
  (ngrid--drop-unused))

(provide 'ngrid-pane)
;;; ngrid-pane.el ends here
