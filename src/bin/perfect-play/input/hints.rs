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
        if let Some((mended, first_number)) = join_thousands(line, mark)
            && is_case(&mended)
        {
            let cause = match cause {
                // A split at the mark leaves fields such as `500 2`, which nobody wrote.
                Refusal::NotANumber(_) => Refusal::NotANumber(Excerpt::of(first_number)),
                _ => cause,
            };
            return Refusal::Thousands(cause.into(), mark);
        }
    }
    cause
}

/// The line without `mark` in numbers such as `1,500`, and the first of them, if it has one.
fn join_thousands(line: &str, mark: char) -> Option<(String, &str)> {
    let mut mended = String::new();
    let mut first_number = None;
    let mut rest = line;
    while let Some(start) = rest.find(|character: char| character.is_ascii_digit()) {
        let (before, from_number) = rest.split_at(start);
        let (number, after) = from_number.split_at(grouped_len(from_number, mark));
        if number.contains(mark) {
            first_number.get_or_insert(number);
        }
        mended += before;
        mended.extend(number.split(mark));
        rest = after;
    }
    Some((mended + rest, first_number?))
}

/// The length of the digits that start `text`, with the groups of three that follow them.
fn grouped_len(text: &str, mark: char) -> usize {
    let digits_in = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut len = digits_in(text);
    if len <= 3 {
        while text[len..].strip_prefix(mark).is_some_and(|group| digits_in(group) == 3) {
            len += 4;
        }
    }
    len
}
