//! The rules of docs/program.md for quotes in a table.

use crate::run::check;

#[test]
fn quotes_protect_a_separator_in_a_note() {
    let rows = "\"x, y\",3,5\n\"say \"\"a, b\"\"\",3,4\n5\" nail; see # 4,\"4\",7";
    check("wythoff", format!("note,a,b\n{rows}"), "B A B", &[]);
    check("wythoff", "note a b\n\"two words\"\t3 5", "B", &[]);
    check("wythoff", "a b note\n3 5 \"game # 2\"\n3 4 x # \"lost", "B A", &[]);
    check("wythoff", "a, b, note\n3, 5, \"x, y\"", "B", &[]);
}

#[test]
fn a_quoted_cell_may_have_line_breaks() {
    let table = "a,b,note\n3,5,\"tried\n4,x,lost\n\n\"\"ok\"\"\"\n3,4,x\n3,x,";
    check("wythoff", table, "B A ?", &["line 7: "]);
}

#[test]
fn a_quoted_cell_may_start_with_a_line_break_or_a_separator() {
    for table in [
        "a,b,note\n3,5,\"\nx\"\n3,4,y",
        "note,a,b\n\"\n\nx\",3,5\ny,3,4",
        "a;note;b\n3;\";\nx\";5\n3;y;4",
        "a b note\n3 5 \" \nx\"\n3 4 y",
    ] {
        check("wythoff", table, "B A", &[]);
    }
}

#[test]
fn ditto_marks_are_refused() {
    for table in [
        "a,b,who\n3,5,\"\n3,4,\"",
        "who,a,b\n\",3,5\n\",3,4",
        "a;who;b\n3;\";5\n3; \" ;4",
        "a b who\n3 5 \"\n3 4 \"",
        "name,a,b,who\n\"x, y\",3,5,\"\nz,3,4,\"",
    ] {
        check("wythoff", table, "?", &["line 2: a quoted cell runs to line 3"]);
    }
    check("wythoff", "a,b,who\n3,5,\"\n3,4,x", "? A", &["line 2: a quote opens a cell"]);
    check("wythoff", "a,b\n3,5\n\",\"\n", "B ?", &["line 3: "]);
}

#[test]
fn a_quoted_cell_that_joins_two_good_rows_is_refused() {
    let message = ["line 2: a quoted cell runs to line 3"];
    check("wythoff", "a,b,note\n3,5,\"tried\n4,6,lost\"\n3,4,x", "? A", &message);
    check("wythoff", "a,b,note\n3,5,\"cold\n4,6,\"", "?", &message);
    check("wythoff", "note,a,b\n\"first,3,4\nsecond\",3,5", "?", &message);
}

#[test]
fn a_stray_quote_hides_no_row() {
    let [second, third] = ["line 2: a quote opens a cell", "line 3: a quote opens a cell"];
    check("wythoff", "a,b,note\n3,4,x\n3,5,\"never closed\n", "A ?", &[third]);
    check("wythoff", "a,b,note\n3,5,\"cold\n3,5,\"lost\n3,4,x", "? ? A", &[second, third]);
    check("wythoff", "a,b,note\n3,5,\"cold\n3,4,\"two\nlines\"", "? A", &[second]);
    check("wythoff", "\"Draft\nid,a,b\n5\",3,5", "B", &[]);
    check("wythoff", "a,b\n\"3\"5,5", "?", &["line 2: not a number"]);
}

/// The recipe for pandas in docs/program.md relies on this.
#[test]
fn below_a_good_case_a_numbered_and_quoted_row_gets_one_line_whatever_it_holds() {
    let cells = ["", "y", "x", "# note", "a # b", "\"\"", "x;3;5;", "3,5", "Total", "---", "＂"];
    for (first, second) in cells.iter().flat_map(|first| cells.map(|second| (first, second))) {
        let table =
            format!("\"1\",\"3\",\"5\"\n\"2\",\"{first}\",\"{second}\"\n\"3\",\"9\",\"3\"\n");
        check("wythoff --winning-moves --columns 2,3", table, "B ? A 5,3", &["line 2: "]);
    }
}
