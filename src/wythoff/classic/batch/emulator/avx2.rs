//! The instructions of the AVX2 back end.

use core::array::from_fn;

use super::{each_lane, mask};

pub(crate) type __m256i = [u64; 4];

/// # Safety
///
/// `source` must point to 32 initialised bytes.
pub(crate) unsafe fn _mm256_loadu_si256(source: *const __m256i) -> __m256i {
    // SAFETY: the caller's promise.
    unsafe { source.read_unaligned() }
}

pub(crate) fn _mm256_set1_epi64x(value: i64) -> __m256i {
    [value.cast_unsigned(); 4]
}

pub(crate) fn _mm256_castsi256_pd(x: __m256i) -> __m256i {
    x
}

pub(crate) fn _mm256_castpd_si256(x: __m256i) -> __m256i {
    x
}

pub(crate) fn _mm256_unpacklo_epi64(x: __m256i, y: __m256i) -> __m256i {
    [x[0], y[0], x[2], y[2]]
}

pub(crate) fn _mm256_unpackhi_epi64(x: __m256i, y: __m256i) -> __m256i {
    [x[1], y[1], x[3], y[3]]
}

pub(crate) fn _mm256_blendv_pd(x: __m256i, y: __m256i, signs: __m256i) -> __m256i {
    from_fn(|lane| if signs[lane] >> 63 == 1 { y[lane] } else { x[lane] })
}

pub(crate) fn _mm256_add_epi64(x: __m256i, y: __m256i) -> __m256i {
    each_lane(x, y, u64::wrapping_add)
}

pub(crate) fn _mm256_sub_epi64(x: __m256i, y: __m256i) -> __m256i {
    each_lane(x, y, u64::wrapping_sub)
}

pub(crate) fn _mm256_mul_epu32(x: __m256i, y: __m256i) -> __m256i {
    each_lane(x, y, |x, y| u64::from(x as u32) * u64::from(y as u32))
}

pub(crate) fn _mm256_srli_epi64<const BITS: i32>(x: __m256i) -> __m256i {
    x.map(|lane| lane >> BITS)
}

pub(crate) fn _mm256_or_si256(x: __m256i, y: __m256i) -> __m256i {
    each_lane(x, y, |x, y| x | y)
}

pub(crate) fn _mm256_andnot_si256(x: __m256i, y: __m256i) -> __m256i {
    each_lane(x, y, |x, y| !x & y)
}

pub(crate) fn _mm256_max_epu32(x: __m256i, y: __m256i) -> __m256i {
    each_half_lane(x, y, u32::max)
}

pub(crate) fn _mm256_cmpeq_epi32(x: __m256i, y: __m256i) -> __m256i {
    each_half_lane(x, y, |x, y| if x == y { u32::MAX } else { 0 })
}

pub(crate) fn _mm256_cmpeq_epi64(x: __m256i, y: __m256i) -> __m256i {
    each_lane(x, y, |x, y| if x == y { u64::MAX } else { 0 })
}

pub(crate) fn _mm256_movemask_pd(x: __m256i) -> i32 {
    mask(4, |lane| x[lane] >> 63 == 1).cast_signed()
}

pub(crate) fn _mm256_movemask_epi8(x: __m256i) -> i32 {
    mask(32, |byte| x[byte / 8].to_le_bytes()[byte % 8] >> 7 == 1).cast_signed()
}

fn each_half_lane(x: __m256i, y: __m256i, f: impl Fn(u32, u32) -> u32) -> __m256i {
    each_lane(x, y, |x, y| {
        let half = |shift: u32| u64::from(f((x >> shift) as u32, (y >> shift) as u32)) << shift;
        half(0) | half(32)
    })
}
