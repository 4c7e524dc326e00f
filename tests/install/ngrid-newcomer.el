;;; ngrid-newcomer.el --- A new user's empty home, for tests  -*- lexical-binding: t; -*-

;;; Commentary:

;; Each test has a home of its own, with a space in its name, and runs
;; other programs and Emacsen there.  They know nothing of the checkout.

;;; Code:

(require 'cl-lib)
(require 'ert)
(require 'seq)
(require 'subr-x)

(defconst ngrid-newcomer-root
  (expand-file-name "../../" (file-name-directory (or load-file-name buffer-file-name)))
  "The root of the checkout.")

(defconst ngrid-newcomer-program (expand-file-name invocation-name invocation-directory)
  "The Emacs that is being tested.")

(defvar ngrid-newcomer-patience 120 "How many seconds `ngrid-newcomer-converse' waits for a text.")

(defconst ngrid-newcomer-offline
  '(setq package-archives nil native-comp-deferred-compilation nil)
  "The form that stops an Emacs from downloading or compiling on its own.")

(defmacro ngrid-newcomer-deftest (name &rest body)
  "Define the test NAME, whose BODY has an empty home as `default-directory'."
  (declare (indent 1))
  `(ert-deftest ,name ()
     (let* ((default-directory (file-name-as-directory (make-temp-file "ngrid home " t)))
            (home (directory-file-name default-directory))
            (process-environment
             `(,(concat "HOME=" home) ,(concat "TMPDIR=" home "/tmp")
               ,(concat "EMACS=" ngrid-newcomer-program)
               ;; These tests are about building at all, which is quicker without optimising.
               "CMAKE_BUILD_TYPE=None" ,(concat "CCACHE_BASEDIR=" home)
               "EMACSLOADPATH" "XDG_CONFIG_HOME" "CXX" ,@(copy-sequence process-environment))))
       (make-directory "tmp")
       (unwind-protect (progn ,@body)
         (ngrid-newcomer-run "chmod" "-R" "u+w" home)
         (delete-directory home t)))))

(defun ngrid-newcomer-try (program &rest arguments)
  "Run PROGRAM with ARGUMENTS, and return (STATUS . OUTPUT)."
  (with-temp-buffer
    (cons (apply #'call-process program nil t nil arguments) (buffer-string))))

(defun ngrid-newcomer--output (result)
  "Return the output in RESULT, from a program that must have succeeded."
  (ert-info ((cdr result)) (should (eql (car result) 0)))
  (cdr result))

(defun ngrid-newcomer-run (program &rest arguments)
  "Run PROGRAM with ARGUMENTS, which must succeed, and return its output."
  (ngrid-newcomer--output (apply #'ngrid-newcomer-try program arguments)))

(defun ngrid-newcomer-batch-command (forms)
  "Return the command that evaluates FORMS in a batch Emacs."
  `(,ngrid-newcomer-program
    "-Q" "--batch"
    ,@(mapcan (lambda (form) (list "--eval" (prin1-to-string form)))
              `(,ngrid-newcomer-offline (setq backtrace-on-error-noninteractive nil) ,@forms))))

(defun ngrid-newcomer-emacs (&rest forms)
  "Evaluate FORMS in a batch Emacs, which must succeed, and return its output."
  (apply #'ngrid-newcomer-run (ngrid-newcomer-batch-command forms)))

(defun ngrid-newcomer-value (&rest forms)
  "Return the value of the last of FORMS, in a batch Emacs."
  (let ((output (apply #'ngrid-newcomer-emacs
                       `(,@(butlast forms) (message "Value: %S" ,@(last forms))))))
    (read (substring output (+ (string-search "Value: " output) 7)))))

(defun ngrid-newcomer-failure (&rest forms)
  "Evaluate FORMS in a batch Emacs, which must fail, and return its output."
  (let ((result (apply #'ngrid-newcomer-try (ngrid-newcomer-batch-command forms))))
    (ert-info ((cdr result)) (should (eql (car result) 255)))
    (cdr result)))

(defun ngrid-newcomer-converse (init &rest exchanges)
  "Start Emacs on a terminal, with the form INIT as its init file.
Each of EXCHANGES is (TEXT . KEYS): once TEXT shows, KEYS are typed.
KEYS may instead be a function to call."
  (write-region (format ";; -*- lexical-binding: t -*-\n%S\n%S\n%S" ngrid-newcomer-offline init
                        ;; An update of the screen sends only the letters that changed.
                        '(run-at-time 0.3 0.3 #'redraw-display))
                nil ".emacs" nil 'silent)
  (with-temp-buffer
    (let* ((process-environment `("TERM=vt52" "COLUMNS=200" "LINES=50" ,@process-environment))
           (emacs (make-process :name "emacs" :buffer (current-buffer) :connection-type 'pty
                                :command (list ngrid-newcomer-program "-nw" "--no-site-file")
                                :noquery t)))
      (unwind-protect
          (pcase-dolist (`(,text . ,keys) exchanges)
            (with-timeout (ngrid-newcomer-patience
                           (ert-fail (list "Never shown" text (buffer-string))))
              (while (not (string-search text (buffer-string)))
                (ert-info ((buffer-string)) (should (process-live-p emacs)))
                (accept-process-output emacs 0.1)))
            (erase-buffer)
            (if (functionp keys) (funcall keys) (process-send-string emacs keys)))
        (delete-process emacs)))))

(defun ngrid-newcomer-copy (directory &rest names)
  "Copy the checkout's files NAMES, which may have wildcards, into DIRECTORY."
  (make-directory directory t)
  (dolist (name names)
    (dolist (file (file-expand-wildcards (concat ngrid-newcomer-root name)))
      (ngrid-newcomer-run "cp" "-R" file directory))))

(defun ngrid-newcomer-stand-in (directory)
  "Put in DIRECTORY the module's real CMake files, around a tiny stand-in."
  (let ((module (expand-file-name "module/" directory)))
    (ngrid-newcomer-copy directory "CMakeLists.txt")
    (ngrid-newcomer-copy module "module/CMakeLists.txt" "module/*.cmake" "tests/install/stand-in/*")
    (ngrid-newcomer-copy (concat module "system") "module/system/*.cmake")
    (ngrid-newcomer-copy (concat module "sound/speaker") "module/sound/speaker/CMakeLists.txt")))

(defun ngrid-newcomer-files (directory)
  "Return the files under DIRECTORY, by their relative names, in order."
  (sort (mapcar (lambda (file) (file-relative-name file directory))
                (directory-files-recursively directory ""))
        #'string<))

(defun ngrid-newcomer-modules ()
  "Return the modules that have been compiled in this home."
  (file-expand-wildcards (expand-file-name ".emacs.d/ngrid/modules/ngrid-native*")))

(defun ngrid-newcomer-documented (start)
  "Return the docs' `emacs-lisp' block that begins with START, as one form.
Its /path/to/ is this home.  A copy in the README must be the same."
  (let ((home default-directory) blocks)
    (dolist (file '("docs/install.md" "README.md"))
      (with-temp-buffer
        (ignore-error file-missing (insert-file-contents (concat ngrid-newcomer-root file)))
        (while (re-search-forward (format "^```emacs-lisp\n\\(%s[^`]*\\)```" start) nil t)
          (push (read (format "(progn %s)" (string-replace "/path/to/" home (match-string 1))))
                blocks))))
    (setq blocks (delete-dups blocks))
    (should (length= blocks 1))
    (car blocks)))

(defun ngrid-newcomer-says (text output)
  "Check that TEXT is in OUTPUT."
  (should (string-search text output)))

(defun ngrid-newcomer--samples ()
  "Return the command of each game in examples/."
  (mapcar (lambda (file) (intern (file-name-base file)))
          (directory-files (concat ngrid-newcomer-root "examples") nil "\\`ngrid-[a-z]+\\.el\\'")))

(defun ngrid-newcomer--public-functions ()
  "Return the public functions and macros that lisp/ defines."
  (with-temp-buffer
    (mapc #'insert-file-contents (file-expand-wildcards (concat ngrid-newcomer-root "lisp/*.el")))
    (cl-loop while (re-search-forward
                    "^(\\(?:cl-\\)?def\\(?:un\\|macro\\) \\(ngrid-[a-z][^ ]*\\)" nil t)
             collect (intern (match-string 1)))))

(defun ngrid-newcomer-play (setup)
  "Play every sample and accelerated Tetris, each in an Emacs that has run SETUP."
  (should-not (ngrid-newcomer-value
               setup
               `(delq nil (mapcar (lambda (name) (and (not (commandp name)) name))
                                  '(ngrid ngrid-accelerate-mode ngrid-compile-module
                                          ngrid-manual ngrid-scores ,@(ngrid-newcomer--samples))))))
  (should-not (ngrid-newcomer-value
               setup '(require 'ngrid)
               `(seq-remove #'fboundp ',(ngrid-newcomer--public-functions))))
  (should (equal (ngrid-newcomer-value setup '(ngrid-manual) '(Info-index "ngrid-best-score")
                                       '(substring-no-properties Info-current-node))
                 "Scores"))
  (dolist (sample (ngrid-newcomer--samples))
    (should (equal (ngrid-newcomer-value
                    setup `(call-interactively ',sample)
                    '(with-current-buffer (window-buffer)
                       (sleep-for 0.3)
                       (funcall pre-redisplay-function t)
                       (list major-mode (> (count-lines (point-min) (point-max)) 5))))
                   (list (intern (format "%s-mode" sample)) t))))
  (should (equal (ngrid-newcomer-value
                  setup '(ngrid-accelerate-mode 1) '(tetris)
                  '(dotimes (_ 50)
                     (with-current-buffer "*Tetris*" (when gamegrid-timer (tetris-move-bottom))))
                  '(list ngrid-accelerate-mode (integerp (ngrid-best-score "tetris-scores"))))
                 '(t t))))

(provide 'ngrid-newcomer)
;;; ngrid-newcomer.el ends here
