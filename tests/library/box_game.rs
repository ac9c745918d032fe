//! The box game on `u64`, against its game tree.

use perfect_play::Outcome::SecondPlayerWins;
use perfect_play::box_game::{self, Error, Move};

use crate::support::search::BoxTree;
use crate::support::*;

pub const MOVES: [Move; 2] = [Move::AddBox, Move::AddItem];

fn assert_matches_the_tree(tree: &BoxTree, boxes: u64, items: u64, limit: u64) {
    let at = (boxes, items, limit);
    let node = tree.node(boxes, items).ok_or(Error::AlreadyOver);
    assert_eq!(box_game::outcome(boxes, items, limit), node.map(|node| node.outcome), "{at:?}");
    let Ok(node) = node else { return };
    assert_eq!(box_game::remoteness(boxes, items, limit), Ok(node.remoteness), "{at:?}");
    assert_eq!(box_game::grundy_value(boxes, items, limit), Ok(node.grundy), "{at:?}");

    let after = |chosen: Move| tree.next(boxes, items)[chosen as usize];
    for (chosen, made) in MOVES.into_iter().zip([(boxes + 1, items), (boxes, items + 1)]) {
        let played = box_game::play(boxes, items, limit, chosen);
        assert_eq!(played, Ok(after(chosen).map(|_| made)), "{at:?}");
    }
    for value in 0..=3 {
        let has_value =
            |&chosen: &Move| after(chosen).is_some_and(|next| next.grundy == Some(value));
        let found = box_game::move_to(boxes, items, limit, value);
        assert_eq!(found, Ok(MOVES.into_iter().find(has_value)), "{at:?}");
    }
    let mut wins = MOVES.to_vec();
    wins.retain(|&chosen| after(chosen).is_some_and(|next| next.outcome == SecondPlayerWins));
    wins.sort_by_key(|&chosen| after(chosen).unwrap().remoteness);
    let listed = box_game::winning_moves(boxes, items, limit).unwrap();
    assert!(listed.len() == wins.len() && listed.eq(wins.iter().copied()), "{at:?}");

    let best = box_game::best_move(boxes, items, limit).unwrap();
    assert!(wins.first().is_none_or(|&quickest| best == quickest), "{at:?}");
    let left = after(best).map_or(Some(0), |next| next.remoteness);
    assert_eq!(left.map(|moves| moves + 1), node.remoteness, "{at:?}");
}

pub fn small_limits() -> impl Iterator<Item = u64> {
    let powers = [2u64.pow(12), 3u64.pow(9), 7u64.pow(5), 6u64.pow(7), 10u64.pow(6), 2u64.pow(20)];
    (0..1100).chain([8558]).chain(powers.into_iter().flat_map(|power| power - 1..=power + 1))
}

#[test]
fn small_limits_match_the_game_tree() {
    for limit in small_limits() {
        let tree = BoxTree::search(limit);
        for (boxes, items) in (1..=limit.min(1100) + 1).flat_map(|a| (1..25).map(move |b| (a, b))) {
            assert_matches_the_tree(&tree, boxes, items, limit);
        }
    }
}

/// With six items or more, even these limits leave a tree small enough to search.
#[test]
fn limits_beside_large_powers_match_the_game_tree() {
    let powers = [(2, 63), (3, 40), (5, 27), (7, 22), (15, 16), (16, 15), (255, 8), (1625, 6)];
    let powers = powers.map(|(base, exponent)| u64::pow(base, exponent));
    for limit in powers.into_iter().chain([u64::MAX - 1]).flat_map(|power| power - 1..=power + 1) {
        let tree = BoxTree::search_from(6, limit);
        for items in 6..=66 {
            for boxes in (1..).take_while(|&a| a == 1 || tree.at(a - 1, items).is_some()) {
                assert_matches_the_tree(&tree, boxes, items, limit);
            }
        }
    }
}

/// A box wins from these too, but takes up to ten million moves.
#[test]
fn the_quicker_win_is_taken() {
    for (boxes, items, limit) in [(3162, 1, 10_000_000), (999, 2, 1_000_000_000), (4, 2, 100)] {
        assert!(
            box_game::winning_moves(boxes, items, limit).unwrap().eq([Move::AddItem, Move::AddBox])
        );
        assert_eq!(box_game::remoteness(boxes, items, limit), Ok(Some(2)));
    }
}

#[test]
fn hard_cases() {
    for HardCase { numbers: [boxes, items, limit], winner, why } in hard_box_cases() {
        if let Some(limit) = narrow(&limit) {
            let (boxes, items) = (narrow(&boxes).unwrap(), narrow(&items).unwrap());
            assert_eq!(box_game::outcome(boxes, items, limit).map(label), Ok(winner), "{why}");
        }
    }
}

#[test]
fn bad_starts_are_named_in_order() {
    let over = "the game is already over: boxes^items has reached the limit";
    for (boxes, items, limit, error, message) in [
        (0, 0, 0, Error::NoBoxes, "the game needs at least one box"),
        (9, 0, 0, Error::NoItems, "the game needs at least one item"),
        (1, 1, 1, Error::AlreadyOver, over),
    ] {
        assert_eq!(box_game::outcome(boxes, items, limit), Err(error));
        assert_eq!(box_game::best_move(boxes, items, limit), Err(error));
        assert_eq!(box_game::winning_moves(boxes, items, limit).err(), Some(error));
        assert_eq!(box_game::remoteness(boxes, items, limit), Err(error));
        assert_eq!(box_game::grundy_value(boxes, items, limit), Err(error));
        assert_eq!(box_game::move_to(boxes, items, limit, 0), Err(error));
        assert_eq!(MOVES.map(|m| box_game::play(boxes, items, limit, m)), [Err(error); 2]);
        assert_eq!(error.to_string(), message);
    }
}

/// Cut to 32 or 64 bits, these counts would look small.
#[test]
fn astronomical_item_counts_are_answered_at_once() {
    assert_eq!(box_game::play(1, u64::MAX, 10, Move::AddItem), Err(Error::TooManyItems));
    assert_eq!(box_game::play(1, u64::MAX, 10, Move::AddBox), Ok(None));
    assert_eq!(box_game::play(1, u64::MAX - 1, 10, Move::AddItem), Ok(Some((1, u64::MAX))));
    assert_eq!(box_game::outcome(2, (1 << 32) + 1, 100), Err(Error::AlreadyOver));
    assert_eq!(box_game::best_move(1, u64::MAX, u64::MAX), Ok(Move::AddItem));
}
