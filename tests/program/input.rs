//! The rules of docs/program.md for what the program reads without a header.

use crate::run::{check, run};

#[test]
fn text_is_utf8_or_marked_utf16_and_bad_bytes_are_replaced() {
    check("wythoff", b"\xFE\xFF\x003\0 \x005", "B", &[]);
    check("wythoff", b"\xFF\xFE", "", &[]);
    check("wythoff", b"3\0 \x005\0", "?", &[r#"line 1: not a number in plain digits: "3\0""#]);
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
fn cells_split_at_semicolons_else_commas_else_blanks() {
    check("wythoff", "2;;\n \"3\" ; 5 ;;\n3;\"4\"\n", "B A", &[]);
    check("wythoff", "3, 5,\"\",\n", "B", &[]);
    check("wythoff", "1,5;3\n", "?", &[r#"line 1: not a whole number: "1,5""#]);
    check("wythoff", "1 50,3\n", "?", &[r#"line 1: not a number in plain digits: "1 50""#]);
    check("wythoff", "\"\"3\"\" 5\n", "?", &["line 1: not a number"]);
}

#[test]
fn empty_lines_and_comments_are_skipped() {
    check("wythoff", "\n \n3,5\n,,\n;\n\"\"\n3,4\n\n", "B A", &[]);
    check("wythoff", "# 3 5\n3 4\n  # 3 5\n#\n#N/A\n#3 5\n", "A ? ?", &["line 5: ", "line 6: "]);
}

#[test]
fn a_case_may_have_brackets_and_a_comment() {
    for case in ["(3, 5)", "[3, 5],", "{3;5}", " ( 3 5 ) ", "3,5 # cold; so, lost", "(3, 5), #"] {
        check("wythoff", case, "B", &[]);
    }
    check("box", "2 # cases\n(2, 2, 10)\n[3, 1, 4]\n", "A B", &[]);
    for damaged in ["(3, 5]", "((3, 5))", "3 5#", "3 #N/A", "[1]"] {
        check("wythoff", damaged, "?", &["line 1: "]);
    }
}

#[test]
fn only_the_first_line_read_can_be_a_count() {
    check("wythoff", "# cases\n002\n3 5\n3 4\n", "B A", &[]);
    check("wythoff", "2\n1\n3 5\n", "? B", &["line 2: found just one number; a count is read"]);
    check("wythoff", "3 5\n1\n", "B ?", &["line 2: found just one number; a count is read"]);
}

#[test]
fn a_refusal_names_its_cause() {
    for (line, cause) in [
        ("\"\" 5", "a cell is empty"),
        ("3 \"5", "a quote opens a cell"),
        ("3 5 7", "expected 2 numbers, found 3"),
        ("End of the list", r#"not a number in plain digits: "End""#),
        ("+3 5", r#"not a number in plain digits: "+3""#),
        ("3.5 5", r#"not a whole number: "3.5""#),
        ("3 5\x1B[2J", r#"not a number in plain digits: "5\u{1b}[2J""#),
        ("3 12345678901234567890x", r#"not a number in plain digits: "12345678901234567890"..."#),
        (&"\u{10FFFF}".repeat(30), "not a number"),
    ] {
        check("wythoff", format!("3 5\n{line}\n3 4\n"), "B ? A", &[&format!("line 2: {cause}")]);
    }
}

#[test]
fn an_empty_cell_before_a_number_is_refused() {
    check("wythoff", "3,5\n,5\n3,,5\n", "B ? ?", &["line 2: a cell is empty", "line 3: a cell"]);
}

#[test]
fn a_line_with_too_many_cells_is_told_the_ways_out() {
    let ways_out = "give one case on each line, with no thousands separator, or use --columns";
    for (line, cells) in [("3 5 7", 3), ("3,5,B", 3), ("(1, 2), (3, 5)", 4), ("1,500\t2,000", 3)] {
        let message = format!("line 1: expected 2 numbers, found {cells} cells; {ways_out}");
        check("wythoff", line, "?", &[&message]);
    }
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
    // Enough text for the fast path.
    check("box", format!("0 1 5\n2 2 10\n2 3 8\n# {:30}", ""), "? A ?", &messages);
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
fn empty_input_is_no_error_but_titles_alone_are() {
    check("wythoff", "\nthree five\nthree four\n", "", &["line 2: this was read as a title"]);
    for input in ["", "\n", "0\n", "cases\n0\n", "# nothing yet\n", "\u{FEFF}"] {
        check("wythoff", input, "", &[]);
    }
}

#[test]
fn json_is_told_that_it_is_not_read() {
    let cause = "line 1: JSON is not read; save the cases as CSV, or give one on each line\n";
    for json in [
        r#"{"a": 3, "b": 5}"#,
        r#"[{"a":3,"b":5},{"a":3,"b":4}]"#,
        r#"{"a":{"0":3},"b":{"0":5}}"#,
        r#"    "a" : 3,"#,
        "[[1,2],[3,5]]",
    ] {
        for command in ["wythoff", "wythoff --columns 1,2", "wythoff --columns a,b", "box"] {
            assert_eq!(run(command, json).stderr, cause, "{command}: {json}");
        }
        check("wythoff", format!("3,5\n{json}"), "B ?", &["line 2: JSON is not read"]);
    }
    check("wythoff", "{\"version\": 2}\nnote,a,b\n\"seed\": 7,3,5", "B", &[]);
}
