//! In a table that is split at blanks, a row may be meant to be split at its tabs alone.
//!
//! People also align rows with tabs, so only a blank inside a cell raises the doubt.

use super::text::{Record, Separator};

/// The ways to split the row at its tabs that may be meant. `columns` are the game's, among its words.
pub fn rival_splittings<'a>(row: &'a Record, columns: &[usize]) -> Vec<Vec<&'a str>> {
    if !row.text.contains('\t') {
        return Vec::new();
    }
    let cells = Separator::Tabs.cells(row.bare()).unwrap_or_default();
    if !cells.iter().any(|cell| cell.contains(' ')) {
        return Vec::new();
    }
    if !cuts_number_from_cell(&cells, columns) {
        return vec![cells];
    }
    // Two tabs may stand around an empty cell, or only align the next one.
    let filled = cells.iter().copied().filter(|cell| !cell.is_empty()).collect();
    vec![cells, filled]
}

/// Whether a word in one of the `columns` is only a part of its cell, as the 1 of `Game 1` is.
fn cuts_number_from_cell(cells: &[&str], columns: &[usize]) -> bool {
    let mut start = 0;
    for cell in cells {
        let words = start..start + cell.split_whitespace().count();
        if words.len() > 1 && columns.iter().any(|column| words.contains(column)) {
            return true;
        }
        start = words.end;
    }
    false
}
