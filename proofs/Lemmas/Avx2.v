(* A lane of the AVX2 kernel is right whenever it answers. *)

From PerfectPlay Require Import Lemmas.Words Lemmas.Golden Source.Golden Source.Avx2 Models.Avx2.

Lemma margin_is_a_power_of_two : MARGIN = 2 ^ Z.log2 MARGIN.
Proof. reflexivity. Qed.

(* [margin_is_enough] rests on this bound, but would search for a minute before it failed. *)
Lemma margin_covers_the_error : (u32 PSI << 63) + (PSI_LOW << 64) <= MARGIN << 96.
Proof. now vm_compute. Qed.

Lemma ones_hide_low_bits x y places :
  0 <= places -> x >> places = y >> places -> Z.lor x (2 ^ places - 1) = Z.lor y (2 ^ places - 1).
Proof.
  intros Hplaces Hsame. rewrite Z.sub_1_r, <- Z.ones_equiv. apply Z.bits_inj'. intros bit Hbit.
  rewrite !Z.lor_spec. destruct (Z_lt_le_dec bit places).
  - now rewrite Z.ones_spec_low, !orb_true_r.
  - rewrite <- (Z.sub_add places bit), <- !(Z.div_pow2_bits _ places), Hsame; [reflexivity | lia ..].
Qed.

Lemma test_finds_large_fractions fraction neighbour :
  2 ^ 32 - MARGIN <= u32 fraction -> too_close fraction neighbour = true.
Proof.
  intros Hlarge. unfold too_close. rewrite margin_is_a_power_of_two.
  rewrite (ones_hide_low_bits _ (2 ^ 32 - 1)); [reflexivity | apply Z.log2_nonneg |].
  rewrite <- margin_is_a_power_of_two. unfold u32, MARGIN in *. lia.
Qed.

(* No sum wraps, so the columns add up to the product of the limbs, less its lowest part. *)
Lemma columns_add_up gap floor fraction : 0 <= gap <= 2 ^ 63 -> times_psi gap = (floor, fraction) ->
  (floor << 32) + u32 fraction = gap * (PSI >> 32) - u32 gap * PSI_LOW >> 64.
Proof.
  intros Hgap Hcolumns. apply pair_equal_spec in Hcolumns as [<- <-].
  let limbs := eval vm_compute in (PSI >> 32) in change (PSI >> 32) with limbs.
  unfold multiply_limbs. change (u32 PSI_HIGH) with PSI_HIGH.
  change (u32 PSI_MIDDLE) with PSI_MIDDLE. change (u32 PSI_LOW) with PSI_LOW.
  unfold u32. rewrite (Z.mod_small (gap >> 32)) by lia.
  assert (Hlimbs : exists high low, gap = (high << 32) + low /\ high = gap >> 32 /\
    low = gap mod 2 ^ 32 /\ 0 <= high <= 2 ^ 31 /\ 0 <= low < 2 ^ 32)
    by (exists (gap >> 32), (gap mod 2 ^ 32); lia).
  destruct Hlimbs as (high & low & Hsplit & <- & <- & Hhigh & Hlow). subst gap. clear Hgap.
  unfold PSI_HIGH, PSI_MIDDLE, PSI_LOW. drop_wrapping. lia.
Qed.

Lemma margin_is_enough gap floor fraction : 0 <= gap <= 2 ^ 63 -> times_psi gap = (floor, fraction) ->
  u32 fraction < 2 ^ 32 - MARGIN -> floor = gap * PSI >> 128.
Proof.
  intros Hgap Hcolumns%columns_add_up; [| assumption]. revert Hcolumns.
  let limbs := eval vm_compute in (PSI >> 32) in change (PSI >> 32) with limbs.
  assert (Hlimbs : 0 <= u32 gap < 2 ^ 32 /\ 0 <= u32 fraction) by (unfold u32; lia).
  revert Hlimbs. generalize (u32 gap) (u32 fraction). unfold PSI, PSI_LOW, MARGIN. lia.
Qed.

Lemma avx2_is_right neighbour a b answer :
  is_u64 a -> is_u64 b -> lane neighbour a b = Some answer -> has_outcome wythoff (a, b) answer.
Proof.
  intros Ha Hb. unfold lane.
  set (smaller := if_negative _ a b). set (larger := if_negative _ b a).
  set (gap := u64 (larger - smaller)).
  assert (Hpiles : 0 <= gap <= 2 ^ 63 /\
    (smaller = Z.min a b /\ larger = Z.max a b /\ gap = larger - smaller \/
     smaller = Z.max a b /\ larger = Z.min a b /\ 2 ^ 63 <= smaller - larger)).
  { unfold gap, smaller, larger, if_negative, top_bit, is_u64, u64 in *.
    destruct (_ <=? _) eqn:Hsign; clear - Ha Hb Hsign; lia. }
  clearbody gap smaller larger. destruct Hpiles as [Hgap Hpiles].
  destruct (times_psi gap) as [floor fraction] eqn:Hcolumns.
  destruct (too_close fraction neighbour) eqn:Hfar; [discriminate |]. intros <-%some_equal.
  apply margin_is_enough in Hcolumns; [| assumption |].
  2: { apply Z.nle_gt. intros Hlarge%(test_finds_large_fractions _ neighbour). congruence. }
  apply outcome_by_psi; [assumption .. |]. cbv zeta. clear Hfar.
  unfold is_u64, top_bit, PSI in *. rewrite u64_small by lia.
  destruct Hpiles as [(Hsmaller & Hlarger & ->) | (? & ? & ?)];
    [rewrite <- Hsmaller, <- Hlarger |]; lia.
Qed.
