//! The records above the first case: comments, titles, a header, the count and bad rows.
//!
//! `Round 2` is a title if a header or the count follows, and else a bad row like `x 5`. So such a
//! line waits here until the first case shows what it is.

use super::case::Case;
use super::cells::Separator;
use super::columns::Columns;
use super::header::Header;
use super::layout::Layout;
use super::limits::{LONGEST_LINE, MOST_WAITING_LINES};
use super::messages::{FatalError, Refusal};
use super::number::{is_digits, is_number};
use super::plain_row::cells_by_position;
use super::record::{Record, without_comment};
use super::titles::{is_row_of_a_table, may_be_column_numbers, may_be_row};
use super::unknown_columns::UnknownColumns;

pub struct Preamble<'a, const N: usize> {
    columns: &'a Columns<N>,
    is_terminal: bool,
    /// The latest header. The first case decides whether it applies.
    header: Option<Header<N>>,
    count: Option<Count>,
    waiting: Vec<WaitingLine>,
    first_title: Option<u64>,
    unknown_columns: UnknownColumns<N>,
}

/// The number of cases that a file may give above them.
pub struct Count {
    pub line: u64,
    /// There may be too many for `u64`.
    pub digits: String,
}

struct WaitingLine {
    record: Record<'static>,
    /// The separator of the header above it, if the line is a row under that header.
    below_header: Option<Separator>,
}

/// What ends the preamble.
pub enum End<'a> {
    /// It is left for the caller to read.
    FirstCase(&'a Record<'a>),
    /// No more lines may wait: the latest is surely a row, or there is no room, or a person is typing.
    OfWaiting,
    OfInput,
}

impl End<'_> {
    fn first_case(&self) -> Option<&Record<'_>> {
        if let Self::FirstCase(record) = self { Some(record) } else { None }
    }
}

/// All that the rest of the input needs of the preamble.
pub struct Findings<const N: usize> {
    /// That of the header that applies.
    pub layout: Option<Layout<N>>,
    pub count: Option<Count>,
    /// The lines that waited and turned out to be rows.
    pub rows: Vec<Row<N>>,
}

/// Its line, and its case or what is wrong with it.
type Row<const N: usize> = (u64, Result<Case<N>, Refusal>);

impl<'a, const N: usize> Preamble<'a, N> {
    pub fn new(columns: &'a Columns<N>, is_terminal: bool) -> Self {
        Self {
            columns,
            is_terminal,
            header: None,
            count: None,
            waiting: Vec::new(),
            first_title: None,
            unknown_columns: UnknownColumns::default(),
        }
    }

    pub fn sure_header(&self) -> Option<&Header<N>> {
        self.header.as_ref().filter(|header| header.is_sure())
    }

    /// Whether the next record may be a row with notes in it.
    pub fn may_be_in_table(&self) -> bool {
        self.header.is_some() || self.columns.are_placed()
    }

    /// Whether the record is a good case: under the latest header, or else without one.
    pub fn is_first_case(&self, record: &Record) -> bool {
        let is_good_alone = || Layout::suggested_by(record, self.columns).has_case(record);
        match &self.header {
            Some(header) => header.layout.has_case(record) || is_good_alone(),
            None => is_good_alone() && !may_be_column_numbers(record),
        }
    }

    /// Takes the next record, and says whether that ends the preamble.
    pub fn read<'r>(&mut self, record: &'r Record) -> Option<End<'r>> {
        if record.is_empty() || record.is_ruled_line() {
            // It means nothing.
        } else if record.is_comment() {
            self.read_comment(record);
        } else if self.is_first_case(record) {
            return Some(End::FirstCase(record));
        } else if self.is_surely_a_row(record) {
            self.wait(record);
            return Some(End::OfWaiting);
        } else if let Some(count) = self.count_in(record) {
            self.count = Some(count);
            let header_is_spaced = false; // The count says nothing of the separator.
            self.take_titles(|line| !is_row_of_a_table::<N>(line, header_is_spaced));
        } else if let Some(header) = self.new_header_in(record) {
            self.header = Some(header);
            self.note_title(record); // It is one if it does not apply.
        } else if self.header.is_none() && !may_be_row(record, self.columns) {
            self.note_title(record);
        } else {
            self.wait(record);
            return (self.is_terminal || self.is_full()).then_some(End::OfWaiting);
        }
        None
    }

    pub fn end(mut self, end: End) -> Result<Findings<N>, FatalError> {
        let Some(header) = self.header.take().filter(|header| self.applies(header, &end)) else {
            let rows = self.rows_without_header(&end)?;
            return Ok(Findings { layout: None, count: self.count, rows });
        };
        if let Some(stop) = header.stop {
            return Err(stop);
        }
        let may_be_shifted = |case| header.layout.may_lack_name_of_row_numbers(case);
        if !self.columns.are_placed() && end.first_case().is_some_and(may_be_shifted) {
            return Err(FatalError::UnnamedRowNumbers { line: header.line });
        }
        let mut layout = header.layout;
        let mut rows = Vec::new();
        for WaitingLine { record, below_header } in self.waiting {
            if record.line > header.line {
                rows.push((record.line, layout.read(&record)));
            } else if below_header == Some(layout.separator)
                || is_row_of_a_table::<N>(&record, layout.separator == Separator::Blanks)
            {
                rows.push((record.line, Err(Refusal::AboveHeader)));
            }
        }
        Ok(Findings { layout: Some(layout), count: self.count, rows })
    }

    fn read_comment(&mut self, comment: &Record) {
        self.unknown_columns.note_comment(comment);
        if self.sure_header().is_none()
            && let Some(header) = Header::find(comment, self.columns)
        {
            self.header = Some(header);
        }
    }

    fn new_header_in(&self, record: &Record) -> Option<Header<N>> {
        // With columns by place, any row of words would pass for a header, so a line that fits the
        // latest header is a row under it. Not so between blanks: there the latest "header" may be
        // a title that happens to have as many words as the true header below it.
        let is_row = self.columns.are_placed()
            && self.header.as_ref().is_some_and(|Header { layout, .. }| {
                layout.separator != Separator::Blanks && layout.fits(record)
            });
        if is_row { None } else { Header::find(record, self.columns) }
    }

    /// Such a line need not wait, so a program that sent it gets its `?` at once.
    fn is_surely_a_row(&self, record: &Record) -> bool {
        if let Some(Header { layout, .. }) = self.sure_header() {
            let mut cells = layout.separator.splittings(record).flatten();
            return layout.fits(record) && cells.any(is_number);
        }
        let cells = cells_by_position(record.bare());
        let has_only_numbers = cells.len() >= N && cells.into_iter().all(is_number);
        has_only_numbers && self.unknown_columns.heading().is_none()
    }

    fn count_in(&self, record: &Record) -> Option<Count> {
        let text = without_comment(&record.text);
        let [digits] = cells_by_position(text)[..] else { return None };
        if !is_digits(digits) || self.count.is_some() {
            return None;
        }
        // In a table, `1,,` is a row that lacks its numbers.
        let separator = self.header.as_ref().map_or(Separator::of(text), |it| it.layout.separator);
        let has_empty_cells = separator.cells(text).is_some_and(|cells| cells.len() > 1);
        let is_row = self.may_be_in_table() && has_empty_cells;
        let follows_row = self.waiting.iter().any(|waiting| waiting.below_header.is_some());
        (!is_row && !follows_row).then(|| Count { line: record.line, digits: digits.into() })
    }

    fn note_title(&mut self, title: &Record) {
        self.first_title.get_or_insert(title.line);
        self.unknown_columns.note_title(title);
    }

    /// The waiting lines that pass the test are titles, and wait no longer.
    fn take_titles(&mut self, is_title: impl Fn(&Record) -> bool) {
        let titles: Vec<_> = self.waiting.extract_if(.., |line| is_title(&line.record)).collect();
        titles.iter().for_each(|title| self.note_title(&title.record));
    }

    fn wait(&mut self, record: &Record) {
        let may_have_rows = |header: &Header<N>| !header.may_be_prose || self.columns.are_placed();
        let header = self.header.as_ref().filter(|header| {
            header.is_sure() || (may_have_rows(header) && header.layout.fits(record))
        });
        let below_header = header.map(|header| header.layout.separator);
        self.waiting.push(WaitingLine { record: record.owned(), below_header });
    }

    fn is_full(&self) -> bool {
        let bytes: usize = self.waiting.iter().map(|waiting| waiting.record.as_written.len()).sum();
        self.waiting.len() > MOST_WAITING_LINES || bytes > LONGEST_LINE
    }

    fn applies(&self, header: &Header<N>, end: &End) -> bool {
        if let End::FirstCase(first_case) = end {
            return header.applies_to(first_case);
        }
        // With no good case to go by, what may be prose needs a row of its shape, or a file to itself.
        let mut records = self.waiting.iter().map(|waiting| &waiting.record);
        let has_row = records.any(|record| record.line > header.line && header.layout.fits(record));
        let is_only_title = self.first_title.is_none_or(|line| line == header.line);
        !header.may_be_prose || has_row || (is_only_title && self.waiting.is_empty())
    }

    /// Sorts the waiting lines into titles and rows. It fails if reading them would be a guess.
    fn rows_without_header(&mut self, end: &End) -> Result<Vec<Row<N>>, FatalError> {
        let columns = self.columns;
        let first_case = end.first_case();
        let lacks_row_number =
            first_case.is_some_and(|case| case.text.starts_with([',', ';', '\t']));
        self.take_titles(|line| {
            !may_be_row(line, columns) || (may_be_column_numbers(line) && !lacks_row_number)
        });
        let rows: Vec<_> = self.waiting.drain(..).map(|waiting| waiting.record).collect();

        if let Columns::Named(names) = columns {
            return Err(FatalError::NamesNotFound(names.join(", ")));
        }
        if rows.is_empty() && matches!(end, End::OfInput) {
            return match (self.first_title, &self.count) {
                (Some(line), None) => Err(FatalError::OnlyTitles { line }),
                _ => Ok(Vec::new()),
            };
        }
        if !columns.are_placed() {
            self.unknown_columns.check(&rows, first_case)?;
        }
        let read = |row: &Record| {
            let case = Layout::suggested_by(row, columns).read(row);
            (row.line, case.map_err(|cause| Refusal::UnlessTitle(cause.into())))
        };
        Ok(rows.iter().map(read).collect())
    }
}
