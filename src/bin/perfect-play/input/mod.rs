//! From bytes to cases, by the rules of docs/program.md.
//!
//! This module does no I/O and uses nothing else of the program, so that the tests and the fuzzer
//! can include it whole.

mod clean;
mod encoding;
mod fields;
mod lines;
mod refusal;
mod roles;

use std::ffi::OsString;

use perfect_play::BigUint;

use encoding::Decoder;
use lines::Lines;
pub use refusal::{Fault, Place, Refusal};

/// Receives, in order, one call for each line that needs an answer. A case has `N` numbers.
pub trait Sink<const N: usize> {
    fn small_case(&mut self, place: Place, numbers: [u64; N]);

    /// At least one of the numbers is past `u64`.
    fn large_case(&mut self, place: Place, numbers: &[BigUint; N]);

    fn refuse(&mut self, place: Place, cause: Refusal);
}

/// Reads a stream that may be cut into blocks anywhere, and passes on each case as soon as it can.
#[derive(Default)]
pub struct Reader<const N: usize> {
    decoder: Decoder,
    lines: Lines<N>,
}

impl<const N: usize> Reader<N> {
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
    let texts = arguments.each_ref().map(|argument| fields::normalise(&argument.to_string_lossy()));
    match fields::case(&texts.each_ref().map(|text| fields::trim(text))) {
        Ok(case) => case.send(Place::Arguments, sink),
        Err(cause) => sink.refuse(Place::Arguments, cause),
    }
}

pub fn parse_argument(argument: &str) -> Result<BigUint, Refusal> {
    fields::case(&[fields::trim(&fields::normalise(argument))]).map(|case| {
        let [number] = case.into_large();
        number
    })
}
