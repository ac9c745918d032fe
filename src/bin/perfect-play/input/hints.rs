//! Adds the likely cause to a refusal. No hint changes what is answered.

use super::case::lone_number;
use super::refusal::{Excerpt, Refusal};

const THOUSANDS_MARKS: [char; 4] = [',', '.', '\'', ' '];

/// `is_case` says whether a mended line would be read.
pub fn add(cause: Refusal, line: &str, is_case: impl Fn(&str) -> bool) -> Refusal {
    let is_too_short = matches!(cause, Refusal::FieldCount { .. } | Refusal::CellCount { .. });
    if is_too_short && lone_number(line).is_some() {
        return Refusal::MisplacedCount(cause.into());
    }
    for mark in THOUSANDS_MARKS {
        let mut places = line.match_indices(mark).map(|(at, _)| at);
        let Some(first) = places.find(|&at| separates_thousands(line, at)) else { continue };
        if is_case(&without_thousands_marks(line, mark)) {
            let cause = match cause {
                // A split at the mark leaves fields such as `500 2`, which nobody wrote.
                Refusal::NotANumber(_) => {
                    Refusal::NotANumber(Excerpt::of(number_around(line, first, mark)))
                }
                _ => cause,
            };
            return Refusal::Thousands(cause.into(), mark);
        }
    }
    cause
}

/// Whether the byte `at` has one to three digits before it and just three after it, as in `1,500`.
fn separates_thousands(line: &str, at: usize) -> bool {
    let (before, after) = (line[..at].bytes().rev(), line[at + 1..].bytes());
    digit_run(after) == 3 && (1..=3).contains(&digit_run(before))
}

fn digit_run(bytes: impl Iterator<Item = u8>) -> usize {
    bytes.take_while(u8::is_ascii_digit).count()
}

fn without_thousands_marks(line: &str, mark: char) -> String {
    let is_kept = |&(at, character): &_| character != mark || !separates_thousands(line, at);
    line.char_indices().filter(is_kept).map(|(_, character)| character).collect()
}

/// The whole number whose first thousands mark is at `first`.
fn number_around(line: &str, first: usize, mark: char) -> &str {
    let start = first - digit_run(line[..first].bytes().rev());
    let mut end = first;
    while line[end..].starts_with(mark) && separates_thousands(line, end) {
        end += ",000".len();
    }
    &line[start..end]
}
