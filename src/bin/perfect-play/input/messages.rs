//! What can be wrong with the input, in the words that the user reads.

use super::case::MOST_DIGITS;

/// Why one line has no answer. The program carries on.
#[derive(Debug, thiserror::Error)]
pub enum LineError {
    #[error("the line is longer than 1 MiB")]
    TooLong,
    #[error("a field is empty")]
    EmptyField,
    #[error("a number has more than {MOST_DIGITS} digits: {0}")]
    TooManyDigits(String),
    #[error("not a number in plain digits: {0}")]
    NotANumber(String),
    #[error("expected {expected} numbers, found {found}")]
    FieldCount { expected: usize, found: usize },
    #[error("the numbers are separated by {found}, but by {expected} in the first case")]
    OtherSeparator { expected: &'static str, found: &'static str },
    #[error("expected {expected} cells separated by {separator}, as in the header, found {found}")]
    CellCount { expected: usize, separator: &'static str, found: usize },
    #[error("a quote opens a cell, but no quote ends that cell within 1 MiB")]
    OpenQuote,
    #[error("found just one number; a count is read only above the first case, and only once")]
    LoneNumber,
    #[error("\"{0}\" is likely a thousands separator, so remove it")]
    Thousands(char),
}

impl LineError {
    /// Blames a thousands separator instead, if `text` would be a case without it.
    pub(super) fn or_thousands(self, text: &str, is_case: impl Fn(&str) -> bool) -> Self {
        let is_between_groups = |at: usize| {
            let before = text[..at].bytes().rev().take_while(u8::is_ascii_digit).count();
            let after = text[at + 1..].bytes().take_while(u8::is_ascii_digit).count();
            (1..=3).contains(&before) && after == 3
        };
        let is_to_blame = |&mark: &char| {
            let kept = text.char_indices().filter(|&(at, it)| it != mark || !is_between_groups(at));
            let mended: String = kept.map(|(_, character)| character).collect();
            mended != text && is_case(&mended)
        };
        [',', '.', '\'', ' '].into_iter().find(is_to_blame).map_or(self, Self::Thousands)
    }
}

/// A guess that the answers rest on.
#[derive(Debug, thiserror::Error)]
pub enum Warning {
    #[error("skipped as a title, but it may be a case; if it is a title, start it with \"# \"")]
    MayBeCase,
    #[error("this may be a header, but is not used; the usual order is boxes, items, limit")]
    MayBeHeader,
    #[error("a column cannot set the rules, so it is ignored; use --slack or --misere")]
    OptionColumn,
}

/// Why the program stops.
#[derive(Debug, thiserror::Error)]
pub enum FatalError {
    #[error("cannot read {0}: {1}")]
    Read(String, std::io::Error),
    #[error("cannot write the output: {0}")]
    Write(#[from] std::io::Error),
    #[error(
        "line {line}: the columns must come in the order boxes, items, limit, or have a header that names all three and matches the first case"
    )]
    ColumnOrder { line: u64 },
    #[error("line {line}: the count of cases is {count}, but the input has {found}")]
    WrongCount { line: u64, count: String, found: u64 },
    #[error("line {line}: this was read as a title, and no case follows")]
    OnlyTitles { line: u64 },
}

/// The start of a field, in quotes. `Debug` shows invisible characters, which are often the cause.
pub fn excerpt(field: &str) -> String {
    let start: String = field.chars().take(20).collect();
    format!("{start:?}{}", if start.len() < field.len() { "..." } else { "" })
}
