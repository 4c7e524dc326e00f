;;; ngrid-bench-habits.el --- Other ways in which games use gamegrid  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; Each habit sets up the current buffer through gamegrid, and returns
;; (DRAW . FRAMES): a function that draws one frame, and what to give it.

;;; Code:

(require 'ngrid-bench-scenes)

(defun ngrid-bench--open (width height blank &optional colors)
  "Make this buffer a gamegrid of WIDTH by HEIGHT BLANKs, with so many COLORS."
  (gamegrid-init (ngrid-bench--options (or colors 8) nil))
  (gamegrid-init-buffer width height blank))

(defun ngrid-bench--emulator-frame (scroll)
  "Return a screen of 256 by 240 colours: patterned squares, moved by SCROLL."
  (let ((pixels (make-string (* 256 240) 0)))
    (dotimes (y 240)
      (dotimes (x 256)
        (let* ((u (+ x scroll))
               (square (% (+ (* 7 (/ u 16) (/ y 16)) (/ u 16) (/ y 48)) 11)))
          (aset pixels (+ x (* 256 y))
                (+ 33 (* 4 square) (if (< square 4) 0 (% (logxor (/ u 3) (/ y 2) square) 4)))))))
    pixels))

(defun ngrid-bench--open-emulator (frames)
  "Return a habit that paints FRAMES on 256 by 240 spaces in a tiny font."
  (setq gamegrid-use-glyphs nil gamegrid-font nil)
  (face-remap-add-relative 'default :height 20)
  (ngrid-bench--open 256 240 ?\s 80)
  (cons (lambda (pixels)
          (let ((inhibit-read-only t) (index 0))
            (save-excursion
              (dotimes (y 240)
                (dotimes (x 256)
                  (goto-char (1+ (gamegrid-cell-offset x y)))
                  (gamegrid-set-face (aref pixels index))
                  (setq index (1+ index)))))))
        frames))

(defun ngrid-bench-habit-painted ()
  "An emulator paints patterned squares, and never sets a cell."
  (ngrid-bench--open-emulator (mapcar #'ngrid-bench--emulator-frame (number-sequence 0 30))))

(defun ngrid-bench-habit-painted-flat ()
  "An emulator paints a few wide bars, on a background in the colour of value 32."
  (ngrid-bench--open-emulator
   (cl-loop for scroll to 30 collect
            (apply #'unibyte-string
                   (cl-loop for index below (* 256 240) collect
                            (if (zerop (% (+ (/ (+ scroll (% index 256)) 64) (/ index 4096)) 3))
                                (+ 8 (/ index 4096))
                              ?\s))))))

(defun ngrid-bench-habit-painted-noise ()
  "An emulator paints each pixel in another of 64 colours."
  (ngrid-bench--open-emulator
   (mapcar (lambda (cells) (apply #'unibyte-string (mapcar (lambda (cell) (+ cell 11)) cells)))
           (ngrid-bench--frames 'noise '(256 . 240) 64 24))))

(defun ngrid-bench-habit-inserted ()
  "A game erases its buffer, and inserts every cell."
  (ngrid-bench--open 100 50 0)
  (cons (lambda (cells)
          (let ((inhibit-read-only t) (index 0))
            (erase-buffer)
            (dotimes (_ 50)
              (dotimes (_ 100)
                (insert (aref cells index))
                (gamegrid-set-face (aref cells index))
                (setq index (1+ index)))
              (insert ?\n))
            (goto-char (point-min))))
        (ngrid-bench--frames 'noise '(100 . 50) 8 60)))

(defun ngrid-bench-habit-refilled ()
  "A game calls `gamegrid-init-buffer' for each frame, and then sets every cell."
  (ngrid-bench--open 100 50 ?\s)
  (let ((paint (ngrid-bench--painter gamegrid-set-cell 100)))
    (cons (lambda (cells) (gamegrid-init-buffer 100 50 ?\s) (funcall paint cells))
          (ngrid-bench--frames 'noise '(100 . 50) 8 60))))

(defun ngrid-bench-habit-decorated ()
  "A game puts a property of its own on each cell that it sets."
  (ngrid-bench--open 30 20 0)
  (cons (lambda (cells)
          (let ((inhibit-read-only t))
            (dotimes (y 20)
              (dotimes (x 30)
                (let ((position (gamegrid-cell-offset x y)))
                  (gamegrid-set-cell x y (aref cells (+ x (* 30 y))))
                  (put-text-property position (1+ position) 'cell position))))))
        (ngrid-bench--frames 'noise '(30 . 20) 8 100)))

(defun ngrid-bench-habit-sparse ()
  "A few hundred tiles drift over spaces that were never set."
  (ngrid-bench--open 100 50 ?\s)
  (cons (lambda (frame)
          (dotimes (star 300)
            (gamegrid-set-cell (% (+ frame (* star 37)) 100) (% star 50) ?\s)
            (gamegrid-set-cell (% (+ frame 1 (* star 37)) 100) (% star 50) (% star 8))))
        (number-sequence 0 99)))

(defun ngrid-bench--walk (frame)
  "Put point where it is at FRAME of a walk to and fro."
  (goto-char (gamegrid-cell-offset (abs (- (% frame 58) 29)) (% (/ frame 29) 16))))

(defun ngrid-bench--open-dungeon ()
  "Make this buffer a map whose characters and faces are the game's own."
  (gamegrid-init (make-vector 256 nil))
  (gamegrid-init-buffer 70 20 ?\s)
  (setq cursor-type t)
  (dotimes (y 20)
    (dotimes (x 70)
      (when (< (% x 14) 10) (ngrid-bench--put (gamegrid-cell-offset x y) ?░)))))

(defun ngrid-bench--put (position char)
  "Replace the text at POSITION with CHAR, in a face of the game's own."
  (let ((inhibit-read-only t))
    (goto-char position)
    (delete-char 1)
    (insert (propertize (string char) 'face (if (zerop (% position 2)) 'bold 'shadow)))))

(defun ngrid-bench-habit-cursor ()
  "Point moves over a map that the game coloured itself."
  (ngrid-bench--open-dungeon)
  (cons #'ngrid-bench--walk (number-sequence 0 3000)))

(defun ngrid-bench-habit-dungeon ()
  "A hero walks over that map, drawn by the game itself."
  (ngrid-bench--open-dungeon)
  (cons (lambda (frame)
          (ngrid-bench--put (ngrid-bench--walk frame) ?░)
          (ngrid-bench--put (ngrid-bench--walk (1+ frame)) ?@))
        (number-sequence 0 300)))

(defun ngrid-bench-habit-roguelike ()
  "Point moves over a map with a scroll margin, and a list of faces on each cell."
  (setq-local scroll-margin 3)
  (setq gamegrid-use-glyphs nil)
  (let (cursor-type) (gamegrid-init (make-vector 256 nil)))
  (gamegrid-init-buffer 79 22 ?\s)
  (let ((inhibit-read-only t))
    (dotimes (y 22)
      (dotimes (x 79)
        (when (and (< (% x 20) 13) (< (% y 7) 5))
          (goto-char (gamegrid-cell-offset x y))
          (delete-char 1)
          (insert-char ?. 1)
          (set-text-properties (1- (point)) (point) `(face (shadow default) glyph ,(% x 5)))))))
  (cons #'ngrid-bench--walk (number-sequence 0 3000)))

(defun ngrid-bench--open-tiles (width height)
  "Make this buffer WIDTH by HEIGHT tiles, each of them set."
  (ngrid-bench--open width height 0)
  (dotimes (y height) (dotimes (x width) (gamegrid-set-cell x y (% (* (+ x 3) (+ y 5)) 7)))))

(defun ngrid-bench-habit-cursor-tiles ()
  "Point moves over 30 by 16 tiles."
  (ngrid-bench--open-tiles 30 16)
  (setq cursor-type t)
  (cons #'ngrid-bench--walk (number-sequence 0 3000)))

(defun ngrid-bench-habit-board ()
  "One piece moves on a board of 12 by 9, and a status line counts the moves."
  (ngrid-bench--open-tiles 12 9)
  (cons (lambda (move)
          (gamegrid-set-cell (% move 12) (% (/ move 12) 9) (% move 7))
          (gamegrid-set-cell (% (1+ move) 12) (% (/ (1+ move) 12) 9) 7)
          (let ((inhibit-read-only t))
            (save-excursion
              (goto-char (gamegrid-cell-offset 0 9))
              (delete-region (point) (point-max))
              (insert (format "Moves: %d" move)))))
        (number-sequence 0 2000)))

(defun ngrid-bench-habit-puzzle ()
  "A cursor moves on a board of 21 by 19 cells, and every fourth move sets a cell."
  (ngrid-bench--open 21 19 ?\s)
  (dotimes (y 17) (dotimes (x 19) (gamegrid-set-cell x y (if (zerop (% (* x y) 3)) 1 ?.))))
  (setq cursor-type t)
  (cons (lambda (move)
          (let ((x (% move 19)) (y (% (/ move 19) 17)))
            (when (zerop (% move 4)) (gamegrid-set-cell x y (+ ?1 (% move 9))))
            (goto-char (gamegrid-cell-offset x y))))
        (number-sequence 0 3000)))

(defun ngrid-bench--moves (side)
  "Return a habit in which two random cells change on a square board of SIDE."
  (random "moves")
  (gamegrid-init-buffer side side 0)
  (dotimes (y side) (dotimes (x side) (gamegrid-set-cell x y (random 8))))
  (cons (lambda (_) (dotimes (_ 2) (gamegrid-set-cell (random side) (random side) (random 8))))
        (number-sequence 0 1000)))

(defun ngrid-bench-habit-tiny ()
  "Two cells change on a board of 4 by 4."
  (gamegrid-init (ngrid-bench--options 8 nil))
  (ngrid-bench--moves 4))

(defun ngrid-bench-habit-chess ()
  "Two cells change on a board of 8 by 8 pictures of 96 pixels."
  (gamegrid-init (ngrid-bench--options 8 'large))
  (ngrid-bench--moves 8))

(defun ngrid-bench-habit-bot ()
  "A bot tries moves in clones of its board, and reads all their cells."
  (ngrid-bench--open-tiles 10 20)
  (cons (lambda (move)
          (dotimes (try 10)
            (with-current-buffer (clone-buffer)
              (dotimes (y 4) (gamegrid-set-cell try y (% move 8)))
              (dotimes (y 20) (dotimes (x 10) (gamegrid-get-cell x y)))
              (kill-buffer))))
        (number-sequence 0 300)))

(provide 'ngrid-bench-habits)
;;; ngrid-bench-habits.el ends here
