//! Fills a Grundy table one value at a time, at a cost that does not grow with the slack.
//!
//! In each column in turn, the value goes to the first empty cell that has no move to it.
//! docs/strategy.md shows why that is right.

use alloc::vec::Vec;

use super::bands::Bands;
use super::one_pile;
use crate::wythoff::grundy::table::grid::{Grid, Value};
use crate::wythoff::grundy::try_zeroed;

/// Fills an empty grid of two columns or more. `None` if memory runs out.
pub(super) fn fill<V: Value>(grid: &mut Grid<V>, slack: usize, misere: bool) -> Option<()> {
    let (rows, columns) = (grid.rows, grid.columns);
    let largest_value = (rows - 1) + (columns - 1);
    let mut bands = Bands::new(columns, slack)?;
    // For each row, one more than its latest value. Rows past the table are for column 0.
    let mut next_value: Vec<u32> = try_zeroed(largest_value + 1)?;
    // For each column, the row of its first empty cell from the main diagonal down.
    let mut first_empty = Vec::new();
    first_empty.try_reserve_exact(columns).ok()?;
    first_empty.extend(0..columns);

    for value in 0..largest_value + 1 {
        // The cell in column 0 needs no search. One past the table bars only cells past it.
        let row = one_pile::pile_with_value(value, misere);
        if row < rows {
            grid.set(row, 0, value);
        }
        next_value[row] = value as u32 + 1;
        bands.restart(row);

        for (column, top) in (1..).zip(&mut first_empty[1..]) {
            let row_has_value = |row: usize| next_value[row] > value as u32;
            // Above the main diagonal, this column is the mirror image of a row.
            if row_has_value(column) {
                continue;
            }
            // Testing for `top` first saves a look at the grid.
            let is_free = |row| !row_has_value(row) && (row == *top || grid.is_empty(row, column));
            let Some(row) = bands.claim_first(*top..rows, column, is_free) else { continue };
            grid.set(row, column, value);
            next_value[row] = value as u32 + 1;
            if row == *top {
                *top = (row + 1..rows).find(|&row| grid.is_empty(row, column)).unwrap_or(rows);
            }
        }
    }
    Some(())
}
