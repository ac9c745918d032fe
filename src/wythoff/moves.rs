//! A move, and the reasons why one may be illegal.

use core::fmt;

use crate::arithmetic::Number;

/// How many stones to take from each pile.
///
/// Any value can be written down; [`Game::play`](crate::wythoff::Game::play) says whether it is legal.
/// Moves are ordered by `take_a`, then `take_b`. They print in words, such as `take 4 from the second
/// pile`. A width such as `{:20}` has no effect on that, so pad the result of `to_string` instead.
///
/// With the feature `serde`, moves can be [saved](crate::docs::stored_forms).
///
/// ```
/// use perfect_play::wythoff::{Game, Move};
///
/// let from_both = Move { take_a: 2, take_b: 2 };
/// assert_eq!(Game::CLASSIC.play(5, 7, from_both), Ok((3, 5)));
/// assert_eq!(from_both.to_string(), "take 2 from each pile");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move<N = u64> {
    /// The stones taken from the first pile, `a`.
    pub take_a: N,
    /// The stones taken from the second pile, `b`.
    pub take_b: N,
}

/// The same move, for piles of any size. Needs the feature `bigint`.
///
/// ```
/// use perfect_play::{BigUint, wythoff::Move};
///
/// let wide = Move::<BigUint>::from(Move { take_a: 0, take_b: 4 });
/// assert_eq!(wide.take_b, BigUint::from(4u32));
/// ```
#[cfg(feature = "bigint")]
impl From<Move<u64>> for Move<num_bigint::BigUint> {
    fn from(Move { take_a, take_b }: Move<u64>) -> Self {
        Self { take_a: take_a.into(), take_b: take_b.into() }
    }
}

/// The same move, if both amounts fit `u64`. Needs the feature `bigint`.
///
/// ```
/// use perfect_play::{BigUint, wythoff::Move};
///
/// let wide = Move { take_a: BigUint::ZERO, take_b: BigUint::from(4u32) };
/// assert_eq!(Move::<u64>::try_from(wide), Ok(Move { take_a: 0, take_b: 4 }));
/// ```
#[cfg(feature = "bigint")]
impl TryFrom<Move<num_bigint::BigUint>> for Move<u64> {
    type Error = MoveTooLarge;

    fn try_from(wide: Move<num_bigint::BigUint>) -> Result<Self, MoveTooLarge> {
        match (wide.take_a.try_into(), wide.take_b.try_into()) {
            (Ok(take_a), Ok(take_b)) => Ok(Self { take_a, take_b }),
            _ => Err(MoveTooLarge),
        }
    }
}

/// A `Move<BigUint>` takes more stones from a pile than `u64` holds. Needs the feature `bigint`.
///
/// ```
/// use perfect_play::{BigUint, wythoff::Move};
///
/// let wide = Move { take_a: BigUint::from(u64::MAX) + 1u32, take_b: BigUint::ZERO };
/// let refusal = Move::<u64>::try_from(wide).unwrap_err();
/// assert_eq!(refusal.to_string(), "the move takes more stones from a pile than u64 holds");
/// ```
#[cfg(feature = "bigint")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("the move takes more stones from a pile than u64 holds")]
#[non_exhaustive]
pub struct MoveTooLarge;

impl fmt::Display for Move<u64> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        describe(self, formatter)
    }
}

#[cfg(feature = "bigint")]
impl fmt::Display for Move<num_bigint::BigUint> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        describe(self, formatter)
    }
}

fn describe<N: Number + fmt::Display>(
    Move { take_a, take_b }: &Move<N>,
    formatter: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    match (take_a.is_zero(), take_b.is_zero()) {
        (true, true) => formatter.write_str("take nothing"),
        (false, true) => write!(formatter, "take {take_a} from the first pile"),
        (true, false) => write!(formatter, "take {take_b} from the second pile"),
        _ if take_a == take_b => write!(formatter, "take {take_a} from each pile"),
        _ => write!(formatter, "take {take_a} from the first pile and {take_b} from the second"),
    }
}

/// Why [`Game::play`](crate::wythoff::Game::play) refused a move. The first variant that applies is given.
///
/// ```
/// use perfect_play::wythoff::{Game, IllegalMove, Move};
///
/// let refusal = Game::CLASSIC.play(3, 5, Move { take_a: 4, take_b: 0 }).unwrap_err();
/// assert_eq!(refusal, IllegalMove::NotEnoughStones);
/// assert_eq!(refusal.to_string(), "a move cannot take more stones than a pile has");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The move takes no stone.
    #[error("a move must take at least one stone")]
    NothingTaken,
    /// The move takes more from a pile than it has.
    #[error("a move cannot take more stones than a pile has")]
    NotEnoughStones,
    /// The move takes from both piles, in amounts that differ by more than the slack.
    #[error(fmt = describe_uneven)]
    TooUneven {
        /// The largest difference that the rules allow: 0 in the classic game.
        slack: u32,
    },
}

fn describe_uneven(slack: &u32, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
    formatter.write_str("a move on both piles must take ")?;
    match slack {
        0 => formatter.write_str("the same number from each"),
        _ => write!(formatter, "amounts that differ by at most {slack}"),
    }
}
