//! Who wins two games under perfect play, and how. Every answer is exact, for every input.
//!
//! - [`wythoff`]: take any number of stones from one of two piles, or the same number from both.
//!   Whoever takes the last stone wins.
//! - [`box_game`]: add a box or an item. Whoever makes boxes<sup>items</sup> reach a limit loses.
//!
//! ```
//! use perfect_play::{Outcome, box_game, wythoff};
//!
//! // Who wins? "First" is the player about to move.
//! assert_eq!(wythoff::outcome(3, 5), Outcome::SecondPlayerWins);
//! assert_eq!(box_game::outcome(2, 2, 10), Ok(Outcome::FirstPlayerWins));
//!
//! // How?
//! let best = wythoff::Game::CLASSIC.best_move(3, 9);
//! assert_eq!(best, Some(wythoff::Move { take_a: 0, take_b: 4 }));
//! assert_eq!(box_game::best_move(3, 1, 10), Ok(box_game::Move::AddItem));
//! ```
//!
//! # Two widths
//!
//! The functions at the root of each game's module take `u64` and, Grundy tables aside, allocate
//! nothing. Those in its `exact` module take `&BigUint` of any size. Both are exact, and they agree
//! wherever both apply. No argument makes a function panic or wrap, except slices of unequal length
//! in [`wythoff::outcomes`].
//!
//! # Features
//!
//! | Feature | Default | Gives |
//! |---|---|---|
//! | (none) | | every `u64` function but Grundy tables, with no `std` and no allocator |
//! | `alloc` | yes | Grundy tables |
//! | `bigint` | yes | the `exact` modules and `BigUint`; implies `alloc` |
//! | `std` | yes | the vector back end of [`wythoff::outcomes`], chosen at run time; implies `alloc` |
//! | `cli` | no | the `perfect-play` program; implies `std` and `bigint` |
//!
//! num-bigint 0.5 is part of the interface. It is re-exported, so you need not depend on it.

#![no_std]
#![warn(missing_docs, missing_debug_implementations, unreachable_pub)]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

pub mod box_game;
pub mod wythoff;

mod arithmetic;
mod outcome;

pub use outcome::Outcome;

/// The integers of the `exact` modules. Needs the feature `bigint`.
#[cfg(feature = "bigint")]
#[doc(no_inline)]
pub use num_bigint::{self, BigUint};

/// Runs the Rust code in the README and the docs.
#[cfg(all(doctest, feature = "std", feature = "bigint"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/guide.md")]
struct Pages;
