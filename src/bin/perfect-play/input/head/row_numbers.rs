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
    indent: usize,
    /// No blank in it is padding, so a row's blanks may each end a cell too.
    is_unpadded: bool,
}

impl Extent {
    pub fn of(header: &Record, cells: usize) -> Self {
        let indent = if header.is_comment() { 0 } else { header.indent() };
        let is_unpadded = !header.text.contains("  ") && !header.text.ends_with(' ');
        Self { line: header.line, cells, indent, is_unpadded }
    }

    /// Whether the row has a cell in front that the header may lack.
    pub fn lacks_first_cell_of<const N: usize>(self, row: &Record, layout: &Layout<N>) -> bool {
        self.has_one_cell_less_than(row, layout, |_| true)
            || self.starts_after_first_cell_of(row, layout)
    }

    /// Whether the row's numbers may each stand one cell further on than their names.
    pub fn may_be_shifted_in<const N: usize>(self, row: &Record, layout: &Layout<N>) -> bool {
        if self.starts_after_first_cell_of(row, layout) {
            return layout.cells(row).len() > N;
        }
        self.has_one_cell_less_than(row, layout, |cells| {
            let is_value = |cell: &&str| is_number_or_placeholder(cell);
            let has_values =
                layout.columns.iter().all(|place| cells.get(place + 1).is_some_and(is_value));
            // A row may have a label in place of a number. If it is refused anyway, that does no harm.
            has_values && (is_digits(cells[0]) || layout.has_case(row))
        })
    }

    /// Whether the row can be split into one cell more than the header has, which pass the `test`.
    fn has_one_cell_less_than<const N: usize>(
        self,
        row: &Record,
        layout: &Layout<N>,
        test: impl Fn(&[&str]) -> bool,
    ) -> bool {
        let passes = |cells: Vec<&str>| cells.len() == self.cells + 1 && test(&cells);
        // R writes an empty cell as nothing, so `"1" 3 5 ` has four cells. Splitting at tabs keeps
        // the empty ones. The row's own tabs may only align it.
        let may_have_empty_cells = layout.separator == Separator::Blanks
            && self.is_unpadded
            && row.indent() == 0
            && !row.text.contains('\t');
        passes(layout.cells(row))
            || (may_have_empty_cells
                && Separator::Tabs.cells(&row.text.replace(' ', "\t")).is_some_and(passes))
    }

    /// Between blanks, the number of cells says little: a name may have two words, and a cell none.
    fn starts_after_first_cell_of<const N: usize>(self, row: &Record, layout: &Layout<N>) -> bool {
        layout.separator == Separator::Blanks && row.end_of_first_word() <= self.indent
    }
}
