;;; ngrid-window-screen-test.el --- Accelerated games in a window  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; The screen under the mode is compared with stock's, cell by cell.

;;; Code:

(require 'ngrid-screen)
(require 'pong)
(require 'snake)
(require 'tetris)

(defun ngrid-window-test--use-tiles (pixels)
  "Make gamegrid's tiles so many PIXELS across."
  (setq gamegrid-glyph-height-mm (/ (* 1.0 pixels (display-mm-height)) (display-pixel-height))))

(defun ngrid-window-test--tile-edges (row side letter)
  "Return the left edge of each tile in stock's ROW; nil if it is cut off.
Tiles are SIDE wide, and characters LETTER."
  (cl-loop with x = (- (* (window-hscroll) (frame-char-width)))
           for column below gamegrid-buffer-width
           for display = (get-text-property (gamegrid-cell-offset column row) 'display)
           for tile = (eq (car-safe (car-safe display)) 'image)
           when tile collect (and (< -1 x (- (window-body-width nil t) side)) x)
           do (cl-incf x (if tile side (* letter (max 1 (length display)))))))

(defun ngrid-window-test--samples (shot x y side)
  "Return colours in SHOT from the middle and rim of the tile of SIDE at X, Y."
  (let ((half (/ side 2)) (rim (/ side 16)))
    (mapcar (pcase-lambda (`(,dx . ,dy)) (funcall shot (+ x dx) (+ y dy)))
            `((,half . ,half) (,rim . ,half) (,(- side rim 1) . ,half) (,half . ,rim)
              (,half . ,(- side rim 1))))))

(defun ngrid-window-test--compare ()
  "Check that the screen is as stock shows this buffer.  This turns the mode off.
Tiles are compared in order, as stock may leave stripes and never shrinks them."
  (pcase-let* ((fast (ngrid-screen-shot))
               (`((,fast-side . ,_) (,letter . ,_) ,_)
                (ngrid--pane-metrics (ngrid--find-pane (selected-window))))
               (side (car (image-size (gamegrid-colorize-glyph [0 0 0]) t)))
               (start (window-start))
               (hscroll (window-hscroll))
               (stock (progn (ngrid-accelerate-mode -1)
                             (when (bound-and-true-p hl-line-mode) (hl-line-mode -1))
                             (when display-line-numbers (display-line-numbers-mode -1))
                             (set-window-start nil start)
                             (set-window-hscroll nil hscroll)
                             (ngrid-screen-shot)))
               (first-row (/ (1- start) (1+ gamegrid-buffer-width)))
               (compared 0))
    (cl-loop
     for row from first-row below gamegrid-buffer-height
     for y = (pcase (pos-visible-in-window-p (gamegrid-cell-offset 0 row) nil t) (`(,_ ,y) y))
     while y do
     (cl-loop for x in (ngrid-window-test--tile-edges row side (frame-char-width))
              for fast-x in (ngrid-window-test--tile-edges row fast-side letter)
              when (and x fast-x) do
              (cl-incf compared)
              (unless (equal (ngrid-window-test--samples stock x y side)
                             (ngrid-window-test--samples fast fast-x (* fast-side (- row first-row))
                                                         fast-side))
                (ert-fail (list :row row :x x)))))
    (should (> compared 10))))

(defun ngrid-window-test--churn ()
  "Show busy and quiet frames."
  (dolist (count '(2000 3 3 2000 2000 0 1 40 1))
    (ngrid-screen-scatter #'gamegrid-set-cell gamegrid-buffer-width gamegrid-buffer-height count)
    (redisplay t)))

(defun ngrid-window-test--start (&optional width height)
  "Make an accelerated grid of WIDTH by HEIGHT, with tiles taller than the font."
  (ngrid-window-test--use-tiles (* 8 (1+ (/ (frame-char-height) 8))))
  (ngrid-accelerate-mode 1)
  (random "screen")
  (ngrid-testing-gamegrid (or width 20) (or height 14)))

(ert-deftest ngrid-window-shows-emacs-games-as-stock-does ()
  (dolist (game '(tetris snake pong))
    (ngrid-testing-cleanly
      (ngrid-window-test--start)
      (funcall game)
      (gamegrid-kill-timer)
      (dotimes (_ 8) (funcall (intern (format "%s-update-game" game)) (current-buffer))
               (redisplay t))
      (ngrid-window-test--compare))))

(ert-deftest ngrid-window-stays-right-through-upsets ()
  (ngrid-screen-each-upset (lambda () (ngrid-window-test--start) (ngrid-window-test--churn))
                           (lambda () (ngrid-window-test--churn) (ngrid-window-test--compare))))

(ert-deftest ngrid-window-scrolls-a-large-grid ()
  (dolist (keys '("C-v" "C-v C-v M-v" "M->" "C-u 70 C-n" "C-e" "C-u 50 C-n C-l"))
    (ert-info (keys)
      (ngrid-testing-cleanly
        (ngrid-window-test--start 90 100)
        (ngrid-window-test--churn)
        (execute-kbd-macro (kbd keys))
        (redisplay t)
        (should (> (+ (window-start) (window-hscroll)) 1))
        (ngrid-window-test--churn)
        (ngrid-window-test--compare)))))

(ert-deftest ngrid-window-stays-right-when-redisplay-scrolls ()
  (ngrid-testing-cleanly
    (ngrid-window-test--start 30 400)
    (dotimes (_ 30)
      (ngrid-screen-scatter #'gamegrid-set-cell 30 400 5000)
      (goto-char (gamegrid-cell-offset 0 (random 400)))
      (redisplay t))
    (ngrid-window-test--compare)))

(ert-deftest ngrid-window-mixes-text-images-and-the-games-own-properties ()
  (ngrid-testing-cleanly
    (ngrid-window-test--start)
    (ngrid-window-test--churn)
    (seq-do-indexed (lambda (char x) (gamegrid-set-cell (+ x 3) 2 char)) "Score")
    (let ((inhibit-read-only t) (cell (gamegrid-cell-offset 4 5)))
      (put-text-property cell (1+ cell) 'display "wide"))
    (redisplay t)
    (aset gamegrid-display-table 1 (gamegrid-colorize-glyph [0.3 0.6 0.1]))
    (gamegrid-set-cell 0 0 1)
    (ngrid-window-test--compare)))

(ert-deftest ngrid-window-shows-faces-without-glyphs ()
  (dolist (color '(t nil))
    (ngrid-testing-cleanly
      (setq gamegrid-use-glyphs nil gamegrid-use-color color)
      (ngrid-window-test--start)
      (ngrid-window-test--churn)
      (let ((fast (ngrid-screen-shot))
            (stock (progn (ngrid-accelerate-mode -1) (ngrid-screen-shot))))
        (dotimes (y 200)
          (dotimes (x 150)
            (unless (eq (funcall fast x y) (funcall stock x y)) (ert-fail (list color x y)))))))))

(ert-deftest ngrid-window-leaves-no-stripe-and-no-cell-unset ()
  (ngrid-testing-cleanly
    (ngrid-window-test--use-tiles 16)
    (ngrid-accelerate-mode 1)
    (gamegrid-init (ngrid-testing-options))
    (gamegrid-init-buffer 8 8 3)
    (gamegrid-set-cell 7 3 ?x)
    (let ((shot (ngrid-screen-shot)))
      (dotimes (y 128) (should (< 0 (funcall shot 8 y) 256))))))

(defun ngrid-window-test--row-top (row)
  "Return the pixel at which ROW begins."
  (redisplay t)
  (cadr (pos-visible-in-window-p (gamegrid-cell-offset 0 row) nil t)))

(defun ngrid-window-test--get-tile-size ()
  "Redisplay, and return the pixels of a tile on the screen, (WIDTH . HEIGHT)."
  (redisplay t)
  (car (ngrid--pane-metrics (ngrid--find-pane (selected-window)))))

(defun ngrid-window-test--should-be-equal (values)
  "Check that the two VALUES are equal."
  (ert-info ((prin1-to-string values)) (should (equal (car values) (cadr values)))))

(defun ngrid-window-test--measure ()
  "Return what each way of measuring says of this buffer."
  (list (window-text-pixel-size nil nil nil 9999 9999)
        (window-text-pixel-size nil 1 (gamegrid-cell-offset 3 2))
        (and (fboundp 'buffer-text-pixel-size) (buffer-text-pixel-size nil nil 9999 9999))
        (count-screen-lines)))

(ert-deftest ngrid-window-measures-as-stock-before-and-after-redisplay ()
  (pcase-dolist (`(,width ,height ,pixels) '((20 14 24) (10 45 24) (50 10 24) (90 100 24) (9 9 16)))
    (ert-info ((format "%dx%d" width height))
      (ngrid-window-test--should-be-equal
              (mapcar (lambda (mode)
                        (ngrid-testing-cleanly
                          (ngrid-window-test--use-tiles pixels)
                          (ngrid-accelerate-mode mode)
                          (ngrid-testing-gamegrid width height)
                          (dotimes (x width) (gamegrid-set-cell x 1 ?m))
                          (let* ((before (ngrid-window-test--measure))
                                 (shot (ngrid-screen-shot))
                                 (after (ngrid-window-test--measure))
                                 (later-shot (ngrid-screen-shot)))
                            (dotimes (y 100)
                              (should (eq (funcall shot 30 y) (funcall later-shot 30 y))))
                            (list before after))))
                      '(-1 1))))))

(ert-deftest ngrid-window-a-frame-fitted-to-a-board-shows-it-at-full-size-as-stock-does ()
  (let ((width (frame-text-width)) (height (frame-text-height)) sizes)
    (unwind-protect
        (dolist (mode '(-1 1))
          (ngrid-testing-cleanly
            (set-frame-size nil 40 14)
            (sit-for 0.3)
            (ngrid-window-test--use-tiles 24)
            (ngrid-accelerate-mode mode)
            (ngrid-testing-gamegrid 20 16)
            (dotimes (y 4) (dotimes (x 20) (gamegrid-set-cell x (+ 12 y) ?.)))
            (redisplay t)
            (dotimes (_ 2) (call-interactively #'fit-frame-to-buffer) (sit-for 0.3))
            (push (cons (frame-text-width) (frame-text-height)) sizes)
            (when (> mode 0)
              (should (equal (ngrid-window-test--get-tile-size)
                             (image-size (aref gamegrid-display-table 0) t))))))
      (set-frame-size nil width height t)
      (sit-for 0.3))
    (ngrid-window-test--should-be-equal sizes)))

(ert-deftest ngrid-window-shrinks-a-board-to-fit-unless-it-is-zoomed ()
  (pcase-dolist (`(,width ,height ,fits) '((10 45 t) (50 10 t) (10 200 nil)))
    (ngrid-testing-cleanly
      (ngrid-window-test--start width height)
      (let ((fits-p (lambda ()
                      (redisplay t)
                      (pcase-let ((`(,across . ,down) (ngrid-window-test--get-tile-size)))
                        (and (<= (* across width) (window-body-width nil t))
                             (<= (* down height) (window-body-height nil t)))))))
        (should (eq (funcall fits-p) fits))
        (text-scale-increase 1)
        (should-not (funcall fits-p))))))

(ert-deftest ngrid-window-clicks-on-a-shrunk-board-have-stocks-pixels ()
  (ngrid-testing-cleanly
    (ngrid-window-test--start 10 45)
    (redisplay t)
    (let* ((side (caar (ngrid--pane-metrics (ngrid--find-pane (selected-window)))))
           (posn (posn-at-x-y (+ (* 7 side) 2) (+ (* 30 side) 2) (selected-window)))
           (last-command-event (list 'mouse-1 posn))
           (natural (gamegrid-calculate-glyph-size)))
      (should (< side natural))
      (dotimes (_ 2) (run-hooks 'pre-command-hook))
      (should (= (posn-point posn) (gamegrid-cell-offset 7 30)))
      (should (equal (posn-actual-col-row posn) '(7 . 30)))
      (should (equal (cons (/ (car (posn-x-y posn)) natural) (/ (cdr (posn-x-y posn)) natural))
                     '(7 . 30))))))

(ert-deftest ngrid-window-rows-that-are-cut-off-have-arrows ()
  (dolist (spare '(1 4 150))
    (ngrid-testing-cleanly
      (ngrid-window-test--use-tiles 24)
      (ngrid-window-test--start (+ (/ (window-body-width nil t) 24) spare) 200)
      (redisplay t)
      (dotimes (row 10) (should (cadr (fringe-bitmaps-at-pos (gamegrid-cell-offset 0 row))))))))

(ert-deftest ngrid-window-a-row-of-text-gets-a-font-that-fits-the-tiles ()
  (ngrid-testing-cleanly
    (ngrid-window-test--start 20 4)
    (dotimes (x 20) (gamegrid-set-cell x 2 ?m))
    (let ((font (frame-parameter nil 'font))
          (frame-inhibit-implied-resize t))
      (set-frame-font "DejaVu Sans Mono-24")
      (unwind-protect
          (progn (should (<= (- (ngrid-window-test--row-top 3) (ngrid-window-test--row-top 2))
                             (cdr (image-size (aref gamegrid-display-table 0) t))))
                 (should-not ngrid--undrawable))
        (set-frame-font font)))))

(ert-deftest ngrid-window-leaves-descriptors-for-the-editor ()
  (let* ((prlimit (format "prlimit --pid %d --nofile" (emacs-pid)))
         (limit (string-trim (ngrid-screen-output (concat prlimit " --noheadings -o SOFT"))))
         (open (lambda () (length (directory-files "/proc/self/fd"))))
         pipes)
    (ngrid-screen-output (concat prlimit "=256:"))
    (unwind-protect
        (dolist (in-use '(130 235))
          (while (< (funcall open) in-use) (push (make-pipe-process :name "hog") pipes))
          (ngrid-testing-cleanly
            (ngrid-window-test--start 30 24)
            (dotimes (_ 40)
              (ngrid-screen-scatter #'gamegrid-set-cell 30 24 5)
              (redisplay t)
              (should (< (funcall open) (+ in-use 16))))
            (ngrid-window-test--compare)))
      (mapc #'delete-process pipes)
      (ngrid-screen-output (format "%s=%s:" prlimit limit)))))

(ert-deftest ngrid-window-a-closed-frames-view-goes-at-once ()
  (ngrid-testing-cleanly
    (ngrid-window-test--start)
    (let ((frame (make-frame)))
      (redisplay t)
      (should (cdr ngrid--panes))
      (delete-frame frame)
      (should-not (cdr ngrid--panes)))))

(ert-deftest ngrid-window-scales-tiles-with-text ()
  (ngrid-testing-cleanly
    (ngrid-window-test--start 4 4)
    (text-scale-increase 1)
    (should (zerop (funcall (ngrid-screen-shot) (+ 20 (* 4 (gamegrid-calculate-glyph-size))) 9)))))

(ert-deftest ngrid-window-the-mode-line-has-each-windows-line-number ()
  (ngrid-testing-cleanly
    (ngrid-window-test--start)
    (let ((other (split-window-right)))
      (pcase-dolist (`(,row ,other-row) '((0 0) (0 4) (2 0) (0 0)))
        (goto-char (gamegrid-cell-offset 0 row))
        (set-window-point other (gamegrid-cell-offset 0 other-row))
        (redisplay t)
        (dolist (entry `((,(selected-window) . ,row) (,other . ,other-row)))
          (should (string-search (format " L%d " (1+ (cdr entry)))
                                 (with-selected-window (car entry)
                                   (format-mode-line mode-line-format)))))))
    (ngrid-accelerate-mode -1)
    (should-not (local-variable-p 'mode-line-position-line-format))))

(ert-deftest ngrid-window-shows-the-cursor-on-its-cell ()
  (ngrid-testing-cleanly
    (ngrid-window-test--start)
    (let ((side (gamegrid-calculate-glyph-size))
          (plain (ngrid-screen-shot)))
      (setq cursor-type 'box)
      (gamegrid-set-cell 5 4 0)
      (goto-char (gamegrid-cell-offset 5 4))
      (redisplay t)
      (should (equal (posn-x-y (posn-at-point)) (cons (* 5 side) (* 4 side))))
      (should (eq (funcall plain 1 1) (funcall (ngrid-screen-shot) 1 1))))))

(ert-deftest ngrid-window-clicks-name-the-cell-under-the-mouse ()
  (ngrid-testing-cleanly
    (ngrid-window-test--start)
    (let ((side (gamegrid-calculate-glyph-size))
          (letter (frame-char-width)))
      (dolist (count '(3000 1))
        (gamegrid-set-cell 2 9 ?x)
        (pcase-dolist (`(,x . ,y) '((0 . 0) (7 . 3) (19 . 13) (1 . 9) (6 . 9)))
          (ngrid-screen-scatter #'gamegrid-set-cell 20 8 count)
          (ngrid-screen-pointer (+ (* x side) 5 (if (equal (cons x y) '(6 . 9)) (- letter side) 0))
                                (+ (* y side) 5) "click" "1")
          (let (event)
            (while (not (memq 'click (event-modifiers event)))
              (setq event (aref (with-timeout (5 (ert-fail "No click"))
                                  (read-key-sequence nil)) 0)))
            (should (= (posn-point (event-start event)) (gamegrid-cell-offset x y)))))))))

(ert-deftest ngrid-window-games-also-show-on-a-terminal-frame ()
  (let* ((tmux "tmux -S ~/tmux -f /dev/null ")
         (tty (ngrid-screen-output (concat tmux "new -d -x 80 -y 30 -P -F '#{pane_tty}' sleep 60")))
         (home (selected-frame))
         (frame (make-terminal-frame `((tty . ,(string-trim tty)) (tty-type . "screen")))))
    (unwind-protect
        (pcase-dolist (`(,start . ,text) `((ngrid-window-test--start . "aaaaaaaaaaaaaaaaaaaa\n")
                                           (ngrid-room . "RET to start")))
          (select-frame home)
          (ngrid-testing-cleanly
            (funcall start)
            (redisplay t)
            (set-window-buffer (frame-selected-window frame) (current-buffer))
            (sit-for 0.2)
            (should (string-search text (ngrid-screen-output (concat tmux "capture-pane -p"))))
            (when gamegrid-display-table
              (with-selected-frame frame (gamegrid-set-cell 0 0 7) (redisplay t))
              (let ((pre-redisplay-function nil))
                (should (eq (funcall (ngrid-screen-shot) 9 9) #xcccccc))))))
      (delete-frame frame)
      (ngrid-screen-output (concat tmux "kill-server")))))

(provide 'ngrid-window-screen-test)
;;; ngrid-window-screen-test.el ends here
