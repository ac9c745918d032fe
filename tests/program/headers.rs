//! The rules of docs/program.md for headers and the rows below them.
//!
//! In the box game, 2 boxes and 4 items below 30 give `B`, and 4 boxes and 2 items give `A`.

use crate::run::check;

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
        "# n a b\nn a b\n30 4 2",
    ] {
        check("box", table, "A", &[]);
    }
}

#[test]
fn a_loose_name_warns_where_there_was_a_choice() {
    for (table, [boxes, items, limit]) in [
        ("col_b,col_a,col_n,a^b\n2,4,30,16", ["col_a", "col_b", "col_n"]),
        ("box_id,n_items,n_boxes,limit\n1,2,4,30", ["n_boxes", "n_items", "limit"]),
        ("id\tboxes\titems\tlimit (s)\n1\t4\t2\t30", ["boxes", "items", "limit (s)"]),
    ] {
        let warning = format!(
            "line 1: warning: took {boxes:?} for the boxes, {items:?} for the items and {limit:?}"
        );
        check("box", table, "A", &[&warning]);
    }
    // A column with no name is no choice.
    check("box", ",n_boxes,n_items,limit,\n0,4,2,30,", "A", &[]);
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
        let messages = ["line 2: expected 3 numbers", "line 1: warning: this may be a header"];
        check("box", format!("{header}\n2,4,30,9"), "?", &messages);
    }
}

#[test]
fn a_header_that_the_first_case_does_not_fit_is_a_title() {
    for header in ["a,b", "id a b", "a\tb", "id,a,b", "first pile,second pile"] {
        check("wythoff", format!("{header}\n3 5\n3 4"), "B A", &[]);
    }
    check("wythoff", "a b\n3, 5\n3,4", "B A", &[]);
    check("wythoff", "a,b,note\n3,5\n3,4,x", "B ?", &["line 3: expected 2 numbers"]);
    let unused = ["line 1: warning: this may be a header"];
    check("box", "Cases of a b n\n2 2 10", "A", &unused);
    check("box", "Five cases a b n\n2 2 10 # won", "A", &unused);
}

#[test]
fn the_nearest_header_that_fits_applies() {
    check("box", "a,b,n\nitems,boxes,limit\n2,4,30", "A", &[]);
    let skipped = ["line 3: warning: skipped as a title"];
    check("box", "a,b,n\nitems,boxes,limit\nCases a b n\n2,4,30", "A", &skipped);
    check("box", "a b n\n# boxes, items, limit\nid a b n\n2 2 10\n# n a b\n", "A", &skipped);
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
fn a_title_below_a_header_gets_a_warning() {
    let warning = ["line 2: warning: skipped as a title"];
    for top in ["a,b\nstones,stones", "a,b\n-,?", "a b\n[Round 2]", "a b\nExported Dec 25 2026"] {
        check("wythoff", format!("{top}\n3 5"), "B", &warning);
    }
    check("wythoff", "id a note b\nPile 1 Pile 2\n3 5", "B", &warning);
    check("wythoff", "id,a,b,note\nfirst,3,x\nsecond,3,5,x", "B", &warning);
    check("wythoff", "a,b\nResults\n3,5", "B", &warning);
    check("wythoff", "a b\nMy own cases\n3 5", "B", &warning);
    // A sentence is no header, so the next line is no row.
    check("wythoff", "Piles a and b\np 5 q r\n3 5", "B", &warning);
    check("wythoff", "Piles a and b\nResults\n3 5", "B", &[]);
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
    let table = "a,b,note\n3,5,\"tried\n4,x,lost\n\n\"\"ok\"\"\"\n3,4,x\n3,x,";
    check("wythoff", table, "B A ?", &["line 7: "]);
}

#[test]
fn a_quoted_cell_warns_if_it_joins_two_good_rows() {
    let warning = ["line 2: warning: a quoted cell runs to line 3"];
    for table in [
        "a,b,who\n3,5,\"\n3,4,\"",
        "who,a,b\n\",3,4\n\",3,5",
        "a;who;b\n3;\";4\n7;\";5",
        "a b who\n3 5 \"\n3 4 \"",
        "name,a,b,who\n\"x, y\",3,5,\"\nz,3,4,\"",
        "a,b,note\n3,5,\"tried\n4,6,lost\"",
    ] {
        check("wythoff", table, "B", &warning);
    }
    let warning = ["line 2: warning: a quoted cell runs to line 4"];
    check("box", "a,b,n,who\n4,2,30,\"\n2,4,30,x\n2,4,30,\"", "A", &warning);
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
