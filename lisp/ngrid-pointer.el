;;; ngrid-pointer.el --- Clicks and line motion over pictures  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: gamegrid

;;; Commentary:

;; Emacs treats a picture or string that covers many cells as one thing.
;; While a buffer in gamegrid's layout exists, this file makes clicks and
;; `next-line' see its cells, and has ngrid-measure.el intercept measuring.

;;; Code:

(require 'cl-lib)
(require 'ngrid-fit)
(require 'ngrid-looks)
(require 'ngrid-marks)
(require 'ngrid-measure)
(require 'ngrid-pane)
(require 'ngrid-pieces)
(require 'seq)
(require 'subr-x)

(defvar ngrid--text-grids nil "The buffers that ngrid draws in gamegrid's layout.")
(defvar ngrid--corrected (make-hash-table :test #'eq :weakness 'key)
  "The mouse positions that have been corrected.")

(defun ngrid--piece-at (position window)
  "Return the overlay that shows the cell at POSITION in WINDOW, or nil."
  (seq-find (lambda (overlay)
              (and (overlay-get overlay 'ngrid) (eq (overlay-get overlay 'window) window)
                   (overlay-get overlay 'display)))
            (overlays-at position)))

(defun ngrid--position-in-piece (posn pane)
  "Return the position of the cell at POSN in PANE, or nil if POSN has it already."
  (let* ((position (posn-point posn))
         (window (ngrid--pane-window pane))
         (piece (or (ngrid--piece-at position window) (ngrid--piece-at (1- position) window)))
         (start (and piece (overlay-start piece))))
    (pcase-let ((`(,width . ,height) (car (ngrid--pane-metrics pane)))
                (`(,dx . ,dy) (posn-object-x-y posn)))
      (cond ((not piece) nil)
            ((and (posn-string posn) (= position start))
             (min (+ start (cdr (posn-string posn))) (1- (overlay-end piece))))
            ((and dx (or (and (posn-image posn) (= position start))
                         (= position (overlay-end piece) (ngrid--row-end position))))
             (let* ((row-end (min (ngrid--row-end start) (overlay-end piece)))
                    (stride (- (1+ row-end) start))
                    (slice (assq 'slice (overlay-get piece 'display)))
                    (row (min (/ (max dy 0) height) (/ (- (overlay-end piece) start) stride))))
               (+ start (* row stride)
                  (if (= position start)
                      (max 0 (min (/ (- dx (if slice (nth 1 slice) 0)) width) (- stride 2)))
                    (1- stride)))))))))

(defun ngrid--correct-posn (posn)
  "Make POSN as it would be if Emacs drew each cell, if it is in a grid."
  (let ((pane (and (window-live-p (car-safe posn)) (integerp (posn-point posn))
                   (not (posn-area posn)) (nthcdr 9 posn) (not (gethash posn ngrid--corrected))
                   (ngrid--find-pane (posn-window posn)))))
    (when pane
      (with-current-buffer (ngrid--pane-buffer pane)
        (when (memq (current-buffer) ngrid--text-grids)
          (puthash posn t ngrid--corrected)
          (when-let* ((position (ngrid--position-in-piece posn pane)))
            (ngrid--aim-posn posn position pane))
          (when (ngrid--resized-p pane) (ngrid--unscale-posn posn pane)))))))

(defun ngrid--aim-posn (posn position pane)
  "Make POSN, which is on a piece of PANE, name the cell at POSITION."
  (pcase-let ((`(,width . ,height) (car (ngrid--pane-metrics pane)))
              (`(,dx . ,dy) (posn-object-x-y posn))
              (row (ngrid--row-start position))
              (top (window-start (ngrid--pane-window pane))))
    (when (posn-image posn)
      (setf (nth 8 posn) (cons (mod dx width) (mod dy height))
            (nth 9 posn) (cons width height)))
    (setf (nth 1 posn) position (nth 4 posn) nil (nth 5 posn) position (nth 7 posn) nil
          (nth 6 posn) (cons (- position row) (count-lines (min top row) row)))))

(defun ngrid--unscale-posn (posn pane)
  "Give POSN the pixels that it would have if PANE had tiles of the game's size.
Games work out cells from those."
  (let ((tile (car (ngrid--pane-metrics pane))))
    (dolist (index '(2 8 9))
      (when-let* ((pair (nth index posn)))
        (setf (nth index posn) (cons (/ (* (car pair) (car ngrid--tile-size)) (car tile))
                                     (/ (* (cdr pair) (cdr ngrid--tile-size)) (cdr tile))))))))

(defun ngrid--correct-event (event)
  "Correct the positions in EVENT, and return it."
  (when (consp event)
    (ngrid--correct-posn (car-safe (cdr event)))
    (ngrid--correct-posn (car-safe (cdr-safe (cdr event)))))
  event)

(defun ngrid--correct-command-event ()
  "Correct the event that the coming command will see."
  (ngrid--correct-event last-command-event))

(defconst ngrid--click-map
  `(keymap (t menu-item "" nil :filter ,(lambda (_) (ngrid--correct-event last-input-event) nil)))
  "A keymap that binds nothing, but corrects clicks that are read outside commands.")

(defun ngrid--move-by-rows (line-move count &optional noerror &rest arguments)
  "Move down COUNT rows in a grid; elsewhere call LINE-MOVE.
NOERROR and ARGUMENTS are those of `line-move'."
  (if (not (memq (current-buffer) ngrid--text-grids))
      (apply line-move count noerror arguments)
    (let ((row (ngrid--row-start (point))))
      (unless (and (memq last-command '(next-line previous-line)) (natnump temporary-goal-column))
        (setq temporary-goal-column (- (point) row)))
      (while (and (> count 0) (< (ngrid--row-end row) (point-max)))
        (setq row (1+ (ngrid--row-end row)) count (1- count)))
      (while (and (< count 0) (> row (point-min)))
        (setq row (ngrid--row-start row -1) count (1+ count)))
      (goto-char (cond ((> count 0) (point-max))
                       ((< count 0) (point-min))
                       (t (min (+ row (or goal-column temporary-goal-column))
                               (ngrid--row-end row)))))
      (cond ((zerop count) t)
            (noerror nil)
            (t (signal (if (> count 0) 'end-of-buffer 'beginning-of-buffer) nil))))))

(defun ngrid--start-pointer-support ()
  "Make clicks and line motion see the cells of this buffer."
  (unless ngrid--text-grids
    ;; A click in another window runs the local hooks of the selected one.
    (add-hook 'pre-command-hook #'ngrid--correct-command-event -90)
    ;; A terminal tells a click from a drag by comparing positions as it reads them.
    (advice-add 'xterm-mouse-event :filter-return #'ngrid--correct-event)
    (advice-add 'line-move :around #'ngrid--move-by-rows)
    (ngrid--intercept-measuring t))
  (cl-pushnew (current-buffer) ngrid--text-grids)
  (setf (alist-get 'ngrid--text-grids minor-mode-overriding-map-alist) ngrid--click-map)
  (add-hook 'clone-buffer-hook #'ngrid--start-pointer-support nil t)
  (add-hook 'clone-indirect-buffer-hook #'ngrid--start-pointer-support nil t)
  (add-hook 'ngrid--detach-hook #'ngrid--stop-pointer-support nil t))

(defun ngrid--stop-pointer-support ()
  "Undo `ngrid--start-pointer-support'."
  (remove-hook 'clone-buffer-hook #'ngrid--start-pointer-support t)
  (remove-hook 'clone-indirect-buffer-hook #'ngrid--start-pointer-support t)
  (remove-hook 'ngrid--detach-hook #'ngrid--stop-pointer-support t)
  (setq minor-mode-overriding-map-alist
        (remq (assq 'ngrid--text-grids minor-mode-overriding-map-alist)
              minor-mode-overriding-map-alist))
  (unless (setq ngrid--text-grids
                (seq-filter #'buffer-live-p (remq (current-buffer) ngrid--text-grids)))
    (remove-hook 'pre-command-hook #'ngrid--correct-command-event)
    (advice-remove 'xterm-mouse-event #'ngrid--correct-event)
    (advice-remove 'line-move #'ngrid--move-by-rows)
    (ngrid--intercept-measuring nil)))

(provide 'ngrid-pointer)
;;; ngrid-pointer.el ends here
