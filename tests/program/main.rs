//! The program, run as a user runs it, and its reader against a reference reader.
#![cfg(feature = "cli")]

mod answers;
mod docs;
mod generated_files;
mod headers;
mod input;
mod io;
mod map;
mod reader;
#[allow(dead_code)]
#[path = "../../src/bin/perfect-play/input/mod.rs"]
mod reader_source;
mod reference_reader;
mod run;
#[path = "../support/mod.rs"]
mod support;
