//! The property that no case is dropped, and its own way to tell which lines could hold one.

use super::reading::Reading;
use super::shown;
use crate::program_input::Columns;

const SEPARATORS: [char; 5] = [',', ';', '\t', '|', ' '];

/// With no message, every line that could hold a case has its answer, whatever the input is. Above
/// the first answer, its numbers must show that it could. Says whether the input was of a kind that
/// this can judge.
pub fn no_case_is_dropped_in_silence<const N: usize>(bytes: &[u8], columns: &Columns<N>) -> bool {
    // Quotes may join lines, and other encodings would need decoding.
    let is_plain = bytes.iter().all(|&byte| byte.is_ascii() && byte != b'"');
    let reading = Reading::with_columns(bytes, columns);
    if !is_plain || !reading.is_clean() {
        return false;
    }
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
    let first_answer = reading.entries.first().map_or(u64::MAX, |&(line, _)| line);
    let lines: Vec<_> = text.split(['\n', '\r']).collect();
    for (line, text) in (1..).zip(&lines) {
        let is_answered = reading.entries.iter().any(|&(answered, _)| answered == line);
        let could_hold_case = if line > first_answer {
            has_content(text)
        } else if matches!(columns, Columns::Usual) {
            let lines_below = &lines[line as usize..];
            starts_with_case::<N>(text) && !is_surely_header_of_pandas(text, lines_below)
        } else {
            is_all_numbers::<N>(text) && !is_header_of_pandas(text)
        };
        assert!(is_answered || !could_hold_case, "line {line} of {}", shown(bytes, columns));
    }
    true
}

/// Whether the line has a letter or a digit before any `#`.
fn has_content(line: &str) -> bool {
    before_comment(line).contains(char::is_alphanumeric)
}

fn before_comment(line: &str) -> &str {
    line.split_once('#').map_or(line, |(before, _)| before)
}

/// Whether the line starts with a case's worth of numbers. Notes in plain words may follow, and then
/// a comment.
fn starts_with_case<const N: usize>(line: &str) -> bool {
    let line = line.split_once(" # ").map_or(line, |(before, _)| before);
    let is_note = |cell: &&str| cell.chars().all(|mark| mark.is_alphanumeric() || mark == ' ');
    let starts_with_numbers = |separator| {
        let cells = line.split(separator).map(|cell| cell.trim_matches([' ', '\t']));
        let cells: Vec<_> = cells.filter(|cell| !cell.is_empty()).collect();
        cells.split_at_checked(N).is_some_and(|(numbers, notes)| {
            numbers.iter().all(|cell| cell.parse::<i128>().is_ok()) && notes.iter().all(is_note)
        })
    };
    is_all_numbers::<N>(line) || SEPARATORS.into_iter().any(starts_with_numbers)
}

/// Whether the line is a case's worth of numbers or more, with one kind of separator.
fn is_all_numbers<const N: usize>(line: &str) -> bool {
    SEPARATORS.into_iter().any(|separator| {
        let cells: Vec<_> = line.split(separator).filter(|cell| !cell.is_empty()).collect();
        cells.len() >= N && cells.iter().all(|cell| cell.parse::<i128>().is_ok())
    })
}

/// Where the columns have no names, pandas numbers them, after an empty corner or a bar: `,0,1`.
fn is_header_of_pandas(line: &str) -> bool {
    line.starts_with(SEPARATORS) && counts_from_zero(line)
}

/// People indent cases, so an indent shows no header. An empty corner or an underline does.
fn is_surely_header_of_pandas(line: &str, lines_below: &[&str]) -> bool {
    let has_corner = line.trim_start().starts_with([',', ';', '|']);
    let mut up_to_next_row = lines_below.iter().take_while(|below| !has_content(below));
    let is_underlined = up_to_next_row
        .any(|below| before_comment(below).contains(|mark| "-=_+|:`~".contains(mark)));
    (has_corner || is_underlined) && counts_from_zero(before_comment(line))
}

/// Names may stand among the numbers.
fn counts_from_zero(line: &str) -> bool {
    let numbers = line.split(SEPARATORS).filter(|cell| cell.parse::<i128>().is_ok());
    numbers.enumerate().all(|(place, cell)| cell == place.to_string())
}
