//! Tells a title from a damaged row.

use std::collections::HashSet;

use super::columns::Columns;
use super::rows::Layout;
use super::text::cells::{is_number, places, without_remark};
use super::text::{Record, Separator};
use super::values::{are_numbered_names, gives_values, is_value, loose_values};
use super::words::pieces;

/// Whether the line reads as a title by itself, as `Test set 1` does and `x 5` does not.
pub fn reads_as_title<const N: usize>(record: &Record, columns: &Columns<N>) -> bool {
    // Where rows start with a label, a bad one may read as a sentence, as `Ann three 5` does.
    let is_labelled_row = match columns {
        Columns::Placed(chosen) => !chosen.contains(&0) && has_number_in_place(record, chosen),
        _ => false,
    };
    !is_labelled_row && !gives_values(&record.text)
}

/// Above a header or the count, any line is a title but for a row of some other table. Above a header
/// with commas, `Season 3 2026` is a title, and `3 5 cold` is not. The count has no `separator`.
pub fn is_title_above_table<const N: usize>(record: &Record, separator: Option<Separator>) -> bool {
    let starts_with_number = record.bare().split_whitespace().next().is_some_and(is_number);
    let may_be_spaced = separator == Some(Separator::Blanks) || starts_with_number;
    let mut separators =
        Separator::ALL.into_iter().filter(|&other| other != Separator::Blanks || may_be_spaced);
    let has_numbers = separators.any(|other| has_cases_worth_of_numbers::<N>(record, other));
    !has_numbers || !gives_values(&record.text)
}

/// Whether the line has the shape of `row`, but not a header's names, as `missing,missing` has.
pub fn has_shape_but_no_names<const N: usize>(
    line: &Record,
    row: &Record,
    columns: &Columns<N>,
) -> bool {
    let layout = Layout::suggested_by(row, columns);
    layout.fits(line) && !has_names_at(&layout.cells(line), &layout.columns)
}

/// Whether the line has a header's names in the chosen cells: each is filled, none has a value, and
/// no two are the same. `Ann,,`, `about 3,unknown` and `missing,missing` have not.
pub fn has_names_at(cells: &[&str], chosen: &[usize]) -> bool {
    let names: Vec<_> = chosen.iter().filter_map(|&place| cells.get(place).copied()).collect();
    if names.len() < chosen.len() || names.contains(&"") {
        return false;
    }
    let has_value = |cells: &[&str]| {
        let text: Vec<_> = cells.iter().map(|cell| without_remark(cell)).collect();
        !loose_values(&pieces(&text.join(","))).is_empty()
    };
    // The rest of the line may show that a number belongs to a date or to a numbered name.
    let names_have_value = has_value(&names) && has_value(cells);
    !names_have_value && are_distinct(&names)
}

fn are_distinct(names: &[&str]) -> bool {
    let mut seen = HashSet::new();
    // Two words in an old code page decode alike if they have the same length.
    let mut legible = names.iter().filter(|name| !name.contains(char::REPLACEMENT_CHARACTER));
    legible.all(|name| seen.insert(name.to_ascii_lowercase()))
}

/// Whether a case's worth of its cells are numbers, as in `3,5,B`. Between blanks they must stand
/// side by side, which they do not in `25 Dec 2026`.
pub fn has_cases_worth_of_numbers<const N: usize>(record: &Record, separator: Separator) -> bool {
    separator.splittings(record).any(|cells| match separator {
        Separator::Blanks => cells.windows(N).any(|run| run.iter().all(|cell| is_number(cell))),
        _ => places(&cells, is_number).len() >= N,
    })
}

/// Whether one of the chosen words is a number, and not the 1 or 2 of `Heap 1 Heap 2`.
fn has_number_in_place(record: &Record, chosen: &[usize]) -> bool {
    let pieces = pieces(&record.text);
    if are_numbered_names(&pieces, &places(&pieces, is_value)) {
        return false;
    }
    let words = Separator::Blanks.cells(record.bare()).unwrap_or_default();
    chosen.iter().filter_map(|&place| words.get(place)).any(|word| is_number(word))
}
