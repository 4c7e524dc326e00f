;;; ngrid-bench-compile.el --- Time to compile the module  -*- lexical-binding: t; -*-

;;; Code:

(require 'benchmark)
(require 'ngrid-compile)

(defun ngrid-bench-compile ()
  "Print the time that `ngrid-compile-module' takes."
  (let ((ngrid-module-directory (make-temp-file "ngrid-bench" t))
        (inhibit-message t))
    (unwind-protect
        (princ (format "Compiling the module with %s on %d cores: %.1f s\n"
                       (ngrid--find-compiler) (num-processors)
                       (benchmark-elapse (ngrid--conclude-build (ngrid--compile-and-wait)))))
      (delete-directory ngrid-module-directory t))))

(provide 'ngrid-bench-compile)
;;; ngrid-bench-compile.el ends here
