//! How the cases are read: by position, or by the header that the first case has bound.

use super::case::Case;
use super::header::Header;
use super::hints;
use super::refusal::Refusal;
use super::separator::Separator;

pub struct Layout<const N: usize> {
    header: Option<Header<N>>,
    /// Whether a line may be read by position. A header allows that while it adds nothing: its
    /// columns come first and in order, and no row has filled another column.
    allows_plain_lines: bool,
    /// That of plain lines. The header fixes it, or else the first well-formed case.
    separator: Option<Separator>,
}

impl<const N: usize> Layout<N> {
    pub fn new(header: Option<Header<N>>) -> Self {
        Self {
            allows_plain_lines: header.as_ref().is_none_or(|header| header.agrees_with_position),
            separator: header.as_ref().map(|header| header.separator.plain()),
            header,
        }
    }

    /// The separator of a line that needs no look at the header, once there is one.
    pub fn plain_separator(&self) -> Option<Separator> {
        self.separator.filter(|_| self.allows_plain_lines)
    }

    pub fn read<'a>(&mut self, line: &'a str) -> Result<Case<'a, N>, Refusal> {
        if self.allows_plain_lines
            && let Some(header) = &self.header
        {
            self.allows_plain_lines = !header.fills_other_column(line);
        }
        match self.try_line(line) {
            Ok((separator, case)) => {
                self.separator.get_or_insert(separator);
                Ok(case)
            }
            Err(cause) => Err(hints::add(cause, line, |mended| self.try_line(mended).is_ok())),
        }
    }

    fn try_line<'a>(&self, line: &'a str) -> Result<(Separator, Case<'a, N>), Refusal> {
        let Some(header) = &self.header else { return self.try_plain_line(line) };
        if self.allows_plain_lines
            && let Ok(read) = self.try_plain_line(line)
        {
            return Ok(read);
        }
        Ok((header.separator, header.read(line)?))
    }

    fn try_plain_line<'a>(&self, line: &'a str) -> Result<(Separator, Case<'a, N>), Refusal> {
        let (found, case) = Case::of_plain_line(line)?;
        match self.separator {
            Some(expected) if expected != found => Err(Refusal::OtherSeparator { expected, found }),
            _ => Ok((found, case)),
        }
    }
}
