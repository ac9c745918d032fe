(* Rust's unsigned integers, as integers that are cut to width after each operation.

   [x / y] rounds down. [x =? y], [x <? y] and [x <=? y] are comparisons that give a [bool]. *)

From PerfectPlay Require Export Rules.
From Coq Require Export Bool.

Definition is_u64 x := 0 <= x < 2 ^ 64.

(* A cast, or the wrapping of a result. *)
Definition u32 x := x mod 2 ^ 32.
Definition u64 x := x mod 2 ^ 64.
Definition u128 x := x mod 2 ^ 128.

(* As in Rust, shifts bind more loosely than sums. *)
Notation "x << places" := (x * 2 ^ places) (at level 55, left associativity, only parsing).
Notation "x >> places" := (x / 2 ^ places) (at level 55, left associativity, only parsing).

Definition abs_diff x y := Z.abs (x - y).
Definition saturating_add x y := Z.min (x + y) (2 ^ 64 - 1).
Definition saturating_sub x y := Z.max (x - y) 0.

(* The length of x in binary. *)
Definition bits x := if x =? 0 then 0 else Z.log2 x + 1.

(* `Outcome::from_cold`. *)
Definition from_cold (is_cold : bool) := if is_cold then SecondPlayerWins else FirstPlayerWins.
