;;; ngrid-bench-motion.el --- Time a step of motion, without drawing  -*- lexical-binding: t; -*-

;;; Commentary:

;; Each scene is timed at three sizes, in a world that grows with it, so the
;; time for each thing should stay level.  Times include garbage collection.

;;; Code:

(require 'cl-lib)
(require 'ngrid)

(defconst ngrid-bench-motion--counts '(100 1000 10000))

(defun ngrid-bench-motion--scatter (count tile &rest components)
  "Put COUNT bodies of TILE among rocks, each with COMPONENTS and a velocity."
  (let ((side (ceiling (sqrt count))))
    (ngrid-init-buffer (* 3 side) (* 3 side) 'air)
    (dotimes (number count)
      (let ((x (* 3 (% number side)))
            (y (* 3 (/ number side))))
        (when (zerop (ngrid-random 2)) (ngrid-set-cell (+ x 2) (+ y 2) 'rock))
        (ngrid-launch (apply #'ngrid-body tile x y components) 12 (ngrid-random 360))))))

(defconst ngrid-bench-motion--scenes
  `(("bodies bounce off tiles"
     . ,(lambda (count) (ngrid-bench-motion--scatter count 'ball :bounce 1)))
    ("bodies bounce off tiles and each other"
     . ,(lambda (count) (ngrid-bench-motion--scatter count 'rock :bounce 1)))
    ("solid bodies fall into heaps"
     . ,(lambda (count) (ngrid-bench-motion--scatter count 'rock :gravity 60)))
    ("every body listens for one other"
     . ,(lambda (count)
          (ngrid-bench-motion--scatter count 'ball :bounce 1 :touches 'prize :on-touch #'ignore)
          (ngrid-body 'prize 1 1)))
    ("tweens of two components"
     . ,(lambda (count)
          (ngrid-bench-motion--scatter count 'ball :blocked nil)
          (dolist (body (ngrid-bodies)) (ngrid-tween body 1 :x 0 :scale 2 :ease 'out :repeat t))))
    ("particles" . ,(lambda (count) (ngrid-burst '(0 . 0) :count count :gravity 9 :life 600)))))

(ngrid-define-game ngrid-bench-motion--game "An empty world."
  :tick (/ 1.0 60) :tiles '((air) (ball) (prize) (rock :flags (solid))))

(defun ngrid-bench-motion--tick (scene count)
  "Return the microseconds and conses of a tick, in SCENE with COUNT things."
  (ngrid-with-game 'ngrid-bench-motion--game
    (ngrid-test-keys "RET")
    (funcall scene count)
    (ngrid-test-tick 30)
    (garbage-collect)
    (let ((start (float-time))
          (cells cons-cells-consed))
      (ngrid-test-tick 200)
      (list (/ (* 1e6 (- (float-time) start)) 200) (/ (- cons-cells-consed cells) 200)))))

(defun ngrid-bench-motion ()
  "Print the time of a tick in each scene."
  (princ (format "%-42s%s\n" (format "Microseconds (conses) a tick, Emacs %s" emacs-version)
                 (mapconcat (lambda (count) (format "%14d" count)) ngrid-bench-motion--counts "")))
  (pcase-dolist (`(,name . ,scene) ngrid-bench-motion--scenes)
    (princ (format "  %-40s" name))
    (dolist (count ngrid-bench-motion--counts)
      (princ (apply #'format "%9.0f (%2d)" (ngrid-bench-motion--tick scene count))))
    (princ "\n")))

(provide 'ngrid-bench-motion)
;;; ngrid-bench-motion.el ends here
