;;; ngrid-collect.el --- Collect garbage between frames  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: world

;;; Commentary:

;; Emacs collects garbage while it works, so in a game that is in the middle
;; of a frame, which is then shown late.  The same pause goes unseen just
;; after a frame, if it fits before the next.  No setting is changed.

;;; Code:

(defconst ngrid--collection-check-period 0.2
  "The seconds between looks at whether a collection is coming.")

(defconst ngrid--longest-frame-to-protect 0.05
  "In a slower game, a frame that waits for a collection is not seen to be late.")

(defvar ngrid--collection-checked 0 "The time of the last such look.")
(defvar ngrid--collections-seen '(0 . 0) "The values of `gcs-done' and `gc-elapsed' then.")
(defvar ngrid--collection-seconds 0 "How long the latest collections took, on average.")

(defun ngrid--collection-length ()
  "Return the seconds that the next collection is likely to take."
  (pcase-let ((`(,count . ,elapsed) ngrid--collections-seen))
    (when (> gcs-done count)
      (setq ngrid--collection-seconds (/ (- gc-elapsed elapsed) (- gcs-done count))
            ngrid--collections-seen (cons gcs-done gc-elapsed))))
  ngrid--collection-seconds)

(defun ngrid--collect-between-frames (period slack)
  "Show a frame that lasts PERIOD seconds, and collect if that will soon be due.
The next frame is due in SLACK seconds.  Collecting early means collecting
more often, so a pause that would be seen anyway is left to Emacs."
  (when (and (<= period ngrid--longest-frame-to-protect) (> slack (* 0.7 period))
             (> (abs (- (float-time) ngrid--collection-checked)) ngrid--collection-check-period))
    (setq ngrid--collection-checked (float-time))
    (when (and (< (ngrid--collection-length) (+ slack (/ period 2))) (redisplay))
      (garbage-collect-maybe 2))))

(provide 'ngrid-collect)
;;; ngrid-collect.el ends here
