//! Arithmetic on `BigUint` that num-bigint lacks, or does at full precision where less will do.

mod power;
mod root;

pub(crate) use power::power_at_most;
pub(crate) use root::floor_root;

use num_bigint::BigUint;

/// The low 64 bits of `value >> shift`, in constant time.
pub(crate) fn word_at(value: &BigUint, shift: u64) -> u64 {
    let mut limbs = value.iter_u64_digits();
    let low = usize::try_from(shift / 64).ok().and_then(|skipped| limbs.nth(skipped));
    let Some(low) = low else { return 0 };
    let high = limbs.next().unwrap_or(0);
    (((u128::from(high) << 64) + u128::from(low)) >> (shift % 64)) as u64
}
