//! Arithmetic on `BigUint` that num-bigint lacks, or does at full precision where less will do.

mod power;
mod root;

pub(crate) use power::power_at_most;
pub(crate) use root::floor_root;

use num_bigint::BigUint;

/// `value >> shift`, which must fit 64 bits. Takes constant time.
pub(crate) fn leading_word(value: &BigUint, shift: u64) -> u64 {
    // From the top, because on 32-bit targets `nth` walks over every word that it skips.
    let words = value.iter_u64_digits();
    let dropped_words = usize::try_from(shift / 64).unwrap_or(usize::MAX);
    let kept_words = words.len().saturating_sub(dropped_words);
    let kept = words.rev().take(kept_words).fold(0, |high, low| high << 64 | u128::from(low));
    (kept >> (shift % 64)) as u64
}
