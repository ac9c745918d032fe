//! What the games' names share.

/// The names of a game's `N` columns.
pub trait Names<const N: usize> {
    /// The cell of each of a case's numbers, if `cells` name them all beyond doubt.
    fn columns(&self, cells: &[&str]) -> Option<[usize; N]>;

    /// Whether `word` can label a number, as in `a=3`.
    fn is_label(&self, word: &str) -> bool;

    /// Whether a title suggests another order than the game's.
    fn title_misorders(&self, title: &str) -> bool;

    /// Whether a comment suggests another order than the game's.
    fn comment_misorders(&self, comment: &str) -> bool;
}

/// Whether the cell is `name`, perhaps with a remark in brackets, as in `a (stones)`.
pub fn is_just(cell: &str, name: &str) -> bool {
    without_remark(cell).trim().eq_ignore_ascii_case(name)
}

pub fn without_remark(cell: &str) -> &str {
    cell.find(['(', '[']).map_or(cell, |at| &cell[..at])
}
