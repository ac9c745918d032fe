//! Moves, remoteness and cold-pair arithmetic, for every rule set.

use num_bigint::BigUint;
use perfect_play::Outcome::{self, FirstPlayerWins, SecondPlayerWins};
#[cfg(feature = "bigint")]
use perfect_play::wythoff::exact;
use perfect_play::wythoff::{Game, IllegalMove, Move};
use proptest::prelude::*;

use crate::support::generators::*;
use crate::support::search::{Rulebook, WythoffTree};
use crate::support::*;

#[test]
fn strategy_matches_the_game_tree() {
    let side = 48;
    for rules in Rulebook::each([0, 1, 2, 3, 4, 7, 12, 100, u32::MAX]) {
        let game = rules.game();
        let tree = WythoffTree::search(rules, side, side);
        for (a, b) in cells(side, side) {
            let at = (rules, a, b);
            assert_eq!(game.outcome(a, b), tree.outcome(a, b), "{at:?}");
            assert_eq!(game.remoteness(a, b), tree.at(a, b).remoteness, "{at:?}");

            let wins = wins_quickest_first(rules, &tree, a, b);
            assert_the_winning_moves_are(&wins, rules, a, b);
            if let Some(&quickest) = wins.first() {
                assert_eq!(game.best_move(a, b), Some(quickest), "{at:?}");
            }
            assert_the_best_move_shortens_the_game_by_one(rules, &tree, a, b);
        }
    }
}

fn wins_quickest_first(rules: Rulebook, tree: &WythoffTree, a: u64, b: u64) -> Vec<Move> {
    let mut wins: Vec<_> = rules.legal_moves(a, b).collect();
    wins.retain(|&chosen| !tree.after(a, b, chosen).mover_wins);
    wins.sort_by_key(|&chosen| (tree.after(a, b, chosen).remoteness, chosen.take_a));
    wins
}

fn assert_the_winning_moves_are(wins: &[Move], rules: Rulebook, a: u64, b: u64) {
    let game = rules.game();
    let at = (rules, a, b);
    assert_eq!(game.winning_moves(a, b).collect::<Vec<_>>(), wins, "{at:?}");
    assert_eq!(game.winning_moves(a, b).len(), wins.len(), "{at:?}");
    assert_eq!(game.winning_moves(a, b).skip(1).len(), wins.len().saturating_sub(1), "{at:?}");

    let most_wins = if rules.slack == 0 { 3 } else { 4 };
    assert!(wins.len() <= most_wins, "{at:?}");
}

fn assert_the_best_move_shortens_the_game_by_one(
    rules: Rulebook,
    tree: &WythoffTree,
    a: u64,
    b: u64,
) {
    let at = (rules, a, b);
    let best = rules.game().best_move(a, b);
    assert_eq!(best.is_none(), (a, b) == (0, 0), "{at:?}");
    if let Some(best) = best {
        assert!(rules.legal_moves(a, b).any(|legal| legal == best), "{at:?}");
        assert_eq!(tree.after(a, b, best).remoteness + 1, tree.at(a, b).remoteness, "{at:?}");
    }
}

#[test]
fn cold_pair_arithmetic_matches_the_game_tree() {
    let side = 96;
    for rules in Rulebook::each([0, 1, 2, 3, 4, 7, 12, 100]) {
        let game = rules.game();
        let tree = WythoffTree::search(rules, side, side);
        let mut cold_pairs: Vec<_> = cells(side, side).collect();
        cold_pairs.retain(|&(a, b)| a <= b && !tree.at(a, b).mover_wins);

        let listed = (0..).map(|index| game.cold_pair(index).unwrap());
        let on_the_board: Vec<_> = listed.take_while(|&(_, larger)| larger <= side).collect();
        assert_eq!(on_the_board, cold_pairs, "{rules:?}");

        for (a, b) in cells(side, side) {
            let index = cold_pairs.iter().position(|&pair| pair == (a.min(b), a.max(b)));
            assert_eq!(game.cold_index(a, b), index.map(|index| index as u64), "{rules:?}");
            assert_eq!(game.partner(a) == Some(b), index.is_some(), "{rules:?} at ({a}, {b})");
        }
    }
}

#[test]
fn cold_counts_match_the_game_tree() {
    let edges = [0, 1, 2, 3, 4, 5, 9, 10, 25, 40];
    let ranges: Vec<_> = pairs(edges, edges).map(|(from, to)| from..=to).collect();
    for rules in Rulebook::each([0, 1, 2, 7, 100, u32::MAX]) {
        let tree = WythoffTree::search(rules, 40, 40);
        for (piles_a, piles_b) in pairs(&ranges, &ranges) {
            let rectangle = pairs(piles_a.clone(), piles_b.clone());
            let expected = rectangle.filter(|&(a, b)| !tree.at(a, b).mover_wins).count() as u64;
            let count = rules.game().cold_count(piles_a.clone(), piles_b.clone());
            assert_eq!(count, expected, "{rules:?} in {piles_a:?} × {piles_b:?}");
        }
    }
}

#[test]
fn a_range_iterated_to_its_end_has_no_cold_position() {
    let mut spent = 0..=0;
    spent.next();
    assert_eq!(Game::CLASSIC.cold_count(spent.clone(), 0..=9), 0);
    assert_eq!(Game::CLASSIC.cold_count(0..=9, spent), 0);
}

#[test]
fn moves_lists_the_legal_moves() {
    for rules in Rulebook::each([0, 1, 2, 5, 100]) {
        for (a, b) in cells(9, 9) {
            let mut moves = rules.game().moves(a, b);
            let mut listed: Vec<_> = moves.by_ref().take(1000).collect();
            assert_eq!(moves.next(), None);

            listed.sort_by_key(|chosen| (chosen.take_a, chosen.take_b));
            let legal: Vec<_> = rules.legal_moves(a, b).collect();
            assert_eq!(listed, legal, "{rules:?} at ({a}, {b})");
        }
    }
}

fn play_by_the_rules(
    rules: Rulebook,
    a: u64,
    b: u64,
    chosen: Move,
) -> Result<(u64, u64), IllegalMove> {
    let Move { take_a, take_b } = chosen;
    if rules.legal_moves(a, b).any(|legal| legal == chosen) {
        Ok((a - take_a, b - take_b))
    } else if take_a == 0 && take_b == 0 {
        Err(IllegalMove::NothingTaken)
    } else if take_a > a || take_b > b {
        Err(IllegalMove::NotEnoughStones)
    } else {
        Err(IllegalMove::TooUneven { slack: rules.slack })
    }
}

#[test]
fn play_follows_the_rules() {
    for rules in Rulebook::each([0, 1, 2, 5, 100]) {
        let game = rules.game();
        for (a, b) in cells(9, 9) {
            for (take_a, take_b) in cells(11, 11) {
                let chosen = Move { take_a, take_b };
                let expected = play_by_the_rules(rules, a, b, chosen);
                assert_eq!(game.play(a, b, chosen), expected);
                #[cfg(feature = "bigint")]
                assert_eq!(
                    exact::Game::from(game).play(&wide(a), &wide(b), &wide_move(chosen)),
                    expected.map(wide_pair)
                );
            }
        }
    }
}

#[test]
fn illegal_moves_say_why() {
    let reason = |slack, take_a, take_b| {
        let played = Game::CLASSIC.with_slack(slack).play(9, 9, Move { take_a, take_b });
        played.unwrap_err().to_string()
    };
    assert_eq!(reason(0, 0, 0), "a move must take at least one stone");
    assert_eq!(reason(0, 10, 1), "a move cannot take more stones than a pile has");
    assert_eq!(reason(0, 1, 2), "a move on both piles must take the same number from each");
    assert_eq!(reason(2, 1, 4), "a move on both piles must take amounts that differ by at most 2");
}

#[test]
fn rules_combine_in_any_order() {
    let game = Game::CLASSIC.with_slack(3).misere();
    assert_eq!(Game::CLASSIC.misere().with_slack(9).misere().with_slack(3), game);
    #[cfg(feature = "bigint")]
    assert_eq!(exact::Game::CLASSIC.misere().with_slack(3), game.into());
    #[cfg(feature = "bigint")]
    assert_eq!(exact::Game::CLASSIC.with_slack(3).misere(), game.into());
    assert_eq!(format!("{game:?}"), "Game(Rules { slack: 3, misere: true })");
}

/// The smaller piles and the larger piles of the first ten cold pairs.
fn first_cold_piles(game: Game) -> (Vec<u64>, Vec<u64>) {
    (0..10).map(|index| game.cold_pair(index).unwrap()).unzip()
}

/// OEIS A000201 and A001950; A001951 and A001952; A001953 and A001954.
#[test]
fn published_cold_pairs() {
    let (smaller, larger) = first_cold_piles(Game::CLASSIC);
    assert_eq!(smaller, [0, 1, 3, 4, 6, 8, 9, 11, 12, 14]);
    assert_eq!(larger, [0, 2, 5, 7, 10, 13, 15, 18, 20, 23]);

    let (smaller, larger) = first_cold_piles(Game::CLASSIC.with_slack(1));
    assert_eq!(smaller, [0, 1, 2, 4, 5, 7, 8, 9, 11, 12]);
    assert_eq!(larger, [0, 3, 6, 10, 13, 17, 20, 23, 27, 30]);

    let (smaller, larger) = first_cold_piles(Game::CLASSIC.with_slack(1).misere());
    assert_eq!(smaller, [0, 2, 3, 4, 6, 7, 9, 10, 12, 13]);
    assert_eq!(larger, [1, 5, 8, 11, 15, 18, 22, 25, 29, 32]);
}

fn assert_each_width_gives(game: Game, a: &BigUint, b: &BigUint, expected: Outcome) {
    #[cfg(feature = "bigint")]
    assert_eq!(exact::Game::from(game).outcome(a, b), expected, "({a}, {b})");
    if let (Some(a), Some(b)) = (narrow(a), narrow(b)) {
        assert_eq!(game.outcome(b, a), expected, "({b}, {a})");
    }
}

/// The pair that the formulas give is cold, and the positions beside it are not.
fn assert_only_the_pair_is_cold(rules: Rulebook, index: &BigUint) {
    let game = rules.game();
    let step = u64::from(rules.slack) + 1;
    let (a, b) = cold_pair_by_formula(rules, index);
    assert_each_width_gives(game, &a, &b, SecondPlayerWins);

    let neighbours = [
        (&a - 1u32, &b - 1u32),
        (&a + 1u32, &b + 1u32),
        (a.clone(), &b - 1u32),
        (a.clone(), &b + 1u32),
        (&a - 1u32, b.clone()),
        (a.clone(), &b + step),
    ];
    for (a, b) in neighbours {
        assert_each_width_gives(game, &a, &b, FirstPlayerWins);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    /// The winner takes no root, so the published formulas are different mathematics. An index that
    /// follows θ's recurrence puts the pair at the very edge of the test.
    #[test]
    fn the_winner_agrees_with_the_formulas(
        rules in any_rules(),
        any_index in prop_oneof![any_width().prop_map(wide), big(3)],
        term in 2..60u32,
    ) {
        let step = u64::from(rules.slack) + 1;
        // Each term is longer than the last by about the bits of `step`.
        let terms_within_130_bits = 130 / (step.ilog2() + 1);
        let edge_index = recurrence(0, 1, step, term % terms_within_130_bits);
        for index in [&any_index / step, any_index, &edge_index / step, edge_index] {
            assert_only_the_pair_is_cold(rules, &index.max(wide(3)));
        }
    }

    /// The two are found in different ways.
    #[test]
    fn the_best_move_is_the_first_winning_move(
        rules in any_rules(),
        a in any_width(),
        b in any_width(),
    ) {
        if let Some(quickest) = rules.game().winning_moves(a, b).next() {
            prop_assert_eq!(rules.game().best_move(a, b), Some(quickest));
        }
    }

    #[test]
    fn best_play_ends_on_time_with_the_predicted_winner(
        rules in any_rules(),
        a in 0..2000u64,
        b in any_width(),
    ) {
        let game = rules.game();
        let remoteness = game.remoteness(a, b);
        let (mut left_a, mut left_b) = (a, b);
        let mut moves_played = 0;
        while let Some(best) = game.best_move(left_a, left_b) {
            (left_a, left_b) = game.play(left_a, left_b, best).unwrap();
            moves_played += 1;
            prop_assert!(moves_played <= remoteness);
        }
        prop_assert_eq!(moves_played, remoteness);

        let first_player_moved_last = moves_played % 2 == 1;
        let first_player_won = first_player_moved_last != rules.misere;
        prop_assert_eq!(game.outcome(a, b) == FirstPlayerWins, first_player_won);
    }
}
