//! Who wins the classic game: the fixed-limb, batch and exact paths against each other and against
//! outside facts.

#[cfg(feature = "bigint")]
use perfect_play::wythoff::exact;
use perfect_play::{Outcome, wythoff};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::support::generators::*;
use crate::support::search::{Rulebook, WythoffTree};
use crate::support::*;

const COLD: Outcome = Outcome::SecondPlayerWins;

fn in_a_batch(a: u64, b: u64) -> Outcome {
    let mut out = [Outcome::Draw; 8];
    wythoff::outcomes(&[(a, b); 8], &mut out);
    out[0]
}

fn assert_every_path_gives(a: u64, b: u64, expected: Outcome) {
    assert_eq!(wythoff::outcome(a, b), expected, "({a}, {b})");
    assert_eq!(in_a_batch(a, b), expected, "({a}, {b})");
    #[cfg(feature = "bigint")]
    assert_eq!(exact::outcome(&wide(a), &wide(b)), expected, "({a}, {b})");
}

#[test]
fn small_boards_match_the_game_tree() {
    let tree = WythoffTree::search(Rulebook { slack: 0, misere: false }, 120, 120);
    for (a, b) in cells(120, 120) {
        assert_every_path_gives(a, b, tree.outcome(a, b));
    }
}

#[test]
fn hard_cases() {
    for HardCase { numbers: [a, b], winner, why } in hard_wythoff_cases() {
        #[cfg(feature = "bigint")]
        assert_eq!(label(exact::outcome(&a, &b)), winner, "{why}");
        if let (Some(a), Some(b)) = (narrow(&a), narrow(&b)) {
            let outcome = wythoff::outcome(a, b);
            assert_eq!(label(outcome), winner, "{why}");
            assert_every_path_gives(a, b, outcome);
        }
    }
}

#[test]
fn the_last_cold_pair_ends_at_the_largest_pile() {
    let last = LAST_COLD_INDEX;
    assert_eq!(wythoff::cold_pair(last), Some((u64::MAX - last, u64::MAX)));
    assert_eq!(wythoff::cold_pair(last + 1), None);
}

#[test]
fn every_fibonacci_gap_is_settled() {
    for gap in (0..200).map(|n| recurrence(0, 1, 1, n)) {
        let (a, b) = cold_pair_by_root(&gap);
        #[cfg(feature = "bigint")]
        assert_eq!(exact::outcome(&a, &b), COLD);
        if let (Some(a), Some(b)) = (narrow(&a), narrow(&b)) {
            assert_every_path_gives(a, b, COLD);
        }
    }
}

#[test]
fn the_generator_finds_the_failures_of_the_usual_methods() {
    // A few seeds in a hundred would miss one kind of failure.
    let mut runner = TestRunner::new(always_seeded(1));
    let strategy = hard_position();
    let mut cold = Vec::new();
    let mut won = Vec::new();
    for _ in 0..2000 {
        let (a, b) = strategy.new_tree(&mut runner).unwrap().current();
        let is_judge_sized = a.max(b) <= 10u64.pow(18);
        if !is_judge_sized {
            continue;
        }
        match wythoff::outcome(a, b) {
            COLD => cold.push((a, b)),
            _ => won.push((a, b)),
        }
    }

    for calls_cold in [baselines::by_f64, baselines::by_decimal_limbs] {
        assert!(cold.iter().any(|&(a, b)| !calls_cold(a, b)));
        assert!(won.iter().any(|&(a, b)| calls_cold(a, b)));
    }
}

/// They are the real methods, not straw men.
#[test]
fn the_usual_methods_know_the_small_cold_pairs() {
    for index in 0..100_000 {
        let (a, b) = wythoff::cold_pair(index).unwrap();
        assert!(baselines::by_f64(a, b), "({a}, {b})");
        assert!(baselines::by_decimal_limbs(a, b), "({a}, {b})");
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn every_path_agrees_with_the_root_formula((a, b) in hard_position()) {
        let is_cold = baselines::by_big_root(&wide(a), &wide(b));
        assert_every_path_gives(a, b, if is_cold { COLD } else { Outcome::FirstPlayerWins });
    }

    #[test]
    fn cold_pairs_agree_with_the_root_formula(index in hard_index()) {
        let pair = cold_pair_by_root(&wide(index));
        prop_assert_eq!(wythoff::cold_pair(index), narrow_pair(&pair));
        #[cfg(feature = "bigint")]
        prop_assert_eq!(exact::cold_pair(&wide(index)), pair);
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    /// On the CPU's own back end; the unit tests run them all over a model.
    #[test]
    fn a_batch_agrees_at_every_tail_length(
        positions in prop::collection::vec(hard_position(), 0..20),
    ) {
        let mut out = vec![Outcome::Draw; positions.len()];
        wythoff::outcomes(&positions, &mut out);
        for (&(a, b), outcome) in positions.iter().zip(out) {
            prop_assert_eq!(outcome, wythoff::outcome(a, b));
        }
    }
}

/// The exact path, on piles past `u64`.
#[cfg(feature = "bigint")]
mod long_piles {
    use std::sync::LazyLock;

    use perfect_play::BigUint;

    use super::*;

    static FIBONACCI: LazyLock<Vec<BigUint>> = LazyLock::new(|| {
        let mut terms = vec![wide(0), wide(1)];
        for n in 2..6000 {
            terms.push(&terms[n - 2] + &terms[n - 1]);
        }
        terms
    });

    /// A Fibonacci gap has the least or the greatest norm, so the long multiplication must run to
    /// its end. The lengths straddle the stack's limit, and the last at which it is used.
    #[test]
    fn long_piles_are_settled_at_the_edges_of_the_inequality() {
        let (mut gap, mut next) = (wide(1), wide(2));
        while gap.bits() < 28_700 {
            if matches!(gap.bits(), ..200 | 890..900 | 5000..5002 | 28_668..28_673) {
                let (a, b) = cold_pair_by_root(&gap);
                assert_eq!(exact::outcome(&a, &b), COLD);
                assert_ne!(exact::outcome(&(&a + 1u32), &(&b + 1u32)), COLD);
                assert_ne!(exact::outcome(&(&a - 1u32), &(&b - 1u32)), COLD);
            }
            gap += &next;
            std::mem::swap(&mut gap, &mut next);
        }
    }

    /// The pile with `distance` fewer stones (or none), the pile itself, and with `distance` more.
    fn around(pile: &BigUint, distance: &BigUint) -> [BigUint; 3] {
        [pile - distance.min(pile), pile.clone(), pile + distance]
    }

    /// The bits of `leading`, followed by `ones` ones.
    fn followed_by_ones(leading: u64, ones: u32) -> BigUint {
        ((wide(leading) + 1u32) << ones) - 1u32
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        /// Sums of two Fibonacci numbers put kφ at every distance from a whole number, and so on
        /// both sides of the point where the stored bits give up. They end at term 5,810.
        #[test]
        fn exact_cold_pairs_survive_close_calls(
            term in prop_oneof![0..6000usize, 5790..5830usize],
            other_term in 0..200usize,
        ) {
            let fibonacci = FIBONACCI[term].clone();
            let sum_of_two = &fibonacci + &FIBONACCI[other_term];
            // The Fibonacci numbers grow by a word in about 93 terms.
            let words = term / 93;
            let beside_whole_words = (BigUint::ONE << (64 * words)) - 1u32 + other_term % 3;
            for index in [fibonacci, sum_of_two, beside_whole_words] {
                prop_assert_eq!(exact::cold_pair(&index), cold_pair_by_root(&index));
            }
        }

        /// Moves the piles of a cold pair by a power of two: from one stone, through the edge of
        /// the shortcut, to far off.
        #[test]
        fn the_exact_path_agrees_with_the_root_formula(
            index in hard_big_index(),
            bits_below_top in prop_oneof![58..70u64, 0..600u64],
        ) {
            let (smaller, larger) = cold_pair_by_root(&index);
            prop_assert_eq!(exact::cold_pair(&index), (smaller.clone(), larger.clone()));

            let distance = BigUint::ONE << larger.bits().saturating_sub(bits_below_top);
            for (a, b) in pairs(around(&smaller, &distance), around(&larger, &distance)) {
                let is_cold = baselines::by_big_root(&a, &b);
                prop_assert_eq!(exact::outcome(&a, &b) == COLD, is_cold);
            }
        }

        /// The leading bits mislead most when they are near 2⁶⁴, and one pile drops all ones.
        #[test]
        fn cold_pairs_at_the_edge_of_the_shortcut_are_cold(
            below_top in 0..1u64 << 60,
            ones in 1..200u32,
            larger_drops_ones in any::<bool>(),
        ) {
            // The gap is about the larger pile over φ², and the smaller pile over φ.
            let gap = if larger_drops_ones {
                let larger = followed_by_ones(u64::MAX - below_top, ones);
                &larger - over_phi(&larger) - 1u32
            } else {
                let top_over_phi = 11_400_714_819_323_198_484;
                let smaller = followed_by_ones(top_over_phi - below_top, ones);
                over_phi(&smaller)
            };
            let (a, b) = cold_pair_by_root(&gap);
            prop_assert_eq!(exact::outcome(&a, &b), COLD);
        }
    }
}
