//! The rules of docs/program.md for the lines above the first case.

use crate::program_input::{Columns, Source};
use crate::properties::reading::{Entry, Reading};
use crate::run::{check, run};

#[test]
fn titles_are_skipped_only_above_the_first_case() {
    check("wythoff", "Second round\n-----\n2\npile a,pile b\n3 5\n3 4\n", "B A", &[]);
    check("wythoff", "3 5\na b\n3 4\nThe end\n", "B ? A ?", &["line 2: ", "line 4: "]);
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
        "Saved March 3 2026",
        "Week 3 day 2",
        "NA,NA,NA",
        "2026 finals\nResults\n# saved\n\nRound 2",
    ] {
        check("wythoff", format!("{top}\nid,a,b\n1,3,5\n"), "B", &[]);
        check("wythoff", format!("{top}\nid a b\n1 3 5\n"), "B", &[]);
        check("box", format!("{top}\nitems boxes limit\n4 1 10\n"), "A&B", &[]);
    }
}

#[test]
fn a_case_and_the_count_are_no_titles_even_above_a_header() {
    check("wythoff", "3,5\na,b\n3,4\n", "B ? A", &["line 2: this header"]);
    check("wythoff", "Round 2\n1\na,b\n3,4\n", "A", &[]);
    check("wythoff", "Round 2\n2\na,b\n3,4\n", "A", &["line 2: the count of cases"]);
}

#[test]
fn a_row_of_another_table_is_refused_above_a_header() {
    let message = ["line 1: this row stands above the header"];
    for row in ["3,5,B", "3,B,5", "x;-3;5", "3 5 cold", "| x | 3 | 5 |", "first\t3\t5"] {
        check("wythoff", format!("{row}\na,b\n3,4\n"), "? A", &message);
    }
    check("wythoff", "Input: 3 5\na b\n3 4\n", "? A", &message);
    check("wythoff", "-3,5\na,b\n3,4\n", "? ? A", &["line 1: not a number", "line 2: this header"]);
}

#[test]
fn a_line_above_the_count_is_a_title_unless_it_is_a_row_of_a_table() {
    for title in ["Round 2", "Cases for round 3", "2026 finals", "Week 3 day 2"] {
        check("wythoff", format!("{title}\n2\n3 5\n3 4\n"), "B A", &[]);
    }
    let messages = ["line 1: expected 2 numbers", "line 2: the count of cases"];
    check("wythoff", "3,5,B\n1\n3,4\n", "? A", &messages);
    // The fuzzer found this one.
    let messages = ["line 2: expected 3 cells", "line 3: the count of cases"];
    check("wythoff --columns 2,3", "Box game rests\n2  430\n0\n", "?", &messages);
    check("wythoff", "# a b\nMy cases\n1\n3 5\n", "B", &[]);
}

#[test]
fn without_a_header_a_line_that_may_be_a_case_is_refused() {
    let worded = ["x 5", "x -5", "about 3,5", "Round 2", "first 3 x", "first,3,five", "(x, 5)"];
    let labelled = ["Input: 3 5 (cold)", "a=3, b=5", "x:3 y:5", r#"{"a": 3, "b": 5},"#, "#3 5"];
    let with_names = ["pile=3,pile=5", "pile 3, pile 5", "a 3 b 5", "Ann 3 Bob 5", "Piles 3 and 5"];
    let placeholders =
        ["NA,NA", "#REF!,#REF!", "inf -inf", "None", "x,#N/A", "?,?", "-,-", "Case NaN 5."];
    let numbered = ["(3, 5", "-3 -5", "3.5 5.5", "٣ ٥", "1st,5", "3a,5b", "2026 results", "3-5"];
    let dated = ["Jan 3 2026", "Ann 2026-12-25 3 5", "2026-12-25"];
    let kinds = [&worded[..], &labelled, &with_names, &placeholders, &numbered, &dated];
    for first in kinds.concat() {
        check("wythoff", format!("{first}\n3 4\n"), "? A", &["line 1: "]);
    }
    check("box", "boxes = 2, items = 2, limit = 10\n3 1 4\n", "? B", &["line 1: "]);
    let with_way_out = r##"line 1: not a number in plain digits: "Round"; if this is a title, start it with "# ""##;
    check("wythoff", "Round 2\n3 4\n", "? A", &[with_way_out]);
}

#[test]
fn without_a_header_any_other_line_is_a_title() {
    let plain = ["Results", "three,five", "My own cases", "ref_game", "```", "# Round 2"];
    let names = ["Heap 1,Heap 2", "V1,V2", "1st heap,2nd heap", "Col #0;Col #1", "Heap 1 Heap 2"];
    let sentences = ["Test set 1", "Round 2 of 3", "Table 1: cold pairs", "第１轮", "第 1 轮"];
    let dated = [
        "Exported Dec 25 2026",
        "Cases of December 25, 2026",
        "Saved on Dec 25 12:30",
        "Saved 2026-12-25 12:30",
        "Exported 12/25/26",
    ];
    for title in [&plain[..], &names, &sentences, &dated].concat() {
        check("wythoff", format!("{title}\n3 5\n"), "B", &[]);
    }
}

#[test]
fn a_hundred_lines_or_a_mebibyte_may_wait() {
    let with_titles = |count: usize| format!("{}a,b\n3,5\n", "Round 2\n".repeat(count));
    check("wythoff", with_titles(100), "B", &[]);
    let too_many = run("wythoff", with_titles(101));
    assert_eq!(too_many.answers(), format!("{}B", "? ".repeat(102)));

    let long_title = format!("2026 {}\n", "x".repeat(600_000));
    check("wythoff", format!("{long_title}a,b\n3,5\n"), "B", &[]);
    let too_long = run("wythoff", format!("{long_title}{long_title}a,b\n3,5\n"));
    assert_eq!(too_long.answers(), "? ? ? B");

    // A line that is surely a title need not wait.
    check("wythoff", format!("{}3 5\n", "Results\n".repeat(250)), "B", &[]);
}

#[test]
fn at_a_terminal_no_line_waits() {
    let source = Source { bytes: &b"Round 2\na,b\n3,5\n"[..], name: "test", is_terminal: true };
    let entries = Reading::of_source::<2>(source, &Columns::Usual).entries;
    assert!(matches!(entries[0], (1, Entry::Refusal(_))), "{entries:?}");
}

#[test]
fn a_line_with_the_shape_of_the_rows_is_a_row_unless_it_has_distinct_names() {
    for first in ["missing,missing", "Lost,lost", "about 3,unknown", "lost,about 5", ",lost"] {
        check("wythoff", format!("{first}\n3,5"), "? B", &["line 1: "]);
        check("wythoff", format!("left,right\n{first}\n3,5"), "? B", &["line 2: "]);
        check("wythoff", format!("{first}\n3,-5\n3,5"), "? ? B", &["line 1: ", "line 2: "]);
        check("wythoff --columns 2,3", format!("Ann,{first}\nBob,3,5"), "? B", &["line 1: "]);
    }
    check("box", "tbd tbd tbd\n2 2 10", "? A", &["line 1: "]);
    check("wythoff --columns 2,3", "Ann\t\t\nBob\t3\t5", "? B", &["line 1: a cell is empty"]);
    check("wythoff --columns 2,3", "who p q\nAnn tbd tbd\nBob 3 5", "? B", &["line 2: "]);

    for top in ["Club finals, round 2\nleft,right", "left (max 100),right", "Heap 2,Heap 1"] {
        check("wythoff", format!("{top}\n3,5"), "B", &[]);
    }
    check("wythoff", "Club finals, round 2\n3 5", "B", &[]);
    check("wythoff --columns 2,3", "Results,,\n,,\nwho,p,q\nBob,3,5", "B", &[]);
    check("wythoff --columns 2,3", "Heap 1,Heap 2,Heap 3\n1,3,5", "B", &[]);
    // In Windows-1251, two names of four letters.
    for game in ["wythoff", "wythoff --columns 1,2"] {
        check(game, b"\xEE\xE4\xED\xE0,\xEA\xF3\xF7\xE0\n3,5", "B", &[]);
    }
}

#[test]
fn a_border_is_ignored_anywhere() {
    for border in ["-----", "+----+----+", "|----+----|", "+===+", "___", "```", "~~~", "└──┴──┘"]
    {
        check("box", format!("{border}\n2 2 10\n{border}\n3 1 4\n{border}\n"), "A B", &[]);
        check("box", format!("{border}\na b n\n{border}\n{border}\n2 2 10\n"), "A", &[]);
    }
}

#[test]
fn any_other_ruled_line_is_a_row_unless_it_is_at_the_top_or_an_underline() {
    for ruled in ["= = =", "|:--|--:|:-:|", "-\t-\t-", "--- --- ---", "-"] {
        check("box", format!("{ruled}\n2 2 10\n"), "A", &[]);
        check("box", format!("{ruled}\na b n\n{ruled}\n2 2 10\n"), "A", &[]);
        let message = "line 2: not a number but a ruled line";
        check("box", format!("2 2 10\n{ruled}\n"), "A ?", &[message]);
        check("box", format!("a b n\n{ruled}\n{ruled}\n2 2 10\n"), "? A", &["line 3: "]);
    }
    check("wythoff", "| n | m |\n|---|---|\n| - | - |\n| 3 | 5 |", "? B", &["line 3: "]);
    check("wythoff", "|   |   |\n|---|---|\n| 3 | 5 |", "B", &[]);
    check("wythoff", "Round 2\n- - -\na b\n3 5", "B", &[]);
}
