//! Whole files as people save them, each of which is easy to misread or to explain badly.

use crate::run::check;

const MAY_BE_HEADER: &str = "line 1: warning: this may be a header";
const STOP: &str = "line 1: the columns must come in the order boxes, items, limit";

#[test]
fn a_title_above_the_header() {
    check("box", "Round 2\nitems,boxes,limit\n4,1,10\n", "A&B", &[]);
    check("wythoff", "2026 club finals,,\n,,\nname,a,b\nfirst,3,5\n", "B", &[]);
    check("box", "## Round 2\n\n| a | b | n |\n|---|---|---|\n| 2 | 2 | 10 |\n", "A", &[]);
    check("wythoff", "2026-12-25\na;b\n3;5\n", "B", &[]);
}

#[test]
fn tables_from_markdown_and_powershell() {
    check("wythoff", "| a | b |\n|:-:|:-:|\n| 3 | 5 |\n", "B", &[]);
    check("wythoff", "a b\n- -\n3 5\n", "B", &[]);
    check("box", "boxes  items  limit\n-----  -----  -----\n    2      2     10\n", "A", &[]);
}

#[test]
fn a_damaged_first_row_with_a_label() {
    check("wythoff", "first,3,x\n3,4\n", "A", &["line 1: warning: skipped as a title"]);
}

#[test]
fn unknown_names_for_the_box_games_columns() {
    check("box", "balls bins limit\n4 1 10\n", "A", &[MAY_BE_HEADER]);
    check("box", "n boxes, n items, max\n2,2,10\n", "A", &[MAY_BE_HEADER]);
    check("box", "items boxes max\n2 4 30\n", "", &[STOP]);
    check("box", "balls,boxes,limit\n4,1,10\n", "", &[STOP]);
}

#[test]
fn comments_that_look_like_lists() {
    check("box", "# small limit, many boxes, few items\n2 2 10\n", "A", &[MAY_BE_HEADER]);
    check("box", "# exponent, base, limit\n4 1 10\n", "A", &[MAY_BE_HEADER]);
    check("box", "# easy, medium, hard\n2 2 10\n", "A", &[]);
}

#[test]
fn another_column_with_a_like_name() {
    let row_number = r#"line 1: warning: took "Boxes" for the boxes, "Item" for the items"#;
    check("box", "Item,Boxes,Balls,Limit\n1,1,4,10\n", "A", &[row_number]);
    let time_limit =
        r#"line 1: warning: took "boxes" for the boxes, "items" for the items and "time limit""#;
    check("box", "boxes,items,n,time limit\n1,4,10,2000\n", "B", &[time_limit]);
}

#[test]
fn ditto_marks() {
    let warning = "line 3: warning: a quoted cell runs to line 4";
    check("wythoff", "a,b,who\n3,5,x\n7,9,\"\n4,7,\"\n", "B A", &[warning]);
}

#[test]
fn unknown_headers_and_many_cases_on_a_line() {
    let too_many = |line, numbers, fields| {
        format!(
            "line {line}: expected {numbers} numbers, found {fields} fields; \
             give one case on each line, or a header that names the columns"
        )
    };
    check("box", "id,boxes,items,n\n1,2,3,100\n", "?", &[&too_many(2, 3, 4), MAY_BE_HEADER]);
    check("wythoff", "n,m,answer\n3,5,B\n", "?", &[&too_many(2, 2, 3)]);
    check("wythoff", "(1, 2), (3, 5), (4, 7)\n", "?", &[&too_many(1, 2, 6)]);

    let two_tables = "n,m,answer\n3,5,B\n\na,b\n3,4\n";
    check("wythoff", two_tables, "? ? A", &[&too_many(2, 2, 3), "line 4: not a number"]);
}
