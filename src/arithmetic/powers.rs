//! Powers and roots in each width's own arithmetic. Only integers decide.

use core::hint::select_unpredictable;

use super::Number;

/// Every argument but a `ceiling` must be positive.
pub(crate) trait Powers: Number {
    /// Whether `self` to the power `exponent` is at most `ceiling`.
    fn power_at_most(&self, exponent: u64, ceiling: &Self) -> bool;

    /// The largest number whose power `degree` is at most `self`.
    fn floor_root(&self, degree: u64) -> Self;

    fn is_odd(&self) -> bool;
}

impl Powers for u64 {
    #[inline]
    fn power_at_most(&self, exponent: u64, ceiling: &u64) -> bool {
        // From 64 on, the exponent makes no difference: the power is 1 or overflows.
        self.checked_pow(exponent.min(64) as u32).is_some_and(|power| power <= *ceiling)
    }

    fn floor_root(&self, degree: u64) -> u64 {
        match degree {
            1 => *self,
            2 => self.isqrt(),
            // The commonest of the rest. A constant degree needs no loop for its powers.
            3 => root_bit_by_bit(*self, 3),
            _ => root_bit_by_bit(*self, degree),
        }
    }

    fn is_odd(&self) -> bool {
        self % 2 == 1
    }
}

/// With no branch on a bit, which the CPU would guess wrongly half the time.
#[inline(always)]
fn root_bit_by_bit(value: u64, degree: u64) -> u64 {
    let top_bit = value.ilog2() / degree.min(64) as u32;
    (0..top_bit).rev().fold(1 << top_bit, |root, bit| {
        let larger = root | 1 << bit;
        select_unpredictable(larger.power_at_most(degree, &value), larger, root)
    })
}

#[cfg(feature = "bigint")]
impl Powers for num_bigint::BigUint {
    fn power_at_most(&self, exponent: u64, ceiling: &Self) -> bool {
        super::big::power_at_most(self, exponent, ceiling)
    }

    fn floor_root(&self, degree: u64) -> Self {
        super::big::floor_root(self, degree)
    }

    fn is_odd(&self) -> bool {
        self.bit(0)
    }
}
