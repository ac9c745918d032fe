//! USACO, Cow Checkers: Wythoff's game, played with a queen on a board.
//!
//! Reads the board's size `M N`, a count, and that many positions `x y`. Prints each
//! winner: `Bessie`, who moves first, or `Farmer John`.

mod shared;

use std::io::Write;
use std::process::ExitCode;

use perfect_play::{Outcome, wythoff};

fn main() -> ExitCode {
    shared::run_on_input(solve)
}

fn solve(input: &mut shared::Input, output: &mut shared::Output) -> shared::Result {
    // The queen only moves towards the corner, so the board's size does not matter.
    input.number("the board's width")?;
    input.number("the board's height")?;
    for _ in 0..input.number("the count of positions")? {
        let x = input.number("x")?;
        let y = input.number("y")?;
        let bessie_wins = wythoff::outcome(x, y) == Outcome::FirstPlayerWins;
        writeln!(output, "{}", if bessie_wins { "Bessie" } else { "Farmer John" })?;
    }
    Ok(())
}
