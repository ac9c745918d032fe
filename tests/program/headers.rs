//! The rules of docs/program.md for headers, and for the box game's order of columns.
//!
//! In the box game, 2 boxes and 4 items below 30 give `B`, and 4 boxes and 2 items give `A`.

use crate::run::check;

#[test]
fn the_box_games_columns_are_chosen_by_name() {
    for table in [
        "items,boxes,limit,winner\n2,4,30,",
        "items (b),boxes (a),limit (n)\n2,4,30",
        "n_items\tn_boxes\tthe limit\n2\t4\t30",
        "col_b,col_a,col_n,a^b\n2,4,30,16",
        "n,items,boxes,limit\n17,2,4,30",
        "items,boxes left,boxes,limit\n2,1,4,30",
        "items boxes limit # as in my notes\n2 4 30",
        "(items, boxes, limit)\n(2, 4, 30)",
        "item,box,limit\n2,4,30",
        "numItems,numBoxes,limit\n2,4,30",
        "box_id,n_items,n_boxes,limit\n1,2,4,30",
        "item,b,a,n\n1,2,4,30",
        "\"Items\nat start\",\"Boxes\nat start\",Limit\n2,4,30",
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
        "a,b,pile1,pile2\n1,1,3,5",
        "a;b;one, two, three, four\n3;5;x",
        "Case #\ta\tb\n1\t3\t5",
        "name,a,b,note\nbig pile,3,5,small pile",
        "| name | a | b |\n|---|---|---|\n| round one | 3 | 5 |",
    ] {
        check("wythoff", table, "B", &[]);
    }
    let explained =
        "A take 4 from the first pile, leaving (5, 3); 5 moves remain, counting this one";
    check("wythoff --explain", "b,id,a\n9,1,3", explained, &[]);
}

#[test]
fn names_that_leave_a_choice_make_no_header() {
    for header in ["a,b,x,y", "a,b,a,c", "p,q,A wins,B wins", "pile a,pile b,pile c,id"] {
        check("wythoff", format!("{header}\n3,5,1,1"), "?", &["line 2: expected 2 numbers"]);
    }
    for header in ["boxes,items,limit,boxes", "boxes,items,n,max", "numBoxes,numItems,limit,item"] {
        check("box", format!("{header}\n2,4,30,9"), "?", &["line 2: expected 3 numbers"]);
    }
}

#[test]
fn a_header_that_the_first_case_does_not_fit_is_a_title() {
    for header in ["a,b", "id a b", "a\tb", "id,a,b", "1st pile,2nd pile"] {
        check("wythoff", format!("{header}\n3 5\n3 4"), "B A", &[]);
    }
    check("wythoff", "a b\n3, 5\n3,4", "B A", &[]);
    check("wythoff", "a,b,note\n3,5\n3,4,x", "B ?", &["line 3: not a number"]);
    check("box", "Cases of a b n\n2 2 10", "A", &[]);
    check("box", "Five cases a b n\n2 2 10 # won", "A", &[]);
}

#[test]
fn the_nearest_header_that_fits_applies() {
    check("box", "a,b,n\nitems,boxes,limit\nCases a b n\n2,4,30", "A", &[]);
    check("box", "a b n\n# boxes, items, limit\nid a b n\n2 2 10\n# n a b\n", "A", &[]);
}

#[test]
fn counts_comments_and_empty_cells_work_below_a_header() {
    check("wythoff", "a,b\n2\n3,5\n3,4", "B A", &[]);
    check("wythoff", "a,b,note\n2,,\n3,5,x\n3,4,y", "B A", &[]);
    check("wythoff", "2\nid,a,b,,\n# rows\n1,3,5,,,\n,,\n# 1,2,3\n2,3,4 # won, easily", "B A", &[]);
    check("wythoff", "a,b,\n3,5,a column with no name", "B", &[]);
}

#[test]
fn a_damaged_first_row_is_refused_and_not_skipped() {
    let no_number = ["line 2: not a number"];
    check("wythoff", "a,b,note\nNA,5,lost\n3,5,", "? B", &no_number);
    check("wythoff", "a,b\ninf,inf\n3,5", "? B", &no_number);
    check("wythoff", "a,b\nerror,#REF!\n3,5", "? B", &no_number);
    check("wythoff", "id,a,b\nfirst,three,five\nsecond,3,5", "? B", &no_number);
    check("wythoff", "a b note\nx 5 lost\n3 5 cold", "? B", &no_number);
    check("wythoff", "name,a,b\nfirst,,\nsecond,3,5", "? B", &["line 2: a field is empty"]);
    check("wythoff", "\ta\tb\n0\t3\t\n1\t3\t5", "? B", &["line 2: a field is empty"]);
    check("wythoff", "id,a,b\n1,,\n2,3,5", "? B", &["line 2: a field is empty"]);
    let misfit = ["line 2: expected"];
    check("wythoff", "a,b,note\nNA,5,lost,late\n3,5,", "? B", &misfit);
    check("wythoff", "name a b note\nround one 3 5 cold\nfinal 3 4 won", "? A", &misfit);
    check("wythoff", "a,b\n0,3,5", "?", &["line 2: expected 2 cells separated by commas"]);
}

#[test]
fn a_title_below_a_header_gets_a_warning_if_it_is_like_a_row() {
    let warning = ["line 2: warning: skipped as a title"];
    for top in ["a,b\nstones,stones", "a,b\n-,?", "a b\n[Round 2]", "a b\nExported Dec 25 2026"] {
        check("wythoff", format!("{top}\n3 5"), "B", &warning);
    }
    check("wythoff", "id a note b\nPile 1 Pile 2\n3 5", "B", &warning);
    check("wythoff", "id,a,b,note\nfirst,3,x\nsecond,3,5,x", "B", &warning);
    for top in ["a b\n--- ---", "a,b\nResults", "a b\nMy own cases", "Piles a and b\np 5 q r"] {
        check("wythoff", format!("{top}\n3 5"), "B", &[]);
    }
}

#[test]
fn a_column_of_rules_is_named_in_a_warning() {
    let warning = ["line 1: warning: a column cannot set the rules"];
    check("wythoff", "a,b,slack\n1,2,0\n1,3,1", "B A", &warning);
    check("wythoff", "is_misere a b\nyes 1 2", "B", &warning);
}

#[test]
fn a_full_width_comma_separates_only_where_the_row_needs_it() {
    check("wythoff", "name,a,b,note\n甲，1,3,5,\n乙,３,5,好，很好\n丙，3，4，好", "B B A", &[]);
    check("wythoff", "姓，名,a,b\n甲,3,5", "B", &[]);
}

#[test]
fn a_quoted_cell_may_have_line_breaks() {
    let table = "a,b,note\n3,5,\"tried\n4,6,lost\n\n\"\"ok\"\"\"\n3,4,x\n3,x,";
    check("wythoff", table, "B A ?", &["line 7: "]);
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

#[test]
fn quotes_protect_a_separator_in_a_note() {
    let rows = "\"x, y\",3,5\n\"say \"\"a, b\"\"\",3,4\n5\" nail; see # 4,\"4\",7";
    check("wythoff", format!("note,a,b\n{rows}"), "B A B", &[]);
    check("wythoff", "note a b\n\"two words\"\t3 5", "B", &[]);
    check("wythoff", "a, b, note\n3, 5, \"x, y\"", "B", &[]);
}

#[test]
fn a_row_that_does_not_match_its_header_is_refused() {
    for (row, cause) in [
        ("3,5,cold,lost", "expected 3 cells separated by commas, as in the header, found 4"),
        ("3;5;cold", "expected 3 cells separated by commas, as in the header, found 1"),
        ("3,,5", "a field is empty"),
    ] {
        let table = format!("a,b,note\n3,5,cold\n{row}\n3,4,");
        check("wythoff", table, "B ? A", &[&format!("line 3: {cause}")]);
    }
}

#[test]
fn each_tab_separates() {
    let table = "a\tb\tnote\n3\t5\t\n3\t\t5\n3\t4\twon, in two; no more";
    check("wythoff", table, "B ? A", &["line 3: a field is empty"]);
}

#[test]
fn a_header_that_adds_nothing_accepts_plain_cases() {
    check("wythoff", "a\tb\n3\t5\n3\t\t4\n4 7", "B A B", &[]);
    let table = "a,b,note\n3,5,\n3,4\n4,7,cold\n3,4";
    check("wythoff", table, "B A B ?", &["line 5: expected 3 cells"]);
    check("wythoff", "a\t\tb\n3\t\t5\n\t3\t4\n12345678\t4", "B A A", &[]);
}

#[test]
fn the_box_game_stops_where_the_order_is_in_doubt() {
    let message = "line 2: the columns must come in the order boxes, items, limit";
    for top in [
        "# n a b",
        "# columns: items boxes limit",
        "# items (b), boxes (a), limit (n)",
        "n|a|b",
        "No of items  No of boxes  Limit",
        "items,boxes,max",
        "# of items,# of boxes,Limit",
        "max,boxes,items",
        "number of items,number of boxes,maximum",
        // Headers that the first case does not fit.
        "Items,Boxes,LIMIT",
        "items boxes limit winner",
    ] {
        check("box", format!("1\n{top}\n2 4 30\n"), "", &[message]);
    }
    check("box", "1\nitems boxes limit\n2, 4, 30", "", &[message]);
    check("wythoff", "# n a b\nn a b\n3 5\n", "B", &[]);
}

#[test]
fn the_box_game_warns_of_a_line_that_may_be_a_header() {
    for top in [
        "balls,bins,max",
        "balls bins max",
        "No of balls  No of bins  Max",
        "max,boxes,items,winner",
        "items boxes max",
        "Cases of n a b",
        "The limit on boxes and items",
        "# n is the limit, a the boxes, b the items",
        "# until n <= a^b",
        "# Test cases, box game, small limits",
    ] {
        check("box", format!("{top}\n2 4 30\n"), "B", &["line 1: warning: this may be a header"]);
    }
}

#[test]
fn other_lines_leave_no_doubt_about_the_order() {
    for top in [
        "# n <= 10^9, a <= 10000, b <= 30",
        "# columns: boxes items limit",
        "# Limits: a, b, n",
        "# three short words",
        "Box game results",
        "boxes,items,max",
        "n,boxes,items,limit",
    ] {
        check("box", format!("{top}\n2 4 30\n"), "B", &[]);
    }
}
