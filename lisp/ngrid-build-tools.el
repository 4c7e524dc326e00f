;;; ngrid-build-tools.el --- Find what compiles the native module  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: base

;;; Commentary:

;; A tool that is missing is named before the build starts, with the
;; package that has it.

;;; Code:

(require 'ngrid-error)
(require 'seq)
(require 'subr-x)

(defun ngrid--find-tool (what remedy &rest programs)
  "Return the file of the first of PROGRAMS that is installed.
If none is, say that WHAT is missing and give the REMEDY."
  (or (seq-some #'executable-find programs)
      (ngrid--error "Compiling ngrid needs %s: %s" what remedy)))

(defun ngrid--find-compiler ()
  "Return the C++ compiler and its options, as the value for CXX."
  (let ((chosen (string-trim (or (getenv "CXX") ""))))
    (if (string-empty-p chosen)
        (ngrid--find-tool "GCC 16, or Clang 19 with libc++"
                          (if (eq system-type 'windows-nt)
                              "install MinGW's g++, from MSYS2"
                            "install g++ (Debian), gcc-c++ (Fedora) or Xcode's tools (macOS)")
                          "c++" "g++" "clang++")
      (ngrid--find-tool (format "%s, which CXX names" chosen) "install it, or unset CXX"
                        chosen (car (split-string chosen)))
      chosen)))

(defun ngrid--header-directories ()
  "Return the directories that may hold emacs-module.h, this Emacs's own first."
  (let ((programs (file-name-directory
                   (file-truename (expand-file-name invocation-name invocation-directory)))))
    (list (expand-file-name "../include" programs)
          (expand-file-name "../Resources/include" programs) ; Emacs.app
          (expand-file-name "../../../../include" data-directory)
          programs                      ; Run from where it was built.
          "/usr/local/include"
          "/usr/include")))

(defun ngrid--find-header-directory ()
  "Return the directory of an emacs-module.h from Emacs 28 or later."
  (or (seq-find (lambda (directory)
                  (let ((header (expand-file-name "emacs-module.h" directory)))
                    (and (file-readable-p header)
                         (with-temp-buffer
                           (insert-file-contents-literally header)
                           (search-forward "emacs_env_28" nil t)))))
                (ngrid--header-directories))
      (ngrid--error "Compiling ngrid needs this Emacs's emacs-module.h: %s"
                    "install emacs-common (Debian) or emacs-devel (Fedora)")))

(defun ngrid--find-make ()
  "Return the program that runs the build, and CMake's name for its kind."
  (let ((make (apply #'ngrid--find-tool "Make or Ninja" "install the package make"
                     (if (eq system-type 'windows-nt)
                         '("ninja" "mingw32-make" "make")
                       '("gmake" "make" "ninja")))))
    (list make (pcase (downcase (file-name-base make))
                 ("ninja" "Ninja")
                 ("mingw32-make" "MinGW Makefiles")
                 (_ "Unix Makefiles")))))

(defun ngrid--cmake-commands (project)
  "Return the commands that build the module from PROJECT, where they are run."
  (pcase-let ((cmake (ngrid--find-tool "CMake" "install the package cmake" "cmake"))
              (`(,make ,generator) (ngrid--find-make)))
    `((,cmake "-S" ,project "-B" "." "-G" ,generator
              ,(concat "-DCMAKE_MAKE_PROGRAM=" make)
              ,(concat "-DEMACS_INCLUDE_DIR=" (ngrid--find-header-directory))
              "-DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON")
      (,cmake "--build" "." "--target" "ngrid-module"
              "--parallel" ,(number-to-string (num-processors))))))

(provide 'ngrid-build-tools)
;;; ngrid-build-tools.el ends here
