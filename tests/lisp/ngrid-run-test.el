;;; ngrid-run-test.el --- Nothing that a player did is lost  -*- lexical-binding: t; -*-

;;; Code:

(require 'ngrid-game-fixture)

(defun ngrid-run-test--scores ()
  "Return the scores on file, best first."
  (with-temp-buffer
    (ignore-error file-missing (insert-file-contents (ngrid--score-file "ngrid-probe-scores")))
    (mapcar #'string-to-number (split-string (buffer-string) "\n" t))))

(defun ngrid-run-test--define (&rest properties)
  "Define the probe with scores, saves and PROPERTIES."
  (apply #'ngrid-probe-define :scores t properties)
  (ngrid-define-save 'ngrid-probe :variables '(ngrid-probe-seen)))

(defconst ngrid-run-test--exits
  `("n" "q" "DEL" kill-buffer fundamental-mode ,(lambda () (run-hooks 'kill-emacs-hook)))
  "The keys and functions that leave a run.")

(defun ngrid-run-test--leave (way)
  "Leave this run by WAY, one of `ngrid-run-test--exits'."
  (if (stringp way) (execute-kbd-macro (kbd way)) (funcall way)))

(defun ngrid-run-test--title ()
  "Open another probe, and return the text of its title."
  (set-buffer (ngrid--play 'ngrid-probe t))
  (format "%S" (ngrid--banner)))

(ert-deftest ngrid-run-every-way-out-keeps-the-score-and-the-run ()
  (ngrid-run-test--define)
  (dolist (way ngrid-run-test--exits)
    (ert-info ((format "%S" way))
      (ngrid-probe-for-real
        (should-not (string-search "continue" (ngrid-run-test--title)))
        (ngrid-restart)
        (setq ngrid-score 77)
        (ngrid-probe-note 'treasure)
        (ngrid-run-test--leave way)
        (should (equal (ngrid-run-test--scores) '(77)))
        (should (string-search "c to continue" (ngrid-run-test--title)))
        (execute-kbd-macro "c")
        (should (equal (list ngrid-state ngrid-score ngrid-probe-seen) '(playing 77 ((treasure)))))
        (execute-kbd-macro "q")
        (should (equal (ngrid-run-test--scores) '(77)))))))

(defvar ngrid-run-test--level nil)

(ert-deftest ngrid-run-continuing-brings-back-choices-and-subscriptions ()
  (ngrid-run-test--define
   :title #'ignore :choices '((ngrid-run-test--level "Level" (easy . "Easy") (hard . "Hard")))
   :start (lambda () (ngrid-subscribe 'button #'ngrid-probe-note)))
  (ngrid-with-game 'ngrid-probe
    (ngrid-test-keys "<right> RET a DEL <right> c d")
    (should (equal (list ngrid-run-test--level ngrid-probe-seen) '(hard ((left 0) (right 0)))))
    (ngrid-test-keys "DEL")
    (write-region "ngrid save 2\n" nil (ngrid--left-run-file) nil 'silent)
    (should (string-search "cut short" (ngrid-testing-refusal (ngrid-resume))))
    (should (and (eq ngrid-state 'title) (ngrid--banner)))))

(ert-deftest ngrid-run-leaving-records-no-zero-and-no-lower-is-better ()
  (pcase-dolist (`(,reverse ,score) '((nil 0) (nil nil) (t 5)))
    (ngrid-probe-define :scores t :reverse reverse)
    (dolist (way ngrid-run-test--exits)
      (ngrid-probe-for-real
        (ngrid-probe-open)
        (setq ngrid-score score)
        (ngrid-run-test--leave way)
        (should-not (ngrid-run-test--scores))))))

(ert-deftest ngrid-run-a-left-run-replaces-nothing-that-matters ()
  (ngrid-run-test--define)
  (ngrid-probe-for-real
    (ngrid-probe-open)
    (setq ngrid-score 1)
    (ngrid-save 'ngrid-probe)
    (setq ngrid-score 2)
    (execute-kbd-macro (kbd "DEL RET q c"))
    (should (= ngrid-score 2))
    (ngrid-game-over)
    (execute-kbd-macro "c")
    (should (= ngrid-score 1))))

(ert-deftest ngrid-run-a-save-that-fails-still-keeps-the-score-and-lets-go ()
  (ngrid-run-test--define)
  (ngrid-probe-for-real
    (ngrid-probe-open)
    (setq ngrid-score 9 ngrid-probe-seen (current-buffer))
    (should (kill-buffer))
    (should (equal (ngrid-run-test--scores) '(9)))
    (should (string-search "ngrid-probe-seen" (with-current-buffer "*Warnings*" (buffer-string))))))

(ert-deftest ngrid-run-the-score-is-on-file-before-the-ending ()
  (dolist (ending (list (lambda () (error "Boom")) (lambda () (signal 'quit nil)) #'ngrid-quit))
    (ngrid-probe-define :scores t :states `((over :enter ,ending)))
    (ngrid-with-game 'ngrid-probe
      (ngrid-restart)
      (setq ngrid-score 12)
      (condition-case nil (ngrid-game-over) ((error quit)))
      (should (equal (ngrid-run-test--scores) '(12))))))

(defun ngrid-run-test--keep ()
  "Save and score by every way that a game has."
  (interactive)
  (cl-incf ngrid-score)
  (ngrid-save 'ngrid-probe)
  (ngrid-save 'ngrid-probe (get 'ngrid-probe 'absolute))
  (ngrid-record-score (concat (get 'ngrid-probe 'absolute) "-scores") 5)
  (ngrid-record-score "ngrid-probe-scores" 5)
  (setq ngrid-score 0)
  (ngrid-load 'ngrid-probe))

(ert-deftest ngrid-run-rehearsals-leave-the-users-files-alone ()
  (ngrid-run-test--define :start #'ngrid-run-test--keep :keys '(("k" . ngrid-run-test--keep)))
  (ngrid-probe-for-real
    (put 'ngrid-probe 'absolute (expand-file-name "slot" user-emacs-directory))
    (let* ((ngrid-save-directory (expand-file-name "saves" user-emacs-directory))
           (recording (ngrid-with-game 'ngrid-probe
                        (ngrid-record)
                        (ngrid-test-keys "k k")
                        (ngrid-recording))))
      (ngrid-run-test--title)
      (ngrid-replay recording)
      (should (= ngrid-score 3))
      (kill-buffer)
      (should-not (directory-files-recursively user-emacs-directory "")))))

(ert-deftest ngrid-run-a-clone-is-the-players-once-they-play-it ()
  (ngrid-probe-define :scores t)
  (ngrid-probe-for-real
    (ngrid-probe-open)
    (setq ngrid-score 4)
    (kill-buffer (clone-buffer))
    (should-not (ngrid-run-test--scores))
    (switch-to-buffer (clone-buffer))
    (execute-kbd-macro "a")
    (kill-buffer)
    (should (equal (ngrid-run-test--scores) '(4)))))

;;; ngrid-run-test.el ends here
