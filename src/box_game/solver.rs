//! Safe positions, and the choice between their two moves, for both widths.

use core::cmp::Reverse;

use super::diagonal::{DiagonalEnd, is_safe};
use super::error::Error;
use super::moves::{Move, WinningMoves};
use crate::Outcome;
use crate::arithmetic::Powers;

/// A *safe* position: one with boxes^items below the limit.
pub(super) struct Position<N> {
    boxes: N,
    /// Saturates. No limit has 2⁶⁴ bits, so all counts from `u64::MAX` on are alike: a draw in one
    /// box, and over in more.
    items: u64,
    max_safe_power: N,
}

/// What a move holds for the player who makes it, from worst to best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Prospect<N> {
    Loses { moves_left: N },
    Draws,
    Wins { moves_left: Reverse<N> },
}

impl<N: Powers> Position<N> {
    #[inline]
    pub(super) fn new(boxes: &N, items: u64, limit: &N) -> Result<Self, Error> {
        if boxes.is_zero() {
            return Err(Error::NoBoxes);
        }
        if items == 0 {
            return Err(Error::NoItems);
        }
        Self::if_safe(boxes.clone(), items, limit.excess_over(&N::one())).ok_or(Error::AlreadyOver)
    }

    #[inline]
    fn if_safe(boxes: N, items: u64, max_safe_power: N) -> Option<Self> {
        is_safe(&boxes, items, &max_safe_power).then_some(Self { boxes, items, max_safe_power })
    }

    /// `None` if the move reaches the limit.
    pub(super) fn after(&self, chosen: Move) -> Option<Self> {
        let (boxes, items) = match chosen {
            // No overflow: `boxes` is below the limit.
            Move::AddBox => (self.boxes.clone() + N::one(), self.items),
            Move::AddItem => (self.boxes.clone(), self.items.saturating_add(1)),
        };
        Self::if_safe(boxes, items, self.max_safe_power.clone())
    }

    #[inline]
    pub(super) fn outcome(&self) -> Outcome {
        self.diagonal_end().outcome()
    }

    pub(super) fn remoteness(&self) -> Option<N> {
        self.diagonal_end().remoteness()
    }

    pub(super) fn grundy_value(&self) -> Option<u64> {
        self.diagonal_end().grundy_value()
    }

    pub(super) fn move_to(&self, value: u64) -> Option<Move> {
        let value_after = |chosen| self.after(chosen)?.grundy_value();
        [Move::AddBox, Move::AddItem].into_iter().find(|&chosen| value_after(chosen) == Some(value))
    }

    pub(super) fn best_move(&self) -> Move {
        let (best_first, _) = self.ranked_moves();
        best_first[0]
    }

    pub(super) fn winning_moves(&self) -> WinningMoves {
        let (best_first, wins) = self.ranked_moves();
        WinningMoves(best_first[..wins].iter())
    }

    /// Both moves, the better one first, and how many of them win.
    fn ranked_moves(&self) -> (&'static [Move; 2], usize) {
        let (with_box, with_item) = (self.prospect(Move::AddBox), self.prospect(Move::AddItem));
        let wins =
            usize::from(with_box > Prospect::Draws) + usize::from(with_item > Prospect::Draws);
        if with_item > with_box {
            (&[Move::AddItem, Move::AddBox], wins)
        } else {
            (&[Move::AddBox, Move::AddItem], wins)
        }
    }

    fn prospect(&self, chosen: Move) -> Prospect<N> {
        let Some(next) = self.after(chosen) else {
            return Prospect::Loses { moves_left: N::zero() };
        };
        match next.remoteness() {
            None => Prospect::Draws,
            // The opponent makes the last move, which loses.
            Some(moves) if moves.is_odd() => Prospect::Wins { moves_left: Reverse(moves) },
            Some(moves) => Prospect::Loses { moves_left: moves },
        }
    }

    #[inline]
    fn diagonal_end(&self) -> DiagonalEnd<'_, N> {
        DiagonalEnd::of(&self.boxes, self.items, &self.max_safe_power)
    }
}
