;;; ngrid-generate-test.el --- Tests of the generators  -*- lexical-binding: t; -*-

;;; Code:

(require 'ngrid-toolkit-fixture)

(defconst ngrid-generate-test--dungeons
  '(ngrid-generate-maze ngrid-generate-caves ngrid-generate-rooms))

(defun ngrid-generate-test--floor ()
  "Return the points of the floor."
  (seq-filter (lambda (point) (eq (ngrid-fixture-cell point) ?.)) (ngrid-fixture-points)))

(ngrid-fixture-deftest ngrid-generate-dungeons-are-walled-and-connected
  (dolist (generate ngrid-generate-test--dungeons)
    (dotimes (seed 25)
      (ngrid-fixture-grid (+ 3 seed) (+ 3 (% (* 7 seed) 19)) ?x)
      (ngrid-seed seed)
      (funcall generate ?# ?.)
      (let ((floor (ngrid-generate-test--floor)))
        (should (equal floor (ngrid-region (car floor) :blocked ?#)))
        (should (cl-loop for (x . y) in floor
                         always (and (< 0 x (1- (ngrid-width))) (< 0 y (1- (ngrid-height))))))))))

(ngrid-fixture-deftest ngrid-generate-follows-the-seed
  (ngrid-fixture-grid 31 21)
  (dolist (generate (cons (lambda (high low) (ngrid-generate-terrain `((,low . 1) (,high . 1))))
                          ngrid-generate-test--dungeons))
    (cl-flet ((map-of (seed) (ngrid-seed seed) (funcall generate ?# ?.) (ngrid-fixture-rows)))
      (should (equal (map-of 1) (map-of 1)))
      (should-not (equal (map-of 1) (map-of 2))))))

(ngrid-fixture-deftest ngrid-generate-returns-rooms-of-floor
  (ngrid-fixture-grid 50 30)
  (let ((rooms (ngrid-generate-rooms ?# ?. :smallest 4 :largest 6)))
    (should (> (length rooms) 3))
    (pcase-dolist (`(,x ,y ,width ,height) rooms)
      (should (and (<= 4 width 6) (<= 4 height 6)))
      (dotimes (cell (* width height))
        (should (eq (ngrid-get-cell (+ x (% cell width)) (+ y (/ cell width))) ?.))))))

(ngrid-fixture-deftest ngrid-generate-terrain-keeps-to-its-shares
  (ngrid-fixture-grid 50 40)
  (ngrid-generate-terrain '((?~ . 1) (?. . 3)) :scale 8)
  (should (< 1480 (length (ngrid-generate-test--floor)) 1520)))

(ngrid-fixture-deftest ngrid-generate-refuses-bad-input-and-draws-nothing
  (ngrid-fixture-grid 2 9)
  (ngrid-fixture-refuses "at least 3x3" (ngrid-generate-maze ?# ?.))
  (ngrid-fixture-grid 5 3 ?x)
  (ngrid-fixture-refuses "No tile is named flor" (ngrid-generate-caves ?# 'flor))
  (ngrid-fixture-refuses "from 0 to 1" (ngrid-generate-caves ?# ?. :rock 48))
  (ngrid-fixture-refuses "sides from 5 to 2" (ngrid-generate-rooms ?# ?. :smallest 5 :largest 2))
  (ngrid-fixture-refuses "(VALUE . SHARE)" (ngrid-generate-terrain '(?# ?.)))
  (should (equal (ngrid-fixture-rows) '("xxxxx" "xxxxx" "xxxxx"))))

;;; ngrid-generate-test.el ends here
