//! UVa 11735: the chance that the first player wins, if the queen starts anywhere in a
//! rectangle.
//!
//! Reads a count, and that many rectangles `x1 y1 x2 y2`, which include their edges.
//! Prints `Board i: p / q`, in lowest terms.

mod shared;

use std::io::Write;
use std::process::ExitCode;

use perfect_play::wythoff::Game;

/// The judge stops at 10⁶. Up to here, an area fits `u64`.
const MAX_COORDINATE: u64 = 4_000_000_000;

fn main() -> ExitCode {
    shared::run_on_input(solve)
}

fn solve(input: &mut shared::Input, output: &mut shared::Output) -> shared::Result {
    for board in 1..=input.number("the count of boards")? {
        let x1 = input.number_in("x1", 0..=MAX_COORDINATE)?;
        let y1 = input.number_in("y1", 0..=MAX_COORDINATE)?;
        let x2 = input.number_in("x2", x1..=MAX_COORDINATE)?;
        let y2 = input.number_in("y2", y1..=MAX_COORDINATE)?;
        let area = (x2 - x1 + 1) * (y2 - y1 + 1);
        let won = area - Game::CLASSIC.cold_count(x1..=x2, y1..=y2);
        let divisor = greatest_common_divisor(won, area);
        writeln!(output, "Board {board}: {} / {}", won / divisor, area / divisor)?;
    }
    Ok(())
}

fn greatest_common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
