//! Runs the machine over whole words, and remembers each run so that it is never repeated.
//!
//! A *word* is a string of the machine's letters, kept as a tree: one letter, or two words joined.
//! A *run* is the machine's reading of one word. docs/strategy.md explains both.

use alloc::vec::Vec;
use core::num::NonZeroU64;

use super::numbering::Numbering;
use super::placement_machine::{Cells, Letter, State, VALUES};

/// A little more than the runs, and the words, that all of `u64` needs. The lists start with this
/// much room, because growing by doubling would take much more memory.
const EXPECTED_RUNS: usize = 382_000;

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

/// How far a run takes the machine.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Length {
    /// That it is not zero makes a `Run` a quarter smaller.
    pub(super) rows: NonZeroU64,
    /// How far the window moves.
    pub(super) gaps: u64,
}

/// The word that a run writes, and the state that it leaves.
#[derive(Clone, Copy)]
pub(super) struct Ending {
    pub(super) written: Word,
    pub(super) state: State,
}

/// All the runs so far, and all the words.
pub(super) struct Runner {
    /// For each run, the word that it reads and the state before.
    beginnings: Numbering<State>,
    /// For each run, the rows that it fills.
    pub(super) runs: Vec<Run>,
    /// For each run, how it ends.
    endings: Vec<Ending>,
    /// For each word past the letters, its two halves.
    halves: Numbering<Word>,
    /// For each word past the letters, how many letters it has.
    letter_counts: Vec<NonZeroU64>,
}

impl Runner {
    pub(super) fn new() -> Self {
        Self {
            beginnings: Numbering::with_capacity(EXPECTED_RUNS),
            runs: Vec::with_capacity(EXPECTED_RUNS),
            endings: Vec::with_capacity(EXPECTED_RUNS),
            halves: Numbering::with_capacity(EXPECTED_RUNS),
            letter_counts: Vec::with_capacity(EXPECTED_RUNS),
        }
    }

    /// Lets the machine read `word`, starting in `state`, unless it has done just that before.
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
        let id = self.beginnings.add(word, state);
        (id, ending)
    }

    fn run_halves(&mut self, first_word: Word, second_word: Word, state: State) -> (Run, Ending) {
        let (first, halfway) = self.run(first_word, state);
        let (second, end) = self.run(second_word, halfway.state);
        let first_length = self.length(first_word, halfway.written);
        let written = self.join(halfway.written, end.written);
        let ending = Ending { written, state: end.state };
        (Run::Halves { first, second, first_length }, ending)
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
        const ONE: NonZeroU64 = NonZeroU64::MIN;
        match word.checked_sub(LETTERS) {
            Some(number) => self.letter_counts[number as usize],
            None => ONE,
        }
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

    /// The two halves of a word, or `None` for a letter.
    pub(super) fn split(&self, word: Word) -> Option<(Word, Word)> {
        let number = word.checked_sub(LETTERS)?;
        Some(self.halves.pair(number))
    }
}
