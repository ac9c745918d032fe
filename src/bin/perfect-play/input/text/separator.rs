//! Splits a record into cells. Quotes around a cell protect the separators and line breaks in it.

use std::fmt;

use super::cells::unquote;
use super::record::Record;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Separator {
    Semicolons,
    Commas,
    Tabs,
    /// Bars, where one at the edge of a line only frames it.
    Markdown,
    /// As sqlite3 writes them: one at the edge of a line borders an empty cell.
    Bars,
    /// Any run of spaces and tabs.
    Blanks,
}

/// What a line does to a quoted cell that an earlier line opened.
#[derive(PartialEq)]
pub enum Quote {
    StaysOpen,
    Closes,
}

impl Separator {
    /// In the order in which they are tried.
    pub const ALL: [Self; 6] =
        [Self::Semicolons, Self::Commas, Self::Tabs, Self::Markdown, Self::Bars, Self::Blanks];

    /// The separator of a line that is read by position.
    pub fn of(text: &str) -> Self {
        let marks = [Self::Semicolons, Self::Commas, Self::Markdown, Self::Bars];
        marks.into_iter().find(|mark| mark.occurs_in(text)).unwrap_or(Self::Blanks)
    }

    /// Those that occur in the text, in the order in which they are tried.
    pub fn all_in(text: &str) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |separator| separator.occurs_in(text))
    }

    /// The likeliest separator of a table that has this row.
    pub fn of_table(row: &str) -> Self {
        Self::all_in(row).next().unwrap_or(Self::Commas)
    }

    /// In a line that is read by position, a tab is a blank.
    pub fn by_position(self) -> Self {
        if self == Self::Tabs { Self::Blanks } else { self }
    }

    pub fn byte(self) -> u8 {
        match self {
            Self::Semicolons => b';',
            Self::Commas => b',',
            Self::Tabs => b'\t',
            Self::Markdown | Self::Bars => b'|',
            Self::Blanks => b' ',
        }
    }

    /// Whether the two differ at most in how they treat tabs, or bars at the edges.
    pub fn is_like(self, other: Self) -> bool {
        self.by_position().byte() == other.by_position().byte()
    }

    /// A line by itself shows that it is Markdown only by a bar at both edges.
    pub fn occurs_in(self, text: &str) -> bool {
        match self {
            Self::Markdown => text.trim_start().starts_with('|') && text.trim_end().ends_with('|'),
            _ => text.bytes().any(|byte| self.matches(byte)),
        }
    }

    /// The ways to split a record. A full-width comma, a `#` or a bracket may belong to a cell, so
    /// the most literal way comes first.
    pub fn splittings<'a>(self, record: &'a Record) -> impl Iterator<Item = Vec<&'a str>> {
        let mut texts: Vec<&str> = match self {
            // A comment's words would pass for cells. But a `#` inside quotes starts no comment.
            Self::Blanks if self.is_inside_quotes(record.bare()) => vec![&record.text],
            Self::Blanks => vec![record.bare()],
            _ => vec![&record.as_written, &record.text, record.bare()],
        };
        texts.dedup();
        texts.into_iter().filter_map(move |text| self.cells(text))
    }

    /// The cells, without the blanks and quotes around them. `None` if the text ends inside quotes.
    pub fn cells(self, text: &str) -> Option<Vec<&str>> {
        let mut cells = Vec::new();
        let mut rest = self.without_frame(text);
        loop {
            rest = self.without_padding(rest);
            if rest.is_empty() && self == Self::Blanks {
                return Some(cells);
            }
            let len = self.cell_len(rest)?;
            cells.push(unquote(&rest[..len]));
            let Some(after_separator) = rest.get(len + 1..) else { return Some(cells) };
            rest = after_separator;
        }
    }

    /// `None` if the line has a quote where no well-formed cell could: the cell's own quote was stray.
    pub fn continue_quoted_cell(self, line: &str) -> Option<Quote> {
        let Some(len) = len_to_closing_quote(line) else { return Some(Quote::StaysOpen) };
        let rest = &line[len..];
        if !self.is_at_cell_end(rest) {
            return None;
        }
        Some(if self.is_inside_quotes(rest) { Quote::StaysOpen } else { Quote::Closes })
    }

    /// Whether the text ends inside a quoted cell.
    pub fn is_inside_quotes(self, text: &str) -> bool {
        text.contains('"') && self.cells(text).is_none()
    }

    /// The text without the bars at its edges, if they frame it. Even outside Markdown, no program
    /// writes an empty first cell as a bar and a blank.
    fn without_frame(self, text: &str) -> &str {
        if self != Self::Markdown && !(self == Self::Bars && text.starts_with("| ")) {
            return text;
        }
        let text = text.trim();
        let text = text.strip_prefix('|').unwrap_or(text);
        text.strip_suffix('|').unwrap_or(text)
    }

    /// The length of the cell at the start of `text`.
    fn cell_len(self, text: &str) -> Option<usize> {
        let quoted_len = match text.strip_prefix('"') {
            Some(inside) => 1 + len_to_closing_quote(inside)?,
            None => 0,
        };
        let bytes = text.as_bytes();
        // `\|` is a bar that belongs to its cell.
        let is_end = |&at: &usize| self.matches(bytes[at]) && !bytes[..=at].ends_with(b"\\|");
        Some((quoted_len..bytes.len()).find(is_end).unwrap_or(bytes.len()))
    }

    /// Whether only blanks come before the next separator, or before the end.
    fn is_at_cell_end(self, text: &str) -> bool {
        let mut up_to_separator = text.bytes().take_while(|&byte| !self.matches(byte));
        up_to_separator.all(|byte| byte.is_ascii_whitespace())
    }

    fn without_padding(self, text: &str) -> &str {
        &text[text.bytes().take_while(|&byte| self.is_padding(byte)).count()..]
    }

    /// Whether the byte may stand around a cell.
    #[inline]
    pub fn is_padding(self, byte: u8) -> bool {
        byte == b' ' || (byte == b'\t' && self != Self::Tabs)
    }

    #[inline]
    pub fn matches(self, byte: u8) -> bool {
        byte == self.byte() || (self == Self::Blanks && byte == b'\t')
    }
}

impl fmt::Display for Separator {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Semicolons => "semicolons",
            Self::Commas => "commas",
            Self::Tabs => "tabs",
            Self::Markdown | Self::Bars => "bars",
            Self::Blanks => "blanks",
        })
    }
}

/// The length up to and with the quote that ends a cell. Inside a cell, `""` stands for one quote.
fn len_to_closing_quote(inside: &str) -> Option<usize> {
    let mut len = 0;
    loop {
        len += inside[len..].find('"')? + 1;
        if !inside[len..].starts_with('"') {
            return Some(len);
        }
        len += 1;
    }
}
