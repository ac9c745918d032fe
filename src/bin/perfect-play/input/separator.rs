//! Splits text into fields, where quotes protect nothing. `cells` splits the rows of a table.

use std::fmt;

use super::text::unquote;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Separator {
    Semicolons,
    Commas,
    Tabs,
    Bars,
    Blanks,
}

impl Separator {
    /// In the order in which they are tried on a title.
    pub const ALL: [Self; 5] =
        [Self::Semicolons, Self::Commas, Self::Tabs, Self::Bars, Self::Blanks];

    /// The separator of a line that no header describes.
    pub fn of(text: &str) -> Self {
        if Self::Semicolons.occurs_in(text) {
            Self::Semicolons
        } else if Self::Commas.occurs_in(text) {
            Self::Commas
        } else {
            Self::Blanks
        }
    }

    pub fn byte(self) -> u8 {
        match self {
            Self::Semicolons => b';',
            Self::Commas => b',',
            Self::Tabs => b'\t',
            Self::Bars => b'|',
            Self::Blanks => b' ',
        }
    }

    pub fn occurs_in(self, text: &str) -> bool {
        match self {
            Self::Blanks => text.contains([' ', '\t']),
            _ => text.as_bytes().contains(&self.byte()),
        }
    }

    /// Without a header, a tab is a blank.
    pub fn without_header(self) -> Self {
        if self == Self::Tabs { Self::Blanks } else { self }
    }

    /// The fields, up to the last that is not empty.
    pub fn fields(self, text: &str) -> Vec<&str> {
        let mut fields: Vec<_> = match self {
            Self::Blanks => text.split_whitespace().map(unquote).collect(),
            _ => text.split([char::from(self.byte())]).map(unquote).collect(),
        };
        fields.truncate(filled_len(&fields));
        fields
    }
}

impl fmt::Display for Separator {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Semicolons => "semicolons",
            Self::Commas => "commas",
            Self::Tabs => "tabs",
            Self::Bars => "bars",
            Self::Blanks => "blanks",
        })
    }
}

/// The fields of a line that no header describes.
pub fn fields(text: &str) -> Vec<&str> {
    Separator::of(text).fields(text)
}

/// The length without the empty cells at the end.
pub fn filled_len(cells: &[&str]) -> usize {
    cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
}
