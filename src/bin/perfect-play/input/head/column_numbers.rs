//! Tells a case from the header that pandas writes for columns with no names, such as `,0,1`.

use super::columns::Columns;
use super::header::Header;
use super::text::cells::{is_number, places};
use super::text::{Record, Separator, Span, without_comment};
use super::titles::has_names_at;

/// A line whose numbers count from 0, and that the lines below it may show to be a header.
pub struct ColumnNumbers<'a> {
    line: &'a Record<'a>,
    pub separator: Separator,
    /// It starts with an empty cell or a blank, as it does above row numbers.
    has_corner: bool,
}

impl<'a> ColumnNumbers<'a> {
    /// `0,1` is none. It has no corner and cannot be Markdown, so no later line could tell it from a
    /// case.
    pub fn of(line: &'a Record) -> Option<Self> {
        let (separator, cells) = splitting_of(line)?;
        let has_corner = match separator {
            Separator::Blanks => line.indent() > 0,
            _ => cells.first() == Some(&""),
        };
        let may_be_markdown = separator == Separator::Markdown || line.text.contains(" | ");
        let may_be_header = count_from_zero(&cells) && (has_corner || may_be_markdown);
        may_be_header.then_some(Self { line, separator, has_corner })
    }

    /// `+---+` and `├───┤` may also stand between two rows, so they need a corner to show a header.
    pub fn are_header_above_ruled_line(&self, ruled_line: &Record) -> bool {
        let has_empty_cell = self.has_corner && self.separator != Separator::Blanks;
        has_empty_cell || !ruled_line.as_written.trim_start().starts_with(['+', '├', '┣', '╠'])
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

/// The number from which a first row counts, if it may be pandas' header instead, as `0,1` may. It is
/// not if `heading` is one. `columns` are the places of the game's cells.
pub fn first_column_number<const N: usize>(
    first_row: &Record,
    mut columns: [usize; N],
    heading: Option<&Record>,
) -> Option<u64> {
    let (separator, cells) = splitting_of(first_row)?;
    let is_header = |heading: &Record| {
        heading.line < first_row.line && is_header_of::<N>(heading, first_row, separator)
    };
    // A judge's file may start with `0 1`.
    if first_row.bare().trim_end() == "0 1" || heading.is_some_and(is_header) {
        return None;
    }
    if count_from_zero(&cells) {
        return Some(0);
    }
    // Joined frames each count from 0, as in `0,1,0`, and a part of one keeps its numbers: `,1,2`.
    columns.sort();
    let own_cells = columns.map(|place| cells.get(place).copied().unwrap_or(""));
    let first = own_cells[0].parse().ok()?;
    (count_from(first, own_cells) && (first == 0 || cells[0].is_empty())).then_some(first)
}

/// It has the game's names, or others above a case's worth of the row's cells.
fn is_header_of<const N: usize>(heading: &Record, row: &Record, separator: Separator) -> bool {
    let cells = separator.cells(&heading.text).unwrap_or_default();
    let mut names = places(&cells, |cell| !cell.is_empty());
    let mut names_above = names.len();
    if separator == Separator::Blanks {
        // Most titles have as many words, but not in those places.
        let mut numbers = Span::all_in(row);
        numbers.truncate(N + 1); // The first may be a row number, which needs no name.
        let is_above_number = |name: &&Span| numbers.iter().any(|number| number.is_below(name));
        names_above = Span::all_in(heading).iter().filter(is_above_number).count();
        names.truncate(N); // A later word may come again, as in `Heap 1  Heap 2`.
    }
    let are_names = has_names_at(&cells, &names) || ColumnNumbers::of(heading).is_some();
    (names_above >= N && are_names) || Header::<N>::find_sure(heading, &Columns::Usual).is_some()
}

/// The line's cells, by the first separator that sets a number apart. Any other stands inside a cell.
fn splitting_of<'a>(line: &'a Record) -> Option<(Separator, Vec<&'a str>)> {
    // pandas puts no brackets around its header.
    if line.bare() != without_comment(&line.text) {
        return None;
    }
    Separator::all_in(&line.text)
        .filter_map(|separator| Some((separator, separator.cells(&line.text)?)))
        .find(|(_, cells)| cells.iter().any(|cell| is_number(cell)))
}

/// An empty corner and the names of other columns may stand among the numbers.
fn count_from_zero(cells: &[&str]) -> bool {
    let numbers = || cells.iter().copied().filter(|cell| is_number(cell));
    count_from(0, numbers()) && numbers().count() >= 2
}

/// Up by one, and in plain digits.
fn count_from<'a>(first: u64, cells: impl IntoIterator<Item = &'a str>) -> bool {
    (u128::from(first)..).zip(cells).all(|(next, cell)| cell == next.to_string())
}
