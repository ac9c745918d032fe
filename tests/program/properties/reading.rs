//! Runs the reader in this process, and keeps all that it reports.

use std::io::{self, Read};

use crate::program_input::{self, Case, Columns, Event, Source};

#[derive(Debug, PartialEq)]
pub enum Entry {
    Case(Vec<String>),
    Refusal(String),
}

impl Entry {
    pub fn case(numbers: &[impl ToString]) -> Self {
        Self::Case(numbers.iter().map(ToString::to_string).collect())
    }
}

#[derive(Debug, Default)]
pub struct Reading {
    /// Each with its line.
    pub entries: Vec<(u64, Entry)>,
    pub fatal_error: Option<String>,
    /// How many of the cases took the fast path.
    pub fast_cases: usize,
}

impl Reading {
    pub fn of<const N: usize>(bytes: &[u8]) -> Self {
        Self::with_columns::<N>(bytes, &Columns::Usual)
    }

    pub fn with_columns<const N: usize>(bytes: &[u8], columns: &Columns<N>) -> Self {
        Self::in_blocks(bytes, columns, u64::MAX)
    }

    /// Whether the program would end with status 0, if every case can be played.
    pub fn is_clean(&self) -> bool {
        self.fatal_error.is_none()
            && self.entries.iter().all(|(_, entry)| matches!(entry, Entry::Case(_)))
    }

    pub fn in_blocks<const N: usize>(bytes: &[u8], columns: &Columns<N>, block_len: u64) -> Self {
        let bytes = Trickle { bytes, block_len };
        Self::of_source::<N>(Source { bytes, name: "test", is_terminal: false }, columns)
    }

    pub fn of_source<const N: usize>(source: Source<impl Read>, columns: &Columns<N>) -> Self {
        let mut reading = Self::default();
        let result = program_input::read(source, columns, &mut |event| {
            reading.add(event);
            Ok(())
        });
        reading.fatal_error = result.err().map(|error| error.to_string());
        reading
    }

    fn add<const N: usize>(&mut self, event: Event<N>) {
        match event {
            Event::Run { first_line, cases } => {
                self.fast_cases += cases.len();
                let entries = cases.iter().map(|numbers| Entry::case(numbers));
                self.entries.extend((first_line..).zip(entries));
            }
            Event::Case { line, case } => {
                let entry = match case {
                    Ok(Case::Small(numbers)) => Entry::case(&numbers),
                    Ok(Case::Large(numbers)) => Entry::case(&numbers),
                    Err(refusal) => Entry::Refusal(refusal.to_string()),
                };
                self.entries.push((line.unwrap(), entry));
            }
            Event::Pause => {}
        }
    }
}

/// A source that gives at most `block_len` bytes at a time.
struct Trickle<'a> {
    bytes: &'a [u8],
    block_len: u64,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.bytes.by_ref().take(self.block_len).read(buffer)
    }
}
