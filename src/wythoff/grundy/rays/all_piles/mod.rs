//! Rays for every `u64` pile: trees of the machine's runs, and the search for one row in them.

mod numbering;
mod placement_machine;
mod runs;

use alloc::vec::Vec;

pub(super) use placement_machine::VALUES;
use placement_machine::{Cells, State, WINDOW_CELLS};
use runs::{Length, Run, RunId, Runner};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct AllPiles {
    runs: Vec<Run>,
    /// The runs over whole words, which together cover every row, and where each starts.
    roots: Vec<(Window, RunId)>,
}

/// A row, and the first gap of its window. The last word runs past `u64`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Window {
    row: u128,
    gap: u128,
}

impl Window {
    fn after(self, length: Length) -> Self {
        Self {
            row: self.row + u128::from(length.rows.get()),
            gap: self.gap + u128::from(length.gaps),
        }
    }
}

/// One row that the machine has filled.
struct Row {
    window: Window,
    cells: Cells,
}

impl Row {
    /// `None` if the row has the value as a mirror image.
    fn gap_of(&self, value: usize) -> Option<u128> {
        Some(self.window.gap + u128::from(self.cells[value]?))
    }

    fn column_of(&self, value: usize) -> Option<u128> {
        Some(self.window.row + self.gap_of(value)?)
    }
}

/// A search that goes back through the rows, from the last one that is early enough.
struct Search<IsEarly, IsWanted> {
    /// Holds for the rows up to some point, and for none after it.
    is_early_enough: IsEarly,
    /// Holds for the row at which the search ends.
    is_wanted: IsWanted,
}

impl AllPiles {
    pub(super) fn new() -> Self {
        let mut runner = Runner::new();
        let mut roots = Vec::new();
        let mut window = Window::default();
        let mut state = State::default();
        // What the machine has written and not yet read. There is nothing in the first rows.
        let mut unread = None;
        while window.row <= u64::MAX.into() {
            // Until the window leaves the gap 0, it starts at the row's own column. So that letter is
            // read before it is written, and only a second letter is news.
            let word = unread.unwrap_or(state.first_column().into());
            let (run, end) = runner.run(word, state);
            unread = match unread {
                Some(_) => Some(end.written),
                None => runner.split(end.written).map(|(_, second)| second),
            };
            roots.push((window, run));
            window = window.after(runner.length(word, end.written));
            state = end.state;
        }
        Self { runs: runner.runs, roots }
    }

    /// `None` if the partner does not fit `u64`.
    pub(super) fn partner(&self, pile: u64, value: usize) -> Option<u64> {
        let pile = u128::from(pile);
        let partner = match self.row(pile)?.column_of(value) {
            Some(column) => column,
            None => self.row_with_column(pile, value)?.window.row,
        };
        partner.try_into().ok()
    }

    /// The pile whose partner is `gap` larger, if that pile fits `u64`.
    pub(super) fn pile_with_gap(&self, gap: u64, value: usize) -> Option<u64> {
        let row = self.row_with_gap(gap.into(), value)?;
        row.window.row.try_into().ok()
    }

    fn row(&self, number: u128) -> Option<Row> {
        self.find(&Search {
            is_early_enough: |window: Window| window.row <= number,
            is_wanted: |_: &Row| true,
        })
    }

    /// The row that put `value` in `column`.
    fn row_with_column(&self, column: u128, value: usize) -> Option<Row> {
        self.find(&Search {
            is_early_enough: |window: Window| window.row + window.gap <= column,
            is_wanted: |row: &Row| row.column_of(value) == Some(column),
        })
    }

    /// The row that put `value` at `gap`, unless that row is past the last word.
    fn row_with_gap(&self, gap: u128, value: usize) -> Option<Row> {
        let has_gap = |row: &Row| row.gap_of(value) == Some(gap);
        let ends_before_gap = |row: &Row| row.window.gap + u128::from(WINDOW_CELLS) <= gap;
        let row = self.find(&Search {
            is_early_enough: |window: Window| window.gap <= gap,
            is_wanted: |row: &Row| has_gap(row) || ends_before_gap(row),
        });
        row.filter(has_gap)
    }

    fn find(&self, search: &Search<impl Fn(Window) -> bool, impl Fn(&Row) -> bool>) -> Option<Row> {
        let last_root_first = self.roots.iter().rev();
        last_root_first
            .filter(|&&(start, _)| (search.is_early_enough)(start))
            .find_map(|&(start, run)| self.find_in(run, start, search))
    }

    /// Searches a run whose first row has the window `start`, which must be early enough.
    fn find_in(
        &self,
        run: RunId,
        start: Window,
        search: &Search<impl Fn(Window) -> bool, impl Fn(&Row) -> bool>,
    ) -> Option<Row> {
        match self.runs[run as usize] {
            Run::OneRow(cells) => Some(Row { window: start, cells }).filter(&search.is_wanted),
            Run::Halves { first, second, first_length } => {
                let halfway = start.after(first_length);
                if (search.is_early_enough)(halfway)
                    && let Some(row) = self.find_in(second, halfway, search)
                {
                    return Some(row);
                }
                self.find_in(first, start, search)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every row of `u64` is one of these runs. So this is a proof by cases, and not a sample.
    #[test]
    fn no_row_needs_a_cell_past_the_window() {
        let all_piles = AllPiles::new();
        let mut last_cell = 0;
        for run in &all_piles.runs {
            if let Run::OneRow(cells) = run {
                last_cell = cells.iter().flatten().fold(last_cell, |last, &cell| last.max(cell));
            }
        }
        assert!((1..WINDOW_CELLS).contains(&last_cell.into()), "{last_cell}");
        assert_eq!(all_piles.runs.len(), 381_202);
    }
}
