//! Numbers the lines, and hands each to the preamble or to the layout.

use super::clean;
use super::layout::Layout;
use super::names::Names;
use super::preamble::Preamble;
use super::refusal::{Fault, Place, Refusal};
use super::separator::fields;
use super::sink::Sink;
use super::text::normalise;

pub struct Roles<const N: usize> {
    /// The number of the last line begun.
    line: u64,
    /// Cases and refusals so far.
    entries: u64,
    preamble: Preamble<N>,
    /// Set by the first entry.
    layout: Layout<N>,
}

impl<const N: usize> Roles<N> {
    pub fn new(names: &'static dyn Names<N>) -> Self {
        Self { line: 0, entries: 0, preamble: Preamble::new(names), layout: Layout::new(None) }
    }

    /// The general parser, which follows every rule.
    pub fn read_line(&mut self, text: &str, sink: &mut impl Sink<N>) -> Result<(), Fault> {
        self.line += 1;
        let text = normalise(text);
        if is_blank(&text) {
            return Ok(());
        }
        let is_above_data = self.entries == 0;
        if text.split_whitespace().next() == Some("#") {
            return if is_above_data {
                self.preamble.check_comment(self.line, &text)
            } else {
                Ok(())
            };
        }
        if is_above_data && self.preamble.takes(self.line, &text)? {
            return Ok(());
        }
        let place = self.begin_entry(&text)?;
        match self.layout.read(&text) {
            Ok(case) => case.send(place, sink),
            Err(cause) => sink.refuse(place, cause),
        }
        Ok(())
    }

    /// The fast path: takes the clean lines at the start of `bytes`, and returns the rest.
    pub fn read_clean_lines<'a>(
        &mut self,
        mut bytes: &'a [u8],
        sink: &mut impl Sink<N>,
    ) -> &'a [u8] {
        let Some(separator) = self.layout.plain_separator() else { return bytes };
        let mut line = self.line;
        while let Some((numbers, rest)) = clean::line(bytes, separator) {
            line += 1;
            sink.small_case(Place::Line(line), numbers);
            bytes = rest;
        }
        self.entries += line - self.line;
        self.line = line;
        bytes
    }

    pub fn refuse_long_line(&mut self, sink: &mut impl Sink<N>) -> Result<(), Fault> {
        self.line += 1;
        // Its text is not kept, so it fits no header.
        let place = self.begin_entry("")?;
        sink.refuse(place, Refusal::LineTooLong);
        Ok(())
    }

    pub fn finish(self) -> Result<(), Fault> {
        self.preamble.finish(self.entries)
    }

    fn begin_entry(&mut self, text: &str) -> Result<Place, Fault> {
        if self.entries == 0 {
            self.layout = self.preamble.layout(text)?;
        }
        self.entries += 1;
        Ok(Place::Line(self.line))
    }
}

/// Whether the line has no field, as in `,,`. The test for a digit spares most lines a split.
fn is_blank(text: &str) -> bool {
    !text.contains(|character: char| character.is_ascii_digit()) && fields(text).1.is_empty()
}
