//! The rules of docs/program.md for the numbers that R and pandas give to rows.

use crate::run::{check, check_stop};

const STOP: &str = "line 1: the rows may start with a row number";

#[test]
fn row_numbers_with_no_name_stop_the_program_and_its_advice_works() {
    for table in [
        "\"a\",\"b\",\"winner\"\n\"1\",3,5,\n\"2\",4,7,",
        "\"a\",\"b\",\"note\"\n\"17\",3,5,\n\"20\",4,7,\"x\"",
        "a,b,note\n0,3,5,x\n1,4,7,",
        "a|b|note\n0|3|5|\n1|4|7|x",
        // Between single blanks, an empty cell leaves no word.
        "\"a\" \"b\" \"winner\"\n\"1\" 3 5 \n\"2\" 4 7 \"B\"",
        "a b winner note\n1 3 5  \n2 4 7 B x",
        "a b winner note\n1 3 5  x\n2 4 7 B y",
        " a b note\n95 3 5 \n96 4 7 x",
        // As pandas prints them.
        "   a  b won by\n0  3  5      B\n1  4  7      B",
        "    a  b note\n8   3  5     \n12  4  7    3",
        "   a  b       note\n0  3  5  long game\n1  4  7           ",
        "     a  b note\nidx           \n0    3  5     \n1    4  7    x",
        "     a  b won by\nAnn  3  5      B\nBob  4  7      B",
    ] {
        check_stop("wythoff", table, STOP);
        check_stop("wythoff --columns a,b", table, STOP);
        check("wythoff --columns 2,3", table, "B B", &[]);
    }
    check_stop("wythoff", "id,a,b,note\nAnn,1,3,5,", STOP);
    check_stop("box", "   a  b won by   n\n1  2  5      A  40", STOP);
    check_stop("box", "   a  b   n won by\n1  2  5  10      A", STOP);
}

#[test]
fn a_bad_first_row_does_not_hide_them() {
    check_stop("wythoff", "a,b,note\n1,3,NA,\n2,3,5,", STOP);
    check_stop("wythoff", "   a  b won by\n0  3  x      B", STOP);
    check("wythoff", "a,b,note\n1,,5,\n2,3,5,", "?", &["line 2: a cell is empty", STOP]);
}

#[test]
fn a_second_table_is_checked_too() {
    let messages = ["line 3: this header", "line 3: the rows may start with a row number"];
    check("wythoff", "a,b\n3,5\na,b,note\n1,3,5,", "B ?", &messages);
}

#[test]
fn other_rows_are_not_taken_for_them() {
    for table in [
        "a,b\n3,5,",
        "a,b,note\n3,5,x,",
        "  a b\n3 5",
        "# a b c\n3 5 7",
        "a b c\n  3 5 7",
        "a b\n3 5 ",
        "a b note\n3 5 x ",
        "a b moves \n3 5 4 ",
        "a b moves\n 3 5 4",
        "a b moves\n3 5 4    ",
        // A comma that belongs to a note or to a comment adds no cell.
        "a,b,moves,note\n1,2,7,好，很好",
        "a,b,moves\n1,2,7 # short, too",
    ] {
        check("wythoff", table, "B", &[]);
    }
    check("wythoff", "a,b,moves\n3,5,4\n1,2,2,", "B B", &[]);
    check("wythoff --columns 1,2", "a b moves\n3 5 4 \n1 2 2 ", "B B", &[]);
    check("wythoff --columns 1,2", "a,b,moves\n3,5,4,\n1,2,2,", "B B", &[]);
}
