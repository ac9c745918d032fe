(* Runs the models on the tables in tests/data/, whose answers the Rust tests require too.
   Most checks list the rows that go wrong, so that a failure shows them. *)

From Coq Require Import List.
From PerfectPlay Require Import Models.Words Compiled.Llvm Source.Cases.
From PerfectPlay Require Source.Caller Models.Norm Models.Ifma Models.Avx2 Models.Diagonal.

Scheme Equality for outcome.

Definition failing {row} (passes : row -> bool) := filter (fun row => negb (passes row)).

Definition returns call winner :=
  match call with Returns answer => outcome_beq answer winner | _ => false end.

Definition u64_cases := filter (fun '(a, b, _) => Z.max a b <? 2 ^ 64) wythoff_cases.

Example exact_outcome :
  failing (fun '(a, b, winner) => returns (Norm.outcome a b) winner) wythoff_cases = nil.
Proof. vm_compute. reflexivity. Qed.

Example compiled_outcome :
  failing (fun '(a, b, winner) =>
    match Caller.winner a b, winner with
    | Number 1, FirstPlayerWins | Number 2, SecondPlayerWins => true
    | _, _ => false
    end) u64_cases = nil.
Proof. vm_compute. reflexivity. Qed.

Definition wrong_starts width :=
  failing (fun '(boxes, items, limit, winner) =>
    negb (Powers.fits width limit) || returns (Diagonal.outcome width boxes items limit) winner)
    box_cases.

Example box_game_on_u64 : wrong_starts Powers.on_u64 = nil.
Proof. vm_compute. reflexivity. Qed.

Example box_game_on_big_numbers : wrong_starts Powers.on_big_numbers = nil.
Proof. vm_compute. reflexivity. Qed.

Definition wrong_rows (lane : Z -> Z -> option outcome) :=
  failing (fun '(a, b, winner) =>
    match lane a b with Some answer => outcome_beq answer winner | None => true end) u64_cases.

Example ifma_lane : wrong_rows Ifma.lane = nil.
Proof. vm_compute. reflexivity. Qed.

Example avx2_lane : wrong_rows (Avx2.lane 0) = nil.
Proof. vm_compute. reflexivity. Qed.

(* A lane that always declined would satisfy its theorem, and so would a shortcut that allowed all. *)

Definition answers_both_ways (lane : Z -> Z -> option outcome) :=
  let gives wanted '(a, b, _) :=
    match lane a b with Some answer => outcome_beq answer wanted | None => false end in
  existsb (gives FirstPlayerWins) u64_cases && existsb (gives SecondPlayerWins) u64_cases.

Example lanes_settle_cases : answers_both_ways Ifma.lane && answers_both_ways (Avx2.lane 0) = true.
Proof. vm_compute. reflexivity. Qed.

Example shortcut_settles_a_case :
  existsb (fun '(a, b, _) => negb (Norm.leading_bits_allow_cold (Z.min a b) (Z.max a b)))
    wythoff_cases = true.
Proof. vm_compute. reflexivity. Qed.
