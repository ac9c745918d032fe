//! From fields to the numbers of one case.

use super::number::{is_digits, is_number, parse_by_halves};
use super::refusal::{Excerpt, Place, Refusal};
use super::separator::{self, Separator};
use super::sink::Sink;
use super::text;

/// `N` fields that are all numbers.
pub struct Case<'a, const N: usize>(pub [&'a str; N]);

impl<'a, const N: usize> Case<'a, N> {
    pub fn of_fields(fields: &[&'a str]) -> Result<Self, Refusal> {
        if fields.contains(&"") {
            return Err(Refusal::EmptyField);
        }
        match fields.iter().find(|field| !is_number(field)) {
            Some(field) if is_digits(field) => Err(Refusal::TooManyDigits(Excerpt::of(field))),
            Some(field) => Err(Refusal::NotANumber(Excerpt::of(field))),
            None => fields
                .try_into()
                .map(Self)
                .map_err(|_| Refusal::FieldCount { expected: N, found: fields.len() }),
        }
    }

    /// Reads by position, with no header.
    pub fn of_plain_line(line: &'a str) -> Result<(Separator, Self), Refusal> {
        let (separator, fields) = separator::fields(text::bare(line));
        Ok((separator, Self::of_fields(&fields)?))
    }

    pub fn send(self, place: Place, sink: &mut impl Sink<N>) {
        let small = self.0.map(|digits| digits.parse::<u64>().ok());
        if small.contains(&None) {
            sink.large_case(place, &self.0.map(parse_by_halves));
        } else {
            sink.small_case(place, small.map(Option::unwrap_or_default));
        }
    }
}

/// The digits of a line that is one number, and so may be the count of cases.
pub fn lone_number(line: &str) -> Option<&str> {
    match separator::fields(text::without_comment(line)).1[..] {
        [digits] if is_number(digits) => Some(digits),
        _ => None,
    }
}
