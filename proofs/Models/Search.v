(* A model of src/arithmetic/search.rs. Coq wants a bound on every loop, so each gets 64 turns. *)

From PerfectPlay Require Import Models.Words.

Fixpoint halve (turns : nat) (holds : Z -> ending bool) last_true first_false :=
  match turns with
  | O => Fails
  | S turns =>
      let? distance := checked fits_u64 (first_false - last_true) in
      if 1 <? distance then
        let middle := (last_true + first_false) / 2 in
        let? still_holds := holds middle in
        if still_holds then halve turns holds middle first_false
        else halve turns holds last_true middle
      else Returns last_true
  end.

Fixpoint double (turns : nat) (holds : Z -> ending bool) last_true first_false :=
  match turns with
  | O => Fails
  | S turns =>
      let? still_holds := holds first_false in
      if still_holds then
        let? doubled := checked fits_u64 (2 * first_false) in
        double turns holds first_false doubled
      else halve 64 holds last_true first_false
  end.

Definition last_where holds := double 64 holds 0 1.
