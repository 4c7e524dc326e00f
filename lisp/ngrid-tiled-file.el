;;; ngrid-tiled-file.el --- Read the files of the Tiled map editor  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: toolkit

;;; Commentary:

;; Tiled writes the same things as XML or as JSON.  Both are read into the
;; shape of its JSON, where each thing is an alist that we call a node.

;;; Code:

(require 'cl-lib)
(require 'dom)
(require 'ngrid-error)
(require 'ngrid-file)
(require 'ngrid-module)

(ngrid--natives ngrid--tiled-cells)

(defconst ngrid--tiled-largest-file (* 16 1024 1024) "The most bytes that a file may have.")
(defconst ngrid--tiled-inflate-step (* 256 1024) "How many more bytes to try inflating at a time.")

(defconst ngrid--tiled-numbers
  '( id gid firstgid tileid duration x y width height tilewidth tileheight margin spacing columns
     tilecount rotation opacity offsetx offsety parallaxx parallaxy)
  "The XML attributes that are numbers.")

(defmacro ngrid--tiled-within (place &rest body)
  "Run BODY, and begin the message of any error with PLACE."
  (declare (indent 1) (debug t))
  (let ((failure (make-symbol "failure")))
    `(condition-case ,failure (progn ,@body)
       (error (ngrid--error "%s: %s" ,place (ngrid--reason ,failure))))))

(defun ngrid--tiled-refuse (what remedy)
  "Signal that WHAT is not supported, and give the REMEDY."
  (ngrid--error "There is no support for %s; %s" what remedy))

(defun ngrid--tiled-number (node key &optional default)
  "Return the number that NODE has for KEY, or else DEFAULT."
  (let ((value (alist-get key node default)))
    (unless (and (numberp value) (< (abs value) (ash 1 32)))
      (ngrid--error "Its %s should be a number" key))
    (if (= value (truncate value)) (truncate value) value)))

;;;; XML

(defun ngrid--tiled-attribute (attribute)
  "Return the XML ATTRIBUTE, (KEY . TEXT), as JSON would have it."
  (pcase-let ((`(,key . ,text) attribute))
    (cons key (cond ((memq key '(visible infinite)) (if (equal text "0") :false t))
                    ((and (memq key ngrid--tiled-numbers) (string-match-p "\\`-?[0-9]" text))
                     (string-to-number text))
                    (t text)))))

(defun ngrid--tiled-elements (element)
  "Return the children of the XML ELEMENT that are not text or comments."
  (seq-remove (lambda (child) (or (stringp child) (eq (car child) 'comment)))
              (dom-children element)))

(defun ngrid--tiled-text (element)
  "Return the text directly within the XML ELEMENT."
  (apply #'concat (seq-filter #'stringp (dom-children element))))

(defun ngrid--tiled-property (element)
  "Return the node for the XML ELEMENT, a custom property."
  (let ((text (or (dom-attr element 'value) (ngrid--tiled-text element))))
    `((value . ,(pcase (dom-attr element 'type)
                  ("bool" (if (equal text "true") t :false))
                  ((or "int" "float" "object") (string-to-number text))
                  (_ text)))
      ,@(dom-attributes element))))

(defun ngrid--tiled-points (text)
  "Return a node for each point in TEXT."
  (mapcar (lambda (point)
            (cl-pairlis '(x y) (mapcar #'string-to-number (split-string point ","))))
          (split-string text)))

(defun ngrid--tiled-node (element)
  "Return the node for the XML ELEMENT."
  (let ((node (mapcar #'ngrid--tiled-attribute (dom-attributes element))))
    (dolist (child (reverse (ngrid--tiled-elements element)) node)
      (let ((tag (dom-tag child)))
        (pcase tag
          ((or 'layer 'objectgroup 'imagelayer 'group)
           (push `((type . ,(if (eq tag 'layer) "tilelayer" (symbol-name tag)))
                   ,@(ngrid--tiled-node child))
                 (alist-get 'layers node)))
          ((or 'tileset 'tile 'object)
           (push (ngrid--tiled-node child) (alist-get (intern (format "%ss" tag)) node)))
          ((or 'properties 'animation)
           (push (cons tag (mapcar (if (eq tag 'animation) #'ngrid--tiled-node
                                     #'ngrid--tiled-property)
                                   (ngrid--tiled-elements child)))
                 node))
          ('data (setq node `((data . ,(ngrid--tiled-text child)) ,@(dom-attributes child)
                              (encoding . "XML") ,@node)))
          ('image (setq node `((image . ,(dom-attr child 'source))
                               (imagewidth . ,(alist-get 'width (ngrid--tiled-node child)))
                               (imageheight . ,(alist-get 'height (ngrid--tiled-node child)))
                               (transparentcolor . ,(dom-attr child 'trans)) ,@node)))
          ((or 'polygon 'polyline)
           (push (cons tag (ngrid--tiled-points (dom-attr child 'points))) node))
          ('text (push `(text (text . ,(ngrid--tiled-text child))) node))
          ('tileoffset (push (cons tag (ngrid--tiled-node child)) node))
          (_ (push (cons tag t) node)))))))

;;;; Files

(declare-function json-parse-buffer "json.c")
(declare-function libxml-parse-xml-region "xml.c")
(declare-function zlib-decompress-region "decompress.c")

(defun ngrid--tiled-need (function library)
  "Signal unless this Emacs has FUNCTION, which comes with LIBRARY."
  (unless (fboundp function) (ngrid--error "Reading it needs an Emacs built with %s" library)))

(defun ngrid--tiled-read (file type)
  "Return the node in FILE, which should hold TYPE, \"map\" or \"tileset\"."
  (let ((bytes (or (ngrid--file-bytes file ngrid--tiled-largest-file)
                   (ngrid--error "There is no such file"))))
    (with-temp-buffer
      (insert (decode-coding-string bytes 'utf-8-with-signature))
      (goto-char (point-min))
      (skip-chars-forward " \t\r\n")
      (let ((node
             (pcase (char-after)
               (?< (ngrid--tiled-need 'libxml-parse-xml-region "libxml2")
                   (let ((root (or (libxml-parse-xml-region (point) (point-max))
                                   (ngrid--error "Its XML is damaged, or has a layer over 10 MB"))))
                     (when (eq (dom-tag root) 'top)
                       (setq root (car (ngrid--tiled-elements root))))
                     `((type . ,(symbol-name (dom-tag root))) ,@(ngrid--tiled-node root))))
               (?{ (ngrid--tiled-need 'json-parse-buffer "JSON")
                   (json-parse-buffer :object-type 'alist :null-object nil)))))
        (unless (and node (equal (alist-get 'type node type) type))
          (ngrid--error "It is not a %s from Tiled, as XML or JSON in UTF-8" type))
        node))))

;;;; Cells

(defun ngrid--tiled-inflate (bytes limit)
  "Return BYTES decompressed, stopping soon after there are more than LIMIT.
Emacs takes no limit, so it is given ever longer beginnings of BYTES."
  (ngrid--tiled-need 'zlib-decompress-region "zlib")
  (with-temp-buffer
    (set-buffer-multibyte nil)
    (let ((count 0))
      (while (and (< count (length bytes)) (<= (buffer-size) limit))
        (setq count (min (length bytes) (+ count ngrid--tiled-inflate-step)))
        (erase-buffer)
        (insert (substring bytes 0 count))
        (unless (zlib-decompress-region (point-min) (point-max) (< count (length bytes)))
          (ngrid--error "Its compressed data is damaged"))))
    (buffer-substring (point-min) (min (point-max) (+ (point-min) limit 4)))))

(defun ngrid--tiled-layer-cells (layer size)
  "Return the module's cells for the node LAYER, in a map of SIZE."
  (let ((data (alist-get 'data layer))
        (remedy "set the map's Tile Layer Format to CSV, or Base64 with zlib or gzip"))
    (pcase (alist-get 'encoding layer "csv")
      ("csv" (let (print-length print-level)
               (ngrid--tiled-cells size (if (vectorp data) (substring (prin1-to-string data) 1 -1)
                                          data)
                                   nil)))
      ("base64"
       (let ((bytes (base64-decode-string data)))
         (ngrid--tiled-cells
          size (pcase (alist-get 'compression layer "")
                 ("" bytes)
                 ((or "zlib" "gzip") (ngrid--tiled-inflate bytes (* 4 (car size) (cdr size))))
                 (other (ngrid--tiled-refuse (format "%s compression" other) remedy)))
          t)))
      (other (ngrid--tiled-refuse (format "the %s layer format" other) remedy)))))

;;;; Names and properties

(defun ngrid--tiled-symbol (name)
  "Return the symbol for NAME, in lower case with hyphens for spaces, or nil."
  (when-let* ((words (and name (split-string (downcase name)))))
    (intern (string-join words "-"))))

(defun ngrid--tiled-class (node)
  "Return the class of NODE, which some versions of Tiled call its type, or nil."
  (ngrid--tiled-symbol (alist-get 'class node (alist-get 'type node))))

(defun ngrid--tiled-properties (node)
  "Return the custom properties of NODE, each as (SYMBOL . VALUE)."
  (mapcar (lambda (property)
            (let-alist property
              (when (equal .type "class")
                (ngrid--tiled-refuse (format "the class in the property \"%s\"" .name)
                                     "use plain properties"))
              (cons (ngrid--tiled-symbol .name)
                    (cond ((eq .value :false) nil)
                          ((equal .type "float") (float .value))
                          (t .value)))))
          (alist-get 'properties node)))

(provide 'ngrid-tiled-file)
;;; ngrid-tiled-file.el ends here
