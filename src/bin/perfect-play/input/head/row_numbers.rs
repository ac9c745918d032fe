//! Notices row numbers that have no name in the header, as R and pandas write them.
//!
//! Each name then stands for the cell after its own: below `a,b,winner`, the row `"1",3,5,` is (3, 5).

use super::rows::Layout;
use super::text::cells::is_digits;
use super::text::{Record, Separator};
use super::values::is_number_or_placeholder;

/// Where a header has its names.
#[derive(Clone, Copy)]
pub struct Extent {
    pub line: u64,
    pub cells: usize,
    /// The blanks before its first name.
    pub indent: usize,
}

impl Extent {
    /// Whether the row has a cell in front that the header may lack.
    pub fn lacks_first_cell_of<const N: usize>(self, row: &Record, layout: &Layout<N>) -> bool {
        self.has_one_cell_less_than(&layout.cells(row))
            || self.starts_after_first_cell_of(row, layout)
    }

    /// Whether the row's numbers may each stand one cell further on than their names.
    pub fn may_be_shifted_in<const N: usize>(self, row: &Record, layout: &Layout<N>) -> bool {
        let cells = layout.cells(row);
        if self.starts_after_first_cell_of(row, layout) {
            return cells.len() > N;
        }
        let is_value = |cell: &&str| is_number_or_placeholder(cell);
        let has_values =
            layout.columns.iter().all(|place| cells.get(place + 1).is_some_and(is_value));
        // A row may have a label in place of a number. If it is refused anyway, that does no harm.
        self.has_one_cell_less_than(&cells)
            && has_values
            && (is_digits(cells[0]) || layout.has_case(row))
    }

    fn has_one_cell_less_than(self, row: &[&str]) -> bool {
        row.len() == self.cells + 1
    }

    /// Between blanks, the number of cells says little: a name may have two words, and a cell none.
    fn starts_after_first_cell_of<const N: usize>(self, row: &Record, layout: &Layout<N>) -> bool {
        layout.separator == Separator::Blanks && row.end_of_first_word() <= self.indent
    }
}
