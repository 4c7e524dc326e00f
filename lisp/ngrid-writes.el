;;; ngrid-writes.el --- Stand-ins for gamegrid's cell functions  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: gamegrid

;;; Commentary:

;; These write the buffer text at once, as gamegrid does, but mark cells
;; for ngrid to draw at the next redisplay.  A write to a cell that is
;; marked already takes a short path, on which every step counts.

;;; Code:

(require 'gamegrid)
(require 'ngrid-error)
(require 'ngrid-fallback)
(require 'ngrid-fit)
(require 'ngrid-looks)
(require 'ngrid-marks)
(require 'ngrid-module)
(require 'ngrid-options)
(require 'ngrid-pacer)
(require 'ngrid-paint)
(require 'ngrid-pane)
(require 'ngrid-pending)
(require 'ngrid-stock)
(require 'ngrid-text-cache)
(require 'ngrid-text-grid)

(ngrid--natives ngrid--check-size)

(defconst ngrid--byte-lengths
  (let ((lengths (make-char-table nil 1)))
    (dolist (first '(#x80 #x800 #x10000 #x200000 #x3fff80) lengths)
      (set-char-table-range lengths (cons first (max-char)) first)))
  "A table whose values are equal for characters of as many bytes.
Looking one up is quicker than comparing numbers.")

(defface ngrid--plain '((t))
  "Stands in for the face that gamegrid makes, and never frees, for each game."
  :group 'ngrid)

(defvar ngrid--stock-cell-offset nil "The stock definition of `gamegrid-cell-offset', or nil.")

;;;; Setting up

(defun ngrid--gamegrid-buffer-p ()
  "Return non-nil if gamegrid has set this buffer up for a game."
  (and (or gamegrid-display-table (local-variable-p 'gamegrid-buffer-width))
       (memq ngrid--renderer '(nil ngrid--render-text-grid))))

(defun ngrid--blank-mark (value)
  "Return the mark for a cell of VALUE that was never set, or nil if it needs none.
Such a cell is plain text, but shows its tile rather than `^A'."
  (cond ((or (not gamegrid-display-table) (eq value ?\n)) nil)
        ((and (< value ?\s) (not (vectorp (aref gamegrid-display-table value)))) t)
        ;; One string can then cover a row, however its other cells are scattered.
        ((and ngrid--quick (not (eq gamegrid-display-mode 'glyph)) (<= value #x10ffff)) 'unset)))

(defun ngrid--mark-unset-cells ()
  "Mark the cells that gamegrid filled this buffer with, and the game never set."
  (let ((end (ngrid--grid-end)))
    (with-silent-modifications
      (save-excursion
        (goto-char gamegrid-buffer-start)
        (while (< (point) end)
          (let ((start (point))
                (value (char-after))
                (limit (next-property-change (point) nil end)))
            (if (ngrid--own-properties start)
                (goto-char limit)
              (skip-chars-forward (string ?\\ value) limit)
              (goto-char (max (point) (1+ start)))
              (when-let* ((mark (ngrid--blank-mark value)))
                (put-text-property start (point) 'ngrid-cell mark)))))))))

(defun ngrid--accelerate-buffer ()
  "Draw this game's buffer, from the tables that gamegrid has for it now."
  (ngrid--attach-text-grid #'ngrid--render-text-grid #'ngrid--mark-pending)
  (setq ngrid--span-buffer nil
        ngrid--stock-cell-offset (ngrid--get-stock-definition 'gamegrid-cell-offset)
        ngrid--custom-face (and (not (ngrid--get-stock-definition 'gamegrid-setup-default-font))
                                (facep gamegrid-face) gamegrid-face))
  (when gamegrid-display-table
    (setq ngrid--entries-seen (vconcat (mapcar #'ngrid--entry (number-sequence 0 255)))
          ngrid--quick (ngrid--make-quick-table))
    (ngrid--mark-unset-cells)))

(defun ngrid--gamegrid-initialize-display ()
  "Make this game's tables from `gamegrid-display-options'."
  (if (not (ngrid--all-stock-p ngrid--table-functions))
      (ngrid--call-stock 'gamegrid-initialize-display)
    (ngrid--install-options gamegrid-display-options (gamegrid-display-type))
    (setq gamegrid-face 'ngrid--plain)
    (unless (ngrid--get-stock-definition 'gamegrid-setup-default-font)
      (gamegrid-setup-default-font)))
  (setq ngrid--newline-glyph nil)
  (ngrid--accelerate-buffer))

(defun ngrid--gamegrid-init-buffer (width height blank)
  "Make this buffer a grid of WIDTH by HEIGHT cells that hold BLANK."
  (ngrid--check-size width height)
  (unless (characterp blank) (signal 'wrong-type-argument (list 'characterp blank)))
  (unless (ngrid--gamegrid-buffer-p) (ngrid--leave-stray-buffer))
  (when (and buffer-file-name (not gamegrid-display-table))
    (ngrid--error "%s visits a file, so it cannot become a game" (buffer-name)))
  (ngrid--mark-pending)
  (when ngrid--entries-seen (ngrid--notice-entry blank))
  (ngrid--insert-rows width height blank (ngrid--blank-mark blank))
  (cond ((not ngrid--entries-seen) (ngrid--accelerate-buffer))
        ((eq (ngrid--blank-mark blank) t) (ngrid--end-fallback)))
  ;; The rows have no newline among their cells any more.
  (when ngrid--quick (aset ngrid--quick ?\n 0))
  (point))

;;;; Any write

(defun ngrid--prepare-to-write (value)
  "Signal unless VALUE can be written in this buffer, and catch up with its entry."
  (unless ngrid--entries-seen
    (unless (ngrid--gamegrid-buffer-p)
      (ngrid--error "%s is not a game, so it has no cells to set" (buffer-name)))
    (when gamegrid-display-table (ngrid--accelerate-buffer)))
  (unless (characterp value) (signal 'wrong-type-argument (list 'characterp value)))
  (ngrid--notice-entry value)
  (when (eq value ?\n)
    (setq ngrid--newline-cells t)
    (ngrid--end-fallback))
  (when (and ngrid--quick (< value 256) (not (memq value ngrid--undrawable)))
    (aset ngrid--quick value (ngrid--entry value))))

(defmacro ngrid--quick-value-p (value glyphs)
  "Return non-nil if a write of VALUE needs no care.
GLYPHS is non-nil if tiles are images."
  `(let ((quick ngrid--quick))
     (and quick (< ,value 256)
          (eq (aref quick ,value)
              (aref (if ,glyphs gamegrid-display-table gamegrid-face-table) ,value)))))

(defun ngrid--properties-for-emacs (value)
  "Return the properties with which Emacs draws VALUE, and count the write."
  (let ((entry (ngrid--entry value)))
    (when entry (setq ngrid--fallback-writes (1+ ngrid--fallback-writes)))
    (ngrid--stock-properties entry)))

(defsubst ngrid--properties-for (value quick)
  "Return the properties for a cell of VALUE, which may be known as QUICK."
  (if (or quick (and ngrid--quick (<= value #x10ffff) (not (memq value ngrid--undrawable))))
      (progn (setq ngrid--fragmented t) ngrid--mark)
    (ngrid--properties-for-emacs value)))

(defsubst ngrid--replace-character (position old value)
  "At POSITION replace OLD with VALUE, keeping properties and overlays."
  (if (or (and (< old 128) (< value 128))
          (eq (aref ngrid--byte-lengths old) (aref ngrid--byte-lengths value)))
      ;; Without its last argument, this makes an undo record and throws it away.
      (subst-char-in-region position (1+ position) old value (eq buffer-undo-list t))
    ;; Characters of different byte lengths cannot be swapped in place.
    (let ((point (point))
          (text-property-default-nonsticky nil))
      (goto-char (1+ position))
      (insert-before-markers-and-inherit value)
      (delete-region position (1+ position))
      (goto-char point))))

;;;; Cells

(defmacro ngrid--get-cell-offset (x y)
  "Return the position of the cell at X, Y, without a call if that changes nothing."
  `(if (eq (symbol-function 'gamegrid-cell-offset) ngrid--stock-cell-offset)
       (+ (+ gamegrid-buffer-start ,x) (* (1+ gamegrid-buffer-width) ,y))
     (gamegrid-cell-offset ,x ,y)))

(defmacro ngrid--only-marked-p (properties mark)
  "Return non-nil if PROPERTIES have the symbol MARK, and no other but font lock's."
  `(let ((properties ,properties))
     (or (equal properties '(ngrid-cell ,mark))
         (eq (ngrid--sole-mark properties) ',mark))))

(defmacro ngrid--may-bypass-set-face-p ()
  "Return non-nil unless a game has advised or redefined `gamegrid-set-face'."
  `(eq (symbol-function 'gamegrid-set-face) 'ngrid--gamegrid-set-face))

(defmacro ngrid--pull-point-back (position)
  "Move point to POSITION if it is just after, as deleting that cell would."
  `(when (eq (point) (1+ ,position)) (goto-char ,position)))

(defun ngrid--gamegrid-get-cell (x y)
  "Return the value of the cell at X, Y."
  (unless (or gamegrid-display-table (not ngrid--stray-buffer) (ngrid--gamegrid-buffer-p))
    (ngrid--leave-stray-buffer))
  (char-after (ngrid--get-cell-offset x y)))

(defun ngrid--set-any-cell (x y position value)
  "Make the cell at X, Y, whose offset is POSITION, hold VALUE, whatever was there."
  (when (and ngrid--stray-buffer (not (ngrid--gamegrid-buffer-p)))
    (ngrid--leave-stray-buffer)
    (setq position (gamegrid-cell-offset x y)))
  (when ngrid--pending (ngrid--mark-pending))
  (let* ((glyphs (eq gamegrid-display-mode 'glyph))
         (quick (ngrid--quick-value-p value glyphs))
         (position (max position (point-min)))
         (old (progn (unless quick (ngrid--prepare-to-write value))
                     (or (char-after position) (signal 'end-of-buffer nil))))
         (inhibit-read-only t)
         (inhibit-modification-hooks t))
    (unless (eq old value) (ngrid--replace-character position old value))
    (ngrid--pull-point-back position)
    (if (ngrid--may-bypass-set-face-p)
        (progn (set-text-properties position (1+ position) (ngrid--properties-for value quick))
               glyphs)
      (set-text-properties position (1+ position) nil)
      (save-excursion (goto-char (1+ position)) (gamegrid-set-face value)))))

(defun ngrid--gamegrid-set-cell (x y value)
  "Make the cell at X, Y hold VALUE."
  (let* ((position (ngrid--get-cell-offset x y))
         (old (char-after position)))
    (if (and (< position ngrid--plain-end) (>= position ngrid--plain-start)
             (ngrid--text-cache-valid-p) old (not (eq old ?\n))
             (< value 128) (ngrid--may-bypass-set-face-p)
             (eq (aref ngrid--cached-quick value)
                 (aref (if ngrid--cached-glyphs gamegrid-display-table gamegrid-face-table) value)))
        (progn (unless (eq old value)
                 (let ((inhibit-read-only t)
                       (inhibit-modification-hooks t))
                   (subst-char-in-region position (1+ position) old value (eq buffer-undo-list t)))
                 (aset ngrid--cached-text (- position ngrid--cached-start) value)
                 (setq ngrid--cached-tick (1+ ngrid--cached-tick)))
               (ngrid--pull-point-back position)
               ngrid--cached-glyphs)
      (let ((glyphs (eq gamegrid-display-mode 'glyph)))
        (if (not (and old (ngrid--quick-value-p value glyphs) (ngrid--may-bypass-set-face-p)
                      (ngrid--only-marked-p (text-properties-at position) t)))
            (ngrid--set-any-cell x y position value)
          (unless (eq old value)
            (let ((inhibit-read-only t)
                  (inhibit-modification-hooks t))
              (ngrid--replace-character position old value)))
          (ngrid--pull-point-back position)
          glyphs)))))

;;;; Faces

(defun ngrid--set-any-face (position properties value quick)
  "Make the character at POSITION, which has PROPERTIES, look like VALUE.
QUICK is non-nil if VALUE is known to need no care."
  (when ngrid--pending (ngrid--mark-pending))
  (ngrid--follow-silent-edits)
  (unless quick (ngrid--prepare-to-write value))
  (when properties (setq properties (ngrid--own-properties position)))
  (let ((char (char-after position))
        (inhibit-read-only t)
        (inhibit-modification-hooks t))
    (cond ((and properties
                (or (cddr properties)
                    (not (or (eq (car properties) 'ngrid-cell)
                             (eq (car properties) (ngrid--stock-property))))))
           (remove-text-properties position (1+ position) ngrid--mark)
           (add-text-properties position (1+ position)
                                (ngrid--stock-properties (ngrid--entry value))))
          ;; In a painted buffer, one kind of mark keeps every write on the short path.
          ((and (or ngrid--paint (not (eq char value)))
                ngrid--paint-shifts char (/= char ?\n) (<= char #x10ffff)
                (ngrid--quick-value-p value (eq gamegrid-display-mode 'glyph)))
           (ngrid--paint-cell position value)
           (setq ngrid--fragmented t)
           (set-text-properties position (1+ position) ngrid--painted-mark))
          ((eq char value)
           (set-text-properties position (1+ position) (ngrid--properties-for value quick)))
          (t (set-text-properties position (1+ position) (ngrid--properties-for-emacs value))))))

(defsubst ngrid--set-uncached-face (position value quick glyphs)
  "Make the character at POSITION look like VALUE.
QUICK is non-nil if VALUE is known to need no care, and GLYPHS if
tiles are images."
  (let ((properties (text-properties-at position)))
    (cond ((and quick (ngrid--only-marked-p properties painted) (< position ngrid--paint-end)
                (eq (point-max) ngrid--paint-max))
           (aset ngrid--paint position value)
           (unless ngrid--repainted (setq ngrid--repainted t))
           (if (and (eq position ngrid--span-end) (not glyphs))
               (ngrid--cache-painted-span position)
             (setq ngrid--span-buffer nil ngrid--span-end (1+ position))))
          ;; Without its hooks, an edit could move a waiting cell unseen.
          ((and quick (not properties) (eobp) (eq value (preceding-char))
                (not inhibit-modification-hooks))
           (ngrid--mark-later position))
          ;; Point is in the wrong buffer, so there is no telling which cell was meant.
          ((and ngrid--stray-buffer (not (ngrid--gamegrid-buffer-p)) (ngrid--leave-stray-buffer)))
          (t (ngrid--set-any-face position properties value quick)))))

(defun ngrid--gamegrid-set-face (value)
  "Make the character before point look like VALUE."
  (let ((position (1- (point))))
    (if (and (eq (current-buffer) ngrid--span-buffer)
             (< position ngrid--span-end) (>= position ngrid--span-start) (< value 256)
             (eq (aref ngrid--span-quick value) (aref gamegrid-face-table value))
             (eq (buffer-modified-tick) ngrid--span-tick))
        (progn (aset ngrid--span-paint position value) nil)
      (let ((glyphs (eq gamegrid-display-mode 'glyph)))
        (ngrid--set-uncached-face position value (ngrid--quick-value-p value glyphs) glyphs)
        glyphs))))

(provide 'ngrid-writes)
;;; ngrid-writes.el ends here
