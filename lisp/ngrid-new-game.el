;;; ngrid-new-game.el --- Begin a game, and pack it for others  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; In the templates, NAME stands for the game's name, TITLE for the same
;; with capitals, and VERSION for ngrid's.  A backslash before a semicolon
;; keeps Emacs's tools from taking that line for one of this file's.

;;; Code:

(require 'ngrid-error)

(defconst ngrid--game-template "\
\;;; NAME.el --- Collect coins against the clock  -*- lexical-binding: t; -*-

\;; Version: 1.0
\;; Package-\
Requires: ((emacs \"28.1\") (ngrid \"VERSION\"))
\;; Keywords: games

\;;; Commentary:

\;; To play, evaluate this buffer and run the command `NAME'.

\;;; Code:

(require 'ngrid-error)

\(require 'ngrid)

\(defvar-local NAME--hero nil \"Where the hero is, as (X . Y).\")

\(defun NAME--drop-coin ()
  \"Put a coin on a free cell.\"
  (pcase-let ((`(,x . ,y) (ngrid-random-cell 'floor)))
    (ngrid-set-cell x y 'coin)))

\(defun NAME--start ()
  \"Set up a new game, which lasts half a minute.\"
  (ngrid-outline 0 0 16 12 'wall)
  (setq NAME--hero (cons 8 6))
  (ngrid-set-cell 8 6 'hero)
  (NAME--drop-coin)
  (ngrid-after 30 #'NAME--finish))

\(defun NAME--finish ()
  \"End the game.\"
  (ngrid-sound 'win)
  (ngrid-game-over \"Time is up\"))

\(defun NAME--update ()
  \"Move the hero, and take the coin if it is there.\"
  (pcase-let* ((`(,x . ,y) NAME--hero)
               (`(,dx . ,dy) (or (ngrid-direction) '(0 . 0)))
               (to-x (+ x dx))
               (to-y (+ y dy)))
    (unless (ngrid-cell-is to-x to-y 'solid)
      (when (ngrid-cell-is to-x to-y 'coin)
        (ngrid-sound 'coin)
        (setq ngrid-score (1+ ngrid-score))
        (NAME--drop-coin))
      (ngrid-set-cell x y 'floor)
      (ngrid-set-cell to-x to-y 'hero)
      (setq NAME--hero (cons to-x to-y)))))

\;;;###autoload
\(ngrid-define-game NAME
  \"Collect coins against the clock.\"
  :name \"TITLE\" :size '(16 . 12) :buttons 'directions :scores t
  :tiles '((floor :color \"#1c2030\" :flat t)
           (wall :color \"#5a6988\" :char ?# :flags (solid))
           (hero :color \"#4cc9f0\" :char ?@)
           (coin :color \"#ffd23f\" :char ?$
                 :art (\".xx.\" \"xxxx\" \"xxxx\" \".xx.\")))
  :start #'NAME--start
  :update #'NAME--update)

\(provide 'NAME)
\;;; NAME.el ends here
"
  "The text of a new game.")

(defconst ngrid--test-template "\
\;;; NAME-test.el --- Tests of TITLE  -*- lexical-binding: t; -*-

\;;; Commentary:

\;; Evaluate the game and this buffer, and run the command `ert'.

\;;; Code:

(require 'ngrid-error)

\(require 'ert)
\(require 'NAME)

\(ert-deftest NAME-a-coin-scores ()
  (ngrid-with-game 'NAME
    (ngrid-test-keys \"RET\")
    (ngrid-set-cell 9 6 'coin)
    (ngrid-test-keys \"<right>\")
    (should (equal (ngrid-find 'hero) '((9 . 6))))
    (should (equal (ngrid-test-sounds) '(coin)))
    (should (= ngrid-score 1))))

\(ert-deftest NAME-time-runs-out ()
  (ngrid-with-game 'NAME
    (ngrid-test-keys \"RET\")
    (ngrid-test-wait 31)
    (should (eq ngrid-state 'over))))

\;;; NAME-test.el ends here
"
  "The text of a new game's tests.")

(declare-function lm-header "lisp-mnt")

(defun ngrid--file-header (file header)
  "Return the value of HEADER in the Lisp FILE, or nil."
  (require 'lisp-mnt)
  (with-temp-buffer
    (insert-file-contents file)
    (lm-header header)))

(defun ngrid--write-new-file (file text)
  "Write TEXT to FILE, which must not exist."
  (let ((coding-system-for-write 'utf-8-unix))
    (write-region text nil file nil 'silent nil 'excl)))

(defun ngrid--fill-template (template name)
  "Return TEMPLATE for the game NAME."
  (let ((case-fold-search nil)
        (words `(("NAME" . ,name) ("TITLE" . ,(capitalize (string-replace "-" " " name)))
                 ("VERSION" . ,(ngrid--file-header (locate-library "ngrid.el") "Version")))))
    (replace-regexp-in-string (regexp-opt (mapcar #'car words))
                              (lambda (word) (cdr (assoc word words))) template t t)))

;;;###autoload
(defun ngrid-new-game (name directory)
  "Write a small game called NAME, and its tests, and show the game's file.
They go in a directory called NAME within DIRECTORY.  No file is ever
replaced.  Return the game's file."
  (interactive (list (read-string "Name of the new game, such as coin-rush: ")
                     (read-directory-name "Make its directory in: ")))
  (unless (and (stringp name)
               (let ((case-fold-search nil)) (string-match-p "\\`[a-z][a-z0-9-]*\\'" name)))
    (ngrid--error "A game's name has small letters, digits and hyphens, unlike %s"
                  (ngrid--describe name)))
  (let* ((home (expand-file-name name directory))
         (game (expand-file-name (concat name ".el") home))
         (test (expand-file-name (concat name "-test.el") home))
         (symbol (intern name)))
    (dolist (file (list game test))
      (when (or (file-attributes file) (find-buffer-visiting file))
        (ngrid--error "%s exists already: choose another name" file)))
    (when (or (fboundp symbol) (memq symbol '(nil t)) (locate-library name)
              (fboundp (intern (concat name "-mode"))))
      (ngrid--error "Emacs already has something called %s: choose another name" name))
    (make-directory home t)
    (ngrid--write-new-file game (ngrid--fill-template ngrid--game-template name))
    (ngrid--write-new-file test (ngrid--fill-template ngrid--test-template name))
    (find-file game)
    (message "To play it: M-x eval-buffer, then M-x %s" name)
    game))

;;;; Packing

(defconst ngrid--unpacked-files
  (rx (or (seq bos (any ".#"))
          (seq (or "~" ".elc" ".eln" ".tar" "-test.el" "-pkg.el" "-autoloads.el") eos)))
  "Matches the names of the files and directories that a package leaves out.")

(declare-function package-buffer-info "package")
(declare-function package-desc-full-name "package")
(declare-function package-generate-description-file "package")

(defun ngrid--copy-for-package (from to)
  "Copy what belongs in a package from the directory FROM to the new one TO."
  (make-directory to)
  (dolist (name (directory-files from))
    (let ((file (file-name-concat from name))
          (copy (file-name-concat to name)))
      (cond ((string-match-p ngrid--unpacked-files name))
            ((file-regular-p file) (copy-file file copy))
            ((file-symlink-p file) (ngrid--error "%s is a link: put a copy in its place" file))
            ((file-directory-p file) (ngrid--copy-for-package file copy))))))

(defun ngrid--describe-package (package file)
  "Write FILE, which tells package.el about PACKAGE."
  (package-generate-description-file package file)
  ;; Emacs 30 would warn of its own file.
  (with-temp-file file
    (insert-file-contents file)
    (when (search-forward "no-byte-compile: t -*-" (line-end-position) t)
      (replace-match "no-byte-compile: t; lexical-binding: t -*-"))))

(defun ngrid--make-tar (directory target)
  "Make TARGET an archive of DIRECTORY, which is within `default-directory'."
  (let ((tar (or (executable-find "tar") (ngrid--error "Packing a game needs the program tar")))
        ;; macOS would add hidden files.
        (process-environment (cons "COPYFILE_DISABLE=1" process-environment)))
    (with-temp-buffer
      (unless (eql 0 (call-process tar nil t nil "--format=ustar" "-cf" "new.tar" "--" directory))
        (ngrid--error "Packing failed: %s" (buffer-string))))
    (rename-file "new.tar" target t)))

;;;###autoload
(defun ngrid-pack-game (file)
  "Pack the game in FILE, with all in its directory, for `package-install-file'.
The directory must have the game's name.  Tests, backups, compiled files
and hidden files are left out.  The package is NAME-VERSION.tar in that
directory, and replaces any of that name.  Return its file."
  (interactive (list (read-file-name "Game's file: " nil buffer-file-name t)))
  (require 'package)
  (let ((home (file-name-directory (expand-file-name file)))
        (name (file-name-base file)))
    ;; This keeps a game in someone's home directory from taking all of that along.
    (unless (equal (file-name-nondirectory (directory-file-name home)) name)
      (ngrid--error "Move the game and its files into a directory called %s" name))
    (let* ((package (with-temp-buffer (insert-file-contents file) (package-buffer-info)))
           (full-name (package-desc-full-name package))
           (target (expand-file-name (concat full-name ".tar") home))
           (default-directory (file-name-as-directory (make-temp-file "ngrid-" t))))
      (unwind-protect
          (progn (ngrid--copy-for-package home (expand-file-name full-name))
                 (ngrid--describe-package
                  package (expand-file-name (format "%s/%s-pkg.el" full-name name)))
                 (ngrid--make-tar full-name target))
        (delete-directory default-directory t))
      (message "Wrote %s" target)
      target)))

(provide 'ngrid-new-game)
;;; ngrid-new-game.el ends here
