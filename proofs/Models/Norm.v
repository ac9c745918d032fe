(* A model of src/wythoff/classic/norm.rs, with `BigUint` as [Z]. For short piles the Rust code
   evaluates the inequality of [is_cold_by_products] in columns.rs instead, which has no model. *)

From PerfectPlay Require Import Models.Words Source.Norm.

Definition is_cold_by_products smaller larger :=
  let gap := larger - smaller in
  let '(product, square) := (gap * larger, smaller * smaller) in
  (square <=? product) && (product + gap <=? square + smaller + smaller).

Definition leading_word value shift := u64 (value >> shift).

Definition leading_bits_allow_cold smaller larger :=
  let shift := saturating_sub (bits larger) LEADING_BITS in
  let '(smaller, larger) := (leading_word smaller shift, leading_word larger shift) in
  let product := u128 (u128 (larger - smaller) * larger) in
  abs_diff product (u128 (smaller * smaller)) >> LEADING_NORM_BITS =? 0.

Definition outcome a b :=
  let '(smaller, larger) := (Z.min a b, Z.max a b) in
  from_cold (leading_bits_allow_cold smaller larger && is_cold_by_products smaller larger).
