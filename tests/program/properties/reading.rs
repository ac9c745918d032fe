//! Runs the reader in this process, and keeps all that it reports.

use std::io::{self, Read};

use crate::program_input::{self, Case, Event, Source};

#[derive(Debug, PartialEq)]
pub enum Entry {
    Case(Vec<String>),
    Refusal(String),
    Warning(String),
}

impl Entry {
    pub fn case(numbers: &[impl ToString]) -> Self {
        Self::Case(numbers.iter().map(ToString::to_string).collect())
    }

    pub fn is_warning(&self) -> bool {
        matches!(self, Self::Warning(_))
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
        Self::in_blocks::<N>(bytes, u64::MAX)
    }

    pub fn in_blocks<const N: usize>(bytes: &[u8], block_len: u64) -> Self {
        let bytes = Trickle { bytes, block_len };
        Self::of_source::<N>(Source { bytes, name: "test", is_terminal: false })
    }

    pub fn of_source<const N: usize>(source: Source<impl Read>) -> Self {
        let mut reading = Self::default();
        let result = program_input::read::<N>(source, &mut |event| {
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
            Event::Warning { line, warning } => {
                self.entries.push((line, Entry::Warning(warning.to_string())));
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
