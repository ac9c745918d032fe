//! What the examples share: how they read, how they write, and how they end.
#![allow(dead_code, reason = "each example uses a part")]

use std::collections::VecDeque;
use std::error::Error;
use std::io::{self, BufRead, BufWriter, StdoutLock, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;

pub type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// The examples write to this, because `println!` panics when it cannot write.
pub type Output = BufWriter<StdoutLock<'static>>;

/// Runs an example. An error goes to standard error, and gives the exit status 1.
pub fn run(example: impl FnOnce(&mut Output) -> Result) -> ExitCode {
    let mut output = BufWriter::new(io::stdout().lock());
    let result = example(&mut output);
    // The answers before an error are written too.
    let flushed = output.flush().map_err(Box::from);
    match result.and(flushed) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if reader_has_left(&*error) => ExitCode::SUCCESS,
        Err(error) => {
            // If this fails too, the status is all that is left.
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Runs a judge's solution on standard input. Input that it leaves over is an error, or a second
/// game in the same file would get no answer and no message.
pub fn run_on_input(solve: fn(&mut Input, &mut Output) -> Result) -> ExitCode {
    run(|output| {
        let mut input = Input::read()?;
        solve(&mut input, output)?;
        match input.words.front() {
            None => Ok(()),
            Some(word) => Err(format!("input is left over, starting with {word:.30}").into()),
        }
    })
}

/// As `head` does, once it has the lines that it wants.
fn reader_has_left(error: &(dyn Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// The next line of standard input, or `None` at its end. A byte that is not UTF-8 becomes `�`.
pub fn read_line() -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if io::stdin().lock().read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let line = String::from_utf8_lossy(&bytes);
    // Some editors start a file with a byte order mark.
    Ok(Some(line.trim_start_matches('\u{feff}').to_owned()))
}

/// A judge's input: numbers with any white space between them. Each `name` is for the error message.
pub struct Input {
    words: VecDeque<String>,
}

impl Input {
    fn read() -> io::Result<Self> {
        let mut words = VecDeque::new();
        while let Some(line) = read_line()? {
            words.extend(line.split_whitespace().map(String::from));
        }
        Ok(Self { words })
    }

    pub fn has_more(&self) -> bool {
        !self.words.is_empty()
    }

    pub fn number(&mut self, name: &str) -> Result<u64> {
        self.number_in(name, 0..=u64::MAX)
    }

    pub fn number_in(&mut self, name: &str, range: RangeInclusive<u64>) -> Result<u64> {
        let word = self.words.pop_front().ok_or_else(|| format!("the input ends before {name}"))?;
        match word.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => {
                let (least, most) = range.into_inner();
                Err(format!("{name} must be a number from {least} to {most}, not {word:.30}")
                    .into())
            }
        }
    }
}
