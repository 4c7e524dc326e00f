;;; ngrid-score-test.el --- Tests of score files  -*- lexical-binding: t; -*-

;;; Code:

(require 'ert)
(require 'cl-lib)
(require 'ngrid-gamegrid-score)
(require 'ngrid-score)
(require 'ngrid-score-table)

(defconst ngrid-score-test--date "Fri Jan  1 00:00:00 2027")

(defmacro ngrid-score-test--deftest (name &rest body)
  "Define the test NAME, whose BODY has no scores yet and may not prompt."
  (declare (indent 1))
  `(ert-deftest ,(intern (format "ngrid-score-%s" name)) ()
     (let ((gamegrid-user-score-file-directory (make-temp-file "ngrid-scores" t))
           (exec-directory (make-temp-file "ngrid-libexec" t))
           (user-full-name "Player One")
           (user-mail-address "one@example.org")
           (ngrid--latest-scores nil)
           (inhibit-interaction t)
           (inhibit-message t)
           (buffers (buffer-list)))
       (unwind-protect (save-window-excursion (with-temp-buffer ,@body))
         (dolist (buffer (seq-difference (buffer-list) buffers))
           (with-current-buffer buffer (set-buffer-modified-p nil))
           (kill-buffer buffer))
         (delete-directory gamegrid-user-score-file-directory t)
         (delete-directory exec-directory t)))))

(defun ngrid-score-test--path (&optional name)
  "Return the absolute name of the score file NAME, by default \"game\"."
  (expand-file-name (or name "game") gamegrid-user-score-file-directory))

(defun ngrid-score-test--write (&rest parts)
  "Fill the score file with PARTS: a string is its bytes, and a number is a row."
  (let ((coding-system-for-write 'no-conversion))
    (write-region (mapconcat (lambda (part)
                               (if (stringp part)
                                   part
                                 (format "%05d\t%s\tOld <>\n" part ngrid-score-test--date)))
                             parts "")
                  nil (ngrid-score-test--path) nil 'silent)))

(defun ngrid-score-test--text (&optional name)
  "Return the bytes of the score file NAME, with each date as DATE."
  (with-temp-buffer
    (set-buffer-multibyte nil)
    (insert-file-contents-literally (ngrid-score-test--path name))
    (replace-regexp-in-string "... ... .. ..:..:.. [0-9]\\{4\\}" "DATE" (buffer-string) t)))

(defun ngrid-score-test--scores ()
  "Return the number that starts each line of the score file."
  (mapcar #'string-to-number (split-string (ngrid-score-test--text) "\n" t)))

(defun ngrid-score-test--refusal (&rest arguments)
  "Return the message with which `ngrid-record-score' refuses ARGUMENTS."
  (cadr (should-error (apply #'ngrid-record-score arguments) :type 'ngrid-error)))

(defun ngrid-score-test--install-helper (mode script)
  "Give Emacs an `update-game-score' with MODE that runs the shell SCRIPT."
  (let ((helper (expand-file-name "update-game-score" exec-directory)))
    (write-region (concat "#!/bin/sh\n" script) nil helper nil 'silent)
    (set-file-modes helper mode)))

(defun ngrid-score-test--column (index)
  "Return column INDEX of the current table, from top to bottom."
  (save-excursion
    (goto-char (point-min))
    (cl-loop while (looking-at " *\\(\\(?:> \\)?[0-9]+\\) +\\([^ ]+\\)  \\(.\\{24\\}\\)  \\(.*\\)")
             collect (match-string (1+ index))
             do (forward-line))))

;;;; Beside gamegrid

(ngrid-score-test--deftest writes-what-gamegrid-writes
  (dolist (reverse '(nil t))
    (let ((ours (format "ours-%s" reverse)) (theirs (format "theirs-%s" reverse)))
      (dolist (score '(25 300 0 12.9 99999))
        (ngrid-record-score ours score reverse)
        (gamegrid-add-score theirs score reverse))
      (should (equal (ngrid-score-test--text ours) (ngrid-score-test--text theirs))))))

(ngrid-score-test--deftest takes-turns-with-gamegrid
  (gamegrid-add-score "game" 20)
  (should (= (ngrid--gamegrid-add-score "game" 30) 1))
  (gamegrid-add-score "game" 10)
  (should (= (ngrid-record-score "game" 15) 3))
  (should (equal (ngrid-score-test--scores) '(30 20 15 10))))

(ngrid-score-test--deftest visits-the-file-for-gamegrid-games
  (ngrid-score-test--write 50 5)
  (let ((game (current-buffer))
        (game-window (selected-window)))
    (set-window-buffer nil game)
    (ngrid--gamegrid-add-score "game" 12.9)
    (should (eq (current-buffer) game))
    (should (eq (window-buffer game-window) game))
    (with-current-buffer (window-buffer)
      (should (equal buffer-file-name (ngrid-score-test--path)))
      (should (and view-mode buffer-read-only (not (buffer-modified-p))))
      (should (looking-at "00012\t")))))

;;;; Order and length

(ngrid-score-test--deftest sorts-as-numbers
  (should-not (ngrid-best-score "game"))
  (should (equal (mapcar (lambda (score) (ngrid-record-score "game" score))
                         (list 99999 100000 -5 -100 -1 (expt 2 70)))
                 '(1 1 3 4 3 1)))
  (should (equal (ngrid-score-test--scores) (list (expt 2 70) 100000 99999 -1 -5 -100)))
  (should (= (ngrid-best-score "game") (expt 2 70)))
  (should (= (ngrid-best-score "game" t) -100)))

(ngrid-score-test--deftest keeps-ties-in-order-of-arrival
  (dolist (user-full-name '("C" "A" "B"))
    (let ((user-mail-address nil))
      (ngrid-record-score "game" 7)))
  (should (equal (ngrid-score-test--text)
                 "00007\tDATE\tC <>\n00007\tDATE\tA <>\n00007\tDATE\tB <>\n")))

(ngrid-score-test--deftest honours-buffer-local-lengths
  (ngrid-score-test--write 30 100000)
  (setq-local ngrid-score-file-length 3
              gamegrid-score-file-length 4)
  (should (= (ngrid-record-score "game" 99999) 2))
  (should-not (ngrid-record-score "game" 30))
  (should (= (ngrid--gamegrid-add-score "game" 2) 4))
  (should (eq (ngrid--gamegrid-add-score "game" 1) t))
  (should (equal (ngrid-score-test--scores) '(100000 99999 30 2))))

(ngrid-score-test--deftest a-long-file-loses-one-row
  (apply #'ngrid-score-test--write (number-sequence 200 1 -1))
  (should (= (ngrid-record-score "game" 101) 101))
  (should (equal (last (ngrid-score-test--scores) 99) (number-sequence 100 2 -1))))

(ngrid-score-test--deftest forgetting-reverse-loses-nothing
  (apply #'ngrid-score-test--write (number-sequence 4 53))
  (dotimes (_ 3) (ngrid-record-score "game" 20))
  (should (length= (ngrid-score-test--scores) 53))
  (should (= (ngrid-best-score "game" t) 4)))

(ngrid-score-test--deftest on-windows-gamegrids-file-is-found
  (let ((temporary-file-directory (ngrid-score-test--path "tmp/")))
    (ngrid-record-score "tmp/old" 5)
    (let ((system-type 'windows-nt))
      (should (= (ngrid-record-score "old" 3) 2))
      (ngrid-record-score "game" 3)
      (let ((file-name-coding-system 'cp1252))
        (should (equal (ngrid--encode-file-name "é") "\303\251"))))
    (should (equal (ngrid-score-test--scores) '(3)))))

;;;; Files as people leave them

(ngrid-score-test--deftest keeps-titles-blank-lines-and-bytes
  (ngrid-score-test--write "\357\273\2772027 scores\r\n\r\n"
                           "00005\t" ngrid-score-test--date "\tRen\351 <>")
  (let ((user-full-name "玩家"))
    (should (= (ngrid-record-score "game" 9) 1)))
  (should (equal (ngrid-score-test--text)
                 (concat "\357\273\2772027 scores\r\n\r\n"
                         (encode-coding-string "00009\tDATE\t玩家 <one@example.org>\r\n" 'utf-8)
                         "00005\tDATE\tRen\351 <>\r\n")))
  (ngrid-scores "game")
  (should (equal (ngrid-score-test--column 3) '("玩家 <one@example.org>" "René"))))

(ngrid-score-test--deftest a-name-forges-no-row
  (let ((user-full-name (format "A\n99999\t%s\tB" ngrid-score-test--date)))
    (ngrid-record-score "game" 1))
  (should (equal (ngrid-score-test--text) "00001\tDATE\tA 99999 DATE B <one@example.org>\n")))

(ngrid-score-test--deftest a-name-is-no-file-variable
  (let ((user-full-name "-*- mode: emacs-lisp -*-"))
    (ngrid-record-score "game" 1))
  (with-current-buffer (find-file-noselect (ngrid-score-test--path))
    (should (eq major-mode 'fundamental-mode))
    (kill-buffer))
  (ngrid-score-test--write "-*- mode: emacs-lisp; eval: (error \"Obeyed\") -*-\n" 5)
  (ngrid--gamegrid-add-score "game" 1)
  (should (eq (buffer-local-value 'major-mode (window-buffer)) 'fundamental-mode)))

(ngrid-score-test--deftest a-stale-buffer-erases-nothing
  (ngrid-score-test--write 5)
  (let ((stale (find-file-noselect (ngrid-score-test--path))))
    (ngrid-record-score "game" 7)
    (set-file-times (ngrid-score-test--path) 0)
    (ngrid--gamegrid-add-score "game" 6)
    (should (equal (ngrid-score-test--scores) '(7 6 5)))
    (should (eq (window-buffer) stale))
    (with-current-buffer stale
      (should (= (count-lines (point-min) (point-max)) 3))
      (should (verify-visited-file-modtime)))))

(ngrid-score-test--deftest unsaved-edits-survive
  (ngrid-score-test--write 5)
  (let ((edited (find-file-noselect (ngrid-score-test--path))))
    (with-current-buffer edited (insert "Mine\n"))
    (ngrid--gamegrid-add-score "game" 6)
    (should (equal (ngrid-score-test--scores) '(6 5)))
    (should (string-prefix-p "Mine\n00005" (with-current-buffer edited (buffer-string))))
    (should (string-prefix-p "00006" (with-current-buffer (window-buffer) (buffer-string))))))

(ngrid-score-test--deftest reaches-any-file-name
  (dolist (name (list "new/deep é/game" "packed.gz" (ngrid-score-test--path "absolute")))
    (ngrid-record-score name 3)
    (should (= (ngrid-record-score name 2) 2))
    (should (file-exists-p (ngrid-score-test--path name)))
    (should (= (ngrid-best-score name) 3)))
  (should (string-prefix-p "\037\213" (ngrid-score-test--text "packed.gz"))))

;;;; Refusals

(ngrid-score-test--deftest refuses-bad-arguments
  (ngrid-score-test--write 5)
  (dolist (score (list nil "7" 1.0e+INF 0.0e+NaN (expt 10 400)))
    (should (string-search "was not saved" (ngrid-score-test--refusal "game" score))))
  (dolist (file '(nil "" "games/" game))
    (should (string-search "needs a name" (ngrid-score-test--refusal file 1))))
  (dolist (ngrid-score-file-length '(nil -1 2.5))
    (should (string-search "length" (ngrid-score-test--refusal "game" 1))))
  (should (equal (ngrid-score-test--scores) '(5))))

(ngrid-score-test--deftest a-failure-names-the-file-and-the-score
  (ngrid-score-test--write (make-string (1+ ngrid--largest-score-file) ?x))
  (dolist (name '("game" "game/below"))
    (should (string-prefix-p (format "The score 77 was not saved in %s."
                                     (ngrid-score-test--path name))
                             (ngrid-score-test--refusal name 77))))
  (should (string-search "limit of 16 MiB" (ngrid-score-test--refusal "game" 77))))

;;;; Emacs's helper program

(ngrid-score-test--deftest starts-a-file-in-the-format-gamegrid-would
  (ngrid-score-test--install-helper #o755 "exit 1")
  (let ((user-login-name "one"))
    (ngrid-record-score "game" 7))
  (should (equal (ngrid-score-test--text) "7 one Player One <one@example.org>  DATE\n")))

(ngrid-score-test--deftest leaves-shared-files-to-the-helper
  (let ((shared-game-score-directory (ngrid-score-test--path "shared")))
    (make-directory shared-game-score-directory)
    (write-region "" nil (ngrid-score-test--path "shared/game") nil 'silent)
    (ngrid-score-test--install-helper
     #o2755 "[ \"$1 $2 $3 $5 $6\" = '-m 50 -d -r --' ] || { echo Bad usage; exit 1; }
printf '%s one %s\\n' \"$8\" \"$9\" >>\"$4/$7\"")
    (should (= (ngrid-record-score "game" -7 t) 1))
    (should (= (ngrid-record-score "game" 3 t) 2))
    (should (equal (ngrid-score-test--text "shared/game")
                   (concat "-7 one Player One <one@example.org>  DATE\n"
                           "3 one Player One <one@example.org>  DATE\n")))
    (should (string-search "Bad usage" (ngrid-score-test--refusal "game" 1)))
    (should-not (file-exists-p (ngrid-score-test--path)))
    (ngrid-record-score "unshared" 4)
    (should (string-prefix-p "00004\t" (ngrid-score-test--text "unshared")))))

;;;; The table

(ngrid-score-test--deftest the-table-marks-the-new-row
  (ngrid-score-test--write 50 20 5)
  (let ((game (current-buffer))
        (shown (mapcar #'window-buffer (window-list))))
    (ngrid-record-score "game" 30)
    (should (equal (mapcar #'window-buffer (window-list)) shown))
    (save-current-buffer
      (ngrid-scores "game")
      (should (equal (ngrid-score-test--column 0) '("1" "> 2" "3" "4"))))
    (should (= (ngrid-add-score "game" 20) 4))
    (should (eq (current-buffer) game))
    (with-current-buffer (window-buffer)
      (should (equal (ngrid-score-test--column 0) '("1" "2" "3" "> 4" "5")))
      (should (= (line-number-at-pos (window-point)) 4)))))

(ngrid-score-test--deftest the-table-sorts-and-reverts
  (ngrid-score-test--write "100\tFri Apr  2 00:00:00 2027\tA\n"
                           "20\tWed Dec 30 00:00:00 2026\tB\n"
                           "9\tSat Jan  2 00:00:00 2027\tC\n")
  (ngrid-scores "game")
  (ngrid-scores-sort 2)
  (should (equal (ngrid-score-test--column 3) '("B" "C" "A")))
  (move-to-column 14)
  (call-interactively (key-binding "S"))
  (ngrid-record-score "game" 50)
  (revert-buffer)
  (should (equal (ngrid-score-test--column 1) '("9" "20" "50" "100")))
  (ngrid-scores-sort 1)
  (should (equal (ngrid-score-test--column 1) '("100" "50" "20" "9"))))

(ngrid-score-test--deftest the-table-names-damaged-rows
  (ngrid-score-test--write "Title\n" 50 "00040\tSat Jan\n" 5)
  (ngrid-scores "game")
  (should (equal (ngrid-score-test--column 1) '("50" "5")))
  (should (search-forward "Not ranked: line 3 of the file")))

;;;; Many writers

(ngrid-score-test--deftest eight-emacsen-lose-no-score
  (let ((writers
         (cl-loop
          for first from 0 below 800 by 100
          collect (start-process
                   "writer" (current-buffer) (expand-file-name invocation-name invocation-directory)
                   "-Q" "--batch" "--eval"
                   (prin1-to-string
                    `(progn (setq load-path ',load-path)
                            (require 'ngrid-score)
                            (when (featurep 'gamegrid) (error "Gamegrid is loaded"))
                            (setq ngrid-score-file-length 1000)
                            (dotimes (i 100)
                              (ngrid-record-score ,(ngrid-score-test--path) (+ ,first i)))))))))
    (while (seq-some #'process-live-p writers)
      (accept-process-output nil 0.05))
    (ert-info ((buffer-string))
      (should (equal (mapcar #'process-exit-status writers) (make-list 8 0))))
    (should (equal (ngrid-score-test--scores) (number-sequence 799 0 -1)))))

(provide 'ngrid-score-test)
;;; ngrid-score-test.el ends here
