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
    let message_of_box = &format!("line 1: {IN_DOUBT},n above it");
    check("box --columns 2,3,4", "0,1,2,3\n1,2,2,10", "? A", &[message_of_box]);
    check("box --columns 2,3,4", "a,b,n\n0,1,2,3\n1,2,2,10", "A&B A", &[]);
    // This may be a grid of two cases, or a header and one case.
    check("wythoff", "| 0 | 1 |\n+---+---+\n| 3 | 5 |", "? ? B", &[message, "line 2: "]);
    // Only a count above the line shows that it is a case.
    check("wythoff --columns 1,2", "  0  1  note\n  1", "?", &[message]);
    // A header would not help these rows.
    check("wythoff", "0,1,2\n7,3,5", "? ?", &["line 1: expected 2", "line 2: expected 2"]);
}

#[test]
fn an_indented_case_is_not_lost_as_a_header_and_both_ways_out_work() {
    let start = "line 2: these cells count from 0, as in the header that pandas gives columns with no \
        names; if so, delete the line, and if it is a case, remove its indent and put the header";
    for (command, first, row, header) in [
        ("wythoff", " 0 1 # won", "3 5 # lost", "a b"),
        ("wythoff", " 0 1", "\t3 5 # lost", "a b"),
        ("wythoff", "\t0\t1", "3\t5", "a b"),
        ("wythoff --columns 1,2", " 0 1 # won", "3 5 # lost", "a b"),
        ("wythoff --columns 1,2", "   0  1  A", "10  6  B", "a,b"),
        ("wythoff --columns 2,1", "   0  1", " 3  5  lost", "a,b"),
        ("wythoff --columns 1,2", " 0 1 (0, 0)", "3 5 (3, 4)", "a b"),
        ("wythoff --columns 1,3", " 0 1 2", "3 7 5", "a,b"),
    ] {
        let message = &format!("{start} {header} above it");
        for above in ["", "Results", "# left right"] {
            check(command, format!("{above}\n{first}\n{row}"), "? B", &[message]);
            check(command, format!("{above}\n{row}"), "B", &[]);
            check(command, format!("{above}\n{header}\n{}\n{row}", first.trim()), "A B", &[]);
        }
    }
    let messages = ["line 1: these cells count", "line 2: these cells count"];
    check("wythoff", "   0 1 # won\n 0 1 # again\n3 5 # lost", "? ? B", &messages);
    check("wythoff", "2\n 0 1 # won\n3 5 # lost", "? B", &[start]);
    check("wythoff", " 0 1 won\n3 5 # lost", "? B", &["line 1: expected 2 numbers, found 3"]);
    check("box", " 0 1 2 # over\n2 2 10 # won", "? A", &messages[..1]);
}

#[test]
fn a_header_is_no_way_out_where_the_box_game_cannot_start() {
    let message = "line 1: these cells count from 0, as in the header that pandas gives columns with \
        no names; they are no legal start, so delete the line";
    check("box", "0,1,2\n2,2,10", "? A", &[message]);
    check("box --columns 2,1,3", "0,1,2\n2,2,10", "? A", &[message]);
    check("box --columns 3,4,5", "0,1,2,3,4\nx,y,2,2,10", "? A", &[message]);
}

#[test]
fn names_beside_the_numbers_change_nothing() {
    for (places, header, row) in [
        ("2,3", ",0,1,winner", "0,3,5,B"),
        ("3,4", ",name,0,1", "0,Ann,3,5"),
        ("2,4", "\t0\twho, if any\t1", "0\t3\tAnn\t5"),
        ("2,3", ",0,1,game #", "0,3,5,7"),
        ("3,4", ",,0,1", "x,0,3,5"),
        ("2,3", "   0  1 winner", "0  3  5      B"),
    ] {
        let (command, table) =
            (format!("wythoff --columns {places}"), format!("{header}\n{row}\n"));
        check(&command, table.repeat(2), "B ? B", &["line 3: this header stands below a row"]);
        check_stop("wythoff", table, "cannot tell which columns hold the piles");
    }
}

#[test]
fn a_first_row_is_refused_if_the_games_own_cells_count_up() {
    for (places, first, row, start, winner) in [
        ("1,2", "0,1,0", "3,5,B", 0, "A"),
        ("2,1", "0,1,0", "3,5,B", 0, "A"),
        ("2,3", "0,0,1", "7,3,5", 0, "A"),
        ("1,2", "0 1 winner", "3 5 B", 0, "A"),
        ("2,3", ",1,2", "0,3,5", 1, "B"),
        ("2,3", "\t7\t8\twinner", "0\t3\t5\tB", 7, "A"),
    ] {
        let command = &format!("wythoff --columns {places}");
        let message = format!("line 1: these cells count from {start}, as in the header");
        check(command, format!("{first}\n{row}"), "? B", &[&message]);
        check(command, format!("a,b\n{first}"), winner, &[]);
    }
    for (places, first, winner) in [
        ("2,3", "Ann,1,2", "B"),
        ("2,3", ",3,5", "B"),
        ("2,3", "(7, 0, 1, 'A')", "A"),
        ("1,2", "3,5,from 0 to 1", "B"),
        ("1,2", "3,5 # from 0 to 1", "B"),
        ("1,2", "0 1 # the least win", "A"),
    ] {
        check(&format!("wythoff --columns {places}"), first, winner, &[]);
    }
}

#[test]
fn a_row_that_counts_from_zero_is_not_lost_in_a_grid() {
    for border in ["+---+---+---+", "├───┼───┼───┤"] {
        for header in ["|   | 0 | 1 |", "| k | p | q |"] {
            let grid = |row| [header, row, "| 1 | 3 | 5 |"].join(&format!("\n{border}\n"));
            check("wythoff --columns 2,3", grid("| 0 | 1 | 2 |"), "B B", &[]);
            check("wythoff --columns 2,3", grid("| x | 0 | 1 |"), "A B", &[]);
            check("wythoff --columns 2,3", grid("| 0 | 1 |   |"), "? B", &["line 3: a cell"]);
        }
        let grid = format!("| 0 | 1 | A |\n{border}\n| 3 | 5 | B |");
        check("wythoff --columns 1,2", &grid, "? ? B", &["line 1: these cells count", "line 2: "]);
        check("wythoff --columns 1,2", format!("a,b\n{grid}"), "A B", &[]);
        check("wythoff", format!("a,b\n| 0 | 1 |\n{border}\n| 3 | 5 |"), "A B", &[]);
    }
}

#[test]
fn a_title_or_a_comment_above_that_line_changes_nothing() {
    for above in
        ["", "Results", "Results,,", "Club finals", "# saved by pandas", "# gen.py, seed 7"]
    {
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
    for header in [",0,1\n0,0,1", " 0 1\n0 0 1", ",0,1,w\n0,0,1,A", "p,q\n1,0,1", "# k,p,q\n1,0,1"]
    {
        check("wythoff --columns 2,3", header, "A", &[]);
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
    let list = format!("\t0\t1\n{}", "3\t5\n".repeat(9));
    let answers = format!("? {0} ? {0}", ["B"; 9].join(" "));
    let messages = ["line 1: these cells count from 0", "line 11: this header stands below a row"];
    check("wythoff", list.repeat(2), &answers, &messages);
    check("wythoff --columns 2,3", ",0,1\n0,3,5\n0,1,2\n,3,4", "B B A", &[]);
    check("wythoff --columns 2,3", ",0,1\n,0,1\n0,3,5", "? B", &["line 1: "]);
    check("wythoff", "note,a,b\nx,3,5\n,0,1", "B A", &[]);
}
