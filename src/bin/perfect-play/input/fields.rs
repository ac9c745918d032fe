//! From the text of a line to its fields, and from fields to numbers.

use std::fmt;

use perfect_play::BigUint;

use super::refusal::Excerpt;
use super::{Place, Refusal, Sink};

pub const MOST_DIGITS: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Separator {
    Semicolon,
    Comma,
    Blanks,
}

impl fmt::Display for Separator {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Semicolon => "semicolons",
            Self::Comma => "commas",
            Self::Blanks => "blanks",
        })
    }
}

/// Makes full-width forms ASCII and every blank a space.
pub fn normalise(text: &str) -> String {
    let plain = |character: char| match character {
        '\u{FF01}'..='\u{FF5E}' => char::from((u32::from(character) - 0xFEE0) as u8),
        // A byte order mark, and the end-of-file mark of DOS.
        '\u{FEFF}' | '\x1A' => ' ',
        _ if character.is_whitespace() => ' ',
        _ => character,
    };
    text.chars().map(plain).collect()
}

/// Splits a normalised line.
pub fn split(line: &str) -> (Separator, Vec<&str>) {
    let (separator, mut fields): (_, Vec<_>) = if line.contains(';') {
        (Separator::Semicolon, line.split(';').map(trim).collect())
    } else if line.contains(',') {
        (Separator::Comma, line.split(',').map(trim).collect())
    } else {
        (Separator::Blanks, line.split_whitespace().map(trim).collect())
    };
    while fields.pop_if(|last| last.is_empty()).is_some() {}
    (separator, fields)
}

pub fn trim(field: &str) -> &str {
    let field = field.trim();
    field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).map_or(field, str::trim)
}

pub fn is_number(field: &str) -> bool {
    (1..=MOST_DIGITS).contains(&field.len()) && is_digits(field)
}

fn is_digits(field: &str) -> bool {
    field.bytes().all(|byte| byte.is_ascii_digit())
}

/// `N` fields that are all numbers.
pub struct Case<'a, const N: usize>([&'a str; N]);

pub fn case<'a, const N: usize>(fields: &[&'a str]) -> Result<Case<'a, N>, Refusal> {
    if fields.contains(&"") {
        return Err(Refusal::EmptyField);
    }
    match fields.iter().find(|field| !is_number(field)) {
        Some(field) if is_digits(field) => Err(Refusal::TooManyDigits(Excerpt::of(field))),
        Some(field) => Err(Refusal::NotANumber(Excerpt::of(field))),
        None => fields
            .try_into()
            .map(Case)
            .map_err(|_| Refusal::FieldCount { expected: N, found: fields.len() }),
    }
}

impl<const N: usize> Case<'_, N> {
    pub fn send(self, place: Place, sink: &mut impl Sink<N>) {
        let small = self.0.map(|digits| digits.parse::<u64>().ok());
        if small.contains(&None) {
            sink.large_case(place, &self.into_large());
        } else {
            sink.small_case(place, small.map(Option::unwrap_or_default));
        }
    }

    pub fn into_large(self) -> [BigUint; N] {
        self.0.map(|digits| digits.parse().expect("a case holds only digits"))
    }
}
