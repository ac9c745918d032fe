//! Grundy tables against the game tree, published rows and a plain mex.

use std::collections::BTreeSet;

use perfect_play::Outcome;
use perfect_play::wythoff::Game;

use crate::support::search::{Rulebook, WythoffTree};
use crate::support::{baselines, cells, pairs};

#[test]
fn every_shape_matches_the_game_tree() {
    let shapes = [(70, 70), (6, 400), (400, 6), (0, 200), (200, 1), (0, 0), (1, 1), (31, 32)];
    for rules in Rulebook::each([0, 1, 2, 3, 5, 6, 7, 20, 69, 70, 71, 150, u32::MAX]) {
        for (max_a, max_b) in shapes {
            let tree = WythoffTree::search(rules, max_a, max_b);
            let table = rules.game().grundy_table(max_a, max_b).unwrap();
            assert_eq!(table.max_piles(), (max_a, max_b));
            for (a, b) in cells(max_a, max_b) {
                assert_eq!(table.get(a, b), Some(tree.at(a, b).grundy), "{rules:?} at ({a}, {b})");
            }
            assert_eq!(table.get(max_a + 1, 0), None);
            assert_eq!(table.get(0, max_b + 1), None);
        }
    }
}

#[test]
fn move_to_finds_just_the_values_in_reach() {
    for rules in Rulebook::each([0, 1, 4, 100]) {
        let tree = WythoffTree::search(rules, 9, 14);
        let table = rules.game().grundy_table(9, 14).unwrap();
        for ((a, b), value) in pairs(cells(9, 14), 0..26) {
            let mut reaching: Vec<_> = rules.legal_moves(a, b).collect();
            reaching.retain(|&legal| tree.after(a, b, legal).grundy == value);
            match table.move_to(a, b, value).unwrap() {
                Some(chosen) => assert!(reaching.contains(&chosen)),
                None => assert_eq!(reaching, []),
            }
        }
        assert!(table.move_to(10, 0, 0).is_err());
    }
}

#[test]
fn a_small_table_gives_the_moves_that_a_large_one_does_or_else_an_error() {
    for game in Rulebook::each([0, 2, 100]).map(Rulebook::game) {
        let large = game.grundy_table(12, 12).unwrap();
        for (max_a, max_b) in [(0, 0), (1, 1), (3, 9), (9, 3)] {
            let small = game.grundy_table(max_a, max_b).unwrap();
            for ((a, b), value) in pairs(cells(12, 12), 0..26) {
                let value_after = |chosen| {
                    let (a, b) = game.play(a, b, chosen).unwrap();
                    large.get(a, b).unwrap()
                };
                let is_inside = a <= max_a && b <= max_b;
                let expected = large.move_to(a, b, value).unwrap().map(|_| value);
                let reached = small.move_to(a, b, value).map(|found| found.map(value_after));
                assert_eq!(reached.ok(), is_inside.then_some(expected), "{small:?} at ({a}, {b})");
            }
        }
    }
}

#[test]
fn a_look_up_outside_a_table_says_what_was_asked_and_what_is_covered() {
    let refusal = Game::CLASSIC.grundy_table(3, 9).unwrap().move_to(4, 2, 0).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "piles 4 and 2 are outside the Grundy table, which covers piles up to 3 and 9"
    );
}

/// From the tests of CGSuite.
#[test]
fn published_values_of_row_ten() {
    let row_ten = |game: Game| -> Vec<_> {
        let table = game.grundy_table(10, 20).unwrap();
        (0..=20).flat_map(|b| table.get(10, b)).collect()
    };
    let classic = [10, 11, 9, 8, 13, 12, 0, 15, 16, 17, 14, 18, 7, 6, 2, 3, 1, 4, 5, 23, 28];
    assert_eq!(row_ten(Game::CLASSIC), classic);
    let slack = [10, 11, 12, 13, 0, 14, 9, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 15, 28, 29, 30];
    assert_eq!(row_ten(Game::CLASSIC.with_slack(1)), slack);
}

/// The start of OEIS A004481.
#[test]
fn published_values_by_antidiagonals() {
    let table = Game::CLASSIC.grundy_table(5, 5).unwrap();
    let mut values = Vec::new();
    for sum in 0..=5 {
        for a in 0..=sum {
            values.push(table.get(a, sum - a).unwrap());
        }
    }
    assert_eq!(values, [0, 1, 1, 2, 2, 2, 3, 0, 0, 3, 4, 4, 1, 4, 4, 5, 5, 5, 5, 5, 5]);
}

#[test]
fn a_large_table_matches_a_plain_mex() {
    let side = 400;
    let table = Game::CLASSIC.grundy_table(side - 1, side - 1).unwrap();
    let plain = baselines::grundy_by_plain_mex(side as usize);
    for (a, b) in cells(side - 1, side - 1) {
        let expected = plain[(a * side + b) as usize];
        assert_eq!(table.get(a, b), Some(expected.into()), "({a}, {b})");
    }
}

/// The values of a thin table by their definition, as `values[b][a]`.
fn thin_table_by_mex(rules: Rulebook, max_a: u64, max_b: u64) -> Vec<Vec<u64>> {
    let mut values: Vec<Vec<u64>> = Vec::new();
    for b in 0..=max_b {
        // Most moves lower `a` alone. This set stands for them, so that only the others are listed.
        let mut unused: BTreeSet<u64> = (0..=max_a + b + 1).collect();
        let mut line = Vec::new();
        for a in 0..=max_a {
            let mut reached = Vec::new();
            for take_b in 1..=b {
                let slack = u64::from(rules.slack);
                let with_take_b = take_b.saturating_sub(slack)..=a.min(take_b + slack);
                for take_a in with_take_b.chain([0]) {
                    reached.push(values[(b - take_b) as usize][(a - take_a) as usize]);
                }
            }
            let value = match (a, b) {
                (0, 0) => u64::from(rules.misere),
                _ => *unused.iter().find(|value| !reached.contains(value)).unwrap(),
            };
            unused.remove(&value);
            line.push(value);
        }
        values.push(line);
    }
    values
}

/// The values take two bytes while the sum of the largest piles fits 16 bits, and four after that.
#[test]
fn values_are_right_on_both_sides_of_16_bits() {
    for rules in Rulebook::each([0, 1, 5]) {
        let expected = thin_table_by_mex(rules, 65_600, 2);
        for (max_a, max_b) in [(65_535, 0), (65_536, 0), (65_533, 2), (65_534, 2), (65_600, 2)] {
            let table = rules.game().grundy_table(max_a, max_b).unwrap();
            for (a, b) in cells(max_a, max_b) {
                let value = expected[b as usize][a as usize];
                assert_eq!(table.get(a, b), Some(value), "{rules:?} at ({a}, {b})");
            }
            let value = expected[max_b as usize][max_a as usize - 1];
            let chosen = table.move_to(max_a, max_b, value).unwrap().unwrap();
            let (a, b) = rules.game().play(max_a, max_b, chosen).unwrap();
            assert_eq!(table.get(a, b), Some(value));
        }
    }
}

/// Only in a large table does the search for a value skip thousands of others at once.
#[test]
fn cells_of_a_huge_table_have_the_least_value_that_no_move_reaches() {
    let side = 3000;
    let table = Game::CLASSIC.grundy_table(side, side).unwrap();
    for b in (0..=side).step_by(13) {
        let mut is_reached = vec![false; 2 * side as usize + 1];
        for legal in Game::CLASSIC.moves(side, b) {
            let value = table.get(side - legal.take_a, b - legal.take_b).unwrap();
            is_reached[value as usize] = true;
        }
        let least = is_reached.iter().position(|&is_reached| !is_reached).unwrap();
        assert_eq!(table.get(side, b), Some(least as u64), "({side}, {b})");
    }
}

#[test]
fn zeros_of_a_long_table_are_the_cold_positions() {
    for game in Rulebook::each([0, 3, 29, 30, 600]).map(Rulebook::game) {
        let table = game.grundy_table(29, 20_000).unwrap();
        for (a, b) in cells(29, 20_000) {
            let is_cold = game.outcome(a, b) == Outcome::SecondPlayerWins;
            assert_eq!(table.get(a, b) == Some(0), is_cold, "{game:?} at ({a}, {b})");
        }
    }
}

#[test]
fn a_table_past_the_limit_is_refused() {
    for (max_a, max_b) in [(16_384, 16_383), (0, 1 << 28), (u64::MAX, 0), (u64::MAX, u64::MAX)] {
        let refusal = Game::CLASSIC.grundy_table(max_a, max_b).unwrap_err();
        assert_eq!((refusal.max_a, refusal.max_b, refusal.cell_limit), (max_a, max_b, 1 << 28));
        assert!(refusal.to_string().ends_with("is past the limit of 268435456 cells"));
    }
}

#[test]
fn debug_output_stays_short() {
    let text = format!("{:?}", Game::CLASSIC.grundy_table(300, 200).unwrap());
    assert!(text.contains("max_a: 300, max_b: 200"), "{text}");
    assert!(text.len() < 200, "{text}");
}

/// Long enough that sets are reused many times, and that searches start past full words.
#[test]
fn a_narrow_table_is_the_edge_of_a_square_one() {
    for game in Rulebook::each([0, 2]).map(Rulebook::game) {
        let square = game.grundy_table(700, 700).unwrap();
        for max_b in [0, 1, 2, 7, 8, 31, 32, 33, 100, 650] {
            let narrow = game.grundy_table(700, max_b).unwrap();
            for (a, b) in cells(700, max_b) {
                assert_eq!(narrow.get(a, b), square.get(a, b), "({a}, {b}) of 700 × {max_b}");
            }
        }
    }
}
