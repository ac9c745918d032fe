//! Runs every back end, over the emulator of its instructions, against the scalar kernel.

use core::array::from_fn;
use std::vec;
use std::vec::Vec;

use fastrand::Rng;

use super::driver::{GROUP_LEN, Group};
use super::*;

type Kernel = fn(&Group) -> Option<u8>;

const KERNELS: [(&str, Kernel); 2] = [("AVX2", avx2::cold_mask), ("IFMA", ifma::cold_mask)];

/// Gaps with gap·ψ nearly whole: the terms of sequences in which each is the sum of the two before.
fn fibonacci_like_gaps() -> Vec<u64> {
    let mut gaps = Vec::new();
    for first in 0..12 {
        for second in 1..12 {
            let (mut previous, mut gap): (u64, u64) = (first, second);
            gaps.push(gap);
            while let Some(next) = previous.checked_add(gap) {
                gaps.push(next);
                (previous, gap) = (gap, next);
            }
        }
    }
    gaps
}

/// Gaps at which a limb or `u64` itself runs over. AVX2 has limbs of 32 bits, and IFMA of 52.
fn edge_gaps(rng: &mut Rng) -> Vec<u64> {
    let mut gaps = Vec::new();
    for _ in 0..300 {
        for limb_bits in [32, 52] {
            let high_limb = rng.u64(..) >> limb_bits;
            gaps.push(high_limb << limb_bits);
        }
    }
    let powers_of_two = (0..64).map(|bit| 1 << bit);
    gaps.extend(powers_of_two);
    let last_cold_gap = 7_046_029_254_386_353_130;
    gaps.extend([0, last_cold_gap]);
    gaps
}

fn hard_gaps(rng: &mut Rng) -> Vec<u64> {
    let mut gaps = fibonacci_like_gaps();
    for edge in edge_gaps(rng) {
        for offset in -3..=3 {
            gaps.push(edge.wrapping_add_signed(offset));
        }
    }
    let of_every_length = (0..6400).map(|count| rng.u64(..) >> (count % 64));
    gaps.extend(of_every_length);
    gaps
}

/// Cold pairs, their neighbours, and what those past `u64` wrap to, in a random order.
fn hard_positions() -> Vec<(u64, u64)> {
    let mut rng = Rng::with_seed(1907);
    let mut positions = Vec::new();
    for gap in hard_gaps(&mut rng) {
        let smaller = gap.wrapping_add(fixed_limb::floor_times_psi(gap));
        let larger = smaller.wrapping_add(gap);
        let random_offsets = (rng.i64(-1..=1), rng.i64(-1..=1));
        for (offset_a, offset_b) in [(0, 0), (-1, -1), (1, 1), random_offsets] {
            let a = smaller.wrapping_add_signed(offset_a);
            let b = larger.wrapping_add_signed(offset_b);
            positions.push(if rng.bool() { (a, b) } else { (b, a) });
        }
    }
    rng.shuffle(&mut positions);
    positions
}

fn assert_back_ends_agree(positions: &[(u64, u64)]) {
    let expected: Vec<_> = positions.iter().map(|&(a, b)| fixed_limb::outcome(a, b)).collect();
    let check = |name: &str, back_end: &dyn Fn(&mut [Outcome])| {
        let mut out = vec![Outcome::Draw; positions.len()];
        back_end(&mut out);
        assert_eq!(out, expected, "{name} on {positions:?}");
    };
    check("one by one", &|out| one_by_one(positions, out));
    check("AVX2", &|out| avx2::Avx2::detect().unwrap().outcomes(positions, out));
    check("IFMA", &|out| ifma::Ifma::detect().unwrap().outcomes(positions, out));
}

#[test]
fn every_back_end_agrees_at_every_tail_length() {
    for positions in hard_positions().chunks(40).take(1000) {
        for start in 0..=positions.len() {
            assert_back_ends_agree(&positions[start..]);
        }
    }
}

/// In a mixed group, one close call sends the other seven to the scalar kernel too.
#[test]
fn every_back_end_agrees_in_every_lane() {
    for (count, position) in hard_positions().into_iter().enumerate() {
        let mut group = [(3, 4); GROUP_LEN];
        group[count % GROUP_LEN] = position;
        assert_back_ends_agree(&group);
    }
}

/// A kernel that always fell back would pass every other test.
#[test]
fn kernels_settle_ordinary_piles_of_every_size() {
    let mut rng = Rng::with_seed(1907);
    for (name, kernel) in KERNELS {
        for shift in (0..64).cycle().take(6400) {
            let group = from_fn(|_| (rng.u64(..) >> shift, rng.u64(..) >> shift));
            assert!(kernel(&group).is_some(), "{name} on {group:?}");
        }
    }
}

#[test]
fn kernels_decline_close_calls() {
    let fibonacci_gap = [(117_669_030_460_993, 190_392_490_709_134); GROUP_LEN];
    for (name, kernel) in KERNELS {
        assert_eq!(kernel(&fibonacci_gap), None, "{name}");
    }
}

#[test]
#[should_panic(expected = "must have the same length")]
fn slices_of_unequal_length_are_misuse() {
    outcomes(&[(3, 5)], &mut []);
}
