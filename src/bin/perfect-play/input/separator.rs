//! The two ways to split a line: into the fields of a plain line, and into the cells of a table.

use std::fmt;

use super::text::unquote;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Separator {
    Semicolon,
    Comma,
    /// Only in a table. In a plain line, a tab is a blank.
    Tab,
    Blanks,
}

impl Separator {
    /// In the order in which they are tried on a title.
    pub const ALL: [Self; 4] = [Self::Semicolon, Self::Comma, Self::Tab, Self::Blanks];

    /// What a plain line takes this separator for.
    pub fn plain(self) -> Self {
        if self == Self::Tab { Self::Blanks } else { self }
    }

    /// The bytes that separate. A single one is given twice.
    #[inline]
    pub fn bytes(self) -> [u8; 2] {
        match self {
            Self::Semicolon => [b';'; 2],
            Self::Comma => [b','; 2],
            Self::Tab => [b'\t'; 2],
            Self::Blanks => [b' ', b'\t'],
        }
    }
}

impl fmt::Display for Separator {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Semicolon => "semicolons",
            Self::Comma => "commas",
            Self::Tab => "tabs",
            Self::Blanks => "blanks",
        })
    }
}

/// A plain line's separator, and its fields up to the last that is not empty.
pub fn fields(line: &str) -> (Separator, Vec<&str>) {
    let (separator, mut fields): (_, Vec<_>) = if line.contains(';') {
        (Separator::Semicolon, line.split(';').map(unquote).collect())
    } else if line.contains(',') {
        (Separator::Comma, line.split(',').map(unquote).collect())
    } else {
        (Separator::Blanks, line.split_whitespace().map(unquote).collect())
    };
    fields.truncate(filled_len(&fields));
    (separator, fields)
}

/// The length without the empty cells at the end.
pub fn filled_len(cells: &[&str]) -> usize {
    cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
}

/// A line of a table.
pub struct Row<'a> {
    pub cells: Vec<&'a str>,
    pub ends_inside_quotes: bool,
}

impl<'a> Row<'a> {
    /// Quotes protect a separator only in a cell that starts with one, so `5" nail` opens none.
    pub fn split(line: &'a str, separator: Separator) -> Self {
        let mut cells = Vec::new();
        let mut end_cell = |cell: &'a str| {
            if separator != Separator::Blanks || !cell.is_empty() {
                cells.push(unquote(cell));
            }
        };
        let mut start = 0;
        let mut first_byte = None;
        let mut is_inside_quotes = false;
        for (at, byte) in line.bytes().enumerate() {
            if !is_inside_quotes && separator.bytes().contains(&byte) {
                end_cell(&line[start..at]);
                start = at + 1;
                first_byte = None;
            } else if !byte.is_ascii_whitespace() {
                let is_quoted_cell = *first_byte.get_or_insert(byte) == b'"';
                is_inside_quotes ^= is_quoted_cell && byte == b'"';
            }
        }
        end_cell(&line[start..]);
        Self { cells, ends_inside_quotes: is_inside_quotes }
    }
}
