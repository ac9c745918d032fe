(* A model of src/arithmetic/search.rs. Coq wants a bound on every loop, so [last_where] is also
   told a number that the answer does not exceed. *)

From PerfectPlay Require Import Models.Words.

Fixpoint double (turns : nat) (holds : Z -> bool) last_true first_false :=
  match turns with
  | S turns =>
      if holds first_false then double turns holds first_false (2 * first_false)
      else (last_true, first_false)
  | O => (last_true, first_false)
  end.

Fixpoint halve (turns : nat) (holds : Z -> bool) last_true first_false :=
  match turns with
  | S turns =>
      if 1 <? first_false - last_true then
        let middle := (last_true + first_false) / 2 in
        if holds middle then halve turns holds middle first_false
        else halve turns holds last_true middle
      else last_true
  | O => last_true
  end.

Definition last_where bound holds :=
  let turns := Z.to_nat (bits bound) in
  let '(last_true, first_false) := double turns holds 0 1 in
  halve turns holds last_true first_false.
