//! A CPU in software, for the unit tests: the instructions that the back ends use, under their names
//! in `core::arch`. A vector is an array of 64-bit lanes.

// The loads take raw pointers, as the real ones do.
#![allow(non_camel_case_types, unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod against_hardware;
mod avx2;
mod avx512;

pub(super) use avx2::*;
pub(super) use avx512::*;

/// This CPU has every feature.
macro_rules! has_feature {
    ($feature:literal) => {
        !$feature.is_empty()
    };
}
pub(super) use has_feature as is_x86_feature_detected;

fn each_lane<const N: usize>(x: [u64; N], y: [u64; N], f: impl Fn(u64, u64) -> u64) -> [u64; N] {
    core::array::from_fn(|lane| f(x[lane], y[lane]))
}

fn mask(lanes: usize, is_set: impl Fn(usize) -> bool) -> u32 {
    (0..lanes).map(|lane| u32::from(is_set(lane)) << lane).sum()
}
