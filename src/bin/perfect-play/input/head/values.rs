//! Finds the *values* in a line: its numbers, and the placeholders that stand for them.

use super::text::cells::{is_digits, is_number, is_one_of, places};
use super::text::without_comment;
use super::words::{is_letter, pieces};

/// What programs, spreadsheets and people write in place of a number.
const PLACEHOLDERS: &[&str] = &[
    "NA", "N/A", "NaN", "None", "null", "inf", "infinity", "?", "#N/A", "#DIV/0!", "#NAME?",
    "#NULL!", "#NUM!", "#REF!", "#VALUE!",
];

const MONTHS: &str =
    "january february march april may june july august september october november december";

/// Whether the text has a value, and is no sentence. A sentence starts with a word and has a second
/// one, and its only value does not fill a cell: `Test set 1` is one, and `first,3,next` is not.
pub fn gives_values(text: &str) -> bool {
    let text = without_comment(text);
    let pieces = pieces(text);
    if pieces.iter().all(|&piece| piece == "-") {
        return !pieces.is_empty();
    }
    match loose_values(&pieces)[..] {
        [] => false,
        [at] => {
            let is_a_cell = text
                .split([',', ';', '|', '\t', '='])
                .any(|cell| cell.trim_matches(|mark| " \"'()[]{}".contains(mark)) == pieces[at]);
            is_a_cell || !is_word(pieces[0]) || places(&pieces, is_word).len() < 2
        }
        _ => true,
    }
}

/// The places of the values, but for those that belong to numbered names or to a phrase.
pub fn loose_values(pieces: &[&str]) -> Vec<usize> {
    let mut values = places(pieces, is_value);
    if are_numbered_names(pieces, &values) {
        return Vec::new();
    }
    values.retain(|&at| !is_part_of_phrase(&pieces[..at], pieces[at]));
    values
}

pub fn is_number_or_placeholder(cell: &str) -> bool {
    is_number(cell) || is_placeholder(cell)
}

/// Whatever starts as a number does, such as `-3`, `1e18` or `3x`, but not `1st`; or a placeholder.
pub fn is_value(piece: &str) -> bool {
    let start = piece.trim_start_matches(|mark: char| !mark.is_alphanumeric());
    let ending = start.trim_start_matches(char::is_numeric);
    let is_numeric = ending.len() < start.len() && !is_one_of(ending, &["st", "nd", "rd", "th"]);
    is_numeric || is_placeholder(piece)
}

fn is_placeholder(piece: &str) -> bool {
    is_one_of(piece.trim_start_matches(['-', '+', '−']), PLACEHOLDERS)
}

/// A lone `x` is more likely a slip than a word.
fn is_word(piece: &str) -> bool {
    piece.len() > 1 && piece.contains(is_letter) && !is_value(piece)
}

/// As in `Heap 1,Heap 2`: the same word stands before each number, and they count from 0 or 1.
pub fn are_numbered_names(pieces: &[&str], values: &[usize]) -> bool {
    let [first @ (1..), _, ..] = *values else { return false };
    let mut numbers: Vec<_> =
        values.iter().map(|&at| pieces[at].trim_start_matches('#').parse().ok()).collect();
    numbers.sort();
    let counts_from =
        |start: usize| (start..).zip(&numbers).all(|(next, &number)| number == Some(next));
    values.iter().all(|&at| pieces[at - 1] == pieces[first - 1])
        && (counts_from(0) || counts_from(1))
}

/// Whether a number is the 3 of `2 of 3`, or belongs to a date that does not start the line.
fn is_part_of_phrase(before: &[&str], number: &str) -> bool {
    let is_year_or_time = (number.len() == 4 && number.starts_with("20")) || number.contains(':');
    let follows_date = before.iter().rev().take(3).any(|piece| is_month(piece) || is_date(piece));
    match before {
        [] => false,
        [.., part, of] if is_digits(part) && is_one_of(of, &["of"]) => true,
        _ => is_date(number) || (is_year_or_time && follows_date),
    }
}

/// As `2026-12-25` and `12/25/26` are.
fn is_date(piece: &str) -> bool {
    piece.starts_with(char::is_numeric) && piece.matches(['-', '/']).count() >= 2
}

/// In full, or cut short.
fn is_month(piece: &str) -> bool {
    let word = piece.trim_end_matches('.').to_lowercase();
    word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(&word))
}
