//! Wythoff's strategy on `BigUint`: against the `u64` one, and far past it.

use perfect_play::BigUint;
use perfect_play::wythoff::{Game, exact};
use proptest::prelude::*;

use crate::support::generators::*;
use crate::support::search::Rulebook;
use crate::support::*;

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
    let (zero, top) = (&wide(0), &wide(u64::MAX));
    let count = game.cold_count(0..=a, b..=u64::MAX);
    assert_eq!(big.cold_count(zero..=big_a, big_b..=top), wide(count), "{at}");
    let (smaller, larger) = big.cold_pair(big_b);
    assert_eq!(narrow(&smaller).zip(narrow(&larger)), game.cold_pair(b), "{at}");
}

#[test]
fn widths_agree_on_small_boards() {
    for rules in Rulebook::each([0, 1, 2, 3, 4, 7, 12, 100, u32::MAX]) {
        (0..=48).for_each(|a| (0..=48).for_each(|b| assert_widths_agree(rules.game(), a, b)));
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

    #[test]
    fn a_huge_rectangle_has_the_pairs_between_its_corners(rules in any_rules(), first in big(3), more in big(3)) {
        let (game, first) = (exact::Game::from(rules.game()), first + 2u32);
        let (a, b) = cold_pair_by_formula(rules, &first);
        let (far_a, far_b) = cold_pair_by_formula(rules, &(&first + &more));
        let (inner_a, inner_b) = (&a + 1u32, &far_b - 1u32);
        // Where the rectangle crosses the main diagonal, it has mirrored pairs too.
        if far_a < b {
            prop_assert_eq!(game.cold_count(&a..=&far_a, &b..=&far_b), &more + 1u32);
            prop_assert_eq!(game.cold_count(&b..=&inner_b, &inner_a..=&far_a) + 1u32, more.max(wide(1)));
        }
        // Every pile has one partner, and those of the piles up to `far_a` are at most `far_b`.
        prop_assert_eq!(game.cold_count(&a..=&far_a, &wide(0)..=&far_b), &far_a - &a + 1u32);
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
}
