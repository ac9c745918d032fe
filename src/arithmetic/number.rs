//! What `u64` and `BigUint` have in common, so that each game's core is written once.

use num_traits::{CheckedAdd, CheckedMul, CheckedSub, NumRef};

/// A natural number. The checked sums and products are `None` past `u64`, and never for `BigUint`.
pub(crate) trait Number:
    NumRef + Clone + Ord + From<u64> + CheckedAdd + CheckedSub + CheckedMul
{
    /// `self - other`, or zero if that would be negative.
    fn excess_over(&self, other: &Self) -> Self {
        self.checked_sub(other).unwrap_or_else(Self::zero)
    }

    fn distance(&self, other: &Self) -> Self {
        self.max(other).excess_over(self.min(other))
    }

    /// `self * factor`, or `u64::MAX` where that does not fit the width.
    fn saturating_product(&self, factor: u64) -> Self {
        self.checked_mul(&factor.into()).unwrap_or_else(|| u64::MAX.into())
    }
}

impl Number for u64 {}

#[cfg(feature = "bigint")]
impl Number for num_bigint::BigUint {}
