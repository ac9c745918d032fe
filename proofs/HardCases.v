(* Runs the models on the tables in tests/data/, whose answers the Rust tests require too. As the
   models are proved right, this ties Rules.v to those answers. *)

From Coq Require Import List.
From PerfectPlay Require Import Models.Words Source.Cases.
From PerfectPlay Require Models.ExactInequality Models.Ifma Models.Avx2 Models.Game Models.Diagonal.

Example wythoff_table :
  map (fun '(a, b, _) => ExactInequality.outcome a b) wythoff_cases = map Returns (map snd wythoff_cases).
Proof. vm_compute. reflexivity. Qed.

Example rules_table :
  let outcome '(slack, misere, a, b, _) := Game.exact_outcome slack misere a b in
  map outcome wythoff_rules_cases = map Returns (map snd wythoff_rules_cases).
Proof. vm_compute. reflexivity. Qed.

Example rules_table_on_u64 :
  let u64_cases := filter (fun '(_, _, a, b, _) => Z.max a b <? 2 ^ 64) wythoff_rules_cases in
  let outcome '(slack, misere, a, b, _) := Game.outcome slack misere a b in
  map outcome u64_cases = map Returns (map snd u64_cases).
Proof. vm_compute. reflexivity. Qed.

Example box_table :
  let outcome '(boxes, items, limit, _) := Diagonal.outcome Powers.on_big_numbers boxes items limit in
  map outcome box_cases = map Returns (map snd box_cases).
Proof. vm_compute. reflexivity. Qed.

(* A lane that always declined would satisfy its theorem, and so would a shortcut that allowed all. *)

Definition answers_both_ways (lane : Z -> Z -> option outcome) :=
  let u64_cases := filter (fun '(a, b, _) => Z.max a b <? 2 ^ 64) wythoff_cases in
  let answers := map (fun '(a, b, _) => lane a b) u64_cases in
  In (Some FirstPlayerWins) answers /\ In (Some SecondPlayerWins) answers.

Example lanes_settle_cases : answers_both_ways Ifma.lane /\ answers_both_ways (Avx2.lane 0).
Proof. vm_compute. tauto. Qed.

Example shortcut_settles_a_case :
  existsb (fun '(a, b, _) => negb (ExactInequality.leading_bits_allow_cold (Z.min a b) (Z.max a b)))
    wythoff_cases = true.
Proof. vm_compute. reflexivity. Qed.
