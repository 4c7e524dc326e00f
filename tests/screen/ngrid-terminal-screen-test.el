;;; ngrid-terminal-screen-test.el --- Games in a terminal  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; tmux says what is really on the screen, colours included.

;;; Code:

(require 'ngrid-habits)
(require 'ngrid-screen)
(require 'ngrid-life)
(require 'pong)
(require 'snake)
(require 'tetris)

(defun ngrid-terminal-test--lines (&optional colors)
  "Return the lines of the selected window, with escapes for their COLORS."
  (split-string
   (decode-coding-string
    (ngrid-screen-output (format "tmux capture-pane -p %s -S %d -E %d" (if colors "-e" "")
                                 (nth 1 (window-body-edges)) (1- (nth 3 (window-body-edges)))))
    'utf-8)
   "\n"))

(defun ngrid-terminal-test--cells ()
  "Return each line's cells that are not blank, as (COLUMN CHAR INK PAPER)."
  (let ((ink "39") (paper "49"))
    (mapcar (lambda (line)
              (let ((column 0) cells)
                (dolist (part (split-string (concat "m" line) "\e\\[") (nreverse cells))
                  (let ((code (substring part 0 (string-search "m" part))))
                    (cond ((string-match-p "\\`\\(4\\|10\\)" code) (setq paper code))
                          ((string-match-p "\\`[39]" code) (setq ink code)))
                    (seq-doseq (char (substring part (1+ (length code))))
                      (unless (and (eq char ?\s) (equal paper "49"))
                        (push (list column char ink paper) cells))
                      (cl-incf column))))))
            (ngrid-terminal-test--lines t))))

(defun ngrid-terminal-test--compare ()
  "Check that the screen is as stock shows this buffer.  This turns the mode off."
  (let ((fast (ngrid-terminal-test--cells)))
    (should (> (length (apply #'append fast)) 100))
    (ngrid-accelerate-mode -1)
    (redraw-display)
    (cl-mapc (lambda (line stock) (should (equal line stock))) fast (ngrid-terminal-test--cells))))

(ert-deftest ngrid-terminal-shows-emacs-games-as-stock-does ()
  (dolist (game '(tetris snake pong))
    (ngrid-testing-cleanly
      (ngrid-accelerate-mode 1)
      (funcall game)
      (gamegrid-kill-timer)
      (dotimes (_ 8) (funcall (intern (format "%s-update-game" game)) (current-buffer))
               (redisplay t))
      (ngrid-terminal-test--compare))))

(ert-deftest ngrid-terminal-shows-busy-and-scrolled-grids-as-stock-does ()
  (pcase-dolist (`(,width ,height ,keys)
                 '((40 20 "") (120 90 "C-v") (120 90 "C-n C-e") (9 90 "M->")))
    (ngrid-testing-cleanly
      (ngrid-accelerate-mode 1)
      (ngrid-testing-gamegrid width height)
      (redisplay t)
      (execute-kbd-macro (kbd keys))
      (dolist (count '(9000 3 0 1))
        (ngrid-screen-scatter #'gamegrid-set-cell width height count)
        (gamegrid-set-cell 2 2 ?語)
        (redisplay t))
      (ngrid-terminal-test--compare))))

(ert-deftest ngrid-terminal-shows-games-habits-as-stock-does ()
  (dotimes (seed 2)
    (ngrid-habits-compare seed (lambda () (gamegrid-init (ngrid-testing-options)))
                          (make-list 8 3) (lambda () (redisplay t)) #'ngrid-terminal-test--cells)))

(ert-deftest ngrid-terminal-cells-are-two-columns-wide ()
  (ngrid-testing-cleanly
    (call-interactively 'ngrid-room)
    (should (seq-find (apply-partially #'string-search "RET to start")
                      (ngrid-terminal-test--lines)))
    (ngrid-test-keys "RET")
    (let ((rows (split-string (string-join (ngrid-terminal-test--lines) "\n") "\n" t " +")))
      (should (= (length rows) 16))
      (should (equal (nth 5 rows) (format "+%7sP%21s+" "" ""))))))

(ert-deftest ngrid-terminal-a-sprite-with-no-text-keeps-the-text-below ()
  (ngrid-testing-cleanly
    (ngrid-init '((frame :art ("x.") :color "blue")))
    (ngrid-init-buffer 1 1 ?7)
    (ngrid-with-layer (ngrid-add-layer 'cursor) (ngrid-clear 'frame))
    (should (equal (cdr (car (apply #'append (ngrid-terminal-test--cells))))
                   '(?7 "38;5;231" "48;5;21")))))

(ert-deftest ngrid-terminal-shows-pixels-in-half-blocks-with-no-cursor ()
  (let ((cursor (lambda () (ngrid-screen-output "tmux display -p '#{cursor_flag}'"))))
    (ngrid-testing-cleanly
      (ngrid-init '((night :color "#10182c" :flat t)))
      (ngrid-init-buffer 18 10 'night)
      (ngrid-set-pixels 4)
      (ngrid-dot 0.25 0 "#ff8700")
      (should (equal (mapcar #'cdr (seq-filter (lambda (cell) (eq (cadr cell) ?▀))
                                               (apply #'append (ngrid-terminal-test--cells))))
                     '((?▀ "38;5;208" "48;5;234"))))
      (ngrid-screen-obey-until (equal (funcall cursor) "0\n")))
    (ngrid-screen-obey-until (equal (funcall cursor) "1\n"))))

(ert-deftest ngrid-terminal-clicks-and-drags-are-in-cells ()
  (ngrid-testing-cleanly
    (xterm-mouse-mode 1)
    (ngrid-life)
    (ngrid-test-keys "<left> RET")
    (ngrid-screen-output "tmux send-keys -l '\e[<0;12;8M\e[<32;16;8M\e[<0;18;8m'")
    (ngrid-screen-obey-until (equal (ngrid-find 'alive) '((5 . 5) (6 . 5) (7 . 5) (8 . 5))))
    (xterm-mouse-mode -1)))

(ert-deftest ngrid-terminal-an-accelerated-game-tells-clicks-from-drags ()
  (ngrid-testing-cleanly
    (ngrid-accelerate-mode 1)
    (xterm-mouse-mode 1)
    (ngrid-testing-gamegrid 30 15)
    (let (seen)
      (dolist (key '([mouse-1] [drag-mouse-1]))
        (local-set-key key (lambda (event)
                             (interactive "e")
                             (push (cons (car event) (posn-point (event-end event))) seen))))
      (local-set-key [down-mouse-1] #'ignore)
      (ngrid-screen-output "tmux send-keys -l '\e[<0;12;7M\e[<0;12;7m\e[<0;3;7M\e[<0;9;7m'")
      (ngrid-screen-obey-until (cdr seen))
      (should (equal seen `((drag-mouse-1 . ,(gamegrid-cell-offset 8 5))
                            (mouse-1 . ,(gamegrid-cell-offset 11 5))))))
    (xterm-mouse-mode -1)))

(ert-deftest ngrid-terminal-quitting-stops-a-hung-tick ()
  (ngrid-testing-cleanly
    (ngrid-accelerate-mode 1)
    (gamegrid-start-timer 0.01 (lambda (_)
                                 (call-process-shell-command
                                  "tmux send-keys C-g; sleep 1.3; tmux send-keys C-g" nil 0)
                                 (while t)))
    (let ((debug-on-quit nil)) (ngrid-screen-obey-until (not ngrid--pacers)))))

(ert-deftest ngrid-terminal-status-lines-keep-percent-signs ()
  (ngrid-testing-cleanly
    (ngrid-define-game ngrid-terminal-test--game "A test."
      :name "100%b" :status (lambda () "50%f %b"))
    (call-interactively 'ngrid-terminal-test--game)
    (ngrid-test-keys "RET")
    (should (string-match-p "50%f %b\\(.\\|\n\\)*(100%b"
                            (ngrid-screen-output "tmux capture-pane -p")))))

(provide 'ngrid-terminal-screen-test)
;;; ngrid-terminal-screen-test.el ends here
