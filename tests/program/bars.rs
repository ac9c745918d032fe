//! The rules of docs/program.md for cells between bars.

use crate::run::check;

#[test]
fn in_markdown_a_bar_at_either_edge_of_any_line_is_no_cell() {
    let edges = [("", ""), ("|", ""), ("", "|"), ("|", "|"), ("  | ", " |  ")];
    for (before_names, after_names) in edges {
        for (before, after) in edges {
            let header = format!("{before_names}a|b|id|c{after_names}");
            let table = format!("{header}\n-|-|-|-\n{before}3|5|1|7{after}\n|3|4|2||");
            for game in ["wythoff", "wythoff --columns 1,2", "wythoff --columns a,b"] {
                check(game, &table, "B A", &[]);
            }
        }
    }
}

#[test]
fn elsewhere_a_bar_at_one_edge_borders_an_empty_cell() {
    for table in [
        // As pandas, sqlite3 and psql write them.
        "|a|b|note\n0|3|5|",
        "tag|a|b|note\n|3|5|",
        " tag | a | b | c\n-----+---+---+---\n     | 3 | 5 | 7",
        // A bar and a blank are a frame even here.
        "id | a | b | r\n| 1 | 3 | 5 | |",
    ] {
        check("wythoff", table, "B", &[]);
        check("wythoff --columns 2,3", table, "B", &[]);
    }
    check("wythoff --columns 2,3", "|3|5|7", "B", &[]);
}

#[test]
fn a_backslash_keeps_a_bar_in_its_cell() {
    check("wythoff --columns 2,3", "| \\|x\\| | 3 | 5 | y\\| |\n|z|3|4|\\||", "B A", &[]);
    check("wythoff", "note,a,b\nC:\\,3,5", "B", &[]);
}

#[test]
fn in_markdown_a_bar_in_a_note_is_harmless_unless_it_may_have_moved_a_number() {
    check("wythoff", "|id|a|b|note|\n|-|-|-|-|\n|1|3|5|x|y|\n|2|3|4|x|y|z|", "B A", &[]);
    let table = "|note|id|a|b|\n|-|-|-|-|\n|x|1|3|5|\n|x|y|2|3|5|";
    check("wythoff", table, "B ?", &["line 4: expected 4 cells"]);
    check("wythoff", "|note|id|a|b|\n|-|-|-|-|\n|x|y|2|3|5|", "?", &["line 3: expected 4 cells"]);
}

#[test]
fn bars_separate_a_plain_list() {
    // Enough rows for the fast path.
    for rows in ["3|5\n3|4\n", "| 3 | 5 |\n| 3 | 4 |\n", "│ 3 │ 5 │\n│ 3 │ 4 │\n"] {
        check("wythoff", rows.repeat(10), "B A ".repeat(10).trim_end(), &[]);
    }
    let message = "line 2: the numbers are separated by commas, but by bars";
    check("wythoff", "3|5\n3,4", "B ?", &[message]);
}

#[test]
fn a_drawn_table_is_read_as_one_of_bars() {
    let table = "┌────┬───┬───┐\n│ id │ a │ b │\n├────┼───┼───┤\n│ 1  │ 3 │ 5 │\n└────┴───┴───┘";
    check("wythoff", table, "B", &[]);
    check("wythoff --columns 2,3", table, "B", &[]);
}
