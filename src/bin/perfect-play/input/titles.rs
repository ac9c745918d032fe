//! Tells a title from a damaged case, by the line alone.

use super::cells::{Separator, places};
use super::columns::Columns;
use super::names::without_remark;
use super::number::{is_digits, is_number};
use super::record::{Record, without_comment};

/// What programs, spreadsheets and people write in place of a number.
const PLACEHOLDERS: &[&str] = &[
    "NA", "N/A", "NaN", "None", "null", "inf", "infinity", "?", "#N/A", "#DIV/0!", "#NAME?",
    "#NULL!", "#NUM!", "#REF!", "#VALUE!",
];

/// A sentence is likely to have such a word, and a list of names is not.
const LINKING_WORDS: &[&str] =
    &["and", "for", "in", "into", "of", "on", "or", "per", "the", "to", "vs", "with"];

const MONTHS: &str =
    "january february march april may june july august september october november december";

/// Whether the line has a *value*, which is a number or a placeholder, and is no sentence. A
/// sentence starts with a word and has a second one, and its only value does not fill a cell:
/// `Test set 1` is one, and `first,3,next` is not.
pub fn may_be_case(record: &Record) -> bool {
    let text = without_comment(&record.text);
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

/// The same, but mindful of `--columns`. Where rows start with a label, a bad one may
/// read as a sentence, as `Ann three 5` does.
pub fn may_be_row<const N: usize>(record: &Record, columns: &Columns<N>) -> bool {
    match columns {
        Columns::Placed(chosen) if !chosen.contains(&0) => {
            has_number_in_place(record, chosen) || may_be_case(record)
        }
        _ => may_be_case(record),
    }
}

/// Whether one of the chosen words is a number, and not the 1 or 2 of `Heap 1 Heap 2`.
fn has_number_in_place(record: &Record, chosen: &[usize]) -> bool {
    let pieces = pieces(&record.text);
    if are_numbered_names(&pieces, &places(&pieces, is_value)) {
        return false;
    }
    let words = Separator::Blanks.cells(record.bare()).unwrap_or_default();
    chosen.iter().filter_map(|&place| words.get(place)).any(|word| is_number(word))
}

/// Whether the line has a header's names in the chosen cells: each is filled, none has a value, and
/// no two are the same. `Ann,,`, `about 3,unknown` and `missing,missing` have not.
pub fn has_names_at(cells: &[&str], chosen: &[usize]) -> bool {
    let names: Vec<_> = chosen.iter().filter_map(|&place| cells.get(place).copied()).collect();
    if names.len() < chosen.len() || names.contains(&"") {
        return false;
    }
    // Two words in an old code page decode alike if they have the same length.
    let is_repeated = |at: usize| {
        is_one_of(names[at], &names[..at]) && !names[at].contains(char::REPLACEMENT_CHARACTER)
    };
    let has_value = |cells: &[&str]| {
        let text: Vec<_> = cells.iter().map(|cell| without_remark(cell)).collect();
        !loose_values(&pieces(&text.join(","))).is_empty()
    };
    // The rest of the line may show that a number belongs to a date or to a numbered name.
    !(has_value(&names) && has_value(cells)) && !(0..names.len()).any(is_repeated)
}

/// The places of the values, but for those that belong to numbered names or to a phrase.
fn loose_values(pieces: &[&str]) -> Vec<usize> {
    let mut values = places(pieces, is_value);
    if are_numbered_names(pieces, &values) {
        return Vec::new();
    }
    values.retain(|&at| !is_part_of_phrase(&pieces[..at], pieces[at]));
    values
}

/// Whether a line above a header is a row of some other table. Above a header with commas,
/// `3 5 cold` is one, but `Season 3 2026` is a title.
pub fn is_row_of_a_table<const N: usize>(record: &Record, header_is_spaced: bool) -> bool {
    let starts_with_number = record.bare().split_whitespace().next().is_some_and(is_number);
    let may_be_spaced = header_is_spaced || starts_with_number;
    let mut separators =
        Separator::ALL.into_iter().filter(|&other| other != Separator::Blanks || may_be_spaced);
    may_be_case(record) && separators.any(|other| has_cases_worth_of_numbers::<N>(record, other))
}

/// Whether a case's worth of its cells are numbers, as in `3,5,B`. Between blanks they must stand
/// side by side, which they do not in `25 Dec 2026`.
pub fn has_cases_worth_of_numbers<const N: usize>(record: &Record, separator: Separator) -> bool {
    separator.splittings(record).any(|cells| match separator {
        Separator::Blanks => cells.windows(N).any(|run| run.iter().all(|cell| is_number(cell))),
        _ => places(&cells, is_number).len() >= N,
    })
}

pub fn is_linking_word(word: &str) -> bool {
    is_one_of(word, LINKING_WORDS)
}

/// What stands between blanks and punctuation. `x:3` is two pieces, and `12:30` is one.
fn pieces(text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    for piece in text.split(|mark| " \t,;|=<>\"'()[]{}".contains(mark)) {
        if piece.starts_with(char::is_numeric) {
            pieces.push(piece);
        } else {
            pieces.extend(piece.split(':').filter(|part| !part.is_empty()));
        }
    }
    pieces
}

/// Whatever starts as a number does, such as `-3`, `1e18` or `3x`, but not `1st`; or a placeholder.
pub fn is_value(piece: &str) -> bool {
    let start = piece.trim_start_matches(|mark: char| !mark.is_alphanumeric());
    let ending = start.trim_start_matches(char::is_numeric);
    let is_numeric = ending.len() < start.len() && !is_one_of(ending, &["st", "nd", "rd", "th"]);
    is_numeric || is_placeholder(piece)
}

pub fn is_placeholder(piece: &str) -> bool {
    is_one_of(piece.trim_start_matches(['-', '+', '−']), PLACEHOLDERS)
}

/// A lone `x` is more likely a slip than a word.
fn is_word(piece: &str) -> bool {
    piece.len() > 1 && piece.contains(is_letter) && !is_value(piece)
}

/// Letters in an old code page are decoded as the replacement character.
pub fn is_letter(character: char) -> bool {
    character.is_alphabetic() || character == char::REPLACEMENT_CHARACTER
}

/// As in `Heap 1,Heap 2`: the same word stands before each number, and they count from 0 or 1.
fn are_numbered_names(pieces: &[&str], values: &[usize]) -> bool {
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

pub fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.iter().any(|listed| word.eq_ignore_ascii_case(listed))
}
