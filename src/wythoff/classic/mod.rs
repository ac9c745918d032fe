//! Who wins the classic game, in three ways that check each other.

pub(crate) mod batch;
#[cfg(feature = "bigint")]
mod columns;
pub(crate) mod golden;
#[cfg(feature = "bigint")]
pub(crate) mod norm;
