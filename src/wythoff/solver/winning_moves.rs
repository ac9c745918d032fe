//! Every winning move, for every rule set and both widths. docs/strategy.md has the proofs.

use core::array;
use core::iter::FusedIterator;

use super::moves::Move;
use super::rules::Rules;
use super::theta::Pile;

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

/// A move to the cold pair `index`. The derived order is that of [`WinningMoves`].
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Win<N> {
    index: N,
    chosen: Move<N>,
}

impl Rules {
    /// Tries every cold position that a move could reach, and keeps those that one does.
    pub(crate) fn winning_moves<N: Pile>(self, a: &N, b: &N) -> WinningMoves<N> {
        let win = |index: &N, left_a: &N, left_b: &N| {
            self.has_move((a, b), (left_a, left_b)).then(|| Win {
                index: index.clone(),
                chosen: Move { take_a: a.excess_over(left_a), take_b: b.excess_over(left_b) },
            })
        };
        let either_way_round = |index: Option<N>| {
            let Some(index) = index else { return [None, None] };
            let Some((smaller, larger)) = self.cold_pair(&index) else { return [None, None] };
            [win(&index, &smaller, &larger), win(&index, &larger, &smaller)]
        };
        let with_partner = |pile| {
            let standing = self.standing(pile);
            self.partner_in(pile, &standing).map(|partner| (standing.index, partner))
        };

        // A move on both piles changes the gap by less than a step. The gap of pair 0 is the only
        // one that can be reached with its sign changed.
        let by_gap = self.index_by_gap(&a.distance(b));
        let mut wins = [
            either_way_round(Some(N::zero())),
            either_way_round(by_gap.checked_add(&N::one())),
            either_way_round(Some(by_gap)),
            [
                with_partner(a).and_then(|(index, left_b)| win(&index, a, &left_b)),
                with_partner(b).and_then(|(index, left_a)| win(&index, &left_a, b)),
            ],
        ];

        let wins = wins.as_flattened_mut();
        wins.sort_unstable();
        // Two of those ways can find the same move.
        for later in 1..wins.len() {
            if wins[later - 1] == wins[later] {
                wins[later - 1] = None;
            }
        }
        let mut moves = wins.iter_mut().filter_map(Option::take).map(|win| win.chosen);
        WinningMoves(array::from_fn(|_| moves.next()).into_iter())
    }
}
