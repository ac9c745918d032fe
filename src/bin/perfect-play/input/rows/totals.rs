//! A row of totals has numbers in the game's columns, but is no case.

use super::text::cells::{is_one_of, without_remark};

const LABELS_OF_TOTALS: [&str; 4] = ["total", "totals", "subtotal", "grand total"];

/// In a later cell than the first, it is more likely a value than a label.
const SUM: &str = "sum";

pub fn is_row_of_totals(cells: &[&str]) -> bool {
    let starts_with_sum = cells.first().is_some_and(|cell| is_one_of(label_in(cell), &[SUM]));
    starts_with_sum || cells.iter().any(|cell| is_one_of(label_in(cell), &LABELS_OF_TOTALS))
}

/// A quick test for the fast path. It passes every label, and some other cells, such as `summer`.
#[inline]
pub fn may_be_label_of_totals(cell: &[u8]) -> bool {
    let Some(first_letter) = cell.iter().position(u8::is_ascii_alphabetic) else { return false };
    let initial = cell[first_letter].to_ascii_lowercase();
    let starts_with = |label: &str| {
        // The first letter rules out most cells, and quickly.
        let is_label = |start: &[u8]| start.eq_ignore_ascii_case(label.as_bytes());
        initial == label.as_bytes()[0]
            && cell[first_letter..].get(..label.len()).is_some_and(is_label)
    };
    starts_with(SUM) || LABELS_OF_TOTALS.into_iter().any(starts_with)
}

/// `**Total:**` and `Total (2 rows)` have the label `Total`.
fn label_in(cell: &str) -> &str {
    without_remark(cell).trim_matches([':', '*', ' '])
}
