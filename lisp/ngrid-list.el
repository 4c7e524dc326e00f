;;; ngrid-list.el --- The list of games  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; The command `ngrid' lists the samples, Emacs's own gamegrid games, and
;; every game that has been defined with the kit or installed.  The list
;; appears at once, and a timer adds the pictures.

;;; Code:

(require 'cl-lib)
(require 'ngrid-announce)
(require 'ngrid-definition)
(require 'ngrid-keymap)
(require 'ngrid-module)
(require 'ngrid-samples)
(require 'ngrid-score)
(require 'ngrid-thumbnail)
(require 'tabulated-list)

(defconst ngrid--stock-games
  '((tetris "Tetris, from Emacs." tetris-score-file)
    (snake "Snake, from Emacs." snake-score-file)
    (pong "Pong for two players, from Emacs." nil))
  "Emacs's gamegrid games, each with a summary and its score file's variable.")

(defconst ngrid--picture-time 0.05 "The seconds spent on pictures before the list is shown again.")

(defvar ngrid--list-timer nil "The timer that takes the pictures that the list lacks, or nil.")

(defun ngrid--list-entry (game doc scores reverse)
  "Return the row for GAME with DOC.  The function SCORES returns its score file.
REVERSE is as for `ngrid-best-score'."
  (let ((best (ignore-errors (ngrid-best-score (funcall scores) reverse))))
    (list game (vector (symbol-name game) (if best (number-to-string best) "") ""
                       (car (split-string doc "\n"))))))

(defun ngrid--list-entries ()
  "Return a row for each game."
  (dolist (sample ngrid--samples)
    (ignore-errors (autoload-do-load (symbol-function sample) sample)))
  (append
   (mapcar (lambda (game)
             (if-let* (((get game 'ngrid-game))
                       (ngrid--game game))
                 (ngrid--list-entry game (ngrid--property :doc) (lambda () (ngrid--value :scores))
                                    (ngrid--property :reverse))
               (ngrid--list-entry game (alist-get game ngrid--announced-games "") #'ignore nil)))
           (delete-dups (append ngrid--samples (reverse (mapcar #'car ngrid--announced-games))
                                (reverse ngrid--games))))
   (mapcar (pcase-lambda (`(,game ,summary ,variable))
             (ngrid--list-entry game summary
                                (lambda () (require game) (symbol-value variable)) nil))
           ngrid--stock-games)))

(defun ngrid--list-summary (game summary width)
  "Return the lines, up to WIDTH wide, of GAME's SUMMARY and of any fault in it."
  (let ((fault (ngrid--picture-of game)))
    (with-temp-buffer
      (insert summary)
      (when (stringp fault) (insert (propertize (concat " No picture: " fault) 'face 'shadow)))
      (let ((fill-column width) (adaptive-fill-mode nil))
        (fill-region-as-paragraph (point-min) (point-max)))
      (split-string (buffer-string) "\n"))))

(defun ngrid--print-game (game columns)
  "Insert the lines for GAME, which has these COLUMNS."
  (let* ((start (point))
         (margin (+ 2 (cadr (aref tabulated-list-format 0)) (cadr (aref tabulated-list-format 1))))
         (summary (ngrid--list-summary
                   game (aref columns 3)
                   (max 20 (- (window-body-width (get-buffer-window nil t)) margin
                              (car ngrid--thumbnail-size) 3))))
         (button (list 'action #'ngrid-list-play 'follow-link t 'help-echo "Play this game")))
    (apply #'insert-text-button (aref columns 0) button)
    (insert (make-string (max 1 (- margin 1 (current-column) (length (aref columns 1)))) ?\s)
            (aref columns 1))
    (dolist (line (ngrid--thumbnail-lines game))
      (insert (make-string (max 0 (- margin (current-column))) ?\s))
      (insert (apply #'propertize line 'category 'default-button 'button '(t) 'skip t
                     'mouse-face nil button))
      (insert "  " (or (pop summary) "") "\n"))
    (insert "\n")
    (add-text-properties start (point) (list 'tabulated-list-id game 'tabulated-list-entry columns))
    (unless (or (ngrid--picture-known-p game) ngrid--list-timer)
      (setq ngrid--list-timer (run-with-timer 0.01 nil #'ngrid--take-pictures (current-buffer))))))

(defun ngrid--take-pictures (buffer)
  "Take some of the pictures that the list in BUFFER lacks, and show it again."
  (setq ngrid--list-timer nil)
  (when (eq (buffer-local-value 'major-mode buffer) 'ngrid-list-mode)
    (with-current-buffer buffer
      (cl-loop with end = (+ (float-time) ngrid--picture-time)
               for (game) in (ngrid--list-entries)
               unless (ngrid--picture-known-p game)
               do (ngrid--take-picture game) and if (> (float-time) end) return nil)
      (with-selected-window (or (get-buffer-window nil t) (selected-window))
        (with-current-buffer buffer
          (let ((top (and (eq (window-buffer) buffer) (line-number-at-pos (window-start)))))
            (tabulated-list-print t)
            (when top
              (set-window-start nil (save-excursion (goto-char (point-min))
                                                    (line-beginning-position top))))))))))

(defun ngrid-list-next (&optional count)
  "Move down the list by COUNT games, by default one."
  (interactive "p" ngrid-list-mode)
  (let* ((height (1+ (cdr ngrid--thumbnail-size)))
         (last (1- (/ (count-lines (point-min) (point-max)) height)))
         (index (+ (/ (1- (line-number-at-pos)) height) (or count 1))))
    (goto-char (point-min))
    (forward-line (* height (max 0 (min last index))))
    (when (and (eq (window-buffer) (current-buffer))
               (not (pos-visible-in-window-p (line-beginning-position (1- height)))))
      (recenter (- height)))))

(defun ngrid-list-previous (&optional count)
  "Move up the list by COUNT games, by default one."
  (interactive "p" ngrid-list-mode)
  (ngrid-list-next (- (or count 1))))

(defvar ngrid-list-mode-map
  (ngrid--make-keymap '(("RET" . ngrid-list-play) ("<mouse-2>" . push-button)
                        ("n" . ngrid-list-next) ("p" . ngrid-list-previous)
                        ("<down>" . ngrid-list-next) ("<up>" . ngrid-list-previous)))
  "The keys in the list of games.")

(define-derived-mode ngrid-list-mode tabulated-list-mode "ngrid games"
  "Major mode for the list of games."
  :interactive nil
  (let ((longest (cl-loop for game in (append ngrid--games (mapcar #'car ngrid--announced-games))
                          maximize (string-width (symbol-name game)))))
    (setq tabulated-list-format `[("Game" ,(max 13 (or longest 0)) t) ("Best" 7 nil :right-align t)
                                  ("" ,(car ngrid--thumbnail-size) nil) ("" 0 nil)]
          tabulated-list-entries #'ngrid--list-entries
          tabulated-list-printer #'ngrid--print-game
          line-spacing 0))
  (tabulated-list-init-header)
  (ngrid--put-some-keys-first '("RET" "q" "S" "g" "n" "p" "<up>" "<down>" "<mouse-2>")))

(defun ngrid-list-play (&optional button)
  "Play the game on this line, or on that of BUTTON."
  (interactive nil ngrid-list-mode)
  (call-interactively (or (tabulated-list-get-id (and button (button-start button)))
                          (user-error "There is no game on this line"))))

;;;###autoload
(defun ngrid ()
  "List the games, with a picture and the best score of each."
  (interactive)
  (ngrid--load-module)
  (pop-to-buffer-same-window
   (or (seq-find (lambda (buffer) (eq (buffer-local-value 'major-mode buffer) #'ngrid-list-mode))
                 (buffer-list))
       (generate-new-buffer "*ngrid*")))
  (ngrid-list-mode)
  (tabulated-list-print))

(provide 'ngrid-list)
;;; ngrid-list.el ends here
