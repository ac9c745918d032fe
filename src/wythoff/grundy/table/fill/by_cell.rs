//! Fills a Grundy table one cell at a time, from the values seen along its row, column and diagonal.
//!
//! It computes the cells with column ≤ row. It goes tile by tile, so that the sets in use stay in
//! the cache. docs/strategy.md explains the method.

use alloc::vec::Vec;
use core::ops::Range;

use super::value_set::{ValueSet, least_missing};
use crate::wythoff::grundy::table::grid::{Grid, Value};

const TILE_SIDE: usize = 64;

/// Fills every cell but the origin, at a cost that grows with the slack. `None` if memory runs out.
pub(super) fn fill<V: Value>(grid: &mut Grid<V>, slack: usize) -> Option<()> {
    // Each row of a strip has two sets, which must not outweigh a thin table.
    let side = TILE_SIDE.min(4 * grid.columns).min(grid.rows);
    let bound = grid.value_bound();
    let mut in_columns = empty_sets(grid.columns, bound)?;
    let mut strip = Strip {
        rows: 0..0,
        in_rows: empty_sets(side, bound)?,
        in_diagonals: empty_sets(side + grid.columns, bound)?,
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
                    fill_cell(grid, (row, column), in_row, in_column, in_diagonal);
                    if slack > 0 {
                        add_uneven_moves(grid, (row, column), slack, in_diagonal);
                    }
                }
            }
        }
    }
    Some(())
}

fn empty_sets(count: usize, bound: usize) -> Option<Vec<ValueSet>> {
    let mut sets = Vec::new();
    sets.try_reserve_exact(count).ok()?;
    for _ in 0..count {
        sets.push(ValueSet::new(bound)?);
    }
    Some(sets)
}

/// One row of tiles, with the values seen in its rows and in the diagonals that cross it.
struct Strip {
    rows: Range<usize>,
    in_rows: Vec<ValueSet>,
    /// From the diagonal that starts in the strip's last row, rightwards.
    in_diagonals: Vec<ValueSet>,
}

impl Strip {
    /// Becomes the next `height` rows.
    fn move_down(&mut self, height: usize, in_columns: &[ValueSet]) {
        self.rows = self.rows.end..self.rows.end + height;
        // The diagonals that start in these rows take over the sets of those that have ended.
        self.in_diagonals.rotate_right(height);
        let in_every_column = in_columns.iter().map(ValueSet::full_below).min().unwrap_or(0);
        for set in self.in_rows.iter_mut().chain(&mut self.in_diagonals[..height]) {
            set.reuse(in_every_column, self.rows.end + in_columns.len());
        }
    }

    /// The set of `row`, and those of the diagonals through its cells from `column` on.
    fn sets_from(&mut self, row: usize, column: usize) -> (&mut ValueSet, &mut [ValueSet]) {
        let (rows_above, rows_below) = (row - self.rows.start, self.rows.end - 1 - row);
        (&mut self.in_rows[rows_above], &mut self.in_diagonals[rows_below + column..])
    }
}

#[inline]
fn fill_cell<V: Value>(
    grid: &mut Grid<V>,
    (row, column): (usize, usize),
    in_row: &mut ValueSet,
    in_column: &mut ValueSet,
    in_diagonal: &mut ValueSet,
) {
    if row == column {
        // So far this column is the mirror image of this row.
        in_column.copy_from(in_row);
    }
    let value = match row {
        0 => grid.get((0, 0)),
        _ => least_missing(in_row, in_column, in_diagonal),
    };
    grid.set(row, column, value);
    in_row.insert(value);
    in_column.insert(value);
    in_diagonal.insert(value);
}

/// Makes a diagonal's set hold all that a move on both piles reaches from its next cell.
#[inline]
fn add_uneven_moves<V: Value>(
    grid: &Grid<V>,
    (row, column): (usize, usize),
    slack: usize,
    in_diagonal: &mut ValueSet,
) {
    for left in &grid.row(row)[column.saturating_sub(slack)..column] {
        in_diagonal.insert(left.to_usize());
    }
    // Further up there are only mirror images, whose values the set has by now.
    for above in grid.above(row, column).take(slack) {
        in_diagonal.insert(above);
    }
}
