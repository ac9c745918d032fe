//! The storage of a Grundy table.

use alloc::vec::Vec;

/// An integer type in which a grid keeps its values.
pub(super) trait Value: Copy + Eq {
    /// Marks a cell that has no value yet. It can be a value too, but only of the last cell.
    const EMPTY: Self;

    /// The value must fit.
    fn from_usize(value: usize) -> Self;

    fn to_usize(self) -> usize;
}

impl Value for u16 {
    const EMPTY: Self = Self::MAX;

    fn from_usize(value: usize) -> Self {
        value as u16
    }

    fn to_usize(self) -> usize {
        self.into()
    }
}

impl Value for u32 {
    const EMPTY: Self = Self::MAX;

    fn from_usize(value: usize) -> Self {
        value as u32
    }

    fn to_usize(self) -> usize {
        self as usize
    }
}

/// Values by row and column. There are at least as many rows as columns.
///
/// Swapping the piles does not change a value, so only the cells with column ≤ row are stored, row
/// after row. With three columns, they have these places:
///
/// ```text
/// 0
/// 1 2
/// 3 4 5
/// 6 7 8
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Grid<V> {
    pub(super) rows: usize,
    pub(super) columns: usize,
    values: Vec<V>,
}

impl<V: Value> Grid<V> {
    /// `None` if memory runs out. The table's limit keeps every place within 32 bits.
    pub(super) fn empty(rows: usize, columns: usize) -> Option<Self> {
        let cells = cells_above(rows, columns);
        let mut values = Vec::new();
        values.try_reserve_exact(cells).ok()?;
        values.resize(cells, V::EMPTY);
        Some(Self { rows, columns, values })
    }

    /// Exceeds every value: a cell's value is at most its row plus its column, or 1.
    pub(super) fn value_bound(&self) -> usize {
        self.rows + self.columns
    }

    /// The value of two piles, in either order.
    #[inline]
    pub(super) fn get(&self, (a, b): (usize, usize)) -> usize {
        self.values[self.place(a.max(b), a.min(b))].to_usize()
    }

    /// The column must be at most the row.
    #[inline]
    pub(super) fn set(&mut self, row: usize, column: usize, value: usize) {
        let place = self.place(row, column);
        self.values[place] = V::from_usize(value);
    }

    /// The column must be at most the row.
    #[inline]
    pub(super) fn is_empty(&self, row: usize, column: usize) -> bool {
        self.values[self.place(row, column)] == V::EMPTY
    }

    /// The stored cells of a row: those up to the main diagonal.
    #[inline]
    pub(super) fn row(&self, row: usize) -> &[V] {
        let start = self.place(row, 0);
        &self.values[start..start + row_len(row, self.columns)]
    }

    /// All the stored cells, by their places.
    pub(super) fn cells_mut(&mut self) -> &mut [V] {
        &mut self.values
    }

    /// The values of the stored cells above a cell, the nearest first.
    #[inline]
    pub(super) fn above(&self, row: usize, column: usize) -> impl Iterator<Item = usize> {
        let mut place = self.place(row, column);
        (column..row).rev().map(move |upper_row| {
            place -= row_len(upper_row, self.columns);
            self.values[place].to_usize()
        })
    }

    #[inline]
    fn place(&self, row: usize, column: usize) -> usize {
        cells_above(row, self.columns) + column
    }
}

/// How many cells of `row` are stored.
#[inline]
fn row_len(row: usize, columns: usize) -> usize {
    columns.min(row + 1)
}

/// How many cells are stored above `row`: a triangle, and then full rows.
#[inline]
fn cells_above(row: usize, columns: usize) -> usize {
    let side = row.min(columns);
    side * (side + 1) / 2 + (row - side) * columns
}
