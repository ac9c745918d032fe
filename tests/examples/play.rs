//! The game in the terminal.

use crate::run::{answers, example};

/// Types the lines, and checks that the replies come in this order and that the last one ends the game.
#[track_caller]
fn assert_replies(typed: impl AsRef<[u8]>, replies: &[&str]) {
    let shown = answers(&example("play"), typed);
    let mut rest = shown.as_str();
    for reply in replies {
        let Some((_, after)) = rest.split_once(reply) else {
            panic!("no {reply:?} in its place in:\n{shown}");
        };
        rest = after;
    }
    assert_eq!(rest, "\n", "{shown}");
}

#[test]
fn wythoffs_game() {
    let refusal = "Refused: a move cannot take more stones than a pile has.";
    assert_replies(
        "wythoff 3 5\nhint\n4 0\n1 0\n1 0\n",
        &["You cannot win", refusal, "Piles 2 and 5. I take 4 from the second pile.", "I win."],
    );
    assert_replies("wythoff 0 9\nhint\n0 9\n", &["Hint: type \"0 9\"", "You can win.", "You win!"]);
}

#[test]
fn the_box_game() {
    assert_replies("box 3 1 10\nhint\nitem\n", &["Hint: add an item. You can win.", "You win!"]);
    assert_replies("box 2 1 10\nbox\nbox\n", &["3^1 is below 10. I add an item.", "I win."]);
    assert_replies(format!("box 1 {} 9\n", u64::MAX), &["It is a draw."]);
    assert_replies("box 2 3 8\nquit\n", &["Refused: the game is already over", "Goodbye."]);
}

#[test]
fn a_line_that_is_not_utf_8_is_refused_and_the_game_goes_on() {
    assert_replies(
        b"\xff\nwythoff 0 9\n0 \xe9\n0 9\n",
        &["Refused: type \"wythoff\"", "Refused: type two whole numbers", "You win!"],
    );
}

#[test]
fn a_script_saved_on_windows_plays() {
    assert_replies("\u{feff}wythoff 0 9\r\n0 9\r\n", &["You win!"]);
}
