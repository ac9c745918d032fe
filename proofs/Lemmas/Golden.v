(* The scalar kernel is exact. *)

From PerfectPlay Require Import Lemmas.Words Lemmas.Psi Lemmas.Wythoff Source.Golden Models.Golden.

(* Of all integers, only ⌊ψ·2¹²⁸⌋ passes. *)
Lemma psi_is_close : 0 <= PSI /\ 0 <= norm (2 ^ 128) PSI < 2 ^ 128.
Proof. now vm_compute. Qed.

Lemma psi_is_enough k : is_u64 k -> is_floor k (k * PSI >> 128).
Proof.
  unfold is_u64. intros Hk. destruct psi_is_close. apply floor_by_fraction; try lia.
  apply Z.mul_lt_mono_nonneg; nia.
Qed.

Lemma limbs_lose_nothing k : is_u64 k -> floor_times_psi k = k * PSI >> 128.
Proof.
  unfold is_u64, floor_times_psi. intros. unfold PSI_HIGH, PSI_LOW, PSI in *.
  rewrite !(u128_small (k * _)), u128_small, u64_small; lia.
Qed.

Lemma golden_is_right a b : is_u64 a -> is_u64 b -> has_outcome wythoff (a, b) (outcome a b).
Proof.
  intros Ha Hb. assert (Hgap : is_u64 (abs_diff a b)) by (unfold is_u64, abs_diff in *; lia).
  apply outcome_by_cold_pair; [apply Ha | apply Hb |]. rewrite limbs_lose_nothing by easy.
  pose proof (psi_is_enough _ Hgap) as Hfloor. set (floor := _ * PSI >> 128) in *. clearbody floor.
  pose proof (floor_at_most _ _ (proj1 Hgap) Hfloor).
  rewrite (cold_pair_by_floor _ _ floor); unfold is_u64, saturating_add, abs_diff in *.
  - destruct (Z.ltb_spec a b); lia.
  - lia.
  - now replace (Z.max a b - Z.min a b) with (Z.abs (a - b)) by lia.
Qed.

(* The test that the vector kernels are measured against. *)
Lemma outcome_by_psi a b (answer : bool) : is_u64 a -> is_u64 b ->
  (let gap := Z.max a b - Z.min a b in answer = true <-> gap + (gap * PSI >> 128) = Z.min a b) ->
  has_outcome wythoff (a, b) (from_cold answer).
Proof.
  intros Ha Hb Hanswer. apply outcome_by_cold_pair; [apply Ha | apply Hb |].
  cbv zeta in Hanswer. rewrite Hanswer. symmetry.
  apply cold_pair_by_floor; [lia |]. apply psi_is_enough. unfold is_u64 in *. lia.
Qed.
