;;; ngrid-parts-test.el --- A game's state stays whole, and its own  -*- lexical-binding: t; -*-

;;; Code:

(require 'ngrid-game-fixture)

(defun ngrid-parts-test--state ()
  "Return all that a save would hold of this game, as text."
  (prin1-to-string (ngrid--record-data)))

(defun ngrid-parts-test--play ()
  "Change each part of this game that the kit and the toolkit have."
  (ngrid-set-cell (ngrid-random 4) 0 'wall)
  (ngrid-look (cons (ngrid-random 4) 1) :radius 1)
  (ngrid-set-camera (ngrid-random 4) 1)
  (ngrid-spawn :at (cons (ngrid-random 4) 0))
  (push (ngrid-choose '(a b c)) ngrid-story-flags)
  (cl-incf ngrid-score)
  (ngrid-after (/ (1+ (ngrid-random 9)) 4.0) #'ngrid-parts-test--delay))

(defun ngrid-parts-test--delay ()
  "Make the order of delays and ticks matter."
  (setq ngrid-score (+ (* 2 (% ngrid-score 1000)) (ngrid-random 9))))

(ngrid-probe-deftest ngrid-parts-a-clone-and-a-save-go-on-as-the-game-does
    '(:tick 0.5 :update ngrid-parts-test--play)
  (ngrid-define-save 'ngrid-probe)
  (dotimes (round 6)
    (ngrid-test-wait (* round 0.35))
    (ngrid-save 'ngrid-probe)
    (let* ((clone (clone-buffer))
           (future (lambda ()
                     (ngrid--skip (* 3 ngrid--second))
                     (ngrid-parts-test--state)))
           (expected (funcall future)))
      (with-current-buffer clone
        (should (equal (funcall future) expected))
        (ngrid-restart)
        (ngrid-load 'ngrid-probe)
        (should (equal (funcall future) expected))
        (kill-buffer))
      (should (equal (ngrid-parts-test--state) expected)))))

(ngrid-probe-deftest ngrid-parts-a-new-run-keeps-nothing-of-the-last nil
  (let ((start (lambda () (ngrid-record 1) (ngrid-parts-test--state))))
    (should (equal (funcall start)
                   (progn (dotimes (_ 5) (ngrid-parts-test--play) (ngrid-test-wait 0.3))
                          (funcall start))))))

(ngrid-probe-deftest ngrid-parts-a-save-holds-the-time-and-the-named-delays nil
  (ngrid-define-save 'ngrid-probe)
  (ngrid-test-wait 2)
  (let ((doomed (ngrid-after 1 #'ngrid-game-over)))
    (ngrid-after 1.5 #'ngrid-probe-note-time)
    (ngrid-after 1 (lambda () (ngrid-probe-note 'closure)))
    (ngrid-after 1 #'fundamental-mode)
    (ngrid-save 'ngrid-probe)
    (ngrid-test-keys "DEL")
    (ngrid-load 'ngrid-probe)
    (ngrid-cancel doomed))
  (ngrid-test-wait 5)
  (should (equal (list ngrid-state ngrid-probe-seen) '(playing ((3.5))))))

(ngrid-probe-deftest ngrid-parts-a-file-cannot-name-emacs-functions nil
  (ngrid-define-save 'ngrid-probe)
  (dolist (entry '((1 1 erase-buffer nil delay) (1 1 save-some-buffers nil delay)
                   (1 1 ngrid-probe-note 1000000 t) (1 0 ngrid--tick 1 t)))
    (ngrid--replace-file (ngrid-save-file 'ngrid-probe)
                         (ngrid--save-bytes (plist-put (ngrid--game-data 'ngrid-probe)
                                                       :clock `(0 1 ,entry))))
    (should-error (ngrid-load 'ngrid-probe) :type 'ngrid-error)))

(ert-deftest ngrid-parts-no-call-takes-the-users-text ()
  (dolist (call `((ngrid-init ((sea :color "navy"))) (ngrid-init ,(ngrid-testing-options))
                  (ngrid-init-buffer 2 2 ?.)))
    (with-temp-buffer
      (insert "my notes")
      (should (string-search "empty buffer" (ngrid-testing-refusal (apply (car call) (cdr call)))))
      (should (equal (list (buffer-string) buffer-read-only) '("my notes" nil))))))

(ert-deftest ngrid-parts-a-game-may-replace-a-game-but-not-what-was-typed-since ()
  (ngrid-testing-cleanly
    (dotimes (_ 2)
      (ngrid-init (ngrid-testing-options))
      (ngrid-init-buffer 2 1 ?.)
      (ngrid-refresh)
      (should (equal (ngrid-testing-text) "..\n"))
      (text-mode))
    (let ((inhibit-read-only t)) (insert "notes"))
    (should-error (ngrid-init-buffer 2 1 ?.) :type 'ngrid-error)))

(ert-deftest ngrid-parts-getters-and-refusals-leave-a-port-as-it-is ()
  (ngrid-testing-cleanly
    (should-error (ngrid-init '((sea :colour "navy"))) :type 'ngrid-error)
    (should-not buffer-read-only)
    (ngrid-init (ngrid-testing-options))
    (ngrid-init-buffer 2 1 ?.)
    (ngrid-view-origin)
    (ngrid-visibility '(0 . 0))
    (dolist (call '((ngrid-tint "no such") (ngrid-banner 5) (ngrid-set-view 3)
                    (ngrid-define-tiles ((a :colour 1))) (ngrid-text 0 0 "a" :align up)))
      (should-error (apply (car call) (cdr call))))
    (ngrid-refresh)
    (should (equal (ngrid-testing-text) "..\n"))))

(defun ngrid-parts-test--stray (&rest _)
  "Note the call, and leave the user's buffer current."
  (ngrid-probe-note)
  (set-buffer "notes"))

(ngrid-probe-deftest ngrid-parts-callbacks-may-stray nil
  (let ((notes (get-buffer-create "notes"))
        (game (current-buffer)))
    (dotimes (_ 2) (ngrid-spawn :a 1))
    (ngrid-run-system #'ngrid-parts-test--stray :a)
    (ngrid-define-behavior 'ngrid-parts-test--mind
      '(sequence (action ngrid-parts-test--stray) (action ngrid-parts-test--stray)))
    (ngrid-behave 1 'ngrid-parts-test--mind)
    (ngrid-define-dialogue 'ngrid-parts-test--talk
      '((hello "Hi" ("Read" :call (ngrid-parts-test--stray) :set read))))
    (ngrid-talk 'ngrid-parts-test--talk)
    (ngrid-answer 0)
    (should (equal (list (length ngrid-probe-seen) ngrid-story-flags) '(5 (read))))
    (ngrid-best-move (ngrid-rules 1 :player #'ngrid-parts-test--stray :winner #'zerop
                                  :moves #'list :play #'-))
    (should (eq (current-buffer) game))
    (should-not (buffer-local-value 'ngrid--record notes))
    (kill-buffer notes)))

(ngrid-probe-deftest ngrid-parts-the-games-functions-start-on-the-map
    `(:layers (top) :states ((over :enter ,(lambda () (ngrid-set-cell 0 0 'wall)))))
  (ngrid-spawn :a 1)
  (ngrid-with-layer 'top
    (ngrid-game-over)
    (ngrid-run-system (lambda (&rest _) (ngrid-set-cell 1 0 'wall)) :a)
    (should (equal (ngrid-find 'wall) '((1 . 0)))))
  (should (equal (ngrid-find 'wall) '((0 . 0)))))

(ngrid-probe-deftest ngrid-parts-a-mistake-gets-its-name-and-the-way-out
    '(:states ((shop)))
  (pcase-dolist (`(,words . ,call)
                 '(("write .click." ngrid-subscribe clik ignore)
                   ("write .long-press." ngrid-probe-define :on ((long_press . ignore)))
                   ("no button jmup.*:buttons" ngrid-pressed-p jmup)
                   ("no button fire.*:buttons" ngrid-press fire)
                   ("\"space\" is 5 keys.*SPC" ngrid-probe-define :buttons ((jump "space")))
                   ("255.0" ngrid-tint [255 0 77])
                   ("add playing to the :from of shop" ngrid-goto shop)
                   ("is a string, not won" ngrid-game-over won)))
    (should (string-match-p words (ngrid-testing-refusal (apply (car call) (cdr call))))))
  (dolist (own '(draw clock stage score)) (ngrid-subscribe own #'ignore))
  (should (eq ngrid-state 'playing)))

;;; ngrid-parts-test.el ends here
