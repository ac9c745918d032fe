//! The reader's properties, on seeded files.
//!
//! With `LONG_RUN` set, each test takes fresh seeds and 100 times as many. A failure shows its
//! input and its seed, and `REPLAY_SEED=<seed>` runs that one again.

use std::env;
use std::panic::{self, AssertUnwindSafe};

use fastrand::Rng;

use crate::program_input::Columns;
use crate::properties::reading::{Entry, Reading};
use crate::properties::{
    self, Dice, Kind, blocks_make_no_difference, file_of_near_misses, spoilt_file, typed_list,
};

const FILES: usize = 3000;

/// Enough for the largest file that the properties make.
const CHOICES_PER_FILE: usize = 2000;

fn replayed_seed() -> Option<u64> {
    env::var("REPLAY_SEED").ok().map(|seed| seed.parse().expect("a seed is a number"))
}

/// One for each file.
fn seeds() -> Vec<u64> {
    if let Some(seed) = replayed_seed() {
        return vec![seed];
    }
    let (mut rng, files) = match env::var_os("LONG_RUN") {
        Some(_) => (Rng::new(), 100 * FILES),
        None => (Rng::with_seed(1907), FILES),
    };
    (0..files).map(|_| rng.u64(..)).collect()
}

fn for_each_seed(mut check: impl FnMut(&mut Dice)) {
    let mut choices = [0; CHOICES_PER_FILE];
    for seed in seeds() {
        Rng::with_seed(seed).fill(&mut choices);
        let result = panic::catch_unwind(AssertUnwindSafe(|| check(&mut Dice::new(&choices))));
        assert!(result.is_ok(), "to run this file again, set REPLAY_SEED={seed}");
    }
}

#[test]
fn known_cases_are_read_back() {
    for_each_seed(properties::known_cases_are_read_back::<2>);
    for_each_seed(properties::known_cases_are_read_back::<3>);
}

#[test]
fn a_damaged_row_is_refused() {
    for_each_seed(properties::a_damaged_row_is_refused::<2>);
    for_each_seed(properties::a_damaged_row_is_refused::<3>);
}

#[test]
fn ditto_marks_hide_no_row() {
    for_each_seed(properties::ditto_marks_hide_no_row::<2>);
    for_each_seed(properties::ditto_marks_hide_no_row::<3>);
}

#[test]
fn no_case_is_dropped_in_silence() {
    for_each_seed(properties::no_first_row_is_dropped_in_silence::<2>);
    for_each_seed(properties::no_first_row_is_dropped_in_silence::<3>);

    let mut judged = 0;
    for_each_seed(|dice| {
        let (bytes, columns) = spoilt_file::<2>(dice);
        judged += usize::from(properties::no_case_is_dropped_in_silence(&bytes, &columns));
        let (bytes, columns) = spoilt_file::<3>(dice);
        judged += usize::from(properties::no_case_is_dropped_in_silence(&bytes, &columns));
    });
    assert!(judged > 300 || replayed_seed().is_some(), "{judged}");

    let mut judged = 0;
    for_each_seed(|dice| {
        let list = typed_list::<2>(dice);
        judged +=
            usize::from(properties::no_case_is_dropped_in_silence::<2>(&list, &Columns::Usual));
        let list = typed_list::<3>(dice);
        judged +=
            usize::from(properties::no_case_is_dropped_in_silence::<3>(&list, &Columns::Usual));
    });
    assert!(judged > 100 || replayed_seed().is_some(), "{judged}");
}

#[test]
fn the_column_numbers_of_pandas_are_no_dropped_case() {
    for table in [",0,1\n0,3,5\n", "\t0\t1\t2\nAnn\t3\t5\t8\n"] {
        let columns = Columns::Placed([1, 2]);
        assert!(properties::no_case_is_dropped_in_silence(table.as_bytes(), &columns));
    }
    for table in ["  0    1\n---  ---\n  3    5\n", "0 | 1\n--|--\n3 | 5\n"] {
        assert!(properties::no_case_is_dropped_in_silence::<2>(table.as_bytes(), &Columns::Usual));
    }
}

#[test]
fn neither_blocks_nor_the_fast_path_make_a_difference() {
    let mut fast_cases = 0;
    for_each_seed(|dice| {
        let block_len = 2 + dice.below(100) as u64;
        let (bytes, columns) = spoilt_file::<2>(dice);
        fast_cases += blocks_make_no_difference(&bytes, &columns, block_len);
        let (bytes, columns) = spoilt_file::<3>(dice);
        fast_cases += blocks_make_no_difference(&bytes, &columns, block_len);
    });
    assert!(fast_cases > 500 || replayed_seed().is_some(), "{fast_cases}");
}

#[test]
fn the_fast_path_makes_no_difference_in_padded_lists_and_tables() {
    for kind in Kind::ALL {
        let (mut files, mut fast_cases) = (0, 0);
        for_each_seed(|dice| {
            let block_len = 2 + dice.below(200) as u64;
            files += 1;
            fast_cases += if dice.one_in(2) {
                let (bytes, columns) = file_of_near_misses::<2>(kind, dice);
                blocks_make_no_difference(&bytes, &columns, block_len)
            } else {
                let (bytes, columns) = file_of_near_misses::<3>(kind, dice);
                blocks_make_no_difference(&bytes, &columns, block_len)
            };
        });
        assert!(fast_cases > 4 * files || replayed_seed().is_some(), "{fast_cases} in {files}");
    }
}

#[test]
fn the_fast_path_takes_padded_lists_and_plain_tables() {
    for (header, row) in [
        ("", "3, 5"),
        ("", "3 5 "),
        ("", "  3   5"),
        ("", "3;5;;\r"),
        ("a b moves", "3 5"),
        (",a,b", "0,3,5"),
        ("a;b;note", "3;5;"),
        ("a;b;note", "3;5;won, easily"),
        ("name\ta\tnote\tb", "Ann Lee\t 3 \t\t5"),
        (r#""","a","b""#, r#""0",3,5"#),
        (r#""","a","b""#, "\"0\",\"3\",\"5\"\r"),
        (r#""a","b""#, r#""3","5""#),
        ("", r#""3" "5""#),
        ("name;a;b", r#""Rossi, Carla";3;5"#),
        ("id, a, b", r#" "0", " 3", "5" "#),
        ("a,b,note,time", r#"3,5,"","""#),
    ] {
        let reading =
            Reading::of::<2>(format!("{header}\n{}", format!("{row}\n").repeat(100)).as_bytes());
        assert!(reading.entries.iter().all(|(_, entry)| *entry == Entry::case(&[3, 5])), "{row}");
        assert!(reading.fast_cases > 90, "{row}: {}", reading.fast_cases);
    }
}

#[test]
fn the_fast_path_declines_quotes_that_may_matter() {
    for row in [
        r#""x,y",3,5"#,
        r#""x # y",3,5"#,
        r#""x""y",3,5"#,
        r#""x"y,3,5"#,
        r#"x"y",3,5"#,
        r#""Total",3,5"#,
        r#"x,"3"x,5"#,
        r#"x,""3"",5"#,
        r#"x,"3,5"#,
        r#"x,3,5"""#,
    ] {
        let table = format!("id,a,b\nx,3,5\n{}", format!("{row}\n").repeat(20));
        assert_eq!(Reading::of::<2>(table.as_bytes()).fast_cases, 0, "{row}");
    }
}

/// The tail of a long line, and the inside of a note, can look like plain cases.
#[test]
fn the_fast_path_starts_only_where_a_record_does() {
    let cases = "3,5\n".repeat(20);
    let long_line = format!("1,2\n{}", "x".repeat(1 << 21));
    let open_note = "a,b,note\n1,2,\n3,5,\"x\n";
    for start in [&long_line, open_note] {
        let text = format!("{start}{cases}\"\n");
        blocks_make_no_difference::<2>(text.as_bytes(), &Columns::Usual, start.len() as u64);
    }
}
