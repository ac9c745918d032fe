//! From fields to the numbers of one case.

use std::array;

use perfect_play::BigUint;

use super::LineError;
use super::messages::excerpt;
use super::separator::unquote;
use super::text::{is_digits, normalise};

pub const MOST_DIGITS: usize = 100_000;

pub enum Case<const N: usize> {
    Small([u64; N]),
    /// At least one of the numbers is past `u64`.
    Large([BigUint; N]),
}

impl<const N: usize> Case<N> {
    pub fn of_fields(fields: &[&str]) -> Result<Self, LineError> {
        match fields.iter().find(|field| !is_digits(field) || field.len() > MOST_DIGITS) {
            Some(&"") => return Err(LineError::EmptyField),
            Some(long) if is_digits(long) => return Err(LineError::TooManyDigits(excerpt(long))),
            Some(other) => return Err(LineError::NotANumber(excerpt(other))),
            None if fields.len() == N => {}
            None if fields.len() == 1 => return Err(LineError::LoneNumber),
            None => return Err(LineError::FieldCount { expected: N, found: fields.len() }),
        }
        let small: [Option<u64>; N] = array::from_fn(|index| fields[index].parse().ok());
        Ok(if small.contains(&None) {
            Self::Large(array::from_fn(|index| fields[index].parse().expect("only digits")))
        } else {
            Self::Small(small.map(Option::unwrap_or_default))
        })
    }

    pub fn of_arguments(arguments: &[impl AsRef<str>]) -> Result<Self, LineError> {
        let parse = |text: &str| Self::of_fields(&Vec::from_iter(text.split('\n').map(unquote)));
        // Once normalised, no argument has a line break.
        let text = Vec::from_iter(arguments.iter().map(|it| normalise(it.as_ref()))).join("\n");
        parse(&text).map_err(|cause| cause.or_thousands(&text, |mended| parse(mended).is_ok()))
    }

    pub fn into_large(self) -> [BigUint; N] {
        match self {
            Self::Small(numbers) => numbers.map(BigUint::from),
            Self::Large(numbers) => numbers,
        }
    }
}
