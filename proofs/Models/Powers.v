(* A model of src/arithmetic/powers.rs. A [width] stands for a type that has the trait `Powers`. *)

From PerfectPlay Require Import Models.Words.

Record width := {
  fits : Z -> bool;
  power_at_most : Z -> Z -> Z -> bool;
  floor_root : Z -> Z -> ending Z
}.

(* Tries each of the lowest [count] bits, from the top. [Z.lor] is the bitwise "or". *)
Fixpoint set_bits (is_small_enough : Z -> bool) (count : nat) root :=
  match count with
  | O => root
  | S bit =>
      let larger := Z.lor root (1 << Z.of_nat bit) in
      set_bits is_small_enough bit (if is_small_enough larger then larger else root)
  end.

Definition u64_power_at_most base exponent ceiling :=
  let power := base ^ Z.min exponent 64 in
  fits_u64 power && (power <=? ceiling).

Definition root_bit_by_bit value degree :=
  if (value =? 0) || (degree =? 0) then Fails else
  let top_bit := Z.log2 value / Z.min degree 64 in
  let? root := checked fits_u64 (1 << top_bit) in
  Returns (set_bits (fun larger => u64_power_at_most larger degree value) (Z.to_nat top_bit) root).

Definition on_u64 := {|
  fits := fits_u64;
  power_at_most := u64_power_at_most;
  floor_root value degree :=
    if degree =? 1 then Returns value
    else if degree =? 2 then Returns (Z.sqrt value)
    else root_bit_by_bit value degree
|}.

(* This gives the results that src/arithmetic/big/ must give, but is no model of its methods. *)
Definition on_big_numbers := {|
  fits x := 0 <=? x;
  power_at_most base exponent ceiling := base ^ exponent <=? ceiling;
  floor_root value degree :=
    let top_bit := Z.log2 value / degree in
    Returns (set_bits (fun larger => larger ^ degree <=? value) (Z.to_nat top_bit) (1 << top_bit))
|}.
