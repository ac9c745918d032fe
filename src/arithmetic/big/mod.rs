//! Arithmetic on `BigUint` that num-bigint lacks, or does at full precision where less will do.

#[cfg(feature = "serde")]
mod decimal;
mod power;
mod root;

#[cfg(feature = "serde")]
pub(crate) use decimal::parse_decimal;
pub(crate) use power::power_at_most;
pub(crate) use root::floor_root;

use num_bigint::BigUint;

/// `value >> shift`, which must fit 64 bits. Takes constant time.
#[inline(always)]
pub(crate) fn leading_word(value: &BigUint, shift: u64) -> u64 {
    // From the top, because on 32-bit targets `nth` walks over every word that it skips.
    let mut words = value.iter_u64_digits();
    let kept_words = (words.len() as u64).saturating_sub(shift / 64);
    let mut next_word = || u128::from(words.next_back().unwrap_or(0));
    let kept = match kept_words {
        0 => 0,
        1 => next_word(),
        _ => next_word() << 64 | next_word(),
    };
    (kept >> (shift % 64)) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_leading_word_is_a_shift() {
        for value in (0..100u32).map(|exponent| BigUint::from(7u32).pow(exponent) - 1u32) {
            for shift in (value.bits().saturating_sub(64)..400).chain([u64::MAX]) {
                assert_eq!(BigUint::from(leading_word(&value, shift)), &value >> shift);
            }
        }
    }
}
