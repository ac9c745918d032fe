//! The judges' problems that use the library: on the sample, at the judge's limits, and on bad input.
//!
//! The answers at the limits come from sieves and game trees that use neither φ nor the library.

use crate::run::{answers, assert_refused, example};

#[test]
fn usaco_cow_checkers() {
    let solution = example("usaco_cow_checkers");
    assert_eq!(answers(&solution, "4 4\n2\n1 2\n2 2\n"), "Farmer John\nBessie\n");
    let largest = "1000000 1000000 2  999999 618033  999999 618034";
    assert_eq!(answers(&solution, largest), "Farmer John\nBessie\n");
    assert_refused(&solution, "4 4 2 1 2", "the input ends before x");
}

#[test]
fn hdu_2177() {
    let solution = example("hdu_2177");
    assert_eq!(answers(&solution, "1 2\n5 8\n0 0\n"), "0\n1\n4 7\n3 5\n");
    assert_eq!(answers(&solution, "\u{feff}2 2\r\n+1\t002"), "1\n0 0\n1 2\n0\n");
    assert_eq!(answers(&solution, "618033 999999  999999 1000000"), "0\n1\n1 2\n618033 999999\n");
    assert_refused(&solution, "1 2 -5 8", "the first pile must be a number from 0 to");
}

#[test]
fn uva_11249() {
    let solution = example("uva_11249");
    assert_eq!(answers(&solution, "2\n1 1\n2 6\n2 1\n2 6\n"), "LOSING\n\nWINNING\n\n");
    assert_eq!(answers(&solution, "1  20 2  4750 99985  4751 99986"), "LOSING\nWINNING\n\n");
    assert_refused(
        &solution,
        "1 4294967296 1 2 6",
        "the slack must be a number from 0 to 4294967295",
    );
}

#[test]
fn uva_11735() {
    let solution = example("uva_11735");
    assert_eq!(answers(&solution, "1\n1 1 5 5\n"), "Board 1: 21 / 25\n");
    let shares = "Board 1: 1000001236068 / 1000002000001\nBoard 2: 2 / 3\n";
    assert_eq!(answers(&solution, "2  0 0 1000000 1000000  0 0 2 2"), shares);
    assert_refused(&solution, "1 5 1 4 9", "x2 must be a number from 5 to");
}

#[test]
fn qoj_13103() {
    let solution = example("qoj_13103");
    assert_eq!(answers(&solution, "1 4\n2 1\n0 0\n"), "3 6\n0 2\n");
    assert_eq!(answers(&solution, "10 500000  0 500000"), "499999 809012\n499999 309016\n");
    assert_refused(&solution, "1 500001", "k must be a number from 1 to 500000");
}

#[test]
fn luogu_p1839() {
    let solution = example("luogu_p1839");
    assert_eq!(answers(&solution, "4\n2\n3 1\n1 3\n"), "Masha\nMissing\n");
    let largest = "100000000 4  100000000 1  10000 2  9999 2  1 25";
    assert_eq!(answers(&solution, largest), "Stas\nStas\nMasha\nStas\n");
    assert_refused(&solution, "4 1 5 1", "the game is already over");
}

#[test]
fn icpc_marbles() {
    let solution = example("icpc_marbles");
    assert_eq!(answers(&solution, "2\n1 3\n2 3\n"), "Y\n");
    assert_eq!(answers(&solution, "1\n1 2\n"), "N\n");
    // The values of Wythoff's game itself would give Y.
    assert_eq!(answers(&solution, "2\n2 4\n3 6\n"), "N\n");
    let twins = "100 99\n".repeat(998);
    assert_eq!(answers(&solution, format!("1000\n{twins}99 61\n96 59\n")), "N\n");
    assert_eq!(answers(&solution, format!("1000\n{twins}100 100\n100 100\n")), "Y\n");
    assert_refused(&solution, "1 101 5", "l must be a number from 1 to 100");
}
