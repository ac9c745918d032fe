//! Fills a Grundy table column by column, at a cost that does not grow with the slack.
//!
//! With a slack as wide as the table, the cells of a later column that have a move to a given cell
//! run from that cell's row down to some last row. So one number for each value stands in for the
//! bit sets. docs/strategy.md explains the method.

use alloc::vec::Vec;

use crate::wythoff::grundy::table::grid::{Grid, Value};
use crate::wythoff::grundy::try_zeroed;

/// Fills every cell but the origin, for a slack of at least the number of columns. `None` if memory
/// runs out.
pub(super) fn fill<V: Value>(grid: &mut Grid<V>, slack: usize) -> Option<()> {
    // For each value, the first row of this column that reaches it in no earlier column.
    let mut free_from: Vec<u32> = try_zeroed(grid.value_bound())?;
    // The values up to row + column + 1 that this column lacks, in rising order.
    let mut missing: Vec<u32> = try_zeroed(2 * grid.columns)?;

    for column in 0..grid.columns {
        free_from.fill(0);
        missing.clear();
        missing.extend(0..=2 * column as u32);
        // Above the main diagonal, this column is the mirror image of a row.
        for known in &grid.row(column)[..column] {
            let place = missing.binary_search(&(known.to_usize() as u32)).ok()?;
            missing.remove(place);
        }
        for (row, cells) in grid.rows_mut().enumerate() {
            // A cell that is not stored is reached from fewer rows than its mirror image.
            for (earlier, value) in cells.iter().take(column).enumerate() {
                let last_row_in_reach = row + (column - earlier) + slack;
                let free_from = &mut free_from[value.to_usize()];
                *free_from = (*free_from).max(last_row_in_reach as u32 + 1);
            }
            let Some(cell) = cells.get_mut(column) else { continue };
            missing.push((row + column + 1) as u32);
            let is_free = |&value: &u32| free_from[value as usize] as usize <= row;
            let place = if row == 0 {
                // The origin has its value already, which is also its place in `missing`.
                cell.to_usize()
            } else {
                missing.iter().position(is_free)?
            };
            *cell = V::from_usize(missing.remove(place) as usize);
        }
    }
    Some(())
}
