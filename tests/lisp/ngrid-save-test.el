;;; ngrid-save-test.el --- Tests of saves  -*- lexical-binding: t; -*-

;;; Code:

(require 'ngrid-toolkit-fixture)

(require 'ngrid-save)

(defvar-local ngrid-save-test--data nil)
(defvar-local ngrid-save-test--gold 0)
(defvar ngrid-save-test--evaluated nil)

(defconst ngrid-save-test--format-1
  (expand-file-name "format-1.save" (file-name-directory (macroexp-file-name))))

(defun ngrid-save-test--declare (&rest options)
  "Declare the saves of the test's game, with OPTIONS."
  (apply #'ngrid-define-save 'quest
         `(,@options :variables (ngrid-save-test--data ngrid-save-test--gold))))

(defmacro ngrid-save-test--deftest (name &rest body)
  "Define the test NAME, whose BODY has a small game and no saves."
  (declare (indent 1))
  `(ngrid-fixture-deftest ,name
     (let ((ngrid-save-directory (make-temp-file "ngrid-saves" t))
           (ngrid--test-time 0))
       (ngrid-save-test--declare)
       (ngrid-fixture-grid 6 4)
       (unwind-protect (progn ,@body) (delete-directory ngrid-save-directory t)))))

(defun ngrid-save-test--bytes ()
  "Return the contents of the game's save."
  (ngrid--file-bytes (ngrid-save-file 'quest) ngrid--largest-save))

(defun ngrid-save-test--state ()
  "Return all of this game's state, as text."
  (let ((print-circle t)) (prin1-to-string (ngrid--game-data 'quest))))

(defun ngrid-save-test--refuses (words bytes)
  "Assert that a save of BYTES is refused with WORDS, and changes nothing."
  (let ((before (ngrid-save-test--state))
        (coding-system-for-write 'no-conversion)
        (write-region-inhibit-fsync t))
    (write-region bytes nil (ngrid-save-file 'quest) nil 'silent)
    (ngrid-fixture-refuses words (ngrid-load 'quest))
    (should (equal (ngrid-save-test--state) before))))

(defun ngrid-save-test--signed (lines)
  "Return a save with the right checksum for LINES."
  (let ((text (concat "ngrid save 1\n" lines "\n")))
    (concat text "end " (md5 text) "\n")))

(defun ngrid-save-test--round-trip (value)
  "Return VALUE as it comes back from a save."
  (ngrid--parse-save (ngrid--save-bytes value)))

(defun ngrid-save-test--value (depth)
  "Return random plain data, at most DEPTH deep."
  (let ((items (and (> depth 0)
                    (cl-loop repeat (ngrid-random 4) collect (ngrid-save-test--value (1- depth))))))
    (pcase (if items (ngrid-random 4) (+ 4 (ngrid-random 4)))
      (0 items)
      (1 (nconc items (ngrid-save-test--value (1- depth))))
      (2 (vconcat items))
      (3 (apply #'record 'thing items))
      (4 (concat (cl-loop repeat (ngrid-random 6) collect (ngrid-choose "a \"\\\n\r\0#é1猫"))))
      (5 (intern (concat (cl-loop repeat (1+ (ngrid-random 3))
                                  collect (ngrid-choose "ae1.+- #?;'`,\"()[]\\:é\u00a0")))))
      (6 (ngrid-choose `(nil t [] "\377" ,(string #x3fff80 #x200000) ,(bool-vector t nil))))
      (_ (ngrid-choose `(,(ngrid-random) -7 ,(expt 7 40) -0.0 1e+INF 0.0e+NaN 5e-324))))))

(defun ngrid-save-test--wander (entity)
  "Move ENTITY at random, leaving a trail.  Sometimes it is replaced."
  (let ((point (cons (ngrid-random 6) (ngrid-random 4))))
    (setf (ngrid-component entity :at) point)
    (ngrid-set-cell (car point) (cdr point) (+ ?a entity))
    (ngrid-look point :radius 1)
    (push (ngrid-entities-at point) ngrid-save-test--data)
    (pcase (ngrid-random 6)
      (0 (ngrid-despawn entity) (ngrid-spawn :speed (1+ (ngrid-random 3))))
      ((or 1 2) 'running)
      (_ t))))

(ngrid-define-behavior 'ngrid-save-test--wanderer
  '(sequence (action ngrid-save-test--wander) (action ngrid-save-test--wander)))

(defun ngrid-save-test--play (turns)
  "Play TURNS of the test's game."
  (dotimes (_ turns) (ngrid-behave (ngrid-next-actor) 'ngrid-save-test--wanderer)))

(ngrid-save-test--deftest ngrid-save-goes-on-as-the-saved-game-would-have
  (dolist (speed '(1 1 2 3)) (ngrid-spawn :speed speed))
  (ngrid-add-layer 'sprites)
  (dotimes (turns 12)
    (ngrid-save-test--play turns)
    (ngrid-save 'quest)
    (ngrid-save-test--play 20)
    (should (equal (ngrid-save-test--state)
                   (with-temp-buffer
                     (ngrid-fixture-grid 1 1)
                     (should (ngrid-load 'quest))
                     (ngrid-save-test--play 20)
                     (ngrid-save-test--state))))))

(ngrid-save-test--deftest ngrid-save-round-trips-plain-data
  (dotimes (_ 500)
    (let ((value (ngrid-save-test--value 4))
          (print-length 1) (print-level 1) (float-output-format "%.1f"))
      (should (equal (ngrid-save-test--round-trip value) value)))))

(ngrid-save-test--deftest ngrid-save-keeps-sharing-cycles-and-tables
  (let* ((queue (list 1 2 3))
         (ring (list 'a 'b))
         (table (make-hash-table :test #'equal))
         (name (string ?x)))
    (nconc ring ring)
    (puthash (list 1 (vector 2)) table table)
    (pcase-let ((`(,queue ,last ,ring ,table ,name ,same)
                 (ngrid-save-test--round-trip (list queue (last queue) ring table name name))))
      (should (and (equal queue '(1 2 3)) (eq last (last queue))))
      (should (and (eq (cadr ring) 'b) (eq (cddr ring) ring)))
      (should (eq (gethash '(1 [2]) table) table))
      (should (eq name same)))))

(ngrid-save-test--deftest ngrid-save-takes-any-depth
  (let (chain)
    (dotimes (_ 20000) (setq chain (list chain)))
    (should (= (cl-loop for link = (ngrid-save-test--round-trip chain) then (car link)
                        while link count t)
               20000))))

(ngrid-save-test--deftest ngrid-save-names-what-it-cannot-save
  (ngrid-save 'quest)
  (let ((before (ngrid-save-test--bytes)))
    (pcase-dolist (`(,words ,value)
                   `(("an object of type buffer" ,(current-buffer))
                     ("an object of type marker" (1 . ,(make-marker)))
                     ("an object of type user-ptr" [,(ngrid--random)])
                     ("a function" ,(lambda () before))
                     ("a function" (a (lambda ())))
                     ("an uninterned symbol" ,(make-symbol "x"))
                     ("a string with text properties" ,(concat "a" (propertize "b" 'face 'bold)))
                     ("a hash table that is weak" ,(make-hash-table :weakness t))))
      (setq ngrid-save-test--data (list value))
      (ngrid-fixture-refuses (concat "the variable ngrid-save-test--data: it holds " words)
        (ngrid-save 'quest)))
    (setq ngrid-save-test--data (make-list 2000 0))
    (cl-progv '(ngrid--most-items) '(1000)
      (ngrid-fixture-refuses "more than 1000 items" (ngrid-save 'quest)))
    (ngrid-spawn :window (selected-window))
    (ngrid-fixture-refuses "the component :window of entity 1" (ngrid-save 'quest))
    (should (equal (ngrid-save-test--bytes) before))))

(ngrid-save-test--deftest ngrid-save-counts-entities-before-it-lists-them
  (dotimes (x 200) (ngrid-spawn :at (cons x 0)))
  (cl-progv '(ngrid--most-items) '(1000)
    (ngrid-fixture-refuses "its entities hold more than 1000 items" (ngrid-save 'quest))))

(ngrid-save-test--deftest ngrid-save-refuses-a-file-it-cannot-use
  (should-not (ngrid-load 'quest))
  (ngrid-save 'quest)
  (setq ngrid-save-test--gold 5)
  (let ((good (ngrid-save-test--bytes)))
    (cl-loop for end from 13 below (1- (length good))
             do (ngrid-save-test--refuses "cut short" (substring good 0 end)))
    (ngrid-save-test--refuses "It is empty" "")
    (ngrid-save-test--refuses "not an ngrid save" "\211PNG\r\n")
    (ngrid-save-test--refuses "needs a newer ngrid" (string-replace "save 2" "save 3" good))
    (ngrid-save-test--refuses "damaged or edited" (string-replace "gold 0" "gold 9" good))
    (ngrid-save-test--refuses "damaged or edited" (string-replace "\n" " \n" good))
    (ngrid-save-test--refuses "limit of 64 MiB" (make-string (1+ ngrid--largest-save) ?x))))

(ngrid-save-test--deftest ngrid-save-refuses-parts-that-are-wrong
  (pcase-dolist (`(,words ,part ,value)
                 '(("a save of chess, not of quest" :game chess)
                   ("version 2 of quest, which is newer" :version 2)
                   ("no value for ngrid-save-test--data" :variables nil)
                   ("is a point" :entities ((1 :at 3)))
                   ("not a new entity" :entities ((1) (1)))
                   ("turns are malformed" :turns (soon))
                   ("whole number" :random "7")
                   ("no node bye" :conversation (ngrid-save-test--shop bye 0))
                   ("No tile is named lava"
                    :grid (:layers ((map nil ((1 . 1) (lava) "01"))) :fog nil :camera (0 . 0)))))
    (ngrid-spawn)
    (let ((bytes (ngrid--save-bytes (plist-put (ngrid--game-data 'quest) part value))))
      (ngrid-set-cell (ngrid-random 6) 0 (+ ?a (cl-incf ngrid-save-test--gold)))
      (ngrid-save-test--refuses words bytes))))

(ngrid-save-test--deftest ngrid-save-reads-no-code-and-sets-only-what-was-declared
  (dolist (lines `("list #.(setq ngrid-save-test--evaluated t)" "list #[0 \"\" [] 0]"
                   "list #1\nlist lambda nil" "list #(\"a\" 0 1 (display (when t)))"
                   "list #&99999999999\"\"" "list #1\ntable ngrid-save-test--wander" "list #7"
                   "list #-1" "list 'a" "list \t(a)" "list" "record #0" "dotted a"
                   ,(concat "list " (make-string 1000000 ?\())))
    (ngrid-save-test--refuses "malformed" (ngrid-save-test--signed lines)))
  (let ((data (ngrid--game-data 'quest)))
    (push '(ngrid-save-test--evaluated . t) (plist-get data :variables))
    (ngrid--replace-file (ngrid-save-file 'quest) (ngrid--save-bytes data)))
  (should (ngrid-load 'quest))
  (should-not ngrid-save-test--evaluated))

(ngrid-save-test--deftest ngrid-save-migrates-an-older-version
  (setq ngrid-save-test--gold 3)
  (ngrid-save 'quest)
  (ngrid-save-test--declare :version 2)
  (ngrid-save-test--refuses "no way to migrate" (ngrid-save-test--bytes))
  (ngrid-save-test--declare :version 2 :migrate (lambda (_ _) (error "Too old")))
  (ngrid-save-test--refuses "Too old" (ngrid-save-test--bytes))
  (ngrid-save-test--declare
   :version 2
   :migrate (lambda (save version)
              (cl-incf (alist-get 'ngrid-save-test--gold (plist-get save :variables))
                       (* 10 version))
              save))
  (ngrid-load 'quest)
  (should (= ngrid-save-test--gold 13)))

(ngrid-save-test--deftest ngrid-save-survives-crlf-a-bom-and-blank-lines-at-its-end
  (setq ngrid-save-test--data '(é "a\r\n猫"))
  (ngrid-save 'quest)
  (ngrid--replace-file (ngrid-save-file 'quest)
                       (concat "\357\273\277" (string-replace "\n" "\r\n" (ngrid-save-test--bytes))
                               "\r\n"))
  (setq ngrid-save-test--data nil)
  (ngrid-load 'quest)
  (should (equal ngrid-save-test--data '(é "a\r\n猫"))))

(ngrid-define-game ngrid-save-test--game
  "Count ticks, and in a shop count them twice."
  :size '(3 . 2) :tick 1 :tiles '((floor :char ?.) (wall :char ?# :flags (solid)))
  :update (lambda () (cl-incf ngrid-score))
  :states `((shop :from (playing) :enter ,(lambda () (cl-incf ngrid-save-test--gold))
                  :update ,(lambda () (cl-incf ngrid-score 2)))))

(ngrid-define-dialogue 'ngrid-save-test--shop '((hello "Buy?" ("Yes" :set bought) ("No"))))

(ngrid-save-test--deftest ngrid-save-resumes-a-state-without-entering-it
  (ngrid-with-game #'ngrid-save-test--game
    (ngrid-test-keys "RET")
    (ngrid-test-tick 3)
    (ngrid-goto 'shop)
    (ngrid-save 'quest)
    (ngrid-test-keys "DEL")
    (ngrid-after 1 #'ngrid-game-over)
    (ngrid-load 'quest)
    (ngrid-test-tick 2)
    (should (equal (list ngrid-state ngrid-score ngrid-save-test--gold) '(shop 7 1)))))

(ngrid-save-test--deftest ngrid-save-reads-a-file-of-format-1
  (ngrid-with-game #'ngrid-save-test--game
    (ngrid-load 'quest ngrid-save-test--format-1)
    (should (equal (list ngrid-state ngrid-score ngrid-save-test--gold) '(playing 3 12)))
    (should (equal (seq-take ngrid-save-test--data 4) '("Zoë" 0.5 [a (b . c)] #s(key brass))))
    (should (= (gethash "door" (nth 4 ngrid-save-test--data)) 2))
    (should (equal (list ngrid-story-flags (ngrid-dialogue-text)) '((met) "Buy?")))
    (ngrid-dialogue-press 'fire)
    (should (equal (list ngrid-story-flags (ngrid-rows)) '((met) (".#." "..@"))))
    (should (equal (mapcar #'ngrid-visibility '((0 . 0) (1 . 0) (2 . 0)))
                   '(remembered visible nil)))
    (should (equal (ngrid-components 3) '(:at (2 . 1) :speed 1)))
    (should (equal (list (ngrid-next-actor) (ngrid-spawn)) '(3 4)))
    (should (= (ngrid-random 1000000) (progn (ngrid-seed 7) (ngrid-random 1000000))))))

(ngrid-save-test--deftest ngrid-save-checks-its-declaration
  (ngrid-fixture-refuses "chess has no saves" (ngrid-save 'chess))
  (ngrid-fixture-refuses "letters, digits and hyphens" (ngrid-define-save '../chess))
  (ngrid-fixture-refuses "defined variables" (ngrid-define-save 'chess :variables '(t)))
  (ngrid-fixture-refuses "take 2 arguments" (ngrid-define-save 'chess :migrate #'identity)))

;;; ngrid-save-test.el ends here
