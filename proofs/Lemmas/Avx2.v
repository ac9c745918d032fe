(* A lane of the AVX2 kernel is right whenever it answers. *)

From PerfectPlay Require Import Lemmas.Basics Lemmas.FixedLimb Source.FixedLimb Source.Avx2 Models.Avx2.

(* [margin_is_enough] rests on this bound, but would search for a minute before it failed. *)
Lemma margin_covers_the_error : (u32 PSI << 63) + (PSI_LOW << 64) <= MARGIN << 96.
Proof. now vm_compute. Qed.

(* This fails unless the margin is a power of two. *)
Lemma test_finds_large_fractions fraction neighbour :
  too_close fraction neighbour = false -> u32 fraction < 2 ^ 32 - MARGIN.
Proof.
  rewrite <- Z.nle_gt, <- not_true_iff_false. intros Hfar Hlarge. apply Hfar. unfold too_close.
  rewrite <- (Zplus_minus (2 ^ 32 - MARGIN) (Z.max (u32 _) _)). set (low := Z.max _ _ - _).
  assert (Hlow : 0 <= low < MARGIN) by (unfold low, u32 in *; lia).
  set (places := Z.log2 MARGIN). change (2 ^ 32 - MARGIN) with (2 ^ (32 - places) - 1 << places).
  change (MARGIN - 1) with (Z.ones places).
  rewrite <- or_adds, <- Z.lor_assoc, (Z.lor_ones_low low); try easy.
  destruct (Z.eq_dec low 0) as [-> |]; [easy | apply Z.log2_lt_pow2; [lia | apply Hlow]].
Qed.

(* No sum wraps, and the parts of the product that are dropped are within the margin. *)
Lemma margin_is_enough gap floor fraction : 0 <= gap <= 2 ^ 63 -> times_psi gap = (floor, fraction) ->
  u32 fraction < 2 ^ 32 - MARGIN -> floor = gap * PSI >> 128.
Proof.
  intros Hgap [<- <-]%pair_equal_spec. unfold multiply_limbs.
  change (u32 PSI_HIGH) with PSI_HIGH.
  change (u32 PSI_MIDDLE) with PSI_MIDDLE. change (u32 PSI_LOW) with PSI_LOW.
  unfold u32. rewrite (Z.mod_small (gap >> 32)) by lia.
  unfold PSI, PSI_HIGH, PSI_MIDDLE, PSI_LOW, MARGIN. drop_wrapping. lia.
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
  clearbody gap smaller larger. destruct (times_psi gap) as [floor fraction] eqn:Htiers.
  destruct (too_close fraction neighbour) eqn:Hfar; [discriminate |].
  set (cold := _ && _). intros [= <-].
  apply margin_is_enough in Htiers; [| easy | now apply test_finds_large_fractions in Hfar].
  apply outcome_by_psi; [assumption .. |]. cbv zeta. clear Hfar.
  unfold cold, is_u64, top_bit, PSI in *. rewrite u64_small by lia.
  destruct Hpiles as [? [(Hsmaller & Hlarger & ->) | (? & ? & ?)]];
    [rewrite <- Hsmaller, <- Hlarger |]; lia.
Qed.
