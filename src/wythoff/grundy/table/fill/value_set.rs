//! The values seen along one line of a table, and the least value that three lines all lack.

use crate::wythoff::grundy::bit_set::{BitSet, WORD_BITS};

/// The values in a row, a column or a diagonal. A word of 64 values is *full* once it has them all.
pub(super) struct ValueSet {
    values: BitSet,
    /// The indices of the full words.
    full_words: BitSet,
    /// No search looks before this word. Earlier words are full, or [`Self::reuse`] has skipped them.
    first_open: usize,
}

impl ValueSet {
    /// An empty set for values up to `bound`. `None` if memory runs out.
    pub(super) fn new(bound: usize) -> Option<Self> {
        let values = BitSet::new(bound)?;
        let full_words = BitSet::new(bound / WORD_BITS)?;
        Some(Self { values, full_words, first_open: 0 })
    }

    /// A value below which the set has every value.
    pub(super) fn full_below(&self) -> usize {
        self.first_open * WORD_BITS
    }

    #[inline]
    pub(super) fn insert(&mut self, value: usize) {
        self.values.insert(value);
        let word = value / WORD_BITS;
        if self.values.word(word) == u64::MAX {
            self.full_words.insert(word);
            while self.values.word(self.first_open) == u64::MAX {
                self.first_open += 1;
            }
        }
    }

    pub(super) fn copy_from(&mut self, other: &ValueSet) {
        self.values.copy_from(&other.values);
        self.full_words.copy_from(&other.full_words);
        self.first_open = other.first_open;
    }

    /// Empties a set of values up to `bound`, for searches that skip those below `full_below`
    /// anyway. Clearing those too would take a time that grows with the values.
    #[inline]
    pub(super) fn reuse(&mut self, full_below: usize, bound: usize) {
        self.first_open = full_below / WORD_BITS;
        for word in self.first_open..bound / WORD_BITS + 1 {
            self.values.clear_word(word);
            self.full_words.remove(word);
        }
    }
}

/// The least value that is in none of the sets.
#[inline(always)]
pub(super) fn least_missing(x: &ValueSet, y: &ValueSet, z: &ValueSet) -> usize {
    let seen = |word| x.values.word(word) | y.values.word(word) | z.values.word(word);
    let full_from = |word| {
        x.full_words.word_from(word) | y.full_words.word_from(word) | z.full_words.word_from(word)
    };
    let mut word = x.first_open.max(y.first_open).max(z.first_open);
    // A thin table seldom looks past two words.
    if seen(word) == u64::MAX {
        word += 1;
        while seen(word) == u64::MAX {
            // Nearly every word that the sets fill together is full in one of them alone.
            word += 1;
            word += full_from(word).trailing_ones() as usize;
        }
    }
    word * WORD_BITS + seen(word).trailing_ones() as usize
}
