//! The instructions of the IFMA back end.

use core::array::from_fn;

use super::{each_lane, mask};

pub(crate) type __m512i = [u64; 8];

/// # Safety
///
/// `source` must point to 64 initialised bytes.
pub(crate) unsafe fn _mm512_loadu_si512(source: *const __m512i) -> __m512i {
    // SAFETY: the caller's promise.
    unsafe { source.read_unaligned() }
}

#[allow(clippy::too_many_arguments)]
pub(crate) fn _mm512_setr_epi64(
    a: i64,
    b: i64,
    c: i64,
    d: i64,
    e: i64,
    f: i64,
    g: i64,
    h: i64,
) -> __m512i {
    [a, b, c, d, e, f, g, h].map(i64::cast_unsigned)
}

pub(crate) fn _mm512_set1_epi64(value: i64) -> __m512i {
    [value.cast_unsigned(); 8]
}

pub(crate) fn _mm512_permutex2var_epi64(x: __m512i, indices: __m512i, y: __m512i) -> __m512i {
    indices.map(|index| [x, y].as_flattened()[(index % 16) as usize])
}

pub(crate) fn _mm512_add_epi64(x: __m512i, y: __m512i) -> __m512i {
    each_lane(x, y, u64::wrapping_add)
}

pub(crate) fn _mm512_sub_epi64(x: __m512i, y: __m512i) -> __m512i {
    each_lane(x, y, u64::wrapping_sub)
}

pub(crate) fn _mm512_min_epu64(x: __m512i, y: __m512i) -> __m512i {
    each_lane(x, y, u64::min)
}

pub(crate) fn _mm512_max_epu64(x: __m512i, y: __m512i) -> __m512i {
    each_lane(x, y, u64::max)
}

pub(crate) fn _mm512_slli_epi64<const BITS: u32>(x: __m512i) -> __m512i {
    x.map(|lane| lane << BITS)
}

pub(crate) fn _mm512_srli_epi64<const BITS: u32>(x: __m512i) -> __m512i {
    x.map(|lane| lane >> BITS)
}

pub(crate) fn _mm512_madd52lo_epu64(sum: __m512i, x: __m512i, y: __m512i) -> __m512i {
    from_fn(|lane| sum[lane].wrapping_add((product(x[lane], y[lane]) % LIMB) as u64))
}

pub(crate) fn _mm512_madd52hi_epu64(sum: __m512i, x: __m512i, y: __m512i) -> __m512i {
    from_fn(|lane| sum[lane].wrapping_add((product(x[lane], y[lane]) / LIMB) as u64))
}

pub(crate) fn _mm512_testn_epi64_mask(x: __m512i, y: __m512i) -> u8 {
    mask(8, |lane| x[lane] & y[lane] == 0) as u8
}

pub(crate) fn _mm512_cmpge_epu64_mask(x: __m512i, y: __m512i) -> u8 {
    mask(8, |lane| x[lane] >= y[lane]) as u8
}

pub(crate) fn _mm512_mask_cmpeq_epu64_mask(lanes: u8, x: __m512i, y: __m512i) -> u8 {
    lanes & mask(8, |lane| x[lane] == y[lane]) as u8
}

const LIMB: u128 = 1 << 52;

fn product(x: u64, y: u64) -> u128 {
    (u128::from(x) % LIMB) * (u128::from(y) % LIMB)
}
