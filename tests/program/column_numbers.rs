//! The rules of docs/program.md for the numbers that pandas gives to columns with no names.

use crate::run::{check, check_stop};

const IN_DOUBT: &str = "these cells count from 0, as in the header that pandas gives columns with no \
    names; if it is that header, delete the line, and if it is a case, put the header a,b";

#[test]
fn numbered_columns_are_a_header_where_their_bytes_show_it() {
    for table in [
        ",0,1\n0,3,5",
        "\"\";\"0\";\"1\"\n\"0\";3;5",
        "|0|1\n0|3|5",
        "|    |   0 |   1 |\n|---:|----:|----:|\n|  0 |   3 |   5 |",
        "+---+---+---+\n|   | 0 | 1 |\n+---+---+---+\n| 0 | 3 | 5 |\n+---+---+---+",
        "   0  1\n0  3  5",
        "   0  1  2\n0  3  5  7",
    ] {
        check("wythoff --columns 2,3", table, "B", &[]);
        check_stop("wythoff", table, "cannot tell which columns hold the piles");
    }
    check("wythoff", "0 | 1\n--|--\n3 | 5", "B", &[]);
    check("wythoff --columns 1,2", "Club finals\n| 0 | 1 |\n|---|---|\n| 3 | 5 |", "B", &[]);
    check("wythoff", "|   0 |   1 |\n|----:|----:|\n|   3 |   5 |", "B", &[]);
}

#[test]
fn any_other_first_line_that_counts_from_zero_is_refused_and_both_ways_out_work() {
    let message = &format!("line 1: {IN_DOUBT} above it");
    for (command, first, row) in [
        ("wythoff", "0,1", "3,5"),
        ("wythoff", "0;1", "3;5"),
        ("wythoff", "0\t1", "3\t5"),
        ("wythoff", "0|1", "3|5"),
        ("wythoff", "0,1,,", "3,5,,"),
        ("wythoff", "\"0\",\"1\"", "3,5"),
        ("wythoff", "\"0\" \"1\"", "3 5"),
        ("wythoff", "  0   1", " 12  20"),
        ("wythoff", " 0 1", "3 5"),
        ("wythoff", "|0|1|", "|3|5|"),
        ("wythoff --columns 1,2", "0\t1", "3\t5"),
        ("wythoff --columns 2,3", "0,1,2", "7,3,5"),
        ("wythoff --columns 2,3", "0 1 2", "7 3 5"),
        ("wythoff --columns 2,3", ",0,1", ",3,5"),
    ] {
        check(command, format!("{first}\n{row}"), "? B", &[message]);
        check(command, row, "B", &[]);
        let winner_of_first = if first.ends_with('2') { "B" } else { "A" };
        check(command, format!("a,b\n{first}\n{row}"), &format!("{winner_of_first} B"), &[]);
    }
    check("box", "0,1,2\n2,2,10", "? A", &[&format!("line 1: {IN_DOUBT},n above it")]);
    check("box --columns 2,3,4", "a,b,n\n0,1,2,3\n1,2,2,10", "A&B A", &[]);
    // This may be a grid of two cases, or a header and one case.
    check("wythoff", "| 0 | 1 |\n+---+---+\n| 3 | 5 |", "? ? B", &[message, "line 2: "]);
    // A header would not help these rows.
    check("wythoff", "0,1,2\n7,3,5", "? ?", &["line 1: expected 2", "line 2: expected 2"]);
}

#[test]
fn a_title_or_a_comment_above_that_line_changes_nothing() {
    for above in ["", "Results", "Results,,", "Club finals", "# saved by pandas"] {
        check("wythoff", format!("{above}\n0,1\n3,5"), "? B", &[&format!("line 2: {IN_DOUBT}")]);
        check(
            "wythoff",
            format!("{above}\n 0  1\n 3  5"),
            "? B",
            &[&format!("line 2: {IN_DOUBT}")],
        );
    }
}

#[test]
fn it_is_a_case_in_a_judges_file_and_below_a_count_a_header_or_a_row() {
    for first in ["0 1", "0 1 ", "(0, 1)", "0.0,1.0", "1,0"] {
        check("wythoff", first, "A", &[]);
    }
    for above in ["1", "a,b", "# a,b", "left,right", "# left,right"] {
        check("wythoff", format!("{above}\n0,1"), "A", &[]);
    }
    for header in ["left  right", "Heap 1  Heap 2", "left  right  note"] {
        check("wythoff", format!("{header}\n   0      1"), "A", &[]);
    }
    check("wythoff", "left\tright\n0\t1", "A", &[]);
    check("wythoff", "3,5\n0,1", "B A", &[]);
    check("wythoff", "x,5\n0,1", "? A", &["line 1: not a number"]);
    check("wythoff", "| 0 | 1 |\n|---|---|\n| 0 | 1 |\n| 0 | 1 |\n| 3 | 5 |", "A A B", &[]);
    check("wythoff", "  0    1\n---  ---\n  0    1\n  3    5\n  0    1", "A B A", &[]);
    for header in
        [",0,1\n0,1,2", "\t0\t1\n0\t1\t2", "k,p,q\n0,1,2", "   p  q\n0  1  2", "   0  1\n0  1  2"]
    {
        check("wythoff --columns 2,3", header, "B", &[]);
    }
}

#[test]
fn numbered_columns_that_come_again_are_a_second_header() {
    for (header, row) in [
        (",0,1", "0,3,5"),
        ("\t0\t1\t2", "0\t3\t5\tx"),
        ("\"\";\"0\";\"1\"", "0;3;5"),
        ("   0  1  2", "0  3  5  x"),
    ] {
        // Enough rows for the fast path.
        let table = format!("{header}\n{}", format!("{row}\n").repeat(9));
        let answers = format!("{0} ? {0}", ["B"; 9].join(" "));
        let message = "line 11: this header stands below a row";
        check("wythoff --columns 2,3", table.repeat(2), &answers, &[message]);
    }
    check("wythoff --columns 2,3", ",0,1\n0,3,5\n0,1,2\n,3,4", "B B A", &[]);
    check("wythoff --columns 2,3", ",0,1\n,0,1\n0,3,5", "? B", &["line 1: "]);
    check("wythoff", "note,a,b\nx,3,5\n,0,1", "B A", &[]);
}
