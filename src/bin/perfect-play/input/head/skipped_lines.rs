//! The titles and comments above the first case.
//!
//! They are skipped, but one may name the columns in words that the program does not know. If no
//! header applies, such a line stops the program, since reading by position could be wrong.

use super::box_order::{comment_may_reorder_columns, title_may_reorder_columns};
use super::messages::FatalError;
use super::names::{is_box_game, unknown_columns};
use super::rows::cells_by_position;
use super::text::cells::{filled_len, places};
use super::text::{Record, Separator};
use super::titles::has_cases_worth_of_numbers;

#[derive(Default)]
pub struct SkippedLines<const N: usize> {
    /// The first line that may give the box game's columns in another order.
    other_order: Option<u64>,
    first_title: Option<u64>,
    latest_title: Option<Record<'static>>,
    /// Without its `#`.
    latest_comment: Option<Record<'static>>,
}

impl<const N: usize> SkippedLines<N> {
    pub fn note_title(&mut self, title: &Record) {
        self.first_title.get_or_insert(title.line);
        if is_box_game::<N>() && title_may_reorder_columns(&title.text) {
            self.other_order.get_or_insert(title.line);
        }
        // A line that had to wait is noted after the titles below it.
        if self.latest_title.as_ref().is_none_or(|latest| latest.line < title.line) {
            self.latest_title = Some(title.owned());
        }
    }

    pub fn note_comment(&mut self, comment: &Record) {
        if is_box_game::<N>() && comment_may_reorder_columns(&comment.text) {
            self.other_order.get_or_insert(comment.line);
        }
        self.latest_comment = Some(Record::new(comment.line, comment.after_comment_mark()).owned());
    }

    pub fn first_title(&self) -> Option<u64> {
        self.first_title
    }

    pub fn latest_title(&self) -> Option<&Record<'static>> {
        self.latest_title.as_ref()
    }

    /// The line that most likely names the columns, if the rows turn out to be a table's.
    pub fn heading(&self) -> Option<&Record<'static>> {
        self.latest_title.as_ref().or(self.latest_comment.as_ref())
    }

    /// `bad_rows` stand above the first case, or above where the search for one ended.
    pub fn stop_at_unknown_columns(
        &self,
        bad_rows: &[Record],
        first_case: Option<&Record>,
        separator: Separator,
    ) -> Result<(), FatalError> {
        match self.other_order.or_else(|| self.heading_of_table(bad_rows, first_case)) {
            None => Ok(()),
            Some(line) => Err(unknown_columns::<N>(line, separator)),
        }
    }

    /// The heading's line, if the rows below it make a table.
    fn heading_of_table(&self, bad_rows: &[Record], first_case: Option<&Record>) -> Option<u64> {
        let heading = self.heading()?;
        let rows_below = bad_rows.iter().chain(first_case).filter(|row| row.line > heading.line);
        for row in rows_below {
            for separator in Separator::ALL {
                let has_numbers = has_cases_worth_of_numbers::<N>(row, separator);
                let has_choice = has_more_columns_than_a_case::<N>(heading, row, separator);
                // One sign is enough, unless reading by position has found a good case.
                let is_of_table = match first_case {
                    Some(_) => has_choice && has_numbers,
                    None => has_choice || (has_numbers && has_other_cells::<N>(row, separator)),
                };
                if is_of_table {
                    return Some(heading.line);
                }
            }
        }
        None
    }
}

/// `3 -5` has none, and so is only a bad case. `2 3 5 (3,5)` has, though its comma cuts it in two.
fn has_other_cells<const N: usize>(row: &Record, separator: Separator) -> bool {
    let text = row.bare();
    let has_more = separator.cells(text).is_some_and(|cells| filled_len(&cells) > N);
    cells_by_position(text).len() != N || (has_more && Separator::of(text) == Separator::Commas)
}

/// As `1,3,` has below `id,left,right`, though by position it is a good case.
fn has_more_columns_than_a_case<const N: usize>(
    heading: &Record,
    row: &Record,
    separator: Separator,
) -> bool {
    let (Some(names), Some(cells)) = (separator.cells(&heading.text), separator.cells(row.bare()))
    else {
        return false;
    };
    let is_used = |(name, cell): &(&&str, &&str)| !name.is_empty() || !cell.is_empty();
    let used_columns = names.iter().zip(&cells).filter(is_used).count();
    let has_names = places(&names, |name| !name.is_empty()).len() >= N;
    has_names && names.len() == cells.len() && used_columns > N
}
