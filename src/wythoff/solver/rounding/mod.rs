//! A *rounding* multiplies a pile by θ, the one irrational number behind a rule set, and rounds down.
//!
//! θ is the positive root of θ² + step·θ = 1, for a step from 1 to 2³². So for natural numbers m and
//! v, v ≤ m·θ exactly when v² ≤ m·(m − step·v). docs/strategy.md has the proofs.

#[cfg(feature = "bigint")]
pub(super) mod on_biguint;
pub(super) mod on_u64;

/// The θ of one step. It may keep the bits that it finds, so a whole answer should use one.
pub(crate) trait Theta<N> {
    fn of_step(step: u64) -> Self;

    /// ⌊m·θ⌋.
    fn floor_times(&mut self, m: &N) -> N;
}
