//! What holds for the reader on any input of a kind. The tests and the fuzzer both check it.

mod dice;
mod files;
pub mod reading;

pub use dice::Dice;
pub use files::spoilt_file;
use files::{Column, DITTO_MARK, File, Saved};
use reading::{Entry, Reading};

const DAMAGED_NUMBERS: &[&str] =
    &["x", "?", "NA", "#REF!", "inf", "-3", "3.0", "1e18", "3x", "~3", "٣"];

/// Every case comes back, on its line. Just the doubtful lines get a warning.
pub fn known_cases_are_read_back<const N: usize>(dice: &mut Dice) {
    let file = File::<N>::new(dice);
    let Saved { bytes, row_lines } = file.save(dice);
    let reading = Reading::of::<N>(&bytes);
    let input = shown(&bytes);
    assert_eq!(reading.fatal_error, None, "{input}");

    let (warnings, cases): (Vec<_>, Vec<_>) =
        reading.entries.into_iter().partition(|(_, entry)| entry.is_warning());
    assert_eq!(cases, expected_cases(&file, &row_lines), "{input}");

    let has_rows_in_a_note = |line: &u64| {
        let row = row_lines.iter().position(|start| start == line);
        row.is_some_and(|row| file.has_rows_in_a_note(row))
    };
    let mut warned: Vec<_> = warnings.into_iter().map(|(line, _)| line).collect();
    warned.retain(|line| !has_rows_in_a_note(line));
    assert_eq!(warned, file.doubtful_lines, "{input}");
}

/// A row with a spoilt number is refused or named in a warning, and the other rows come back.
pub fn a_damaged_row_is_never_lost<const N: usize>(dice: &mut Dice) {
    let mut file = File::<N>::new(dice);
    let damaged_row = dice.below(file.rows.len());
    let damaged_column = Column::Number(dice.below(N));
    let cell = file.columns.iter().position(|&column| column == damaged_column).unwrap();
    file.rows[damaged_row][cell] = dice.pick(DAMAGED_NUMBERS).into();
    let Saved { bytes, row_lines } = file.save(dice);

    let entries = Reading::of::<N>(&bytes).entries;
    for (row, (line, case)) in expected_cases(&file, &row_lines).into_iter().enumerate() {
        let here: Vec<_> =
            entries.iter().filter(|(at, _)| *at == line).map(|(_, entry)| entry).collect();
        let is_right = if row == damaged_row {
            !here.is_empty() && !here.iter().any(|entry| matches!(entry, Entry::Case(_)))
        } else {
            let may_be_ignored = |entry: &Entry| entry.is_warning() && file.has_rows_in_a_note(row);
            here.into_iter().filter(|entry| !may_be_ignored(entry)).eq([&case])
        };
        assert!(is_right, "line {line} of {}: {entries:?}", shown(&bytes));
    }
}

/// With ditto marks in a column of notes, every case comes back, or some row gets a message.
pub fn ditto_marks_hide_no_row_in_silence<const N: usize>(dice: &mut Dice) {
    let mut file = File::<N>::new(dice);
    let Some(notes) = file.columns.iter().position(|&column| column == Column::Note) else {
        return;
    };
    // A row of several lines is no good row line by line, so a ditto mark above it goes unnoticed.
    if (0..file.rows.len()).any(|row| file.has_rows_in_a_note(row)) {
        return;
    }
    for row in &mut file.rows {
        if dice.one_in(2) {
            row[notes] = DITTO_MARK.into();
        }
    }
    let Saved { bytes, row_lines } = file.save(dice);

    let mut entries = Reading::of::<N>(&bytes).entries;
    entries.retain(|&(line, _)| line >= row_lines[0]);
    let has_message = entries.iter().any(|(_, entry)| !matches!(entry, Entry::Case(_)));
    if !has_message {
        assert_eq!(entries, expected_cases(&file, &row_lines), "{}", shown(&bytes));
    }
}

/// Single bytes are too few for the fast path, so this compares it with the general one too.
/// Says how many cases took the fast path.
pub fn blocks_make_no_difference<const N: usize>(bytes: &[u8], block_len: u64) -> usize {
    let bytewise = Reading::in_blocks::<N>(bytes, 1);
    assert_eq!(bytewise.fast_cases, 0, "{}", shown(bytes));

    let whole = Reading::of::<N>(bytes);
    for other in [&whole, &Reading::in_blocks::<N>(bytes, block_len)] {
        assert_eq!(
            (&other.entries, &other.fatal_error),
            (&bytewise.entries, &bytewise.fatal_error),
            "{}, whole or in blocks of {block_len}",
            shown(bytes)
        );
    }
    whole.fast_cases
}

fn expected_cases<const N: usize>(file: &File<N>, row_lines: &[u64]) -> Vec<(u64, Entry)> {
    let cases = file.cases.iter().map(|numbers| Entry::case(numbers));
    row_lines.iter().copied().zip(cases).collect()
}

/// As a Rust literal, ready to be pasted into a test.
fn shown(bytes: &[u8]) -> String {
    format!("b\"{}\"", bytes.escape_ascii())
}
