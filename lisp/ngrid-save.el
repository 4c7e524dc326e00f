;;; ngrid-save.el --- Save a game, and go on with it  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: toolkit

;;; Commentary:

;; A save is a line that names the format, the lines of ngrid-serial.el, and
;; a line with their checksum.  Loading checks everything before it changes
;; anything, and sets only the variables that the game declared.

;;; Code:

(require 'cl-lib)
(require 'ngrid-call)
(require 'ngrid-clock)
(require 'ngrid-error)
(require 'ngrid-file)
(require 'ngrid-grid)
(require 'ngrid-parts)
(require 'ngrid-rehearsal)
(require 'ngrid-serial)
(require 'ngrid-step)

(defconst ngrid--save-format 2 "The format of the saves that this version writes.")
(defconst ngrid--largest-save (* 64 1024 1024) "How many bytes a save may have.")

(cl-defun ngrid-define-save (game &key (version 1) variables migrate)
  "Declare what `ngrid-save' keeps for GAME, a symbol.
Beside the grid, entities, dialogue, random numbers, delays, score and state,
that is the list of VARIABLES.  VERSION is a positive integer.
MIGRATE is called with a save of an older version, as a plist, and with
that version.  It returns the plist as this version would have it.

A game from `ngrid-define-game' that is called GAME is then also saved
whenever a run is left, and its title offers to continue."
  (declare (indent 1))
  (unless (and game (symbolp game) (string-match-p "\\`[[:alnum:]_-]+\\'" (symbol-name game)))
    (ngrid--error "A save's name is a symbol of letters, digits and hyphens, not %s"
                  (ngrid--describe game)))
  (unless (and (fixnump version) (> version 0))
    (ngrid--error ":version is a positive integer, not %s" (ngrid--describe version)))
  (unless (and (proper-list-p variables)
               (cl-every (lambda (name)
                           (and (symbolp name) (boundp name) (not (macroexp-const-p name))))
                         variables))
    (ngrid--error ":variables is a list of defined variables, not %s" (ngrid--describe variables)))
  (when-let* ((fault (and migrate (ngrid--call-fault migrate 2))))
    (ngrid--error ":migrate %s" fault))
  (put game 'ngrid--save (list :version version :variables variables :migrate migrate))
  game)

(defun ngrid--save-option (game option)
  "Return OPTION of the declaration of GAME's saves."
  (plist-get (or (and (symbolp game) (get game 'ngrid--save))
                 (ngrid--error "%s has no saves; see `ngrid-define-save'" (ngrid--describe game)))
             option))

(defun ngrid-save-file (game &optional file)
  "Return the absolute name of GAME's save FILE, by default GAME.save.
A relative name is in `ngrid-save-directory'."
  (ngrid--save-option game :version)
  (let ((name (expand-file-name (or file (format "%s.save" game)) (ngrid--games-directory))))
    ;; A test may name a file of its own, but the game that it plays may not.
    (if (and file (file-name-absolute-p file) (ngrid--rehearsing-p 'test) (not (ngrid--busy-p)))
        name
      (ngrid--stand-in-file name))))

;;;; Saving

(defun ngrid--game-data (game)
  "Return the plist that a save of GAME holds."
  `( :game ,game :version ,(ngrid--save-option game :version)
     :variables ,(mapcar (lambda (name) (cons name (symbol-value name)))
                         (ngrid--save-option game :variables))
     ,@(ngrid--record-data)))

(defun ngrid--refuse-data (data words)
  "Signal which part of DATA cannot be saved.  WORDS say what the whole holds."
  ;; With one table, nothing is surveyed twice.
  (let ((met (make-hash-table :test #'eq)))
    (cl-flet ((check (value &rest name)
                (condition-case failure (ngrid--survey-data value met)
                  (ngrid--unsavable
                   (ngrid--error "Cannot save %s: it holds %s"
                                 (apply #'format name) (cadr failure))))))
      (pcase-dolist (`(,name . ,value) (plist-get data :variables))
        (check value "the variable %s" name))
      (pcase-dolist (`(,entity . ,components) (plist-get data :entities))
        (cl-loop for (name value) on components by #'cddr
                 do (check value "the component %s of entity %d" name entity)))
      (cl-loop for (part value) on data by #'cddr do (check value "the game's %s" part))))
  (ngrid--error "Cannot save the game: it holds %s" words))

(defun ngrid--checksum (start end)
  "Return the last line of a save, whose other lines are from START to END."
  (format "end %s\n" (md5 (current-buffer) start end 'utf-8-unix)))

(defun ngrid--save-bytes (data)
  "Return the contents of a save that holds DATA."
  (with-temp-buffer
    (insert (format "ngrid save %d\n" ngrid--save-format))
    (condition-case failure (ngrid--insert-data data)
      (ngrid--oversized (ngrid--error "Cannot save the game: it holds %s" (cadr failure)))
      (ngrid--unsavable (ngrid--refuse-data data (cadr failure))))
    (insert (ngrid--checksum (point-min) (point)))
    (when (> (position-bytes (point)) ngrid--largest-save)
      (ngrid--error "Cannot save the game: it is over the limit of %d MiB"
                    (ash ngrid--largest-save -20)))
    (encode-coding-string (buffer-string) 'utf-8-unix)))

(defun ngrid-save (game &optional file)
  "Save this buffer's GAME in FILE, as `ngrid-save-file' names it, and return that.
If a value is not plain data, signal its name and leave FILE alone."
  (ngrid--layer)
  (setq file (ngrid-save-file game file))
  (ngrid--replace-file file (ngrid--save-bytes (ngrid--game-data game)))
  file)

;;;; Loading

(defun ngrid--parse-save (bytes)
  "Return the data in the save whose contents are BYTES."
  (with-temp-buffer
    (insert (decode-coding-string bytes 'utf-8-with-signature))
    (goto-char (point-min))
    (let ((case-fold-search nil))
      (unless (looking-at "ngrid save \\([1-9][0-9]\\{0,8\\}\\)[ \t\r]*$")
        (ngrid--error "It is %s" (if (eobp) "empty" "not an ngrid save"))))
    (when (> (string-to-number (match-string 1)) ngrid--save-format)
      (ngrid--error "It has format %s, and needs a newer ngrid" (match-string 1)))
    (goto-char (point-max))
    (skip-chars-backward " \t\r\n")
    (let ((last (concat (delete-and-extract-region (line-beginning-position) (point)) "\n")))
      (unless (and (string-prefix-p "end " last) (= (length last) 37))
        (ngrid--error "It is cut short, or has text after its end"))
      (unless (equal last (ngrid--checksum (point-min) (point)))
        (ngrid--error "It was damaged or edited after it was saved")))
    (delete-region (point) (point-max))
    (goto-char (point-min))
    (forward-line)
    (condition-case nil (ngrid--read-data)
      (error (ngrid--error "Its data is malformed")))))

(defun ngrid--migrate (game data)
  "Return DATA as the present version of GAME has it."
  (let ((saved (and (proper-list-p data) (plist-get data :version)))
        (version (ngrid--save-option game :version))
        (migrate (ngrid--save-option game :migrate)))
    (cond ((not (natnump saved)) (ngrid--error "Its data is malformed"))
          ((not (eq (plist-get data :game) game))
           (ngrid--error "It is a save of %s, not of %s"
                         (ngrid--describe (plist-get data :game)) game))
          ((= saved version) data)
          ((and (< saved version) migrate) (ngrid--call :migrate migrate data saved))
          (t (ngrid--error "It is from version %d of %s, %s version %d" saved game
                           (if (> saved version) "which is newer than" "with no way to migrate to")
                           version)))))

(defun ngrid--adopt-save (game data)
  "Make this buffer's GAME as DATA has it, or signal and change nothing."
  (let ((variables (mapcar (lambda (name)
                             (or (assq name (plist-get data :variables))
                                 (ngrid--error "It has no value for %s" name)))
                           (ngrid--save-option game :variables)))
        (loaded (ngrid--load-record data))
        (inhibit-quit t))
    (pcase-dolist (`(,name . ,value) variables) (set (make-local-variable name) value))
    (ngrid--adopt-parts loaded)))

(defun ngrid-load (game &optional file)
  "Go on, in this buffer, with the GAME that was saved in FILE.
FILE is as for `ngrid-save-file'.  Return t, or nil if there is no
such file.  If it cannot be used, signal why and change nothing."
  (ngrid--layer)
  (setq file (ngrid-save-file game file))
  (when-let* ((bytes (ngrid--file-bytes file ngrid--largest-save)))
    (ngrid--step
      (condition-case failure
          (ngrid--adopt-save game (ngrid--migrate game (ngrid--parse-save bytes)))
        (error (ngrid--error "Cannot load %s.  %s" (abbreviate-file-name file)
                             (ngrid--reason failure))))
      (run-hooks 'ngrid--load-hook))
    t))

(provide 'ngrid-save)
;;; ngrid-save.el ends here
