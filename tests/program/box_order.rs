//! The rules of docs/program.md for the box game's order of columns, where no header applies.
//!
//! 2 boxes and 4 items below 30 give `B`, and 4 boxes and 2 items give `A`.

use crate::run::check;

const STOP: &str = "line 2: the columns must come in the order boxes, items, limit";
const MAY_BE_HEADER: &str = "line 1: warning: this may be a header";

#[test]
fn it_stops_at_a_bare_list_out_of_order() {
    for top in [
        "# n a b",
        "# b a max",
        "# (items, boxes, limit)",
        "# columns: items boxes limit",
        "# items (b), boxes (a), limit (n)",
        "n|a|b",
        "items boxes max",
        "item box max",
        "items,boxes,max",
        "numItems;numBoxes;max;winner",
        "No of items  No of boxes  Limit",
        "# of items,# of boxes,Limit",
        "number of items,number of boxes,maximum",
        // In order, but out of place.
        "max,boxes,items",
        "balls boxes limit",
        "ball,box,limit",
        // Headers that the first case does not fit.
        "Items,Boxes,LIMIT",
        "items boxes limit winner",
    ] {
        check("box", format!("1\n{top}\n2 4 30\n"), "", &[STOP]);
    }
    check("box", "1\nitems boxes limit\n2, 4, 30", "", &[STOP]);
    check("box", "Round 2\nitems boxes max\n2 4 30", "", &[STOP]);
    check("wythoff", "# n a b\nn a b\n3 5\n", "B", &[]);
}

#[test]
fn a_line_that_is_no_bare_list_only_warns() {
    for text in [
        "balls bins limit",
        "max,boxes,items,winner",
        "Cases of n a b",
        "The limit on boxes and items",
        "n is the limit, a the boxes, b the items",
        "small limit and many boxes",
        "few items, many boxes",
        "a few items",
        "Box limit tests",
        "Limits: box game",
        "limit > boxes * items",
        "until n <= a^b",
        "Test cases, box game, small limits",
    ] {
        check("box", format!("{text}\n2 4 30\n"), "B", &[MAY_BE_HEADER]);
        check("box", format!("# {text}\n2 4 30\n"), "B", &[MAY_BE_HEADER]);
    }
    check("box", "# limit 30 boxes\n2 4 30\n", "B", &[MAY_BE_HEADER]);
}

#[test]
fn every_title_warns() {
    for title in [
        "balls,bins,max",
        "balls bins max",
        "No of balls  No of bins  Max",
        "盒子 物品 上限",
        "Box game results",
        "boxes,items,max",
        "n,boxes,items,limit",
    ] {
        check("box", format!("{title}\n2 4 30\n"), "B", &[MAY_BE_HEADER]);
    }
    let both = "line 1: warning: skipped as a title, but it may be a case or a header";
    check("box", "Results of round 2\n2 4 30\n", "B", &[both]);
}

#[test]
fn a_comment_warns_if_it_mentions_a_column_unless_all_three_stand_in_order() {
    for comment in [
        "# boxes, items, max",
        "# n <= 10^9, a <= 10000, b <= 30",
        "# here items are a, boxes are b, limit is n",
    ] {
        check("box", format!("{comment}\n2 4 30\n"), "B", &[MAY_BE_HEADER]);
    }
    for comment in [
        "# columns: boxes items limit",
        "# a boxes, b items, limit n",
        "# Limits: a, b, n",
        "# box game tests",
        "# n is a power of two",
        "# three short words",
    ] {
        check("box", format!("{comment}\n2 4 30\n"), "B", &[]);
    }
}
