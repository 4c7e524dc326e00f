;;; ngrid-input.el --- Keys that wait for the tick  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; Commands push and the tick pops, so a game changes only on its ticks.

;;; Code:

(require 'ngrid-error)
(require 'ngrid-loop)
(require 'ngrid-module)
(require 'ngrid-parts)

(ngrid--natives ngrid--make-input ngrid--input-push ngrid--input-pop)

(ngrid--define-part ngrid--input-policy
  "Return which keys this game's input queues keep."
  :make (lambda () 'first) :copy #'identity)

(ngrid--define-part ngrid--inputs
  "Return this game's input queues: a list of (PLAYER QUEUE . SLOTS).")

(defun ngrid--make-input-queue (policy)
  "Return (QUEUE . SLOTS) for an input queue with POLICY."
  (cons (pcase policy
          ('first (ngrid--make-input 1 nil))
          ('last (ngrid--make-input 1 t))
          ((pred integerp) (ngrid--make-input policy nil))
          (_ (ngrid--error "An input policy is `first', `last' or a number of keys, not %s"
                           (ngrid--describe policy))))
        (make-vector 16 nil)))

(defun ngrid-input-policy (policy)
  "Choose which keys wait for this game's next tick, and drop those now waiting.
POLICY is `first' (the default) or `last', to keep one key of each
tick, or a number up to 16, to keep that many in order."
  (ngrid--make-input-queue policy)
  (setf (ngrid--input-policy) policy)
  (ngrid-input-clear))

(defun ngrid-input-clear ()
  "Drop the keys that are waiting for this game's tick."
  (setf (ngrid--inputs) nil))

(defun ngrid-input-push (key &optional player)
  "Queue KEY, any value but nil, for the tick.  Return non-nil if it was kept.
A key is dropped during a pause, and when it repeats the last one
waiting.  Each PLAYER, a number that defaults to 0, has a queue."
  (ngrid--push-input key player t))

(defun ngrid--push-input (key player repeat)
  "Queue KEY for PLAYER.  If it may be a REPEAT, drop it after an equal one."
  (unless (or (null key) (ngrid-timer-paused-p))
    (pcase-let* ((`(,queue . ,slots)
                  (or (alist-get (or player 0) (ngrid--inputs))
                      (setf (alist-get (or player 0) (ngrid--inputs))
                            (ngrid--make-input-queue (ngrid--input-policy)))))
                 (slot (ngrid--input-push queue (sxhash-equal key) repeat)))
      (and slot (aset slots slot key)))))

(defun ngrid-input-pop (&optional player)
  "Return the next key queued for PLAYER, or nil."
  (when-let* ((input (alist-get (or player 0) (ngrid--inputs)))
              (slot (ngrid--input-pop (car input))))
    (aref (cdr input) slot)))

(add-hook 'ngrid--restart-hook #'ngrid-input-clear)

(provide 'ngrid-input)
;;; ngrid-input.el ends here
