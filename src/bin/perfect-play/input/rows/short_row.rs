//! A *short row* has only a case's numbers, below a header with more names: `3 5` below `a b moves`.
//!
//! Between blanks an empty cell leaves no word, so the cell that the row lacks may be one of the
//! case's: ` 12 9` has no `a`. Only the blanks can tell.

use super::text::{Record, Span};

/// How the names of a header stand between its blanks. The game's come first.
pub struct Spacing {
    names: Vec<Span>,
    has_single_blanks: bool,
}

impl Spacing {
    pub fn of(header: &Record) -> Self {
        Self { names: Span::all_in(header), has_single_blanks: has_single_blanks(header) }
    }

    /// Whether the numbers of this short row are those of the first names.
    pub fn shows_case_in(&self, row: &Record) -> bool {
        if has_single_blanks(row) {
            return true;
        }
        // `1234  9` is a whole row of `pile1 pile2 moves` too, whose 9 is below `pile2` by chance.
        if self.has_single_blanks && row.bare().split(' ').count() == self.names.len() {
            return false;
        }
        Span::all_in(row).iter().zip(&self.names).all(|(number, name)| number.is_below(name))
    }
}

/// One between any two words, and none in front.
fn has_single_blanks(record: &Record) -> bool {
    !record.bare().trim_end().split([' ', '\t']).any(str::is_empty)
}
