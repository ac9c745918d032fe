//! The records above the first case: comments, titles, a header, the count and bad rows.
//!
//! `Round 2` is a title if a header or the count follows, and else a bad row like `x 5`. So such a
//! line waits here until the first case shows what it is.

use super::case::Case;
use super::cells::Separator;
use super::column_numbers::ColumnNumbers;
use super::columns::Columns;
use super::header::Header;
use super::layout::Layout;
use super::limits::{LONGEST_LINE, MOST_WAITING_LINES};
use super::messages::{FatalError, Refusal};
use super::number::{is_digits, is_number};
use super::plain_row::cells_by_position;
use super::record::{Record, without_comment};
use super::row_numbers::Extent;
use super::titles::{has_names_at, is_row_of_a_table, may_be_row};
use super::unknown_columns::UnknownColumns;

pub struct Preamble<'a, const N: usize> {
    columns: &'a Columns<N>,
    is_terminal: bool,
    /// The latest header. The first case decides whether it applies.
    header: Option<Header<N>>,
    count: Option<Count>,
    waiting: Vec<WaitingLine>,
    first_title: Option<u64>,
    /// A line of dashes is no row at the top, or right below a title or a header.
    may_be_underlined: bool,
    /// The latest line that is neither empty, nor ruled, nor a comment.
    line_above: Option<Record<'static>>,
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
    /// That header's, unless the columns are placed.
    pub extent: Option<Extent>,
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
            may_be_underlined: true,
            line_above: None,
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
        if self.header.as_ref().is_some_and(|header| header.layout.has_case(record)) {
            return true;
        }
        Layout::suggested_by(record, self.columns).has_case(record)
            && ColumnNumbers::of(record).is_none()
    }

    /// Takes the next record, and says whether that ends the preamble.
    pub fn read<'r>(&mut self, record: &'r Record) -> Option<End<'r>> {
        if !record.is_empty() && !record.is_ruled_line() && !record.is_comment() {
            self.line_above = Some(record.owned());
        }
        if record.is_empty() {
            // It means nothing.
        } else if record.is_ruled_line() {
            if !self.take_as_ruling(record) {
                self.wait(record);
                return (self.is_terminal || self.is_full()).then_some(End::OfWaiting);
            }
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
            self.may_be_underlined = true;
        } else if self.header.is_none()
            && !may_be_row(record, self.columns)
            && !self.has_shape_but_no_names(record, record)
        {
            self.note_title(record);
            self.may_be_underlined = true;
        } else {
            self.wait(record);
            return (self.is_terminal || self.is_full()).then_some(End::OfWaiting);
        }
        None
    }

    pub fn end(mut self, end: End) -> Result<Findings<N>, FatalError> {
        let Some(header) = self.header.take().filter(|header| self.applies(header, &end)) else {
            let rows = self.rows_without_header(&end)?;
            return Ok(Findings { layout: None, extent: None, count: self.count, rows });
        };
        if let Some(stop) = header.stop {
            return Err(stop);
        }
        let (mut layout, extent) = (header.layout, header.extent);
        if !self.columns.are_placed() {
            let waiting = self.waiting.iter().map(|waiting| &waiting.record);
            let mut rows = waiting.filter(|row| row.line > header.line).chain(end.first_case());
            if rows.any(|row| extent.may_be_shifted_in(row, &layout)) {
                return Err(FatalError::UnnamedRowNumbers { line: header.line });
            }
        } else if let Some(case) =
            end.first_case().filter(|case| extent.lacks_first_cell_of(case, &layout))
        {
            layout = Layout::suggested_by(case, self.columns).with_full_len(extent.cells + 1);
            // pandas prints the name of the row numbers on a line of its own.
            self.waiting
                .retain(|line| layout.fits(&line.record) || may_be_row(&line.record, self.columns));
        }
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
        let extent = (!self.columns.are_placed()).then_some(extent);
        Ok(Findings { layout: Some(layout), extent, count: self.count, rows })
    }

    /// Says whether a ruled line only rules the table. If not, it may be a row of dashes.
    fn take_as_ruling(&mut self, ruled_line: &Record) -> bool {
        if self.sure_header().is_none()
            && let Some(above) = self.waiting.last()
            && let Some(numbers) = ColumnNumbers::of(&above.record)
        {
            if !numbers.are_header_above_ruled_line(ruled_line) {
                return false;
            }
            let line = above.record.line;
            self.take_titles(|record| record.line == line);
            self.may_be_underlined = true;
        }
        let is_ruling = self.may_be_underlined || ruled_line.is_border();
        // An empty header, `| | |`, has its own line below it.
        if ruled_line.text.contains(|mark| !"| \t".contains(mark)) {
            if let Some(above) = self.line_above.take()
                && self.may_be_underlined
                && above.text.contains('|')
                && ruled_line.text.contains('|')
            {
                self.header = Header::split_at(Separator::Markdown, &above, self.columns);
            }
            self.may_be_underlined = false;
        }
        is_ruling
    }

    /// Whether the line has the shape of the row, and yet is no header.
    fn has_shape_but_no_names(&self, line: &Record, row: &Record) -> bool {
        let layout = Layout::suggested_by(row, self.columns);
        layout.fits(line) && !has_names_at(&layout.cells(line), &layout.columns)
    }

    fn read_comment(&mut self, comment: &Record) {
        self.unknown_columns.note_comment(comment);
        if self.sure_header().is_none()
            && let Some(header) = Header::find(comment, self.columns)
        {
            self.header = Some(header);
            self.may_be_underlined = true;
        }
    }

    fn new_header_in(&self, record: &Record) -> Option<Header<N>> {
        // With columns by place, any row of words would pass for a header, so a line that fits the
        // latest header is a row under it. Not so between blanks: there the latest "header" may be
        // a title that happens to have as many words as the true header below it.
        let is_row = self.columns.are_placed()
            && self.header.as_ref().is_some_and(|Header { layout, .. }| {
                let may_replace_it = layout.separator == Separator::Blanks
                    && has_names_at(&layout.cells(record), &layout.columns);
                layout.fits(record) && !may_replace_it
            });
        let lacks_names = self.columns.are_placed() && self.has_shape_but_no_names(record, record);
        if is_row || lacks_names { None } else { Header::find(record, self.columns) }
    }

    /// Such a line need not wait, so a program that sent it gets its `?` at once.
    fn is_surely_a_row(&self, record: &Record) -> bool {
        if let Some(Header { layout, .. }) = self.sure_header() {
            let mut cells = layout.separator.splittings(record).flatten();
            return layout.fits(record) && cells.any(is_number);
        }
        let cells = cells_by_position(record.bare());
        let has_only_numbers = cells.len() >= N && cells.into_iter().all(is_number);
        has_only_numbers
            && self.unknown_columns.heading().is_none()
            && ColumnNumbers::of(record).is_none()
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
        // With no header, a line that waits may be a title with an underline.
        self.may_be_underlined =
            self.header.is_none() && !record.is_ruled_line() && !may_be_row(record, self.columns);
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
        let lines: Vec<_> = self.waiting.drain(..).map(|waiting| waiting.record).collect();
        let model = first_case.or(lines.last());
        let heading = self.unknown_columns.latest_title().filter(|title| {
            model.is_some_and(|row| Layout::suggested_by(row, columns).fits(title))
        });
        let heading_line = heading.map_or(0, |title| title.line);
        let mut rows = Vec::new();
        for (at, line) in lines.iter().enumerate() {
            let next_row = lines.get(at + 1).or(first_case);
            let is_row = match ColumnNumbers::of(line) {
                Some(numbers) => !numbers.are_header_above::<N>(next_row),
                None => {
                    may_be_row(line, columns)
                        || line.is_border()
                        || (line.line > heading_line
                            && model.is_some_and(|row| self.has_shape_but_no_names(line, row)))
                }
            };
            if is_row {
                rows.push(line.owned());
            } else {
                self.note_title(line);
            }
        }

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
