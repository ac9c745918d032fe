//! Runs the machine over whole words, and remembers each run so that it is never repeated.

use alloc::vec;
use alloc::vec::Vec;
use core::num::NonZeroU64;

use super::machine::{Cells, Letter, State, VALUES};

/// Room for every run and every word. Lists that grew by doubling would take much more memory.
const CAPACITY: usize = 382_000;

/// The words with the first numbers are the letters themselves.
const LETTERS: Word = 1 << VALUES;

/// The number of a letter, or of two words joined.
pub(super) type Word = u32;

/// An index into the list of runs.
pub(super) type RunId = u32;

/// The rows that the machine fills as it reads one word, starting in one state.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Run {
    OneRow(Cells),
    Halves { first: RunId, second: RunId, first_length: Length },
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Length {
    /// That it is not zero makes a `Run` a quarter smaller.
    pub(super) rows: NonZeroU64,
    /// How far the window moves.
    pub(super) gaps: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Ending {
    pub(super) written: Word,
    pub(super) state: State,
}

pub(super) struct Runner {
    /// For each run: the word read and the state before, the rows filled, and how it ends.
    beginnings: Numbering<State>,
    pub(super) runs: Vec<Run>,
    endings: Vec<Ending>,
    /// For each word past the letters: its two halves, and how many letters it has.
    halves: Numbering<Word>,
    letter_counts: Vec<NonZeroU64>,
}

impl Runner {
    pub(super) fn new() -> Self {
        Self {
            beginnings: Numbering::new(),
            runs: Vec::with_capacity(CAPACITY),
            endings: Vec::with_capacity(CAPACITY),
            halves: Numbering::new(),
            letter_counts: Vec::with_capacity(CAPACITY),
        }
    }

    pub(super) fn run(&mut self, word: Word, state: State) -> (RunId, Ending) {
        if let Some(known) = self.beginnings.find(word, state) {
            return (known, self.endings[known as usize]);
        }
        let (run, ending) = match self.split(word) {
            Some((first, second)) => self.run_halves(first, second, state),
            None => self.run_letter(word as Letter, state),
        };
        self.runs.push(run);
        self.endings.push(ending);
        (self.beginnings.add(word, state), ending)
    }

    fn run_halves(&mut self, first_word: Word, second_word: Word, state: State) -> (Run, Ending) {
        let (first, halfway) = self.run(first_word, state);
        let (second, end) = self.run(second_word, halfway.state);
        let first_length = self.length(first_word, halfway.written);
        let written = self.join(halfway.written, end.written);
        (Run::Halves { first, second, first_length }, Ending { written, ..end })
    }

    fn run_letter(&mut self, letter: Letter, mut state: State) -> (Run, Ending) {
        let row = state.step(letter);
        let written = match row.also_written {
            Some(second) => self.join(row.written.into(), second.into()),
            None => row.written.into(),
        };
        (Run::OneRow(row.cells), Ending { written, state })
    }

    /// A run reads a letter for each row. It writes as many, and one more for each gap.
    pub(super) fn length(&self, read: Word, written: Word) -> Length {
        let rows = self.letter_count(read);
        Length { rows, gaps: self.letter_count(written).get() - rows.get() }
    }

    fn letter_count(&self, word: Word) -> NonZeroU64 {
        word.checked_sub(LETTERS).map_or(NonZeroU64::MIN, |pair| self.letter_counts[pair as usize])
    }

    /// The same halves always give the same word, which is how a run is recognised.
    fn join(&mut self, first: Word, second: Word) -> Word {
        if let Some(known) = self.halves.find(first, second) {
            return LETTERS + known;
        }
        let letter_count = self.letter_count(first).checked_add(self.letter_count(second).get());
        self.letter_counts.push(letter_count.expect("the last word has fewer than 2^64 letters"));
        LETTERS + self.halves.add(first, second)
    }

    /// `None` for a letter.
    pub(super) fn split(&self, word: Word) -> Option<(Word, Word)> {
        let pair = &self.halves.pairs[word.checked_sub(LETTERS)? as usize];
        Some((pair.word, pair.other))
    }
}

/// Numbers pairs of a word and something else, from 0 up. Most words are in one pair, so a linked
/// list for each word is quicker than a `BTreeMap`, and half its size.
struct Numbering<Other> {
    pairs: Vec<Pair<Other>>,
    /// For each word, the number of its newest pair, or `u32::MAX`.
    newest: Vec<u32>,
}

struct Pair<Other> {
    word: Word,
    other: Other,
    /// The word's pair before this one, or `u32::MAX`.
    older: u32,
}

impl<Other: PartialEq> Numbering<Other> {
    fn new() -> Self {
        Self { pairs: Vec::with_capacity(CAPACITY), newest: vec![u32::MAX; CAPACITY] }
    }

    fn find(&self, word: Word, other: Other) -> Option<u32> {
        let mut number = self.newest[word as usize];
        while self.pairs.get(number as usize)?.other != other {
            number = self.pairs[number as usize].older;
        }
        Some(number)
    }

    fn add(&mut self, word: Word, other: Other) -> u32 {
        let number = self.pairs.len() as u32;
        self.pairs.push(Pair { word, other, older: self.newest[word as usize] });
        self.newest[word as usize] = number;
        number
    }
}
