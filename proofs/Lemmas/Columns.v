(* The long multiplication of columns.rs decides the inequality, and never overflows. *)

From Coq Require Import List.
From PerfectPlay Require Import Lemmas.Words Lemmas.Limbs Source.Columns Models.Columns.

Notation most_limbs := (Z.max LIMBS_ON_STACK MOST_LIMBS).
Notation largest_column := ((most_limbs + 1) * (5 + 9) * base * base).
Notation largest_addend := (largest_column + 4 * 3 * base).
Ltac unfold_constants := unfold LIMB_BITS, MOST_LIMBS, LIMBS_ON_STACK, SETTLED in *.

(* The proofs below rest on these bounds, but would not say so when they failed. *)
Lemma a_settled_sum_outweighs_any_column_and_fits_beside_it :
  SETTLED + largest_addend <= SETTLED * base < 2 ^ 127 - largest_addend.
Proof. now vm_compute. Qed.

Definition from_piles lo hi := {| gap := hi - lo; x := 3 * lo - hi |}.
Definition term p q := 5 * (gap p * gap q) - x p * x q.
Definition is_small p := Z.abs (gap p) <= base /\ Z.abs (x p) <= 3 * base.

Lemma products_are_small p q : is_small p -> is_small q ->
  Z.abs (gap p * gap q) <= base * base /\ Z.abs (x p * x q) <= (3 * base) * (3 * base).
Proof. intros [] []. rewrite !Z.abs_mul. split; apply Z.mul_le_mono_nonneg; lia. Qed.

Lemma clamp_is_small sum : - SETTLED <= clamp sum <= SETTLED.
Proof. unfold clamp, SETTLED. lia. Qed.

Lemma clamping_early_loses_nothing sum added : Z.abs added <= largest_addend ->
  clamp ((clamp sum << LIMB_BITS) + added) = clamp ((sum << LIMB_BITS) + added).
Proof. unfold clamp. unfold_constants. lia. Qed.

Lemma settled_stays sum added : Z.abs added <= largest_addend ->
  Z.abs (clamp sum) = SETTLED -> clamp ((sum << LIMB_BITS) + added) = clamp sum.
Proof. unfold clamp. unfold_constants. lia. Qed.

Lemma add_column_is_exact above below sum four_x :
  Z.abs sum <= largest_column -> Z.abs four_x <= 4 * 3 * base ->
  let above' := clamp ((above << LIMB_BITS) + sum) in
  let below' := clamp ((below << LIMB_BITS) + four_x - sum) in
  let least := Z.min (clamp above) (clamp below) in
  add_column (clamp above) (clamp below) sum four_x = Returns (above', below') /\
  (Z.abs least = SETTLED -> least = Z.min above' below').
Proof.
  intros Hsum Hfour. cbv zeta. rewrite <- Z.add_sub_assoc.
  pose proof (clamp_is_small above). pose proof (clamp_is_small below). split.
  - rewrite <- (clamping_early_loses_nothing above), <- (clamping_early_loses_nothing below)
      by (unfold_constants; lia).
    unfold add_column. unfold_constants. pass_checks. now rewrite Z.add_sub_assoc.
  - pose proof (clamp_is_small ((above << LIMB_BITS) + sum)).
    pose proof (clamp_is_small ((below << LIMB_BITS) + (four_x - sum))).
    pose proof (settled_stays above sum ltac:(unfold_constants; lia)).
    pose proof (settled_stays below (four_x - sum) ltac:(unfold_constants; lia)).
    clear Hsum Hfour. lia.
Qed.

Section Piles.
Variables lo hi : Z.

(* One limb, and the number that it makes with those above it. *)
Definition single index := from_piles (upper lo index mod base) (upper hi index mod base).
Definition tail index := from_piles (upper lo index) (upper hi index).

Lemma tail_splits index :
  gap (tail index) = gap (single index) + base * gap (tail (S index)) /\
  x (tail index) = x (single index) + base * x (tail (S index)).
Proof. unfold tail, single, from_piles, gap, x. rewrite !upper_next. unfold LIMB_BITS. lia. Qed.

Lemma single_is_small index : is_small (single index).
Proof. unfold is_small, single, from_piles, gap, x, LIMB_BITS. lia. Qed.

Lemma limbs_are_singles count : limbs_of_piles lo hi count = Returns (map single (seq 0 count)).
Proof.
  induction count as [| index IH]; [easy |]. rewrite seq_S, map_app. cbn [limbs_of_piles].
  rewrite IH, !limb_is_a_digit. unfold LIMB_BITS. now pass_checks.
Qed.

Variable len : nat.
Hypothesis Hlen : 1 <= Z.of_nat len <= most_limbs.
Hypothesis Hpiles : 0 <= lo <= hi /\ hi < 2 ^ (LIMB_BITS * Z.of_nat len).
Notation limbs := (map single (seq 0 len)).

Lemma limbs_end index : (len <= index)%nat -> tail index = zero /\ single index = zero.
Proof.
  intros. pose proof (Z.pow_le_mono_r 2 (LIMB_BITS * Z.of_nat len) (LIMB_BITS * Z.of_nat index)).
  unfold single, tail. now rewrite !upper_zero by (unfold LIMB_BITS in *; lia).
Qed.

Lemma get_is_single index : get limbs index = single index.
Proof.
  unfold get. destruct (limbs_end len (le_n _)) as [_ Hzero]. rewrite <- Hzero, map_nth.
  destruct (Nat.lt_ge_cases index len) as [| Hpast]; [now rewrite seq_nth |].
  rewrite nth_overflow, Hzero by now rewrite seq_length. symmetry. now apply limbs_end.
Qed.

(* Take 5·gap² − x² of the limbs from [first] on. This is the number that its columns make, from
   the one that multiplies the first [length] limbs upwards. *)
Fixpoint total (first length : nat) :=
  match length with
  | 0%nat => base * term (tail first) (tail first)
  | 1%nat => term (tail first) (tail first)
  | S (S between) => 2 * term (single first) (tail (first + between + 1)) + total (S first) between
  end.

Definition column first length := total first length - base * total first (S length).

Lemma column_of_one first : column first 1 = term (single first) (single first).
Proof.
  unfold column, total, term. rewrite Nat.add_0_r, Nat.add_1_r.
  destruct (tail_splits first) as [-> ->]. ring.
Qed.

Lemma column_of_more first between : column first (S (S between)) =
  2 * term (single first) (single (first + between + 1)) + column (S first) between.
Proof.
  unfold column. set (inner := total (S first) (S between)).
  change (total first (S (S (S between))))
    with (2 * term (single first) (tail (first + S between + 1)) + inner).
  rewrite (Nat.add_succ_r first between). cbn [total Nat.add]. unfold term.
  destruct (tail_splits (first + between + 1)) as [-> ->]. ring.
Qed.

(* The lowest limbs add nothing where their partners lie past the end. *)
Lemma total_skips skipped : forall first length, (len <= first + skipped + length)%nat ->
  total first (2 * skipped + length) = total (first + skipped) length.
Proof.
  induction skipped as [| skipped IH]; intros first length Hend; [now rewrite Nat.add_0_r |].
  replace (2 * S skipped + length)%nat with (S (S (2 * skipped + length))) by lia.
  cbn [total]. edestruct limbs_end as [-> _]; [lia |]. rewrite IH, <- Nat.add_succ_comm by lia.
  unfold term, zero, gap, x. lia.
Qed.

Definition leaves_room (length : nat) gaps xs :=
  2 * Z.abs gaps <= (most_limbs - Z.of_nat length) * base * base /\
  2 * Z.abs xs <= (most_limbs - Z.of_nat length) * 9 * base * base.

Lemma add_products_adds length : forall first gaps xs, leaves_room length gaps xs ->
  exists gaps' xs' middle,
    add_products limbs first length gaps xs = Returns (gaps', xs', middle) /\
    2 * (5 * gaps' - xs') + term middle middle = 2 * (5 * gaps - xs) + column first length /\
    leaves_room 0 gaps' xs' /\ is_small middle.
Proof.
  induction length as [[| [| between]] IH] using lt_wf_ind; intros first gaps xs Hroom;
    cbn [add_products]; rewrite ?get_is_single.
  - exists gaps, xs, zero. unfold column, total. now rewrite Z.sub_diag.
  - exists gaps, xs, (single first). rewrite column_of_one.
    repeat split; try apply single_is_small; unfold leaves_room, LIMB_BITS in *; lia.
  - rewrite column_of_more. set (last := (first + between + 1)%nat).
    pose proof (products_are_small _ _ (single_is_small first) (single_is_small last)).
    unfold leaves_room in *. unfold_constants. pass_checks.
    edestruct (IH between) as (gaps' & xs' & middle & -> & Hsum & Hsmall); [lia .. |].
    exists gaps', xs', middle. rewrite Hsum. unfold term. intuition lia.
Qed.

Lemma column_sum_is_a_column first length : (length <= len)%nat ->
  column_sum limbs first length = Returns (column first length) /\
  Z.abs (column first length) <= largest_column.
Proof.
  intros. unfold column_sum.
  destruct (add_products_adds length first 0 0) as (gaps & xs & middle & -> & Hsum & Hroom & Hsmall).
  { unfold leaves_room, LIMB_BITS. lia. }
  pose proof (products_are_small _ _ Hsmall Hsmall).
  unfold leaves_room, is_small, term in *. unfold_constants. pass_checks. split; [f_equal |]; lia.
Qed.

(* The two sums of the loop, had they not been clamped, while [n] columns are still to add. *)
Definition above_zero n := total 0 (S n).
Definition below_top n := 4 * x (tail n) - above_zero n.
Definition least n := Z.min (clamp (above_zero n)) (clamp (below_top n)).

Lemma one_column n : (n < 2 * len - 1)%nat ->
  let first := (n - (len - 1))%nat in
  above_zero n = (above_zero (S n) << LIMB_BITS) + column first (Nat.min n (len - 1) + 1 - first).
Proof.
  intros Hn first. set (length := (Nat.min _ _ + 1 - _)%nat). unfold above_zero, column.
  destruct (Nat.eq_dec first 0) as [Hfirst | Hfirst].
  - replace length with (S n) by lia. rewrite Hfirst. ring.
  - rewrite <- !(total_skips first 0) by lia.
    replace (2 * first + length)%nat with (S n) by lia.
    replace (2 * first + S length)%nat with (S (S n)) by lia. ring.
Qed.

Lemma add_columns_finds_the_least n : (n <= 2 * len - 1)%nat ->
  add_columns limbs len n (clamp (above_zero n)) (clamp (below_top n)) = Returns (least 0) /\
  (Z.abs (least n) = SETTLED -> least n = least 0).
Proof.
  induction n as [| n IH]; intros Hn; [easy |]. destruct IH as [Hrest Hsettled]; [lia |].
  cbn [add_columns]. pose proof (one_column n Hn) as Habove. cbv zeta in Habove.
  edestruct column_sum_is_a_column as [-> Hsum]; [lia |]. set (sum := column _ _) in *.
  assert (Hbelow : below_top n = (below_top (S n) << LIMB_BITS) + 4 * x (single n) - sum).
  { unfold below_top. destruct (tail_splits n) as [_ ->]. rewrite Habove. ring. }
  assert (Hfour : Z.abs (4 * x (single n)) <= 4 * 3 * base)
    by (destruct (single_is_small n) as [_ Hsmall]; clear - Hsmall; lia).
  rewrite get_is_single, checked_passes by (clear - Hfour; unfold fits_i128, LIMB_BITS in *; lia).
  destruct (add_column_is_exact (above_zero (S n)) (below_top (S n)) _ _ Hsum Hfour) as [Hadd Hstays].
  rewrite <- Habove, <- Hbelow in Hadd, Hstays. fold (least n) (least (S n)) in Hstays.
  cbn [and_then]. rewrite Hadd. cbn [and_then]. fold (least n). split.
  - destruct (Z.eqb_spec (Z.abs (least n)) SETTLED); [f_equal |]; auto.
  - intros Hlast. rewrite (Hstays Hlast) in Hlast |- *. auto.
Qed.

Lemma all_columns_add_up : add_columns limbs len (2 * len - 1) 0 0 = Returns (least 0).
Proof.
  destruct (add_columns_finds_the_least (2 * len - 1)) as [<- _]; [easy |].
  unfold below_top, above_zero. replace (S (2 * len - 1)) with (2 * len + 0)%nat by lia.
  rewrite total_skips by lia. cbn [total].
  now rewrite !(fun index Hpast => proj1 (limbs_end index Hpast)) by lia.
Qed.
End Piles.

Lemma columns_decide lo hi : 0 <= lo <= hi ->
  let norm := (hi - lo) * hi - lo * lo in
  is_cold lo hi =
    if bits hi <? most_limbs * LIMB_BITS
    then Returns ((0 <=? norm) && (norm <=? 2 * lo - (hi - lo))) else Refuses.
Proof.
  intros Horder. destruct (below_two_to_bits hi) as [Hbits Hbelow]; [lia |]. unfold is_cold. cbv zeta.
  replace (_ || _) with (bits hi <? most_limbs * LIMB_BITS) by (unfold_constants; lia).
  destruct (Z.ltb_spec (bits hi) (most_limbs * LIMB_BITS)); [| easy].
  rewrite limbs_are_singles. cbn [and_then]. rewrite all_columns_add_up.
  - cbv [and_then least below_top above_zero total tail upper term from_piles gap x clamp SETTLED].
    f_equal. lia.
  - unfold_constants. lia.
  - split; [easy |]. apply (Z.lt_le_trans _ _ _ Hbelow), Z.pow_le_mono_r; unfold_constants; lia.
Qed.
