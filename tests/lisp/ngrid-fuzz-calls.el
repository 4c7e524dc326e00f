;;; ngrid-fuzz-calls.el --- Call every function at random  -*- lexical-binding: t; -*-

;;; Commentary:

;; This runs in an Emacs of its own, which ngrid-fuzz-test.el starts in a
;; temporary directory.  It prints each call before making it.  Functions
;; and their parameters are found by reflection, so new ones are covered.

;;; Code:

(require 'ngrid-fuzz-values)

(ngrid--natives ngrid--make-projector ngrid--make-gif)
(ngrid--natives ngrid--make-stage ngrid--make-layer ngrid--reset-layer ngrid--make-random
                ngrid--make-screen ngrid--make-pane ngrid--make-navigator ngrid--survey
                ngrid--make-tree ngrid--make-board ngrid--make-queue ngrid--make-input
                ngrid--bevel ngrid--open-keyboard ngrid--open-watchdog)

(defconst ngrid-fuzz--calls-a-round 100)
(defconst ngrid-fuzz--user-text "The user's own text.\nIt must not change.\n")

(defvar ngrid-fuzz--functions nil "The functions to call, each as (NAME . PARAMETERS).")
(defvar ngrid-fuzz--calls 0 "How many calls of those functions have been made.")
(defvar ngrid-fuzz--stack nil "The calls under way, innermost first.")
(defvar ngrid-fuzz--mischief-left 0 "How much more mischief the outermost call may meet.")

;;;; Reflection

(defun ngrid-fuzz--load-everything ()
  "Load the module and all that is autoloaded, after a copy of the module.
The copy's user pointers are as foreign as any other module's."
  (let ((module (ngrid--find-module))
        (copy (expand-file-name (concat "other" module-file-suffix))))
    (copy-file module copy)
    (module-load copy)
    (setq ngrid-fuzz-foreign (mapcar #'cdr (ngrid-fuzz--handles)))
    (module-load module))
  (cl-loop for (name) = (apropos-internal "\\`ngrid" (lambda (name)
                                                        (autoloadp (symbol-function name))))
           while name do (autoload-do-load (symbol-function name) name)))

(defun ngrid-fuzz--parameters (name)
  "Return the parameters of the function NAME, as its help shows them."
  (let ((usage (car (help-split-fundoc (documentation name t) name))))
    (mapcar (lambda (parameter) (or (car-safe parameter) parameter))
            (if usage
                (cdr (read (downcase (string-replace "\\=" "" usage))))
              (help-function-arglist name t)))))

(defun ngrid-fuzz--wanted-p (name)
  "Return non-nil if NAME is public or native, or stands in for one of gamegrid's."
  (and (fboundp name)
       (or (module-function-p (symbol-function name))
           (rassq name ngrid--replacements)
           (not (string-match-p "--\\|\\`ngrid-fuzz" (symbol-name name))))))

;;;; Calls

(defun ngrid-fuzz--arguments (parameters)
  "Return arguments for PARAMETERS."
  (let (kind arguments)
    (dolist (name parameters arguments)
      (let ((value (ngrid-fuzz-argument name)))
        (setq arguments
              (append arguments
                      (cond ((memq name '(&optional &rest &key)) (setq kind name) nil)
                            ((and (eq kind '&rest) (proper-list-p value)) value)
                            ((not (eq kind '&key))
                             (list (unless (and kind (ngrid-fuzz-one-in 3)) value)))
                            ((not (ngrid-fuzz-one-in 3))
                             (list (intern (format ":%s" name)) value)))))))))

(defun ngrid-fuzz--learn (name value)
  "Keep VALUE, which NAME returned, for parameters named as NAME's last word."
  (let ((word (intern (car (last (split-string (symbol-name name) "-"))))))
    (when (and value (or (memq word '(snapshot recording)) (recordp value) (user-ptrp value)))
      (push (cons word value) ngrid-fuzz-learned))))

(defun ngrid-fuzz--returns (name)
  "Return how often the function NAME has returned."
  (or (get name 'ngrid-fuzz--returns) 0))

(defun ngrid-fuzz--log (mark value)
  "Print MARK and VALUE, indented by the number of calls under way."
  (let ((print-circle t) (print-level 5) (print-length 20) (print-escape-newlines t)
        (print-escape-nonascii t) (inhibit-message nil) (message-log-max nil))
    (message "%s%s%S" (make-string (length ngrid-fuzz--stack) ?\s) mark value)))

(defun ngrid-fuzz--call (name arguments)
  "Call the function or macro NAME with ARGUMENTS."
  (ngrid-fuzz--log "" (cons name arguments))
  (when (assq name ngrid-fuzz--functions) (cl-incf ngrid-fuzz--calls))
  (let ((ngrid-fuzz--stack (cons (cons name arguments) ngrid-fuzz--stack))
        (inhibit-interaction t))
    (ngrid-fuzz--learn
     name (if (macrop name)
              (eval (cons name (mapcar (lambda (value)
                                         (if (eq value 'fuzzed) value (macroexp-quote value)))
                                       arguments))
                    '((fuzzed . fuzzed)))
            (apply name arguments))))
  (put name 'ngrid-fuzz--returns (1+ (ngrid-fuzz--returns name))))

(defun ngrid-fuzz--call-one-of (functions)
  "Call one of FUNCTIONS, with random arguments."
  (pcase-let ((`(,name . ,parameters) (ngrid-fuzz-pick functions)))
    (ngrid-fuzz--call name (ngrid-fuzz--arguments parameters))))

(defun ngrid-fuzz--choose ()
  "Return an entry of `ngrid-fuzz--functions', more often one that seldom returns."
  (car (sort (cl-loop repeat (1+ (random 4)) collect (ngrid-fuzz-pick ngrid-fuzz--functions))
             (lambda (one other)
               (< (ngrid-fuzz--returns (car one)) (ngrid-fuzz--returns (car other)))))))

(defun ngrid-fuzz--relatives (name)
  "Return the functions whose first parameter is that of NAME."
  (let ((first (cadr (assq name ngrid-fuzz--functions))))
    (seq-filter (lambda (function) (eq (cadr function) first)) ngrid-fuzz--functions)))

(defmacro ngrid-fuzz--surviving (&rest body)
  "Run BODY, which may signal, quit, or meet a callback that throws."
  `(catch 'ngrid-fuzz--thrown
     (condition-case failure (progn ,@body)
       ((error quit) (ngrid-fuzz--log "! " failure)))))

(defun ngrid-fuzz--make-mischief ()
  "Do what a callback should not."
  (when (and ngrid-fuzz--stack (>= (cl-decf ngrid-fuzz--mischief-left) 0))
    (pcase-let ((`(,name . ,arguments) (car ngrid-fuzz--stack)))
      (pcase (random 30)
        (0 (error "The callback failed"))
        (1 (signal 'quit nil))
        (2 (throw 'ngrid-fuzz--thrown nil))
        (3 (when (ngrid--bare-stage) (kill-buffer)))
        (4 (set-buffer (get-file-buffer "~/notes")))
        (5 (garbage-collect))
        ((or 6 7) (ngrid-fuzz--surviving (ngrid-fuzz--call name arguments)))
        ((or 8 9) (ngrid-fuzz--surviving (ngrid-fuzz--call-one-of ngrid-fuzz--functions)))
        ((pred (> 16))
         (ngrid-fuzz--surviving (ngrid-fuzz--call-one-of (ngrid-fuzz--relatives name))))))))

;;;; Rounds

(defun ngrid-fuzz--handles ()
  "Return one of each kind of native object, as (PARAMETER . OBJECT)."
  (let* ((stage (ngrid--make-stage))
         (layer (ngrid--make-layer stage nil nil))
         (random (ngrid--make-random 1))
         (navigator (ngrid--make-navigator)))
    (ngrid--reset-layer layer 8 8 0)
    (ngrid--survey navigator layer 1 nil '(0 . 0) '(0 . 0))
    (let ((board (ngrid--make-board layer '(0 0 4 4) 9 1 2 3 t)))
      `((stage . ,stage) (layer . ,layer) (random . ,random) (navigator . ,navigator)
        (board . ,board) (rules . ,board) (tree . ,(ngrid--make-tree random))
        (screen . ,(ngrid--make-screen)) (pane . ,(ngrid--make-pane (ngrid-fuzz-one-in 2) t t))
        (queue . ,(ngrid--make-queue)) (input . ,(ngrid--make-input 2 t))
        (keyboard . ,(ngrid--open-keyboard "" "")) (watchdog . ,(ngrid--open-watchdog "" "" 1))
        (projector . ,(ngrid--make-projector (random 4) '(8 . 8) '(8 . 7.5) (1+ (random 16)) nil))
        (gif . ,(ignore-errors (ngrid--make-gif)))
        (art . ,(ngrid--bevel 1 2 3))))))

(defun ngrid-fuzz--open-game ()
  "Start a game whose functions make mischief, and learn the objects that it makes."
  (eval `(ngrid-define-game fuzzed "Fuzz." ,@(mapcar #'macroexp-quote (ngrid-fuzz-properties))) t)
  (funcall (intern "fuzzed"))
  (ngrid-record 1)
  (ngrid-define-save 'fuzzed)
  (ngrid-define-behavior 'fuzzed (car (ngrid-fuzz-suitable 'tree)))
  (ngrid-define-dialogue 'fuzzed (car (ngrid-fuzz-suitable 'nodes)))
  (when (ngrid-fuzz-one-in 3) (ngrid-talk 'fuzzed))
  (let ((rules (if (ngrid-fuzz-one-in 2)
                   (ngrid-row-rules 'hero 'rival)
                 (ngrid-rules 0 :player (ngrid-fuzz-callback 1 2) :play (ngrid-fuzz-callback)
                              :moves (ngrid-fuzz-callback '(1 2))
                              :winner (ngrid-fuzz-callback nil nil 1)))))
    (setq ngrid-fuzz-learned
          `((entity . ,(ngrid-spawn :at '(1 . 1) :speed 1)) (map . ,(ngrid-distance-map '((1 . 1))))
            (body . ,(ngrid-body 'hero 1 1 :gravity 9 :on-hit 'fuzzed-listener))
            (body . ,(ngrid-body 'wall 2 2 :pace 3)) (motion . ,ngrid--motion)
            (turns . ,(progn (ngrid-next-actor) (ngrid--crowd-turns ngrid--entities)))
            (snapshot . ,(ngrid-snapshot)) (recording . ,(ngrid-recording))
            (rules . ,rules) (search . ,(ngrid-make-search rules :playouts 20))
            ,@ngrid-fuzz-learned))))

(defun ngrid-fuzz--open-buffer ()
  "Switch to a game of some kind, or to a buffer that is none."
  (switch-to-buffer (generate-new-buffer "fuzz"))
  (pcase (random 10)
    (0 (switch-to-buffer (get-file-buffer "~/notes")))
    (1 (ngrid-init (ngrid-fuzz-options))
       (ngrid-init-buffer 8 8 0))
    (2 (ngrid-accelerate-mode 1)
       (gamegrid-init (ngrid-fuzz-options))
       (gamegrid-init-buffer 8 8 0))
    (3 (funcall (ngrid-fuzz-pick ngrid--samples)))
    (_ (ngrid-fuzz--open-game))))

(defun ngrid-fuzz--let-emacs-work ()
  "Do one of the things that Emacs does between commands."
  (pcase (random 12)
    ((or 0 1) (ngrid-fuzz--call 'funcall (list pre-redisplay-function t)))
    (2 (when-let* ((timer (car timer-list)))
         (ngrid-fuzz--call 'timer-event-handler (list timer))))))

(defun ngrid-fuzz--call-in (buffer notes)
  "Make a call in BUFFER.  Return its name if it harmed the user's buffer NOTES."
  (when (buffer-live-p buffer) (switch-to-buffer buffer))
  (let ((function (ngrid-fuzz--choose))
        (ngrid-fuzz-mischief #'ngrid-fuzz--make-mischief)
        (ngrid-fuzz--mischief-left 6))
    (ngrid-fuzz--surviving (ngrid-fuzz--call-one-of (list function)))
    (ngrid-fuzz--surviving (ngrid-fuzz--let-emacs-work))
    (unless (and (buffer-live-p notes)
                 (equal (with-current-buffer notes (buffer-string)) ngrid-fuzz--user-text))
      (ngrid-fuzz--log "Harmed the user's buffer: " (car function))
      (car function))))

(defun ngrid-fuzz--round ()
  "Make some calls in a new buffer, and return the name of any that did harm."
  (let* ((old (buffer-list))
         (notes (find-file-noselect "~/notes"))
         (ngrid--test-time 0)
         (ngrid-fuzz-learned (ngrid-fuzz--handles))
         (buffer (progn (ngrid-fuzz--open-buffer) (current-buffer)))
         (mode major-mode))
    (prog1 (cl-loop repeat ngrid-fuzz--calls-a-round
                    ;; A few more calls go to a game that is killed, or has lost its mode.
                    while (or (and (buffer-live-p buffer)
                                   (eq (buffer-local-value 'major-mode buffer) mode))
                              (not (ngrid-fuzz-one-in 4)))
                    thereis (ngrid-fuzz--call-in buffer notes))
      (mapc #'kill-buffer (seq-difference (buffer-list) old))
      (ngrid-accelerate-mode -1))))

(defun ngrid-fuzz--deep-in-the-stack (levels function)
  "Return the value of FUNCTION, called under so many LEVELS of C frames.
When the stack is under 16,000 bytes, Emacs's collector copies all of it,
and ASan takes that for a bad read of the module's frames."
  (if (zerop levels)
      (funcall function)
    (car (mapcar (lambda (fewer) (ngrid-fuzz--deep-in-the-stack fewer function))
                 (list (1- levels))))))

(defun ngrid-fuzz-run (seed calls)
  "Make at least CALLS calls from SEED, print a summary, and exit."
  (ngrid-fuzz--load-everything)
  (write-region ngrid-fuzz--user-text nil "~/notes" nil 'silent)
  ;; Random keys then reach a game's commands, and no others.
  (use-global-map (make-sparse-keymap))
  (setq ngrid-fuzz--functions (mapcar (lambda (name) (cons name (ngrid-fuzz--parameters name)))
                                      (apropos-internal "\\`ngrid" #'ngrid-fuzz--wanted-p))
        gc-cons-threshold 8000000)
  (random seed)
  (let ((harmful (let ((inhibit-message t) (inhibit-interaction t))
                   (ngrid-fuzz--deep-in-the-stack
                    32 (lambda ()
                         (cl-loop while (< ngrid-fuzz--calls calls) collect (ngrid-fuzz--round))))))
        (names (mapcar #'car ngrid-fuzz--functions)))
    (garbage-collect)
    (message "%S" (list :functions (length names) :harmful (delete-dups (delq nil harmful))
                        :never-returned
                        (cl-remove-if #'cl-plusp names :key #'ngrid-fuzz--returns))))
  (kill-emacs 0))

(provide 'ngrid-fuzz-calls)
;;; ngrid-fuzz-calls.el ends here
