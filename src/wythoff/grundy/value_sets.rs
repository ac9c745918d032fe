//! Bit sets of Grundy values, and the least value that three of them all lack.

use alloc::vec::Vec;

use super::zeroed::try_zeroed;

const WORD_BITS: usize = u64::BITS as usize;

/// How many words one step of a long search reads from each set.
const STRIDE: usize = 4;

/// One set of values.
pub(super) struct ValueSet {
    words: Vec<u64>,
    /// The set has every value of the words before this one.
    first_open: usize,
}

/// `count` empty sets for values up to `value_bound`. `None` if memory runs out.
pub(super) fn empty_sets(count: usize, value_bound: usize) -> Option<Vec<ValueSet>> {
    let mut sets = Vec::new();
    sets.try_reserve_exact(count).ok()?;
    for _ in 0..count {
        // The last word is never full, which ends every search.
        sets.push(ValueSet { words: try_zeroed(value_bound / WORD_BITS + 1)?, first_open: 0 });
    }
    Some(sets)
}

impl ValueSet {
    /// A value below which the set has every value.
    pub(super) fn full_below(&self) -> usize {
        self.first_open * WORD_BITS
    }

    #[inline]
    pub(super) fn insert(&mut self, value: usize) {
        let word = &mut self.words[value / WORD_BITS];
        *word |= 1 << (value % WORD_BITS);
        if *word == u64::MAX {
            while self.words[self.first_open] == u64::MAX {
                self.first_open += 1;
            }
        }
    }

    pub(super) fn copy_from(&mut self, other: &ValueSet) {
        self.words.copy_from_slice(&other.words);
        self.first_open = other.first_open;
    }

    /// Empties a set of values below `value_bound`, for searches that skip those below `full_below`
    /// anyway. Clearing those too would make a thin table quadratic in its length.
    #[inline]
    pub(super) fn reuse(&mut self, full_below: usize, value_bound: usize) {
        self.first_open = full_below / WORD_BITS;
        self.words[self.first_open..=value_bound / WORD_BITS].fill(0);
    }
}

/// The least value that is in none of the sets.
#[inline]
pub(super) fn least_missing(x: &ValueSet, y: &ValueSet, z: &ValueSet) -> usize {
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
