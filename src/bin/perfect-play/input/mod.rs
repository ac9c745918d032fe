//! From bytes to cases, by the rules of docs/program.md.
//!
//! The input goes one way:
//!
//! 1. `lines` decodes it, and cuts it into lines.
//! 2. `record_stream` makes a *record* of each line, or of several if a quoted cell has line breaks.
//! 3. `reader` gives the records above the first case to `preamble`, which sorts them into `titles`,
//!    a `header`, the count, and damaged rows.
//! 4. From the first case on, or from a line that is surely a bad one, every record is a row. A
//!    `layout` picks its `cells`, and each `number` in them is read.
//!
//! A *plain row* has a case's numbers in order and nothing else, as `3 5` has. `fast_path` reads the
//! simplest of those in place of steps 2 to 4.
//!
//! `N` is how many numbers a case has: 2 in Wythoff's game, and 3 in the box game. This module uses
//! nothing else of the program, so that the tests and the fuzzer can include it.

mod case;
mod cells;
mod column_numbers;
mod columns;
mod fast_path;
mod header;
mod layout;
mod limits;
mod lines;
mod messages;
mod names;
mod number;
mod plain_row;
mod preamble;
mod reader;
mod record;
mod record_stream;
mod row_numbers;
mod steady_read;
mod titles;
mod unknown_columns;

use std::io::Read;

pub use case::Case;
pub use columns::Columns;
use lines::Lines;
pub use messages::FatalError;
use reader::Reader;
pub use reader::{Event, Sink};
use record_stream::RecordStream;
use steady_read::SteadyRead;

pub struct Source<'a, R> {
    pub bytes: R,
    /// What a message calls it.
    pub name: &'a str,
    /// A person at a terminal expects a reply to each line, so no bad line may wait for the next.
    pub is_terminal: bool,
}

/// Reads the whole source, and reports what it finds to `sink`.
pub fn read<const N: usize>(
    source: Source<impl Read>,
    columns: &Columns<N>,
    sink: Sink<N>,
) -> Result<(), FatalError> {
    let mut lines = Lines::new(SteadyRead::new(source.bytes));
    let mut records = RecordStream::new(Reader::new(columns, source.is_terminal, sink));
    let unreadable = |cause| FatalError::Read(source.name.into(), cause);

    while lines.read_block().map_err(unreadable)? {
        loop {
            let bytes_taken = records.try_fast_path(lines.upcoming())?;
            lines.skip(bytes_taken);
            let Some(line) = lines.next_in_block() else { break };
            records.read_line(line)?;
        }
        records.pause()?;
    }
    if let Some(line) = lines.unended_line() {
        records.read_line(line)?;
    }
    records.finish()
}
