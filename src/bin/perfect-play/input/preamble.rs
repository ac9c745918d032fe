//! The lines above the first case: comments, titles, headers and the count.

use super::case::lone_number;
use super::header::Header;
use super::layout::Layout;
use super::names::Names;
use super::refusal::{Excerpt, Fault};
use super::text::bare;
use super::title::is_title;

/// Bounds the memory that titles can take.
const MOST_HEADERS: usize = 8;

pub struct Preamble<const N: usize> {
    names: &'static dyn Names<N>,
    first_title: Option<u64>,
    count: Option<Count>,
    /// The latest titles that name every column. The first case will choose among them.
    headers: Vec<Header<N>>,
    /// The first header that leaves the order in doubt if no header binds.
    misordered_header: Option<u64>,
}

struct Count {
    line: u64,
    digits: String,
}

impl<const N: usize> Preamble<N> {
    pub fn new(names: &'static dyn Names<N>) -> Self {
        Self { names, first_title: None, count: None, headers: Vec::new(), misordered_header: None }
    }

    pub fn check_comment(&self, line: u64, text: &str) -> Result<(), Fault> {
        if self.names.comment_misorders(text) { Err(Fault::ColumnOrder { line }) } else { Ok(()) }
    }

    /// Takes a title or the count. Gives `false` for any other line, which is the first case.
    pub fn takes(&mut self, line: u64, text: &str) -> Result<bool, Fault> {
        if is_title(text, self.names) {
            return self.takes_title(line, text);
        }
        // Below `id,a,b`, the line `1,,` is a row that lacks its numbers.
        let is_row = self.headers.iter().any(|header| header.fills_other_column(text));
        if self.count.is_none()
            && !is_row
            && let Some(digits) = lone_number(text)
        {
            self.count = Some(Count { line, digits: digits.into() });
            return Ok(true);
        }
        Ok(false)
    }

    fn takes_title(&mut self, line: u64, text: &str) -> Result<bool, Fault> {
        // A `#` may start a comment, or be part of a name, as in `Case #`.
        let mut readings = vec![text, bare(text)];
        readings.dedup();
        let headers: Vec<_> =
            readings.iter().filter_map(|text| Header::of_title(text, self.names)).collect();
        let is_header = !headers.is_empty();
        if self.headers.iter().any(|above| above.may_have_row(text, is_header)) {
            return Ok(false);
        }
        if self.names.title_misorders(text) {
            if !is_header {
                return Err(Fault::ColumnOrder { line });
            }
            self.misordered_header.get_or_insert(line);
        }
        self.first_title.get_or_insert(line);
        self.headers.extend(headers);
        while self.headers.len() > MOST_HEADERS {
            self.headers.remove(0);
        }
        Ok(true)
    }

    /// Binds the nearest header that fits the first case, if one does.
    pub fn layout(&mut self, first_case: &str) -> Result<Layout<N>, Fault> {
        let header = self.headers.drain(..).rfind(|header| header.fits(first_case));
        match self.misordered_header {
            Some(line) if header.is_none() => Err(Fault::ColumnOrder { line }),
            _ => Ok(Layout::new(header)),
        }
    }

    /// Checks the whole input, which had `entries` cases and refusals.
    pub fn finish(self, entries: u64) -> Result<(), Fault> {
        match (self.count, self.first_title) {
            (Some(Count { line, digits }), _) if digits.parse() != Ok(entries) => {
                Err(Fault::WrongCount { line, count: Excerpt::of(&digits), found: entries })
            }
            (None, Some(line)) if entries == 0 => Err(Fault::OnlyTitles { line }),
            _ => Ok(()),
        }
    }
}
