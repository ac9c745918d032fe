//! Moves, remoteness and cold-pair arithmetic, for every rule set.

use crate::support::generators::*;
use crate::support::search::{Rulebook, WythoffTree};
use crate::support::*;
use perfect_play::Outcome;
#[cfg(feature = "bigint")]
use perfect_play::wythoff::exact;
use perfect_play::wythoff::{Game, IllegalMove, Move};
use proptest::prelude::*;

const SIDE: u64 = 48;

/// Runs `check` on each position of a small board, under each rule set.
fn on_small_boards(check: impl Fn(Rulebook, &WythoffTree, u64, u64)) {
    for rules in Rulebook::each([0, 1, 2, 3, 4, 7, 12, 100, u32::MAX]) {
        let tree = WythoffTree::search(rules, SIDE, SIDE);
        (0..=SIDE).for_each(|a| (0..=SIDE).for_each(|b| check(rules, &tree, a, b)));
    }
}

#[test]
fn strategy_matches_the_game_tree() {
    on_small_boards(|rules, tree, a, b| {
        let (game, at) = (rules.game(), format!("{rules:?} at ({a}, {b})"));
        assert_eq!(game.outcome(a, b), tree.outcome(a, b), "{at}");
        assert_eq!(game.remoteness(a, b), tree.at(a, b).remoteness, "{at}");

        let mut wins: Vec<_> = rules.legal_moves(a, b).collect();
        wins.retain(|&chosen| !tree.after(a, b, chosen).mover_wins);
        wins.sort_by_key(|&chosen| (tree.after(a, b, chosen).remoteness, chosen.take_a));
        assert_eq!(game.winning_moves(a, b).collect::<Vec<_>>(), wins, "{at}");
        assert_eq!(game.winning_moves(a, b).len(), wins.len(), "{at}");
        assert_eq!(game.winning_moves(a, b).skip(1).len(), wins.len().saturating_sub(1), "{at}");
        assert!(wins.len() <= if rules.slack == 0 { 3 } else { 4 }, "{at}");

        let best = game.best_move(a, b);
        assert_eq!(best.is_none(), (a, b) == (0, 0), "{at}");
        if let Some(best) = best {
            assert!(wins.first().is_none_or(|&quickest| best == quickest), "{at}");
            assert!(rules.legal_moves(a, b).any(|legal| legal == best), "{at}");
            assert_eq!(tree.after(a, b, best).remoteness + 1, tree.at(a, b).remoteness, "{at}");
        }
    });
}

#[test]
fn cold_pair_arithmetic_matches_the_game_tree() {
    for rules in Rulebook::each([0, 1, 2, 3, 4, 7, 12, 100]) {
        let (game, side) = (rules.game(), 2 * SIDE);
        let tree = WythoffTree::search(rules, side, side);
        let board = || (0..=side).flat_map(|a| (0..=side).map(move |b| (a, b)));
        let cold: Vec<_> = board().filter(|&(a, b)| a <= b && !tree.at(a, b).mover_wins).collect();
        let listed = (0..).map(|index| game.cold_pair(index).unwrap());
        assert_eq!(listed.take_while(|pair| pair.1 <= side).collect::<Vec<_>>(), cold, "{rules:?}");
        for (a, b) in board() {
            let index = cold.iter().position(|&pair| pair == (a.min(b), a.max(b)));
            assert_eq!(game.cold_index(a, b), index.map(|index| index as u64), "{rules:?}");
            assert_eq!(game.partner(a) == Some(b), index.is_some(), "{rules:?} at ({a}, {b})");
        }
    }
}

#[test]
fn cold_counts_match_the_game_tree() {
    let edges = [0, 1, 2, 3, 4, 5, 9, 10, 25, 40];
    let ranges: Vec<_> = edges.iter().flat_map(|&from| edges.map(|to| from..=to)).collect();
    for rules in Rulebook::each([0, 1, 2, 7, 100, u32::MAX]) {
        let tree = WythoffTree::search(rules, 40, 40);
        for (a, b) in ranges.iter().flat_map(|a| ranges.iter().map(move |b| (a, b))) {
            let cells = a.clone().flat_map(|a| b.clone().map(move |b| (a, b)));
            let expected = cells.filter(|&(a, b)| !tree.at(a, b).mover_wins).count() as u64;
            let count = rules.game().cold_count(a.clone(), b.clone());
            assert_eq!(count, expected, "{rules:?} in {a:?} × {b:?}");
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
fn moves_and_play_follow_the_rules() {
    for rules in Rulebook::each([0, 1, 2, 5, 100]) {
        let game = rules.game();
        for (a, b) in (0..10).flat_map(|a| (0..10).map(move |b| (a, b))) {
            let legal: Vec<_> = rules.legal_moves(a, b).collect();
            let mut moves = game.moves(a, b);
            let mut listed: Vec<_> = moves.by_ref().take(1000).collect();
            assert_eq!(moves.next(), None);
            listed.sort_by_key(|chosen| (chosen.take_a, chosen.take_b));
            assert_eq!(listed, legal, "{rules:?} at ({a}, {b})");

            for (take_a, take_b) in (0..12).flat_map(|x| (0..12).map(move |y| (x, y))) {
                let chosen = Move { take_a, take_b };
                let expected = match (take_a, take_b) {
                    _ if legal.contains(&chosen) => Ok((a - take_a, b - take_b)),
                    (0, 0) => Err(IllegalMove::NothingTaken),
                    _ if take_a > a || take_b > b => Err(IllegalMove::NotEnoughStones),
                    _ => Err(IllegalMove::TooUneven { slack: rules.slack }),
                };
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

/// OEIS A000201 and A001950; A001951 and A001952; A001953 and A001954.
#[test]
fn published_cold_pairs() {
    let terms =
        |game: Game| -> (Vec<_>, Vec<_>) { (0..10).flat_map(|k| game.cold_pair(k)).unzip() };
    let classic = terms(Game::CLASSIC);
    assert_eq!(classic.0, [0, 1, 3, 4, 6, 8, 9, 11, 12, 14]);
    assert_eq!(classic.1, [0, 2, 5, 7, 10, 13, 15, 18, 20, 23]);
    let slack = terms(Game::CLASSIC.with_slack(1));
    assert_eq!(slack.0, [0, 1, 2, 4, 5, 7, 8, 9, 11, 12]);
    assert_eq!(slack.1, [0, 3, 6, 10, 13, 17, 20, 23, 27, 30]);
    let misere = terms(Game::CLASSIC.with_slack(1).misere());
    assert_eq!(misere.0, [0, 2, 3, 4, 6, 7, 9, 10, 12, 13]);
    assert_eq!(misere.1, [1, 5, 8, 11, 15, 18, 22, 25, 29, 32]);
}

proptest! {
    #![proptest_config(seeded(2000))]

    /// The winner takes no root, so the published formulas are different mathematics. An index that
    /// follows θ's recurrence puts the pair at the very edge of the test.
    #[test]
    fn the_winner_agrees_with_the_formulas(
        rules in any_rules(),
        index in prop_oneof![any_width().prop_map(wide), big(3)],
        term in 2..60u32,
    ) {
        let (game, step) = (rules.game(), u64::from(rules.slack) + 1);
        let edge = recurrence(0, 1, step, term % (130 / (step.ilog2() + 1)));
        for index in [&index / step, index, &edge / step, edge] {
            let (a, b) = cold_pair_by_formula(rules, &(index.max(wide(3))));
            for (off_a, off_b) in [(1u64, 1), (0, 0), (2, 2), (1, 0), (1, 2), (0, 1), (1, 1 + step)] {
                let (a, b) = (&a + off_a - 1u32, &b + off_b - 1u32);
                let is_cold = (off_a, off_b) == (1, 1);
                let outcome = if is_cold { Outcome::SecondPlayerWins } else { Outcome::FirstPlayerWins };
                #[cfg(feature = "bigint")]
                prop_assert_eq!(exact::Game::from(game).outcome(&a, &b), outcome);
                if let (Some(a), Some(b)) = (narrow(&a), narrow(&b)) {
                    prop_assert_eq!(game.outcome(b, a), outcome);
                }
            }
        }
    }

    /// The two are found in different ways.
    #[test]
    fn the_best_move_is_the_first_winning_move(rules in any_rules(), a in any_width(), b in any_width()) {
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
        let (game, mut piles, mut played) = (rules.game(), (a, b), 0);
        while let Some(best) = game.best_move(piles.0, piles.1) {
            piles = game.play(piles.0, piles.1, best).unwrap();
            played += 1;
            prop_assert!(played <= game.remoteness(a, b));
        }
        prop_assert_eq!(played, game.remoteness(a, b));
        let first_wins = (played % 2 == 1) != rules.misere;
        prop_assert_eq!(game.outcome(a, b) == Outcome::FirstPlayerWins, first_wins);
    }
}
