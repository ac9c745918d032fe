(* The inequality in integers, and the shortcut by leading bits. *)

From PerfectPlay Require Import Lemmas.Words Lemmas.Psi Lemmas.Wythoff Source.Norm Models.Norm.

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

Lemma leading_bits_fit x : 0 <= x -> x >> saturating_sub (bits x) LEADING_BITS < 2 ^ LEADING_BITS.
Proof.
  intros [? Hbits]%below_two_to_bits. unfold saturating_sub. unfold LEADING_BITS in *.
  apply Z.div_lt_upper_bound; [lia |]. rewrite <- Z.pow_add_r by lia.
  apply (Z.lt_le_trans _ _ _ Hbits), Z.pow_le_mono_r; lia.
Qed.

Lemma shortcut_allows_cold lo hi : cold_pair lo hi -> leading_bits_allow_cold lo hi = true.
Proof.
  intros Hcold. pose proof Hcold as [Horder _]%cold_pair_by_piles.
  unfold leading_bits_allow_cold, leading_word. assert (Hfit := leading_bits_fit hi ltac:(lia)).
  set (unit := 2 ^ saturating_sub _ _) in *.
  assert (Hunit : 0 < unit) by (unfold unit, saturating_sub; lia). clearbody unit.
  pose proof (leading_bits_near_the_ray lo hi unit Hunit Hcold) as Hnear.
  assert (Hlow : 0 <= lo / unit <= hi / unit) by (split; [apply Z.div_pos | apply Z.div_le_mono]; lia).
  revert Hfit Hnear Hlow. generalize (lo / unit) (hi / unit). clear. intros low high.
  unfold LEADING_BITS, LEADING_NORM_BITS in *. intros. drop_wrapping.
  rewrite (u128_small (high - low)), !u128_small by nia. unfold abs_diff, norm in *. lia.
Qed.

Lemma norm_is_right a b : 0 <= a -> 0 <= b -> has_outcome wythoff (a, b) (outcome a b).
Proof.
  intros Ha Hb. apply outcome_by_cold_pair; [easy .. |].
  assert (Horder : 0 <= Z.min a b <= Z.max a b) by lia. revert Horder.
  generalize (Z.min a b) (Z.max a b). intros lo hi Horder.
  pose proof (shortcut_allows_cold lo hi) as Hshortcut.
  rewrite andb_true_iff, cold_pair_by_inequality in * by easy. unfold is_cold_by_products.
  split; [lia |]. split; [auto | lia].
Qed.

Lemma loses_by_inequality lo hi : 0 <= lo <= hi ->
  loses wythoff (lo, hi) <-> 0 <= (hi - lo) * hi - lo * lo <= 2 * lo - (hi - lo).
Proof. intros. now rewrite loses_just_at_cold_pairs, cold_pair_by_inequality. Qed.

Lemma shortcut_allows_losses lo hi : 0 <= lo <= hi ->
  loses wythoff (lo, hi) -> leading_bits_allow_cold lo hi = true.
Proof. intros. now apply shortcut_allows_cold, loses_just_at_cold_pairs. Qed.
