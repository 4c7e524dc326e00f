;;; ngrid-kit-screen-test.el --- Kit games in a window  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; The screen is compared with the grid, wherever the mouse would find a cell.

;;; Code:

(require 'ngrid-screen)
(require 'ngrid-life)

(declare-function evil-mode "ext:evil-core")

(defun ngrid-kit-screen-test--start (width height)
  "Make a grid of WIDTH by HEIGHT flat tiles, in `ngrid-testing-colors'."
  (ngrid-init (cl-loop for color across ngrid-testing-colors for value from 0
                       collect (list value :color color :flat t)))
  (ngrid-init-buffer width height 0)
  (ngrid-screen-scatter #'ngrid-set-cell width height 5000))

(defun ngrid-kit-screen-test--cell (x y)
  "Return the cell at X, Y in the window's text."
  (ngrid-event-cell (list 'mouse-1 (posn-at-x-y x (+ y (window-header-line-height))))))

(defun ngrid-kit-screen-test--compare ()
  "Check the screen against the grid, and return how many cells were seen."
  (dolist (count '(3000 2 0 1))
    (ngrid-screen-scatter #'ngrid-set-cell (ngrid-width) (ngrid-height) count)
    (redisplay t))
  (let ((shot (ngrid-screen-shot))
        (seen (make-hash-table :test #'equal)))
    (cl-loop for y below (window-body-height nil t) by 7 do
             (cl-loop for x below (window-body-width nil t) by 7
                      for cell = (ngrid-kit-screen-test--cell x y)
                      when cell do
                      (puthash cell t seen)
                      (unless (eq (funcall shot x y)
                                  (ngrid--rgb (aref ngrid-testing-colors
                                                    (ngrid-get-cell (car cell) (cdr cell)))))
                        (ert-fail (list :cell cell :at x y)))))
    (hash-table-count seen)))

(defun ngrid-kit-screen-test--color (x y &optional across down)
  "Return the colour in the cell X, Y, a share ACROSS and DOWN it, or half."
  (let* ((shot (ngrid-screen-shot))
         (layout (ngrid--pane-metrics (ngrid--find-pane (selected-window))))
         (side (car (ngrid--layout-tile layout))))
    (funcall shot (+ (ngrid--layout-left layout) (floor (* side (+ x (or across 0.5)))))
             (+ (ngrid--layout-top layout) (floor (* side (+ y (or down 0.5))))))))

(ert-deftest ngrid-kit-screen-fits-the-window-through-upsets ()
  (ngrid-screen-each-upset (lambda () (ngrid-kit-screen-test--start 12 9))
                           (lambda () (should (= (ngrid-kit-screen-test--compare) 108)))))

(ert-deftest ngrid-kit-screen-follows-the-camera-and-zooms ()
  (ngrid-testing-cleanly
    (ngrid-kit-screen-test--start 300 300)
    (ngrid-set-camera 150 200)
    (let ((count (ngrid-kit-screen-test--compare)))
      (should (< 197 (cdr (ngrid-kit-screen-test--cell 300 (/ (window-body-height nil t) 2))) 203))
      (text-scale-increase 2)
      (should (< 20 (ngrid-kit-screen-test--compare) count)))))

(ert-deftest ngrid-kit-screen-shows-art-layers-and-effects ()
  (ngrid-testing-cleanly
    (ngrid-init '((sea :color "blue" :flat t) (sand :color "yellow" :flat t)
                  (flag :art ("r." "..") :palette ((?r . "red"))) (turned :like flag :turn 1)))
    (ngrid-init-buffer 4 3 'sea)
    (ngrid-add-layer 'top)
    (ngrid-with-layer 'top (ngrid-set-cell 0 0 'flag) (ngrid-set-cell 1 0 'turned))
    (ngrid-text 1 1 "語" :background "green")
    (ngrid-set-cell 3 1 'sand)
    (pcase-dolist (`(,color . ,place) '((#xff0000 0 0 0.2 0.2) (#x0000ff 0 0 0.8 0.2)
                                        (#xff0000 1 0 0.8 0.2) (#x00ff00 1 1 0.98 0.5)
                                        (#xffff00 3 1 0.02 0.02) (#x0000ff 3 2 0.02 0.01)))
      (should (equal (cons (apply #'ngrid-kit-screen-test--color place) place) (cons color place))))
    (ngrid-recolor 'sea "white")
    (should (eq (ngrid-kit-screen-test--color 3 2) #xffffff))
    (ngrid-tint "black")
    (should (eq (ngrid-kit-screen-test--color 3 1) 0))
    (ngrid-tint nil)
    (ngrid-define-tiles '((sea :frames (sand) :color "red" :period 0.05)))
    (sit-for 0.2)
    (should (eq (ngrid-kit-screen-test--color 3 2) #xffff00))))

(ert-deftest ngrid-kit-screen-shows-a-game-with-pixels-as-its-screenshot ()
  (ngrid-screen-each-upset
   (lambda ()
     (ngrid-kit-screen-test--start 60 20)
     (ngrid-set-pixels 4)
     (ngrid-set-view '(20 . 12.5))
     (ngrid-set-camera 30.25 9.75)
     (dotimes (number 30) (ngrid-sprite (% number 8) (+ 20 (* number 0.7)) (+ 4 (* number 0.4)))))
   (lambda ()
     (redisplay t)
     (let ((shot (ngrid-screen-shot))
           (origin (ngrid-view-origin))
           (count 0))
       (cl-loop for y below (window-body-height nil t) by 13 do
                (cl-loop for x below (window-body-width nil t) by 13
                         for event = `(mouse-1 ,(posn-at-x-y x (+ y (window-header-line-height))))
                         for place = (ngrid-event-position event)
                         when place do
                         (cl-incf count)
                         (should (equal (ngrid--hex (funcall shot x y))
                                        (ngrid-pixel (floor (* 4 (- (car place) (car origin))))
                                                     (floor (* 4 (- (cdr place) (cdr origin)))))))))
       (should (> count 50))))))

(ert-deftest ngrid-kit-screen-cuts-sheets-with-and-without-libpng ()
  (let ((sheet (expand-file-name "sheet.png" "~")))
    (ngrid-screen-output
     (format "printf 'P3 2 1 255 255 0 0 0 0 255\n' | pamenlarge 8 | pnmtopng > %s" sheet))
    (dolist (reader (list (progn (ngrid--load-module) (symbol-function 'ngrid--read-png)) #'ignore))
      (ngrid-testing-cleanly
        (cl-letf (((symbol-function 'ngrid--read-png) reader))
          (ngrid-init `((left :sheet ,sheet :area (0 0 8 8))
                        (right :sheet ,sheet :area (8 0 8 8)))))
        (ngrid-init-buffer 4 3 'left)
        (ngrid-set-cell 2 1 'right)
        (should (equal (list (ngrid-kit-screen-test--color 2 1) (ngrid-kit-screen-test--color 3 2))
                       '(#x0000ff #xff0000)))))))

(ert-deftest ngrid-kit-screen-drags-draw-in-life ()
  (ngrid-testing-cleanly
    (ngrid-life)
    (ngrid-test-keys "<left> RET")
    (ngrid-screen-pointer 200 200 "mousedown" "1" "mousemove_relative" "60" "0" "mouseup" "1")
    (let ((from (ngrid-kit-screen-test--cell 200 200))
          (to (ngrid-kit-screen-test--cell 260 200)))
      (ngrid-screen-obey-until
       (and (not track-mouse)
            (equal (ngrid-find 'alive)
                   (cl-loop for x from (car from) to (car to) collect (cons x (cdr from)))))))))

(ert-deftest ngrid-kit-screen-keys-work-under-evil ()
  (let ((load-path (append load-path
                           (file-expand-wildcards "/usr/share/emacs/site-lisp/elpa-src/*"))))
    (require 'evil))
  (evil-mode 1)
  (unwind-protect
      (ngrid-testing-cleanly
        (call-interactively 'ngrid-room)
        (ngrid-test-keys "RET d")
        (ngrid-screen-obey-until (equal (ngrid-find 'player) '((5 . 5)))))
    (evil-mode -1)))

(ert-deftest ngrid-kit-screen-slow-ticks-leave-keys-working ()
  (ngrid-testing-cleanly
    (ngrid-kit-screen-test--start 4 4)
    (let ((ticks 0) typed)
      (local-set-key "z" (lambda () (interactive) (setq typed ticks)))
      (ngrid-screen-pointer 50 50)
      (ngrid-start-timer 0.01 (lambda (_)
                                (when (= (cl-incf ticks) 2)
                                  (call-process "xdotool" nil 0 nil "key" "z"))
                                (let ((end (+ (float-time) 0.05))) (while (< (float-time) end)))))
      (ngrid-screen-obey-until (and typed (< 1 typed ticks))))))

(provide 'ngrid-kit-screen-test)
;;; ngrid-kit-screen-test.el ends here
