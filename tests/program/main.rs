//! The program, run as a user runs it, and the properties of its reader.
#![cfg(feature = "cli")]

mod answers;
mod awkward_files;
mod box_order;
mod docs;
mod headers;
mod input;
mod io;
mod map;
#[allow(dead_code)]
#[path = "../../src/bin/perfect-play/input/mod.rs"]
mod program_input;
mod properties;
mod run;
mod seeded_properties;
#[path = "../support/mod.rs"]
mod support;
mod titles;
