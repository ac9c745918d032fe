(* A model of src/wythoff/classic/long_multiplication.rs. Indices are natural numbers, of the type [nat]:
   [O] is 0, [S n] is n + 1, and subtraction saturates. A slice is a first index and a length. *)

From Coq Require Import List.
From PerfectPlay Require Import Models.Words Source.LongMultiplication.

(* The limb that `limbs_of` gives after [index] others. [words] is the number that the unread words
   make, and [Z.lor] is the bitwise "or". *)
Fixpoint later_limb (index : nat) words spare spare_bits :=
  let '(limb, words, spare, spare_bits) :=
    if spare_bits <? LIMB_BITS then
      let word := u64 words in
      (Z.lor spare (u64 (word << spare_bits)), words >> 64,
       word >> (LIMB_BITS - spare_bits), spare_bits + 64 - LIMB_BITS)
    else (spare, words, 0, 0) in
  match index with
  | O => limb mod (1 << LIMB_BITS)
  | S index => later_limb index words spare spare_bits
  end.

Definition limb_of value index := later_limb index value 0 0.

Record limb := { gap : Z; x : Z }.
Definition zero := {| gap := 0; x := 0 |}.

(* The lowest [len] limbs. *)
Fixpoint limbs_of_piles smaller larger (len : nat) :=
  match len with
  | O => Returns nil
  | S index =>
      let? lower := limbs_of_piles smaller larger index in
      let? smaller := checked fits_i64 (limb_of smaller index) in
      let? larger := checked fits_i64 (limb_of larger index) in
      let? gap := checked fits_i64 (larger - smaller) in
      let? tripled := checked fits_i64 (3 * smaller) in
      let? x := checked fits_i64 (tripled - larger) in
      Returns (lower ++ {| gap := gap; x := x |} :: nil)
  end.

Definition get limbs index := nth index limbs zero.

(* The last line of `tier_sum`. A product of two `i64` always fits `i128`. *)
Definition add_middle gaps xs middle :=
  let? sum := checked fits_i128 (5 * gaps) in
  let? sum := checked fits_i128 (sum - xs) in
  let? sum := checked fits_i128 (2 * sum) in
  let? five_gaps := checked fits_i64 (5 * gap middle) in
  let? sum := checked fits_i128 (sum + five_gaps * gap middle) in
  checked fits_i128 (sum - x middle * x middle).

(* Its loop takes the outermost two limbs of a slice, until at most one is left: the middle one. *)
Fixpoint tier_sum limbs (first length : nat) gaps xs :=
  match length with
  | 0%nat => add_middle gaps xs zero
  | 1%nat => add_middle gaps xs (get limbs first)
  | S (S between) =>
      let '(low, high) := (get limbs first, get limbs (first + between + 1)) in
      let? gaps := checked fits_i128 (gaps + gap low * gap high) in
      let? xs := checked fits_i128 (xs + x low * x high) in
      tier_sum limbs (S first) between gaps xs
  end.

Definition clamp sum := Z.max (- SETTLED) (Z.min sum SETTLED).

Definition add_tier above_zero below_top sum four_x :=
  let? above_zero := checked fits_i128 (above_zero << LIMB_BITS) in
  let? above_zero := checked fits_i128 (above_zero + sum) in
  let? below_top := checked fits_i128 (below_top << LIMB_BITS) in
  let? below_top := checked fits_i128 (below_top + four_x) in
  let? below_top := checked fits_i128 (below_top - sum) in
  Returns (clamp above_zero, clamp below_top).

(* The loop of `is_cold`, with [tiers] still to add. *)
Fixpoint add_tiers limbs (len tiers : nat) above_zero below_top :=
  match tiers with
  | O => Returns (Z.min above_zero below_top)
  | S tier =>
      let first := (tier - (len - 1))%nat in
      let last := Nat.min tier (len - 1) in
      let? sum := tier_sum limbs first (last + 1 - first) 0 0 in
      let? four_x := checked fits_i128 (4 * x (get limbs tier)) in
      let? (above_zero, below_top) := add_tier above_zero below_top sum four_x in
      if Z.abs (Z.min above_zero below_top) =? SETTLED then Returns (Z.min above_zero below_top)
      else add_tiers limbs len tier above_zero below_top
  end.

Definition is_cold smaller larger :=
  let len := bits larger / LIMB_BITS + 1 in
  if (len <=? LIMBS_ON_STACK) || (len <=? MOST_LIMBS) then
    let len := Z.to_nat len in
    let? limbs := limbs_of_piles smaller larger len in
    let? least := add_tiers limbs len (2 * len - 1) 0 0 in
    Returns (0 <=? least)
  else Refuses.
