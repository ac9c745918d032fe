//! The library through its public interface. One binary, because each one more is slow to build.

mod box_game;
#[cfg(feature = "bigint")]
mod box_widths;
mod extremes;
mod first_failures;
#[cfg(feature = "alloc")]
mod grundy;
mod memory;
mod move_count;
#[cfg(feature = "alloc")]
mod rays;
#[cfg(feature = "serde")]
mod stored;
mod sums;
#[path = "../support/mod.rs"]
mod support;
#[cfg(feature = "alloc")]
mod table_filling;
mod values;
mod wythoff_outcomes;
mod wythoff_rules;
mod wythoff_strategy;
#[cfg(feature = "bigint")]
mod wythoff_widths;
