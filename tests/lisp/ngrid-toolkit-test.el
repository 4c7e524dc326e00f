;;; ngrid-toolkit-test.el --- Tests of the toolkit as a whole  -*- lexical-binding: t; -*-

;;; Code:

(require 'ngrid-toolkit-fixture)

(ngrid-define-game ngrid-toolkit-test--game
  "Meet a ghost."
  :tiles '((floor :color "black") (wall :color "gray" :flags (solid)))
  :start (lambda () (ngrid-spawn :speed 1)))

(ert-deftest ngrid-toolkit-starts-afresh-with-each-game ()
  (ngrid-define-dialogue 'ngrid-toolkit-test--ghost '((boo "Boo.")))
  (ngrid-with-game #'ngrid-toolkit-test--game
    (ngrid-test-keys "RET")
    (push 'scared ngrid-story-flags)
    (ngrid-talk 'ngrid-toolkit-test--ghost)
    (ngrid-test-keys "n")
    (should (equal (list (ngrid-entities) ngrid-story-flags (ngrid-dialogue-text))
                   '((1) nil nil)))))

(ert-deftest ngrid-toolkit-takes-solid-tiles-as-walls ()
  (ngrid-with-game #'ngrid-toolkit-test--game
    (ngrid-set-cell 1 0 'wall)
    (should (= (ngrid-path-cost '(0 . 0) '(2 . 0)) 4))
    (should-not (ngrid-line-of-sight-p '(0 . 0) '(2 . 0)))
    (ngrid-define-tiles '((wall :color "gray")))
    (should (= (ngrid-path-cost '(0 . 0) '(2 . 0)) 2))
    (should (ngrid-line-of-sight-p '(0 . 0) '(2 . 0)))))

;;; ngrid-toolkit-test.el ends here
