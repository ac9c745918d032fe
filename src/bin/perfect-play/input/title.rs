//! Tells a title or a count from a damaged case.

use super::separator::fields;
use super::text::{Record, is_digits, is_one_of, without_comment};

/// What programs and spreadsheets write in place of a number.
const MARKS: &str =
    "NA N/A NaN None null inf infinity #N/A #DIV/0! #NAME? #NULL! #NUM! #REF! #VALUE!";

/// A whole number or a mark, perhaps with a sign.
pub fn is_value(field: &str) -> bool {
    let unsigned = field.strip_prefix(['-', '+', '−']).unwrap_or(field);
    is_digits(unsigned) || is_one_of(unsigned, MARKS)
}

/// The digits of a record that is one number, and so may be the count of cases.
pub fn lone_number<'a>(record: &'a Record) -> Option<&'a str> {
    let fields = fields(without_comment(&record.text)).1;
    fields.first().copied().filter(|first| fields.len() == 1 && is_digits(first))
}

/// `x 5` and `NA,NA` are damaged cases, but `Round 2 of 3` and `1st pile,2nd pile` are titles.
pub fn is_title<const N: usize>(record: &Record) -> bool {
    let fields = fields(&record.text).1;
    let has_number = fields.iter().any(|it| it.ends_with(char::is_numeric) && is_value(it));
    let start = record.text.trim_start_matches(|character: char| !character.is_alphanumeric());
    let is_ordinal = !has_number && start.get(..3).is_some_and(|it| is_one_of(it, "1st 2nd 3rd"));
    let starts_with_number = start.starts_with(char::is_numeric) && !is_ordinal;
    let is_short = fields.len() <= N && record.text.split_whitespace().count() <= N;
    let is_values = fields.len() >= N && fields.into_iter().all(is_value);
    !(starts_with_number || (has_number && is_short) || is_values)
}

/// Whether a title has as many values as a case, or one among as many fields, or only values.
pub fn may_be_case<const N: usize>(title: &Record) -> bool {
    let is_figure = |word: &&str| is_value(word) || word.parse::<f64>().is_ok();
    let words = title.text.split(|character| " \t,;|=\"'()[]{}".contains(character));
    let fields = fields(title.bare()).1;
    words.map(without_label).filter(is_figure).count() >= N
        || (fields.iter().any(is_figure) && (fields.len() == N || fields.iter().all(is_figure)))
}

/// Makes `3` of `x:3`, but leaves the time `12:30`.
fn without_label(word: &str) -> &str {
    word.split_once(':').filter(|(label, _)| !is_digits(label)).map_or(word, |(_, rest)| rest)
}
