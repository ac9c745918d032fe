//! Numbers the lines, and joins those that a quoted cell runs over.

use super::limits::LONGEST_LINE;
use super::lines::Line;
use super::record::{Record, without_comment};
use super::separator::{Quote, Separator};

/// Takes the records. It also says where a cell may have line breaks, since that depends on what
/// the records so far have meant.
pub trait RecordReader {
    type Error;

    fn read(&mut self, record: &Record) -> Result<(), Self::Error>;

    fn refuse_long_line(&mut self, line: u64) -> Result<(), Self::Error>;

    /// The separators after which a quote may open a cell of several lines.
    fn separators_of_multiline_cells(&self) -> Vec<Separator>;

    fn may_be_in_multiline_cell(&self, line: &Record) -> bool;
}

#[derive(Default)]
pub struct RecordStream {
    /// The number of the latest line.
    line: u64,
    open_record: Option<OpenRecord>,
}

/// The lines from one that left a quoted cell open, with line breaks between them.
struct OpenRecord {
    first_line: u64,
    text: String,
    /// Those with which the first line ends inside quotes.
    separators: Vec<Separator>,
}

impl RecordStream {
    /// The number of the next line, if a record starts there.
    pub fn start_of_next_record(&self) -> Option<u64> {
        self.open_record.is_none().then_some(self.line + 1)
    }

    /// Counts lines that were read in another way.
    pub fn skip(&mut self, lines: u64) {
        self.line += lines;
    }

    pub fn read_line<R: RecordReader>(
        &mut self,
        line: Line,
        reader: &mut R,
    ) -> Result<(), R::Error> {
        self.line += 1;
        let Line::Text(text) = line else {
            self.give_up_on_quote(reader)?;
            return reader.refuse_long_line(self.line);
        };
        let Some(quote) = self.continue_open_record(&text, reader) else {
            self.give_up_on_quote(reader)?;
            return self.begin_record(&text, reader);
        };
        match self.open_record.take_if(|_| quote == Quote::Closes) {
            Some(closed) => reader.read(&Record::new(closed.first_line, &closed.text)),
            None => Ok(()),
        }
    }

    pub fn finish<R: RecordReader>(mut self, reader: &mut R) -> Result<(), R::Error> {
        self.give_up_on_quote(reader)
    }

    fn begin_record<R: RecordReader>(
        &mut self,
        text: &str,
        reader: &mut R,
    ) -> Result<(), R::Error> {
        if text.contains('"') {
            let mut separators = reader.separators_of_multiline_cells();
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
        reader.read(&Record::new(self.line, text))
    }

    /// Adds the line to the open record. `None` if there is none, or the line cannot belong to it.
    fn continue_open_record(&mut self, text: &str, reader: &impl RecordReader) -> Option<Quote> {
        let open = self.open_record.as_mut()?;
        let has_room = open.text.len() + text.len() < LONGEST_LINE;
        if !has_room || !reader.may_be_in_multiline_cell(&Record::new(self.line, text)) {
            return None;
        }
        let mut separators = open.separators.iter();
        let quote = separators.find_map(|separator| separator.continue_quoted_cell(text))?;
        open.text.extend(["\n", text]);
        Some(quote)
    }

    /// A stray quote must not hide the cases below it, so each line becomes a record after all.
    fn give_up_on_quote<R: RecordReader>(&mut self, reader: &mut R) -> Result<(), R::Error> {
        let Some(open) = self.open_record.take() else { return Ok(()) };
        for (line, text) in (open.first_line..).zip(open.text.split('\n')) {
            reader.read(&Record::new(line, text))?;
        }
        Ok(())
    }
}
