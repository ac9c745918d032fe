//! The program's reader against the reference reader. The first byte sets the block length.
#![no_main]

#[allow(dead_code)]
#[path = "../src/bin/perfect-play/input/mod.rs"]
mod reader_source;
#[path = "../tests/program/reference_reader/mod.rs"]
mod reference_reader;

use reference_reader::{Game, assert_readers_agree};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let [block, bytes @ ..] = data {
        let block_len = if *block == 0 { 1 << 16 } else { usize::from(*block) };
        assert_readers_agree(Game::Wythoff, bytes, &[block_len]);
        assert_readers_agree(Game::Box, bytes, &[block_len]);
    }
});
