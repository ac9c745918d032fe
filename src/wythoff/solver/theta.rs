//! Multiples of θ, the one irrational number behind a rule set: what the solver asks of them, and
//! the answers on `u64`. `long_theta.rs` has those on `BigUint`.
//!
//! θ is the positive root of θ² + step·θ = 1, for a step from 1 to 2³². So for natural numbers m and
//! v, v ≤ m·θ just when v² ≤ m·(m − step·v). docs/strategy.md has the proofs.

use super::rules::Step;
use crate::Outcome;
use crate::arithmetic::Number;
use crate::wythoff::classic::golden;

/// A number of stones, with the arithmetic that each width does in its own way.
pub(crate) trait Pile: Number {
    type Theta: Theta<Self>;

    /// Whether the piles are cold in the classic game, where each width has a quicker test.
    fn is_classic_cold(&self, other: &Self) -> bool;

    /// `self / step` and `true` if `step` divides `self`, and otherwise any number and `false`.
    fn exact_quotient(&self, step: Step) -> (Self, bool);

    /// Whether `end − step` ≤ self·θ < `end`. It needs no bits of θ.
    fn times_theta_is_just_below(&self, end: &Self, step: u64) -> bool;
}

/// The θ of one step. It may keep the bits that it finds, so a whole answer should use one.
pub(crate) trait Theta<N> {
    fn of_step(step: u64) -> Self;

    /// ⌊m·θ⌋.
    fn floor_times(&mut self, m: &N) -> N;
}

impl Pile for u64 {
    type Theta = ShortTheta;

    #[inline]
    fn is_classic_cold(&self, other: &u64) -> bool {
        golden::outcome(*self, *other) == Outcome::SecondPlayerWins
    }

    #[inline]
    fn exact_quotient(&self, step: Step) -> (u64, bool) {
        step.divide_exactly(*self)
    }

    #[inline]
    fn times_theta_is_just_below(&self, end: &u64, step: u64) -> bool {
        is_at_most_times_theta(end.saturating_sub(step), *self, step)
            & !is_at_most_times_theta(*end, *self, step)
    }
}

/// θ for multiples that fit `u64`.
pub(crate) struct ShortTheta {
    step: u64,
}

impl Theta<u64> for ShortTheta {
    #[inline]
    fn of_step(step: u64) -> Self {
        Self { step }
    }

    #[inline]
    fn floor_times(&mut self, &m: &u64) -> u64 {
        let step = self.step;
        if step == 1 {
            golden::floor_times_psi(m)
        } else if step <= SCALED_THETAS.len() as u64 {
            // The table's θ is less than 2⁻⁶⁴ too small, so this is at most 1 too small.
            let estimate = (wide_product(m, SCALED_THETAS[step as usize - 1]) >> 64) as u64;
            estimate + u64::from(is_at_most_times_theta(estimate + 1, m, step))
        } else {
            floor_by_newton(m.into(), step)
        }
    }
}

#[inline]
fn wide_product(x: u64, y: u64) -> u128 {
    u128::from(x) * u128::from(y)
}

/// Whether v ≤ m·θ.
#[inline]
fn is_at_most_times_theta(v: u64, m: u64, step: u64) -> bool {
    // Where step·v exceeds m, the right side is 0 and v is positive.
    wide_product(v, v) <= wide_product(m, m.saturating_sub(step.saturating_mul(v)))
}

/// ⌊2⁶⁴·θ⌋ for the steps from 1 on. Past them, Newton's method needs three rounds at most.
static SCALED_THETAS: [u64; 64] = {
    let mut table = [0; 64];
    let mut index = 1;
    table[0] = (golden::PSI >> 64) as u64;
    while index < table.len() {
        table[index] = floor_by_newton(1 << 64, index as u64 + 1);
        index += 1;
    }
    table
};

/// ⌊m·θ⌋, for m up to 2⁶⁴ and a step above 1.
///
/// The usual radicand needs 192 bits. But Newton's method from m / step only descends, which keeps
/// both sides of the test below 2¹²⁸.
const fn floor_by_newton(m: u128, step: u64) -> u64 {
    let step = step as u128;
    let mut v = m / step;
    loop {
        let excess = (v * v).saturating_sub(m * (m - step * v));
        if excess == 0 {
            return v as u64;
        }
        v -= excess.div_ceil(2 * v + step * m);
    }
}

#[cfg(test)]
mod tests {
    use num_bigint::BigUint;

    use super::*;

    #[test]
    fn the_table_holds_theta_rounded_down() {
        for (step, &scaled) in (1u32..).zip(&SCALED_THETAS) {
            let root = (BigUint::from(step * step + 4) << 128u32).sqrt();
            assert_eq!(BigUint::from(scaled), (root - (BigUint::from(step) << 64u32)) / 2u32);
        }
    }
}
