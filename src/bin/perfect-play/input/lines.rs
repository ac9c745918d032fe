//! Cuts UTF-8 into lines, in constant memory.

use super::refusal::Fault;
use super::roles::Roles;
use super::sink::Sink;

const LONGEST_LINE: usize = 1 << 20;

pub struct Lines<const N: usize> {
    roles: Roles<N>,
    /// The current line so far.
    partial: Vec<u8>,
    /// The current line is too long, and has been refused.
    is_discarding: bool,
    /// The last byte was a CR, so an LF now ends no further line.
    after_cr: bool,
}

impl<const N: usize> Lines<N> {
    pub fn new(roles: Roles<N>) -> Self {
        Self { roles, partial: Vec::new(), is_discarding: false, after_cr: false }
    }

    pub fn feed(&mut self, mut bytes: &[u8], sink: &mut impl Sink<N>) -> Result<(), Fault> {
        while !bytes.is_empty() {
            if std::mem::take(&mut self.after_cr) {
                bytes = bytes.strip_prefix(b"\n").unwrap_or(bytes);
            }
            if self.partial.is_empty() && !self.is_discarding {
                bytes = self.roles.read_clean_lines(bytes, sink);
            }
            let Some(end) = bytes.iter().position(|&byte| byte == b'\n' || byte == b'\r') else {
                return self.extend_line(bytes, sink);
            };
            self.extend_line(&bytes[..end], sink)?;
            self.end_line(sink)?;
            self.after_cr = bytes[end] == b'\r';
            bytes = &bytes[end + 1..];
        }
        Ok(())
    }

    pub fn finish(mut self, sink: &mut impl Sink<N>) -> Result<(), Fault> {
        self.end_line(sink)?;
        self.roles.finish()
    }

    fn extend_line(&mut self, bytes: &[u8], sink: &mut impl Sink<N>) -> Result<(), Fault> {
        if self.is_discarding {
            return Ok(());
        }
        self.partial.extend_from_slice(bytes);
        if self.partial.len() > LONGEST_LINE {
            self.is_discarding = true;
            self.roles.refuse_long_line(sink)?;
        }
        Ok(())
    }

    fn end_line(&mut self, sink: &mut impl Sink<N>) -> Result<(), Fault> {
        if !std::mem::take(&mut self.is_discarding) {
            self.roles.read_line(&String::from_utf8_lossy(&self.partial), sink)?;
        }
        self.partial.clear();
        Ok(())
    }
}
