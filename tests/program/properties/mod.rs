//! What holds for the reader on any input of a kind. The tests and the fuzzer both check it.

mod files;

use std::io::{self, Read};

pub use files::Dice;
use files::File;

use crate::reader::{self, Event};

#[derive(Debug, PartialEq)]
enum Entry {
    Case(Vec<String>),
    Refusal(String),
    Warning(String),
}

#[derive(Debug, Default, PartialEq)]
struct Reading {
    /// Each with its line.
    entries: Vec<(u64, Entry)>,
    fatal_error: Option<String>,
}

/// A source that gives at most `block_len` bytes at a time.
struct Trickle<'a> {
    bytes: &'a [u8],
    block_len: u64,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.bytes.by_ref().take(self.block_len).read(buffer)
    }
}

fn case(numbers: &[impl ToString]) -> Entry {
    Entry::Case(numbers.iter().map(ToString::to_string).collect())
}

/// Also says how many cases took the fast path.
fn read<const N: usize>(bytes: &[u8], block_len: u64) -> (Reading, usize) {
    let (mut entries, mut fast_cases) = (Vec::new(), 0);
    let result = reader::read::<N>(Trickle { bytes, block_len }, "test", &mut |event| {
        match event {
            Event::Run(first_line, cases) => {
                fast_cases += cases.len();
                entries.extend((first_line..).zip(cases.iter().map(|numbers| case(numbers))));
            }
            Event::Case(line, Ok(read)) => entries.push((line.unwrap(), case(&read.into_large()))),
            Event::Case(line, Err(why)) => {
                entries.push((line.unwrap(), Entry::Refusal(why.to_string())))
            }
            Event::Warning(line, guess) => entries.push((line, Entry::Warning(guess.to_string()))),
            Event::Pause => {}
        }
        Ok(())
    });
    (Reading { entries, fatal_error: result.err().map(|error| error.to_string()) }, fast_cases)
}

/// Every case comes back, on its line, and nothing else is said.
pub fn known_cases_are_read_back<const N: usize>(dice: &mut Dice) {
    let file = File::new(dice, N);
    let (bytes, lines) = file.save(dice);
    let entries = lines.into_iter().zip(file.cases.iter().map(|numbers| case(numbers))).collect();
    let expected = Reading { entries, fatal_error: None };
    assert_eq!(read::<N>(&bytes, u64::MAX).0, expected, "{:?}", String::from_utf8_lossy(&bytes));
}

/// A row with a spoilt number is refused or named in a warning, and the other rows come back.
pub fn a_damaged_row_is_never_lost<const N: usize>(dice: &mut Dice) {
    let mut file = File::new(dice, N);
    let (row, number) = (dice.below(file.rows.len()), Some(dice.below(N)));
    let column = file.columns.iter().position(|&column| column == number).unwrap();
    let damage = dice.pick(&["x", "?", "NA", "#REF!", "inf", "-3", "3.0", "1e18", "3x", "~3", "٣"]);
    file.rows[row][column] = damage.into();
    let (bytes, lines) = file.save(dice);

    let entries = read::<N>(&bytes, u64::MAX).0.entries;
    let text = String::from_utf8_lossy(&bytes);
    for (index, (line, numbers)) in lines.into_iter().zip(&file.cases).enumerate() {
        let is_right = |entry: &Entry| match entry {
            Entry::Case(_) => index != row && *entry == case(numbers),
            _ => index == row,
        };
        let mut here = entries.iter().filter(|(at, _)| *at == line).peekable();
        let is_kept = here.peek().is_some() && here.all(|(_, entry)| is_right(entry));
        assert!(is_kept, "line {line} of {text:?}: {entries:?}");
    }
}

/// Single bytes are too few for the fast path, so this compares it with the general one too.
/// Says how many cases took the fast path.
pub fn blocks_make_no_difference<const N: usize>(bytes: &[u8], block_len: u64) -> usize {
    let (general, fast_cases) = read::<N>(bytes, 1);
    assert_eq!(fast_cases, 0);
    let (whole, fast_cases) = read::<N>(bytes, u64::MAX);
    let text = String::from_utf8_lossy(bytes);
    assert_eq!(whole, general, "{text:?}");
    assert_eq!(read::<N>(bytes, block_len).0, general, "{text:?} in blocks of {block_len}");
    fast_cases
}

/// An ordinary file, with some of its bytes replaced.
pub fn spoilt_file(dice: &mut Dice, width: usize) -> Vec<u8> {
    let mut bytes = File::new(dice, width).save(dice).0;
    for _ in 0..dice.below(4) {
        let at = dice.below(256) * bytes.len() / 256;
        bytes[at] = dice.pick(b"\n\r\t \"\",;|#(x09/:\0\xB3\xD8\xFF");
    }
    bytes
}
