;;; ngrid-footprint-test.el --- ngrid leaves Emacs as it was  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; What the mode changes, what it must not override, and unloading.

;;; Code:

(require 'ngrid-testing)
(require 'whitespace)

(defconst ngrid-footprint-test--survey
  '(list (mapcar #'symbol-function '(gamegrid-set-cell gamegrid-start-timer timer-event-handler
                                                       line-move xterm-mouse-event
                                                       window-text-pixel-size fit-frame-to-buffer))
         pre-redisplay-function (copy-keymap key-translation-map)
         (remq 'undo-auto--boundary-timer (mapcar #'timer--function timer-list))
         (mapcar (lambda (hook) (copy-sequence (default-value hook)))
                 '(pre-command-hook post-command-hook after-load-functions
                                    after-delete-frame-functions kill-emacs-hook
                                    window-buffer-change-functions suspend-hook)))
  "A form whose value is what ngrid might change in Emacs.")

(ert-deftest ngrid-footprint-the-mode-goes-though-a-kit-game-stays ()
  (ngrid-testing-cleanly
    (ngrid-init '((wall :color "red")))
    (ngrid-init-buffer 2 2 'wall)
    (let ((before (eval ngrid-footprint-test--survey t)))
      (switch-to-buffer (generate-new-buffer "old game"))
      (ngrid-accelerate-mode 1)
      (ngrid-testing-gamegrid 4 3)
      (clone-buffer)
      (ngrid-accelerate-mode -1)
      (should (equal before (eval ngrid-footprint-test--survey t)))
      (should-not (local-variable-p 'scroll-margin)))))

(ert-deftest ngrid-footprint-unloading-any-file-leaves-emacs-working ()
  (dolist (feature (mapcar #'intern
                           (split-string (or (getenv "NGRID_UNLOAD")
                                             "ngrid ngrid-marks ngrid-run ngrid-unload"))))
    (with-temp-buffer
      (call-process
       (expand-file-name invocation-name invocation-directory) nil t nil "-Q" "--batch" "--eval"
       (prin1-to-string
        `(let ((load-path ',(mapcar #'expand-file-name load-path)))
           (mapc #'require '(tetris ngrid ngrid-snake ,feature))
           (let ((before ,ngrid-footprint-test--survey) games)
             (ngrid-accelerate-mode 1)
             (dolist (game '(tetris ngrid-snake))
               (funcall game)
               (push (current-buffer) games))
             (ngrid-restart)
             (funcall pre-redisplay-function t)
             (unload-feature ',feature t)
             (tetris)
             (tetris-update-game (current-buffer))
             (mapc #'kill-buffer games)
             (princ (if (equal before ,ngrid-footprint-test--survey) "Clean" "Changed"))))))
      (should (equal (list feature (buffer-string)) (list feature "Clean"))))))

(ert-deftest ngrid-footprint-the-mode-outlasts-loading-gamegrid-again ()
  (ngrid-testing-cleanly
    (ngrid-accelerate-mode 1)
    (load "gamegrid" nil t)
    (should (eq (symbol-function 'gamegrid-set-cell) 'ngrid--gamegrid-set-cell))
    (ngrid-accelerate-mode -1)
    (should-not (symbolp (symbol-function 'gamegrid-set-cell)))))

(ert-deftest ngrid-footprint-a-games-own-settings-stay ()
  (ngrid-testing-cleanly
    (ngrid-accelerate-mode 1)
    (setq-local scroll-margin 4)
    (ngrid-testing-gamegrid 4 3)
    (setq show-trailing-whitespace t truncate-lines nil)
    (ngrid--render (selected-window))
    (dolist (mode '(1 -1))
      (ngrid-accelerate-mode mode)
      (should (equal (list scroll-margin show-trailing-whitespace truncate-lines line-spacing)
                     (list 4 t nil (if (< mode 0) 0)))))))

(ert-deftest ngrid-footprint-other-modes-leave-the-rows-alone ()
  (ngrid-testing-cleanly
    (ngrid-accelerate-mode 1)
    (let ((noninteractive nil)) (whitespace-mode))
    (ngrid-testing-gamegrid 4 3)
    (visual-line-mode)
    (let ((transient-mark-mode t))
      (push-mark (point-max) t t)
      (funcall pre-redisplay-function t))
    (should truncate-lines)
    (should (eq buffer-display-table gamegrid-display-table))
    (should-not whitespace-active-style)
    (should-not (seq-some (lambda (overlay) (overlay-get overlay 'face)) (overlays-in 1 9)))
    (ngrid-accelerate-mode -1)
    (should whitespace-active-style)))

(provide 'ngrid-footprint-test)
;;; ngrid-footprint-test.el ends here
