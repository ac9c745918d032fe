//! Wrong solutions of Wythoff's game, by kind of mistake. The hard tests must fail each.
//!
//! A solution says whether the position is cold. Where it is a right method with one flaw, the method
//! without the flaw must pass, so that the failure is due to the flaw.

use std::sync::LazyLock;

use num_bigint::BigUint;
use perfect_play::{Outcome, wythoff};

use crate::hard_files::hard_cases;

static CASES: LazyLock<Vec<[u64; 2]>> = LazyLock::new(|| hard_cases("wythoff"));

fn passes(solution: impl Fn(u64, u64) -> bool) -> bool {
    CASES.iter().all(|&[a, b]| solution(a, b) == is_cold(a, b))
}

fn is_cold(a: u64, b: u64) -> bool {
    wythoff::outcome(a, b) == Outcome::SecondPlayerWins
}

/// The usual method, given a way to find ⌊gap·φ⌋.
fn passes_with(times_phi: impl Fn(u64) -> u64) -> bool {
    passes(|a, b| times_phi(a.abs_diff(b)) == a.min(b))
}

fn exactly_times_phi(gap: u64) -> u64 {
    let gap = u128::from(gap);
    ((gap + (5 * gap * gap).isqrt()) / 2) as u64
}

/// Whether φ passes when it is rounded down, and up, to a multiple of 1/`scale`.
fn rounded_phi_passes(scale: BigUint) -> [bool; 2] {
    let below = (&scale + (&scale * &scale * 5u32).sqrt()) / 2u32;
    let above = &below + 1u32;
    [below, above].map(|phi| passes_with(|gap| (&phi * gap / &scale).try_into().unwrap()))
}

#[test]
fn too_few_digits_of_phi_rounded_either_way() {
    for digits in 1..=34 {
        assert_eq!(rounded_phi_passes(BigUint::from(10u32).pow(digits)), [false; 2], "{digits}");
    }
    for bits in 1..=113 {
        assert_eq!(rounded_phi_passes(BigUint::from(2u32).pow(bits)), [false; 2], "{bits}");
    }
    assert_eq!(rounded_phi_passes(BigUint::from(10u32).pow(40)), [true; 2]);
}

#[test]
fn phi_in_a_float() {
    let phi = (1.0 + 5f64.sqrt()) / 2.0;
    assert!(!passes_with(|gap| (gap as f32 * phi as f32) as u64));
    assert!(!passes_with(|gap| (gap as f64 / (phi - 1.0)) as u64));
    for tolerance in [0.0, 1e-9, -1e-9, 0.5] {
        assert!(!passes_with(|gap| (gap as f64 * phi + tolerance) as u64), "{tolerance}");
    }
    // Even if the float serves only the gaps that seem small enough for it.
    assert!(!passes_with(|gap| match gap {
        ..1_000_000_000 => (gap as f64 * phi) as u64,
        _ => exactly_times_phi(gap),
    }));
}

#[test]
fn overflow() {
    assert!(passes_with(exactly_times_phi));
    for bits in [16, 31, 32, 53] {
        let low_bits = |number: u64| number % (1 << bits);
        assert!(!passes(|a, b| is_cold(low_bits(a), low_bits(b))), "{bits}");
        assert!(!passes(|a, b| low_bits(exactly_times_phi(a.abs_diff(b))) == low_bits(a.min(b))));
    }
    assert!(!passes_with(|gap| (gap + gap.wrapping_mul(gap).wrapping_mul(5).isqrt()) / 2));
}

/// A test that needs no φ. Its two products nearly cancel, so it survives overflow on every cold pair.
#[test]
fn overflow_that_only_shows_on_won_positions() {
    let by_products = |a: u64, b: u64, narrow: fn(i128) -> i128| {
        let (low, high) = (i128::from(a.min(b)), i128::from(a.max(b)));
        let gap = high - low;
        (0..=2 * low - gap).contains(&narrow(gap * high - low * low))
    };
    let to_64_bits = |number| i128::from(number as i64);
    assert!(passes(|a, b| by_products(a, b, |number| number)));
    assert!(!passes(|a, b| by_products(a, b, to_64_bits)));

    // Even if a float has sorted out all the positions that are far from cold.
    let is_near = |a: u64, b: u64| exactly_times_phi(a.abs_diff(b)).abs_diff(a.min(b)) < 1000;
    assert!(!passes(|a, b| is_near(a, b) && by_products(a, b, to_64_bits)));
}

#[test]
fn the_order_of_the_piles() {
    assert!(!passes(|a, b| exactly_times_phi(a.abs_diff(b)) == a));
    assert!(!passes(|a, b| exactly_times_phi(a.abs_diff(b)) == b));
    // Compared as text, 10 comes before 6.
    let first_as_text = |a: u64, b: u64| if a.to_string() < b.to_string() { a } else { b };
    assert!(!passes(|a, b| exactly_times_phi(a.abs_diff(b)) == first_as_text(a, b)));
}

#[test]
fn empty_and_equal_piles() {
    assert!(!passes(|a, b| a != b && is_cold(a, b)));
    assert!(!passes(|a, b| a == b || is_cold(a, b)));
    assert!(!passes(|a, b| a == 0 || b == 0 || is_cold(a, b)));
}

#[test]
fn a_table_that_is_too_small() {
    for size in (1..60).map(|bits| 1 << bits) {
        assert!(!passes(|a, b| a.max(b) < size && is_cold(a, b)), "{size}");
    }
}
