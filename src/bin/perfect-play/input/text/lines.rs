//! Decodes the input and cuts it into lines, in constant memory.

use std::borrow::Cow;
use std::io::{self, Read};
use std::ops::Range;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::limits::LONGEST_LINE;
use super::steady_read::SteadyRead;

const BLOCK_LEN: usize = 1 << 16;

pub enum Line<'a> {
    Text(Cow<'a, str>),
    /// Reported as soon as the line passes the limit, since it may never end.
    TooLong,
}

/// Where the next unread byte stands.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    LineStart,
    /// At the start of a line too, unless the next byte is the LF of a CRLF.
    AfterCr,
    /// In a line that began in an earlier block.
    InLine,
    /// In a line that has been reported as too long.
    InLongLine,
}

/// Reads a block when it is asked to, and yields the lines that end in that block.
pub struct Lines<R> {
    utf8: DecodeReaderBytes<SteadyRead<R>, Vec<u8>>,
    block: Vec<u8>,
    unread: Range<usize>,
    place: Place,
    /// The bytes of the latest line, as far as it has been read.
    line: Vec<u8>,
}

impl<R: Read> Lines<R> {
    pub fn new(bytes: R) -> Self {
        let bytes = SteadyRead::new(bytes);
        Self {
            utf8: DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes),
            block: vec![0; BLOCK_LEN],
            unread: 0..0,
            place: Place::LineStart,
            line: Vec::new(),
        }
    }

    /// Replaces a block that is used up. Gives `false` at the end of the input.
    pub fn read_block(&mut self) -> io::Result<bool> {
        let len = self.utf8.read(&mut self.block)?;
        self.unread = 0..len;
        self.skip_lf_after_cr();
        Ok(len > 0)
    }

    /// The rest of the block if a line starts there, and else nothing.
    pub fn upcoming(&self) -> &[u8] {
        if self.place == Place::LineStart { &self.block[self.unread.clone()] } else { &[] }
    }

    /// Passes over whole lines at the start of [`Self::upcoming`].
    pub fn skip(&mut self, len: usize) {
        self.unread.start += len;
    }

    /// Gives `None` when the block is used up.
    pub fn next_in_block(&mut self) -> Option<Line<'_>> {
        if self.place == Place::InLongLine {
            self.take_text();
            self.take_line_end();
        }
        if self.unread.is_empty() {
            return None;
        }
        if self.place == Place::LineStart {
            self.line.clear();
            self.place = Place::InLine;
        }
        let text = self.take_text();
        self.line.extend_from_slice(&self.block[text]);
        if self.line.len() > LONGEST_LINE {
            self.place = Place::InLongLine;
            return Some(Line::TooLong);
        }
        self.take_line_end().then(|| self.text())
    }

    /// At the end of the input, the last line if it has no line end.
    pub fn unended_line(&self) -> Option<Line<'_>> {
        (self.place == Place::InLine).then(|| self.text())
    }

    fn text(&self) -> Line<'_> {
        Line::Text(String::from_utf8_lossy(&self.line))
    }

    /// Moves on to the end of the line or of the block, and gives the bytes that it passed.
    fn take_text(&mut self) -> Range<usize> {
        let start = self.unread.start;
        let bytes = &self.block[self.unread.clone()];
        let line_end = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        self.unread.start += line_end.unwrap_or(bytes.len());
        start..self.unread.start
    }

    /// Moves past the line end that `take_text` stopped at. Gives `false` if the block ended first.
    fn take_line_end(&mut self) -> bool {
        let Some(index) = self.unread.next() else { return false };
        self.place = if self.block[index] == b'\r' { Place::AfterCr } else { Place::LineStart };
        self.skip_lf_after_cr();
        true
    }

    fn skip_lf_after_cr(&mut self) {
        if self.place == Place::AfterCr && !self.unread.is_empty() {
            if self.block[self.unread.start] == b'\n' {
                self.unread.start += 1;
            }
            self.place = Place::LineStart;
        }
    }
}
