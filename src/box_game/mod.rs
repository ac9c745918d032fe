//! The box game: add a box or an item, and stay below the limit.
//!
//! With distinct boxes and distinct items, there are boxes<sup>items</sup> ways to put the items in
//! the boxes. A move adds one box or one item. Whoever makes the number of ways reach the limit
//! loses, and a game that never ends is a draw.
//!
#![doc = concat!("<div>", include_str!("../../docs/box-game.svg"), "</div>")]
//!
//! | To learn | Use |
//! |---|---|
//! | who wins | [`outcome`] |
//! | how to win, and how soon | [`best_move`], [`winning_moves`], [`remoteness`] |
//! | where a move leads, and whether it loses | [`play`] |
//! | how to play it beside other games | [`grundy_value`], [`move_to`] |
//! | any of those past `u64` | the module [`exact`] |
//!
//! The [guide](crate::docs::guide) has recipes, and [another page](crate::docs::box_game) proves the
//! answers.
//!
//! ```
//! use perfect_play::{Outcome, box_game};
//!
//! // The first player turns 2² into 3² = 9, and then either move reaches 10.
//! assert_eq!(box_game::outcome(2, 2, 10), Ok(Outcome::FirstPlayerWins));
//! ```
//!
// A link to an item that is left out leads to the table of features.
#![cfg_attr(not(feature = "bigint"), doc = "[`exact`]: crate#features")]

#[cfg(feature = "bigint")]
pub mod exact;

mod diagonal;
mod error;
mod moves;
mod solver;

pub use error::Error;
pub use moves::{Move, WinningMoves};

use crate::Outcome;
use solver::Position;

/// Who wins the box game from `boxes` boxes and `items` items.
///
/// Two players take turns to add one box or one item. Whoever makes boxes<sup>items</sup> equal to
/// `limit`, or greater, loses. The "first player" is the one to move. With one box, both may do best to
/// add items for ever, which is a draw. With more boxes, someone always wins.
///
/// Adding both a box and an item does not change the winner, as long as the power stays below the limit.
/// So this function skips to the last such position, and there counts the moves that are left, in
/// integers alone. [A proof](crate::docs::box_game#the-diagonal-rule) shows why that is right.
///
/// For numbers past `u64`, use [`exact::outcome`]. [The module](crate::box_game) has the winning moves.
///
/// # Limits and cost
///
/// Exact for all arguments. Costs a few integer powers and at most one root, and allocates nothing.
///
/// # Errors
///
/// [`Error`] if there is no box, no item, or the limit is reached already.
///
/// # Examples
///
/// ```
/// use perfect_play::{Outcome, box_game};
///
/// // The sample of Codeforces 39E and of Nowcoder, whose judges print the loser.
/// assert_eq!(box_game::outcome(2, 2, 10), Ok(Outcome::FirstPlayerWins));
/// assert_eq!(box_game::outcome(3, 1, 4), Ok(Outcome::SecondPlayerWins));
/// assert_eq!(box_game::outcome(1, 4, 10), Ok(Outcome::Draw));
/// ```
///
#[cfg_attr(not(feature = "bigint"), doc = "[`exact::outcome`]: crate#features")]
pub fn outcome(boxes: u64, items: u64, limit: u64) -> Result<Outcome, Error> {
    Ok(Position::new(&boxes, items, &limit)?.outcome())
}

/// The first of the [winning moves](winning_moves), or else the move that draws, or else the move
/// that loses later. Which of two moves that lose equally late is unspecified.
///
/// # Limits and cost
///
/// Exact for all arguments. Costs about twice as much as [`remoteness`]. A whole game can
/// last nearly `limit` moves.
///
/// # Errors
///
/// [`Error`] if there is no box, no item, or the limit is reached already.
///
/// # Examples
///
/// ```
/// use perfect_play::Outcome;
/// use perfect_play::box_game::{Error, best_move, outcome, play};
///
/// /// A bot plays itself. Gives the number of moves, or `None` for a draw, which has no end.
/// fn play_out(mut boxes: u64, mut items: u64, limit: u64) -> Result<Option<u64>, Error> {
///     let mut moves = 0;
///     while outcome(boxes, items, limit)? != Outcome::Draw {
///         let best = best_move(boxes, items, limit)?;
///         moves += 1;
///         let Some(next) = play(boxes, items, limit, best)? else { return Ok(Some(moves)) };
///         (boxes, items) = next;
///     }
///     Ok(None)
/// }
///
/// assert_eq!(play_out(2, 2, 10), Ok(Some(2))); // the second player had to reach the limit
/// assert_eq!(play_out(1, 4, 10), Ok(None));
/// ```
#[doc(alias = "hint")]
pub fn best_move(boxes: u64, items: u64, limit: u64) -> Result<Move, Error> {
    Ok(Position::new(&boxes, items, &limit)?.best_move())
}

/// Every move that wins: the quicker win first, and [`Move::AddBox`] if they are equally quick.
///
/// There is none from a lost or a drawn position, and [`outcome`] tells those apart.
///
/// # Limits and cost
///
/// Exact for all arguments. Costs about twice as much as [`remoteness`].
///
/// # Errors
///
/// [`Error`] if there is no box, no item, or the limit is reached already.
///
/// # Examples
///
/// ```
/// use perfect_play::box_game::{self, Move};
///
/// // An item wins in two moves, and a box in six.
/// let wins: Vec<_> = box_game::winning_moves(4, 2, 100)?.collect();
/// assert_eq!(wins, [Move::AddItem, Move::AddBox]);
/// assert_eq!(box_game::winning_moves(3, 1, 4)?.len(), 0);
/// # Ok::<(), box_game::Error>(())
/// ```
pub fn winning_moves(boxes: u64, items: u64, limit: u64) -> Result<WinningMoves, Error> {
    Ok(Position::new(&boxes, items, &limit)?.winning_moves())
}

/// How many moves remain when the winner hurries and the loser delays, or `None` for a draw.
///
/// It counts the moves of both sides, the losing one included. So it is even if the first
/// player wins, and odd if the second does.
///
/// # Limits and cost
///
/// Exact for all arguments. Costs about as much as [`outcome`].
///
/// # Errors
///
/// [`Error`] if there is no box, no item, or the limit is reached already.
///
/// # Examples
///
/// ```
/// use perfect_play::box_game;
///
/// assert_eq!(box_game::remoteness(3162, 1, 10_000_000), Ok(Some(2)));
/// assert_eq!(box_game::remoteness(3163, 1, 10_000_000), Ok(Some(9_996_837)));
/// assert_eq!(box_game::remoteness(1, 4, 10), Ok(None));
/// ```
pub fn remoteness(boxes: u64, items: u64, limit: u64) -> Result<Option<u64>, Error> {
    Ok(Position::new(&boxes, items, &limit)?.remoteness())
}

/// The boxes and items after the move `chosen`, or `None` if it reaches the limit and so loses.
///
/// In a [sum of games](grundy_value), a move that reaches the limit is illegal. There, `None` means
/// that the player must choose another move, and has lost only if no game has one.
///
/// # Limits and cost
///
/// Exact for all arguments. Costs a few integer powers.
///
/// # Errors
///
/// [`Error`] if there is no box, no item, or the limit is reached already. Also
/// [`Error::TooManyItems`], for an item added to `u64::MAX` of them.
///
/// # Examples
///
/// ```
/// use perfect_play::box_game::{self, Error, Move};
///
/// assert_eq!(box_game::play(2, 2, 10, Move::AddBox), Ok(Some((3, 2))));
/// assert_eq!(box_game::play(3, 2, 10, Move::AddItem), Ok(None));
/// assert_eq!(box_game::play(1, u64::MAX, 10, Move::AddItem), Err(Error::TooManyItems));
/// ```
pub fn play(boxes: u64, items: u64, limit: u64, chosen: Move) -> Result<Option<(u64, u64)>, Error> {
    if Position::new(&boxes, items, &limit)?.after(chosen).is_none() {
        return Ok(None);
    }
    Ok(Some(match chosen {
        Move::AddBox => (boxes + 1, items),
        Move::AddItem => (boxes, items.checked_add(1).ok_or(Error::TooManyItems)?),
    }))
}

/// The position's Sprague-Grundy value, for playing it beside other games. It is 0, 1 or 2.
///
/// In such a *sum*, a turn is one move in any one game, no move may reach the limit, and whoever
/// cannot move loses. The player to move loses if the XOR of the games' values is 0, and else wins.
///
/// It is `None` where the value is not finite: from one box, once 2<sup>items + 1</sup> reaches the
/// limit. A player can add items there for ever, so a sum can be drawn even where the game alone is
/// won. If your opponent moves from a finite value to `None`, add a box: that restores the value.
/// The [guide](crate::docs::guide#a-game-with-no-finite-value) has the whole rule for such sums.
///
/// # Limits and cost
///
/// Exact for all arguments. Costs about as much as [`outcome`].
///
/// # Errors
///
/// [`Error`] if there is no box, no item, or the limit is reached already.
///
/// # Examples
///
/// ```
/// use perfect_play::box_game::grundy_value;
///
/// assert_eq!(grundy_value(3, 2, 10), Ok(Some(0))); // no move is left
/// assert_eq!(grundy_value(2, 2, 10), Ok(Some(1)));
///
/// // An item leaves the finite values, and a box comes back to the same one.
/// assert_eq!(grundy_value(1, 2, 10), Ok(Some(0)));
/// assert_eq!(grundy_value(1, 3, 10), Ok(None));
/// assert_eq!(grundy_value(2, 3, 10), Ok(Some(0)));
/// ```
#[doc(alias("nimber", "Sprague-Grundy"))]
pub fn grundy_value(boxes: u64, items: u64, limit: u64) -> Result<Option<u64>, Error> {
    Ok(Position::new(&boxes, items, &limit)?.grundy_value())
}

/// A move that stays below the limit, and leads to the [Grundy value](grundy_value) `value`. It is
/// [`Move::AddBox`] if both moves do, and `None` if neither does.
///
/// Every value below the position's own can be reached, and so can some higher ones. The position's
/// own value need not be finite.
///
/// # Limits and cost
///
/// Exact for all arguments. Costs about twice as much as [`grundy_value`].
///
/// # Errors
///
/// [`Error`] if there is no box, no item, or the limit is reached already.
///
/// # Examples
///
/// ```
/// use perfect_play::box_game::{Move, move_to};
///
/// // Beside a Nim heap of 1, win by giving the box game the value 1.
/// assert_eq!(move_to(2, 1, 10, 1), Ok(Some(Move::AddItem)));
/// assert_eq!(move_to(3, 2, 10, 1), Ok(None)); // both moves reach the limit
/// ```
pub fn move_to(boxes: u64, items: u64, limit: u64, value: u64) -> Result<Option<Move>, Error> {
    Ok(Position::new(&boxes, items, &limit)?.move_to(value))
}
