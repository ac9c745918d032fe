//! A record is one line, or several if a quoted cell has line breaks.

use std::borrow::Cow;

use super::separator::fields;
use super::text::{has_digit, normalise, without_brackets, without_comment};

pub struct Record<'a> {
    /// The number of its first line.
    pub line: u64,
    pub as_written: &'a str,
    /// After [`normalise`].
    pub text: Cow<'a, str>,
}

impl<'a> Record<'a> {
    pub fn new(line: u64, as_written: &'a str) -> Self {
        Self { line, as_written, text: normalise(as_written) }
    }

    /// The text without its comment, and without brackets around the rest.
    pub fn bare(&self) -> &str {
        without_brackets(without_comment(&self.text))
    }

    /// The texts that a table's row may be. A full-width comma, a `#` or a bracket may belong to
    /// a cell, so the most literal one comes first.
    pub fn readings(&self) -> Vec<&str> {
        let mut texts = vec![self.as_written, &self.text, self.bare()];
        texts.dedup();
        texts
    }

    /// A record with only empty fields, such as `,,`, is empty too.
    pub fn is_empty(&self) -> bool {
        // The first test only spares each case the split.
        !has_digit(&self.text) && fields(&self.text).is_empty()
    }

    pub fn is_comment(&self) -> bool {
        self.text.trim_start().starts_with('#') && without_comment(&self.text).trim().is_empty()
    }
}
