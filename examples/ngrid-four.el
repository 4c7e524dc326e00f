;;; ngrid-four.el --- Four in a row, against a tree search  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; The corner of the map is the board as the search sees it, a cell to a
;; disc.  The layer `picture' covers that, with three cells by three to a disc.

;;; Code:

(require 'cl-lib)
(require 'ngrid)

(defcustom ngrid-four-level 'normal
  "The level that the title screen offers first."
  :type '(choice (const easy) (const normal) (const hard)) :group 'ngrid)

(defcustom ngrid-four-first 'red
  "Who moves first, as the title screen first offers.  The player is red."
  :type '(choice (const red) (const gold)) :group 'ngrid)

(defconst ngrid-four--playouts '((easy . 60) (normal . 3000) (hard . 300000))
  "How many games Emacs plays out for each move, by level.")

(defvar-local ngrid-four--column 3 "The column that the player is aiming at.")
(defvar-local ngrid-four--falling nil "(DISC COLUMN . ROW), while a disc falls.")
(defvar-local ngrid-four--last nil "The cell where the last disc came to rest.")
(defvar-local ngrid-four--search nil "The search for Emacs's next move.")

;;;; Tiles

(defun ngrid-four--pixel (x y)
  "Return the letter for the pixel X, Y of a slot, which is 24 pixels square."
  (let ((radius (sqrt (+ (expt (- x 11.5) 2) (expt (- y 11.5) 2))))
        (upper (< (+ x y) 23)))
    (cond ((> radius 11.2) ?f)
          ((> radius 10) (if upper ?s ?h))
          ((> radius 8.6) (if upper ?l ?d))
          ((< 5 radius 6.4) (if upper ?d ?l))
          ((< radius 2.6) ?c)
          (t ?m))))

(defun ngrid-four--part (look x y)
  "Return the name of the tile at X, Y in a slot that has LOOK."
  (intern (format "%s-%d-%d" look x y)))

(defun ngrid-four--slot-tiles (look text middle light dark centre)
  "Return the nine tiles of a slot with LOOK, which has TEXT in a terminal.
Its colours are MIDDLE, LIGHT, DARK and CENTRE."
  (cl-loop
   for part below 9 for x = (% part 3) for y = (/ part 3) for inside = (and (< x 2) (< y 2))
   collect `(,(ngrid-four--part look x y)
             :art ,(cl-loop for row from (* 8 y) repeat 8 collect
                            (cl-loop for column from (* 8 x) repeat 8
                                     concat (string (ngrid-four--pixel column row))))
             :palette ((?f . "#2450c8") (?s . "#142c80") (?h . "#5080f0")
                       (?m . ,middle) (?l . ,light) (?d . ,dark) (?c . ,centre))
             :color ,(if inside middle "#2450c8") :text ,(if inside text "  ")
             :ink ,(if (equal centre middle) dark centre))))

(defun ngrid-four--tiles ()
  "Return the tiles of the board and of its picture."
  (let ((night "#0b0b12"))
    `((hole :color ,night :flat t :char ?. :text "  ")
      (red :color "#e83848" :char ?x)
      (gold :color "#ffc828" :char ?o)
      (socket :color "#2450c8" :palette ((?o . ,night)) :text "()" :ink "#142c80"
              :art ("XXXXXXXX" "XXooooXX" ,@(make-list 4 "XooooooX") "XXooooXX" "XXXXXXXX"))
      (small-red :color "#e83848" :palette ((?l . "#ff8888") (?d . "#a01830"))
                 :art ("..llll.." ".lXXXXX." "lXXddXXd" "lXdXXlXd" "lXdXXlXd" "lXXllXXd" ".XXXXXd."
                       "..dddd.."))
      (small-gold :like small-red :color "#ffc828" :palette ((?l . "#fff098") (?d . "#c08000")))
      (frame :color "#2450c8" :flat t)
      ;; A terminal's slots have their gap on the right, so it needs no edge there.
      (edge :art ("f") :palette ((?f . "#2450c8")) :color ,night)
      (arrow :color "#e83848" :text "\\/"
             :art ("........" "XXXXXXXX" "XXXXXXXX" ".XXXXXX." "..XXXX.." "...XX..." "........"
                   "........"))
      ,@(ngrid-four--slot-tiles 'hole "  " night night night night)
      ,@(cl-loop for (disc text middle light dark) in '((red "xx" "#e83848" "#ff8888" "#a01830")
                                                        (gold "oo" "#ffc828" "#fff098" "#c08000"))
                 append (ngrid-four--slot-tiles disc text middle light dark middle)
                 append (ngrid-four--slot-tiles (format "lit-%s" disc) (upcase text)
                                                middle light dark "white")))))

;;;; Rules

(defun ngrid-four--landing (column)
  "Return the row where a disc would rest in COLUMN, or nil if that is full."
  (cl-loop for row from 5 downto 0 when (ngrid-cell-is column row 'hole) return row))

(defun ngrid-four--winning-column (disc)
  "Return a column in which DISC would make four in a row, or nil."
  (cl-loop for column below 7 for row = (ngrid-four--landing column)
           when (and row (prog2 (ngrid-set-cell column row disc)
                             (ngrid-find-row disc 4)
                           (ngrid-set-cell column row 'hole)))
           return column))

(defun ngrid-four--start ()
  "Begin with an empty board."
  (setq ngrid-four--column 3 ngrid-four--falling nil ngrid-four--last nil ngrid-score nil)
  (when (eq ngrid-four-first 'gold) (ngrid-goto 'thinking)))

(defun ngrid-four--drop (disc column)
  "Let DISC fall in COLUMN, if that has room."
  (when (ngrid-four--landing column)
    (setq ngrid-four--falling `(,disc ,column . 0))
    (ngrid-sound 'blip :pitch (if (eq disc 'red) 0 -5) :volume 0.5)
    (ngrid-goto 'falling)))

(defun ngrid-four--fall ()
  "Move the falling disc down a row.  Once it rests, see whose turn it is."
  (pcase-let ((`(,disc ,column . ,row) ngrid-four--falling))
    (if (< row (ngrid-four--landing column))
        (setq ngrid-four--falling `(,disc ,column . ,(1+ row)))
      (ngrid-set-cell column row disc)
      (ngrid-sound 'clack :pitch (- 5 row))
      (ngrid-shake 0.2 0.12)
      (setq ngrid-four--falling nil ngrid-four--last (cons column row))
      (cond ((ngrid-find-row disc 4) (ngrid-goto 'decided))
            ((= (ngrid-count '(red gold)) 42) (ngrid-game-over "A draw"))
            (t (ngrid-goto (if (eq disc 'red) 'thinking 'playing)))))))

(defun ngrid-four--decide ()
  "Show the winning row for a moment, and end the game.
The score of a win is the number of discs it took."
  (setq ngrid-score (and (ngrid-find-row 'red 4) (ngrid-count 'red)))
  (ngrid-sound (if ngrid-score 'win 'lose))
  (pcase-dolist (`(,column . ,row) (ngrid-find-row (if ngrid-score 'red 'gold) 4))
    (ngrid-burst (cons (+ 2 (* 3 column)) (+ 3 (* 3 row))) :count 25 :speed 16 :gravity 25
                 :life 1.2 :size 0.4 :color '("white" "#ffc828" "#ff8888")))
  (ngrid-after 1.5 (lambda () (ngrid-game-over (if ngrid-score "You win!" "Emacs wins")))))

(defun ngrid-four--begin-search ()
  "Begin to look for Emacs's move."
  (setq ngrid-four--search
        (ngrid-make-search (ngrid-row-rules 'gold 'red :gravity t :area '(0 0 7 6))
                           :playouts (alist-get ngrid-four-level ngrid-four--playouts))))

(defun ngrid-four--think ()
  "Search for one slice, and move if the search is done."
  ;; Where every move loses, a search sees no merit in blocking, but a person might slip.
  (when-let* ((column (or (and (not (eq ngrid-four-level 'easy))
                               (or (ngrid-four--winning-column 'gold)
                                   (ngrid-four--winning-column 'red)))
                          (and (ngrid-think ngrid-four--search :playouts 10000)
                               (car (ngrid-search-move ngrid-four--search))))))
    (ngrid-four--drop 'gold column)))

;;;; Input and display

(defun ngrid-four--play (column)
  "Aim at COLUMN, and drop a disc there if it is the player's turn."
  (setq ngrid-four--column column)
  (when (eq ngrid-state 'playing) (ngrid-four--drop 'red column)))

(defun ngrid-four--press (button _player)
  "Aim or drop, as BUTTON says."
  (pcase button
    ('drop (ngrid-four--play ngrid-four--column))
    ('middle (setq ngrid-four--column 3))
    (_ (setq ngrid-four--column (mod (+ ngrid-four--column (car (ngrid-direction button))) 7)))))

(defun ngrid-four--point (x _y)
  "Aim at the column that has the cell X."
  (setq ngrid-four--column (max 0 (min 6 (/ (1- x) 3)))))

(defun ngrid-four--click (x y _button)
  "Drop a disc in the column that has the cell X, Y."
  (ngrid-four--play (ngrid-four--point x y)))

(defun ngrid-four--draw-slot (column row look)
  "Draw the slot at COLUMN and ROW with LOOK."
  (ngrid-with-layer 'picture
    (dotimes (part 9)
      (let ((x (% part 3)) (y (/ part 3)))
        (ngrid-set-cell (+ 1 (* 3 column) x) (+ 2 (* 3 row) y) (ngrid-four--part look x y))))))

(defun ngrid-four--draw ()
  "Draw the picture of the board.  The winning row, or else the last disc, is lit."
  (ngrid-with-layer 'picture
    (ngrid-clear 'hole)
    (ngrid-fill 0 1 22 19 'frame)
    (ngrid-fill 22 1 1 19 'edge)
    (unless (eq ngrid-state 'over)
      (ngrid-set-cell (+ 2 (* 3 ngrid-four--column)) 0 'arrow)))
  (let ((lit (or (ngrid-find-row 'red 4) (ngrid-find-row 'gold 4) (list ngrid-four--last))))
    (dotimes (column 7)
      (dotimes (row 6)
        (ngrid-four--draw-slot column row (format (if (member (cons column row) lit) "lit-%s" "%s")
                                                  (ngrid-get-cell column row))))))
  (pcase ngrid-four--falling
    (`(,disc ,column . ,row) (ngrid-four--draw-slot column row disc))))

(defun ngrid-four--title ()
  "Drop small discs into a board, until they spell the game's name."
  (ngrid-clear 'hole)
  (ngrid-fill 1 2 21 7 'socket)
  (cl-loop for row in '("xxxx  oo  x  x ooo" "x    o  o x  x o  o" "xxx  o  o x  x ooo"
                        "x    o  o x  x o o" "x     oo   xx  o  o")
           for y from 3 do
           (cl-loop for letter across row for x from 2 unless (eq letter ?\s) do
                    (ngrid-tween (ngrid-body (if (eq letter ?x) 'small-red 'small-gold) x -1)
                                 0.6 :y y :ease 'bounce
                                 :delay (+ (* 0.2 (- 7 y)) (* 0.03 x)))))
  (ngrid-print "in a row" 11.5 10 :size 2 :align 'center :color "#ffc828" :outline "#a01830"))

(defun ngrid-four--status ()
  "Return the level, and whose turn it is."
  (concat (capitalize (symbol-name ngrid-four-level))
          (pcase ngrid-state ('playing "   Your move") ('thinking "   Emacs is thinking"))))

(ngrid-define-game ngrid-four
  "Make four in a row before Emacs does.
Your discs are red.  Aim and drop, or click a column.  Across, down and
diagonal rows all count, and the fewer discs a win takes, the better."
  :name "Four in a Row" :size '(23 . 20) :tiles (ngrid-four--tiles) :layers '(picture) :logo t
  :choices '((ngrid-four-level "Level" (easy . "Easy") (normal . "Normal") (hard . "Hard"))
             (ngrid-four-first "First" (red . "You") (gold . "Emacs")))
  :buttons '((left "<left>" "a") (right "<right>" "d") (middle "<up>" "w")
             (drop "<down>" "s" "SPC" "RET"))
  :on '((button . ngrid-four--press) (click . ngrid-four--click) (mouse-move . ngrid-four--point))
  :sounds '((clack :seconds 0.16 :decay 0.05
                   :voices ((:wave triangle :notes "G4 . G4" :volume 1.5)
                            (:wave noise :notes "C7 . ."))))
  :states '((falling :from (playing thinking) :to (playing) :update ngrid-four--fall)
            (thinking :from (playing falling)
                      :enter ngrid-four--begin-search :update ngrid-four--think)
            (decided :from (falling) :enter ngrid-four--decide))
  :tick (lambda () (and (memq ngrid-state '(falling thinking)) 0.04))
  :title #'ngrid-four--title :start #'ngrid-four--start :draw #'ngrid-four--draw
  :status #'ngrid-four--status
  :scores (lambda () (format "ngrid-four-%s-scores" ngrid-four-level)) :reverse t)

(provide 'ngrid-four)
;;; ngrid-four.el ends here
