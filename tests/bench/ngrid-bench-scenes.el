;;; ngrid-bench-scenes.el --- What the frame benchmarks draw  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; A scene is worked out beforehand, as the writes of each frame, so that
;; only drawing is timed.  No frame is shown twice in a run.

;;; Code:

(require 'cl-lib)
(require 'ngrid)
(require 'seq)
(require 'snake)
(require 'tetris)

(defconst ngrid-bench-scenes
  `((all :cells noise) (quarter :cells quarter) (life :cells life)
    (scroll :cells terrain) (vertical :cells vertical)
    (vertical-noise :cells vertical-noise)
    (falling :cells falling) (jumping :cells (rows plain 14)) (few :cells few)
    (small :cells noise :size (32 . 24)) (small-falling :cells falling :size (32 . 24))
    (tetris :game tetris) (snake :game snake)
    (tiles-32 :cells noise :size (50 . 28) :pixels 32 :window-only t)
    (tiles-48 :cells noise :size (36 . 19) :pixels 48 :window-only t)
    (colors-200 :cells noise :colors 200 :window-only t)
    (text :cells captions :window-only t)
    (letters :cells letters :window-only t)
    (xpm :cells noise :look xpm :window-only t)
    (wide :cells noise :size (300 . 50) :window-only t)
    ,@(cl-loop for name in '(painted painted-flat painted-noise inserted refilled decorated
                                     sparse cursor dungeon roguelike cursor-tiles board puzzle tiny
                                     bot)
               collect `(,name :habit t :group "habits"))
    (chess :habit t :window-only t :group "habits")
    (ported :cells noise :api ported :group "kit")
    (kit-bevel :cells noise :api kit :group "kit")
    (kit-falling :cells falling :api kit :group "kit")
    (kit-art-8 :cells noise :api kit :look art :window-only t :group "kit")
    (kit-art-16 :cells noise :api kit :look xpm :window-only t :group "kit")
    (kit-flat :cells noise :api kit :look flat :window-only t :group "kit")
    (kit-bulk :cells noise :api bulk :look flat :size (320 . 240) :window-only t :group "kit")
    (kit-fourth :cells fourth :api bulk :look flat :size (320 . 240) :window-only t :group "kit")
    ,@(cl-loop for ground in '(plain random) append
               (cl-loop for percent in '(2 10 30 60 100) collect
                        `(,(intern (format "%s-%d" ground percent))
                          :cells (rows ,ground ,(/ percent 2)) :group "sweeps")))
    ,@(cl-loop for size in '((23 . 17) (67 . 41) (109 . 59)) append
               (cl-loop for (name . cells) in '((all . noise) (scroll . terrain)
                                                (vertical . vertical) (falling . falling))
                        collect `(,(intern (format "%s-%dx%d" name (car size) (cdr size)))
                                  :cells ,cells :size ,size :group "sweeps"))))
  "The scenes.  By default one is 100 by 50 bevels of 16 pixels, in 8 colours.")

(defun ngrid-bench--color (number)
  "Return the colour of the tile with NUMBER."
  (vector (/ (% (* number 37) 101) 100.0) (/ (% (* number 59) 103) 102.0)
          (/ (% (* number 83) 107) 106.0)))

(defun ngrid-bench--xpm (number side)
  "Return a picture of SIDE pixels for the tile with NUMBER."
  (format "/* XPM */\nstatic char *tile[] = {\n\"%d %d 2 1\",\n\"a c %s\",\n\"b c %s\",\n%s};"
          side side (gamegrid-color (ngrid-bench--color number) 1.0)
          (gamegrid-color (ngrid-bench--color (+ number 9)) 0.5)
          (cl-loop for y below side concat
                   (format "\"%s\",\n"
                           (cl-loop for x below side concat
                                    (if (zerop (% (+ (* x y) x number) 3)) "a" "b"))))))

(defun ngrid-bench--options (colors look)
  "Return gamegrid's options for so many COLORS, with the given LOOK."
  (let ((options (make-vector 256 nil)))
    (dotimes (number colors)
      (aset options number
            `(((glyph ,(if (memq look '(xpm large))
                           `((:type xpm :ascent center
                                    :data ,(ngrid-bench--xpm number (if (eq look 'xpm) 16 96))))
                         'colorize))
               (t ?\s))
              ((color-x color-x) (color-tty color-tty))
              (((glyph color-x) ,(ngrid-bench--color number))
               (color-tty ,(gamegrid-color (ngrid-bench--color number) 1.0))))))
    options))

(defun ngrid-bench--shuffle (list)
  "Return the elements of LIST in a random order."
  (mapcar #'cdr (sort (mapcar (lambda (element) (cons (ngrid-random 1000000) element)) list)
                      #'car-less-than-car)))

(defun ngrid-bench--sparse-kind-p (kind)
  "Return non-nil if a game writes only the changed cells of KIND."
  (or (consp kind) (memq kind '(few falling quarter))))

(defun ngrid-bench--next-cells (kind old width colors frame)
  "Return the cells of KIND that follow OLD, for FRAME.
Rows are WIDTH long, and there are so many COLORS."
  (let ((cells (copy-sequence old))
        (height (/ (length old) width)))
    (pcase kind
      ((or 'noise 'captions 'letters)
       (dotimes (i (length cells))
         (aset cells i (% (+ (aref old i) 1 (ngrid-random (1- colors))) colors)))
       (when (eq kind 'letters)
         (dotimes (_ (/ (length cells) 10))
           (aset cells (ngrid-random (length cells)) (+ ?a (ngrid-random 26)))))
       (when (eq kind 'captions)
         (dolist (y '(0 10 25 40))
           (cl-replace cells (format "Score: %05d" (* frame y)) :start1 (+ (* y width) y)))))
      ('fourth (dotimes (i (length cells))
                 (when (zerop (% (/ i width) 4)) (aset cells i (ngrid-random colors)))))
      ('quarter (dotimes (i (length cells))
                  (when (zerop (ngrid-random 4))
                    (aset cells i (% (+ (aref old i) 1 (ngrid-random (1- colors))) colors)))))
      ('vertical-noise (cl-replace cells old :start1 width)
                       (dotimes (x width) (aset cells x (ngrid-random colors))))
      ;; A road winds between two verges.
      ('vertical
       (dotimes (y height)
         (let ((middle (round (* width (+ 0.5 (* 0.2 (sin (/ (- y frame) 11.0))))))))
           (dotimes (x width)
             (aset cells (+ x (* y width)) (max 0 (min 2 (- (abs (- x middle)) (/ width 6)))))))))
      ;; Seven objects move down a row, and each enters at the top in a new column.
      ('falling (fillarray cells 0)
                (dotimes (object 7)
                  (let ((y (+ frame (/ (* object height) 7))))
                    (aset cells (+ (* width (% y height))
                                   (% (+ (* 13 object) (* 37 (/ y height))) width))
                          (1+ object)))))
      ;; One cell changes in each of COUNT rows.  On plain ground, an object appears or goes.
      (`(rows ,ground ,count)
       (when (and (zerop frame) (eq ground 'plain)) (fillarray cells 0))
       (dolist (y (seq-take (ngrid-bench--shuffle (number-sequence 0 (1- height))) count))
         (let ((index (+ (* y width) (ngrid-random width))))
           (when (eq ground 'plain)
             (setq index (or (cl-position 0 cells :start (* y width) :end (* (1+ y) width)
                                          :test #'/=)
                             index)))
           (aset cells index
                 (if (and (eq ground 'plain) (/= (aref cells index) 0)) 0
                   (% (+ (aref cells index) 1 (ngrid-random (1- colors))) colors))))))
      ('few (dotimes (_ 14) (aset cells (ngrid-random (length cells)) (ngrid-random colors))))
      ('terrain
       (dotimes (i (length cells))
         (let* ((x (+ (% i width) frame))
                (ground (* height (+ 0.5 (* 0.2 (sin (/ x 9.0))) (* 0.1 (sin (/ x 3.7)))))))
           (aset cells i (max 0 (min 3 (floor (+ 4 (- (/ i width) ground)) 4)))))))
      ('life
       (ngrid-init-buffer width height 0)
       (ngrid-set-cells (if (zerop frame) (mapcar (lambda (_) (ngrid-random 2)) old) old))
       (ngrid-life-step 1 0 :wrap t)
       (dotimes (i (length cells)) (aset cells i (ngrid-get-cell (% i width) (/ i width))))))
    cells))

(defun ngrid-bench--frames (kind size colors count)
  "Return COUNT frames of KIND and SIZE in so many COLORS.
Each is a string of cells, or for a sparse kind a list of (X Y VALUE)."
  (with-temp-buffer
    (ngrid-seed 1)
    (let* ((width (car size))
           (old (ngrid-bench--next-cells 'noise
                                         (make-vector (* width (cdr size)) 0) width colors 0)))
      (cl-loop for frame below count
               for cells = (ngrid-bench--next-cells kind old width colors frame)
               collect (if (and (ngrid-bench--sparse-kind-p kind) (> frame 0))
                           (cl-loop for cell across cells for i from 0
                                    unless (eq cell (aref old i))
                                    collect (list (% i width) (/ i width) cell))
                         (apply #'unibyte-string (append cells nil)))
               do (setq old cells)))))

(defmacro ngrid-bench--painter (set-cell width)
  "Return a function that draws a frame with SET-CELL, in rows of WIDTH."
  `(lambda (frame)
     (if (listp frame)
         (dolist (cell frame) (,set-cell (car cell) (cadr cell) (nth 2 cell)))
       (let ((i 0))
         (dotimes (y (/ (length frame) ,width))
           (dotimes (x ,width)
             (,set-cell x y (aref frame i))
             (setq i (1+ i))))))))

(defun ngrid-bench--open-grid (api size colors look)
  "Make this buffer a grid of SIZE through API, and return a function that draws.
There are so many COLORS, with the given LOOK."
  (let ((options (ngrid-bench--options colors look))
        (width (car size)))
    (if (not api)
        (progn (gamegrid-init options)
               (gamegrid-init-buffer width (cdr size) 0)
               (ngrid-bench--painter gamegrid-set-cell width))
      (ngrid-init (cond ((eq api 'ported) options)
                        ((eq look 'xpm) (ngrid--option-tiles options))
                        ((eq look 'art)
                         (cl-loop for number below colors collect
                                  `(,number :color ,(ngrid-bench--color number) :turn ,number
                                            :art ,(cl-loop for y below 8 collect
                                                           (substring "x.xx.x..xxx.x.xx" y
                                                                      (+ y 8))))))
                        (t (cl-loop for number below colors collect
                                    `(,number :color ,(ngrid-bench--color number)
                                              :flat ,(eq look 'flat))))))
      (ngrid-init-buffer width (cdr size) 0)
      (if (eq api 'bulk) #'ngrid-set-cells (ngrid-bench--painter ngrid-set-cell width)))))

(defun ngrid-bench--play-tetris (_frame)
  "Spread the pieces across the well, for one tick."
  (pcase (cl-signum (- (% (* 3 tetris-n-shapes) 9) tetris-pos-x))
    (1 (tetris-move-right))
    (-1 (tetris-move-left)))
  (tetris-update-game (current-buffer)))

(defun ngrid-bench--play-snake (frame)
  "Go round the field, for the tick FRAME.  Start again before the snake fills it."
  (when (zerop (% frame 100)) (snake-reset-game))
  (cond ((and (= snake-velocity-x 1) (> (aref (car snake-positions) 0) 25)) (snake-move-up))
        ((and (= snake-velocity-y -1) (< (aref (car snake-positions) 1) 3)) (snake-move-left))
        ((and (= snake-velocity-x -1) (< (aref (car snake-positions) 0) 3)) (snake-move-down))
        ((and (= snake-velocity-y 1) (> (aref (car snake-positions) 1) 16)) (snake-move-right)))
  (snake-update-game (current-buffer)))

(defun ngrid-bench--open-game (game)
  "Start Emacs's own GAME, and return a function that plays one tick of it."
  (random "benchmark")
  (funcall game)
  (gamegrid-kill-timer)
  (let ((playing (current-local-map)))
    (lambda (frame)
      (if (eq game 'tetris) (ngrid-bench--play-tetris frame) (ngrid-bench--play-snake frame))
      (unless (eq (current-local-map) playing) (error "The script has lost at %s" game)))))

(provide 'ngrid-bench-scenes)
;;; ngrid-bench-scenes.el ends here
