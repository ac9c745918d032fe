//! Counts the legal moves on `u64`, and finds one by its place among them. docs/strategy.md derives
//! the formula.
//!
//! The moves stand in the order of [`Move`]: by rising `take_a`, then by rising `take_b`.

use crate::wythoff::moves::Move;
use crate::wythoff::rules::Rules;

impl Rules {
    pub(crate) fn move_count(self, a: u64, b: u64) -> u128 {
        // No overflow: this is (a + 1)·(b + 1) − 1.
        let taking_any_amounts = u128::from(a) * u128::from(b) + u128::from(a) + u128::from(b);
        taking_any_amounts - self.too_much_from_first(a, b) - self.too_much_from_first(b, a)
    }

    /// How many ways of taking from both piles break the slack, with more from the first.
    fn too_much_from_first(self, first: u64, second: u64) -> u128 {
        // There are this many with 1 stone from the second pile, one fewer with 2, and so on.
        let most = first.saturating_sub(u64::from(self.slack) + 1);
        sum_up_to(most) - sum_up_to(most.saturating_sub(second))
    }

    pub(crate) fn nth_move(self, a: u64, b: u64, index: u128) -> Option<Move> {
        self.move_after(a, b, Move { take_a: 0, take_b: 0 }, index)
    }

    /// How many moves come after `last`, which is legal or takes nothing.
    pub(super) fn moves_after(self, a: u64, b: u64, last: Move) -> u128 {
        self.move_count(a, b) - self.moves_up_to(b, last)
    }

    /// The next move, once `skipped` moves after `last` are passed over.
    pub(super) fn move_after(self, a: u64, b: u64, last: Move, skipped: u128) -> Option<Move> {
        let index = self.moves_up_to(b, last).checked_add(skipped)?;
        if index >= self.move_count(a, b) {
            return None;
        }
        // Every `take_a` has a move, so a short skip needs only a short search.
        let farthest = u128::from(last.take_a) + skipped + 1;
        let (mut least, mut most) = (last.take_a, farthest.min(a.into()) as u64);
        while least < most {
            let middle = least.midpoint(most);
            // The moves that take at most `middle` from `a` are those of the piles (`middle`, `b`).
            if index < self.move_count(middle, b) {
                most = middle;
            } else {
                least = middle + 1;
            }
        }
        Some(self.move_at(b, least, index))
    }

    /// The move number `index`, which is known to take `take_a`.
    fn move_at(self, b: u64, take_a: u64, index: u128) -> Move {
        if take_a == 0 {
            return Move { take_a, take_b: index as u64 + 1 };
        }
        let take_b = match index - self.move_count(take_a - 1, b) {
            0 => 0,
            place => self.too_few_from_b(take_a) + place as u64,
        };
        Move { take_a, take_b }
    }

    /// How many moves come no later than `last`, which is legal or takes nothing.
    fn moves_up_to(self, b: u64, Move { take_a, take_b }: Move) -> u128 {
        if take_a == 0 {
            return take_b.into();
        }
        let from_both = take_b.saturating_sub(self.too_few_from_b(take_a));
        self.move_count(take_a - 1, b) + 1 + u128::from(from_both)
    }

    /// With `take_a` from the first pile, a move on both must take more than this from the second.
    fn too_few_from_b(self, take_a: u64) -> u64 {
        take_a.saturating_sub(u64::from(self.slack) + 1)
    }
}

/// 1 + 2 + … + `last`.
fn sum_up_to(last: u64) -> u128 {
    let last = u128::from(last);
    last * (last + 1) / 2
}
