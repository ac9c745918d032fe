//! Rays for every `u64` pile: trees of the machine's runs, and the search for one row in them.

use alloc::vec::Vec;

use super::machine::{Cells, State, WINDOW_CELLS};
use super::runs::{Length, Run, RunId, Runner};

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

impl AllPiles {
    pub(super) fn new() -> Self {
        let (mut runner, mut roots) = (Runner::new(), Vec::new());
        let (mut window, mut state) = (Window::default(), State::default());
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
            (window, state) = (window.after(runner.length(word, end.written)), end.state);
        }
        Self { runs: runner.runs, roots }
    }

    /// `None` if the partner does not fit `u64`.
    pub(super) fn partner(&self, pile: u64, value: usize) -> Option<u64> {
        let pile = u128::from(pile);
        let own_row = self.last_row(|window| window.row <= pile, |_| true)?;
        let partner = own_row.column_of(value).or_else(|| {
            let has_image = |row: &Row| row.column_of(value) == Some(pile);
            Some(self.last_row(|window| window.row + window.gap <= pile, has_image)?.window.row)
        });
        partner?.try_into().ok()
    }

    /// The pile whose partner is `gap` larger, if that pile fits `u64`.
    pub(super) fn pile_with_gap(&self, gap: u64, value: usize) -> Option<u64> {
        let gap = u128::from(gap);
        let has_gap = |row: &Row| row.gap_of(value) == Some(gap);
        let is_too_early = |row: &Row| row.window.gap + u128::from(WINDOW_CELLS) <= gap;
        let row =
            self.last_row(|window| window.gap <= gap, |row| has_gap(row) || is_too_early(row));
        row.filter(has_gap)?.window.row.try_into().ok()
    }

    /// Finds the last row that `is_early`, and goes back from there to the first that `is_wanted`.
    fn last_row(
        &self,
        is_early: impl Fn(Window) -> bool,
        is_wanted: impl Fn(&Row) -> bool,
    ) -> Option<Row> {
        let mut roots = self.roots.iter().rev().filter(|&&(window, _)| is_early(window));
        roots.find_map(|&(window, run)| self.last_row_in(run, window, &is_early, &is_wanted))
    }

    fn last_row_in(
        &self,
        run: RunId,
        window: Window,
        is_early: &impl Fn(Window) -> bool,
        is_wanted: &impl Fn(&Row) -> bool,
    ) -> Option<Row> {
        let search = |run, window| self.last_row_in(run, window, is_early, is_wanted);
        match self.runs[run as usize] {
            Run::OneRow(cells) => Some(Row { window, cells }).filter(is_wanted),
            Run::Halves { first, second, first_length } if is_early(window.after(first_length)) => {
                search(second, window.after(first_length)).or_else(|| search(first, window))
            }
            Run::Halves { first, .. } => search(first, window),
        }
    }
}
