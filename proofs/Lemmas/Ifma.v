(* A lane of the IFMA kernel is right whenever it answers. *)

From PerfectPlay Require Import Lemmas.Words Lemmas.Golden Source.Golden Source.Ifma Models.Ifma.

Lemma margin_is_a_power_of_two : MARGIN = 2 ^ Z.log2 MARGIN.
Proof. reflexivity. Qed.

(* [margin_is_enough] rests on this bound, but would search for a minute before it failed. *)
Lemma margin_covers_the_error : (PSI mod 2 ^ 24) << 64 <= (MARGIN - 1) << 76.
Proof. now vm_compute. Qed.

Lemma mask_finds_small_fractions fraction :
  fraction mod 2 ^ 52 < MARGIN -> Z.land fraction (LIMB - MARGIN) = 0.
Proof.
  intros Hsmall. set (mask := LIMB - MARGIN).
  change mask with (Z.land (Z.ones 52) mask). rewrite Z.land_assoc, Z.land_ones by easy.
  rewrite <- (Z.mod_small (fraction mod 2 ^ 52) MARGIN) by lia.
  rewrite margin_is_a_power_of_two, <- Z.land_ones, <- Z.land_assoc by easy.
  apply Z.land_0_r.
Qed.

(* No sum wraps, so the columns add up to the product of the limbs, plus the margin. *)
Lemma columns_add_up gap floor fraction : is_u64 gap -> times_psi gap = (floor, fraction) ->
  (floor << 52) + fraction mod 2 ^ 52 = (gap * ((PSI_HIGH << 52) + PSI_LOW) >> 52) + MARGIN.
Proof.
  unfold is_u64. intros Hgap Hcolumns. apply pair_equal_spec in Hcolumns as [<- <-].
  change LIMB_BITS with 52. unfold add_low_product, add_high_product, product.
  change (PSI_HIGH mod 2 ^ 52) with PSI_HIGH. change (PSI_LOW mod 2 ^ 52) with PSI_LOW.
  rewrite (Z.mod_small (gap >> 52)) by lia.
  assert (Hlimbs : exists high low, gap = (high << 52) + low /\ high = gap >> 52 /\
    low = gap mod 2 ^ 52 /\ 0 <= high < 2 ^ 12 /\ 0 <= low < 2 ^ 52)
    by (exists (gap >> 52), (gap mod 2 ^ 52); lia).
  destruct Hlimbs as (high & low & Hsplit & <- & <- & Hhigh & Hlow). subst gap. clear Hgap.
  unfold PSI_HIGH, PSI_LOW, MARGIN in *. drop_wrapping. lia.
Qed.

Lemma margin_is_enough gap floor fraction : is_u64 gap -> times_psi gap = (floor, fraction) ->
  MARGIN <= fraction mod 2 ^ 52 -> floor = gap * PSI >> 128.
Proof.
  intros Hgap Hcolumns%columns_add_up; [| easy]. unfold is_u64 in Hgap.
  unfold PSI_HIGH, PSI_LOW, MARGIN, PSI in *. lia.
Qed.

Lemma ifma_is_right a b answer :
  is_u64 a -> is_u64 b -> lane a b = Some answer -> has_outcome wythoff (a, b) answer.
Proof.
  intros Ha Hb. unfold lane.
  assert (Hgap : is_u64 (Z.max a b - Z.min a b)) by (unfold is_u64 in *; lia).
  rewrite (u64_small _ Hgap). destruct (times_psi _) as [floor fraction] eqn:Hcolumns.
  destruct (Z.eqb_spec (Z.land fraction (LIMB - MARGIN)) 0) as [| Hfar]; [discriminate |].
  intros <-%some_equal.
  apply outcome_by_psi; [assumption .. |]. cbv zeta.
  pose proof (Psi.floor_at_most _ _ (proj1 Hgap) (psi_is_enough _ Hgap)) as Hfloor.
  rewrite <- (margin_is_enough _ _ _ Hgap Hcolumns) in *
    by (apply Z.nlt_ge; auto using mask_finds_small_fractions).
  clear Hcolumns Hfar. unfold is_u64, u64 in *. lia.
Qed.
