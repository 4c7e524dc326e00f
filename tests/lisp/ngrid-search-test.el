;;; ngrid-search-test.el --- Tests of tree search  -*- lexical-binding: t; -*-

;;; Code:

(require 'ngrid-toolkit-fixture)

(defun ngrid-search-test--nim (sticks &optional spy)
  "Return the rules of taking up to 3 of STICKS; the last wins.  Moves call SPY."
  (ngrid-rules (cons sticks 1)
               :player #'cdr
               :moves (lambda (state) (number-sequence 1 (min 3 (car state))))
               :play (lambda (state take)
                       (when spy (funcall spy))
                       (cons (- (car state) take) (- (cdr state))))
               :winner (lambda (state) (and (zerop (car state)) (- (cdr state))))))

(ngrid-fixture-deftest ngrid-search-plays-nim-perfectly
  (ngrid-seed 1)
  (dolist (sticks '(1 2 3 5 6 7 9 10 11 13))
    (should (= (ngrid-best-move (ngrid-search-test--nim sticks)) (% sticks 4))))
  (should-not (ngrid-best-move (ngrid-search-test--nim 0))))

(ngrid-fixture-deftest ngrid-search-draws-noughts-and-crosses-against-itself
  (ngrid-fixture-grid 3 3)
  (cl-loop for (mover rival) = '(?x ?o) then (list rival mover)
           for move = (ngrid-best-move (ngrid-row-rules mover rival :length 3))
           while move do (ngrid-set-cell (car move) (cdr move) mover))
  (should-not (string-search "." (apply #'concat (ngrid-fixture-rows))))
  (should-not (or (ngrid-find-row ?x 3) (ngrid-find-row ?o 3))))

(ngrid-fixture-deftest ngrid-search-wins-on-an-area-with-gravity
  (ngrid-fixture-map "xxx..." "#....." "#.x..." "#.xo.." "#.xoo.")
  (should (equal (ngrid-best-move (ngrid-row-rules ?x ?o :gravity t :area '(1 1 5 4))) '(2 . 1)))
  (ngrid-set-cell 2 1 ?x)
  (should (equal (ngrid-find-row ?x 4) '((2 . 0) (2 . 1) (2 . 2) (2 . 3) (2 . 4)))))

(ngrid-fixture-deftest ngrid-search-in-slices-equals-one-thought
  (ngrid-fixture-grid 9 9)
  (let ((whole (ngrid-best-move (ngrid-row-rules ?x ?o :length 5) :playouts 500))
        (search (progn (ngrid-seed 1)
                       (ngrid-make-search (ngrid-row-rules ?x ?o :length 5) :playouts 500))))
    (should-not (ngrid-search-move search))
    (should (= (cl-loop count t until (ngrid-think search :playouts 70)) 8))
    (should (= (ngrid-search-playouts search) 500))
    (should (equal (ngrid-search-move search) whole))))

(ngrid-fixture-deftest ngrid-search-ends-when-its-time-is-spent
  (ngrid-fixture-grid 19 19)
  (should (consp (ngrid-best-move (ngrid-row-rules ?x ?o :length 5) :seconds 0.01))))

(ngrid-fixture-deftest ngrid-search-goes-on-after-a-quit-or-an-error
  (dolist (condition '(quit error))
    (let* ((calls 0)
           (spy (lambda () (when (= (cl-incf calls) 30) (signal condition nil))))
           (search (ngrid-make-search (ngrid-search-test--nim 10 spy))))
      (should (eq condition (condition-case stop (ngrid-think search) (t (car stop)))))
      (should (ngrid-think search))
      (should (= (ngrid-search-move search) 2)))))

(ngrid-fixture-deftest ngrid-search-refuses-bad-input
  (ngrid-fixture-grid 65 3)
  (ngrid-fixture-refuses "too large to search" (ngrid-row-rules ?x ?o))
  (ngrid-fixture-refuses "inside the 65x3 grid" (ngrid-row-rules ?x ?o :area '(0 0 4 4)))
  (ngrid-fixture-refuses "function for :moves" (ngrid-rules 0 :player #'car))
  (ngrid-fixture-refuses "is not rules" (ngrid-best-move 3))
  (ngrid-fixture-refuses "is not a search" (ngrid-think 3))
  (ngrid-fixture-refuses ":playouts" (ngrid-best-move (ngrid-search-test--nim 3) :playouts 0)))

;;; ngrid-search-test.el ends here
