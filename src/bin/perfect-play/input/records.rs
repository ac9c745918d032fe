//! Numbers the lines, and hands them to the reader as records. A record is one line, or several if
//! a quoted cell has line breaks.

use super::case::Case;
use super::cells::CellParser;
use super::fast_path;
use super::header::Header;
use super::limits::LONGEST_LINE;
use super::lines::Line;
use super::messages::FatalError;
use super::reader::Reader;
use super::record::Record;
use super::text::without_comment;

pub struct Records<'a, const N: usize> {
    reader: Reader<'a, N>,
    /// The number of the latest line.
    line: u64,
    open_record: Option<OpenRecord>,
    /// To tell whether a line ends inside quotes.
    parsers: [CellParser; 5],
    /// Room for the cases of the fast path.
    run: Vec<[u64; N]>,
}

/// The lines from one that left a quote open, with line breaks between them.
struct OpenRecord {
    first_line: u64,
    text: String,
}

impl<'a, const N: usize> Records<'a, N> {
    pub fn new(reader: Reader<'a, N>) -> Self {
        Self {
            reader,
            line: 0,
            open_record: None,
            parsers: CellParser::for_each_separator(),
            run: vec![[0; N]; fast_path::LONGEST_RUN],
        }
    }

    /// The fast path: reads the plain lines at the start of `bytes`, and gives their length.
    pub fn read_plain_lines(&mut self, bytes: &[u8]) -> Result<usize, FatalError> {
        let (Some(separator), None) = (self.reader.plain_separator(), &self.open_record) else {
            return Ok(0);
        };
        let mut rest = bytes;
        while let Some((cases, after)) = fast_path::lines(rest, separator, &mut self.run) {
            self.reader.read_run(self.line + 1, cases)?;
            self.line += cases.len() as u64;
            rest = after;
        }
        Ok(bytes.len() - rest.len())
    }

    pub fn read_line(&mut self, line: Line) -> Result<(), FatalError> {
        self.line += 1;
        let Line::Text(text) = line else {
            self.give_up_on_quote()?;
            return self.reader.refuse_long_line(self.line);
        };
        match self.open_record.take() {
            Some(open) => self.continue_record(open, &text),
            None => self.begin_record(&text),
        }
    }

    pub fn pause(&mut self) -> Result<(), FatalError> {
        self.reader.pause()
    }

    pub fn finish(mut self) -> Result<(), FatalError> {
        self.give_up_on_quote()?;
        self.reader.finish()
    }

    fn begin_record(&mut self, text: &str) -> Result<(), FatalError> {
        if self.leaves_quote_open(text) {
            self.open_record = Some(OpenRecord { first_line: self.line, text: text.into() });
            return Ok(());
        }
        self.reader.read(&Record::new(self.line, text))
    }

    fn continue_record(&mut self, mut open: OpenRecord, text: &str) -> Result<(), FatalError> {
        if open.text.len() + text.len() < LONGEST_LINE && self.may_be_in_cell(text) {
            if !has_unpaired_quote(text) {
                open.text.extend(["\n", text]);
                self.open_record = Some(open);
                return Ok(());
            }
            let whole = format!("{}\n{text}", open.text);
            if self.has_line_breaks_only_in_quoted_cells(&whole) {
                return self.reader.read(&Record::new(open.first_line, &whole));
            }
        }
        self.read_line_by_line(&open)?;
        self.begin_record(text)
    }

    fn give_up_on_quote(&mut self) -> Result<(), FatalError> {
        self.open_record.take().map_or(Ok(()), |open| self.read_line_by_line(&open))
    }

    /// A stray quote must not hide the cases below it, so each line becomes a record after all.
    fn read_line_by_line(&mut self, open: &OpenRecord) -> Result<(), FatalError> {
        for (line, text) in (open.first_line..).zip(open.text.split('\n')) {
            self.reader.read(&Record::new(line, text))?;
        }
        Ok(())
    }

    /// A quote in a comment opens nothing.
    fn leaves_quote_open(&mut self, text: &str) -> bool {
        has_unpaired_quote(text)
            && self.ends_inside_quotes(text)
            && self.ends_inside_quotes(without_comment(text))
    }

    fn ends_inside_quotes(&mut self, text: &str) -> bool {
        self.possible_parsers().any(|parser| parser.cells(text).is_none())
    }

    /// A note in a table may hold anything, but a title holds no case and no header.
    fn may_be_in_cell(&mut self, text: &str) -> bool {
        if self.reader.header().is_some() {
            return true;
        }
        let record = Record::new(self.line, text);
        Case::<N>::by_position(&record).is_err()
            && Header::<N>::all_in(&record, &mut self.parsers).is_empty()
    }

    /// Inside a well-formed quoted cell, quotes come in pairs.
    fn has_line_breaks_only_in_quoted_cells(&mut self, text: &str) -> bool {
        let is_sound = |cell: &str| !cell.contains('\n') || !cell.replace("\"\"", "").contains('"');
        let mut splittings = self.possible_parsers().filter_map(|parser| parser.cells(text));
        splittings.any(|cells| cells.into_iter().all(is_sound))
    }

    /// A table has its header's separator, and a title may have any. A list of cases has no cells.
    fn possible_parsers(&mut self) -> impl Iterator<Item = &mut CellParser> {
        let of_header = self.reader.header().map(Header::separator);
        let is_list = of_header.is_none() && self.reader.plain_separator().is_some();
        self.parsers.iter_mut().filter(move |parser| match of_header {
            Some(separator) => parser.separator == separator,
            None => !is_list,
        })
    }
}

fn has_unpaired_quote(text: &str) -> bool {
    text.contains('"') && text.matches('"').count() % 2 == 1
}
