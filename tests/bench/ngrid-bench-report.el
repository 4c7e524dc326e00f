;;; ngrid-bench-report.el --- What the benchmarks share  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; Setting up the display, summing up times, and printing them.

;;; Code:

(require 'subr-x)

(declare-function x-window-property "xfns.c")

(defun ngrid-bench--say (format &rest arguments)
  "Print a line made from FORMAT and ARGUMENTS."
  (let ((line (concat (apply #'format format arguments) "\n")))
    (if noninteractive (princ line) (write-region line nil (getenv "NGRID_REPORT") t 'quietly))))

(defun ngrid-bench--show ()
  "Redisplay, and wait until the X server has drawn."
  (redisplay t)
  (when (display-graphic-p) (x-window-property "WM_NAME")))

(defun ngrid-bench--summary (times collecting)
  "Return the mean, median and p99 of TIMES in ms, and the share spent COLLECTING."
  (let* ((sorted (sort times #'<))
         (total (apply #'+ sorted)))
    (list (/ (* 1000 total) (length sorted))
          (* 1000 (nth (/ (length sorted) 2) sorted))
          (* 1000 (nth (/ (* 99 (length sorted)) 100) sorted))
          (/ collecting total))))

;; A shared machine changes its speed from one second to the next.  So two peers are two Emacsen
;; that take short turns, and pass a token through the FIFOs that pair.sh makes.

(defun ngrid-bench--get-fifo (own)
  "Return the FIFO of this peer if OWN, or else the other's, if there are peers."
  (when-let* ((directory (getenv "NGRID_PAIR")))
    (expand-file-name (if (eq own (equal (getenv "NGRID_PEER") "current")) "current" "other")
                      directory)))

(defun ngrid-bench--pass-token ()
  "Let the other peer run."
  (when-let* ((fifo (ngrid-bench--get-fifo nil)))
    (call-process "sh" nil nil nil "-c" ": >\"$0\"" fifo)))

(defun ngrid-bench--wait-for-token ()
  "Wait until the other peer has had its turn."
  (when-let* ((fifo (ngrid-bench--get-fifo t)))
    (unless (eq (call-process "cat" nil nil nil fifo) 0) (error "The other peer has failed"))))

(defun ngrid-bench--with-display (function)
  "Call FUNCTION in a window of 1800 by 1000 pixels or the terminal, and exit."
  (condition-case failure
      (progn (when (display-graphic-p) (set-frame-size nil 1800 1040 t))
             (sit-for 0.5)
             (message nil)
             (funcall function)
             (kill-emacs 0))
    (error (ngrid-bench--say "%s" (error-message-string failure))
           (kill-emacs 1))))

(provide 'ngrid-bench-report)
;;; ngrid-bench-report.el ends here
