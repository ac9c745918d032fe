use core::cmp::Ordering;
use core::fmt;

/// Who wins when both sides play perfectly. "First" is the player about to move, whoever began the
/// game. So in a running game the outcome is [reversed](Self::reversed) by each best move.
///
/// Outcomes are ordered as that player likes them: `SecondPlayerWins < Draw < FirstPlayerWins`. They
/// print as `the first player wins`, `the second player wins` and `a draw`.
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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[must_use]
pub enum Outcome {
    /// The player about to move can force a win. Books call this an N-position.
    #[doc(alias = "N-position")]
    FirstPlayerWins,
    /// The player about to move loses: the position is *cold*. Books call this a P-position.
    #[doc(alias("P-position", "cold"))]
    SecondPlayerWins,
    /// The game never ends. This happens in the box game with one box, and never in Wythoff's game.
    Draw,
}

impl Outcome {
    /// The same result, seen one move later or earlier, when it is the other player's turn. A draw
    /// stays a draw.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::{Outcome, wythoff::Game};
    ///
    /// // Minimax: a position is worth the best of what its moves lead to.
    /// let game = Game::CLASSIC;
    /// let next = game.moves(5, 8).flat_map(|legal| game.play(5, 8, legal));
    /// let best = next.map(|(a, b)| game.outcome(a, b).reversed()).max();
    /// assert_eq!(best, Some(game.outcome(5, 8)));
    /// assert_eq!(Outcome::Draw.reversed(), Outcome::Draw);
    /// ```
    #[inline]
    pub const fn reversed(self) -> Self {
        match self {
            Self::FirstPlayerWins => Self::SecondPlayerWins,
            Self::SecondPlayerWins => Self::FirstPlayerWins,
            Self::Draw => Self::Draw,
        }
    }

    /// The outcome of a position that cannot be drawn.
    #[inline]
    pub(crate) const fn from_cold(is_cold: bool) -> Self {
        if is_cold { Self::SecondPlayerWins } else { Self::FirstPlayerWins }
    }
}

// Not derived: the variants stand in the order of the stored form, as compact formats save only a
// variant's place.
impl Ord for Outcome {
    fn cmp(&self, other: &Self) -> Ordering {
        let score = |outcome: &Self| match outcome {
            Self::SecondPlayerWins => -1,
            Self::Draw => 0,
            Self::FirstPlayerWins => 1,
        };
        score(self).cmp(&score(other))
    }
}

impl PartialOrd for Outcome {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::FirstPlayerWins => "the first player wins",
            Self::SecondPlayerWins => "the second player wins",
            Self::Draw => "a draw",
        })
    }
}
