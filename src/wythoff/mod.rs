//! Wythoff's game: two piles of stones.
//!
//! A move takes any number of stones from one pile, or the same number from both. Whoever takes the
//! last stone wins. This is also the queen's game, or "corner the queen": a chess queen on the square
//! (a, b) moves left, down or diagonally towards (0, 0), and whoever puts her there wins.
//! Squares count from 0, so the far corner of an N × M board is the piles N − 1 and M − 1.
//!
//! A position is *cold*, or a *P-position*, when the player to move loses. The cold positions are the
//! pairs (⌊kφ⌋, ⌊kφ⌋ + k) in either order, where k = 0, 1, 2, … and φ is the golden ratio.
//!
#![doc = concat!("<div>", include_str!("../../docs/wythoff.svg"), "</div>")]
//!
//! | To learn | Use |
//! |---|---|
//! | who wins | [`outcome`], or [`outcomes`] for many positions |
//! | how to win, and how soon | [`Game::best_move`], [`Game::winning_moves`], [`Game::remoteness`] |
//! | whether a move is legal, and where it leads | [`Game::play`], [`Game::moves`] |
//! | how many moves there are, and how to pick one | [`Game::move_count`], [`Game::nth_move`] |
//! | where the cold positions are, and how many | [`cold_pair`], [`Game::partner`], [`Game::cold_count`] |
//! | the same under other rules | [`Game::with_slack`], [`Game::misere`] |
//! | the same past `u64` | the module [`exact`] |
//! | how to play it beside other games | [`Game::grundy_table`], or [`GrundyRays`] for one huge board |
//!
//! The [guide](crate::docs::guide) has recipes. Two more pages prove [who wins](crate::docs::wythoff)
//! and [how](crate::docs::strategy).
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
//!
// A link to an item that is left out leads to the table of features.
#![cfg_attr(not(feature = "bigint"), doc = "[`exact`]: crate#features")]
#![cfg_attr(not(feature = "alloc"), doc = "[`Game::grundy_table`]: crate#features")]
#![cfg_attr(not(feature = "alloc"), doc = "[`GrundyRays`]: crate#features")]
#![doc(alias = "queen")]

#[cfg(feature = "bigint")]
pub mod exact;

mod classic;
mod game;
#[cfg(feature = "alloc")]
mod grundy;
mod moves;
mod rules;
#[cfg(feature = "serde")]
mod serde;
mod solver;

pub use classic::batch::outcomes;
pub use classic::fixed_limb::{cold_pair, outcome};
pub use game::Game;
// Rustdoc drops the aliases of a type that it inlines, so they are given here.
#[cfg(feature = "alloc")]
#[doc(alias("nimber", "Sprague-Grundy"))]
pub use grundy::{GrundyRays, GrundyTable};
#[cfg(feature = "alloc")]
pub use grundy::{OutOfRange, RaysTooLarge, TableTooLarge};
#[cfg(feature = "bigint")]
pub use moves::MoveTooLarge;
pub use moves::{IllegalMove, Move};
pub use solver::{Moves, WinningMoves};
