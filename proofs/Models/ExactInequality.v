(* A model of src/wythoff/classic/exact_inequality.rs, with `BigUint` as [Z], and of `leading_word` in
   src/arithmetic/big/mod.rs. *)

From PerfectPlay Require Import Models.Words Source.ExactInequality.
From PerfectPlay Require Models.LongMultiplication.

Definition is_cold_by_products smaller larger :=
  let gap := larger - smaller in
  let '(product, square) := (gap * larger, smaller * smaller) in
  (square <=? product) && (product + gap <=? square + smaller + smaller).

Definition leading_word value shift :=
  let words := (bits value + 63) / 64 in
  let word_from_top n := u64 (value >> 64 * (words - n)) in
  let kept :=
    match saturating_sub words (shift / 64) with
    | 0 => 0
    | 1 => word_from_top 1
    | _ => Z.lor (u128 (word_from_top 1 << 64)) (word_from_top 2)
    end in
  u64 (kept >> shift mod 64).

Definition leading_bits_allow_cold smaller larger :=
  let shift := saturating_sub (bits larger) LEADING_BITS in
  let '(smaller, larger) := (leading_word smaller shift, leading_word larger shift) in
  let product := u128 (u128 (larger - smaller) * larger) in
  abs_diff product (u128 (smaller * smaller)) >> LEADING_NORM_BITS =? 0.

Definition outcome a b :=
  let '(smaller, larger) := (Z.min a b, Z.max a b) in
  if leading_bits_allow_cold smaller larger then
    match LongMultiplication.is_cold smaller larger with
    | Returns is_cold => Returns (from_cold is_cold)
    | Refuses => Returns (from_cold (is_cold_by_products smaller larger))
    | Fails => Fails
    end
  else Returns (from_cold false).
