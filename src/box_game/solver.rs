//! The diagonal rule, for both widths. docs/box-game.md proves it.

use super::{Error, Move};
use crate::Outcome;
use crate::arithmetic::{Powers, last_where};

pub(super) fn outcome<N: Powers>(boxes: &N, items: u64, limit: &N) -> Result<Outcome, Error> {
    Ok(Board::starting_at(boxes, items, limit)?.outcome(boxes, items))
}

pub(super) fn best_move<N: Powers>(boxes: &N, items: u64, limit: &N) -> Result<Move, Error> {
    let board = Board::starting_at(boxes, items, limit)?;
    // No overflow: `boxes` is below the limit. Items saturate only in one box, where all draw.
    let with_box = board.prospect(&(boxes.clone() + N::one()), items);
    let with_item = board.prospect(boxes, items.saturating_add(1));
    Ok(if with_item > with_box { Move::AddItem } else { Move::AddBox })
}

/// What a move holds for the player who makes it, from worst to best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Prospect {
    LosesNow,
    LosesLater,
    Draws,
    Wins,
}

/// The *safe* positions: those with boxes^items below the limit.
struct Board<N> {
    most_ways: N,
}

impl<N: Powers> Board<N> {
    fn starting_at(boxes: &N, items: u64, limit: &N) -> Result<Self, Error> {
        if boxes.is_zero() {
            return Err(Error::NoBoxes);
        }
        if items == 0 {
            return Err(Error::NoItems);
        }
        let board = Self { most_ways: limit.excess_over(&N::one()) };
        if board.is_safe(boxes, items) { Ok(board) } else { Err(Error::AlreadyOver) }
    }

    fn is_safe(&self, boxes: &N, items: u64) -> bool {
        boxes.power_at_most(items, &self.most_ways)
    }

    /// For a move that makes this position.
    fn prospect(&self, boxes: &N, items: u64) -> Prospect {
        if !self.is_safe(boxes, items) {
            return Prospect::LosesNow;
        }
        match self.outcome(boxes, items) {
            Outcome::FirstPlayerWins => Prospect::LosesLater,
            Outcome::Draw => Prospect::Draws,
            Outcome::SecondPlayerWins => Prospect::Wins,
        }
    }

    /// For a safe position.
    fn outcome(&self, boxes: &N, items: u64) -> Outcome {
        if boxes.is_one() {
            self.outcome_in_one_box(items)
        } else {
            Outcome::from_cold(self.is_cold(boxes, items))
        }
    }

    /// The players add items until a second box wins. If it ever does, it does within two items.
    fn outcome_in_one_box(&self, items: u64) -> Outcome {
        let two = N::from(2);
        for (added, mover_wins) in [(0, Outcome::FirstPlayerWins), (1, Outcome::SecondPlayerWins)] {
            if !self.is_safe(&two, items + added) {
                return Outcome::Draw;
            }
            if self.is_cold(&two, items + added) {
                return mover_wins;
            }
        }
        Outcome::FirstPlayerWins
    }

    /// For a safe position with two boxes or more.
    fn is_cold(&self, boxes: &N, items: u64) -> bool {
        let steps = last_where(|steps| {
            boxes
                .checked_add(&steps.into())
                .is_some_and(|boxes| self.is_safe(&boxes, items + steps))
        });
        let (boxes, items) = (boxes.clone() + N::from(steps), items + steps);
        let most_items = self.most_ways.floor_log(&boxes);
        most_items.is_even() == items.is_even()
            && self.most_ways.floor_root(items).is_even() == boxes.is_even()
    }
}
