//! The examples, run as a user runs them.

mod judges;
mod oracles;
mod play;
mod reading;
mod run;
#[path = "../support/mod.rs"]
mod support;
