//! Hands each record to the preamble or to the layout. A record is one line, or several if a quoted
//! cell has line breaks.

use super::layout::Layout;
use super::preamble::{MOST_KEPT, Preamble};
use super::text::{Record, without_comment};
use super::{Event, FatalError, LineError, Sink, fast_path};

pub const LONGEST_RECORD: usize = 1 << 20;

pub struct Records<'a, const N: usize> {
    pub sink: Sink<'a, N>,
    /// The number of the last line begun.
    line: u64,
    /// The number of a line that left a quote open, and the text from there on.
    unfinished: Option<(u64, String)>,
    /// The cases so far, whether answered or refused.
    cases: u64,
    preamble: Preamble<N>,
    layout: Layout<N>,
}

impl<'a, const N: usize> Records<'a, N> {
    pub fn new(sink: Sink<'a, N>) -> Self {
        let (preamble, layout) = (Preamble::default(), Layout::default());
        Self { sink, line: 0, unfinished: None, cases: 0, preamble, layout }
    }

    /// The fast path: takes the plain lines at the start of `bytes`, and returns the rest.
    pub fn read_plain_lines<'b>(&mut self, mut bytes: &'b [u8]) -> Result<&'b [u8], FatalError> {
        let separator = self.layout.plain_separator.filter(|_| self.unfinished.is_none());
        let Some(separator) = separator else { return Ok(bytes) };
        while let Some((run, rest)) = fast_path::lines(bytes, separator) {
            let len = run.len() as u64;
            (self.sink)(Event::Run(self.line + 1, run))?;
            (self.line, self.cases, bytes) = (self.line + len, self.cases + len, rest);
        }
        Ok(bytes)
    }

    pub fn read_line(&mut self, text: &str) -> Result<(), FatalError> {
        self.line += 1;
        // The quotes of a whole cell come in pairs.
        let opens_or_closes = text.matches('"').count() % 2 == 1;
        if let Some((first_line, start)) = &mut self.unfinished
            && start.len() + text.len() < LONGEST_RECORD
            && self.layout.may_be_in_cell(&Record::new(self.line, text))
        {
            if !opens_or_closes {
                start.extend(["\n", text]);
                return Ok(());
            }
            let (line, whole) = (*first_line, format!("{start}\n{text}"));
            if self.layout.separators().iter().any(|by| by.quotes_line_breaks(&whole)) {
                self.unfinished = None;
                return self.read_record(line, &whole);
            }
        }
        self.give_up_on_quote()?;
        let is_open = |text| self.layout.separators().iter().any(|by| by.cells(text).is_none());
        if opens_or_closes && is_open(text) && is_open(without_comment(text)) {
            self.unfinished = Some((self.line, text.into()));
            return Ok(());
        }
        self.read_record(self.line, text)
    }

    pub fn refuse_long_line(&mut self) -> Result<(), FatalError> {
        self.give_up_on_quote()?;
        self.line += 1;
        self.cases += 1;
        Ok((self.sink)(Event::Case(Some(self.line), Err(LineError::TooLong)))?)
    }

    pub fn finish(mut self) -> Result<(), FatalError> {
        self.give_up_on_quote()?;
        self.preamble.finish(self.cases, self.sink)
    }

    /// A stray quote must not hide the cases below it, so each line becomes a record after all.
    fn give_up_on_quote(&mut self) -> Result<(), FatalError> {
        let Some((first_line, text)) = self.unfinished.take() else { return Ok(()) };
        (first_line..).zip(text.split('\n')).try_for_each(|(line, it)| self.read_record(line, it))
    }

    fn read_record(&mut self, line: u64, text: &str) -> Result<(), FatalError> {
        let record = Record::new(line, text);
        if self.cases == 0 && self.preamble.takes(&record, &mut self.layout.headers) {
            return self.preamble.warn_if_over(MOST_KEPT, self.sink);
        }
        if record.is_empty_or_comment() {
            return Ok(());
        }
        if self.layout.is_settled_by(&record) {
            self.preamble.end(self.layout.headers.last(), self.sink)?;
        }
        self.cases += 1;
        Ok((self.sink)(Event::Case(Some(line), self.layout.read(&record)))?)
    }
}
