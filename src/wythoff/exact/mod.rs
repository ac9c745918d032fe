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

/// Who wins the classic game from piles `a` and `b`, given in either order.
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
/// let (a, b) = exact::cold_pair(&googol);
/// assert_eq!(exact::outcome(&a, &b), Outcome::SecondPlayerWins);
/// assert_eq!(exact::outcome(&a, &(b + 1u32)), Outcome::FirstPlayerWins);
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
