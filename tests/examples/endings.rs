//! How the examples end when something goes wrong.

use std::io;

use crate::run::{assert_refused, command, example, run};

/// Every example, with arguments and an input that make it print.
const RUNS: [(&str, &[&str], &str); 11] = [
    ("hard_tests", &["box"], ""),
    ("hdu_2177", &[], "5 8"),
    ("icpc_marbles", &[], "1  1 2"),
    ("luogu_p1839", &[], "4 1  3 1"),
    ("play", &[], "wythoff"),
    ("qoj_13103", &[], "1 4"),
    ("standalone_box", &[], "2 2 10"),
    ("standalone_wythoff", &[], "1  3 5"),
    ("usaco_cow_checkers", &[], "4 4 1  1 2"),
    ("uva_11249", &[], "1  1 1  2 6"),
    ("uva_11735", &[], "1  1 1 5 5"),
];

#[test]
fn an_example_stops_quietly_when_its_reader_has_left() {
    for (name, arguments, input) in RUNS {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let output = run(command(&example(name)).args(arguments).stdout(writer), input);
        assert!(output.status.success() && output.stderr.is_empty(), "{name}: {output:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for (name, arguments, input) in RUNS {
        let full_disk = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let output = run(command(&example(name)).args(arguments).stdout(full_disk), input);
        assert_eq!(output.status.code(), Some(1), "{name}: {output:?}");
        assert!(output.stderr.starts_with(b"error: "), "{name}: {output:?}");
    }
}

#[test]
fn an_error_is_one_plain_line_and_keeps_the_answers_before_it() {
    let output = run(&mut command(&example("hdu_2177")), "1 2  5");
    assert_eq!(output.stdout, b"0\n");
    assert_eq!(output.stderr, b"error: the input ends before the second pile\n");
}

#[test]
fn input_that_is_left_over_is_an_error() {
    for (name, input) in [
        ("hdu_2177", "5 8  0 0  77 9"),
        ("icpc_marbles", "1  1 2  77"),
        ("luogu_p1839", "4 1  3 1  77 1"),
        ("qoj_13103", "1 4  0 0  77 1"),
        ("usaco_cow_checkers", "4 4 1  1 2  77 2"),
        ("uva_11249", "1  1 1  2 6  77 6"),
        ("uva_11735", "1  1 1 5 5  77"),
    ] {
        assert_refused(&example(name), input, "input is left over, starting with 77\n");
    }
}

#[test]
fn a_byte_that_is_not_utf_8_is_a_bad_number() {
    assert_refused(&example("hdu_2177"), b"1 \xff", "the second pile must be a number");
}
