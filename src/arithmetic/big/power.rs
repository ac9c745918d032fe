//! Compares a power with a number, most often without computing the power.

use num_bigint::BigUint;
use num_traits::Pow;

use super::leading_word;

/// Whether `base` to the power `exponent` is at most `ceiling`. Both must be positive.
pub(crate) fn power_at_most(base: &BigUint, exponent: u64, ceiling: &BigUint) -> bool {
    if *base == BigUint::ONE {
        return *base <= *ceiling;
    }
    // Past this test the power has at most twice the bits of `ceiling`.
    if (base.bits() - 1).saturating_mul(exponent) >= ceiling.bits() {
        return false;
    }
    power_at_most_by_leading_bits(base, exponent, ceiling)
        .unwrap_or_else(|| Pow::pow(base, exponent) <= *ceiling)
}

/// The answer, if bounds on the power from below and above both give it.
fn power_at_most_by_leading_bits(base: &BigUint, exponent: u64, ceiling: &BigUint) -> Option<bool> {
    let (base, ceiling) = (Rounded::down(base), Rounded::down(ceiling));
    let at_least = base.power(exponent, |product| product);
    if at_least >= ceiling.next_up() {
        return Some(false);
    }
    let at_most = base.next_up().power(exponent, Rounded::next_up);
    if at_most <= ceiling { Some(true) } else { None }
}

/// The positive number `leading · 2^(bits − 64)`. The top bit of `leading` is set, so the derived
/// order is the order of the numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rounded {
    bits: u64,
    leading: u64,
}

impl Rounded {
    const ONE: Self = Self { bits: 1, leading: 1 << 63 };

    fn down(value: &BigUint) -> Self {
        let bits = value.bits();
        let word = leading_word(value, bits.saturating_sub(64));
        Self { bits, leading: word << word.leading_zeros() }
    }

    /// Exceeds every number that rounds down to `self`.
    fn next_up(self) -> Self {
        match self.leading.checked_add(1) {
            Some(leading) => Self { leading, ..self },
            None => Self { bits: self.bits + 1, ..Self::ONE },
        }
    }

    /// The product, rounded down.
    fn times(self, other: Self) -> Self {
        let product = u128::from(self.leading) * u128::from(other.leading);
        let spare = product.leading_zeros();
        Self {
            bits: self.bits + other.bits - u64::from(spare),
            leading: (product << spare >> 64) as u64,
        }
    }

    /// Squares and multiplies, passing each rounded-down product through `adjust`.
    fn power(self, exponent: u64, adjust: impl Fn(Self) -> Self) -> Self {
        let mut power = self;
        for bit in (0..exponent.ilog2()).rev() {
            power = adjust(power.times(power));
            if (exponent >> bit) & 1 == 1 {
                power = adjust(power.times(self));
            }
        }
        power
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leading_bits_settle_all_but_the_closest_comparisons() {
        let all_ones = (BigUint::ONE << 200u32) - 1u32;
        for base in
            [2u32.into(), 3u32.into(), u64::MAX.into(), all_ones, BigUint::from(7u32).pow(90u32)]
        {
            for exponent in [1, 2, 3, 64, 127, 1000] {
                let power = Pow::pow(&base, exponent);
                let compare = |ceiling| power_at_most_by_leading_bits(&base, exponent, &ceiling);
                let nudge = (&power >> 48u32) + 1u32;
                assert_eq!(compare(&power + &nudge), Some(true), "{base}^{exponent}");
                assert_eq!(compare(&power - &nudge), Some(false), "{base}^{exponent}");
                assert_ne!(compare(&power - 1u32), Some(true), "{base}^{exponent}");
                assert_eq!(compare(power.clone()), None, "{base}^{exponent}");
                assert!(power_at_most(&base, exponent, &power));
                assert!(!power_at_most(&base, exponent, &(power - 1u32)));
            }
        }
    }
}
