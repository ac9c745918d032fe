//! Refuses a line that may be a case or pandas' numbered header, with a way out for each.

use perfect_play::box_game;

use super::column_numbers::NumberedHeader;
use super::columns::Columns;
use super::messages::Refusal;
use super::rows::{Case, Layout};
use super::text::Record;

/// Its cells count from `first`.
pub fn refusal_of_first_row<const N: usize>(case: &Case<N>, first: u64) -> Refusal {
    match header_for(case) {
        Some(header) => Refusal::MayBeColumnNumbers { first, header },
        None => Refusal::ColumnNumbers { first },
    }
}

/// A line is taken for pandas' header because of the label below its corner. If the game reads that
/// label as a number, the line may be an indented case.
pub fn refusal_above_unlabelled_row<const N: usize>(
    line: &Record,
    row: &Record,
    columns: &Columns<N>,
) -> Option<Refusal> {
    NumberedHeader::of::<N>(line, Some(row))?;
    let layout = Layout::suggested_by(row, columns);
    if !layout.columns.contains(&0) || !layout.has_case(row) {
        return None;
    }
    let case = match Layout::suggested_by(line, columns).read(line) {
        Ok(case) => case,
        // It may be a case with a note.
        Err(refusal @ Refusal::TooManyCells { .. }) => return Some(refusal),
        Err(_) => return None,
    };
    let Some(header) = header_for(&case) else { return Some(Refusal::ColumnNumbers { first: 0 }) };
    // Rows with notes would not fit the header, so it must have a separator that they lack.
    let has_note = !Layout::<N>::suggested_by(row, &Columns::Usual).has_case(row);
    let keeps_commas = has_note && !row.bare().contains(',');
    let header = if keeps_commas { header.into() } else { header.replace(',', " ") };
    Some(Refusal::MayBeIndentedColumnNumbers { header })
}

/// `None` if the case is no legal start, so that a header would not help.
fn header_for<const N: usize>(case: &Case<N>) -> Option<&'static str> {
    match &case.to_large()[..] {
        [boxes, items, limit] => {
            box_game::exact::outcome(boxes, items, limit).ok().map(|_| "a,b,n")
        }
        _ => Some("a,b"),
    }
}
