(* A lane of the IFMA kernel is right whenever it answers. *)

From PerfectPlay Require Import Lemmas.Basics Lemmas.FixedLimb Source.FixedLimb Source.Ifma Models.Ifma.

(* [margin_is_enough] rests on this bound, but would search for a minute before it failed. *)
Lemma margin_covers_the_error : (PSI mod 2 ^ 24) << 64 <= (MARGIN - 1) << 76.
Proof. now vm_compute. Qed.

(* This fails unless the margin is a power of two. *)
Lemma mask_finds_small_fractions fraction :
  Z.land fraction (LIMB - MARGIN) <> 0 -> MARGIN <= fraction mod 2 ^ 52.
Proof.
  rewrite <- Z.nlt_ge. intros Hfar Hsmall. apply Hfar. set (mask := LIMB - MARGIN).
  change mask with (Z.land (Z.ones 52) mask). rewrite Z.land_assoc, Z.land_ones by easy.
  rewrite <- (Z.mod_small (fraction mod 2 ^ 52) MARGIN) by lia.
  change MARGIN with (2 ^ Z.log2 MARGIN). now rewrite <- Z.land_ones, <- Z.land_assoc, Z.land_0_r.
Qed.

(* No sum wraps, and the parts of the product that are dropped are within the margin. *)
Lemma margin_is_enough gap floor fraction : is_u64 gap -> times_psi gap = (floor, fraction) ->
  MARGIN <= fraction mod 2 ^ 52 -> floor = gap * PSI >> 128.
Proof.
  unfold is_u64. intros Hgap [<- <-]%pair_equal_spec.
  change LIMB_BITS with 52. unfold add_low_product, add_high_product, product.
  change (PSI_HIGH mod 2 ^ 52) with PSI_HIGH. change (PSI_LOW mod 2 ^ 52) with PSI_LOW.
  rewrite (Z.mod_small (gap >> 52)) by lia. unfold PSI, PSI_HIGH, PSI_LOW, MARGIN. drop_wrapping. lia.
Qed.

Lemma ifma_is_right a b answer :
  is_u64 a -> is_u64 b -> lane a b = Some answer -> has_outcome wythoff (a, b) answer.
Proof.
  intros Ha Hb. unfold lane.
  assert (Hgap : is_u64 (Z.max a b - Z.min a b)) by (unfold is_u64 in *; lia).
  rewrite (u64_small _ Hgap). destruct (times_psi _) as [floor fraction] eqn:Htiers.
  destruct (Z.eqb_spec (Z.land fraction (LIMB - MARGIN)) 0) as [| Hfar]; [discriminate |].
  intros [= <-]. apply outcome_by_psi; [assumption .. |]. cbv zeta.
  apply margin_is_enough in Htiers as ->; [| easy | now apply mask_finds_small_fractions].
  clear Hfar. unfold is_u64, u64, PSI in *. lia.
Qed.
