(* The rules of the two games, and what it means to win, lose or draw.

   To read Coq: [Z] is the integers, of any size, and [Prop] is the type of statements. [/\] is
   "and", [\/] "or", [~] "not", [->] "implies" and [<->] "just when". [f x y] is f(x, y). *)

From Coq Require Export ZArith.
#[global] Open Scope Z_scope.

(* In both games a position is a pair of numbers. *)
Definition position : Type := Z * Z.

(* Two players move in turn. A player loses by having no move, or by making a fatal position. *)
Record game := {
  move : position -> position -> Prop; (* one move leads from the first to the second *)
  fatal : position -> Prop
}.

(* Wythoff's game: take stones from one pile, or from both in amounts that differ by at most the
   slack. In normal play whoever takes the last stone wins, as the other player then has no move.
   In misère play whoever takes it loses. *)
Definition wythoff_with (slack : Z) (misere : bool) : game := {|
  move '(a, b) '(a', b') :=
    let from_a := a - a' in
    let from_b := b - b' in
    0 <= from_a <= a /\ 0 <= from_b <= b /\ 0 < from_a + from_b /\
    (from_a = 0 \/ from_b = 0 \/ Z.abs (from_a - from_b) <= slack);
  fatal '(a, b) := misere = true /\ a = 0 /\ b = 0
|}.

(* The classic game has no slack, and normal play. *)
Definition wythoff : game := wythoff_with 0 false.

(* The box game: add a box or an item. Whoever makes boxes^items reach the limit loses. *)
Definition box_game (limit : Z) : game := {|
  move '(boxes, items) next := next = (boxes + 1, items) \/ next = (boxes, items + 1);
  fatal '(boxes, items) := limit <= boxes ^ items
|}.

(* [wins_within g n p]: in game g, the player to move at p can force a win in at most n moves,
   counting those of both players. [loses_within g n p]: the other player can.
   "Inductive" means that they hold only where these three rules show that they do. *)
Inductive wins_within (g : game) : Z -> position -> Prop :=
| last_move_was_fatal n p :
    0 <= n -> fatal g p -> wins_within g n p
| some_move_wins n p next :
    move g p next -> loses_within g (n - 1) next -> wins_within g n p
with loses_within (g : game) : Z -> position -> Prop :=
| every_move_loses n p :
    0 <= n -> ~ fatal g p -> (forall next, move g p next -> wins_within g (n - 1) next) ->
    loses_within g n p.

(* Every position has finitely many moves, so a forced win always has such a bound. *)
Definition wins g p := exists n, wins_within g n p.
Definition loses g p := exists n, loses_within g n p.

(* The first player is the one to move. *)
Inductive outcome := FirstPlayerWins | SecondPlayerWins | Draw.

Definition has_outcome g p (result : outcome) : Prop :=
  match result with
  | FirstPlayerWins => wins g p
  | SecondPlayerWins => loses g p
  | Draw => ~ wins g p /\ ~ loses g p
  end.

(* The remoteness is the number of moves that remain when the winner hurries and the loser delays:
   the least n within which either player can force a win. A draw has [None]. *)
Definition has_remoteness g p (remoteness : option Z) : Prop :=
  match remoteness with
  | Some moves => forall n, wins_within g n p \/ loses_within g n p <-> moves <= n
  | None => has_outcome g p Draw
  end.
