//! Why a row is refused or the program stops, in the words that the user reads.
//!
//! Most causes lie in the input. The others are a failed write and a Grundy table that is too large.

use std::fmt;

use super::limits::MOST_DIGITS;
use super::text::Separator;

/// The characters of a cell that a message shows.
const LONGEST_EXCERPT: usize = 20;

const AS_IN_PANDAS: &str = "as in the header that pandas gives columns with no names";

/// Why one row has no answer. The program carries on.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("the line is longer than 1 MiB")]
    TooLong,
    #[error("a cell is empty, where a number must be")]
    EmptyCell,
    #[error("a number has more than {MOST_DIGITS} digits: {0}")]
    TooManyDigits(Excerpt),
    #[error("not a number in plain digits: {0}")]
    NotANumber(Excerpt),
    #[error("not a whole number: {0}")]
    NotWhole(Excerpt),
    #[error("{0} may have been rounded; write it in plain digits")]
    MayBeRounded(Excerpt),
    #[error("{0} may have a thousands separator; write it in plain digits")]
    Thousands(Excerpt),
    #[error(
        "found just one number; a count is read only above the first case, and only once; \
         give one whole case on each line"
    )]
    LoneNumber,
    #[error("expected {expected} numbers, found {found}")]
    TooFewNumbers { expected: usize, found: usize },
    #[error(
        "expected {expected} numbers, found {found} cells; \
         give one case on each line, with no thousands separator, or use --columns{}",
        note_on_places(*.separator)
    )]
    TooManyCells { expected: usize, separator: Separator, found: usize },
    #[error("the numbers are separated by {found}, but by {expected} in the first case")]
    OtherSeparator { expected: Separator, found: Separator },
    #[error(
        "expected {expected} cells separated by {separator}, {pattern}, found {found}; {}{}",
        .pattern.ways_out(),
        note_on_places(*.separator)
    )]
    OtherShape { expected: usize, separator: Separator, pattern: Pattern, found: usize },
    #[error(
        "this row has fewer cells than the header, and its blanks show that a number may be lost; \
         fill every cell, or separate the cells with commas"
    )]
    ShortRow,
    #[error(
        "the table is split at blanks, but this row's tabs give another case; \
         put tabs between the cells of the header and of every row, or start a title with \"# \""
    )]
    TabsOrBlanks,
    #[error("a quote opens a cell, but no quote ends that cell within 1 MiB")]
    OpenQuote,
    #[error(
        "a quoted cell runs to line {last_line}, over lines that look like rows; \
         if they are rows, remove the quotes, and else the line breaks"
    )]
    JoinedRows { last_line: u64 },
    #[error("this is a row of totals, not a case; remove it, or start it with \"# \"")]
    Totals,
    #[error("this row stands above the header; if it is a title, start it with \"# \"")]
    AboveHeader,
    #[error("this header stands below a row; give each table a file of its own")]
    LaterHeader,
    #[error(
        "these cells count from {first}, {AS_IN_PANDAS}; \
         if it is that header, delete the line, and if it is a case, put the header {header} above it"
    )]
    MayBeColumnNumbers { first: u64, header: &'static str },
    #[error(
        "these cells count from 0, {AS_IN_PANDAS}; \
         if so, delete the line, and if it is a case, remove its indent and put the header {header} above it"
    )]
    MayBeIndentedColumnNumbers { header: String },
    #[error(
        "these cells count from {first}, {AS_IN_PANDAS}; they are no legal start, so delete the line"
    )]
    ColumnNumbers { first: u64 },
    #[error(
        "not a number but a ruled line, or a row without its numbers; remove it, or fill it in"
    )]
    RuledLine,
    #[error("JSON is not read; save the cases as CSV, or give one on each line")]
    Json,
    #[error("{0}; if this is a title, start it with \"# \"")]
    UnlessTitle(Box<Refusal>),
}

impl Refusal {
    /// For a row above the first case.
    pub fn unless_title(self) -> Self {
        match self {
            Self::Json => self,
            _ => Self::UnlessTitle(self.into()),
        }
    }
}

/// Why the program stops.
#[derive(Debug, thiserror::Error)]
pub enum FatalError {
    #[error("cannot read {0}: {1}")]
    Read(String, std::io::Error),
    #[error("cannot write the output: {0}")]
    Write(#[from] std::io::Error),
    #[error(transparent)]
    TableTooLarge(#[from] perfect_play::wythoff::TableTooLarge),
    #[error(
        "line {line}: cannot tell which columns hold the piles; name them a and b, x and y, or \
         pile 1 and pile 2, or choose them by name or place, as in --columns 2,3{}",
        note_on_places(*.separator)
    )]
    UnknownPileColumns { line: u64, separator: Separator },
    #[error(
        "line {line}: cannot tell which columns hold the boxes, items and limit, which this line may \
         name; call them so, or a, b and n, or give names or places, as in --columns 1,2,3{}",
        note_on_places(*.separator)
    )]
    UnknownBoxColumns { line: u64, separator: Separator },
    #[error(
        "line {line}: the rows may start with a row number that has no name in this header; \
         give --columns the places in the rows, where the first cell is 1{}",
        note_on_places(*.separator)
    )]
    UnnamedRowNumbers { line: u64, separator: Separator },
    #[error(
        "line {line}: a column cannot set the rules; give --slack or --misere for the whole file, \
         and choose the piles with --columns{}",
        note_on_places(*.separator)
    )]
    ColumnOfRules { line: u64, separator: Separator },
    #[error(
        "no header that fits the rows has each of the names {names} once; \
         check them, or give --columns their places, from 1{}",
        note_on_places(*.separator)
    )]
    NamesNotFound { names: String, separator: Separator },
    #[error("line {line}: {}", Refusal::Json)]
    Json { line: u64 },
    #[error("line {line}: the count of cases is {count}, but the input has {found}")]
    WrongCount { line: u64, count: Excerpt, found: u64 },
    #[error("line {line}: this was read as a title, and no case follows")]
    OnlyTitles { line: u64 },
}

/// Between blanks, a name of two words or an empty cell makes the places differ from the columns.
fn note_on_places(separator: Separator) -> &'static str {
    if separator == Separator::Blanks { "; places count a row's words" } else { "" }
}

/// What gives a table's rows their shape.
#[derive(Debug)]
pub enum Pattern {
    Names,
    Places,
}

impl Pattern {
    fn ways_out(&self) -> &'static str {
        match self {
            Self::Names => {
                "give every row the same columns, quote a cell that has a separator, \
                 or use --columns"
            }
            Self::Places => "give every row the same cells, or check the places",
        }
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Names => "as in the header",
            Self::Places => "for --columns",
        })
    }
}

/// The start of a cell, to be shown in quotes.
#[derive(Debug)]
pub struct Excerpt {
    start: String,
    is_cut: bool,
}

impl Excerpt {
    pub fn of(cell: &str) -> Self {
        let start: String = cell.chars().take(LONGEST_EXCERPT).collect();
        Self { is_cut: start.len() < cell.len(), start }
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        // `Debug` shows invisible characters, which are often the cause.
        write!(formatter, "{:?}{}", self.start, if self.is_cut { "..." } else { "" })
    }
}
