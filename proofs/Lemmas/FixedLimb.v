(* 128 bits of ψ = φ − 1 decide every pair of `u64`. *)

From PerfectPlay Require Import Lemmas.Basics Lemmas.Wythoff Source.FixedLimb.

(* A fraction p/d just below φ gives ⌊kφ⌋, until k is so large that some m/k lies between them. *)
Lemma times_phi_by_fraction d p k : 0 < d <= p -> 0 < k -> 0 <= k * k * norm d p < d * d ->
  k * p / d = times_phi k.
Proof.
  intros Hd Hk Hclose. assert (Hcompare : forall m,
    d * d * norm k m - k * k * norm d p = (k * p - m * d) * (m * d + k * (p - d)))
    by (intros; unfold norm; ring).
  apply times_phi_by_norm; [lia | apply Z.div_pos; nia |]. set (m := k * p / d).
  assert (0 <= m /\ m * d <= k * p < (m + 1) * d) by nia. clearbody m.
  assert (0 <= k * (p - d)) by nia. pose proof (norm_nonzero k (m + 1)).
  assert (d * d * norm k (m + 1) < d * d) by (specialize (Hcompare (m + 1)); nia).
  assert (0 <= d * d * norm k m) by (specialize (Hcompare m); nia). clear Hcompare Hclose. nia.
Qed.

(* Of all integers, only ⌊ψ·2¹²⁸⌋ passes. *)
Lemma psi_is_close : 0 <= PSI /\ 0 <= norm (2 ^ 128) (2 ^ 128 + PSI) < 2 ^ 128.
Proof. now vm_compute. Qed.

(* The test that the three kernels are measured against. *)
Lemma outcome_by_psi a b (answer : bool) : is_u64 a -> is_u64 b ->
  (let gap := Z.max a b - Z.min a b in answer = true <-> gap + (gap * PSI >> 128) = Z.min a b) ->
  has_outcome wythoff (a, b) (from_cold answer).
Proof.
  unfold is_u64. intros Ha Hb Hanswer. apply outcome_by_cold; [easy .. |]. unfold cold, cold_pair.
  assert (Hgap : 0 <= Z.max a b - Z.min a b < 2 ^ 64) by lia. cbv zeta in Hanswer. rewrite Hanswer.
  revert Hgap. generalize (Z.max a b - Z.min a b). clear. intros gap Hgap.
  destruct (Z.eq_dec gap 0) as [-> |]; [easy |]. destruct psi_is_close.
  rewrite <- (times_phi_by_fraction (2 ^ 128) (2 ^ 128 + PSI)); [lia .. |].
  split; [| apply Z.mul_lt_mono_nonneg]; nia.
Qed.
