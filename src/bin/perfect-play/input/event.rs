//! What the reader reports.

use std::io;

use super::case::Case;
use super::messages::{Refusal, Warning};

/// A case has `N` numbers: 2 for Wythoff's game, and 3 for the box game.
pub enum Event<'a, const N: usize> {
    /// Cases on consecutive lines, with no number past `u64`.
    Run {
        first_line: u64,
        cases: &'a [[u64; N]],
    },
    /// A case in the arguments has no line.
    Case {
        line: Option<u64>,
        case: Result<Case<N>, Refusal>,
    },
    Warning {
        line: u64,
        warning: Warning,
    },
    /// The next read may have to wait, and someone may be waiting for the answers so far.
    Pause,
}

pub type Sink<'a, const N: usize> = &'a mut dyn FnMut(Event<N>) -> io::Result<()>;
