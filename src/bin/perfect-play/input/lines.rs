//! Decodes the input and cuts it into lines, in constant memory.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::records::{LONGEST_RECORD, Records};
use super::{Event, FatalError, Sink};

pub fn read<const N: usize>(file: impl Read, name: &str, sink: Sink<N>) -> Result<(), FatalError> {
    let mut utf8 = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file);
    let mut records = Records::new(sink);
    let mut block = vec![0; 1 << 16];
    // The current line so far. It stops growing once it is too long.
    let mut line = Vec::new();
    let (mut is_after_cr, mut is_at_end) = (false, false);
    while !is_at_end {
        (records.sink)(Event::Pause)?;
        let len = utf8.read(&mut block).map_err(|cause| FatalError::Read(name.into(), cause))?;
        is_at_end = len == 0;
        let mut bytes = if is_at_end { b"\n" } else { &block[..len] };
        while !bytes.is_empty() {
            if is_after_cr {
                bytes = bytes.strip_prefix(b"\n").unwrap_or(bytes);
            }
            if line.is_empty() {
                bytes = records.read_plain_lines(bytes)?;
            }
            let end = bytes.iter().take_while(|&&byte| byte != b'\n' && byte != b'\r').count();
            if line.len() <= LONGEST_RECORD {
                line.extend_from_slice(&bytes[..end]);
                if line.len() > LONGEST_RECORD {
                    records.refuse_long_line()?;
                }
            }
            is_after_cr = bytes.get(end) == Some(&b'\r');
            let Some(rest) = bytes.get(end + 1..) else { break };
            if line.len() <= LONGEST_RECORD {
                records.read_line(&String::from_utf8_lossy(&line))?;
            }
            line.clear();
            bytes = rest;
        }
    }
    records.finish()
}
