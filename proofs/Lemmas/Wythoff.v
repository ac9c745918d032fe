(* Wythoff's theorem: the player to move loses just at the pairs (k + ⌊kψ⌋, 2k + ⌊kψ⌋). *)

From Coq Require Import Lia.
From PerfectPlay Require Import Models.Words Lemmas.Play Lemmas.Psi.

Definition cold_pair lo hi := lo <= hi /\ is_floor (hi - lo) (lo - (hi - lo)).
Definition cold a b := cold_pair a b \/ cold_pair b a.

(* The same pairs, seen from the piles: lo ≤ hi·ψ and (hi + 1)·ψ < lo + 1. *)
Lemma cold_pair_by_piles lo hi :
  cold_pair lo hi <-> 0 <= lo <= hi /\ 0 <= norm hi lo /\ norm (hi + 1) (lo + 1) < 0.
Proof.
  unfold cold_pair, is_floor, norm. split; [lia |]. intros. enough (hi - lo <= lo) by lia. nia.
Qed.

Lemma larger_pile_has_floor lo hi : cold_pair lo hi -> is_floor hi lo.
Proof.
  rewrite cold_pair_by_piles. unfold is_floor.
  pose proof (norm_monotone hi (lo + 1) (hi + 1) (lo + 1)). lia.
Qed.

Lemma smaller_pile_grows lo hi lo' hi' :
  cold_pair lo hi -> cold_pair lo' hi' -> hi - lo <= hi' - lo' ->
  (hi' - lo') - (hi - lo) <= lo' - lo.
Proof. intros [? Hfloor] [? Hfloor']. pose proof (floor_monotone _ _ _ _ Hfloor Hfloor'). lia. Qed.

Lemma only_zero_is_smaller_and_larger lo x hi : cold_pair lo x -> cold_pair x hi -> lo = hi.
Proof.
  intros Hlarger Hsmaller. destruct (Z.eq_dec x hi) as [<- | Hgap].
  - apply (floor_unique x); auto using larger_pile_has_floor.
    apply cold_pair_by_piles in Hsmaller. lia.
  - exfalso. apply cold_pair_by_piles in Hlarger, Hsmaller.
    (* The gap hi − x would lie strictly between lo and lo + 1. *)
    pose proof (norm_monotone x lo x (hi - x)).
    pose proof (norm_monotone (x + 1) (hi - x) (x + 1) (lo + 1)).
    pose proof (norm_nonzero hi x).
    assert (hi - x <= lo \/ lo + 1 <= hi - x) by lia. unfold norm in *. lia.
Qed.

Lemma partner_unique x y z : cold x y -> cold x z -> y = z.
Proof.
  intros [Hy | Hy] [Hz | Hz].
  - pose proof (smaller_pile_grows _ _ _ _ Hy Hz). pose proof (smaller_pile_grows _ _ _ _ Hz Hy). lia.
  - symmetry. eauto using only_zero_is_smaller_and_larger.
  - eauto using only_zero_is_smaller_and_larger.
  - apply (floor_unique x); auto using larger_pile_has_floor. apply cold_pair_by_piles in Hy. lia.
Qed.

Lemma partner_exists x : 0 <= x -> exists y, cold x y.
Proof.
  intros Hx. destruct (floor_exists x Hx) as [p Hfloor].
  pose proof (floor_at_most x p Hx Hfloor). pose proof (norm_nonzero (x + 1) (p + 1)).
  destruct (Z_lt_le_dec (norm (x + 1) (p + 1)) 0); [exists p; right | exists (x + p + 1); left];
    apply cold_pair_by_piles; unfold is_floor, norm in *; lia.
Qed.

Lemma cold_symmetric a b : cold a b -> cold b a.
Proof. unfold cold. tauto. Qed.

Lemma cold_nonneg a b : cold a b -> 0 <= a /\ 0 <= b.
Proof. unfold cold. rewrite !cold_pair_by_piles. lia. Qed.

Lemma cold_ordered a b : a <= b -> cold a b -> cold_pair a b.
Proof. intros ? [| H]; [easy |]. assert (a = b) by (destruct H; lia). now subst. Qed.

Lemma no_move_between_cold a b a' b' : cold a b -> move wythoff (a, b) (a', b') -> ~ cold a' b'.
Proof.
  intros Hcold (_ & _ & taken & Htaken & [[-> ->] | [[-> ->] | [-> ->]]]) Hcold'.
  - apply cold_symmetric in Hcold, Hcold'. pose proof (partner_unique _ _ _ Hcold Hcold'). lia.
  - pose proof (partner_unique _ _ _ Hcold Hcold'). lia.
  - destruct (Z_le_gt_dec a b); [| apply cold_symmetric in Hcold, Hcold'];
      apply cold_ordered in Hcold, Hcold'; try lia;
      pose proof (smaller_pile_grows _ _ _ _ Hcold Hcold'); lia.
Qed.

Definition reaches_cold a b := exists a' b', move wythoff (a, b) (a', b') /\ cold a' b'.

Lemma ordered_cold_or_reaches_cold a b : 0 <= a <= b -> cold a b \/ reaches_cold a b.
Proof.
  intros Hab. destruct (partner_exists a) as [partner Hpartner]; [lia |].
  pose proof (cold_nonneg _ _ Hpartner).
  destruct (Z.lt_trichotomy partner b) as [Hless | [<- | Hmore]]; [right | now left | right].
  - exists a, partner. repeat split; try easy. exists (b - partner). lia.
  - (* The partner is out of reach, so the cold pair with this gap is within reach. *)
    destruct (floor_exists (b - a)) as [m Hfloor]; [lia |]. set (k := b - a) in *.
    assert (Hpair : cold_pair (k + m) (k + m + k)).
    { split; [lia |]. now rewrite !Z.add_simpl_l. }
    apply cold_ordered in Hpartner; [| lia].
    pose proof (smaller_pile_grows _ _ _ _ Hpair Hpartner). destruct Hfloor.
    exists (k + m), (k + m + k). split; [| now left]. repeat split; try lia.
    exists (a - (k + m)). lia.
Qed.

Lemma cold_or_reaches_cold a b : 0 <= a -> 0 <= b -> cold a b \/ reaches_cold a b.
Proof.
  intros. destruct (Z_le_gt_dec a b); [apply ordered_cold_or_reaches_cold; lia |].
  destruct (ordered_cold_or_reaches_cold b a) as [| (b' & a' & (? & ? & taken & ?) & ?)];
    [lia | auto using cold_symmetric |].
  right. exists a', b'. repeat split; auto using cold_symmetric. exists taken. lia.
Qed.

(* Each move takes a stone, so the stones bound the length of the game. *)
Lemma play_to_the_end n : 0 <= n -> forall a b, 0 <= a -> 0 <= b -> a + b <= n ->
  (cold a b -> loses_within wythoff n (a, b)) /\ (~ cold a b -> wins_within wythoff n (a, b)).
Proof.
  intros Hn. pattern n. apply Z_lt_induction; [clear | exact Hn]. intros n IH a b Ha Hb Hstones.
  split; intros Hcold.
  - apply every_move_loses; [lia | easy |]. intros [a' b'] Hmove.
    pose proof (no_move_between_cold _ _ _ _ Hcold Hmove).
    destruct Hmove as (? & ? & ? & ?). apply IH; auto; lia.
  - destruct (cold_or_reaches_cold a b Ha Hb) as [| (a' & b' & Hmove & ?)]; [easy |].
    apply (some_move_wins _ _ _ _ Hmove). destruct Hmove as (? & ? & ? & ?). apply IH; auto; lia.
Qed.

(* To answer rightly is to recognise the cold pairs. *)
Lemma outcome_by_cold_pair a b (answer : bool) : 0 <= a -> 0 <= b ->
  answer = true <-> cold_pair (Z.min a b) (Z.max a b) ->
  has_outcome wythoff (a, b) (from_cold answer).
Proof.
  intros Ha Hb Hanswer.
  assert (Hcold : answer = true <-> cold a b).
  { rewrite Hanswer. destruct (Z_le_gt_dec a b).
    - rewrite Z.min_l, Z.max_r by lia. split; [now left | now apply cold_ordered].
    - rewrite Z.min_r, Z.max_l by lia. split; [now right |].
      intros ?%cold_symmetric. apply cold_ordered; [lia | easy]. }
  destruct answer; exists (a + b); apply play_to_the_end; try lia; now rewrite <- Hcold.
Qed.

Lemma cold_pair_by_floor lo hi m :
  lo <= hi -> is_floor (hi - lo) m -> cold_pair lo hi <-> hi - lo + m = lo.
Proof.
  intros Horder Hfloor. split.
  - intros [_ Hcold]. pose proof (floor_unique _ _ _ (Zle_minus_le_0 _ _ Horder) Hfloor Hcold). lia.
  - intros. split; [easy |]. now replace (lo - (hi - lo)) with m by lia.
Qed.

Lemma loses_just_at_cold_pairs lo hi : 0 <= lo <= hi ->
  loses wythoff (lo, hi) <-> cold_pair lo hi.
Proof.
  intros. destruct (play_to_the_end (lo + hi)) with (a := lo) (b := hi) as [Hloss Hwin]; try lia.
  split; [| intros; exists (lo + hi); apply Hloss; now left].
  intros Hloses. destruct (cold_or_reaches_cold lo hi) as [| (a & b & Hmove & ?)]; try lia.
  - apply cold_ordered; [lia | easy].
  - destruct (never_both wythoff (lo, hi)); [| easy]. exists (lo + hi). apply Hwin.
    intros Hcold. now apply (no_move_between_cold _ _ _ _ Hcold Hmove).
Qed.
