//! The fixed-limb path: the classic game on `u64`, by multiplying with 128 bits of the golden ratio.

use crate::Outcome;

/// ψ = φ − 1, rounded down to 128 binary places. docs/wythoff.md proves that they are enough.
pub(crate) const PSI: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c834;

const PSI_HIGH: u128 = PSI >> 64;
const PSI_LOW: u128 = PSI as u64 as u128;

/// ⌊kψ⌋, exact for every `k`.
#[inline]
pub(crate) const fn floor_times_psi(k: u64) -> u64 {
    let k = k as u128;
    ((k * PSI_HIGH + ((k * PSI_LOW) >> 64)) >> 64) as u64
}

/// Who wins Wythoff's game from piles of `a` and `b` stones, given in either order.
///
/// Two players take turns to remove any number of stones from one pile, or the same number from both.
/// Whoever takes the last stone wins, so there is never a draw. The "first player" is the one to move.
///
/// That player loses exactly when the smaller pile is the piles' difference times the golden ratio,
/// rounded down. This function multiplies in integers, by 128 binary places of that ratio.
/// [A proof](crate::docs::wythoff#128-bits-are-enough-for-u64) shows that they are always enough, and
/// [a machine has checked](crate::docs::proofs#what-is-proved-of-compiled-code) the compiled code.
///
/// For piles past `u64`, use [`exact::outcome`]. [The module](crate::wythoff) has the winning moves,
/// other rules, and the same game with a chess queen.
///
/// # Limits and cost
///
/// Exact for every pair of `u64`. Takes constant time.
///
/// # Examples
///
/// ```
/// use perfect_play::{Outcome, wythoff};
///
/// assert_eq!(wythoff::outcome(3, 5), Outcome::SecondPlayerWins);
/// assert_eq!(wythoff::outcome(3, 4), Outcome::FirstPlayerWins);
///
/// // A lost position that a solution in `f64` calls a win, settled at compile time.
/// const VERDICT: Outcome = wythoff::outcome(165_580_140, 267_914_295);
/// assert_eq!(VERDICT, Outcome::SecondPlayerWins);
/// ```
///
#[cfg_attr(feature = "bigint", doc = "[`exact::outcome`]: crate::wythoff::exact::outcome")]
#[cfg_attr(not(feature = "bigint"), doc = "[`exact::outcome`]: crate#features")]
#[inline]
pub const fn outcome(a: u64, b: u64) -> Outcome {
    let smaller = if a < b { a } else { b };
    let gap = a.abs_diff(b);
    // Cold means smaller = gap + ⌊gap·ψ⌋. That sum may overflow, and a saturating one compiles to a
    // jump, which a CPU guesses wrongly. So this subtracts; no ⌊gap·ψ⌋ is as large as `u64::MAX`.
    let excess = if smaller >= gap { smaller - gap } else { u64::MAX };
    Outcome::from_cold(excess == floor_times_psi(gap))
}

/// The cold pair (⌊kφ⌋, ⌊kφ⌋ + k) with k = `index`, where φ is the golden ratio: (0, 0), (1, 2),
/// (3, 5), (4, 7), … From these the player to move loses.
///
/// In Zeckendorf form, where the digits stand for …, 8, 5, 3, 2, 1 and no two ones are neighbours,
/// the smaller pile ends in an even number of zeros, and the larger is the same with one more zero:
/// (4, 7) is (101, 1010).
///
/// # Limits and cost
///
/// It is `None` when the larger pile does not fit `u64`, which is for every index past
/// 7,046,029,254,386,353,130. Takes constant time.
///
/// # Examples
///
/// ```
/// use perfect_play::wythoff;
///
/// assert_eq!(wythoff::cold_pair(2), Some((3, 5)));
/// assert_eq!(wythoff::cold_pair(1_000_000), Some((1_618_033, 2_618_033)));
/// assert_eq!(wythoff::cold_pair(u64::MAX), None);
/// ```
#[inline]
#[must_use]
#[doc(alias = "P-position")]
pub const fn cold_pair(index: u64) -> Option<(u64, u64)> {
    // In 128 bits the sums cannot overflow, so they need no jump.
    let smaller = index as u128 + floor_times_psi(index) as u128;
    let larger = smaller + index as u128;
    if larger <= u64::MAX as u128 { Some((smaller as u64, larger as u64)) } else { None }
}

#[cfg(test)]
pub(crate) mod tests {
    use num_bigint::BigUint;

    use super::*;

    /// The binary places to which the error bounds are computed.
    pub(crate) const PLACES: u32 = 256;

    /// An upper bound on ψ − `limbs` / 2^`places`, in units of 2^−`PLACES`; `None` if negative.
    pub(crate) fn shortfall(limbs: u128, places: u32) -> Option<BigUint> {
        let root_five = (BigUint::from(5u32) << (2 * PLACES)).sqrt();
        let psi_rounded_down = (root_five - (BigUint::ONE << PLACES)) >> 1u32;
        let limbs = BigUint::from(limbs) << (PLACES - places);
        (limbs <= psi_rounded_down).then(|| psi_rounded_down + 1u32 - limbs)
    }

    /// The condition of the proof, √5·k²·ε ≤ 1 at the largest k, squared.
    fn is_enough(limbs: u128) -> bool {
        shortfall(limbs, 128).is_some_and(|error| {
            5u32 * BigUint::from(u64::MAX).pow(4) * error.pow(2) <= BigUint::ONE << (2 * PLACES)
        })
    }

    #[test]
    fn the_limbs_meet_the_error_bound() {
        assert!(is_enough((PSI_HIGH << 64) + PSI_LOW));
    }

    #[test]
    fn a_dropped_limb_or_any_wrong_bit_breaks_the_error_bound() {
        assert!(!is_enough(PSI_HIGH << 64));
        assert!((0..128).all(|bit| !is_enough(PSI ^ (1 << bit))));
    }
}
