//! Grundy tables against the game tree, published rows and a plain mex.

use crate::support::search::{Rulebook, WythoffTree};
use crate::support::{baselines, cells};
use perfect_play::Outcome;
use perfect_play::wythoff::Game;

/// The slacks fall on both sides of each short side, where the way of filling changes.
#[test]
fn every_shape_matches_the_game_tree() {
    for rules in Rulebook::each([0, 1, 2, 3, 5, 6, 7, 20, 69, 70, 71, 150, u32::MAX]) {
        for (max_a, max_b) in
            [(70, 70), (6, 400), (400, 6), (0, 200), (200, 1), (0, 0), (1, 1), (31, 32)]
        {
            let tree = WythoffTree::search(rules, max_a, max_b);
            let table = rules.game().grundy_table(max_a, max_b).unwrap();
            for (a, b) in cells(max_a, max_b) {
                assert_eq!(table.get(a, b), Some(tree.at(a, b).grundy), "{rules:?} at ({a}, {b})");
            }
            assert_eq!([table.get(max_a + 1, 0), table.get(0, max_b + 1)], [None; 2]);
        }
    }
}

#[test]
fn move_to_finds_just_the_values_in_reach() {
    for rules in Rulebook::each([0, 1, 4, 100]) {
        let tree = WythoffTree::search(rules, 9, 14);
        let table = rules.game().grundy_table(9, 14).unwrap();
        for ((a, b), value) in cells(9, 14).flat_map(|cell| (0..26).map(move |value| (cell, value)))
        {
            let mut reaching =
                rules.legal_moves(a, b).filter(|&m| tree.after(a, b, m).grundy == value);
            match table.move_to(a, b, value) {
                Some(chosen) => assert!(reaching.any(|legal| legal == chosen)),
                None => assert_eq!(reaching.next(), None),
            }
        }
        assert_eq!(table.move_to(10, 0, 0), None);
    }
}

/// Row 10 is from the tests of CGSuite; the antidiagonals begin OEIS A004481.
#[test]
fn published_values() {
    let row_ten = |game: Game| -> Vec<_> {
        let table = game.grundy_table(10, 20).unwrap();
        (0..=20).flat_map(|b| table.get(10, b)).collect()
    };
    let classic = [10, 11, 9, 8, 13, 12, 0, 15, 16, 17, 14, 18, 7, 6, 2, 3, 1, 4, 5, 23, 28];
    assert_eq!(row_ten(Game::CLASSIC), classic);
    let slack = [10, 11, 12, 13, 0, 14, 9, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 15, 28, 29, 30];
    assert_eq!(row_ten(Game::CLASSIC.with_slack(1)), slack);

    let table = &Game::CLASSIC.grundy_table(5, 5).unwrap();
    let antidiagonals = (0..=5).flat_map(|sum| (0..=sum).flat_map(move |a| table.get(a, sum - a)));
    assert!(antidiagonals.eq([0, 1, 1, 2, 2, 2, 3, 0, 0, 3, 4, 4, 1, 4, 4, 5, 5, 5, 5, 5, 5]));
}

#[test]
fn a_large_table_matches_a_plain_mex() {
    let table = Game::CLASSIC.grundy_table(399, 399).unwrap();
    let plain = baselines::grundy_by_plain_mex(400).into_iter().map(u64::from);
    assert!(cells(399, 399).flat_map(|(a, b)| table.get(a, b)).eq(plain));
}

#[test]
fn zeros_of_a_long_table_are_the_cold_positions() {
    for game in Rulebook::each([0, 3, 29, 30, 600]).map(Rulebook::game) {
        let table = game.grundy_table(29, 20_000).unwrap();
        for (a, b) in cells(29, 20_000) {
            assert_eq!(table.get(a, b) == Some(0), game.outcome(a, b) == Outcome::SecondPlayerWins);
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
    assert!(text.contains("max_a: 300, max_b: 200") && text.len() < 200, "{text}");
}

/// Long enough that sets are reused many times, and that searches start past full words.
#[test]
fn a_narrow_table_is_the_edge_of_a_square_one() {
    for game in Rulebook::each([0, 2]).map(Rulebook::game) {
        let square = game.grundy_table(700, 700).unwrap();
        for max_b in [0, 1, 2, 7, 8, 31, 32, 33, 100, 650] {
            let narrow = game.grundy_table(700, max_b).unwrap();
            assert!(
                cells(700, max_b).all(|(a, b)| narrow.get(a, b) == square.get(a, b)),
                "{max_b}"
            );
        }
    }
}
