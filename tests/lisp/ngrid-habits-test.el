;;; ngrid-habits-test.el --- Games' habits look as they do on stock  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; A small model of redisplay says what a terminal would show.

;;; Code:

(require 'ngrid-habits)

(defun ngrid-habits-test--show ()
  "Do what Emacs does before it redisplays."
  (funcall pre-redisplay-function t))

(defun ngrid-habits-test--glyphs (char face)
  "Return what CHAR in FACE shows as: a list of (CHAR . FACE)."
  (let ((shown (aref buffer-display-table char)))
    (mapcar (lambda (glyph) (cons (glyph-char glyph) (or (glyph-face glyph) face)))
            (if (vectorp shown) shown (list char)))))

(defun ngrid-habits-test--screen ()
  "Return all that this buffer shows: a list of (CHAR . FACE)."
  (let ((position (point-min)) glyphs)
    (while (< position (point-max))
      (pcase-let ((`((,text) . ,piece) (get-char-property-and-overlay position 'display
                                                                      (selected-window))))
        (if (not piece)
            (push (ngrid-habits-test--glyphs (char-after position)
                                             (get-char-property position 'face))
                  glyphs)
          (dotimes (index (length text))
            (push (ngrid-habits-test--glyphs (aref text index) (get-text-property index 'face text))
                  glyphs)))
        (setq position (if piece (overlay-end piece) (1+ position)))))
    (apply #'append (nreverse glyphs))))

(defun ngrid-habits-test--init ()
  "Make this buffer a game on a colour terminal, in which spaces have a colour."
  (let ((options (ngrid-testing-options)))
    (aset options ?\s (cons nil (cdr (aref options 4))))
    (cl-letf (((symbol-function 'gamegrid-display-type) (lambda () 'color-tty)))
      (gamegrid-init options))))

(ert-deftest ngrid-habits-show-what-stock-shows ()
  (let ((gc-cons-threshold 30000000))
    (dotimes (seed (string-to-number (or (getenv "NGRID_SEEDS") "12")))
      (ngrid-habits-compare seed #'ngrid-habits-test--init (make-list 40 1)
                            #'ngrid-habits-test--show #'ngrid-habits-test--screen))))

(defmacro ngrid-habits-test--deftest (name &rest body)
  "Define the test NAME, whose BODY runs in an accelerated grid of 30 by 15 spaces."
  (declare (indent 1))
  `(ert-deftest ,(intern (format "ngrid-habits-%s" name)) ()
     (ngrid-testing-cleanly
       (ngrid-accelerate-mode 1)
       (ngrid-habits-test--init)
       (gamegrid-init-buffer 30 15 ?\s)
       (let ((inhibit-read-only t)) ,@body))))

(defun ngrid-habits-test--drawn-p (position)
  "Redisplay, and return t if ngrid draws the cell at POSITION."
  (ngrid-habits-test--show)
  (and (get-char-property position 'display (selected-window)) t))

(ngrid-habits-test--deftest painted-cells-are-drawn-by-ngrid-and-go-with-a-clone
  (ngrid-habits--paint 40 3)
  (should (ngrid-habits-test--drawn-p 40))
  (let ((game (current-buffer))
        (screen (ngrid-habits-test--screen)))
    (switch-to-buffer (clone-buffer))
    (ngrid-habits-test--show)
    (should (equal (ngrid-habits-test--screen) screen))
    (ngrid-habits--paint 40 5)
    (switch-to-buffer game)
    (ngrid-habits-test--show)
    (should (equal (ngrid-habits-test--screen) screen))))

(defun ngrid-habits-test--compare-steps (step)
  "Check that the screen is as stock's after each of many calls of STEP."
  (should (apply #'equal
                 (mapcar (lambda (mode)
                           (ngrid-testing-cleanly
                             (ngrid-accelerate-mode mode)
                             (random "steps")
                             (ngrid-habits-test--init)
                             (gamegrid-init-buffer 12 6 ?\s)
                             (cl-loop with inhibit-read-only = t
                                      for frame below 60
                                      do (funcall step frame) (ngrid-habits-test--show)
                                      collect (ngrid-habits-test--screen))))
                         '(-1 1)))))

(defun ngrid-habits-test--interfere ()
  "Now and then, change the buffer or its tables behind gamegrid's back."
  (let ((position (gamegrid-cell-offset (random 12) (random 6))))
    (pcase (random 150)
      (0 (put-text-property position (1+ position) 'face 'bold))
      (1 (ngrid-habits--replace position (1+ position) "x"))
      (2 (aset gamegrid-face-table (random 4) (seq-random-elt '(bold italic shadow)))))))

(ert-deftest ngrid-habits-busy-writes-see-other-changes-within-a-frame ()
  (ngrid-habits-test--compare-steps
   (lambda (_)
     (dotimes (index 72)
       (ngrid-habits-test--interfere)
       (gamegrid-set-cell (% index 12) (/ index 12) (random 4))))))

(ert-deftest ngrid-habits-painting-in-order-sees-other-changes-within-a-frame ()
  (ngrid-habits-test--compare-steps
   (lambda (_)
     (dotimes (index 72)
       (ngrid-habits-test--interfere)
       (ngrid-habits--paint (gamegrid-cell-offset (% index 12) (/ index 12))
                            (seq-random-elt '(0 1 2 3 ?\s)))))))

(ngrid-habits-test--deftest painting-a-space-as-a-space-takes-the-short-path
  (dotimes (x 30) (ngrid-habits--paint (1+ x) (if (cl-evenp x) 1 ?\s)))
  (let ((tick (buffer-modified-tick)))
    (cl-letf (((symbol-function 'ngrid--set-any-face) (lambda (&rest _) (ert-fail "Slow path"))))
      (dotimes (x 30) (ngrid-habits--paint (1+ x) ?\s)))
    (should (eq tick (buffer-modified-tick)))))

(ngrid-habits-test--deftest falls-back-for-a-cursor-and-resumes-for-writes
  (gamegrid-set-cell 9 9 1)
  (let ((cell (gamegrid-cell-offset 9 9)))
    (should (ngrid-habits-test--drawn-p cell))
    (dolist (work (list (lambda () (dotimes (i 450) (gamegrid-set-cell (% i 30) (/ i 30) 1)))
                        (lambda () (set-window-start nil 32))))
      (dotimes (step 20) (goto-char (+ 40 step)) (ngrid-habits-test--show))
      (should-not (ngrid-habits-test--drawn-p cell))
      (funcall work)
      (should (ngrid-habits-test--drawn-p cell)))))

(ngrid-habits-test--deftest stays-in-fallback-while-a-cursor-sets-single-cells
  (gamegrid-set-cell 9 9 1)
  (dotimes (step 60)
    (when (zerop (% step 4)) (gamegrid-set-cell (% step 30) 2 3))
    (goto-char (+ 40 step))
    (when (ngrid-habits-test--drawn-p (gamegrid-cell-offset 9 9)) (should (< step 10)))))

(ngrid-habits-test--deftest cells-keep-their-faces-through-a-silent-edit
  (erase-buffer)
  (dolist (char '(1 1 ?p 1)) (insert char) (gamegrid-set-face 1))
  (with-silent-modifications (ngrid-habits--replace 1 1 "xy"))
  (ngrid-habits-test--show)
  (should (equal (mapcar #'cdr (ngrid-habits-test--screen))
                 `(nil nil ,@(make-list 4 (aref gamegrid-face-table 1))))))

(ngrid-habits-test--deftest takes-cells-back-from-an-overlay-that-has-gone
  (gamegrid-set-cell 0 0 1)
  (let ((overlay (make-overlay 1 5)))
    (overlay-put overlay 'face 'highlight)
    (should-not (ngrid-habits-test--drawn-p 1))
    (delete-overlay overlay)
    (should (ngrid-habits-test--drawn-p 1))))

(ngrid-habits-test--deftest a-failing-renderer-signals-and-leaves-the-game-to-emacs
  (gamegrid-set-cell 0 0 1)
  (cl-letf (((symbol-function 'ngrid--show-text) (lambda (&rest _) (error "Oops"))))
    (should-error (ngrid--render (selected-window)))
    (let ((debug-on-error nil)) (ngrid-habits-test--show)))
  (should (equal (cl-shiftf ngrid--render-failure nil) '(error "Oops")))
  (should (eq (get-text-property 1 'face) (aref gamegrid-face-table 1))))

(provide 'ngrid-habits-test)
;;; ngrid-habits-test.el ends here
