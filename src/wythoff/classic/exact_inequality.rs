//! The exact path: the classic game on `BigUint`, by an inequality in integers that needs no golden
//! ratio. docs/wythoff.md derives it.

use num_bigint::BigUint;

use super::long_multiplication;
use crate::arithmetic::big::leading_word;

/// How many bits of the larger pile the shortcut reads.
const LEADING_BITS: u64 = 64;

/// The norm of a cold pair's leading bits has at most this many bits.
const LEADING_NORM_BITS: u32 = 66;

pub(crate) fn is_cold(a: &BigUint, b: &BigUint) -> bool {
    let (smaller, larger) = if a <= b { (a, b) } else { (b, a) };
    leading_bits_allow_cold(smaller, larger)
        && long_multiplication::is_cold(smaller, larger)
            .unwrap_or_else(|| is_cold_by_products(smaller, larger))
}

/// Tests 0 ≤ gap·larger − smaller² ≤ 2·smaller − gap, for piles too long for `long_multiplication`.
fn is_cold_by_products(smaller: &BigUint, larger: &BigUint) -> bool {
    let gap = larger - smaller;
    let (product, square) = (&gap * larger, smaller * smaller);
    square <= product && product + gap <= square + smaller + smaller
}

/// The same norm, of the leading 64 bits alone. docs/wythoff.md bounds it for a cold pair.
fn leading_bits_allow_cold(smaller: &BigUint, larger: &BigUint) -> bool {
    let shift = larger.bits().saturating_sub(LEADING_BITS);
    let smaller = u128::from(leading_word(smaller, shift));
    let larger = u128::from(leading_word(larger, shift));
    ((larger - smaller) * larger).abs_diff(smaller * smaller) >> LEADING_NORM_BITS == 0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Outcome;
    use crate::wythoff::classic::fixed_limb;
    use crate::wythoff::exact::cold_pair;

    /// Only piles of thousands of digits reach the products, so few other tests do.
    #[test]
    fn the_products_agree_with_the_scalar_kernel() {
        for (smaller, larger) in
            (0..150u64).flat_map(|larger| (0..=larger).map(move |a| (a, larger)))
        {
            let is_cold = is_cold_by_products(&smaller.into(), &larger.into());
            assert_eq!(Outcome::from_cold(is_cold), fixed_limb::outcome(smaller, larger));
        }
    }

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
