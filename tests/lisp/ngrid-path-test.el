;;; ngrid-path-test.el --- Tests of paths, distance maps and regions  -*- lexical-binding: t; -*-

;;; Code:

(require 'ngrid-toolkit-fixture)

(defconst ngrid-path-test--costs '((?~ . 3) (?= . 0.5)))

(defun ngrid-path-test--step-cost (from to diagonal costs)
  "Return the cost of a step between FROM and TO under DIAGONAL and COSTS."
  (cl-flet ((open (x y) (not (memq (ngrid-fixture-cell (cons x y)) '(nil ?#)))))
    (let ((across (abs (- (car from) (car to))))
          (down (abs (- (cdr from) (cdr to)))))
      (and (= (max across down) 1) (open (car to) (cdr to))
           (or (/= across down) (eq diagonal 'cut-corners)
               (and diagonal (open (car from) (cdr to)) (open (car to) (cdr from))))
           (* (sqrt (+ across down)) (alist-get (ngrid-fixture-cell to) costs 1))))))

(defun ngrid-path-test--dijkstra (from diagonal costs)
  "Return (POINT . COST) for all that FROM reaches under DIAGONAL and COSTS."
  (let ((open (list (cons from 0)))
        settled)
    (while (setq open (cl-sort open #'< :key #'cdr))
      (pcase-let ((`(,point . ,cost) (pop open)))
        (unless (assoc point settled)
          (push (cons point cost) settled)
          (dotimes (way 9)
            (let* ((next (cons (+ (car point) (% way 3) -1) (+ (cdr point) (/ way 3) -1)))
                   (step (ngrid-path-test--step-cost point next diagonal costs)))
              (when step (push (cons next (+ cost step)) open)))))))
    settled))

(defun ngrid-path-test--near-p (one other)
  "Return t if ONE and OTHER are both nil, or the same cost."
  (if (and one other) (< (abs (- one other)) 1e-6) (eq one other)))

(ngrid-fixture-deftest ngrid-path-agrees-with-dijkstra-between-edits
  (dotimes (seed 60)
    (ngrid-fixture-scatter seed "....##~=")
    (dotimes (_ 4)
      (let* ((points (ngrid-fixture-points))
             (diagonal (ngrid-choose '(nil t cut-corners)))
             (costs (ngrid-choose (list nil ngrid-path-test--costs)))
             (options (list :blocked ?# :diagonal diagonal :costs costs))
             (from (ngrid-choose points))
             (open (/= (ngrid-fixture-cell from) ?#))
             (goals (list (ngrid-choose points) (ngrid-choose points)))
             (reached (ngrid-path-test--dijkstra from diagonal costs))
             (best (mapcar (lambda (goal) (cdr (assoc goal reached))) goals))
             (path (apply #'ngrid-path from (car goals) options)))
        (should (ngrid-path-test--near-p
                 (car best) (apply #'ngrid-path-cost from (car goals) options)))
        (should (ngrid-path-test--near-p
                 (car best)
                 (and path (cl-loop for (one next) on path while next
                                    sum (ngrid-path-test--step-cost one next diagonal costs)))))
        (should (equal (list (car path) (car (last path)))
                       (if path (list from (car goals)) '(nil nil))))
        (should (ngrid-path-test--near-p
                 (and open (car (sort (remq nil best) #'<)))
                 (ngrid-distance (apply #'ngrid-distance-map goals options) from)))
        (should (equal (ngrid-region from :blocked ?# :diagonal diagonal)
                       (and open (seq-filter (lambda (point) (assoc point reached)) points))))
        (pcase-let ((`(,x . ,y) (ngrid-choose points)))
          (ngrid-set-cell x y (ngrid-choose ".#~")))))))

(ngrid-fixture-deftest ngrid-path-maps-chase-flee-and-follow-edits
  (ngrid-fixture-map ".........")
  (let ((chase (ngrid-distance-map '((3 . 0)) :blocked ?#))
        (flee (ngrid-distance-map '((3 . 0)) :blocked ?# :flee t)))
    (should (equal (ngrid-steps chase '(5 . 0)) '((4 . 0))))
    (should (equal (ngrid-steps flee '(5 . 0)) '((6 . 0))))
    (should-not (ngrid-steps chase '(3 . 0)))
    (should-not (ngrid-steps flee '(8 . 0)))
    (ngrid-set-cell 4 0 ?#)
    (should-not (ngrid-distance chase '(5 . 0)))
    (should-not (ngrid-steps chase '(5 . 0)))))

(ngrid-fixture-deftest ngrid-path-goes-from-one-solid-actor-to-beside-another
  (ngrid-fixture-map "#..#")
  (should-not (ngrid-path '(0 . 0) '(3 . 0) :blocked ?#))
  (should (equal (ngrid-path '(0 . 0) '(3 . 0) :blocked ?# :beside t) '((0 . 0) (1 . 0) (2 . 0))))
  (should (= (ngrid-path-cost '(2 . 0) '(3 . 0) :blocked ?# :beside t) 0))
  (let ((map (ngrid-distance-map '((3 . 0)) :blocked ?# :beside t)))
    (should (equal (ngrid-steps map '(0 . 0)) '((1 . 0))))
    (should-not (ngrid-steps map '(2 . 0)))))

(ngrid-fixture-deftest ngrid-path-has-more-maps-than-navigators
  (ngrid-fixture-grid 40 1)
  (let ((maps (cl-loop for x below 40 collect (ngrid-distance-map (list (cons x 0))))))
    (dotimes (_ 2)
      (should (equal (mapcar (lambda (map) (round (ngrid-distance map '(0 . 0)))) maps)
                     (number-sequence 0 39)))
      (should (= (length (ngrid-path '(0 . 0) '(39 . 0))) 40)))))

(ngrid-fixture-deftest ngrid-path-map-is-not-confused-by-points-changed-in-place
  (ngrid-fixture-grid 9 1)
  (let ((goal (cons 2 0)))
    (should (= (ngrid-distance (ngrid-distance-map (list goal)) '(0 . 0)) 2))
    (setcar goal 7)
    (should (= (ngrid-distance (ngrid-distance-map (list goal)) '(0 . 0)) 7))))

(ngrid-fixture-deftest ngrid-path-follows-a-restored-or-resized-grid
  (ngrid-fixture-map ".#.")
  (let ((walled (ngrid-snapshot)))
    (ngrid-fixture-map "...." "....")
    (should (= (ngrid-path-cost '(0 . 0) '(2 . 0) :blocked ?#) 2))
    (ngrid-restore walled)
    (should-not (ngrid-path '(0 . 0) '(2 . 0) :blocked ?#))))

(ngrid-fixture-deftest ngrid-path-lists-regions-largest-first
  (ngrid-fixture-map ".#.." "#.#.")
  (should (equal (ngrid-regions :blocked ?#) '((3 2 . 0) (1 0 . 0) (1 1 . 1))))
  (should (equal (ngrid-regions :blocked ?# :diagonal 'cut-corners) '((5 0 . 0)))))

(ngrid-fixture-deftest ngrid-path-refuses-bad-input
  (ngrid-fixture-refuses "has no grid" (ngrid-path '(0 . 0) '(0 . 0)))
  (ngrid-fixture-grid 4 4)
  (ngrid-fixture-refuses "outside the 4x4 grid" (ngrid-path '(0 . 0) '(4 . 0)))
  (ngrid-fixture-refuses ":diagonal" (ngrid-path '(0 . 0) '(1 . 0) :diagonal 8))
  (ngrid-fixture-refuses "A cost is" (ngrid-path '(0 . 0) '(1 . 0) :costs '((?. . -1))))
  (ngrid-fixture-refuses "No tile or flag" (ngrid-path '(0 . 0) '(1 . 0) :blocked 'wal))
  (ngrid-fixture-refuses "list of points" (ngrid-distance-map '(1 . 2)))
  (ngrid-fixture-refuses "not a distance map" (ngrid-steps 'map '(0 . 0)))
  (let ((bad (ngrid-distance-map '((0 . 0)) :diagonal 8)))
    (dotimes (_ 2) (ngrid-fixture-refuses ":diagonal" (ngrid-distance bad '(1 . 1))))))

(ngrid-fixture-deftest ngrid-path-may-keep-to-what-was-seen
  (ngrid-init-buffer 3 2 ?.)
  (should (= (ngrid-path-cost '(0 . 0) '(2 . 0) :seen t) 2))
  (ngrid-reveal '((0 . 0) (2 . 0) (0 . 1) (2 . 1)))
  (should-not (ngrid-path '(0 . 0) '(2 . 0) :seen t))
  (ngrid-reveal '((1 . 1)))
  (should (equal (ngrid-path '(0 . 0) '(2 . 0) :seen t) '((0 . 0) (0 . 1) (1 . 1) (2 . 1) (2 . 0))))
  (should (= (ngrid-path-cost '(0 . 0) '(2 . 0)) 2))
  (ngrid-set-cell 1 1 ?#)
  (should-not (ngrid-path '(0 . 0) '(2 . 0) :seen t :blocked ?#)))

(ngrid-fixture-deftest ngrid-path-says-what-a-point-is
  (ngrid-init-buffer 4 4 ?.)
  (dolist (point '((1 1) 1 nil (1.5 . 1)))
    (ngrid-fixture-refuses (format "a pair of whole numbers, as in (3 . 4), not %S" point)
      (ngrid-path '(0 . 0) point :blocked nil))))

;;; ngrid-path-test.el ends here
