//! An oracle for the Grundy values 0, 1 and 2 at huge piles.
//!
//! Picture the position (x, y) as a cell of a table, in *row* x and *column* y. Its *gap* is y − x.
//! Each row has each value in one cell, and the cells of one value are its *ray*. The table is
//! symmetric, so a row gets its cell in one of two ways:
//!
//! - If an earlier row has the value at (y, x), row x has the *mirror image* (x, y).
//! - Otherwise the row gets a cell of its *own*, with y ≥ x. That is the first cell which has no
//!   smaller value, and whose gap and column the ray has not used.
//!
//! Nobody can fill 2⁶⁴ rows. Nivasch ("More on the Sprague-Grundy function for Wythoff's game",
//! 2009) starts a few rows early instead, from a made-up past with the right number of own cells.
//! That the made-up past is soon forgotten is a conjecture. So this method may test the library,
//! but not answer for it.

use std::ops::Range;

use super::generators::over_phi;

const VALUE_COUNT: usize = 3;

/// How many rows are filled first, for the made-up past to be forgotten.
const HEAD_START: u128 = 300;

/// The own cell in column y lies fewer than this many rows from row y/φ.
const ROW_MARGIN: u128 = 20;

/// Filling n rows looks at fewer gaps than n and this many more.
const SPARE_GAPS: usize = 9;

/// The cells of one value in some rows.
pub struct FarRay {
    rows: Range<u128>,
    /// For each row, the column of its cell, once that is known.
    columns: Vec<Option<u128>>,
    /// How many of the rows before `rows` have a cell of their own.
    earlier_own_cells: u128,
}

impl FarRay {
    /// The rays of the values 0, 1 and 2, which can be trusted in `rows`.
    pub fn values_to_2(rows: Range<u128>) -> Vec<Self> {
        // Near the origin, a made-up cell would have its mirror image within the rows.
        let is_near_origin = rows.start < 10 * HEAD_START;
        let first_row = if is_near_origin { 0 } else { rows.start - HEAD_START };

        let mut rays = Vec::new();
        for mut ray in Self::with_mirror_images(first_row..rows.end) {
            ray.place_own_cells(&rays);
            rays.push(ray);
        }
        rays
    }

    /// The other pile of the position that has `pile` and this ray's value.
    pub fn partner(&self, pile: u64) -> u128 {
        self.column_in(pile.into()).unwrap()
    }

    /// A ray for each value, which so far has only the mirror images of cells in earlier rows.
    fn with_mirror_images(rows: Range<u128>) -> Vec<Self> {
        if rows.start == 0 {
            return (0..VALUE_COUNT).map(|_| Self::empty(rows.clone())).collect();
        }
        // Each level of this recursion is φ times nearer to the origin.
        let source_of = |row: u128| u128::try_from(over_phi(&row.into())).unwrap();
        let source_rows = source_of(rows.start) - ROW_MARGIN..source_of(rows.end) + ROW_MARGIN;
        let sources = Self::values_to_2(source_rows);
        sources.iter().map(|source| source.mirrored_into(rows.clone())).collect()
    }

    fn empty(rows: Range<u128>) -> Self {
        let row_count = (rows.end - rows.start) as usize;
        Self { rows, columns: vec![None; row_count], earlier_own_cells: 0 }
    }

    /// The mirror images that this ray's cells have in `rows`, which lie φ times as far out.
    fn mirrored_into(&self, rows: Range<u128>) -> Self {
        let mut image = Self::empty(rows.clone());
        let mut own_cells_in_earlier_columns = self.earlier_own_cells;
        for row in self.rows.clone() {
            let column = self.column_in(row).unwrap();
            image.set(column, row);
            if row <= column && column < rows.start {
                own_cells_in_earlier_columns += 1;
            }
        }
        // Each of those gives an earlier row a mirror image, except the one cell with equal piles.
        let earlier_mirror_images = own_cells_in_earlier_columns - 1;
        image.earlier_own_cells = rows.start - earlier_mirror_images;
        image
    }

    /// Gives a cell of its own to each row that has no mirror image.
    ///
    /// In the made-up past, the earlier own cells have used the gaps 0, 1, 2 and so on, and no
    /// column that matters. So here, gaps count from the first that they have left, and columns
    /// from where that gap meets the first row.
    fn place_own_cells(&mut self, smaller_values: &[Self]) {
        let row_count = self.columns.len();
        let mut is_gap_used = vec![false; row_count + SPARE_GAPS];
        let mut is_column_used = vec![false; 2 * row_count + SPARE_GAPS];
        let mut least_unused_gap = 0;

        for (row_index, row) in self.rows.clone().enumerate() {
            if self.column_in(row).is_some() {
                continue;
            }
            let column_at = |gap: usize| row + self.earlier_own_cells + gap as u128;
            let has_smaller_value =
                |column| smaller_values.iter().any(|ray| ray.column_in(row) == Some(column));

            let mut gap = least_unused_gap;
            while is_gap_used[gap]
                || is_column_used[row_index + gap]
                || has_smaller_value(column_at(gap))
            {
                gap += 1;
            }

            let column = column_at(gap);
            self.set(row, column);
            self.set(column, row);
            is_gap_used[gap] = true;
            is_column_used[row_index + gap] = true;
            while is_gap_used[least_unused_gap] {
                least_unused_gap += 1;
            }
        }
    }

    fn column_in(&self, row: u128) -> Option<u128> {
        self.columns[(row - self.rows.start) as usize]
    }

    /// Ignores a cell outside the ray's rows.
    fn set(&mut self, row: u128, column: u128) {
        if self.rows.contains(&row) {
            self.columns[(row - self.rows.start) as usize] = Some(column);
        }
    }
}
