//! Runs every back end that this CPU has against the scalar kernel.

use std::vec;
use std::vec::Vec;

use proptest::prelude::*;

use super::*;
use crate::wythoff::classic::golden;

#[allow(dead_code)]
#[path = "../../../../tests/support/generators.rs"]
mod generators;

proptest! {
    #![proptest_config(generators::seeded(1000))]

    #[test]
    fn every_back_end_agrees_at_every_tail_length(
        positions in prop::collection::vec(generators::hard_position(), 40),
    ) {
        for start in 0..=positions.len() {
            let positions = &positions[start..];
            let expected: Vec<_> = positions.iter().map(|&(a, b)| golden::outcome(a, b)).collect();
            assert_back_ends_give(positions, &expected);
        }
    }

    /// In a mixed group, one close call sends the other seven to the scalar kernel too.
    #[test]
    fn every_back_end_agrees_in_every_lane(
        (a, b) in generators::hard_position(),
    ) {
        for lane in 0..8 {
            let (mut positions, mut expected) = ([(3, 4); 8], [Outcome::FirstPlayerWins; 8]);
            (positions[lane], expected[lane]) = ((a, b), golden::outcome(a, b));
            assert_back_ends_give(&positions, &expected);
        }
    }
}

fn assert_back_ends_give(positions: &[(u64, u64)], expected: &[Outcome]) {
    let check = |name: &str, back_end: &dyn Fn(&mut [Outcome])| {
        let mut out = vec![Outcome::Draw; positions.len()];
        back_end(&mut out);
        assert_eq!(out, expected, "{name} on {positions:?}");
    };
    check("the chosen back end", &|out| outcomes(positions, out));
    check("portable", &|out| portable::outcomes(positions, out));
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    if let Some(ifma) = ifma::Ifma::detect() {
        check("IFMA", &|out| ifma.outcomes(positions, out));
    }
}

#[test]
#[should_panic(expected = "must have the same length")]
fn slices_of_unequal_length_are_misuse() {
    outcomes(&[(3, 5)], &mut []);
}
