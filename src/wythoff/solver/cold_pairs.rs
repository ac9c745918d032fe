//! Cold pairs by formula, for every rule set and both widths. docs/strategy.md derives them.
//!
//! A result that does not fit the width is `None`.

use core::cmp::Ordering;

use super::rules::Rules;
use super::theta::Pile;
use crate::Outcome;

/// The cold pair to which a pile belongs.
pub(crate) struct Pairing<N> {
    pub(crate) index: N,
    pub(crate) partner: N,
}

impl Rules {
    pub(crate) fn outcome<N: Pile>(self, a: &N, b: &N) -> Outcome {
        Outcome::from_cold(self.cold_index(a, b).is_some())
    }

    pub(crate) fn cold_pair<N: Pile>(self, index: &N) -> Option<(N, N)> {
        if self == Self::CLASSIC_MISERE && *index < N::from(2) {
            let (smaller, larger) = if index.is_zero() { (0, 1) } else { (2, 2) };
            return Some((smaller.into(), larger.into()));
        }
        let step = self.step();
        let gap = self.gap(index)?;
        let smaller = index.checked_add(&if self.is_shifted() {
            (gap.floor_times_theta(step) + N::from(step - 1)) / N::from(step)
        } else {
            index.floor_times_theta(step)
        })?;
        let larger = smaller.checked_add(&gap)?;
        Some((smaller, larger))
    }

    pub(crate) fn cold_index<N: Pile>(self, a: &N, b: &N) -> Option<N> {
        let (smaller, larger) = (a.min(b), a.max(b));
        let index = if self == Self::CLASSIC_MISERE && *larger <= N::from(2) {
            smaller.clone() / N::from(2)
        } else {
            self.index_at_or_below(&a.distance(b))
        };
        let pair = self.cold_pair(&index)?;
        ((&pair.0, &pair.1) == (smaller, larger)).then_some(index)
    }

    pub(crate) fn pairing<N: Pile>(self, pile: &N) -> Option<Pairing<N>> {
        if self == Self::CLASSIC_MISERE && *pile <= N::from(2) {
            let index = pile.clone() / N::from(2);
            let (smaller, larger) = self.cold_pair(&index)?;
            return Some(Pairing { index, partner: smaller + larger - pile });
        }
        // Every pair before `near` has its larger pile below `pile`, and every pair after it above.
        let step = self.step();
        let near = (pile.clone() - pile.floor_times_theta(step)) / N::from(step);
        let larger_piles_below = match self.cold_pair(&near) {
            Some((smaller, larger)) => match larger.cmp(pile) {
                Ordering::Equal => return Some(Pairing { index: near, partner: smaller }),
                Ordering::Less => near + N::one(),
                Ordering::Greater => near,
            },
            None => near,
        };
        // So `pile` is a smaller pile, as are the other numbers below it. Unless the pairs are
        // shifted, one number is both.
        let counted_twice = N::from(u64::from(!self.is_shifted()));
        let index = pile.clone() - larger_piles_below + counted_twice;
        let partner = pile.checked_add(&self.gap(&index)?)?;
        Some(Pairing { index, partner })
    }

    /// The last index whose gap by formula is at most `gap`, or 0 if there is none.
    pub(crate) fn index_at_or_below<N: Pile>(self, gap: &N) -> N {
        gap.excess_over(&self.first_gap()) / N::from(self.step())
    }

    /// The larger pile less the smaller in cold pair `index`.
    fn gap<N: Pile>(self, index: &N) -> Option<N> {
        index.checked_mul(&self.step().into())?.checked_add(&self.first_gap())
    }

    fn first_gap<N: Pile>(self) -> N {
        u64::from(self.is_shifted()).into()
    }

    /// Whether every gap is one more than in normal play.
    fn is_shifted(self) -> bool {
        self.misere && self.slack > 0
    }
}
