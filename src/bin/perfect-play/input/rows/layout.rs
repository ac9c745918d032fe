//! Where a row has its numbers: in named columns, at the places of `--columns`, or by position.

use super::case::Case;
use super::columns::Columns;
use super::fast_path::{Form, Table};
use super::messages::{Pattern, Refusal};
use super::plain_row::plain_case;
use super::row_with_tabs::rival_splittings;
use super::short_row::Spacing;
use super::text::cells::{filled_len, is_number, places};
use super::text::{Record, Separator};
use super::totals::is_row_of_totals;

pub struct Layout<const N: usize> {
    pub separator: Separator,
    /// The place of each of a case's numbers among the cells.
    pub columns: [usize; N],
    shape: Shape,
    /// Whether a plain row is read too. That ends when some row fills another column: from then on,
    /// a short row may have lost any of its cells.
    takes_plain_rows: bool,
    /// That of a header between blanks, if a plain row is too short for it.
    spacing: Option<Spacing>,
}

/// A stray separator or a lost cell moves the numbers, so each row must have the table's shape.
enum Shape {
    /// Every row is a plain row.
    NoTable,
    /// The rows have a cell for each of the columns' names.
    OfNames(Width),
    /// The rows have the first case's cells, or at least their numbers in the same places.
    OfFirstCase { width: Width, number_places: Vec<usize>, full_len: Option<usize> },
}

/// Spreadsheets add and drop empty cells at the end of a row, so those do not count.
#[derive(Clone, Copy)]
struct Width {
    filled: usize,
    all: usize,
}

impl Width {
    fn of(cells: &[&str], columns: &[usize]) -> Self {
        let needed = needed_len(columns);
        Self { filled: filled_len(cells).max(needed), all: cells.len().max(needed) }
    }

    fn admits(self, cells: &[&str]) -> bool {
        cells.len() >= self.filled && filled_len(cells) <= self.all
    }
}

impl<const N: usize> Layout<N> {
    pub fn of_names(
        header: &Record,
        names: &[&str],
        separator: Separator,
        columns: [usize; N],
    ) -> Self {
        let named_places = places(names, |name| !name.is_empty());
        // Two piles may stand in either order.
        let mut plain_places = columns;
        if N == 2 {
            plain_places.sort();
        }
        // A first column with no name holds the row numbers of pandas and R.
        let is_in_plain_order = plain_places[0] == 0 && named_places.starts_with(&plain_places);
        let has_short_rows = is_in_plain_order && separator == Separator::Blanks && names.len() > N;
        Self {
            separator,
            columns,
            shape: Shape::OfNames(Width::of(names, &columns)),
            takes_plain_rows: is_in_plain_order,
            spacing: has_short_rows.then(|| Spacing::of(header)),
        }
    }

    /// The layout of columns that have no names, if this record is the first case.
    pub fn suggested_by(record: &Record, columns: &Columns<N>) -> Self {
        let Columns::Placed(places) = *columns else {
            return Self {
                separator: Separator::of(record.bare()),
                columns: std::array::from_fn(|place| place),
                shape: Shape::NoTable,
                takes_plain_rows: true,
                spacing: None,
            };
        };
        let mut separators: Vec<_> = Separator::all_in(&record.text).collect();
        if separators.contains(&Separator::Markdown) {
            separators.retain(|&separator| separator != Separator::Bars);
        }
        // Splitting at blanks would close the gap of an empty cell between tabs or bars.
        if record.text.contains(['\t', '|']) {
            separators.retain(|&separator| separator != Separator::Blanks);
        }
        let layout_with = |&separator: &Separator| Self::of_first_case(record, separator, places);
        let good = separators.iter().map(layout_with).find(|layout| layout.has_case(record));
        good.unwrap_or_else(|| layout_with(separators.first().unwrap_or(&Separator::Blanks)))
    }

    fn of_first_case(record: &Record, separator: Separator, columns: [usize; N]) -> Self {
        let has_numbers = |cells: &Vec<&str>| case_at(columns, cells, separator).is_ok();
        let good_cells = separator.splittings(record).find(has_numbers);
        let cells = good_cells.or_else(|| separator.cells(record.bare())).unwrap_or_default();
        let width = Width::of(&cells, &columns);
        let is_plain = columns.is_sorted() && width.filled == N;
        Self {
            separator,
            columns,
            shape: Shape::OfFirstCase {
                width,
                number_places: places(&cells, is_number),
                full_len: None,
            },
            takes_plain_rows: is_plain,
            spacing: None,
        }
    }

    /// Whether its rows may have cells other than the case's numbers.
    pub fn is_table(&self) -> bool {
        !matches!(self.shape, Shape::NoTable)
    }

    /// A form whose rows [`Self::read`] would read alike, and without a change to the layout.
    pub fn fast_form(&self) -> Option<Form<N>> {
        let separator = self.separator;
        let table = match (&self.shape, separator) {
            _ if self.takes_plain_rows => None,
            (
                Shape::OfNames(width) | Shape::OfFirstCase { width, .. },
                Separator::Commas | Separator::Semicolons | Separator::Tabs,
            ) => Some(Table { cells: width.all, columns: self.columns }),
            // Blanks hide empty cells, and bars may be a frame.
            _ => return None,
        };
        // In a short row, what looks like padding may be an empty cell.
        let may_have_padding = self.spacing.is_none();
        let is_reversed = self.reverses_plain_rows();
        Some(Form { separator, may_have_padding, may_have_quotes: true, is_reversed, table })
    }

    /// As below `b,a`.
    fn reverses_plain_rows(&self) -> bool {
        self.takes_plain_rows && !self.columns.is_sorted()
    }

    /// Whether the record has the shape of a row, whatever is in its cells.
    pub fn fits(&self, record: &Record) -> bool {
        self.fitting_cells(record).next().is_some()
    }

    pub fn has_case(&self, record: &Record) -> bool {
        self.case_in(record).is_ok()
    }

    /// The record's cells. If it can be split in several ways, one that gives a case comes first,
    /// and then one that has the shape of a row.
    pub fn cells<'a>(&self, record: &'a Record) -> Vec<&'a str> {
        let has_case = |cells: &Vec<&str>| case_at(self.columns, cells, self.separator).is_ok();
        let best = self.fitting_cells(record).min_by_key(|cells| !has_case(cells));
        best.or_else(|| self.separator.splittings(record).last()).unwrap_or_default()
    }

    /// Says how many cells a row has if none is empty. Between blanks, the first case may not show it.
    pub fn with_full_len(mut self, cells: usize) -> Self {
        if let Shape::OfFirstCase { full_len, .. } = &mut self.shape {
            *full_len = Some(cells);
        }
        self
    }

    /// Reads the next row.
    pub fn read(&mut self, record: &Record) -> Result<Case<N>, Refusal> {
        if self.takes_plain_rows && self.fills_other_column(record) {
            self.takes_plain_rows = false;
        }
        if self.joins_rows(record) {
            let line_breaks = record.as_written.matches('\n').count() as u64;
            return Err(Refusal::JoinedRows { last_line: record.line + line_breaks });
        }
        match self.case_in(record) {
            Ok(case) if self.tabs_give_other_case(record, &case) => Err(Refusal::TabsOrBlanks),
            Err(_) if record.is_json() => Err(Refusal::Json),
            result => result,
        }
    }

    fn case_in(&self, record: &Record) -> Result<Case<N>, Refusal> {
        if !self.is_table() {
            return plain_case(record, self.separator);
        }
        let mut refusal = None;
        if self.takes_plain_rows
            && let Ok(case) = plain_case(record, self.separator.by_position())
        {
            if self.spacing.as_ref().is_none_or(|spacing| spacing.shows_case_in(record)) {
                return Ok(if self.reverses_plain_rows() { case.reversed() } else { case });
            }
            refusal = Some(Refusal::ShortRow);
        }
        for cells in self.fitting_cells(record) {
            match case_at(self.columns, &cells, self.separator) {
                Ok(case) => return Ok(case),
                Err(cause) => refusal = Some(cause),
            }
        }
        Err(refusal.unwrap_or_else(|| self.why_it_does_not_fit(record)))
    }

    /// Each way to split the record that gives it the shape of a row.
    fn fitting_cells<'a>(&self, record: &'a Record) -> impl Iterator<Item = Vec<&'a str>> {
        self.separator.splittings(record).filter(|cells| match &self.shape {
            Shape::NoTable => filled_len(cells) == N,
            Shape::OfNames(width) => width.admits(cells) || self.has_harmless_excess(*width, cells),
            Shape::OfFirstCase { width, .. } if width.admits(cells) => true,
            Shape::OfFirstCase { number_places, full_len, .. } => {
                let has_columns = self.columns.iter().all(|&place| place < cells.len());
                let numbers = places(cells, is_number);
                let is_full = *full_len == Some(cells.len()) && numbers.starts_with(number_places);
                has_columns && (numbers == *number_places || is_full)
            }
        })
    }

    /// Markdown drops the cells that a bar in a note adds. They have moved no number if as many
    /// cells after the game's columns hold none.
    fn has_harmless_excess(&self, width: Width, cells: &[&str]) -> bool {
        let excess = cells.len().saturating_sub(width.all);
        let mut after_columns = cells.iter().skip(needed_len(&self.columns)).take(excess);
        self.separator == Separator::Markdown
            && excess > 0
            && !after_columns.any(|cell| is_number(cell))
    }

    /// Where plain rows are read, any other column comes after the game's.
    fn fills_other_column(&self, record: &Record) -> bool {
        let (Shape::OfNames(width) | Shape::OfFirstCase { width, .. }) = self.shape else {
            return false;
        };
        let first_other = needed_len(&self.columns);
        width.all > first_other
            && self.fitting_cells(record).any(|cells| filled_len(&cells) > first_other)
    }

    /// As they do in `Game 1\t3\t5`, below a title that passed for a header between blanks.
    fn tabs_give_other_case(&self, record: &Record, case: &Case<N>) -> bool {
        let is_other_case = |cells: &Vec<&str>| {
            case_at(self.columns, cells, Separator::Tabs).is_ok_and(|other| other != *case)
        };
        self.is_table()
            && self.separator == Separator::Blanks
            && rival_splittings(record, &self.columns).iter().any(is_other_case)
    }

    /// Whether two lines of the record are good rows by themselves. Then its quotes may be stray.
    fn joins_rows(&self, record: &Record) -> bool {
        let is_good = |row: &str| self.has_case(&Record::new(record.line, row));
        // The quote that opens a cell is the last in its line, and the closing one is the first. A
        // letter in its place keeps the cell filled.
        let is_good_row = |line: &&str| match line.rsplit_once('"') {
            Some((before, after)) => {
                is_good(&format!("{before}q{after}")) || is_good(&line.replacen('"', "q", 1))
            }
            None => is_good(line),
        };
        let text = &record.as_written;
        text.contains('\n') && text.lines().filter(is_good_row).count() >= 2
    }

    fn why_it_does_not_fit(&self, record: &Record) -> Refusal {
        let separator = self.separator;
        let Some(cells) = separator.cells(record.bare()) else { return Refusal::OpenQuote };
        let (expected, pattern) = match self.shape {
            Shape::OfNames(width) => (width.filled, Pattern::Names),
            Shape::OfFirstCase { width, .. } => (width.filled, Pattern::Places),
            Shape::NoTable => (N, Pattern::Places),
        };
        Refusal::OtherShape { expected, separator, pattern, found: cells.len() }
    }
}

/// How many cells a row needs to have these columns.
fn needed_len(columns: &[usize]) -> usize {
    columns.iter().max().map_or(0, |last| last + 1)
}

fn case_at<const N: usize>(
    columns: [usize; N],
    cells: &[&str],
    separator: Separator,
) -> Result<Case<N>, Refusal> {
    if is_row_of_totals(cells) {
        return Err(Refusal::Totals);
    }
    Case::of_cells(columns.map(|place| cells.get(place).copied().unwrap_or("")), separator)
}
