//! The rules of docs/program.md for what the program reads, a test for each.

use crate::run::{check, run};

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
    for first in ["x 5", "NaN,5", "(3, 5", "-3 -5", "3.0 5.0", "٣ ٥", "2026 results so far"] {
        check("wythoff", format!("{first}\n3 4\n"), "? A", &["line 1: not a number"]);
    }
}

#[test]
fn a_line_that_may_be_a_case_is_never_skipped() {
    for first in [
        "Input: 3 5",
        "Case 1: 3 5.",
        "Input: (3, 5)",
        "Input: 3 5 # cold",
        "Case # 3 5",
        "first,3,5",
        "a=3, b=5",
        "x:3 y:5",
        r#"{"a": 3, "b": 5},"#,
        "NA,NA",
        "Input: NaN 5",
        "(x, 5)",
        "x 5 # lost",
        "1st,5",
        "3a,5b",
    ] {
        check("wythoff", format!("{first}\n3 4\n"), "? A", &["line 1: "]);
    }
    for first in ["Input: 2 2 10", "boxes = 2, items = 2, limit = 10"] {
        check("box", format!("{first}\n3 1 4\n"), "? B", &["line 1: "]);
    }
}

#[test]
fn a_title_may_have_numbers() {
    for title in [
        "Round 2 of 3",
        "[Round 2]",
        "Saved on Dec 25 12:30",
        "Board 10 x 10",
        "Pile 1,Pile 2",
        "Test set 1 (2026)",
        "seed=1 count=100",
        "1st heap,2nd heap",
    ] {
        check("wythoff", format!("{title}\n3 5\n"), "B", &[]);
    }
    check("box", "Results 2026-12-25\nRound 2 of 3\n2 2 10\n", "A", &[]);
}

#[test]
fn a_case_may_have_brackets_and_a_comment() {
    for case in [
        "(3, 5)",
        "[3, 5],",
        "{3;5}",
        " ( 3 5 ) ",
        "3 5  # cold",
        "3,5 # cold; so, lost",
        "(3, 5), #",
    ] {
        check("wythoff", case, "B", &[]);
    }
    check("box", "2 # cases\n(2, 2, 10)\n[3, 1, 4]\n", "A B", &[]);
    for damaged in ["(3, 5]", "((3, 5))", "3 5#", "3 #N/A", "[1]"] {
        check("wythoff", damaged, "?", &["line 1: "]);
    }
}

#[test]
fn a_misplaced_count_is_explained() {
    let hint = "a count is read only above the first case";
    let message = format!("line 2: expected 2 numbers, found 1; {hint}");
    check("wythoff", "4 4\n1\n1 2\n", "A ? B", &[&message]);
    assert!(run("wythoff", "id,a,b\n1,3,5\n1\n").stderr.contains(hint));
    assert!(!run("wythoff", "3 5\n3 5 7\n").stderr.contains(hint));
}

#[test]
fn a_likely_thousands_separator_is_named() {
    let message =
        r#"line 1: not a number in plain digits: "1,500"; "," is likely a thousands separator"#;
    check("wythoff", "1,500\t2,000\n", "?", &[message]);
    check(
        "wythoff",
        "3 1.500.000",
        "?",
        &[r#"line 1: not a number in plain digits: "1.500.000"; ".""#],
    );
    for (arguments, input, mark) in [
        ("wythoff", "1,500,2,000", ','),
        ("wythoff", "3;1.500.000", '.'),
        ("wythoff", "1 500,3", ' '),
        ("box", "2 2 1'000", '\''),
        ("wythoff", "id,a,b\n1,\"1,500\",3", ','),
        ("wythoff 1,500 3", "", ','),
    ] {
        let hint = format!("\"{mark}\" is likely a thousands separator");
        assert!(run(arguments, input).stderr.contains(&hint), "{arguments}: {input}");
    }
    for input in ["100,200,300", "1.50 3", "1234.500 3", "x 1,500"] {
        let run = run("wythoff", input);
        assert!(run.status == 1 && !run.stderr.contains("thousands"), "{run:?}");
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
