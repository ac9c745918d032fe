//! Wythoff's strategy on `BigUint`: against the `u64` one, and far past it.

use perfect_play::BigUint;
use perfect_play::wythoff::{Game, exact};
use proptest::prelude::*;

use crate::support::generators::*;
use crate::support::search::Rulebook;
use crate::support::*;

fn assert_widths_agree(game: Game, a: u64, b: u64) {
    assert_the_strategies_agree(game, a, b);
    assert_the_cold_pairs_agree(game, a, b);
}

fn assert_the_strategies_agree(game: Game, a: u64, b: u64) {
    let (big_game, big_a, big_b) = (exact::Game::from(game), &wide(a), &wide(b));
    let at = (game, a, b);
    assert_eq!(big_game.outcome(big_a, big_b), game.outcome(a, b), "{at:?}");
    assert_eq!(big_game.remoteness(big_a, big_b), wide(game.remoteness(a, b)), "{at:?}");
    assert_eq!(big_game.best_move(big_a, big_b), game.best_move(a, b).map(wide_move), "{at:?}");

    let wins = game.winning_moves(a, b).map(wide_move);
    assert!(big_game.winning_moves(big_a, big_b).eq(wins), "{at:?}");

    let first_moves = game.moves(a, b).take(60).map(wide_move);
    assert!(big_game.moves(big_a, big_b).take(60).eq(first_moves), "{at:?}");
}

fn assert_the_cold_pairs_agree(game: Game, a: u64, b: u64) {
    let (big_game, big_a, big_b) = (exact::Game::from(game), &wide(a), &wide(b));
    let at = (game, a, b);
    assert_eq!(big_game.cold_index(big_a, big_b), game.cold_index(a, b).map(wide), "{at:?}");
    assert_eq!(narrow(&big_game.partner(big_a)), game.partner(a), "{at:?}");
    assert_eq!(narrow_pair(&big_game.cold_pair(big_b)), game.cold_pair(b), "{at:?}");

    let count = game.cold_count(0..=a, b..=u64::MAX);
    let big_count = big_game.cold_count(&wide(0)..=big_a, big_b..=&wide(u64::MAX));
    assert_eq!(big_count, wide(count), "{at:?}");
}

#[test]
fn widths_agree_on_small_boards() {
    for rules in Rulebook::each([0, 1, 2, 3, 4, 7, 12, 100, u32::MAX]) {
        for (a, b) in cells(48, 48) {
            assert_widths_agree(rules.game(), a, b);
        }
    }
}

/// The index of the cold pair whose larger pile is about `larger`. The piles grow in proportion to
/// the index, so one far pair gives the ratio.
fn index_near(rules: Rulebook, larger: u64) -> BigUint {
    let far_index = BigUint::ONE << 80u32;
    let (_, far_larger) = cold_pair_by_formula(rules, &far_index);
    far_index * larger / far_larger
}

/// `pile` + `offset`, kept within `u64`.
fn nudged(pile: &BigUint, offset: i64) -> u64 {
    narrow(pile).unwrap_or(u64::MAX).saturating_add_signed(offset)
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn widths_agree_on_any_piles(rules in any_rules(), a in any_width(), b in any_width()) {
        assert_widths_agree(rules.game(), a, b);
    }

    /// Around the cold pair whose larger pile is about `pile`, which is often near `u64::MAX`.
    #[test]
    fn widths_agree_beside_cold_pairs(
        rules in any_rules(),
        pile in any_width(),
        (offset_a, offset_b) in (-2..=2i64, -2..=2i64),
    ) {
        let game = rules.game();
        let index = index_near(rules, pile);
        let next_index = narrow(&index).unwrap() + 1;
        assert_widths_agree(game, pile, next_index);

        let (smaller, larger) = cold_pair_by_formula(rules, &index);
        let (a, b) = (nudged(&smaller, offset_a), nudged(&larger, offset_b));
        assert_widths_agree(game, a, b);
        assert_widths_agree(game, b, a);
    }

    /// The corners are the cold pair `first_index`, and the one `more` places after it.
    #[test]
    fn a_huge_rectangle_has_the_pairs_between_its_corners(
        rules in any_rules(),
        first_index in big(3).prop_map(|index| index + 2u32),
        more in big(3),
    ) {
        let game = exact::Game::from(rules.game());
        let (a, b) = cold_pair_by_formula(rules, &first_index);
        let (far_a, far_b) = cold_pair_by_formula(rules, &(&first_index + &more));

        // A rectangle that crosses the main diagonal has mirrored pairs too.
        if far_a < b {
            let with_corners = game.cold_count(&a..=&far_a, &b..=&far_b);
            prop_assert_eq!(with_corners, &more + 1u32);

            // The mirror image, less a row and a column so that it loses both corners.
            let (inner_a, inner_b) = (&a + 1u32, &far_b - 1u32);
            let without_corners = game.cold_count(&b..=&inner_b, &inner_a..=&far_a);
            prop_assert_eq!(without_corners, more.max(wide(1)) - 1u32);
        }

        // Every pile has one partner, and those of the piles up to `far_a` are at most `far_b`.
        let pile_count = &far_a - &a + 1u32;
        prop_assert_eq!(game.cold_count(&a..=&far_a, &wide(0)..=&far_b), pile_count);
    }

    /// These terms are to θ what Fibonacci numbers are to φ.
    #[test]
    fn widths_agree_where_a_root_is_nearly_whole(
        rules in any_rules(),
        first in 0..3u32,
        second in 1..3u32,
    ) {
        let game = rules.game();
        let big_game = exact::Game::from(game);
        let step = u64::from(rules.slack) + 1;
        for n in 0.. {
            let Some(term) = narrow(&recurrence(first, second, step, n)) else { break };
            for index in [term, term / step] {
                let big_pair = big_game.cold_pair(&wide(index));
                prop_assert_eq!(game.cold_pair(index), narrow_pair(&big_pair));
            }
            prop_assert_eq!(game.partner(term), narrow(&big_game.partner(&wide(term))));
        }
    }

    #[test]
    fn huge_cold_pairs_follow_the_formulas(
        rules in any_rules(),
        index in hard_big_index().prop_map(|index| index + 2u32),
    ) {
        let game = exact::Game::from(rules.game());
        let (smaller, larger) = cold_pair_by_formula(rules, &index);
        prop_assert_eq!(game.cold_pair(&index), (smaller.clone(), larger.clone()));
        prop_assert_eq!(game.cold_index(&larger, &smaller), Some(index));
        prop_assert_eq!(&game.partner(&smaller), &larger);
        prop_assert_eq!(&game.partner(&larger), &smaller);
    }

    #[test]
    fn the_best_move_shortens_a_huge_game_by_one(
        rules in any_rules(),
        mut a in big(4),
        mut b in big(4),
    ) {
        let game = exact::Game::from(rules.game());
        for _ in 0..3 {
            let Some(best) = game.best_move(&a, &b) else { break };
            let outcome_before = game.outcome(&a, &b);
            let remoteness_before = game.remoteness(&a, &b);
            (a, b) = game.play(&a, &b, &best).unwrap();
            prop_assert_ne!(game.outcome(&a, &b), outcome_before);
            prop_assert_eq!(game.remoteness(&a, &b) + 1u32, remoteness_before);
        }
    }
}
