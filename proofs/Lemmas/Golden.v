(* 128 bits of ψ decide every pair of `u64`. *)

From PerfectPlay Require Import Lemmas.Words Lemmas.Psi Lemmas.Wythoff Source.Golden.

(* Of all integers, only ⌊ψ·2¹²⁸⌋ passes. *)
Lemma psi_is_close : 0 <= PSI /\ 0 <= norm (2 ^ 128) PSI < 2 ^ 128.
Proof. now vm_compute. Qed.

Lemma psi_is_enough k : is_u64 k -> is_floor k (k * PSI >> 128).
Proof.
  unfold is_u64. intros Hk. destruct psi_is_close. apply floor_by_fraction; try lia.
  apply Z.mul_lt_mono_nonneg; nia.
Qed.

(* The test that the three kernels are measured against. *)
Lemma outcome_by_psi a b (answer : bool) : is_u64 a -> is_u64 b ->
  (let gap := Z.max a b - Z.min a b in answer = true <-> gap + (gap * PSI >> 128) = Z.min a b) ->
  has_outcome wythoff (a, b) (from_cold answer).
Proof.
  intros Ha Hb Hanswer. apply outcome_by_cold_pair; [apply Ha | apply Hb |].
  cbv zeta in Hanswer. rewrite Hanswer. symmetry.
  apply cold_pair_by_floor; [lia |]. apply psi_is_enough. unfold is_u64 in *. lia.
Qed.
