(* A model of the trait `Pile` in src/wythoff/solver/pile.rs, but for its type
   `Theta`, which no winner needs. A [width] stands for a type that has the trait. A step is given by
   its size. *)

From PerfectPlay Require Import Models.Words Compiled.Llvm.
From PerfectPlay Require Source.Caller Models.ExactInequality.

Record width := {
  fits : Z -> bool;
  classic_outcome : Z -> Z -> ending outcome;
  exact_quotient : Z -> Z -> ending (Z * bool);
  times_theta_is_just_below : Z -> Z -> Z -> ending bool
}.

Definition is_classic_cold N a b :=
  let? answer := classic_outcome N a b in
  Returns match answer with SecondPlayerWins => true | _ => false end.

(* `fixed_limb::outcome` needs no model: it is the function that Compiled/caller.rs calls. *)
Definition fixed_limb_outcome a b :=
  match Caller.winner a b with
  | Number 1 => Returns FirstPlayerWins
  | Number 2 => Returns SecondPlayerWins
  | _ => Fails
  end.

(* From rules.rs, where `Rules::new` computes the reciprocal. *)
Definition divide_exactly number step :=
  let reciprocal := (2 ^ 64 - 1) / step in
  let? rounded_up := checked fits_u128 (number * reciprocal + (2 ^ 64 - 1)) in
  let quotient := u64 (rounded_up >> 64) in
  Returns (quotient, u64 (quotient * step) =? number).

(* From rounding/on_u64.rs. A product of two `u64` always fits `u128`. *)
Definition is_at_most_times_theta v m step :=
  v * v <=? m * saturating_sub m (saturating_mul step v).

(* "end" is a word of Coq's, so Rust's `end` is [end_]. *)
Definition on_u64 := {|
  fits := fits_u64;
  classic_outcome := fixed_limb_outcome;
  exact_quotient := divide_exactly;
  times_theta_is_just_below m end_ step :=
    Returns (is_at_most_times_theta (saturating_sub end_ step) m step &&
             negb (is_at_most_times_theta end_ m step))
|}.

Definition on_big_numbers := {|
  fits x := 0 <=? x;
  classic_outcome := ExactInequality.outcome;
  exact_quotient number step :=
    let quotient := number / step in
    Returns (quotient, quotient * step =? number);
  times_theta_is_just_below m end_ step :=
    let start := saturating_sub end_ step in
    let square := start * start in
    let room := m * saturating_sub m (start * step) in
    let? distance := checked (fun x => 0 <=? x) (end_ - start) in
    let gain := (m * step + start + end_) * distance in
    Returns ((square <=? room) && (room <? square + gain))
|}.
