//! The reader's properties. The data serves as a file, and as the choices that make one.
#![no_main]

#[path = "../tests/program/properties/mod.rs"]
mod properties;
#[allow(dead_code)]
#[path = "../src/bin/perfect-play/input/mod.rs"]
mod reader;

use properties::Dice;

fn check<const N: usize>(data: &[u8], block_len: u64) {
    let dice = || Dice(data.iter());
    properties::known_cases_are_read_back::<N>(&mut dice());
    properties::a_damaged_row_is_never_lost::<N>(&mut dice());
    properties::blocks_make_no_difference::<N>(&properties::spoilt_file(&mut dice(), N), block_len);
    properties::blocks_make_no_difference::<N>(data, block_len);
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let [block_len, data @ ..] = data {
        check::<2>(data, u64::from(*block_len) + 2);
        check::<3>(data, u64::from(*block_len) + 2);
    }
});
