(* The inequality in integers, and the shortcut by leading bits. *)

From PerfectPlay Require Import Lemmas.Words Lemmas.Psi Lemmas.Wythoff Lemmas.Columns.
From PerfectPlay Require Import Source.Norm Models.Norm.

Lemma cold_pair_by_inequality lo hi : 0 <= lo <= hi ->
  cold_pair lo hi <-> 0 <= (hi - lo) * hi - lo * lo <= 2 * lo - (hi - lo).
Proof. rewrite cold_pair_by_piles. unfold norm. lia. Qed.

(* With both piles cut to their leading bits, a cold pair is within one stone of the ray. *)
Lemma leading_bits_near_the_ray lo hi unit : 0 < unit -> cold_pair lo hi ->
  0 <= norm (hi / unit + 1) (lo / unit) /\ norm (hi / unit) (lo / unit + 1) < 0.
Proof.
  intros Hunit Hcold. pose proof (larger_pile_has_floor _ _ Hcold) as (Hlo & Hbelow & Habove).
  destruct Hcold as [Horder _].
  assert (0 <= lo / unit /\ 0 <= hi / unit) by (split; apply Z.div_pos; lia). split.
  - apply (norm_scaled unit), (norm_monotone hi lo); lia.
  - apply Z.nle_gt. intros Hwrong%(norm_scaled unit); [| easy].
    apply (norm_monotone _ _ hi (lo + 1)) in Hwrong; lia.
Qed.

Lemma leading_word_is_a_shift value shift : 0 <= value -> 0 <= shift -> bits value <= shift + 64 ->
  leading_word value shift = u64 (value >> shift).
Proof.
  intros Hvalue Hshift Hfits. destruct (below_two_to_bits value Hvalue) as [Hbits Hbelow].
  unfold leading_word, saturating_sub. set (words := (bits value + 63) / 64).
  replace (value >> shift) with (value >> 64 * (shift / 64) >> shift mod 64)
    by (now rewrite Z.div_div, <- Z.pow_add_r, <- Z.div_mod by lia).
  do 2 f_equal. set (skipped := shift / 64). set (kept := Z.max (words - skipped) 0).
  assert (Hkept : 0 <= value >> 64 * skipped < 2 ^ (64 * kept)).
  { split; [apply Z.div_pos; lia |]. apply Z.div_lt_upper_bound; [lia |].
    rewrite <- Z.pow_add_r by lia. apply (Z.lt_le_trans _ _ _ Hbelow), Z.pow_le_mono_r; lia. }
  assert (kept = 0 \/ kept = 1 \/ kept = 2) as [Hcount | [Hcount | Hcount]] by lia; rewrite Hcount in *.
  - lia.
  - replace (words - 1) with skipped by lia. now apply u64_small.
  - replace (words - 2) with skipped by lia. replace (64 * (words - 1)) with (64 * skipped + 64) by lia.
    rewrite Z.pow_add_r, <- Z.div_div by lia. revert Hkept. generalize (value >> 64 * skipped).
    clear. unfold u64. intros. rewrite u128_small, or_adds; lia.
Qed.

Lemma leading_bits_fit x : 0 <= x -> x >> saturating_sub (bits x) LEADING_BITS < 2 ^ LEADING_BITS.
Proof.
  intros [? Hbits]%below_two_to_bits. unfold saturating_sub. unfold LEADING_BITS in *.
  apply Z.div_lt_upper_bound; [lia |]. rewrite <- Z.pow_add_r by lia.
  apply (Z.lt_le_trans _ _ _ Hbits), Z.pow_le_mono_r; lia.
Qed.

Lemma shortcut_allows_cold lo hi : cold_pair lo hi -> leading_bits_allow_cold lo hi = true.
Proof.
  intros Hcold. pose proof Hcold as [Horder _]%cold_pair_by_piles.
  assert (Hshorter : bits lo <= bits hi).
  { pose proof (Z.log2_le_mono lo hi). pose proof (Z.log2_nonneg hi).
    unfold bits. destruct (lo =? 0) eqn:?, (hi =? 0) eqn:?; lia. }
  unfold leading_bits_allow_cold. assert (Hfit := leading_bits_fit hi ltac:(lia)).
  rewrite !leading_word_is_a_shift by (unfold saturating_sub, LEADING_BITS; lia).
  set (unit := 2 ^ saturating_sub _ _) in *.
  assert (Hunit : 0 < unit) by (unfold unit, saturating_sub; lia). clearbody unit.
  pose proof (leading_bits_near_the_ray lo hi unit Hunit Hcold) as Hnear.
  assert (Hlow : 0 <= lo / unit <= hi / unit) by (split; [apply Z.div_pos | apply Z.div_le_mono]; lia).
  revert Hfit Hnear Hlow. generalize (lo / unit) (hi / unit). clear. intros low high.
  unfold LEADING_BITS, LEADING_NORM_BITS in *. intros. drop_wrapping.
  rewrite (u128_small (high - low)), !u128_small by nia. unfold abs_diff, norm in *. lia.
Qed.

Lemma norm_is_right a b : 0 <= a -> 0 <= b ->
  exists answer, outcome a b = Returns answer /\ has_outcome wythoff (a, b) answer.
Proof.
  intros Ha Hb. pose proof (fun answer => outcome_by_cold_pair a b answer Ha Hb) as Hanswer.
  unfold outcome. assert (Horder : 0 <= Z.min a b <= Z.max a b) by lia. revert Horder Hanswer.
  generalize (Z.min a b) (Z.max a b). intros lo hi Horder Hanswer.
  pose proof (shortcut_allows_cold lo hi) as Hshortcut. rewrite columns_decide by easy.
  destruct (leading_bits_allow_cold lo hi); [destruct (bits hi <? _) |];
    (eexists; split; [reflexivity | apply Hanswer]);
    rewrite cold_pair_by_inequality in * by easy; unfold is_cold_by_products; lia.
Qed.

Lemma loses_by_inequality lo hi : 0 <= lo <= hi ->
  loses wythoff (lo, hi) <-> 0 <= (hi - lo) * hi - lo * lo <= 2 * lo - (hi - lo).
Proof. intros. now rewrite loses_just_at_cold_pairs, cold_pair_by_inequality. Qed.

Lemma shortcut_allows_losses lo hi : 0 <= lo <= hi ->
  loses wythoff (lo, hi) -> leading_bits_allow_cold lo hi = true.
Proof. intros. now apply shortcut_allows_cold, loses_just_at_cold_pairs. Qed.

Lemma columns_find_losses lo hi : 0 <= lo <= hi -> bits hi < Columns.MOST_LIMBS * Columns.LIMB_BITS ->
  exists answer, Columns.is_cold lo hi = Returns answer /\ (answer = true <-> loses wythoff (lo, hi)).
Proof.
  intros Horder Hshort. rewrite columns_decide, (proj2 (Z.ltb_lt _ _)) by (unfold_constants; lia).
  eexists. split; [reflexivity |]. rewrite loses_by_inequality by easy. lia.
Qed.
