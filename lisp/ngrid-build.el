;;; ngrid-build.el --- Run the native module's build in the background  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: base

;;; Commentary:

;; The build runs in a temporary directory, and its results are renamed
;; into `ngrid-module-directory'.  So the package may be read-only, and
;; a module that another Emacs has loaded is never written to.

;;; Code:

(require 'cl-lib)
(require 'ngrid-build-tools)
(require 'ngrid-error)
(require 'ngrid-home)
(require 'ngrid-module-file)

(defconst ngrid--modules-kept 4
  "How many modules stay in `ngrid-module-directory', for other Emacsen.")

(defconst ngrid--module-programs '("ngrid-speaker")
  "The programs that a build may make beside the module.")

(defconst ngrid--generic-build-failure "The module failed to compile"
  "The failure of a build whose cause is only in its log.")

(cl-defstruct (ngrid--build (:constructor ngrid--make-build) (:copier nil))
  "A build of the module.
Its COMMANDS are those yet to run, in DIRECTORY, with output to the
buffer LOG.  STAMP describes the sources, and TARGET is the file to
make.  ON-PROGRESS gets a percentage, and ON-END gets the build.  A
FAILURE is a message."
  commands environment directory log stamp target process on-progress on-end failure)

(defvar ngrid--running-build nil "The build that is under way, if any.")

;;;; Results

(defun ngrid--install-file (built target)
  "Give a copy of the file BUILT the name TARGET, all at once."
  (let ((draft (make-temp-file (expand-file-name ".new-" (file-name-directory target)))))
    (unwind-protect
        (progn (copy-file built draft t nil nil t)
               (rename-file draft target t))
      (delete-file draft))))

(defun ngrid--remove-old-modules (newest)
  "Remove all but the latest few modules beside NEWEST, with their programs."
  (let ((modules (directory-files (file-name-directory newest) t
                                  "\\`ngrid-native-[[:xdigit:]]\\{16\\}\\.")))
    (dolist (module (nthcdr (1- ngrid--modules-kept)
                            (sort (delete newest modules) #'file-newer-than-file-p)))
      ;; Windows will not remove one that another Emacs has loaded.
      (ignore-error file-error
        (delete-file module)
        (dolist (name ngrid--module-programs) (delete-file (ngrid--companion module name)))))))

(defun ngrid--install-build (build)
  "Put what BUILD has made in its place."
  (let ((module (or (ngrid--built-module (ngrid--build-directory build) (ngrid--build-stamp build))
                    (ngrid--error "The sources changed while they were compiled: try again")))
        (target (ngrid--build-target build)))
    (dolist (name ngrid--module-programs)
      (when (file-exists-p (ngrid--companion module name))
        (ngrid--install-file (ngrid--companion module name) (ngrid--companion target name))))
    (ngrid--install-file module target)
    (ngrid--remove-old-modules target)))

;;;; Running

(defun ngrid--build-percentage ()
  "Return how far the build in the current buffer has come, from 0 to 100."
  (save-excursion
    (goto-char (point-max))
    (if (re-search-backward "^\\[ *\\([0-9]+\\)\\(?:%\\|/\\([1-9][0-9]*\\)\\)\\]" nil t)
        (/ (* 100 (string-to-number (match-string 1)))
           (string-to-number (or (match-string 2) "100")))
      0)))

(defun ngrid--stop-build (&optional failure)
  "End the running build, if there is one, and tidy up.
FAILURE is why it has made no module, if it has not."
  (when-let* ((build ngrid--running-build))
    (setq ngrid--running-build nil)
    (remove-hook 'kill-emacs-hook #'ngrid--cancel-build)
    (when (ngrid--build-process build) (delete-process (ngrid--build-process build)))
    ;; A compiler that is being killed may still be writing there.
    (ignore-error file-error (delete-directory (ngrid--build-directory build) t))
    (setf (ngrid--build-failure build) failure)
    (funcall (ngrid--build-on-end build) build)))

(defun ngrid--cancel-build ()
  "Give up the running build, if there is one."
  (when ngrid--running-build
    (setf (ngrid--build-on-end ngrid--running-build) #'ignore)
    (ngrid--stop-build "The module's build was stopped")))

(defun ngrid--log-build-output (build text)
  "Add TEXT to the log of BUILD, and report its progress."
  (when (and (eq build ngrid--running-build) (buffer-live-p (ngrid--build-log build)))
    (with-current-buffer (ngrid--build-log build)
      (let ((inhibit-read-only t))
        (save-excursion (goto-char (point-max)) (insert-before-markers text)))
      (funcall (ngrid--build-on-progress build) (ngrid--build-percentage)))))

(defun ngrid--describe-build-failure (build)
  "Return why BUILD failed: the requirement that CMake named, if it named one."
  (let ((log (if (buffer-live-p (ngrid--build-log build))
                 (with-current-buffer (ngrid--build-log build) (buffer-string))
               "")))
    (if (string-match "^ *\\(Compiling ngrid needs .*\\)\\.$" log)
        (match-string 1 log)
      ngrid--generic-build-failure)))

(defun ngrid--start-build-command (build command)
  "Start COMMAND, after which BUILD goes on."
  (ngrid--log-build-output build (concat (mapconcat #'shell-quote-argument command " ") "\n"))
  (let ((process-environment (ngrid--build-environment build))
        (default-directory (ngrid--build-directory build)))
    (setf (ngrid--build-process build)
          (make-process
           :name "ngrid-compile" :buffer (ngrid--build-log build) :command command
           :connection-type 'pipe :noquery t
           :filter (lambda (_process text) (ngrid--log-build-output build text))
           :sentinel (lambda (process event)
                       (cond ((or (process-live-p process) (not (eq build ngrid--running-build))))
                             ((equal event "finished\n") (ngrid--continue-build build))
                             (t (ngrid--stop-build (ngrid--describe-build-failure build)))))))))

(defun ngrid--continue-build (build)
  "Start the next command of BUILD, or else finish it."
  (let ((command (pop (ngrid--build-commands build))))
    (condition-case failure
        (if command (ngrid--start-build-command build command) (ngrid--install-build build))
      (error (ngrid--stop-build (ngrid--reason failure)))
      (:success (unless command (ngrid--stop-build))))))

(defun ngrid--start-build (log on-progress on-end)
  "Start to build the module, with output to the buffer LOG, and return the build.
ON-PROGRESS and ON-END are as in `ngrid--build'.  Killing LOG
cancels the build."
  (let* ((sources (ngrid--require-own-directory "module"))
         (stamp (ngrid--source-stamp sources))
         (compiler (ngrid--find-compiler))
         (commands (ngrid--cmake-commands (expand-file-name "../" sources))))
    (ignore-error file-error (make-directory ngrid-module-directory t))
    (unless (and (file-directory-p ngrid-module-directory) (file-writable-p ngrid-module-directory))
      (ngrid--error "Cannot write in %s: set `ngrid-module-directory'" ngrid-module-directory))
    (let* ((directory (make-temp-file "ngrid-build-" t))
           (build (ngrid--make-build
                   :commands commands :directory (file-name-as-directory directory) :log log
                   :environment `(,(concat "CXX=" compiler) ,(concat "TMPDIR=" directory)
                                  ,@process-environment)
                   :stamp stamp :target (ngrid--compiled-module stamp)
                   :on-progress on-progress :on-end on-end)))
      (setq ngrid--running-build build)
      (add-hook 'kill-emacs-hook #'ngrid--cancel-build)
      (with-current-buffer log (add-hook 'kill-buffer-hook #'ngrid--cancel-build nil t))
      (ngrid--continue-build build)
      build)))

(provide 'ngrid-build)
;;; ngrid-build.el ends here
