//! Wythoff's game for piles of any size. Needs the feature `bigint`.
//!
//! [`Game`] has the methods of the [`u64` game](super::Game), but for `move_count`, `nth_move` and
//! Grundy tables.
//!
//! Costs are counted in *roundings*. A rounding multiplies a pile by the irrational number behind the
//! rules, such as the golden ratio, and rounds down. With no slack and up to 1,200 digits, that takes
//! half a product of the piles' size. Otherwise it takes one product, and finding the irrational number
//! takes about one more. A call finds it once, and again only if it meets a much longer pile. Rare
//! piles, such as Fibonacci numbers, take up to three more products.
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

/// Who wins the classic game from piles `a` and `b`, given in either order. Needs the feature
/// `bigint`.
///
/// # Limits and cost
///
/// Exact at any size. Costs about two products of the piles' size at most, and allocates nothing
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

/// The cold pair (⌊kφ⌋, ⌊kφ⌋ + k) with k = `index`, where φ is the golden ratio. Needs the feature
/// `bigint`.
///
/// # Limits and cost
///
/// Exact at any size. Costs one [rounding](self).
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
