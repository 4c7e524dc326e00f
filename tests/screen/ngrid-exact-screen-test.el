;;; ngrid-exact-screen-test.el --- The window, pixel for pixel  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; Whole screenshots are compared with stock's, and with ngrid's own once
;; everything has been drawn afresh.

;;; Code:

(require 'ngrid-habits)
(require 'ngrid-screen)

(defun ngrid-exact-test--digest ()
  "Return a checksum of this frame's pixels."
  (ngrid-screen-output (if (eq window-system 'pgtk)
                           "grim -t ppm - | cksum"
                         (format "xwd -silent -nobdrs -id %s | xwdtopnm | cksum"
                                 (frame-parameter nil 'window-id)))))

(defun ngrid-exact-test--init (options)
  "Make this buffer a game with OPTIONS, in a window that shows nothing else."
  (setq mode-line-format nil)
  (set-window-scroll-bars nil 0)
  (gamegrid-init options))

(defun ngrid-exact-test--as-stock (script)
  "Check that SCRIPT leaves the same pixels with and without the mode."
  (should (apply #'equal (mapcar (lambda (mode)
                                   (ngrid-testing-cleanly
                                     (ngrid-accelerate-mode mode)
                                     (funcall script)
                                     (ngrid-exact-test--digest)))
                                 '(-1 1)))))

(defun ngrid-exact-test--xpm (number side)
  "Return an image spec for a pattern of SIDE pixels, which differs by NUMBER."
  `(:type xpm :data
          ,(format "/* XPM */\nstatic char *tile[] = {\n\"%d %d 3 1\",\n%s%s};" side side
                   (format "\"a c #ff00%04x8000\",\n\"b c sea green\",\n\"c c None\",\n"
                           (* number 8000))
                   (cl-loop for y below side concat
                            (format "\"%s\",\n"
                                    (cl-loop for x below side
                                             concat (string (+ ?a (% (+ (* x y) number) 3)))))))))

(defun ngrid-exact-test--image-options (specs)
  "Return display options in which the values from 0 show the image SPECS."
  (let ((options (make-vector 256 nil)))
    (seq-do-indexed (lambda (spec value) (aset options value `(((glyph (,spec)))))) specs)
    options))

;;;; Habits

(ert-deftest ngrid-exact-habits-with-faces ()
  (pcase-dolist (`(,seed . ,height) '((1 . 1.0) (2 . 20) (3 . 1.5)))
    (ngrid-habits-compare
     seed (lambda ()
            (setq gamegrid-use-glyphs nil)
            (face-remap-add-relative 'default :height height)
            (let ((options (ngrid-testing-options)))
              (dotimes (value 8) (setcar (aref options value) '((t ?\s))))
              (ngrid-exact-test--init options)))
     (make-list 6 3) (lambda () (redisplay t)) #'ngrid-exact-test--digest)))

(ert-deftest ngrid-exact-habits-with-images ()
  (dotimes (seed 3)
    (ngrid-habits-compare
     seed (lambda ()
            (ngrid-exact-test--init
             (ngrid-exact-test--image-options
              (cl-loop for number below 8
                       collect `(,@(ngrid-exact-test--xpm number 24) :ascent center)))))
     (make-list 6 3)
     ;; Stock's overlay would hide the game's own faces.
     (lambda () (remove-overlays nil nil 'face gamegrid-face) (redisplay t))
     #'ngrid-exact-test--digest)))

(ert-deftest ngrid-exact-a-face-changes-colour ()
  (ngrid-exact-test--as-stock
   (lambda ()
     (setq gamegrid-use-glyphs nil)
     (ngrid-exact-test--init (ngrid-testing-options))
     (gamegrid-init-buffer 4 2 ?\s)
     (let ((inhibit-read-only t)) (dotimes (x 4) (ngrid-habits--paint (1+ x) 1)))
     (redisplay t)
     (set-face-background (aref gamegrid-face-table 1) "orange"))))

;;;; Images

(defun ngrid-exact-test--png (depth kind options)
  "Return a PNG of 24 pixels, with samples up to DEPTH, from pnmtopng with OPTIONS.
KIND is `gray', `few' for a few colours, or `many'."
  (let ((pnm (lambda (file magic samples &optional levels)
               (with-temp-file file
                 (insert (format "%s 24 24 %d\n0 0 0 " magic depth))
                 (dotimes (_ (- (* 24 24 samples) 3))
                   (insert (format "%d " (if levels (* depth (random 2)) (random (1+ depth))))))))))
    (funcall pnm "~/alpha" "P2" 1 (eq kind 'few))
    (funcall pnm "~/pixels" (if (eq kind 'gray) "P2" "P3") (if (eq kind 'gray) 1 3) (eq kind 'few))
    (ngrid-screen-output (format "cd; pnmtopng %s pixels" options))))

(defun ngrid-exact-test--show-images (specs)
  "Show a board of the image SPECS, each of them twice in a row."
  (ngrid-exact-test--init (ngrid-exact-test--image-options specs))
  (gamegrid-init-buffer (min 20 (* 2 (length specs))) (ceiling (length specs) 10) ?\s)
  (dotimes (index (* 2 (length specs)))
    (gamegrid-set-cell (% index 20) (/ index 20) (/ index 2)))
  (redisplay t))

(ert-deftest ngrid-exact-pngs-of-every-kind ()
  (random "png")
  (let ((specs (cl-loop
                for (depth kind) in '((1 gray) (15 gray) (255 gray) (65535 gray) (255 few)
                                      (255 many) (65535 many))
                append (cl-loop
                        for options in '("" "-interlace" "-gamma 1.0" "-transparent =black"
                                         "-alpha alpha" "-alpha alpha -gamma 0.45 -interlace"
                                         "-srgbintent perceptual -background red -alpha alpha")
                        collect `(:type png :ascent center
                                        :data ,(ngrid-exact-test--png depth kind options)))))
        (ground (frame-parameter nil 'background-color)))
    (set-background-color "#4080c1")
    (unwind-protect
        (ngrid-exact-test--as-stock (lambda ()
                                      (ngrid-exact-test--show-images specs)
                                      (should-not ngrid--undrawable)))
      (set-background-color ground))))

(ert-deftest ngrid-exact-image-properties ()
  (pcase-dolist (`(,side . ,properties)
                 '((64) (12 :scale 2) (12 :scale 2 :transform-smoothing t) (48 :scale 0.5)
                   (16 :scale 1.5) (15 :width 24) (8 :width 24) (48 :height 24) (48 :max-width 24)
                   (20 :relief 2) (20 :margin 2) (24 :rotation 90) (24 :conversion disabled)
                   (24 :mask heuristic) (24 :background "red") (24 :ascent 100)))
    (ert-info ((prin1-to-string properties))
      (ngrid-exact-test--as-stock
       (lambda ()
         (ngrid-exact-test--show-images
          (cl-loop for number below 3
                   collect `(,@(ngrid-exact-test--xpm number side) ,@properties
                             ,@(and (not (memq :ascent properties)) '(:ascent center)))))
         (let ((inhibit-read-only t)) (put-text-property 2 3 'help-echo "Emacs draws this")))))))

(ert-deftest ngrid-exact-a-games-own-bevels ()
  (let ((data (replace-regexp-in-string "c sea green" "s col3"
                                        (plist-get (ngrid-exact-test--xpm 1 24) :data))))
    (pcase-dolist
        (`(,name . ,definition)
         `((gamegrid-xpm . ,(lambda () data))
           (gamegrid-calculate-glyph-size . ,(lambda () 20))
           (gamegrid-colorize-glyph
            . ,(lambda (color)
                 `(image :type xpm :data ,data :ascent center
                         :color-symbols (("col1" . "red") ("col2" . "red")
                                         ("col3" . ,(gamegrid-color color 0.5))))))))
      (ert-info ((symbol-name name))
        (ngrid-exact-test--as-stock
         (lambda ()
           (cl-letf (((symbol-function name) definition))
             (ngrid-exact-test--init (ngrid-testing-options))
             (gamegrid-init-buffer 8 2 ?\s)
             (dotimes (index 16) (gamegrid-set-cell (% index 8) (/ index 8) (/ index 2)))
             (redisplay t)
             (should-not ngrid--undrawable))))))))

(ert-deftest ngrid-exact-a-games-own-default-font ()
  (ngrid-exact-test--as-stock
   (lambda ()
     (cl-letf (((symbol-function 'gamegrid-setup-default-font)
                (lambda ()
                  (setq gamegrid-face (copy-face 'default 'ngrid-exact-test--font))
                  (set-face-attribute gamegrid-face nil :height 70 :foreground "red"))))
       (ngrid-exact-test--show-images `((,@(ngrid-exact-test--xpm 1 24) :ascent center)))
       (gamegrid-set-cell 1 0 ?m)))))

(ert-deftest ngrid-exact-a-small-limit-on-images ()
  (let ((max-image-size 40))
    (ngrid-exact-test--as-stock
     (lambda ()
       (ngrid-exact-test--show-images
        (make-list 20 `(,@(ngrid-exact-test--xpm 1 24) :ascent center)))))))

;;;; Staleness

(defun ngrid-exact-test--upset ()
  "Scroll, resize or edit the grid of 30 by 400 in this window."
  (pcase (random 8)
    ((or 0 1 2) (scroll-bar-drag-1
                 `(mouse-1 (,(selected-window) vertical-scroll-bar (,(random 100) . 100) 0))))
    (3 (let ((this-command (seq-random-elt '(scroll-up-command scroll-down-command))))
         (run-hooks 'pre-command-hook)
         (ignore-errors (funcall this-command (seq-random-elt '(nil 1 3))))))
    (4 (goto-char (gamegrid-cell-offset (random 30) (random 400))))
    (5 (let ((delta (- (random 9) 4)))
         (when (window-resizable-p nil delta) (window-resize nil delta))))
    (_ (ngrid-screen-scatter #'gamegrid-set-cell 30 400 (seq-random-elt '(50 9000))))))

(ert-deftest ngrid-exact-the-screen-is-never-stale ()
  (ngrid-testing-cleanly
    (ngrid-accelerate-mode 1)
    (random "stale")
    (ngrid-testing-gamegrid 30 400)
    (ngrid-screen-scatter #'gamegrid-set-cell 30 400 30000)
    (split-window-below -8)
    (dolist (window (window-list)) (set-window-scroll-bars window 0))
    (setq mode-line-format "")
    (dotimes (round 15)
      (dotimes (_ 6) (ngrid-exact-test--upset) (redisplay t))
      (let ((shown (ngrid-exact-test--digest)))
        (clear-image-cache t)
        (ngrid--close-panes)
        (should (equal (list round shown) (list round (ngrid-exact-test--digest))))))))

(provide 'ngrid-exact-screen-test)
;;; ngrid-exact-screen-test.el ends here
