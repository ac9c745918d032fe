//! Every winning move, for every rule set and both widths. docs/strategy.md has the proofs.

use core::array;
use core::hint::select_unpredictable;
use core::iter::FusedIterator;

use super::pile::Pile;
use crate::wythoff::moves::Move;
use crate::wythoff::rules::Rules;

/// No position has more, under any rules.
const MOST_WINNING_MOVES: usize = 4;

/// The moves that leave a cold position: the quickest win first, and equally quick ones by rising
/// `take_a`.
///
/// Made by [`Game::winning_moves`](crate::wythoff::Game::winning_moves), which does all the work. There are at
/// most three with no slack, and at most four with slack.
///
/// ```
/// use perfect_play::wythoff::{Game, Move};
///
/// let mut wins = Game::CLASSIC.winning_moves(2, 3);
/// assert_eq!(wins.len(), 2);
/// assert_eq!(wins.next(), Some(Move { take_a: 0, take_b: 2 }));
/// assert_eq!(wins.next(), Some(Move { take_a: 1, take_b: 1 }));
/// assert_eq!(wins.next(), None);
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct WinningMoves<N = u64>(array::IntoIter<Option<Move<N>>, MOST_WINNING_MOVES>);

impl<N> Iterator for WinningMoves<N> {
    type Item = Move<N>;

    fn next(&mut self) -> Option<Move<N>> {
        // The moves stand first in the array.
        self.0.next().flatten()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.as_slice().iter().flatten().count();
        (len, Some(len))
    }
}

impl<N> ExactSizeIterator for WinningMoves<N> {}

impl<N> FusedIterator for WinningMoves<N> {}

/// A move to the cold pair `index`, if it is legal. The derived order is that of [`WinningMoves`].
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate<N> {
    index: N,
    chosen: Move<N>,
    is_legal: bool,
}

impl Rules {
    /// Tries every cold position that a move could reach, and keeps those that one does.
    #[inline(always)]
    pub(crate) fn winning_moves<N: Pile>(self, a: &N, b: &N) -> WinningMoves<N> {
        let theta = &mut self.theta::<N>();
        let by_gap = self.index_by_gap(&a.distance(b));
        // A move on both piles changes the gap by less than a step. So only with slack can it reach
        // the pair with the next wider gap.
        let wider = by_gap.checked_add(&N::one()).filter(|_| self.slack > 0);
        // And only pair 0, in misère play with slack, can be reached with the other pile as the larger.
        let swapped = self.is_shifted().then(N::zero);
        let candidates = [
            self.keep_one_pile(a, b, true, theta),
            self.keep_one_pile(a, b, false, theta),
            self.take_from_both(a, b, by_gap, a > b, theta),
            wider.and_then(|index| self.take_from_both(a, b, index, a > b, theta)),
            swapped.and_then(|index| self.take_from_both(a, b, index, a <= b, theta)),
        ];
        legal_in_order(&candidates)
    }

    /// The move that lowers one pile to the partner of the other. It is legal if it takes a stone.
    #[inline(always)]
    fn keep_one_pile<N: Pile>(
        self,
        a: &N,
        b: &N,
        keeps_a: bool,
        theta: &mut N::Theta,
    ) -> Option<Candidate<N>> {
        let (kept, lowered) = if keeps_a { (a, b) } else { (b, a) };
        let pair = self.pair_of(kept, theta);
        let take = lowered.excess_over(&self.partner_in(kept, &pair)?);
        let is_legal = !take.is_zero();
        let (take_a, take_b) = if keeps_a { (N::zero(), take) } else { (take, N::zero()) };
        Some(Candidate { index: pair.index, chosen: Move { take_a, take_b }, is_legal })
    }

    /// The move to cold pair `index`, in which `a_is_larger` says which way round the pair lies.
    #[inline(always)]
    fn take_from_both<N: Pile>(
        self,
        a: &N,
        b: &N,
        index: N,
        a_is_larger: bool,
        theta: &mut N::Theta,
    ) -> Option<Candidate<N>> {
        let (smaller, larger) = self.pair_at(&index, theta)?;
        let left_a = select_unpredictable(a_is_larger, &larger, &smaller);
        let left_b = select_unpredictable(a_is_larger, &smaller, &larger);
        let is_legal = (left_a < a) & (left_b < b) & self.has_move((a, b), (left_a, left_b));
        let chosen = Move { take_a: a.excess_over(left_a), take_b: b.excess_over(left_b) };
        Some(Candidate { index, chosen, is_legal })
    }
}

/// Puts each legal move in its place, which is the number of legal moves that come before it.
///
/// A sort would branch on the order, and the CPU would often guess wrongly.
#[inline(always)]
fn legal_in_order<N: Pile>(candidates: &[Option<Candidate<N>>]) -> WinningMoves<N> {
    // Illegal moves all go to one spare place at the end.
    let spare_place = MOST_WINNING_MOVES;
    let mut moves = [const { None }; MOST_WINNING_MOVES + 1];
    for candidate in candidates.iter().flatten() {
        let is_earlier = |other: &&Candidate<N>| other.is_legal & (*other < candidate);
        let earlier_moves = candidates.iter().flatten().filter(is_earlier).count();
        let place = select_unpredictable(candidate.is_legal, earlier_moves, spare_place);
        moves[place] = Some(candidate.chosen.clone());
    }
    let [legal_moves @ .., _spare] = moves;
    WinningMoves(legal_moves.into_iter())
}
