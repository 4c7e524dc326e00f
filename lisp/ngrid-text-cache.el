;;; ngrid-text-cache.el --- The text and marks of the last frame  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: gamegrid

;;; Commentary:

;; A frame reads the text near a window, and finds its marks.  What it read
;; stays valid while nothing changes the buffer but `gamegrid-set-cell' in
;; plain rows: those that are ASCII and have the mark t on every cell.  Such a
;; write needs no lookup of text properties, and updates the cached text, so
;; the next frame reads nothing and makes no garbage.
;;
;; The variables are global, which makes them much faster to read.

;;; Code:

(require 'cl-lib)
(require 'gamegrid)
(require 'ngrid-marks)

(defvar ngrid--cached-buffer nil "The buffer that the cache is valid for, or nil.")
(defvar ngrid--cached-tick nil "That buffer's `buffer-modified-tick' after the last known write.")
(defvar ngrid--cached-quick nil "That buffer's `ngrid--quick'.")
(defvar ngrid--cached-glyphs nil "Non-nil if that buffer's tiles are images.")
(defvar ngrid--cached-text "" "The text that was last read.")
(defvar ngrid--cached-start 0 "The position of `ngrid--cached-text'.")
(defvar ngrid--cached-spans (make-vector 256 nil) "What `ngrid--spans' was for that text.")
(defvar ngrid--cached-cells-end nil "The end of the last of those spans, or nil.")
(defvar ngrid--plain-start 0 "The start of the longest series of plain rows in that text.")
(defvar ngrid--plain-end 0 "The end of that series.")

(defun ngrid--read-text (start end)
  "Return the text from START to END, with a substitute for what is not Unicode."
  (let ((text (buffer-substring-no-properties start end)))
    (cond ((not enable-multibyte-characters) (decode-coding-string text 'latin-1-unix t))
          ((= (string-bytes text) (length text)) text)
          (t (replace-regexp-in-string "[\x110000-\x3fff7f\x3fff80-\x3fffff]" "?" text t t)))))

(defun ngrid--find-plain-rows ()
  "Set `ngrid--plain-start' and `ngrid--plain-end' from `ngrid--cached-spans'."
  (setq ngrid--plain-start 0 ngrid--plain-end 0)
  (let ((spans ngrid--cached-spans) (index 0) start end)
    (while (aref spans index)
      (cond ((not (eq (aref spans (+ index 2)) t)) (setq start nil))
            ((not (and start (eq (1+ end) (aref spans index)) (eq (char-after end) ?\n)))
             (setq start (aref spans index))))
      (setq end (aref spans (1+ index)) index (+ index 3))
      (when (and start (> (- end start) (- ngrid--plain-end ngrid--plain-start)))
        (setq ngrid--plain-start start ngrid--plain-end end)))))

(defsubst ngrid--text-cache-valid-p ()
  "Return non-nil if the cache describes this buffer as it is."
  (and (eq (current-buffer) ngrid--cached-buffer) (eq (buffer-modified-tick) ngrid--cached-tick)))

(defun ngrid--update-text-cache (start end take-images)
  "Make the cache describe this buffer from START to END.
See `ngrid--scan' for TAKE-IMAGES."
  (unless (and (ngrid--text-cache-valid-p) (not take-images) (eq start ngrid--cached-start)
               (eq (- end start) (length ngrid--cached-text)))
    (setq ngrid--cached-buffer nil
          ngrid--cached-cells-end (ngrid--scan start end take-images)
          ngrid--cached-start start
          ngrid--cached-text (if ngrid--cached-cells-end (ngrid--read-text start end) ""))
    ;; The next scan gets the other vector.
    (cl-rotatef ngrid--cached-spans ngrid--spans)
    (when (and (not take-images) (eq (string-bytes ngrid--cached-text) (- end start)))
      (ngrid--find-plain-rows)
      (setq ngrid--cached-buffer (current-buffer)
            ngrid--cached-tick (buffer-modified-tick)
            ngrid--cached-quick (or ngrid--quick (eval-when-compile (make-vector 128 0)))
            ngrid--cached-glyphs (eq gamegrid-display-mode 'glyph)))))

(defun ngrid--call-keeping-text-cache (function)
  "Call FUNCTION, which changes neither text nor marks, and keep the cache valid."
  (let ((valid (ngrid--text-cache-valid-p)))
    (funcall function)
    (when valid (setq ngrid--cached-tick (buffer-modified-tick)))))

(provide 'ngrid-text-cache)
;;; ngrid-text-cache.el ends here
