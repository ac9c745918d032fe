//! Numbers the lines, and hands them to the reader: as records, or as runs from the fast path.

use super::cells::{Quote, Separator};
use super::fast_path;
use super::limits::LONGEST_LINE;
use super::lines::Line;
use super::messages::FatalError;
use super::reader::Reader;
use super::record::{Record, without_comment};

pub struct RecordStream<'a, const N: usize> {
    reader: Reader<'a, N>,
    /// The number of the latest line.
    line: u64,
    open_record: Option<OpenRecord>,
    /// Room for the cases of the fast path.
    run: Vec<[u64; N]>,
}

/// The lines from one that left a quoted cell open, with line breaks between them.
struct OpenRecord {
    first_line: u64,
    text: String,
    /// Those with which the first line ends inside quotes.
    separators: Vec<Separator>,
}

impl<'a, const N: usize> RecordStream<'a, N> {
    pub fn new(reader: Reader<'a, N>) -> Self {
        Self { reader, line: 0, open_record: None, run: vec![[0; N]; fast_path::LONGEST_RUN] }
    }

    /// Reads what the fast path can at the start of `bytes`, and gives its length.
    pub fn try_fast_path(&mut self, bytes: &[u8]) -> Result<usize, FatalError> {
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
        let Some(quote) = self.continue_open_record(&text) else {
            self.give_up_on_quote()?;
            return self.begin_record(&text);
        };
        match self.open_record.take_if(|_| quote == Quote::Closes) {
            Some(closed) => self.reader.read(&Record::new(closed.first_line, &closed.text)),
            None => Ok(()),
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
        if text.contains('"') {
            let mut separators = self.reader.separators_of_multiline_cells();
            // A quote in a comment opens nothing.
            separators.retain(|separator| {
                separator.is_inside_quotes(text)
                    && separator.is_inside_quotes(without_comment(text))
            });
            if !separators.is_empty() {
                let first_line = self.line;
                self.open_record = Some(OpenRecord { first_line, text: text.into(), separators });
                return Ok(());
            }
        }
        self.reader.read(&Record::new(self.line, text))
    }

    /// Adds the line to the open record. `None` if there is none, or the line cannot belong to it.
    fn continue_open_record(&mut self, text: &str) -> Option<Quote> {
        let open = self.open_record.as_mut()?;
        let has_room = open.text.len() + text.len() < LONGEST_LINE;
        if !has_room || !self.reader.may_be_in_multiline_cell(&Record::new(self.line, text)) {
            return None;
        }
        let mut separators = open.separators.iter();
        let quote = separators.find_map(|separator| separator.continue_quoted_cell(text))?;
        open.text.extend(["\n", text]);
        Some(quote)
    }

    /// A stray quote must not hide the cases below it, so each line becomes a record after all.
    fn give_up_on_quote(&mut self) -> Result<(), FatalError> {
        let Some(open) = self.open_record.take() else { return Ok(()) };
        for (line, text) in (open.first_line..).zip(open.text.split('\n')) {
            self.reader.read(&Record::new(line, text))?;
        }
        Ok(())
    }
}
