//! The first failure of each usual method, as docs/performance.md gives it.
//!
//! *First* means at the least gap between the piles. For each gap, a method works out ⌊gap·φ⌋ and
//! calls a position cold if that is its smaller pile. So a method that is right about the cold pair
//! with some gap is right about every position with that gap.
//!
//! There are too many gaps to try. But if a method's gap·φ is off by less than some error, its
//! floor can be wrong only where gap·φ is within that error of a whole number. Those gaps are few.

use std::collections::BTreeSet;
use std::panic::catch_unwind;

use perfect_play::{Outcome, wythoff};

use crate::support::generators::cold_pair_by_root;
use crate::support::{baselines, narrow_pair, wide};

const PAGE: &str = include_str!("../../docs/performance.md");

const PHI: f64 = 1.618_033_988_749_895;

/// The rows of the page's tables that have `baseline` in their first cell.
fn rows_about(baseline: &str) -> String {
    let start = format!("| {baseline} |");
    PAGE.lines().filter(|line| line.starts_with(&start)).collect()
}

/// Every pair of numbers that is written as `(a, b)`.
fn pairs_in(text: &str) -> Vec<(u64, u64)> {
    let pair_at_start = |rest: &str| {
        let (inside, _) = rest.split_once(')')?;
        let (a, b) = inside.split_once(", ")?;
        Some((a.parse().ok()?, b.parse().ok()?))
    };
    text.split('(').filter_map(pair_at_start).collect()
}

/// Every number of ten digits or more. The shorter ones are parts of names and formulas.
fn long_numbers_in(text: &str) -> Vec<u128> {
    let numbers = text.split(|symbol: char| !symbol.is_ascii_digit());
    numbers.filter(|digits| digits.len() >= 10).map(|digits| digits.parse().unwrap()).collect()
}

/// Every gap up to `max_gap` for which gap·φ is within `distance` of a whole number, and some more.
///
/// For the Fibonacci number F(n), the product F(n)·φ misses a whole number by φ⁻ⁿ. Every gap is a
/// sum of Fibonacci numbers from F(2) = 1 on, no two of them neighbours (Zeckendorf's theorem).
/// Say that its smallest term is F(n). The other terms together move gap·φ by less than
/// φ⁻ⁿ⁻² + φ⁻ⁿ⁻⁴ + … = φ⁻ⁿ⁻¹. So gap·φ misses by more than φ⁻ⁿ − φ⁻ⁿ⁻¹, which is over a third of
/// φ⁻ⁿ. The gaps that we want therefore have only terms that miss by less than 3·`distance`.
fn gaps_with_a_nearly_whole_product(max_gap: u64, distance: f64) -> BTreeSet<u64> {
    let mut gaps = BTreeSet::from([0]);
    let (mut term, mut next_term) = (1, 2);
    let mut miss = PHI.powi(-2);
    while term <= max_gap {
        if miss < 3.0 * distance {
            let sums: Vec<_> = gaps.iter().map(|gap| gap + term).collect();
            gaps.extend(sums.into_iter().filter(|&sum| sum <= max_gap));
        }
        (term, next_term) = (next_term, term + next_term);
        miss /= PHI;
    }
    gaps
}

/// The first cold pair that `is_cold` calls a win. Up to `max_gap`, the method's gap·φ must be off
/// by less than `max_error`.
fn first_failure(is_cold: fn(u64, u64) -> bool, max_gap: u64, max_error: f64) -> (u64, u64) {
    for gap in gaps_with_a_nearly_whole_product(max_gap, max_error) {
        let (smaller, larger) = narrow_pair(&cold_pair_by_root(&wide(gap))).unwrap();
        if !is_cold(smaller, larger) {
            return (smaller, larger);
        }
    }
    panic!("the method is right up to the gap {max_gap}");
}

/// Checks the argument above where every gap can be tried, and `f64` has digits to spare.
#[test]
fn no_gap_with_a_nearly_whole_product_is_left_out() {
    let max_gap = 20_000;
    for distance in [0.05, 0.01, 0.003, 0.001, 0.0003, 0.0001] {
        let listed = gaps_with_a_nearly_whole_product(max_gap, distance);
        for gap in 0..=max_gap {
            let product = gap as f64 * PHI;
            if (product - product.round()).abs() <= distance {
                assert!(listed.contains(&gap), "{gap} is within {distance}");
            }
        }
    }
}

/// In `f64`, φ is off by at most 2⁻⁵³, which a gap up to 2²⁸ makes 2⁻²⁵. The product is below 2²⁹,
/// so rounding it adds at most 2⁻²⁵ more. The sum is below 10⁻⁷.
#[test]
fn f64_first_fails_where_the_page_says() {
    let failure = first_failure(baselines::by_f64, 1 << 28, 1e-7);
    assert_eq!(pairs_in(&rows_about("`f64`")), [failure]);
}

/// With 27 places, φ is off by less than 10⁻²⁷, which a gap up to 10¹⁴ makes 10⁻¹³. The limbs
/// multiply exactly.
#[test]
fn three_decimal_limbs_first_fail_where_the_page_says() {
    let failure = first_failure(baselines::by_decimal_limbs, 10u64.pow(14), 1e-13);
    assert_eq!(pairs_in(&rows_about("three decimal limbs")), [failure]);
}

/// This method rounds nothing, so it is right for as long as 5·gap² fits.
#[test]
fn the_u128_root_first_overflows_where_the_page_says() {
    let last_gap_that_fits = (u128::MAX / 5).isqrt();
    let gap = last_gap_that_fits + 1;
    assert_eq!(long_numbers_in(&rows_about("`u128` root")), [gap]);
    assert!(!baselines::by_u128_root(0, last_gap_that_fits as u64));

    // With overflow checks the method panics. Without them, it calls this won position cold.
    let wrapped_root = (gap * gap).wrapping_mul(5).isqrt();
    let smaller = ((gap + wrapped_root) / 2) as u64;
    let larger = smaller + gap as u64;
    assert_eq!(wythoff::outcome(smaller, larger), Outcome::FirstPlayerWins);
    let verdict = catch_unwind(|| baselines::by_u128_root(smaller, larger));
    assert!(matches!(verdict, Err(_) | Ok(true)));
}
