//! Small steps on text that several rules share.

use std::borrow::Cow;

/// A sentence is likely to have such a word, and a list of names is not.
const LINKING_WORDS: &[&str] =
    &["and", "for", "in", "into", "of", "on", "or", "per", "the", "to", "vs", "with"];

/// How far the full-width forms stand from their ASCII twins in Unicode.
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;

/// Makes full-width forms ASCII, and every blank but the tab a space.
pub fn normalise(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b'\t' | b' '..=b'~')) {
        return text.into();
    }
    let plain = |character: char| match character {
        '\u{FF01}'..='\u{FF5E}' => char::from((u32::from(character) - FULL_WIDTH_OFFSET) as u8),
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
pub fn without_brackets(text: &str) -> &str {
    let trimmed = text.trim_start().trim_end_matches([',', ';', ' ', '\t']);
    let inside = |(open, close)| trimmed.strip_prefix(open)?.strip_suffix(close);
    [('(', ')'), ('[', ']'), ('{', '}')].into_iter().find_map(inside).unwrap_or(text)
}

/// A field without the blanks and one pair of quotes around it.
pub fn unquote(field: &str) -> &str {
    let field = field.trim();
    let inside = field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.map_or(field, str::trim)
}

/// Whether the text is a number as a case has them: ASCII digits and nothing else.
pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// In any script.
pub fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

/// The runs of letters, so `n_boxes2` has `n` and `boxes`.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty())
}

/// The runs of letters, digits and underscores, so `n_boxes2` is one.
pub fn terms(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |character: char| !character.is_alphanumeric() && character != '_';
    text.split(is_gap).filter(|term| !term.is_empty())
}

/// Letter case does not matter.
pub fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.iter().any(|listed| word.eq_ignore_ascii_case(listed))
}

pub fn has_word(text: &str, word: &str) -> bool {
    words(text).any(|found| found.eq_ignore_ascii_case(word))
}

pub fn is_linking_word(word: &str) -> bool {
    is_one_of(word, LINKING_WORDS)
}
