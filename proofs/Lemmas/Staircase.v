(* Play among the safe positions of the box game: along a diagonal, and from its end. *)

From PerfectPlay Require Import Lemmas.Words Lemmas.Play.

Section Staircase.
Variable limit : Z.

Definition safe a b := a ^ b < limit.
Notation wins_in n a b := (wins_within (box_game limit) n (a, b)).
Notation loses_in n a b := (loses_within (box_game limit) n (a, b)).

Lemma safe_or_not a b : safe a b \/ ~ safe a b.
Proof. unfold safe. lia. Qed.

Lemma safe_below a b a' b' : safe a' b' -> 1 <= a <= a' -> 0 <= b <= b' -> safe a b.
Proof. unfold safe. pose proof (Z.pow_le_mono a b a' b'). lia. Qed.

Lemma loser_is_safe n a b : loses_in n a b -> safe a b.
Proof. inversion 1. now apply Z.nle_gt. Qed.

Lemma wins_from_unsafe n a b : ~ safe a b -> wins_in n a b <-> 0 <= n.
Proof.
  split; [apply wins_within_nonneg |]. intros. apply last_move_was_fatal; [easy |].
  now apply Z.nlt_ge.
Qed.

Lemma wins_from_safe n a b : safe a b ->
  wins_in n a b <-> loses_in (n - 1) (a + 1) b \/ loses_in (n - 1) a (b + 1).
Proof.
  intros Hsafe%Z.nle_gt. split.
  - inversion 1 as [| ? ? next Hmove]; [easy |]. destruct Hmove; subst; tauto.
  - intros [Hnext | Hnext]; refine (some_move_wins _ _ _ _ _ Hnext); cbn; auto.
Qed.

Lemma loses_from_safe n a b : safe a b ->
  loses_in n a b <-> wins_in (n - 1) (a + 1) b /\ wins_in (n - 1) a (b + 1).
Proof.
  intros Hsafe%Z.nle_gt. split.
  - inversion 1 as [? ? _ _ Hall]. split; apply Hall; cbn; auto.
  - intros [Hbox Hitem]. pose proof (wins_within_nonneg _ _ _ Hbox).
    apply every_move_loses; [lia | easy |]. now intros next [-> | ->].
Qed.

Lemma loss_takes_a_move n a b : loses_in n a b -> 1 <= n.
Proof.
  intros Hloss. apply loses_from_safe in Hloss as [?%wins_within_nonneg _]; [lia |].
  eauto using loser_is_safe.
Qed.

(* The second player answers a box with an item, and an item with a box. *)
Lemma loss_moves_back n a b :
  1 <= a -> 1 <= b -> loses_in (n - 1 - 1) (a + 1) (b + 1) -> loses_in n a b.
Proof.
  intros Ha Hb Hloss.
  pose proof (loser_is_safe _ _ _ Hloss) as Hsafe.
  rewrite loses_from_safe, !wins_from_safe by (apply (safe_below _ _ _ _ Hsafe); lia). tauto.
Qed.

Lemma win_along_diagonal n a b : 1 <= a -> 1 <= b -> safe (a + 1) (b + 1) ->
  wins_in n a b <-> wins_in (n - 1 - 1) (a + 1) (b + 1).
Proof.
  intros Ha Hb Hsafe. rewrite (wins_from_safe n) by (apply (safe_below _ _ _ _ Hsafe); lia). split.
  - rewrite !loses_from_safe by (apply (safe_below _ _ _ _ Hsafe); lia). tauto.
  - rewrite wins_from_safe by easy. intros [? | ?]; [left | right]; apply loss_moves_back; auto; lia.
Qed.

Lemma loss_along_diagonal n a b : 1 <= a -> 1 <= b -> safe (a + 1) (b + 1) ->
  loses_in n a b <-> loses_in (n - 1 - 1) (a + 1) (b + 1).
Proof.
  intros Ha Hb Hsafe. split; [| now apply loss_moves_back].
  rewrite !loses_from_safe by (apply (safe_below _ _ _ _ Hsafe); lia).
  assert (Hstep : forall a' b', 1 <= a' <= a + 1 -> 1 <= b' <= b + 1 ->
    wins_in (n - 1) a' b' -> wins_in (n - 1 - 1 - 1) (a' + 1) (b' + 1)).
  { intros a' b' Ha' Hb' Hwin. destruct (safe_or_not (a' + 1) (b' + 1)).
    - now apply win_along_diagonal in Hwin.
    - apply wins_from_unsafe; [easy |].
      apply wins_from_safe in Hwin as [?%loss_takes_a_move | ?%loss_takes_a_move]; try lia.
      apply (safe_below _ _ _ _ Hsafe); lia. }
  intros []. split; apply Hstep; auto; lia.
Qed.

Lemma whole_diagonal n a b steps : 1 <= a -> 1 <= b -> 0 <= steps -> safe (a + steps) (b + steps) ->
  (wins_in n a b <-> wins_in (n - 2 * steps) (a + steps) (b + steps)) /\
  (loses_in n a b <-> loses_in (n - 2 * steps) (a + steps) (b + steps)).
Proof.
  intros Ha Hb. revert steps. refine (natlike_ind _ _ _).
  - now rewrite Z.sub_0_r, !Z.add_0_r.
  - intros steps Hsteps IH. rewrite <- Z.add_1_r, !Z.add_assoc. intros Hsafe.
    replace (n - 2 * (steps + 1)) with (n - 2 * steps - 1 - 1) by lia.
    rewrite <- win_along_diagonal, <- loss_along_diagonal by (auto; lia).
    apply IH, (safe_below _ _ _ _ Hsafe); lia.
Qed.

(* A game of just [moves] more moves, of which the last is fatal. *)
Definition forced moves a b := forall n,
  (wins_in n a b <-> moves mod 2 = 0 /\ moves <= n) /\
  (loses_in n a b <-> moves mod 2 = 1 /\ moves <= n).

Lemma forced_when_unsafe a b : ~ safe a b -> forced 0 a b.
Proof.
  intros Hunsafe n. rewrite wins_from_unsafe by easy. split; [lia |].
  split; [now intros ?%loser_is_safe | lia].
Qed.

Lemma forced_one_earlier moves a b : 0 <= moves -> safe a b ->
  forced moves (a + 1) b /\ forced 0 a (b + 1) \/ forced 0 (a + 1) b /\ forced moves a (b + 1) ->
  forced (moves + 1) a b.
Proof.
  intros Hmoves Hsafe Hnext n. rewrite wins_from_safe, (loses_from_safe n) by easy.
  destruct Hnext as [[Hbox Hitem] | [Hbox Hitem]];
    destruct (Hbox (n - 1)) as [-> ->], (Hitem (n - 1)) as [-> ->]; lia.
Qed.

Lemma run_of_boxes b x : 1 <= b -> 0 <= x -> forall a, 1 <= a ->
  ~ safe (a + 1) (b + 1) -> safe (a + x) b -> ~ safe (a + x + 1) b -> forced x (a + 1) b.
Proof.
  intros Hb. revert x. refine (natlike_ind _ _ _).
  - intros a. rewrite Z.add_0_r. auto using forced_when_unsafe.
  - intros x Hx IH a Ha Hcorner. replace (a + Z.succ x) with (a + 1 + x) by lia. intros Hlast Hpast.
    apply forced_one_earlier; [easy | apply (safe_below _ _ _ _ Hlast); lia | left].
    split; [| now apply forced_when_unsafe]. apply IH; auto; [lia |].
    contradict Hcorner. apply (safe_below _ _ _ _ Hcorner); lia.
Qed.

Lemma run_of_items a y : 1 <= a -> 0 <= y -> forall b, 1 <= b ->
  ~ safe (a + 1) (b + 1) -> safe a (b + y) -> ~ safe a (b + y + 1) -> forced y a (b + 1).
Proof.
  intros Ha. revert y. refine (natlike_ind _ _ _).
  - intros b. rewrite Z.add_0_r. auto using forced_when_unsafe.
  - intros y Hy IH b Hb Hcorner. replace (b + Z.succ y) with (b + 1 + y) by lia. intros Hlast Hpast.
    apply forced_one_earlier; [easy | apply (safe_below _ _ _ _ Hlast); lia | right].
    split; [now apply forced_when_unsafe |]. apply IH; auto; [lia |].
    contradict Hcorner. apply (safe_below _ _ _ _ Hcorner); lia.
Qed.

(* Once a second box is fatal, both players add items for ever. *)
Lemma endless_items n b : 1 < limit -> 1 <= b -> ~ safe 2 b -> ~ wins_in n 1 b /\ ~ loses_in n 1 b.
Proof.
  intros Hlimit. destruct (Z_lt_le_dec n 0) as [| Hn].
  { split; [intros ?%wins_within_nonneg | intros ?%loses_within_nonneg]; lia. }
  revert b. pattern n. apply Z_lt_induction; [clear n Hn | exact Hn]. intros n IH b Hb Hbox.
  assert (Hsafe : safe 1 b) by (unfold safe; rewrite Z.pow_1_l; lia).
  assert (Hnext : ~ safe 2 (b + 1)) by (contradict Hbox; apply (safe_below _ _ _ _ Hbox); lia).
  rewrite wins_from_safe, (loses_from_safe n) by easy. split.
  - intros [?%loser_is_safe | Hloss]; [easy |]. pose proof (loses_within_nonneg _ _ _ Hloss).
    apply (IH (n - 1)) in Hloss; auto; lia.
  - intros [_ Hwin]. pose proof (wins_within_nonneg _ _ _ Hwin).
    apply (IH (n - 1)) in Hwin; auto; lia.
Qed.
End Staircase.
