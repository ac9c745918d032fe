//! The records above the first case: comments, titles, headers and the count.
//!
//! `Round 2` is a title if a header follows, and else a damaged case like `x 5`. So such a line
//! waits here until the first sure case shows which header applies.

use super::case::Case;
use super::cells::CellParser;
use super::header::Header;
use super::limits::MOST_HEADERS;
use super::record::Record;
use super::title::{has_cases_worth_of_numbers, is_ruled_line, lone_number, looks_like_case};
use super::waiting::Waiting;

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
    is_terminal: bool,
    has_count: bool,
    /// To try each separator on a title.
    parsers: [CellParser; 5],
}

impl<const N: usize> Preamble<N> {
    pub fn new(is_terminal: bool) -> Self {
        Self {
            headers: Vec::new(),
            waiting: Waiting::default(),
            is_terminal,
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
        if !self.waiting.has_room_for(record) {
            return Kind::SureCase;
        }
        if let Some(digits) = self.count_in(record) {
            self.has_count = true;
            self.waiting.add_other_line(record);
            return Kind::Count(digits);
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
        self.waiting.add_other_line(record);
        Kind::Title
    }

    /// At the end of the input: a header with no case below it makes no title of a damaged case.
    pub fn forget_headers_below_the_cases(&mut self) {
        if let Some(last_case) = self.waiting.last_damaged_case() {
            self.headers.retain(|header| header.line < last_case);
        }
    }

    /// Below `id,a,b`, the line `1,,` is no count, but a row that lacks its numbers.
    fn count_in<'a>(&mut self, record: &'a Record) -> Option<&'a str> {
        let digits = lone_number(record)?;
        let is_row = self.headers.iter_mut().any(|above| above.has_label_in_first_column(record));
        (!self.has_count && !is_row).then_some(digits)
    }

    fn read_case(&mut self, record: &Record) -> Kind<'static> {
        if self.is_terminal || self.is_sure_case(record) {
            return Kind::SureCase;
        }
        self.waiting.add_damaged_case(record);
        Kind::DamagedCase
    }

    fn is_sure_case(&mut self, record: &Record) -> bool {
        Case::<N>::by_position(record).is_ok()
            || has_cases_worth_of_numbers::<N>(record)
            || self.headers.iter_mut().any(|above| above.fits(record))
    }

    fn remember(&mut self, new_headers: Vec<Header<N>>) {
        self.headers.extend(new_headers);
        let excess = self.headers.len().saturating_sub(MOST_HEADERS);
        self.headers.drain(..excess);
    }
}
