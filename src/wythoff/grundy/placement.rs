//! Places the classic game's small Grundy values, pile by pile. docs/strategy.md proves the rule.
//!
//! A cell is a pair of piles x ≤ y: its row is x, its column y, and its *gap* y − x.

use alloc::vec::Vec;

use super::zeroed::try_zeroed;

/// For each value below `values`, the partners of the piles below `piles`, one value after another.
/// `None`, before any work, if memory runs out.
pub(super) fn partners(piles: usize, values: usize) -> Option<Vec<u32>> {
    // The value g in row x has a gap from g − 2x to g + 2x. So from its least gap on, each value
    // needs 4·`piles` bits for its gaps, and 5·`piles` for its columns.
    let mut used_gaps = Bits::new(4 * piles * values)?;
    let mut used_columns = Bits::new(5 * piles * values)?;
    let mut gaps_in_row = Bits::new(2 * piles + values)?;
    // For each value, how many gaps from its least on are all used.
    let mut gaps_filled: Vec<u32> = try_zeroed(values)?;
    let mut partners: Vec<u32> = try_zeroed(piles * values)?;

    for row in 0..piles {
        for value in 0..values {
            let least_gap = value.saturating_sub(2 * piles);
            let gap_bit = |gap: usize| 4 * piles * value + gap - least_gap;
            let column_bit = |column: usize| 5 * piles * value + column - least_gap;
            // A row has the value already if its mirror image, the column, has it.
            if row >= least_gap && used_columns.has(column_bit(row)) {
                continue;
            }
            while used_gaps.has(gap_bit(least_gap + gaps_filled[value] as usize)) {
                gaps_filled[value] += 1;
            }
            let gap = first_clear(least_gap + gaps_filled[value] as usize, |gap| {
                used_gaps.word_from(gap_bit(gap))
                    | used_columns.word_from(column_bit(row + gap))
                    | gaps_in_row.word_from(gap)
            });
            used_gaps.set(gap_bit(gap));
            used_columns.set(column_bit(row + gap));
            gaps_in_row.set(gap);
            partners[piles * value + row] = (row + gap) as u32;
            if row + gap < piles {
                partners[piles * value + row + gap] = row as u32;
            }
        }
        for value in 0..values {
            gaps_in_row.clear((partners[piles * value + row] as usize).saturating_sub(row));
        }
    }
    Some(partners)
}

const WORD_BITS: usize = u64::BITS as usize;

/// The first clear bit from `start` on, where `word_from(bit)` gives the 64 bits from `bit` on.
fn first_clear(mut start: usize, word_from: impl Fn(usize) -> u64) -> usize {
    loop {
        match word_from(start) {
            u64::MAX => start += WORD_BITS,
            word => return start + word.trailing_ones() as usize,
        }
    }
}

struct Bits(Vec<u64>);

impl Bits {
    fn new(len: usize) -> Option<Self> {
        // `word_from` reads one word further.
        try_zeroed(len / WORD_BITS + 2).map(Self)
    }

    fn has(&self, bit: usize) -> bool {
        (self.0[bit / WORD_BITS] >> (bit % WORD_BITS)) & 1 == 1
    }

    fn set(&mut self, bit: usize) {
        self.0[bit / WORD_BITS] |= 1 << (bit % WORD_BITS);
    }

    fn clear(&mut self, bit: usize) {
        self.0[bit / WORD_BITS] &= !(1 << (bit % WORD_BITS));
    }

    fn word_from(&self, bit: usize) -> u64 {
        let (low, high) = (self.0[bit / WORD_BITS], self.0[bit / WORD_BITS + 1]);
        ((u128::from(high) << 64 | u128::from(low)) >> (bit % WORD_BITS)) as u64
    }
}
