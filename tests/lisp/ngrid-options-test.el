;;; ngrid-options-test.el --- Tests of display options  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; Resolution is compared with gamegrid's own over generated options.

;;; Code:

(require 'ngrid-testing)

(defconst ngrid-options-test--modes '(glyph color-x mono-x color-tty mono-tty emacs-tty))
(defvar ngrid-options-test--color "green")

(defun ngrid-options-test--chain (values)
  "Return a random list of (MODE VALUE) out of VALUES."
  (cl-loop repeat (ngrid-random 4) collect
           (list (pcase (ngrid-random 4)
                   (0 t)
                   (1 (seq-take (ngrid-shuffle ngrid-options-test--modes) (ngrid-random 4)))
                   (_ (ngrid-choose ngrid-options-test--modes)))
                 (ngrid-choose values))))

(ert-deftest ngrid-options-resolve-as-gamegrid-does ()
  (with-temp-buffer
    (ngrid-seed 1)
    (let ((compared 0))
      (dotimes (_ 1500)
        (let ((entry (list (ngrid-options-test--chain '(nil ?a ?語 colorize))
                           (ngrid-options-test--chain '(nil color-x grid-x color-tty mono-tty odd))
                           (ngrid-options-test--chain
                            '(nil [1 0 0] [0.5 0.25 1] "red" ngrid-options-test--color)))))
          (dolist (gamegrid-display-mode ngrid-options-test--modes)
            (cl-letf (((symbol-function 'find-image) (lambda (specs) (cons 'image (car specs))))
                      ((symbol-function 'gamegrid-calculate-glyph-size) (lambda () 16)))
              (when-let* ((stock (ignore-errors
                                   (cons (gamegrid-make-glyph (car entry) (nth 2 entry))
                                         (gamegrid-make-face (cadr entry) (nth 2 entry)))))
                          ((not (equal (car stock) '(image))))
                          ;; gamegrid takes a name's letters for channels, which no display accepts.
                          ((not (string-match-p "#[0-9a-f]\\{7\\}" (prin1-to-string stock)))))
                (cl-incf compared)
                (should (equal (ngrid--resolve-option 7 entry gamegrid-display-mode) stock)))))))
      (should (> compared 2000)))))

(ert-deftest ngrid-options-name-the-tile-and-the-part ()
  (pcase-dolist (`(,entry . ,words) '(((((t colorize))) . "colorize needs a colour")
                                      ((7) . "glyph part") ((nil 7) . "face part")
                                      ((nil nil (7)) . "colour part") (7 . "an entry")))
    (should (string-match-p (concat "Tile 7: .*" words)
                            (ngrid-testing-refusal (ngrid--resolve-option 7 entry 'glyph))))))

(ert-deftest ngrid-options-a-missing-image-falls-back-to-the-character ()
  (dolist (image '(((:type xpm :file "no-such-tile.xpm")) [xpm :file "no-such-tile.xpm"]))
    (should (equal (car (ngrid--resolve-option 1 `(((glyph ,image) (t ?#))) 'glyph)) [?#]))))

(ert-deftest ngrid-options-survive-a-display-of-unknown-size ()
  (dolist (millimetres '(0 nil))
    (cl-letf (((symbol-function 'display-mm-height) (lambda (&rest _) millimetres)))
      (should (= (ngrid--bevel-size) 16)))))

(provide 'ngrid-options-test)
;;; ngrid-options-test.el ends here
