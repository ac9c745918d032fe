//! The reader's properties, on seeded files.

use fastrand::Rng;

use crate::properties::{self, Dice, blocks_make_no_difference, spoilt_file};

fn repeat(mut check: impl FnMut(&mut Dice)) {
    let (mut rng, mut choices) = (Rng::with_seed(1907), [0; 2000]);
    for _ in 0..3000 {
        rng.fill(&mut choices);
        check(&mut Dice(choices.iter()));
    }
}

#[test]
fn known_cases_are_read_back() {
    repeat(properties::known_cases_are_read_back::<2>);
    repeat(properties::known_cases_are_read_back::<3>);
}

#[test]
fn a_damaged_row_is_never_lost() {
    repeat(properties::a_damaged_row_is_never_lost::<2>);
    repeat(properties::a_damaged_row_is_never_lost::<3>);
}

#[test]
fn neither_blocks_nor_the_fast_path_make_a_difference() {
    let mut fast_cases = 0;
    repeat(|dice| {
        let block_len = 2 + dice.below(100) as u64;
        fast_cases += blocks_make_no_difference::<2>(&spoilt_file(dice, 2), block_len);
        fast_cases += blocks_make_no_difference::<3>(&spoilt_file(dice, 3), block_len);
    });
    assert!(fast_cases > 500, "{fast_cases}");
}

/// The tail of a long line, and the inside of a note, can look like plain cases.
#[test]
fn the_fast_path_starts_only_where_a_record_does() {
    let cases = "3,5\n".repeat(20);
    for start in [format!("1,2\n{}", "x".repeat(1 << 21)), "a,b,note\n1,2,\n3,5,\"x\n".into()] {
        let text = format!("{start}{cases}\"\n");
        blocks_make_no_difference::<2>(text.as_bytes(), start.len() as u64);
    }
}
