//! Whole files as people save them, each of which is easy to misread or to explain badly.

use crate::run::{check, check_stop, run};

#[test]
fn a_title_above_the_header() {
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
fn the_order_of_the_box_games_columns() {
    check_stop("box", "balls bins max\n4 1 10\n", "--columns");
    check_stop("box", "Item,Boxes,Balls,Limit\n1,1,4,10\n", "--columns");
    check_stop("box", "boxes,items,n,time limit\n1,4,10,2000\n", "--columns");
    check_stop("box", "# exponent, base, limit\n4 1 10\n", "--columns");
    check_stop("box", "# columns: items boxes limit\n2 4 30\n", "--columns");
    check_stop("box", "items boxes limit\n2,4,30\n", "--columns");
    check_stop("box", "# columns are items, boxes and limit\n4 1 10\n", "--columns");
    check_stop("box", "# small limit, many boxes, few items\n2 2 10\n", "--columns");
    check("box", "n_items,n_boxes,limit,winner\n2,4,30,\n", "A", &[]);
}

#[test]
fn the_order_of_the_piles() {
    for table in [
        "b,a\n9,3\n",
        "second pile,first pile\n9,3\n",
        "id,pile2,pile1\n1,9,3\n",
        "small pile,big pile\n3,9\n",
    ] {
        check("wythoff --winning-moves", table, "A 3,5", &[]);
    }
    check("wythoff --winning-moves --columns 1,2", "b,a\n9,3\n", "A 5,3", &[]);
}

#[test]
fn a_header_in_a_comment() {
    check("box", "# items boxes limit\n2 4 30\n", "A", &[]);
    check("wythoff", "# k,a,b\n2,3,5\n", "B", &[]);
}

#[test]
fn a_plain_comment() {
    check("wythoff", "# Largest values: n, a, b\n3,5\n", "B", &[]);
    check_stop("box", "# n <= 10^9, a <= 10000, b <= 30\n2 2 10\n", "--columns");
    check("box", "# easy, medium, hard\n2 2 10\n", "A", &[]);
}

#[test]
fn a_column_of_rules() {
    check_stop("wythoff", "a,b,slack\n1,2,0\n1,3,1\n", "--slack");
    check("wythoff --slack 1 --columns a,b", "a,b,slack\n1,3,1\n", "B", &[]);
}

#[test]
fn other_names_for_the_columns() {
    let table = ",game,player,from_row,from_col,seconds\n0,1,bot,9,12,1.46\n1,1,bot,3,5,\n2,2,bot,4,7,0.5\n";
    check_stop("wythoff", table, "--columns");
    let table = ",game,player,from_row,from_col,seconds\n0,1,bot,9,12,1.46\n1,1,bot,3,5,\n";
    check("wythoff --columns from_row,from_col", table, "A B", &[]);
    let table =
        "| k | low = ⌊kφ⌋ | high = low + k |\n|---|---|---|\n| 1 | 1 | 2 |\n| 2 | 3 | 5 |\n";
    check_stop("wythoff", table, "--columns");
    let table =
        "| k | low = ⌊kφ⌋ | high = low + k |\n|---|---|---|\n| 1 | 1 | 2 |\n| 2 | 3 | 5 |\n";
    check("wythoff --columns 2,3", table, "B B", &[]);
    check("box --columns bins,balls,max", "Balls;Bins;Max\n4;1;10\n", "A&B", &[]);
    check("box --columns 2,1,3", "balls bins max\n4 1 10\n", "A&B", &[]);
    check("wythoff --columns 1,2", "3 5 cold\n3 4 won\n", "B A", &[]);
    check_stop("wythoff --columns low,high", "a,b\n3,5\n", "--columns");
    check("wythoff", "Heap 1,Heap 2\n3,5\n", "B", &[]);
    check("wythoff", "V1,V2\n3,5\n", "B", &[]);
    check("wythoff --columns 2,3", "\"\",\"0\",\"1\"\n\"0\",\"3\",\"5\"\n", "B", &[]);
    check_stop("wythoff", "x,y,take_pile1,take_pile2\n3,5,0,1\n", "--columns");
    check("wythoff", "#a,b,note\n3,5,x\n", "B", &[]);
}

#[test]
fn a_title() {
    check("wythoff", "Saved March 3 2026\n\nx,y\n3,5\n", "B", &[]);
    check("wythoff", "Cases for round 3\n2\n3 5\n3 4\n", "B A", &[]);
    check("wythoff", "Round 2 of 3\n3 5\n", "B", &[]);
    check("box", "Club finals\n2 2 10\n", "A", &[]);
    check("box", "Round 2\nitems,boxes,limit\n4,1,10\n", "A&B", &[]);
}

#[test]
fn a_damaged_first_row() {
    check("wythoff", "first,3,x\n3,4\n", "? A", &["line 1: "]);
    check("wythoff", "Input: 3 5\n3 4\n", "? A", &["line 1: "]);
    check("wythoff", "a=3, b=5\n3,4\n", "? A", &["line 1: "]);
    check("wythoff", "NA,NA\n3,4\n", "? A", &["line 1: "]);
    check("wythoff", "1e18 2e18\n3 4\n", "? A", &["line 1: "]);
    check("wythoff", "a,b\nthree,five\n3,4\n", "? A", &["line 2: "]);
    check("wythoff", "id,a,b\n1,,\n2,3,5\n", "? B", &["line 2: "]);
    check("wythoff", "\ta\tb\n0\t3\t\n1\t3\t5\n", "? B", &["line 2: "]);
    check("wythoff", "n,m,answer\n3,5,B\n\na,b\n3,4\n", "? A", &["line 2: "]);
    check("wythoff", "about 3,unknown\n3,5\n", "? B", &["line 1: "]);
    check("wythoff", "missing,missing\n3,5\n", "? B", &["line 1: "]);
    check("wythoff --columns 2,3", "Ann,,\nBob,3,5\n", "? B", &["line 1: "]);
    check("wythoff", "| a | b |\n|---|---|\n| - | - |\n| 3 | 5 |\n", "? B", &["line 3: "]);
}

#[test]
fn quotes() {
    check("wythoff", "a,b,who\n3,5,x\n7,9,\"\n4,7,\"\n", "B ?", &["line 3: a quoted cell"]);
    check("wythoff", "a,b,note\n3,5,\"\nx\"\n3,4,y\n", "B A", &[]);
    check("wythoff", "a,b,note\n3,5,\"\n1,1,x\"\n", "?", &["line 2: a quoted cell"]);
    check("wythoff", "a,b,note\n3,5,\"tried\nand lost\"\n3,4,x\n", "B A", &[]);
}

#[test]
fn floats() {
    check("wythoff", "a,b\n3.0,5.0\n1618.00,2618.00\n", "B B", &[]);
    check(
        "wythoff",
        "1.618E+03 2.618E+03\n3.000000000000000000e+00 4.000000000000000000e+00\n",
        "B A",
        &[],
    );
    let table = "a,b\n1.23457E+17,5\n72723460248141001.0,5\n3.5,5\n";
    check("wythoff", table, "? ? ?", &["line 2: ", "line 3: ", "line 4: "]);
    check("wythoff", "a;b\n1.000;5\n", "?", &["line 2: \"1.000\" may have a thousands separator"]);
    check("wythoff", "3E+00,5E+00\n", "B", &[]);
    let message = "line 2: \"1,0000\" may have a thousands separator";
    check("wythoff", "a,b\n\"1,0000\",5\n", "?", &[message]);
    check("wythoff", "a;b\n3,0000;5,0000\n", "B", &[]);
}

#[test]
fn a_row_of_totals() {
    check(
        "wythoff",
        "name,a,b\nfirst,3,5\nsecond,4,7\nTotal,7,12\n",
        "B B ?",
        &["line 4: this is a row of totals, not a case"],
    );
}

#[test]
fn no_rows() {
    check("wythoff", "a,b\n", "", &[]);
}

#[test]
fn row_numbers() {
    let printed = "   a  b won by\n0  3  5      B\n";
    check_stop("wythoff", printed, "row number");
    check_stop("wythoff --columns a,b", printed, "row number");
    check("wythoff --columns 2,3", printed, "B", &[]);
    check_stop("wythoff", "   a  b w\n0  3  5  \n", "row number");
    check_stop("wythoff", "\"a\"\t\"b\"\t\"note\"\n\"2\"\t3\t5\t\"\"\n", "row number");
    let header = r#""a" "b" "note""#;
    check_stop("wythoff", format!("{header}\n\"1\" 4 7 \"x\"\n\"2\" 3 5 \"\"\n"), "--columns");
    let table = format!("{header}\n\"1\" 3 5 \"\"\n\"2\" 4 7 \"x\"\n");
    check("wythoff --columns 2,3", table, "B B", &[]);
    check_stop("wythoff", "\"a\" \"b\"\n\"1\" 3 5\n\"2\" 4 7\n", "row number");
    let table = "   a     b    score\n  20    12        7\n   3     4        8\n";
    check("wythoff", table, "B A", &[]);
}

#[test]
fn bars() {
    check("wythoff", "| note | a | b | r |\n|-|-|-|-|\n| x\\|7 | 3 | 5 | |\n", "B", &[]);
    check("wythoff", "id | a | b | r\n-|-|-|-\n| 1 | 3 | 5 | |\n", "B", &[]);
    check("wythoff --columns 2,3", "|id|a|b\n|-|-|-\n|1|3|5\n", "B", &[]);
    check("wythoff", "3|5\n3|4\n", "B A", &[]);
}

#[test]
fn a_ruled_line() {
    check("wythoff", "+---+---+\n| a | b |\n+---+---+\n| 3 | 5 |\n+---+---+\n", "B", &[]);
    check("wythoff", "```csv\na,b\n3,5\n```\n", "B", &[]);
}

#[test]
fn one_number_on_a_line() {
    let run = run("wythoff", "3\n5\n4\n7\n");
    assert_eq!((&run.answers()[..], run.status), ("? ? ?", 1));
    assert!(run.stderr.contains("give one whole case on each line"), "{run:?}");
}

#[test]
fn column_numbers() {
    let message = ["line 1: these cells count from 0, as in the header"];
    check("wythoff", "0,1\n3,5\n", "? B", &message);
    check("wythoff", " 0  1\n 3  5\n12 20\n", "? B B", &message);
    check("wythoff", "0 1\n3 5\n", "A B", &[]);
    check("wythoff", "a,b\n0,1\n3,5\n", "A B", &[]);
    let appended = ",0,1\n0,3,5\n,0,1\n0,3,4\n";
    check("wythoff --columns 2,3", appended, "B ? A", &["line 3: this header"]);
}

#[test]
fn numbered_columns_beside_named_ones() {
    check("wythoff --columns 2,3", ",0,1,winner\n0,3,5,B\n1,4,7,B\n", "B B", &[]);
    let markdown = "|    |   0 |   1 | winner   |\n|---:|----:|----:|:---------|\n|  0 |   3 |   5 | B        |\n";
    check("wythoff --columns 2,3", markdown, "B", &[]);

    let message = ["line 1: these cells count from 0, as in the header"];
    check("wythoff --columns 1,2", "0,1,winner\n3,5,B\n4,7,B\n", "? B B", &message);
    check("wythoff --columns 2,3", "index,0,1\n0,3,5\n1,4,7\n", "? B B", &message);
    check("wythoff --columns 1,2", "0,1,0\n3,5,B\n4,7,B\n", "? B B", &message);
    check("box --columns 2,3,4", "0,1,2,3,winner\ng1,2,2,10,A\n", "? A", &message);
    let message = ["line 1: these cells count from 1, as in the header"];
    check("wythoff --columns 2,3", ",1,2\n0,3,5\n1,4,7\n", "? B B", &message);
    let message = ["line 2: these cells count from 0, as in the header"];
    check("wythoff", "# made by gen.py, seed 7\n0,1\n3,5\n", "? B", &message);

    check("wythoff --columns 1,2", "1,2,B\n3,5,B\n", "B B", &[]);
    check("wythoff --columns 2,3", "0,1,500\n1,3,5\n", "A B", &[]);
    check("wythoff --columns 1,2", "a,b,winner\n0,1,A\n3,5,B\n", "A B", &[]);
    check("wythoff", "(0, 1)\n(3, 5)\n", "A B", &[]);
    check("wythoff", "# left,right\n0,1\n3,5\n", "A B", &[]);
}

#[test]
fn an_empty_cell_between_blanks() {
    check_stop("wythoff", "\"a\" \"b\" \"winner\"\n\"1\" 3 5 \n", "row number");
    check("wythoff", "a   b   moves\n3   5        \n    12  9    \n", "B ?", &["line 3: "]);
    check("wythoff", "a   b   winner\n3   5         \n3   4         \n", "B A", &[]);
}

#[test]
fn tabs_below_a_header_with_blanks() {
    let table = "id a b\n\t1\t3\t5\n\t2\t4\t7\n";
    check("wythoff --columns 2,3", table, "B B", &[]);
    check("wythoff", table, "B B", &[]);
    check("wythoff --columns 1,2", "left right moves\n3\t\t5\t4\n", "B", &[]);
}

#[test]
fn a_comment_with_a_formula() {
    let list = "# items boxes limit <= 10^9\n4 1 10\n";
    check_stop("box", list, "--columns");
    check("box --columns 2,1,3", list, "A&B", &[]);
}

#[test]
fn json() {
    check("wythoff", "{\"a\": 3, \"b\": 5}\n", "?", &["line 1: JSON is not read"]);
}

#[test]
fn an_indented_first_case() {
    let message = ["line 1: these cells count from 0, as in the header"];
    check("wythoff", " 0 1 # won\n3 5 # lost\n", "? B", &message);
    check("wythoff --columns 1,2", " 0 1 A\n3 5 B\n4 7 B\n", "? B B", &message);
    check("wythoff", "\t0\t1\n3\t5\n", "? B", &message);
    check("wythoff", "a b\n 0 1 # won\n3 5 # lost\n", "A B", &[]);
    check("wythoff --columns 2,3", "   0  1 moves\n0  3  5      \n1  4  8   4,7\n", "B A", &[]);
    check("wythoff --columns 1,2", ",0,1\n3,5,9\n", "B", &[]);
}

#[test]
fn words_around_the_names_of_the_piles() {
    let command = "wythoff --winning-moves";
    check(command, "# two columns: pile1, pile2\n9,3\n", "A 5,3", &[]);
    let sets = "# set 1: pile1, pile2\n9,3\n# set 2: pile1, pile2\n9,3\n";
    check(command, sets, "A 5,3 A 5,3", &[]);
    check(command, "pile1_y,pile2_x\n9,3\n", "A 5,3", &[]);
    check(command, "round1_pile2,round1_pile1\n9,3\n", "A 3,5", &[]);
    check(command, "# Pile 2,Pile 1\n9,3\n", "A 3,5", &[]);
    check_stop(command, "# sorted by pile 2, then pile 1\n9,3\n", "--columns");
}

#[test]
fn a_cell_with_a_blank_between_tabs() {
    let message = ["line 2: the table is split at blanks, but this row's tabs give another case; \
        put tabs between the cells of the header and of every row, or start a title with \"# \""];
    let command = "wythoff --columns 2,3";
    for row in ["Game 1\t3\t5\t", "Game 1\t3\t5"] {
        check(command, format!("Results of the finals\n{row}\n"), "?", &message);
        check(command, format!("# Results of the finals\n{row}\n"), "B", &[]);
    }
    check("wythoff", "name a b note\nGame 1\t3\t5\t\n", "?", &message);
    check("wythoff", "name\ta\tb\tnote\nGame 1\t3\t5\t\n", "B", &[]);
    check("box", "name a b n score\nGame 1\t2\t3\t99\t\n", "?", &message);

    check(command, "Results of the finals\nGame 1\t\t3\t5\n", "?", &message);
    check("wythoff", "name a b score\nGame 1\t\t3\t5\t\n", "?", &message);
    check("wythoff", "name note a b time\nGame No 1\t\t3\t5\n", "?", &message);

    check("wythoff", "id name a b score\n1 Ann\t\t3\t5\t9\n", "B", &[]);
    check("wythoff", "name game a b\nAnn 1\t3\t5\n", "B", &[]);
    check("wythoff", "name a b\n\"Game 1\"\t3\t5\n", "B", &[]);
    check("wythoff", "id a b\n\t1\t3\t5\t# lost\n", "B", &[]);
}

#[test]
fn a_comma_inside_a_cell_between_blanks() {
    for table in [
        "k low high pair state\n2 3 5 (3,5) cold\n",
        "k low high pair state\n2 3 5 (3, 5) cold\n",
        "k low high pair state\n2 3 5 (3,5)\n",
    ] {
        check_stop("wythoff", table, "--columns");
        check("wythoff --columns 2,3", table, "B", &[]);
    }
    check("wythoff", "left,right\n3 , -5\n", "?", &["line 2: not a number"]);
    check("wythoff", "left;right\n1 000 000;5\n", "?", &["line 2: \"1 000 000\" may have a"]);
}
