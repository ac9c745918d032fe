//! What is done to a record before it is split, and the kinds of word in it.

use std::borrow::Cow;

use super::separator::fields;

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

    /// The text without its comment, and without brackets around the rest, as in `[3, 5],`.
    pub fn bare(&self) -> &str {
        let text = without_comment(&self.text);
        let trimmed = text.trim_start().trim_end_matches([',', ';', ' ', '\t']);
        let inside = |[open, close]: [char; 2]| trimmed.strip_prefix(open)?.strip_suffix(close);
        [['(', ')'], ['[', ']'], ['{', '}']].into_iter().find_map(inside).unwrap_or(text)
    }

    /// A record with only empty fields, such as `,,`, is empty too.
    pub fn is_empty_or_comment(&self) -> bool {
        (self.text.trim_start().starts_with('#') && without_comment(&self.text).trim().is_empty())
            || (!self.text.contains(char::is_numeric) && fields(&self.text).1.is_empty())
    }
}

/// Makes full-width forms ASCII, and every blank but the tab a space.
pub fn normalise(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b'\t' | b' '..=b'~')) {
        return text.into();
    }
    let plain = |character: char| match character {
        '\u{FF01}'..='\u{FF5E}' => char::from((u32::from(character) - 0xFEE0) as u8),
        // A byte order mark, and the end-of-file mark of DOS.
        '\u{FEFF}' | '\x1A' => ' ',
        _ if character.is_whitespace() && character != '\t' => ' ',
        _ => character,
    };
    text.chars().map(plain).collect()
}

/// The text up to the first `#` that is a word by itself.
pub fn without_comment(text: &str) -> &str {
    let is_gap = |neighbour: Option<char>| neighbour.is_none_or(char::is_whitespace);
    let marks = text.match_indices('#').map(|(at, _)| at);
    let mut starts = marks.filter(|&at| is_gap(text[..at].chars().next_back()));
    starts.find(|&at| is_gap(text[at + 1..].chars().next())).map_or(text, |at| &text[..at])
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The runs of letters.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty())
}

/// `list` has blanks between its words. Letter case does not matter.
pub fn is_one_of(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| word.eq_ignore_ascii_case(listed))
}

/// A sentence is likely to have such a word, and a list of names is not.
pub fn is_linking_word(word: &str) -> bool {
    is_one_of(word, "and for in into of on or per the to vs with")
}
