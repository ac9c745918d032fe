//! Integer roots. num-bigint's own take every Newton step at full precision.

use num_bigint::BigUint;
use num_traits::Pow;

use super::power_at_most;

/// The largest integer whose power `degree` is at most `value`. The degree must be positive.
///
/// Finds the leading half of the root from the leading half of `value`, and the rest by one Newton
/// step. docs/box-game.md proves that the step overshoots by one at most.
pub(crate) fn floor_root(value: &BigUint, degree: u64) -> BigUint {
    let root_bits = value.bits().div_ceil(degree);
    let degree_bits = u64::from(degree.ilog2()) + 1;
    let missing_bits = root_bits.saturating_sub(degree_bits) / 2;
    if missing_bits == 0 {
        return root_bit_by_bit(value, degree, root_bits);
    }
    let leading = floor_root(&(value >> (degree * missing_bits)), degree) + 1u32;
    // The guess is `leading << missing_bits`; its zeros stay out of the power and the division.
    let quotient = (value >> ((degree - 1) * missing_bits)) / Pow::pow(&leading, degree - 1);
    let root = ((leading << missing_bits) * (degree - 1) + quotient) / degree;
    if power_at_most(&root, degree, value) { root } else { root - 1u32 }
}

fn root_bit_by_bit(value: &BigUint, degree: u64, root_bits: u64) -> BigUint {
    let mut root = BigUint::ZERO;
    for bit in (0..root_bits).rev() {
        root.set_bit(bit, true);
        let fits = power_at_most(&root, degree, value);
        root.set_bit(bit, fits);
    }
    root
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_is_floor_root(value: &BigUint, degree: u64) {
        let root = floor_root(value, degree);
        assert!(Pow::pow(&root, degree) <= *value, "root {degree} of {value}");
        assert!(Pow::pow(root + 1u32, degree) > *value, "root {degree} of {value}");
    }

    #[test]
    fn roots_of_small_numbers() {
        for value in 0..20_000u32 {
            (1..=4).for_each(|degree| assert_is_floor_root(&value.into(), degree));
        }
    }

    /// A root just above a power of two gets the worst guess for its length.
    #[test]
    fn roots_beside_exact_powers() {
        for degree in [1, 2, 3, 4, 7, 8, 15, 31, 100] {
            for bits in 1..140u32 {
                let round = BigUint::ONE << bits;
                let just_above = [0u32, 1, 2, 4, 8].map(|offset| &round + offset);
                for root in just_above.into_iter().chain([&round - 1u32, &round * 5u32 / 7u32]) {
                    let power = Pow::pow(root, degree);
                    assert_is_floor_root(&(&power - 1u32), degree);
                    assert_is_floor_root(&power, degree);
                }
            }
        }
    }
}
