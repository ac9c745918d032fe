//! The rules of docs/program.md for the order of Wythoff's piles.
//!
//! The piles (9, 3) give `A 5,3`, and (3, 9) give `A 3,5`.

use crate::run::{check, check_stop};

const COMMAND: &str = "wythoff --winning-moves";

#[track_caller]
fn check_order(first: &str, second: &str) {
    check(COMMAND, format!("{first},{second}\n9,3"), "A 5,3", &[]);
    check(COMMAND, format!("{second},{first}\n9,3"), "A 3,5", &[]);
}

#[test]
fn the_rank_nearest_to_the_word_pile_counts() {
    check_order("pile1_y", "pile2_x");
    check_order("two heaps: pile one", "pile two");
    check_order("pile_a_game7", "pile_b_game3");
    check_order("two pile game: pile1", "pile2");
}

#[test]
fn of_two_ranks_as_near_the_later_counts() {
    check_order("round2_pile1", "round1_pile2");
    check_order("round 2 pile a", "round 1 pile b");
}

#[test]
fn the_other_ranks_settle_a_tie() {
    check_order("round1_pile1", "round2_pile1");
    check_order("a_pile_x", "b_pile_x");
}

#[test]
fn the_first_pile_comes_before_the_second_whatever_follows() {
    check_order("first_pile_y", "second_pile_x");
    check_order("1st pile y", "2nd pile x");
    check_order("first_pile1", "first_pile2");
}

#[test]
fn letter_case_does_not_matter() {
    check_order("PILE A", "pile b");
    check_order("Pile (1)", "pile (2)");
    check_order("pile [a]", "Pile [B]");
}

#[test]
fn names_without_the_word_pile_are_read_as_they_stand() {
    for header in ["second,first", "heap2,heap1"] {
        check(COMMAND, format!("{header}\n9,3"), "A 5,3", &[]);
    }
}

#[test]
fn a_comment_with_the_piles_out_of_order_in_phrases_stops_above_the_rows_and_is_skipped_below() {
    for comment in ["# sorted by pile 2, then pile 1", "# the second pile, first pile"] {
        let list = &format!("{comment}\n9,3");
        check_stop(COMMAND, list, "line 1: cannot tell which columns hold the piles");
        check(&format!("{COMMAND} --columns 1,2"), list, "A 5,3", &[]);
        check(&format!("{COMMAND} --columns 2,1"), list, "A 3,5", &[]);
        check(COMMAND, format!("9,3\n{list}"), "A 5,3 A 5,3", &[]);
    }
    check(COMMAND, "# sorted by pile 1, then pile 2\n9,3", "A 5,3", &[]);
    check(COMMAND, "# pile 2 (in stones), pile 1 (in stones)\n9,3", "A 3,5", &[]);
    check(COMMAND, "size of pile 2,size of pile 1\n9,3", "A 3,5", &[]);
}
