//! Best play, for every rule set and both widths. docs/strategy.md has the proofs.

use core::array;
use core::iter::{Flatten, FusedIterator};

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
/// assert_eq!(wins.next(), Some(Move { take_a: 0, take_b: 2 }));
/// assert_eq!(wins.next(), Some(Move { take_a: 1, take_b: 1 }));
/// assert_eq!(wins.next(), None);
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct WinningMoves<N = u64>(Flatten<array::IntoIter<Option<Move<N>>, MOST_WINNING_MOVES>>);

impl<N> Iterator for WinningMoves<N> {
    type Item = Move<N>;

    fn next(&mut self) -> Option<Move<N>> {
        self.0.next()
    }
}

impl<N> FusedIterator for WinningMoves<N> {}

/// A move to the cold pair `index`. The derived order is that of [`WinningMoves`].
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Win<N> {
    index: N,
    take_a: N,
    take_b: N,
}

impl Rules {
    pub(crate) fn winning_moves<N: Pile>(self, a: &N, b: &N) -> WinningMoves<N> {
        let mut wins = self.wins(a, b).map(|Win { take_a, take_b, .. }| Move { take_a, take_b });
        WinningMoves(array::from_fn(|_| wins.next()).into_iter().flatten())
    }

    pub(crate) fn best_move<N: Pile>(self, a: &N, b: &N) -> Option<Move<N>> {
        self.winning_moves(a, b).next().or_else(|| self.longest_defence(a, b))
    }

    pub(crate) fn remoteness<N: Pile>(self, a: &N, b: &N) -> N {
        // No overflow: in `u64`, the index of a cold pair is below 0.39·2⁶⁴.
        let from_cold_pair = |index: N| index * N::from(2) + N::from(u64::from(self.misere));
        if let Some(index) = self.cold_index(a, b) {
            return from_cold_pair(index);
        }
        // Of the other positions, only the misère (0, 0) has no winning move.
        self.wins(a, b).next().map_or_else(N::zero, |win| from_cold_pair(win.index) + N::one())
    }

    /// Tries every cold position that a move could reach, and keeps those that one does.
    fn wins<N: Pile>(self, a: &N, b: &N) -> impl Iterator<Item = Win<N>> + use<N> {
        let win = |index: &N, left_a: &N, left_b: &N| {
            let Move { take_a, take_b } = self.move_between((a, b), (left_a, left_b))?;
            Some(Win { index: index.clone(), take_a, take_b })
        };
        let either_way_round = |index: Option<N>| {
            let Some(index) = index else { return [None, None] };
            let Some((smaller, larger)) = self.cold_pair(&index) else { return [None, None] };
            [win(&index, &smaller, &larger), win(&index, &larger, &smaller)]
        };
        // A move on both piles changes the gap by less than a step. The gap of pair 0 is the only
        // one that can be reached with its sign changed, or that is out of order.
        let near = self.index_at_or_below(&a.distance(b));
        let [w0, w1] = either_way_round(Some(N::zero()));
        let [w2, w3] = either_way_round(near.checked_add(&N::one()));
        let [w4, w5] = either_way_round(Some(near));
        let keeping_a = self.pairing(a).and_then(|pair| win(&pair.index, a, &pair.partner));
        let keeping_b = self.pairing(b).and_then(|pair| win(&pair.index, &pair.partner, b));

        let mut wins = [w0, w1, w2, w3, w4, w5, keeping_a, keeping_b];
        wins.sort_unstable();
        for later in 1..wins.len() {
            if wins[later - 1] == wins[later] {
                wins[later - 1] = None;
            }
        }
        wins.into_iter().flatten()
    }

    /// From a cold position, a move that leaves the winner only the cold pair just before it.
    fn longest_defence<N: Pile>(self, a: &N, b: &N) -> Option<Move<N>> {
        // In classic misère play (3, 4) reaches (0, 1) at once, while (2, 5) reaches only (2, 2).
        let from_smaller = self == Self::CLASSIC_MISERE && *a.min(b) == N::from(3);
        let from_a = if from_smaller { a == a.min(b) } else { a == a.max(b) };
        let chosen = Move { take_a: u64::from(from_a).into(), take_b: u64::from(!from_a).into() };
        self.play(a, b, &chosen).is_ok().then_some(chosen)
    }
}
