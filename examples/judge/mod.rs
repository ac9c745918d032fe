//! What the judges' solutions share: numbers from standard input, read as `scanf` reads them.
#![allow(dead_code, reason = "each solution uses a part")]

use std::error::Error;
use std::io::{self, BufWriter, Read, StdinLock, StdoutLock, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;

pub type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;
pub type Output = BufWriter<StdoutLock<'static>>;

/// A file with no blanks in it must not fill the memory.
const LONGEST_WORD: usize = 100;

/// Runs a solution. After an error, the answers so far are printed and the status is 1.
pub fn run(solve: fn(&mut Input, &mut Output) -> Result) -> ExitCode {
    let mut output = BufWriter::new(io::stdout().lock());
    let solved = solve(&mut Input(io::stdin().lock()), &mut output);
    let flushed = output.flush();
    match solved.and(flushed.map_err(Into::into)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Numbers with any white space between them. Each `name` is for the error message.
pub struct Input(StdinLock<'static>);

impl Input {
    pub fn number(&mut self, name: &str) -> Result<u64> {
        self.number_in(name, 0..=u64::MAX)
    }

    pub fn number_in(&mut self, name: &str, range: RangeInclusive<u64>) -> Result<u64> {
        let number = self.number_or_end(name, range)?;
        number.ok_or_else(|| format!("the input ends before {name}").into())
    }

    /// `None` at the end of the input.
    pub fn number_or_end(&mut self, name: &str, range: RangeInclusive<u64>) -> Result<Option<u64>> {
        let Some(word) = self.word()? else { return Ok(None) };
        // A signed type reads "+7" and "-0", as `scanf` does.
        let number = word.parse::<i128>().ok().and_then(|signed| u64::try_from(signed).ok());
        if number.is_some_and(|number| range.contains(&number)) {
            return Ok(number);
        }
        let (least, most) = range.into_inner();
        Err(format!("{name} must be a number from {least} to {most}, not {word:?}").into())
    }

    fn word(&mut self) -> Result<Option<String>> {
        let mut word = Vec::new();
        for byte in self.0.by_ref().bytes() {
            match byte? {
                b' ' | b'\t'..=b'\r' if word.is_empty() => {}
                b' ' | b'\t'..=b'\r' => break,
                _ if word.len() == LONGEST_WORD => {
                    return Err(format!("a word is longer than {LONGEST_WORD} bytes").into());
                }
                byte => word.push(byte),
            }
            // Some editors start a file with this byte order mark.
            if word == "\u{feff}".as_bytes() {
                word.clear();
            }
        }
        Ok((!word.is_empty()).then(|| String::from_utf8_lossy(&word).into_owned()))
    }
}
