;;; ngrid-search.el --- Monte Carlo tree search  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: toolkit

;;; Commentary:

;; Rules describe a position and the game that follows from it.  A search
;; plays that game out many times, within a budget, to choose a move.

;;; Code:

(require 'cl-lib)
(require 'ngrid-call)
(require 'ngrid-error)
(require 'ngrid-grid)
(require 'ngrid-module)
(require 'ngrid-random)

(ngrid--natives
  ngrid--make-board ngrid--board-cell ngrid--find-row ngrid--nanoseconds
  ngrid--make-tree ngrid--think ngrid--tree-playouts ngrid--tree-move ngrid--prune-tree)

(defconst ngrid--longest-thought 0.02
  "Seconds for one call of the module, which keeps every Lisp value it meets.")

(cl-defstruct (ngrid--rules (:constructor ngrid--make-rules (referee move)) (:copier nil))
  (referee nil :documentation "A native board, or a function as `ngrid--referee' makes.")
  (move nil :documentation "A function from the number of a first move to that move."))

(cl-defstruct (ngrid--search (:constructor ngrid--make-search (rules tree playouts seconds))
                             (:copier nil))
  rules tree playouts seconds done)

(defun ngrid--referee (start player moves play winner)
  "Return a function through which the module plays a game from START.
It takes the number of a move, or nil to go back to START.  It returns
the count of moves, consed to the number of the player or winner.  See
`ngrid-rules' for PLAYER, MOVES, PLAY and WINNER."
  (let ((numbers (make-hash-table :test #'equal))
        state choices)
    (lambda (move)
      (setq state (if move (funcall play state (elt choices move)) start))
      (let ((victor (funcall winner state)))
        (setq choices (unless victor (funcall moves state)))
        (cons (length choices)
              (if (or victor (> (length choices) 0))
                  (let ((who (or victor (funcall player state))))
                    (or (gethash who numbers) (puthash who (hash-table-count numbers) numbers)))
                -1))))))

(defun ngrid--check-budget (playouts seconds)
  "Signal unless each of PLAYOUTS and SECONDS is nil or a budget."
  (unless (or (null playouts) (and (fixnump playouts) (> playouts 0)))
    (ngrid--error ":playouts is a positive integer, not %s" (ngrid--describe playouts)))
  (unless (or (null seconds) (and (numberp seconds) (> seconds 0)))
    (ngrid--error ":seconds is a positive number, not %s" (ngrid--describe seconds))))

(defun ngrid--tree-of (search)
  "Return the native tree of SEARCH."
  (unless (ngrid--search-p search)
    (ngrid--error "%s is not a search; see `ngrid-make-search'" (ngrid--describe search)))
  (ngrid--search-tree search))

(cl-defun ngrid-rules (state &key player moves play winner)
  "Return the rules of a game without chance, from the position STATE.
The other arguments are functions of a position.  PLAYER returns who is
to move, as any object but nil.  WINNER returns the player who has won,
or nil.  MOVES returns the list of legal moves, always in the same
order; none is a draw.  PLAY also takes a move, and returns the next
position without changing the old one."
  (cl-loop for name in '(:player :moves :play :winner)
           for function in (list player moves play winner)
           unless (functionp function)
           do (ngrid--error "Rules need a function for %s, not %s" name (ngrid--describe function)))
  (let ((referee (ngrid--referee state player moves play winner)))
    (ngrid--make-rules
     (lambda (move) (ngrid--call-back "the rules" referee (funcall referee move)))
     (lambda (number) (elt (ngrid--call-back :moves moves (funcall moves state)) number)))))

(cl-defun ngrid-row-rules (mover rival &key (length 4) gravity area (blocked 'solid))
  "Return native rules for a game of pieces in a row, on the current layer.
MOVER, who is to move, and RIVAL are the values of the two players'
cells.  LENGTH or more in a straight or diagonal line wins.  Other cells
are free, unless of the kind BLOCKED.  With GRAVITY, a piece rests on
the bottom or on a cell that is not free.  The board is AREA, a list
\(X Y WIDTH HEIGHT), or the whole layer.  A move is a point."
  (let* ((size (ngrid--size (ngrid--layer)))
         (area (or area (list 0 0 (car size) (cdr size))))
         (board (ngrid--make-board (ngrid--layer) area blocked mover rival length gravity))
         (left (elt area 0))
         (top (elt area 1)))
    (ngrid--make-rules board (lambda (number)
                               (let ((cell (ngrid--board-cell board number)))
                                 (cons (+ left (car cell)) (+ top (cdr cell))))))))

(defun ngrid-find-row (value length)
  "Return the cells of a line of VALUE that is at least LENGTH long, or nil."
  (ngrid--find-row (ngrid--layer) value length))

(cl-defun ngrid-make-search (rules &key playouts seconds)
  "Return a search for the best move under RULES, for `ngrid-think'.
RULES come from `ngrid-rules' or `ngrid-row-rules'.  The search is done
after PLAYOUTS or SECONDS of thought, by default 10000 playouts, or once
the move is certain.  Only a budget of playouts gives the same move on
every machine."
  (unless (ngrid--rules-p rules)
    (ngrid--error "%s is not rules; see `ngrid-rules'" (ngrid--describe rules)))
  (ngrid--check-budget playouts seconds)
  (ngrid--make-search rules (ngrid--make-tree (ngrid--random))
                      (or playouts (if seconds most-positive-fixnum 10000))
                      (or seconds 1.0e+INF)))

(cl-defun ngrid-think (search &key playouts seconds)
  "Let SEARCH think, and return non-nil if it is done.
Return after a slice of PLAYOUTS or SECONDS, if either is given.  A
search that is stopped by \\[keyboard-quit] or by an error can go on."
  (ngrid--check-budget playouts seconds)
  (let* ((tree (ngrid--tree-of search))
         (budget (ngrid--search-playouts search))
         (last (min budget (+ (ngrid--tree-playouts tree) (or playouts budget))))
         (left (or seconds 1.0e+INF)))
    (while (and (not (ngrid--search-done search)) (> left 0) (< (ngrid--tree-playouts tree) last))
      (let* ((start (ngrid--nanoseconds))
             (certain (ngrid--think tree (ngrid--rules-referee (ngrid--search-rules search))
                                    (- last (ngrid--tree-playouts tree))
                                    (min ngrid--longest-thought left
                                         (ngrid--search-seconds search))))
             (spent (/ (- (ngrid--nanoseconds) start) 1e9)))
        (cl-decf left spent)
        (when (or (<= (cl-decf (ngrid--search-seconds search) spent) 0)
                  certain
                  (>= (ngrid--tree-playouts tree) budget))
          (ngrid--prune-tree tree)
          (setf (ngrid--search-done search) t))))
    (ngrid--search-done search)))

(defun ngrid-search-move (search)
  "Return the best move that SEARCH has found so far.
Return nil if the game is over, or before the search has thought."
  (let ((number (ngrid--tree-move (ngrid--tree-of search))))
    (and number (funcall (ngrid--rules-move (ngrid--search-rules search)) number))))

(defun ngrid-search-playouts (search)
  "Return the number of playouts that SEARCH has made."
  (ngrid--tree-playouts (ngrid--tree-of search)))

(cl-defun ngrid-best-move (rules &key playouts seconds)
  "Return the best move under RULES, or nil if the game is over.
See `ngrid-make-search' for PLAYOUTS and SECONDS."
  (let ((search (ngrid-make-search rules :playouts playouts :seconds seconds)))
    (ngrid-think search)
    (ngrid-search-move search)))

(provide 'ngrid-search)
;;; ngrid-search.el ends here
