//! Cold pairs by formula, for every rule set and both widths. docs/strategy.md derives them.
//!
//! Pairs are counted from 0 by rising size; that number is a pair's *index*. A result that does not
//! fit the width is `None`.

use core::hint::select_unpredictable;

use super::pile::Pile;
use super::rounding::Theta;
use crate::wythoff::rules::Rules;

/// The cold pair that has some pile.
pub(super) struct PairOfPile<N> {
    pub(super) index: N,
    /// Whether the pile is that pair's larger one. In (0, 0) and (2, 2) it is.
    pub(super) is_larger: bool,
    /// How many pairs have a larger pile that is at most this pile.
    pub(super) larger_piles_up_to: N,
}

impl Rules {
    /// It computes no cold pair, and so needs no [`Theta`].
    #[inline(always)]
    pub(crate) fn is_cold<N: Pile>(self, a: &N, b: &N) -> bool {
        if self.slack > 0 {
            self.is_cold_with_slack(a.min(b), &a.distance(b))
        } else if self.misere && self.is_irregular(a.max(b)) {
            // Testing `misere` first spares normal play a comparison of two long piles.
            // Of the piles up to 2, only (0, 1) and (2, 2) have these sums.
            [N::from(1), N::from(4)].contains(&(a.clone() + b))
        } else {
            a.is_classic_cold(b)
        }
    }

    /// The gap names the only pair that this can be, and the smaller pile must then fit it.
    #[inline]
    fn is_cold_with_slack<N: Pile>(self, smaller: &N, gap: &N) -> bool {
        let step = self.step();
        let Some(steps) = gap.checked_sub(&self.first_gap()) else { return false };
        let (index, is_a_gap) = steps.exact_quotient(step);
        // A cold pair has an excess from 0 to its index. With a stand-in that is too large for a
        // negative excess, one jump turns away most unrelated piles, and a CPU guesses it well.
        let excess = smaller.checked_sub(&index).unwrap_or_else(|| gap.clone());
        if excess > index {
            return false;
        }
        let Some(scaled) = excess.checked_mul(&step.size.into()) else { return false };
        let end = scaled.checked_add(&N::from(if self.misere { 1 } else { step.size }));
        // `&`, because a branch on who wins would be guessed wrongly half the time.
        end.is_some_and(|end| is_a_gap & gap.times_theta_is_just_below(&end, step.size))
    }

    /// A θ for all the steps of one answer to share.
    #[inline(always)]
    pub(super) fn theta<N: Pile>(self) -> N::Theta {
        N::Theta::of_step(self.step().size)
    }

    #[inline(always)]
    pub(crate) fn cold_pair<N: Pile>(self, index: &N) -> Option<(N, N)> {
        self.pair_at(index, &mut self.theta::<N>())
    }

    #[inline(always)]
    pub(super) fn pair_at<N: Pile>(self, index: &N, theta: &mut N::Theta) -> Option<(N, N)> {
        let (step, gap) = (self.step().size, self.gap(index)?);
        let above_index = if self.is_shifted() {
            // Rounded up.
            (theta.floor_times(&gap) + N::from(step - 1)) / N::from(step)
        } else if self.misere && index.is_one() {
            N::one()
        } else {
            theta.floor_times(index)
        };
        let smaller = index.checked_add(&above_index)?;
        let larger = smaller.checked_add(&gap)?;
        Some((smaller, larger))
    }

    pub(crate) fn cold_index<N: Pile>(self, a: &N, b: &N) -> Option<N> {
        self.is_cold(a, b).then(|| self.index_by_gap(&a.distance(b)))
    }

    pub(crate) fn partner<N: Pile>(self, pile: &N) -> Option<N> {
        let pair = self.pair_of(pile, &mut self.theta::<N>());
        self.partner_in(pile, &pair)
    }

    pub(super) fn partner_in<N: Pile>(self, pile: &N, pair: &PairOfPile<N>) -> Option<N> {
        let gap = self.gap(&pair.index)?;
        if pair.is_larger { pile.checked_sub(&gap) } else { pile.checked_add(&gap) }
    }

    #[inline(always)]
    pub(super) fn pair_of<N: Pile>(self, pile: &N, theta: &mut N::Theta) -> PairOfPile<N> {
        if self.is_irregular(pile) {
            let (index, is_larger) = (pile.clone() / N::from(2), !pile.is_zero());
            return PairOfPile { index, is_larger, larger_piles_up_to: pile.clone() };
        }
        // Every pair before `near` has its larger pile below `pile`, and every pair after it above.
        let step = self.step().size;
        let near = (pile.clone() - theta.floor_times(pile)) / N::from(step);
        let (is_larger, is_up_to) = match self.pair_at(&near, theta) {
            Some((_, larger)) => (larger == *pile, larger <= *pile),
            None => (false, false),
        };
        let larger_piles_up_to = near.clone() + N::from(is_up_to.into());
        // If the pile is no larger pile, it is the last of the smaller piles up to itself.
        let last_smaller = self.smaller_piles_up_to(pile, &larger_piles_up_to) - N::one();
        let index = select_unpredictable(is_larger, near, last_smaller);
        PairOfPile { index, is_larger, larger_piles_up_to }
    }

    /// Each number from 0 to `pile` is a smaller pile or a larger one, and a twin pile is both.
    #[inline]
    pub(super) fn smaller_piles_up_to<N: Pile>(self, pile: &N, larger_piles_up_to: &N) -> N {
        let has_twin = self.twin_pile::<N>().is_some_and(|twin| twin <= *pile);
        let only_larger = larger_piles_up_to.clone() - N::from(has_twin.into());
        pile.clone() - only_larger + N::one()
    }

    /// The pile that is its own partner, if there is one.
    #[inline]
    pub(super) fn twin_pile<N: Pile>(self) -> Option<N> {
        if self.is_shifted() {
            return None;
        }
        Some(N::from(if self.misere { 2 } else { 0 }))
    }

    /// The pair with the largest gap that is at most `gap`, or pair 0 if there is none.
    #[inline]
    pub(super) fn index_by_gap<N: Pile>(self, gap: &N) -> N {
        if self.has_swapped_gap(gap) {
            return N::one() - gap;
        }
        gap.excess_over(&self.first_gap()) / N::from(self.step().size)
    }

    /// The larger pile less the smaller in cold pair `index`.
    #[inline]
    fn gap<N: Pile>(self, index: &N) -> Option<N> {
        if self.slack > 0 {
            let steps = index.checked_mul(&self.step().size.into())?;
            steps.checked_add(&self.first_gap())
        } else if self.has_swapped_gap(index) {
            Some(N::one() - index)
        } else {
            Some(index.clone())
        }
    }

    /// With slack, the gap of pair 0.
    #[inline]
    fn first_gap<N: Pile>(self) -> N {
        u64::from(self.is_shifted()).into()
    }

    /// Whether the pile is in (0, 1) or (2, 2), the two pairs that follow no formula.
    #[inline]
    fn is_irregular<N: Pile>(self, pile: &N) -> bool {
        self.is_classic_misere() && *pile <= N::from(2)
    }

    /// Of those two, pair 0 has the gap 1, and pair 1 the gap 0.
    #[inline]
    fn has_swapped_gap<N: Pile>(self, index_or_gap: &N) -> bool {
        self.is_classic_misere() && *index_or_gap <= N::one()
    }
}
