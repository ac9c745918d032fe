//! What a line above the first case looks like, taken by itself.

use super::record::Record;
use super::separator::{Separator, fields};
use super::text::{has_digit, is_digits, is_one_of, without_comment};

/// What programs and spreadsheets write in place of a number.
const PLACEHOLDERS: &[&str] = &[
    "NA", "N/A", "NaN", "None", "null", "inf", "infinity", "#N/A", "#DIV/0!", "#NAME?", "#NULL!",
    "#NUM!", "#REF!", "#VALUE!",
];

const ORDINALS: &[&str] = &["1st", "2nd", "3rd"];

pub fn is_ruled_line(record: &Record) -> bool {
    record.text.chars().all(|character| "-=_+|: \t".contains(character))
}

/// The digits of a record that is one number, and so may be the count of cases.
pub fn lone_number<'a>(record: &'a Record) -> Option<&'a str> {
    match fields(without_comment(&record.text))[..] {
        [field] if is_digits(field) => Some(field),
        _ => None,
    }
}

/// A good case does, and so do the damaged cases `3 x`, `x 5` and `NA,NA`. The titles
/// `Round 2 of 3` and `1st pile,2nd pile` do not.
pub fn looks_like_case<const N: usize>(record: &Record) -> bool {
    let fields = fields(&record.text);
    starts_with_number(&record.text, &fields)
        || is_short_with_number::<N>(&record.text, &fields)
        || has_only_values::<N>(&fields)
}

/// Whether as many fields as a case has are numbers, by any separator, as in `3,5,B` and `-3 5.0`.
pub fn has_cases_worth_of_numbers<const N: usize>(record: &Record) -> bool {
    Separator::ALL.into_iter().any(|separator| {
        let fields = separator.fields(record.bare());
        if separator == Separator::Blanks {
            // They must stand side by side, which they do not in `Round 2 of 3`.
            fields.windows(N).any(|run| run.iter().all(|field| is_any_number(field)))
        } else {
            fields.into_iter().filter(|field| is_any_number(field)).count() >= N
        }
    })
}

pub fn has_digit_or_placeholder(record: &Record) -> bool {
    let mut pieces = record.text.split(|character| " \t,;|:=\"'()[]{}".contains(character));
    has_digit(&record.text) || pieces.any(is_value)
}

/// A whole number or a placeholder, perhaps with a sign.
pub fn is_value(field: &str) -> bool {
    is_whole_number(field) || is_one_of(without_sign(field), PLACEHOLDERS)
}

fn starts_with_number(text: &str, fields: &[&str]) -> bool {
    let start = text.trim_start_matches(|character: char| !character.is_alphanumeric());
    let is_ordinal = start.get(..3).is_some_and(|word| is_one_of(word, ORDINALS));
    if is_ordinal { has_whole_number(fields) } else { start.starts_with(char::is_numeric) }
}

fn is_short_with_number<const N: usize>(text: &str, fields: &[&str]) -> bool {
    has_whole_number(fields) && fields.len() <= N && text.split_whitespace().count() <= N
}

fn has_only_values<const N: usize>(fields: &[&str]) -> bool {
    fields.len() >= N && fields.iter().all(|field| is_value(field))
}

/// It may have a sign, a point or an exponent.
fn is_any_number(field: &str) -> bool {
    has_digit(field) && field.parse::<f64>().is_ok()
}

fn has_whole_number(fields: &[&str]) -> bool {
    fields.iter().any(|field| is_whole_number(field))
}

fn is_whole_number(field: &str) -> bool {
    is_digits(without_sign(field))
}

fn without_sign(field: &str) -> &str {
    field.strip_prefix(['-', '+', '−']).unwrap_or(field)
}
