//! The placement rule as a machine with few states, for the values 0 to 2. It reads a letter for each
//! row, and writes one for each column. docs/strategy.md explains it.
//!
//! The machine sees a *window* of the row: the cells from some gap on, before which every value has
//! used every gap. No later cell lies in a column before the window.

use crate::wythoff::grundy::rays::placement::{Barred, first_free};

/// With a fourth value, too few runs repeat.
pub(crate) const VALUES: usize = 3;

/// The values in one column, or in the row that is its mirror image. Bit g stands for the value g.
pub(super) type Letter = u8;

/// One bit for each cell of the window. A test in `mod.rs` shows that they are enough.
type CellSet = u8;

pub(super) const WINDOW_CELLS: u32 = CellSet::BITS;

/// For each value, the cells of the window whose diagonal has it, and those whose column has it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct State {
    used_gaps: [CellSet; VALUES],
    used_columns: [CellSet; VALUES],
}

/// Each value's cell in the window. `None` if the row has the value as a mirror image.
pub(super) type Cells = [Option<u8>; VALUES];

/// What the machine does in one row.
pub(super) struct FilledRow {
    pub(super) cells: Cells,
    /// The column that leaves the window as the next row starts.
    pub(super) written: Letter,
    /// The column after it, if the window also moves on by one gap.
    pub(super) also_written: Option<Letter>,
}

impl State {
    /// Fills a row that has the values `mirrored` already, and moves on to the next.
    pub(super) fn step(&mut self, mirrored: Letter) -> FilledRow {
        let mut cells = [None; VALUES];
        let mut in_row: CellSet = 0;
        let is_missing = |value: &usize| (mirrored >> value) & 1 == 0;
        for value in (0..VALUES).filter(is_missing) {
            let cell = first_free(0, |cell| Barred {
                by_gap: (self.used_gaps[value] >> cell).into(),
                by_column: (self.used_columns[value] >> cell).into(),
                by_row: (in_row >> cell).into(),
            });
            self.used_gaps[value] |= 1 << cell;
            self.used_columns[value] |= 1 << cell;
            in_row |= 1 << cell;
            cells[value] = Some(cell as u8);
        }
        let written = self.leave_column();
        let is_first_gap_full = self.used_gaps.iter().all(|gaps| gaps & 1 == 1);
        let also_written = if is_first_gap_full { Some(self.leave_gap()) } else { None };
        FilledRow { cells, written, also_written }
    }

    /// The values in the column of the window's first cell.
    pub(super) fn first_column(&self) -> Letter {
        (0..VALUES).map(|value| (self.used_columns[value] & 1) << value).sum()
    }

    /// Moves the window on by one gap, and so by one more column, whose letter it returns.
    fn leave_gap(&mut self) -> Letter {
        self.used_gaps = self.used_gaps.map(|gaps| gaps >> 1);
        self.leave_column()
    }

    /// Moves the window on by one column, whose letter it returns.
    fn leave_column(&mut self) -> Letter {
        let letter = self.first_column();
        self.used_columns = self.used_columns.map(|columns| columns >> 1);
        letter
    }
}
