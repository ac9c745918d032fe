//! ⌊m·θ⌋ on `u64`.

use super::Theta;
use crate::wythoff::classic::fixed_limb;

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
            fixed_limb::floor_times_psi(m)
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
pub(crate) fn is_at_most_times_theta(v: u64, m: u64, step: u64) -> bool {
    // Where step·v exceeds m, the right side is 0 and v is positive.
    wide_product(v, v) <= wide_product(m, m.saturating_sub(step.saturating_mul(v)))
}

/// ⌊2⁶⁴·θ⌋ for the steps from 1 on. Past them, Newton's method needs three rounds at most.
static SCALED_THETAS: [u64; 64] = {
    let mut table = [0; 64];
    let mut index = 1;
    table[0] = (fixed_limb::PSI >> 64) as u64;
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
