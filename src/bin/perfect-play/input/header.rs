//! A title that names every column of the game, and how it reads the rows below it.

use super::case::Case;
use super::cells::CellParser;
use super::messages::{Cause, Excerpt, Warning};
use super::names::{self, Column, is_box_game};
use super::record::Record;
use super::separator::{Separator, filled_len};
use super::text::{is_linking_word, is_one_of, without_comment, words};
use super::title::is_value;

/// Only an option can set these rules, but a table may seem to.
const OPTION_NAMES: &[&str] = &["slack", "misere", "misère"];

pub struct Header<const N: usize> {
    pub line: u64,
    parser: CellParser,
    /// The index of the cell for each of a case's numbers.
    columns: [usize; N],
    /// The other cells that have a name, and the first, which pandas and R leave empty.
    other_columns: Vec<usize>,
    width: usize,
    /// The number of cells up to the last that has a name.
    named_width: usize,
    /// Whether the game's columns come first and in order, with a separator that a list may have.
    pub is_in_plain_order: bool,
    /// They are due only if this header applies.
    pub warnings: Vec<Warning>,
}

impl<const N: usize> Header<N> {
    /// The header, if any, in each reading of a title. The `parsers` are tried in turn.
    pub fn all_in(title: &Record, parsers: &mut [CellParser]) -> Vec<Self> {
        let header_in =
            |text| parsers.iter_mut().find_map(|parser| Self::new(title.line, text, parser));
        title.readings().into_iter().filter_map(header_in).collect()
    }

    fn new(line: u64, text: &str, parser: &mut CellParser) -> Option<Self> {
        let separator = parser.separator;
        if !separator.occurs_in(text) || is_sentence(text, separator) {
            return None;
        }
        let cells = parser.cells(text)?;
        let columns = names::columns(&cells)?;

        let named: Vec<_> = (0..cells.len()).filter(|&index| !cells[index].is_empty()).collect();
        let is_other_column =
            |&index: &usize| !columns.contains(&index) && (index == 0 || !cells[index].is_empty());
        let warnings = [loose_name_warning(&cells, &columns), option_column_warning(text)];
        Some(Self {
            line,
            parser: CellParser::new(separator),
            columns,
            other_columns: (0..cells.len()).filter(is_other_column).collect(),
            width: cells.len(),
            named_width: filled_len(&cells),
            is_in_plain_order: named.starts_with(&columns) && separator != Separator::Bars,
            warnings: warnings.into_iter().flatten().collect(),
        })
    }

    pub fn separator(&self) -> Separator {
        self.parser.separator
    }

    /// The case in the first reading that has one; or else what is wrong with the last reading.
    pub fn read(&mut self, record: &Record) -> Result<Case<N>, Cause> {
        let rows = self.fitting_rows(record);
        let cases = rows.iter().map(|cells| Case::of_cells(self.columns.map(|index| cells[index])));
        cases.reduce(Result::or).unwrap_or_else(|| Err(self.why_it_does_not_fit(record)))
    }

    /// Whether the record has this header's number of cells. Empty ones at the end do not count.
    pub fn fits(&mut self, record: &Record) -> bool {
        !self.fitting_rows(record).is_empty()
    }

    pub fn fills_other_column(&mut self, record: &Record) -> bool {
        if self.other_columns.is_empty() {
            return false;
        }
        let rows = self.fitting_rows(record);
        rows.iter().any(|cells| self.other_columns.iter().any(|&index| !cells[index].is_empty()))
    }

    /// Whether a record that would otherwise be a title looks like a row of this table.
    /// `is_header_too` says that the record names the game's columns itself.
    pub fn looks_like_row(&mut self, record: &Record, is_header_too: bool) -> bool {
        let text = without_comment(&record.text);
        let cells = self.parser.cells(text).unwrap_or_else(|| self.separator().fields(text));
        if self.has_values_side_by_side(&cells) {
            return true;
        }
        let has_value = self.has_value_in_game_column(&cells) && self.fits(record);
        if is_header_too {
            // Between blanks, the header `Pile 1 Pile 2` has values too.
            has_value && self.separator() != Separator::Blanks
        } else {
            has_value || self.has_label_in_first_column(record)
        }
    }

    /// As `first,,` or `1,,` has below `id,a,b`. Between blanks, any three words would pass.
    pub fn has_label_in_first_column(&mut self, record: &Record) -> bool {
        if self.separator() == Separator::Blanks || self.columns.contains(&0) {
            return false;
        }
        self.fitting_rows(record).iter().any(|cells| cells[0].contains(char::is_alphanumeric))
    }

    /// Whether a quoted cell joins lines of which two are good rows, as two ditto marks do.
    pub fn joins_good_rows(&mut self, record: &Record) -> bool {
        let lines = record.as_written.lines();
        lines.filter(|line| self.is_good_row_but_for_a_quote(line)).count() >= 2
    }

    /// A quote that opens a cell is the last in its line, and one that ends a cell is the first.
    fn is_good_row_but_for_a_quote(&mut self, line: &str) -> bool {
        [line.rsplit_once('"'), line.split_once('"')].into_iter().any(|around_quote| {
            let row = match around_quote {
                Some((before, after)) => format!("{before}ditto{after}"),
                None => line.to_owned(),
            };
            self.read(&Record::new(self.line, &row)).is_ok()
        })
    }

    fn has_value_in_game_column(&self, cells: &[&str]) -> bool {
        self.columns.iter().filter_map(|&index| cells.get(index)).any(|cell| is_value(cell))
    }

    /// A stray separator in another column shifts the values, as in `round one 3 5`.
    fn has_values_side_by_side(&self, cells: &[&str]) -> bool {
        !self.other_columns.is_empty()
            && cells.windows(N).any(|run| run.iter().all(|cell| is_value(cell)))
    }

    /// The cells of each reading that fits.
    fn fitting_rows<'a>(&mut self, record: &'a Record) -> Vec<Vec<&'a str>> {
        // Between blanks, a comment's words would pass for cells.
        let is_spaced = self.separator() == Separator::Blanks;
        let readings = if is_spaced { vec![record.bare()] } else { record.readings() };
        let fits =
            |cells: &Vec<&str>| cells.len() >= self.named_width && filled_len(cells) <= self.width;
        readings.into_iter().filter_map(|text| self.parser.cells(text)).filter(fits).collect()
    }

    fn why_it_does_not_fit(&mut self, record: &Record) -> Cause {
        let Some(cells) = self.parser.cells(record.bare()) else { return Cause::OpenQuote };
        let (expected, separator, found) = (self.named_width, self.separator(), cells.len());
        if found < expected {
            Cause::TooFewCells { expected, separator, found }
        } else {
            Cause::TooManyCells { expected, separator, found }
        }
    }
}

/// `Piles a and b` names both columns, but is no header.
fn is_sentence(text: &str, separator: Separator) -> bool {
    separator == Separator::Blanks && text.split_whitespace().any(is_linking_word)
}

/// `time limit` may not be the limit, if another column could be.
fn loose_name_warning<const N: usize>(cells: &[&str], columns: &[usize; N]) -> Option<Warning> {
    let has_choice = cells.iter().filter(|cell| !cell.is_empty()).count() > N;
    if !is_box_game::<N>() || !has_choice {
        return None;
    }
    let taken = [0, 1, 2].map(|number| cells[columns[number]]);
    let is_exact = Column::ALL.into_iter().zip(taken).all(|(column, cell)| column.is_exactly(cell));
    let [boxes, items, limit] = taken.map(Excerpt::of);
    (!is_exact).then_some(Warning::LooseName { boxes, items, limit })
}

fn option_column_warning(text: &str) -> Option<Warning> {
    words(text).any(|word| is_one_of(word, OPTION_NAMES)).then_some(Warning::OptionColumn)
}
