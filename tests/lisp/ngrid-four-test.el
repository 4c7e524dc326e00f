;;; ngrid-four-test.el --- Tests of Four in a Row  -*- lexical-binding: t; -*-

;;; Code:

(require 'ngrid-toolkit-fixture)

(require 'ngrid-four)

(defun ngrid-four-test--board ()
  "Return the rows of the board."
  (cl-loop for y below 6 collect
           (cl-loop for x below 7
                    concat (alist-get (ngrid-get-cell x y)
                                      '((hole . ".") (red . "x") (gold . "o"))))))

(defun ngrid-four-test--reply (&rest rows)
  "Return the board's ROWS after Emacs has moved in them."
  (ngrid-with-game #'ngrid-four
    (ngrid-test-keys "RET")
    (ngrid-draw-map 0 (- 6 (length rows)) rows)
    (ngrid-goto 'thinking)
    (ngrid-test-tick 100)
    (last (ngrid-four-test--board) (length rows))))

(ert-deftest ngrid-four-wins-99-of-100-against-random-play ()
  (ngrid-with-game #'ngrid-four
    (cl-letf (((symbol-function 'ngrid-four--draw) #'ignore))
      (should (>= (cl-loop repeat 100
                           do (ngrid-restart)
                           (while (eq ngrid-state 'playing)
                             (ngrid-test-click (+ 2 (* 3 (ngrid-random 7))) 5)
                             (ngrid-test-tick 100))
                           count (ngrid-find-row 'gold 4))
                  99)))))

(ert-deftest ngrid-four-takes-a-win-before-blocking ()
  (should (equal (ngrid-four-test--reply "......." "x.....o" "x.....o" "x..x..o")
                 '("......o" "x.....o" "x.....o" "x..x..o"))))

(ert-deftest ngrid-four-blocks-even-when-it-is-lost ()
  (should (equal (ngrid-four-test--reply ".oo...." ".xxxo.." ".xxxoo.")
                 '(".oo...." ".xxxo.." "oxxxoo."))))

(ert-deftest ngrid-four-plays-by-key-and-refuses-a-full-column ()
  (ngrid-with-game #'ngrid-four
    (ngrid-test-keys "RET")
    (ngrid-draw-map 2 0 '("x" "o" "x" "o" "x" "o"))
    (ngrid-test-keys "<right> <up> <left> SPC")
    (should (eq ngrid-state 'playing))
    (ngrid-test-keys "<left> <down> <down>")
    (ngrid-test-tick 100)
    (should (eq (ngrid-get-cell 1 5) 'red))
    (should (equal (list ngrid-state (ngrid-count 'red) (ngrid-count 'gold)) '(playing 4 4)))))

(ert-deftest ngrid-four-scores-a-win-by-its-discs ()
  (ngrid-with-game #'ngrid-four
    (ngrid-test-keys "RET")
    (ngrid-draw-map 0 4 '("ooo" "xxx"))
    (ngrid-test-keys "RET")
    (ngrid-test-wait 3)
    (should (eq ngrid-state 'over))
    (should (= (ngrid-best-score "ngrid-four-normal-scores" t) 4))))

(ert-deftest ngrid-four-ends-in-a-draw-on-a-full-board ()
  (ngrid-with-game #'ngrid-four
    (ngrid-test-keys "RET")
    (ngrid-draw-map 0 0 '("oxo.oxo" "oxoxoxo" "xoxoxox" "xoxoxox" "oxoxoxo" "oxoxoxo"))
    (ngrid-test-keys "RET")
    (ngrid-test-wait 1)
    (should (equal (list ngrid-state ngrid-score) '(over nil)))))

(ert-deftest ngrid-four-thinks-in-slices-when-hard-and-may-move-first ()
  (ngrid-with-game #'ngrid-four
    (ngrid-test-keys "<right> <down> <right> RET")
    (ngrid-test-tick 5)
    (should (eq ngrid-state 'thinking))
    (ngrid-test-tick 100)
    (should (equal (last (ngrid-four-test--board)) '("...o...")))))

;;; ngrid-four-test.el ends here
