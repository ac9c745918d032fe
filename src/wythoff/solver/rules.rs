//! The rule sets. The solver is a set of methods on [`Rules`], in the files beside this one.

use core::fmt;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Rules {
    /// How far the amounts taken from both piles may differ.
    pub(crate) slack: u32,
    /// Whether taking the last stone loses.
    pub(crate) misere: bool,
    /// `u64::MAX / step`. On some CPUs, one division costs more than all the rest of an outcome.
    pub(super) step_reciprocal: u64,
}

impl Rules {
    pub(crate) const CLASSIC: Self = Self::new(0, false);

    #[inline]
    pub(crate) const fn new(slack: u32, misere: bool) -> Self {
        Self { slack, misere, step_reciprocal: u64::MAX / (slack as u64 + 1) }
    }

    #[inline]
    pub(crate) const fn misere(self) -> Self {
        Self { misere: true, ..self }
    }

    /// How much the gap between the piles grows from one cold pair to the next: Fraenkel's *a*.
    #[inline]
    pub(super) fn step(self) -> u64 {
        u64::from(self.slack) + 1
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
