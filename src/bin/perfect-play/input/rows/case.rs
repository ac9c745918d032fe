//! The numbers of one case.

use std::borrow::Cow;

use perfect_play::BigUint;

use super::messages::Refusal;
use super::number::digits_in;
use super::text::cells::unquote;
use super::text::{Separator, normalise};

#[derive(PartialEq)]
pub enum Case<const N: usize> {
    Small([u64; N]),
    /// At least one of the numbers is past `u64`.
    Large([BigUint; N]),
}

impl<const N: usize> Case<N> {
    pub fn of_cells(cells: [&str; N], separator: Separator) -> Result<Self, Refusal> {
        let cells = cells.map(normalise);
        let mut numbers = [const { Cow::Borrowed("") }; N];
        for (digits, cell) in numbers.iter_mut().zip(&cells) {
            *digits = digits_in(cell.trim(), separator)?;
        }
        let mut small = [0; N];
        for (value, digits) in small.iter_mut().zip(&numbers) {
            let Ok(parsed) = digits.parse() else {
                return Ok(Self::Large(numbers.map(|digits| digits.parse().expect("only digits"))));
            };
            *value = parsed;
        }
        Ok(Self::Small(small))
    }

    pub fn of_arguments(arguments: [&str; N]) -> Result<Self, Refusal> {
        Self::of_cells(arguments.map(unquote), Separator::Blanks)
    }

    pub fn reversed(mut self) -> Self {
        match &mut self {
            Self::Small(numbers) => numbers.reverse(),
            Self::Large(numbers) => numbers.reverse(),
        }
        self
    }

    pub fn to_large(&self) -> [BigUint; N] {
        match self {
            Self::Small(numbers) => numbers.map(BigUint::from),
            Self::Large(numbers) => numbers.clone(),
        }
    }
}
