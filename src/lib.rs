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
//! # `u64`, or numbers of any size
//!
//! The functions at the root of each game's module take `u64`. Those in its `exact` module take
//! `&BigUint` of any size. Both *widths* are exact, and they agree wherever both apply.
//!
//! The `u64` functions allocate nothing, except for Wythoff's Grundy values. Nothing wraps, and only two things
//! panic: [`wythoff::outcomes`] on slices of unequal length, and `count` on more [`wythoff::Moves`] than `usize` holds. A function that has limits,
//! or a cost that matters, states them under the heading "Limits and cost".
//!
//! `None` has one meaning in each function. Where it means "there is none", a question that is out of
//! range gives an error.
//!
//! # Features
//!
//! | Feature | Default | Gives |
//! |---|---|---|
//! | (none) | | every `u64` function but Wythoff's Grundy values, with no `std` and no allocator |
//! | `alloc` | yes | Wythoff's Grundy values: `GrundyTable` and `GrundyRays` |
//! | `bigint` | yes | the `exact` modules and `BigUint`; implies `alloc` |
//! | `std` | yes | vector instructions in [`wythoff::outcomes`], chosen at run time; implies `alloc` |
//! | `serde` | no | `Serialize` and `Deserialize`, in [these forms](#stored-forms); needs no `std` |
//! | `cli` | no | the `perfect-play` program; implies `std` and `bigint` |
//!
//! # Stored forms
//!
//! With the feature `serde`, these types can be saved and loaded. The forms will not change, nor will
//! the order of their fields and variants. The guide [saves a game](docs::guide#saving-a-game-as-json).
//!
//! | Type | In JSON |
//! |---|---|
//! | [`Outcome`] | `"FirstPlayerWins"`, `"SecondPlayerWins"` or `"Draw"` |
//! | [`box_game::Move`] | `"AddBox"` or `"AddItem"` |
//! | [`wythoff::Move`] | `{"take_a":0,"take_b":4}` |
//! | [`wythoff::Move<BigUint>`] | `{"take_a":"0","take_b":"4"}`: strings of decimal digits |
//! | [`wythoff::Game`], of either width | `{"slack":2,"misere":true}` |
//!
//! A position is plain numbers. To store a `BigUint` of your own, use `to_string` and `parse`.
//!
//! - **JavaScript rounds a number past 2⁵³,** which is about 9·10¹⁵. So a `Move<u64>` that large
//!   changes on its way through `JSON.parse`. Convert it with `into` to a `Move<BigUint>`, whose
//!   amounts are strings, and store the piles as strings too.
//! - **Load a move as the type that saved it.** JSON and CBOR refuse the other kind of move. Formats
//!   that store no types, such as bincode and postcard, cannot tell, and may load wrong amounts.
//! - **An unknown field in a `Game` is an error,** because it could be a rule. But under
//!   `#[serde(flatten)]` the game never sees such a field, and cannot refuse it. So give the game a
//!   field of its own.
//! - **An error can be as long as the input.** The error for a bad amount in a `Move<BigUint>` quotes
//!   at most 100 bytes. Others quote all that they found, such as a string in place of the whole move.
//!   So shorten an error before you log it.
//!
//! # `BigUint`, and num-bigint 0.4
//!
//! This crate's `BigUint` is that of num-bigint 0.5. It is re-exported, so you need not depend on it.
//! The crates `num` 0.4 and `num-rational` 0.4 have another `BigUint`, which
//! [one line converts](docs::guide#piles-from-num-or-num-bigint-04).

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
