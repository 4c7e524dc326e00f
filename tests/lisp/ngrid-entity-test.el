;;; ngrid-entity-test.el --- Tests of entities and turns  -*- lexical-binding: t; -*-

;;; Code:

(require 'ngrid-toolkit-fixture)

(defun ngrid-entity-test--turns (count)
  "Return the next COUNT actors."
  (cl-loop repeat count collect (ngrid-next-actor)))

(ngrid-fixture-deftest ngrid-entity-agrees-with-a-list-of-plists
  (ngrid-seed 1)
  (let (model)
    (dotimes (_ 600)
      (let ((entry (ngrid-choose model))
            (name (ngrid-choose '(:at :a :b)))
            (point (cons (ngrid-random 2) (ngrid-random 2))))
        (pcase (if entry (ngrid-random 5) 0)
          (0 (setq model `(,@model ,(list (ngrid-spawn name point) name point))))
          (1 (ngrid-despawn (car entry))
             (setq model (delq entry model)))
          (roll (setf (ngrid-component (car entry) name) (and (> roll 2) point)
                      (plist-get (cdr entry) name) (and (> roll 2) point))))
        (cl-flet ((having (test) (mapcar #'car (cl-remove-if-not test model :key #'cdr))))
          (should (equal (ngrid-entities) (mapcar #'car model)))
          (should (equal (ngrid-entities :a name)
                         (having (lambda (has) (and (plist-get has :a) (plist-get has name))))))
          (should (equal (ngrid-entities-at point name)
                         (having (lambda (has)
                                   (and (equal (plist-get has :at) point)
                                        (plist-get has name)))))))))))

(ngrid-fixture-deftest ngrid-entity-system-may-add-and-remove
  (dotimes (number 4) (ngrid-spawn :health number))
  (let (met)
    (ngrid-run-system (lambda (entity health)
                        (push (cons entity health) met)
                        (ngrid-spawn :health 9)
                        (when (= entity 1)
                          (ngrid-despawn 1)
                          (ngrid-despawn 2)
                          (setf (ngrid-component 3 :health) nil)
                          (cl-incf (ngrid-component 4 :health) 10)))
                      :health)
    (should (equal met '((4 . 13) (1 . 0))))
    (should (equal (ngrid-entities :health) '(4 5 6)))))

(ngrid-fixture-deftest ngrid-entity-stale-handle-is-detected
  (let ((old (ngrid-spawn :name "old")))
    (ngrid-despawn old)
    (should (/= old (ngrid-spawn :name "new")))
    (should-not (ngrid-alive-p old))
    (ngrid-fixture-refuses "Entity 1 is gone" (ngrid-component old :name))
    (ngrid-fixture-refuses "Entity 1 is gone" (ngrid-set-component old :name "again"))
    (ngrid-fixture-refuses "Entity 1 is gone" (ngrid-despawn old))
    (ngrid-fixture-refuses "nil is not an entity" (ngrid-components nil))))

(ngrid-fixture-deftest ngrid-entity-keeps-its-place-when-a-point-is-changed
  (let* ((point (cons 1 2))
         (entity (ngrid-spawn :at point)))
    (setcar point 5)
    (setcar (ngrid-component entity :at) 6)
    (should (equal (ngrid-components entity) '(:at (1 . 2))))
    (should (equal (ngrid-entities-at '(1 . 2)) (list entity)))))

(ngrid-fixture-deftest ngrid-entity-refuses-bad-components-whole
  (ngrid-fixture-refuses "is a point" (ngrid-spawn :name "a" :at '(1 2)))
  (ngrid-fixture-refuses ":speed is" (ngrid-spawn :speed 0.0e+NaN))
  (ngrid-fixture-refuses "keyword, not health" (ngrid-spawn 'health 3))
  (ngrid-fixture-refuses "names and values in turn" (ngrid-spawn :health))
  (ngrid-fixture-refuses "keyword, not health" (ngrid-entities 'health))
  (should-not (ngrid-entities)))

(ngrid-fixture-deftest ngrid-entity-belongs-to-its-buffer
  (let* ((entity (ngrid-spawn :health 3))
         (clone (clone-buffer)))
    (with-temp-buffer (should-not (ngrid-alive-p entity)))
    (with-current-buffer clone (should (= (cl-incf (ngrid-component entity :health)) 4)))
    (kill-buffer clone)
    (should (= (ngrid-component entity :health) 3))))

(ngrid-fixture-deftest ngrid-entity-turns-follow-speed
  (should-not (ngrid-next-actor))
  (dolist (speed '(1 2 0 0.5 3)) (ngrid-spawn :speed speed))
  (should (equal (ngrid-entity-test--turns 13) '(5 2 5 1 2 5 5 2 5 1 2 4 5)))
  (let ((turns (ngrid-entity-test--turns 1300)))
    (should (equal (mapcar (lambda (actor) (cl-count actor turns)) '(1 2 3 4 5))
                   '(200 400 0 100 600)))))

(ngrid-fixture-deftest ngrid-entity-turns-follow-changes-at-once
  (dotimes (_ 4) (ngrid-spawn :speed 1))
  (should (= (ngrid-next-actor) 1))
  (ngrid-despawn 2)
  (setf (ngrid-component 3 :speed) 0)
  (ngrid-spawn :speed 2)
  (should (equal (ngrid-entity-test--turns 5) '(4 5 1 4 5))))

(ngrid-fixture-deftest ngrid-entity-turns-are-the-multiples-of-each-period
  (ngrid-seed 1)
  (dotimes (_ 30) (ngrid-spawn :speed (1+ (ngrid-random 6))))
  (let ((time 0))
    (dotimes (_ 200)
      (setf (ngrid-component (1+ (ngrid-random 30)) :speed) (1+ (ngrid-random 6)))
      (let (due)
        (while (not due)
          (cl-incf time)
          (ngrid-run-system (lambda (actor speed)
                              (when (zerop (% (* time speed) 60)) (push actor due)))
                            :speed))
        (should (equal (ngrid-entity-test--turns (length due)) (nreverse due)))))))

(ngrid-fixture-deftest ngrid-entity-distant-cells-are-kept-apart
  (let ((near (ngrid-spawn :at '(1 . 2)))
        (far (ngrid-spawn :at '(1000004 . 2))))
    (should (equal (ngrid-entities-at '(1 . 2)) (list near)))
    (setf (ngrid-component near :at) '(1000004 . 2))
    (should (equal (ngrid-entities-at '(1000004 . 2)) (list near far)))))

(ngrid-fixture-deftest ngrid-entity-answer-may-be-changed-by-its-caller
  (dotimes (_ 3) (ngrid-spawn :health 1))
  (setcar (ngrid-entities :health) 9)
  (should (equal (ngrid-entities :health) '(1 2 3))))

;;; ngrid-entity-test.el ends here
