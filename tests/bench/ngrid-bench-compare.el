;;; ngrid-bench-compare.el --- Tables of frames beside a peer  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; Sets the samples that `ngrid-bench-frames' printed for this checkout beside
;; those of stock gamegrid, or of another revision.

;;; Code:

(require 'cl-lib)
(require 'ngrid-bench-report)

(defconst ngrid-bench-compare--tolerance 1.1 "A scene that takes more times as long is marked.")

(defun ngrid-bench-compare--read-samples (file)
  "Return the samples in FILE."
  (with-temp-buffer
    (insert-file-contents file)
    (read (concat "(" (buffer-string) ")"))))

(defun ngrid-bench-compare--print-beside-stock (samples others)
  "Print a table of SAMPLES beside stock's, the OTHERS."
  (ngrid-bench--say "%-16s %8s %7s %7s %7s %7s %5s %7s %8s"
                    "scene" "gamegrid" "ngrid" "ratio" "median" "p99" "GC" "floor" "at floor")
  (pcase-dolist (`(,name (,mean ,median ,p99 ,collecting) ,floor) samples)
    (pcase-let ((`((,stock) ,beside-floor) (alist-get name others)))
      (ngrid-bench--say "%-16s %8.3f %7.3f %6.2fx %7.2f %7.2f %4.0f%%%s"
                        name stock mean (/ stock mean) median p99 (* 100 collecting)
                        (if floor
                            (format " %7.2f %7.1fx" (car floor) (/ (car beside-floor) (car floor)))
                          "")))))

(defun ngrid-bench-compare--print-beside-revision (samples others)
  "Print a table of SAMPLES beside another revision's, the OTHERS.
Return the number of scenes that are slower than the tolerance allows."
  (ngrid-bench--say "%-16s %8s %8s %7s" "scene" "baseline" "current" "change")
  (cl-loop for (name (current)) in samples
           for baseline = (caar (alist-get name others))
           for slower = (> current (* baseline ngrid-bench-compare--tolerance))
           do (ngrid-bench--say "%-16s %8.3f %8.3f %+6.0f%%%s" name baseline current
                                (* 100 (1- (/ current baseline))) (if slower "  SLOWER" ""))
           count slower))

(defun ngrid-bench-compare ()
  "Print a table, and exit with 1 if a scene is slower than the baseline's.
The command line has the name of the display, and the two files of samples."
  (pcase-let ((`(,display . ,files) command-line-args-left))
    (ngrid-bench--say "Emacs %s, %s; milliseconds a frame" emacs-version display)
    (let ((samples (mapcar #'ngrid-bench-compare--read-samples files)))
      (if (getenv "NGRID_BASELINE")
          (kill-emacs (min 1 (apply #'ngrid-bench-compare--print-beside-revision samples)))
        (apply #'ngrid-bench-compare--print-beside-stock samples)
        (kill-emacs 0)))))

(provide 'ngrid-bench-compare)
;;; ngrid-bench-compare.el ends here
