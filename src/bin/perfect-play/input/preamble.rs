//! The records above the first case: comments, titles, headers and the count.
//!
//! `Round 2` is a title if a header follows, and else a damaged case like `x 5`. So such a line
//! waits here until the first sure case shows which header applies.

use super::case::Case;
use super::cells::CellParser;
use super::header::Header;
use super::limits::{LONGEST_LINE, MOST_HEADERS, MOST_WAITING_LINES};
use super::record::Record;
use super::title::{has_cases_worth_of_numbers, is_ruled_line, lone_number, looks_like_case};

pub enum Kind<'a> {
    /// An empty line or a ruled line.
    Filler,
    Comment,
    Count(&'a str),
    /// A header is a title too.
    Title,
    /// It is a title if it stands above the header that applies.
    DamagedCase,
    /// Good or bad, it is a case whatever follows. That ends the preamble.
    SureCase,
}

pub struct Preamble<const N: usize> {
    /// Nearest last.
    pub headers: Vec<Header<N>>,
    pub waiting: Waiting,
    has_count: bool,
    /// To try each separator on a title.
    parsers: [CellParser; 5],
}

impl<const N: usize> Preamble<N> {
    pub fn new(is_terminal: bool) -> Self {
        let most_lines = if is_terminal { 0 } else { MOST_WAITING_LINES };
        let waiting = Waiting { lines: Vec::new(), most_lines };
        Self {
            headers: Vec::new(),
            waiting,
            has_count: false,
            parsers: CellParser::for_each_separator(),
        }
    }

    /// Says what the record is, and keeps what a later record may need of it.
    pub fn read<'a>(&mut self, record: &'a Record) -> Kind<'a> {
        if record.is_empty() || is_ruled_line(record) {
            return Kind::Filler;
        }
        if record.is_comment() {
            return Kind::Comment;
        }
        if let Some(digits) = self.count_in(record) {
            self.has_count = true;
            return self.waiting.keep_if_needed(record, Kind::Count(digits));
        }
        if looks_like_case::<N>(record) {
            return self.read_case(record);
        }
        let new_headers = Header::all_in(record, &mut self.parsers);
        let is_header = !new_headers.is_empty();
        if self.headers.iter_mut().any(|above| above.looks_like_row(record, is_header)) {
            return self.read_case(record);
        }
        self.remember(new_headers);
        self.waiting.keep_if_needed(record, Kind::Title)
    }

    /// At the end of the input: a header with no case below it makes no title of a damaged case.
    pub fn forget_headers_below_the_cases(&mut self) {
        if let Some(last_case) = self.waiting.lines.iter().rfind(|line| line.is_damaged_case) {
            self.headers.retain(|header| header.line < last_case.line);
        }
    }

    /// Below `id,a,b`, the line `1,,` is no count, but a row that lacks its numbers.
    fn count_in<'a>(&mut self, record: &'a Record) -> Option<&'a str> {
        let digits = lone_number(record)?;
        let is_row = self.headers.iter_mut().any(|above| above.has_label_in_first_column(record));
        (!self.has_count && !is_row).then_some(digits)
    }

    fn read_case<'a>(&mut self, record: &Record) -> Kind<'a> {
        let is_sure = Case::<N>::by_position(record).is_ok()
            || has_cases_worth_of_numbers::<N>(record)
            || self.headers.iter_mut().any(|above| above.fits(record));
        if is_sure {
            Kind::SureCase
        } else {
            self.waiting.keep_if_needed(record, Kind::DamagedCase)
        }
    }

    fn remember(&mut self, new_headers: Vec<Header<N>>) {
        self.headers.extend(new_headers);
        let excess = self.headers.len().saturating_sub(MOST_HEADERS);
        self.headers.drain(..excess);
    }
}

/// The first damaged case, and the lines below it. If it is a case, so are they.
pub struct Waiting {
    lines: Vec<WaitingLine>,
    most_lines: usize,
}

pub struct WaitingLine {
    pub line: u64,
    pub text: String,
    is_damaged_case: bool,
}

impl Waiting {
    /// The lines that are cases after all: the first damaged case below the header, and the rest.
    pub fn cases(&self, header_line: Option<u64>) -> &[WaitingLine] {
        let is_case = |waiting: &WaitingLine| {
            waiting.is_damaged_case && header_line.is_none_or(|header| waiting.line > header)
        };
        let first_case = self.lines.iter().position(is_case).unwrap_or(self.lines.len());
        &self.lines[first_case..]
    }

    /// Gives back `kind`, unless the record would have to wait and there is no room for it.
    fn keep_if_needed<'a>(&mut self, record: &Record, kind: Kind<'a>) -> Kind<'a> {
        let is_damaged_case = matches!(kind, Kind::DamagedCase);
        if self.lines.is_empty() && !is_damaged_case {
            return kind;
        }
        if !self.has_room_for(record) {
            return Kind::SureCase;
        }
        let text = record.as_written.to_owned();
        self.lines.push(WaitingLine { line: record.line, text, is_damaged_case });
        kind
    }

    fn has_room_for(&self, record: &Record) -> bool {
        let bytes: usize = self.lines.iter().map(|waiting| waiting.text.len()).sum();
        self.lines.len() < self.most_lines && bytes + record.as_written.len() <= LONGEST_LINE
    }
}
