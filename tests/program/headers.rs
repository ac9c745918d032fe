//! The rules of docs/program.md for headers and the rows below them.
//!
//! In the box game, 2 boxes and 4 items below 30 give `B`, and 4 boxes and 2 items give `A`.

use crate::run::{check, check_stop};

#[test]
fn the_box_games_columns_are_chosen_by_name() {
    for table in [
        "items,boxes,limit,winner\n2,4,30,",
        "items (b),boxes (a),limit (n)\n2,4,30",
        "n_items\tn_boxes\tthe limit\n2\t4\t30",
        "n,items,boxes,limit\n17,2,4,30",
        "items,boxes left,boxes,limit\n2,1,4,30",
        "items boxes limit # as in my notes\n2 4 30",
        "(items, boxes, limit)\n(2, 4, 30)",
        "item,box,limit\n2,4,30",
        "numItems,numBoxes,limit\n2,4,30",
        "item,b,a,n\n1,2,4,30",
        "\"Items\nat start\",\"Boxes\nat start\",Limit\n2,4,30",
        "box_id,n_items,n_boxes,limit\n1,2,4,30",
        "id,numItems,numBoxes,Limit\n1,2,4,30",
        ",item,box,limit (n),\n0,2,4,30,",
        "a,b,n,time limit\n4,2,30,2000",
        "#items boxes limit\n2 4 30",
        "# n a b\nn a b\n30 4 2",
    ] {
        check("box", table, "A", &[]);
    }
}

#[test]
fn the_piles_are_chosen_by_name() {
    for table in [
        ",a,b\n0,3,5",
        "\ta\tb\n0\t3\t5",
        "Y;id;X\n3;4;5",
        "a (stones),x,b (stones)\n3,4,5",
        "#a b id\n3 5 1",
        "id,#a,#b\n1,3,5",
        "Pile 2,id,Pile 1\n3,1,5",
        "pile 1 (below 100),id,pile 2 (below 100)\n3,1,5",
        "a b %\n3 5 100",
        "a;b;one, two, three, four\n3;5;x",
        "Case #\ta\tb\n1\t3\t5",
        "name,a,b,note\nbig pile,3,5,small pile",
        "| name | a | b |\n|---|---|---|\n| round one | 3 | 5 |",
    ] {
        check("wythoff", table, "B", &[]);
    }
    let explained =
        "A take 4 from the second pile, leaving (3, 5); 5 moves remain, counting this one";
    check("wythoff --explain", "b,id,a\n9,1,3", explained, &[]);
    check("wythoff --explain", "second pile,first pile\n9,3", explained, &[]);
}

#[test]
fn the_piles_follow_their_names() {
    for (first, second) in [
        ("#a", "B (stones)"),
        ("x", "y"),
        ("Pile A", "pile_b"),
        ("1st pile", "2nd pile"),
        ("first pile", "2nd pile"),
        ("pile one", "pile two"),
        ("size of pile 1", "the second pile"),
        ("pile[0]", "pile[1]"),
        ("pile9", "pile10"),
        ("pile １", "pile ２"),
        ("pile 1 (below 100)", "pile 2 (below 10)"),
    ] {
        check("wythoff --winning-moves", format!("{first},{second}\n3,9"), "A 3,5", &[]);
        check("wythoff --winning-moves", format!("{second},{first}\n9,3"), "A 3,5", &[]);
    }
    for (left, right) in [("big pile (to 100)", "small pile (to 10)"), ("pile", "pile 2")] {
        check("wythoff --winning-moves", format!("{left},{right}\n3,9"), "A 3,5", &[]);
        check("wythoff --winning-moves", format!("{right},{left}\n3,9"), "A 3,5", &[]);
    }
    let message = ["line 3: this header stands below a row"];
    check("wythoff --winning-moves", "# a b\n3 9\n# b a\n9 3", "A 3,5 ? A 3,5", &message);
}

#[test]
fn plain_and_short_rows_follow_the_names_of_the_piles_too() {
    for (header, row) in [
        ("y x", "9 3"),
        ("b,a,note", "9,3"),
        ("b,a,note", "9,3,x"),
        ("b a moves", "9 3"),
        ("b,a,note", "99999999999999999999999,3"),
    ] {
        // Enough rows for the fast path.
        let table = format!("{header}\n{}", format!("{row}\n").repeat(20));
        check("wythoff --winning-moves", table, &["A 3,5"; 20].join(" "), &[]);
    }
    check("wythoff", "b,a,note\n5,3,x\n5,3", "B ?", &["line 3: expected 3 cells"]);
    check("wythoff", "b a moves\n7  9", "?", &["line 2: this row has fewer cells"]);
}

#[test]
fn a_header_may_be_a_comment() {
    for table in [
        "# items boxes limit\n2 4 30",
        "# id,n,b,a\n1,30,2,4",
        "# items (b), boxes (a), limit (n)\n2, 4, 30",
        "# items\tboxes\tlimit\n# saved today\n2\t4\t30",
        // It does not replace a header that is no comment.
        "items,boxes,limit\n# boxes, items, limit\n2,4,30",
    ] {
        check("box", table, "A", &[]);
    }
    check("wythoff", "# k,a,b\n2,3,\n2,3,5", "? B", &["line 2: a cell is empty"]);
    check("wythoff", "# k a b\n2 3 x\n2 3 5", "? B", &["line 2: not a number"]);
}

#[test]
fn a_comment_is_no_header_unless_the_first_case_has_its_shape() {
    for comment in ["# Largest values: n, a, b", "# k,a,b", "# see x, y, a (left), b (right), z"] {
        check("wythoff", format!("{comment}\n3,5\n3,4"), "B A", &[]);
    }
    check("wythoff", "# a,b,note\n3,5\n3,4,x", "B A", &[]);
    check_stop("box", "# id,items,boxes,limit\n2,4,30", "cannot tell which columns");
}

#[test]
fn prose_with_the_names_in_it_is_no_header() {
    for prose in [
        "Piles a and b\nResults",
        "first pile second pile",
        "Pile 1 Pile 2",
        "Format: a b",
        "a (stones) b (stones)",
        "# random a b pairs",
        "# a b misere play",
    ] {
        check("wythoff", format!("{prose}\n3 5\n3 4"), "B A", &[]);
    }
}

#[test]
fn a_header_with_another_separator_than_the_first_case_is_a_title() {
    for header in ["a,b", "a\tb", "id\ta\tb", "id,a,b", "first pile,second pile", "a|b"] {
        check("wythoff", format!("{header}\n3 5\n3 4"), "B A", &[]);
    }
    check("wythoff", "a b\n3, 5\n3,4", "B A", &[]);
    check("wythoff", "# a b\n3, 5\n3,4", "B A", &[]);
}

#[test]
fn the_latest_header_applies() {
    check("box", "a,b,n\nitems,boxes,limit\n2,4,30", "A", &[]);
}

#[test]
fn a_second_table_is_refused_at_its_header_and_read_in_its_own_order() {
    let message = ["line 3: this header stands below a row"];
    check("box", "boxes,items,limit\n2,4,30\nitems,boxes,limit\n2,4,30", "B ? A", &message);
    check("box", "\n2 4 30\nitems boxes limit\n2 4 30", "B ? A", &message);
    check("wythoff", "a,b\n3,5\na,b,slack\n1,3,1", "B", &["line 3: a column cannot set the rules"]);
    check("box", "# items boxes limit\n2 4 30\n# boxes items limit\n2 4 30", "A ? B", &message);
    for comment in ["# items,boxes,limit", "# big limit, many boxes, few items", "# n a b"] {
        check("box", format!("items,boxes,limit\n2,4,30\n{comment}\n2,4,30"), "A A", &[]);
    }
    let by_year = "boxes,items,limit,2025\n2,4,30,7\nitems,boxes,limit,2026\n2,4,30,7";
    check("box", by_year, "B ? A", &message);
    // These rows have the names of a header.
    check(
        "wythoff",
        "from,x,y,to\na,3,5,b\na,NA,NA,b\na,3,5,b",
        "B ? B",
        &["line 3: not a number"],
    );
    let table = "name,a,b,note\nbig pile,3,x,small pile\nbig pile,3,x,small pile\nx,3,5,y";
    check("wythoff", table, "? ? B", &["line 2: not a number", "line 3: not a number"]);
}

#[test]
fn counts_comments_and_empty_cells_work_below_a_header() {
    check("wythoff", "a,b\n2\n3,5\n3,4", "B A", &[]);
    check("wythoff", "2\nid,a,b,,\n# rows\n1,3,5,,,\n,,\n# 1,2,3\n2,3,4 # won, easily", "B A", &[]);
    check("wythoff", "a,b,\n3,5,a column with no name", "B", &[]);
}

#[test]
fn a_header_needs_no_rows() {
    for table in ["a,b\n", "Results\nid a b\n", "| a | b |\n|---|---|\n", "# a b\n"] {
        check("wythoff", table, "", &[]);
    }
}

#[test]
fn a_damaged_first_row_is_refused_and_not_skipped() {
    let no_number = ["line 2: not a number"];
    check("wythoff", "a,b,note\nNA,5,lost\n3,5,", "? B", &no_number);
    check("wythoff", "a,b\ninf,inf\n3,5", "? B", &no_number);
    check("wythoff", "a,b\nerror,#REF!\n3,5", "? B", &no_number);
    check("wythoff", "id,a,b\nfirst,three,five\nsecond,3,5", "? B", &no_number);
    check("wythoff", "a b note\nx 5 lost\n3 5 cold", "? B", &no_number);
    check("wythoff", "name,a,b\nfirst,,\nsecond,3,5", "? B", &["line 2: a cell is empty"]);
    check("wythoff", "\ta\tb\n0\t3\t\n1\t3\t5", "? B", &["line 2: a cell is empty"]);
    check("wythoff", "id,a,b\n1,,\n2,3,5", "? B", &["line 2: a cell is empty"]);
    check("wythoff", "id,a,b\n1,3,\n2,3,5", "? B", &["line 2: a cell is empty"]);
    check("wythoff", "a,b,note\n1,,\n3,5,x", "? B", &["line 2: a cell is empty"]);
    let misfit = ["line 2: expected"];
    check("wythoff", "a,b,note\nNA,5,lost,late\n3,5,", "? B", &misfit);
    check("wythoff", "name a b note\nround one 3 5 cold\nfinal 3 4 won", "? A", &misfit);
    check("wythoff", "id,a,b\n1,3\n2,3,5", "? B", &misfit);
    check("wythoff", "id a b\n1 3\n2 3 5", "? B", &misfit);
    check("wythoff", ",a,b\n0,3\n1,3,5", "? B", &misfit);
    check("wythoff", "a,b\n3,5,B", "?", &["line 2: expected 2 cells separated by commas"]);
}

#[test]
fn every_line_below_a_header_is_a_row() {
    for row in ["stones,stones", "three,five", "-,-", "Results", "Exported Dec 25 2026"] {
        check("wythoff", format!("a,b\n{row}\n3,5"), "? B", &["line 2: "]);
    }
    check("wythoff", "a,b\nx,y,z\nthree,five\n2\n3,5,1", "? ? B", &["line 3: ", "line 4: "]);
    check("wythoff", "# a,b\n3,x\n# a,b\n3,5", "? B", &["line 2: this row stands above"]);
    check("wythoff", "a,b\nthree,five\na,b\n3,5", "? B", &["line 2: this row stands above"]);
}

#[test]
fn a_row_of_totals_is_refused() {
    for label in ["Total", "TOTALS", "total:", "Grand Total", "Total (2 rows)", "**Sum**"] {
        let table = format!("name,a,b\nfirst,3,5\n{label},7,12");
        check("wythoff", table, "B ?", &["line 3: this is a row of totals"]);
    }
    check("box", "a b n name\n2 2 10 Total", "?", &["line 2: this is a row of totals"]);
    check("wythoff", "a,b,total,note,kind\n3,5,8,total defeat,sum", "B", &[]);
}

#[test]
fn a_column_of_rules_stops_the_program() {
    for table in ["a,b,slack\n1,2,0\n1,3,1", "is_misere a b\nyes 1 2", "# a,b,MISÈRE\n1,2,1"] {
        check_stop("wythoff", table, "line 1: a column cannot set the rules; give --slack");
    }
}

#[test]
fn a_full_width_comma_separates_only_where_the_row_needs_it() {
    check("wythoff", "name,a,b,note\n甲，1,3,5,\n乙,３,5,好，很好\n丙，3，4，好", "B B A", &[]);
    check("wythoff", "姓，名,a,b\n甲,3,5", "B", &[]);
}

#[test]
fn a_row_that_does_not_match_its_header_is_refused() {
    for (row, cause) in [
        ("3,5,cold,lost", "expected 3 cells separated by commas, as in the header, found 4"),
        ("3;5;cold", "expected 3 cells separated by commas, as in the header, found 1"),
        ("3,,5", "a cell is empty"),
    ] {
        let table = format!("a,b,note\n3,5,cold\n{row}\n3,4,");
        check("wythoff", table, "B ? A", &[&format!("line 3: {cause}")]);
    }
}

#[test]
fn each_tab_separates() {
    let table = "a\tb\tnote\n3\t5\t\n3\t\t5\n3\t4\twon, in two; no more";
    check("wythoff", table, "B ? A", &["line 3: a cell is empty"]);
}

#[test]
fn a_header_that_adds_nothing_accepts_plain_cases() {
    check("wythoff", "a\tb\n3\t5\n3\t\t4\n4 7", "B A B", &[]);
    check("wythoff", "a,b,note\n3,5\n3,4,x", "B A", &[]);
    let table = "a,b,note\n3,5,\n3,4\n4,7,cold\n3,4";
    check("wythoff", table, "B A B ?", &["line 5: expected 3 cells"]);
    check("wythoff", "a\t\tb\n3\t\t5\n\t3\t4\n12345678\t4", "B A A", &[]);
}

#[test]
fn a_short_row_between_blanks_is_read_only_if_its_blanks_show_that_no_number_is_lost() {
    for (header, row) in [
        ("a b moves", "3 5"),
        ("a b moves", "3 5 "),
        ("a b moves note", "3 5  "),
        ("a   b   moves", "12  20"),
        ("   a    b  moves", "  12   20"),
        (" pile1    pile2    moves", "  12        20"),
        ("pile1 pile2 moves", "    3     5      "),
        ("pile_α  pile_β  moves", "     3       5"),
        // These rows are not short.
        ("a b", "  3   5"),
        ("a b moves", " 3  5 \"\""),
    ] {
        check("wythoff", format!("{header}\n{row}"), "B", &[]);
    }
    for (header, row) in [
        ("a b moves", " 12 9"),
        ("a b moves", "7  9"),
        ("a b moves", "\t12\t9"),
        ("pile1 pile2 moves", "1234  9"),
        ("pile1 pile2 moves", " 1234 9"),
        ("\"pile 1\" \"pile 2\" \"moves\"", "12345  9"),
        ("a   b   moves", "7       9"),
        (" a  b moves", "   12     9"),
    ] {
        // Enough rows for the fast path.
        let good = "3 5\n".repeat(9);
        let answers = format!("? {0} ? {0}", ["B"; 9].join(" "));
        let messages = ["line 2: this row has fewer cells", "line 12: this row has fewer cells"];
        let table = format!("{header}\n{row}\n{good}{row}\n{good}");
        check("wythoff", table, &answers, &messages);
    }
    check("box", "a b n moves\n2  10 7\n2 2 10", "? A", &["line 2: this row has fewer cells"]);
}
