//! The box game for numbers of any size. Needs the feature `bigint`.
//!
//! ```
//! use perfect_play::{BigUint, Outcome, box_game::exact};
//!
//! let googol = BigUint::from(10u32).pow(100);
//! assert_eq!(exact::outcome(&1u32.into(), &googol, &googol), Ok(Outcome::Draw));
//! ```

use num_bigint::BigUint;

use super::error::Error;
use super::moves::{Move, WinningMoves};
use super::solver::Position;
use crate::Outcome;

/// Who wins the box game from `boxes` boxes and `items` items, for numbers of any size.
///
/// Two players take turns to add one box or one item. Whoever makes boxes<sup>items</sup> equal to
/// `limit`, or greater, loses. The "first player" is the one to move. With one box, both may do best to
/// add items for ever, which is a draw. With more boxes, someone always wins.
///
/// Adding both a box and an item does not change the winner, as long as the power stays below the limit.
/// So this function skips to the last such position, and there counts the moves that are left, in
/// integers alone. [A proof](crate::docs::box_game#the-diagonal-rule) shows why that is right.
///
/// For numbers that fit `u64`, [`box_game::outcome`](super::outcome) gives the same answer sooner.
///
/// # Limits and cost
///
/// Exact at any size. Costs a short search, and at most one integer root of the limit. No number
/// much longer than the limit squared is ever computed.
///
/// # Errors
///
/// [`Error`] if there is no box, no item, or the limit is reached already. It comes at once,
/// however large `items` is.
///
/// # Examples
///
/// ```
/// use perfect_play::box_game::{Error, exact};
/// use perfect_play::{BigUint, Outcome};
///
/// let googol = BigUint::from(10u32).pow(100);
/// assert_eq!(exact::outcome(&5u32.into(), &130u32.into(), &googol), Ok(Outcome::FirstPlayerWins));
/// assert_eq!(exact::outcome(&5u32.into(), &googol, &googol), Err(Error::AlreadyOver));
/// ```
///
/// Numbers that come as `u128` convert with `into`, and text with `parse`:
///
/// ```
/// use perfect_play::{BigUint, Outcome, box_game::exact};
///
/// // An item reaches the limit, so the players can only add the one box that is left.
/// let (boxes, items): (u128, u128) = (99_999_999_999_999_999_998, 1);
/// let limit: BigUint = "100000000000000000000".parse()?;
/// assert_eq!(exact::outcome(&boxes.into(), &items.into(), &limit)?, Outcome::FirstPlayerWins);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn outcome(boxes: &BigUint, items: &BigUint, limit: &BigUint) -> Result<Outcome, Error> {
    Ok(position(boxes, items, limit)?.outcome())
}

/// The first of the [winning moves](winning_moves), or else the move that draws, or else the move
/// that loses later.
///
/// It is the move that [`box_game::best_move`](super::best_move) gives, wherever that applies.
///
/// # Limits and cost
///
/// Exact at any size. Costs about twice as much as [`remoteness`]. A whole game can
/// last nearly `limit` moves.
///
/// # Errors
///
/// [`Error`] if there is no box, no item, or the limit is reached already.
///
/// # Examples
///
/// ```
/// use perfect_play::box_game::{Error, exact};
/// use perfect_play::{BigUint, Outcome};
///
/// /// A bot plays itself. Gives the number of moves, or `None` for a draw, which has no end.
/// fn play_out(mut boxes: BigUint, mut items: BigUint, limit: &BigUint) -> Result<Option<u64>, Error> {
///     let mut moves = 0;
///     while exact::outcome(&boxes, &items, limit)? != Outcome::Draw {
///         let best = exact::best_move(&boxes, &items, limit)?;
///         moves += 1;
///         let Some(next) = exact::play(&boxes, &items, limit, best)? else { return Ok(Some(moves)) };
///         (boxes, items) = next;
///     }
///     Ok(None)
/// }
///
/// let (one, googol) = (BigUint::from(1u32), BigUint::from(10u32).pow(100));
/// assert_eq!(play_out(&googol - 3u32, one.clone(), &googol), Ok(Some(3)));
/// assert_eq!(play_out(one, googol.clone(), &googol), Ok(None));
/// ```
#[doc(alias = "hint")]
pub fn best_move(boxes: &BigUint, items: &BigUint, limit: &BigUint) -> Result<Move, Error> {
    Ok(position(boxes, items, limit)?.best_move())
}

/// Every move that wins: the quicker win first, and [`Move::AddBox`] if they are equally quick.
///
/// # Limits and cost
///
/// Exact at any size. Costs about twice as much as [`remoteness`].
///
/// # Errors
///
/// [`Error`] if there is no box, no item, or the limit is reached already.
///
/// # Examples
///
/// ```
/// use perfect_play::BigUint;
/// use perfect_play::box_game::{Move, exact};
///
/// let ten = BigUint::from(10u32);
/// let wins = exact::winning_moves(&(ten.pow(50) - 1u32), &1u32.into(), &ten.pow(100))?;
/// assert!(wins.eq([Move::AddItem]));
/// # Ok::<(), perfect_play::box_game::Error>(())
/// ```
pub fn winning_moves(
    boxes: &BigUint,
    items: &BigUint,
    limit: &BigUint,
) -> Result<WinningMoves, Error> {
    Ok(position(boxes, items, limit)?.winning_moves())
}

/// How many moves remain, the losing one included, when the winner hurries and the loser delays. It
/// is `None` for a draw.
///
/// # Limits and cost
///
/// Exact at any size. Costs about as much as [`outcome`].
///
/// # Errors
///
/// [`Error`] if there is no box, no item, or the limit is reached already.
///
/// # Examples
///
/// ```
/// use perfect_play::{BigUint, box_game::exact};
///
/// // Only boxes can be added, one at a time, up to the limit.
/// let (boxes, limit) = (BigUint::from(10u32).pow(60), BigUint::from(10u32).pow(100));
/// assert_eq!(exact::remoteness(&boxes, &1u32.into(), &limit), Ok(Some(&limit - &boxes)));
/// ```
pub fn remoteness(
    boxes: &BigUint,
    items: &BigUint,
    limit: &BigUint,
) -> Result<Option<BigUint>, Error> {
    Ok(position(boxes, items, limit)?.remoteness())
}

/// The boxes and items after the move `chosen`, or `None` if it reaches the limit and so loses.
///
/// In a [sum of games](grundy_value), such a move is illegal, and the player must choose another.
///
/// # Limits and cost
///
/// Exact at any size. It compares two powers with the limit, most often by their leading bits
/// alone.
///
/// # Errors
///
/// [`Error`] if there is no box, no item, or the limit is reached already. It is never
/// [`Error::TooManyItems`].
///
/// # Examples
///
/// ```
/// use perfect_play::BigUint;
/// use perfect_play::box_game::{Move, exact};
///
/// let (one, googol) = (BigUint::from(1u32), BigUint::from(10u32).pow(100));
/// assert_eq!(exact::play(&one, &googol, &googol, Move::AddBox), Ok(None));
/// assert_eq!(exact::play(&one, &googol, &googol, Move::AddItem), Ok(Some((one, googol + 1u32))));
/// ```
pub fn play(
    boxes: &BigUint,
    items: &BigUint,
    limit: &BigUint,
    chosen: Move,
) -> Result<Option<(BigUint, BigUint)>, Error> {
    Ok(position(boxes, items, limit)?.after(chosen).map(|_| match chosen {
        Move::AddBox => (boxes + 1u32, items.clone()),
        Move::AddItem => (boxes.clone(), items + 1u32),
    }))
}

/// The position's Sprague-Grundy value: 0, 1 or 2, or `None` where it is not finite.
///
/// [`box_game::grundy_value`](super::grundy_value) says how to use it.
///
/// # Limits and cost
///
/// Exact at any size. Costs a short search, and at most one integer root of the limit. If only the
/// winner matters, ask [`outcome`], which can sometimes do without the root.
///
/// # Errors
///
/// [`Error`] if there is no box, no item, or the limit is reached already.
///
/// # Examples
///
/// ```
/// use perfect_play::{BigUint, box_game::exact};
///
/// let (one, googol) = (BigUint::from(1u32), BigUint::from(10u32).pow(100));
/// assert_eq!(exact::grundy_value(&(&googol - 2u32), &one, &googol), Ok(Some(1)));
/// assert_eq!(exact::grundy_value(&one, &googol, &googol), Ok(None));
/// ```
#[doc(alias("nimber", "Sprague-Grundy"))]
pub fn grundy_value(
    boxes: &BigUint,
    items: &BigUint,
    limit: &BigUint,
) -> Result<Option<u64>, Error> {
    Ok(position(boxes, items, limit)?.grundy_value())
}

/// A move that stays below the limit, and leads to the [Grundy value](grundy_value) `value`. It is
/// [`Move::AddBox`] if both moves do, and `None` if neither does.
///
/// # Limits and cost
///
/// Exact at any size. Costs about twice as much as [`grundy_value`].
///
/// # Errors
///
/// [`Error`] if there is no box, no item, or the limit is reached already.
///
/// # Examples
///
/// ```
/// use perfect_play::BigUint;
/// use perfect_play::box_game::{Move, exact};
///
/// let (one, googol) = (BigUint::from(1u32), BigUint::from(10u32).pow(100));
/// assert_eq!(exact::move_to(&(&googol - 3u32), &one, &googol, 1), Ok(Some(Move::AddBox)));
/// ```
pub fn move_to(
    boxes: &BigUint,
    items: &BigUint,
    limit: &BigUint,
    value: u64,
) -> Result<Option<Move>, Error> {
    Ok(position(boxes, items, limit)?.move_to(value))
}

fn position(boxes: &BigUint, items: &BigUint, limit: &BigUint) -> Result<Position<BigUint>, Error> {
    Position::new(boxes, u64::try_from(items).unwrap_or(u64::MAX), limit)
}
