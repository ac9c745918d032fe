//! From fields to the numbers of one case.

use perfect_play::BigUint;

use super::limits::MOST_DIGITS;
use super::messages::{Cause, Excerpt, Refusal};
use super::record::Record;
use super::separator::Separator;
use super::text::{has_digit, is_digits, normalise, unquote};
use super::thousands;

pub enum Case<const N: usize> {
    Small([u64; N]),
    /// At least one of the numbers is past `u64`.
    Large([BigUint; N]),
}

impl<const N: usize> Case<N> {
    /// Reads a record that no header describes, and says which separator it has.
    pub fn by_position(record: &Record) -> Result<(Self, Separator), Cause> {
        let text = record.bare();
        let separator = Separator::of(text);
        let fields = separator.fields(text);
        if has_too_many_fields::<N>(&fields) {
            return Err(Cause::TooManyFields { expected: N, found: fields.len() });
        }
        fields.iter().try_for_each(|field| check_number(field))?;
        match fields.as_slice().try_into() {
            Ok(numbers) => Ok((Self::of_digits(numbers), separator)),
            Err(_) if fields.len() == 1 => Err(Cause::LoneNumber),
            Err(_) => Err(Cause::TooFewFields { expected: N, found: fields.len() }),
        }
    }

    pub fn of_cells(cells: [&str; N]) -> Result<Self, Cause> {
        let cells = cells.map(normalise);
        let numbers = cells.each_ref().map(|cell| cell.trim());
        numbers.iter().try_for_each(|number| check_number(number))?;
        Ok(Self::of_digits(numbers))
    }

    pub fn of_arguments(arguments: [&str; N]) -> Result<Self, Refusal> {
        let arguments = arguments.map(normalise);
        let numbers = arguments.each_ref().map(|argument| unquote(argument));
        for number in numbers {
            check_number(number).map_err(|cause| Refusal {
                cause,
                thousands_separator: thousands::likely_separator(number, is_digits),
            })?;
        }
        Ok(Self::of_digits(numbers))
    }

    /// Each number has passed [`check_number`].
    fn of_digits(numbers: [&str; N]) -> Self {
        let mut small = [0; N];
        for (value, digits) in small.iter_mut().zip(numbers) {
            let Ok(parsed) = digits.parse() else {
                return Self::Large(numbers.map(|digits| digits.parse().expect("only digits")));
            };
            *value = parsed;
        }
        Self::Small(small)
    }

    pub fn to_large(&self) -> [BigUint; N] {
        match self {
            Self::Small(numbers) => numbers.map(BigUint::from),
            Self::Large(numbers) => numbers.clone(),
        }
    }
}

/// `3,,5` and a sentence have many fields too, but that is not what is wrong with them.
fn has_too_many_fields<const N: usize>(fields: &[&str]) -> bool {
    let filled = fields.iter().filter(|field| !field.is_empty()).count();
    filled > N && fields.iter().any(|field| has_digit(field))
}

fn check_number(field: &str) -> Result<(), Cause> {
    if field.is_empty() {
        Err(Cause::EmptyField)
    } else if !is_digits(field) {
        Err(Cause::NotANumber(Excerpt::of(field)))
    } else if field.len() > MOST_DIGITS {
        Err(Cause::TooManyDigits(Excerpt::of(field)))
    } else {
        Ok(())
    }
}
