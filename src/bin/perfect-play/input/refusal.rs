//! What can be wrong with the input, in the words that the user reads.

use std::fmt;

use super::number::MOST_DIGITS;
use super::separator::Separator;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// Counted from 1.
    Line(u64),
    Arguments,
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(line) => write!(formatter, "line {line}"),
            Self::Arguments => formatter.write_str("arguments"),
        }
    }
}

/// Why one line has no answer.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("the line is longer than 1 MiB")]
    LineTooLong,
    #[error("a field is empty")]
    EmptyField,
    #[error("a number has more than {MOST_DIGITS} digits: {0}")]
    TooManyDigits(Excerpt),
    #[error("not a number in plain digits: {0}")]
    NotANumber(Excerpt),
    #[error("expected {expected} numbers, found {found}")]
    FieldCount { expected: usize, found: usize },
    #[error("the numbers are separated by {found}, but by {expected} in the first case")]
    OtherSeparator { expected: Separator, found: Separator },
    #[error("expected {expected} cells separated by {separator}, as in the header, found {found}")]
    CellCount { expected: usize, separator: Separator, found: usize },
    #[error("the line ends inside quotes")]
    OpenQuote,
    #[error("{0}; a count is read only above the first case, and only once")]
    MisplacedCount(Box<Refusal>),
    #[error("{0}; \"{1}\" is likely a thousands separator, so remove it")]
    Thousands(Box<Refusal>, char),
}

/// What is wrong with the input as a whole.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    #[error(
        "line {line}: the columns must come in the order boxes, items, limit, or have a header that names all three and matches the first case"
    )]
    ColumnOrder { line: u64 },
    #[error("line {line}: the count of cases is {count}, but the input has {found}")]
    WrongCount { line: u64, count: Excerpt, found: u64 },
    #[error("line {line}: this was read as a title, and no case follows")]
    OnlyTitles { line: u64 },
}

/// The start of a field, to be quoted.
#[derive(Debug, PartialEq)]
pub struct Excerpt {
    start: String,
    is_cut: bool,
}

impl Excerpt {
    pub(super) fn of(field: &str) -> Self {
        let start: String = field.chars().take(20).collect();
        Self { is_cut: start.len() < field.len(), start }
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // `Debug` also shows invisible characters, which are often the cause.
        write!(formatter, "{:?}{}", self.start, if self.is_cut { "..." } else { "" })
    }
}
