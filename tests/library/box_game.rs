//! The box game against its game tree, and each width against the other.

use crate::support::generators::*;
use crate::support::search::{BoxTree, minimax};
use crate::support::*;
use perfect_play::Outcome::{Draw, FirstPlayerWins, SecondPlayerWins};
use perfect_play::box_game::{self, Error, Move, exact};
use perfect_play::{BigUint, Outcome};
use proptest::prelude::*;

/// Checks a position against what follows each move, where `None` reaches the limit.
fn assert_best_play(outcome: Outcome, best: Move, [with_box, with_item]: [Option<Outcome>; 2]) {
    assert_eq!(outcome, minimax([with_box, with_item]));
    let preference = [Some(SecondPlayerWins), Some(Draw), Some(FirstPlayerWins), None];
    let wanted = preference.into_iter().find(|next| [with_box, with_item].contains(next));
    assert_eq!(Some(if best == Move::AddBox { with_box } else { with_item }), wanted);
}

fn assert_widths_agree(boxes: u64, items: u64, limit: u64) {
    let (big_boxes, big_items, big_limit) = (&wide(boxes), &wide(items), &wide(limit));
    assert_eq!(
        (box_game::outcome(boxes, items, limit), box_game::best_move(boxes, items, limit)),
        (
            exact::outcome(big_boxes, big_items, big_limit),
            exact::best_move(big_boxes, big_items, big_limit)
        ),
        "({boxes}, {items}, {limit})"
    );
}

#[test]
fn small_limits_match_the_game_tree() {
    let powers = [2u64.pow(12), 3u64.pow(9), 7u64.pow(5), 6u64.pow(7), 10u64.pow(6), 2u64.pow(20)];
    for limit in (0..1100).chain(powers.into_iter().flat_map(|power| power - 1..=power + 1)) {
        let tree = BoxTree::search(limit);
        for (boxes, items) in (1..=limit.min(1100) + 1).flat_map(|a| (1..25).map(move |b| (a, b))) {
            let outcome = box_game::outcome(boxes, items, limit);
            let expected = tree.at(boxes, items).ok_or(Error::AlreadyOver);
            assert_eq!(outcome, expected, "({boxes}, {items}, {limit})");
            if let Ok(outcome) = outcome {
                let next = [tree.at(boxes + 1, items), tree.at(boxes, items + 1)];
                assert_best_play(outcome, box_game::best_move(boxes, items, limit).unwrap(), next);
            }
            if boxes < 40 {
                assert_widths_agree(boxes, items, limit);
            }
        }
    }
}

#[test]
fn hard_cases() {
    for HardCase { numbers: [boxes, items, limit], winner, why } in hard_box_cases() {
        assert_eq!(exact::outcome(&boxes, &items, &limit).map(label), Ok(winner), "{why}");
        if let Some(limit) = narrow(&limit) {
            assert_widths_agree(narrow(&boxes).unwrap(), narrow(&items).unwrap(), limit);
        }
    }
}

/// The judges print the loser: B, A, A&B and Masha.
#[test]
fn judges_samples() {
    assert_eq!(box_game::outcome(2, 2, 10), Ok(FirstPlayerWins));
    assert_eq!(box_game::outcome(3, 1, 4), Ok(SecondPlayerWins));
    assert_eq!(box_game::outcome(1, 4, 10), Ok(Draw));
    assert_eq!(box_game::outcome(5, 5, 16_808), Ok(FirstPlayerWins));
}

#[test]
fn bad_starts_are_named_in_order() {
    for (boxes, items, limit, error, message) in [
        (0, 0, 0, Error::NoBoxes, "the game needs at least one box"),
        (9, 0, 0, Error::NoItems, "the game needs at least one item"),
        (
            1,
            1,
            1,
            Error::AlreadyOver,
            "the game is already over: boxes^items has reached the limit",
        ),
    ] {
        assert_eq!(box_game::outcome(boxes, items, limit), Err(error));
        assert_eq!(box_game::best_move(boxes, items, limit), Err(error));
        assert_widths_agree(boxes, items, limit);
        assert_eq!(error.to_string(), message);
    }
}

/// Cut to 32 or 64 bits, these counts would look small.
#[test]
fn astronomical_item_counts_are_answered_at_once() {
    let limit = BigUint::from(10u32).pow(1000);
    for items in [32u32, 64, 100_000].map(|bits| (BigUint::ONE << bits) + 1u32) {
        assert_eq!(exact::outcome(&wide(2), &items, &limit), Err(Error::AlreadyOver));
        assert_eq!(exact::outcome(&wide(1), &items, &limit), Ok(Draw));
        assert_eq!(exact::best_move(&wide(1), &items, &limit), Ok(Move::AddItem));
    }
    assert_eq!(box_game::outcome(2, (1 << 32) + 1, 100), Err(Error::AlreadyOver));
    assert_eq!(box_game::best_move(1, u64::MAX, u64::MAX), Ok(Move::AddItem));
}

/// Checks one step of the game tree, which works at any size.
fn assert_follows_from_the_next_positions(boxes: &BigUint, items: u64, limit: &BigUint) {
    let at = |boxes: &BigUint, items: u64| {
        let outcome = exact::outcome(boxes, &wide(items), limit).ok();
        assert_eq!(outcome.is_some(), boxes.pow(items as u32) < *limit);
        outcome
    };
    if let Some(outcome) = at(boxes, items) {
        let next = [at(&(boxes + 1u32), items), at(boxes, items + 1)];
        assert_best_play(outcome, exact::best_move(boxes, &wide(items), limit).unwrap(), next);
    }
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn widths_agree_beside_powers((boxes, items, limit) in hard_box_start(64)) {
        assert_widths_agree(narrow(&boxes).unwrap(), items, narrow(&limit).unwrap_or(u64::MAX));
        assert_follows_from_the_next_positions(&boxes, items, &limit);
    }

    #[test]
    fn widths_agree_anywhere(boxes in any_width(), items in prop_oneof![1..5u64, 1..70u64], limit in any_width()) {
        assert_widths_agree(boxes, items, limit);
        assert_widths_agree(boxes % 20, items, limit);
    }

    #[test]
    fn huge_games_obey_the_rules((boxes, items, limit) in hard_box_start(1500)) {
        assert_follows_from_the_next_positions(&boxes, items, &limit);
    }
}
