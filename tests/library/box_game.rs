//! The box game on `u64`, against its game tree.

use perfect_play::Outcome::SecondPlayerWins;
use perfect_play::box_game::{self, Error, Move};

use crate::support::search::{BoxNode, BoxTree};
use crate::support::*;

pub const MOVES: [Move; 2] = [Move::AddBox, Move::AddItem];

/// The boxes, the items and the limit.
type Start = (u64, u64, u64);

/// The position that a move leads to; `None` if it reaches the limit.
fn after(tree: &BoxTree, (boxes, items, _): Start, chosen: Move) -> Option<BoxNode> {
    match chosen {
        Move::AddBox => tree.node(boxes + 1, items),
        Move::AddItem => tree.node(boxes, items + 1),
    }
}

fn assert_matches_the_tree(tree: &BoxTree, start: Start) {
    let (boxes, items, limit) = start;
    let outcome = box_game::outcome(boxes, items, limit);
    let Some(node) = tree.node(boxes, items) else {
        assert_eq!(outcome, Err(Error::AlreadyOver), "{start:?}");
        return;
    };
    assert_eq!(outcome, Ok(node.outcome), "{start:?}");
    assert_eq!(box_game::remoteness(boxes, items, limit), Ok(node.remoteness), "{start:?}");
    assert_eq!(box_game::grundy_value(boxes, items, limit), Ok(node.grundy), "{start:?}");

    assert_play_matches(tree, start);
    assert_move_to_matches(tree, start);
    assert_the_strategy_matches(tree, start, node);
}

fn assert_play_matches(tree: &BoxTree, start: Start) {
    let (boxes, items, limit) = start;
    let results = [(Move::AddBox, (boxes + 1, items)), (Move::AddItem, (boxes, items + 1))];
    for (chosen, position) in results {
        let is_safe = after(tree, start, chosen).is_some();
        let played = box_game::play(boxes, items, limit, chosen);
        assert_eq!(played, Ok(is_safe.then_some(position)), "{start:?}");
    }
}

fn assert_move_to_matches(tree: &BoxTree, start: Start) {
    let (boxes, items, limit) = start;
    let value_after = |chosen| after(tree, start, chosen)?.grundy;
    for value in 0..=3 {
        let expected = MOVES.into_iter().find(|&chosen| value_after(chosen) == Some(value));
        assert_eq!(box_game::move_to(boxes, items, limit, value), Ok(expected), "{start:?}");
    }
}

fn assert_the_strategy_matches(tree: &BoxTree, start: Start, node: BoxNode) {
    let (boxes, items, limit) = start;
    let after = |chosen| after(tree, start, chosen);

    let mut wins = MOVES.to_vec();
    wins.retain(|&chosen| after(chosen).is_some_and(|next| next.outcome == SecondPlayerWins));
    wins.sort_by_key(|&chosen| after(chosen).unwrap().remoteness);
    let listed = box_game::winning_moves(boxes, items, limit).unwrap();
    assert_eq!(listed.len(), wins.len(), "{start:?}");
    assert!(listed.eq(wins.iter().copied()), "{start:?}");

    let best = box_game::best_move(boxes, items, limit).unwrap();
    if let Some(&quickest) = wins.first() {
        assert_eq!(best, quickest, "{start:?}");
    }
    let moves_left = after(best).map_or(Some(0), |next| next.remoteness);
    assert_eq!(moves_left.map(|moves| moves + 1), node.remoteness, "{start:?}");
}

pub fn small_limits() -> impl Iterator<Item = u64> {
    let powers = [2u64.pow(12), 3u64.pow(9), 7u64.pow(5), 6u64.pow(7), 10u64.pow(6), 2u64.pow(20)];
    let beside_powers = powers.into_iter().flat_map(|power| power - 1..=power + 1);
    (0..1100).chain([8558]).chain(beside_powers)
}

#[test]
fn small_limits_match_the_game_tree() {
    for limit in small_limits() {
        let tree = BoxTree::search(limit);
        let most_boxes = limit.min(1100) + 1;
        for (boxes, items) in pairs(1..=most_boxes, 1..25) {
            assert_matches_the_tree(&tree, (boxes, items, limit));
        }
    }
}

/// With six items or more, even these limits leave a tree small enough to search.
#[test]
fn limits_beside_large_powers_match_the_game_tree() {
    let powers = [(2, 63), (3, 40), (5, 27), (7, 22), (15, 16), (16, 15), (255, 8), (1625, 6)];
    let powers = powers.map(|(base, exponent)| u64::pow(base, exponent));
    let centres = powers.into_iter().chain([u64::MAX - 1]);
    for limit in centres.flat_map(|centre| centre - 1..=centre + 1) {
        let tree = BoxTree::search_from(6, limit);
        for items in 6..=66 {
            for boxes in 1.. {
                assert_matches_the_tree(&tree, (boxes, items, limit));
                let is_over = tree.at(boxes, items).is_none();
                if is_over {
                    break;
                }
            }
        }
    }
}

/// A box wins from these too, but takes up to ten million moves.
#[test]
fn the_quicker_win_is_taken() {
    for (boxes, items, limit) in [(3162, 1, 10_000_000), (999, 2, 1_000_000_000), (4, 2, 100)] {
        let wins: Vec<_> = box_game::winning_moves(boxes, items, limit).unwrap().collect();
        assert_eq!(wins, [Move::AddItem, Move::AddBox]);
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
        for chosen in MOVES {
            assert_eq!(box_game::play(boxes, items, limit, chosen), Err(error));
        }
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
