//! The box game for numbers of any size. Needs the feature `bigint`.
//!
//! ```
//! use perfect_play::{BigUint, Outcome, box_game::exact};
//!
//! let googol = BigUint::from(10u32).pow(100);
//! assert_eq!(exact::outcome(&1u32.into(), &googol, &googol), Ok(Outcome::Draw));
//! ```

use num_bigint::BigUint;

use super::{Error, Move, solver};
use crate::Outcome;

/// Who wins from `boxes` boxes and `items` items, when reaching `limit` loses. Needs the feature
/// `bigint`.
///
/// Exact at any size. For a long limit, it costs at most a few multiplications of the limit's size.
/// No number much longer than the limit squared is ever computed.
///
/// # Errors
///
/// [`Error`] if there is no box, no item, or the limit is reached already. It comes at once, however
/// large `items` is.
///
/// ```
/// use perfect_play::box_game::{Error, exact};
/// use perfect_play::{BigUint, Outcome};
///
/// let googol = BigUint::from(10u32).pow(100);
/// assert_eq!(exact::outcome(&5u32.into(), &130u32.into(), &googol), Ok(Outcome::FirstPlayerWins));
/// assert_eq!(exact::outcome(&5u32.into(), &googol, &googol), Err(Error::AlreadyOver));
/// ```
pub fn outcome(boxes: &BigUint, items: &BigUint, limit: &BigUint) -> Result<Outcome, Error> {
    solver::outcome(boxes, saturated(items), limit)
}

/// A move that wins if one does, else draws, else stays below the limit, else loses at once. Needs
/// the feature `bigint`.
///
/// It is the move that [`box_game::best_move`](super::best_move) gives, wherever that applies. Exact at
/// any size; costs two calls of [`outcome`].
///
/// # Errors
///
/// As for [`outcome`]. So a loop over `best_move` stops when a game is lost, but **a drawn game has
/// no end**.
///
/// ```
/// use perfect_play::BigUint;
/// use perfect_play::box_game::{Move, exact};
///
/// // A second item would make (10⁶⁰)² and lose.
/// let ten = BigUint::from(10u32);
/// assert_eq!(exact::best_move(&ten.pow(60), &1u32.into(), &ten.pow(100)), Ok(Move::AddBox));
/// ```
pub fn best_move(boxes: &BigUint, items: &BigUint, limit: &BigUint) -> Result<Move, Error> {
    solver::best_move(boxes, saturated(items), limit)
}

/// No limit has 2⁶⁴ bits, so all counts from `u64::MAX` on are alike: a draw in one box, over in more.
fn saturated(items: &BigUint) -> u64 {
    u64::try_from(items).unwrap_or(u64::MAX)
}
