//! Moves, remoteness and cold-pair arithmetic, for every rule set and both widths.

use crate::support::generators::*;
use crate::support::search::{Rules, WythoffTree};
use crate::support::*;
use perfect_play::wythoff::{Game, IllegalMove, Move, exact};
use perfect_play::{BigUint, Outcome};
use proptest::prelude::*;

const SIDE: u64 = 48;

/// Runs `check` on each position of a small board, under each rule set.
fn on_small_boards(check: impl Fn(Rules, &WythoffTree, u64, u64)) {
    for rules in Rules::each([0, 1, 2, 3, 4, 7, 12, 100, u32::MAX]) {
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
        assert!(wins.len() <= if rules.slack == 0 { 3 } else { 4 }, "{at}");

        let best = game.best_move(a, b);
        assert_eq!(best.is_none(), (a, b) == (0, 0), "{at}");
        if let Some(best) = best {
            assert!(wins.first().is_none_or(|&quickest| best == quickest), "{at}");
            assert!(rules.legal_moves(a, b).any(|legal| legal == best), "{at}");
            assert_eq!(tree.after(a, b, best).remoteness + 1, tree.at(a, b).remoteness, "{at}");
        }
        assert_widths_agree(game, a, b);
    });
}

#[test]
fn cold_pair_arithmetic_matches_the_game_tree() {
    for rules in Rules::each([0, 1, 2, 3, 4, 7, 12, 100]) {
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
fn moves_and_play_follow_the_rules() {
    for rules in Rules::each([0, 1, 2, 5, 100]) {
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
                let played = exact::Game::from(game).play(&wide(a), &wide(b), &wide_move(chosen));
                assert_eq!(played, expected.map(wide_pair));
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
    assert_eq!(exact::Game::CLASSIC.misere().with_slack(3), game.into());
    assert_eq!(exact::Game::CLASSIC.with_slack(3).misere(), game.into());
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

fn assert_widths_agree(game: Game, a: u64, b: u64) {
    let (big, big_a, big_b) = (exact::Game::from(game), &wide(a), &wide(b));
    let at = format!("{game:?} at ({a}, {b})");
    assert_eq!(big.outcome(big_a, big_b), game.outcome(a, b), "{at}");
    assert_eq!(big.remoteness(big_a, big_b), wide(game.remoteness(a, b)), "{at}");
    assert_eq!(big.best_move(big_a, big_b), game.best_move(a, b).map(wide_move), "{at}");
    assert!(big.winning_moves(big_a, big_b).eq(game.winning_moves(a, b).map(wide_move)), "{at}");
    assert!(big.moves(big_a, big_b).take(60).eq(game.moves(a, b).take(60).map(wide_move)), "{at}");
    assert_eq!(big.cold_index(big_a, big_b), game.cold_index(a, b).map(wide), "{at}");
    assert_eq!(narrow(&big.partner(big_a)), game.partner(a), "{at}");
    let (smaller, larger) = big.cold_pair(big_b);
    assert_eq!(narrow(&smaller).zip(narrow(&larger)), game.cold_pair(b), "{at}");
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let slack = prop_oneof![0..4u32, any_width().prop_map(|bits| bits as u32), Just(u32::MAX)];
    (slack, any::<bool>()).prop_map(|(slack, misere)| Rules { slack, misere })
}

/// The published formulas, by num-bigint's own square root.
fn cold_pair_by_formula(rules: Rules, k: &BigUint) -> (BigUint, BigUint) {
    let a = wide(rules.slack.into()) + 1u32;
    let root_times = |m: &BigUint| ((&a * &a + 4u32) * m * m).sqrt();
    if rules.misere && rules.slack > 0 {
        let m = &a * k + 1u32;
        let smaller = (root_times(&m) + (&a - 2u32) * 2u32 - (&a - 2u32) * &m) / (&a * 2u32);
        (smaller.clone(), smaller + m)
    } else {
        let smaller = (root_times(k) + k * 2u32 - &a * k) / 2u32;
        (smaller.clone(), smaller + &a * k)
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn widths_agree_on_any_piles(rules in any_rules(), a in any_width(), b in any_width()) {
        assert_widths_agree(rules.game(), a, b);
    }

    /// Around the cold pair whose larger pile is about `larger`, which is often near `u64::MAX`.
    #[test]
    fn widths_agree_beside_cold_pairs(
        rules in any_rules(),
        larger in any_width(),
        (off_a, off_b) in (-2..=2i64, -2..=2i64),
    ) {
        let (game, far) = (rules.game(), BigUint::ONE << 80u32);
        let index = &far * larger / cold_pair_by_formula(rules, &far).1;
        assert_widths_agree(game, larger, narrow(&index).unwrap() + 1);
        let (a, b) = cold_pair_by_formula(rules, &index);
        let nudge = |pile, off| narrow(&pile).unwrap_or(u64::MAX).saturating_add_signed(off);
        let (a, b) = (nudge(a, off_a), nudge(b, off_b));
        assert_widths_agree(game, a, b);
        assert_widths_agree(game, b, a);
    }

    /// These are to θ what Fibonacci numbers are to φ.
    #[test]
    fn widths_agree_where_a_root_is_nearly_whole(rules in any_rules(), x in 0..3u32, y in 1..3u32) {
        let (game, step) = (rules.game(), u64::from(rules.slack) + 1);
        for term in (0..).map_while(|n| narrow(&recurrence(x, y, step, n))) {
            for index in [term, term / step] {
                let (smaller, larger) = exact::Game::from(game).cold_pair(&wide(index));
                prop_assert_eq!(game.cold_pair(index), narrow(&smaller).zip(narrow(&larger)));
            }
            prop_assert_eq!(game.partner(term), narrow(&exact::Game::from(game).partner(&wide(term))));
        }
    }

    #[test]
    fn huge_cold_pairs_follow_the_formulas(rules in any_rules(), index in hard_big_index()) {
        let (game, index) = (exact::Game::from(rules.game()), index + 2u32);
        let (a, b) = cold_pair_by_formula(rules, &index);
        prop_assert_eq!(game.cold_pair(&index), (a.clone(), b.clone()));
        prop_assert_eq!(game.cold_index(&b, &a), Some(index));
        prop_assert_eq!((game.partner(&b), game.partner(&a)), (a, b));
    }

    #[test]
    fn the_best_move_shortens_a_huge_game_by_one(rules in any_rules(), a in big(4), b in big(4)) {
        let (game, mut a, mut b) = (exact::Game::from(rules.game()), a, b);
        for _ in 0..3 {
            let Some(best) = game.best_move(&a, &b) else { break };
            let before = (game.outcome(&a, &b), game.remoteness(&a, &b));
            (a, b) = game.play(&a, &b, &best).unwrap();
            prop_assert_ne!(game.outcome(&a, &b), before.0);
            prop_assert_eq!(game.remoteness(&a, &b) + 1u32, before.1);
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
