//! What the solver asks of a pile's type, and how `u64` and `BigUint` each do it.

#[cfg(feature = "bigint")]
use num_bigint::BigUint;

use super::rounding::Theta;
#[cfg(feature = "bigint")]
use super::rounding::on_biguint::LongTheta;
use super::rounding::on_u64::{ShortTheta, is_at_most_times_theta};
use crate::Outcome;
use crate::arithmetic::Number;
#[cfg(feature = "bigint")]
use crate::wythoff::classic::exact_inequality;
use crate::wythoff::classic::fixed_limb;
use crate::wythoff::rules::Step;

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

impl Pile for u64 {
    type Theta = ShortTheta;

    #[inline]
    fn is_classic_cold(&self, other: &u64) -> bool {
        fixed_limb::outcome(*self, *other) == Outcome::SecondPlayerWins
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

#[cfg(feature = "bigint")]
impl Pile for BigUint {
    type Theta = LongTheta;

    fn is_classic_cold(&self, other: &Self) -> bool {
        exact_inequality::is_cold(self, other)
    }

    fn exact_quotient(&self, step: Step) -> (Self, bool) {
        let quotient = self / step.size;
        let is_exact = &quotient * step.size == *self;
        (quotient, is_exact)
    }

    fn times_theta_is_just_below(&self, end: &Self, step: u64) -> bool {
        let start = end.excess_over(&step.into());
        let square = &start * &start;
        let room = self * self.excess_over(&(&start * step));
        // From `start` to `end`, the square gains this much on the room. So two products do for four.
        let gain = (self * step + &start + end) * (end - &start);
        square <= room && room < square + gain
    }
}
