//! The `perfect-play` program, a client of the library's public interface.

mod answers;
mod arguments;
mod explain;
mod input;
mod map;
mod output;

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::process::ExitCode;

use clap::Parser;

use arguments::Command;
use input::{Case, Event, FatalError, Sink};
use output::Output;

fn main() -> ExitCode {
    let mut output = Output::new();
    let result = match Command::try_parse() {
        Ok(Command::Wythoff { input, labels, explain, options }) => {
            output.label_lines[..2].clone_from_slice(&labels);
            read(&input, &mut |event| answers::wythoff(event, options.game(), explain, &mut output))
        }
        Ok(Command::Box { input, labels, explain }) => {
            output.label_lines = labels;
            read(&input, &mut |event| answers::box_game(event, explain, &mut output))
        }
        Ok(Command::Map(request)) => output.print(map::draw(&request)).map_err(FatalError::Write),
        // clap delivers `--help` and `--version` as errors.
        Err(help) if !help.use_stderr() => output.print(help).map_err(FatalError::Write),
        Err(usage) => {
            usage.to_string().lines().for_each(|line| output.tell(line));
            return ExitCode::from(2);
        }
    };
    match output.flush().map_err(FatalError::Write).and(result) {
        Ok(()) => {}
        Err(FatalError::Write(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => {}
        Err(error) => {
            output.tell(error);
            return ExitCode::FAILURE;
        }
    }
    u8::from(output.has_refusals).into()
}

/// `arguments` are a case, a file's name, or nothing.
fn read<const N: usize>(arguments: &[OsString], sink: Sink<N>) -> Result<(), FatalError> {
    let texts: Vec<_> = arguments.iter().map(|argument| argument.to_string_lossy()).collect();
    match arguments {
        [path] if path != "-" => {
            let file = File::open(path).map_err(|cause| FatalError::Read(texts.concat(), cause))?;
            input::read(file, &texts[0], sink)
        }
        [] | [_] => input::read(io::stdin(), "standard input", sink),
        _ if texts.len() == N => Ok(sink(Event::Case(None, Case::of_arguments(&texts)))?),
        _ => {
            let cause = format!("expected a file or {N} numbers, not {} arguments\n", texts.len());
            clap::Error::raw(clap::error::ErrorKind::WrongNumberOfValues, cause).exit()
        }
    }
}
