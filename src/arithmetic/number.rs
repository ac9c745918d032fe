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
}

// The same results as the defaults, in fewer instructions.
impl Number for u64 {
    #[inline]
    fn excess_over(&self, other: &u64) -> u64 {
        u64::saturating_sub(*self, *other)
    }

    #[inline]
    fn distance(&self, other: &u64) -> u64 {
        self.abs_diff(*other)
    }
}

#[cfg(feature = "bigint")]
impl Number for num_bigint::BigUint {}
