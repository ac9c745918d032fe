//! The values of one pile alone, which are those of a table's column 0.
//!
//! It is a Nim heap, whose value is its size. Misère play swaps the first two values.

use crate::wythoff::grundy::table::grid::{Grid, Value};

#[inline]
pub(super) fn pile_with_value(value: usize, misere: bool) -> usize {
    if misere && value < 2 { 1 - value } else { value }
}

/// Fills a grid of one column.
pub(super) fn fill<V: Value>(grid: &mut Grid<V>, misere: bool) {
    let cells = grid.cells_mut();
    for (pile, cell) in cells.iter_mut().enumerate() {
        *cell = V::from_usize(pile);
    }
    if misere {
        for (cell, value) in cells.iter_mut().zip([1, 0]) {
            *cell = V::from_usize(value);
        }
    }
}
