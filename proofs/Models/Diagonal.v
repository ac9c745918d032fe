(* A model of src/box_game/diagonal.rs, in integers of any size. *)

From PerfectPlay Require Import Models.Words Models.Search.

(* As in the Rust code, a huge exponent is cut short where it makes no difference. *)
Definition is_safe boxes items most_ways := boxes ^ Z.min items (bits most_ways) <=? most_ways.

Definition floor_root value degree := last_where value (fun root => is_safe root degree value).
Definition is_odd x := x mod 2 =? 1.

Definition spare_items boxes items most_ways : option Z :=
  if boxes =? 1 then None
  else Some (last_where most_ways (fun added => is_safe boxes (items + added) most_ways)).

Definition spare_boxes boxes items most_ways :=
  if is_safe (boxes + 1) items most_ways then floor_root most_ways items - boxes else 0.

Record diagonal_end := { steps : Z; boxes_left : Z; items_left : option Z }.

Definition end_of boxes items limit :=
  let most_ways := saturating_sub limit 1 in
  let steps := last_where most_ways (fun steps => is_safe (boxes + steps) (items + steps) most_ways) in
  {| steps := steps;
     boxes_left := spare_boxes (boxes + steps) (items + steps) most_ways;
     items_left := spare_items (boxes + steps) (items + steps) most_ways |}.

Definition outcome last :=
  match items_left last with
  | Some items =>
      if is_odd items || is_odd (boxes_left last) then FirstPlayerWins else SecondPlayerWins
  | None => if is_odd (boxes_left last) then FirstPlayerWins else Draw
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

Definition remoteness last : option Z :=
  match safe_moves (boxes_left last) (items_left last) with
  | Some moves => Some (moves + (2 * steps last + 1))
  | None => None
  end.
