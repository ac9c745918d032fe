//! Inputs on which a wrong method fails. Uniform piles are almost never cold, and prove nothing.
//!
//! Nothing here calls the library.

use num_bigint::BigUint;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::search::Rulebook;

/// The index of the last classic cold pair that fits `u64`.
pub(crate) const LAST_COLD_INDEX: u64 = 7_046_029_254_386_353_130;

/// The same `cases` inputs on every run. If the environment variable `LONG_RUN` is set, fresh
/// inputs instead, and 100 times as many.
///
/// By proptest's default, a test that fails saves the seed of its input under
/// tests/proptest-regressions, and every later run tries those inputs first.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let is_long_run = std::env::var_os("LONG_RUN").is_some();
    if is_long_run {
        ProptestConfig { cases: 100 * cases, rng_seed: RngSeed::Random, ..Default::default() }
    } else {
        always_seeded(cases)
    }
}

/// The same `cases` inputs, even in a long run.
pub(crate) fn always_seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1907), ..Default::default() }
}

/// The classic cold pair, by num-bigint's own square root.
pub(crate) fn cold_pair_by_root(index: &BigUint) -> (BigUint, BigUint) {
    let smaller = (index + (index * index * 5u32).sqrt()) / 2u32;
    (smaller.clone(), smaller + index)
}

/// ⌊`number`/φ⌋, which is ⌊`number`·φ⌋ − `number`.
pub(crate) fn over_phi(number: &BigUint) -> BigUint {
    let (times_phi, _) = cold_pair_by_root(number);
    times_phi - number
}

/// The cold pair of any rules, by the published formulas and num-bigint's own square root.
///
/// In misère play with no slack, it holds from the index 2 on.
pub(crate) fn cold_pair_by_formula(rules: Rulebook, index: &BigUint) -> (BigUint, BigUint) {
    // How much the gap grows from one cold pair to the next.
    let step = BigUint::from(rules.slack) + 1u32;
    // ⌊factor·√(step² + 4)⌋
    let root_times = |factor: &BigUint| ((&step * &step + 4u32) * factor * factor).sqrt();

    if rules.misere && rules.slack > 0 {
        let gap = &step * index + 1u32;
        let excess = &step - 2u32;
        let smaller = (root_times(&gap) + &excess * 2u32 - &excess * &gap) / (&step * 2u32);
        (smaller.clone(), smaller + gap)
    } else {
        let gap = &step * index;
        let smaller = (root_times(index) + index * 2u32 - &gap) / 2u32;
        (smaller.clone(), smaller + gap)
    }
}

/// Term `n` of the sequence that starts `first`, `second`, and goes on as x, y, x + `step`·y.
pub(crate) fn recurrence(first: u32, second: u32, step: u64, n: u32) -> BigUint {
    let mut term = BigUint::from(first);
    let mut next = BigUint::from(second);
    for _ in 0..n {
        term += &next * step;
        std::mem::swap(&mut term, &mut next);
    }
    term
}

/// Numbers of every length, limb boundaries, and the top of the range.
pub(crate) fn any_width() -> impl Strategy<Value = u64> + Clone {
    let of_any_length = (any::<u64>(), 0..64).prop_map(|(bits, shift)| bits >> shift);
    let power_of_two = (0..64u32).prop_map(|bit| 1 << bit);
    // The IFMA back end has limbs of 52 bits.
    let limb_boundary = (1..4096u64).prop_map(|high_limb| high_limb << 52);
    let near_the_top = (0..100u64).prop_map(|below| u64::MAX - below);
    prop_oneof![
        2 => of_any_length,
        1 => at_or_beside(power_of_two),
        1 => at_or_beside(limb_boundary),
        1 => near_the_top,
    ]
}

fn at_or_beside(edge: impl Strategy<Value = u64> + Clone) -> impl Strategy<Value = u64> + Clone {
    (edge, -3..=3i64).prop_map(|(edge, offset)| edge.saturating_add_signed(offset))
}

/// Gaps k for which kφ is nearly whole: Fibonacci numbers and their small combinations.
fn fibonacci_combination(terms: u32) -> impl Strategy<Value = BigUint> + Clone {
    let small = || prop_oneof![0..2u32, 0..30u32];
    (small(), small(), 0..terms).prop_map(|(first, second, n)| recurrence(first, second, 1, n))
}

/// Indices of classic cold pairs. Some of the pairs are past `u64`.
pub(crate) fn hard_index() -> impl Strategy<Value = u64> + Clone {
    let fit = |index: BigUint| u64::try_from(index).unwrap_or(LAST_COLD_INDEX);
    prop_oneof![
        3 => any_width(),
        3 => fibonacci_combination(94).prop_map(fit),
        1 => LAST_COLD_INDEX - 50..LAST_COLD_INDEX + 50,
    ]
}

/// Cold pairs, their neighbours, and what a cold pair past `u64` wraps to.
pub(crate) fn hard_position() -> impl Strategy<Value = (u64, u64)> + Clone {
    let offsets = prop_oneof![Just((0, 0)), (-1..=1i64, -1..=1i64)];
    let is_swapped = any::<bool>();
    let near_cold = (hard_index(), offsets, is_swapped).prop_map(|(index, offsets, is_swapped)| {
        let (smaller, larger) = cold_pair_by_root(&index.into());
        let a = wrapped(&smaller).wrapping_add_signed(offsets.0);
        let b = wrapped(&larger).wrapping_add_signed(offsets.1);
        if is_swapped { (b, a) } else { (a, b) }
    });
    let unrelated = (any_width(), any_width());
    prop_oneof![5 => near_cold, 1 => unrelated]
}

/// The lowest 64 bits.
fn wrapped(number: &BigUint) -> u64 {
    number.iter_u64_digits().next().unwrap_or(0)
}

/// Numbers of up to `limbs` words, many of them all zeros or all ones.
pub(crate) fn big(limbs: usize) -> impl Strategy<Value = BigUint> + Clone {
    let limb = prop_oneof![
        2 => any::<u64>(),
        1 => Just(0),
        1 => Just(u64::MAX),
        1 => any_width(),
    ];
    prop::collection::vec(limb, 0..=limbs).prop_map(|limbs| {
        let mut number = BigUint::ZERO;
        for limb in limbs {
            number = (number << 64u32) + limb;
        }
        number
    })
}

pub(crate) fn hard_big_index() -> impl Strategy<Value = BigUint> {
    prop_oneof![big(8), fibonacci_combination(800)]
}

/// Starts whose limit is at or beside a power that decides the game; some are over already.
///
/// A start is the boxes, the items and the limit. It lies some moves before the power.
pub(crate) fn hard_box_start(most_bits: u64) -> impl Strategy<Value = (BigUint, u64, BigUint)> {
    let parts = (power_of_at_most(most_bits), 0..3u32, moves_back());
    parts.prop_map(|((base, exponent), nudge, (fewer_boxes, fewer_items))| {
        let just_below_the_power = base.pow(exponent as u32) - 1u32;
        let limit = just_below_the_power + nudge;
        let fewer_boxes = BigUint::from(fewer_boxes);
        let boxes = if fewer_boxes < base { base - fewer_boxes } else { BigUint::ONE };
        let items = exponent.saturating_sub(fewer_items).max(1);
        (boxes, items, limit)
    })
}

/// A base of 2 or more, and an exponent, whose power has at most `most_bits` bits.
fn power_of_at_most(most_bits: u64) -> impl Strategy<Value = (BigUint, u64)> {
    let base = prop_oneof![big(1), big(most_bits.div_ceil(64) as usize)];
    let exponent = prop_oneof![1..5u64, 1..most_bits / 2];
    (base, exponent).prop_map(move |(base, exponent)| {
        let excess_bits = base.bits().saturating_sub(most_bits / exponent);
        let shortened = base >> excess_bits;
        (shortened.max(2u32.into()), exponent)
    })
}

/// How many boxes and how many items to take back. Half the time, the two are equal.
fn moves_back() -> impl Strategy<Value = (u64, u64)> {
    let count = || prop_oneof![0..3u64, 0..20u64, any_width()];
    (count(), count(), any::<bool>()).prop_map(|(boxes, items, are_equal)| {
        let boxes = if are_equal { items } else { boxes };
        (boxes, items)
    })
}

pub(crate) fn any_rules() -> impl Strategy<Value = Rulebook> {
    let of_any_width = any_width().prop_map(|bits| bits as u32);
    let slack = prop_oneof![0..4u32, 0..70u32, of_any_width, Just(u32::MAX)];
    (slack, any::<bool>()).prop_map(|(slack, misere)| Rulebook { slack, misere })
}
