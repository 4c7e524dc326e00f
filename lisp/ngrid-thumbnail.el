;;; ngrid-thumbnail.el --- A small picture of a game  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; A game is started out of sight, as a rehearsal, and its picture is
;; kept until the game is defined again.

;;; Code:

(require 'cl-lib)
(require 'ngrid-banner)
(require 'ngrid-clock)
(require 'ngrid-definition)
(require 'ngrid-error)
(require 'ngrid-game)
(require 'ngrid-harness)
(require 'ngrid-module)
(require 'ngrid-pixels)
(require 'ngrid-play)
(require 'ngrid-random)
(require 'ngrid-rehearsal)
(require 'ngrid-terminal)
(require 'ngrid-whole)

(ngrid--natives ngrid--art ngrid--thumbnail)

(defconst ngrid--thumbnail-size '(26 . 7) "The columns and lines that a picture takes.")
(defconst ngrid--logo-time 2.5 "The seconds that a title gets to bring its logo into place.")

(defconst ngrid--stock-pictures
  '((tetris "#....c.....#" "#....c.....#" "#....c.....#" "#....c...y.#" "#r......yyy#"
            "#rr.b.ggbbb#" "#gr.bggrrbc#" "############")
    (snake "############" "#..........#" "#.yyyy...r.#" "#.y..y.....#" "#.y..yyyy..#"
           "#.yy.......#" "#..........#" "############")
    (pong "############" "............" ".c.........." ".c.....y..c." ".c........c."
          "..........c." "............" "############"))
  "Sketches of Emacs's own games, which cannot be started out of sight.")

(defconst ngrid--stock-inks
  '((?# . #x808080) (?. . 0) (?c . #x30b8e0) (?y . #xe8d030) (?r . #xe04040) (?g . #x40c050)
    (?b . #x4060e0))
  "The colour of each letter in `ngrid--stock-pictures'.")

(defun ngrid--photograph (game)
  "Return the title of GAME as art if that has a logo, or else its first frame."
  (ngrid--rehearse
   'preview
   (lambda ()
     (let ((ngrid--test-time 0)
           (timer-list nil)
           (inhibit-message t)
           (buffer (generate-new-buffer " *ngrid picture*")))
       (unwind-protect
           (with-current-buffer buffer
             (delay-mode-hooks (ngrid--set-up-game game))
             (ngrid--enter 'title t)
             (ngrid-seed 1)
             (if (ngrid--property :logo)
                 (ngrid-test-wait ngrid--logo-time)
               (ngrid--enter 'playing t))
             (ngrid-banner)
             (ngrid--view-art))
         (kill-buffer buffer))))))

(defun ngrid--picture-known-p (game)
  "Return non-nil unless GAME has yet to be photographed."
  (or (assq game ngrid--stock-pictures)
      (when-let* ((picture (get game 'ngrid--picture))) (eq (car picture) (get game 'ngrid-game)))))

(defun ngrid--take-picture (game)
  "Load GAME if need be, and keep its picture, or else the reason that it has none.
Any input interrupts this, and then nothing is kept unless the game hung."
  (let* ((start (float-time))
         (inhibit-interaction t)
         (outcome
          (condition-case failure
              (progn (with-local-quit (autoload-do-load (symbol-function game) game))
                     (unless (get game 'ngrid-game) (ngrid--error "Its file did not define it"))
                     ;; Starting a second run could upset one that keeps global variables.
                     (if-let* ((open (car (ngrid--buffers-of game))))
                         (with-current-buffer open (ngrid--view-art))
                       (while-no-input (ngrid--photograph game))))
            (inhibited-interaction "It starts with a question")
            (error (ngrid--reason failure)))))
    (when (booleanp outcome)
      (setq outcome (and (> (- (float-time) start) ngrid--hung-call) "It is slow to start")))
    (when outcome (put game 'ngrid--picture (cons (get game 'ngrid-game) outcome)))))

(defun ngrid--picture-of (game)
  "Return the art for GAME, a string that says why it has none, or nil."
  (if-let* ((rows (alist-get game ngrid--stock-pictures)))
      (ngrid--art (cons (length (car rows)) (length rows))
                  (mapcar (lambda (letter) (alist-get letter ngrid--stock-inks))
                          (apply #'concat rows)))
    (and (ngrid--picture-known-p game) (cdr (get game 'ngrid--picture)))))

(defun ngrid--image-lines (art)
  "Return a string for each line of ART as an image."
  (pcase-let* ((`(,columns . ,lines) ngrid--thumbnail-size)
               (line (default-line-height))
               (size (cons (* columns (default-font-width)) (* lines line)))
               (image (create-image (concat (format "P6 %d %d 255\n" (car size) (cdr size))
                                            (ngrid--thumbnail art size nil))
                                    'pbm t :scale 1 :ascent 'center)))
    (cl-loop for row below lines
             collect (propertize (make-string columns ?\s) 'face 'default
                                 'display `((slice 0 ,(* row line) ,(car size) ,line) ,image)))))

(defun ngrid--block-lines (art)
  "Return a string for each line of ART in half blocks, which show two pixels."
  (pcase-let* ((`(,columns . ,lines) ngrid--thumbnail-size)
               (frame (selected-frame))
               (bytes (ngrid--thumbnail art (cons columns (* 2 lines))
                                        (mapcar #'car (ngrid--terminal-palette frame))))
               (block (if (char-displayable-p ?▀) ?▀ ?\s))
               (rgb (lambda (x y)
                      (let ((at (* 3 (+ x (* y columns)))))
                        (logior (ash (aref bytes at) 16) (ash (aref bytes (+ at 1)) 8)
                                (aref bytes (+ at 2)))))))
    (cl-loop for y below (* 2 lines) by 2 collect
             (cl-loop with line = (make-string columns block t)
                      for x below columns
                      for style = (logior (ash (funcall rgb x y) 24) (funcall rgb x (1+ y)))
                      do (put-text-property x (1+ x) 'face (ngrid--terminal-face style frame) line)
                      finally return line))))

(defun ngrid--thumbnail-lines (game)
  "Return a string for each line of GAME's picture, which is blank if it has none."
  (let* ((art (ngrid--picture-of game))
         (key (list (or (assq game ngrid--stock-pictures) art) (frame-terminal)
                    (default-line-height) (default-font-width))))
    (unless (equal key (car (get game 'ngrid--picture-lines)))
      (put game 'ngrid--picture-lines
           (cons key (cond ((string-or-null-p art)
                            (make-list (cdr ngrid--thumbnail-size)
                                       (make-string (car ngrid--thumbnail-size) ?\s)))
                           ((display-images-p) (ngrid--image-lines art))
                           (t (ngrid--block-lines art))))))
    (cdr (get game 'ngrid--picture-lines))))

(provide 'ngrid-thumbnail)
;;; ngrid-thumbnail.el ends here
