//! The one irrational operation behind every rule set, in each width's own arithmetic.

use crate::arithmetic::Number;
use crate::wythoff::classic::golden;

pub(crate) trait Pile: Number {
    /// ⌊self·θ⌋, where θ is the positive root of θ² + step·θ = 1, and 1 ≤ `step` ≤ 2³².
    fn floor_times_theta(&self, step: u64) -> Self;
}

impl Pile for u64 {
    fn floor_times_theta(&self, step: u64) -> u64 {
        if step == 1 {
            return golden::floor_times_psi(*self);
        }
        // The answer is the largest v with v² ≤ m·(m − step·v). The usual radicand needs 192 bits,
        // but Newton's method from m / step, which only descends, keeps both sides below 2¹²⁸.
        let (m, step) = (u128::from(*self), u128::from(step));
        let mut v = m / step;
        loop {
            let excess = (v * v).saturating_sub(m * (m - step * v));
            if excess == 0 {
                return v as u64;
            }
            v -= excess.div_ceil(2 * v + step * m);
        }
    }
}

#[cfg(feature = "bigint")]
impl Pile for num_bigint::BigUint {
    fn floor_times_theta(&self, step: u64) -> Self {
        let radicand = self * self * (u128::from(step).pow(2) + 4);
        (crate::arithmetic::big::floor_root(&radicand, 2) - self * step) >> 1u32
    }
}
