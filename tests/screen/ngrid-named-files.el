;;; ngrid-named-files.el --- Pictures as other systems pass them  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; tests/platforms runs this with a module that has NGRID_NAMED_SCRATCH_FILES.
;; The game stays open, so that its files are left for Emacs's exit to remove.

;;; Code:

(require 'ngrid-screen)

(ert-deftest ngrid-zz-named-files-hold-the-pictures-and-are-private ()
  (call-interactively 'ngrid-room)
  (redisplay t)
  (let ((files (directory-files (getenv "TMPDIR") t "\\`ngrid-")))
    (should files)
    (should (equal (delete-dups (mapcar #'file-modes files)) '(#o600)))))

(provide 'ngrid-named-files)
;;; ngrid-named-files.el ends here
