//! The option `--columns`.

use crate::run::{check, check_stop, run};

#[test]
fn names_choose_the_columns_in_any_letter_case() {
    for (names, table) in [
        ("low,high", "k;High;LOW\n2;5;3"),
        ("low,high", "Round 2\n# k low high\n2 3 5"),
        ("low,high", "| k | low | high |\n|---|---|---|\n| 2 | 3 | 5 |"),
        ("from,to", "id from to\n1 3 5"),
        ("über,甲", "id,ÜBER,\"甲\"\n1,3,5"),
        ("p,q", "#p,q\n3,5"),
        ("p,q", "a,b,p,q\n3,4,3,5"),
        ("a,b", "a,b,slack\n3,5,0"),
    ] {
        check(&format!("wythoff --columns {names}"), table, "B", &[]);
    }
    check("box --columns Boxes,Balls,Limit", "Item,Boxes,Balls,Limit\n1,1,4,10", "A&B", &[]);
}

#[test]
fn places_choose_the_columns_from_one() {
    for table in [
        "2 3 5",
        "2,3,5,cold; lost",
        "k\tp\tq\n2\t3\t5",
        "1\n2;3;5",
        "p q\n2 3 5",
        // The fuzzer found this one, where the date passed for a header.
        "Saved 2026-12-25 12:30\n2026 club finals\nk p q\n2 3 5",
        "Club finals today\n2, 3, 5",
        "| k | p | q |\n|---|---|---|\n| 2 | 3 | 5 |",
        "k | p | q\n2 | 3 | 5",
        "| k | p | q\n|--|--|--\n| 2 | 3 | 5",
        "game,Heap 1,Heap 2\n2,3,5",
        ",0,1\n0,3,5",
        "Club finals, round two\nk,p,q\n\"x, y\",3,5 # cold",
        "k,p,q,note\n2,3,5,\"two words\nand more\"",
        "\"two\nlines\",3,5",
    ] {
        check("wythoff --columns 2,3", table, "B", &[]);
    }
    check("wythoff --columns 1,2", "3 5 cold\n3 4 won at once\n4 7", "B A B", &[]);
    check("wythoff --columns 1,2", "3,5,好，很好\n3,4,7", "B A", &[]);
    check("wythoff --columns 2,3", "k,p,q\n", "", &[]);
}

#[test]
fn the_columns_are_read_in_the_order_given() {
    let explained =
        "A take 4 from the first pile, leaving (5, 3); 5 moves remain, counting this one";
    for columns in ["b,a", "2,1"] {
        // Enough rows for the fast path.
        let table = format!("a,b\n{}", "3,9\n".repeat(20));
        let answers = run(&format!("wythoff --explain --columns {columns}"), table).stdout;
        assert_eq!(answers, format!("{explained}\n").repeat(20));
    }
}

#[test]
fn a_row_whose_cells_may_have_moved_is_refused() {
    let by_place = "wythoff --columns 2,3";
    check(
        by_place,
        "1,3,5\n2,1,000,5\n3,4",
        "B ? ?",
        &["line 2: expected 3", "line 3: expected 3"],
    );
    check(by_place, "1 3 5 7\n3 5 7", "B ?", &["line 2: expected 4 cells separated by blanks"]);
    check(by_place, "0\t\t3\t5\n1\t3\t5\t7", "? B", &["line 1: a cell is empty"]);
}

#[test]
fn no_row_is_lost() {
    for columns in ["p,q", "2,3"] {
        let command = format!("wythoff --columns {columns}");
        check(&command, "id,p,q\nfirst,,\nsecond,3,5", "? B", &["line 2: a cell is empty"]);
        check(
            &command,
            "id,p,q\nAnn,3,NA\nBob,tbd,tbd\nCy,3,5",
            "? ? B",
            &["line 2: ", "line 3: "],
        );
        check(&command, "id,p,q\n1,3,x\n2,3,5", "? B", &["line 2: not a number"]);
        check(&command, "id,p,q\n1,3,5\nTotal,3,5", "B ?", &["line 3: this is a row of totals"]);
    }
    check("wythoff --columns 2,3", "Ann three 5\nBob 3 5", "? B", &["line 1: not a number"]);
    check(
        "wythoff --columns 2,3",
        "id p q\nAnn three 5\nBob 3 5",
        "? B",
        &["line 2: not a number"],
    );
    check("wythoff --columns 1,2", "x 5 cold start\n3 5 cold", "? B", &["line 1: not a number"]);
    check("wythoff --columns 2,3", "1,,\n2,3,5", "? B", &["line 1: a cell is empty"]);
    check("wythoff --columns 2,3", ",0,1\n,3,5", "? B", &["line 1: these cells count from 0"]);
    check("wythoff --columns 2,3", ",1,2\n1,3,5", "? B", &["line 1: these cells count from 1"]);
    check("wythoff --columns 2,3", ",00,01\n1,3,5", "A B", &[]);
    check("wythoff --columns 2,3", "id,p,q\nfirst,x,y", "?", &["line 2: not a number"]);
    check("wythoff --columns 2,9", "1,3,5", "?", &["line 1: expected 9 cells"]);
}

#[test]
fn names_that_no_header_has_stop_the_program() {
    for table in ["a,b\n3,5", "3 5\nlow high\n3 5", "low,high,low\n3,5,4", "low,high\n3 5", ""] {
        check_stop("wythoff --columns low,high", table, "each of the names low, high");
    }
}

#[test]
fn a_bad_list_is_bad_usage() {
    for (arguments, cause) in [
        ("wythoff --columns a", "expected 2 columns"),
        ("wythoff --columns a,", "expected 2 columns"),
        ("wythoff --columns 1,2,3", "expected 2 columns"),
        ("box --columns 1,2", "expected 3 columns"),
        ("wythoff --columns a,A", "given twice"),
        ("box --columns 1,2,01", "given twice"),
        ("wythoff --columns 0,1", "places count from 1"),
        ("wythoff --columns a,2", "all by place"),
        ("wythoff --columns 1,99999999999999999999", "so many columns"),
        ("wythoff --columns 2,1 3 5", "is for a file"),
    ] {
        let run = run(arguments, "a,b\n3,5\n");
        assert_eq!((&run.stdout[..], run.status), ("", 2), "{arguments}");
        assert!(run.stderr.contains(cause), "{run:?}");
    }
}

#[test]
fn between_blanks_the_advice_says_that_places_count_words() {
    for (command, table) in [
        ("wythoff", "3 5 7"),
        ("wythoff", "left right moves\n3 5 4"),
        ("wythoff", "a b\n1 3 5"),
        ("wythoff", "a b note\n3 5 two words"),
        ("wythoff", "a b slack\n3 5 0"),
        ("wythoff --columns low,high", "a b\n3 5"),
        ("wythoff --columns 3,4", "1 3 5\n2 3 5 7"),
        ("box", "balls bins max\n4 1 10"),
    ] {
        for separator in [" ", ",", "\t"] {
            let message = run(command, table.replace(' ', separator)).stderr;
            assert!(message.contains("--columns") && !message.contains("..."), "{message}");
            let has_note = message.contains("places count a row's words");
            assert_eq!(has_note, separator == " ", "{message}");
        }
    }
}
