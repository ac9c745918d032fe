//! Counts the cold positions in a rectangle. docs/strategy.md derives the formula.

use core::ops::{Range, RangeInclusive};

use super::pile::Pile;
use crate::wythoff::rules::Rules;

/// Cold pairs by their indices, for some range of piles.
struct PairsWithin<N> {
    /// The pairs whose smaller pile is in the range.
    smaller: Range<N>,
    /// The pairs whose larger pile is in the range.
    larger: Range<N>,
}

impl Rules {
    pub(crate) fn cold_count<N: Pile>(self, a: RangeInclusive<&N>, b: RangeInclusive<&N>) -> N {
        if a.is_empty() || b.is_empty() {
            return N::zero();
        }
        let has_twins =
            self.twin_pile().is_some_and(|twin| a.contains(&&twin) && b.contains(&&twin));
        let theta = &mut self.theta::<N>();
        let in_a = self.pairs_within(a, theta);
        let in_b = self.pairs_within(b, theta);
        let a_is_smaller = overlap(in_a.smaller, in_b.larger);
        let a_is_larger = overlap(in_a.larger, in_b.smaller);
        // No overflow: fewer than 0.39·2⁶⁴ pairs fit `u64`. Twin piles are in both terms.
        a_is_smaller + a_is_larger - N::from(has_twins.into())
    }

    fn pairs_within<N: Pile>(
        self,
        piles: RangeInclusive<&N>,
        theta: &mut N::Theta,
    ) -> PairsWithin<N> {
        let (smaller_start, larger_start) = match piles.start().checked_sub(&N::one()) {
            Some(pile_before) => self.piles_up_to(&pile_before, theta),
            None => (N::zero(), N::zero()),
        };
        let (smaller_end, larger_end) = self.piles_up_to(*piles.end(), theta);
        PairsWithin { smaller: smaller_start..smaller_end, larger: larger_start..larger_end }
    }

    /// How many smaller piles of cold pairs are at most `pile`, and how many larger ones.
    #[inline(always)]
    fn piles_up_to<N: Pile>(self, pile: &N, theta: &mut N::Theta) -> (N, N) {
        let larger = self.pair_of(pile, theta).larger_piles_up_to;
        (self.smaller_piles_up_to(pile, &larger), larger)
    }
}

fn overlap<N: Pile>(one: Range<N>, other: Range<N>) -> N {
    let start = one.start.max(other.start);
    let end = one.end.min(other.end);
    end.excess_over(&start)
}
