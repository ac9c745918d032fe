//! The library through its public interface. One binary, because each one more is slow to build.

mod box_game;
mod extremes;
mod grundy;
mod memory;
#[path = "../support/mod.rs"]
mod support;
mod wythoff_outcomes;
mod wythoff_strategy;
