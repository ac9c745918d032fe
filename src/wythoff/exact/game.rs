//! The public face of the rules on `BigUint`.

use core::ops::RangeInclusive;

use num_bigint::BigUint;

use crate::Outcome;
use crate::wythoff;
use crate::wythoff::moves::{IllegalMove, Move};
use crate::wythoff::rules::Rules;
use crate::wythoff::solver::{Moves, WinningMoves};

/// The shared core gives `None` only for a result past its width.
const NO_WIDTH_LIMIT: &str = "every number fits a BigUint";

/// A set of rules, and perfect play under them, for piles of any size. Needs the feature `bigint`.
///
/// It gives the same answers as [`wythoff::Game`], ties and orders included. No method searches the game.
///
/// ```
/// use perfect_play::{BigUint, Outcome, wythoff::exact::Game};
///
/// let game = Game::CLASSIC;
/// let a = BigUint::from(10u32).pow(100);
/// let b = BigUint::from(3u32).pow(210);
/// let best = game.best_move(&a, &b).expect("stones are left");
/// let (a, b) = game.play(&a, &b, &best)?;
/// assert_eq!(game.outcome(&a, &b), Outcome::SecondPlayerWins);
/// # Ok::<(), perfect_play::wythoff::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Game(pub(crate) Rules);

/// The same rules, for piles of any size.
impl From<wythoff::Game> for Game {
    fn from(game: wythoff::Game) -> Self {
        Self(game.0)
    }
}

/// The same rules, for piles that fit `u64`.
///
/// ```
/// use perfect_play::wythoff::{self, exact};
///
/// let game = wythoff::Game::from(exact::Game::CLASSIC.with_slack(1));
/// assert_eq!(game.partner(2), Some(6));
/// ```
impl From<Game> for wythoff::Game {
    fn from(game: Game) -> Self {
        Self(game.0)
    }
}

/// The classic game.
impl Default for Game {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl Game {
    /// Wythoff's own rules: take from one pile, or equally from both; the last stone wins.
    ///
    /// ```
    /// use perfect_play::wythoff::{self, exact};
    ///
    /// assert_eq!(exact::Game::CLASSIC, wythoff::Game::CLASSIC.into());
    /// ```
    pub const CLASSIC: Self = Self(Rules::CLASSIC);

    /// These rules, but a move on both piles may take amounts that differ by at most `slack`. It
    /// replaces any earlier slack.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::exact::Game;
    ///
    /// assert_eq!(Game::CLASSIC.with_slack(1).partner(&2u32.into()), 6u32.into());
    /// ```
    pub const fn with_slack(self, slack: u32) -> Self {
        Self(Rules::new(slack, self.0.misere))
    }

    /// These rules, but whoever takes the last stone loses. It combines with every slack, and a second
    /// call changes nothing.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::exact::Game;
    ///
    /// assert_eq!(Game::CLASSIC.misere().partner(&0u32.into()), 1u32.into());
    /// ```
    pub const fn misere(self) -> Self {
        Self(Rules::new(self.0.slack, true))
    }

    /// How far the amounts taken from both piles may differ: 0 in the classic game.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::exact::Game;
    ///
    /// assert_eq!(Game::CLASSIC.slack(), 0);
    /// assert_eq!(Game::CLASSIC.with_slack(2).slack(), 2);
    /// ```
    #[must_use]
    pub const fn slack(self) -> u32 {
        self.0.slack
    }

    /// Whether taking the last stone loses.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::exact::Game;
    ///
    /// assert!(!Game::CLASSIC.is_misere());
    /// assert!(Game::CLASSIC.misere().is_misere());
    /// ```
    #[must_use]
    pub const fn is_misere(self) -> bool {
        self.0.misere
    }

    /// Who wins from piles `a` and `b`. It is never a draw.
    ///
    /// # Limits and cost
    ///
    /// Exact at any size. Costs a few multiplications of the piles' length. With no slack, it is as
    /// quick as [`outcome`](super::outcome).
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::{BigUint, Outcome, wythoff::exact::Game};
    ///
    /// let googol = BigUint::from(10u32).pow(100);
    /// assert_eq!(Game::CLASSIC.misere().outcome(&googol, &googol), Outcome::FirstPlayerWins);
    /// ```
    pub fn outcome(self, a: &BigUint, b: &BigUint) -> Outcome {
        Outcome::from_cold(self.0.is_cold(a, b))
    }

    /// Every move that leaves a cold position: the quickest win first, and equally quick ones by
    /// rising `take_a`.
    ///
    /// There are at most four, and none from a cold position or from (0, 0).
    ///
    /// # Limits and cost
    ///
    /// Exact at any size. Costs a few multiplications of the piles' length.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::{BigUint, wythoff::exact::Game};
    ///
    /// let googol = BigUint::from(10u32).pow(100);
    /// let quickest = Game::CLASSIC.winning_moves(&googol, &googol).next().unwrap();
    /// assert!(quickest.take_a == googol && quickest.take_b == googol);
    /// ```
    pub fn winning_moves(self, a: &BigUint, b: &BigUint) -> WinningMoves<BigUint> {
        self.0.winning_moves(a, b)
    }

    /// The first of the [winning moves](Self::winning_moves), or else a move that loses as late as
    /// possible (which one is unspecified).
    ///
    /// It is `None` only at (0, 0), where there is no move.
    ///
    /// # Limits and cost
    ///
    /// Exact at any size. Costs a few multiplications of the piles' length.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::{BigUint, wythoff::exact::Game};
    ///
    /// let googol = BigUint::from(10u32).pow(100);
    /// let best = Game::CLASSIC.best_move(&3u32.into(), &googol).unwrap();
    /// assert_eq!(best.take_b, googol - 5u32);
    /// ```
    #[must_use]
    #[doc(alias = "hint")]
    pub fn best_move(self, a: &BigUint, b: &BigUint) -> Option<Move<BigUint>> {
        self.0.best_move(a, b)
    }

    /// How many moves, of both sides, remain until the last stone is taken when the winner hurries
    /// and the loser delays.
    ///
    /// # Limits and cost
    ///
    /// Exact at any size. Costs a few multiplications of the piles' length.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::{BigUint, wythoff::exact::Game};
    ///
    /// let googol = BigUint::from(10u32).pow(100);
    /// let (a, b) = Game::CLASSIC.cold_pair(&googol);
    /// assert_eq!(Game::CLASSIC.remoteness(&a, &b), googol * 2u32);
    /// ```
    #[must_use]
    pub fn remoteness(self, a: &BigUint, b: &BigUint) -> BigUint {
        self.0.remoteness(a, b)
    }

    /// Every legal move, once each: by rising `take_a`, then by rising `take_b`.
    ///
    /// # Limits and cost
    ///
    /// It copies the piles, and makes each move only when it is asked for. Each costs a few
    /// additions. On `BigUint`, `count` and `nth` step through the moves one by one.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::{BigUint, wythoff::exact::Game};
    ///
    /// let googol = BigUint::from(10u32).pow(100);
    /// for legal in Game::CLASSIC.moves(&googol, &googol).take(10) {
    ///     assert!(Game::CLASSIC.play(&googol, &googol, &legal).is_ok());
    /// }
    /// ```
    pub fn moves(self, a: &BigUint, b: &BigUint) -> Moves<BigUint> {
        self.0.moves(a.clone(), b.clone())
    }

    /// The piles after the move `chosen`, in the order given.
    ///
    /// # Limits and cost
    ///
    /// Exact at any size. The time is linear in the piles' length.
    ///
    /// # Errors
    ///
    /// [`IllegalMove`] says why these rules forbid the move.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::{Move, exact::Game};
    ///
    /// let from_both = Move { take_a: 2u32.into(), take_b: 2u32.into() };
    /// let left = Game::CLASSIC.play(&5u32.into(), &7u32.into(), &from_both);
    /// assert_eq!(left, Ok((3u32.into(), 5u32.into())));
    /// ```
    pub fn play(
        self,
        a: &BigUint,
        b: &BigUint,
        chosen: &Move<BigUint>,
    ) -> Result<(BigUint, BigUint), IllegalMove> {
        self.0.play(a, b, chosen)
    }

    /// The cold pair number `index`, counted from 0 by rising size, with the smaller pile first.
    ///
    /// # Limits and cost
    ///
    /// Exact at any size. Costs a few multiplications of the index's length.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::{BigUint, wythoff::exact::Game};
    ///
    /// // With a slack of 1, the smaller piles are the multiples of √2, rounded down.
    /// let (smaller, _) = Game::CLASSIC.with_slack(1).cold_pair(&BigUint::from(10u32).pow(25));
    /// assert_eq!(smaller.to_string(), "14142135623730950488016887");
    /// ```
    #[must_use]
    pub fn cold_pair(self, index: &BigUint) -> (BigUint, BigUint) {
        self.0.cold_pair(index).expect(NO_WIDTH_LIMIT)
    }

    /// The index of the [cold pair](Self::cold_pair) with piles `a` and `b`, in either order.
    ///
    /// It is `None` unless the position is cold.
    ///
    /// # Limits and cost
    ///
    /// Exact at any size. Costs about as much as [`outcome`](Self::outcome).
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::{BigUint, wythoff::exact::Game};
    ///
    /// let googol = BigUint::from(10u32).pow(100);
    /// let (a, b) = Game::CLASSIC.cold_pair(&googol);
    /// assert_eq!(Game::CLASSIC.cold_index(&b, &a), Some(googol));
    /// ```
    #[must_use]
    pub fn cold_index(self, a: &BigUint, b: &BigUint) -> Option<BigUint> {
        self.0.cold_index(a, b)
    }

    /// The one pile that makes a cold position with `pile`.
    ///
    /// # Limits and cost
    ///
    /// Exact at any size. Costs a few multiplications of the pile's length.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::{BigUint, Outcome, wythoff::exact::Game};
    ///
    /// let googol = BigUint::from(10u32).pow(100);
    /// let partner = Game::CLASSIC.partner(&googol);
    /// assert_eq!(Game::CLASSIC.outcome(&googol, &partner), Outcome::SecondPlayerWins);
    /// ```
    #[must_use]
    pub fn partner(self, pile: &BigUint) -> BigUint {
        self.0.partner(pile).expect(NO_WIDTH_LIMIT)
    }

    /// How many cold positions have their first pile in `a` and their second in `b`. An empty range
    /// gives 0.
    ///
    /// It counts ordered pairs, so (1, 2) and (2, 1) are two. For unordered pairs, give the same
    /// range twice, add 1 to the count and halve it.
    ///
    /// # Limits and cost
    ///
    /// Exact at any size. Costs a few multiplications of the bounds' length.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::{BigUint, wythoff::exact::Game};
    ///
    /// let (zero, top) = (BigUint::ZERO, BigUint::from(10u32).pow(25));
    /// let count = Game::CLASSIC.cold_count(&zero..=&top, &zero..=&top);
    /// assert_eq!(count.to_string(), "7639320225002103035908265");
    /// ```
    #[must_use]
    pub fn cold_count(self, a: RangeInclusive<&BigUint>, b: RangeInclusive<&BigUint>) -> BigUint {
        self.0.cold_count(a, b)
    }
}
