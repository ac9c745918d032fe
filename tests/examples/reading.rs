//! The reader that the judges' solutions share.

use crate::run::{answers, refusal};

#[test]
fn numbers_are_read_as_scanf_reads_them() {
    for input in [
        "1 2\r\n5 8\r\n0 0\r\n",
        "\n\n  1\t2  \x0b5\x0c8\n\n0\n0",
        "\u{feff}1 2 5 8 0 0",
        "\u{feff}\n+1 002 5 +8 -0 +0",
        "1 2 5 8",
        "1 2 5 8 \n",
        "1 2 5 8 0 0 2 2 and so on",
    ] {
        assert_eq!(answers("hdu_2177", input), "0\n1\n4 7\n3 5\n", "{input:?}");
    }
    assert_eq!(answers("hdu_2177", ""), "");
}

#[test]
fn a_bad_word_is_named_after_the_answers_before_it() {
    for word in ["-1", "x", "5x", "1.5", "1,2", "+", "--0", "18446744073709551616"] {
        let reason =
            format!("the first pile must be a number from 0 to {}, not {word:?}", u64::MAX);
        assert_eq!(refusal("hdu_2177", format!("1 2 {word} 8")), ("0\n".to_owned(), reason));
    }
    assert!(refusal("hdu_2177", b"\xff\x1b").1.ends_with("not \"\u{fffd}\\u{1b}\""));
}

#[test]
fn sizes_in_the_input_reserve_no_memory() {
    assert_eq!(refusal("hdu_2177", vec![b'7'; 1 << 20]).1, "a word is longer than 100 bytes");
    let huge_count = format!("4 4 {} 1 2", u64::MAX);
    assert_eq!(refusal("usaco_cow_checkers", huge_count).1, "the input ends before x");
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_is_an_error() {
    for (example, input) in [("hdu_2177", "5 8"), ("play", "quit")] {
        let reason = crate::run::refusal_on_a_full_disk(example, input);
        assert!(reason.contains("No space left"), "{example}: {reason}");
    }
}
