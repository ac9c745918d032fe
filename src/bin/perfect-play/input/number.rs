//! Numbers in plain digits.

use perfect_play::BigUint;

pub const MOST_DIGITS: usize = 100_000;

/// num-bigint's own parser takes quadratic time, so it gets pieces of at most this length.
const PIECE_DIGITS: usize = 1024;

pub fn is_number(text: &str) -> bool {
    text.len() <= MOST_DIGITS && is_digits(text)
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The value of a text that passes [`is_digits`].
pub fn parse_by_halves(digits: &str) -> BigUint {
    if digits.len() <= PIECE_DIGITS {
        return digits.parse().expect("only digits");
    }
    let low_len = digits.len() / 2;
    let (high, low) = digits.split_at(digits.len() - low_len);
    // 10^k = 5^k * 2^k, and the shift is nearly free.
    let scaled_high = (parse_by_halves(high) * BigUint::from(5u32).pow(low_len as u32)) << low_len;
    scaled_high + parse_by_halves(low)
}
