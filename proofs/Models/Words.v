(* Rust's integers, as integers of any size that are cut to their width, or checked against it.

   [x / y] rounds down. [x =? y], [x <? y] and [x <=? y] are comparisons that give a [bool]. *)

From PerfectPlay Require Export Rules.
From Coq Require Export Bool.

Definition is_u32 x := 0 <= x < 2 ^ 32.
Definition is_u64 x := 0 <= x < 2 ^ 64.

(* A cast, or the wrapping of a result. *)
Definition u32 x := x mod 2 ^ 32.
Definition u64 x := x mod 2 ^ 64.
Definition u128 x := x mod 2 ^ 128.
Definition i128 x := u128 (x + 2 ^ 127) - 2 ^ 127.
Definition usize := u64.

(* As in Rust, shifts bind more loosely than sums. *)
Notation "x << places" := (x * 2 ^ places) (at level 55, left associativity, only parsing).
Notation "x >> places" := (x / 2 ^ places) (at level 55, left associativity, only parsing).

Definition abs_diff x y := Z.abs (x - y).
Definition saturating_add x y := Z.min (x + y) (2 ^ 64 - 1).
Definition saturating_sub x y := Z.max (x - y) 0.
Definition saturating_mul x y := Z.min (x * y) (2 ^ 64 - 1).

(* The length of x in binary. *)
Definition bits x := if x =? 0 then 0 else Z.log2 x + 1.

(* `Outcome::from_cold`. *)
Definition from_cold (is_cold : bool) := if is_cold then SecondPlayerWins else FirstPlayerWins.

(* How a call ends. [Refuses] stands for the `None` or `Err` that Rust's `?` passes on. [Fails] is
   what must never happen: an overflow, a panic, or a loop that outlasts its model's turns. *)
Inductive ending (A : Type) := Returns (result : A) | Refuses | Fails.
Arguments Returns {A}.
Arguments Refuses {A}.
Arguments Fails {A}.

(* Like `let x = call?; rest`. *)
Definition and_then {A B} (call : ending A) (rest : A -> ending B) :=
  match call with Returns x => rest x | Refuses => Refuses | Fails => Fails end.
Notation "'let?' x := call 'in' rest" := (and_then call (fun x => rest))
  (at level 200, x pattern, right associativity).

(* [checked fits_u64 (x + y)] is a sum that must not overflow `u64`. *)
Definition checked (fits : Z -> bool) x := if fits x then Returns x else Fails.
Definition fits_u64 x := (0 <=? x) && (x <? 2 ^ 64).
Definition fits_u128 x := (0 <=? x) && (x <? 2 ^ 128).
Definition fits_i64 x := (- 2 ^ 63 <=? x) && (x <? 2 ^ 63).
Definition fits_i128 x := (- 2 ^ 127 <=? x) && (x <? 2 ^ 127).
