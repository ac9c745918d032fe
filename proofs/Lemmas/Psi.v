(* The number ψ = φ − 1, in integers alone: real numbers would bring axioms.

   For k, m ≥ 0, [norm k m] is (kψ − m)(kφ + m), so its sign compares m with kψ. *)

From Coq Require Import Lia.
From PerfectPlay Require Import Rules.

Definition norm k m := k * k - k * m - m * m.

(* m = ⌊kψ⌋. *)
Definition is_floor k m := 0 <= m /\ 0 <= norm k m /\ norm k (m + 1) < 0.

Lemma norm_monotone k m k' m' :
  0 <= norm k m -> 0 <= k <= k' -> 0 <= m' <= m -> 0 <= norm k' m'.
Proof.
  unfold norm. intros. assert (m <= k) by nia.
  assert (0 <= (k' - k) * (k' + k - m)) by nia.
  assert (0 <= (m - m') * (k' + m + m')) by nia. lia.
Qed.

Lemma norm_scaled s k m : 0 < s -> 0 <= norm (s * k) (s * m) <-> 0 <= norm k m.
Proof.
  intros. replace (norm (s * k) (s * m)) with (s * s * norm k m) by (unfold norm; ring).
  apply Z.mul_nonneg_cancel_l. nia.
Qed.

(* ψ is irrational: a root (k, m) would give the smaller root (m, k − m). *)
Lemma norm_nonzero k m : 0 < k -> 0 <= m -> norm k m <> 0.
Proof.
  intros Hk. assert (Hk0 : 0 <= k) by lia. revert m Hk. pattern k.
  apply Z_lt_induction; [clear | exact Hk0]. unfold norm. intros k IH m Hk Hm Hroot.
  assert (0 < m < k) by nia. apply (IH m) with (m := k - m); lia.
Qed.

Lemma floor_exists k : 0 <= k -> exists m, is_floor k m.
Proof.
  revert k. apply natlike_ind; [now exists 0 |]. intros k Hk (m & Hm & Hbelow & Habove).
  destruct (Z_lt_le_dec (norm (Z.succ k) (m + 1)) 0); [exists m | exists (m + 1)];
    repeat split; try lia.
  - apply (norm_monotone k m); lia.
  - unfold norm in *. assert (k <= 2 * (m + 1)) by nia. lia.
Qed.

Lemma floor_monotone k m k' m' : is_floor k m -> is_floor k' m' -> 0 <= k <= k' -> m <= m'.
Proof. unfold is_floor. pose proof (norm_monotone k m k' (m' + 1)). lia. Qed.

Lemma floor_unique k m m' : 0 <= k -> is_floor k m -> is_floor k m' -> m = m'.
Proof. intros. apply Z.le_antisymm; apply (floor_monotone k _ k); auto; lia. Qed.

Lemma floor_at_most k m : 0 <= k -> is_floor k m -> 0 <= m <= k.
Proof. unfold is_floor, norm. nia. Qed.

(* A fraction p/d just below ψ gives ⌊kψ⌋, until k is so large that some m/k lies between them. *)
Lemma floor_by_fraction d p k :
  0 < d -> 0 <= p -> 0 <= k -> 0 <= norm d p -> k * k * norm d p < d * d ->
  is_floor k (k * p / d).
Proof.
  intros Hd Hp Hk Hbelow Hclose. destruct (Z.eq_dec k 0) as [-> | Hk0]; [now cbn |].
  destruct (floor_exists k Hk) as [m Hfloor]. replace (k * p / d) with m; [easy |].
  destruct Hfloor as (Hm & Hlow & Hhigh).
  assert (Hcompare : forall m,
    k * k * norm d p - d * d * norm k m = (m * d - k * p) * (k * d + m * d + k * p))
    by (intros; unfold norm; ring).
  assert (m * d <= k * p).
  { specialize (Hcompare m). pose proof (norm_nonzero k m).
    assert (d * d * 1 <= d * d * norm k m) by (apply Z.mul_le_mono_nonneg_l; lia).
    apply Z.nlt_ge. intros Hbetween.
    assert (0 <= (m * d - k * p) * (k * d + m * d + k * p)) by (apply Z.mul_nonneg_nonneg; lia).
    lia. }
  assert (k * p < (m + 1) * d).
  { apply Z.nle_gt. intros Hover. apply Z.nle_gt in Hhigh. apply Hhigh.
    apply (norm_scaled d), (norm_monotone (k * d) (k * p)); try lia. apply norm_scaled; lia. }
  apply Z.div_unique with (r := k * p - m * d); lia.
Qed.
