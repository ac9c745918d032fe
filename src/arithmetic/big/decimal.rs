//! Long numbers from their digits.

use num_bigint::BigUint;
use num_traits::Pow;

/// num-bigint's own parser takes quadratic time, so it gets pieces of at most this length.
const PIECE_DIGITS: usize = 1024;

/// `None` unless there are only ASCII digits, and at least one. Costs about two products.
pub(crate) fn parse_decimal(text: &str) -> Option<BigUint> {
    // num-bigint would also read a sign and underscores.
    if !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    parse_by_halves(text)
}

fn parse_by_halves(digits: &str) -> Option<BigUint> {
    if digits.len() <= PIECE_DIGITS {
        return digits.parse().ok();
    }
    let (high, low) = digits.split_at(digits.len() / 2);
    // 10ᵏ = 5ᵏ·2ᵏ, and the shift is nearly free.
    let power_of_five = Pow::pow(BigUint::from(5u32), low.len());
    let scaled = (parse_by_halves(high)? * power_of_five) << low.len();
    Some(scaled + parse_by_halves(low)?)
}
