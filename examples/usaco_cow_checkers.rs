//! USACO, Cow Checkers: Wythoff's game, played with a queen on a board.
//!
//! Reads the board's size `M N`, a count, and that many positions `x y`. Prints each
//! winner: `Bessie`, who moves first, or `Farmer John`.

mod judge;

use perfect_play::{Outcome, wythoff};

fn main() -> judge::Result {
    let mut input = judge::Input::read()?;
    // The queen only moves towards the corner, so the board's size does not matter.
    input.number("the board's width")?;
    input.number("the board's height")?;
    for _ in 0..input.number("the count of positions")? {
        let (x, y) = (input.number("x")?, input.number("y")?);
        let bessie_wins = wythoff::outcome(x, y) == Outcome::FirstPlayerWins;
        println!("{}", if bessie_wins { "Bessie" } else { "Farmer John" });
    }
    Ok(())
}
