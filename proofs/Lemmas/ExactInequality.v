(* The inequality in integers, and the shortcut by leading bits. *)

From PerfectPlay Require Import Lemmas.Basics Lemmas.Wythoff Lemmas.LongMultiplication.
From PerfectPlay Require Import Source.ExactInequality Models.ExactInequality.

Lemma cold_by_inequality lo hi : 0 <= lo <= hi ->
  cold_pair lo hi <-> 0 <= (hi - lo) * hi - lo * lo <= 2 * lo - (hi - lo).
Proof. intros. unfold cold_pair. rewrite times_phi_by_norm by lia. unfold norm. lia. Qed.

Lemma loses_by_inequality lo hi : 0 <= lo <= hi ->
  loses wythoff (lo, hi) <-> 0 <= (hi - lo) * hi - lo * lo <= 2 * lo - (hi - lo).
Proof.
  intros Horder. rewrite loses_when_cold by lia.
  unfold cold. rewrite Z.min_l, Z.max_r by lia. now apply cold_by_inequality.
Qed.

(* With both piles cut to their leading bits, a cold pair is within one stone of the ray. *)
Lemma leading_bits_near_the_ray lo hi unit : 0 < unit -> 0 <= lo <= hi -> cold_pair lo hi ->
  norm (lo / unit) (hi / unit + 1) <= 0 < norm (lo / unit + 1) (hi / unit).
Proof.
  intros Hunit Horder Hcold%cold_by_inequality; [| easy].
  assert (Hgrows : forall k m k' m', 0 <= k <= k' -> 0 <= m' <= m -> 0 < norm k m -> 0 < norm k' m').
  { clear. unfold norm. intros. assert (0 < k * (k + m') - m' * m'); [| nia].
    assert (0 < k) by nia. destruct (Z_le_gt_dec m' k); nia. }
  assert (Hscaled : forall k m, 0 < norm (unit * k) (unit * m) <-> 0 < norm k m).
  { intros. rewrite <- (Z.mul_pos_cancel_l (unit * unit) (norm k m)) by nia. unfold norm. lia. }
  assert (0 <= lo / unit /\ 0 <= hi / unit) by (split; apply Z.div_pos; lia).
  rewrite <- Z.nlt_ge, <- !(Hscaled _ (_ / unit)), <- (Hscaled _ (_ + 1)). split.
  - intros Hwrong%(Hgrows _ _ lo hi); unfold norm in *; lia.
  - apply (Hgrows (lo + 1) hi); unfold norm; lia.
Qed.

Lemma leading_word_is_a_shift value shift : 0 <= value -> 0 <= shift -> bits value <= shift + 64 ->
  leading_word value shift = u64 (value >> shift).
Proof.
  intros Hvalue Hshift Hfits. pose proof (bits_nonneg value).
  unfold leading_word, saturating_sub. set (words := (bits value + 63) / 64).
  replace (value >> shift) with (value >> 64 * (shift / 64) >> shift mod 64)
    by (now rewrite Z.div_div, <- Z.pow_add_r, <- Z.div_mod by lia).
  do 2 f_equal. set (skipped := shift / 64). set (kept := Z.max (words - skipped) 0).
  assert (Hkept : 0 <= value >> 64 * skipped < 2 ^ (64 * kept)).
  { split; [apply Z.div_pos; lia |]. apply Z.div_lt_upper_bound; [lia |].
    rewrite <- Z.pow_add_r by lia. apply below_two_to; lia. }
  assert (kept = 0 \/ kept = 1 \/ kept = 2) as [Hcount | [Hcount | Hcount]] by lia; rewrite Hcount in *.
  - lia.
  - replace (words - 1) with skipped by lia. now apply u64_small.
  - replace (words - 2) with skipped by lia. replace (64 * (words - 1)) with (64 * skipped + 64) by lia.
    rewrite Z.pow_add_r, <- Z.div_div by lia. revert Hkept. generalize (value >> 64 * skipped).
    clear. unfold u64, u128. intros. rewrite (Z.mod_small _ (2 ^ 128)), or_adds; lia.
Qed.

Lemma shortcut_allows_cold lo hi : 0 <= lo <= hi -> cold_pair lo hi ->
  leading_bits_allow_cold lo hi = true.
Proof.
  intros Horder Hcold. assert (Hshorter : bits lo <= bits hi).
  { pose proof (Z.log2_le_mono lo hi). pose proof (Z.log2_nonneg hi).
    unfold bits. destruct (lo =? 0) eqn:?, (hi =? 0) eqn:?; lia. }
  unfold leading_bits_allow_cold, saturating_sub, LEADING_BITS, LEADING_NORM_BITS.
  rewrite !leading_word_is_a_shift by lia. set (shift := Z.max _ 0).
  apply (leading_bits_near_the_ray _ _ (2 ^ shift)) in Hcold; [| lia ..].
  assert (Hfit : 0 <= lo >> shift <= hi >> shift /\ hi >> shift < 2 ^ LEADING_BITS).
  { split; [split; [apply Z.div_pos | apply Z.div_le_mono] | apply Z.div_lt_upper_bound]; try lia.
    unfold LEADING_BITS. rewrite <- Z.pow_add_r by lia. apply below_two_to; lia. }
  unfold LEADING_BITS in Hfit. revert Hfit Hcold. generalize (lo >> shift) (hi >> shift).
  clear. intros low high ? ?. drop_wrapping. unfold u128.
  rewrite (Z.mod_small (high - low)), !Z.mod_small by nia. unfold abs_diff, norm in *. lia.
Qed.

Lemma outcome_is_right a b : 0 <= a -> 0 <= b ->
  exists answer, outcome a b = Returns answer /\ has_outcome wythoff (a, b) answer.
Proof.
  intros Ha Hb. unfold outcome. set (lo := Z.min a b). set (hi := Z.max a b).
  pose proof (shortcut_allows_cold lo hi ltac:(lia)) as Hshortcut. rewrite tiers_decide by lia.
  destruct (leading_bits_allow_cold lo hi); [destruct (bits hi <? _) |];
    (eexists; split; [reflexivity | apply outcome_by_cold; [easy .. |]]); unfold cold; fold lo hi;
    rewrite cold_by_inequality in * by lia; unfold is_cold_by_products; clearbody lo hi; lia.
Qed.

Lemma tiers_find_losses lo hi : 0 <= lo <= hi -> bits hi < LongMultiplication.MOST_LIMBS * LongMultiplication.LIMB_BITS ->
  exists answer, LongMultiplication.is_cold lo hi = Returns answer /\ (answer = true <-> loses wythoff (lo, hi)).
Proof.
  intros Horder Hshort. rewrite tiers_decide, (proj2 (Z.ltb_lt _ _)) by (unfold_constants; lia).
  eexists. split; [reflexivity |]. rewrite loses_by_inequality by easy. lia.
Qed.
