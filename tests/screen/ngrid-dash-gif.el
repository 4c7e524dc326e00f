;;; ngrid-dash-gif.el --- The README's opening picture  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; Exports the first seconds of the run with which the tests finish Dash.

;;; Code:

(require 'ngrid-dash-test)

(defconst ngrid-dash-gif--length 3800000000
  "The nanoseconds to show.  Many more would take the file over 600 KB.")

(defun ngrid-dash-gif ()
  "Write docs/dash.gif."
  (ngrid-export-gif (cl-loop with left = ngrid-dash-gif--length
                             for step in ngrid-dash-test-run while (> left 0)
                             collect (if (consp step) step (min step left))
                             unless (consp step) do (cl-decf left step))
                    (expand-file-name "docs/dash.gif" (getenv "NGRID_ROOT"))
                    2))

(provide 'ngrid-dash-gif)
;;; ngrid-dash-gif.el ends here
