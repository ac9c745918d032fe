//! Tells a title from a damaged case. Strictly, because a skipped case would shift every answer.

use super::names::Names;
use super::number::{is_digits, is_number};
use super::separator::{Separator, fields};
use super::text::{bare, is_one_of, without_comment};

/// What programs write in place of a missing number.
const MISSING_MARKS: [&str; 6] = ["NA", "N/A", "#N/A", "NaN", "None", "null"];

/// A number, or the mark of a missing one.
pub fn is_value(field: &str) -> bool {
    is_digits(field) || is_one_of(field, &MISSING_MARKS)
}

pub fn is_title<const N: usize>(line: &str, names: &dyn Names<N>) -> bool {
    let (_, fields) = fields(line);
    let reads_as_text = if fields.iter().any(|field| is_number(field)) {
        fields.len() > N && !starts_with_digit(line)
    } else {
        starts_with_ordinal(line) || !starts_with_digit(line)
    };
    reads_as_text
        && !has_shape_of_case::<N>(line)
        && !ends_in_case(line, names)
        && !ends_in_case(without_comment(line), names)
}

fn from_first_letter_or_digit(line: &str) -> &str {
    line.trim_start_matches(|character: char| !character.is_alphanumeric())
}

fn starts_with_digit(line: &str) -> bool {
    from_first_letter_or_digit(line).starts_with(char::is_numeric)
}

/// As in `1st pile`.
fn starts_with_ordinal(line: &str) -> bool {
    let start = from_first_letter_or_digit(line).get(..3);
    start.is_some_and(|start| is_one_of(start, &["1st", "2nd", "3rd"]))
}

/// As in `(x, 5)` and `x 5 # lost`, but not in the heading `[Round 2]`.
fn has_shape_of_case<const N: usize>(line: &str) -> bool {
    let fields = match fields(bare(line)) {
        (Separator::Blanks, _) => fields(without_comment(line)).1,
        (_, fields) => fields,
    };
    fields.len() == N && fields.iter().any(|field| is_digits(field))
}

/// As in `Input: 3 5`, `Input: (3, 5).` and `a=3, b=5`.
fn ends_in_case<const N: usize>(line: &str, names: &dyn Names<N>) -> bool {
    let mut end = line.trim_end_matches([' ', '\t', ',', ';', '.']);
    if end.ends_with([')', ']', '}']) {
        end = end.trim_end_matches([')', ']', '}']);
        end = end.rfind(['(', '[', '{']).map_or(end, |at| &end[at + 1..]);
    }
    let last_first: Vec<&str> = tokens(end).rev().take(2 * N).collect();
    let values = last_first.iter().take_while(|token| is_value(token));
    let pairs = last_first.as_chunks().0.iter();
    let labelled = pairs.take_while(|[value, label]| is_value(value) && names.is_label(label));
    values.count() >= N || labelled.count() == N
}

fn tokens(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    // A colon ends a label, but not the hours of `12:30`.
    let at_colon = |token| match str::split_once(token, ':') {
        Some((label, rest)) if !is_digits(label) => [label, rest],
        _ => [token, ""],
    };
    text.split([' ', '\t', ',', ';', '=', '"']).flat_map(at_colon).filter(|token| !token.is_empty())
}
