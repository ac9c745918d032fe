//! A title that names every column of the game, and how it reads the rows below it.

use super::separator::{Separator, filled_len};
use super::text::{Record, is_linking_word, is_one_of, normalise, without_comment, words};
use super::title::is_value;
use super::{Case, LineError, names};

pub struct Header<const N: usize> {
    pub line: u64,
    pub separator: Separator,
    /// The cell of each of a case's numbers.
    columns: [usize; N],
    /// The other cells that have a name, and the first, which pandas and R leave empty.
    other_columns: Vec<usize>,
    width: usize,
    /// The number of cells up to the last that has a name.
    named_width: usize,
    /// Whether the game's columns come first and in order, as in a file with no header.
    pub is_in_plain_order: bool,
    /// Whether a column seems to set the rules, as only an option can.
    pub names_option: bool,
}

impl<const N: usize> Header<N> {
    /// The header, if any, in each reading of a title.
    pub fn all_in(title: &Record) -> Vec<Self> {
        let header = |text| Separator::ALL.iter().find_map(|&by| Self::new(title.line, text, by));
        readings(title).into_iter().filter_map(header).collect()
    }

    fn new(line: u64, text: &str, separator: Separator) -> Option<Self> {
        if separator == Separator::Blanks && text.split_whitespace().any(is_linking_word) {
            return None;
        }
        let cells = separator.cells(text)?;
        let columns = names::columns(&cells)?;
        let named = (0..cells.len()).filter(|&index| !cells[index].is_empty());
        let is_other = |&at: &usize| !columns.contains(&at) && (at == 0 || !cells[at].is_empty());
        Some(Self {
            line,
            separator,
            columns,
            other_columns: (0..cells.len()).filter(is_other).collect(),
            width: cells.len(),
            named_width: filled_len(&cells),
            is_in_plain_order: named.take(N).eq(columns) && separator != Separator::Bars,
            names_option: words(text).any(|word| is_one_of(word, "slack misere misère")),
        })
    }

    pub fn read(&self, record: &Record) -> Result<Case<N>, LineError> {
        let cases = self.fitting_readings(record).map(|cells| {
            let fields = self.columns.map(|column| normalise(cells[column]));
            Case::of_fields(&fields.each_ref().map(|field| field.trim()))
        });
        cases.reduce(Result::or).unwrap_or_else(|| {
            let cells = self.separator.cells(record.bare()).ok_or(LineError::OpenQuote)?;
            let (expected, separator) = (self.named_width, self.separator.name());
            Err(LineError::CellCount { expected, separator, found: cells.len() })
        })
    }

    /// Whether the record has this header's number of cells. Empty ones at the end do not count.
    pub fn fits(&self, record: &Record) -> bool {
        self.fitting_readings(record).next().is_some()
    }

    pub fn fills_other_column(&self, record: &Record) -> bool {
        let fills = |cells: Vec<&str>| self.other_columns.iter().any(|&at| !cells[at].is_empty());
        !self.other_columns.is_empty() && self.fitting_readings(record).any(fills)
    }

    /// Whether a record that looks like a title, and perhaps `is_header` too, is a row.
    pub fn has_row(&self, record: &Record, is_header: bool) -> bool {
        let text = without_comment(&record.text);
        let cells = self.separator.cells(text).unwrap_or_else(|| self.separator.fields(text));
        let has_value = |&column: &usize| cells.get(column).is_some_and(|cell| is_value(cell));
        let has_case = cells.windows(N).any(|run| run.iter().all(|cell| is_value(cell)));
        // Between blanks, the header `Pile 1 Pile 2` has values too.
        let trusts_values = !is_header || self.separator != Separator::Blanks;
        (trusts_values && self.columns.iter().any(has_value) && self.fits(record))
            || (has_case && !self.other_columns.is_empty())
            || (!is_header && self.has_labelled_row(record))
    }

    /// As `first,,` or `1,,` is below `id,a,b`. Between blanks, any three words would pass for one.
    pub fn has_labelled_row(&self, record: &Record) -> bool {
        let has_label = |cells: Vec<&str>| cells[0].contains(char::is_alphanumeric);
        self.separator != Separator::Blanks
            && !self.columns.contains(&0)
            && self.fitting_readings(record).any(has_label)
    }

    /// Whether a title is like enough to a row to deserve a warning. A ruled line is not.
    pub fn may_have_row(&self, title: &Record) -> bool {
        let is_ruled = title.text.contains("---") || title.text.contains("===");
        (self.fits(title) && !is_ruled)
            || self.separator.fields(&title.text).into_iter().any(is_value)
    }

    fn fitting_readings<'a>(&self, record: &'a Record) -> impl Iterator<Item = Vec<&'a str>> {
        // Between blanks, a comment's words would pass for cells.
        let is_spaced = self.separator == Separator::Blanks;
        let texts = if is_spaced { vec![record.bare()] } else { readings(record) };
        let rows = texts.into_iter().filter_map(|text| self.separator.cells(text));
        rows.filter(|cells| cells.len() >= self.named_width && filled_len(cells) <= self.width)
    }
}

/// A full-width comma, a `#` or a bracket may belong to a cell, so the literal reading comes first.
fn readings<'a>(record: &'a Record) -> Vec<&'a str> {
    let mut texts = vec![record.as_written, &record.text, record.bare()];
    texts.dedup();
    texts
}
