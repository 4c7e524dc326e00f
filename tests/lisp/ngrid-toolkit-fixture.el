;;; ngrid-toolkit-fixture.el --- What the toolkit's tests share  -*- lexical-binding: t; -*-

;;; Code:

(require 'cl-lib)
(require 'ert)
(require 'ngrid)

(defun ngrid-fixture-grid (width height &optional blank)
  "Make this buffer a seeded game of WIDTH by HEIGHT cells of BLANK, or of dots."
  (ngrid-init-buffer width height (or blank ?.))
  (ngrid-seed 1))

(defun ngrid-fixture-map (&rest rows)
  "Make this buffer a game whose cells are the characters of ROWS."
  (ngrid-fixture-grid (length (car rows)) (length rows))
  (ngrid-draw-map 0 0 rows))

(defun ngrid-fixture-points ()
  "Return every point of the grid, in reading order."
  (cl-loop for y below (ngrid-height) nconc (cl-loop for x below (ngrid-width) collect (cons x y))))

(defun ngrid-fixture-cell (point)
  "Return the value at POINT, or nil outside the grid."
  (and (ngrid-inside-p (car point) (cdr point)) (ngrid-get-cell (car point) (cdr point))))

(defun ngrid-fixture-scatter (seed values)
  "Make this buffer a small game of cells from VALUES, chosen by SEED."
  (ngrid-fixture-grid (1+ (% seed 9)) (1+ (% seed 7)))
  (ngrid-seed seed)
  (dolist (point (ngrid-fixture-points))
    (ngrid-set-cell (car point) (cdr point) (ngrid-choose values))))

(defun ngrid-fixture-rows (&optional function)
  "Return strings of what FUNCTION gives for each point, by default its value."
  (mapcar #'concat (seq-partition (mapcar (or function #'ngrid-fixture-cell) (ngrid-fixture-points))
                                  (ngrid-width))))

(defmacro ngrid-fixture-deftest (name &rest body)
  "Define the test NAME, whose BODY runs in a buffer of its own."
  (declare (indent 1))
  `(ert-deftest ,name () (with-temp-buffer ,@body)))

(defmacro ngrid-fixture-refuses (words form)
  "Assert that FORM signals `ngrid-error', with a message that has WORDS."
  (declare (indent 1))
  `(should (string-search ,words (cadr (should-error ,form :type 'ngrid-error)))))

(provide 'ngrid-toolkit-fixture)
;;; ngrid-toolkit-fixture.el ends here
