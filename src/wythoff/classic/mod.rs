//! Who wins the classic game, in ways that check each other: `fixed_limb` and the vector kernels of
//! `batch` on `u64`, and `exact_inequality` on `BigUint`. `golden_ratio_bits` finds its cold pairs on
//! `BigUint`.

pub(crate) mod batch;
#[cfg(feature = "bigint")]
pub(crate) mod exact_inequality;
pub(crate) mod fixed_limb;
#[cfg(feature = "bigint")]
pub(crate) mod golden_ratio_bits;
#[cfg(feature = "bigint")]
mod long_multiplication;
