//! 51nod 1185: Wythoff's game, in one file that needs no crate.
//!
//! Reads a count, and that many pairs of piles. Prints each winner: `A`, who moves first, or `B`.
//! The judge's piles go up to 10^18, and this is exact for every `u64`.
//!
//! The proof is in perfect-play's [docs/wythoff.md](../docs/wythoff.md), under "Any size".

use std::io::{self, Read, Write};

/// Whether the player to move loses. That is so when low <= gap * phi < low + 1, where phi is the
/// golden ratio. Since phi^2 = phi + 1, both comparisons can be made in whole numbers.
fn is_cold(a: u64, b: u64) -> bool {
    let low = u128::from(a.min(b));
    let high = u128::from(a.max(b));
    let gap = high - low;
    low * low <= gap * high && gap * (high + 1) <= low * (low + 2)
}

fn solve() -> io::Result<()> {
    let refusal = |reason| io::Error::new(io::ErrorKind::InvalidData, reason);
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    // Some editors start a file with a byte order mark.
    let mut words = input.trim_start_matches('\u{feff}').split_whitespace();
    let mut number = || match words.next().map(str::parse::<u64>) {
        Some(Ok(number)) => Ok(number),
        _ => Err(refusal("a number is missing or malformed")),
    };

    let mut answers = String::new();
    for _ in 0..number()? {
        let (a, b) = (number()?, number()?);
        answers += if is_cold(a, b) { "B\n" } else { "A\n" };
    }
    if words.next().is_some() {
        return Err(refusal("input is left over: the first number must count the pairs"));
    }
    io::stdout().write_all(answers.as_bytes())
}

fn main() {
    match solve() {
        Err(ref error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("error: {}", error);
            std::process::exit(1);
        }
        _ => {}
    }
}
