//! The reader's properties. The data serves as a file, and as the choices that make one.
#![no_main]

#[allow(dead_code)]
#[path = "../src/bin/perfect-play/input/mod.rs"]
mod program_input;
#[path = "../tests/program/properties/mod.rs"]
mod properties;

use properties::{Dice, spoilt_file};

fn check<const N: usize>(data: &[u8], block_len: u64) {
    let dice = || Dice::new(data);
    properties::known_cases_are_read_back::<N>(&mut dice());
    properties::a_damaged_row_is_never_lost::<N>(&mut dice());
    properties::ditto_marks_hide_no_row_in_silence::<N>(&mut dice());
    properties::blocks_make_no_difference::<N>(&spoilt_file::<N>(&mut dice()), block_len);
    properties::blocks_make_no_difference::<N>(data, block_len);
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let [first_byte, data @ ..] = data {
        let block_len = u64::from(*first_byte) + 2;
        check::<2>(data, block_len);
        check::<3>(data, block_len);
    }
});
