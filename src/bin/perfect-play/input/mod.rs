//! From bytes to cases, by the rules of docs/program.md.
//!
//! `lines` cuts the input into lines, and `records` joins the lines of a quoted cell. Then
//! `preamble` takes the records above the first case, and `layout` reads the rest.
//!
//! This module uses nothing else of the program, so that the tests and the fuzzer can include it.

mod box_order;
mod case;
mod fast_path;
mod header;
mod layout;
mod lines;
mod messages;
mod names;
mod preamble;
mod records;
mod separator;
mod text;
mod title;

pub use case::Case;
pub use lines::read;
pub use messages::{FatalError, LineError, Warning};

/// What the reader reports, and on which line. A case has `N` numbers: 2 for Wythoff's game, and 3
/// for the box game.
pub enum Event<const N: usize> {
    /// Cases on consecutive lines, with no number past `u64`.
    Run(u64, Vec<[u64; N]>),
    /// A case in the arguments has no line.
    Case(Option<u64>, Result<Case<N>, LineError>),
    Warning(u64, Warning),
    /// The next read may have to wait, and someone may be waiting for the answers so far.
    Pause,
}

pub type Sink<'a, const N: usize> = &'a mut dyn FnMut(Event<N>) -> std::io::Result<()>;
