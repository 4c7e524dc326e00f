;;; ngrid-accelerate-test.el --- Tests of gamegrid's games under the mode  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; Stock gamegrid is the reference: the same script runs with and without the mode.

;;; Code:

(require 'ngrid-testing)
(require 'pong)
(require 'snake)
(require 'tetris)

(defun ngrid-accelerate-test--both (script)
  "Check that SCRIPT returns the same list with and without the mode."
  (let ((runs (mapcar (lambda (mode)
                        (ngrid-testing-cleanly
                          (ngrid-accelerate-mode mode)
                          (random "seed")
                          (funcall script)))
                      '(-1 1))))
    (should (= (length (car runs)) (length (cadr runs))))
    (cl-mapc (lambda (stock fast) (should (equal stock fast))) (car runs) (cadr runs))))

(defun ngrid-accelerate-test--play (game keys)
  "Play GAME with a random choice of KEYS, and return its text at every frame."
  (cl-letf (((symbol-function 'gamegrid-add-score) #'ignore))
    (funcall game)
    (cl-loop repeat 300
             do (call-interactively (key-binding (kbd (if gamegrid-timer (seq-random-elt keys)
                                                        "n"))))
             do (when gamegrid-timer (funcall (timer--function gamegrid-timer) (current-buffer)))
             do (ngrid--render (selected-window) nil t)
             collect (list (ngrid-testing-text) (point)))))

(ert-deftest ngrid-accelerate-plays-emacs-games-as-stock-does ()
  (pcase-dolist (`(,game . ,keys) '((tetris "<left>" "<right>" "<up>" "<down>" "SPC")
                                    (snake "<left>" "<right>" "<up>" "<down>" "<up>" "n")
                                    (pong "<left>" "<right>" "<up>" "<down>")))
    (ngrid-accelerate-test--both (lambda () (ngrid-accelerate-test--play game keys)))))

(defun ngrid-accelerate-test--random-call ()
  "Do something that published games do, and return its value."
  (let ((x (random 9)) (y (random 6)) (inhibit-read-only t))
    (pcase (random 12)
      (0 (gamegrid-get-cell (random 11) (random 8)))
      (1 (goto-char (1+ (random (buffer-size)))))
      (2 (gamegrid-set-cell x y (+ 128 (random 128))) nil)
      (3 (put-text-property (gamegrid-cell-offset x y) (1+ (gamegrid-cell-offset x y)) 'face 'bold))
      (4 (save-excursion (goto-char (gamegrid-cell-offset x y))
                         (delete-char 1) (insert 3) (gamegrid-set-face 3)))
      (5 (save-excursion (goto-char (point-max)) (insert "status\n")))
      (6 (when (zerop (random 10)) (gamegrid-init-buffer 9 6 ?\s)))
      (7 (ngrid--render (selected-window) nil t) nil)
      (_ (gamegrid-set-cell x y (seq-random-elt '(0 1 2 3 ?a ?\s 10))) nil))))

(ert-deftest ngrid-accelerate-follows-stock-through-random-calls ()
  (ngrid-accelerate-test--both
   (lambda ()
     (ngrid-testing-gamegrid 9 6)
     (cl-loop repeat 3000
              collect (list (ngrid-accelerate-test--random-call) (ngrid-testing-text) (point))))))

(defmacro ngrid-accelerate-test--deftest (name &rest body)
  "Define the test NAME, whose BODY runs in an accelerated grid of 4 by 3."
  (declare (indent 1))
  `(ert-deftest ,(intern (format "ngrid-accelerate-%s" name)) ()
     (ngrid-testing-cleanly
       (ngrid-accelerate-mode 1)
       (ngrid-testing-gamegrid 4 3)
       ,@body)))

(ngrid-accelerate-test--deftest leaves-other-buffers-alone
  (with-temp-buffer
    (insert "my thesis")
    (should (string-search "not a game" (ngrid-testing-refusal (gamegrid-set-cell 0 0 1))))
    (should (equal (buffer-string) "my thesis"))))

(ngrid-accelerate-test--deftest refuses-bad-values-before-changing-anything
  (let ((text (ngrid-testing-text)))
    (dolist (value '(nil -1 "a" 1.5)) (should-error (gamegrid-set-cell 1 1 value)))
    (should-error (gamegrid-init-buffer -1 3 0))
    (should-error (gamegrid-init-buffer 4097 3 0))
    (should (equal (ngrid-testing-text) text))))

(ngrid-accelerate-test--deftest holds-any-character
  (dolist (value '(300 ?語 #x1f40d 1))
    (gamegrid-set-cell 1 1 value)
    (ngrid--render (selected-window) nil t)
    (should (eq (gamegrid-get-cell 1 1) value))
    (should (eq (gamegrid-get-cell 4 1) ?\n))))

(ngrid-accelerate-test--deftest leaks-no-overlays
  (ngrid--render (selected-window) nil t)
  (let ((count (length (overlays-in (point-min) (point-max)))))
    (dotimes (_ 20)
      (ngrid-testing-gamegrid 4 3)
      (ngrid--render (selected-window) nil t))
    (should (= count (length (overlays-in (point-min) (point-max)))))))

(ngrid-accelerate-test--deftest clones-are-independent
  (gamegrid-start-timer 10 #'ignore)
  (let ((timer gamegrid-timer))
    (with-current-buffer (clone-buffer)
      (gamegrid-set-cell 0 0 5)
      (kill-buffer))
    (should (eq (gamegrid-get-cell 0 0) 0))
    (should (memq timer timer-list))
    (with-current-buffer (clone-buffer) (gamegrid-kill-timer))
    (should-not (memq timer timer-list))))

(ngrid-accelerate-test--deftest keeps-one-live-display-table
  (should (eq gamegrid-display-table buffer-display-table)))

(ngrid-accelerate-test--deftest buffer-may-come-before-options
  (switch-to-buffer (generate-new-buffer "early"))
  (gamegrid-init-buffer 2 1 ?x)
  (gamegrid-init (make-vector 256 nil))
  (gamegrid-set-cell 1 0 ?y)
  (should (equal (ngrid-testing-text) "xy\n")))

(ngrid-accelerate-test--deftest keeps-the-games-advice
  (let* ((calls 0)
         (counter (lambda (&rest _) (cl-incf calls))))
    (advice-add 'gamegrid-set-cell :before counter)
    (unwind-protect
        (dolist (mode '(1 -1 1))
          (ngrid-accelerate-mode mode)
          (gamegrid-set-cell 0 0 1))
      (advice-remove 'gamegrid-set-cell counter))
    (should (= calls 3))))

(ert-deftest ngrid-accelerate-calls-each-function-that-a-game-has-advised ()
  (dolist (name '(gamegrid-set-face gamegrid-cell-offset gamegrid-make-glyph gamegrid-make-face
                                    gamegrid-match-spec gamegrid-match-spec-list
                                    gamegrid-setup-default-font gamegrid-colorize-glyph
                                    gamegrid-xpm gamegrid-xbm gamegrid-make-image-from-vector))
    (ert-info ((symbol-name name))
      (ngrid-accelerate-test--both
       (lambda ()
         (let* ((options (ngrid-testing-options))
                (calls nil)
                (record (lambda (&rest arguments) (push arguments calls))))
           (aset options 9 '(((t [xpm :file "attach.xpm"]))))
           (advice-add name :before record)
           (unwind-protect
               (cl-letf (((symbol-function 'gamegrid-display-type) (lambda () 'glyph))
                         ((symbol-function 'gamegrid-calculate-glyph-size) (lambda () 16))
                         ((symbol-function 'image-size) (lambda (&rest _) '(1 . 1))))
                 (gamegrid-init options)
                 (gamegrid-init-buffer 3 2 ?.)
                 (dotimes (_ 3) (gamegrid-set-cell 1 1 2))
                 (gamegrid-get-cell 2 1))
             (advice-remove name record))
           (should calls)
           (list calls (ngrid-testing-text))))))))

(ert-deftest ngrid-accelerate-follows-a-games-own-cell-offset-and-set-face ()
  (ngrid-accelerate-test--both
   (lambda ()
     (ngrid-testing-gamegrid 8 3)
     (ngrid--render (selected-window) nil t)
     (cl-letf (((symbol-function 'gamegrid-cell-offset)
                (byte-compile (lambda (x y) (+ 1 (* 2 x) (* 9 y))))))
       (gamegrid-set-cell 3 1 ?o)
       (should (eq (gamegrid-get-cell 3 1) ?o)))
     (cl-letf (((symbol-function 'gamegrid-set-face)
                (lambda (value) (put-text-property (1- (point)) (point) 'value value))))
       (gamegrid-set-cell 1 2 0))
     (list (ngrid-testing-text) (text-properties-at (gamegrid-cell-offset 1 2))))))

(ngrid-accelerate-test--deftest calls-a-games-own-score-writer
  (let (calls)
    (cl-letf (((symbol-function 'gamegrid-add-score-insecure) (lambda (&rest _) (push 1 calls))))
      (gamegrid-add-score "scores" 7))
    (should (equal calls '(1)))))

(ngrid-accelerate-test--deftest point-moves-by-cells-and-rows
  (ngrid--render (selected-window) nil t)
  (execute-kbd-macro (kbd "C-f C-f C-n C-n C-b C-p"))
  (should (= (point) (gamegrid-cell-offset 1 1))))

(ert-deftest ngrid-accelerate-off-undoes-everything ()
  (ngrid-testing-cleanly
    (let ((before (list (symbol-function 'gamegrid-set-cell) pre-redisplay-function
                        (symbol-function 'timer-event-handler) (symbol-function 'line-move)
                        (copy-keymap key-translation-map))))
      (ngrid-testing-gamegrid 4 3)
      (gamegrid-set-cell 1 1 2)
      (gamegrid-start-timer 10 #'ignore)
      (let ((stock (buffer-string)))
        (ngrid-accelerate-mode 1)
        (ngrid--render (selected-window) nil t)
        (ngrid-accelerate-mode -1)
        (should (equal-including-properties stock (buffer-string))))
      (should (memq gamegrid-timer timer-list))
      (should-not (overlays-in (point-min) (point-max)))
      (should (equal before (list (symbol-function 'gamegrid-set-cell) pre-redisplay-function
                                  (symbol-function 'timer-event-handler)
                                  (symbol-function 'line-move) key-translation-map))))))

(ert-deftest ngrid-accelerate-a-port-needs-only-the-prefix-changed ()
  (ngrid-testing-cleanly
    (ngrid-testing-gamegrid 9 6)
    (let ((stock (current-buffer)))
      (switch-to-buffer (generate-new-buffer "port"))
      (ngrid-init-buffer 9 6 0)
      (ngrid-init (ngrid-testing-options))
      (dotimes (_ 500)
        (let ((x (ngrid-random 9)) (y (ngrid-random 6)) (value (ngrid-random 256)))
          (ngrid-set-cell x y value)
          (with-current-buffer stock (gamegrid-set-cell x y value))
          (ngrid-refresh)
          (should (eq (ngrid-get-cell x y) value))
          (should (equal (ngrid-testing-text)
                         (with-current-buffer stock (ngrid-testing-text)))))))))

(ert-deftest ngrid-accelerate-a-plain-letter-takes-the-short-path ()
  (ngrid-testing-cleanly
    (ngrid-accelerate-mode 1)
    (ngrid-testing-gamegrid 2 1)
    (gamegrid-set-cell 0 0 ?z)
    (cl-letf (((symbol-function 'ngrid--set-any-cell) #'ignore))
      (gamegrid-set-cell 1 0 ?z))
    (should (equal (ngrid-testing-text) "zz\n"))))

(ert-deftest ngrid-accelerate-compiles-writes-that-were-loaded-as-source ()
  (cl-letf (((symbol-function 'ngrid--gamegrid-get-cell) (eval '(lambda (x y) (+ x y)) t)))
    (ngrid-testing-cleanly
      (ngrid-accelerate-mode 1)
      (should (byte-code-function-p (indirect-function 'gamegrid-get-cell))))))

(provide 'ngrid-accelerate-test)
;;; ngrid-accelerate-test.el ends here
