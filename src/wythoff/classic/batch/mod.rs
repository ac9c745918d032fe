//! Many positions at once: picks a back end for the CPU.

#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod ifma;
mod portable;

use crate::Outcome;

/// Writes who wins the classic game from each of `positions` to the same index of `out`.
///
/// The answers are those of [`outcome`](crate::wythoff::outcome), exact for every pair. With the feature
/// `std`, a CPU with AVX-512 IFMA takes eight positions at a time; that is detected at run time and
/// needs no compiler flag. Allocates nothing.
///
/// # Panics
///
/// If the two slices differ in length.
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
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    if let Some(ifma) = ifma::Ifma::detect() {
        return ifma.outcomes(positions, out);
    }
    portable::outcomes(positions, out);
}

#[cfg(test)]
mod tests;
