//! What holds for the reader on any input of a kind. The tests and the fuzzer both check it.

mod dice;
mod dropped_cases;
mod files;
mod near_misses;
pub mod reading;
mod typed_lists;

use crate::program_input::Columns;
pub use dice::Dice;
pub use dropped_cases::no_case_is_dropped_in_silence;
pub use files::spoilt_file;
use files::{Column, DITTO_MARK, File, NOTE_OF_MANY_LINES, Saved};
pub use near_misses::{Kind, file_of_near_misses};
use reading::{Entry, Reading};
pub use typed_lists::typed_list;

const DAMAGED_NUMBERS: &[&str] =
    &["x", "?", "NA", "#REF!", "inf", "-3", "3.5", "1e18", "1.000", "3x", "~3", "٣"];

/// People write these for numbers that they do not have.
const STAND_INS: &[&str] = &["missing", "tbd", "about 3", "NA", "?", "-", "--", ""];

/// Every case comes back, on its line, and there is no message.
pub fn known_cases_are_read_back<const N: usize>(dice: &mut Dice) {
    let file = File::<N>::new(dice);
    let Saved { bytes, row_lines } = file.save(dice);
    let reading = Reading::with_columns(&bytes, &file.option);
    let expected = (expected_cases(&file, &row_lines), None);
    assert_eq!((reading.entries, reading.fatal_error), expected, "{}", shown(&bytes, &file.option));
}

/// With ditto marks in a column of notes, there is a message, and no row gets another's numbers.
pub fn ditto_marks_hide_no_row<const N: usize>(dice: &mut Dice) {
    let mut file = File::<N>::new(dice);
    // Before another quote in its line, a ditto mark would open a well-formed cell.
    if file.columns.last() != Some(&Column::Note) {
        return;
    }
    let mut has_mark = false;
    for row in &mut file.rows {
        // No line of such a row is a good row by itself, so it looks like a part of one long note.
        if dice.one_in(2) && !row.iter().any(|cell| cell == NOTE_OF_MANY_LINES) {
            *row.last_mut().unwrap() = DITTO_MARK.into();
            has_mark = true;
        }
    }
    let Saved { bytes, row_lines } = file.save(dice);
    let reading = Reading::with_columns(&bytes, &file.option);
    let context = format!("{}: {reading:?}", shown(&bytes, &file.option));
    assert_eq!(reading.is_clean(), !has_mark, "{context}");
    let expected = expected_cases(&file, &row_lines);
    let mut cases = reading.entries.iter().filter(|(_, entry)| matches!(entry, Entry::Case(_)));
    assert!(cases.all(|case| expected.contains(case)), "{context}");
}

/// A row with a spoilt number is refused, and the other rows come back. If it is the only row, the
/// program may stop instead.
pub fn a_damaged_row_is_refused<const N: usize>(dice: &mut Dice) {
    let mut file = File::<N>::new(dice);
    let (damaged_row, place) = (dice.below(file.rows.len()), file.place_of(dice.below(N)));
    file.rows[damaged_row][place] = dice.pick(DAMAGED_NUMBERS).into();
    only_this_row_is_refused(&file, damaged_row, dice);
}

/// The same holds for a first row that has lost every number, and so looks most like a header.
pub fn no_first_row_is_dropped_in_silence<const N: usize>(dice: &mut Dice) {
    let mut file = File::<N>::new(dice);
    let stand_in = dice.pick(STAND_INS);
    let has_marks_between_cells = file.separator.contains([',', ';']);
    let leaves_a_row = match stand_in {
        // The line must not be empty, nor lose its cells between blanks.
        "" => file.columns.len() > N && (has_marks_between_cells || file.separator == "\t"),
        // Nor may it be an underline.
        "-" | "--" => file.is_markdown || has_marks_between_cells,
        _ => true,
    };
    if leaves_a_row {
        for index in 0..N {
            let place = file.place_of(index);
            file.rows[0][place] = stand_in.into();
        }
        only_this_row_is_refused(&file, 0, dice);
    }
}

fn only_this_row_is_refused<const N: usize>(file: &File<N>, damaged_row: usize, dice: &mut Dice) {
    let Saved { bytes, row_lines } = file.save(dice);
    let Reading { mut entries, fatal_error, .. } = Reading::with_columns(&bytes, &file.option);
    let context = format!("{}: {entries:?} {fatal_error:?}", shown(&bytes, &file.option));
    if file.rows.len() == 1 && entries.is_empty() && fatal_error.is_some() {
        return;
    }
    let mut expected = expected_cases(file, &row_lines);
    let (line, _) = expected.remove(damaged_row);
    let is_refused =
        matches!(entries.get(damaged_row), Some((at, Entry::Refusal(_))) if *at == line);
    assert!(is_refused, "{context}");
    entries.remove(damaged_row);
    assert_eq!((entries, fatal_error), (expected, None), "{context}");
}

/// Single bytes are too few for the fast path, so this compares it with the general one too.
/// Says how many cases took the fast path.
pub fn blocks_make_no_difference<const N: usize>(
    bytes: &[u8],
    columns: &Columns<N>,
    block_len: u64,
) -> usize {
    let bytewise = Reading::in_blocks(bytes, columns, 1);
    assert_eq!(bytewise.fast_cases, 0, "{}", shown(bytes, columns));

    let whole = Reading::with_columns(bytes, columns);
    for other in [&whole, &Reading::in_blocks(bytes, columns, block_len)] {
        assert_eq!(
            (&other.entries, &other.fatal_error),
            (&bytewise.entries, &bytewise.fatal_error),
            "{}, whole or in blocks of {block_len}",
            shown(bytes, columns)
        );
    }
    whole.fast_cases
}

fn expected_cases<const N: usize>(file: &File<N>, row_lines: &[u64]) -> Vec<(u64, Entry)> {
    let cases = file.cases.iter().map(|numbers| Entry::case(numbers));
    row_lines.iter().copied().zip(cases).collect()
}

/// As a Rust literal, ready to be pasted into a test.
fn shown<const N: usize>(bytes: &[u8], columns: &Columns<N>) -> String {
    format!("b\"{}\" with {N} columns, {columns:?}", bytes.escape_ascii())
}
