//! From bytes to cases, by the rules of docs/program.md.
//!
//! A line goes through three folders, and `reader` joins them:
//!
//! 1. `text/` turns bytes into *records*. A record is a line, or several if a quoted cell has line
//!    breaks.
//! 2. `head/` takes the records above the first case, and sorts them into titles, a header, the
//!    count and damaged rows.
//! 3. `rows/` turns each later record into its case.
//!
//! `head/` uses the other two, `rows/` uses `text/`, and `text/` uses neither.
//!
//! `N` is how many numbers a case has: 2 in Wythoff's game, and 3 in the box game. This module uses
//! nothing else of the program, so that the tests and the fuzzer can include it.

mod columns;
mod head;
mod limits;
mod messages;
mod reader;
mod rows;
mod text;

use std::io::Read;

pub use columns::Columns;
pub use messages::FatalError;
use reader::Reader;
pub use reader::{Event, Sink};
pub use rows::Case;
use text::{Lines, RecordStream};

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
    let mut lines = Lines::new(source.bytes);
    let mut records = RecordStream::default();
    let mut reader = Reader::new(columns, source.is_terminal, sink);
    let unreadable = |cause| FatalError::Read(source.name.into(), cause);

    while lines.read_block().map_err(unreadable)? {
        loop {
            if let Some(first_line) = records.start_of_next_record() {
                let taken = reader.try_fast_path(first_line, lines.upcoming())?;
                records.skip(taken.lines);
                lines.skip(taken.bytes);
            }
            let Some(line) = lines.next_in_block() else { break };
            records.read_line(line, &mut reader)?;
        }
        reader.pause()?;
    }
    if let Some(line) = lines.unended_line() {
        records.read_line(line, &mut reader)?;
    }
    records.finish(&mut reader)?;
    reader.finish()
}
