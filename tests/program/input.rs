//! The rules of docs/program.md for what the program reads, a test for each.

use crate::run::run;

/// `messages` gives the start of each line on standard error.
#[track_caller]
fn check(game: &str, input: impl AsRef<[u8]>, answers: &str, messages: &[&str]) {
    let run = run(game, input);
    assert_eq!(
        (&run.answers()[..], run.status),
        (answers, i32::from(!messages.is_empty())),
        "{run:?}"
    );
    assert_eq!(run.stderr.lines().count(), messages.len(), "{run:?}");
    assert!(
        run.stderr.lines().zip(messages).all(|(line, start)| line.starts_with(start)),
        "{run:?}"
    );
}

#[test]
fn utf16_needs_a_byte_order_mark() {
    let units = || "\u{FEFF}堆😀\r\n3 5\r\n3 4\r\n".encode_utf16();
    check("wythoff", units().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), "B A", &[]);
    check("wythoff", units().flat_map(u16::to_be_bytes).collect::<Vec<_>>(), "B A", &[]);
    check("wythoff", b"3\0 \x005\0", "?", &[r#"line 1: not a number in plain digits: "3\0""#]);
}

#[test]
fn invalid_bytes_become_replacement_characters() {
    let message = "line 2: not a number in plain digits: \"5\u{FFFD}\"";
    check("wythoff", b"caf\xE9\n3 5\xFF\n3 4\n", "? A", &[message]);
    check("wythoff", b"\xFF\xFE\n\x003\0 \x005\x004", "?", &[message]);
}

#[test]
fn every_line_ending_counts_one_line() {
    check("wythoff", "3 5\n3 4\r\n4 7\r\r\n\n1 1\rx", "B A B A ?", &["line 7: "]);
}

#[test]
fn a_line_over_one_mebibyte_is_refused() {
    let padded = |len: usize| format!("3{}5\n3 4\n", " ".repeat(len - 2));
    check("wythoff", padded(1 << 20), "B A", &[]);
    check("wythoff", padded((1 << 20) + 1), "? A", &["line 1: the line is longer than 1 MiB"]);
}

#[test]
fn full_width_forms_and_unicode_blanks_read_as_ascii() {
    check("wythoff", "\u{FEFF}３\u{3000}５\n3\u{A0}4\t\n\u{FEFF}4\u{2003}7\n\x1A", "B A B", &[]);
    check("wythoff", "３，５\n", "B", &[]);
}

#[test]
fn fields_split_at_semicolons_else_commas_else_blanks() {
    check("wythoff", "2;;\n \"3\" ; 5 ;;\n3;\"4\"\n", "B A", &[]);
    check("wythoff", "3, 5,\"\",\n", "B", &[]);
    check("wythoff", "1,5;3\n", "?", &[r#"line 1: not a number in plain digits: "1,5""#]);
    check("wythoff", "1 500,3\n", "?", &[r#"line 1: not a number in plain digits: "1 500""#]);
    check("wythoff", "\"\"3\"\" 5\n", "?", &["line 1: not a number"]);
}

#[test]
fn a_number_has_up_to_a_hundred_thousand_digits() {
    check("wythoff", format!("{}3 005\n", "0".repeat(99_999)), "B", &[]);
    check("wythoff", format!("{} 5\n", "9".repeat(100_000)), "A", &[]);
    let message = "line 1: a number has more than 100000 digits";
    check("wythoff", format!("{} 5\n", "9".repeat(100_001)), "?", &[message]);
}

#[test]
fn a_line_with_no_fields_is_skipped() {
    check("wythoff", "\n \n3,5\n,,\n;\n\"\"\n3,4\n\n", "B A", &[]);
}

#[test]
fn box_columns_out_of_order_stop_the_program() {
    let message = "line 2: the columns must come in the order boxes, items, limit";
    for header in ["n a b", "Items,Boxes,LIMIT", "# b, a, n", "\"a\";\"n\";\"b\"", "#n b a"] {
        check("box", format!("1\n{header}\n2 2 10\n"), "", &[message]);
    }
    check("box", "a b n\n# boxes, items, limit\nn a b c\n2 2 10\n# n a b\n", "A", &[]);
    check("wythoff", "n a b\n3 5\n", "B", &[]);
}

#[test]
fn a_comment_starts_with_a_lone_hash() {
    check("wythoff", "# 3 5\n3 4\n  # 3 5\n#\n#N/A\n#3 5\n", "A ? ?", &["line 5: ", "line 6: "]);
}

#[test]
fn titles_are_skipped_only_above_the_data() {
    check("wythoff", "Round 2 of 3\n-----\n2\npile a,pile b\n3 5\n3 4\n", "B A", &[]);
    check("wythoff", "3 5\na b\n", "B ?", &["line 2: "]);
    check("wythoff", "3 x\na b\n", "? ?", &["line 1: ", "line 2: "]);
}

#[test]
fn a_damaged_first_case_is_no_title() {
    for first in ["x 5", "NaN,5", "(3, 5)", "-3 -5", "3.0 5.0", "٣ ٥", "2026 results so far"] {
        check("wythoff", format!("{first}\n3 4\n"), "? A", &["line 1: not a number"]);
    }
}

#[test]
fn only_the_first_line_read_can_be_a_count() {
    check("wythoff", "# cases\n002\n3 5\n3 4\n", "B A", &[]);
    check("wythoff", "2\n1\n3 5\n", "? B", &["line 2: expected 2 numbers, found 1"]);
    check("wythoff", "3 5\n1\n", "B ?", &["line 2: expected 2 numbers, found 1"]);
}

#[test]
fn an_empty_field_is_refused() {
    check(
        "wythoff",
        ",5\n3,,5\n",
        "? ?",
        &["line 1: a field is empty", "line 2: a field is empty"],
    );
}

#[test]
fn any_other_non_number_is_quoted() {
    let quoted = |field: &str| {
        let run = run("wythoff", format!("3 5\n{field} 5\n3 4\n"));
        assert_eq!((&run.answers()[..], run.status), ("B ? A", 1));
        run.stderr.strip_prefix("line 2: not a number in plain digits: ").unwrap().to_owned()
    };
    for field in ["-3", "+3", "3.0", "1e18", "1_000", "NaN", "(3", "0x10"] {
        assert_eq!(quoted(field), format!("\"{field}\"\n"));
    }
    assert_eq!(quoted("12345678901234567890x"), "\"12345678901234567890\"...\n");
}

#[test]
fn the_wrong_number_of_fields_is_refused() {
    check("wythoff", "3 5 7\n", "?", &["line 1: expected 2 numbers, found 3"]);
    check("box", "2 2\n", "?", &["line 1: expected 3 numbers, found 2"]);
}

#[test]
fn the_first_well_formed_case_fixes_the_separator() {
    let message = "line 3: the numbers are separated by commas, but by blanks in the first case";
    check("wythoff", "1,2,3\n3 5\n1,500\n3\t4\n", "? B ? A", &["line 1: ", message]);
    check("wythoff", "3,5\n3;4\n", "B ?", &["line 2: the numbers are separated by semicolons"]);
}

#[test]
fn a_box_game_that_cannot_start_is_refused() {
    let messages = ["line 1: the game needs at least one box", "line 3: the game is already over"];
    check("box", "0 1 5\n2 2 10\n2 99999999999999999999999 8\n", "? A ?", &messages);
}

#[test]
fn empty_piles_are_a_case_and_not_the_end() {
    check("wythoff", "0 0\n3 4\n", "B A", &[]);
}

#[test]
fn a_wrong_count_is_named_after_every_answer() {
    let message = r#"line 2: the count of cases is "1", but the input has 2"#;
    check("wythoff", "\n1\n3 5\n3 4\n", "B A", &[message]);
    check("wythoff", "3\n3 5\n3 x\n", "B ?", &["line 3: ", "line 1: the count"]);
    check("wythoff", "18446744073709551617\n3 5\n", "B", &["line 1: the count"]);
}

#[test]
fn titles_alone_are_an_error() {
    check("wythoff", "\nthree five\nthree four\n", "", &["line 2: this was read as a title"]);
}

#[test]
fn empty_input_is_no_error() {
    for input in ["", "\n", "0\n", "cases\n0\n", "# nothing yet\n", "\u{FEFF}"] {
        check("wythoff", input, "", &[]);
    }
}

#[test]
fn messages_are_short_and_harmless() {
    check(
        "wythoff",
        "3 5\x1B[2J\n",
        "?",
        &[r#"line 1: not a number in plain digits: "5\u{1b}[2J""#],
    );
    check("wythoff", format!("3 {}\n", "\u{10FFFF}".repeat(30)), "?", &["line 1: not a number"]);
}
