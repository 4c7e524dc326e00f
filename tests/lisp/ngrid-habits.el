;;; ngrid-habits.el --- Do at random what gamegrid's games do  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; The same seed gives the same script with and without the mode, so that
;; stock gamegrid can say what each frame should look like.

;;; Code:

(require 'ngrid-testing)

(defconst ngrid-habits--values '(0 1 2 3 4 5 6 7 ?\s ?x 200))

(defun ngrid-habits--position ()
  "Return the position of a random cell."
  (gamegrid-cell-offset (random gamegrid-buffer-width) (random gamegrid-buffer-height)))

(defun ngrid-habits--each-cell (function)
  "Call FUNCTION with the X and Y of every cell."
  (dotimes (y gamegrid-buffer-height)
    (dotimes (x gamegrid-buffer-width) (funcall function x y))))

(defun ngrid-habits--paint (position value)
  "Make the cell at POSITION look like VALUE, whatever it holds."
  (save-excursion (goto-char (1+ position)) (gamegrid-set-face value)))

(defun ngrid-habits--replace (start end text)
  "Replace the text from START to END with TEXT."
  (save-excursion (goto-char start) (delete-region start end) (insert text)))

(defun ngrid-habits--change-tables ()
  "Give one value the looks of another."
  (let ((value (seq-random-elt '(1 2 ?\s))) (model (+ 3 (random 5))))
    (aset gamegrid-face-table value (aref gamegrid-face-table model))
    (aset gamegrid-display-table value (aref gamegrid-display-table model))
    (force-window-update (current-buffer))))

(defun ngrid-habits-step (show)
  "Do something that games do.  SHOW redisplays."
  (let* ((inhibit-read-only t)
         (value (seq-random-elt ngrid-habits--values))
         (width gamegrid-buffer-width)
         (position (ngrid-habits--position))
         (row (gamegrid-cell-offset 0 (random gamegrid-buffer-height))))
    ;; gamegrid's writes make an overlay creep, where ngrid's leave it in place.
    (remove-overlays nil nil 'habit t)
    (pcase (random 20)
      (0 (ngrid-habits--each-cell (lambda (x y) (gamegrid-set-cell x y (random 8)))))
      ((or 1 2) (ngrid-habits--each-cell
                 (lambda (x y) (ngrid-habits--paint (gamegrid-cell-offset x y) (random 8)))))
      (3 (gamegrid-init-buffer width gamegrid-buffer-height ?\s))
      (4 (erase-buffer)
         (ngrid-habits--each-cell
          (lambda (x _)
            (let ((own (random 8)))
              (insert (if (< value 4) value own))
              (gamegrid-set-face own))
            (pcase (random 200)
              (0 (put-text-property (1- (point)) (point) 'face 'highlight))
              (1 (gamegrid-set-face (random 8)))
              (2 (ngrid-habits--replace 1 2 (buffer-substring (1- (point)) (point)))
                 (goto-char (point-max))))
            (when (= x (1- width)) (insert ?\n)))))
      (5 (ngrid-habits--replace position (1+ position) (string value))
         (ngrid-habits--paint position (random 8)))
      (6 (ngrid-habits--replace position (1+ position) (propertize "@" 'face 'underline)))
      (7 (put-text-property position (1+ position) 'face 'highlight))
      (8 (put-text-property position (1+ position) 'help-echo "A cell"))
      (9 (let ((overlay (make-overlay position (+ position 1 (random 3)))))
           (overlay-put overlay 'face 'highlight)
           (overlay-put overlay 'habit t)))
      (10 (with-silent-modifications (ngrid-habits--replace 1 1 "Title\n"))
          (ngrid-habits--paint (+ position 6) (random 8))
          (with-silent-modifications (ngrid-habits--replace 1 7 "")))
      (11 (ngrid-habits--replace 1 (1+ width) (buffer-substring row (+ row width))))
      (12 (ngrid-habits--replace (+ row width) (+ row width) "-")
          (ngrid-habits--replace row (1+ row) ""))
      (13 (ngrid-habits--replace (gamegrid-cell-offset 0 gamegrid-buffer-height) (point-max)
                                 (make-string (random 9) ?s)))
      (14 (ngrid-habits--change-tables))
      (15 (dotimes (_ 12) (goto-char (ngrid-habits--position)) (funcall show)))
      (16 (ngrid-habits--paint position value))
      (_ (dotimes (_ 3)
           (gamegrid-set-cell (random width) (random gamegrid-buffer-height) value))))))

(defun ngrid-habits-compare (seed setup steps show look)
  "Check that the script for SEED shows the same with and without the mode.
SETUP calls `gamegrid-init'.  For each of the numbers in STEPS, so many
things are done, each followed by SHOW, and then LOOK says what is shown."
  (pcase-let ((`(,stock ,fast)
               (mapcar (lambda (mode)
                         (ngrid-testing-cleanly
                           (ngrid-accelerate-mode mode)
                           (random (format "habits %s" seed))
                           (funcall setup)
                           (gamegrid-init-buffer 14 8 ?\s)
                           (mapcar (lambda (count)
                                     (dotimes (_ count) (ngrid-habits-step show) (funcall show))
                                     (funcall look))
                                   steps)))
                       '(-1 1))))
    (should (cdr (seq-uniq stock)))
    (cl-loop for wanted in stock for shown in fast for step from 0
             do (ert-info ((format "Seed %s, look %d" seed step)) (should (equal wanted shown))))))

(provide 'ngrid-habits)
;;; ngrid-habits.el ends here
