;;; ngrid-pixels-test.el --- Sprites, the camera and pictures  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; What a game draws is checked through its screenshot, and through a terminal.

;;; Code:

(require 'ngrid-shown-text)
(require 'ngrid-testing)

(ngrid--natives ngrid--read-png ngrid--art-size ngrid--art-pixel)

(defvar ngrid-pixels-test--draw #'ignore "What the game draws.")

(ngrid-define-game ngrid-pixels-test--game "A game with pixels."
  :size '(40 . 4) :view '(8 . 4) :pixels 4 :tick 0.02 :buttons '(directions)
  :tiles '((air) (wall :color "white" :flat t :char ?#)
           (arrow :art ("rg" "b.") :palette ((?r . "red") (?g . "green") (?b . "blue")))
           (dot :color "red" :art ("x")) (blink :frames (dot arrow) :period 0.1)
           (ship :color "blue" :cells (2 . 1) :art ("x.")))
  :layers '((far :behind t :rate 0.5 :size (3 . 4) :repeat across) near)
  :draw (lambda () (funcall ngrid-pixels-test--draw)))

(defmacro ngrid-pixels-test--deftest (name &rest body)
  "Define a test with NAME, whose BODY runs in a new run of the game."
  (declare (indent 1))
  `(ert-deftest ,(intern (format "ngrid-pixels-%s" name)) ()
     (let ((ngrid-pixels-test--draw #'ignore))
       (ngrid-with-game 'ngrid-pixels-test--game (ngrid-restart) ,@body))))

(defun ngrid-pixels-test--row (y &optional width)
  "Return WIDTH pixels of row Y, by default 8, as a letter for each colour."
  (cl-loop for x below (or width 8) concat
           (pcase (ngrid-pixel x y)
             ("#ff0000" "r") ("#00ff00" "g") ("#0000ff" "b") ("#ffffff" "w") ("#000000" ".")
             (_ "?"))))

(defun ngrid-pixels-test--show (draw)
  "Have the game DRAW for a tick, and return its first two rows."
  (setq ngrid-pixels-test--draw draw)
  (ngrid-test-tick)
  (mapcar #'ngrid-pixels-test--row '(0 1)))

(ngrid-pixels-test--deftest sprites-take-their-options
  (pcase-dolist (`(,options . ,rows)
                 '((nil "...rg..." "...b....") ((:mirror t :color nil) "...gr..." "....b...")
                   ((:flip t) "...b...." "...rg...") ((:turn 1) "...br..." "....g...")
                   ((:scale (2 . 1)) "..rrgg.." "..bb....")
                   ((:scale (-1 . 1)) "...gr..." "....b...")
                   ((:color "white") "...ww..." "...w....") ((:opacity 0.5) "...??..." "...?....")
                   ((:opacity 0) "........" "........")))
    (ert-info ((format "%S" options))
      (should (equal (ngrid-pixels-test--show
                      (lambda () (apply #'ngrid-sprite 'arrow 0.75 0 options)))
                     rows))))
  (should (equal (ngrid-pixels-test--show (lambda () (ngrid-sprite 'ship 0.25 0)))
                 '(".bbbb..." ".bbbb..."))))

(ngrid-pixels-test--deftest compiled-calls-draw-the-same-and-make-no-garbage
  (let ((draw (byte-compile '(lambda () (ngrid-sprite 'arrow 0.5 0 :mirror t :layer 'map)
                               (ngrid-rect 1 0 0.5 0.25 "white")))))
    (should (equal (ngrid-pixels-test--show draw) '("..grww.." "...b....")))
    (let ((before (car (memory-use-counts))))
      (dotimes (_ 1000) (funcall draw))
      ;; The loop itself may be interpreted.
      (should (< (- (car (memory-use-counts)) before) 4000)))))

(ngrid-pixels-test--deftest frames-turn-by-the-clock-or-by-number
  (should (equal (car (ngrid-pixels-test--show (lambda () (ngrid-sprite 'blink 0 0)))) "r......."))
  (ngrid-test-wait 0.14)
  (should (equal (ngrid-pixels-test--row 0) "rg......"))
  (should (equal (car (ngrid-pixels-test--show (lambda () (ngrid-sprite 'blink 0 0 :frame -2))))
                 "r.......")))

(ngrid-pixels-test--deftest layers-scroll-at-their-rates-and-are-saved
  (ngrid-with-layer 'far (ngrid-set-cell 1 0 'wall))
  (ngrid-set-camera 9.5 0)
  (should (equal (ngrid-view-origin) '(6 . 0)))
  (should (equal (ngrid-pixels-test--row 0 20) "....wwww........wwww"))
  (ngrid-set-camera 10 0)
  (let ((snapshot (read (prin1-to-string (ngrid-snapshot)))))
    (with-current-buffer (clone-buffer)
      (should (equal (ngrid-pixels-test--row 0) "...wwww."))
      (kill-buffer))
    (ngrid-restart)
    (ngrid-restore snapshot))
  (should (equal (ngrid-pixels-test--row 0) "...wwww.")))

(ngrid-pixels-test--deftest the-camera-glides-and-shakes-in-game-time
  (ngrid-camera-lag 0.2)
  (ngrid-set-camera 10 0)
  (ngrid-set-camera 30 0)
  (ngrid-test-wait 0.2)
  (should (< 18 (car (ngrid-view-origin)) 20))
  (ngrid-camera-lag nil)
  (ngrid-set-camera 0 0)
  (ngrid-set-cell 1 0 'wall)
  (ngrid-shake 0.75 0.2)
  (should-not (equal (ngrid-pixels-test--row 0) "....wwww"))
  (ngrid-test-wait 0.3)
  (should (equal (ngrid-pixels-test--row 0) "....wwww")))

(ngrid-pixels-test--deftest bad-figures-are-refused-and-huge-ones-clipped
  (pcase-dolist (`(,words . ,form)
                 '(("NaN" ngrid-sprite 'dot 0.0e+NaN 0) ("No tile is named" ngrid-sprite 'nope 0 0)
                   ("no option :miror" ngrid-sprite 'dot 0 0 :miror t)
                   ("needs a value" ngrid-dot 0 0 "red" :fixed) ("not a colour" ngrid-dot 0 0 7)
                   ("no layer" ngrid-sprite 'dot 0 0 :layer 'sky)
                   ("ngrid-disc needs" ngrid-disc "0" 0 1 "red")
                   (":size is" ngrid-print "" 0 0 :size 0)
                   ("has :frames" ngrid-sprite 'dot 0 0 :frame 1)
                   (":repeat is" ngrid-add-layer 'x :repeat 1)
                   ("1 to 256" ngrid-set-pixels 0) ("outside" ngrid-pixel 32 0)))
    (should (string-search words (ngrid-testing-refusal (eval form t)))))
  (ngrid-sprite 'dot 1.0e+INF -1e300)
  (should (equal (ngrid-pixels-test--row 0) "........"))
  (ngrid-rect -9 -9 1.0e+INF 1e30 "red")
  (should (equal (ngrid-pixels-test--row 0) "rrrrrrrr"))
  (should (string-search "200000" (ngrid-testing-refusal (while t (ngrid-dot 0 0 "red"))))))

(ngrid-pixels-test--deftest pictures-are-written-without-changing-the-game
  (let ((png (expand-file-name "shot.png" user-emacs-directory))
        (gif (expand-file-name "film.gif" user-emacs-directory))
        (buffers (buffer-list)))
    (setq ngrid-pixels-test--draw (lambda () (ngrid-sprite 'arrow (* 5 (ngrid-elapsed)) 0)))
    (ngrid-record 1)
    (ngrid-test-wait 0.4)
    (ngrid-screenshot png 2)
    (let ((art (ngrid--read-png (ngrid--file-bytes png 10000))))
      (should (equal (list (ngrid--art-size art) (ngrid--art-pixel art 17 1))
                     '((64 . 32) #xff0000))))
    (ngrid-export-gif (ngrid-recording) gif)
    (let ((bytes (ngrid--file-bytes gif 10000)))
      (should (string-prefix-p "GIF89a\40\0\20\0" bytes))
      (should (<= 8 (1- (length (split-string bytes "!\371\4"))) 11)))
    (should (equal (list (ngrid-elapsed) (seq-difference (buffer-list) buffers)) '(0.4 nil)))
    (should (string-search "3600" (ngrid-testing-refusal
                                   (ngrid-export-gif `(,@(ngrid-recording) 4000000000000) gif))))
    (should (string-search "not a recording" (ngrid-testing-refusal (ngrid-export-gif 3 gif))))))

(ngrid-pixels-test--deftest the-mouse-has-an-exact-place-in-replays-too
  (ngrid-record 1)
  (should-not (ngrid-mouse-position))
  (ngrid-test-click 2.25 1.75)
  (should (equal (ngrid-mouse-position) '(2.25 . 1.75)))
  (ngrid-test-move 3 1)
  (ngrid-replay (ngrid-recording))
  (should (equal (ngrid-mouse-position) '(3.5 . 1.5))))

;;;; Cells

(ert-deftest ngrid-pixels-a-ported-game-has-its-colours-in-a-picture ()
  (ngrid-testing-cleanly
    (ngrid-init (ngrid-testing-options))
    (ngrid-init-buffer 2 1 1)
    (ngrid-set-cell 1 0 3)
    (should (equal (list (ngrid-pixel 4 4) (ngrid-pixel 12 4)) '("#cc0000" "#0000cc")))
    (ngrid-refresh)
    (should (equal (ngrid-testing-text) "\1\3\n"))))

(ngrid-pixels-test--deftest text-and-sprites-keep-what-is-on-their-layer
  (ngrid-with-layer 'near
    (ngrid-fill 0 0 4 1 'wall)
    (dotimes (_ 2) (ngrid-text 0 0 "hi" :color "red"))
    (ngrid-draw-sprite 2 0 'ship)
    (should (equal (list (ngrid-get-cell 0 0) (ngrid-get-cell 2 0) (ngrid-get-cell 3 0))
                   '(("hi" #xff0000 #xffffff) ship wall)))
    (ngrid-text 0 1 "hi" :background "blue")
    (ngrid-text 0 1 "hi")
    (should (equal (ngrid-get-cell 0 1) '("hi" #xffffff nil)))))

(ngrid-pixels-test--deftest text-that-is-gone-does-not-count-toward-the-limit
  (ngrid-text 0 1 "kept" :color "#123456")
  (let ((text (concat (number-sequence ?! ?p))))
    (dotimes (number 26000) (ngrid-text 0 0 text :color (format "#%06x" number))))
  (should (equal (ngrid-get-cell 1 1) '("pt" #x123456 nil))))

(ngrid-pixels-test--deftest a-map-refuses-a-character-of-two-tiles
  (ngrid-define-tiles '((fence :char ?#) (gate :like wall)))
  (ngrid-draw-map 0 0 '("#") '((?# . fence)))
  (should (string-search "wall or fence" (ngrid-testing-refusal (ngrid-draw-map 0 0 '("#"))))))

;;;; Terminals

(ngrid-pixels-test--deftest a-terminal-with-colours-gets-half-blocks
  (ngrid-pixels-test--show (lambda () (ngrid-sprite 'wall 1 0) (ngrid-dot 0 0 "red")))
  (should (equal (car (ngrid-shown-text)) "* #"))
  (cl-letf (((symbol-function 'display-color-cells) (lambda (&rest _) (ash 1 24)))
            ((symbol-function 'terminal-coding-system) (lambda (&rest _) 'utf-8)))
    (ngrid-set-view '(16 . 4))
    (should (equal (seq-take (ngrid-shown-text) 2) '("▀" "")))))

(ert-deftest ngrid-pixels-terminal-faces-are-bounded-and-used-again ()
  (cl-letf (((symbol-function 'display-color-cells) (lambda (&rest _) (ash 1 24))))
    (let ((faces (length (face-list))) (number 0))
      (dotimes (_ 2)
        (ngrid-testing-cleanly
          (ngrid-init-buffer 30 10 ?\s)
          (dotimes (_ 25)
            (ngrid-set-cells (cl-loop repeat 300 collect (list "ab" 0 (cl-incf number))))
            (should (equal (nth 9 (ngrid-shown-text)) (apply #'concat (make-list 30 "ab")))))))
      (should (< (- (length (face-list)) faces) 1001)))))

;;; ngrid-pixels-test.el ends here
