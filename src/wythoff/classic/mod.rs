//! Who wins the classic game, in four ways that check each other: `golden`, the two vector kernels
//! of `batch`, and `norm`. `long_golden` finds its cold pairs on `BigUint`.

pub(crate) mod batch;
#[cfg(feature = "bigint")]
mod columns;
pub(crate) mod golden;
#[cfg(feature = "bigint")]
pub(crate) mod long_golden;
#[cfg(feature = "bigint")]
pub(crate) mod norm;
