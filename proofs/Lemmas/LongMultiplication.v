(* The long multiplication of long_multiplication.rs decides the inequality, and never overflows. *)

From Coq Require Import List.
From PerfectPlay Require Import Lemmas.Basics Source.LongMultiplication Models.LongMultiplication.

Notation base := (2 ^ LIMB_BITS).
Notation most_limbs := (Z.max LIMBS_ON_STACK MOST_LIMBS).
Notation largest_tier := ((most_limbs + 1) * (5 + 9) * base * base).
Notation largest_addend := (largest_tier + 4 * 3 * base).
Ltac unfold_constants := unfold LIMB_BITS, MOST_LIMBS, LIMBS_ON_STACK, SETTLED in *.

(* The proofs below rest on these bounds, but would not say so when they failed. *)
Lemma a_settled_sum_outweighs_any_tier_and_fits_beside_it :
  SETTLED + largest_addend + base <= SETTLED * base < 2 ^ 127 - largest_addend.
Proof. now vm_compute. Qed.

(* The number that the digits from [index] on make. *)
Definition upper value (index : nat) := value >> LIMB_BITS * Z.of_nat index.

Lemma upper_next value index : upper value (S index) = upper value index / base.
Proof. unfold upper, LIMB_BITS. rewrite Z.div_div, <- Z.pow_add_r by lia. do 2 f_equal. lia. Qed.

Lemma shift_drops_high_bits word places : 0 <= places <= 64 ->
  u64 (word << places) = word mod 2 ^ (64 - places) << places.
Proof. intros. now rewrite <- Z.mul_mod_distr_r, <- Z.pow_add_r, Z.sub_add by lia. Qed.

(* The spare bits are always a whole number of bytes, so there are only eight cases. *)
Lemma later_limb_is_a_digit value index : forall skipped words spare bits,
  In bits (0 :: 8 :: 16 :: 24 :: 32 :: 40 :: 48 :: 56 :: nil) -> 0 <= spare < 2 ^ bits ->
  upper value skipped = (words << bits) + spare ->
  later_limb index words spare bits = upper value (skipped + index) mod base.
Proof.
  induction index as [| index IH]; intros skipped words spare bits Hbits Hspare Hvalue;
    cbn [later_limb]; destruct (Z.ltb_spec bits LIMB_BITS) as [Hshort | Hshort];
    rewrite ?Nat.add_0_r, <- ?Nat.add_succ_comm; try apply IH; rewrite ?upper_next, ?Hvalue.
  1: rewrite Z.lor_comm, shift_drops_high_bits, or_adds by (unfold In in Hbits; lia).
  all: clear - Hbits Hspare Hshort; unfold LIMB_BITS, u64, In in *; decompose sum Hbits; subst; lia.
Qed.

Lemma limb_is_a_digit value index : limb_of value index = upper value index mod base.
Proof. apply (later_limb_is_a_digit _ _ 0); unfold In, upper, LIMB_BITS; lia. Qed.

Definition from_piles lo hi := {| gap := hi - lo; x := 3 * lo - hi |}.
Definition term p q := 5 * (gap p * gap q) - x p * x q.

Lemma clamping_keeps_the_sign sum carry : Z.abs carry < SETTLED ->
  Z.abs (clamp sum) <= SETTLED /\ (0 <= clamp sum + carry <-> 0 <= sum + carry).
Proof. unfold clamp. lia. Qed.

Section Piles.
Variables lo hi : Z.

(* One limb, and the number that it makes with those above it. *)
Definition single index := from_piles (upper lo index mod base) (upper hi index mod base).
Definition tail index := from_piles (upper lo index) (upper hi index).

Lemma tail_splits index :
  gap (tail index) = gap (single index) + base * gap (tail (S index)) /\
  x (tail index) = x (single index) + base * x (tail (S index)).
Proof. unfold tail, single, from_piles, gap, x. rewrite !upper_next. unfold LIMB_BITS. lia. Qed.

Lemma single_is_small i : Z.abs (gap (single i)) <= base /\ Z.abs (x (single i)) <= 3 * base.
Proof. unfold single, from_piles, gap, x, LIMB_BITS. lia. Qed.

Lemma products_are_small i j :
  Z.abs (gap (single i) * gap (single j)) <= base * base /\
  Z.abs (x (single i) * x (single j)) <= (3 * base) * (3 * base).
Proof.
  rewrite !Z.abs_mul. split; apply Z.mul_le_mono_nonneg; apply Z.abs_nonneg || apply single_is_small.
Qed.

Lemma limbs_are_singles count : limbs_of_piles lo hi count = Returns (map single (seq 0 count)).
Proof.
  induction count as [| index IH]; [easy |]. rewrite seq_S, map_app. cbn [limbs_of_piles].
  rewrite IH, !limb_is_a_digit. unfold LIMB_BITS. now pass_checks.
Qed.

Variable len : nat.
Hypothesis Hlen : 1 <= Z.of_nat len <= most_limbs.
Hypothesis Hpiles : 0 <= lo <= hi /\ bits hi <= LIMB_BITS * Z.of_nat len.
Notation limbs := (map single (seq 0 len)).

Lemma limbs_end index : (len <= index)%nat -> tail index = zero /\ single index = zero.
Proof.
  intros. assert (hi < 2 ^ (LIMB_BITS * Z.of_nat index)) by (apply below_two_to; unfold_constants; lia).
  unfold single, tail, upper. now rewrite !Z.div_small by lia.
Qed.

Lemma get_is_single index : get limbs index = single index.
Proof.
  unfold get. destruct (limbs_end (Nat.max len index)) as [_ <-]; [lia |]. rewrite map_nth. f_equal.
  destruct (Nat.lt_ge_cases index len); [now apply seq_nth |].
  rewrite nth_overflow; rewrite ?seq_length; lia.
Qed.

(* Take 5·gap² − x² of the limbs from [first] on. This is the number that its tiers make, from
   the one that multiplies the first [length] limbs upwards. *)
Fixpoint total (first length : nat) :=
  match length with
  | 0%nat => base * term (tail first) (tail first)
  | 1%nat => term (tail first) (tail first)
  | S (S between) => 2 * term (single first) (tail (first + between + 1)) + total (S first) between
  end.

Definition tier first length := total first length - base * total first (S length).

Lemma tier_sum_adds length : forall first gaps xs,
  2 * Z.abs gaps <= (most_limbs - Z.of_nat length) * base * base ->
  2 * Z.abs xs <= (most_limbs - Z.of_nat length) * 9 * base * base ->
  exists sum, tier_sum limbs first length gaps xs = Returns sum /\ Z.abs sum <= largest_tier /\
    sum = 2 * (5 * gaps - xs) + tier first length.
Proof.
  induction length as [[| [| between]] IH] using lt_wf_ind; intros first gaps xs Hgaps Hxs;
    cbn [tier_sum]; rewrite ?get_is_single; unfold tier, add_middle.
  - cbn [total zero gap x]. unfold_constants. pass_checks. eexists. split; [reflexivity | lia].
  - destruct (products_are_small first first), (single_is_small first) as [? _].
    unfold_constants. pass_checks. eexists. split; [reflexivity |]. split; [lia |].
    unfold total, term. rewrite Nat.add_0_r, Nat.add_1_r.
    destruct (tail_splits first) as [-> ->]. unfold LIMB_BITS. ring.
  - destruct (products_are_small first (first + between + 1)). unfold_constants. pass_checks.
    edestruct (IH between) as (sum & -> & ? & Hsum); [lia .. |]. exists sum. repeat split; [easy |].
    rewrite Hsum. unfold tier. cbn [total]. rewrite (Nat.add_succ_r first between). unfold term.
    destruct (tail_splits (first + between + 1)) as [-> ->]. cbn [Nat.add]. unfold LIMB_BITS. ring.
Qed.

(* The slice that makes tier n, and the number that the tiers from n on make. *)
Notation first_of n := (n - (len - 1))%nat.
Notation length_of n := (Nat.min n (len - 1) + 1 - (n - (len - 1)))%nat.
Definition from_tier n := total (first_of n) (length_of n).

Lemma one_tier n : (n < 2 * len - 1)%nat ->
  tier (first_of n) (length_of n) = from_tier n - base * from_tier (S n).
Proof.
  intros. unfold tier, from_tier. do 2 f_equal.
  destruct (Nat.lt_ge_cases (S n) len); [f_equal; lia |].
  replace (length_of n) with (S (length_of (S n))) by lia. cbn [total].
  edestruct limbs_end as [-> _]; [lia |]. unfold term, zero, gap, x. rewrite !Z.mul_0_r.
  cbn [Z.mul Z.sub Z.opp Z.add]. f_equal. lia.
Qed.

(* What the lowest n tiers carry into each of the two sums. It is too little to overturn a
   settled one. *)
Definition carry_above n := upper (from_tier 0) n - from_tier n.
Definition carry_below n :=
  upper (4 * x (tail 0) - from_tier 0) n - (4 * x (tail n) - from_tier n).

Lemma add_tiers_finds_the_signs n : (n <= 2 * len - 1)%nat ->
  Z.abs (carry_above n) < SETTLED /\ Z.abs (carry_below n) < SETTLED /\
  forall above below, Z.abs above <= SETTLED -> Z.abs below <= SETTLED ->
  exists least, add_tiers limbs len n above below = Returns least /\
    (0 <= least <-> 0 <= above + carry_above n /\ 0 <= below + carry_below n).
Proof.
  induction n as [| n IH]; intros Hn.
  { unfold carry_above, carry_below, upper. rewrite !Z.div_1_r, !Z.sub_diag.
    repeat split. eexists. split; [reflexivity | lia]. }
  destruct IH as (Habove & Hbelow & IH); [lia |]. cbn [add_tiers]. rewrite get_is_single.
  edestruct tier_sum_adds as (sum & -> & Hsum & Htier); [unfold_constants; lia .. |].
  rewrite (one_tier n Hn) in Htier.
  destruct (single_is_small n) as [_ Hx], (tail_splits n) as [_ Htail].
  assert (carry_above (S n) = (carry_above n + sum) / base /\
          carry_below (S n) = (carry_below n + 4 * x (single n) - sum) / base) as [-> ->].
  { unfold carry_above, carry_below. rewrite !upper_next.
    clear - Htier Htail. unfold_constants. lia. }
  clear Htier Htail Hn Hlen Hpiles. unfold add_tier. unfold_constants.
  do 2 (split; [lia |]). intros above below ? ?. pass_checks.
  set (above' := above * _ + sum). set (below' := below * _ + _ - sum).
  destruct (clamping_keeps_the_sign above' _ Habove) as [Hsmall Hsign].
  destruct (clamping_keeps_the_sign below' _ Hbelow) as [Hsmall' Hsign'].
  destruct (IH _ _ Hsmall Hsmall') as (least & -> & Hleast). clear - Habove Hbelow Hsign Hsign' Hleast.
  destruct (_ =? _) eqn:?; eexists; (split; [reflexivity | lia]).
Qed.

Lemma all_tiers_add_up : exists least, add_tiers limbs len (2 * len - 1) 0 0 = Returns least /\
  (0 <= least <-> 0 <= term (tail 0) (tail 0) <= 4 * x (tail 0)).
Proof.
  edestruct add_tiers_finds_the_signs as (_ & _ & Hsigns); [apply le_n |].
  destruct (Hsigns 0 0) as (least & -> & Hleast); [easy .. |]. exists least. split; [easy |].
  rewrite Hleast. unfold carry_above, carry_below, from_tier, upper.
  replace (length_of 0) with 1%nat by lia. replace (length_of (2 * len - 1)) with 0%nat by lia.
  cbn [total]. rewrite (proj1 (limbs_end (first_of (2 * len - 1)) ltac:(lia))).
  rewrite (proj1 (limbs_end (2 * len - 1) ltac:(lia))).
  change (term zero zero) with 0. change (x zero) with 0. rewrite Nat.sub_0_l, !Z.mul_0_r, !Z.sub_0_r.
  rewrite !Z.add_0_l, <- !Z.shiftr_div_pow2, !Z.shiftr_nonneg by (unfold LIMB_BITS; lia). lia.
Qed.
End Piles.

Lemma tiers_decide lo hi : 0 <= lo <= hi ->
  let norm := (hi - lo) * hi - lo * lo in
  is_cold lo hi =
    if bits hi <? most_limbs * LIMB_BITS
    then Returns ((0 <=? norm) && (norm <=? 2 * lo - (hi - lo))) else Refuses.
Proof.
  intros Horder. pose proof (bits_nonneg hi). unfold is_cold. cbv zeta.
  replace (_ || _) with (bits hi <? most_limbs * LIMB_BITS) by (unfold_constants; lia).
  destruct (Z.ltb_spec (bits hi) (most_limbs * LIMB_BITS)); [| easy].
  rewrite limbs_are_singles. cbn [and_then]. edestruct all_tiers_add_up as (least & -> & Hleast).
  - unfold_constants. lia.
  - unfold_constants. lia.
  - unfold tail, upper in Hleast. rewrite Z.mul_0_r, !Z.div_1_r in Hleast.
    cbv [and_then term from_piles gap x] in *. f_equal. lia.
Qed.
