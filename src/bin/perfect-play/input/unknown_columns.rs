//! Notices titles and comments that may name the columns in words that the program does not know.
//!
//! If no header applies, such a line stops the program: reading by position would be a guess.

use super::cells::{Separator, places};
use super::messages::FatalError;
use super::names::{box_column_named_by, is_box_game};
use super::plain_row::cells_by_position;
use super::record::Record;
use super::titles::{has_cases_worth_of_numbers, is_letter};

/// These add nothing to a list of names: `number of items` is as good as `items`.
const IDLE_PHRASES: [&str; 5] = ["box game", "# of ", "no of ", "no. of ", "number of "];

#[derive(Default)]
pub struct UnknownColumns<const N: usize> {
    /// The first line that may give the box game's columns in another order. The order of Wythoff's
    /// piles never changes the winner.
    other_order: Option<u64>,
    latest_title: Option<Record<'static>>,
    /// Without its `#`.
    latest_comment: Option<Record<'static>>,
}

impl<const N: usize> UnknownColumns<N> {
    pub fn note_title(&mut self, title: &Record) {
        let words = words(&title.text);
        if is_box_game::<N>() && (words.len() >= 3 || !columns_named_by(&words).is_sorted()) {
            self.other_order.get_or_insert(title.line);
        }
        self.latest_title = Some(title.owned());
    }

    pub fn note_comment(&mut self, comment: &Record) {
        if is_box_game::<N>() && lists_box_columns_otherwise(&comment.text) {
            self.other_order.get_or_insert(comment.line);
        }
        self.latest_comment = Some(Record::new(comment.line, comment.after_comment_mark()).owned());
    }

    /// The line that most likely names the columns, if the rows turn out to be a table's.
    pub fn heading(&self) -> Option<&Record<'static>> {
        self.latest_title.as_ref().or(self.latest_comment.as_ref())
    }

    /// `bad_rows` stand above the first case, or above where the search for one ended.
    pub fn check(
        &self,
        bad_rows: &[Record],
        first_case: Option<&Record>,
    ) -> Result<(), FatalError> {
        match self.other_order.or_else(|| self.heading_of_table(bad_rows, first_case)) {
            None => Ok(()),
            Some(line) if is_box_game::<N>() => Err(FatalError::UnknownBoxColumns { line }),
            Some(line) => Err(FatalError::UnknownPileColumns { line }),
        }
    }

    /// The heading's line, if the rows below it make a table.
    fn heading_of_table(&self, bad_rows: &[Record], first_case: Option<&Record>) -> Option<u64> {
        let heading = self.heading()?;
        let rows_below = bad_rows.iter().chain(first_case).filter(|row| row.line > heading.line);
        for row in rows_below {
            // `3 -5` is only a bad case: it has no other columns to choose.
            let has_other_cells = cells_by_position(row.bare()).len() != N;
            for separator in Separator::ALL {
                let has_numbers = has_cases_worth_of_numbers::<N>(row, separator);
                let has_choice = has_more_columns_than_a_case::<N>(heading, row, separator);
                // One sign is enough, unless reading by position has found a good case.
                let is_of_table = match first_case {
                    Some(_) => has_choice && has_numbers,
                    None => has_choice || (has_numbers && has_other_cells),
                };
                if is_of_table {
                    return Some(heading.line);
                }
            }
        }
        None
    }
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

/// As `exponent, base, limit` does, or `columns: items boxes limit winner`.
fn lists_box_columns_otherwise(comment: &str) -> bool {
    let mut list = without_remarks(comment.rsplit(':').next().unwrap_or(comment)).to_lowercase();
    if list.contains(['^', '<', '>', '=', '*']) {
        return false; // It is a formula.
    }
    for phrase in IDLE_PHRASES {
        list = list.replace(phrase, " ");
    }
    let mut words = words(&list);
    // `b items` is one entry.
    words.dedup_by(|word, previous| {
        let column = box_column_named_by(word);
        column.is_some() && column == box_column_named_by(previous)
    });
    let columns = columns_named_by(&words);
    let has_three_cells = list.matches([',', ';', '\t']).count() == 2;
    let is_in_order = columns.windows(3).any(|three| three == [0, 1, 2]);
    let is_list = match words.len() {
        // With no other name, `a` is only the article.
        3 => words.iter().any(|&word| word != "a" && box_column_named_by(word).is_some()),
        4 => columns.len() >= 3 || (has_three_cells && !columns.is_sorted()),
        _ => false,
    };
    is_list && !is_in_order
}

fn columns_named_by(words: &[&str]) -> Vec<usize> {
    words.iter().filter_map(|word| box_column_named_by(word)).collect()
}

/// The text outside brackets, unless all its words are inside them.
fn without_remarks(text: &str) -> String {
    let outside: Vec<_> = text.split(['(', ')', '[', ']']).step_by(2).collect();
    let outside = outside.join(" ");
    if outside.contains(is_letter) { outside } else { text.into() }
}

/// In any script. `n_boxes2` is one word, and `12` is none.
fn words(text: &str) -> Vec<&str> {
    let is_gap = |mark: char| !is_letter(mark) && !mark.is_numeric() && mark != '_';
    text.split(is_gap).filter(|word| word.contains(is_letter)).collect()
}
