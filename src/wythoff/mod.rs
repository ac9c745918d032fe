//! Wythoff's game: two piles of stones.
//!
//! A move takes any number of stones from one pile, or the same number from both. Whoever takes the
//! last stone wins. A position is *cold* when the player to move loses; the cold positions are the
//! pairs (⌊kφ⌋, ⌊kφ⌋ + k), where φ is the golden ratio.
//!
//! | To learn | Use |
//! |---|---|
//! | who wins | [`outcome`], or [`outcomes`] for many positions |
//! | how to win, and how soon | [`Game::best_move`], [`Game::winning_moves`], [`Game::remoteness`] |
//! | the same under other rules | [`Game::with_slack`], [`Game::misere`] |
//! | how to play several boards at once | `Game::grundy_table` |
//! | any of the first three past `u64` | the module `exact` |
//!
//! ```
//! use perfect_play::{Outcome, wythoff};
//!
//! assert_eq!(wythoff::outcome(5, 8), Outcome::FirstPlayerWins);
//!
//! let game = wythoff::Game::CLASSIC;
//! let best = game.best_move(5, 8).expect("stones are left");
//! assert_eq!(game.play(5, 8, best), Ok((5, 3)));
//! assert_eq!(wythoff::outcome(5, 3), Outcome::SecondPlayerWins);
//! ```

#[cfg(feature = "bigint")]
pub mod exact;

mod classic;
mod game;
#[cfg(feature = "alloc")]
mod grundy;
#[cfg(feature = "serde")]
mod serde;
mod solver;

pub use classic::batch::outcomes;
pub use classic::golden::{cold_pair, outcome};
pub use game::Game;
#[cfg(feature = "alloc")]
pub use grundy::{GrundyRays, GrundyTable, RaysTooLarge, TableTooLarge};
pub use solver::{IllegalMove, Move, Moves, WinningMoves};
