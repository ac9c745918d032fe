//! What goes to standard output and standard error, and the exit status.

use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::input::Fault;

const LONGEST_MESSAGE: usize = 200;
const LONGEST_NAME: usize = 120;

/// Why the program stopped short of a clean end.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Usage(#[from] clap::Error),
    #[error(transparent)]
    Input(#[from] Fault),
    #[error("cannot read {name}: {cause}")]
    Read { name: String, cause: io::Error },
    #[error("cannot write the output: {0}")]
    Write(io::Error),
}

impl Failure {
    /// Keeps the end of a long path, where the file's own name is.
    pub fn reading(name: &OsStr, cause: io::Error) -> Self {
        let name = escaped(&name.to_string_lossy());
        let name = match name.char_indices().nth_back(LONGEST_NAME) {
            Some((cut, _)) => format!("...{}", &name[cut..]),
            None => name,
        };
        Self::Read { name, cause }
    }
}

pub fn print(bytes: &[u8]) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes).and_then(|()| stdout.flush()).map_err(Failure::Write)
}

/// One line for standard error, of bounded length and harmless to a terminal.
pub fn message_line(message: impl Display) -> String {
    escaped(&message.to_string()).chars().take(LONGEST_MESSAGE).chain(['\n']).collect()
}

pub fn complain(lines: &str) {
    // If this fails there is nowhere left to say so, and the exit status still tells.
    let _ = io::stderr().write_all(lines.as_bytes());
}

pub fn exit_status(result: Result<(), Failure>, has_refusals: bool) -> ExitCode {
    match result {
        Ok(()) => u8::from(has_refusals).into(),
        Err(Failure::Write(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => {
            exit_status(Ok(()), has_refusals)
        }
        // clap delivers `--help` and `--version` as errors.
        Err(Failure::Usage(help)) if !help.use_stderr() => {
            exit_status(print(help.to_string().as_bytes()), false)
        }
        Err(Failure::Usage(error)) => {
            complain(&error.to_string().lines().map(message_line).collect::<String>());
            ExitCode::from(2)
        }
        Err(failure) => {
            complain(&message_line(failure));
            ExitCode::FAILURE
        }
    }
}

fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        if character.is_control() {
            safe.extend(character.escape_debug());
        } else {
            safe.push(character);
        }
    }
    safe
}
