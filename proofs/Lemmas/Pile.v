(* Both widths do what the trait `Pile` promises. On `u64`, that includes the reciprocal of the step
   and the saturation. *)

From PerfectPlay Require Import Lemmas.Basics Lemmas.Multiples Models.Pile.
From PerfectPlay Require Lemmas.Caller Lemmas.ExactInequality.

Record keeps_promises N : Prop := {
  piles_are_natural : forall x, fits N x = true -> 0 <= x;
  smaller_numbers_fit : forall x,
    fits N x = true -> forall y, 0 <= y <= Z.max x (2 ^ 64 - 1) -> fits N y = true;
  classic_outcome_is_right : forall a b,
    fits N a = true -> fits N b = true ->
    exists answer, classic_outcome N a b = Returns answer /\ has_outcome wythoff (a, b) answer;
  quotient_is_right : forall number step,
    fits N number = true -> 1 <= step <= 2 ^ 32 ->
    exists quotient is_exact,
      exact_quotient N number step = Returns (quotient, is_exact) /\
      (is_exact = true -> number = step * quotient) /\
      (forall k, number = step * k -> quotient = k /\ is_exact = true);
  just_below_is_right : forall m end_ step,
    fits N m = true -> fits N end_ = true -> 1 <= step ->
    times_theta_is_just_below N m end_ step =
    Returns ((end_ - step <=? times_theta step m) && (times_theta step m <? end_))
}.

(* On `u64`. *)

Section Reciprocal.
Context (number step : Z) (Hnumber : is_u64 number) (Hstep : 1 <= step <= 2 ^ 32).
Let reciprocal := (2 ^ 64 - 1) / step.
Let quotient := number * reciprocal + (2 ^ 64 - 1) >> 64.

Lemma reciprocal_is_close : 0 <= reciprocal /\ 2 ^ 64 - step <= step * reciprocal < 2 ^ 64.
Proof.
  clear - Hstep. unfold reciprocal. nia.
Qed.

(* The product falls short of k·2⁶⁴ by at most k·step, which the rounding makes up. *)
Lemma quotient_of_a_multiple k : number = step * k -> quotient = k.
Proof.
  intros Hmultiple. destruct reciprocal_is_close as [_ Hclose].
  unfold quotient, is_u64 in *. clear quotient. clearbody reciprocal. subst number.
  assert (Hk : 0 <= k) by nia.
  assert (k * (2 ^ 64 - step) <= k * (step * reciprocal) <= k * 2 ^ 64) by nia.
  lia.
Qed.

(* So the product that tests the quotient cannot wrap all the way round to [number]. *)
Lemma quotient_is_never_far : 0 <= quotient <= number /\ quotient * step < number + step.
Proof.
  destruct reciprocal_is_close as [Hnonneg Hclose]. unfold is_u64 in Hnumber.
  assert (Hproduct : 0 <= number * reciprocal) by (clearbody reciprocal; nia).
  assert (Hscaled : number * (step * reciprocal) <= number * 2 ^ 64) by (clearbody reciprocal; nia).
  assert (0 <= quotient /\ quotient * 2 ^ 64 < number * reciprocal + 2 ^ 64) as [Hlow Hhigh]
    by (unfold quotient; clear - Hproduct; clearbody reciprocal; lia).
  clearbody quotient reciprocal.
  apply (Z.mul_lt_mono_pos_l step) in Hhigh; [| lia].
  assert (Hnear : quotient * step < number + step) by lia.
  clear - Hlow Hnear Hstep Hnumber. nia.
Qed.

Lemma divide_exactly_returns :
  divide_exactly number step = Returns (quotient, quotient * step =? number).
Proof.
  destruct quotient_is_never_far as [Hsmall Hnear].
  unfold divide_exactly. fold reciprocal. unfold is_u64 in Hnumber.
  rewrite checked_passes by (unfold fits_u128, quotient in *; clearbody reciprocal; lia).
  cbn [and_then]. fold quotient. clearbody quotient reciprocal.
  rewrite (u64_small quotient) by lia.
  assert (0 <= quotient * step) by nia.
  do 2 f_equal. unfold u64. lia.
Qed.
End Reciprocal.

(* A result saturates only where step·v exceeds m, and there both sides are false. *)
Lemma saturation_is_harmless v m step : 0 <= v -> is_u64 m -> 1 <= step ->
  is_at_most_times_theta v m step = (v <=? times_theta step m).
Proof.
  unfold is_u64, is_at_most_times_theta, saturating_sub, saturating_mul. intros Hv Hm Hstep.
  apply eq_true_iff_eq. rewrite !Z.leb_le, at_most_times_theta by lia.
  destruct (Z.le_gt_cases (step * v) m).
  - now rewrite Z.min_l, Z.max_l by lia.
  - rewrite Z.max_r by lia. nia.
Qed.

Lemma fixed_limb_outcome_is_right a b : is_u64 a -> is_u64 b ->
  exists answer, fixed_limb_outcome a b = Returns answer /\ has_outcome wythoff (a, b) answer.
Proof.
  intros Ha Hb. unfold fixed_limb_outcome.
  destruct (Caller.winner_is_right a b Ha Hb) as [[-> Hwins] | [-> Hloses]].
  - now exists FirstPlayerWins.
  - now exists SecondPlayerWins.
Qed.

Lemma fits_u64_spec x : fits_u64 x = true <-> is_u64 x.
Proof.
  unfold fits_u64, is_u64. lia.
Qed.

Lemma u64_keeps_promises : keeps_promises on_u64.
Proof.
  split; cbn [on_u64 fits classic_outcome exact_quotient times_theta_is_just_below].
  - unfold fits_u64. lia.
  - unfold fits_u64. lia.
  - intros a b Ha%fits_u64_spec Hb%fits_u64_spec. now apply fixed_limb_outcome_is_right.
  - intros number step Hnumber%fits_u64_spec Hstep.
    do 2 eexists. split; [now apply divide_exactly_returns |]. split.
    + intros Hexact%Z.eqb_eq. now rewrite Z.mul_comm.
    + intros k Hmultiple. rewrite (quotient_of_a_multiple number step Hnumber Hstep k Hmultiple). lia.
  - intros m end_ step Hm%fits_u64_spec Hend%fits_u64_spec Hstep.
    pose proof (times_theta_nonneg step Hstep m (proj1 Hm)).
    unfold saturating_sub. rewrite !saturation_is_harmless by (unfold is_u64 in *; lia).
    f_equal. lia.
Qed.

(* On `BigUint`. *)

(* Adding the gain turns the inequality for [start] into the one for [end_]. *)
Lemma two_products_do_for_four m start end_ step : 0 <= m -> 0 <= start -> 0 <= end_ -> 1 <= step ->
  let room := m * saturating_sub m (start * step) in
  let gain := (m * step + start + end_) * (end_ - start) in
  start * start <= room < start * start + gain <-> start <= times_theta step m < end_.
Proof.
  intros Hm Hstart Hend Hstep. cbv zeta. unfold saturating_sub.
  rewrite <- (Z.nle_gt end_), !at_most_times_theta by easy.
  destruct (Z.le_gt_cases (start * step) m).
  - rewrite Z.max_l by lia. lia.
  - rewrite Z.max_r by lia.
    assert (0 < start * start) by nia.
    assert (m * (m - step * start) <= 0) by nia.
    lia.
Qed.

Lemma big_numbers_keep_promises : keeps_promises on_big_numbers.
Proof.
  split; cbn [on_big_numbers fits classic_outcome exact_quotient times_theta_is_just_below].
  - lia.
  - lia.
  - intros a b Ha Hb. apply ExactInequality.outcome_is_right; lia.
  - intros number step Hnumber Hstep. do 2 eexists. split; [reflexivity |]. split.
    + intros Hexact%Z.eqb_eq. now rewrite Z.mul_comm.
    + intros k ->. rewrite (Z.mul_comm step k), Z.div_mul; lia.
  - intros m end_ step Hm%Z.leb_le Hend%Z.leb_le Hstep.
    set (start := saturating_sub end_ step).
    assert (Hstart : start = Z.max (end_ - step) 0) by reflexivity.
    pass_checks. f_equal. apply eq_true_iff_eq.
    rewrite !andb_true_iff, !Z.leb_le, !Z.ltb_lt, two_products_do_for_four by lia.
    pose proof (times_theta_nonneg step Hstep m Hm).
    lia.
Qed.
