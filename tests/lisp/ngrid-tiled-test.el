;;; ngrid-tiled-test.el --- Maps from Tiled  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; Tiled 1.8.2 saved the files in tiled/.  All are one map, in different
;; formats.  Its tmxrasterizer made drawn.png of the tile layers.

;;; Code:

(require 'ngrid-testing)

(ngrid--natives ngrid--read-png ngrid--art-pixel)

(defconst ngrid-tiled-test--directory
  (expand-file-name "tiled/" (file-name-directory (or load-file-name buffer-file-name))))

(defmacro ngrid-tiled-test--in-copy (&rest body)
  "Run BODY in an empty game, in a directory with a copy of the maps."
  (declare (indent 0))
  `(let ((directory (file-name-as-directory (make-temp-file "ngrid maps é " t))))
     (unwind-protect
         (ngrid-testing-cleanly
           (copy-directory ngrid-tiled-test--directory directory nil nil t)
           (setq default-directory directory)
           (ngrid-init '((sky :color "blue" :char ?_)))
           (ngrid-init-buffer 2 1 'sky)
           ,@body)
       (delete-directory directory t))))

(defun ngrid-tiled-test--edit (file &rest edits)
  "Write FILE again from the original, with EDITS: each regexp and its replacement."
  (with-temp-file file
    (insert-file-contents (expand-file-name file ngrid-tiled-test--directory))
    (setq case-fold-search nil)
    (while edits
      (goto-char (point-min))
      (re-search-forward (pop edits))
      (replace-match (pop edits) t))))

(defun ngrid-tiled-test--row (y)
  "Return the values in row Y of the current layer."
  (mapcar (lambda (x) (ngrid-get-cell x y)) (number-sequence 0 (1- (ngrid-width)))))

(defun ngrid-tiled-test--pick (object &rest keys)
  "Return the values that OBJECT has for KEYS."
  (mapcar (lambda (key) (plist-get object key)) keys))

(ert-deftest ngrid-tiled-loads-layers-and-flags ()
  (ngrid-tiled-test--in-copy
    (ngrid-load-tiled "csv.tmx" 'sky)
    (should (equal (ngrid-rows) '("########" ">>>>>>>>" "#k.~~._#")))
    (should (equal (ngrid-tiled-test--row 1) '( arrow arrow-h arrow-v arrow-hv
                                                arrow-d arrow-hd arrow-vd arrow-hvd)))
    (should (equal (mapcar #'ngrid-count '(solid wall water arrow cave/0 gold)) '(10 10 2 8 3 0)))
    (should-error (ngrid-count 'deadly) :type 'ngrid-error)
    (should (equal (ngrid-with-layer 'small-items (ngrid-tiled-test--row 2))
                   '(nil loose-things/0 nil nil nil nil nil nil)))))

(ert-deftest ngrid-tiled-returns-objects-in-cells ()
  (ngrid-tiled-test--in-copy
    (pcase-let* ((map (ngrid-load-tiled "csv.tmx"))
                 (`(,hero ,exit ,tree ,patrol) (plist-get map :objects)))
      (should (equal (plist-get map :properties) '((gravity . 0.5) (title . "Grotte é"))))
      (should (equal (alist-get 'push (alist-get 'arrow-h (plist-get map :tiles))) 3))
      (should (equal (ngrid-tiled-test--pick hero :name :class :layer :shape :x :y :properties)
                     '("hero" player things point 1.5 1.0
                       ((brave . t) (lives . 3) (rich) (says . "one\ntwo")))))
      (should (equal (ngrid-tiled-test--pick exit :name :shape :x :y :width :height)
                     '("7" rectangle 6.0 1.0 2.0 1.0)))
      (should (equal (ngrid-tiled-test--pick tree :class :tile :x :y :height)
                     '(tree loose-things/3-h 3.0 1.0 2.0)))
      (should (equal (plist-get patrol :points) '((1.0 . 2.0) (3.0 . 2.0) (3.0 . 1.5)))))))

(defun ngrid-tiled-test--outcome (file)
  "Return all that loading FILE gives."
  (list (ngrid-load-tiled file) (ngrid-rows) (mapcar #'ngrid-tiled-test--row '(0 1 2))))

(ert-deftest ngrid-tiled-every-format-gives-the-same ()
  (ngrid-tiled-test--in-copy
    (let ((wanted (ngrid-tiled-test--outcome "csv.tmx")))
      (dolist (file '("csv.tmx" "base64.tmx" "zlib.tmx" "gzip.tmx" "csv.tmj" "zlib.tmj"))
        (ert-info (file)
          (let ((ngrid--tiled-inflate-step 7))
            (should (equal (ngrid-tiled-test--outcome file) wanted)))
          (let ((coding-system-for-write 'utf-8-with-signature-dos))
            (ngrid-tiled-test--edit file "\\`" "\n" "\\'" "\n\n"))
          (should (equal (ngrid-tiled-test--outcome file) wanted))))
      (ngrid-tiled-test--edit "csv.tmx" "<map" "<!-- a --><map" "<layer" "<!-- b --><layer"
                              "type=\"Player" "class=\"Player")
      (should (equal (ngrid-tiled-test--outcome "csv.tmx") wanted)))))

(ert-deftest ngrid-tiled-looks-as-tiled-draws-it ()
  (ngrid-tiled-test--in-copy
    (ngrid-set-pixels 4)
    (ngrid-load-tiled "gzip.tmx")
    (let ((drawn (ngrid--read-png (ngrid--file-bytes "drawn.png" 4096))))
      (dotimes (y 12)
        (dotimes (x 32)
          ;; Tiled's picture lacks the background colour.
          (should (equal (list x y (ngrid-pixel x y))
                         (list x y (ngrid--hex (or (ngrid--art-pixel drawn x y) #x102030))))))))))

(ert-deftest ngrid-tiled-animations-keep-their-times ()
  (ngrid-tiled-test--in-copy
    (eval '(ngrid-define-game ngrid-tiled-test-game "Watch the water."
             :pixels 4 :start (lambda () (ngrid-load-tiled "csv.tmj")))
          t)
    (ngrid-with-game 'ngrid-tiled-test-game
      (ngrid-test-keys "RET")
      (should (equal (mapcar (lambda (seconds) (ngrid-test-wait seconds) (ngrid-pixel 13 9))
                             '(0.07 0.1 0.1 0.1))
                     '("#1e5ac8" "#1e5ac8" "#3c8cf0" "#1e5ac8"))))))

(ert-deftest ngrid-tiled-has-backgrounds-and-hidden-layers ()
  (ngrid-tiled-test--in-copy
    (ngrid-set-pixels 4)
    (ngrid-load-tiled "zlib.tmx")
    (ngrid-tiled-test--edit "csv.tmx" "\"Ground\"" "\"Far\" parallaxx=\"0.5\""
                            "\"Small Items\"" "\"Map\" visible=\"0\"")
    (ngrid-load-tiled "csv.tmx")
    (should (equal (mapcar (lambda (layer) (cons (car layer) (nthcdr 3 layer))) (ngrid--layers))
                   '((map) (far :behind t :rate (0.5 . 1)))))
    (should (equal (ngrid-find 'loose-things/0) '((1 . 2))))
    (should (equal (ngrid-pixel 5 9) "#28283c"))))

(ert-deftest ngrid-tiled-a-save-finds-its-tiles-after-a-move ()
  (ngrid-define-save 'ngrid-tiled-test)
  (let ((file (make-temp-file "ngrid-save")))
    (unwind-protect
        (let ((rows (ngrid-tiled-test--in-copy
                      (ngrid-load-tiled (expand-file-name "csv.tmx"))
                      (ngrid-save 'ngrid-tiled-test file)
                      (ngrid-rows))))
          (ngrid-tiled-test--in-copy
            (ngrid-load 'ngrid-tiled-test file)
            (should (equal (ngrid-rows) rows))))
      (delete-file file))))

(ert-deftest ngrid-tiled-refuses-by-name-and-changes-nothing ()
  (ngrid-tiled-test--in-copy
    (pcase-dolist
        (`(,words ,file . ,edits)
         `(("isometric maps" "csv.tmx" "orthogonal" "isometric")
           ("infinite maps" "csv.tmj" "\"infinite\":false" "\"infinite\":true")
           ("4x8 pixels" "csv.tmx" "tileheight=\"4" "tileheight=\"8")
           ("4096" "csv.tmx" "width=\"8" "width=\"5000")
           ("zstd compression" "zlib.tmx" "\"zlib" "\"zstd")
           ("XML layer format" "csv.tmx" " encoding=\"csv\"" "")
           ("imagelayer \"Sky\"" "csv.tmx" "</map>" "<imagelayer name=\"Sky\"/></map>")
           ("templates" "csv.tmx" "name=\"patrol\"" "template=\"a.tx\"")
           ("offset" "csv.tmx" "name=\"Above\"" "offsetx=\"1\"")
           ("key.bmp" "csv.tmx" "key.png" "key.bmp")
           ("lost.png" "csv.tmx" "key.png" "lost.png")
           ("lost.tsx: there is no such file" "csv.tmx" "cave.tsx" "lost.tsx")
           ("not a tileset" "csv.tmx" "cave.tsx" "csv.tmx")
           ("as an object" "csv.tmx" "0,7," "0,10,")
           ("has no tile 1" "csv.tmx" "0,7," "0,8,")
           ("\"Small Items\": it has 23 cells" "csv.tmx" "0,7," "7,")
           ("more cells than the map" "zlib.tmx" "height=\"3" "height=\"2")
           ("other than the number" "csv.tmx" "0,7," "0,-7,")
           ("compressed data is damaged" "zlib.tmx" "eJx." "eJxA")
           ("XML is damaged" "csv.tmx" "</map>" "")
           ("two layers are named map" "csv.tmx" "Small Items" "Map" "Ground" "map")
           ("opacity" "csv.tmx" "name=\"Above\"" "opacity=\"0.5\"")
           ("parallax" "csv.tmx" "name=\"Ground\"" "parallaxx=\"0.5\"")
           ("two tilesets" "csv.tmx" "Loose things" "Cave")
           ("over 16 layers" "csv.tmx" "</map>"
            ,(concat (mapconcat (lambda (n) (format "<layer name=\"%d\"/>" n))
                                (number-sequence 1 15) "")
                     "</map>"))))
      (apply #'ngrid-tiled-test--edit file edits)
      (should (string-match-p (concat file ".*" (regexp-quote words))
                              (ngrid-testing-refusal (ngrid-load-tiled file))))
      (should (equal (ngrid-rows) '("__")))
      (should-error (ngrid-set-cell 0 0 'arrow) :type 'ngrid-error))))

(provide 'ngrid-tiled-test)
;;; ngrid-tiled-test.el ends here
