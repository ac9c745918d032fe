//! The limits that keep the reader's memory from growing with the input.

pub const MOST_DIGITS: usize = 100_000;

/// In bytes. It also bounds a row whose cells have line breaks, and all waiting lines together.
pub const LONGEST_LINE: usize = 1 << 20;

/// So many lines may wait for the first case.
pub const MOST_WAITING_LINES: usize = 100;
