//! Luogu P1839: the box game, where whoever makes boxes^items *exceed* n loses.
//!
//! Reads n, a count, and that many pairs `boxes items`. Prints each winner: `Masha`,
//! who moves first, or `Stas`, or `Missing` for a draw.

mod judge;

use perfect_play::{Outcome, box_game};

fn main() -> judge::Result {
    let mut input = judge::Input::read()?;
    // The library's limit is the least power that loses, and n itself is still safe.
    let limit = input.number_in("n", 1..=u64::MAX - 1)? + 1;
    for _ in 0..input.number("the count of positions")? {
        let (boxes, items) = (input.number("the boxes")?, input.number("the items")?);
        let outcome = box_game::outcome(boxes, items, limit).map_err(|why| why.to_string())?;
        let winner = match outcome {
            Outcome::FirstPlayerWins => "Masha",
            Outcome::SecondPlayerWins => "Stas",
            Outcome::Draw => "Missing",
        };
        println!("{winner}");
    }
    Ok(())
}
