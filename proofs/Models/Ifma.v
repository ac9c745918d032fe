(* A model of one lane of `cold_mask` in src/wythoff/classic/batch/ifma.rs. *)

From PerfectPlay Require Import Models.Words Source.Ifma.

(* VPMADD52LUQ and VPMADD52HUQ multiply the low 52 bits of x and y, and add the low or the high 52
   bits of the product to [sum]. *)
Definition product x y := (x mod 2 ^ 52) * (y mod 2 ^ 52).
Definition add_low_product sum x y := u64 (sum + product x y mod 2 ^ 52).
Definition add_high_product sum x y := u64 (sum + (product x y >> 52)).

Definition times_psi gap :=
  let gap_high := gap >> LIMB_BITS in
  let fraction := add_high_product MARGIN gap PSI_LOW in
  let fraction := add_low_product fraction gap PSI_HIGH in
  let fraction := add_low_product fraction gap_high PSI_LOW in
  let units := add_high_product (fraction >> LIMB_BITS) gap PSI_HIGH in
  let units := add_high_product units gap_high PSI_LOW in
  let units := add_low_product units gap_high PSI_HIGH in
  let top := add_high_product 0 gap_high PSI_HIGH in
  let floor := u64 (units + u64 (top << LIMB_BITS)) in
  (floor, fraction).

(* [None] declines: the scalar kernel is asked instead. [Z.land] is the bitwise "and". *)
Definition lane a b : option outcome :=
  let smaller := Z.min a b in
  let gap := u64 (Z.max a b - smaller) in
  let '(floor, fraction) := times_psi gap in
  let too_close := Z.land fraction (LIMB - MARGIN) =? 0 in
  let no_wrap := gap <=? smaller in
  let cold := no_wrap && (u64 (smaller - gap) =? floor) in
  if too_close then None else Some (from_cold cold).
