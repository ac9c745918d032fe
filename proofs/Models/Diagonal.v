(* A model of src/box_game/diagonal.rs, and of `Position::new` in solver.rs, for any width [N]. *)

From PerfectPlay Require Import Models.Words Models.Search Models.Powers.

Definition is_safe N boxes items max_safe_power := power_at_most N boxes items max_safe_power.
Definition is_odd x := x mod 2 =? 1.

Definition spare_items N boxes items max_safe_power :=
  let can_add added :=
    let? items := checked fits_u64 (items + added) in
    Returns (is_safe N boxes items max_safe_power) in
  if boxes =? 1 then Returns None else let? spare := last_where can_add in Returns (Some spare).

Definition spare_boxes N boxes items max_safe_power :=
  let? one_more := checked (fits N) (boxes + 1) in
  if is_safe N one_more items max_safe_power then
    let? root := floor_root N max_safe_power items in
    checked (fits N) (root - boxes)
  else Returns 0.

(* The steps to the end of the diagonal, and the boxes and items to spare there. The Rust code
   skips [spare_boxes] where the items decide. *)
Definition end_of N boxes items limit :=
  let items := Z.min items (2 ^ 64 - 1) in (* as exact.rs does with a `BigUint` *)
  let max_safe_power := saturating_sub limit 1 in
  if (boxes =? 0) || (items =? 0) || negb (is_safe N boxes items max_safe_power) then Refuses else
  let is_safe_after steps :=
    fits N (boxes + steps) && is_safe N (boxes + steps) (saturating_add items steps) max_safe_power in
  let? steps := last_where (fun steps => Returns (is_safe_after steps)) in
  let? boxes := checked (fits N) (boxes + steps) in
  let? items := checked fits_u64 (items + steps) in
  let? boxes_left := spare_boxes N boxes items max_safe_power in
  let? items_left := spare_items N boxes items max_safe_power in
  Returns (steps, boxes_left, items_left).

Definition outcome N boxes items limit :=
  let? (_, boxes_left, items_left) := end_of N boxes items limit in
  Returns
    match items_left with
    | Some items => if is_odd items || is_odd boxes_left then FirstPlayerWins else SecondPlayerWins
    | None => if is_odd boxes_left then FirstPlayerWins else Draw
    end.

Definition safe_moves boxes (items : option Z) : option Z :=
  match items with
  | Some items => Some
      (if items =? 1 then 1 else
       match is_odd boxes, is_odd items with
       | true, true => Z.min boxes items
       | true, false => boxes
       | false, true => items
       | false, false => Z.max boxes items
       end)
  | None => if is_odd boxes then Some boxes else None
  end.

Definition remoteness N boxes items limit :=
  let? (steps, boxes_left, items_left) := end_of N boxes items limit in
  match safe_moves boxes_left items_left with
  | Some moves =>
      let? other_moves := checked fits_u64 (2 * steps + 1) in
      let? moves := checked (fits N) (moves + other_moves) in
      Returns (Some moves)
  | None => Returns None
  end.
