;;; ngrid-fuzz-values.el --- Arguments for random calls  -*- lexical-binding: t; -*-

;;; Commentary:

;; An argument usually suits its parameter's name, so that calls get past
;; the first check.  Otherwise it has a bad part, or is bad altogether.
;; No string is an absolute file name, and no symbol a harmful function.

;;; Code:

(require 'cl-lib)
(require 'ngrid)
(require 'seq)

(defconst ngrid-fuzz--png
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg=="
  "A PNG of one grey pixel.")

(defvar ngrid-fuzz-learned nil "Values that calls have returned, as (PARAMETER . VALUE).")
(defvar ngrid-fuzz-foreign nil "User pointers that another module made.")
(defvar ngrid-fuzz-mischief #'ignore "The function that a callback calls before it returns.")

(defun ngrid-fuzz-pick (items)
  "Return one of the sequence ITEMS."
  (elt items (random (length items))))

(defun ngrid-fuzz-one-in (count)
  "Return non-nil once in COUNT times."
  (zerop (random count)))

(defun ngrid-fuzz-callback (&rest values)
  "Return a function that may make mischief, and returns one of VALUES or junk."
  (lambda (&rest _)
    (funcall ngrid-fuzz-mischief)
    (if (and (not (eq ngrid-fuzz-mischief #'ignore)) (ngrid-fuzz-one-in 30))
        (ngrid-fuzz--junk)
      (ngrid-fuzz-pick (or values '(nil t))))))

(defalias 'fuzzed-listener (ngrid-fuzz-callback) "A callback that has a name.")

(defun ngrid-fuzz--junk ()
  "Return a value that suits few parameters."
  (pcase (random 12)
    ((or 0 1 2)
     (ngrid-fuzz-pick `(-1 0 1 4097 #xd800 #x10ffff #x110000 #x3fffff ,(ash 1 24) ,(- (ash 1 24))
                           ,(1+ (ash 1 24)) ,(1- (ash 1 31)) ,(ash 1 32) ,most-positive-fixnum
                           ,most-negative-fixnum ,(1- (ash 1 63)) ,(- (ash 1 63)) ,(ash 1 200))))
    (3 (ngrid-fuzz-pick '(0.0 -0.5 1e-320 1e308 -1e308 1.0e+INF -1.0e+INF 0.0e+NaN)))
    ((or 4 5) (ngrid-fuzz-pick '(nil nil t unheard-of :key)))
    (6 (copy-sequence (ngrid-fuzz-pick `("" "\0" "\n" "%s%n" "\377\200" "蛇\377" "e\u0301\u0301"
                                         ,(string #xd800) ,(string #x200000)
                                         ,(make-string 300 ?x)))))
    (7 (ngrid-fuzz-pick (list (list nil) (cons 1 nil) (cons 1 (cons 2 3)) (vector) (vector nil)
                              (let ((ring (list 1 2))) (nconc ring ring))
                              (let ((nest (list nil))) (setcar nest nest) nest))))
    (8 (ngrid-fuzz-pick (list (with-temp-buffer (current-buffer)) (make-marker) (selected-window)
                              (make-hash-table) (make-bool-vector 9 t) (record 'unheard-of)
                              (make-char-table 'display-table) (ngrid-fuzz-callback))))
    (9 (ngrid-fuzz-pick ngrid-fuzz-foreign))
    (_ (cdr (ngrid-fuzz-pick (or ngrid-fuzz-learned '(nil)))))))

(defun ngrid-fuzz--spoil (value &optional depth)
  "Return VALUE with junk in place of one part.  It is DEPTH inside a whole."
  (let ((depth (1+ (or depth 0))))
    (cond ((or (> depth 30) (functionp value) (ngrid-fuzz-one-in 8)) (ngrid-fuzz--junk))
          ((and (consp value) (cdr value) (not (ngrid-fuzz-one-in 3)))
           (cons (car value) (ngrid-fuzz--spoil (cdr value) depth)))
          ((consp value) (cons (ngrid-fuzz--spoil (car value) depth) (cdr value)))
          ((and (vectorp value) (length> value 0))
           (let ((copy (copy-sequence value)) (index (random (length value))))
             (aset copy index (ngrid-fuzz--spoil (aref copy index) depth))
             copy))
          (t (ngrid-fuzz--junk)))))

(defun ngrid-fuzz-tiles ()
  "Return a game's tiles."
  (copy-tree '((ground :color "black" :char ?.)
               (wall :color [0.5 0.5 0.5] :char ?# :flags (solid))
               (hero :art ("a." ".a") :palette ((?a . "red")) :text "@@" :ink "white")
               (rival :like hero :mirror t :turn 1)
               (torch :frames (hero rival) :period 0.1))))

(defun ngrid-fuzz-options ()
  "Return display options of gamegrid's."
  (let ((options (make-vector 256 nil)))
    (dotimes (value 3)
      (aset options value
            (copy-tree '(((glyph colorize) (t ?+))
                         ((color-x color-x) (color-tty color-tty))
                         (((glyph color-x) [1 0 0]) (color-tty "red"))))))
    options))

(defun ngrid-fuzz-properties ()
  "Return the properties of a game whose functions make mischief."
  (list :size (cons 8 8) :tiles (ngrid-fuzz-tiles) :layers (list 'items) :scores t
        :pixels (ngrid-fuzz-pick '(nil 4))
        :tick (ngrid-fuzz-pick '(0.1 nil)) :buttons (list 'directions (list 'fire "SPC"))
        :start (ngrid-fuzz-callback) :update (ngrid-fuzz-callback) :draw (ngrid-fuzz-callback)
        :status (ngrid-fuzz-callback "Status") :on (list (cons 'click (ngrid-fuzz-callback)))
        :choices '((fuzzed-speed "Speed" (1 . "1") (2 . "2"))) :remember '(fuzzed-best)
        :sounds (list (list 'tune :tempo 200 :voices (list (list :notes "C4>G4 - ." :wave 'saw))))
        :states (list (list 'shop :from '(playing) :to '(playing) :enter (ngrid-fuzz-callback)))))

(defun ngrid-fuzz--point ()
  "Return a point on a small grid."
  (cons (random 8) (random 8)))

(defun ngrid-fuzz--map-file ()
  "Return a file that has a map from Tiled, unless a call has replaced that."
  (let ((file (expand-file-name "map.tmx" temporary-file-directory)))
    (when (or (not (file-exists-p file)) (ngrid-fuzz-one-in 5))
      (write-region "<map orientation='orthogonal' width='2' height='2' tilewidth='1'
tileheight='1'><layer><data encoding='csv'>0,0,0,0</data></layer></map>"
                    nil file nil 'silent))
    file))

(defun ngrid-fuzz-suitable (name)
  "Return a list of values that may suit a parameter called NAME."
  (pcase name
    ((or 'value 'blank 'wall 'floor 'alive 'dead 'filler 'fill 'mover 'rival 'piece 'tile 'cell)
     `(0 1 ?# ?蛇 wall ground hero torch ,(list "ab" #xff0000 nil)))
    ((or 'kind 'blocked 'opaque) `(solid 1 ?# ,(list 'solid ?#)))
    ((or 'point 'from 'to 'eye 'target 'size) (list (ngrid-fuzz--point)))
    ((or 'points 'goals) (list (list (ngrid-fuzz--point) (ngrid-fuzz--point))))
    ('area (list (list 1 1 5 4)))
    ('name '(fuzzed fuzzed items wall coin tune :at :speed :life))
    ('game '(fuzzed))
    ('event `(click (mouse-1 (,(selected-window) 2 (3 . 1) 0 nil 2 (3 . 1)))))
    ((or 'ink 'paper 'light 'middle 'dark) '(#x102030 nil))
    ((or 'color 'background)
     `(#x102030 "red" ,(vector 0 0.5 1) ,(ngrid-fuzz-callback #x102030)))
    ('colors (list (make-list (ngrid-fuzz-pick '(4 6 12)) #xff00ff)))
    ('bytes (list (base64-decode-string ngrid-fuzz--png) "00007\tDate\tName\n"))
    ('player `(0 1 "Name" ,(ngrid-fuzz-callback 1 2)))
    ((or 'text 'message 'doc 'lines 'date 'login)
     '("Hi" "a 蛇\r\nb" "\"1 1 1 1\" \"a c red\" \"a\"" "\0\1\n\1\0\n"))
    ((or 'file 'path) (list "data" "deep/data" "data.gz" (ngrid-fuzz--map-file)))
    ('description '("notes C4>G4 - .\nwave saw" "tempo 90\nvoice\nnotes 440" "file a.wav"))
    ('data (mapcar (lambda (cells) (apply #'concat (make-list cells "1,  "))) '(0 0 4 6)))
    ('score '(7 "7"))
    ((or 'seconds 'period 'delay 'now 'loops 'rock) '(0.002 0.02 0.3))
    ('amount '(1 0.5))
    ((or 'function 'migrate 'winner 'cancel) (list (ngrid-fuzz-callback nil)))
    ((or 'moves 'play) (list (ngrid-fuzz-callback nil '(1 2))))
    ('rules (list (ngrid-fuzz-callback '(0 . 0) '(0 . 1) '(2 . 0) '(3 . 1))))
    ('tiles (list (ngrid-fuzz-tiles) (ngrid-fuzz-options)))
    ('options `(,(ngrid-fuzz-tiles) ,(ngrid-fuzz-options) nil nil nil (:fixed t :opacity 0.5)
                (:layer items :opacity 1) (:turn 0.3 :scale 3 :mirror t :color "red")
                (:size 2 :width 3 :align center :outline "red") (:rate 0.5 :repeat t :behind t)))
    ('panels '(((banner 0 1 ("One" 255 left t) ("蛇" 255 center nil)))))
    ('panel '(banner dialogue))
    ('places '((8 . 8) (30 . 9)))
    ('scale '(1 2))
    ('entry (list (aref (ngrid-fuzz-options) 0)))
    ('mode '(glyph color-tty emacs-tty))
    ('properties (list (ngrid-fuzz-properties)))
    ('components `((:at ,(ngrid-fuzz--point) :speed 2) (:pace 9 :on-cell fuzzed-listener)
                   (:vx 90 :gravity 40 :bounce 1 :box (0 0 2 0.5) :on-hit fuzzed-listener)
                   (:touches (solid hero) :on-touch fuzzed-listener :edges wrap :life 0.2)))
    ('place (list (ngrid-fuzz--point) (ngrid-fuzz-argument 'body)))
    ('effect '(nil (:color "red" :life 0.1) (:tile hero :count 3 :spread 10)))
    ('changes '((:x 3 :ease back :repeat t) (:opacity 0 :delay 0.1 :then fuzzed-listener)))
    ((or 'side 'direction) '(left right up down))
    ((or 'names 'flags 'variables) (list nil (list :at) (list 'solid)))
    ('rows (list "#.\r\n.#" (list "##" "#.")))
    ('legend (list (list (cons ?# ?#) (cons ?. nil))))
    ((or 'bands 'costs 'choices) (list (list (cons 1 2) (cons ?# 0.5))))
    ((or 'values 'shares) (list (list 1 2)))
    ('items `((1 2) ("Note" ("Go" . ,(ngrid-fuzz-callback)) fuzzed-speed)))
    ((or 'down 'taken) '(nil (1 2)))
    ((or 'title 'initial) '("Hi" nil))
    ((or 'system 'display 'device) '("ns" "pgtk"))
    ('cells (list (make-vector 64 1) (make-string 64 ?#) (make-list 64 'wall)))
    ('label (list (list "ab" #xffffff 0)))
    ('rule '("B3/S23"))
    ('align '(left center right 1))
    ((or 'button 'key) '(up left fire 1))
    ('keys '("RET" "<up>" "p" "q" "n" "SPC" "DEL"))
    ('policy '(first last 3))
    ('state '(playing paused over title shop))
    ('diagonal '(nil t cut-corners))
    ('tree `((selector (not (condition ,(ngrid-fuzz-callback)))
                       (sequence (action ,(ngrid-fuzz-callback t 'running))))))
    ('nodes `(((hello "Hello" ("Go on" :to hello :set met :call (,(ngrid-fuzz-callback)))
                      ("Leave" :if (or met (call ,(ngrid-fuzz-callback))))))))
    ('node '(hello))
    ('viewport (list (vector 640 480 16 16 8 16 0 nil nil) (vector 80 24 2 1 1 1 3 1 2)))
    ('bounds (list (vector nil) (vector 1 3 nil)))
    ('layers (list (list (list 'map (ngrid-fuzz-argument 'layer)))))
    ('other (list (ngrid-fuzz-argument 'layer) ?#))
    ((or 'wrap 'filled 'fixed 'flee 'gravity 'reverse 'terminal 'see-through) '(nil t))
    (_ (list (random 3) (random 8) (1+ (random 8)) (random 40)))))

(defun ngrid-fuzz--unbounded-p (name value)
  "Return non-nil if VALUE, for the parameter NAME, asks for a long wait."
  (and (numberp value)
       (pcase name
         ('seconds (not (<= value 0.3)))
         ((or 'playouts 'count) (> value 100)))))

(defun ngrid-fuzz-argument (name)
  "Return an argument for the parameter called NAME."
  (let* ((learned (seq-filter (lambda (entry) (eq (car entry) name)) ngrid-fuzz-learned))
         (suitable (if (and learned (not (and (memq name '(tree rules)) (ngrid-fuzz-one-in 2))))
                       (cdr (ngrid-fuzz-pick learned))
                     (ngrid-fuzz-pick (ngrid-fuzz-suitable name))))
         (value (if (ngrid-fuzz-one-in 7) (ngrid-fuzz--spoil suitable) suitable)))
    (if (ngrid-fuzz--unbounded-p name value) 0 value)))

(provide 'ngrid-fuzz-values)
;;; ngrid-fuzz-values.el ends here
