(* Wythoff's theorem: in the classic game, the player to move loses just at the pairs
   (⌊kφ⌋, ⌊kφ⌋ + k). They are the pairs of ColdPairs.v for the step 1, where θ = φ − 1. *)

From PerfectPlay Require Import Lemmas.Basics Lemmas.ColdSet Lemmas.Multiples Lemmas.ColdPairs.

(* ⌊kφ⌋. *)
Definition times_phi k := k + times_theta 1 k.

(* This is (kφ − m)(k/φ + m), so its sign compares m with kφ. *)
Definition norm k m := k * (k + m) - m * m.

Lemma at_most_times_phi k m : 0 <= k -> 0 <= m -> m <= times_phi k <-> 0 <= norm k m.
Proof.
  intros Hk Hm. unfold times_phi, norm. destruct (Z.le_ge_cases k m).
  - pose proof (at_most_times_theta 1 (Z.le_refl 1) k (m - k)).
    lia.
  - pose proof (times_theta_nonneg 1 (Z.le_refl 1) k).
    nia.
Qed.

Lemma times_phi_by_norm k m : 0 <= k -> 0 <= m -> m = times_phi k <-> norm k (m + 1) < 0 <= norm k m.
Proof. pose proof (at_most_times_phi k m). pose proof (at_most_times_phi k (m + 1)). lia. Qed.

Lemma norm_nonzero k m : 0 <= k -> 0 < m -> norm k m <> 0.
Proof.
  intros Hk Hm.
  pose proof (theta_is_irrational 1 (Z.le_refl 1) m k Hm Hk).
  unfold norm. lia.
Qed.

Definition cold_pair lo hi := lo = times_phi (hi - lo).
Definition cold a b := cold_pair (Z.min a b) (Z.max a b).

Lemma classic_pairs lo hi : lo <= hi -> is_pair 1 false lo hi <-> cold_pair lo hi.
Proof.
  intros Horder.
  assert (Hgap : forall k, gap_of 1 false k = k) by (unfold gap_of; lia).
  assert (Hsmaller : forall k, smaller_of 1 false k = times_phi k).
  { intros k. unfold smaller_of, excess_of, rounding. now rewrite Hgap, Z.add_0_r, Z.div_1_r. }
  unfold is_pair, cold_pair, larger_of. split.
  - intros (k & _ & -> & ->). rewrite Hgap, Hsmaller. f_equal. lia.
  - intros Hcold. exists (hi - lo). rewrite Hgap, Hsmaller. lia.
Qed.

Lemma classic_pairs_are_cold : is_cold_set 0 false (is_pair 1 false).
Proof. now apply (pairs_are_cold 1). Qed.

Lemma outcome_by_cold a b (answer : bool) : 0 <= a -> 0 <= b ->
  answer = true <-> cold a b -> has_outcome wythoff (a, b) (from_cold answer).
Proof.
  intros Ha Hb Hanswer. apply (outcome_by_cold_set classic_pairs_are_cold); [easy .. |].
  now rewrite classic_pairs by lia.
Qed.

Lemma loses_when_cold a b : 0 <= a -> 0 <= b -> loses wythoff (a, b) <-> cold a b.
Proof.
  intros Ha Hb.
  pose proof (outcome_by_cold a b _ Ha Hb (Z.eqb_eq _ _)) as Houtcome.
  unfold cold, cold_pair. destruct (Z.eqb_spec (Z.min a b) (times_phi (Z.max a b - Z.min a b))).
  - easy.
  - split; [intros Hloses | easy].
    discriminate (outcome_unique _ _ FirstPlayerWins SecondPlayerWins Houtcome Hloses).
Qed.
