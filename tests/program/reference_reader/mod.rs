//! A slow, obvious reader of whole files, and its comparison with the program's streaming one.
//!
//! The property test and the fuzzer both include this module, with the program's `input` beside it.

mod file;
mod line;
mod names;
mod table;

use perfect_play::BigUint;

use super::reader_source::{BoxNames, Fault, Names, Place, Reader, Refusal, Sink, WythoffNames};
pub use file::Event;
pub use names::Game;

/// Feeds `bytes` to the program's reader in blocks of each length.
pub fn assert_readers_agree(game: Game, bytes: &[u8], block_lens: &[usize]) {
    let expected = file::read(bytes, game);
    for &block_len in block_lens {
        let events = match game {
            Game::Wythoff => streamed(&WythoffNames, bytes, block_len),
            Game::Box => streamed(&BoxNames, bytes, block_len),
        };
        assert_eq!(events, expected, "{}", bytes.escape_ascii());
    }
}

pub fn streamed<const N: usize>(
    names: &'static dyn Names<N>,
    bytes: &[u8],
    block_len: usize,
) -> Vec<Event> {
    let (mut reader, mut events) = (Reader::new(names), Vec::new());
    let fed = bytes.chunks(block_len).try_for_each(|block| reader.feed(block, &mut events));
    let fault = fed.and_then(|()| reader.finish(&mut events)).err();
    events.extend(fault.map(|fault| match fault {
        Fault::ColumnOrder { line } => Event::Failed(line, "order"),
        Fault::WrongCount { line, .. } => Event::Failed(line, "count"),
        Fault::OnlyTitles { line } => Event::Failed(line, "titles"),
    }));
    events
}

fn line_of(place: Place) -> u64 {
    let Place::Line(line) = place else { panic!("a file has no arguments") };
    line
}

impl<const N: usize> Sink<N> for Vec<Event> {
    fn small_case(&mut self, place: Place, numbers: [u64; N]) {
        self.push(Event::Case(line_of(place), numbers.map(BigUint::from).into()));
    }

    fn large_case(&mut self, place: Place, numbers: &[BigUint; N]) {
        assert!(numbers.iter().any(|number| number.bits() > 64));
        self.push(Event::Case(line_of(place), numbers.into()));
    }

    fn refuse(&mut self, place: Place, cause: Refusal) {
        self.push(Event::Refused(line_of(place), kind(cause)));
    }
}

fn kind(cause: Refusal) -> &'static str {
    match cause {
        Refusal::LineTooLong => "long",
        Refusal::EmptyField => "empty",
        Refusal::TooManyDigits(_) | Refusal::NotANumber(_) => "number",
        Refusal::FieldCount { .. } => "fields",
        Refusal::OtherSeparator { .. } => "separator",
        Refusal::CellCount { .. } => "cells",
        Refusal::OpenQuote => "quote",
        Refusal::MisplacedCount(cause) | Refusal::Thousands(cause, _) => kind(*cause),
    }
}
