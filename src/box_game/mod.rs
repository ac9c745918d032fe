//! The box game: add a box or an item, and stay below the limit.
//!
//! With distinct boxes and distinct items, there are boxes<sup>items</sup> ways to put the items in
//! the boxes. A move adds one box or one item. Whoever makes the number of ways reach the limit
//! loses, and a game that never ends is a draw.
//!
//! The functions here take `u64`; those in the module `exact` take numbers of any size.
//!
//! ```
//! use perfect_play::{Outcome, box_game};
//!
//! // The first player turns 2² into 3² = 9, and then either move reaches 10.
//! assert_eq!(box_game::outcome(2, 2, 10), Ok(Outcome::FirstPlayerWins));
//! ```

#[cfg(feature = "bigint")]
pub mod exact;

mod solver;

use crate::Outcome;

/// One of the two moves.
///
/// ```
/// use perfect_play::box_game::{self, Move};
///
/// let (boxes, items) = (3, 1);
/// let next = match box_game::best_move(boxes, items, 10)? {
///     Move::AddBox => (boxes + 1, items),
///     Move::AddItem => (boxes, items + 1),
/// };
/// assert_eq!(next, (3, 2));
/// # Ok::<(), box_game::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Add one box.
    AddBox,
    /// Add one item.
    AddItem,
}

/// Why a game cannot start. The first variant that applies is given.
///
/// ```
/// use perfect_play::box_game::{self, Error};
///
/// assert_eq!(box_game::outcome(0, 0, 0), Err(Error::NoBoxes));
/// assert_eq!(box_game::outcome(2, 0, 0), Err(Error::NoItems));
/// assert_eq!(box_game::outcome(2, 3, 8), Err(Error::AlreadyOver));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// `boxes` is 0.
    #[error("the game needs at least one box")]
    NoBoxes,
    /// `items` is 0.
    #[error("the game needs at least one item")]
    NoItems,
    /// boxes<sup>items</sup> is at or past the limit already, so nobody made the losing move.
    #[error("the game is already over: boxes^items has reached the limit")]
    AlreadyOver,
}

/// Who wins from `boxes` boxes and `items` items, when reaching `limit` loses.
///
/// Exact for all arguments. Costs a few integer powers, a root and a logarithm (twice that from one
/// box), and allocates nothing.
///
/// # Errors
///
/// [`Error`] if there is no box, no item, or the limit is reached already.
///
/// ```
/// use perfect_play::{Outcome, box_game};
///
/// // The sample of Codeforces 39E and of Nowcoder, whose judges print the loser.
/// assert_eq!(box_game::outcome(2, 2, 10), Ok(Outcome::FirstPlayerWins));
/// assert_eq!(box_game::outcome(3, 1, 4), Ok(Outcome::SecondPlayerWins));
/// assert_eq!(box_game::outcome(1, 4, 10), Ok(Outcome::Draw));
/// ```
pub fn outcome(boxes: u64, items: u64, limit: u64) -> Result<Outcome, Error> {
    solver::outcome(&boxes, items, &limit)
}

/// A move that wins if one does, else draws, else stays below the limit, else loses at once.
///
/// Which of two equally good moves is unspecified. Exact for all arguments; costs two calls of
/// [`outcome`].
///
/// # Errors
///
/// As for [`outcome`]. So a loop over `best_move` stops when a game is lost, but **a drawn game has
/// no end**: ask for the outcome first.
///
/// ```
/// use perfect_play::box_game::{self, Move};
///
/// let (mut boxes, mut items, mut moves) = (2, 2, 0);
/// while let Ok(chosen) = box_game::best_move(boxes, items, 10) {
///     match chosen {
///         Move::AddBox => boxes += 1,
///         Move::AddItem => items += 1,
///     }
///     moves += 1;
/// }
/// assert_eq!(moves, 2); // the second player had to reach the limit
/// ```
pub fn best_move(boxes: u64, items: u64, limit: u64) -> Result<Move, Error> {
    solver::best_move(&boxes, items, &limit)
}
