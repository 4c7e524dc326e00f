;;; ngrid-kit-test.el --- Tests of tiles, layers and drawing  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; The shapes themselves are tested in the core; these test the Lisp names.

;;; Code:

(require 'ngrid-testing)

(defmacro ngrid-kit-test--deftest (name &rest body)
  "Define the test NAME, whose BODY has a floor of 5 by 3."
  (declare (indent 1))
  `(ert-deftest ,(intern (format "ngrid-kit-%s" name)) ()
     (ngrid-testing-cleanly
       (ngrid-init '((floor :color "black" :char ?.) (wall :color "gray" :char ?# :flags (solid))
                     (hero :char ?@ :art ("x." ".x") :color "red")))
       (ngrid-init-buffer 5 3 'floor)
       ,@body)))

(ngrid-kit-test--deftest draws-and-clips
  (pcase-dolist (`(,call . ,rows)
                 '(((ngrid-fill 3 -1 9 3 wall) "...##" "...##" ".....")
                   ((ngrid-outline 0 0 4 3 wall) "####." "#..#." "####.")
                   ((ngrid-line -2 -2 9 9 wall) "#...." ".#..." "..#..")
                   ((ngrid-circle 2 0 2 wall) "#...#" "#...#" ".###.")
                   ((ngrid-flood 0 0 wall) "#####" "#####" "#####")
                   ((ngrid-draw-map 3 1 "\ufeff#@#\r\n.#\r\n") "....." "...#@" "....#")
                   ((ngrid-draw-map 0 0 ("ab") ((?a . hero) (?b))) "@...." "....." ".....")
                   ((ngrid-text 1 0 "a b c" :width 2) ".ab.." ".c..." ".....")))
    (ngrid-clear)
    (apply (car call) (cdr call))
    (should (equal (ngrid-rows) rows))))

(ngrid-kit-test--deftest moves-cells
  (ngrid-draw-map 0 0 '("#@"))
  (ngrid-copy 0 0 2 1 3 2)
  (ngrid-scroll 1 0 :wrap t)
  (should (equal (ngrid-rows) '(".#@.." "....." "@...#")))
  (ngrid-scroll 0 -1)
  (should (equal (ngrid-rows) '("....." "@...#" ".....")))
  (ngrid-set-cells (vconcat (make-vector 6 'floor) (make-vector 3 'wall) (make-vector 6 'floor)))
  (should (= (ngrid-life-step 'wall 'floor) 3))
  (should (equal (ngrid-rows) '("..#.." "..#.." "..#.."))))

(ngrid-kit-test--deftest answers-queries
  (ngrid-draw-map 0 0 '("#@#"))
  (should (equal (list (ngrid-count 'solid) (ngrid-count '(hero wall))) '(2 3)))
  (should (equal (ngrid-find 'wall) '((0 . 0) (2 . 0))))
  (should (equal (ngrid-random-cell 'hero) '(1 . 0)))
  (should (equal (mapcar (lambda (x) (ngrid-cell-is x 0 'solid)) '(-1 0 1)) '(nil t nil))))

(ngrid-kit-test--deftest bad-input-changes-nothing
  (should (equal (ngrid-testing-refusal (ngrid-set-cell 5 1 'wall))
                 "Cell (5, 1) is outside the 5x3 grid"))
  (dolist (call '((ngrid-set-cell 0 0 nil) (ngrid-set-cell 0 0 lava) (ngrid-set-cells [wall])
                  (ngrid-draw-map 0 0 ("#?")) (ngrid-init-buffer 4097 1 floor) (ngrid-count lava)
                  (ngrid-init-buffer 2 2 lava) (ngrid-restore (1 2))
                  (ngrid-define-tiles ((wall :char ?x) (lava :color "no such")))))
    (should-error (apply (car call) (cdr call)) :type 'ngrid-error))
  (ngrid-set-cell 0 0 'wall)
  (should (equal (ngrid-rows) '("#...." "....." "....."))))

(ngrid-kit-test--deftest refuses-other-buffers
  (with-temp-buffer
    (insert "my thesis")
    (should-error (ngrid-set-cell 0 0 ?a) :type 'ngrid-error)
    (setq buffer-file-name (expand-file-name "thesis"))
    (should-error (ngrid-init-buffer 1 1 ?a) :type 'ngrid-error)
    (setq buffer-file-name nil)
    (should (equal (buffer-string) "my thesis"))))

(ngrid-kit-test--deftest tile-errors-name-the-tile
  (dolist (properties '((:colour "red") (:art ("ab" "c")) (:art ("a")) (:like nothing) (:char "a")
                        (:sheet "missing.png") (:frames (nothing)) (:color)))
    (should (string-prefix-p "Tile odd: " (ngrid-testing-refusal
                                           (ngrid-define-tiles `((odd ,@properties))))))))

(ngrid-kit-test--deftest sprites-lie-over-the-map
  (ngrid-define-tiles '((ship :like hero :char ?S :cells (2 . 2) :flags (solid))))
  (ngrid-add-layer 'sprites)
  (ngrid-with-layer 'sprites
    (ngrid-draw-sprite 3 1 'ship)
    (should (= (ngrid-count 'ship) (ngrid-count 'solid) 4)))
  (should (equal (ngrid-rows) '("....." "...SS" "...SS")))
  (should (eq (ngrid-get-cell 3 1) 'floor)))

(ngrid-kit-test--deftest snapshots-and-clones-are-independent
  (ngrid-add-layer 'sprites)
  (ngrid-with-layer 'sprites (ngrid-set-cell 0 0 'hero))
  (let ((snapshot (read (prin1-to-string (ngrid-snapshot))))
        (rows (ngrid-rows)))
    (with-current-buffer (clone-buffer)
      (should (equal (ngrid-rows) rows))
      (ngrid-clear 'wall)
      (kill-buffer))
    (should (equal (ngrid-rows) rows))
    (ngrid-init-buffer 9 9 'wall)
    (ngrid-restore snapshot)
    (should (equal (ngrid-rows) rows))))

(ngrid-kit-test--deftest random-numbers-follow-the-seed
  (let ((draw (lambda () (ngrid-seed 7) (list (ngrid-random 1000) (ngrid-shuffle "abcdef")))))
    (should (equal (funcall draw) (with-temp-buffer (funcall draw)))))
  (let ((picks (cl-loop repeat 2000 collect (ngrid-choose-weighted '((a . 3) (b . 0) (c . 1))))))
    (should-not (memq 'b picks))
    (should (< 1400 (cl-count 'a picks) 1600))))

(provide 'ngrid-kit-test)
;;; ngrid-kit-test.el ends here
