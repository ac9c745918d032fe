/// Who wins when both sides play perfectly. "First" is the player about to move.
///
/// ```
/// use perfect_play::{Outcome, box_game};
///
/// let verdict = match box_game::outcome(1, 4, 10)? {
///     Outcome::FirstPlayerWins => "move first",
///     Outcome::SecondPlayerWins => "let the other side start",
///     Outcome::Draw => "nobody can win",
/// };
/// assert_eq!(verdict, "nobody can win");
/// # Ok::<(), box_game::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub enum Outcome {
    /// The player about to move can force a win.
    FirstPlayerWins,
    /// The player about to move loses: the position is *cold*.
    SecondPlayerWins,
    /// The game never ends. This happens in the box game with one box, and never in Wythoff's game.
    Draw,
}

impl Outcome {
    /// The outcome of a position that cannot be drawn.
    #[inline]
    pub(crate) const fn from_cold(is_cold: bool) -> Self {
        if is_cold { Self::SecondPlayerWins } else { Self::FirstPlayerWins }
    }
}
