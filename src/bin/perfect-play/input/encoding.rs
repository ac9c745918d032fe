//! Turns UTF-16 with a byte order mark into UTF-8, and lets all else through.

use std::borrow::Cow;
use std::mem;

#[derive(Clone, Copy, Default)]
enum Encoding {
    #[default]
    Unknown,
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

#[derive(Default)]
pub struct Decoder {
    encoding: Encoding,
    /// Part of a byte order mark or of a UTF-16 character, whose rest is in the next block.
    held: Vec<u8>,
}

impl Decoder {
    pub fn decode<'a>(&mut self, block: &'a [u8]) -> Cow<'a, [u8]> {
        if let Encoding::Utf8 = self.encoding {
            return block.into();
        }
        self.held.extend_from_slice(block);
        if let Encoding::Unknown = self.encoding {
            (self.encoding, self.held) = match self.held[..] {
                [] | [0xFF | 0xFE] => return Cow::default(),
                [0xFF, 0xFE, ..] => (Encoding::Utf16(u16::from_le_bytes), self.held.split_off(2)),
                [0xFE, 0xFF, ..] => (Encoding::Utf16(u16::from_be_bytes), self.held.split_off(2)),
                _ => (Encoding::Utf8, mem::take(&mut self.held)),
            };
        }
        let Encoding::Utf16(unit_from) = self.encoding else {
            return mem::take(&mut self.held).into();
        };
        let mut units: Vec<u16> = self.held.as_chunks().0.iter().copied().map(unit_from).collect();
        // A high surrogate waits for its other half.
        units.pop_if(|last| (0xD800..0xDC00).contains(last));
        self.held.drain(..2 * units.len());
        String::from_utf16_lossy(&units).into_bytes().into()
    }

    /// What stands for a character that the end of the input cut short.
    pub fn finish(self) -> &'static [u8] {
        if self.held.is_empty() { b"" } else { "\u{FFFD}".as_bytes() }
    }
}
