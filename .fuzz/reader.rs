//! The reader's properties. The data serves as a file, and as the choices that make one.
#![no_main]

#[allow(dead_code)]
#[path = "../src/bin/perfect-play/input/mod.rs"]
mod program_input;
#[allow(dead_code)]
#[path = "../tests/program/properties/mod.rs"]
mod properties;

use program_input::Columns;
use properties::{Dice, Kind, file_of_near_misses, spoilt_file, typed_list};

fn check<const N: usize>(data: &[u8], block_len: u64) {
    let dice = || Dice::new(data);
    properties::known_cases_are_read_back::<N>(&mut dice());
    properties::a_damaged_row_is_refused::<N>(&mut dice());
    properties::no_first_row_is_dropped_in_silence::<N>(&mut dice());
    properties::ditto_marks_hide_no_row::<N>(&mut dice());

    for kind in Kind::ALL {
        let (bytes, columns) = file_of_near_misses::<N>(kind, &mut dice());
        properties::blocks_make_no_difference(&bytes, &columns, block_len);
    }

    let (spoilt, its_columns) = spoilt_file::<N>(&mut dice());
    let list = typed_list::<N>(&mut dice());
    let past_first_column = Columns::Placed(std::array::from_fn(|place| place + 1));
    for (bytes, columns) in [
        (&spoilt[..], its_columns),
        (&list[..], Columns::Usual),
        (data, Columns::Usual),
        (data, past_first_column),
    ] {
        properties::no_case_is_dropped_in_silence(bytes, &columns);
        properties::blocks_make_no_difference(bytes, &columns, block_len);
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let [first_byte, data @ ..] = data {
        let block_len = u64::from(*first_byte) + 2;
        check::<2>(data, block_len);
        check::<3>(data, block_len);
    }
});
