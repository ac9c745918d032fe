//! The function that `proofs/check` compiles, with the crate's `wythoff::outcome` inlined into it.

use perfect_play::{Outcome, wythoff};

/// The numbers are given here, so the proof does not depend on how an `Outcome` is stored.
#[unsafe(no_mangle)]
pub fn winner(a: u64, b: u64) -> u8 {
    match wythoff::outcome(a, b) {
        Outcome::FirstPlayerWins => 1,
        Outcome::SecondPlayerWins => 2,
        Outcome::Draw => 0,
    }
}
