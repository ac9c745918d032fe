/// Why a position has no answer. The first variant that applies is given.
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
    /// The move would make more than `u64::MAX` items, which is safe in one box. Only the `u64`
    /// [`play`](crate::box_game::play) gives this; the one in the module `exact` has no such bound.
    #[error("the number of items would not fit in 64 bits")]
    TooManyItems,
}
