//! Small questions about a cell, or about the cells of a record.

/// ASCII digits, and nothing else.
pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Any number, even one that no case may have, such as `-3.5`.
pub fn is_number(cell: &str) -> bool {
    // Without a digit, it would be `inf` or `NaN`.
    cell.parse::<f64>().is_ok() && cell.bytes().any(|byte| byte.is_ascii_digit())
}

/// In any letter case.
pub fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.iter().any(|listed| word.eq_ignore_ascii_case(listed))
}

/// The cell up to its first bracket.
pub fn without_remark(cell: &str) -> &str {
    cell.find(['(', '[']).map_or(cell, |at| &cell[..at]).trim()
}

/// A cell without the blanks and one pair of quotes around it.
pub fn unquote(cell: &str) -> &str {
    let cell = cell.trim();
    let inside = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.map_or(cell, str::trim)
}

/// How many cells there are, without the empty ones at the end.
pub fn filled_len(cells: &[&str]) -> usize {
    cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
}

/// The places, from 0, of the cells that pass the test.
pub fn places(cells: &[&str], test: impl Fn(&str) -> bool) -> Vec<usize> {
    (0..cells.len()).filter(|&place| test(cells[place])).collect()
}
