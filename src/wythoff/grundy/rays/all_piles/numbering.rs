//! Gives each pair a number of its own, so that a pair that comes again is recognised.

use alloc::vec::Vec;

/// Ends a linked list. No pair has this number.
const NO_PAIR: u32 = u32::MAX;

/// Numbers pairs from 0 up, in the order in which they are added. The first part of a pair, its
/// *key*, is a small number.
///
/// Most keys are in one pair, so a linked list for each key is quicker than a `BTreeMap`, and half
/// its size.
pub(super) struct Numbering<Other> {
    pairs: Vec<Pair<Other>>,
    /// For each key, the number of its newest pair.
    newest: Vec<u32>,
}

struct Pair<Other> {
    key: u32,
    other: Other,
    /// The number of the key's pair before this one.
    older: u32,
}

impl<Other: Copy + PartialEq> Numbering<Other> {
    /// Makes room for this many pairs and keys. More may be added.
    pub(super) fn with_capacity(capacity: usize) -> Self {
        Self { pairs: Vec::with_capacity(capacity), newest: Vec::with_capacity(capacity) }
    }

    /// The number of a pair, if it has been added.
    pub(super) fn find(&self, key: u32, other: Other) -> Option<u32> {
        let mut number = *self.newest.get(key as usize)?;
        while number != NO_PAIR {
            let pair = &self.pairs[number as usize];
            if pair.other == other {
                return Some(number);
            }
            number = pair.older;
        }
        None
    }

    /// Adds a new pair, and returns its number.
    pub(super) fn add(&mut self, key: u32, other: Other) -> u32 {
        if self.newest.len() <= key as usize {
            self.newest.resize(key as usize + 1, NO_PAIR);
        }
        let number = self.pairs.len() as u32;
        let older = self.newest[key as usize];
        self.pairs.push(Pair { key, other, older });
        self.newest[key as usize] = number;
        number
    }

    /// The pair that has this number.
    pub(super) fn pair(&self, number: u32) -> (u32, Other) {
        let pair = &self.pairs[number as usize];
        (pair.key, pair.other)
    }
}
