//! Where the reader sends what it has read.

use perfect_play::BigUint;

use super::refusal::{Place, Refusal};

/// Receives, in order, one call for each line that needs an answer. A case has `N` numbers.
pub trait Sink<const N: usize> {
    fn small_case(&mut self, place: Place, numbers: [u64; N]);

    /// At least one of the numbers is past `u64`.
    fn large_case(&mut self, place: Place, numbers: &[BigUint; N]);

    fn refuse(&mut self, place: Place, cause: Refusal);
}
