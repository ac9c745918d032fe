//! A *plain row* has the case's numbers in order, and nothing else. It is read by position.

use super::case::Case;
use super::messages::Refusal;
use super::text::cells::{filled_len, places};
use super::text::{Record, Separator};

pub fn plain_case<const N: usize>(
    record: &Record,
    expected: Separator,
) -> Result<Case<N>, Refusal> {
    let text = record.bare();
    plain_case_split_at(expected, text).map_err(|cause| {
        let found = Separator::of(text);
        let is_good_otherwise = found != expected && plain_case_split_at::<N>(found, text).is_ok();
        if is_good_otherwise { Refusal::OtherSeparator { expected, found } } else { cause }
    })
}

fn plain_case_split_at<const N: usize>(
    separator: Separator,
    text: &str,
) -> Result<Case<N>, Refusal> {
    let mut cells = separator.cells(text).ok_or(Refusal::OpenQuote)?;
    cells.truncate(filled_len(&cells));
    if let Ok(numbers) = cells[..].try_into() {
        return Case::of_cells(numbers, separator);
    }
    // `3,,5` and a sentence have too many cells, but that is not what is wrong with them.
    let filled = places(&cells, |cell| !cell.is_empty()).len();
    if filled > N && text.contains(char::is_numeric) {
        let separator = Separator::of_table(text);
        return Err(Refusal::TooManyCells { expected: N, separator, found: cells.len() });
    }
    for cell in &cells {
        Case::of_cells([*cell], separator)?;
    }
    match cells.len() {
        1 => Err(Refusal::LoneNumber),
        found => Err(Refusal::TooFewNumbers { expected: N, found }),
    }
}

/// Without the empty ones at the end.
pub fn cells_by_position(text: &str) -> Vec<&str> {
    let mut cells = Separator::of(text).cells(text).unwrap_or_default();
    cells.truncate(filled_len(&cells));
    cells
}
