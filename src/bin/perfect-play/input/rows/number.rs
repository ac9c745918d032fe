//! From a cell to the digits of a whole number.

use std::borrow::Cow;

use super::limits::MOST_DIGITS;
use super::messages::{Excerpt, Refusal};
use super::text::Separator;
use super::text::cells::is_digits;

/// An `f64`, and so a spreadsheet, keeps every whole number of so many digits.
const MOST_DIGITS_IN_FLOAT: usize = 15;

const THOUSANDS_SEPARATORS: [char; 6] = [',', '.', '\'', '’', ' ', '_'];

/// The cell has plain digits, or a float that shows every digit of a whole number.
pub fn digits_in(cell: &str, separator: Separator) -> Result<Cow<'_, str>, Refusal> {
    if cell.is_empty() {
        Err(Refusal::EmptyCell)
    } else if is_digits(cell) && cell.len() > MOST_DIGITS {
        Err(Refusal::TooManyDigits(Excerpt::of(cell)))
    } else if is_digits(cell) {
        Ok(cell.into())
    } else if may_be_in_groups(cell, separator) {
        Err(Refusal::Thousands(Excerpt::of(cell)))
    } else {
        digits_in_float(cell).map(Cow::Owned)
    }
}

/// As `1.000` and `12 345 678` are, but not `0.000`. Chinese and Japanese have groups of four, so
/// `1,0000` is sure to be 1 only between semicolons, where the comma is the decimal point.
fn may_be_in_groups(cell: &str, separator: Separator) -> bool {
    let Some((first, rest)) = cell.split_once(THOUSANDS_SEPARATORS) else { return false };
    let comma_may_group = separator != Separator::Semicolons && cell.contains(',');
    let longest_group = if comma_may_group { usize::MAX } else { 3 };
    let is_group = |group: &str| is_digits(group) && (3..=longest_group).contains(&group.len());
    let may_lead = is_digits(first) && first.len() <= longest_group && first != "0";
    may_lead && rest.split(THOUSANDS_SEPARATORS).all(is_group)
}

/// It moves the point within the text. Parsing a float would round.
fn digits_in_float(cell: &str) -> Result<String, Refusal> {
    let Some((digits, point)) = digits_and_point(cell) else {
        return Err(Refusal::NotANumber(Excerpt::of(cell)));
    };
    let Some((whole, fraction)) = digits.split_at_checked(point) else {
        return Err(Refusal::MayBeRounded(Excerpt::of(cell)));
    };
    if fraction.bytes().any(|digit| digit != b'0') {
        return Err(Refusal::NotWhole(Excerpt::of(cell)));
    }
    match whole.trim_start_matches('0') {
        "" => Ok("0".into()),
        whole if whole.len() <= MOST_DIGITS_IN_FLOAT => Ok(whole.into()),
        _ => Err(Refusal::MayBeRounded(Excerpt::of(cell))),
    }
}

/// All the digits that a float shows, and how many places its whole part has. For `1.6180E+03`,
/// that is `16180` and 4.
fn digits_and_point(cell: &str) -> Option<(String, usize)> {
    let (mantissa, exponent) = cell.split_once(['e', 'E']).unwrap_or((cell, "0"));
    let (before, after) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let digits = format!("{before}{after}");
    // NumPy prints `3.`, but `3,` is a number and a separator.
    if before.is_empty() || !is_digits(&digits) || mantissa.ends_with(',') {
        return None;
    }
    let point = before.len().saturating_add_signed(exponent.parse().ok()?);
    Some((digits, point))
}
