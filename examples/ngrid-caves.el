;;; ngrid-caves.el --- A small roguelike  -*- lexical-binding: t; -*-

;; SPDX-License-Identifier: GPL-3.0-or-later

;;; Commentary:

;; The map holds the rock.  All else is an entity, drawn afresh on the
;; layer `things', which the fog hides where the hero cannot see.

;;; Code:

(require 'cl-lib)
(require 'ngrid)

(defvar-local ngrid-caves--hero nil "The player's entity.")
(defvar-local ngrid-caves--depth 0 "The number of this level.")
(defvar-local ngrid-caves--news nil "What happened in this turn, latest first.")

(defconst ngrid-caves--sight 7.5 "How far creatures see.")

(defconst ngrid-caves--kinds
  '((hero :speed 1 :health 24 :vigor 24 :might 4 :gold 0 :potions 1)
    (hermit :dialogue ngrid-caves--hermit)
    (rat :speed 1 :health 3 :might 2 :mind ngrid-caves--hunter)
    (bat :speed 2 :health 2 :might 1 :mind ngrid-caves--flitter)
    (goblin :speed 1 :health 7 :might 3 :mind ngrid-caves--coward)
    (troll :speed 0.5 :health 14 :might 7 :mind ngrid-caves--hunter)
    (dragon :speed 1 :health 32 :might 7 :mind ngrid-caves--guard)
    (gold :gives (:gold . 5)) (potion :gives (:potions . 1)) (sword :gives (:might . 1))
    (crown :gives (:gold . 100)))
  "The components that each kind of entity starts with.")

(defconst ngrid-caves--levels
  '(((rat . 7) (bat . 3) (gold . 7) (potion . 2) (sword . 1))
    ((rat . 3) (goblin . 7) (troll . 1) (gold . 7) (potion . 2) (sword . 1))
    ((bat . 5) (goblin . 5) (troll . 4) (gold . 7) (potion . 2) (sword . 1)))
  "How many of each kind are scattered over each level.")

(defconst ngrid-caves--palette
  '((?k . "#14101c") (?w . "#fff1e8") (?s . "#ffccaa") (?r . "#ff2848") (?y . "#ffe040")
    (?b . "#8c5430") (?g . "#c2c3d7") (?1 . "#302838") (?2 . "#443850") (?3 . "#584858")
    (?4 . "#a89090"))
  "The colours that all the art shares.  X is a tile's own.")

(defconst ngrid-caves--art
  '((floor ?. "#302838" "11111111 11111211 11111111 12111111 11111111 11111111 11112111 11111111")
    (moss ?\" "#284838" "11111111 1X111111 1X1X1111 11X111X1 11111X11 111X1X1X 11X111X1 11111111")
    (rock ?# "#806c70" "44X3444X 4XX34XXX XXX3XXX3 3333XX33 X4443334 X4XXX34X 3XXXX3XX 33333333")
    (brick ?# "#606c94" "gggggg3g XXXXXX3X XXXXXX3X 33333333 gg3ggggg XX3XXXXX XX3XXXXX 33333333")
    (ingot ?= "#ffb020" "wyyyyyyX yXXXXXXb yXyXXXXb yXXXXXXb yXXXXXXb yXXXXXXb yXXXXXXb Xbbbbbbb")
    (mat ?_ "#583038" "11111111 11111111 11111111 11111111 11111111 1XXXXXX1 XXXXXXXX 1XXXXXX1")
    (stairs ?> "#c09020" "yyyyyyyy ygkkkkky yggkkkky y4ggkkky y44ggkky y444ggky y4444ggy yyyyyyyy")
    (hero ?@ "#38b0ff" "..ggg..w .ggggg.w .gsksk.w ..sss..w .XXXXXyy sXXXXX.s ..XXX... ..b.b...")
    (hermit ?H "#c080ff" "...X...y ..XXX..b .XXXXX.b ..sks..b .XwwwXsb .XXwXX.b .XXXXX.b XXXXXXXb")
    (rat ?r "#c09878" "........ ........ .s.s.... .XXX...s XrXXXX.s sXXXXXXs ..XXXXX. ..s..s..")
    (bat ?b "#b070d0" "........ X.X..X.X X.XXXX.X XXrXXrXX XXXXXXXX X.XwwX.X ...XX... ........")
    (goblin ?g "#50d048" "........ X.XXXX.X XXrXXrXX .XXwwXX. ..bbbb.g .XbbbbXg ..bbbb.. ..X..X..")
    (troll ?T "#58b0a0" "..XXXX.b .XyXXyXb .XwkkwXb XXXXXXXb XXXXXXXX X.bbbb.. .XX..XX. .XX..XX.")
    (dragon ?D "#ff5030" ".w.w...X XXXX..XX XyXX.XXX XXXXXXXX w.XyXXX. ..XyyXXX ..XyyX.X .XX.XX..")
    (gold ?$ "#ffb020" "........ ........ ....yy.. ...ywyX. .yy.XX.. ywyXyyy. .XXywyyX ....XXX.")
    (potion ?! "#ff60a0" "...bb... ...gg... ...gg... ..gXXg.. .gwXXXg. .gXXXXg. .gXXXXg. ..gggg..")
    (sword ?/ "#c0e0ff" "......ww .....wXw ....wXw. .y.wXw.. ..yXw... ..by.... .b..y... y.......")
    (crown ?* "#ffe040" "........ w..ww..w X..XX..X XX.XX.XX XXXXXXXX XrXrrXrX XXXXXXXX ........"))
  "Each tile's name, character, colour and rows of pixels.")

(defun ngrid-caves--tiles ()
  "Return the definitions of the tiles."
  (cl-loop for (name char color art) in ngrid-caves--art
           collect `( ,name :char ,char :color ,color :art ,(split-string art)
                      :palette ,ngrid-caves--palette
                      :flags ,(alist-get name '((rock solid) (brick solid) (floor ground)
                                                (moss ground) (mat shunned) (stairs shunned))))))

(defconst ngrid-caves--sounds
  '((step :wave noise :notes "C5" :seconds 0.03 :decay 0.03 :volume 0.3)
    (swipe :wave noise :notes "C8>C6" :seconds 0.09 :decay 0.12)
    (slay :like explosion :seconds 0.3 :decay 0.3 :volume 0.9)
    (stairs :wave triangle :notes "A4 E4 F4 C4 D4 A3 -" :seconds 0.7 :volume 1.4)
    (depths :tempo 76 :volume 0.4
            :voices ((:wave triangle :decay 0.9 :vibrato 0.1 :notes
                      "D4 . A4 . F4 - E4 . | D4 . A4 . Bb4 - A4 . | G4 . Bb4 . D5 - C5 Bb4 |
                       A4 - - . C#4 - E4 . | F4 - - . E4 - D4 . | . . . . D5 . A4 . |
                       Bb4 - G4 . E4 - G4 . | A4 - - - . . . .")
                     (:wave sine :attack 0.4 :release 0.6 :notes
                      "D3 - - - - - - - | D3 - - - - - - -
                       G2 - - - - - - - | A2 - - - - - - -"))))
  "The game's own effects, and its music.")

;;;; Creatures

(defmacro ngrid-caves--my (name)
  "The hero's component NAME, as a place."
  `(ngrid-component ngrid-caves--hero ,name))

(defun ngrid-caves--say (&rest arguments)
  "Tell the player what `format' makes of ARGUMENTS."
  (push (apply #'format arguments) ngrid-caves--news))

(defun ngrid-caves--spawn (kind point)
  "Return a new entity of KIND at POINT."
  (apply #'ngrid-spawn :kind kind :at point (alist-get kind ngrid-caves--kinds)))

(defun ngrid-caves--occupant (point)
  "Return the creature at POINT, or nil."
  (car (or (ngrid-entities-at point :health) (ngrid-entities-at point :dialogue))))

(defun ngrid-caves--strike (attacker victim)
  "Let ATTACKER hit VICTIM.  One of them is the hero."
  (let* ((harm (1+ (ngrid-random (ngrid-component attacker :might))))
         (slain (<= (cl-decf (ngrid-component victim :health) harm) 0))
         (kind (ngrid-component victim :kind)))
    (ngrid-sound (cond ((eq kind 'hero) (if slain 'lose 'hit)) (slain 'slay) (t 'swipe)))
    (cond ((eq kind 'hero)
           (ngrid-caves--say "The %s hits for %d." (ngrid-component attacker :kind) harm)
           (when slain
             (ngrid-shake)
             (ngrid-burst (ngrid-caves--my :at) :color "#ff2848" :count 30)
             (ngrid-game-over (format "Slain by a %s" (ngrid-component attacker :kind)))))
          ((not slain) (ngrid-caves--say "You hit the %s for %d." kind harm))
          (t (ngrid-caves--say "You slay the %s." kind)
             (cl-incf ngrid-score (plist-get (alist-get kind ngrid-caves--kinds) :health))
             (ngrid-despawn victim)))
    t))

(defun ngrid-caves--follow (monster goal &optional flee)
  "Move MONSTER a step to GOAL, or if FLEE away.  Return nil if it cannot."
  (when-let* ((map (ngrid-distance-map (list goal) :flee flee :costs '((shunned . 20))))
              (step (cl-find-if-not #'ngrid-caves--occupant
                                    (ngrid-steps map (ngrid-component monster :at)))))
    (setf (ngrid-component monster :at) step)))

(defun ngrid-caves--sees-hero-p (monster)
  "Return t if MONSTER sees the hero, who then sees it too."
  (ngrid-line-of-sight-p (ngrid-component monster :at) (ngrid-caves--my :at)
                         :radius ngrid-caves--sight))

(defun ngrid-caves--afraid-p (monster)
  "Return t if MONSTER is badly hurt, and its nerve fails."
  (and (<= (ngrid-component monster :health) 3) (> (ngrid-random 4) 0)))

(defun ngrid-caves--attack (monster)
  "Let MONSTER hit the hero, or close in.  It will remember the place."
  (let ((goal (setf (ngrid-component monster :goal) (ngrid-caves--my :at))))
    (if (ngrid-line-of-sight-p (ngrid-component monster :at) goal :radius 1)
        (ngrid-caves--strike monster ngrid-caves--hero)
      (ngrid-caves--follow monster goal)
      t)))

(defun ngrid-caves--flee (monster)
  "Move MONSTER away from the hero.  Return nil if it is cornered."
  (ngrid-caves--follow monster (ngrid-caves--my :at) t))

(defun ngrid-caves--pick-goal (monster)
  "Give MONSTER a place in view to go to, unless it has one."
  (let ((here (ngrid-component monster :at)))
    (while (not (ngrid-component monster :goal))
      (let ((goal (cons (+ (car here) (ngrid-random 11) -5) (+ (cdr here) (ngrid-random 11) -5))))
        (when (and (ngrid-inside-p (car goal) (cdr goal))
                   (ngrid-line-of-sight-p here goal :radius 5))
          (setf (ngrid-component monster :goal) goal))))
    t))

(defun ngrid-caves--walk (monster)
  "Move MONSTER toward its goal, and forget that once it can get no nearer."
  (if (ngrid-caves--follow monster (ngrid-component monster :goal))
      'running
    (setf (ngrid-component monster :goal) nil)
    t))

(defun ngrid-caves--flit (monster)
  "Sometimes move MONSTER at random, and return non-nil."
  (pcase-let ((`(,x . ,y) (ngrid-component monster :at)))
    (and (zerop (ngrid-random 2))
         (ngrid-caves--follow monster (cons (+ x (ngrid-random 3) -1) (+ y (ngrid-random 3) -1))))))

(let* ((sees '(condition ngrid-caves--sees-hero-p))
       (fight `(sequence ,sees (action ngrid-caves--attack)))
       (roam '(sequence (action ngrid-caves--pick-goal) (action ngrid-caves--walk))))
  (ngrid-define-behavior 'ngrid-caves--guard fight)
  (ngrid-define-behavior 'ngrid-caves--hunter `(selector ,fight ,roam))
  (ngrid-define-behavior 'ngrid-caves--flitter `(selector (action ngrid-caves--flit) ,fight ,roam))
  (ngrid-define-behavior 'ngrid-caves--coward
    `(selector (sequence ,sees (condition ngrid-caves--afraid-p) (action ngrid-caves--flee))
               ,fight ,roam)))

;;;; The hermit

(defun ngrid-caves--has-gold-p (price)
  "Return t if the hero can pay PRICE."
  (>= (ngrid-caves--my :gold) price))

(defun ngrid-caves--buy (component price)
  "Add one to the hero's COMPONENT, for PRICE."
  (cl-decf (ngrid-caves--my :gold) price)
  (cl-incf (ngrid-caves--my component))
  (ngrid-sound 'coin))

(ngrid-define-dialogue 'ngrid-caves--hermit
  '((hello "Another seeker! What do you want of an old man?"
           ("What lies below?" :to lore :set curious)
           ("Can you help me?" :if (and curious (not helped)) :to gift :set helped
            :call (ngrid-caves--buy :potions 0))
           ("Let us trade." :to shop)
           ("Farewell."))
    (lore "A dragon keeps the crown, three levels down. Trolls are slow: strike, and step back."
          ("I see." :to hello))
    (gift "You listen, so you may live. Take this potion." ("Thank you." :to hello))
    (shop "Potions are 10 gold. For 20, I hone your blade."
          ("A potion." :if (call ngrid-caves--has-gold-p 10) :call (ngrid-caves--buy :potions 10)
           :to shop)
          ("Hone it." :if (call ngrid-caves--has-gold-p 20) :call (ngrid-caves--buy :might 20)
           :to shop)
          ("Farewell."))))

;;;; Levels

(defun ngrid-caves--dig ()
  "Make the rock of this level, and return the cells of its ground."
  (ngrid-lift-fog)
  (if (= ngrid-caves--depth 2)
      (ngrid-generate-rooms 'brick 'floor :smallest 4)
    (ngrid-generate-caves 'rock 'floor :rock 0.5))
  (dotimes (_ 70)
    (pcase-let ((`(,x . ,y) (ngrid-random-cell 'floor))) (ngrid-set-cell x y 'moss)))
  (ngrid-find 'ground))

(defun ngrid-caves--open-p (point)
  "Return t if there is ground all round POINT, so that one there bars no way."
  (cl-loop for way below 9
           always (ngrid-cell-is (+ (car point) (% way 3) -1) (+ (cdr point) (/ way 3) -1)
                                 'ground)))

(defun ngrid-caves--descend ()
  "Make the next level.  Its way on is as far as can be from the hero."
  (mapc #'ngrid-despawn (remq ngrid-caves--hero (ngrid-entities)))
  (cl-incf ngrid-caves--depth)
  (let* ((ground (ngrid-shuffle (ngrid-caves--dig)))
         (camp (cl-find-if #'ngrid-caves--open-p ground))
         (map (ngrid-distance-map (list camp)))
         (spots (cl-remove-if (lambda (point) (< (ngrid-distance map point) 12)) ground))
         (far (cl-loop with most = (cl-loop for point in spots maximize (ngrid-distance map point))
                       for point in spots when (= (ngrid-distance map point) most) return point)))
    (setq spots (remq far spots))
    (ngrid-set-cell (car camp) (cdr camp) 'mat)
    (ngrid-caves--spawn 'hermit camp)
    (setf (ngrid-caves--my :at) (cons (1- (car camp)) (1+ (cdr camp))))
    (if (nth ngrid-caves--depth ngrid-caves--levels)
        (ngrid-set-cell (car far) (cdr far) 'stairs)
      (ngrid-caves--spawn 'crown far)
      (ngrid-caves--spawn 'dragon far))
    (pcase-dolist (`(,kind . ,count) (nth (1- ngrid-caves--depth) ngrid-caves--levels))
      (dotimes (_ count) (ngrid-caves--spawn kind (pop spots))))))

(defun ngrid-caves--start ()
  "Put a new hero on the first level."
  (setq ngrid-caves--hero (ngrid-caves--spawn 'hero nil)
        ngrid-caves--depth 0
        ngrid-caves--news (list "Find the crown. Walk into the hermit to talk."))
  (ngrid-caves--descend)
  (ngrid-music 'depths))

;;;; The hero's turn

(defun ngrid-caves--pick-up (item)
  "Let the hero take ITEM."
  (pcase-let ((`(,component . ,amount) (ngrid-component item :gives))
              (kind (ngrid-component item :kind)))
    (ngrid-despawn item)
    (cl-incf (ngrid-caves--my component) amount)
    (cl-incf ngrid-score amount)
    (ngrid-caves--say "You take the %s." kind)
    (ngrid-sound (pcase kind ('gold 'coin) ('crown 'win) (_ 'power-up)))
    (when (eq kind 'crown)
      (ngrid-burst (ngrid-caves--my :at) :tile 'gold :count 30 :speed 14 :gravity 20 :life 1.5)
      (ngrid-game-over "The crown is yours!"))))

(defun ngrid-caves--enter (point)
  "Let the hero step to POINT, or deal with who is there.  Return t for a turn."
  (let ((other (ngrid-caves--occupant point)))
    (cond ((ngrid-cell-is (car point) (cdr point) 'solid) nil)
          ((and other (ngrid-component other :health))
           (ngrid-caves--strike ngrid-caves--hero other))
          (other (ngrid-talk (ngrid-component other :dialogue)) nil)
          ((ngrid-cell-is (car point) (cdr point) 'stairs)
           (ngrid-caves--descend)
           (ngrid-sound 'stairs)
           (ngrid-flash "black" 0.5)
           (setf (ngrid-caves--my :health) (cl-incf (ngrid-caves--my :vigor) 5))
           (ngrid-caves--say "You rest, and climb down to level %d." ngrid-caves--depth)
           nil)
          (t (setf (ngrid-caves--my :at) point)
             (ngrid-sound 'step)
             (mapc #'ngrid-caves--pick-up (ngrid-entities-at point :gives))
             t))))

(defun ngrid-caves--drink ()
  "Let the hero drink a potion, if that is any use.  Return t for a turn."
  (cond ((zerop (ngrid-caves--my :potions)) (ngrid-caves--say "You have no potion.") nil)
        ((= (ngrid-caves--my :health) (ngrid-caves--my :vigor))
         (ngrid-caves--say "You are well.")
         nil)
        (t (cl-decf (ngrid-caves--my :potions))
           (cl-callf min (ngrid-caves--my :health) (- (ngrid-caves--my :vigor) 15))
           (cl-incf (ngrid-caves--my :health) 15)
           (ngrid-caves--say "You feel better.")
           (ngrid-sound 'power-up :pitch -12)
           t)))

(defun ngrid-caves--let-monsters-act ()
  "Give out turns until it is the hero's again."
  (cl-loop for actor = (ngrid-next-actor)
           until (or (eq actor ngrid-caves--hero) (eq ngrid-state 'over))
           do (ngrid-behave actor (ngrid-component actor :mind))))

(defun ngrid-caves--update ()
  "Act on the button that was pressed."
  (setq ngrid-caves--news nil)
  (pcase-let ((`(,x . ,y) (ngrid-caves--my :at))
              (`(,dx . ,dy) (ngrid-direction)))
    (when (cond ((ngrid-dialogue-press (ngrid-button)) nil)
                (dx (ngrid-caves--enter (cons (+ x dx) (+ y dy))))
                ((eq (ngrid-button) 'drink) (ngrid-caves--drink))
                (t t))
      (ngrid-caves--let-monsters-act))))

(defun ngrid-caves--click (x y _button)
  "Answer the hermit, or set out for X, Y if the hero has seen that cell."
  (when (and (memq ngrid-state '(playing travelling))
             (not (ngrid-dialogue-click x y))
             (ngrid-visibility (cons x y)))
    (setf (ngrid-caves--my :goal) (cons x y))
    (when (eq ngrid-state 'playing) (ngrid-goto 'travelling))))

(defun ngrid-caves--travel ()
  "Take a step toward the hero's goal.  Stop there, for a key, or for a monster."
  (let* ((goal (ngrid-caves--my :goal))
         (step (and (not (ngrid-button))
                    (cadr (ngrid-path (ngrid-caves--my :at) goal
                                      :seen t :costs '((shunned . 20))))))
         (moved (and step (progn (setq ngrid-caves--news nil) (ngrid-caves--enter step)))))
    (when moved (ngrid-caves--let-monsters-act))
    (when (and (eq ngrid-state 'travelling)
               (or (not moved) (equal step goal)
                   (cl-some #'ngrid-caves--sees-hero-p (ngrid-entities :mind))))
      (ngrid-goto 'playing))))

;;;; Display and saves

(defun ngrid-caves--draw ()
  "Show what the hero sees, and the news."
  (pcase-let ((`(,x . ,y) (ngrid-caves--my :at)))
    (ngrid-look (cons x y) :radius ngrid-caves--sight)
    (ngrid-set-camera x y))
  (ngrid-tint (and (<= (ngrid-caves--my :health) 7) "red") 0.12)
  (ngrid-with-layer 'things
    (ngrid-clear)
    ;; Creatures stand over items.
    (dolist (component '(:gives :dialogue :health))
      (ngrid-run-system (pcase-lambda (_entity kind `(,x . ,y) _value) (ngrid-set-cell x y kind))
                        :kind :at component)))
  (ngrid-with-layer 'text
    (ngrid-clear)
    (ngrid-text 0 0 (mapconcat #'identity (reverse ngrid-caves--news) " ")
                :width (car (ngrid-view-size)) :background "black")))

(defun ngrid-caves--title ()
  "Show the game's name in a cave, through which monsters chase the hero."
  (ngrid-init-buffer 30 19 'floor)
  (ngrid-generate-terrain '((floor . 5) (moss . 1)) :scale 2)
  (dotimes (x 30)
    (ngrid-fill x 0 1 (1+ (ngrid-random 2)) 'rock)
    (ngrid-fill x (+ 13 (ngrid-random 2)) 1 6 'rock))
  (ngrid-draw-map 3 3 '(" ===  ==  =   = ====  ==="
                        "=    =  = =   = =    ="
                        "=    ==== =   = ===   =="
                        "=    =  =  = =  =       ="
                        " === =  =   =   ==== ==="))
  (ngrid-caves--chase)
  (ngrid-music 'depths))

(defun ngrid-caves--chase (&optional _dragon)
  "Send the hero across the title, with every monster behind."
  (mapc #'ngrid-despawn (ngrid-bodies))
  (cl-loop for kind in '(hero rat bat goblin troll dragon) for x in '(-1 -5 -7 -9 -11 -14) do
           (let ((runner (ngrid-body kind x 11 :mirror (not (eq kind 'hero)))))
             (ngrid-tween runner 0.15 :y 10.75 :repeat t :delay (/ x -30.0))
             (ngrid-tween runner 8 :x (+ x 45)
                          :then (and (eq kind 'dragon) #'ngrid-caves--chase)))))

(defun ngrid-caves--status ()
  "Return the hero's condition."
  (apply #'format "Level %d  Health %d/%d  Might %d  Potions %d (e)  Gold %d" ngrid-caves--depth
         (mapcar (lambda (name) (max 0 (ngrid-caves--my name)))
                 '(:health :vigor :might :potions :gold))))

(ngrid-define-save 'ngrid-caves
  :variables '(ngrid-caves--hero ngrid-caves--depth ngrid-caves--news))

(defun ngrid-caves-save ()
  "Save the game."
  (interactive nil ngrid-caves-mode)
  (ngrid-save 'ngrid-caves)
  (setq ngrid-caves--news (list "Saved. At the title, c continues from here.")))

(defun ngrid-caves-continue ()
  "Continue the saved game."
  (interactive nil ngrid-caves-mode)
  (unless (ngrid-load 'ngrid-caves) (user-error "There is no saved game"))
  (ngrid-music 'depths))

(defun ngrid-caves--saved-p ()
  "Return t if the player has saved a game."
  (file-exists-p (ngrid-save-file 'ngrid-caves)))

(defun ngrid-caves-go-on ()
  "Continue the saved game, or if there is none the one that was last left."
  (interactive nil ngrid-caves-mode)
  (if (ngrid-caves--saved-p) (ngrid-caves-continue) (ngrid-resume)))

(ngrid-define-game ngrid-caves
  "Go down through three levels of caves, and take the dragon's crown.
Walk into a monster to fight, and into the hermit to talk.  Click a cell
that you have seen to travel there.  Stairs heal you, and so do potions."
  :name "Caves" :size '(56 . 38) :view '(30 . 19) :tiles (ngrid-caves--tiles)
  :layers '(things (text fixed)) :sounds ngrid-caves--sounds :logo t
  :buttons '(directions (drink "e") (wait "SPC" "RET" "."))
  :keys '(("S" . ngrid-caves-save)) :title-keys '(("c" . ngrid-caves-go-on))
  :hint (lambda () (and (ngrid-caves--saved-p) "c loads your save"))
  :on '((click . ngrid-caves--click))
  :states '((travelling :from (playing) :to (playing) :update ngrid-caves--travel))
  :tick (lambda () (and (eq ngrid-state 'travelling) 0.04))
  :title #'ngrid-caves--title :start #'ngrid-caves--start :update #'ngrid-caves--update
  :draw #'ngrid-caves--draw :status #'ngrid-caves--status :scores t)

(provide 'ngrid-caves)
;;; ngrid-caves.el ends here
