//! Counts the cold positions in a rectangle. docs/strategy.md derives the formula.

use core::ops::{Range, RangeInclusive};

use super::rules::Rules;
use super::theta::Pile;

impl Rules {
    pub(crate) fn cold_count<N: Pile>(self, a: RangeInclusive<&N>, b: RangeInclusive<&N>) -> N {
        if a.is_empty() || b.is_empty() {
            return N::zero();
        }
        let has_twins =
            self.twin_pile().is_some_and(|twin| a.contains(&&twin) && b.contains(&&twin));
        let ([smaller_in_a, larger_in_a], [smaller_in_b, larger_in_b]) =
            (self.pairs_within(a), self.pairs_within(b));
        // No overflow: fewer than 0.39·2⁶⁴ pairs fit `u64`. Twin piles are in both terms.
        overlap(smaller_in_a, larger_in_b) + overlap(larger_in_a, smaller_in_b)
            - N::from(has_twins.into())
    }

    /// The indices of the pairs whose smaller pile is among `piles`, and of those whose larger is.
    fn pairs_within<N: Pile>(self, piles: RangeInclusive<&N>) -> [Range<N>; 2] {
        let up_to = |pile: &N| {
            let larger = self.pair_of(pile).larger_piles_up_to;
            (self.smaller_piles_up_to(pile, &larger), larger)
        };
        let before = piles.start().checked_sub(&N::one());
        let (smaller_start, larger_start) =
            before.map_or((N::zero(), N::zero()), |pile| up_to(&pile));
        let (smaller_end, larger_end) = up_to(piles.end());
        [smaller_start..smaller_end, larger_start..larger_end]
    }
}

fn overlap<N: Pile>(one: Range<N>, other: Range<N>) -> N {
    one.end.min(other.end).excess_over(&one.start.max(other.start))
}
