//! The records above the first case: comments, titles, headers and the count.

use super::box_order::{OrderDoubt, order_doubt};
use super::header::Header;
use super::messages::excerpt;
use super::text::Record;
use super::title::{is_title, lone_number, may_be_case};
use super::{Event, FatalError, Sink, Warning};

/// So many headers are remembered, and so many warnings wait, which bounds the memory.
pub const MOST_KEPT: usize = 8;

#[derive(Default)]
pub struct Preamble<const N: usize> {
    first_title: Option<u64>,
    /// Its line and its digits.
    count: Option<(u64, String)>,
    /// The first line that lists the columns in another order than the game's.
    other_order: Option<u64>,
    /// They wait with their lines, because a header further down may leave no doubt.
    warnings: Vec<(u64, Warning)>,
}

impl<const N: usize> Preamble<N> {
    /// Takes any record but the first case. A title that is a header joins `headers`.
    pub fn takes(&mut self, record: &Record, headers: &mut Vec<Header<N>>) -> bool {
        if record.is_empty_or_comment() {
            self.check_order(record);
        } else if let (None, Some(digits)) = (&self.count, lone_number(record)) {
            if headers.iter().any(|header| header.has_labelled_row(record)) {
                return false;
            }
            self.count = Some((record.line, digits.into()));
        } else {
            return is_title::<N>(record) && self.takes_title(record, headers);
        }
        true
    }

    fn takes_title(&mut self, title: &Record, headers: &mut Vec<Header<N>>) -> bool {
        let new_headers = Header::all_in(title);
        if headers.iter().any(|above| above.has_row(title, !new_headers.is_empty())) {
            return false;
        }
        if may_be_case::<N>(title) || headers.iter().any(|above| above.may_have_row(title)) {
            self.warnings.push((title.line, Warning::MayBeCase));
        }
        self.check_order(title);
        self.first_title.get_or_insert(title.line);
        headers.extend(new_headers);
        headers.drain(..headers.len().saturating_sub(MOST_KEPT));
        true
    }

    fn check_order(&mut self, record: &Record) {
        // The order of Wythoff's two piles never changes the winner.
        let Some(doubt) = (N == 3).then(|| order_doubt(&record.text)).flatten() else { return };
        if doubt == OrderDoubt::OtherOrder {
            self.other_order.get_or_insert(record.line);
        }
        self.warnings.push((record.line, Warning::MayBeHeader));
    }

    /// Says what is still in doubt, now that `header` or no header applies.
    pub fn end(&mut self, header: Option<&Header<N>>, sink: Sink<N>) -> Result<(), FatalError> {
        if let Some(header) = header {
            self.warnings.retain(|&(line, _)| line > header.line);
            if header.names_option {
                self.warnings.push((header.line, Warning::OptionColumn));
            }
        } else if let Some(line) = self.other_order {
            return Err(FatalError::ColumnOrder { line });
        }
        self.warn_if_over(0, sink)
    }

    /// Checks the whole input, which had so many `cases`.
    pub fn finish(mut self, cases: u64, sink: Sink<N>) -> Result<(), FatalError> {
        self.warn_if_over(0, sink)?;
        match (self.count, self.first_title) {
            (Some((line, digits)), _) if digits.parse() != Ok(cases) => {
                Err(FatalError::WrongCount { line, count: excerpt(&digits), found: cases })
            }
            (None, Some(line)) if cases == 0 => Err(FatalError::OnlyTitles { line }),
            _ => Ok(()),
        }
    }

    pub fn warn_if_over(&mut self, most: usize, sink: Sink<N>) -> Result<(), FatalError> {
        let due = if self.warnings.len() > most { self.warnings.len() } else { 0 };
        Ok(self.warnings.drain(..due).try_for_each(|(line, it)| sink(Event::Warning(line, it)))?)
    }
}
