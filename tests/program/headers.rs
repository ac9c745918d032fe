//! The rules of docs/program.md for headers, and for the box game's order of columns.
//!
//! In the box game, 2 boxes and 4 items below 30 give `B`, and 4 boxes and 2 items give `A`.

use crate::run::check;
use crate::support::{hard_box_cases, hard_wythoff_cases};

#[test]
fn the_box_games_columns_are_chosen_by_name() {
    for table in [
        "items,boxes,limit,winner\n2,4,30,",
        "items (b),boxes (a),limit (n)\n2,4,30",
        "n a b\n30 4 2",
        "Items;BOXES;Limit\n2;4;30",
        "\"a\";\"n\";\"b\"\n4;30;2",
        "n_items\tn_boxes\tthe limit\n2\t4\t30",
        "col_b,col_a,col_n,a^b\n2,4,30,16",
        "n,items,boxes,limit\n17,2,4,30",
        "items,boxes left,boxes,limit\n2,1,4,30",
        "items boxes limit # as in my notes\n2 4 30",
        "(items, boxes, limit)\n(2, 4, 30)",
    ] {
        check("box", table, "A", &[]);
    }
    check("box", "boxes,items,limit\n2,4,30", "B", &[]);
}

#[test]
fn the_piles_are_chosen_by_name() {
    for table in [
        ",a,b\n0,3,5",
        "\"\",\"a\",\"b\"\n\"1\",3,5",
        "\ta\tb\n0\t3\t5",
        "name,a,b\nfirst,3,5",
        "1st pile,2nd pile\n3,5",
        "Y;id;X\n3;4;5",
        "id a b\n1 3 5",
        "a (stones),x,b (stones)\n3,4,5",
        "a,b,pile1,pile2\n1,1,3,5",
        "a;b;one, two, three, four\n3;5;x",
        "Case #\ta\tb\n1\t3\t5",
    ] {
        check("wythoff", table, "B", &[]);
    }
    let explained =
        "A take 4 from the first pile, leaving (5, 3); 5 moves remain, counting this one";
    check("wythoff --explain", "b,id,a\n9,1,3", explained, &[]);
}

#[test]
fn names_that_leave_a_choice_make_no_header() {
    for header in ["a,b,x,y", "a,b,a,c", "p,q,A wins,B wins", "pile 1,pile 2,pile 3,id"] {
        check("wythoff", format!("{header}\n3,5,1,1"), "?", &["line 2: expected 2 numbers"]);
    }
    for header in ["boxes,items,limit,boxes", "boxes,items,n,max"] {
        check("box", format!("{header}\n2,4,30,9"), "?", &["line 2: expected 3 numbers"]);
    }
}

#[test]
fn the_tables_of_hard_cases_give_their_winner_column() {
    let winners: Vec<_> = hard_wythoff_cases().iter().map(|case| case.winner).collect();
    check("wythoff tests/data/wythoff.tsv", "", &winners.join(" "), &[]);
    let winners: Vec<_> = hard_box_cases().iter().map(|case| case.winner).collect();
    check("box tests/data/box.tsv", "", &winners.join(" "), &[]);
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
fn the_nearest_header_that_fits_binds() {
    check("box", "a,b,n\nitems,boxes,limit\nCases a b n\n2,4,30", "A", &[]);
    check("box", "a b n\n# boxes, items, limit\nn a b c\n2 2 10\n# n a b\n", "A", &[]);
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
    check("wythoff", "a,b\n-,?\n3,5", "? B", &no_number);
    check("wythoff", "a,b\nerror,#REF!\n3,5", "? B", &no_number);
    check("wythoff", "id,a,b\nfirst,three,five\nsecond,3,5", "? B", &no_number);
    check("wythoff", "a b note\nx 5 lost\n3 5 cold", "? B", &no_number);
    check("wythoff", "name,a,b\nfirst,,\nsecond,3,5", "? B", &["line 2: a field is empty"]);
    check("wythoff", "\ta\tb\n0\t3\t\n1\t3\t5", "? B", &["line 2: a field is empty"]);
    check("wythoff", "id,a,b\n1,,\n2,3,5", "? B", &["line 2: a field is empty"]);
    check("wythoff", "a,b,note\nNA,5,lost,late\n3,5,", "? B", &no_number);
    check("wythoff", "id a b note\nfirst 3 5 two words\n3 5", "? B", &no_number);
}

#[test]
fn units_below_a_header_in_the_games_order_are_skipped() {
    check("wythoff", "a,b\nstones,stones\n3,5", "B", &[]);
    check("box", "boxes\titems\tlimit\n(count)\t[count]\tways\n2\t2\t10", "A", &[]);
}

#[test]
fn prose_below_a_header_is_still_a_title() {
    for top in [
        "a b\nTest cases",
        "a b\n--- ---",
        "a b\nRound 2 of 3",
        "a b\n[Round 2]",
        "a,b\nRound 2 of 3",
        "a,b\nResults,",
        "Piles a and b\nRound 2 of 3",
        "id a note b\nPile 1 Pile 2",
    ] {
        check("wythoff", format!("{top}\n3 5"), "B", &[]);
    }
}

#[test]
fn quotes_protect_a_separator_in_a_note() {
    let rows = "\"x, y\",3,5\n\"say \"\"a, b\"\"\",3,4\n5\" nail; see # 4,\"4\",7";
    check("wythoff", format!("note,a,b\n{rows}"), "B A B", &[]);
    check("wythoff", "note a b\n\"two words\" 3 5", "B", &[]);
}

#[test]
fn a_row_that_does_not_match_its_header_is_refused() {
    for (row, cause) in [
        ("3,5,cold,lost", "expected 3 cells separated by commas, as in the header, found 4"),
        ("3,5", "expected 3 cells separated by commas, as in the header, found 2"),
        ("3;5;cold", "expected 3 cells separated by commas, as in the header, found 1"),
        ("3,5,\"cold", "the line ends inside quotes"),
        ("3,,5", "a field is empty"),
        ("3,5.0,", "not a number"),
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
    check(
        "wythoff",
        "a,b,note\n3,5,\n3,4\n4,7,cold\n3,4",
        "B A B ?",
        &["line 5: expected 3 cells"],
    );
    check("wythoff", "a\t\tb\n3\t\t5\n\t3\t4\n12345678\t4", "B A A", &[]);
    // Enough rows for the fast path, which reads by position.
    check("box", format!("b,a,n\n{}", "2,4,30\n".repeat(20)), &["A"; 20].join(" "), &[]);
}

#[test]
fn the_box_game_stops_where_the_order_is_in_doubt() {
    let message = "line 2: the columns must come in the order boxes, items, limit";
    for top in [
        "# n a b",
        "# b, a, n",
        "# columns: items boxes limit",
        "# items (b), boxes (a), limit (n)",
        "n|a|b",
        "items,boxes,max",
        "items boxes max",
        "number_of_items number_of_boxes max",
        "items,boxes",
        "max,boxes,items",
        "n,boxes,items",
        "b,a,limit,winner",
        "number of items,number of boxes,maximum",
        "Cases of n a b",
        // Headers that the first case does not fit.
        "Items,Boxes,LIMIT",
        "items boxes limit winner note why",
    ] {
        check("box", format!("1\n{top}\n2 4 30\n"), "", &[message]);
    }
    check("box", "1\nitems boxes limit\n2, 4, 30", "", &[message]);
    check("box", format!("1\nn a b\n{}\n2 4 30", "7".repeat(2 << 20)), "", &[message]);
    check("wythoff", "# n a b\nn a b\n3 5\n", "B", &[]);
}

#[test]
fn prose_does_not_stop_the_box_game() {
    for top in [
        "# the limit is on boxes and items",
        "# note: items come after boxes, and then the limit",
        "# n <= 10^9, a <= 10000, b <= 30",
        "# columns: boxes items limit",
        "n <= 100, a <= 5, b <= 3 here",
        "The limit on boxes and items",
        "Items and boxes",
        "Given a limit, count the boxes",
        "boxes,items,max",
        "n,boxes,items,limit",
    ] {
        check("box", format!("{top}\n2 4 30\n"), "B", &[]);
    }
}
