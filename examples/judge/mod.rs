//! What the judges' solutions share: numbers from standard input, with any white space between them.
#![allow(dead_code, reason = "each solution uses a part")]

use std::io;
use std::ops::RangeInclusive;
use std::vec;

/// An error that `main` returns is printed, and the exit status is 1.
pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Each method's `name` is for the error message.
pub struct Input(vec::IntoIter<String>);

impl Input {
    pub fn read() -> io::Result<Self> {
        let text = io::read_to_string(io::stdin())?;
        // Some editors start a file with a byte order mark.
        let words = text.trim_start_matches('\u{feff}').split_whitespace();
        Ok(Self(Vec::from_iter(words.map(String::from)).into_iter()))
    }

    pub fn has_more(&self) -> bool {
        self.0.len() > 0
    }

    pub fn number(&mut self, name: &str) -> Result<u64> {
        self.number_in(name, 0..=u64::MAX)
    }

    pub fn number_in(&mut self, name: &str, range: RangeInclusive<u64>) -> Result<u64> {
        let word = self.0.next().ok_or_else(|| format!("the input ends before {name}"))?;
        match word.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => Err(format!("{name} must be a number in {range:?}, not {word:.30}").into()),
        }
    }
}
