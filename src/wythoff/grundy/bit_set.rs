//! Sets of small numbers, with one bit for each.

use alloc::boxed::Box;

use super::try_zeroed;

pub(super) const WORD_BITS: usize = u64::BITS as usize;

pub(super) struct BitSet {
    words: Box<[u64]>,
}

impl BitSet {
    /// An empty set for numbers up to `bound`. `None` if memory runs out.
    pub(super) fn new(bound: usize) -> Option<Self> {
        // A last word that stays empty ends every search.
        Some(Self { words: try_zeroed(bound / WORD_BITS + 2)?.into() })
    }

    #[inline]
    pub(super) fn contains(&self, number: usize) -> bool {
        (self.words[number / WORD_BITS] >> (number % WORD_BITS)) & 1 == 1
    }

    /// The 64 bits from 64·`index` on.
    #[inline]
    pub(super) fn word(&self, index: usize) -> u64 {
        self.words[index]
    }

    /// The 64 bits from `number` on.
    #[inline]
    pub(super) fn word_from(&self, number: usize) -> u64 {
        let low = u128::from(self.words[number / WORD_BITS]);
        let high = u128::from(self.words[number / WORD_BITS + 1]);
        ((high << WORD_BITS | low) >> (number % WORD_BITS)) as u64
    }

    #[inline]
    pub(super) fn insert(&mut self, number: usize) {
        self.words[number / WORD_BITS] |= 1 << (number % WORD_BITS);
    }

    #[inline]
    pub(super) fn remove(&mut self, number: usize) {
        self.words[number / WORD_BITS] &= !(1 << (number % WORD_BITS));
    }

    /// Removes the 64 numbers from 64·`index` on.
    #[inline]
    pub(super) fn clear_word(&mut self, index: usize) {
        self.words[index] = 0;
    }

    /// The sets must have the same bound.
    pub(super) fn copy_from(&mut self, other: &BitSet) {
        self.words.copy_from_slice(&other.words);
    }
}
