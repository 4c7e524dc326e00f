;;; ngrid-limits-test.el --- Refusals with little memory  -*- lexical-binding: t; -*-

;;; Commentary:

;; Each test runs in an Emacs that `ulimit -v' leaves 48 MB to spare.  So a
;; refusal that came after allocating would be about memory, not the limit.

;;; Code:

(require 'ert)
(require 'ngrid)

(defun ngrid-limits-test--run (kilobytes form)
  "Return the value of FORM in a game, in a new Emacs that has KILOBYTES of memory."
  (let ((default-directory (file-name-as-directory (make-temp-file "ngrid-limits" t)))
        (program `(let ((gamegrid-user-score-file-directory default-directory)
                        (user-emacs-directory default-directory))
                    (ngrid-init '((ground :color "black") (wall :color "gray")))
                    (ngrid-init-buffer 4 4 'wall)
                    (prin1 ,form)))
        ;; Otherwise glibc reserves 64 MB for each thread, but only where there is room.
        (process-environment (cons "MALLOC_ARENA_MAX=1" process-environment))
        (path (mapcar #'expand-file-name load-path)))
    (with-temp-buffer
      (let ((status (unwind-protect
                        (call-process
                         "sh" nil t nil "-c" (format "ulimit -v %s && exec \"$@\"" kilobytes) "sh"
                         (expand-file-name invocation-name invocation-directory) "-Q" "--batch"
                         "--eval" (format "(setq load-path '%S)" path) "-l" "ngrid"
                         "--eval" (format "(with-temp-buffer %S)" program))
                      (delete-directory default-directory t))))
        (ert-info ((buffer-string)) (should (eql status 0))))
      (read (buffer-string)))))

(defun ngrid-limits-test--refusals (&rest cases)
  "Check CASES, each (WORDS FORM): FORM signals WORDS, and leaves the grid."
  (let* ((used (ngrid-limits-test--run "unlimited"
                                       '(alist-get 'vsize (process-attributes (emacs-pid)))))
         (results (ngrid-limits-test--run
                   (+ used 48000)
                   `(mapcar (lambda (form)
                              (condition-case failure (ignore (eval form t))
                                (ngrid-error (cons (cadr failure) (ngrid-count 'wall)))))
                            ',(mapcar #'cadr cases)))))
    (cl-loop for (words form) in cases
             for (message . walls) in results
             do (ert-info ((format "%S" form))
                  (should (string-search words (or message "Not refused")))
                  (should (= walls 16))))))

(ert-deftest ngrid-limits-sizes-are-refused-before-allocating ()
  (ngrid-limits-test--refusals
   '("0 to 4096" (ngrid-init-buffer 4097 4096 'ground))
   '("0 to 4096" (ngrid-init-buffer 16777216 16777216 'ground))
   '("out of range" (ngrid-init-buffer 1 (ash 1 40) 'ground))
   '("0 to 4096" (with-temp-buffer
                   (ngrid-accelerate-mode 1)
                   (gamegrid-init-buffer 100000 100000 0)))
   '("0 to 4096" (ngrid-restore '( :layers ((map nil ((99999 . 99999) (wall) "0oooo")))
                                   :fog nil :camera (0 . 0))))
   '("damaged" (ngrid-restore '( :layers ((map nil ((4096 . 4096) (wall) "0ooo0")))
                                 :fog nil :camera (0 . 0))))
   '("4096 pixels" (ngrid-define-tiles `((huge :art ,(make-list 4097 (make-string 4097 ?.))))))
   '("16 layers" (dotimes (_ 1000000) (ngrid-add-layer (gensym))))
   '("16" (ngrid-input-policy 16777216))))

(ert-deftest ngrid-limits-a-wrong-number-names-its-function ()
  (ngrid-limits-test--refusals
   '("ngrid-random needs a whole number, not 1.5" (ngrid-random 1.5))
   '("ngrid-random needs a smaller number" (ngrid-random (ash 1 70)))))

(ert-deftest ngrid-limits-files-are-refused-before-reading ()
  (let ((huge '(progn (write-region "x" nil "huge" (ash 1 30) 'silent) (expand-file-name "huge"))))
    (ngrid-limits-test--refusals
     `("over the limit" (ngrid-record-score ,huge 1))
     `("over the limit" (ngrid-best-score ,huge))
     `("16 MiB" (ngrid-define-tiles (list (list 'huge :sheet ,huge))))
     `("over the limit" (progn (ngrid-define-save 'game) (ngrid-load 'game ,huge))))))

(ert-deftest ngrid-limits-running-out-of-memory-is-an-error ()
  (ngrid-limits-test--refusals
   '("not enough memory" (ngrid-init-buffer 4096 4096 'ground))
   '("not enough memory" (ngrid-restore '( :layers ((map nil ((4096 . 4096) (wall) "0PPPP@")))
                                           :fog nil :camera (0 . 0))))))

(provide 'ngrid-limits-test)
;;; ngrid-limits-test.el ends here
