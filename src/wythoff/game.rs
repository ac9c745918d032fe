//! The public face of the rules on `u64`.

use core::ops::RangeInclusive;

use super::classic::fixed_limb;
#[cfg(feature = "alloc")]
use super::grundy::{GrundyTable, TableTooLarge};
use super::moves::{IllegalMove, Move};
use super::rules::Rules;
use super::solver::{Moves, WinningMoves};
use crate::Outcome;

/// Calls a method of the rules. The classic ones get a copy of its code, in which they are a constant,
/// so that it shrinks to a few multiplications. With a closure, the compiler keeps just one copy.
macro_rules! solve {
    ($rules:expr, $method:ident $arguments:tt) => {
        if $rules.is_classic() { Rules::CLASSIC.$method $arguments } else { $rules.$method $arguments }
    };
}

/// A set of rules, and perfect play under them, for piles that fit `u64`.
///
/// A `Game` holds no position: each method takes the piles `a` and `b`. Grundy tables aside, none
/// allocates or searches the game.
///
/// A position is *cold* when the player to move loses. A *cold pair* is a cold position with its
/// smaller pile first, such as (3, 5).
///
/// With the feature `serde`, the rules can be [saved](crate::docs::stored_forms).
///
/// ```
/// use perfect_play::wythoff::Game;
///
/// // A bot plays itself until the stones run out.
/// let game = Game::CLASSIC.with_slack(1).misere();
/// let (mut a, mut b) = (20, 31);
/// let predicted = game.remoteness(a, b);
/// let mut played = 0;
/// while let Some(best) = game.best_move(a, b) {
///     (a, b) = game.play(a, b, best)?;
///     played += 1;
/// }
/// assert_eq!(played, predicted);
/// # Ok::<(), perfect_play::wythoff::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Game(pub(super) Rules);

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
    /// use perfect_play::wythoff::{self, Game};
    ///
    /// assert_eq!(Game::CLASSIC.outcome(4, 7), wythoff::outcome(4, 7));
    /// ```
    pub const CLASSIC: Self = Self(Rules::CLASSIC);

    /// These rules, but a move on both piles may take amounts that differ by at most `slack`. It
    /// replaces any earlier slack.
    ///
    /// This is Fraenkel's *a*-Wythoff with *a* = `slack` + 1. Connell's "*k*-Wythoff" games, as in
    /// OEIS A001957 and A001963, are others: there, a move on one pile must take a multiple of *k*.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::{Game, Move};
    ///
    /// let loose = Game::CLASSIC.with_slack(2);
    /// assert_eq!(loose.best_move(3, 5), Some(Move { take_a: 3, take_b: 5 }));
    /// assert_eq!(loose.with_slack(0), Game::CLASSIC);
    /// ```
    #[inline]
    pub const fn with_slack(self, slack: u32) -> Self {
        Self(Rules::new(slack, self.0.misere))
    }

    /// These rules, but whoever takes the last stone loses.
    ///
    /// So (0, 0) is a win for the player to move, who has no move. It combines with every slack, and
    /// a second call changes nothing.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::{Outcome, wythoff::Game};
    ///
    /// assert_eq!(Game::CLASSIC.misere().outcome(0, 1), Outcome::SecondPlayerWins);
    /// assert_eq!(Game::CLASSIC.misere().outcome(0, 0), Outcome::FirstPlayerWins);
    /// ```
    #[inline]
    pub const fn misere(self) -> Self {
        Self(Rules::new(self.0.slack, true))
    }

    /// How far the amounts taken from both piles may differ: 0 in the classic game.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::Game;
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
    /// use perfect_play::wythoff::Game;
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
    /// Exact for all piles and rules. Takes constant time.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::{Outcome, wythoff::Game};
    ///
    /// assert_eq!(Game::CLASSIC.with_slack(1).outcome(2, 6), Outcome::SecondPlayerWins);
    /// ```
    #[inline]
    pub fn outcome(self, a: u64, b: u64) -> Outcome {
        if self.0.is_classic() {
            fixed_limb::outcome(a, b)
        } else {
            Outcome::from_cold(self.is_cold_in_variant(a, b))
        }
    }

    /// Apart, so that `outcome` stays small enough to be inlined everywhere.
    fn is_cold_in_variant(self, a: u64, b: u64) -> bool {
        self.0.is_cold(&a, &b)
    }

    /// Every move that leaves a cold position: the quickest win first, and equally quick ones by
    /// rising `take_a`.
    ///
    /// There are at most four. There is none from a cold position, nor from (0, 0), which in misère
    /// play is won with no move.
    ///
    /// # Limits and cost
    ///
    /// Exact for all piles and rules. Takes constant time.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::{Game, Move};
    ///
    /// let game = Game::CLASSIC;
    /// let left: Vec<_> = game.winning_moves(2, 2).flat_map(|win| game.play(2, 2, win)).collect();
    /// assert_eq!(left, [(0, 0), (2, 1), (1, 2)]);
    ///
    /// // For a judge that wants the least move: by `take_a`, then by `take_b`.
    /// assert_eq!(game.winning_moves(2, 2).min(), Some(Move { take_a: 0, take_b: 1 }));
    /// ```
    pub fn winning_moves(self, a: u64, b: u64) -> WinningMoves {
        solve!(self.0, winning_moves(&a, &b))
    }

    /// The first of the [winning moves](Self::winning_moves), or else a move that loses as late as
    /// possible (which one is unspecified).
    ///
    /// It is `None` only at (0, 0), where there is no move.
    ///
    /// # Limits and cost
    ///
    /// Exact for all piles and rules. Takes constant time.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::{Game, Move};
    ///
    /// assert_eq!(Game::CLASSIC.best_move(7, 7), Some(Move { take_a: 7, take_b: 7 }));
    /// assert!(Game::CLASSIC.best_move(3, 5).is_some()); // lost, but not over
    /// assert_eq!(Game::CLASSIC.best_move(0, 0), None);
    /// ```
    #[must_use]
    #[doc(alias = "hint")]
    pub fn best_move(self, a: u64, b: u64) -> Option<Move> {
        solve!(self.0, best_move(&a, &b))
    }

    /// How many moves, of both sides, remain until the last stone is taken when the winner hurries
    /// and the loser delays.
    ///
    /// # Limits and cost
    ///
    /// Exact for all piles and rules. The answer always fits `u64`. Takes constant time.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::Game;
    ///
    /// assert_eq!(Game::CLASSIC.remoteness(7, 7), 1);
    /// assert_eq!(Game::CLASSIC.remoteness(3, 5), 4);
    /// ```
    #[must_use]
    pub fn remoteness(self, a: u64, b: u64) -> u64 {
        solve!(self.0, remoteness(&a, &b))
    }

    /// Every legal move, once each: by rising `take_a`, then by rising `take_b`.
    ///
    /// # Limits and cost
    ///
    /// The piles may be of any size, as each move is made only when it is asked for. [`Moves`] has
    /// the costs.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::Game;
    ///
    /// let moves = Game::CLASSIC.moves(1, 2);
    /// let amounts: Vec<_> = moves.map(|legal| (legal.take_a, legal.take_b)).collect();
    /// assert_eq!(amounts, [(0, 1), (0, 2), (1, 0), (1, 1)]);
    /// ```
    pub fn moves(self, a: u64, b: u64) -> Moves {
        self.0.moves(a, b)
    }

    /// How many legal [moves](Self::moves) there are. It is 0 only at (0, 0).
    ///
    /// # Limits and cost
    ///
    /// Exact for all piles and rules. The count is below 2⁹⁸, and takes constant time.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::Game;
    ///
    /// assert_eq!(Game::CLASSIC.move_count(3, 5), 3 + 5 + 3);
    /// assert_eq!(Game::CLASSIC.move_count(u64::MAX, u64::MAX), 3 * u128::from(u64::MAX));
    /// ```
    #[must_use]
    pub fn move_count(self, a: u64, b: u64) -> u128 {
        self.0.move_count(a, b)
    }

    /// The legal move number `index`, counted from 0 in the order of [`moves`](Self::moves).
    ///
    /// It is `None` unless `index` is below the [count of moves](Self::move_count). A random index
    /// makes [an easier bot](crate::docs::guide#an-easier-bot).
    ///
    /// # Limits and cost
    ///
    /// Exact for all piles and rules. The time grows with the number of digits of `a`.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::{Game, Move};
    ///
    /// let game = Game::CLASSIC;
    /// assert_eq!(game.nth_move(3, 5, 0), Some(Move { take_a: 0, take_b: 1 }));
    /// assert_eq!(game.nth_move(3, 5, 10), Some(Move { take_a: 3, take_b: 3 }));
    /// assert_eq!(game.nth_move(3, 5, 11), None);
    /// ```
    #[must_use]
    #[doc(alias = "random")]
    pub fn nth_move(self, a: u64, b: u64, index: u128) -> Option<Move> {
        self.0.nth_move(a, b, index)
    }

    /// The piles after the move `chosen`, in the order given.
    ///
    /// # Errors
    ///
    /// [`IllegalMove`] says why these rules forbid the move.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::{Game, IllegalMove, Move};
    ///
    /// let uneven = Move { take_a: 2, take_b: 1 };
    /// assert_eq!(Game::CLASSIC.with_slack(1).play(9, 4, uneven), Ok((7, 3)));
    /// assert_eq!(Game::CLASSIC.play(9, 4, uneven), Err(IllegalMove::TooUneven { slack: 0 }));
    /// ```
    pub fn play(self, a: u64, b: u64, chosen: Move) -> Result<(u64, u64), IllegalMove> {
        self.0.play(&a, &b, &chosen)
    }

    /// The cold pair number `index`, counted from 0 by rising size, with the smaller pile first.
    ///
    /// # Limits and cost
    ///
    /// It is `None` when the larger pile does not fit `u64`. Takes constant time.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::Game;
    ///
    /// let pairs: Vec<_> = (0..4).flat_map(|index| Game::CLASSIC.misere().cold_pair(index)).collect();
    /// assert_eq!(pairs, [(0, 1), (2, 2), (3, 5), (4, 7)]);
    /// ```
    #[must_use]
    #[doc(alias = "P-position")]
    pub fn cold_pair(self, index: u64) -> Option<(u64, u64)> {
        self.0.cold_pair(&index)
    }

    /// The index of the [cold pair](Self::cold_pair) with piles `a` and `b`, in either order.
    ///
    /// It is `None` unless the position is cold.
    ///
    /// # Limits and cost
    ///
    /// Exact for all piles and rules. Takes constant time.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::Game;
    ///
    /// assert_eq!(Game::CLASSIC.cold_index(7, 4), Some(3));
    /// assert_eq!(Game::CLASSIC.cold_index(7, 5), None);
    /// ```
    #[must_use]
    pub fn cold_index(self, a: u64, b: u64) -> Option<u64> {
        self.0.cold_index(&a, &b)
    }

    /// The one pile that makes a cold position with `pile`.
    ///
    /// # Limits and cost
    ///
    /// There always is one, so `None` means that it does not fit `u64`. Takes constant time.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::Game;
    ///
    /// assert_eq!(Game::CLASSIC.partner(4), Some(7));
    /// assert_eq!(Game::CLASSIC.partner(7), Some(4));
    /// assert_eq!(Game::CLASSIC.partner(u64::MAX - 1), None);
    /// ```
    #[must_use]
    pub fn partner(self, pile: u64) -> Option<u64> {
        self.0.partner(&pile)
    }

    /// How many cold positions have their first pile in `a` and their second in `b`. An empty range
    /// gives 0.
    ///
    /// It counts ordered pairs, so (1, 2) and (2, 1) are two. For unordered pairs, give the same
    /// range twice and take `div_ceil(2)` of the count. That is right because at most one cold
    /// position has equal piles.
    ///
    /// # Limits and cost
    ///
    /// Exact for all piles and rules. The count always fits `u64`. Takes constant time, however
    /// large the ranges.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::Game;
    ///
    /// // (1, 2), (2, 1), (3, 5) and (5, 3).
    /// assert_eq!(Game::CLASSIC.cold_count(1..=5, 1..=5), 4);
    /// // Unordered: (0, 0), (1, 2) and (3, 5).
    /// assert_eq!(Game::CLASSIC.cold_count(0..=5, 0..=5).div_ceil(2), 3);
    /// assert_eq!(Game::CLASSIC.cold_count(0..=u64::MAX, 0..=u64::MAX), 14_092_058_508_772_706_261);
    /// ```
    #[must_use]
    pub fn cold_count(self, a: RangeInclusive<u64>, b: RangeInclusive<u64>) -> u64 {
        // A range that was iterated to its end is empty, though its bounds do not show it.
        if a.is_empty() || b.is_empty() {
            return 0;
        }
        self.0.cold_count(a.start()..=a.end(), b.start()..=b.end())
    }

    /// The [Grundy values](GrundyTable) of all positions with `a <= max_a` and `b <= max_b`. Needs
    /// the feature `alloc`.
    ///
    /// # Limits and cost
    ///
    /// A table has (`max_a` + 1) × (`max_b` + 1) cells, and may have 2²⁸, such as 16,384 × 16,384.
    /// For the small values of larger classic boards, use [`GrundyRays`](super::GrundyRays).
    ///
    /// A square table takes 1 byte a cell, and from 750 × 750 on at most 1.75 while it is made. A
    /// thin one takes 2 bytes a cell, or 4 once `max_a + max_b` passes 65,535. Tiny tables aside,
    /// none needs more than 8 while it is made.
    ///
    /// The time is roughly in proportion to the cells, whatever the slack. The largest tables take
    /// seconds.
    ///
    /// # Errors
    ///
    /// [`TableTooLarge`] for more than 2²⁸ cells, or when the allocator refuses the memory. It
    /// comes before any value is computed.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::Game;
    ///
    /// let table = Game::CLASSIC.grundy_table(10, 20)?;
    /// assert_eq!(table.get(10, 20), Some(28));
    /// assert!(Game::CLASSIC.grundy_table(1_000_000, 1_000_000).is_err());
    /// # Ok::<(), perfect_play::wythoff::TableTooLarge>(())
    /// ```
    #[cfg(feature = "alloc")]
    #[doc(alias("nimber", "Sprague-Grundy"))]
    pub fn grundy_table(self, max_a: u64, max_b: u64) -> Result<GrundyTable, TableTooLarge> {
        GrundyTable::new(self.0, max_a, max_b)
    }
}
