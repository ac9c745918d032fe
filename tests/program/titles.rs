//! The rules of docs/program.md for the lines above the first case.

use crate::program_input::Source;
use crate::properties::reading::{Entry, Reading};
use crate::run::{check, run};

const SKIPPED: &str = "line 1: warning: skipped as a title";

#[test]
fn titles_are_skipped_only_above_the_first_case() {
    check("wythoff", "Second round\n-----\n2\npile a,pile b\n3 5\n3 4\n", "B A", &[]);
    check("wythoff", "3 5\na b\n", "B ?", &["line 2: "]);
    check("wythoff", "3 x\na b\n", "? ?", &["line 1: ", "line 2: "]);
    check("wythoff", "3 x\nRound 2 of 3\n3 4\n", "? ? A", &["line 1: ", "line 2: "]);
}

#[test]
fn a_line_above_the_header_that_applies_is_a_title() {
    for top in [
        "Round 2",
        "Round 2 of 3",
        "25 Dec 2026",
        "December 25, 2026",
        "2026-12-25 12:30",
        "Version,2",
        "2026 club finals,,",
        "[1]",
        "NA,NA,NA",
        "2026 finals\nResults\n# saved\n\nRound 2",
    ] {
        check("wythoff", format!("{top}\nid,a,b\n1,3,5\n"), "B", &[]);
        check("box", format!("{top}\nitems boxes limit\n4 1 10\n"), "A&B", &[]);
    }
}

#[test]
fn a_case_and_the_count_are_no_titles_even_above_a_header() {
    check("wythoff", "3,5\na,b\n3,4\n", "B ? A", &["line 2: not a number"]);
    check("wythoff", "Round 2\n1\na,b\n3,4\n", "A", &[]);
    check("wythoff", "Round 2\n2\na,b\n3,4\n", "A", &["line 2: the count of cases"]);
}

#[test]
fn a_cases_worth_of_numbers_above_a_header_gets_a_message() {
    for first in ["3,5,B", "3,B,5", "-3,5", "3.0 5.0", "| 3 | 5 |", "(1, 2), (3, 5)"] {
        check("wythoff", format!("{first}\na,b\n3,4\n"), "? ? A", &["line 1: ", "line 2: "]);
    }
    check("wythoff", "Input: 3 5\na b\n3 4\n", "A", &[SKIPPED]);
}

#[test]
fn a_damaged_case_is_refused_if_no_header_below_it_applies() {
    let worded = ["x 5", "x -5", "about 3,5", "NA,NA", "#REF!,#REF!", "inf -inf"];
    let numbered = ["(3, 5", "-3 -5", "3.0 5.0", "٣ ٥", "1st,5", "3a,5b", "2026 results"];
    for first in worded.into_iter().chain(numbered) {
        check("wythoff", format!("{first}\n3 4\n"), "? A", &["line 1: not a number"]);
    }
    check("wythoff", "x 5\na,b\n3 4\n", "? ? A", &["line 1: ", "line 2: "]);
    check("wythoff", "x 5\n7\n3 4\n", "? ? A", &["line 1: ", "line 2: found just one number"]);
    check("wythoff", "Round 2\na,b\nx 5\n3,4\n", "? A", &["line 3: expected 2 cells"]);
    check("wythoff", "Round 2\na,b\nx 5\n", "?", &["line 3: expected 2 cells"]);
}

#[test]
fn a_hundred_lines_or_a_mebibyte_may_wait_for_a_header() {
    // The header is one of the hundred.
    let with_titles = |count: usize| format!("{}a,b\n3,5\n", "Round 2\n".repeat(count));
    check("wythoff", with_titles(99), "B", &[]);
    let too_many = run("wythoff", with_titles(100));
    assert_eq!(too_many.answers(), format!("{}B", "? ".repeat(101)));

    let long_title = format!("2026 {}\n", "x".repeat(600_000));
    check("wythoff", format!("{long_title}a,b\n3,5\n"), "B", &[]);
    let too_long = run("wythoff", format!("{long_title}{long_title}a,b\n3,5\n"));
    assert_eq!(too_long.answers(), "? ? ? B");
}

#[test]
fn at_a_terminal_no_line_waits() {
    let source = Source { bytes: &b"Round 2\na,b\n3,5\n"[..], name: "test", is_terminal: true };
    let entries = Reading::of_source::<2>(source).entries;
    assert!(matches!(entries[0], (1, Entry::Refusal(_))), "{entries:?}");
}

#[test]
fn a_ruled_line_is_ignored_above_the_first_case() {
    for ruled in ["-----", "= = =", "|:--|--:|:-:|", "+----+----+", "___", "-\t-\t-"] {
        check("box", format!("{ruled}\n2 2 10\n"), "A", &[]);
        check("box", format!("{ruled}\na b n\n{ruled}\n2 2 10\n"), "A", &[]);
        check("box", format!("2 2 10\n{ruled}\n"), "A ?", &["line 2: not a number"]);
    }
}

#[test]
fn without_a_header_a_title_warns_if_it_has_a_digit_or_a_placeholder() {
    for title in [
        "Exported Dec 25 2026",
        "Cases of December 25, 2026",
        "Saved on Dec 25 12:30",
        "Test set 1",
        "1st heap,2nd heap",
        "第１轮",
        "Input: 3 5 (cold)",
        "Case # NaN 5.",
        "first,3,5,cold",
        "a=3, b=5",
        "x:3 y:5",
        r#"{"a": 3, "b": 5},"#,
        "(x, 5)",
        "x 5.0 # lost",
        "None",
        "x,#N/A",
    ] {
        check("wythoff", format!("{title}\n3 4\n"), "A", &[SKIPPED]);
    }
    check("box", "boxes = 2, items = 2, limit = 10\n3 1 4\n", "B", &[SKIPPED]);
    for title in ["Results", "three,five", "My own cases", "# Round 2"] {
        check("wythoff", format!("{title}\n3 5\n"), "B", &[]);
    }
}

#[test]
fn no_warning_is_lost_when_there_are_too_many_to_wait() {
    let without_header = format!("{}3 4\n", "Input: 3 5\n".repeat(250));
    let below_header = format!("a,b\n{}3,4\n", "three,five\n".repeat(250));
    for input in [without_header, below_header] {
        let run = run("wythoff", input);
        assert_eq!((run.stderr.lines().count(), run.status), (250, 0));
    }
}
