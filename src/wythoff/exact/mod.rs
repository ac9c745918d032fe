//! Wythoff's game for piles of any size. Needs the feature `bigint`.
//!
//! Nothing here approximates φ, so this module and the `u64` functions check each other.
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

use crate::Outcome;
use crate::big::word_at;

/// Who wins the classic game from piles `a` and `b`, given in either order. Needs the feature
/// `bigint`.
///
/// Exact at any size. Costs at most two multiplications of the piles' size. Unrelated piles past
/// `u64` are nearly always settled by their leading bits, in constant time and with no allocation.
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
    let (smaller, larger) = (a.min(b), a.max(b));
    Outcome::from_cold(leading_bits_allow_cold(smaller, larger) && is_cold(smaller, larger))
}

/// The cold pair (⌊kφ⌋, ⌊kφ⌋ + k) with k = `index`. Needs the feature `bigint`.
///
/// Exact at any size. Costs one squaring and one integer square root.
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

/// Tests 0 ≤ gap·larger − smaller² ≤ 2·smaller − gap, which docs/wythoff.md derives.
fn is_cold(smaller: &BigUint, larger: &BigUint) -> bool {
    let gap = larger - smaller;
    let (product, square) = (&gap * larger, smaller * smaller);
    // These sums work in place. At a hundred digits, allocation is much of the cost.
    square <= product && product + gap <= square + smaller + smaller
}

/// The same norm, of the leading 64 bits alone. docs/wythoff.md bounds it for a cold pair.
fn leading_bits_allow_cold(smaller: &BigUint, larger: &BigUint) -> bool {
    let shift = larger.bits().saturating_sub(64);
    let [smaller, larger] = [smaller, larger].map(|pile| u128::from(word_at(pile, shift)));
    ((larger - smaller) * larger).abs_diff(smaller * smaller) >> 66 == 0
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A shortcut that settled nothing would pass every other test.
    #[test]
    fn leading_bits_settle_a_position_just_off_the_ray() {
        let (smaller, larger) = cold_pair(&BigUint::from(7u32).pow(500));
        let nudge = &larger >> 60u32;
        assert!(leading_bits_allow_cold(&smaller, &larger));
        assert!(!leading_bits_allow_cold(&smaller, &(&larger + &nudge)));
        assert!(!leading_bits_allow_cold(&smaller, &(&larger - &nudge)));
    }
}
