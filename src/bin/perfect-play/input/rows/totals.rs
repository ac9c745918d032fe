//! A row of totals has numbers in the game's columns, but is no case.

use super::text::cells::{is_one_of, without_remark};

const LABELS_OF_TOTALS: [&str; 4] = ["total", "totals", "subtotal", "grand total"];

pub fn is_row_of_totals(cells: &[&str]) -> bool {
    // In a later cell, `sum` is more likely a value than a label.
    let starts_with_sum =
        cells.first().is_some_and(|cell| label_in(cell).eq_ignore_ascii_case("sum"));
    starts_with_sum || cells.iter().any(|cell| is_one_of(label_in(cell), &LABELS_OF_TOTALS))
}

/// `**Total:**` and `Total (2 rows)` have the label `Total`.
fn label_in(cell: &str) -> &str {
    without_remark(cell).trim_matches([':', '*', ' '])
}
