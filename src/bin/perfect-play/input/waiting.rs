//! The lines that wait to learn whether a header follows them: the first damaged case, and the
//! lines below it. If it turns out to be a case, so are they.

use super::limits::{LONGEST_LINE, MOST_WAITING_LINES};
use super::record::Record;

#[derive(Default)]
pub struct Waiting {
    lines: Vec<WaitingLine>,
}

pub struct WaitingLine {
    pub line: u64,
    pub text: String,
    is_damaged_case: bool,
}

impl Waiting {
    pub fn has_room_for(&self, record: &Record) -> bool {
        if self.lines.is_empty() {
            return true;
        }
        let bytes: usize = self.lines.iter().map(|waiting| waiting.text.len()).sum();
        self.lines.len() < MOST_WAITING_LINES && bytes + record.as_written.len() <= LONGEST_LINE
    }

    pub fn add_damaged_case(&mut self, record: &Record) {
        let text = record.as_written.to_owned();
        self.lines.push(WaitingLine { line: record.line, text, is_damaged_case: true });
    }

    /// A title or the count waits only below a damaged case.
    pub fn add_other_line(&mut self, record: &Record) {
        if !self.lines.is_empty() {
            let text = record.as_written.to_owned();
            self.lines.push(WaitingLine { line: record.line, text, is_damaged_case: false });
        }
    }

    /// The number of its line.
    pub fn last_damaged_case(&self) -> Option<u64> {
        self.lines.iter().rfind(|waiting| waiting.is_damaged_case).map(|waiting| waiting.line)
    }

    /// The lines that are cases after all: the first damaged case below the header, and the rest.
    pub fn cases(&self, header_line: Option<u64>) -> &[WaitingLine] {
        let is_case = |waiting: &WaitingLine| {
            waiting.is_damaged_case && header_line.is_none_or(|header| waiting.line > header)
        };
        let first_case = self.lines.iter().position(is_case).unwrap_or(self.lines.len());
        &self.lines[first_case..]
    }
}
