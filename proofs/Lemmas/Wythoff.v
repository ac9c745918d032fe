(* Wythoff's theorem: the player to move loses just at the pairs (⌊kφ⌋, ⌊kφ⌋ + k).
   It uses integers alone, as real numbers would bring axioms. *)

From PerfectPlay Require Import Lemmas.Basics.

(* ⌊kφ⌋. *)
Definition times_phi k := (k + Z.sqrt (5 * k * k)) / 2.

(* This is (kφ − m)(k/φ + m), so its sign compares m with kφ. *)
Definition norm k m := k * (k + m) - m * m.

Lemma at_most_times_phi k m : 0 <= k -> 0 <= m -> m <= times_phi k <-> 0 <= norm k m.
Proof.
  pose proof (Z.sqrt_le_square (5 * k * k) (2 * m - k)). pose proof (Z.sqrt_nonneg (5 * k * k)).
  unfold times_phi, norm. destruct (Z_le_gt_dec k (2 * m)); nia.
Qed.

Lemma times_phi_by_norm k m : 0 <= k -> 0 <= m -> m = times_phi k <-> norm k (m + 1) < 0 <= norm k m.
Proof. pose proof (at_most_times_phi k m). pose proof (at_most_times_phi k (m + 1)). lia. Qed.

Lemma times_phi_grows j k : 0 <= j <= k -> j <= times_phi j <= times_phi k - (k - j).
Proof.
  intros. assert (j <= times_phi j) by (apply at_most_times_phi; unfold norm; lia).
  assert (0 <= norm j (times_phi j)) by (apply at_most_times_phi; lia).
  enough (times_phi j + (k - j) <= times_phi k) by lia. apply at_most_times_phi; try lia.
  unfold norm in *. assert (times_phi j <= 2 * j) by nia. nia.
Qed.

(* φ is irrational: a root (k, m) would give the smaller root (m − k, k). *)
Lemma norm_nonzero k : forall m, 0 <= k -> 0 < m -> norm k m <> 0.
Proof.
  induction k as [k IH] using (induction_from 0). unfold norm in *. intros m Hk Hm Hroot.
  assert (k < m < 2 * k) by nia. apply (IH (m - k)) with (m := k); lia.
Qed.

(* As φ − 1 = 1/φ, both sides say that kφ < j. *)
Lemma reflection j k : 0 < j -> 0 <= k -> j + k <= times_phi j <-> times_phi k < j.
Proof.
  intros. rewrite <- Z.nle_gt, !at_most_times_phi by lia.
  pose proof (norm_nonzero k j). unfold norm in *. lia.
Qed.

Lemma no_pile_is_smaller_and_larger j k : 0 <= j -> 0 < k -> times_phi j <> times_phi k + k.
Proof.
  pose proof (times_phi_grows k k). set (m := times_phi k) in *.
  pose proof (reflection m k). pose proof (times_phi_grows j m).
  pose proof (reflection (m + 1) k). pose proof (times_phi_grows (m + 1) j). lia.
Qed.

Lemma every_pile_is_in_a_pair x : 0 <= x ->
  exists k, 0 <= k /\ (x = times_phi k \/ x = times_phi k + k).
Proof.
  intros Hx. pose proof (times_phi_grows (x + 1) (x + 1)). set (j := times_phi (x + 1) - (x + 1)).
  assert (times_phi j <= x < times_phi (j + 1)).
  { pose proof (reflection (x + 1) j). pose proof (reflection (x + 1) (j + 1)). lia. }
  destruct (Z.eq_dec x (times_phi j)); [exists j; lia | exists (x - j)].
  pose proof (times_phi_grows j j). pose proof (times_phi_grows (x - j) (x - j)).
  pose proof (reflection j (x - j)). pose proof (reflection (j + 1) (x - j)). lia.
Qed.

Definition cold_pair lo hi := lo = times_phi (hi - lo).
Definition cold a b := cold_pair (Z.min a b) (Z.max a b).

Definition is_move a b a' b' :=
  0 <= a' /\ 0 <= b' /\ a' + b' < a + b /\ (a' = a \/ b' = b \/ a' - b' = a - b).

Lemma wythoff_moves a b a' b' : move wythoff (a, b) (a', b') <-> is_move a b a' b'.
Proof.
  unfold is_move. split; [intros (? & ? & ? & ?); lia |].
  repeat split; try easy. exists (Z.max (a - a') (b - b')). lia.
Qed.

Lemma no_move_between_cold a b a' b' : cold a b -> is_move a b a' b' -> ~ cold a' b'.
Proof.
  unfold cold, cold_pair, is_move. remember (Z.max a b - _) as k. remember (Z.max a' b' - _) as j.
  pose proof (times_phi_grows j k). pose proof (no_pile_is_smaller_and_larger j k).
  pose proof (times_phi_grows k j). pose proof (no_pile_is_smaller_and_larger k j). lia.
Qed.

(* Move to the pair that holds the smaller pile, or else to the pair that has the same gap. *)
Lemma some_move_reaches_cold a b : 0 <= a -> 0 <= b -> ~ cold a b ->
  exists a' b', is_move a b a' b' /\ cold a' b'.
Proof.
  unfold cold, cold_pair. remember (Z.max a b - _) as gap. remember (Z.min a b) as x. intros.
  destruct (every_pile_is_in_a_pair x) as (j & Hj & Hpile); [lia |].
  assert (exists k, 0 <= k /\ let m := times_phi k in is_move a b m (m + k) \/ is_move a b (m + k) m)
    as (k & Hk & [Hmove | Hmove]).
  { unfold is_move. destruct (Z_lt_le_dec (times_phi gap) x).
    - exists gap. pose proof (times_phi_grows gap gap ltac:(lia)). clear Hpile. lia.
    - exists j. pose proof (times_phi_grows j j ltac:(lia)). pose proof (times_phi_grows gap j). lia. }
  all: do 2 eexists; split; [exact Hmove | clear - Hk]; replace (Z.max _ _ - _) with k; lia.
Qed.

(* Each move takes a stone, so the stones bound the length of the game. *)
Lemma play_to_the_end n : forall a b, 0 <= a -> 0 <= b -> a + b <= n ->
  (cold a b -> loses_within wythoff n (a, b)) /\ (~ cold a b -> wins_within wythoff n (a, b)).
Proof.
  induction n as [n IH] using (induction_from 0). intros a b Ha Hb Hstones. split; intros Hcold.
  - apply every_move_loses; [lia | easy |]. intros [a' b'] Hmove%wythoff_moves.
    apply IH; [unfold is_move in Hmove; lia .. | now apply (no_move_between_cold a b)].
  - destruct (some_move_reaches_cold a b) as (a' & b' & Hmove & ?); [easy .. |].
    apply some_move_wins with (a', b'); [now apply wythoff_moves |].
    apply IH; [unfold is_move in Hmove; lia .. | easy].
Qed.

(* To answer rightly is to recognise the cold pairs. *)
Lemma outcome_by_cold a b (answer : bool) : 0 <= a -> 0 <= b ->
  answer = true <-> cold a b -> has_outcome wythoff (a, b) (from_cold answer).
Proof.
  intros Ha Hb Hanswer.
  destruct answer; exists (a + b); apply play_to_the_end; try lia; now rewrite <- Hanswer.
Qed.
