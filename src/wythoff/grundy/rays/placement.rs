//! The rule that places a value in a row. docs/strategy.md proves it.
//!
//! A cell is a pair of piles x ≤ y: its *row* is x, its *column* y, and its *gap* y − x. Rows are
//! filled in turn, and in each the values by rising size. A row that has a value already, as the
//! mirror image of an earlier cell, is skipped. Otherwise the value goes to the first free cell.

/// Which of 64 cells in a row a value may not take, one bit for each.
pub(super) struct Barred {
    /// An earlier row has the value on the cell's diagonal.
    pub(super) by_gap: u64,
    /// An earlier row has the value in the cell's column.
    pub(super) by_column: u64,
    /// The cell has a smaller value.
    pub(super) by_row: u64,
}

/// The first cell from `cell` on that nothing bars, where `barred_from` looks at 64 cells at a time.
#[inline]
pub(super) fn first_free(mut cell: usize, barred_from: impl Fn(usize) -> Barred) -> usize {
    loop {
        let Barred { by_gap, by_column, by_row } = barred_from(cell);
        match by_gap | by_column | by_row {
            u64::MAX => cell += 64,
            barred => return cell + barred.trailing_ones() as usize,
        }
    }
}
