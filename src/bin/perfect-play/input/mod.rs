//! From bytes to cases, by the rules of docs/program.md.
//!
//! The input passes through three stages:
//!
//! 1. `lines` decodes it, and cuts it into lines.
//! 2. `records` joins the lines of a quoted cell into one record. It also hands plain lines of
//!    small numbers to `fast_path`.
//! 3. `reader` gives the records above the first case to `preamble`, and the rest to `layout`.
//!
//! This module uses nothing else of the program, so that the tests and the fuzzer can include it.

mod box_order;
mod case;
mod cells;
mod count;
mod doubts;
mod event;
mod fast_path;
mod header;
mod layout;
mod limits;
mod lines;
mod messages;
mod names;
mod preamble;
mod reader;
mod record;
mod records;
mod separator;
mod text;
mod thousands;
mod title;
mod waiting;

use std::io::Read;

pub use case::Case;
pub use event::{Event, Sink};
use lines::Lines;
pub use messages::FatalError;
use reader::Reader;
use records::Records;

pub struct Source<'a, R> {
    pub bytes: R,
    /// What a message calls it.
    pub name: &'a str,
    /// A person at a terminal expects a reply to each line, so no bad line may wait for the next.
    pub is_terminal: bool,
}

/// Reads the whole source, and reports what it finds to `sink`.
pub fn read<const N: usize>(source: Source<impl Read>, sink: Sink<N>) -> Result<(), FatalError> {
    let mut lines = Lines::new(source.bytes);
    let mut records = Records::new(Reader::new(sink, source.is_terminal));
    let unreadable = |cause| FatalError::Read(source.name.into(), cause);

    while lines.read_block().map_err(unreadable)? {
        loop {
            let bytes_taken = records.read_plain_lines(lines.upcoming())?;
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
