//! Many positions at once: picks a back end for the CPU.
//!
//! The back ends take their instructions from `cpu`. In unit tests that is a software emulator, so each
//! back end's own source runs on every machine.

#[cfg(any(test, all(feature = "std", target_arch = "x86_64")))]
mod avx2;
#[cfg(any(test, all(feature = "std", target_arch = "x86_64")))]
mod driver;
#[cfg(test)]
mod emulator;
#[cfg(any(test, all(feature = "std", target_arch = "x86_64")))]
mod ifma;

#[cfg(all(not(test), feature = "std", target_arch = "x86_64"))]
mod cpu {
    pub(super) use core::arch::x86_64::*;
    pub(super) use std::is_x86_feature_detected;
}
#[cfg(test)]
use emulator as cpu;

use super::fixed_limb;
use crate::Outcome;

/// Writes who wins the classic game from each of `positions` to the same index of `out`. The
/// answers are those of [`outcome`](crate::wythoff::outcome).
///
/// # Limits and cost
///
/// Exact for every pair of `u64`. Takes a time linear in the number of positions, and allocates
/// nothing. With the feature `std`, an x86-64 CPU with AVX2 or AVX-512 IFMA takes eight positions
/// at a time. That is detected at run time, and needs no compiler flag.
///
/// # Panics
///
/// If the two slices differ in length.
///
/// # Examples
///
/// ```
/// use perfect_play::Outcome::{Draw, FirstPlayerWins, SecondPlayerWins};
/// use perfect_play::wythoff;
///
/// let positions = [(3, 5), (3, 4), (1, 9)];
/// let mut winners = [Draw; 3];
/// wythoff::outcomes(&positions, &mut winners);
/// assert_eq!(winners, [SecondPlayerWins, FirstPlayerWins, FirstPlayerWins]);
/// ```
#[track_caller]
pub fn outcomes(positions: &[(u64, u64)], out: &mut [Outcome]) {
    assert_eq!(positions.len(), out.len(), "`positions` and `out` must have the same length");
    #[cfg(any(test, all(feature = "std", target_arch = "x86_64")))]
    if let Some(ifma) = ifma::Ifma::detect() {
        return ifma.outcomes(positions, out);
    } else if let Some(avx2) = avx2::Avx2::detect() {
        return avx2.outcomes(positions, out);
    }
    one_by_one(positions, out);
}

/// The back end for every CPU.
fn one_by_one(positions: &[(u64, u64)], out: &mut [Outcome]) {
    for (&(a, b), outcome) in positions.iter().zip(out) {
        *outcome = fixed_limb::outcome(a, b);
    }
}

#[cfg(test)]
mod tests;
