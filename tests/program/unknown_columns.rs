//! The rules of docs/program.md for columns whose names the program does not know.
//!
//! 2 boxes and 4 items below 30 give `B`, and 4 boxes and 2 items give `A`.

use crate::run::{check, check_stop};

const BOX_STOP: &str = "line 1: cannot tell which columns hold the boxes, items and limit";
const PILE_STOP: &str = "line 1: cannot tell which columns hold the piles";

#[test]
fn box_stops_at_a_title_of_three_words() {
    for title in [
        "balls bins max",
        "balls/bins/max",
        "V1,V2,V3",
        "Col 1,Col 2,Col 3",
        "盒子、物品、上限",
        "items boxes max",
        "items,boxes,",
        "No of items  No of boxes  Limit",
        "Results of round 2",
        "Cases of a b n",
        // Headers with another separator than the first case.
        "Items,Boxes,LIMIT",
        "n|a|b",
    ] {
        for below in ["", "1\n", "Round two\n"] {
            check_stop("box", format!("{title}\n{below}2 4 30\n"), BOX_STOP);
        }
        check("box --columns 2,1,3", format!("{title}\n2 4 30\n"), "A", &[]);
    }
    // In Windows-1251.
    check_stop(
        "box",
        b"\xF8\xE0\xF0\xFB \xFF\xF9\xE8\xEA\xE8 \xEC\xE0\xEA\xF1\n2 4 30\n",
        BOX_STOP,
    );
    for title in ["Club finals", "Round 2 of 3", "Saved 2026-12-25"] {
        check("box", format!("{title}\n2 4 30\n"), "B", &[]);
    }
}

#[test]
fn box_stops_at_a_comment_that_lists_its_columns_otherwise() {
    for list in [
        "b a max",
        "exponent, base, limit",
        "item box max",
        "boxes, max, balls",
        "max value, boxes, items",
        "number of balls, number of bins, limit",
        "columns are items, boxes, and max",
        "each line has the limit, then the boxes and the items",
        "small limit, many boxes, few items",
        "the format is n a b",
        "format: <items> <boxes> <limit>",
        "column 1 = items, column 2 = boxes, column 3 = limit",
        "(items, boxes, limit)",
        "columns: items boxes limit",
        "items (count), boxes (count), limit",
        "b items, a boxes, n limit",
        "of items,# of boxes,Limit",
        "number of items,number of boxes,maximum",
        "items,boxes,limit,winner",
        "items, boxes and limit",
        "items,# boxes,max value",
        "items* boxes limit, roughly",
        "n > a^b",
        "n < 1000, a < 10, b < 5",
    ] {
        check_stop("box", format!("# {list}\n2 4 30\n"), BOX_STOP);
    }
    check_stop("box", "# few items, many boxes, small limit\n2,4,30\n", BOX_STOP);
}

#[test]
fn any_other_comment_is_only_a_comment() {
    for comment in [
        "columns: boxes items limit",
        "a boxes, b items, limit n",
        "Limits: a, b, n",
        "box game tests",
        "a small test",
        "easy, medium, hard",
        "n is a power of two",
        "a^b < n",
        "few items, many boxes",
        "a <= 10000, b <= 30, n <= 10^9",
        "n <= 10^9",
        "boxes, items, max",
        "boxes, items, upper bound",
        "a test with many items and a big limit",
        "random cases, limit 1000, seed 7",
    ] {
        check("box", format!("# {comment}\n2 4 30\n"), "B", &[]);
    }
}

#[test]
fn a_table_whose_columns_are_not_recognised_stops() {
    for table in [
        "n,m,answer\n3,5,B",
        "# n m answer\n3 5 B",
        "n m\n1 3 5",
        "| k | n | m |\n|---|---|---|\n| 1 | 3 | 5 |",
        "a,b,pile1,pile2\n1,1,3,5",
        "x,y,take_pile1,take_pile2\n3,5,,",
        "id,from,to\n1,NA,NA",
        "a,b,x,y\n3,5,1,1",
        "a,b,pile_sum,pile_diff\n3,5,8,2",
        ",0,1\n0,3,5",
        "a,b,a,c\n3,5,1,1",
        "p,q,A wins,B wins\n3,5,1,1",
        "left,right,winner,loser\n3,5,B,A",
        "pile a,pile b,pile c,id\n3,5,1,1",
        // These have a row that is good by position.
        "id,left,right\n1,3,\n2,3,5",
        "\tleft\tright\n0\t3\t",
        "id left right\n1 3 5\n2 3",
    ] {
        check_stop("wythoff", table, PILE_STOP);
    }
    check_stop("wythoff", format!("game,row,col\n{}", "1,3,5\n".repeat(500)), PILE_STOP);
    for header in [
        "boxes,items,limit,boxes",
        "boxes,items,n,max",
        "Item,Boxes,Balls,Limit",
        "boxes,items,n,time limit",
        "id,boxes,items,limit (s)",
        "col_b,col_a,col_n,a^b",
        "n,a,b,upper limit",
    ] {
        check_stop("box", format!("{header}\n2,4,30,9"), BOX_STOP);
        check_stop("box", format!("{header}\n2,4,30,9").replace(',', "\t"), BOX_STOP);
    }
}

#[test]
fn two_unknown_names_above_two_piles_leave_no_choice() {
    for table in [
        "left,right\n3,5",
        "left,right,,\n3,5,,",
        "\tleft\tright\n\t3\t5",
        "Results,,\n3,5,",
        "| n | m |\n|---|---|\n| 3 | 5 |",
    ] {
        check("wythoff", table, "B", &[]);
    }
    check("wythoff", "left,right\n-3,5\n3,5", "? B", &["line 2: not a number"]);
}

#[test]
fn a_bad_case_below_a_title_or_a_comment_is_refused_for_its_own_fault() {
    let message = [r#"line 2: not a number in plain digits: "-5""#];
    for above in ["# my data", "Results"] {
        check("wythoff", format!("{above}\n3 -5\n"), "?", &message);
        check("box", format!("{above}\n2,-5,30\n"), "?", &message);
    }
}
