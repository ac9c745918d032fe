//! Luogu P1839: the box game, where whoever makes boxes^items *exceed* n loses.
//!
//! Reads n, a count, and that many pairs `boxes items`. Prints each winner: `Masha`,
//! who moves first, or `Stas`, or `Missing` for a draw.

mod shared;

use std::io::Write;
use std::process::ExitCode;

use perfect_play::{Outcome, box_game};

fn main() -> ExitCode {
    shared::run_on_input(solve)
}

fn solve(input: &mut shared::Input, output: &mut shared::Output) -> shared::Result {
    // The library's limit is the least power that loses, and n itself is still safe.
    let limit = input.number_in("n", 1..=u64::MAX - 1)? + 1;
    for _ in 0..input.number("the count of positions")? {
        let boxes = input.number("the boxes")?;
        let items = input.number("the items")?;
        let winner = match box_game::outcome(boxes, items, limit)? {
            Outcome::FirstPlayerWins => "Masha",
            Outcome::SecondPlayerWins => "Stas",
            Outcome::Draw => "Missing",
        };
        writeln!(output, "{winner}")?;
    }
    Ok(())
}
