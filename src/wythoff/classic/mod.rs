//! Who wins the classic game, in three ways that check each other.

pub(crate) mod batch;
pub(crate) mod golden;
#[cfg(feature = "bigint")]
pub(crate) mod norm;
