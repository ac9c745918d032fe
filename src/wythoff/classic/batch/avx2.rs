//! The AVX2 back end: twice four positions at a time, in 32-bit limbs.
//!
//! It keeps 96 bits of ψ = φ − 1, and leaves to the scalar kernel the rare group in which some gap·ψ
//! is too near a whole number for them. docs/wythoff.md proves the margin.

#![allow(unsafe_code)]
// Over the emulator, no function needs a CPU feature.
#![cfg_attr(test, allow(unused_unsafe, clippy::redundant_closure))]

use super::cpu::{
    __m256i, _mm256_add_epi64, _mm256_andnot_si256, _mm256_blendv_pd, _mm256_castpd_si256,
    _mm256_castsi256_pd, _mm256_cmpeq_epi32, _mm256_cmpeq_epi64, _mm256_loadu_si256,
    _mm256_max_epu32, _mm256_movemask_epi8, _mm256_movemask_pd, _mm256_mul_epu32 as multiply_limbs,
    _mm256_or_si256, _mm256_set1_epi64x, _mm256_srli_epi64, _mm256_sub_epi64,
    _mm256_unpackhi_epi64, _mm256_unpacklo_epi64, is_x86_feature_detected,
};
use super::driver::{self, Group, OutcomesByMask};
use crate::Outcome;
use crate::wythoff::classic::fixed_limb::PSI;

const PSI_HIGH: u32 = (PSI >> 96) as u32;
const PSI_MIDDLE: u32 = (PSI >> 64) as u32;
const PSI_LOW: u32 = (PSI >> 32) as u32;

/// Exceeds the error of the computed gap·ψ, in units of 2⁻³². A power of two.
const MARGIN: u32 = 4;

/// Unpacking works within each half of a vector, which swaps the two middle lanes.
static OUTCOMES: OutcomesByMask = OutcomesByMask::new([0, 2, 1, 3, 4, 6, 5, 7]);

/// Proof that this CPU has the instructions.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    pub(super) fn outcomes(self, positions: &[(u64, u64)], out: &mut [Outcome]) {
        // SAFETY: `self` comes from `detect` alone, so the CPU has the feature that this enables.
        unsafe { outcomes(positions, out) }
    }
}

#[cfg_attr(not(test), target_feature(enable = "avx2"))]
fn outcomes(positions: &[(u64, u64)], out: &mut [Outcome]) {
    driver::outcomes(positions, out, &OUTCOMES, |group| cold_mask(group));
}

/// A bit for each cold lane, or `None` if one of them is too close to call.
#[cfg_attr(not(test), target_feature(enable = "avx2"))]
#[inline]
pub(super) fn cold_mask(group: &Group) -> Option<u8> {
    const { assert!(size_of::<Group>() == size_of::<[__m256i; 4]>()) };
    // SAFETY: by the assertion, `group` is four vectors of initialised bytes with no padding, and
    // the indices below are 0 to 3. These loads need no alignment.
    let load = |index| unsafe { _mm256_loadu_si256(group.as_ptr().cast::<__m256i>().add(index)) };
    let (front_mask, front_fraction) = four_positions(load(0), load(1));
    let (back_mask, back_fraction) = four_positions(load(2), load(3));

    // A fraction within the margin of 1 is all ones once its last bits are set. The high half of
    // a lane is never all ones.
    let largest = _mm256_max_epu32(front_fraction, back_fraction);
    let rounded_up = _mm256_or_si256(largest, splat(MARGIN - 1));
    let too_close = _mm256_movemask_epi8(_mm256_cmpeq_epi32(rounded_up, _mm256_set1_epi64x(-1)));
    (too_close == 0).then_some((front_mask | back_mask << 4) as u8)
}

/// A bit for each cold lane, and the fraction of gap·ψ in the low half of each lane.
#[cfg_attr(not(test), target_feature(enable = "avx2"))]
#[inline]
fn four_positions(first_two: __m256i, last_two: __m256i) -> (i32, __m256i) {
    // Which pile is which depends on the tuple's layout, and does not matter: the game is symmetric.
    let a = _mm256_unpacklo_epi64(first_two, last_two);
    let b = _mm256_unpackhi_epi64(first_two, last_two);
    // AVX2 has no unsigned comparison, so the sign of a − b orders the piles. That keeps `gap` at
    // most 2⁶³, but can swap piles that are that far apart or further.
    let difference = _mm256_sub_epi64(a, b);
    let (smaller, larger) = (if_negative(difference, a, b), if_negative(difference, b, a));
    let gap = _mm256_sub_epi64(larger, smaller);
    // The multiplier reads 32 bits of each factor, so `gap` serves as its own low limb.
    let gap_high = _mm256_srli_epi64::<32>(gap);

    // The product gap·ψ, column by column: weights 2⁻⁶⁴, 2⁻³² and 1.
    let column = |for_low, for_high| {
        _mm256_add_epi64(
            multiply_limbs(gap, splat(for_low)),
            multiply_limbs(gap_high, splat(for_high)),
        )
    };
    let carry = _mm256_srli_epi64::<32>(column(PSI_MIDDLE, PSI_LOW));
    let fraction = _mm256_add_epi64(column(PSI_HIGH, PSI_MIDDLE), carry);
    let units = multiply_limbs(gap_high, splat(PSI_HIGH));
    let floor = _mm256_add_epi64(units, _mm256_srli_epi64::<32>(fraction));

    // Only the top bit of each lane counts from here on. Swapped piles are never cold.
    let on_the_ray = _mm256_cmpeq_epi64(_mm256_add_epi64(gap, floor), smaller);
    let swapped = _mm256_andnot_si256(larger, smaller);
    let cold = _mm256_andnot_si256(swapped, on_the_ray);
    (_mm256_movemask_pd(_mm256_castsi256_pd(cold)), fraction)
}

#[cfg_attr(not(test), target_feature(enable = "avx2"))]
#[inline]
fn if_negative(test: __m256i, then: __m256i, otherwise: __m256i) -> __m256i {
    let cast = |vector| _mm256_castsi256_pd(vector);
    _mm256_castpd_si256(_mm256_blendv_pd(cast(otherwise), cast(then), cast(test)))
}

#[cfg_attr(not(test), target_feature(enable = "avx2"))]
#[inline]
fn splat(limb: u32) -> __m256i {
    _mm256_set1_epi64x(limb.into())
}

#[cfg(test)]
mod tests {
    use num_bigint::BigUint;

    use super::*;
    use crate::wythoff::classic::fixed_limb::tests::{PLACES, shortfall};

    const LARGEST_GAP: u64 = 1 << 63;

    /// The condition of the proof: gap·ε, the dropped product and one unit for the dropped column
    /// are within the margin.
    fn margin_covers([high, middle, low]: [u32; 3], margin: u32) -> bool {
        let limbs = u128::from(high) << 64 | u128::from(middle) << 32 | u128::from(low);
        let unit = BigUint::ONE << (PLACES - 32);
        let dropped_product = (BigUint::from(u32::MAX) * low) << (PLACES - 96);
        shortfall(limbs, 96)
            .is_some_and(|error| error * LARGEST_GAP + dropped_product + &unit <= unit * margin)
    }

    #[test]
    fn the_margin_covers_the_error_of_the_limbs() {
        assert!(margin_covers([PSI_HIGH, PSI_MIDDLE, PSI_LOW], MARGIN));
        assert!(MARGIN.is_power_of_two());
    }

    #[test]
    fn half_the_margin_or_a_dropped_limb_breaks_the_bound() {
        assert!(!margin_covers([PSI_HIGH, PSI_MIDDLE, PSI_LOW], MARGIN / 2));
        assert!(!margin_covers([PSI_HIGH, PSI_MIDDLE, 0], MARGIN));
    }

    #[test]
    fn no_column_overflows_its_lane() {
        let column = |for_low: u32, for_high: u32| {
            u128::from(u32::MAX) * u128::from(for_low)
                + u128::from(LARGEST_GAP >> 32) * u128::from(for_high)
        };
        let lowest = column(PSI_MIDDLE, PSI_LOW);
        assert!(lowest <= u64::MAX.into());
        assert!((column(PSI_HIGH, PSI_MIDDLE) + (lowest >> 32)) >> 32 < u32::MAX.into());
    }
}
