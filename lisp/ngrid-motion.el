;;; ngrid-motion.el --- Step whatever moves by rule  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: toolkit

;;; Commentary:

;; Bodies, tweens and particles live in the module, in one object called the
;; game's motion.  One animator steps it, for as long as anything moves, and
;; then makes the calls to the game that the step owes.

;;; Code:

(require 'ngrid-animation)
(require 'ngrid-call)
(require 'ngrid-camera)
(require 'ngrid-delay)
(require 'ngrid-error)
(require 'ngrid-grid)
(require 'ngrid-module)
(require 'ngrid-parts)
(require 'ngrid-run)

(ngrid--natives
  ngrid--make-motion ngrid--show-motion ngrid--empty-motion ngrid--pack-motion
  ngrid--unpack-motion ngrid--step-motion ngrid--next-notice ngrid--motion-busy-p
  ngrid--aim-at-followed ngrid--body-fields)

(defvar ngrid--field-names nil "The components of a body that the module keeps.")

(ngrid--define-part ngrid--motion
  "This game's bodies and effects, or nil until it has any."
  :variable t :close #'ngrid--empty-motion
  :save #'ngrid--motion-data :load #'ngrid--motion-from :adopt #'ngrid--adopt-motion)

(ngrid--define-part ngrid--terrain
  "Return the name of the layer whose cells bodies meet, or nil for the map."
  :copy #'identity
  :save (lambda () (and (ngrid--terrain) (list :terrain (ngrid--terrain))))
  :load (lambda (data) (and (symbolp (plist-get data :terrain)) (plist-get data :terrain))))

(defun ngrid--terrain-layer ()
  "Return the layer whose cells bodies meet."
  (or (cadr (assq (ngrid--terrain) (ngrid--layers))) (ngrid--named-layer 'map)))

(defun ngrid-set-terrain (name)
  "Have bodies meet the cells of the layer called NAME, instead of the map's."
  (ngrid--named-layer name)
  (setf (ngrid--terrain) name)
  nil)

(defun ngrid--adopt-motion (motion)
  "Make MOTION, which may be nil, this game's."
  (when ngrid--motion (ngrid--empty-motion ngrid--motion))
  (when (setq ngrid--motion motion)
    (unless ngrid--field-names (setq ngrid--field-names (ngrid--body-fields)))
    (ngrid--show-motion motion (ngrid--stage))
    (ngrid--animate #'ngrid--move)))

(defun ngrid--motion ()
  "Return this game's motion, which is about to be changed, and have it stepped."
  (if ngrid--motion
      (ngrid--animate #'ngrid--move)
    (ngrid--stage)
    (ngrid--adopt-motion (ngrid--make-motion))
    (ngrid--use-stage))
  ngrid--motion)

;;;; Steps

(defsubst ngrid--frozen-p ()
  "Return non-nil if bodies must stand still, as no run is under way."
  (memq ngrid-state '(title over)))

(defun ngrid--move (time)
  "Move all that moves in this game for TIME, in microseconds.
Return non-nil if another step is needed."
  (when-let* ((motion ngrid--motion))
    (let (call called)
      (ngrid--step-motion motion (ngrid--terrain-layer) time (ngrid--frozen-p))
      ;; A call may start another run, or load one.
      (while (and (eq motion ngrid--motion)
                  (setq call (ngrid--next-notice motion (ngrid--terrain-layer) (ngrid--frozen-p))))
        (setq called t)
        (apply #'ngrid--call call))
      (when ngrid--motion
        (ngrid--aim-at-followed ngrid--motion (ngrid--stage))
        (or called (ngrid--motion-busy-p ngrid--motion (ngrid--frozen-p)))))))

;;;; As plain data

(defun ngrid--check-listener (role function count)
  "Signal unless a save can name FUNCTION, which in ROLE gets COUNT arguments."
  (unless (symbolp function)
    (ngrid--error "%s is the name of a function, so that a save can hold it, not %s"
                  role (ngrid--describe function)))
  ;; Finding where a function is from takes far longer than making a body.
  (unless (and (fboundp function) (memq count (get function 'ngrid--listens)))
    (when-let* ((fault (ngrid--call-fault function count)))
      (ngrid--error "%s %s %s" role (ngrid--describe function) fault))
    (unless (ngrid--savable-function-p function)
      (ngrid--error "%s is a function of the game, not %s" role function))
    (push count (get function 'ngrid--listens))))

(defun ngrid--motion-data ()
  "Return the plist that a save holds of this game's motion."
  (and ngrid--motion (list :motion (ngrid--pack-motion ngrid--motion (ngrid--stage)))))

(defun ngrid--motion-from (data)
  "Return the motion in the saved DATA, or nil if it has none."
  (pcase (plist-get data :motion)
    ('nil nil)
    (`(,(and (pred proper-list-p) names) ,(and (pred proper-list-p) functions)
       ,(and (pred stringp) numbers))
     (dolist (function functions)
       (unless (or (null function) (ngrid--savable-function-p function))
         (ngrid--error "A body calls %s, which is not a function of the game"
                       (ngrid--describe function))))
     (ngrid--unpack-motion (ngrid--stage) names functions numbers))
    (_ (ngrid--error "Its bodies or effects are malformed"))))

(provide 'ngrid-motion)
;;; ngrid-motion.el ends here
