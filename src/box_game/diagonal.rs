//! The diagonal rule, for both widths: a position is worth what the last safe position on its
//! diagonal is worth, and there parity decides. docs/box-game.md proves it.

use crate::Outcome;
use crate::arithmetic::{Powers, last_where};

/// Whether boxes^items is still below the limit.
#[inline]
pub(super) fn is_safe<N: Powers>(boxes: &N, items: u64, max_safe_power: &N) -> bool {
    boxes.power_at_most(items, max_safe_power)
}

/// The last safe position that adding a box and an item together leads to. From it the players can
/// add boxes alone, or items alone.
pub(super) struct DiagonalEnd<'a, N> {
    /// How many boxes, and as many items, were added to get here.
    steps: u64,
    boxes: N,
    items: u64,
    max_safe_power: &'a N,
}

impl<'a, N: Powers> DiagonalEnd<'a, N> {
    /// For a safe position.
    #[inline]
    pub(super) fn of(boxes: &N, items: u64, max_safe_power: &'a N) -> Self {
        // Items saturate only from one box, and then a second box is not safe either way.
        let steps = last_where(|steps| {
            boxes
                .checked_add(&steps.into())
                .is_some_and(|boxes| is_safe(&boxes, items.saturating_add(steps), max_safe_power))
        });
        Self { steps, boxes: boxes.clone() + N::from(steps), items: items + steps, max_safe_power }
    }

    #[inline]
    pub(super) fn outcome(&self) -> Outcome {
        match self.spare_items() {
            Some(items) if items.is_odd() => Outcome::FirstPlayerWins,
            _ if self.spare_boxes().is_odd() => Outcome::FirstPlayerWins,
            Some(_) => Outcome::SecondPlayerWins,
            None => Outcome::Draw,
        }
    }

    /// The moves that remain from the start of the diagonal; `None` for a draw.
    pub(super) fn remoteness(&self) -> Option<N> {
        let safe_moves = match self.spare_items() {
            // No win is quicker, so the root is not needed.
            Some(1) => N::one(),
            Some(items) => {
                let (boxes, items) = (self.spare_boxes(), N::from(items));
                match (boxes.is_odd(), items.is_odd()) {
                    (true, true) => boxes.min(items),
                    (true, false) => boxes,
                    (false, true) => items,
                    (false, false) => boxes.max(items),
                }
            }
            None => Some(self.spare_boxes()).filter(N::is_odd)?,
        };
        // No overflow: in `u64` the sum is below the limit, or else small.
        Some(safe_moves + N::from(2 * self.steps + 1))
    }

    /// `None` where it is not finite.
    pub(super) fn grundy_value(&self) -> Option<u64> {
        // A move leaves a forced run of the other moves of its kind, whose value is its parity.
        let (items, boxes) = (self.spare_items()?, self.spare_boxes());
        let reaches_zero = boxes.is_odd() || items.is_odd();
        let reaches_one = (!boxes.is_zero() && !boxes.is_odd()) || (items > 0 && !items.is_odd());
        Some(match (reaches_zero, reaches_one) {
            (false, _) => 0,
            (true, false) => 1,
            (true, true) => 2,
        })
    }

    /// How many items can still be added; `None` in one box, where any number can.
    #[inline]
    fn spare_items(&self) -> Option<u64> {
        let can_add = |items| is_safe(&self.boxes, self.items + items, self.max_safe_power);
        (!self.boxes.is_one()).then(|| last_where(can_add))
    }

    /// How many boxes can still be added.
    #[inline]
    fn spare_boxes(&self) -> N {
        // No overflow: `boxes` is below the limit.
        if is_safe(&(self.boxes.clone() + N::one()), self.items, self.max_safe_power) {
            self.max_safe_power.floor_root(self.items) - &self.boxes
        } else {
            N::zero()
        }
    }
}
