//! The storage of a Grundy table.

use alloc::vec::Vec;

use crate::wythoff::grundy::try_zeroed;

/// Values by row and column, four bytes each. There are at least as many rows as columns.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Grid {
    pub(super) rows: usize,
    pub(super) columns: usize,
    values: Vec<u32>,
}

impl Grid {
    pub(super) fn zeroed(rows: usize, columns: usize) -> Option<Self> {
        Some(Self { rows, columns, values: try_zeroed(rows.checked_mul(columns)?)? })
    }

    /// Exceeds every value: a cell's value is at most its row plus its column, or 1.
    pub(super) fn value_bound(&self) -> usize {
        self.rows + self.columns
    }

    pub(super) fn get(&self, row: usize, column: usize) -> usize {
        self.values[row * self.columns + column] as usize
    }

    pub(super) fn set(&mut self, row: usize, column: usize, value: usize) {
        self.values[row * self.columns + column] = value as u32;
    }
}
