(* Both widths compare powers and take roots exactly. *)

From PerfectPlay Require Import Lemmas.Basics Models.Powers.

Definition is_root value degree root := 0 <= root /\ root ^ degree <= value < (root + 1) ^ degree.

(* What the box game asks of a width. No limit in memory has 2⁶² bits. *)
Record serves N limit := {
  limit_is_short : bits limit <= 2 ^ 62;
  holds_the_limit : forall n, 0 <= n <= Z.max limit (2 ^ 64 - 1) -> fits N n = true;
  compares : forall a b ceiling, 1 <= a -> 1 <= b -> ceiling <= Z.max limit 0 ->
    power_at_most N a b ceiling = (a ^ b <=? ceiling);
  takes_roots : forall value degree, 1 <= value <= limit -> 1 <= degree ->
    exists root, floor_root N value degree = Returns root /\ is_root value degree root
}.

Lemma set_bits_finds_the_edge test count : forall high, 1 <= high ->
  test (high << Z.of_nat count) = true -> test (high + 1 << Z.of_nat count) = false ->
  let root := set_bits test count (high << Z.of_nat count) in
  1 <= root /\ test root = true /\ test (root + 1) = false.
Proof.
  induction count as [| bit IH]; intros high Hhigh Hlow Hpast; cbn [set_bits].
  - now rewrite !Z.mul_1_r in *.
  - rewrite or_adds; rewrite ?Nat2Z.inj_succ, ?Z.pow_succ_r in *; try lia.
    rewrite Z.mul_assoc, <- Z.mul_add_distr_r in *.
    destruct (test (high * 2 + 1 << _)) eqn:?; apply IH; auto; try lia.
    rewrite <- Hpast. f_equal. ring.
Qed.

Lemma set_bits_takes_the_root test value degree : 1 <= value -> 1 <= degree ->
  (forall n, 1 <= n -> test n = (n ^ degree <=? value)) ->
  let top_bit := Z.log2 value / degree in
  is_root value degree (set_bits test (Z.to_nat top_bit) (1 << top_bit)).
Proof.
  intros Hvalue Hdegree Htest top_bit. pose proof (Z.log2_nonneg value).
  assert (Htop : 0 <= top_bit /\ top_bit * degree <= Z.log2 value < Z.succ top_bit * degree) by nia.
  clearbody top_bit. pose proof (set_bits_finds_the_edge test (Z.to_nat top_bit) 1) as Hedge.
  rewrite Z2Nat.id in Hedge by easy. destruct Hedge as (? & Hlow & Hpast); [easy | ..].
  - rewrite Htest, Z.mul_1_l, <- Z.pow_mul_r by lia. apply Z.leb_le, Z.log2_le_pow2; lia.
  - rewrite Htest, <- (Z.pow_succ_r 2), <- Z.pow_mul_r by lia. apply Z.leb_gt, Z.log2_lt_pow2; lia.
  - rewrite Htest in Hlow, Hpast by lia. unfold is_root. lia.
Qed.

Lemma u64_compares a b ceiling : 1 <= a -> 1 <= b -> ceiling < 2 ^ 64 ->
  u64_power_at_most a b ceiling = (a ^ b <=? ceiling).
Proof.
  intros. unfold u64_power_at_most, fits_u64. destruct (Z.min_spec b 64) as [[_ ->] | [? ->]]; [lia |].
  destruct (Z.eq_dec a 1) as [-> |]; [now rewrite !Z.pow_1_l by lia |].
  assert (Hhuge : 2 ^ 64 <= a ^ 64 <= a ^ b) by (split; apply Z.pow_le_mono; lia).
  revert Hhuge. generalize (a ^ 64) (a ^ b). lia.
Qed.

Lemma u64_takes_roots value degree : 1 <= value < 2 ^ 64 -> 1 <= degree ->
  exists root, root_bit_by_bit value degree = Returns root /\ is_root value degree root.
Proof.
  intros Hvalue Hdegree. unfold root_bit_by_bit. replace (_ || _) with false by lia.
  assert (Hlog : 0 <= Z.log2 value < 64) by (split; [apply Z.log2_nonneg | apply Z.log2_lt_pow2; lia]).
  replace (Z.log2 value / Z.min degree 64) with (Z.log2 value / degree)
    by (destruct (Z.min_spec degree 64) as [[_ ->] | [? ->]]; now rewrite ?Z.div_small by lia).
  assert (2 ^ (Z.log2 value / degree) < 2 ^ 64) by (apply Z.pow_lt_mono_r; nia).
  pass_checks. eexists. split; [reflexivity |].
  apply set_bits_takes_the_root; try easy. intros. now apply u64_compares.
Qed.

Lemma u64_serves limit : is_u64 limit -> serves on_u64 limit.
Proof.
  unfold is_u64. split; cbn [fits power_at_most floor_root on_u64].
  - pose proof (Z.log2_lt_pow2 limit 64).
    unfold bits. destruct (limit =? 0) eqn:?; lia.
  - unfold fits_u64. lia.
  - intros. apply u64_compares; lia.
  - intros. destruct (Z.eqb_spec degree 1) as [-> |].
    { exists value. split; [easy | unfold is_root; lia]. }
    destruct (Z.eqb_spec degree 2) as [-> |]; [| apply u64_takes_roots; lia].
    exists (Z.sqrt value). unfold is_root. rewrite !Z.pow_2_r.
    repeat split; [apply Z.sqrt_nonneg | apply Z.sqrt_spec; lia ..].
Qed.

Lemma big_numbers_serve limit : bits limit <= 2 ^ 62 -> serves on_big_numbers limit.
Proof.
  split; cbn [fits power_at_most floor_root on_big_numbers]; [easy | lia | easy |].
  intros. eexists. split; [reflexivity | now apply set_bits_takes_the_root].
Qed.
