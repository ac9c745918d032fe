//! The `perfect-play` program, a client of the library's public interface.

mod answers;
mod arguments;
mod explain;
mod grundy_table;
mod input;
mod labels;
mod map;
mod output;
mod winning_moves;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::process::ExitCode;

use clap::Parser;

use answers::Answers;
use arguments::Command;
use input::{Case, Columns, Event, FatalError, Sink, Source};
use output::Output;

const BAD_USAGE: u8 = 2;

fn main() -> ExitCode {
    let mut output = Output::new();
    let result = match Command::try_parse() {
        Ok(command) => run(command, &mut output),
        // clap delivers `--help` and `--version` as errors.
        Err(help) if !help.use_stderr() => output.print(help).map_err(FatalError::Write),
        Err(usage) => {
            usage.to_string().lines().for_each(|line| output.tell(line));
            return ExitCode::from(BAD_USAGE);
        }
    };
    let flushed = output.flush().map_err(FatalError::Write);
    match flushed.and(result) {
        Ok(()) => {}
        // Whoever reads the output has seen enough, as `head` soon has.
        Err(FatalError::Write(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => {}
        Err(error) => {
            output.tell(error);
            return ExitCode::FAILURE;
        }
    }
    if output.has_refusals() { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

fn run(command: Command, output: &mut Output) -> Result<(), FatalError> {
    match command {
        Command::Wythoff { input, columns, labels, details, options } => {
            let mut answers = Answers { labels, details, output };
            read(&input, columns, &mut |event| answers.wythoff(options.game(), event))
        }
        Command::Box { input, columns, labels, details } => {
            let mut answers = Answers { labels, details, output };
            read(&input, columns, &mut |event| answers.box_game(event))
        }
        Command::GrundyTable { max_a, max_b, options } => {
            let table = options.game().grundy_table(max_a, max_b)?;
            grundy_table::write_csv(output.stdout(), &table).map_err(FatalError::Write)
        }
        Command::Map(request) => output.print(map::draw(&request)).map_err(FatalError::Write),
    }
}

/// `arguments` are a case, a file's name, or nothing.
fn read<const N: usize>(
    arguments: &[OsString],
    columns: Option<Columns<N>>,
    sink: Sink<N>,
) -> Result<(), FatalError> {
    if arguments.len() > 1 && columns.is_some() {
        exit_with_bad_usage("--columns is for a file, not for a case in the arguments");
    }
    let columns = columns.unwrap_or(Columns::Usual);
    match arguments {
        [path] if path != "-" => {
            let name = path.to_string_lossy();
            let file =
                File::open(path).map_err(|cause| FatalError::Read(name.to_string(), cause))?;
            read_stream(file, &name, &columns, sink)
        }
        [] | [_] => read_stream(io::stdin(), "standard input", &columns, sink),
        _ => read_one_case(arguments, sink),
    }
}

fn read_stream<const N: usize>(
    bytes: impl Read + IsTerminal,
    name: &str,
    columns: &Columns<N>,
    sink: Sink<N>,
) -> Result<(), FatalError> {
    input::read(Source { is_terminal: bytes.is_terminal(), bytes, name }, columns, sink)
}

fn read_one_case<const N: usize>(arguments: &[OsString], sink: Sink<N>) -> Result<(), FatalError> {
    let Ok(arguments) = <&[OsString; N]>::try_from(arguments) else {
        let found = arguments.len();
        exit_with_bad_usage(&format!("expected a file or {N} numbers, not {found} arguments"))
    };
    let texts = arguments.each_ref().map(|argument| argument.to_string_lossy());
    let case = Case::of_arguments(texts.each_ref().map(|text| text.as_ref()));
    sink(Event::Case { line: None, case }).map_err(FatalError::Write)
}

fn exit_with_bad_usage(cause: &str) -> ! {
    clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, format!("{cause}\n")).exit()
}
