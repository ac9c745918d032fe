//! Fills a Grundy table column by column, at a cost that does not grow with the slack.
//!
//! With a slack as wide as the table, a cell attacks each later column from its own row down to some
//! last row. So one number for each value stands in for the bit sets.

use alloc::vec::Vec;

use super::grid::Grid;
use crate::wythoff::grundy::try_zeroed;

/// Fills every cell but the origin, for a slack of at least the number of columns. `None` if memory
/// runs out.
pub(super) fn fill(grid: &mut Grid, slack: usize) -> Option<()> {
    // For each value, the first row of this column that reaches it in no earlier column.
    let mut free_from: Vec<u32> = try_zeroed(grid.value_bound())?;
    // The values up to row + column + 1 that this column lacks, in rising order.
    let mut missing: Vec<u32> = try_zeroed(grid.columns + 1)?;

    for column in 0..grid.columns {
        free_from.fill(0);
        missing.clear();
        missing.extend(0..=column as u32);
        for row in 0..grid.rows {
            for earlier in 0..column {
                let free_from = &mut free_from[grid.get(row, earlier)];
                *free_from = (*free_from).max((row + (column - earlier) + slack + 1) as u32);
            }
            missing.push((row + column + 1) as u32);
            let place = match (row, column) {
                (0, 0) => grid.get(0, 0),
                _ => missing.iter().position(|&value| free_from[value as usize] as usize <= row)?,
            };
            grid.set(row, column, missing.remove(place) as usize);
        }
    }
    Some(())
}
