//! Fills a Grundy table from a set of the values seen along each row, column and diagonal.
//!
//! It computes the cells with column ≤ row and mirrors them. It goes tile by tile, so that the sets in
//! use stay in the cache. docs/strategy.md explains the method.

use alloc::vec::Vec;
use core::ops::Range;

use super::grid::Grid;
use crate::wythoff::grundy::bit_set::{BitSet, least_missing};

const TILE_SIDE: usize = 32;

/// Fills every cell but the origin, for a slack below the number of columns. `None` if memory runs
/// out.
pub(super) fn fill(grid: &mut Grid, slack: usize) -> Option<()> {
    // Each row of a strip has two sets, which must not outweigh a thin table.
    let side = TILE_SIDE.min(4 * grid.columns);
    let mut in_columns = empty_sets(grid.columns, grid)?;
    let mut strip = Strip {
        rows: 0..0,
        in_rows: empty_sets(side, grid)?,
        in_diagonals: empty_sets(side + grid.columns, grid)?,
    };
    while strip.rows.end < grid.rows {
        let height = side.min(grid.rows - strip.rows.end);
        strip.move_down(height, &in_columns);
        for left in (0..grid.columns.min(strip.rows.end)).step_by(side) {
            for row in strip.rows.clone() {
                let columns = left..(left + side).min(row + 1);
                let (in_row, in_diagonals) = strip.sets_from(row, left);
                let sets = in_columns[left..].iter_mut().zip(in_diagonals);
                for (column, (in_column, in_diagonal)) in columns.zip(sets) {
                    fill_cell(grid, (row, column), slack, in_row, in_column, in_diagonal);
                }
            }
        }
    }
    Some(())
}

fn empty_sets(count: usize, grid: &Grid) -> Option<Vec<BitSet>> {
    let mut sets = Vec::new();
    sets.try_reserve_exact(count).ok()?;
    for _ in 0..count {
        sets.push(BitSet::new(grid.value_bound())?);
    }
    Some(sets)
}

/// One row of tiles, with the values seen in its rows and in the diagonals that cross it.
struct Strip {
    rows: Range<usize>,
    in_rows: Vec<BitSet>,
    /// From the diagonal that starts in the strip's last row, rightwards.
    in_diagonals: Vec<BitSet>,
}

impl Strip {
    /// Becomes the next `height` rows.
    fn move_down(&mut self, height: usize, in_columns: &[BitSet]) {
        self.rows = self.rows.end..self.rows.end + height;
        // The diagonals that start in these rows take over the sets of those that have ended.
        self.in_diagonals.rotate_right(height);
        let in_every_column = in_columns.iter().map(BitSet::full_below).min().unwrap_or(0);
        for set in self.in_rows.iter_mut().chain(&mut self.in_diagonals[..height]) {
            set.reuse(in_every_column, self.rows.end + in_columns.len());
        }
    }

    /// The set of `row`, and those of the diagonals through its cells from `column` on.
    fn sets_from(&mut self, row: usize, column: usize) -> (&mut BitSet, &mut [BitSet]) {
        let (rows_above, rows_below) = (row - self.rows.start, self.rows.end - 1 - row);
        (&mut self.in_rows[rows_above], &mut self.in_diagonals[rows_below + column..])
    }
}

#[inline]
fn fill_cell(
    grid: &mut Grid,
    (row, column): (usize, usize),
    slack: usize,
    in_row: &mut BitSet,
    in_column: &mut BitSet,
    in_diagonal: &mut BitSet,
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
