//! Fills a Grundy table row by row, with a bit set of the values seen along each line of attack.

use alloc::vec::Vec;

use super::grid::{Grid, try_zeroed};

/// Fills every cell but the origin, for a slack below the number of columns. `None` if memory runs
/// out.
pub(super) fn fill(grid: &mut Grid, slack: usize) -> Option<()> {
    let columns = grid.columns;
    let mut in_row = ValueSets::new(1, grid.value_bound())?;
    let mut in_column = ValueSets::new(columns, grid.value_bound())?;
    // What a move on both piles reaches from the next cell of each diagonal. A row crosses only
    // `columns` diagonals, so the one that starts takes over the set of the one that has ended.
    let mut in_band = ValueSets::new(columns, grid.value_bound())?;
    // For each column, the first word that lacks a value. Without it a thin table is quadratic.
    let mut first_open: Vec<usize> = try_zeroed(columns)?;

    for row in 0..grid.rows {
        let mut band = row % columns;
        let words_in_use = *first_open.iter().min()?..=(row + columns) / WORD_BITS;
        in_row.set(0)[words_in_use.clone()].fill(0);
        in_band.set(band)[words_in_use].fill(0);

        for (column, first_open) in first_open.iter_mut().enumerate() {
            let (in_row, in_column, in_band) =
                (in_row.set(0), in_column.set(column), in_band.set(band));
            if (row, column) != (0, 0) {
                grid.set(row, column, least_missing([in_row, in_column, in_band], *first_open)?);
            }
            let value = grid.get(row, column);
            insert(in_row, value);
            insert(in_column, value);
            insert(in_band, value);
            for back in 1..=slack.min(column) {
                insert(in_band, grid.get(row, column - back));
            }
            for back in 1..=slack.min(row) {
                insert(in_band, grid.get(row - back, column));
            }
            *first_open +=
                in_column[*first_open..].iter().take_while(|&&word| word == u64::MAX).count();
            band = band.checked_sub(1).unwrap_or(columns - 1);
        }
    }
    Some(())
}

const WORD_BITS: usize = u64::BITS as usize;

/// Bit sets of equal size, in one allocation.
struct ValueSets {
    words: Vec<u64>,
    words_each: usize,
}

impl ValueSets {
    fn new(count: usize, value_bound: usize) -> Option<Self> {
        let words_each = value_bound.div_ceil(WORD_BITS);
        Some(Self { words: try_zeroed(count.checked_mul(words_each)?)?, words_each })
    }

    fn set(&mut self, index: usize) -> &mut [u64] {
        &mut self.words[index * self.words_each..][..self.words_each]
    }
}

fn insert(set: &mut [u64], value: usize) {
    set[value / WORD_BITS] |= 1 << (value % WORD_BITS);
}

/// The least value, from the word `start` on, that is in none of the sets.
fn least_missing([row, column, band]: [&[u64]; 3], start: usize) -> Option<usize> {
    (start..row.len()).find_map(|word| {
        let seen = row[word] | column[word] | band[word];
        (seen != u64::MAX).then(|| word * WORD_BITS + seen.trailing_ones() as usize)
    })
}
