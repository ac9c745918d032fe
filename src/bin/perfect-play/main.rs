//! The `perfect-play` program, a client of the library's public interface.

mod answers;
mod arguments;
mod explain;
mod input;
mod map;
mod report;
mod sheet;

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::process::ExitCode;

use answers::{Answers, BoxAnswers, WythoffAnswers};
use arguments::{Command, Source};
use input::{BoxNames, Names, Reader, WythoffNames};
use report::{Failure, print};
use sheet::Sheet;

fn main() -> ExitCode {
    let mut sheet = Sheet::new();
    let result = arguments::parse().and_then(|command| run(command, &mut sheet));
    report::exit_status(result, sheet.has_refusals())
}

fn run(command: Command, sheet: &mut Sheet) -> Result<(), Failure> {
    match command {
        Command::Wythoff { input, labels, explain, rules } => {
            sheet.set_labels(&labels);
            answer(&input, &WythoffNames, WythoffAnswers::new(rules.game(), explain, sheet))
        }
        Command::Box { input, labels, explain } => {
            sheet.set_labels(&labels);
            answer(&input, &BoxNames, BoxAnswers::new(explain, sheet))
        }
        Command::Map(request) => print(map::draw(&request).as_bytes()),
    }
}

fn answer<const N: usize>(
    input: &[OsString],
    names: &'static dyn Names<N>,
    mut answers: impl Answers<N>,
) -> Result<(), Failure> {
    let reader = Reader::new(names);
    let reading = match arguments::source(input)? {
        Source::Position(fields) => {
            input::read_arguments(fields, &mut answers);
            Ok(())
        }
        Source::StandardInput => {
            stream(io::stdin(), "standard input".as_ref(), true, reader, &mut answers)
        }
        Source::File(name) => {
            let file = File::open(name).map_err(|cause| Failure::reading(name, cause))?;
            let may_wait = !file.metadata().is_ok_and(|metadata| metadata.is_file());
            stream(file, name, may_wait, reader, &mut answers)
        }
    };
    answers.catch_up().finish().and(reading)
}

/// Answers block by block. Where a read may wait, someone may be waiting for the answers so far.
fn stream<const N: usize>(
    mut source: impl Read,
    name: &OsStr,
    may_wait: bool,
    mut reader: Reader<N>,
    answers: &mut impl Answers<N>,
) -> Result<(), Failure> {
    let mut block = vec![0; 1 << 16];
    loop {
        let len = match source.read(&mut block) {
            Ok(0) => return Ok(reader.finish(answers)?),
            Ok(len) => len,
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => continue,
            Err(cause) => return Err(Failure::reading(name, cause)),
        };
        reader.feed(&block[..len], answers)?;
        let sheet = answers.catch_up();
        if may_wait {
            sheet.write_out();
        } else {
            sheet.write_if_due();
        }
        if sheet.has_write_failure() {
            return Ok(());
        }
    }
}
