;;; ngrid-dialogue-test.el --- Tests of dialogue  -*- lexical-binding: t; -*-

;;; Code:

(require 'ngrid-shown-text)
(require 'ngrid-toolkit-fixture)

(defvar-local ngrid-dialogue-test--gold 0)

(defun ngrid-dialogue-test--rich-p (price)
  "Return t if the player has PRICE."
  (>= ngrid-dialogue-test--gold price))

(defun ngrid-dialogue-test--pay (price)
  "Take PRICE from the player."
  (cl-decf ngrid-dialogue-test--gold price))

(ngrid-define-dialogue 'ngrid-dialogue-test--gate
  '((halt "Halt! The toll is 100%s."
          ("Pay" :if (and (not paid) (or friend (call ngrid-dialogue-test--rich-p 3)))
           :call (ngrid-dialogue-test--pay 3) :set paid :to halt)
          ("Pass" :if paid :clear paid :to open)
          ("Leave"))
    (open "Go on.")))

(ngrid-fixture-deftest ngrid-dialogue-follows-flags-and-conditions
  (ngrid-fixture-grid 20 12)
  (ngrid-talk 'ngrid-dialogue-test--gate)
  (should (equal (ngrid-dialogue-choices) '("Leave")))
  (let ((ngrid-story-flags '(friend))) (should (equal (ngrid-dialogue-choices) '("Pay" "Leave"))))
  (setq ngrid-dialogue-test--gold 7)
  (ngrid-answer 0)
  (should (equal (list ngrid-dialogue-test--gold ngrid-story-flags (ngrid-dialogue-choices))
                 '(4 (paid) ("Pass" "Leave"))))
  (ngrid-answer 0)
  (should (equal (list ngrid-story-flags (ngrid-dialogue-text)) '(nil "Go on.")))
  (ngrid-fixture-refuses "no answer 1" (ngrid-answer 1))
  (ngrid-answer 0)
  (should-not (or (ngrid-dialogue-text) (ngrid-dialogue-choices) (ngrid-shown-words))))

(ngrid-fixture-deftest ngrid-dialogue-is-shown-and-takes-buttons
  (ngrid-fixture-grid 10 12)
  (setq ngrid-story-flags '(paid))
  (should-not (ngrid-dialogue-press 'down))
  (ngrid-talk 'ngrid-dialogue-test--gate)
  (should (equal (ngrid-shown-words) '("Halt! The toll" "is 100%s." "> Pass" "Leave")))
  (should (ngrid-dialogue-press 'up))
  (should (equal (last (ngrid-shown-words) 2) '("Pass" "> Leave")))
  (ngrid-dialogue-press 'down)
  (ngrid-dialogue-press 'fire)
  (should (equal (ngrid-dialogue-text) "Go on.")))

(ngrid-fixture-deftest ngrid-dialogue-takes-clicks-under-a-camera
  (ngrid-fixture-grid 50 50)
  (ngrid-set-view '(20 . 10))
  (ngrid-set-camera 25 30)
  (setq ngrid-story-flags '(paid))
  (ngrid-talk 'ngrid-dialogue-test--gate)
  (dolist (y '(25 31 34))
    (should (ngrid-dialogue-click 20 y))
    (should (equal (ngrid-dialogue-choices) '("Pass" "Leave"))))
  (ngrid-dialogue-click 20 32)
  (should (equal (ngrid-dialogue-text) "Go on.")))

(ngrid-fixture-deftest ngrid-dialogue-does-not-cover-the-camera
  (ngrid-fixture-grid 20 16)
  (dotimes (y 16)
    (ngrid-clear)
    (ngrid-set-cell 5 y ?Q)
    (ngrid-set-camera 5 y)
    (ngrid-talk 'ngrid-dialogue-test--gate)
    (should (member "> Leave" (ngrid-shown-words)))
    (should (seq-some (lambda (row) (string-search "Q" row)) (ngrid-shown-words)))))

(ngrid-fixture-deftest ngrid-dialogue-pages-long-text-after-sentences
  (ngrid-fixture-grid 36 16)
  (let* ((sentences (cl-loop for number below 20
                             collect (format "This is sentence number %d of many." number)))
         (text (string-join sentences " "))
         pages)
    (ngrid-define-dialogue 'ngrid-dialogue-test--long `((tale ,text ("Yes" :set agreed))))
    (ngrid-talk 'ngrid-dialogue-test--long)
    (ngrid-dialogue-press 'fire)
    (ngrid-dialogue-press 'left)
    (should (equal (ngrid-dialogue-text) text))
    (while (ngrid-dialogue-text)
      (push (string-join (remove "> Yes" (ngrid-shown-words)) " ") pages)
      (if (cl-oddp (length pages)) (ngrid-dialogue-press 'fire)
        (ngrid-dialogue-click 0 0)))
    (should (= (length pages) 5))
    (should (seq-every-p (lambda (page) (string-suffix-p "many." page)) pages))
    (should (equal (string-join (reverse pages) " ") text))
    (should (equal ngrid-story-flags '(agreed)))))

(ngrid-fixture-deftest ngrid-dialogue-is-checked-when-defined
  (pcase-dolist (`(,words . ,nodes)
                 '(("a list of nodes")
                   ("(a) is not (NODE TEXT CHOICE...)" (a))
                   ("node a: an earlier node" (a "1") (a "2"))
                   ("node a: \"Yes\" is not (TEXT" (a "" "Yes"))
                   ("node a: :to b is not a node" (a "" ("" :to b)))
                   (":goto a is not one of" (a "" ("" :goto a)))
                   (":set (x) is not a flag" (a "" ("" :set (x))))
                   ("is not a flag, or a list" (a "" ("" :if (not (> gold 3)))))
                   ("names no defined function" (a "" ("" :if (call rich))))
                   ("does not take 0 arguments" (a "" ("" :call (ngrid-dialogue-test--pay))))))
    (ngrid-fixture-refuses words (ngrid-define-dialogue 'ngrid-dialogue-test--bad nodes)))
  (ngrid-fixture-grid 10 10)
  (ngrid-fixture-refuses "There is no dialogue" (ngrid-talk 'ngrid-dialogue-test--bad))
  (ngrid-fixture-refuses "has no node shut" (ngrid-talk 'ngrid-dialogue-test--gate 'shut)))

;;; ngrid-dialogue-test.el ends here
