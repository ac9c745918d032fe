//! The rule sets. `solver/` adds the methods that play under them.

use core::fmt;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Rules {
    /// How far the amounts taken from both piles may differ.
    pub(crate) slack: u32,
    /// Whether taking the last stone loses.
    pub(crate) misere: bool,
    /// For [`Step`]. On some CPUs, one division costs more than all the rest of an outcome.
    step_reciprocal: u64,
}

impl Rules {
    pub(crate) const CLASSIC: Self = Self::new(0, false);

    #[inline]
    pub(crate) const fn new(slack: u32, misere: bool) -> Self {
        Self { slack, misere, step_reciprocal: u64::MAX / (slack as u64 + 1) }
    }

    #[inline]
    pub(super) fn step(self) -> Step {
        Step { size: u64::from(self.slack) + 1, reciprocal: self.step_reciprocal }
    }

    #[inline]
    pub(crate) fn is_classic(self) -> bool {
        self.slack == 0 && !self.misere
    }

    /// Misère play with no slack has the classic cold pairs, but (0, 1) and (2, 2) for the first two.
    #[inline]
    pub(super) fn is_classic_misere(self) -> bool {
        self.slack == 0 && self.misere
    }

    /// In misère play with slack, every cold pair's gap is one more than in normal play.
    #[inline]
    pub(super) fn is_shifted(self) -> bool {
        self.slack > 0 && self.misere
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Rules")
            .field("slack", &self.slack)
            .field("misere", &self.misere)
            .finish()
    }
}

/// How much the gap between the piles grows from one cold pair to the next: Fraenkel's *a*.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub(super) size: u64,
    /// `u64::MAX / size`.
    reciprocal: u64,
}

impl Step {
    /// `number / size` and `true` if the step divides `number`, and otherwise any number and `false`.
    #[inline]
    pub(super) fn divide_exactly(self, number: u64) -> (u64, bool) {
        // Rounded up: for a multiple of the step, the product falls short by less than 1.
        let product = u128::from(number) * u128::from(self.reciprocal);
        let quotient = ((product + u128::from(u64::MAX)) >> 64) as u64;
        (quotient, quotient.wrapping_mul(self.size) == number)
    }
}
