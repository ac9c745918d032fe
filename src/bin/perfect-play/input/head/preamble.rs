//! Collects the records above the first case: comments, titles, a header, the count and bad rows.
//!
//! `Round 2` is a title if a header or the count follows, and else a bad row like `x 5`. So such a
//! line *waits* here until the first case shows what it is.

use super::column_numbers::ColumnNumbers;
use super::columns::Columns;
use super::header::{Form, Header};
use super::limits::{LONGEST_LINE, MOST_WAITING_LINES};
use super::rows::{Layout, cells_by_position};
use super::skipped_lines::SkippedLines;
use super::text::cells::{is_digits, is_number};
use super::text::{Record, Separator, without_comment};
use super::titles::{
    has_cases_worth_of_numbers, has_names_at, has_shape_but_no_names, is_title_above_table,
    reads_as_title,
};

pub struct Preamble<'a, const N: usize> {
    pub(super) columns: &'a Columns<N>,
    /// The latest header. The first case decides whether it applies.
    pub(super) header: Option<Header<N>>,
    pub(super) count: Option<Count>,
    pub(super) waiting: Vec<WaitingLine>,
    pub(super) skipped: SkippedLines<N>,
    is_terminal: bool,
    /// A line of dashes is no row at the top, or right below a title or a header.
    may_be_underlined: bool,
    /// The latest line that is neither empty, nor ruled, nor a comment, until it is underlined.
    line_above: Option<Record<'static>>,
}

/// The number of cases that a file may give above them.
pub struct Count {
    pub line: u64,
    /// There may be too many for `u64`.
    pub digits: String,
}

pub struct WaitingLine {
    pub record: Record<'static>,
    /// The separator of the header above it, if the line is a row under that header.
    pub below_header: Option<Separator>,
}

/// What ends the preamble.
pub enum End<'a> {
    FirstCase(&'a Record<'a>),
    /// No more lines may wait: the latest is surely a row, or there is no room, or a person is typing.
    OfWaiting,
    OfInput,
}

impl<'a> End<'a> {
    pub fn first_case(&self) -> Option<&'a Record<'a>> {
        if let Self::FirstCase(record) = self { Some(record) } else { None }
    }
}

impl<'a, const N: usize> Preamble<'a, N> {
    pub fn new(columns: &'a Columns<N>, is_terminal: bool) -> Self {
        Self {
            columns,
            header: None,
            count: None,
            waiting: Vec::new(),
            skipped: SkippedLines::default(),
            is_terminal,
            may_be_underlined: true,
            line_above: None,
        }
    }

    pub fn sure_header(&self) -> Option<&Header<N>> {
        self.header.as_ref().filter(|header| header.form == Form::Sure)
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
        if record.is_empty() {
            return None;
        }
        if record.is_ruled_line() {
            return self.read_ruled_line(record);
        }
        if record.is_comment() {
            self.read_comment(record);
            return None;
        }
        if self.is_first_case(record) {
            return Some(End::FirstCase(record));
        }
        if self.is_surely_a_row(record) {
            self.wait(record);
            return Some(End::OfWaiting);
        }

        self.line_above = Some(record.owned());
        if let Some(count) = self.count_in(record) {
            self.count = Some(count);
            self.skip_waiting_titles(|line| is_title_above_table::<N>(line, None));
        } else if let Some(header) = self.new_header_in(record) {
            self.header = Some(header);
            self.skip_title(record); // It is one if it does not apply.
        } else if self.is_surely_a_title(record) {
            self.skip_title(record);
        } else {
            return self.wait(record);
        }
        None
    }

    /// It is an underline or a border, or else it may be a row of dashes.
    fn read_ruled_line(&mut self, ruled_line: &Record) -> Option<End<'static>> {
        if let Some(above) = self.waiting.last()
            && let Some(numbers) = ColumnNumbers::of(&above.record)
            && !self.has_header_for(numbers.separator)
        {
            if !numbers.are_header_above_ruled_line(ruled_line) {
                return self.wait(ruled_line);
            }
            let line = above.record.line;
            self.skip_waiting_titles(|record| record.line == line);
            self.may_be_underlined = true;
        }
        let is_underline = self.may_be_underlined;
        // An empty header, `| | |`, has its own underline still to come.
        if ruled_line.text.contains(|mark| !"| \t".contains(mark)) {
            if let Some(above) = self.line_above.take()
                && is_underline
                && above.text.contains('|')
                && ruled_line.text.contains('|')
            {
                self.header = Header::split_at(Separator::Markdown, &above, self.columns);
            }
            self.may_be_underlined = false;
        }
        if is_underline || ruled_line.is_border() { None } else { self.wait(ruled_line) }
    }

    /// Below one, a line that counts from 0 is a row, as `| 0 | 1 | NA |` is.
    fn has_header_for(&self, separator: Separator) -> bool {
        let is_surely_header = |title: &Record| {
            ColumnNumbers::of(title).is_some()
                || Header::<N>::find_sure(title, &Columns::Usual).is_some()
        };
        self.header.as_ref().is_some_and(|header| header.layout.separator.is_like(separator))
            || self.skipped.latest_title().is_some_and(is_surely_header)
    }

    fn read_comment(&mut self, comment: &Record) {
        self.skipped.note_comment(comment);
        if self.sure_header().is_none()
            && let Some(header) = Header::find(comment, self.columns)
        {
            self.header = Some(header);
            self.may_be_underlined = true;
        }
    }

    fn new_header_in(&self, record: &Record) -> Option<Header<N>> {
        let is_row = if self.columns.are_placed() {
            // Any row of words would pass for a header.
            self.fits_header_of_places(record)
                || has_shape_but_no_names(record, record, self.columns)
        } else {
            // A bad row may have the names in its notes, as `x,y,3,5` has.
            let separator = self.sure_header().map(|header| header.layout.separator);
            separator.is_some_and(|separator| has_cases_worth_of_numbers::<N>(record, separator))
        };
        if is_row { None } else { Header::find(record, self.columns) }
    }

    /// Between blanks, a line with names of its own does not count. There the latest "header" may be a
    /// title that happens to have as many words as the true header below it.
    fn fits_header_of_places(&self, record: &Record) -> bool {
        let Some(Header { layout, .. }) = &self.header else { return false };
        let may_replace_it = layout.separator == Separator::Blanks
            && has_names_at(&layout.cells(record), &layout.columns);
        layout.fits(record) && !may_replace_it
    }

    /// Such a line need not wait, so a program that sent it gets its `?` at once.
    fn is_surely_a_row(&self, record: &Record) -> bool {
        if let Some(Header { layout, .. }) = self.sure_header() {
            let mut cells = layout.separator.splittings(record).flatten();
            return layout.fits(record) && cells.any(is_number);
        }
        let cells = cells_by_position(record.bare());
        let has_only_numbers = cells.len() >= N && cells.into_iter().all(is_number);
        has_only_numbers && self.skipped.heading().is_none() && ColumnNumbers::of(record).is_none()
    }

    fn is_surely_a_title(&self, record: &Record) -> bool {
        self.header.is_none()
            && reads_as_title(record, self.columns)
            && !has_shape_but_no_names(record, record, self.columns)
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

    fn skip_title(&mut self, title: &Record) {
        self.skipped.note_title(title);
        self.may_be_underlined = true;
    }

    fn skip_waiting_titles(&mut self, is_title: impl Fn(&Record) -> bool) {
        for title in self.waiting.extract_if(.., |line| is_title(&line.record)) {
            self.skipped.note_title(&title.record);
        }
    }

    /// Lets the record wait, and says whether that ends the preamble.
    fn wait(&mut self, record: &Record) -> Option<End<'static>> {
        let header = self.header.as_ref().filter(|header| match header.form {
            Form::Sure => true,
            Form::Comment => header.layout.fits(record),
            Form::Prose => self.columns.are_placed() && header.layout.fits(record),
        });
        let below_header = header.map(|header| header.layout.separator);
        self.waiting.push(WaitingLine { record: record.owned(), below_header });
        // With no header, a line that waits may be a title with an underline.
        self.may_be_underlined = self.header.is_none()
            && !record.is_ruled_line()
            && reads_as_title(record, self.columns);
        (self.is_terminal || self.is_full()).then_some(End::OfWaiting)
    }

    fn is_full(&self) -> bool {
        let bytes: usize = self.waiting.iter().map(|waiting| waiting.record.as_written.len()).sum();
        self.waiting.len() > MOST_WAITING_LINES || bytes > LONGEST_LINE
    }
}
