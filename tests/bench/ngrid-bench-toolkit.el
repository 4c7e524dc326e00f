;;; ngrid-bench-toolkit.el --- Time the toolkit's calls from Lisp  -*- lexical-binding: t; -*-

;;; Commentary:

;; Before each query a wall is put up or taken down, so no answer can come
;; from a cache.  The times are means, and include that edit and garbage
;; collection.

;;; Code:

(require 'cl-lib)
(require 'ngrid)
(require 'ngrid-caves)

(defun ngrid-bench-toolkit--mean (function)
  "Return the mean microseconds of FUNCTION, over half a second of calls."
  (funcall function)
  (garbage-collect)
  (let ((start (float-time))
        (calls 0))
    (while (< (- (float-time) start) 0.5)
      (dotimes (_ (max 1 (/ calls 8)))
        (funcall function)
        (cl-incf calls)))
    (/ (* 1e6 (- (float-time) start)) calls)))

(defun ngrid-bench-toolkit--caves (side)
  "Make this buffer caves of SIDE by SIDE.  Return a vector of random floor cells."
  (ngrid-init-buffer side side ?.)
  (ngrid-seed 1)
  (ngrid-generate-terrain '((?. . 2) (?~ . 1)))
  (let ((marsh (ngrid-find ?~)))
    (ngrid-generate-caves ?# ?. :rock 0.45)
    (pcase-dolist (`(,x . ,y) marsh)
      (when (eq (ngrid-get-cell x y) ?.) (ngrid-set-cell x y ?~))))
  (vconcat (cl-loop repeat 101 collect (ngrid-random-cell ?.))))

(defun ngrid-bench-toolkit--query (side query)
  "Return the mean time of an edit and QUERY, of two points, on caves of SIDE."
  (with-temp-buffer
    (let ((points (ngrid-bench-toolkit--caves side))
          (door (ngrid-random-cell ?.))
          (count 0))
      (ngrid-bench-toolkit--mean
       (lambda ()
         (ngrid-set-cell (car door) (cdr door) (if (cl-evenp (cl-incf count)) ?# ?.))
         (funcall query (aref points (% count 101)) (aref points (% (+ count 50) 101))))))))

(defmacro ngrid-bench-toolkit--queries (&rest entries)
  "Time and print ENTRIES, each (NAME FORM), whose forms may use `from' and `to'."
  `(progn
     ,@(cl-loop for (name form) in entries
                collect `(let ((query (lambda (from to) (ignore from to) ,form)))
                           (princ (format "  %-36s %9.1f %11.1f\n" ,name
                                          (ngrid-bench-toolkit--query 16 query)
                                          (ngrid-bench-toolkit--query 1024 query)))))))

(defun ngrid-bench-toolkit--grids ()
  "Print the times of the calls that work on a grid."
  (princ (format "%-38s %9s %11s\n" (format "Microseconds, Emacs %s" emacs-version)
                 "16x16" "1024x1024"))
  (ngrid-bench-toolkit--queries
   ("path, 4 directions" (ngrid-path from to :blocked ?#))
   ("path, 8 directions" (ngrid-path from to :blocked ?# :diagonal t))
   ("path, 8 directions, weighted" (ngrid-path from to :blocked ?# :diagonal t :costs '((?~ . 3))))
   ("path-cost, 8 directions" (ngrid-path-cost from to :blocked ?# :diagonal t))
   ("steps on a new map, to chase" (ngrid-steps (ngrid-distance-map (list to) :blocked ?#) from))
   ("steps on a new map, to flee"
    (ngrid-steps (ngrid-distance-map (list to) :blocked ?# :flee t) from))
   ("regions" (ngrid-regions :blocked ?#))
   ("field-of-view, radius 8" (ngrid-field-of-view from :opaque ?# :radius 8))
   ("look, radius 8" (ngrid-look from :opaque ?# :radius 8))
   ("line-of-sight-p" (ngrid-line-of-sight-p from to :opaque ?#))
   ("generate-maze" (ngrid-generate-maze ?# ?.))
   ("generate-caves" (ngrid-generate-caves ?# ?.))
   ("generate-rooms" (ngrid-generate-rooms ?# ?.))
   ("generate-terrain" (ngrid-generate-terrain '((?. . 2) (?~ . 1))))
   ("save and load" (ngrid-load 'bench (ngrid-save 'bench)))))

(defun ngrid-bench-toolkit--move-all ()
  "Move every entity, by a system."
  (ngrid-run-system (pcase-lambda (entity `(,x . ,y)) (ngrid-set-component entity :at (cons y x)))
                    :at))

(defun ngrid-bench-toolkit--others ()
  "Print the times of the calls on 1000 entities, and of a search."
  (with-temp-buffer
    (ngrid-init-buffer 7 6 ?.)
    (dotimes (number 1000)
      (ngrid-spawn :at (cons (% number 40) (/ number 40)) :speed (1+ (% number 3))))
    (ngrid-define-behavior 'ngrid-bench-toolkit--idle
      '(selector (sequence (condition ignore) (action ignore)) (action identity)))
    (pcase-dolist (`(,name . ,function)
                   `(("a system moves 1000 entities" . ngrid-bench-toolkit--move-all)
                     ("entities-at, of 1000" . ,(lambda () (ngrid-entities-at '(3 . 4))))
                     ("that system, once cells are asked" . ngrid-bench-toolkit--move-all)
                     ("next-actor, of 1000" . ngrid-next-actor)
                     ("behave, 5 nodes" . ,(lambda () (ngrid-behave 1 'ngrid-bench-toolkit--idle)))
                     ("save and load 1000 entities"
                      . ,(lambda () (ngrid-load 'bench (ngrid-save 'bench))))
                     ("10000 playouts of four in a row"
                      . ,(lambda () (ngrid-best-move (ngrid-row-rules ?x ?o :gravity t))))))
      (princ (format "  %-36s %9.1f\n" name (ngrid-bench-toolkit--mean function))))))

(defun ngrid-bench-toolkit--bytes ()
  "Return how many bytes Lisp has allocated."
  (apply #'+ (cl-mapcar #'* (memory-use-counts) '(16 8 8 48 1 56 32))))

(defun ngrid-bench-toolkit--caves-garbage ()
  "Print the mean garbage of a turn of Caves, over ten games."
  (let ((total 0))
    (dotimes (seed 10)
      (ngrid-with-game 'ngrid-caves
        (ngrid-seed seed)
        (ngrid-restart)
        (setf (ngrid-component ngrid-caves--hero :health) 10000)
        (cl-decf total (ngrid-bench-toolkit--bytes))
        (dotimes (turn 100) (ngrid-press (aref [left up right down] (% (/ turn 3) 4))))
        (cl-incf total (ngrid-bench-toolkit--bytes))))
    (princ (format "  %-36s %9d bytes\n" "garbage of a turn of Caves" (/ total 1000)))))

(defun ngrid-bench-toolkit ()
  "Print the time of each of the toolkit's calls."
  (let ((ngrid-save-directory (make-temp-file "ngrid-bench" t)))
    (ngrid-define-save 'bench)
    (unwind-protect
        (progn (ngrid-bench-toolkit--grids) (ngrid-bench-toolkit--others)
               (ngrid-bench-toolkit--caves-garbage))
      (delete-directory ngrid-save-directory t))))

(provide 'ngrid-bench-toolkit)
;;; ngrid-bench-toolkit.el ends here
