//! QOJ 13103: the k-th cell of Wythoff's game that has the Grundy value g, by rising x.
//!
//! Reads pairs `g k`, up to `0 0` or the end of the input. Prints each cell as `x y`.

mod shared;

use std::io::Write;
use std::process::ExitCode;

use perfect_play::wythoff::GrundyRays;

/// The judge's limits. They also bound the memory, at about 30 MB.
const MAX_VALUE: u64 = 10;
const MAX_RANK: u64 = 500_000;

fn main() -> ExitCode {
    shared::run_on_input(solve)
}

fn solve(input: &mut shared::Input, output: &mut shared::Output) -> shared::Result {
    let mut queries = Vec::new();
    while input.has_more() {
        let value = input.number_in("g", 0..=MAX_VALUE)?;
        // Only the closing `0 0` may have k = 0.
        let least_rank = if value == 0 { 0 } else { 1 };
        let rank = input.number_in("k", least_rank..=MAX_RANK)?;
        if (value, rank) == (0, 0) {
            break;
        }
        // Each x from 0 on has just one cell with the value, and k counts from 1.
        queries.push((rank - 1, value));
    }

    let max_x = queries.iter().map(|&(x, _)| x).max().unwrap_or(0);
    let rays = GrundyRays::new(max_x, MAX_VALUE)?;
    for (x, value) in queries {
        let y = rays.partner(x, value).expect("the rays cover every query");
        writeln!(output, "{x} {y}")?;
    }
    Ok(())
}
