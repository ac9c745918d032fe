//! The program's reader against the reference reader. The first byte sets the block length.
#![no_main]

#[allow(dead_code)]
#[path = "../src/bin/perfect-play/input/mod.rs"]
mod reader_source;
#[path = "../tests/program/reference_reader/mod.rs"]
mod reference_reader;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let [block, bytes @ ..] = data {
        let block_len = if *block == 0 { 1 << 16 } else { usize::from(*block) };
        reference_reader::assert_readers_agree(bytes, &[block_len]);
    }
});
