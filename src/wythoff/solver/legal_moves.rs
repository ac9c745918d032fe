//! Which moves are legal, and where they lead.

use core::iter::FusedIterator;

use crate::arithmetic::Number;
use crate::wythoff::moves::{IllegalMove, Move};
use crate::wythoff::rules::Rules;

impl Rules {
    pub(crate) fn play<N: Number>(
        self,
        a: &N,
        b: &N,
        chosen: &Move<N>,
    ) -> Result<(N, N), IllegalMove> {
        if chosen.take_a.is_zero() && chosen.take_b.is_zero() {
            return Err(IllegalMove::NothingTaken);
        }
        let left_a = a.checked_sub(&chosen.take_a).ok_or(IllegalMove::NotEnoughStones)?;
        let left_b = b.checked_sub(&chosen.take_b).ok_or(IllegalMove::NotEnoughStones)?;
        if !self.is_even_enough(chosen) {
            return Err(IllegalMove::TooUneven { slack: self.slack });
        }
        Ok((left_a, left_b))
    }

    /// Whether one move leads from (`a`, `b`) to (`left_a`, `left_b`).
    #[inline]
    pub(super) fn has_move<N: Number>(self, (a, b): (&N, &N), (left_a, left_b): (&N, &N)) -> bool {
        let chosen = Move { take_a: a.excess_over(left_a), take_b: b.excess_over(left_b) };
        let takes_some = (left_a < a) | (left_b < b);
        (left_a <= a) & (left_b <= b) & takes_some & self.is_even_enough(&chosen)
    }

    pub(crate) fn moves<N: Number>(self, a: N, b: N) -> Moves<N> {
        Moves { rules: self, a, b, last: Move { take_a: N::zero(), take_b: N::zero() } }
    }

    #[inline]
    fn is_even_enough<N: Number>(self, Move { take_a, take_b }: &Move<N>) -> bool {
        take_a.is_zero()
            | take_b.is_zero()
            | (take_a.distance(take_b) <= u64::from(self.slack).into())
    }
}

/// Every legal move from a position, once each: by rising `take_a`, then by rising `take_b`.
///
/// Made by [`Game::moves`](crate::wythoff::Game::moves).
///
/// # Limits and cost
///
/// There are at least `a + b` moves. Each step costs a few additions, and so do `last`, `min` and `max`.
/// On `u64`, `size_hint` and `count` take constant time, and `nth(k)` a time that grows as log k.
///
/// # Panics
///
/// On `u64`, `count` panics if more moves are left than `usize` holds, as from piles of 2·10⁹ on 32 bits.
/// [`Game::move_count`](crate::wythoff::Game::move_count) never does.
///
/// On `BigUint`, `count` steps through the moves, and panics only once it has passed so many. So on huge
/// piles it runs on, in practice for ever.
///
/// # Examples
///
/// ```
/// use perfect_play::wythoff::{Game, Move};
///
/// assert_eq!(Game::CLASSIC.moves(3, 5).count(), 3 + 5 + 3);
///
/// let mut moves = Game::CLASSIC.moves(u64::MAX, u64::MAX);
/// assert_eq!(moves.nth(1_000_000_000), Some(Move { take_a: 0, take_b: 1_000_000_001 }));
/// assert_eq!(moves.last(), Some(Move { take_a: u64::MAX, take_b: u64::MAX }));
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Moves<N = u64> {
    rules: Rules,
    a: N,
    b: N,
    /// Takes nothing, until the first move is given.
    last: Move<N>,
}

fn advance<N: Number>(moves: &mut Moves<N>) -> Option<Move<N>> {
    if let Some(next) = next_with_same_take_a(moves) {
        moves.last = next;
    } else if moves.last.take_a < moves.a {
        moves.last = Move { take_a: moves.last.take_a.clone() + N::one(), take_b: N::zero() };
    } else {
        return None;
    }
    Some(moves.last.clone())
}

#[inline]
fn next_with_same_take_a<N: Number>(moves: &Moves<N>) -> Option<Move<N>> {
    let Moves { rules, b, last, .. } = moves;
    let least_from_both = last.take_a.excess_over(&u64::from(rules.slack).into());
    let take_b = last.take_b.checked_add(&N::one())?.max(least_from_both);
    let next = Move { take_a: last.take_a.clone(), take_b };
    (next.take_b <= *b && rules.is_even_enough(&next)).then_some(next)
}

/// The move that comes after all others, unless it has been given.
fn final_move<N: Number>(Moves { rules, a, b, last }: Moves<N>) -> Option<Move<N>> {
    let take_b = match a.checked_add(&u64::from(rules.slack).into()) {
        Some(most_from_both) if !a.is_zero() => most_from_both.min(b),
        _ => b,
    };
    let mut greatest = Move { take_a: a, take_b };
    if !rules.is_even_enough(&greatest) {
        greatest.take_b = N::zero();
    }
    (greatest > last).then_some(greatest)
}

const COUNT_OVERFLOW: &str = "there are more moves than `usize` holds; use `Game::move_count`";

/// Stepping over fewer moves than this is quicker than a search.
const SHORTEST_JUMP: usize = 24;

impl Iterator for Moves<u64> {
    type Item = Move<u64>;

    fn next(&mut self) -> Option<Self::Item> {
        advance(self)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        match usize::try_from(self.rules.moves_after(self.a, self.b, self.last)) {
            Ok(left) => (left, Some(left)),
            Err(_) => (usize::MAX, None),
        }
    }

    /// Panics past `usize::MAX`. [`Game::move_count`](crate::wythoff::Game::move_count) does not.
    #[track_caller]
    fn count(self) -> usize {
        let (_, exactly) = self.size_hint();
        exactly.expect(COUNT_OVERFLOW)
    }

    fn last(self) -> Option<Self::Item> {
        final_move(self)
    }

    fn min(mut self) -> Option<Self::Item> {
        self.next()
    }

    fn max(self) -> Option<Self::Item> {
        final_move(self)
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        if skipped < SHORTEST_JUMP {
            for _ in 0..skipped {
                self.next();
            }
            return self.next();
        }
        let found = self.rules.move_after(self.a, self.b, self.last, skipped as u128);
        match found {
            Some(found) => self.last = found,
            // Every move is used up, and empty piles have none.
            None => *self = self.rules.moves(0, 0),
        }
        found
    }
}

#[cfg(feature = "bigint")]
impl Iterator for Moves<num_bigint::BigUint> {
    type Item = Move<num_bigint::BigUint>;

    fn next(&mut self) -> Option<Self::Item> {
        advance(self)
    }

    /// Steps through the moves, and panics past `usize::MAX`.
    fn count(self) -> usize {
        // The default would wrap in a release build.
        self.fold(0, |count: usize, _| count.checked_add(1).expect(COUNT_OVERFLOW))
    }

    fn last(self) -> Option<Self::Item> {
        final_move(self)
    }

    fn min(mut self) -> Option<Self::Item> {
        self.next()
    }

    fn max(self) -> Option<Self::Item> {
        final_move(self)
    }
}

impl<N> FusedIterator for Moves<N> where Self: Iterator {}
