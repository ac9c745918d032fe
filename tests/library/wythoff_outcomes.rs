//! Who wins the classic game: the fixed-limb, batch and exact paths against each other and against
//! outside facts.

#[cfg(feature = "bigint")]
use std::{iter::successors, sync::LazyLock};

use crate::support::generators::*;
use crate::support::search::{Rulebook, WythoffTree};
use crate::support::*;
#[cfg(feature = "bigint")]
use perfect_play::{BigUint, wythoff::exact};
use perfect_play::{Outcome, wythoff};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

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
    for a in 0..=120 {
        (0..=120).for_each(|b| assert_every_path_gives(a, b, tree.outcome(a, b)));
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
    let last = 7_046_029_254_386_353_130;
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

/// A Fibonacci gap has the least or the greatest norm, so the long multiplication must run to its end.
/// The lengths straddle the stack's limit, and the last at which it is used.
#[cfg(feature = "bigint")]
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

#[test]
fn the_generator_finds_the_failures_of_the_usual_methods() {
    let mut runner = TestRunner::new(seeded(1));
    let strategy = hard_position();
    let positions = (0..2000).map(|_| strategy.new_tree(&mut runner).unwrap().current());
    let judged: Vec<_> = positions.filter(|&(a, b)| a.max(b) <= 10u64.pow(18)).collect();
    for method in [baselines::by_f64, baselines::by_decimal_limbs] {
        for truth in [true, false] {
            let is_failure = |&(a, b): &(u64, u64)| {
                (wythoff::outcome(a, b) == COLD) == truth && method(a, b) != truth
            };
            assert!(judged.iter().any(is_failure));
        }
        // They are the real methods, not straw men.
        assert!((0..100_000).flat_map(wythoff::cold_pair).all(|(a, b)| method(a, b)));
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
        let (smaller, larger) = cold_pair_by_root(&wide(index));
        prop_assert_eq!(wythoff::cold_pair(index), narrow(&smaller).zip(narrow(&larger)));
        #[cfg(feature = "bigint")]
        prop_assert_eq!(exact::cold_pair(&wide(index)), (smaller, larger));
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
        prop_assert!(positions.iter().map(|&(a, b)| wythoff::outcome(a, b)).eq(out));
    }

    /// Sums of two Fibonacci numbers put kφ at every distance from a whole number, and so on both
    /// sides of the point where the stored bits give up. They end at term 5,810.
    #[cfg(feature = "bigint")]
    #[test]
    fn exact_cold_pairs_survive_close_calls(
        term in prop_oneof![0..6000usize, 5790..5830usize],
        other_term in 0..200usize,
    ) {
        static FIBONACCI: LazyLock<Vec<BigUint>> = LazyLock::new(|| {
            let pairs = successors(Some((wide(0), wide(1))), |(x, y)| Some((y.clone(), x + y)));
            pairs.map(|(term, _)| term).take(6000).collect()
        });
        let beside_a_word = (BigUint::ONE << (term / 93 * 64)) + other_term % 3 - 1u32;
        for index in [FIBONACCI[term].clone(), &FIBONACCI[term] + &FIBONACCI[other_term], beside_a_word] {
            prop_assert_eq!(exact::cold_pair(&index), cold_pair_by_root(&index));
        }
    }

    /// Moves both piles by 2^`bit`: from one stone, through the edge of the shortcut, to far off.
    #[cfg(feature = "bigint")]
    #[test]
    fn the_exact_path_agrees_with_the_root_formula(
        index in hard_big_index(),
        from_top in prop_oneof![58..70u64, 0..600u64],
    ) {
        let (a, b) = cold_pair_by_root(&index);
        prop_assert_eq!(exact::cold_pair(&index), (a.clone(), b.clone()));
        let nudge = BigUint::ONE << b.bits().saturating_sub(from_top);
        let around = |pile: &BigUint| [pile - (&nudge).min(pile), pile.clone(), pile + &nudge];
        for a in around(&a) {
            for b in around(&b) {
                prop_assert_eq!(exact::outcome(&a, &b) == COLD, baselines::by_big_root(&a, &b));
            }
        }
    }

    /// The leading bits mislead most when they are near 2⁶⁴, and one pile drops all ones.
    #[cfg(feature = "bigint")]
    #[test]
    fn cold_pairs_at_the_edge_of_the_shortcut_are_cold(
        below_top in 0..1u64 << 60,
        shift in 1..200u32,
        of_larger in any::<bool>(),
    ) {
        let leading = if of_larger { u64::MAX } else { 11_400_714_819_323_198_484 } - below_top;
        let pile = (wide(leading) << shift) + (BigUint::ONE << shift) - 1u32;
        // The gap of the pair with about that pile: pile / φ² or pile / φ.
        let over_phi = cold_pair_by_root(&pile).0 - &pile;
        let gap = if of_larger { pile - over_phi - 1u32 } else { over_phi };
        let (a, b) = cold_pair_by_root(&gap);
        prop_assert_eq!(exact::outcome(&a, &b), COLD);
    }
}
