;;; ngrid-stock.el --- Tell gamegrid's definitions from a game's  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: gamegrid

;;; Commentary:

;; A game may advise or redefine any function of gamegrid.  ngrid bypasses
;; a function only while it has its stock definition and no advice.

;;; Code:

(require 'gamegrid)

(defconst ngrid--bevel-functions '(gamegrid-colorize-glyph gamegrid-xpm gamegrid-xbm)
  "The functions with which gamegrid makes a bevelled tile.")

(defconst ngrid--table-functions
  `(gamegrid-make-glyph gamegrid-make-face gamegrid-match-spec gamegrid-match-spec-list
                        gamegrid-make-image-from-vector ,@ngrid--bevel-functions)
  "The functions with which gamegrid makes its tables from display options.")

(defconst ngrid--score-functions
  '(gamegrid-add-score-with-update-game-score gamegrid-add-score-with-update-game-score-1
                                              gamegrid-add-score-insecure)
  "The functions that `gamegrid-add-score' calls.")

(defvar ngrid--stock-definitions nil "The definitions that ngrid has replaced, by name.")

(defun ngrid--get-unadvised-definition (name)
  "Return the definition of NAME that lies under any advice."
  (let ((definition (symbol-function name)))
    (advice-mapc (lambda (advice _) (remove-function (var definition) advice)) name)
    definition))

(defun ngrid--set-unadvised-definition (name definition)
  "Put DEFINITION under the advice of NAME.
Advice of ngrid's own would allocate on every call."
  (funcall (or (get name 'defalias-fset-function) #'fset) name definition))

(defun ngrid--replace-function (name replacement)
  "Give NAME the definition REPLACEMENT, until `ngrid--restore-function'."
  (let ((definition (ngrid--get-unadvised-definition name)))
    (unless (eq definition replacement)
      (setf (alist-get name ngrid--stock-definitions) definition)
      (ngrid--set-unadvised-definition name replacement))))

(defun ngrid--restore-function (name replacement)
  "Give NAME its stock definition, unless something has replaced REPLACEMENT."
  (when (eq (ngrid--get-unadvised-definition name) replacement)
    (ngrid--set-unadvised-definition name (alist-get name ngrid--stock-definitions))))

(defun ngrid--call-stock (name &rest arguments)
  "Call the definition of NAME that ngrid has replaced, with ARGUMENTS."
  (apply (alist-get name ngrid--stock-definitions) arguments))

(defun ngrid--stock-definition-p (name)
  "Return non-nil if gamegrid made the definition that lies under NAME's advice."
  (let ((file (file-name-nondirectory (or (symbol-file name 'defun) "")))
        (definition (ngrid--get-unadvised-definition name)))
    (and (string-prefix-p "gamegrid." file) (not (symbolp definition))
         (or (subrp definition) (byte-code-function-p definition)
             (not (string-suffix-p ".elc" file))))))

(defun ngrid--get-stock-definition (name)
  "Return the definition of NAME if it is gamegrid's and has no advice."
  (let ((definition (symbol-function name))
        (known (get name 'ngrid--stock-definition)))
    ;; `fset' leaves no record of its file.  Native compilation replaces a definition with a subr.
    (when (or (eq definition known)
              (and (or (not known) (subrp definition))
                   (eq definition (ngrid--get-unadvised-definition name))
                   (ngrid--stock-definition-p name)))
      (put name 'ngrid--stock-definition definition))))

(defun ngrid--all-stock-p (names)
  "Return non-nil if no function among NAMES is advised or redefined."
  (not (memq nil (mapcar #'ngrid--get-stock-definition names))))

(defun ngrid--record-stock-definitions ()
  "Record gamegrid's present definitions of the functions that ngrid bypasses."
  (dolist (name `(gamegrid-cell-offset gamegrid-setup-default-font
                                       ,@ngrid--table-functions ,@ngrid--score-functions))
    (put name 'ngrid--stock-definition nil)
    (ngrid--get-stock-definition name)))

(provide 'ngrid-stock)
;;; ngrid-stock.el ends here
