//! The box game on `BigUint`: against the `u64` one, and far past it.

use perfect_play::BigUint;
use perfect_play::Outcome::{Draw, FirstPlayerWins};
use perfect_play::box_game::{self, Error, Move, exact};
use proptest::prelude::*;

use crate::box_game::MOVES;
use crate::support::generators::*;
use crate::support::search::BoxNode;
use crate::support::*;

fn assert_widths_agree(boxes: u64, items: u64, limit: u64) {
    let (at, a, b, n) = ((boxes, items, limit), &wide(boxes), &wide(items), &wide(limit));
    assert_eq!(box_game::outcome(boxes, items, limit), exact::outcome(a, b, n), "{at:?}");
    assert_eq!(box_game::best_move(boxes, items, limit), exact::best_move(a, b, n), "{at:?}");
    assert_eq!(box_game::grundy_value(boxes, items, limit), exact::grundy_value(a, b, n), "{at:?}");
    let remoteness = box_game::remoteness(boxes, items, limit).map(|moves| moves.map(wide));
    assert_eq!(remoteness, exact::remoteness(a, b, n), "{at:?}");
    let wins = box_game::winning_moves(boxes, items, limit).map(Vec::from_iter);
    assert_eq!(wins, exact::winning_moves(a, b, n).map(Vec::from_iter), "{at:?}");
    for value in 0..=2 {
        let found = box_game::move_to(boxes, items, limit, value);
        assert_eq!(found, exact::move_to(a, b, n, value), "{at:?}");
    }
    for chosen in MOVES {
        let played = box_game::play(boxes, items, limit, chosen).map(|next| next.map(wide_pair));
        assert_eq!(played, exact::play(a, b, n, chosen), "{at:?}");
    }
}

#[test]
fn widths_agree_on_small_starts_and_bad_ones() {
    for limit in crate::box_game::small_limits() {
        // Past the first that is over, the starts in a column are all alike.
        let is_near = |&(a, b): &(u64, u64)| b <= 1 || a.saturating_pow(b as u32 - 1) < limit;
        cells(39, 24).filter(is_near).for_each(|(a, b)| assert_widths_agree(a, b, limit));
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
    let next = [exact_node(&(boxes + 1u32), items, limit), exact_node(boxes, items + 1, limit)];
    let next = next.map(|next| next.unwrap_or(over.clone()));
    if *boxes != BigUint::ONE {
        let is_reached = |value| next.iter().any(|next| next.grundy == Some(value));
        assert_eq!(node.grundy, (0..).find(|&value| !is_reached(value)));
    }

    let best = &next[exact::best_move(boxes, &wide(items), limit).unwrap() as usize];
    assert_eq!(next.iter().map(|next| next.outcome.reversed()).max(), Some(node.outcome));
    assert_eq!(best.outcome.reversed(), node.outcome);
    let as_good = next.iter().filter(|next| next.outcome == best.outcome);
    let lengths = as_good.map(|next| &next.remoteness);
    let best_length = if node.outcome == FirstPlayerWins { lengths.min() } else { lengths.max() };
    assert_eq!(Some(&best.remoteness), best_length);
    assert_eq!(best.remoteness.as_ref().map(|moves| moves + 1u32), node.remoteness);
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
