//! A title that names every column of the game, and how it reads the rows below it.

use super::case::Case;
use super::names::Names;
use super::refusal::Refusal;
use super::separator::{Row, Separator, filled_len};
use super::text::{bare, is_prose, unquote, without_comment};
use super::title::is_value;

pub struct Header<const N: usize> {
    pub separator: Separator,
    /// The cell of each of a case's numbers.
    columns: [usize; N],
    /// For each cell, whether it heads another column. An empty cell does so only in the first
    /// place, where pandas and R leave one above the row numbers.
    is_other_column: Vec<bool>,
    /// The number of cells up to the last that has a name.
    named_width: usize,
    /// Whether the game's columns come first and in order, as in a file with no header.
    pub agrees_with_position: bool,
}

impl<const N: usize> Header<N> {
    pub fn of_title(title: &str, names: &dyn Names<N>) -> Option<Self> {
        Separator::ALL
            .into_iter()
            .find_map(|separator| Self::with_separator(title, separator, names))
    }

    fn with_separator(title: &str, separator: Separator, names: &dyn Names<N>) -> Option<Self> {
        if separator == Separator::Blanks && is_prose(title) {
            return None;
        }
        let cells = Row::split(title, separator).cells;
        let columns = names.columns(&cells)?;
        let filled = (0..cells.len()).filter(|&index| !cells[index].is_empty());
        let is_other =
            |index| !columns.contains(&index) && (index == 0 || !cells[index].is_empty());
        Some(Self {
            separator,
            columns,
            named_width: filled_len(&cells),
            is_other_column: (0..cells.len()).map(is_other).collect(),
            agrees_with_position: filled.take(N).eq(columns),
        })
    }

    /// Whether `line` has this header's separator and number of cells.
    pub fn fits(&self, line: &str) -> bool {
        // `3, 5` has two cells between blanks too.
        let has_other_separator = Case::<N>::of_plain_line(line)
            .is_ok_and(|(separator, _)| separator != self.separator.plain());
        !has_other_separator && self.fitting_rows(line).next().is_some()
    }

    /// Whether a line that looks like a title, and perhaps `is_header` too, may be a row.
    pub fn may_have_row(&self, line: &str, is_header: bool) -> bool {
        if self.separator == Separator::Blanks {
            // Prose has words between blanks too, so only values in the named columns count.
            let cells = Row::split(without_comment(line), Separator::Blanks).cells;
            let named = self.columns.iter().filter_map(|&column| cells.get(column));
            let values = named.filter(|cell| is_value(cell)).count();
            return !is_header && (values == N || (values > 0 && self.fits(line)));
        }
        // Quotes are ignored here, since a stray one could hide the values.
        let mark = char::from(self.separator.bytes()[0]);
        let pieces: Vec<_> = line.split(mark).map(unquote).collect();
        // A spreadsheet saves a title as `Results,,`.
        let is_padded_title = filled_len(&pieces) == 1 && !self.is_other_column[0];
        let is_text = is_header || is_padded_title || self.has_units(&pieces);
        pieces.into_iter().any(is_value) || (!is_text && self.fits(line))
    }

    /// As in `stones,stones` below `a,b`: a second line of the header, and no damaged case.
    fn has_units(&self, cells: &[&str]) -> bool {
        let is_word =
            |cell: &&str| cell.trim_start_matches(['(', '[']).starts_with(char::is_alphabetic);
        self.agrees_with_position
            && self.columns.iter().all(|&column| cells.get(column).is_some_and(is_word))
    }

    /// Whether `line` fits, and has something in a column that is not the game's.
    pub fn fills_other_column(&self, line: &str) -> bool {
        let fills = |row: Row| {
            row.cells
                .iter()
                .zip(&self.is_other_column)
                .any(|(cell, &is_other)| is_other && !cell.is_empty())
        };
        self.is_other_column.contains(&true) && self.fitting_rows(line).any(fills)
    }

    pub fn read<'a>(&self, line: &'a str) -> Result<Case<'a, N>, Refusal> {
        let [first, second] = self.readings(line);
        self.read_row(first).or_else(|cause| self.read_row(second).map_err(|_| cause))
    }

    /// A `#` or a bracket may belong to a note, so the whole line is tried before the bare one.
    /// Between blanks, a comment's words would pass for cells.
    fn readings<'a>(&self, line: &'a str) -> [&'a str; 2] {
        let bare = bare(line);
        if self.separator == Separator::Blanks { [bare, bare] } else { [line, bare] }
    }

    fn read_row<'a>(&self, text: &'a str) -> Result<Case<'a, N>, Refusal> {
        let row = Row::split(text, self.separator);
        if row.ends_inside_quotes {
            return Err(Refusal::OpenQuote);
        }
        if !self.has_width(&row) {
            let (expected, found) = (self.named_width, row.cells.len());
            return Err(Refusal::CellCount { expected, separator: self.separator, found });
        }
        Case::of_fields(&self.columns.map(|column| row.cells[column]))
    }

    fn fitting_rows<'a>(&self, line: &'a str) -> impl Iterator<Item = Row<'a>> {
        let rows = self.readings(line).into_iter().map(|text| Row::split(text, self.separator));
        rows.filter(|row| self.has_width(row))
    }

    /// Empty cells beyond the header do not count.
    fn has_width(&self, row: &Row) -> bool {
        let widths = filled_len(&row.cells)..=row.cells.len();
        widths.contains(&self.named_width) || widths.contains(&self.is_other_column.len())
    }
}
