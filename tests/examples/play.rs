//! Games against the bot.

use crate::run::{answers, refusal};

/// Types the lines, and checks that the replies come in this order and that the last one ends the game.
#[track_caller]
fn assert_replies(typed: &str, replies: &[&str]) {
    let shown = answers("play", typed);
    let mut rest = shown.as_str();
    for reply in replies {
        let found = rest.split_once(reply);
        rest = found.unwrap_or_else(|| panic!("no {reply:?} in its place in:\n{shown}")).1;
    }
    assert_eq!(rest, "\n", "{shown}");
}

#[test]
fn a_person_who_follows_the_hints_wins_wythoffs_game() {
    assert_replies(
        // The bot's reply is unspecified, so try each way to take the rest.
        "wythoff 2 9\nhint\n0 8\n1 1\n2 0\n1 0\n0 1\n",
        &[
            "Hint: type \"0 8\" to take 8 from the second pile. You can win.",
            "Piles 2 and 1. I take ",
            "You win!",
        ],
    );
}

#[test]
fn the_bot_wins_wythoffs_game_from_a_cold_start() {
    assert_replies(
        "wythoff 3 5\nhint\n1 0\n1 0\n",
        &[
            "You cannot win",
            "Piles 2 and 5. I take 4 from the second pile.",
            "Piles 1 and 1. I take 1 from each pile.",
            "I win.",
        ],
    );
}

#[test]
fn a_refused_move_has_a_reason_and_changes_nothing() {
    assert_replies(
        "wythoff 4 4\n0 0\n5 0\n1 2\n-1 0\n1\n\n4 4",
        &[
            "Refused: a move must take at least one stone.",
            "Refused: a move cannot take more stones than a pile has.",
            "Refused: a move on both piles must take the same number from each.",
            "Refused: type two whole numbers",
            "Refused: type two whole numbers",
            "Refused: type two whole numbers",
            "Piles 4 and 4. Your move: You took the last stone. You win!",
        ],
    );
}

#[test]
fn either_side_can_win_the_box_game() {
    assert_replies(
        "box 3 1 10\nhint\nboth\n ITEM \r\n",
        &[
            "Hint: add an item. You can win.",
            "Refused: type \"box\" or \"item\".",
            "3^2 is below 10. I add ",
            "I reached the limit. You win!",
        ],
    );
    assert_replies(
        "box 2 1 10\nbox\nbox\n",
        &["3^1 is below 10. I add an item.", "3^2 is below 10.", "You reached the limit. I win."],
    );
}

#[test]
fn a_drawn_game_stops() {
    assert_replies(
        "box 1 3 9\nhint\nitem\n",
        &["Hint: add a box. You can win.", "1^4 is below 9.", "It is a draw."],
    );
    assert_replies(&format!("box 1 {} 9\n", u64::MAX), &["It is a draw."]);
}

#[test]
fn a_bad_start_is_refused_with_its_reason() {
    assert_replies(
        "chess\nwythoff 1\nwythoff 0 0\nbox 0 1 5\nbox 2 3 8\nwythoff 0 1\n0 1\n",
        &[
            "Refused: type \"wythoff\"",
            "Refused: type \"wythoff\"",
            "Refused: the game needs at least one stone.",
            "Refused: the game needs at least one box.",
            "Refused: the game is already over",
            "You win!",
        ],
    );
}

#[test]
fn quit_and_the_end_of_input_stop_anywhere() {
    for ending in ["", "quit\nwythoff 0 1\n0 1\n"] {
        assert_replies(ending, &["Game: ", "Goodbye."]);
        assert_replies(
            &format!("wythoff\n{ending}"),
            &["Piles 12 and 17. Your move: ", "Goodbye."],
        );
        assert_replies(&format!("box\n{ending}"), &["2^2 is below 100. Your move: ", "Goodbye."]);
    }
}

#[test]
fn bytes_that_are_not_text_cause_no_panic() {
    assert!(answers("play", b"\xff\xfe\n").contains("Refused: "));
    assert_eq!(refusal("play", vec![0; 1 << 20]).1, "a line is longer than 4096 bytes");
}
