//! The box game on `BigUint`: against the `u64` one, and far past it.

use perfect_play::BigUint;
use perfect_play::Outcome::{Draw, FirstPlayerWins};
use perfect_play::box_game::{self, Error, Move, exact};
use proptest::prelude::*;

use crate::box_game::{MOVES, small_limits};
use crate::support::generators::*;
use crate::support::search::BoxNode;
use crate::support::*;

fn assert_widths_agree(boxes: u64, items: u64, limit: u64) {
    let start = (boxes, items, limit);
    let (big_boxes, big_items, big_limit) = (&wide(boxes), &wide(items), &wide(limit));

    let outcome = box_game::outcome(boxes, items, limit);
    assert_eq!(exact::outcome(big_boxes, big_items, big_limit), outcome, "{start:?}");

    let best = box_game::best_move(boxes, items, limit);
    assert_eq!(exact::best_move(big_boxes, big_items, big_limit), best, "{start:?}");

    let value = box_game::grundy_value(boxes, items, limit);
    assert_eq!(exact::grundy_value(big_boxes, big_items, big_limit), value, "{start:?}");

    let remoteness = box_game::remoteness(boxes, items, limit).map(|moves| moves.map(wide));
    assert_eq!(exact::remoteness(big_boxes, big_items, big_limit), remoteness, "{start:?}");

    let wins = box_game::winning_moves(boxes, items, limit).map(Vec::from_iter);
    let big_wins = exact::winning_moves(big_boxes, big_items, big_limit).map(Vec::from_iter);
    assert_eq!(big_wins, wins, "{start:?}");

    for value in 0..=2 {
        let found = box_game::move_to(boxes, items, limit, value);
        assert_eq!(exact::move_to(big_boxes, big_items, big_limit, value), found, "{start:?}");
    }
    for chosen in MOVES {
        let played = box_game::play(boxes, items, limit, chosen).map(|next| next.map(wide_pair));
        assert_eq!(exact::play(big_boxes, big_items, big_limit, chosen), played, "{start:?}");
    }
}

#[test]
fn widths_agree_on_small_starts_and_bad_ones() {
    for limit in small_limits() {
        for (boxes, items) in cells(39, 24) {
            // Once the game is over, further items change nothing.
            let was_over_an_item_ago = items > 1 && boxes.saturating_pow(items as u32 - 1) >= limit;
            if !was_over_an_item_ago {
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

/// Cut to 32 or 64 bits, these counts would look small.
#[test]
fn astronomical_item_counts_are_answered_at_once() {
    for items in [32u32, 64, 100_000].map(|bits| (BigUint::ONE << bits) + 1u32) {
        let limit = BigUint::from(10u32).pow(1000);
        assert_eq!(exact::outcome(&wide(2), &items, &limit), Err(Error::AlreadyOver));
        assert_eq!(exact::outcome(&wide(1), &items, &limit), Ok(Draw));
        assert_eq!(exact::best_move(&wide(1), &items, &limit), Ok(Move::AddItem));
        let played = exact::play(&wide(1), &items, &limit, Move::AddItem);
        assert_eq!(played, Ok(Some((wide(1), items + 1u32))));
    }
}

/// What the library says of a position; `None` at or past the limit.
fn exact_node(boxes: &BigUint, items: u64, limit: &BigUint) -> Option<BoxNode<BigUint>> {
    let outcome = exact::outcome(boxes, &wide(items), limit).ok();
    assert_eq!(outcome.is_some(), boxes.pow(items as u32) < *limit);
    Some(BoxNode {
        outcome: outcome?,
        remoteness: exact::remoteness(boxes, &wide(items), limit).unwrap(),
        grundy: exact::grundy_value(boxes, &wide(items), limit).unwrap(),
    })
}

/// Checks one step of the game tree, which works at any size.
fn assert_follows_from_the_next_positions(boxes: &BigUint, items: u64, limit: &BigUint) {
    let Some(node) = exact_node(boxes, items, limit) else { return };
    let over = BoxNode { outcome: FirstPlayerWins, remoteness: Some(BigUint::ZERO), grundy: None };
    let after_box = exact_node(&(boxes + 1u32), items, limit).unwrap_or(over.clone());
    let after_item = exact_node(boxes, items + 1, limit).unwrap_or(over);
    let next = [&after_box, &after_item];

    // With one box the game can go on for ever, and then this rule does not give the value.
    if *boxes != BigUint::ONE {
        let is_reached = |value| next.iter().any(|next| next.grundy == Some(value));
        let least_unreached = (0..).find(|&value| !is_reached(value));
        assert_eq!(node.grundy, least_unreached);
    }

    let best_outcome = after_box.outcome.reversed().max(after_item.outcome.reversed());
    assert_eq!(node.outcome, best_outcome);

    let after_best = match exact::best_move(boxes, &wide(items), limit).unwrap() {
        Move::AddBox => &after_box,
        Move::AddItem => &after_item,
    };
    assert_eq!(after_best.outcome.reversed(), node.outcome);

    // Among moves with the same outcome, the winner hurries and the loser delays.
    let as_good = next.iter().filter(|next| next.outcome == after_best.outcome);
    let lengths = as_good.map(|next| &next.remoteness);
    let best_length = if node.outcome == FirstPlayerWins { lengths.min() } else { lengths.max() };
    assert_eq!(Some(&after_best.remoteness), best_length);
    assert_eq!(after_best.remoteness.as_ref().map(|moves| moves + 1u32), node.remoteness);
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn widths_agree_beside_powers((boxes, items, limit) in hard_box_start(64)) {
        assert_widths_agree(narrow(&boxes).unwrap(), items, narrow(&limit).unwrap_or(u64::MAX));
        assert_follows_from_the_next_positions(&boxes, items, &limit);
    }

    #[test]
    fn widths_agree_anywhere(
        boxes in any_width(),
        items in prop_oneof![1..5u64, 1..70u64],
        limit in any_width(),
    ) {
        assert_widths_agree(boxes, items, limit);
        assert_widths_agree(boxes % 20, items, limit);
    }

    #[test]
    fn huge_games_obey_the_rules((boxes, items, limit) in hard_box_start(1500)) {
        assert_follows_from_the_next_positions(&boxes, items, &limit);
    }
}
