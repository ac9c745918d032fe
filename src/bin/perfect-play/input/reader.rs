//! Takes the records one by one, and reports their cases.

use std::io;

use super::columns::Columns;
use super::head::{
    Count, End, Extent, Findings, Header, NumberedHeader, Preamble, later_header_in,
};
use super::messages::{Excerpt, FatalError, Refusal};
use super::rows::{Case, Layout, fast_path, may_be_label_of_totals};
use super::text::{Record, RecordReader, Separator};

pub enum Event<'a, const N: usize> {
    /// Cases on consecutive lines, with no number past `u64`.
    Run { first_line: u64, cases: &'a [[u64; N]] },
    /// A case in the arguments has no line.
    Case { line: Option<u64>, case: Result<Case<N>, Refusal> },
    /// The next read may have to wait, and someone may be waiting for the answers so far.
    Pause,
}

pub type Sink<'a, const N: usize> = &'a mut dyn FnMut(Event<N>) -> io::Result<()>;

pub struct Reader<'a, const N: usize> {
    columns: &'a Columns<N>,
    sink: Sink<'a, N>,
    /// `None` from the first row on.
    preamble: Option<Preamble<'a, N>>,
    /// `None` until a header applies, or a row is good without one.
    layout: Option<Layout<N>>,
    /// That of the header, until a row has been answered under it.
    unproven_header: Option<Extent>,
    numbered_header: Option<NumberedHeader>,
    count: Option<Count>,
    /// The rows so far, whether answered or refused.
    rows: u64,
    /// Room for the cases of the fast path.
    run: Vec<[u64; N]>,
}

/// How much the fast path has read.
#[derive(Default)]
pub struct Taken {
    pub lines: u64,
    pub bytes: usize,
}

impl<const N: usize> RecordReader for Reader<'_, N> {
    type Error = FatalError;

    fn read(&mut self, record: &Record) -> Result<(), FatalError> {
        let Some(preamble) = &mut self.preamble else { return self.read_row(record) };
        match preamble.read(record) {
            None => Ok(()),
            Some(end) => self.end_preamble(end),
        }
    }

    fn refuse_long_line(&mut self, line: u64) -> Result<(), FatalError> {
        self.end_preamble(End::OfWaiting)?;
        self.report_row(line, Err(Refusal::TooLong))
    }

    /// A title may have any separator.
    fn separators_of_multiline_cells(&self) -> Vec<Separator> {
        match (&self.preamble, &self.layout) {
            (Some(preamble), _) => match preamble.sure_header() {
                Some(header) => vec![header.layout.separator],
                None => Separator::ALL.to_vec(),
            },
            (None, Some(layout)) if layout.is_table() => vec![layout.separator],
            (None, _) => Vec::new(),
        }
    }

    /// A note in a table may hold anything, but a title holds no case and no header.
    fn may_be_in_multiline_cell(&self, line: &Record) -> bool {
        match &self.preamble {
            Some(preamble) if !preamble.may_be_in_table() => {
                !preamble.is_first_case(line) && Header::find_sure(line, self.columns).is_none()
            }
            _ => true,
        }
    }
}

impl<'a, const N: usize> Reader<'a, N> {
    pub fn new(columns: &'a Columns<N>, is_terminal: bool, sink: Sink<'a, N>) -> Self {
        Self {
            columns,
            sink,
            preamble: Some(Preamble::new(columns, is_terminal)),
            layout: None,
            unproven_header: None,
            numbered_header: None,
            count: None,
            rows: 0,
            run: vec![[0; N]; fast_path::LONGEST_RUN],
        }
    }

    /// Reads what the fast path can at the start of `bytes`.
    pub fn try_fast_path(&mut self, first_line: u64, bytes: &[u8]) -> Result<Taken, FatalError> {
        // The fast path would not notice row numbers, so the first good row must rule them out.
        let layout = self.layout.as_ref().filter(|_| self.unproven_header.is_none());
        let Some(mut form) = layout.and_then(Layout::fast_form) else {
            return Ok(Taken::default());
        };
        // In a plain row, the corner of a second numbered header would pass for padding.
        form.may_have_padding &= form.table.is_some() || self.numbered_header.is_none();
        let is_in_doubt = |place: usize, cell: &[u8]| {
            let may_be_corner =
                self.numbered_header.is_some() && place == 0 && cell.trim_ascii().is_empty();
            may_be_corner || may_be_label_of_totals(cell)
        };
        let (mut rest, mut lines) = (bytes, 0);
        while let Some((cases, after)) = fast_path::lines(rest, form, is_in_doubt, &mut self.run) {
            (self.sink)(Event::Run { first_line: first_line + lines, cases })?;
            lines += cases.len() as u64;
            rest = after;
        }
        self.rows += lines;
        Ok(Taken { lines, bytes: bytes.len() - rest.len() })
    }

    pub fn pause(&mut self) -> Result<(), FatalError> {
        Ok((self.sink)(Event::Pause)?)
    }

    pub fn finish(mut self) -> Result<(), FatalError> {
        self.end_preamble(End::OfInput)?;
        match self.count {
            Some(Count { line, digits }) if digits.parse() != Ok(self.rows) => {
                Err(FatalError::WrongCount { line, count: Excerpt::of(&digits), found: self.rows })
            }
            _ => Ok(()),
        }
    }

    fn end_preamble(&mut self, end: End) -> Result<(), FatalError> {
        let Some(preamble) = self.preamble.take() else { return Ok(()) };
        let findings = Findings::of(preamble, end)?;
        self.layout = findings.layout;
        self.unproven_header = findings.extent;
        self.numbered_header = findings.numbered_header;
        self.count = findings.count;
        for (line, case) in findings.rows {
            self.report_row(line, case)?;
        }
        findings.first_case.map_or(Ok(()), |record| self.read_row(record))
    }

    fn read_row(&mut self, record: &Record) -> Result<(), FatalError> {
        if record.is_empty() || record.is_border() {
            return Ok(());
        }
        if self.numbered_header.is_some_and(|header| header.is_repeated_in(record)) {
            return self.report_row(record.line, Err(Refusal::LaterHeader));
        }
        if let (Some(header), Some(layout)) = (self.unproven_header, &self.layout)
            && !record.is_comment()
            && header.may_be_shifted_in(record, layout)
        {
            return Err(FatalError::UnnamedRowNumbers {
                line: header.line,
                separator: layout.separator,
            });
        }
        let case = (!record.is_comment()).then(|| self.read_and_settle_layout(record));
        if let Some(Ok(case)) = case {
            self.unproven_header = None;
            return self.report_row(record.line, Ok(case));
        }
        // Where two tables were joined, the second must not be read in the order of the first.
        if let Some(header) = later_header_in(record, self.layout.as_ref(), self.columns) {
            header.stop.map_or(Ok(()), Err)?;
            self.layout = Some(header.layout);
            self.unproven_header = Some(header.extent);
            return self.report_row(record.line, Err(Refusal::LaterHeader));
        }
        match case {
            None => Ok(()),
            Some(_) if record.is_ruled_line() => {
                self.report_row(record.line, Err(Refusal::RuledLine))
            }
            Some(refused) => self.report_row(record.line, refused),
        }
    }

    /// Where no header applies, the first good row settles the layout.
    fn read_and_settle_layout(&mut self, record: &Record) -> Result<Case<N>, Refusal> {
        if let Some(layout) = &mut self.layout {
            return layout.read(record);
        }
        let mut layout = Layout::suggested_by(record, self.columns);
        let case = layout.read(record)?;
        self.layout = Some(layout);
        Ok(case)
    }

    fn report_row(&mut self, line: u64, case: Result<Case<N>, Refusal>) -> Result<(), FatalError> {
        self.rows += 1;
        Ok((self.sink)(Event::Case { line: Some(line), case })?)
    }
}
