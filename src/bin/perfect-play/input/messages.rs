//! What can be wrong with the input, in the words that the user reads.

use std::fmt;

use super::limits::MOST_DIGITS;
use super::separator::Separator;

/// The characters of a field that a message shows.
const LONGEST_EXCERPT: usize = 20;

/// Why one case has no answer. The program carries on.
pub struct Refusal {
    pub cause: Cause,
    /// A mark between digits, without which the line would be a case.
    pub thousands_separator: Option<char>,
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.cause)?;
        if let Some(mark) = self.thousands_separator {
            write!(formatter, "; if \"{mark}\" is a thousands separator, remove it")?;
        }
        Ok(())
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("the line is longer than 1 MiB")]
    TooLong,
    #[error("a field is empty")]
    EmptyField,
    #[error("a number has more than {MOST_DIGITS} digits: {0}")]
    TooManyDigits(Excerpt),
    #[error("not a number in plain digits: {0}")]
    NotANumber(Excerpt),
    #[error("found just one number; a count is read only above the first case, and only once")]
    LoneNumber,
    #[error("expected {expected} numbers, found {found}")]
    TooFewFields { expected: usize, found: usize },
    #[error(
        "expected {expected} numbers, found {found} fields; \
         give one case on each line, or a header that names the columns"
    )]
    TooManyFields { expected: usize, found: usize },
    #[error("the numbers are separated by {found}, but by {expected} in the first case")]
    OtherSeparator { expected: Separator, found: Separator },
    #[error("expected {expected} cells separated by {separator}, as in the header, found {found}")]
    TooFewCells { expected: usize, separator: Separator, found: usize },
    #[error(
        "expected {expected} cells separated by {separator}, as in the header, found {found}; \
         give one case on each line, or name every column"
    )]
    TooManyCells { expected: usize, separator: Separator, found: usize },
    #[error("a quote opens a cell, but no quote ends that cell within 1 MiB")]
    OpenQuote,
}

/// A guess that the answers rest on.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Warning {
    #[error("skipped as a title, but it may be a case; if it is a title, start it with \"# \"")]
    MayBeCase,
    #[error("this may be a header, but is not used; the columns are read as boxes, items, limit")]
    MayBeHeader,
    #[error(
        "skipped as a title, but it may be a case or a header; the columns are read as \
         boxes, items, limit; if it is a title, start it with \"# \""
    )]
    MayBeCaseOrHeader,
    #[error(
        "took {boxes} for the boxes, {items} for the items and {limit} for the limit; \
         name them boxes, items, limit to be sure"
    )]
    LooseName { boxes: Excerpt, items: Excerpt, limit: Excerpt },
    #[error("a column cannot set the rules, so it is ignored; use --slack or --misere")]
    OptionColumn,
    #[error(
        "a quoted cell runs to line {last_line}, so lines that look like rows are read as one; \
         if its quotes are ditto marks, remove them"
    )]
    JoinedRows { last_line: u64 },
}

/// Why the program stops.
#[derive(Debug, thiserror::Error)]
pub enum FatalError {
    #[error("cannot read {0}: {1}")]
    Read(String, std::io::Error),
    #[error("cannot write the output: {0}")]
    Write(#[from] std::io::Error),
    #[error(
        "line {line}: the columns must come in the order boxes, items, limit, \
         or have a header that names all three and matches the first case"
    )]
    ColumnOrder { line: u64 },
    #[error("line {line}: the count of cases is {count}, but the input has {found}")]
    WrongCount { line: u64, count: Excerpt, found: u64 },
    #[error("line {line}: this was read as a title, and no case follows")]
    OnlyTitles { line: u64 },
}

/// The start of a field, to be shown in quotes.
#[derive(Clone, Debug)]
pub struct Excerpt {
    start: String,
    is_cut: bool,
}

impl Excerpt {
    pub fn of(field: &str) -> Self {
        let start: String = field.chars().take(LONGEST_EXCERPT).collect();
        Self { is_cut: start.len() < field.len(), start }
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        // `Debug` shows invisible characters, which are often the cause.
        write!(formatter, "{:?}{}", self.start, if self.is_cut { "..." } else { "" })
    }
}
