//! The AVX-512 IFMA back end: eight positions at a time, in 52-bit limbs.
//!
//! It keeps 104 bits of ψ = φ − 1, and leaves to the scalar kernel the rare group in which some
//! gap·ψ is too near a whole number for them. docs/wythoff.md proves the margin.

#![allow(unsafe_code)]
// Over the emulator, no function needs a CPU feature.
#![cfg_attr(test, allow(unused_unsafe, clippy::redundant_closure))]

use super::cpu::{
    __m512i, _mm512_add_epi64, _mm512_cmpge_epu64_mask, _mm512_loadu_si512,
    _mm512_madd52hi_epu64 as add_high_product, _mm512_madd52lo_epu64 as add_low_product,
    _mm512_mask_cmpeq_epu64_mask, _mm512_max_epu64, _mm512_min_epu64, _mm512_permutex2var_epi64,
    _mm512_set1_epi64, _mm512_setr_epi64, _mm512_slli_epi64, _mm512_srli_epi64, _mm512_sub_epi64,
    _mm512_testn_epi64_mask, is_x86_feature_detected,
};
use super::driver::{self, Group, OutcomesByMask};
use crate::Outcome;
use crate::wythoff::classic::fixed_limb::PSI;

const LIMB_BITS: u32 = 52;
const LIMB: u64 = 1 << LIMB_BITS;
const PSI_HIGH: u64 = (PSI >> (128 - LIMB_BITS)) as u64;
const PSI_LOW: u64 = (PSI >> (128 - 2 * LIMB_BITS)) as u64 % LIMB;

/// Exceeds the error of the computed gap·ψ, in units of 2⁻⁵². A power of two.
const MARGIN: u64 = 1 << 12;

static OUTCOMES: OutcomesByMask = OutcomesByMask::new([0, 1, 2, 3, 4, 5, 6, 7]);

/// Proof that this CPU has the instructions.
#[derive(Clone, Copy)]
pub(super) struct Ifma(());

impl Ifma {
    pub(super) fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512ifma");
        found.then_some(Self(()))
    }

    pub(super) fn outcomes(self, positions: &[(u64, u64)], out: &mut [Outcome]) {
        // SAFETY: `self` comes from `detect` alone, so the CPU has the features that this enables.
        unsafe { outcomes(positions, out) }
    }
}

#[cfg_attr(not(test), target_feature(enable = "avx512f,avx512ifma"))]
fn outcomes(positions: &[(u64, u64)], out: &mut [Outcome]) {
    driver::outcomes(positions, out, &OUTCOMES, |group| cold_mask(group));
}

/// A bit for each cold position, or `None` if one of them is too close to call.
#[cfg_attr(not(test), target_feature(enable = "avx512f,avx512ifma"))]
#[inline]
pub(super) fn cold_mask(group: &Group) -> Option<u8> {
    let splat = |value: u64| _mm512_set1_epi64(value.cast_signed());
    let (psi_high, psi_low) = (splat(PSI_HIGH), splat(PSI_LOW));

    let (a, b) = load_piles(group);
    let smaller = _mm512_min_epu64(a, b);
    let gap = _mm512_sub_epi64(_mm512_max_epu64(a, b), smaller);
    // The multiplier reads 52 bits of each factor, so `gap` serves as its own low limb.
    let gap_high = _mm512_srli_epi64::<LIMB_BITS>(gap);

    // The product gap·ψ, column by column: weights 2⁻⁵², 1 and 2⁵².
    let fraction = add_high_product(splat(MARGIN), gap, psi_low);
    let fraction = add_low_product(fraction, gap, psi_high);
    let fraction = add_low_product(fraction, gap_high, psi_low);
    let units = add_high_product(_mm512_srli_epi64::<LIMB_BITS>(fraction), gap, psi_high);
    let units = add_high_product(units, gap_high, psi_low);
    let units = add_low_product(units, gap_high, psi_high);
    let top = add_high_product(splat(0), gap_high, psi_high);
    let floor = _mm512_add_epi64(units, _mm512_slli_epi64::<LIMB_BITS>(top));

    // A fraction below the margin may have carried only because the margin was added.
    let too_close = _mm512_testn_epi64_mask(fraction, splat(LIMB - MARGIN));
    let no_wrap = _mm512_cmpge_epu64_mask(smaller, gap);
    let cold = _mm512_mask_cmpeq_epu64_mask(no_wrap, _mm512_sub_epi64(smaller, gap), floor);
    (too_close == 0).then_some(cold)
}

/// One pile of each position, and the other. Which is which depends on the tuple's layout, and does
/// not matter: the game is symmetric.
#[cfg_attr(not(test), target_feature(enable = "avx512f,avx512ifma"))]
#[inline]
fn load_piles(group: &Group) -> (__m512i, __m512i) {
    const { assert!(size_of::<Group>() == size_of::<[__m512i; 2]>()) };
    let vectors = group.as_ptr().cast::<__m512i>();
    // SAFETY: by the assertion, `group` is two vectors of initialised bytes with no padding. These
    // loads need no alignment.
    let (front, back) =
        unsafe { (_mm512_loadu_si512(vectors), _mm512_loadu_si512(vectors.add(1))) };
    (
        _mm512_permutex2var_epi64(front, _mm512_setr_epi64(0, 2, 4, 6, 8, 10, 12, 14), back),
        _mm512_permutex2var_epi64(front, _mm512_setr_epi64(1, 3, 5, 7, 9, 11, 13, 15), back),
    )
}

#[cfg(test)]
mod tests {
    use num_bigint::BigUint;

    use super::*;
    use crate::wythoff::classic::fixed_limb::tests::{PLACES, shortfall};

    /// The condition of the proof: gap·ε, and one unit for the dropped column, are within the margin.
    fn margin_covers(psi_high: u64, psi_low: u64) -> bool {
        let limbs = (u128::from(psi_high) << LIMB_BITS) + u128::from(psi_low);
        let unit = BigUint::ONE << (PLACES - LIMB_BITS);
        shortfall(limbs, 2 * LIMB_BITS)
            .is_some_and(|error| error * u64::MAX + &unit <= unit * MARGIN)
    }

    #[test]
    fn the_margin_covers_the_error_of_the_limbs() {
        assert!(margin_covers(PSI_HIGH, PSI_LOW));
        assert!(MARGIN.is_power_of_two() && PSI_HIGH.max(PSI_LOW) < LIMB);
    }

    #[test]
    fn a_dropped_limb_or_any_wrong_bit_breaks_the_margin() {
        assert!(!margin_covers(PSI_HIGH, 0));
        for bit in 0..LIMB_BITS {
            assert!(!margin_covers(PSI_HIGH ^ (1 << bit), PSI_LOW));
            assert!(!margin_covers(PSI_HIGH, PSI_LOW ^ (1 << bit)));
        }
    }
}
