//! Decides what each line is: a comment, a title, the count, a case or a mistake.

use super::fields::{self, Separator, is_number};
use super::refusal::Excerpt;
use super::{Fault, Place, Refusal, Sink, clean};

/// The names of the box game's columns, in their order.
const BOX_COLUMNS: [[&str; 2]; 3] = [["a", "boxes"], ["b", "items"], ["n", "limit"]];

#[derive(Default)]
pub struct Roles<const N: usize> {
    /// The number of the last line begun.
    line: u64,
    first_title: Option<u64>,
    count: Option<Count>,
    /// Cases and refusals so far.
    entries: u64,
    /// That of the first well-formed case.
    separator: Option<Separator>,
}

struct Count {
    line: u64,
    digits: String,
}

impl<const N: usize> Roles<N> {
    /// The general parser, which holds the rules.
    pub fn read_line(&mut self, text: &str, sink: &mut impl Sink<N>) -> Result<(), Fault> {
        self.line += 1;
        let text = fields::normalise(text);
        let (separator, fields) = fields::split(&text);
        if fields.is_empty() {
            return Ok(());
        }
        let is_above_data = self.entries == 0;
        if is_above_data && N == BOX_COLUMNS.len() && misorders_box_columns(&text) {
            return Err(Fault::ColumnOrder { line: self.line });
        }
        if text.split_whitespace().next() == Some("#") {
            return Ok(());
        }
        if is_above_data && Self::is_title(&text, &fields) {
            self.first_title.get_or_insert(self.line);
            return Ok(());
        }
        if is_above_data
            && self.count.is_none()
            && let [digits] = fields[..]
            && is_number(digits)
        {
            self.count = Some(Count { line: self.line, digits: digits.into() });
            return Ok(());
        }

        self.entries += 1;
        let place = Place::Line(self.line);
        match fields::case(&fields) {
            Ok(case) => match *self.separator.get_or_insert(separator) {
                expected if expected == separator => case.send(place, sink),
                expected => {
                    sink.refuse(place, Refusal::OtherSeparator { expected, found: separator })
                }
            },
            Err(cause) => sink.refuse(place, cause),
        }
        Ok(())
    }

    /// The fast path: once a case has fixed the separator, takes the clean lines at the start of
    /// `bytes`, and returns the rest.
    pub fn read_clean_lines<'a>(
        &mut self,
        mut bytes: &'a [u8],
        sink: &mut impl Sink<N>,
    ) -> &'a [u8] {
        let Some(separator) = self.separator else { return bytes };
        let mut line = self.line;
        while let Some((numbers, rest)) = clean::line(bytes, separator) {
            line += 1;
            sink.small_case(Place::Line(line), numbers);
            bytes = rest;
        }
        self.entries += line - self.line;
        self.line = line;
        bytes
    }

    pub fn refuse_long_line(&mut self, sink: &mut impl Sink<N>) {
        self.line += 1;
        self.entries += 1;
        sink.refuse(Place::Line(self.line), Refusal::LineTooLong);
    }

    pub fn finish(self) -> Result<(), Fault> {
        match (self.count, self.first_title) {
            (Some(Count { line, digits }), _) if digits.parse() != Ok(self.entries) => {
                Err(Fault::WrongCount { line, count: Excerpt::of(&digits), found: self.entries })
            }
            (None, Some(line)) if self.entries == 0 => Err(Fault::OnlyTitles { line }),
            _ => Ok(()),
        }
    }

    /// Strict, because a damaged case taken for a title would shift every answer.
    fn is_title(text: &str, fields: &[&str]) -> bool {
        let starts_with_digit =
            text.chars().find(|c| c.is_alphanumeric()).is_some_and(char::is_numeric);
        !starts_with_digit && (fields.len() > N || !fields.iter().any(|field| is_number(field)))
    }
}

/// Whether `text` is just three column names out of order. Such a line is always a title or a comment.
fn misorders_box_columns(text: &str) -> bool {
    let column = |word: &str| {
        BOX_COLUMNS
            .iter()
            .position(|names| names.iter().any(|name| word.eq_ignore_ascii_case(name)))
    };
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let columns: Option<Vec<usize>> = words.map(column).collect();
    columns.is_some_and(|columns| columns.len() == BOX_COLUMNS.len() && columns != [0, 1, 2])
}
