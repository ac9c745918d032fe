//! Who wins two games under perfect play, and how. Every answer is exact, for every input.
//!
//! - [`wythoff`]: take any number of stones from one of two piles, or the same number from both.
//!   Whoever takes the last stone wins. It is also played with a queen on a chessboard. Judges set it
//!   as POJ 1067, 51nod 1185 and HDU 1527.
//! - [`box_game`]: add a box or an item. Whoever makes boxes<sup>items</sup> reach a limit loses.
//!   Judges set it as Codeforces 39E and, with one change, Luogu P1839.
//!
//! ```
//! use perfect_play::{Outcome, box_game, wythoff};
//!
//! // Who wins? "First" is the player about to move.
//! let (pile_a, pile_b) = (3, 9);
//! assert_eq!(wythoff::outcome(pile_a, pile_b), Outcome::FirstPlayerWins);
//! let (boxes, items, limit) = (3, 1, 10);
//! assert_eq!(box_game::outcome(boxes, items, limit), Ok(Outcome::FirstPlayerWins));
//!
//! // How?
//! let best = wythoff::Game::CLASSIC.best_move(pile_a, pile_b);
//! assert_eq!(best, Some(wythoff::Move { take_a: 0, take_b: 4 }));
//! assert_eq!(box_game::best_move(boxes, items, limit), Ok(box_game::Move::AddItem));
//! ```
//!
//! # Where to go next
//!
//! | To find | Read |
//! |---|---|
//! | recipes: bots, hard tests, solutions for a judge, sums of games, a saved game | [the guide](docs::guide) |
//! | whole programs: judges' problems, and a game in the terminal | [the examples](docs::examples) |
//! | the proofs that the answers are exact | [Wythoff's game](docs::wythoff), [its strategy](docs::strategy), [the box game](docs::box_game) |
//! | which of those a machine has checked | [the Coq proofs](docs::proofs) |
//! | the speed, beside other methods | [performance](docs::performance) |
//!
//! # Numbers and limits
//!
//! Each game's functions take `u64`. Those in its module `exact` take a `BigUint` of any size, and
//! give the same answers. That type is num-bigint 0.5's, and is re-exported; the one of `num` 0.4
//! [converts in one line](docs::guide#piles-from-num-or-num-bigint-04).
//!
//! A function states its limits under "Limits and cost". Only two calls can panic:
//! [`wythoff::outcomes`] on slices of unequal length, and `count` on more [`wythoff::Moves`] than
//! `usize` holds. `None` has one meaning in each function: where it means "there is none", a question
//! that is out of range gives an error.
//!
//! # Features
//!
//! | Feature | Default | Gives |
//! |---|---|---|
//! | (none) | | every `u64` function but Wythoff's Grundy values, with no `std` and no allocator |
//! | `alloc` | yes | Wythoff's Grundy values, for playing several games at once |
//! | `bigint` | yes | the `exact` modules and `BigUint`; implies `alloc` |
//! | `std` | yes | vector instructions in [`wythoff::outcomes`], chosen at run time; implies `alloc` |
//! | `serde` | no | `Serialize` and `Deserialize`; needs no `std` |
//! | `cli` | no | the `perfect-play` program; implies `std` and `bigint` |
//!
//! # Stored forms
//!
//! With `serde`, outcomes, moves and rules are saved in [forms that will not change](docs::stored_forms).

#![no_std]
#![warn(missing_docs, missing_debug_implementations, unreachable_pub)]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

pub mod box_game;
pub mod docs;
pub mod wythoff;

mod arithmetic;
mod outcome;

pub use outcome::Outcome;

/// The integers of the `exact` modules. Needs the feature `bigint`.
#[cfg(feature = "bigint")]
#[doc(no_inline)]
pub use num_bigint::{self, BigUint};

/// Runs the Rust code in the README.
#[cfg(all(doctest, feature = "std", feature = "bigint"))]
#[doc = include_str!("../README.md")]
struct Readme;
