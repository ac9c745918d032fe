//! Runs the built program.

use std::io::Write;
use std::process::{Child, Command, Output, Stdio};
use std::thread;

#[derive(Debug)]
pub struct Run {
    pub stdout: String,
    pub stderr: String,
    pub status: i32,
}

impl Run {
    /// Also checks what holds for every message.
    fn of(output: Output) -> Self {
        let run = Self {
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
            status: output.status.code().unwrap(),
        };
        assert_eq!(run.stderr.is_empty(), run.status == 0, "{run:?}");
        for line in run.stderr.split('\n') {
            assert!(line.chars().count() <= 200, "{line:?}");
            assert!(!line.contains(char::is_control), "{line:?}");
        }
        run
    }

    /// The output lines, with blanks between them.
    pub fn answers(&self) -> String {
        assert!(self.stdout.is_empty() || self.stdout.ends_with('\n'));
        self.stdout.lines().collect::<Vec<_>>().join(" ")
    }
}

/// The arguments are split at spaces.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_perfect-play"));
    command.args(arguments.split(' ').filter(|argument| !argument.is_empty()));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    finish(command(arguments).spawn().unwrap(), input.as_ref())
}

pub fn finish(mut child: Child, input: &[u8]) -> Run {
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // The program may rightly stop before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        Run::of(child.wait_with_output().unwrap())
    })
}

/// Checks the answers and the status. `messages` gives the start of each line on standard error.
#[track_caller]
pub fn check(game: &str, input: impl AsRef<[u8]>, answers: &str, messages: &[&str]) {
    let run = run(game, &input);
    let context = format!("{:?} gave {run:?}", String::from_utf8_lossy(input.as_ref()));
    let status = if messages.is_empty() { 0 } else { 1 };
    assert_eq!(run.answers(), answers, "{context}");
    assert_eq!(run.status, status, "{context}");
    assert_eq!(run.stderr.lines().count(), messages.len(), "{context}");
    for (line, start) in run.stderr.lines().zip(messages) {
        assert!(line.starts_with(start), "{context}");
    }
}

/// Checks that the program stops before its first answer, with one message that has these words.
#[track_caller]
pub fn check_stop(game: &str, input: impl AsRef<[u8]>, words: &str) {
    check(game, &input, "", &[""]);
    let message = run(game, input).stderr;
    assert!(message.contains(words), "{message}");
}
