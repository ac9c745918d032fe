(* What is proved. Rules.v gives the words their meaning, and Models/ has the models of the Rust code.
   The check makes the files in Source/ from the crate, on every run.

   This file only states the claims. It is compiled before Coq can see Lemmas/, which proves them, so
   nothing in there can change what they mean. *)

From Coq Require Import List.
From PerfectPlay Require Import Rules Models.Words Compiled.Llvm.
From PerfectPlay Require Source.Caller Source.GoldenRatioBits.
From PerfectPlay Require Models.ExactInequality Models.Ifma Models.Avx2 Models.Game Models.Diagonal.

(* [Caller.winner] is no model, but the compiler's output for Compiled/caller.rs. That calls
   `wythoff::outcome`, and returns 1 for the first player and 2 for the second. *)
Definition compiled_claim : Prop := forall a b,
  is_u64 a -> is_u64 b ->
  (Caller.winner a b = Number 1 /\ wins wythoff (a, b)) \/
  (Caller.winner a b = Number 2 /\ loses wythoff (a, b)).

(* A model that [Returns] an answer has passed each of its checks for overflow. *)
Definition names_the_winner (call : ending outcome) g p :=
  exists answer, call = Returns answer /\ has_outcome g p answer.

(* In the given width, the box game's `outcome` and `remoteness` answer rightly from a legal start,
   and `outcome` refuses any other start. *)
Definition solves width boxes items limit :=
  let legal := 1 <= boxes /\ 1 <= items /\ boxes ^ items < limit in
  (legal -> exists answer moves,
     Diagonal.outcome width boxes items limit = Returns answer /\
     has_outcome (box_game limit) (boxes, items) answer /\
     Diagonal.remoteness width boxes items limit = Returns moves /\
     has_remoteness (box_game limit) (boxes, items) moves) /\
  (~ legal -> Diagonal.outcome width boxes items limit = Refuses).

(* The number that these 64-bit words make, the least significant first. *)
Definition number_of words := fold_right (fun word higher => word + (higher << 64)) 0 words.

(* To prove a record is to prove each of its fields. *)
Record all_claims : Prop := {

  (* No position has two outcomes. So each answer below is the only right one. *)
  outcomes_exclude_each_other : forall g p one other,
    has_outcome g p one -> has_outcome g p other -> one = other;

  (* The classic Wythoff game, with piles that fit `u64`. *)

  the_compiled_outcome_is_right : compiled_claim;

  (* A lane that declines gives [None], not [Some answer]. *)
  an_ifma_lane_is_right_or_declines : forall a b answer,
    is_u64 a -> is_u64 b -> Ifma.lane a b = Some answer -> has_outcome wythoff (a, b) answer;

  an_avx2_lane_is_right_or_declines : forall neighbour a b answer,
    is_u64 a -> is_u64 b -> Avx2.lane neighbour a b = Some answer -> has_outcome wythoff (a, b) answer;

  (* The classic Wythoff game, with piles of any size. *)

  the_inequality_decides : forall smaller larger,
    0 <= smaller <= larger ->
    let gap := larger - smaller in
    loses wythoff (smaller, larger) <-> 0 <= gap * larger - smaller * smaller <= 2 * smaller - gap;

  (* The constants, in capitals, are read from long_multiplication.rs. [bits] is a number's length in binary. *)
  the_tiers_decide_without_overflow : forall smaller larger,
    0 <= smaller <= larger -> bits larger < LongMultiplication.MOST_LIMBS * LongMultiplication.LIMB_BITS ->
    exists answer,
      LongMultiplication.is_cold smaller larger = Returns answer /\
      (answer = true <-> loses wythoff (smaller, larger));

  (* This implies that the shortcut by leading bits rejects no lost position. *)
  the_exact_outcome_is_right : forall a b,
    0 <= a -> 0 <= b -> names_the_winner (ExactInequality.outcome a b) wythoff (a, b);

  (* ψ = φ − 1 is the positive root of ψ(ψ + 1) = 1. So this says that the table in golden_ratio_bits.rs
     holds ⌊ψ·2⁴⁰⁹⁶⌋. *)
  the_stored_bits_are_right :
    let psi := number_of GoldenRatioBits.PSI in
    let one := 2 ^ 4096 in
    length GoldenRatioBits.PSI = 64%nat /\ psi * (psi + one) <= one * one < (psi + 1) * (psi + 1 + one);

  (* Wythoff's game with any slack, in normal and in misère play. *)

  every_rule_set_is_solved_on_u64 : forall slack misere a b,
    is_u32 slack -> is_u64 a -> is_u64 b ->
    names_the_winner (Game.outcome slack misere a b) (wythoff_with slack misere) (a, b);

  every_rule_set_is_solved_on_big_numbers : forall slack misere a b,
    is_u32 slack -> 0 <= a -> 0 <= b ->
    names_the_winner (Game.exact_outcome slack misere a b) (wythoff_with slack misere) (a, b);

  (* The box game. *)

  the_box_game_is_solved_on_u64 : forall boxes items limit,
    is_u64 boxes -> is_u64 items -> is_u64 limit -> solves Powers.on_u64 boxes items limit;

  (* The bound on the limit is far past any memory. *)
  the_box_game_is_solved_on_big_numbers : forall boxes items limit,
    0 <= boxes -> 0 <= items -> bits limit <= 2 ^ 62 -> solves Powers.on_big_numbers boxes items limit
}.
