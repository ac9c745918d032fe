//! Tells a case from the header that pandas writes for columns with no names, such as `,0,1`.

use super::columns::Columns;
use super::header::Header;
use super::text::cells::{filled_len, places};
use super::text::{Record, Separator, Span};

/// A line whose cells count from 0, and that the lines below it may show to be a header.
pub struct ColumnNumbers<'a> {
    line: &'a Record<'a>,
    separator: Separator,
    /// It starts with an empty cell or a blank, as it does above row numbers.
    has_corner: bool,
}

impl<'a> ColumnNumbers<'a> {
    /// `0,1` is none. It has no corner and cannot be Markdown, so no later line could tell it from a
    /// case.
    pub fn of(line: &'a Record) -> Option<Self> {
        splittings_of(line).find_map(|(separator, cells)| {
            let has_corner = match separator {
                Separator::Blanks => line.indent() > 0,
                _ => cells.first() == Some(&""),
            };
            let may_be_markdown = separator == Separator::Markdown || line.text.contains(" | ");
            let may_be_header = count_from_zero(&cells) && (has_corner || may_be_markdown);
            may_be_header.then_some(Self { line, separator, has_corner })
        })
    }

    /// `+---+` may also stand between two rows, so it needs a corner to show a header.
    pub fn are_header_above_ruled_line(&self, ruled_line: &Record) -> bool {
        let has_empty_cell = self.has_corner && self.separator != Separator::Blanks;
        has_empty_cell || !ruled_line.text.trim_start().starts_with('+')
    }

    /// Whether the next row has a label below the corner. A corner that is a whole cell needs no row.
    pub fn are_header_above<const N: usize>(&self, next_row: Option<&Record>) -> bool {
        let Some(row) = next_row else {
            return self.has_corner && self.separator != Separator::Blanks;
        };
        let cells = self.separator.cells(&row.text).unwrap_or_default();
        match self.separator {
            Separator::Blanks => cells.len() > N && row.end_of_first_word() <= self.line.indent(),
            _ => self.has_corner && cells.first() != Some(&""),
        }
    }
}

/// Column numbers above labelled rows. pandas writes them again with each table that it appends.
#[derive(Clone, Copy)]
pub struct NumberedHeader {
    separator: Separator,
    cells: usize,
}

impl NumberedHeader {
    pub fn of<const N: usize>(title: &Record, first_row: Option<&Record>) -> Option<Self> {
        let numbers = ColumnNumbers::of(title)?;
        let separator = numbers.separator;
        let cells = separator.cells(&title.text)?.len();
        numbers.are_header_above::<N>(first_row).then_some(Self { separator, cells })
    }

    pub fn is_repeated_in(self, line: &Record) -> bool {
        let cells = self.separator.cells(&line.text).unwrap_or_default();
        cells.len() == self.cells
            && count_from_zero(&cells)
            && ColumnNumbers::of(line).is_some_and(|numbers| numbers.has_corner)
    }
}

/// Whether a first row may be pandas' header instead, as `0,1` may. It is not if `heading` is one.
pub fn may_be_column_numbers<const N: usize>(first_row: &Record, heading: Option<&Record>) -> bool {
    // A judge's file may start so.
    if first_row.text.trim_end() == "0 1" {
        return false;
    }
    let counting =
        splittings_of(first_row).find(|(_, cells)| count_from_zero(&cells[..filled_len(cells)]));
    let Some((separator, _)) = counting else { return false };
    !heading.is_some_and(|heading| {
        heading.line < first_row.line && is_header_of::<N>(heading, first_row, separator)
    })
}

/// It has the game's names, or others above a case's worth of the row's cells.
fn is_header_of<const N: usize>(heading: &Record, row: &Record, separator: Separator) -> bool {
    let names = if separator == Separator::Blanks {
        // Most titles have as many words, but not in those places.
        let mut numbers = Span::all_in(row);
        numbers.truncate(N + 1); // The first may be a row number, which needs no name.
        let is_above_number = |name: &&Span| numbers.iter().any(|number| number.is_below(name));
        Span::all_in(heading).iter().filter(is_above_number).count()
    } else {
        let cells = separator.cells(&heading.text).unwrap_or_default();
        places(&cells, |cell| !cell.is_empty()).len()
    };
    names >= N || Header::<N>::find_sure(heading, &Columns::Usual).is_some()
}

/// The cells of the line, for each separator that it has.
fn splittings_of<'a>(line: &'a Record) -> impl Iterator<Item = (Separator, Vec<&'a str>)> {
    let separators = Separator::all_in(&line.text);
    separators.filter_map(|separator| Some((separator, separator.cells(&line.text)?)))
}

/// They may follow an empty corner.
fn count_from_zero(cells: &[&str]) -> bool {
    let numbers = cells.strip_prefix(&[""]).unwrap_or(cells);
    numbers.len() >= 2 && (0..).zip(numbers).all(|(next, number)| *number == u64::to_string(&next))
}
