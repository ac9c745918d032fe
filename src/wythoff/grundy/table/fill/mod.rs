//! Chooses how to fill a Grundy table. docs/strategy.md explains each way.

mod bands;
mod by_cell;
mod by_value;
mod one_pile;
mod value_set;

use super::grid::{Grid, Value};
use crate::wythoff::rules::Rules;

/// `None` if memory runs out.
#[inline]
pub(super) fn filled_grid<V: Value>(rules: Rules, max_a: u64, max_b: u64) -> Option<Grid<V>> {
    // The game is symmetric, so the shorter side can always be the columns.
    let rows = usize::try_from(max_a.max(max_b) + 1).ok()?;
    let columns = usize::try_from(max_a.min(max_b) + 1).ok()?;
    let mut grid = Grid::empty(rows, columns)?;
    let slack = useful_slack(rules, &grid);
    if columns == 1 {
        one_pile::fill(&mut grid, rules.misere);
    } else if is_quicker_by_value(rows, columns, slack) {
        by_value::fill(&mut grid, slack, rules.misere)?;
    } else {
        grid.set(0, 0, usize::from(rules.misere));
        by_cell::fill(&mut grid, slack)?;
    }
    Some(grid)
}

/// The numbers are measured. Both ways give the same values.
fn is_quicker_by_value(rows: usize, columns: usize, slack: usize) -> bool {
    // With little slack and many columns, a value has too many bands.
    let most_columns = match slack {
        0 => 4,
        1 => 16,
        2 => 100,
        3 => 500,
        4 => 2500,
        5 => 12_000,
        _ => usize::MAX,
    };
    // In a tiny table, making the sets for filling by cell takes longest.
    columns <= most_columns || rows <= 32
}

/// No two amounts differ by as much as the longer side, so more slack than that changes nothing.
pub(super) fn useful_slack<V>(rules: Rules, grid: &Grid<V>) -> usize {
    usize::try_from(rules.slack).map_or(grid.rows, |slack| slack.min(grid.rows))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With some of these slacks, `filled_grid` fills by cell only tables that are too large for a quick
    /// test. So this calls both ways itself, on small tables.
    #[test]
    fn both_ways_give_the_same_values() {
        for (rows, columns) in [(2, 2), (150, 150), (400, 70), (1000, 9)] {
            for slack in 0..8 {
                for misere in [false, true] {
                    let mut grid_by_cell = Grid::<u16>::empty(rows, columns).unwrap();
                    let mut grid_by_value = grid_by_cell.clone();
                    grid_by_cell.set(0, 0, usize::from(misere));
                    by_cell::fill(&mut grid_by_cell, slack).unwrap();
                    by_value::fill(&mut grid_by_value, slack, misere).unwrap();
                    assert!(grid_by_cell == grid_by_value, "{rows} × {columns}, {slack}, {misere}");
                }
            }
        }
    }
}
