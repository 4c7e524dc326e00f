;;; ngrid-mouse.el --- Clicks and drags on cells  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later
;; Layer: kit

;;; Commentary:

;; The mouse publishes events that name cells.  The exact place goes with
;; each, for `ngrid-mouse-position'.

;;; Code:

(require 'cl-lib)
(require 'ngrid-banner)
(require 'ngrid-camera)
(require 'ngrid-events)
(require 'ngrid-grid)
(require 'ngrid-layout)
(require 'ngrid-pane)
(require 'ngrid-parts)
(require 'ngrid-prompt)
(require 'ngrid-run)

(defvar-local ngrid--cell-function #'ngrid--square-cell
  "The function that returns the cell at a mouse position in this buffer, or nil.")

(ngrid--define-part ngrid--dragging
  "Return (BUTTON . PLACE) while a mouse button is down."
  :lasting t)

(ngrid--define-part ngrid--pointed
  "Return the place that the mouse last moved to with no button down, or nil.")

(ngrid--define-part ngrid--mouse
  "Return (PLACE . LINES) for this run's last mouse event, or nil.
LINES has (PANEL . LINE) for each line of a panel that was clicked."
  :copy #'identity)

(ngrid--define-part ngrid--mouse-asked
  "Return non-nil if this run has asked where the mouse is."
  :copy #'identity)

(defconst ngrid--wheel-directions
  '((wheel-up . up) (wheel-down . down) (wheel-left . left) (wheel-right . right)
    (mouse-4 . up) (mouse-5 . down) (mouse-6 . left) (mouse-7 . right))
  "The direction for each of the events that a wheel makes on some system.")

(defconst ngrid--outside-map
  (let ((map (make-sparse-keymap)))
    (dolist (area '( menu-bar tool-bar tab-bar tab-line header-line mode-line left-fringe
                     right-fringe left-margin right-margin vertical-line right-divider
                     bottom-divider vertical-scroll-bar horizontal-scroll-bar)
                  map)
      (define-key map (vector area 'mouse-movement) #'ignore)))
  "Keeps a movement over the edge of any window from being an undefined key.")

(defun ngrid--square-cell (posn)
  "Return the cell at POSN in this buffer, which has the kit's layout, or nil."
  (let ((window (posn-window posn)))
    (unless (ngrid--find-pane window) (ngrid--render window))
    (when-let* ((pane (ngrid--find-pane window))) (ngrid--stage-cell posn pane))))

(defun ngrid-event-cell (event)
  "Return the cell where the mouse EVENT ended as (X . Y), or nil if none."
  (let* ((posn (event-end event))
         (window (posn-window posn)))
    (when (and (window-live-p window) (not (posn-area posn)))
      (with-current-buffer (window-buffer window)
        (and ngrid--map (funcall ngrid--cell-function posn))))))

(defun ngrid-event-position (event)
  "Return the fractional place where the mouse EVENT ended as (X . Y), or nil."
  (when-let* ((cell (ngrid-event-cell event))
              (posn (event-end event)))
    (with-current-buffer (window-buffer (posn-window posn))
      (if (eq ngrid--cell-function #'ngrid--square-cell)
          (ngrid--stage-spot posn (ngrid--find-pane (posn-window posn)))
        (cons (+ (car cell) 0.5) (+ (cdr cell) 0.5))))))

(defun ngrid-mouse-position ()
  "Return the fractional place (X . Y) of the mouse's last event, or nil.
Once a run has asked, each movement of the mouse counts as an event."
  (ngrid--layer)
  (setf (ngrid--mouse-asked) t)
  (car (ngrid--mouse)))

(ngrid--define-input mouse (x y lines event &rest arguments)
  "Publish EVENT with the cell at X, Y and ARGUMENTS.  It was on LINES of panels."
  (setf (ngrid--mouse) (cons (cons x y) lines))
  (apply #'ngrid-publish event (floor x) (floor y) arguments))

(defun ngrid--mouse-input (event place &rest arguments)
  "Give this game the mouse's EVENT at the fractional PLACE, with ARGUMENTS."
  ;; A replay may have another window, where panels lie elsewhere.
  (let ((lines (cl-loop for (id) in (and (memq event '(click release)) (ngrid--panels))
                        collect (cons id (ngrid--panel-line-at id (car place) (cdr place))))))
    (apply #'ngrid--input 'mouse (car place) (cdr place) lines event arguments)))

(defun ngrid--clicked-line (id x y)
  "Return the line of the panel ID that a click on the cell X, Y was on, or nil."
  (pcase-let ((`(,place . ,lines) (ngrid--mouse)))
    (if (and (assq id lines) (eql x (floor (car place))) (eql y (floor (cdr place))))
        (alist-get id lines)
      (ngrid--panel-line-at id (+ x 0.5) (+ y 0.5)))))

(defun ngrid-event-x (event)
  "Return the column of the cell where the mouse EVENT ended, or nil if none."
  (car (ngrid-event-cell event)))

(defun ngrid-event-y (event)
  "Return the row of the cell where the mouse EVENT ended, or nil if none."
  (cdr (ngrid-event-cell event)))

(defun ngrid--mouse-number (event)
  "Return the number of the mouse button in EVENT."
  (or (cl-position (event-basic-type event) '(nil mouse-1 mouse-2 mouse-3)) 1))

(defun ngrid--own-event-p (event)
  "Return non-nil if the mouse EVENT ended in a window on this game."
  (let ((window (posn-window (event-end event))))
    (and (window-live-p window) (eq (window-buffer window) (current-buffer)))))

(defun ngrid--game-place (event)
  "Return the fractional place in this game where EVENT ended, or nil."
  (and (ngrid--own-event-p event) (ngrid-event-position event)))

(defun ngrid--nearest-place (event)
  "Return the place in this game's view that is nearest to EVENT in its window."
  (when-let* (((ngrid--own-event-p event))
              (posn (event-end event))
              ((not (posn-area posn)))
              (pane (ngrid--find-pane (posn-window posn)))
              (spot (ngrid--stage-spot posn pane)))
    (cl-flet ((along (axis)
                (let ((start (funcall axis (ngrid-view-origin))))
                  (max start (min (funcall axis spot)
                                  (+ start (funcall axis (ngrid-view-size)) -0.01))))))
      (cons (float (along #'car)) (float (along #'cdr))))))

(defun ngrid--same-place-p (one other)
  "Return non-nil if the places ONE and OTHER are in one cell, or one pixel."
  (let ((side (or (ngrid--pixels) 1)))
    (and other
         (= (floor (* side (car one))) (floor (* side (car other))))
         (= (floor (* side (cdr one))) (floor (* side (cdr other)))))))

(defun ngrid--wants-movement-p ()
  "Return non-nil if this game has a use for the mouse's movements."
  (or (ngrid--mouse-asked) (ngrid--subscribed-p 'mouse-move)))

(defun ngrid--follow-mouse ()
  "Have Emacs report the mouse's movements in this game, if it has a use for them."
  (if (or (eq (car (ngrid--prompt)) 'menu)
          (and (not (ngrid--in-menu-p)) (or (ngrid--dragging) (ngrid--wants-movement-p))))
      (progn (setq-local track-mouse t)
             (unless (or noninteractive (memq ngrid--outside-map overriding-terminal-local-map))
               (set-transient-map ngrid--outside-map (lambda () track-mouse))))
    (when (local-variable-p 'track-mouse) (kill-local-variable 'track-mouse))))

(defun ngrid--mouse-move (event)
  "Publish a drag or a movement, if EVENT has brought the mouse to another place."
  (interactive "e")
  (pcase-let ((`(,button . ,from) (ngrid--dragging))
              ;; A bat should reach the wall, however fast the mouse overshoots it.
              (place (or (ngrid--game-place event)
                         (and (ngrid--pixels) (ngrid--nearest-place event)))))
    (cond ((or (not place) (ngrid--same-place-p place (if button from (ngrid--pointed)))))
          (button (setf (ngrid--dragging) (cons button place))
                  (ngrid--mouse-input 'drag place button (floor (car from)) (floor (cdr from))))
          ((and (ngrid--wants-movement-p) (not (ngrid--prompt)))
           (setf (ngrid--pointed) place)
           (ngrid--mouse-input 'mouse-move place)))))

(defun ngrid--mouse-wheel (event)
  "Publish the turn of the wheel in EVENT."
  (interactive "@e")
  (when-let* (((ngrid--subscribed-p 'mouse-wheel))
              ((not (or (ngrid--in-menu-p) (ngrid--prompt))))
              (place (ngrid--game-place event)))
    (ngrid--mouse-input 'mouse-wheel place
                        (alist-get (event-basic-type event) ngrid--wheel-directions))))

(defun ngrid--mouse-down (event)
  "Publish a click for EVENT, and follow the mouse until its button is let go."
  (interactive "@e")
  (setf (ngrid--dragging) nil (ngrid--pointed) nil)
  (when-let* ((place (ngrid--game-place event))
              (button (ngrid--mouse-number event)))
    (setf (ngrid--dragging) (cons button place))
    (ngrid--mouse-input 'click place button)))

(defun ngrid--mouse-up (event)
  "Publish the release of the button in EVENT."
  (interactive "@e")
  (if (ngrid--dragging)
      (progn (ngrid--mouse-move event)
             (pcase-let ((`(,button . ,place) (ngrid--dragging)))
               (setf (ngrid--dragging) nil)
               (when button (ngrid--mouse-input 'release place button))))
    ;; A tap on a touch screen, or a keyboard macro, has no press before it.
    (when-let* (((memq 'click (event-modifiers event)))
                (place (ngrid--game-place event)))
      (ngrid--mouse-input 'click place (ngrid--mouse-number event)))))

(defun ngrid--bind-mouse (map)
  "Make MAP publish what the mouse does, and return it."
  (define-key map [mouse-movement] #'ngrid--mouse-move)
  (dolist (button '(mouse-1 mouse-2 mouse-3) map)
    (define-key map (vector (event-convert-list (list 'down button))) #'ngrid--mouse-down)
    (define-key map (vector (event-convert-list (list 'drag button))) #'ngrid--mouse-up)
    (define-key map (vector button) #'ngrid--mouse-up)))

(provide 'ngrid-mouse)
;;; ngrid-mouse.el ends here
