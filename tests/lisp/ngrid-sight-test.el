;;; ngrid-sight-test.el --- Tests of sight and fog  -*- lexical-binding: t; -*-

;;; Code:

(require 'ngrid-toolkit-fixture)

(defun ngrid-sight-test--fog ()
  "Return rows with v for visible cells, r for remembered ones, and - for others."
  (ngrid-fixture-rows (lambda (point) (aref (format "%s" (or (ngrid-visibility point) "-")) 0))))

(ngrid-fixture-deftest ngrid-sight-is-symmetric-and-agrees-with-lines
  (dotimes (seed 40)
    (ngrid-fixture-scatter seed "...#")
    (let* ((options (list :opaque ?# :radius (ngrid-choose '(nil 2 3.5))))
           (views (cl-loop for eye in (ngrid-fixture-points)
                           when (eq (ngrid-fixture-cell eye) ?.)
                           collect (cons eye (apply #'ngrid-field-of-view eye options)))))
      (pcase-dolist (`(,eye . ,view) views)
        (should (cl-loop for target in (ngrid-fixture-points)
                         for seen = (and (member target view) t)
                         for back = (assoc target views)
                         always (eq seen (apply #'ngrid-line-of-sight-p eye target options))
                         always (or (not back) (eq seen (and (member eye (cdr back)) t)))))))))

(ngrid-fixture-deftest ngrid-sight-stops-at-walls-and-at-the-radius
  (ngrid-fixture-map "..#....")
  (should (seq-set-equal-p (ngrid-field-of-view '(4 . 0) :opaque ?#)
                           '((2 . 0) (3 . 0) (4 . 0) (5 . 0) (6 . 0))))
  (should (seq-set-equal-p (ngrid-field-of-view '(4 . 0) :radius 1) '((3 . 0) (4 . 0) (5 . 0))))
  (ngrid-fixture-refuses "radius" (ngrid-field-of-view '(0 . 0) :radius -1))
  (ngrid-fixture-refuses "outside" (ngrid-look '(7 . 0))))

(ngrid-fixture-deftest ngrid-sight-remembers-what-was-seen
  (ngrid-fixture-map "..#....")
  (should (equal (ngrid-sight-test--fog) '("vvvvvvv")))
  (ngrid-look '(0 . 0) :opaque ?#)
  (should (equal (ngrid-sight-test--fog) '("vvv----")))
  (ngrid-reveal '((1 . 0) (6 . 0)))
  (should (equal (ngrid-sight-test--fog) '("rvr---v")))
  (ngrid-lift-fog)
  (ngrid-reveal '((4 . 0)))
  (should (equal (ngrid-sight-test--fog) '("----v--"))))

;;; ngrid-sight-test.el ends here
