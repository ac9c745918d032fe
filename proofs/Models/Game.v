(* A model of `is_cold` in src/wythoff/solver/cold_pairs.rs, for any width [N], and of the two
   methods `Game::outcome` that call it. *)

From PerfectPlay Require Import Models.Words Models.Pile.

Definition first_gap slack misere := if (0 <? slack) && misere then 1 else 0.

(* Each test for a negative number, or for one that does not fit, is a `checked_sub`, `checked_mul` or
   `checked_add`. *)
Definition is_cold_with_slack N slack misere smaller gap :=
  let step := slack + 1 in
  let steps := gap - first_gap slack misere in
  if steps <? 0 then Returns false else
  let? (index, is_a_gap) := exact_quotient N steps step in
  let excess := if smaller <? index then gap else smaller - index in
  if index <? excess then Returns false else
  let scaled := excess * step in
  if negb (fits N scaled) then Returns false else
  let end_ := scaled + (if misere then 1 else step) in
  if negb (fits N end_) then Returns false else
  let? is_just_below := times_theta_is_just_below N gap end_ step in
  Returns (is_a_gap && is_just_below).

Definition is_cold N slack misere a b :=
  if 0 <? slack then is_cold_with_slack N slack misere (Z.min a b) (abs_diff a b)
  else if misere && (Z.max a b <=? 2) then
    let? sum := checked (fits N) (a + b) in
    Returns ((sum =? 1) || (sum =? 4))
  else is_classic_cold N a b.

(* `wythoff::Game::outcome`. *)
Definition outcome slack misere a b :=
  if (slack =? 0) && negb misere then fixed_limb_outcome a b
  else
    let? cold := is_cold on_u64 slack misere a b in
    Returns (from_cold cold).

(* `wythoff::exact::Game::outcome`. *)
Definition exact_outcome slack misere a b :=
  let? cold := is_cold on_big_numbers slack misere a b in
  Returns (from_cold cold).
