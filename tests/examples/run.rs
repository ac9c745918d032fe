//! Runs the built examples.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::thread;

/// Every feature, and whether these tests were built with it.
const FEATURES: [(&str, bool); 6] = [
    ("default", cfg!(feature = "default")),
    ("alloc", cfg!(feature = "alloc")),
    ("bigint", cfg!(feature = "bigint")),
    ("std", cfg!(feature = "std")),
    ("serde", cfg!(feature = "serde")),
    ("cli", cfg!(feature = "cli")),
];

/// `cargo test` builds the examples, but `cargo test --test examples` would leave old ones in place.
/// So ask cargo for them. With the tests' own profile and features, it compiles nothing twice.
static EXAMPLES: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let features: Vec<_> = FEATURES.iter().filter(|(_, on)| *on).map(|(name, _)| *name).collect();
    let build = Command::new(env!("CARGO"))
        .args(["build", "--examples", "--profile=test", "--offline", "--message-format=json"])
        .args(["--no-default-features", "--features", &features.join(",")])
        .arg("--target-dir")
        .arg(Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap())
        .output()
        .unwrap();
    assert!(build.status.success(), "{}", String::from_utf8_lossy(&build.stderr));
    let executable = |line| {
        let message: serde_json::Value = serde_json::from_str(line).unwrap();
        message["executable"].as_str().map(PathBuf::from)
    };
    str::from_utf8(&build.stdout).unwrap().lines().filter_map(executable).collect()
});

/// What the example prints. It must succeed, and say nothing on standard error.
pub fn answers(example: &str, input: impl AsRef<[u8]>) -> String {
    let (status, stdout, stderr) = finish(start(example), input.as_ref());
    assert_eq!((status, stderr.as_str()), (Some(0), ""), "{example}");
    stdout
}

/// What the example prints before it fails, and the reason that it gives.
pub fn refusal(example: &str, input: impl AsRef<[u8]>) -> (String, String) {
    failure(start(example), input.as_ref())
}

/// The reason that the example gives when its output cannot be written.
#[cfg(target_os = "linux")]
pub fn refusal_on_a_full_disk(example: &str, input: &str) -> String {
    let full_disk = std::fs::File::options().write(true).open("/dev/full").unwrap();
    failure(command(example).stdout(full_disk).spawn().unwrap(), input.as_bytes()).1
}

fn command(example: &str) -> Command {
    let path = EXAMPLES.iter().find(|path| path.file_stem().unwrap() == example);
    let mut command = Command::new(path.expect(example));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn start(example: &str) -> Child {
    command(example).spawn().unwrap()
}

fn failure(child: Child, input: &[u8]) -> (String, String) {
    let (status, stdout, stderr) = finish(child, input);
    // A panic would give 101.
    assert_eq!(status, Some(1), "{stdout}{stderr}");
    (stdout, stderr.strip_prefix("error: ").unwrap().strip_suffix('\n').unwrap().to_owned())
}

fn finish(mut child: Child, input: &[u8]) -> (Option<i32>, String, String) {
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The example may rightly stop before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}
