//! HDU 2177: every way to win Wythoff's game.
//!
//! Reads pairs of piles, up to `0 0` or the end of the input. Prints `0` if the first
//! player loses. Otherwise prints `1`, and then each position that a winning move
//! leaves.

mod shared;

use std::io::Write;
use std::process::ExitCode;

use perfect_play::wythoff::Game;

fn main() -> ExitCode {
    shared::run_on_input(solve)
}

fn solve(input: &mut shared::Input, output: &mut shared::Output) -> shared::Result {
    while input.has_more() {
        let a = input.number("the first pile")?;
        let b = input.number("the second pile")?;
        if (a, b) == (0, 0) {
            break;
        }
        let positions = positions_after_winning_moves(a, b);
        writeln!(output, "{}", if positions.is_empty() { 0 } else { 1 })?;
        for (smaller, larger) in positions {
            writeln!(output, "{smaller} {larger}")?;
        }
    }
    Ok(())
}

/// In the judge's form: the move on both piles first, the smaller pile first, and no repeats.
fn positions_after_winning_moves(a: u64, b: u64) -> Vec<(u64, u64)> {
    let mut wins: Vec<_> = Game::CLASSIC.winning_moves(a, b).collect();
    wins.sort_by_key(|win| win.take_a != win.take_b);
    let mut positions = Vec::new();
    for win in wins {
        let (left_a, left_b) = (a - win.take_a, b - win.take_b);
        let position = (left_a.min(left_b), left_a.max(left_b));
        if !positions.contains(&position) {
            positions.push(position);
        }
    }
    positions
}
