//! From bytes to cases, by the rules of docs/program.md.
//!
//! This module does no I/O and uses nothing else of the program, so that the tests and the fuzzer
//! can include it whole.
//!
//! Bytes pass through `encoding` and `lines` to `roles`. That gives the lines above the first case
//! to `preamble`, and the rest to `layout`, or to the fast path in `clean`.

mod case;
mod clean;
mod encoding;
mod header;
mod hints;
mod layout;
mod lines;
mod names;
mod number;
mod preamble;
mod refusal;
mod roles;
mod separator;
mod sink;
mod text;
mod title;

use std::ffi::OsString;

use perfect_play::BigUint;

use case::Case;
use encoding::Decoder;
use lines::Lines;
pub use names::{BoxNames, Names, WythoffNames};
pub use refusal::{Fault, Place, Refusal};
use roles::Roles;
pub use sink::Sink;

/// Reads a stream that may be cut into blocks anywhere, and passes on each case as soon as it can.
pub struct Reader<const N: usize> {
    decoder: Decoder,
    lines: Lines<N>,
}

impl<const N: usize> Reader<N> {
    pub fn new(names: &'static dyn Names<N>) -> Self {
        Self { decoder: Decoder::default(), lines: Lines::new(Roles::new(names)) }
    }

    pub fn feed(&mut self, block: &[u8], sink: &mut impl Sink<N>) -> Result<(), Fault> {
        self.lines.feed(&self.decoder.decode(block), sink)
    }

    pub fn finish(mut self, sink: &mut impl Sink<N>) -> Result<(), Fault> {
        self.lines.feed(self.decoder.finish(), sink)?;
        self.lines.finish(sink)
    }
}

/// Reads one case from the command line.
pub fn read_arguments<const N: usize>(arguments: &[OsString; N], sink: &mut impl Sink<N>) {
    let texts = arguments.each_ref().map(|argument| text::normalise(&argument.to_string_lossy()));
    match Case::of_fields(&texts.each_ref().map(|argument| text::unquote(argument))) {
        Ok(case) => case.send(Place::Arguments, sink),
        Err(cause) => {
            let is_case = |mended: &str| Case::<N>::of_plain_line(mended).is_ok();
            sink.refuse(Place::Arguments, hints::add(cause, &texts.join(";"), is_case));
        }
    }
}

pub fn parse_argument(argument: &str) -> Result<BigUint, Refusal> {
    let argument = text::normalise(argument);
    let Case([digits]) = Case::of_fields(&[text::unquote(&argument)])?;
    Ok(number::parse_by_halves(digits))
}
