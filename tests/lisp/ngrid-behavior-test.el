;;; ngrid-behavior-test.el --- Tests of behaviour trees  -*- lexical-binding: t; -*-

;;; Code:

(require 'ngrid-toolkit-fixture)

(defvar ngrid-behavior-test--results nil "A plist of what each leaf returns; by default t.")
(defvar ngrid-behavior-test--calls nil "The leaves that ran, latest first.")

(defun ngrid-behavior-test--leaf (_entity name)
  "Note that the leaf NAME ran, and return its result."
  (push name ngrid-behavior-test--calls)
  (cadr (or (plist-member ngrid-behavior-test--results name) '(default t))))

(defun ngrid-behavior-test--run (entity &rest results)
  "Run the guard for ENTITY with RESULTS.  Return the leaves run, then the outcome."
  (let* ((ngrid-behavior-test--results results)
         (ngrid-behavior-test--calls nil)
         (outcome (ngrid-behave entity 'ngrid-behavior-test--guard)))
    (reverse (cons outcome ngrid-behavior-test--calls))))

(ngrid-define-behavior 'ngrid-behavior-test--guard
  '(selector (sequence (not (condition ngrid-behavior-test--leaf calm))
                       (action ngrid-behavior-test--leaf fight))
             (sequence (action ngrid-behavior-test--leaf plan)
                       (action ngrid-behavior-test--leaf walk)
                       (action ngrid-behavior-test--leaf rest))))

(ngrid-fixture-deftest ngrid-behavior-selects-and-sequences
  (let ((guard (ngrid-spawn)))
    (should (equal (ngrid-behavior-test--run guard) '(calm plan walk rest success)))
    (should (equal (ngrid-behavior-test--run guard 'calm nil) '(calm fight success)))
    (should (equal (ngrid-behavior-test--run guard 'calm nil 'fight 'failure 'walk nil)
                   '(calm fight plan walk failure)))
    (should (equal (ngrid-behavior-test--run guard 'calm 'running)
                   '(calm plan walk rest success)))))

(ngrid-fixture-deftest ngrid-behavior-resumes-for-each-entity
  (let ((guard (ngrid-spawn)))
    (should (equal (ngrid-behavior-test--run guard 'walk 'running) '(calm plan walk running)))
    (should (equal (ngrid-behavior-test--run (ngrid-spawn)) '(calm plan walk rest success)))
    (should (equal (ngrid-behavior-test--run guard 'rest 'running) '(calm walk rest running)))
    (should (equal (ngrid-behavior-test--run guard) '(calm rest success)))
    (should-not (ngrid-components guard))))

(ngrid-fixture-deftest ngrid-behavior-interruption-forgets-the-place
  (let ((guard (ngrid-spawn)))
    (ngrid-behavior-test--run guard 'walk 'running)
    (should (equal (ngrid-behavior-test--run guard 'calm nil) '(calm fight success)))
    (should (equal (ngrid-behavior-test--run guard) '(calm plan walk rest success)))))

(ngrid-fixture-deftest ngrid-behavior-stops-when-its-entity-is-gone
  (ngrid-define-behavior 'ngrid-behavior-test--bomb
    '(selector (action ngrid-despawn) (action ngrid-component :health)))
  (should (eq (ngrid-behave (ngrid-spawn) 'ngrid-behavior-test--bomb) 'failure))
  (should-not (ngrid-entities)))

(ngrid-fixture-deftest ngrid-behavior-is-checked-when-defined
  (pcase-dolist (`(,words ,tree)
                 `(("(sequense) is not a list that starts" (selector (sequense)))
                   ("(selector) needs a child" (selector))
                   ("exactly one child" (not (action ignore) (action ignore)))
                   ("needs a function" (action))
                   ("(action fly) names no defined function" (not (action fly)))
                   ("does not take 2 arguments" (condition identity 3))
                   ("more than 50 deep" ,(let ((loop (list 'not nil))) (setf (cadr loop) loop)))))
    (ngrid-fixture-refuses words (ngrid-define-behavior 'ngrid-behavior-test--bad tree)))
  (ngrid-fixture-refuses "There is no behavior"
    (ngrid-behave (ngrid-spawn) 'ngrid-behavior-test--bad)))

;;; ngrid-behavior-test.el ends here
