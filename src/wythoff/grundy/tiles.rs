//! Fills a Grundy table from a set of the values seen along each row, column and diagonal.
//!
//! It computes the cells with column ≤ row and mirrors them. It goes tile by tile, so that the sets in
//! use stay in the cache. docs/strategy.md explains the method.

use super::grid::Grid;
use super::value_sets::ValueSets;

const TILE_SIDE: usize = 32;

/// Fills every cell but the origin, for a slack below the number of columns. `None` if memory runs
/// out.
pub(super) fn fill(grid: &mut Grid, slack: usize) -> Option<()> {
    let (rows, columns) = (grid.rows, grid.columns);
    let side = TILE_SIDE.min(columns);
    // Column c has set c, which it shares with its mirror image, row c. The further rows take turns
    // at the next `side` sets. The diagonals take turns too, as a strip of tiles crosses only so many.
    let lines = columns + side;
    let set_of_row = |row| if row < columns { row } else { columns + row % side };
    let set_of_diagonal = |diagonal| lines + diagonal % lines;
    let mut sets = ValueSets::new(2 * lines, grid.value_bound())?;

    for top in (0..rows).step_by(side) {
        let strip = top..rows.min(top + side);
        let full_below = sets.full_below(columns);
        for row in strip.clone() {
            sets.reuse(set_of_diagonal(row), full_below, strip.end + columns);
            if row >= columns {
                sets.reuse(set_of_row(row), full_below, strip.end + columns);
            }
        }
        for left in (0..columns.min(strip.end)).step_by(side) {
            for row in strip.clone() {
                let (in_row, mut in_diagonal) = (set_of_row(row), set_of_diagonal(row - left));
                for column in left..columns.min(left + side).min(row + 1) {
                    fill_cell(
                        grid,
                        &mut sets,
                        (row, column),
                        [in_row, column, in_diagonal],
                        slack,
                    )?;
                    in_diagonal = if in_diagonal == lines { 2 * lines } else { in_diagonal } - 1;
                }
            }
        }
    }
    Some(())
}

#[inline]
fn fill_cell(
    grid: &mut Grid,
    sets: &mut ValueSets,
    (row, column): (usize, usize),
    lines @ [_, _, in_diagonal]: [usize; 3],
    slack: usize,
) -> Option<()> {
    let value = if row == 0 { grid.get(0, 0) } else { sets.least_missing(lines)? };
    grid.set(row, column, value);
    if row < grid.columns {
        grid.set(column, row, value);
    }
    for set in lines {
        sets.insert(set, value);
    }
    // A diagonal's set holds all that a move on both piles reaches from its next cell.
    for back in 1..slack.min(column) + 1 {
        sets.insert(in_diagonal, grid.get(row, column - back));
    }
    for back in 1..slack.min(row) + 1 {
        sets.insert(in_diagonal, grid.get(row - back, column));
    }
    Some(())
}
