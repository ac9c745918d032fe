(* A model of src/wythoff/classic/golden.rs. *)

From PerfectPlay Require Import Models.Words Source.Golden.

Definition floor_times_psi k :=
  u64 (u128 (u128 (k * PSI_HIGH) + (u128 (k * PSI_LOW) >> 64)) >> 64).

Definition outcome a b :=
  let smaller := if a <? b then a else b in
  let gap := abs_diff a b in
  from_cold (saturating_add gap (floor_times_psi gap) =? smaller).
