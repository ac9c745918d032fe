//! The program among files, pipes and arguments.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::process::Child;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::program_input::{Columns, Source};
use crate::properties::reading::{Entry, Reading};
use crate::run::{command, finish, run};

fn scratch_file(name: &str, text: &str) -> PathBuf {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&file, text).unwrap();
    file
}

/// The program as a co-process.
struct Dialogue {
    child: Child,
    replies: Receiver<String>,
}

impl Dialogue {
    fn start(arguments: &str) -> Self {
        let mut child = command(arguments).spawn().unwrap();
        let (sender, replies) = channel();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        std::thread::spawn(move || {
            lines.map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { child, replies }
    }

    fn say(&mut self, text: &str) {
        self.child.stdin.as_ref().unwrap().write_all(text.as_bytes()).unwrap();
    }

    /// The time limit only turns a hang into a failure.
    fn reply(&self) -> String {
        self.replies.recv_timeout(Duration::from_secs(60)).expect("an answer before more input")
    }
}

#[test]
fn each_answer_comes_before_the_next_read() {
    let mut dialogue = Dialogue::start("wythoff");
    let endless = "7".repeat((1 << 20) + 1);
    let exchanges =
        [("3 5\n", "B"), ("3 4\r", "A"), ("\nx\r\n", "?"), (&endless, "?"), ("7\n4 7\n", "B")];
    for (said, reply) in exchanges {
        dialogue.say(said);
        assert_eq!(dialogue.reply(), reply);
    }
    let messages = finish(dialogue.child, b"").stderr;
    assert!(messages.starts_with("line 3: ") && messages.contains("\nline 4: "), "{messages}");
}

#[test]
fn a_sure_case_is_answered_at_once_unless_a_cell_of_a_table_is_open() {
    for (said, reply) in [
        ("\"A stray quote\n3 5\n", "B"),
        ("Round 2\na,b\n3,5\n", "B"),
        ("a,b,note\n3,5,5\" nail\n", "B"),
        ("a,b\n3,5 # he said, \"lost\n", "B"),
        ("a,b,note\n3,4,\"two\nlines\"\n", "A"),
    ] {
        let mut dialogue = Dialogue::start("wythoff");
        dialogue.say(said);
        assert_eq!(dialogue.reply(), reply);
        assert_eq!(finish(dialogue.child, b"").status, 0);
    }
}

#[test]
fn a_bad_line_that_can_be_no_title_is_refused_at_once() {
    for said in ["-3 5\n", "3 5 7\n", "a,b\n3,x\n"] {
        let mut dialogue = Dialogue::start("wythoff");
        dialogue.say(said);
        assert_eq!(dialogue.reply(), "?");
        assert_eq!(finish(dialogue.child, b"").status, 1);
    }
}

/// A terminal that gives these replies in turn. Any further read would wait for a person.
struct Terminal<'a>(std::slice::Iter<'a, Result<&'a [u8], ErrorKind>>);

impl Read for Terminal<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut typed = (*self.0.next().expect("no read after Ctrl-D"))?;
        typed.read(buffer)
    }
}

fn typed(replies: &[Result<&[u8], ErrorKind>]) -> Reading {
    let source = Source { bytes: Terminal(replies.iter()), name: "test", is_terminal: true };
    Reading::of_source::<2>(source, &Columns::Usual)
}

#[test]
fn one_ctrl_d_ends_the_input() {
    // All are shorter than a byte order mark.
    for replies in [&[Ok(&b""[..])][..], &[Ok(b"\n"), Ok(b"")], &[Ok(b"0\n"), Ok(b"")]] {
        assert_eq!(typed(replies).fatal_error, None);
    }
}

#[test]
fn an_interrupted_read_is_tried_again() {
    let signal = Err(ErrorKind::Interrupted);
    let reading = typed(&[signal, Ok(b"3 5"), signal, signal, Ok(b"0\n"), signal, Ok(b"")]);
    assert_eq!((reading.entries, reading.fatal_error), (vec![(1, Entry::case(&[3, 50]))], None));
    assert!(typed(&[Ok(b"3 5"), Err(ErrorKind::Other)]).fatal_error.is_some());
}

#[cfg(target_os = "linux")]
fn assert_peak_is_under_ten_megabytes(child: &Child) {
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    let kilobytes: u64 = peak.trim_end_matches("kB").trim().parse().unwrap();
    assert!(kilobytes < 10_000, "{peak}");
}

#[cfg(target_os = "linux")]
#[test]
fn the_answers_to_a_file_do_not_pile_up() {
    let file = scratch_file("long-labels.txt", &"3 5\n".repeat(3000));
    let label = "x".repeat(10_000);
    for options in ["", "--explain", "--winning-moves", "--slack 1"] {
        let arguments = format!("wythoff --labels {label},{label} {options}");
        let mut child = command(&arguments).arg(&file).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(answers.next().unwrap().unwrap().starts_with(&label));
        assert_peak_is_under_ten_megabytes(&child);
        drop(answers);
        assert_eq!(finish(child, b"").status, 0);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_line_of_a_grundy_table_does_not_pile_up() {
    // The table takes 3 MB, and its only line would take 5 more.
    let mut child = command("grundy-table 0 800000").spawn().unwrap();
    let mut start = [0; 4];
    child.stdout.as_mut().unwrap().read_exact(&mut start).unwrap();
    assert_eq!(&start, b"0,1,");
    assert_peak_is_under_ten_megabytes(&child);
    assert_eq!(finish(child, b"").status, 0);
}

/// With the output closed, the first write ends the program. So a bad last line is reached, and sets
/// the status, only if the first answer has waited.
#[test]
fn the_answers_to_a_file_do_not_wait_for_its_end() {
    let comments = "# more than one block\n".repeat(4000);
    let file = scratch_file("two-blocks.txt", &format!("3 5\n{comments}x\n"));
    let (_, closed) = io::pipe().unwrap();
    let child = command("wythoff").arg(&file).stdout(closed).spawn().unwrap();
    assert_eq!(finish(child, b"").status, 0);
}

#[cfg(target_os = "linux")]
#[test]
fn neither_a_stream_nor_an_open_quote_nor_a_long_line_piles_up() {
    let mut dialogue = Dialogue::start("wythoff");
    let cases = "618033988749894848,1000000000000000000\n".repeat(300_000);
    dialogue.say(&format!("a,b\n\"{cases}{}\n", "7".repeat(20 << 20)));
    assert_eq!(dialogue.reply(), "?");
    while dialogue.reply() != "?" {}
    assert_peak_is_under_ten_megabytes(&dialogue.child);
    assert_eq!(finish(dialogue.child, b"").status, 1);
}

#[test]
fn a_closed_pipe_is_no_error_unless_a_case_was_refused() {
    for (arguments, input, status) in [
        ("wythoff", "9\n3 5\n", 0),
        ("wythoff", "3 x\n3 5\n", 1),
        ("map wythoff --size 200 --svg", "", 0),
        ("grundy-table 300 300", "", 0),
        ("--help", "", 0),
    ] {
        let (_, closed) = io::pipe().unwrap();
        let child = command(arguments).stdout(closed).spawn().unwrap();
        let run = finish(child, input.as_bytes());
        assert_eq!(run.status, status, "{run:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for arguments in [
        "wythoff",
        "box 2 2 10",
        "map wythoff",
        "grundy-table 2 4",
        "grundy-table 300 300",
        "--help",
    ] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let run = finish(command(arguments).stdout(full).spawn().unwrap(), b"3 5\n");
        assert!(run.status == 1 && run.stderr.starts_with("cannot write the output: "), "{run:?}");
    }
}

#[test]
fn an_unreadable_file_is_named() {
    let long = format!("{}missing.txt", "folder/".repeat(60));
    let files = [("35", "35"), ("tests", "tests"), (&long, "/missing.txt"), ("a\nb", "a\\nb")];
    for (file, shown) in files {
        let run = run(&format!("wythoff {file}"), "");
        assert!(run.stderr.starts_with("cannot read "), "{run:?}");
        assert!(run.stderr.contains(&format!("{shown}: ")), "{run:?}");
        assert_eq!((&run.stdout[..], run.status), ("", 1));
    }
}

#[test]
fn a_bad_position_in_the_arguments_is_bad_input() {
    for arguments in ["wythoff -3 5", "wythoff 3 1e18", "wythoff 3, 5", "box 2 3 8"] {
        let run = run(arguments, "");
        assert_eq!((&run.stdout[..], run.status), ("?\n", 1), "{run:?}");
        assert!(run.stderr.starts_with("arguments: "), "{run:?}");
    }
    assert_eq!(run("wythoff ３ 005\r", "").stdout, "B\n");
}

#[test]
fn bad_usage_exits_with_two() {
    let long_flag = format!("wythoff --{}\x07", "x".repeat(500));
    for arguments in [
        "",
        "wythoff 1 2 3",
        "box 1 2",
        "wythoff --labels A,B,C",
        "wythoff --labels A,",
        "wythoff --labels A\n,B",
        "box --labels A,B",
        "box --misere",
        "wythoff --slack 4294967296",
        "wythoff --explain --winning-moves",
        "box --winning-moves --explain",
        "grundy-table 3",
        "grundy-table -3 5",
        "map box",
        "map box 1",
        "map box 1e9",
        "map wythoff --size 0",
        "map wythoff --size 201",
        &long_flag,
    ] {
        let run = run(arguments, "3 5\n");
        assert_eq!((&run.stdout[..], run.status), ("", 2), "{arguments}: {run:?}");
    }
}

#[test]
fn help_shows_examples_that_run() {
    for topic in ["", "wythoff", "box", "grundy-table", "map", "map wythoff", "map box"] {
        let help = run(&format!("{topic} --help"), "").stdout;
        let (_, examples) = help.split_once("Example").unwrap();
        let examples: Vec<_> =
            examples.lines().filter_map(|line| line.strip_prefix("  perfect-play ")).collect();
        assert!(examples.iter().any(|example| example.starts_with(topic)), "{help}");
        for example in examples {
            assert_eq!(run(&arguments_in(example), "").status, 0, "{example}");
        }
    }
}

/// An example may end in a remark after two blanks, or send its output to a file.
fn arguments_in(example: &str) -> String {
    let without_remark = example.split("  ").next().unwrap();
    let without_redirection = without_remark.split('>').next().unwrap();
    without_redirection.replace("cases.txt", "-").replace('\'', "")
}
