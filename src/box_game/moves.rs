//! The two moves, and the list of those that win.

use core::iter::FusedIterator;
use core::{fmt, slice};

/// One of the two moves. They are ordered as listed, and print as `add a box` and `add an item`.
///
/// ```
/// use perfect_play::box_game::{self, Move};
///
/// let best = box_game::best_move(3, 1, 10)?;
/// assert_eq!(best, Move::AddItem);
/// assert_eq!(best.to_string(), "add an item");
/// assert_eq!(box_game::play(3, 1, 10, best)?, Some((3, 2)));
/// # Ok::<(), box_game::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Move {
    /// Add one box.
    AddBox,
    /// Add one item.
    AddItem,
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::AddBox => "add a box",
            Self::AddItem => "add an item",
        })
    }
}

/// The moves that win: none, one or both. The quicker win comes first, and [`Move::AddBox`] if they
/// are equally quick.
///
/// Made by [`winning_moves`](crate::box_game::winning_moves) or its twin in `exact`, which does all
/// the work. It allocates nothing.
///
/// ```
/// use perfect_play::box_game::{self, Move};
///
/// let mut wins = box_game::winning_moves(3162, 1, 10_000_000)?;
/// assert_eq!(wins.len(), 2);
/// assert_eq!(wins.next(), Some(Move::AddItem));
/// # Ok::<(), box_game::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct WinningMoves(pub(super) slice::Iter<'static, Move>);

impl Iterator for WinningMoves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.0.next().copied()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for WinningMoves {}

impl FusedIterator for WinningMoves {}
