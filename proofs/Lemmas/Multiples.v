(* Multiples of θ, the positive root of θ² + step·θ = 1. This uses integers alone, as real numbers
   would bring axioms. *)

From PerfectPlay Require Import Lemmas.Basics.

(* ⌊mθ⌋. *)
Definition times_theta step m := (Z.sqrt ((step * step + 4) * m * m) - step * m) / 2.

Section Step.
Context (step : Z) (Hstep : 1 <= step).
Notation times_theta := (times_theta step).

(* All that follows rests on this inequality, and not on the root. *)
Lemma at_most_times_theta m v : 0 <= m -> 0 <= v -> v <= times_theta m <-> v * v <= m * (m - step * v).
Proof.
  intros Hm Hv. unfold Multiples.times_theta.
  transitivity (2 * v + step * m <= Z.sqrt ((step * step + 4) * m * m)); [lia |].
  rewrite <- Z.sqrt_le_square by nia.
  lia.
Qed.

Lemma times_theta_nonneg m : 0 <= m -> 0 <= times_theta m.
Proof.
  intros Hm. apply at_most_times_theta; nia.
Qed.

Lemma times_theta_of_zero : times_theta 0 = 0.
Proof.
  unfold Multiples.times_theta. now rewrite !Z.mul_0_r.
Qed.

(* θ is below 1/step. *)
Lemma times_theta_is_small m : 0 <= m -> step * times_theta m <= Z.max 0 (m - 1).
Proof.
  intros Hm.
  pose proof (times_theta_nonneg m Hm) as Hv.
  set (v := times_theta m) in *.
  assert (v * v <= m * (m - step * v)) by now apply at_most_times_theta.
  destruct (Z.eq_dec v 0) as [-> | Hpositive]; [lia |].
  assert (0 < v * v) by nia.
  assert (Hroom : 0 < m * (m - step * v)) by lia.
  apply Z.lt_0_mul in Hroom. lia.
Qed.

(* A solution (m, v) would give the smaller solution (v, m − step·v). *)
Lemma theta_is_irrational m : forall v, 0 < m -> 0 <= v -> v * v <> m * (m - step * v).
Proof.
  induction m as [m IH] using (induction_from 0). intros v Hm Hv Hsolution.
  assert (0 < v) by nia.
  assert (step * v < m) by nia.
  apply (IH v) with (v := m - step * v); nia.
Qed.

(* As 1/θ = step + θ, both sides say that jθ < k. *)
Lemma reflection j k : 0 < j -> 0 <= k -> times_theta j < k <-> j - step * k <= times_theta k.
Proof.
  intros Hj Hk. rewrite <- Z.nle_gt, at_most_times_theta by lia.
  destruct (Z.le_gt_cases j (step * k)).
  - assert (j * (j - step * k) <= 0) by nia.
    assert (0 < k) by nia.
    pose proof (times_theta_nonneg k Hk).
    nia.
  - rewrite at_most_times_theta by lia.
    pose proof (theta_is_irrational j k Hj Hk).
    lia.
Qed.

Lemma times_theta_grows j k : 0 <= j <= k -> times_theta j <= times_theta k.
Proof.
  intros Horder.
  pose proof (times_theta_nonneg k) as Hnonneg.
  destruct (Z.eq_dec j 0) as [-> | Hpositive].
  - rewrite times_theta_of_zero. lia.
  - pose proof (reflection j (times_theta k + 1)).
    pose proof (reflection k (times_theta k + 1)).
    lia.
Qed.
End Step.
