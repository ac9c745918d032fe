//! The rule sets. The generic core is a set of methods on [`Rules`], in the files beside this one.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rules {
    /// How far the amounts taken from both piles may differ.
    pub(crate) slack: u32,
    /// Whether taking the last stone loses.
    pub(crate) misere: bool,
}

impl Rules {
    pub(crate) const CLASSIC: Self = Self { slack: 0, misere: false };

    /// The misère game with no slack, whose first two cold pairs follow no formula.
    pub(crate) const CLASSIC_MISERE: Self = Self { slack: 0, misere: true };

    /// How much the gap between the piles grows from one cold pair to the next: Fraenkel's *a*.
    #[inline]
    pub(crate) fn step(self) -> u64 {
        u64::from(self.slack) + 1
    }
}
