(* What is proved. Rules.v gives the words their meaning, and Models/ has the models of the Rust code.
   Only the statements need reading: Coq checks what stands between "Proof" and "Qed". *)

From PerfectPlay Require Import Rules Models.Words Compiled.Llvm.
From PerfectPlay Require Source.Caller Models.Norm Models.Ifma Models.Avx2 Models.Diagonal.
From PerfectPlay Require Lemmas.Basics Lemmas.Norm Lemmas.Caller Lemmas.Ifma.
From PerfectPlay Require Lemmas.Avx2 Lemmas.Powers Lemmas.Diagonal.

(* No position has two outcomes. So each answer below is the only right one. *)
Theorem outcomes_exclude_each_other : forall g p one other,
  has_outcome g p one -> has_outcome g p other -> one = other.
Proof. exact Basics.outcome_unique. Qed.

(* Wythoff's game, with piles of any size. *)

Theorem the_inequality_decides : forall smaller larger,
  0 <= smaller <= larger ->
  let gap := larger - smaller in
  loses wythoff (smaller, larger) <-> 0 <= gap * larger - smaller * smaller <= 2 * smaller - gap.
Proof. exact Norm.loses_by_inequality. Qed.

(* A model that [Returns] an answer has passed each of its checks for overflow. The constants, in
   capitals, are read from columns.rs, and [bits] is the length of a number in binary. *)
Theorem the_columns_decide_without_overflow : forall smaller larger,
  0 <= smaller <= larger -> bits larger < Columns.MOST_LIMBS * Columns.LIMB_BITS ->
  exists answer,
    Columns.is_cold smaller larger = Returns answer /\
    (answer = true <-> loses wythoff (smaller, larger)).
Proof. exact Norm.columns_find_losses. Qed.

(* This implies that the shortcut by leading bits rejects no lost position. *)
Theorem the_exact_outcome_is_right : forall a b,
  0 <= a -> 0 <= b ->
  exists answer, Norm.outcome a b = Returns answer /\ has_outcome wythoff (a, b) answer.
Proof. exact Norm.norm_is_right. Qed.

(* Wythoff's game, with piles that fit `u64`. *)

(* [Caller.winner] is no model, but the compiler's output for Compiled/caller.rs. That calls
   `wythoff::outcome`, and returns 1 for the first player and 2 for the second. *)
Theorem the_compiled_outcome_is_right : forall a b,
  is_u64 a -> is_u64 b ->
  (Caller.winner a b = Number 1 /\ wins wythoff (a, b)) \/
  (Caller.winner a b = Number 2 /\ loses wythoff (a, b)).
Proof. exact Caller.winner_is_right. Qed.

(* A lane that declines gives [None], not [Some answer]. *)
Theorem an_ifma_lane_is_right_or_declines : forall a b answer,
  is_u64 a -> is_u64 b -> Ifma.lane a b = Some answer -> has_outcome wythoff (a, b) answer.
Proof. exact Ifma.ifma_is_right. Qed.

Theorem an_avx2_lane_is_right_or_declines : forall neighbour a b answer,
  is_u64 a -> is_u64 b -> Avx2.lane neighbour a b = Some answer -> has_outcome wythoff (a, b) answer.
Proof. exact Avx2.avx2_is_right. Qed.

(* The box game. In the given width, `outcome` and `remoteness` answer rightly from a legal start,
   with no overflow, and `outcome` refuses any other start. *)
Definition solves width boxes items limit :=
  let legal := 1 <= boxes /\ 1 <= items /\ boxes ^ items < limit in
  (legal -> exists answer moves,
     Diagonal.outcome width boxes items limit = Returns answer /\
     has_outcome (box_game limit) (boxes, items) answer /\
     Diagonal.remoteness width boxes items limit = Returns moves /\
     has_remoteness (box_game limit) (boxes, items) moves) /\
  (~ legal -> Diagonal.outcome width boxes items limit = Refuses).

Theorem the_box_game_is_solved_on_u64 : forall boxes items limit,
  is_u64 boxes -> is_u64 items -> is_u64 limit -> solves Powers.on_u64 boxes items limit.
Proof. intros ? ? ? [] [] ?%Powers.u64_serves. now apply Diagonal.solver_is_right. Qed.

(* The bound on the limit is far past any memory. *)
Theorem the_box_game_is_solved_on_big_numbers : forall boxes items limit,
  0 <= boxes -> 0 <= items -> bits limit <= 2 ^ 62 -> solves Powers.on_big_numbers boxes items limit.
Proof. intros ? ? ? ? ? ?%Powers.big_numbers_serve. now apply Diagonal.solver_is_right. Qed.
