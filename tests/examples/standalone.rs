//! The two solutions to paste into a judge, built as a judge builds them.

use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::hard_files::{box_answers, hard_file, wythoff_answers};
use crate::run::{answers, assert_refused, printed};

/// With no cargo, no crate and no warning. Overflow checks are on.
fn build_alone(name: &str) -> PathBuf {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name).with_extension(EXE_EXTENSION);
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", "2018", &format!("examples/{name}.rs"), "-o"]).arg(&program);
    printed(rustc.output().unwrap());
    program
}

#[test]
fn standalone_wythoff() {
    let solution = build_alone("standalone_wythoff");
    assert_eq!(answers(&solution, "3\n3 5\n3 4\n1 9\n"), "B\nA\nA\n");
    assert_eq!(answers(&solution, "\u{feff}2\r\n\r\n 5\t3 \r\n3\r\n4"), "B\nA\n");
    assert_eq!(answers(&solution, hard_file("wythoff")), wythoff_answers());

    let max = u64::MAX;
    let largest = format!("3  0 {max}  {max} {max}  11400714819323198485 {max}");
    assert_eq!(answers(&solution, largest), "A\nA\nB\n");

    assert_refused(&solution, "2  3 5  3", "a number is missing or malformed");
    // With no count, the first pile would be taken for one.
    for uncounted in ["1 2\n3 5\n", "0 0\n", "1  3 5  4 7"] {
        assert_refused(&solution, uncounted, "input is left over");
    }
}

#[test]
fn standalone_box() {
    let solution = build_alone("standalone_box");
    assert_eq!(answers(&solution, "2 2 10\n"), "Masha\n");
    assert_eq!(answers(&solution, "\u{feff} 3\t1\r\n4\r\n"), "Stas\n");
    assert_eq!(answers(&solution, hard_file("box")), box_answers());

    let max = u32::MAX;
    assert_eq!(answers(&solution, format!("1 {max} {max}")), "Missing\n");

    for miscounted in ["2 2", "2 2 10 7", "2 2 10\n3 1 4\n", "1\n2 2 10\n3 1 4\n"] {
        assert_refused(&solution, miscounted, "expected three numbers");
    }
    assert_refused(&solution, "2 -2 10", "a number is malformed");
    for start in ["0 2 10", "2 0 10", "2 3 8"] {
        assert_refused(&solution, start, "a start needs a box");
    }
}
