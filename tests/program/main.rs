//! The program, run as a user runs it, and the properties of its reader.
#![cfg(feature = "cli")]

mod answers;
mod awkward_files;
mod bars;
mod column_numbers;
mod columns;
mod docs;
mod grundy_table;
mod headers;
mod input;
mod io;
mod map;
mod numbers;
mod pile_order;
#[allow(dead_code)]
#[path = "../../src/bin/perfect-play/input/mod.rs"]
mod program_input;
mod properties;
mod quotes;
mod row_numbers;
mod run;
mod seeded_properties;
#[path = "../support/mod.rs"]
mod support;
mod titles;
mod unknown_columns;
mod winning_moves;
