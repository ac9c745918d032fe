(* Runs the models on the tables in tests/data/, whose answers the Rust tests require too. As the
   models are proved right, this ties Rules.v to those answers. A failure shows the wrong rows. *)

From Coq Require Import List.
From PerfectPlay Require Import Models.Words Source.Cases.
From PerfectPlay Require Models.Norm Models.Ifma Models.Avx2 Models.Diagonal.

Scheme Equality for outcome.

Definition failing {row} (passes : row -> bool) := filter (fun row => negb (passes row)).

Definition returns call winner :=
  match call with Returns answer => outcome_beq answer winner | _ => false end.

Example wythoff_table :
  failing (fun '(a, b, winner) => returns (Norm.outcome a b) winner) wythoff_cases = nil.
Proof. vm_compute. reflexivity. Qed.

Example box_table :
  failing (fun '(boxes, items, limit, winner) =>
    returns (Diagonal.outcome Powers.on_big_numbers boxes items limit) winner) box_cases = nil.
Proof. vm_compute. reflexivity. Qed.

(* A lane that always declined would satisfy its theorem, and so would a shortcut that allowed all. *)

Definition answers_both_ways (lane : Z -> Z -> option outcome) :=
  let gives wanted '(a, b, _) :=
    match lane a b with Some answer => outcome_beq answer wanted | None => false end in
  let u64_cases := filter (fun '(a, b, _) => Z.max a b <? 2 ^ 64) wythoff_cases in
  existsb (gives FirstPlayerWins) u64_cases && existsb (gives SecondPlayerWins) u64_cases.

Example lanes_settle_cases : answers_both_ways Ifma.lane && answers_both_ways (Avx2.lane 0) = true.
Proof. vm_compute. reflexivity. Qed.

Example shortcut_settles_a_case :
  existsb (fun '(a, b, _) => negb (Norm.leading_bits_allow_cold (Z.min a b) (Z.max a b)))
    wythoff_cases = true.
Proof. vm_compute. reflexivity. Qed.
