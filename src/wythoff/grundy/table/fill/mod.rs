//! Chooses how to fill a Grundy table. docs/strategy.md explains each way.

mod seen;
mod tiles;
mod wide_slack;

use super::grid::{Grid, Value};
use crate::wythoff::rules::Rules;

/// `None` if memory runs out.
pub(super) fn filled_grid<V: Value>(rules: Rules, max_a: u64, max_b: u64) -> Option<Grid<V>> {
    // The game is symmetric, so the shorter side can always be the columns.
    let rows = usize::try_from(max_a.max(max_b) + 1).ok()?;
    let columns = usize::try_from(max_a.min(max_b) + 1).ok()?;
    let mut grid = Grid::zeroed(rows, columns)?;
    let slack = useful_slack(rules, &grid);
    grid.set(0, 0, usize::from(rules.misere));
    if columns == 1 {
        fill_one_pile(&mut grid, rules.misere);
    } else if slack < columns {
        tiles::fill(&mut grid, slack)?;
    } else {
        wide_slack::fill(&mut grid, slack)?;
    }
    Some(grid)
}

/// One pile is a Nim heap, whose value is its size. Misère play swaps the first two values.
fn fill_one_pile<V: Value>(grid: &mut Grid<V>, misere: bool) {
    let cells = grid.cells_mut();
    for (pile, cell) in cells.iter_mut().enumerate().skip(1) {
        *cell = V::from_usize(pile);
    }
    if misere && let Some(one_stone) = cells.get_mut(1) {
        *one_stone = V::from_usize(0);
    }
}

/// No two amounts differ by as much as the longer side, so more slack than that changes nothing.
pub(super) fn useful_slack<V>(rules: Rules, grid: &Grid<V>) -> usize {
    usize::try_from(rules.slack).map_or(grid.rows, |slack| slack.min(grid.rows))
}
