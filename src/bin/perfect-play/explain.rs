//! A best move in plain words.

use std::fmt::Display;

use perfect_play::{BigUint, box_game, wythoff};

/// `best` is the position that the move leaves, and the move.
pub fn wythoff<N: Display + PartialEq + From<u8>>(
    best: Option<((N, N), wythoff::Move<N>)>,
    remoteness: N,
) -> String {
    let Some(((a, b), wythoff::Move { take_a, take_b })) = best else {
        return "no stones are left; 0 moves remain".into();
    };
    let taken = if take_b == N::from(0) {
        format!("{take_a} from the first pile")
    } else if take_a == N::from(0) {
        format!("{take_b} from the second pile")
    } else if take_a == take_b {
        format!("{take_a} from each pile")
    } else {
        format!("{take_a} from the first pile and {take_b} from the second")
    };
    let remaining = counted(&remoteness, "move remains", "moves remain");
    format!("take {taken}, leaving ({a}, {b}); {remaining}, counting this one")
}

pub fn box_game(best: box_game::Move, boxes: &BigUint, items: &BigUint, limit: &BigUint) -> String {
    let (added, boxes, items) = match best {
        box_game::Move::AddBox => ("a box", boxes + 1u32, items.clone()),
        box_game::Move::AddItem => ("an item", boxes.clone(), items + 1u32),
    };
    let is_over = box_game::exact::outcome(&boxes, &items, limit).is_err();
    let ending = if is_over { "; every move reaches the limit" } else { "" };
    let (boxes, items) = (counted(&boxes, "box", "boxes"), counted(&items, "item", "items"));
    format!("add {added}, making {boxes} and {items}{ending}")
}

fn counted<N: Display + PartialEq + From<u8>>(count: &N, singular: &str, plural: &str) -> String {
    format!("{count} {}", if *count == N::from(1) { singular } else { plural })
}
