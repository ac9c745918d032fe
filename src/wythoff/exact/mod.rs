//! Wythoff's game for piles of any size. Needs the feature `bigint`.
//!
//! [`Game`] has the methods of the [`u64` game](super::Game), but for `move_count`, `nth_move` and
//! Grundy tables.
//!
//! On long piles, most calls take a few times as long as multiplying the piles once.
//! [Performance](crate::docs::performance) has the figures.
//!
//! ```
//! use perfect_play::{BigUint, Outcome, wythoff::exact};
//!
//! let a: BigUint = "11400714819323198487".parse()?;
//! let b: BigUint = "18446744073709551618".parse()?;
//! assert_eq!(exact::outcome(&a, &b), Outcome::SecondPlayerWins);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod game;

pub use game::Game;

use num_bigint::BigUint;

use super::classic::exact_inequality;
use crate::Outcome;

/// Who wins Wythoff's game from piles of `a` and `b` stones, of any size and in either order.
///
/// Two players take turns to remove any number of stones from one pile, or the same number from both.
/// Whoever takes the last stone wins, so there is never a draw. The "first player" is the one to move.
///
/// That player loses exactly when the smaller pile is the piles' difference times the golden ratio,
/// rounded down. This function tests that by an inequality between products of the piles, so it needs
/// no digit of the ratio. [A proof](crate::docs::wythoff#any-size-with-no-φ) derives the inequality.
///
/// For piles that fit `u64`, [`wythoff::outcome`](super::outcome) gives the same answer sooner.
///
/// # Limits and cost
///
/// Exact at any size. Costs at most a few multiplications of the piles' length, and allocates nothing
/// for piles of up to 269 digits. Unrelated piles past `u64` are nearly always settled by their
/// leading bits, in constant time and with no allocation.
///
/// # Examples
///
/// ```
/// use perfect_play::{BigUint, Outcome, wythoff::exact};
///
/// let googol = BigUint::from(10u32).pow(100);
/// let (a, b) = exact::cold_pair(&googol); // the lost position whose piles differ by that much
/// assert_eq!(exact::outcome(&a, &b), Outcome::SecondPlayerWins);
/// assert_eq!(exact::outcome(&a, &(b + 1u32)), Outcome::FirstPlayerWins);
/// ```
///
/// Piles that come as `u128` convert with `into`, and text with `parse`:
///
/// ```
/// use perfect_play::{BigUint, Outcome, wythoff::exact};
///
/// let (a, b): (u128, u128) = (161_803_398_874_989_484_820, 261_803_398_874_989_484_820);
/// assert_eq!(exact::outcome(&a.into(), &b.into()), Outcome::SecondPlayerWins);
///
/// let a: BigUint = "16180339887498948482045868343656381177203".parse()?;
/// let b: BigUint = "26180339887498948482045868343656381177203".parse()?;
/// assert_eq!(exact::outcome(&a, &b), Outcome::SecondPlayerWins);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// This function and [`wythoff::outcome`](super::outcome) find the winner by different mathematics, and
/// they agree where floats go wrong:
///
/// ```
/// use perfect_play::{Outcome, wythoff};
///
/// let (a, b): (u64, u64) = (165_580_140, 267_914_295);
/// assert_eq!(wythoff::outcome(a, b), Outcome::SecondPlayerWins);
/// assert_eq!(wythoff::exact::outcome(&a.into(), &b.into()), Outcome::SecondPlayerWins);
///
/// // The true product is just below a + 1. In `f64` it reaches that, so the position seems won.
/// let golden_ratio = (1.0 + 5f64.sqrt()) / 2.0;
/// assert_eq!(((b - a) as f64 * golden_ratio) as u64, a + 1);
/// ```
pub fn outcome(a: &BigUint, b: &BigUint) -> Outcome {
    Outcome::from_cold(exact_inequality::is_cold(a, b))
}

/// The cold pair (⌊kφ⌋, ⌊kφ⌋ + k) with k = `index`, where φ is the golden ratio.
///
/// # Limits and cost
///
/// Exact at any size. Costs a few multiplications of the index's length.
///
/// # Examples
///
/// ```
/// use perfect_play::{BigUint, wythoff::exact};
///
/// let (smaller, _) = exact::cold_pair(&BigUint::from(10u32).pow(30));
/// assert_eq!(smaller.to_string(), "1618033988749894848204586834365");
/// ```
#[must_use]
pub fn cold_pair(index: &BigUint) -> (BigUint, BigUint) {
    Game::CLASSIC.cold_pair(index)
}
