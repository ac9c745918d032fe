//! A source of bytes that survives a signal, and ends only once.

use std::io::{self, ErrorKind, Read};

pub struct SteadyRead<R> {
    bytes: R,
    /// A terminal reports each Ctrl-D once, and the decoder reads on after its look for a byte
    /// order mark.
    has_ended: bool,
}

impl<R> SteadyRead<R> {
    pub fn new(bytes: R) -> Self {
        Self { bytes, has_ended: false }
    }
}

impl<R: Read> Read for SteadyRead<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while !self.has_ended && !buffer.is_empty() {
            match self.bytes.read(buffer) {
                Ok(0) => self.has_ended = true,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => return result,
            }
        }
        Ok(0)
    }
}
