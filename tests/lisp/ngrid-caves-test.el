;;; ngrid-caves-test.el --- Tests of Caves  -*- lexical-binding: t; -*-

;;; Code:

(require 'ngrid-toolkit-fixture)

(require 'ngrid-caves)

(defconst ngrid-caves-test--format-1
  (expand-file-name "caves-format-1.save" (file-name-directory (macroexp-file-name)))
  "A game that ngrid 0.1.0 saved.")

(defun ngrid-caves-test--my (name)
  "Return the hero's component NAME."
  (ngrid-component ngrid-caves--hero name))

(defun ngrid-caves-test--places (component)
  "Return the cells of the entities with COMPONENT."
  (mapcar (lambda (entity) (ngrid-component entity :at)) (ngrid-entities :at component)))

(defun ngrid-caves-test--press-toward (point)
  "Press the button that leads to the neighbouring POINT."
  (pcase-let ((`(,x . ,y) (ngrid-caves-test--my :at)))
    (ngrid-press (car (rassoc (cons (- (car point) x) (- (cdr point) y)) ngrid--directions)))))

(defun ngrid-caves-test--turn (greedy)
  "Play a turn: drink, fight, or go on.  If GREEDY, first gather every item."
  (let* ((here (ngrid-caves-test--my :at))
         (foes (seq-filter (lambda (at) (ngrid-line-of-sight-p here at :radius 1))
                           (ngrid-caves-test--places :mind)))
         (goals (or foes
                    (cl-loop for item in (and greedy (ngrid-entities :gives))
                             unless (eq (ngrid-component item :kind) 'crown)
                             collect (ngrid-component item :at))
                    (ngrid-find 'stairs)
                    (seq-take (ngrid-caves-test--places :gives) 1)))
         (steps (ngrid-steps (ngrid-distance-map goals :costs '((shunned . 99))) here)))
    (if (and (<= (ngrid-caves-test--my :health) 9) (> (ngrid-caves-test--my :potions) 0))
        (ngrid-press 'drink)
      (ngrid-caves-test--press-toward (car steps)))))

(defun ngrid-caves-test--play (seed greedy)
  "Play a game from SEED, maybe GREEDY, to its end.  Return t if it was won."
  (ngrid-seed seed)
  (ngrid-restart)
  (cl-loop repeat 5000 while (eq ngrid-state 'playing) do (ngrid-caves-test--turn greedy))
  (should (eq ngrid-state 'over))
  (> (ngrid-caves-test--my :health) 0))

(defmacro ngrid-caves-test--deftest (name &rest body)
  "Define the test NAME, whose BODY runs in a new game."
  (declare (indent 1))
  `(ert-deftest ,name () (ngrid-with-game #'ngrid-caves (ngrid-test-keys "RET") ,@body)))

(ngrid-caves-test--deftest ngrid-caves-can-be-won-and-lost
  (should (cl-loop for seed below 5 thereis (ngrid-caves-test--play seed t)))
  (should (= (ngrid-best-score "ngrid-caves-scores") ngrid-score))
  (should-not (cl-loop for seed below 5 always (ngrid-caves-test--play seed nil))))

(ngrid-caves-test--deftest ngrid-caves-levels-start-safe-with-all-in-reach
  (dotimes (_ 4)
    (ngrid-restart)
    (dotimes (level 3)
      (when (> level 0) (ngrid-caves--descend))
      (let ((map (ngrid-distance-map (list (ngrid-caves-test--my :at)))))
        (should (cl-loop for point in (append (ngrid-find 'stairs) (ngrid-caves-test--places :mind)
                                              (ngrid-caves-test--places :gives))
                         always (>= (ngrid-distance map point) 10)))))))

(ngrid-caves-test--deftest ngrid-caves-hermit-gives-once-and-trades
  (setf (ngrid-component ngrid-caves--hero :gold) 25)
  (ngrid-test-keys "<up> <right> RET RET <down> RET RET")
  (should (= (ngrid-caves-test--my :potions) 2))
  (should-not (member "Can you help me?" (ngrid-dialogue-choices)))
  (ngrid-test-keys "<down> RET <down> RET")
  (should (equal (mapcar #'ngrid-caves-test--my '(:gold :might)) '(5 5)))
  (should (equal (ngrid-dialogue-choices) '("Farewell."))))

(ngrid-caves-test--deftest ngrid-caves-travels-by-click-to-what-was-seen
  (mapc #'ngrid-despawn (ngrid-entities :mind))
  (pcase-let* ((here (ngrid-caves-test--my :at))
               (`(,x . ,y) (car (ngrid-find 'stairs)))
               (goal (seq-find (lambda (point)
                                 (and (ngrid-visibility point) (> (ngrid-path-cost here point) 5)))
                               (ngrid-find 'ground))))
    (ngrid-test-click x y)
    (should (eq ngrid-state 'playing))
    (ngrid-test-click (car goal) (cdr goal))
    (ngrid-test-tick)
    (ngrid-test-keys "SPC")
    (ngrid-test-tick 50)
    (should (= (ngrid-path-cost here (ngrid-caves-test--my :at)) 1))
    (ngrid-test-click (car goal) (cdr goal))
    (ngrid-test-tick 50)
    (should (equal (list ngrid-state (ngrid-caves-test--my :at)) (list 'playing goal)))))

(ngrid-caves-test--deftest ngrid-caves-travels-round-what-was-never-seen
  (mapc #'ngrid-despawn (remq ngrid-caves--hero (ngrid-entities)))
  (ngrid-clear 'rock)
  (ngrid-outline 2 2 30 12 'floor)
  (ngrid-lift-fog)
  ;; The hero has come the long way, and has not seen the middle of the top passage.
  (ngrid-reveal (seq-remove (lambda (point) (= (cdr point) 2)) (ngrid-find 'floor)))
  (setf (ngrid-component ngrid-caves--hero :at) '(2 . 3))
  (ngrid-test-click 31 3)
  (ngrid-test-tick 100)
  (should (equal (ngrid-caves-test--my :at) '(31 . 3)))
  (should-not (ngrid-visibility '(16 . 2))))

(ngrid-caves-test--deftest ngrid-caves-continues-as-it-would-have-gone-on
  (cl-flet ((play-on () (dotimes (_ 60) (ngrid-caves-test--turn t))
                     (list ngrid-state ngrid-score (ngrid-snapshot)
                           (mapcar #'ngrid-components (ngrid-entities)))))
    (play-on)
    (ngrid-test-keys "p S p")
    (let ((later (play-on)))
      (ngrid-test-keys "DEL c")
      (should (equal (play-on) later)))))

(ngrid-caves-test--deftest ngrid-caves-continues-a-save-of-format-1
  (ngrid-test-keys "S DEL")
  (copy-file ngrid-caves-test--format-1 (ngrid-save-file 'ngrid-caves) t)
  (ngrid-test-keys "c")
  (should (equal (list ngrid-state (ngrid-caves-test--my :at) (length (ngrid-entities))
                       (ngrid-bodies) (ngrid-current-music))
                 '(playing (50 . 28) 22 nil depths)))
  (dotimes (_ 60) (ngrid-caves-test--turn t))
  (should (> ngrid-score 0)))

(ngrid-caves-test--deftest ngrid-caves-counts-time-after-continuing-from-the-title
  (ngrid-test-keys "S DEL c")
  (ngrid-test-wait 3)
  (should (equal (list ngrid-state (ngrid-elapsed)) '(playing 3.0))))

(ngrid-caves-test--deftest ngrid-caves-continues-a-run-that-was-left-unsaved
  (ngrid-test-keys "<up>")
  (let ((here (ngrid-caves-test--my :at)))
    (ngrid-test-keys "DEL c")
    (should (equal (list ngrid-state (ngrid-caves-test--my :at)) (list 'playing here)))))

(ngrid-caves-test--deftest ngrid-caves-says-when-there-is-no-save
  (ngrid-test-keys "DEL")
  (should-error (ngrid-caves-continue) :type 'user-error)
  (should (eq ngrid-state 'title)))

;;; ngrid-caves-test.el ends here
