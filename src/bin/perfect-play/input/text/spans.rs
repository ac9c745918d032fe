//! Where the cells between blanks stand in their line, as a person sees them.

use super::record::Record;
use super::separator::Separator;

/// In characters from the start of the line.
pub struct Span {
    start: usize,
    end: usize,
}

impl Span {
    /// One for each cell.
    pub fn all_in(record: &Record) -> Vec<Self> {
        let mut spans = Vec::new();
        let (mut rest, mut end) = (&record.text[..], 0);
        for cell in Separator::Blanks.splittings(record).next().unwrap_or_default() {
            let (before, after) = rest.split_once(cell).unwrap_or_default();
            let start = end + before.chars().count();
            (rest, end) = (after, start + cell.chars().count());
            spans.push(Self { start, end });
        }
        spans
    }

    /// Any overlap will do, since a column may be aligned to the left, the right or the middle.
    pub fn is_below(&self, name: &Self) -> bool {
        self.start < name.end && name.start < self.end
    }
}
