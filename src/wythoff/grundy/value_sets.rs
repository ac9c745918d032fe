//! Bit sets of Grundy values, and the least value that three of them all lack.

use alloc::vec::Vec;

use super::zeroed::try_zeroed;

const WORD_BITS: usize = u64::BITS as usize;

/// How many words one step of a search reads from each set.
const STRIDE: usize = 4;

/// Numbered sets of equal size, in one allocation.
pub(super) struct ValueSets {
    words: Vec<u64>,
    words_each: usize,
    /// For each set, a word below which it has every value.
    first_open: Vec<usize>,
}

impl ValueSets {
    /// Empty sets for values below `value_bound`. `None` if memory runs out.
    pub(super) fn new(count: usize, value_bound: usize) -> Option<Self> {
        // The spare words stay empty, so every search ends within a whole stride.
        let words_each = value_bound.div_ceil(WORD_BITS) + STRIDE;
        let words = try_zeroed(count.checked_mul(words_each)?)?;
        Some(Self { words, words_each, first_open: try_zeroed(count)? })
    }

    #[inline]
    pub(super) fn insert(&mut self, set: usize, value: usize) {
        let start = set * self.words_each;
        let word = &mut self.words[start + value / WORD_BITS];
        *word |= 1 << (value % WORD_BITS);
        if *word == u64::MAX {
            while self.words[start + self.first_open[set]] == u64::MAX {
                self.first_open[set] += 1;
            }
        }
    }

    /// The least value that is in none of `sets`.
    #[inline]
    pub(super) fn least_missing(&self, sets: [usize; 3]) -> Option<usize> {
        let start = sets.iter().map(|&set| self.first_open[set]).max()?;
        let [xs, ys, zs] = sets.map(|set| {
            self.words[set * self.words_each..][start..self.words_each].as_chunks::<STRIDE>().0
        });
        let union =
            |((x, y), z): ((&[u64; STRIDE], &[u64; STRIDE]), &[u64; STRIDE])| -> [u64; STRIDE] {
                core::array::from_fn(|word| x[word] | y[word] | z[word])
            };
        let is_full =
            |words: &[u64; STRIDE]| words.iter().fold(u64::MAX, |all, word| all & word) == u64::MAX;
        let (strides, words) =
            xs.iter().zip(ys).zip(zs).map(union).enumerate().find(|(_, words)| !is_full(words))?;
        let word = words.iter().position(|&word| word != u64::MAX)?;
        Some((start + strides * STRIDE + word) * WORD_BITS + words[word].trailing_ones() as usize)
    }

    /// A value below which the first `count` sets all have every value.
    pub(super) fn full_below(&self, count: usize) -> usize {
        self.first_open[..count].iter().min().map_or(0, |word| word * WORD_BITS)
    }

    /// Empties a set whose values are all below `value_bound`, for searches that skip those below
    /// `full_below` anyway. Clearing those too would make a thin table quadratic in its length.
    pub(super) fn reuse(&mut self, set: usize, full_below: usize, value_bound: usize) {
        self.first_open[set] = full_below / WORD_BITS;
        let words = &mut self.words[set * self.words_each..];
        words[full_below / WORD_BITS..value_bound.div_ceil(WORD_BITS)].fill(0);
    }
}
