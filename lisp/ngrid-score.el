;;; ngrid-score.el --- High-score files  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: base

;;; Commentary:

;; Scores go where gamegrid puts them, in its formats, so the two can
;; share a file.  The module parses, ranks and writes.  This file finds
;; the score file and describes the player.

;;; Code:

(require 'ngrid-error)
(require 'ngrid-file)
(require 'ngrid-module)
(require 'ngrid-rehearsal)
(require 'subr-x)

(ngrid--natives ngrid--add-score-row ngrid--count-rows-to-keep ngrid--read-best-score
  ngrid--read-score-rank ngrid--score-field)

(defvar gamegrid-user-score-file-directory)

(defcustom ngrid-score-file-length 50
  "How many scores a score file keeps.
Adding a score to a file that has this many, or more, drops the
worst one.  A game may give it a buffer-local value."
  :type 'natnum
  :group 'ngrid)

(defvar ngrid--latest-scores nil
  "The last score added to each file, as an alist of (FILE ROW REVERSE).")

;;;; Where scores go

(defun ngrid--score-helper ()
  "Return the name that Emacs's program for updating scores has, if it exists."
  (let ((helper (expand-file-name "update-game-score" exec-directory)))
    (and (file-exists-p helper) helper)))

(defun ngrid--score-helper-privileged-p ()
  "Return non-nil if Emacs has a setgid or setuid program for updating scores."
  (when-let* ((helper (ngrid--score-helper)))
    (/= 0 (logand #o6000 (file-modes helper)))))

(defun ngrid--shared-score-file (file)
  "Return the system-wide score file called FILE, if there is one to use."
  (when (and shared-game-score-directory (ngrid--real-p)
             (not (file-name-absolute-p file))
             (ngrid--score-helper-privileged-p))
    (let ((shared (expand-file-name file shared-game-score-directory)))
      (and (file-exists-p shared) shared))))

(defun ngrid--score-directory ()
  "Return the directory of the user's score files, which is gamegrid's."
  (if (boundp 'gamegrid-user-score-file-directory)
      (or gamegrid-user-score-file-directory temporary-file-directory)
    (locate-user-emacs-file "games/")))

(defun ngrid--old-windows-score-file (file)
  "Return the score file FILE that gamegrid has made on Windows, if there is one."
  (when (eq system-type 'windows-nt)
    (let ((old (expand-file-name file temporary-file-directory)))
      (and (file-regular-p old) old))))

(defun ngrid--score-file (file)
  "Return the absolute name of the score file FILE."
  (unless (and (stringp file) (not (string-empty-p (file-name-nondirectory file))))
    (ngrid--error "A score file needs a name such as \"my-scores\", not %s" (ngrid--describe file)))
  (ngrid--stand-in-file
   (or (ngrid--shared-score-file file)
       (let ((own (expand-file-name file (ngrid--score-directory))))
         (or (and (not (file-exists-p own)) (ngrid--old-windows-score-file file)) own)))))

;;;; Rows

(defun ngrid--read-scores (file reader &rest arguments)
  "Call READER with the path of the score file FILE, and then ARGUMENTS."
  (ngrid--call-with-path (ngrid--score-file file) 'read
                         (lambda (path) (apply reader path arguments))))

(defun ngrid--new-score-row (score)
  "Return the row for the user's SCORE, as the bytes (SCORE PLAYER DATE)."
  (unless (or (integerp score) (and (floatp score) (< (abs score) 1.0e+INF)))
    (ngrid--error "A score must be a finite number"))
  (let ((player (format "%s <%s>" (or (user-full-name) "") (or user-mail-address ""))))
    (list (number-to-string (truncate score))
          (string-trim (ngrid--score-field (encode-coding-string player 'utf-8-unix)))
          (current-time-string))))

;;;; Adding

(defun ngrid--add-shared-score (file row length reverse)
  "Have Emacs's privileged program add ROW to the shared score file FILE.
Return its rank among the LENGTH best, lowest first if REVERSE is non-nil."
  (pcase-let ((`(,score ,player ,date) row)
              (kept (ngrid--read-scores file #'ngrid--count-rows-to-keep length reverse)))
    (with-temp-buffer
      (let* ((default-directory "/")
             (status (apply #'call-process (ngrid--score-helper) nil t nil
                            `("-m" ,(number-to-string kept)
                              "-d" ,(expand-file-name shared-game-score-directory)
                              ,@(and reverse '("-r"))
                              "--" ,file ,score ,(concat player "  " date)))))
        (unless (eql status 0)
          (ngrid--error "The program update-game-score failed (%s): %s"
                        status (string-trim (buffer-string)))))))
  (ngrid--read-scores file #'ngrid--read-score-rank row reverse))

(defun ngrid--add-own-score (file row length reverse)
  "Add ROW to the user's score file FILE.
Return its rank among the LENGTH best, lowest first if REVERSE is non-nil."
  (pcase-let ((`(,score ,player ,date) row)
              (login (encode-coding-string (user-login-name) 'utf-8-unix))
              (gamegrid-uses-helper (and (ngrid--score-helper)
                                         (not (ngrid--score-helper-privileged-p))
                                         (not (file-name-absolute-p file)))))
    (ngrid--call-with-path (ngrid--score-file file) 'write
                           (lambda (path)
                             (ngrid--add-score-row path score player date login
                                                   gamegrid-uses-helper length reverse)))))

(defun ngrid--record-score (file score length reverse)
  "Add SCORE to the score file FILE, and return its rank or nil.
Keep the LENGTH best scores, which are the lowest if REVERSE is non-nil."
  (let ((target (ngrid--score-file file)))
    (condition-case failure
        (let* ((row (ngrid--new-score-row score))
               (rank (cond
                      ((not (and (fixnump length) (>= length 0)))
                       (ngrid--error "The score file's length must be a count of rows, not %s"
                                     (ngrid--describe length)))
                      ((ngrid--shared-score-file file)
                       (ngrid--add-shared-score file row length reverse))
                      (t (ngrid--add-own-score file row length reverse)))))
          (setf (alist-get target ngrid--latest-scores nil nil #'equal)
                (list (and rank row) reverse))
          rank)
      ((ngrid-error file-error)
       (ngrid--error "The score %s was not saved in %s.  %s" (ngrid--describe score) target
                     (ngrid--reason failure))))))

(defun ngrid-record-score (file score &optional reverse)
  "Add SCORE to the score file FILE, and return its rank.
The best rank is 1.  Return nil if the file is full, by
`ngrid-score-file-length', and the score beats none in it.  If
REVERSE is non-nil, lower scores are better.  A float is truncated.

A relative FILE is in `gamegrid-user-score-file-directory', unless
the system has a shared score file of that name."
  (ngrid--record-score file score ngrid-score-file-length reverse))

(defun ngrid-best-score (file &optional reverse)
  "Return the best score in the score file FILE, or nil if it has none.
If REVERSE is non-nil, that is the lowest."
  (ngrid--read-scores file #'ngrid--read-best-score reverse))

(provide 'ngrid-score)
;;; ngrid-score.el ends here
