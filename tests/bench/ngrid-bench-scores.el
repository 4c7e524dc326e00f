;;; ngrid-bench-scores.el --- Time to add a score  -*- lexical-binding: t; -*-

;;; Commentary:

;; Each way adds scores to a full file of its own, in turn, so that all
;; meet the same disk.  Gamegrid does not flush its file in batch, nor by
;; default from Emacs 30, so it is timed both with and without that.

;;; Code:

(require 'cl-lib)
(require 'ngrid-gamegrid-score)

(defconst ngrid-bench-scores--ways
  `(("gamegrid, flushed" . ,(lambda (file score)
                              (let ((write-region-inhibit-fsync nil))
                                (gamegrid-add-score file score))))
    ("gamegrid, not flushed" . ,(lambda (file score)
                                  (let ((write-region-inhibit-fsync t))
                                    (gamegrid-add-score file score))))
    ("under the mode" . ngrid--gamegrid-add-score)
    ("ngrid-add-score" . ngrid-add-score)
    ("ngrid-record-score" . ngrid-record-score))
  "The ways of adding a score, by name.  Ratios are to the first.")

(defun ngrid-bench-scores--medians (rows rounds)
  "Return each way's median seconds over ROUNDS additions to a file of ROWS."
  (let ((times (mapcar (lambda (_) nil) ngrid-bench-scores--ways))
        (ngrid-score-file-length rows)
        (inhibit-message t))
    (cl-letf (((default-value 'gamegrid-score-file-length) rows))
      (pcase-dolist (`(,name . ,_) ngrid-bench-scores--ways)
        (with-temp-file (ngrid--score-file name)
          (dotimes (row rows)
            (insert (format "%05d\t%s\tPlayer One <one@example.org>\n"
                            (- rows row) (current-time-string))))))
      (dotimes (round rounds)
        (setq times (cl-loop for (name . add) in ngrid-bench-scores--ways
                             for earlier in times
                             for start = (float-time)
                             do (funcall add name (+ rows round))
                             collect (cons (- (float-time) start) earlier)))))
    (mapcar (lambda (samples) (nth (/ rounds 2) (sort samples #'<))) times)))

(defun ngrid-bench-scores ()
  "Print the time that adding a score takes, in gamegrid and in ngrid."
  (dolist (rows '(50 1000))
    (let ((gamegrid-user-score-file-directory (make-temp-file "ngrid-bench" t)))
      (unwind-protect
          (let ((medians (ngrid-bench-scores--medians rows 101)))
            (princ (format "Adding a score to %d rows, Emacs %s\n" rows emacs-version))
            (cl-loop for (name) in ngrid-bench-scores--ways
                     for median in medians
                     do (princ (format "  %-22s %7.2f ms %6.1fx\n"
                                       name (* 1000 median) (/ (car medians) median)))))
        (delete-directory gamegrid-user-score-file-directory t)))))

(provide 'ngrid-bench-scores)
;;; ngrid-bench-scores.el ends here
