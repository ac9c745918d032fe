(* A model of one lane of `four_positions` and `cold_mask` in src/wythoff/classic/batch/avx2.rs. *)

From PerfectPlay Require Import Models.Words Source.Avx2.

(* VPMULUDQ multiplies the low 32 bits of x and y. *)
Definition multiply_limbs x y := u32 x * u32 y.

(* Blends and masks read only this bit of a lane. *)
Definition top_bit x := 2 ^ 63 <=? x.
Definition if_negative test (yes no : Z) := if top_bit test then yes else no.

Definition times_psi gap :=
  let gap_high := gap >> 32 in
  let column for_low for_high :=
    u64 (multiply_limbs gap for_low + multiply_limbs gap_high for_high) in
  let carry := column PSI_MIDDLE PSI_LOW >> 32 in
  let fraction := u64 (column PSI_HIGH PSI_MIDDLE + carry) in
  let units := multiply_limbs gap_high PSI_HIGH in
  let floor := u64 (units + (fraction >> 32)) in
  (floor, fraction).

(* Two lanes share this test, which treats their 32-bit halves apart. [Z.lor] is the bitwise "or". *)
Definition too_close fraction neighbour :=
  let low := Z.lor (Z.max (u32 fraction) (u32 neighbour)) (MARGIN - 1) in
  let high := Z.max (fraction >> 32) (neighbour >> 32) in
  (low =? 2 ^ 32 - 1) || (high =? 2 ^ 32 - 1).

(* [neighbour] is the fraction in the other lane.
   [None] declines: the scalar kernel is asked instead. *)
Definition lane neighbour a b : option outcome :=
  let difference := u64 (a - b) in
  let smaller := if_negative difference a b in
  let larger := if_negative difference b a in
  let gap := u64 (larger - smaller) in
  let '(floor, fraction) := times_psi gap in
  let on_the_ray := u64 (gap + floor) =? smaller in
  let swapped := negb (top_bit larger) && top_bit smaller in
  let cold := negb swapped && on_the_ray in
  if too_close fraction neighbour then None else Some (from_cold cold).
