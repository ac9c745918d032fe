//! The fast path: lines of plain `u64` numbers, with one byte between them and nothing around.
//!
//! It holds no rule. Whatever it declines goes to the general path.

use super::separator::Separator;

/// Room for the longest `u64` and the byte after it, in whole words.
const NUMBER_WINDOW: usize = 24;

/// So many cases stay in the fastest cache until they are answered.
const LONGEST_RUN: usize = 512;

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const POWERS_OF_TEN: [u64; 8] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];

/// The cases of one or more plain lines at the start of `bytes`, and what follows them.
pub fn lines<const N: usize>(mut bytes: &[u8], by: Separator) -> Option<(Vec<[u64; N]>, &[u8])> {
    let separators = if by == Separator::Blanks { *b" \t" } else { [by.byte(); 2] };
    line::<N>(bytes, separators)?; // So a line that is declined allocates nothing.
    let mut cases = Vec::with_capacity(LONGEST_RUN);
    for _ in 0..LONGEST_RUN {
        let Some((case, rest)) = line(bytes, separators) else { break };
        cases.push(case);
        bytes = rest;
    }
    Some((cases, bytes))
}

#[inline(always)]
fn line<const N: usize>(mut bytes: &[u8], separators: [u8; 2]) -> Option<([u64; N], &[u8])> {
    let mut numbers = [0; N];
    for (index, slot) in numbers.iter_mut().enumerate() {
        let (value, digits) = number(bytes.first_chunk()?)?;
        *slot = value;
        bytes = match &bytes[digits..] {
            [next, rest @ ..] if index + 1 < N && separators.contains(next) => rest,
            [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] if index + 1 == N => rest,
            _ => return None,
        };
    }
    Some((numbers, bytes))
}

/// The number at the start of `window` and its length. Eight bytes at a time are loaded as one
/// word, with the first of them lowest.
#[inline(always)]
fn number(window: &[u8; NUMBER_WINDOW]) -> Option<(u64, usize)> {
    let mut value: u64 = 0;
    for (index, word) in window.as_chunks::<8>().0.iter().enumerate() {
        // This turns each digit into its value, and every other byte into something above 9.
        let digits = u64::from_le_bytes(*word) ^ (EACH_BYTE * u64::from(b'0'));
        let others = bytes_above_nine(digits);
        if others == 0 {
            value = value.checked_mul(100_000_000)?.checked_add(eight_digits(digits))?;
            continue;
        }
        let count = others.trailing_zeros() / 8;
        // The shift drops the bytes after the number, and puts zeros before it.
        let last_digits = eight_digits(digits.unbounded_shl(64 - 8 * count));
        let value = value.checked_mul(POWERS_OF_TEN[count as usize])?.checked_add(last_digits)?;
        let len = 8 * index + count as usize;
        return (len > 0).then_some((value, len));
    }
    None
}

/// The top bit of each byte that is above 9. Only the lowest such bit is sure.
#[inline]
fn bytes_above_nine(word: u64) -> u64 {
    // A byte above 9 has its top bit set, or gets it from this sum. Only such a byte can carry.
    let raised = word.wrapping_add(EACH_BYTE * (0x7F - 9));
    (word | raised) & (EACH_BYTE * 0x80)
}

/// The number whose digits are the bytes of `digits`, lowest byte first.
///
/// Each product adds 10, 100 or 10,000 times a group of digits to the next group. So digits join
/// into pairs, pairs into fours, and fours into one number.
#[inline]
fn eight_digits(digits: u64) -> u64 {
    let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    fours.wrapping_mul((10_000 << 32) + 1) >> 32
}
