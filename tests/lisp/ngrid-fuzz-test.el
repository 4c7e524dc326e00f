;;; ngrid-fuzz-test.el --- No call crashes or hangs Emacs  -*- lexical-binding: t; -*-

;;; Commentary:

;; A failure shows the last calls that were made.  For a long run, under
;; the sanitizers, and from another seed:
;;
;;   NGRID_FUZZ_CALLS=100000 NGRID_FUZZ_SEED=2 tests/run sanitize

;;; Code:

(require 'ert)

(defconst ngrid-fuzz-test--patience 60
  "The seconds after which a call counts as hung.")

(defun ngrid-fuzz-test--run (seed calls home)
  "Make CALLS random calls from SEED, in an Emacs that lives in HOME.
Leave the end of its output in this buffer.  Return its exit status, or `hung'."
  (let* ((process-environment `(,(concat "HOME=" home) ,(concat "TMPDIR=" home)
                                "XDG_CONFIG_HOME" ,@process-environment))
         (path (mapcar #'expand-file-name load-path))
         (default-directory (file-name-as-directory home))
         (emacs (make-process
                 :name "fuzz" :buffer (current-buffer) :connection-type 'pipe :sentinel #'ignore
                 :command (list (expand-file-name invocation-name invocation-directory)
                                "-Q" "--batch" "--module-assertions" "--eval"
                                (prin1-to-string `(progn (setq load-path ',path)
                                                         (require 'ngrid-fuzz-calls)
                                                         (ngrid-fuzz-run ,seed ,calls))))))
         (heard (float-time)))
    (unwind-protect
        (progn
          (while (cond ((accept-process-output emacs 1) (setq heard (float-time)))
                       ((process-live-p emacs)
                        (< (- (float-time) heard) ngrid-fuzz-test--patience)))
            (delete-region (point-min) (max (point-min) (- (point-max) 12000))))
          (if (process-live-p emacs) 'hung (process-exit-status emacs)))
      (delete-process emacs))))

(ert-deftest ngrid-fuzz-random-calls-give-values-or-errors ()
  (let ((seed (or (getenv "NGRID_FUZZ_SEED") "1"))
        (calls (string-to-number (or (getenv "NGRID_FUZZ_CALLS") "15000")))
        (home (make-temp-file "ngrid-fuzz" t)))
    (with-temp-buffer
      (let ((status (unwind-protect (ngrid-fuzz-test--run seed calls home)
                      (delete-directory home t))))
        (ert-info ((buffer-string)) (should (eql status 0))))
      (goto-char (point-max))
      (search-backward "(:functions")
      (pcase-let ((`(:functions ,count :harmful ,harmful :never-returned ,names)
                   (read (current-buffer))))
        (should-not harmful)
        ;; Calls that all stopped at the first check would prove nothing.
        (should (> count 200))
        (should (length< names (/ count 10)))))))

(provide 'ngrid-fuzz-test)
;;; ngrid-fuzz-test.el ends here
