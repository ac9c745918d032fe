//! What the two widths, `u64` and `BigUint`, share. Nothing here knows either game.

#[cfg(feature = "bigint")]
pub(crate) mod big;
mod number;
mod powers;
mod search;

pub(crate) use number::Number;
pub(crate) use powers::Powers;
pub(crate) use search::last_where;
