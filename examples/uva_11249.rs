//! UVa 11249: Wythoff's game, where the amounts taken from both piles may differ by up
//! to a slack.
//!
//! Reads a count of blocks. Each is a slack, a count, and that many pairs of piles.
//! Prints `WINNING` or `LOSING` for the player to move, and an empty line after each
//! block.

mod shared;

use std::io::Write;
use std::process::ExitCode;

use perfect_play::Outcome;
use perfect_play::wythoff::Game;

fn main() -> ExitCode {
    shared::run_on_input(solve)
}

fn solve(input: &mut shared::Input, output: &mut shared::Output) -> shared::Result {
    for _ in 0..input.number("the count of blocks")? {
        let slack = input.number_in("the slack", 0..=u32::MAX.into())?;
        let game = Game::CLASSIC.with_slack(slack.try_into()?);
        for _ in 0..input.number("the count of pairs")? {
            let a = input.number("the first pile")?;
            let b = input.number("the second pile")?;
            let mover_wins = game.outcome(a, b) == Outcome::FirstPlayerWins;
            writeln!(output, "{}", if mover_wins { "WINNING" } else { "LOSING" })?;
        }
        writeln!(output)?;
    }
    Ok(())
}
