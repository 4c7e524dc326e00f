;;; ngrid-announce.el --- Know of an installed game without loading it  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: base

;;; Commentary:

;; Emacs does not know `ngrid-define-game', so a cookie above it copies the
;; whole definition into the package's autoloads.  There the macro only
;; announces the game.  This file is all that it loads at start-up.

;;; Code:

(defvar ngrid--announced-games nil "Each (NAME . DOC) of the games that packages have.")

(defun ngrid--announcement (name doc)
  "In a file of autoloads, return the form that announces the game NAME with DOC.
Elsewhere return nil."
  (let ((file (macroexp-file-name)))
    ;; straight.el evaluates a copy of the forms, and binds only `load-file-name'.
    (and (or (and load-file-name (not (bound-and-true-p byte-compile-current-file))
                  (ngrid--autoloads-p load-file-name))
             (and file (ngrid--autoloads-p file)))
         `(progn (require 'ngrid-announce) (ngrid--announce-game ',name ,doc)))))

(defun ngrid--autoloads-p (file)
  "Return non-nil if FILE gathers the autoloads of packages."
  (or (string-match-p "\\(?:autoloads\\|loaddefs\\)\\(?:\\.elc?\\)?\\(?:\\.gz\\)?\\'" file)
      (and (bound-and-true-p package-quickstart-file)
           (string-prefix-p (expand-file-name (symbol-value 'package-quickstart-file)) file))))

(defun ngrid--defining-library (name directory)
  "Return the library in DIRECTORY that defines the game NAME.
The autoloads do not say, so unless one has the game's name, all are searched."
  (let ((form (format "^(ngrid-define-game[ \t\r\n]+%s[ \t\r\n]" (regexp-quote name))))
    (or (catch 'found
          (unless (file-exists-p (expand-file-name (concat name ".el") directory))
            (with-temp-buffer
              (dolist (file (directory-files directory t "\\`[^.].*\\.el\\'"))
                (unless (ngrid--autoloads-p file)
                  (insert-file-contents-literally file nil nil nil t)
                  (goto-char (point-min))
                  (when (re-search-forward form nil t) (throw 'found (file-name-base file))))))))
        name)))

(defun ngrid--announce-game (name doc)
  "Make NAME a command that loads its game, which DOC describes."
  (setf (alist-get name ngrid--announced-games) doc)
  (autoload name (save-match-data
                   (ngrid--defining-library (symbol-name name)
                                            (file-name-directory (or load-file-name "./"))))
    doc t))

(provide 'ngrid-announce)
;;; ngrid-announce.el ends here
