;;; ngrid-serial.el --- Plain data as text  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: base

;;; Commentary:

;; The Lisp reader builds code, and exhausts the stack or the memory when a
;; file tells it to.  So here it reads only numbers, symbols and strings.
;; Each object that holds others is a line: its kind, then its items, where #N
;; is the object on line N.  The first line, 0, lists the value itself.
;; Sharing and cycles survive, and nothing recurses.

;;; Code:

(require 'cl-lib)
(require 'subr-x)

(defconst ngrid--most-items 2000000 "How many items the text of one value may have.")

(defvar ngrid--spare-table nil
  "An empty table for the next survey.  Growing a new one is most of a save's cost.")

(define-error 'ngrid--unsavable "Not plain data" 'ngrid-error)
(define-error 'ngrid--oversized "Too much data" 'ngrid--unsavable)

(defun ngrid--impurity (object)
  "Return words for OBJECT if it is not plain data, whatever it holds."
  (cond ((numberp object) nil)
        ((symbolp object)
         (cond ((not (eq object (intern-soft object))) "an uninterned symbol")
               ((not (string-match-p "\\`[[:print:]]+\\'" (symbol-name object)))
                "a symbol with an unprintable name")))
        ((functionp object) "a function")
        ((stringp object)
         (and (or (text-properties-at 0 object) (next-property-change 0 object))
              "a string with text properties"))
        ((hash-table-p object)
         (and (or (hash-table-weakness object)
                  (not (memq (hash-table-test object) '(eq eql equal))))
              "a hash table that is weak or has its own test"))
        ((recordp object) (and (not (symbolp (aref object 0))) "an instance of a class"))
        ((not (or (consp object) (vectorp object) (bool-vector-p object)))
         (format "an object of type %s" (type-of object)))))

(defun ngrid--each-item (function object)
  "Call FUNCTION with each item of OBJECT, which holds others but is not a cons."
  (if (hash-table-p object)
      (progn (funcall function (hash-table-test object))
             (maphash (lambda (key value) (funcall function key) (funcall function value)) object))
    (dotimes (slot (length object)) (funcall function (aref object slot)))))

(defun ngrid--own-items (object)
  "Return how many items OBJECT is sure to bring, if it is not a list."
  (cond ((hash-table-p object) (* 2 (hash-table-count object)))
        ((or (vectorp object) (bool-vector-p object)) (length object))
        (t 0)))

(defun ngrid--check-items (count)
  "Signal `ngrid--oversized' if COUNT items are too many."
  (when (> count ngrid--most-items)
    (signal 'ngrid--oversized (list (format "more than %d items" ngrid--most-items)))))

(defun ngrid--survey-data (value met)
  "Put the objects in VALUE into the table MET, with `shared' for those met twice.
Signal `ngrid--unsavable' if one is not plain data."
  (let* ((count 0)
         (waiting nil)
         (meet (lambda (object)
                 (when (> (cl-incf count) ngrid--most-items) (ngrid--check-items count))
                 (cond ((numberp object))
                       ((and (consp object) (functionp object))
                        (signal 'ngrid--unsavable '("a function")))
                       ((gethash object met) (puthash object 'shared met))
                       (t (when-let* ((words (ngrid--impurity object)))
                            (signal 'ngrid--unsavable (list words)))
                          (puthash object t met)
                          (unless (or (symbolp object) (stringp object)) (push object waiting)))))))
    (funcall meet value)
    (while waiting
      (let ((object (pop waiting)))
        (if (atom object)
            (progn (ngrid--check-items (+ count (ngrid--own-items object)))
                   (ngrid--each-item meet object))
          (let ((cells 0))
            (while (progn (funcall meet (pop object))
                          (and (consp object) (not (gethash object met))))
              ;; A list that is too long is refused without a visit to each of its cells.
              (when (= (cl-incf cells) 20000)
                (ngrid--check-items (+ cells (or (proper-list-p object) 0))))
              (puthash object t met)))
          (when object (funcall meet object)))))))

(defmacro ngrid--with-survey (met value &rest body)
  "Run BODY with MET bound to a table of the objects in VALUE."
  (declare (indent 2) (debug (symbolp form body)))
  `(let ((,met (or (prog1 ngrid--spare-table (setq ngrid--spare-table nil))
                   (make-hash-table :test #'eq))))
     (unwind-protect (progn (ngrid--survey-data ,value ,met) ,@body)
       (when (< (hash-table-count ,met) 50000) (setq ngrid--spare-table (clrhash ,met))))))

(defun ngrid--insert-row (object met write)
  "Insert the kind of OBJECT, and call WRITE with each of its items.
A list stops at a tail that MET says is shared."
  (cond ((consp object)
         (let ((tail (cdr object)))
           (while (and (consp tail) (eq (gethash tail met) t)) (pop tail))
           (insert (if tail "dotted" "list"))
           (while (progn (funcall write (pop object)) (not (eq object tail))))
           (when tail (funcall write tail))))
        ((stringp object)
         (insert (if (multibyte-string-p object) "text " "string "))
         (prin1 object))
        (t (insert (cond ((vectorp object) "vector") ((bool-vector-p object) "bits")
                         ((recordp object) "record") (t "table")))
           (ngrid--each-item write object)))
  (insert ?\n))

(defun ngrid--insert-data (value)
  "Insert the lines that describe VALUE."
  (ngrid--with-survey met value
    (let* ((queue (list (list value)))
           (last queue)
           (lines 0)
           (standard-output (current-buffer))
           (float-output-format nil) (print-integers-as-characters nil) (print-circle nil)
           (print-escape-newlines t) (print-escape-control-characters t)
           (print-escape-nonascii t) (print-escape-multibyte t)
           ;; The table goes on to hold each object's line.
           (write (lambda (item)
                    (if (or (symbolp item) (numberp item))
                        (progn (insert ?\s) (prin1 item))
                      (unless (integerp (gethash item met))
                        (puthash item (cl-incf lines) met)
                        (setq last (setcdr last (list item))))
                      (insert " #")
                      (prin1 (gethash item met))))))
      (while queue
        (ngrid--insert-row (car queue) met write)
        (pop queue)))))

(defun ngrid--read-item ()
  "Read the atom at point, or a reference to line N as the list (N)."
  (let ((first (following-char)))
    (cond ((eq first ?#) (forward-char) (list (and (<= ?0 (following-char) ?9)
                                                   (read (current-buffer)))))
          ((or (<= first ?\s) (memq first '(?\( ?\) ?\[ ?\] ?' ?` ?, ?\; ?? ?\xa0)))
           (error "Not an atom"))
          (t (read (current-buffer))))))

(defun ngrid--read-rows ()
  "Read a list of items from each line after point."
  ;; An item of the data may also bring a line, with its kind and a string.
  (let ((read-symbol-shorthands nil)
        (count 0))
    (cl-loop until (eobp)
             collect (cl-loop do (when (> (cl-incf count) (* 4 ngrid--most-items))
                                   (error "Too many items"))
                              collect (ngrid--read-item)
                              until (pcase-exhaustive (prog1 (following-char) (forward-char))
                                      (?\n t)
                                      (?\s nil))))))

(defun ngrid--shell-of (row)
  "Return the object of ROW, with its references still to be filled in."
  (pcase-exhaustive row
    ((or `(list ,_ . ,_) `(dotted ,_ ,_ . ,_)) (cdr row))
    (`(vector . ,items) (vconcat items))
    (`(bits . ,items) (apply #'bool-vector items))
    (`(record ,(pred symbolp) . ,_) (apply #'record (cdr row)))
    (`(table ,(and (or 'eq 'eql 'equal) test) . ,_) (make-hash-table :test test))
    (`(string ,(and (pred stringp) string)) string)
    (`(text ,(and (pred stringp) string)) (string-to-multibyte string))))

(defun ngrid--read-data ()
  "Return the value that the lines after point describe.  Signal if they do not."
  (let* ((rows (ngrid--read-rows))
         (objects (vconcat (mapcar #'ngrid--shell-of rows)))
         tables)
    (cl-loop for (kind . items) in rows
             for object across objects
             do (cl-loop for cell on items
                         when (consp (car cell)) do (setcar cell (aref objects (caar cell))))
             (pcase kind
               ('dotted (let ((end (last items 2))) (setcdr end (cadr end))))
               ((or 'vector 'record)
                (dotimes (slot (length object)) (aset object slot (pop items))))
               ('table (push (cons object (cdr items)) tables)))
             (when (and (consp object) (functionp object)) (error "A function is not data")))
    ;; A key can be hashed only once it is whole.
    (pcase-dolist (`(,table . ,items) tables)
      (while items (puthash (pop items) (pop items) table)))
    (car (aref objects 0))))

(provide 'ngrid-serial)
;;; ngrid-serial.el ends here
