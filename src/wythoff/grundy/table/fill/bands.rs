//! The cells from which a move on both piles reaches one value.
//!
//! A cell with the value is in reach from a *band* of the later cells: those in its row or below
//! whose gap, row − column, is within the slack of its own. Bands that touch are joined, and with
//! much slack nearly all do. docs/strategy.md shows why they keep their order.

use alloc::vec::Vec;
use core::ops::Range;

#[derive(Clone, Copy)]
struct Band {
    /// The cell at which the band's upper edge starts.
    row: usize,
    column: usize,
    /// The first gap past the band's lower edge.
    end_gap: usize,
}

pub(super) struct Bands {
    slack: usize,
    /// From the top of a column to its foot.
    list: Vec<Band>,
}

impl Bands {
    /// Has room for a band from each column, so the list never grows. `None` if memory runs out.
    pub(super) fn new(columns: usize, slack: usize) -> Option<Self> {
        let mut list = Vec::new();
        list.try_reserve_exact(columns).ok()?;
        Some(Self { slack, list })
    }

    /// Starts on a new value, which stands in `row` of column 0.
    #[inline]
    pub(super) fn restart(&mut self, row: usize) {
        self.list.clear();
        self.list.push(self.band_of(row, 0));
    }

    /// Finds the first of `rows` that is free and in no band, and adds the band of that cell. Each
    /// call must be for a later column than the last.
    #[inline]
    pub(super) fn claim_first(
        &mut self,
        rows: Range<usize>,
        column: usize,
        is_free: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        let mut row = rows.start;
        // How many bands lie above `row`.
        let mut passed = 0;
        while row < rows.end {
            if self.starts_by(passed, row, column) {
                row = row.max(self.end_row(passed, column));
                // This band may have grown into the one above it.
                if passed > 0 && self.starts_by(passed, self.end_row(passed - 1, column), column) {
                    self.list[passed - 1].end_gap = self.list.remove(passed).end_gap;
                } else {
                    passed += 1;
                }
            } else if is_free(row) {
                self.add(passed, row, column);
                return Some(row);
            } else {
                row += 1;
            }
        }
        None
    }

    /// Adds the band of a cell that has `above` bands above it, or joins it to one that it touches.
    #[inline]
    fn add(&mut self, above: usize, row: usize, column: usize) {
        let new = self.band_of(row, column);
        if self.starts_by(above, column + new.end_gap, column) {
            self.list[above] = Band { end_gap: self.list[above].end_gap, ..new };
        } else if above > 0 && self.end_row(above - 1, column) == row {
            self.list[above - 1].end_gap = new.end_gap;
        } else {
            self.list.insert(above, new);
        }
    }

    #[inline]
    fn band_of(&self, row: usize, column: usize) -> Band {
        Band { row, column, end_gap: row - column + self.slack + 1 }
    }

    /// Whether there is a band at `index`, which in `column` starts in `row` or above.
    #[inline]
    fn starts_by(&self, index: usize, row: usize, column: usize) -> bool {
        let Some(band) = self.list.get(index) else { return false };
        // The upper edge stays level for `slack` columns, and then follows a diagonal.
        band.row + (column - band.column).saturating_sub(self.slack) <= row
    }

    /// The first row of `column` below the band at `index`.
    #[inline]
    fn end_row(&self, index: usize, column: usize) -> usize {
        column + self.list[index].end_gap
    }
}
