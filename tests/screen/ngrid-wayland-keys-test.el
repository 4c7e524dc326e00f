;;; ngrid-wayland-keys-test.el --- Real keys under Wayland  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; wtype's keyboard lasts only as long as wtype, so each test is one script.

;;; Code:

(require 'ngrid-input-fixture)
(require 'ngrid-screen)

(defun ngrid-wayland-keys-test--changes (script)
  "Return each set of held buttons that a game sees while wtype runs SCRIPT."
  (let ((changes (list nil)))
    (ngrid-input-define :update (lambda ()
                                  (unless (equal (ngrid-input-note-held) (car changes))
                                    (push ngrid-input-held changes))))
    (ngrid-testing-cleanly
      (call-interactively 'ngrid-input-game)
      (should (string-search "Held keys are exact" (ngrid--help-text)))
      (ngrid-test-keys "RET")
      (let ((wtype (apply #'start-process "wtype" nil "wtype" "-s" "800"
                          (split-string (string-replace "," " -s 400 " script)))))
        (ngrid-screen-obey-until (not (process-live-p wtype)))))
    (cdr (reverse changes))))

(ert-deftest ngrid-wayland-keys-several-are-held-at-once ()
  (should (equal (ngrid-wayland-keys-test--changes
                  "-P Right, -P space, -P j, -p space, -p j,,, -p Right,")
                 '((right) (right jump) (right jump second) (right second) (right) nil))))

(ert-deftest ngrid-wayland-keys-other-scripts-are-held ()
  (should (equal (ngrid-wayland-keys-test--changes
                  "-P Cyrillic_ve, -P space, -p Cyrillic_ve,,, -p space,")
                 '((right) (right jump) (jump) nil))))

(ert-deftest ngrid-wayland-keys-a-pause-lets-go ()
  (should (equal (ngrid-wayland-keys-test--changes "-P Left, -k p, -k p, -p Left,")
                 '((left) nil))))

(provide 'ngrid-wayland-keys-test)
;;; ngrid-wayland-keys-test.el ends here
