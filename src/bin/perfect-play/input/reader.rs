//! Takes the records one by one, and reports their cases and warnings.

use super::case::Case;
use super::count::Count;
use super::doubts::Doubts;
use super::event::{Event, Sink};
use super::header::Header;
use super::layout::Layout;
use super::messages::{Cause, FatalError, Refusal, Warning};
use super::preamble::{Kind, Preamble};
use super::record::Record;
use super::separator::Separator;

pub struct Reader<'a, const N: usize> {
    sink: Sink<'a, N>,
    /// `None` from the first sure case on. Then `layout` takes over its headers.
    preamble: Option<Preamble<N>>,
    layout: Layout<N>,
    doubts: Doubts<N>,
    first_title: Option<u64>,
    count: Option<Count>,
    /// The cases so far, whether answered or refused.
    cases: u64,
}

impl<'a, const N: usize> Reader<'a, N> {
    pub fn new(sink: Sink<'a, N>, is_terminal: bool) -> Self {
        Self {
            sink,
            preamble: Some(Preamble::new(is_terminal)),
            layout: Layout::Unsettled(Vec::new()),
            doubts: Doubts::default(),
            first_title: None,
            count: None,
            cases: 0,
        }
    }

    /// The header that applies. Until that is settled, the nearest one stands in.
    pub fn header(&self) -> Option<&Header<N>> {
        match &self.preamble {
            Some(preamble) => preamble.headers.last(),
            None => self.layout.header(),
        }
    }

    /// The separator of cases that are read by position, once it is settled that any are.
    pub fn plain_separator(&self) -> Option<Separator> {
        self.layout.plain_separator()
    }

    pub fn read(&mut self, record: &Record) -> Result<(), FatalError> {
        let Some(preamble) = &mut self.preamble else { return self.read_case(record) };
        let is_below_a_header = !preamble.headers.is_empty();
        match preamble.read(record) {
            Kind::Filler => {}
            Kind::Comment => self.doubts.note_comment(record),
            Kind::Count(digits) => {
                self.count = Some(Count { line: record.line, digits: digits.into() });
            }
            Kind::Title | Kind::DamagedCase => {
                self.first_title.get_or_insert(record.line);
                self.doubts.note_title(record, is_below_a_header);
            }
            Kind::SureCase => {
                self.end_preamble(Some(record))?;
                return self.read_case(record);
            }
        }
        let warnings = self.doubts.take_excess(self.header_line());
        self.warn(warnings)
    }

    /// Takes cases that the fast path has read.
    pub fn read_run(&mut self, first_line: u64, cases: &[[u64; N]]) -> Result<(), FatalError> {
        self.cases += cases.len() as u64;
        self.report(Event::Run { first_line, cases })
    }

    pub fn refuse_long_line(&mut self, line: u64) -> Result<(), FatalError> {
        self.end_preamble(None)?;
        self.report_case(line, Err(Refusal { cause: Cause::TooLong, thousands_separator: None }))
    }

    pub fn pause(&mut self) -> Result<(), FatalError> {
        self.report(Event::Pause)
    }

    pub fn finish(mut self) -> Result<(), FatalError> {
        if let Some(preamble) = &mut self.preamble {
            preamble.forget_headers_below_the_cases();
        }
        self.end_preamble(None)?;
        self.warn_of_skipped_lines()?;
        match (self.count, self.first_title) {
            (Some(count), _) => count.check(self.cases),
            (None, Some(line)) if self.cases == 0 => Err(FatalError::OnlyTitles { line }),
            (None, _) => Ok(()),
        }
    }

    /// Lets the sure case choose the header, and then reads the waiting lines that are cases.
    fn end_preamble(&mut self, sure_case: Option<&Record>) -> Result<(), FatalError> {
        let Some(preamble) = self.preamble.take() else { return Ok(()) };
        self.layout = Layout::Unsettled(preamble.headers);
        let is_settled = sure_case.is_some_and(|case| self.layout.settle(case));

        let waiting_cases = preamble.waiting.cases(self.header_line());
        if let Some(first_case) = waiting_cases.first() {
            // No title and no count stands below a case.
            self.doubts.forget_from(first_case.line);
            self.count.take_if(|count| count.line > first_case.line);
        }
        if is_settled {
            self.resolve_doubts()?;
        }
        for case in waiting_cases {
            self.read_case(&Record::new(case.line, &case.text))?;
        }
        Ok(())
    }

    fn read_case(&mut self, record: &Record) -> Result<(), FatalError> {
        if record.is_empty() || record.is_comment() {
            return Ok(());
        }
        if self.layout.settle(record) {
            self.resolve_doubts()?;
        }
        if let Some(warning) = self.layout.joined_rows_warning(record) {
            self.report(Event::Warning { line: record.line, warning })?;
        }
        let case = self.layout.read(record);
        self.report_case(record.line, case)
    }

    /// Stops or warns, now that it is settled which header applies, if any.
    fn resolve_doubts(&mut self) -> Result<(), FatalError> {
        let Some(header) = self.header() else {
            self.doubts.stop_at_bare_list()?;
            return self.warn_of_skipped_lines();
        };
        let with_line = |warning: &Warning| (header.line, warning.clone());
        self.warn(header.warnings.iter().map(with_line).collect())?;
        self.warn_of_skipped_lines()
    }

    fn warn_of_skipped_lines(&mut self) -> Result<(), FatalError> {
        let warnings = self.doubts.take_all(self.header_line());
        self.warn(warnings)
    }

    fn header_line(&self) -> Option<u64> {
        self.header().map(|header| header.line)
    }

    fn warn(&mut self, warnings: Vec<(u64, Warning)>) -> Result<(), FatalError> {
        for (line, warning) in warnings {
            self.report(Event::Warning { line, warning })?;
        }
        Ok(())
    }

    fn report_case(&mut self, line: u64, case: Result<Case<N>, Refusal>) -> Result<(), FatalError> {
        self.cases += 1;
        self.report(Event::Case { line: Some(line), case })
    }

    fn report(&mut self, event: Event<N>) -> Result<(), FatalError> {
        (self.sink)(event).map_err(FatalError::Write)
    }
}
