//! Best play, for every rule set and both widths. docs/strategy.md has the proofs.

use core::hint::select_unpredictable;

use super::pile::Pile;
use crate::wythoff::moves::Move;
use crate::wythoff::rules::Rules;

impl Rules {
    #[inline(always)]
    pub(crate) fn best_move<N: Pile>(self, a: &N, b: &N) -> Option<Move<N>> {
        if a.is_zero() && b.is_zero() {
            return None;
        }
        let theta = &mut self.theta::<N>();
        let index = self.earliest_pair(a, b, theta);
        let (smaller, larger) = self.pair_at(&index, theta)?;
        if (&smaller == a.min(b)) & (&larger == a.max(b)) {
            return Some(self.longest_defence(a, b));
        }
        // If both ways round can be reached, this one takes less from `a`.
        let a_keeps_more = self.has_move((a, b), (&larger, &smaller));
        let left_a = select_unpredictable(a_keeps_more, &larger, &smaller);
        let left_b = select_unpredictable(a_keeps_more, &smaller, &larger);
        Some(Move { take_a: a.clone() - left_a, take_b: b.clone() - left_b })
    }

    #[inline(always)]
    pub(crate) fn remoteness<N: Pile>(self, a: &N, b: &N) -> N {
        if a.is_zero() && b.is_zero() {
            return N::zero();
        }
        let extra_moves = u64::from(self.misere) + u64::from(!self.is_cold(a, b));
        let index = self.earliest_pair(a, b, &mut self.theta::<N>());
        // No overflow: in `u64`, the index of a cold pair is below 0.39·2⁶⁴.
        index * N::from(2) + N::from(extra_moves)
    }

    /// The index of this position if it is cold, and else of the earliest pair that a move reaches.
    #[inline(always)]
    fn earliest_pair<N: Pile>(self, a: &N, b: &N, theta: &mut N::Theta) -> N {
        let keeping_the_smaller_pile = self.pair_of(a.min(b), theta).index;
        let taking_from_both = self.index_by_gap(&a.distance(b));
        keeping_the_smaller_pile.min(taking_from_both)
    }

    /// From a cold position, a move that leaves the winner only the cold pair just before it.
    fn longest_defence<N: Pile>(self, a: &N, b: &N) -> Move<N> {
        // In classic misère play (3, 4) reaches (0, 1) at once, while (2, 5) reaches only (2, 2).
        let from_smaller = self.is_classic_misere() && *a.min(b) == N::from(3);
        let from_a = if from_smaller { a == a.min(b) } else { a == a.max(b) };
        Move { take_a: u64::from(from_a).into(), take_b: u64::from(!from_a).into() }
    }
}
