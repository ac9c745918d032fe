//! Fills a Grundy table from a set of the values seen along each row, column and diagonal.
//!
//! It computes the cells with column ≤ row and mirrors them. It goes tile by tile, so that the sets in
//! use stay in the cache. docs/strategy.md explains the method.

use super::grid::Grid;
use super::value_sets::{ValueSet, empty_sets, least_missing};

const TILE_SIDE: usize = 32;

/// Fills every cell but the origin, for a slack below the number of columns. `None` if memory runs
/// out.
pub(super) fn fill(grid: &mut Grid, slack: usize) -> Option<()> {
    let (rows, columns) = (grid.rows, grid.columns);
    // Each row of a strip has two sets, which must not outweigh a thin table.
    let side = TILE_SIDE.min(4 * columns);
    let mut in_rows = empty_sets(side, grid.value_bound())?;
    let mut in_columns = empty_sets(columns, grid.value_bound())?;
    // A strip of rows crosses only so many diagonals. The first set is for the one that starts in the
    // strip's last row.
    let mut in_diagonals = empty_sets(side + columns, grid.value_bound())?;

    for top in (0..rows).step_by(side) {
        let bottom = rows.min(top + side);
        // The diagonals that start in this strip take over the sets of those that have ended.
        in_diagonals.rotate_right(bottom - top);
        let full_below = in_columns.iter().map(ValueSet::full_below).min()?;
        for set in in_rows.iter_mut().chain(&mut in_diagonals[..bottom - top]) {
            set.reuse(full_below, bottom + columns);
        }
        for left in (0..columns.min(bottom)).step_by(side) {
            for (row, in_row) in (top..bottom).zip(&mut in_rows) {
                let sets =
                    in_columns[left..].iter_mut().zip(&mut in_diagonals[bottom - 1 - row + left..]);
                for (column, (in_column, in_diagonal)) in
                    (left..(left + side).min(row + 1)).zip(sets)
                {
                    fill_cell(grid, (row, column), slack, in_row, in_column, in_diagonal);
                }
            }
        }
    }
    Some(())
}

#[inline]
fn fill_cell(
    grid: &mut Grid,
    (row, column): (usize, usize),
    slack: usize,
    in_row: &mut ValueSet,
    in_column: &mut ValueSet,
    in_diagonal: &mut ValueSet,
) {
    if row == column {
        // So far this column is the mirror image of this row.
        in_column.copy_from(in_row);
    }
    let value =
        if row == 0 { grid.get(0, 0) } else { least_missing(in_row, in_column, in_diagonal) };
    grid.set(row, column, value);
    if row < grid.columns {
        grid.set(column, row, value);
    }
    in_row.insert(value);
    in_column.insert(value);
    // A diagonal's set holds all that a move on both piles reaches from its next cell.
    in_diagonal.insert(value);
    if slack > 0 {
        (column.saturating_sub(slack)..column)
            .for_each(|left| in_diagonal.insert(grid.get(row, left)));
        (row.saturating_sub(slack)..row).for_each(|up| in_diagonal.insert(grid.get(up, column)));
    }
}
