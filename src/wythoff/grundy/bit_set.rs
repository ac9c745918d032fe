//! Sets of small numbers, and the least number that three of them all lack.

use alloc::vec::Vec;

use super::try_zeroed;

const WORD_BITS: usize = u64::BITS as usize;

/// How many words one step of a long search reads from each set.
const STRIDE: usize = 4;

pub(super) struct BitSet {
    words: Vec<u64>,
    /// The set has every number of the words before this one.
    first_open: usize,
}

impl BitSet {
    /// An empty set for numbers up to `bound`. `None` if memory runs out.
    pub(super) fn new(bound: usize) -> Option<Self> {
        // A last word that stays empty ends every search.
        Some(Self { words: try_zeroed(bound / WORD_BITS + 2)?, first_open: 0 })
    }

    pub(super) fn contains(&self, number: usize) -> bool {
        (self.words[number / WORD_BITS] >> (number % WORD_BITS)) & 1 == 1
    }

    /// The 64 bits from `number` on.
    pub(super) fn word_from(&self, number: usize) -> u64 {
        let (low, high) = (self.words[number / WORD_BITS], self.words[number / WORD_BITS + 1]);
        ((u128::from(high) << 64 | u128::from(low)) >> (number % WORD_BITS)) as u64
    }

    /// A number below which the set has every number.
    pub(super) fn full_below(&self) -> usize {
        self.first_open * WORD_BITS
    }

    #[inline]
    pub(super) fn insert(&mut self, number: usize) {
        let word = &mut self.words[number / WORD_BITS];
        *word |= 1 << (number % WORD_BITS);
        if *word == u64::MAX {
            while self.words[self.first_open] == u64::MAX {
                self.first_open += 1;
            }
        }
    }

    pub(super) fn remove(&mut self, number: usize) {
        self.words[number / WORD_BITS] &= !(1 << (number % WORD_BITS));
        self.first_open = 0;
    }

    pub(super) fn copy_from(&mut self, other: &BitSet) {
        self.words.copy_from_slice(&other.words);
        self.first_open = other.first_open;
    }

    /// Empties a set of numbers up to `bound`, for searches that skip those below `full_below`
    /// anyway. Clearing those too would take a time that grows with the numbers.
    #[inline]
    pub(super) fn reuse(&mut self, full_below: usize, bound: usize) {
        self.first_open = full_below / WORD_BITS;
        self.words[self.first_open..=bound / WORD_BITS].fill(0);
    }
}

/// The least number that is in none of the sets.
#[inline]
pub(super) fn least_missing(x: &BitSet, y: &BitSet, z: &BitSet) -> usize {
    let mut word = x.first_open.max(y.first_open).max(z.first_open);
    let (x, y, z) = (&*x.words, &*y.words, &*z.words);
    let seen = |word: usize| x[word] | y[word] | z[word];
    // A thin table seldom looks past two words.
    if seen(word) == u64::MAX {
        word += 1;
        if seen(word) == u64::MAX {
            word += leading_full_words(&x[word..], &y[word..], &z[word..]);
        }
    }
    word * WORD_BITS + seen(word).trailing_ones() as usize
}

/// How many words at the start are full in the union of three sets.
fn leading_full_words(x: &[u64], y: &[u64], z: &[u64]) -> usize {
    // Whole strides first, which compiles to vector code.
    let strides = x
        .as_chunks::<STRIDE>()
        .0
        .iter()
        .zip(y.as_chunks::<STRIDE>().0)
        .zip(z.as_chunks::<STRIDE>().0);
    let full_strides = strides.take_while(|((x, y), z)| {
        (0..STRIDE).fold(u64::MAX, |all, word| all & (x[word] | y[word] | z[word])) == u64::MAX
    });
    let mut word = STRIDE * full_strides.count();
    while x[word] | y[word] | z[word] == u64::MAX {
        word += 1;
    }
    word
}
