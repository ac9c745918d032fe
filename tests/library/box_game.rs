//! The box game against its game tree, and each width against the other.

use std::collections::HashMap;

#[cfg(feature = "bigint")]
use num_bigint::BigUint;
use perfect_play::Outcome::{self, Draw, FirstPlayerWins, SecondPlayerWins};
#[cfg(feature = "bigint")]
use perfect_play::box_game::exact;
use perfect_play::box_game::{self, Error, Move};
#[cfg(feature = "bigint")]
use proptest::prelude::*;

#[cfg(feature = "bigint")]
use crate::support::generators::*;
#[cfg(feature = "bigint")]
use crate::support::search::BoxNode;
use crate::support::search::BoxTree;
use crate::support::*;

const MOVES: [Move; 2] = [Move::AddBox, Move::AddItem];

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

#[cfg(feature = "bigint")]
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
fn small_limits_match_the_game_tree() {
    let powers = [2u64.pow(12), 3u64.pow(9), 7u64.pow(5), 6u64.pow(7), 10u64.pow(6), 2u64.pow(20)];
    for limit in (0..1100).chain(powers.into_iter().flat_map(|power| power - 1..=power + 1)) {
        let tree = BoxTree::search(limit);
        for (boxes, items) in (1..=limit.min(1100) + 1).flat_map(|a| (1..25).map(move |b| (a, b))) {
            assert_matches_the_tree(&tree, boxes, items, limit);
            // Past the first that is over, the starts in a column are all alike.
            #[cfg(feature = "bigint")]
            if boxes < 40 && (items == 1 || tree.at(boxes, items - 1).is_some()) {
                assert_widths_agree(boxes, items, limit);
            }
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

/// How many moves the game takes when both sides play `best_move`.
fn moves_in_best_play(boxes: u64, items: u64, limit: u64) -> u64 {
    let next = |&(boxes, items): &(u64, u64)| {
        let best = box_game::best_move(boxes, items, limit).unwrap();
        box_game::play(boxes, items, limit, best).unwrap()
    };
    std::iter::successors(Some((boxes, items)), next).take(100_000).count() as u64
}

#[test]
fn best_play_ends_after_remoteness_moves() {
    for limit in (2..200).chain([1024, 8558]) {
        for (boxes, items) in (1..20).flat_map(|a| (1..14).map(move |b| (a, b))) {
            if let Ok(Some(moves)) = box_game::remoteness(boxes, items, limit) {
                assert_eq!(moves_in_best_play(boxes, items, limit), moves);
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
        assert_eq!(moves_in_best_play(boxes, items, limit), 2);
    }
}

/// Two box games and a Nim heap, played at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Sum {
    games: [(u64, u64); 2],
    heap: u64,
}

/// Who wins each sum, where no move may reach a limit and whoever cannot move loses. A game that
/// gets past 12 items counts as endless.
fn search_sums(limits: [u64; 2]) -> HashMap<Sum, Outcome> {
    let is_safe = |(boxes, items): (u64, u64), limit| boxes.saturating_pow(items as u32) < limit;
    let [ones, others] = limits.map(|limit| {
        let games = (1..limit).flat_map(|boxes| (1..=12).map(move |items| (boxes, items)));
        games.filter(|&game| is_safe(game, limit)).rev().collect::<Vec<_>>()
    });
    let mut outcomes = HashMap::new();
    for games in ones.iter().flat_map(|&one| others.iter().map(move |&other| [one, other])) {
        for heap in 0..=4 {
            let mut next: Vec<_> = (0..heap).map(|heap| Sum { games, heap }).collect();
            for (index, (boxes, items)) in games.into_iter().enumerate() {
                for game in [(boxes + 1, items), (boxes, items + 1)] {
                    let mut games = games;
                    games[index] = game;
                    next.extend(is_safe(game, limits[index]).then_some(Sum { games, heap }));
                }
            }
            let for_mover = next.iter().map(|sum| outcomes.get(sum).unwrap_or(&Draw).reversed());
            let best = for_mover.max().unwrap_or(SecondPlayerWins);
            outcomes.insert(Sum { games, heap }, best);
        }
    }
    outcomes
}

/// The rules that the guide gives.
#[test]
fn grundy_values_decide_a_sum() {
    for limits in [[10, 17], [28, 28], [65, 9], [33, 82]] {
        for (sum @ Sum { games: [(a, b), (c, d)], heap }, outcome) in search_sums(limits) {
            let wins_by_moving_to = |boxes, items, limit, value| {
                let found = box_game::move_to(boxes, items, limit, value).unwrap();
                if found.is_some() { FirstPlayerWins } else { Draw }
            };
            let one = box_game::grundy_value(a, b, limits[0]).unwrap();
            let other = box_game::grundy_value(c, d, limits[1]).unwrap();
            let by_the_rules = match (one, other) {
                (Some(one), Some(other)) if one ^ other ^ heap == 0 => SecondPlayerWins,
                (Some(_), Some(_)) => FirstPlayerWins,
                (None, Some(other)) => wins_by_moving_to(a, b, limits[0], other ^ heap),
                (Some(one), None) => wins_by_moving_to(c, d, limits[1], one ^ heap),
                (None, None) => Draw,
            };
            assert_eq!(outcome, by_the_rules, "{sum:?} below {limits:?}");
        }
    }
}

#[test]
fn hard_cases() {
    for HardCase { numbers: [boxes, items, limit], winner, why } in hard_box_cases() {
        #[cfg(feature = "bigint")]
        assert_eq!(exact::outcome(&boxes, &items, &limit).map(label), Ok(winner), "{why}");
        if let Some(limit) = narrow(&limit) {
            let (boxes, items) = (narrow(&boxes).unwrap(), narrow(&items).unwrap());
            assert_eq!(box_game::outcome(boxes, items, limit).map(label), Ok(winner), "{why}");
            #[cfg(feature = "bigint")]
            assert_widths_agree(boxes, items, limit);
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
        assert_eq!(box_game::winning_moves(boxes, items, limit).err(), Some(error));
        assert_eq!(box_game::remoteness(boxes, items, limit), Err(error));
        assert_eq!(box_game::grundy_value(boxes, items, limit), Err(error));
        assert_eq!(MOVES.map(|m| box_game::play(boxes, items, limit, m)), [Err(error); 2]);
        #[cfg(feature = "bigint")]
        assert_widths_agree(boxes, items, limit);
        assert_eq!(error.to_string(), message);
    }
}

/// Cut to 32 or 64 bits, these counts would look small.
#[test]
fn astronomical_item_counts_are_answered_at_once() {
    #[cfg(feature = "bigint")]
    for items in [32u32, 64, 100_000].map(|bits| (BigUint::ONE << bits) + 1u32) {
        let limit = BigUint::from(10u32).pow(1000);
        assert_eq!(exact::outcome(&wide(2), &items, &limit), Err(Error::AlreadyOver));
        assert_eq!(exact::outcome(&wide(1), &items, &limit), Ok(Draw));
        assert_eq!(exact::best_move(&wide(1), &items, &limit), Ok(Move::AddItem));
        let played = exact::play(&wide(1), &items, &limit, Move::AddItem);
        assert_eq!(played, Ok(Some((wide(1), items + 1u32))));
    }
    assert_eq!(box_game::play(1, u64::MAX, 10, Move::AddItem), Err(Error::TooManyItems));
    assert_eq!(box_game::play(1, u64::MAX, 10, Move::AddBox), Ok(None));
    assert_eq!(box_game::play(1, u64::MAX - 1, 10, Move::AddItem), Ok(Some((1, u64::MAX))));
    assert_eq!(box_game::outcome(2, (1 << 32) + 1, 100), Err(Error::AlreadyOver));
    assert_eq!(box_game::best_move(1, u64::MAX, u64::MAX), Ok(Move::AddItem));
}

/// What the library says of a position; `None` at or past the limit.
#[cfg(feature = "bigint")]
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
#[cfg(feature = "bigint")]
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

#[cfg(feature = "bigint")]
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
