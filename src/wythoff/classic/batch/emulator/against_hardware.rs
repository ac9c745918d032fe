//! Checks each instruction of the emulator against the real one, where this CPU has it.

use core::arch::x86_64 as real;
use core::array::from_fn;
use core::mem::transmute_copy;
use std::vec::Vec;

use fastrand::Rng;

/// Three vectors at a time. Many of their lanes are equal, or at the edge of a limb.
fn operands<const LANES: usize>() -> Vec<[[u64; LANES]; 3]> {
    let mut rng = Rng::with_seed(1907);
    let edges = [0, 1, u32::MAX.into(), 1 << 32, (1 << 52) - 1, 1 << 52, 1 << 63, u64::MAX];
    let mut lane = || if rng.bool() { rng.u64(..) } else { edges[rng.usize(..edges.len())] };
    (0..2000).map(|_| from_fn(|_| from_fn(|_| lane()))).collect()
}

/// The same bits, as a real vector or as the emulator's.
fn recast<From, To>(value: From) -> To {
    const { assert!(size_of::<From>() == size_of::<To>()) };
    // SAFETY: the sizes are equal, and `compare!` passes only integers, vectors and pointers to
    // vectors, for which every pattern of bits is valid.
    unsafe { transmute_copy(&value) }
}

/// Makes each call on the emulator and on the CPU, which must have the instructions.
macro_rules! compare {
    ($($name:ident $(::<$bits:literal>)? ($($argument:expr),*);)*) => {$(
        // SAFETY: the caller has detected the instructions, and loads only from whole vectors.
        let (modelled, real) = unsafe {(
            super::$name $(::<$bits>)? ($($argument),*),
            real::$name $(::<$bits>)? ($(recast($argument)),*),
        )};
        let [modelled, real] = [modelled, recast(real)];
        assert_eq!(modelled, real, stringify!($name));
    )*};
}

#[test]
fn avx2() {
    if !std::is_x86_feature_detected!("avx2") {
        return std::eprintln!("skipped: this CPU has no AVX2");
    }
    for [x, y, z] in operands::<4>() {
        compare! {
            _mm256_loadu_si256(&raw const x);
            _mm256_set1_epi64x(x[0].cast_signed());
            _mm256_castsi256_pd(x);
            _mm256_castpd_si256(x);
            _mm256_unpacklo_epi64(x, y);
            _mm256_unpackhi_epi64(x, y);
            _mm256_blendv_pd(x, y, z);
            _mm256_add_epi64(x, y);
            _mm256_sub_epi64(x, y);
            _mm256_mul_epu32(x, y);
            _mm256_srli_epi64::<32>(x);
            _mm256_or_si256(x, y);
            _mm256_andnot_si256(x, y);
            _mm256_max_epu32(x, y);
            _mm256_cmpeq_epi32(x, y);
            _mm256_cmpeq_epi64(x, y);
            _mm256_movemask_pd(x);
            _mm256_movemask_epi8(x);
        }
    }
}

#[test]
fn avx512_foundation() {
    if !std::is_x86_feature_detected!("avx512f") {
        return std::eprintln!("skipped: this CPU has no AVX-512");
    }
    for [x, y, z] in operands::<8>() {
        let [a, b, c, d, e, f, g, h] = x.map(u64::cast_signed);
        compare! {
            _mm512_loadu_si512(&raw const x);
            _mm512_setr_epi64(a, b, c, d, e, f, g, h);
            _mm512_set1_epi64(a);
            _mm512_permutex2var_epi64(x, y, z);
            _mm512_add_epi64(x, y);
            _mm512_sub_epi64(x, y);
            _mm512_min_epu64(x, y);
            _mm512_max_epu64(x, y);
            _mm512_slli_epi64::<52>(x);
            _mm512_srli_epi64::<52>(x);
            _mm512_testn_epi64_mask(x, y);
            _mm512_cmpge_epu64_mask(x, y);
            _mm512_mask_cmpeq_epu64_mask(z[0] as u8, x, y);
        }
    }
}

#[test]
fn avx512_ifma() {
    if !std::is_x86_feature_detected!("avx512ifma") {
        return std::eprintln!("skipped: this CPU has no AVX-512 IFMA");
    }
    for [x, y, z] in operands::<8>() {
        compare! {
            _mm512_madd52lo_epu64(x, y, z);
            _mm512_madd52hi_epu64(x, y, z);
        }
    }
}
