//! A record is one line, or several if a quoted cell has line breaks.

use std::borrow::Cow;

/// How far the full-width forms stand from their ASCII twins in Unicode.
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;

pub struct Record<'a> {
    /// The number of its first line.
    pub line: u64,
    pub as_written: Cow<'a, str>,
    /// After [`normalise`].
    pub text: Cow<'a, str>,
}

impl<'a> Record<'a> {
    pub fn new(line: u64, as_written: &'a str) -> Self {
        Self { line, as_written: as_written.into(), text: normalise(as_written) }
    }

    pub fn owned(&self) -> Record<'static> {
        let (as_written, text) = (self.as_written.to_string(), self.text.to_string());
        Record { line: self.line, as_written: as_written.into(), text: text.into() }
    }

    /// The text without its comment, and without brackets around the rest.
    pub fn bare(&self) -> &str {
        without_brackets(without_comment(&self.text))
    }

    /// A row of empty cells, such as `,,`, is empty too.
    pub fn is_empty(&self) -> bool {
        self.text.split([',', ';', ' ', '\t']).all(|cell| matches!(cell, "" | "\"\""))
    }

    /// As `+---+` is, or the fence around a block of Markdown.
    pub fn is_ruled_line(&self) -> bool {
        self.text.chars().all(|character| "-=_+|:`~ \t".contains(character))
    }

    /// A ruled line in one piece, such as `+---+---+`. `| - | - |` and `-` may be rows that lack
    /// their numbers.
    pub fn is_border(&self) -> bool {
        if !self.is_ruled_line() {
            return false;
        }
        let inside = self.text.trim().trim_matches('|');
        inside.len() >= 3 && !inside.contains([' ', '\t', '|'])
    }

    /// Whether all of it is a comment.
    pub fn is_comment(&self) -> bool {
        self.text.trim_start().starts_with('#') && without_comment(&self.text).trim().is_empty()
    }

    /// Whether it starts as JSON does: with a key, as in `[{"a": 3`, or with a list of lists.
    pub fn is_json(&self) -> bool {
        let inside = self.text.trim_start_matches(['[', '{', ' ', '\t']);
        let key_and_rest = inside.strip_prefix('"').and_then(|key| key.split_once('"'));
        key_and_rest.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
            || (self.text.starts_with("[[") && self.text.contains(','))
    }

    /// How many spaces it starts with.
    pub fn indent(&self) -> usize {
        self.text.bytes().take_while(|&byte| byte == b' ').count()
    }

    /// How many characters there are, up to the first blank after its indent.
    pub fn end_of_first_word(&self) -> usize {
        let first_word = self.text.split_whitespace().next().unwrap_or("");
        self.indent() + first_word.chars().count()
    }

    /// The words of a comment.
    pub fn after_comment_mark(&self) -> &str {
        self.text.split_once('#').map_or("", |(_, words)| words)
    }
}

/// Makes full-width forms and the lines of a drawn table ASCII, and every blank but the tab a space.
pub fn normalise(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b'\t' | b' '..=b'~')) {
        return text.into();
    }
    let plain = |character: char| match character {
        '\u{FF01}'..='\u{FF5E}' => char::from((u32::from(character) - FULL_WIDTH_OFFSET) as u8),
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257F}' => '-',
        // A byte order mark, and the end-of-file mark of DOS.
        '\u{FEFF}' | '\x1A' => ' ',
        _ if character.is_whitespace() && character != '\t' => ' ',
        _ => character,
    };
    text.chars().map(plain).collect()
}

/// The text up to the first `#` that is a word by itself.
pub fn without_comment(text: &str) -> &str {
    // Most lines have none, and this test is quicker than the search below.
    if !text.contains('#') {
        return text;
    }
    let is_gap = |neighbour: Option<char>| neighbour.is_none_or(char::is_whitespace);
    for (at, _) in text.match_indices('#') {
        let (before, after) = (&text[..at], &text[at + 1..]);
        if is_gap(before.chars().next_back()) && is_gap(after.chars().next()) {
            return before;
        }
    }
    text
}

/// What is inside a pair of brackets around the text, as in `[3, 5],`; or else the whole text.
fn without_brackets(text: &str) -> &str {
    let trimmed = text.trim_start().trim_end_matches([',', ';', ' ', '\t']);
    let inside = |(open, close)| trimmed.strip_prefix(open)?.strip_suffix(close);
    [('(', ')'), ('[', ']'), ('{', '}')].into_iter().find_map(inside).unwrap_or(text)
}
