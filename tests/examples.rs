//! Each example, run as a user runs it: on its judge's sample, at the judge's limits, and on bad input.
//!
//! The answers at the limits come from sieves and game trees that use neither φ nor the library.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

/// Through cargo, so that the example is current.
fn run(example: &str, input: &str) -> Output {
    let mut child = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--offline", "--profile=test", "--example", example])
        .arg("--target-dir")
        .arg(Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

#[track_caller]
fn answers(example: &str, input: &str) -> String {
    let output = run(example, input);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn assert_refused(example: &str, input: &str, reason: &str) {
    let output = run(example, input);
    // A panic would give 101.
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stderr).contains(reason), "{output:?}");
}

#[test]
fn usaco_cow_checkers() {
    let example = "usaco_cow_checkers";
    assert_eq!(answers(example, "4 4\n2\n1 2\n2 2\n"), "Farmer John\nBessie\n");
    let largest = "1000000 1000000 2  999999 618033  999999 618034";
    assert_eq!(answers(example, largest), "Farmer John\nBessie\n");
    assert_refused(example, "4 4 2 1 2", "the input ends before x");
}

#[test]
fn hdu_2177() {
    let example = "hdu_2177";
    assert_eq!(answers(example, "1 2\n5 8\n0 0\n"), "0\n1\n4 7\n3 5\n");
    assert_eq!(answers(example, "\u{feff}2 2\r\n+1\t002"), "1\n0 0\n1 2\n0\n");
    assert_eq!(answers(example, "618033 999999  999999 1000000"), "0\n1\n1 2\n618033 999999\n");
    assert_refused(example, "1 2 -5 8", "the first pile must be a number in 0..=");
}

#[test]
fn uva_11249() {
    let example = "uva_11249";
    assert_eq!(answers(example, "2\n1 1\n2 6\n2 1\n2 6\n"), "LOSING\n\nWINNING\n\n");
    assert_eq!(answers(example, "1  20 2  4750 99985  4751 99986"), "LOSING\nWINNING\n\n");
    assert_refused(example, "1 4294967296 1 2 6", "the slack must be a number in 0..=4294967295");
}

#[test]
fn uva_11735() {
    let example = "uva_11735";
    assert_eq!(answers(example, "1\n1 1 5 5\n"), "Board 1: 21 / 25\n");
    let shares = "Board 1: 1000001236068 / 1000002000001\nBoard 2: 2 / 3\n";
    assert_eq!(answers(example, "2  0 0 1000000 1000000  0 0 2 2"), shares);
    assert_refused(example, "1 5 1 4 9", "x2 must be a number in 5..=");
}

#[test]
fn qoj_13103() {
    let example = "qoj_13103";
    assert_eq!(answers(example, "1 4\n2 1\n0 0\n"), "3 6\n0 2\n");
    assert_eq!(answers(example, "10 500000  0 500000"), "499999 809012\n499999 309016\n");
    assert_refused(example, "1 500001", "k must be a number in 1..=500000");
}

#[test]
fn luogu_p1839() {
    let example = "luogu_p1839";
    assert_eq!(answers(example, "4\n2\n3 1\n1 3\n"), "Masha\nMissing\n");
    let largest = "100000000 4  100000000 1  10000 2  9999 2  1 25";
    assert_eq!(answers(example, largest), "Stas\nStas\nMasha\nStas\n");
    assert_refused(example, "4 1 5 1", "the game is already over");
}

#[test]
fn icpc_marbles() {
    let example = "icpc_marbles";
    assert_eq!(answers(example, "2\n1 3\n2 3\n"), "Y\n");
    assert_eq!(answers(example, "1\n1 2\n"), "N\n");
    // The values of Wythoff's game itself would give Y.
    assert_eq!(answers(example, "2\n2 4\n3 6\n"), "N\n");
    let twins = "100 99\n".repeat(998);
    assert_eq!(answers(example, &format!("1000\n{twins}99 61\n96 59\n")), "N\n");
    assert_eq!(answers(example, &format!("1000\n{twins}100 100\n100 100\n")), "Y\n");
    assert_refused(example, "1 101 5", "l must be a number in 1..=100");
}

/// Types the lines, and checks that the replies come in this order and that the last one ends the game.
#[track_caller]
fn assert_replies(typed: &str, replies: &[&str]) {
    let shown = answers("play", typed);
    let mut rest = shown.as_str();
    for reply in replies {
        let found = rest.split_once(reply);
        rest = found.unwrap_or_else(|| panic!("no {reply:?} in its place in:\n{shown}")).1;
    }
    assert_eq!(rest, "\n", "{shown}");
}

#[test]
fn play() {
    let refusal = "Refused: a move cannot take more stones than a pile has.";
    assert_replies(
        "wythoff 3 5\nhint\n4 0\n1 0\n1 0\n",
        &["You cannot win", refusal, "Piles 2 and 5. I take 4 from the second pile.", "I win."],
    );
    assert_replies("wythoff 0 9\nhint\n0 9\n", &["Hint: type \"0 9\"", "You can win.", "You win!"]);
    assert_replies("box 3 1 10\nhint\nitem\n", &["Hint: add an item. You can win.", "You win!"]);
    assert_replies("box 2 1 10\nbox\nbox\n", &["3^1 is below 10. I add an item.", "I win."]);
    assert_replies(&format!("box 1 {} 9\n", u64::MAX), &["It is a draw."]);
    assert_replies("box 2 3 8\nquit\n", &["Refused: the game is already over", "Goodbye."]);
}
