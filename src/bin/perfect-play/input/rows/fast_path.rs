//! The fast path: plain rows of `u64` numbers, with one byte between them and nothing around.
//!
//! It holds no rule. Whatever it declines goes to the general path.

use super::text::Separator;

/// The digits of `u64::MAX`.
const LONGEST_NUMBER: usize = 20;

/// Room for the longest number and a CRLF, so that one check of the length covers them all.
const NUMBER_WINDOW: usize = LONGEST_NUMBER + 2;

/// So many cases stay in the fastest cache until they are answered.
pub const LONGEST_RUN: usize = 512;

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const POWERS_OF_TEN: [u64; 8] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];

/// The cases of one or more such lines at the start of `bytes`, and what follows them. The cases
/// are written to `room`.
pub fn lines<'r, 'b, const N: usize>(
    mut bytes: &'b [u8],
    separator: Separator,
    room: &'r mut [[u64; N]],
) -> Option<(&'r [[u64; N]], &'b [u8])> {
    let separators = if separator == Separator::Blanks { *b" \t" } else { [separator.byte(); 2] };
    let mut count = 0;
    for slot in room.iter_mut() {
        let Some((case, rest)) = line(bytes, separators) else { break };
        *slot = case;
        count += 1;
        bytes = rest;
    }
    (count > 0).then_some((&room[..count], bytes))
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

/// The number at the start of `window`, and its length. It ends after 20 digits at the latest; if a
/// further digit follows, `line` finds no separator there.
#[inline(always)]
fn number(window: &[u8; NUMBER_WINDOW]) -> Option<(u64, usize)> {
    let words = window.as_chunks::<8>().0;
    let (first, first_len) = digits_in_word(words[0]);
    if first_len < 8 {
        return (first_len > 0).then_some((first, first_len));
    }
    let (second, second_len) = digits_in_word(words[1]);
    if second_len < 8 {
        return Some((first * POWERS_OF_TEN[second_len] + second, 8 + second_len));
    }
    // At most four digits remain. One by one, they take less time than a third word.
    let mut value = first * 100_000_000 + second;
    let mut len = 16;
    while len < LONGEST_NUMBER && window[len].is_ascii_digit() {
        value = value.checked_mul(10)?.checked_add(u64::from(window[len] - b'0'))?;
        len += 1;
    }
    Some((value, len))
}

/// The number at the start of eight bytes, and its length. They are loaded as one word, with the
/// first of them lowest.
#[inline(always)]
fn digits_in_word(bytes: [u8; 8]) -> (u64, usize) {
    // This turns each digit into its value, and every other byte into something above 9.
    let digits = u64::from_le_bytes(bytes) ^ (EACH_BYTE * u64::from(b'0'));
    let others = bytes_above_nine(digits);
    if others == 0 {
        return (eight_digits(digits), 8);
    }
    let len = others.trailing_zeros() / 8;
    // The shift drops the bytes after the number, and puts zeros before it.
    (eight_digits(digits.unbounded_shl(64 - 8 * len)), len as usize)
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
