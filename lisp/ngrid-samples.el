;;; ngrid-samples.el --- Reach the sample games  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; A package has the samples beside this file.  A checkout has them in
;; examples/, which is not on `load-path' and is not searched for
;; autoloads.  So this form goes whole into the package's autoloads.

;;; Code:

(require 'ngrid-home)

;;;###autoload
(progn
  (defconst ngrid--samples
    '(ngrid-dash ngrid-bricks ngrid-caves ngrid-snake ngrid-four ngrid-life ngrid-room)
    "The commands that start the sample games, best first.
Each is in a file of its name.")
  (dolist (sample ngrid--samples)
    (unless (fboundp sample)
      (let* ((lisp (file-name-directory (or load-file-name default-directory)))
             (example (and (not (file-exists-p (format "%s%s.el" lisp sample)))
                           (ngrid--locate (format "examples/%s.el" sample) lisp))))
        (autoload sample (if example (file-name-sans-extension example) (symbol-name sample))
          "Play one of ngrid's sample games." t)))))

(provide 'ngrid-samples)
;;; ngrid-samples.el ends here
