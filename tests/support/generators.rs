//! Inputs on which a wrong method fails. Uniform piles are almost never cold, and prove nothing.
//!
//! Nothing here calls the library.

use num_bigint::BigUint;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::search::Rulebook;

/// The same `cases` inputs on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1907);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// The classic cold pair, by num-bigint's own square root.
pub(crate) fn cold_pair_by_root(index: &BigUint) -> (BigUint, BigUint) {
    let smaller = (index + (index * index * 5u32).sqrt()) / 2u32;
    (smaller.clone(), smaller + index)
}

/// Term `n` of the sequence that starts `first`, `second`, and goes on as x, y, x + `step`·y.
pub(crate) fn recurrence(first: u32, second: u32, step: u64, n: u32) -> BigUint {
    let start = (BigUint::from(first), BigUint::from(second));
    (0..n).fold(start, |(x, y), _| (y.clone(), x + y * step)).0
}

/// Numbers of every length, limb boundaries, and the top of the range.
pub(crate) fn any_width() -> impl Strategy<Value = u64> + Clone {
    prop_oneof![
        2 => (any::<u64>(), 0..64).prop_map(|(bits, shift)| bits >> shift),
        1 => (0..64u32, -3..=3i64).prop_map(|(bit, off)| (1u64 << bit).saturating_add_signed(off)),
        1 => (1..4096u64, -3..=3i64).prop_map(|(top, off)| (top << 52).saturating_add_signed(off)),
        1 => (0..100u64).prop_map(|below| u64::MAX - below),
    ]
}

/// Gaps k for which kφ is nearly whole: Fibonacci numbers and their small combinations.
fn fibonacci_combination(terms: u32) -> impl Strategy<Value = BigUint> + Clone {
    let coefficient = || prop_oneof![0..2u32, 0..30u32];
    (coefficient(), coefficient(), 0..terms).prop_map(|(x, y, n)| recurrence(x, y, 1, n))
}

pub(crate) fn hard_index() -> impl Strategy<Value = u64> + Clone {
    const LAST: u64 = 7_046_029_254_386_353_130;
    prop_oneof![
        3 => any_width(),
        3 => fibonacci_combination(94).prop_map(|k| u64::try_from(k).unwrap_or(LAST)),
        1 => LAST - 50..LAST + 50,
    ]
}

/// Cold pairs, their neighbours, and what a cold pair past `u64` wraps to.
pub(crate) fn hard_position() -> impl Strategy<Value = (u64, u64)> + Clone {
    let offsets = prop_oneof![Just((0, 0)), (-1..=1i64, -1..=1i64)];
    let near_cold = (hard_index(), offsets, any::<bool>()).prop_map(|(gap, offsets, swap)| {
        let wrapped = cold_pair_by_root(&gap.into()).0.iter_u64_digits().next().unwrap_or(0);
        let a = wrapped.wrapping_add_signed(offsets.0);
        let b = wrapped.wrapping_add(gap).wrapping_add_signed(offsets.1);
        if swap { (b, a) } else { (a, b) }
    });
    prop_oneof![5 => near_cold, 1 => (any_width(), any_width())]
}

/// Numbers of up to `limbs` words, many of them all zeros or all ones.
pub(crate) fn big(limbs: usize) -> impl Strategy<Value = BigUint> + Clone {
    let limb = prop_oneof![2 => any::<u64>(), 1 => Just(0), 1 => Just(u64::MAX), 1 => any_width()];
    prop::collection::vec(limb, 0..=limbs)
        .prop_map(|limbs| limbs.into_iter().fold(BigUint::ZERO, |high, low| (high << 64u32) + low))
}

pub(crate) fn hard_big_index() -> impl Strategy<Value = BigUint> {
    prop_oneof![big(8), fibonacci_combination(800)]
}

/// Starts whose limit is at or beside a power that decides the game; some are over already.
pub(crate) fn hard_box_start(most_bits: u64) -> impl Strategy<Value = (BigUint, u64, BigUint)> {
    let exponent = prop_oneof![1..5u64, 1..most_bits / 2];
    let back = || prop_oneof![0..3u64, 0..20u64, any_width()];
    let base = prop_oneof![big(1), big(most_bits.div_ceil(64) as usize)];
    (base, exponent, 0..3u32, back(), back(), any::<bool>()).prop_map(
        move |(base, exponent, past, fewer_boxes, fewer_items, diagonal)| {
            let excess_bits = base.bits().saturating_sub(most_bits / exponent);
            let base = (base >> excess_bits).max(2u32.into());
            let limit = base.pow(exponent as u32) + past - 1u32;
            let fewer_boxes = BigUint::from(if diagonal { fewer_items } else { fewer_boxes });
            let boxes = if fewer_boxes < base { base - fewer_boxes } else { BigUint::ONE };
            (boxes, exponent.saturating_sub(fewer_items).max(1), limit)
        },
    )
}

pub(crate) fn any_rules() -> impl Strategy<Value = Rulebook> {
    let slack =
        prop_oneof![0..4u32, 0..70u32, any_width().prop_map(|bits| bits as u32), Just(u32::MAX)];
    (slack, any::<bool>()).prop_map(|(slack, misere)| Rulebook { slack, misere })
}

/// The published formulas, by num-bigint's own square root.
pub(crate) fn cold_pair_by_formula(rules: Rulebook, k: &BigUint) -> (BigUint, BigUint) {
    let a = BigUint::from(rules.slack) + 1u32;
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
