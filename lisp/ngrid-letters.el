;;; ngrid-letters.el --- Letters under Caps Lock, and in other scripts  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; A game's keys are places on the keyboard more than they are letters.  A
;; letter that the game does not bind is tried again in lower case, and as
;; what its key types in the US layout.

;;; Code:

(require 'cl-lib)
(require 'ngrid-kitty)
(require 'ngrid-kitty-keys)

(defconst ngrid--layouts
  '("qwertyuiop[]asdfghjkl;'zxcvbnm,."
    "йцукенгшщзхъфывапролджэячсмитьбю"
    "        ў  ї і        є         "
    " ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ  "
    "  קראטוןםפ  שדגכעיחלךף זסבהנמצתץ"
    "ضصثقفغعهخحجدشسيبلاتنمكطئءؤر ىةوز"
    "ๆไำพะัีรนยบลฟหกด\
เ้่าสวงผปแอิืทมใ"
    "ქწერტყუიოპ  ასდფგჰჯკლ  ზხცვბნმ  "
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ  ㅁㄴㅇㄹㅎㅗㅓㅏㅣ  ㅋㅌㅊㅍㅠㅜㅡ  ")
  "What the same keys type in the US layout, and in those of other scripts.")

(defun ngrid--us-character (character)
  "Return what the key that typed CHARACTER types in the US layout, or nil."
  (and (> character 127)
       (or (when-let* ((stroke (and ngrid--kitty (ngrid--kitty-stroke ngrid--kitty))))
             (ngrid--stroke-base stroke))
           (when-let* ((index (cl-some (lambda (layout) (cl-position (downcase character) layout))
                                       (cdr ngrid--layouts))))
             (aref (car ngrid--layouts) index)))))

(defun ngrid--stray-key ()
  "Do nothing, as the game has no use for this key."
  (interactive))

(defun ngrid--bind-stray-keys (map)
  "Make MAP keep every letter and digit from other modes, and return it."
  (define-key map [remap self-insert-command] #'ngrid--stray-key)
  (pcase-dolist (`(,first . ,last) '((?0 . ?9) (?A . ?Z) (?a . ?z)))
    (cl-loop for character from first to last
             do (define-key map (vector character) #'ngrid--stray-key)))
  map)

(defun ngrid--letter-command (character)
  "Return the command for the key that typed CHARACTER, which is not itself bound."
  (let ((us (ngrid--us-character character)))
    (cl-loop for other in (list (downcase character)
                                (and us (/= character (downcase character)) (upcase us))
                                us)
             for command = (and other (key-binding (vector other)))
             when (and (commandp command) (not (eq command #'ngrid--stray-key)))
             return command
             finally return #'ngrid--stray-key)))

(provide 'ngrid-letters)
;;; ngrid-letters.el ends here
