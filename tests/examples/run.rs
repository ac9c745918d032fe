//! Builds and runs the examples.

use std::env::consts::EXE_EXTENSION;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::Once;
use std::thread;

/// The example's executable. `cargo test --test examples` does not build the examples, so this does.
pub fn example(name: &str) -> PathBuf {
    static BUILD: Once = Once::new();
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    BUILD.call_once(|| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--quiet", "--offline", "--profile=test", "--examples"]);
        assert!(cargo.arg("--target-dir").arg(target).status().unwrap().success());
    });
    target.join("debug/examples").join(name).with_extension(EXE_EXTENSION)
}

/// A command whose three streams are pipes.
pub fn command(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let input = input.as_ref();
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // An example may rightly stop before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    })
}

/// What a run printed. It must have succeeded, with no message.
#[track_caller]
pub fn printed(output: Output) -> String {
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
pub fn answers(program: &Path, input: impl AsRef<[u8]>) -> String {
    printed(run(&mut command(program), input))
}

/// Checks that the message starts with the reason.
#[track_caller]
pub fn assert_refused(program: &Path, input: impl AsRef<[u8]>, reason: &str) {
    let output = run(&mut command(program), input);
    // A panic would give 101.
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    assert!(output.stderr.starts_with(format!("error: {reason}").as_bytes()), "{output:?}");
}
