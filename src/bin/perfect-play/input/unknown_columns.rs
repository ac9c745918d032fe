//! Notices titles and comments that may name the columns in words that the program does not know.
//!
//! If no header applies, such a line stops the program: reading by position would be a guess.

use super::cells::{Separator, places};
use super::messages::FatalError;
use super::names::{box_column_named_by, is_box_game};
use super::plain_row::cells_by_position;
use super::record::Record;
use super::titles::{has_cases_worth_of_numbers, is_letter};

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
        // A line that had to wait is noted after the titles below it.
        if self.latest_title.as_ref().is_none_or(|latest| latest.line < title.line) {
            self.latest_title = Some(title.owned());
        }
    }

    pub fn note_comment(&mut self, comment: &Record) {
        if is_box_game::<N>() && lists_box_columns_otherwise(&comment.text) {
            self.other_order.get_or_insert(comment.line);
        }
        self.latest_comment = Some(Record::new(comment.line, comment.after_comment_mark()).owned());
    }

    pub fn latest_title(&self) -> Option<&Record<'static>> {
        self.latest_title.as_ref()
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

/// A comment may do so by naming all three, as `columns are items, boxes and limit` does. Or it may
/// list three things with a column among them, as `exponent, base, limit` does.
fn lists_box_columns_otherwise(comment: &str) -> bool {
    // The game's own name is no column's.
    let text = without_remarks(comment).to_lowercase().replace("box game", " ");
    let has_bound = text.contains(['<', '>']) && text.contains(char::is_numeric);
    if has_bound || text.contains(['^', '*']) {
        return false; // It is a formula.
    }
    let columns = columns_named_in(&text);
    if columns.windows(3).any(|three| three == [0, 1, 2]) {
        return false;
    }
    let names_all_three = (0..3).all(|column| columns.contains(&column));
    names_all_three || text.rsplit([':', '=']).next().is_some_and(is_list_in_doubt)
}

/// Whether it has three entries and names a column, but does not start with the boxes and the items.
fn is_list_in_doubt(list: &str) -> bool {
    let phrases = list.split([',', ';', '\t']).flat_map(|cell| cell.split(" and "));
    let phrases: Vec<_> = phrases.filter(|phrase| !phrase.trim().is_empty()).collect();
    // `random cases, limit 1000, seed 7` gives values, not names.
    let are_names = phrases.len() == 3 && !list.contains(char::is_numeric);
    let entries = if are_names { phrases } else { words(list) };
    let [first, second, _] = entries[..] else { return false };
    let is_in_order = columns_named_in(first) == [0] && columns_named_in(second) == [1];
    !is_in_order && !columns_named_in(list).is_empty()
}

/// In their order. `b items` names its column once, and without a `b`, `a` is only the article.
fn columns_named_in(text: &str) -> Vec<usize> {
    let mut words = words(text);
    if !words.contains(&"b") {
        words.retain(|&word| word != "a");
    }
    let mut columns = columns_named_by(&words);
    columns.dedup();
    columns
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
