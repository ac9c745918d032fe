//! Small Grundy values at huge piles, by Nivasch's method ("More on the Sprague-Grundy function for
//! Wythoff's game", 2009): start some rows early, from a made-up past with the right number of cells.
//! That the start is soon forgotten is a conjecture, so this may test the library but not answer for it.

use std::ops::Range;

use super::generators::cold_pair_by_root;

const HEAD_START: u128 = 300;

/// The cells of one value in some rows.
pub struct FarRay {
    first_row: u128,
    /// For each row, the other pile of its cell.
    partners: Vec<Option<u128>>,
    /// How many cells on or above the main diagonal the earlier rows have.
    earlier_cells: u128,
}

impl FarRay {
    /// The rays of the values 0, 1 and 2, which can be trusted in `rows`.
    pub fn values_to_2(rows: Range<u128>) -> Vec<Self> {
        // Near the origin, a made-up cell would have its mirror image within the rows.
        let first_row = if rows.start < 10 * HEAD_START { 0 } else { rows.start - HEAD_START };
        let mut rays: Vec<Self> = Vec::new();
        for mut ray in Self::mirror_images(first_row..rows.end) {
            ray.fill(&rays);
            rays.push(ray);
        }
        rays
    }

    /// Rays that have only the images of cells in earlier rows, which lie near `rows`/φ.
    fn mirror_images(rows: Range<u128>) -> Vec<Self> {
        let partners = vec![None; (rows.end - rows.start) as usize];
        let empty = || Self { first_row: rows.start, partners: partners.clone(), earlier_cells: 0 };
        if rows.start == 0 {
            return vec![empty(), empty(), empty()];
        }
        let over_phi = |x: u128| u128::try_from(cold_pair_by_root(&x.into()).0).unwrap() - x;
        let sources = Self::values_to_2(over_phi(rows.start) - 20..over_phi(rows.end) + 20);
        let images_of = |source: &Self| {
            let (mut ray, mut images_before) = (empty(), source.earlier_cells);
            for (x, y) in (source.first_row..).zip(source.partners.iter().flatten().copied()) {
                images_before += u128::from(x <= y && y < rows.start);
                ray.set(y, x);
            }
            // A row has a cell of its own or a mirror image. The cell on the diagonal has no image.
            Self { earlier_cells: rows.start - (images_before - 1), ..ray }
        };
        sources.iter().map(images_of).collect()
    }

    /// The made-up past has used the first gaps, and no column that matters.
    fn fill(&mut self, smaller_values: &[Self]) {
        let len = self.partners.len();
        let (mut used_gaps, mut used_columns) = (vec![false; len + 9], vec![false; 2 * len + 9]);
        let mut least_gap = 0;
        for (row, x) in (0..len).zip(self.first_row..) {
            if self.partners[row].is_none() {
                let y = |gap: usize| x + self.earlier_cells + gap as u128;
                let is_free = |&gap: &usize| {
                    let is_taken =
                        smaller_values.iter().any(|ray| ray.partners[row] == Some(y(gap)));
                    !used_gaps[gap] && !used_columns[row + gap] && !is_taken
                };
                let gap = (least_gap..).find(is_free).unwrap();
                let y = y(gap);
                self.set(x, y);
                self.set(y, x);
                (used_gaps[gap], used_columns[row + gap]) = (true, true);
                least_gap = (least_gap..).find(|&gap| !used_gaps[gap]).unwrap();
            }
        }
    }

    fn set(&mut self, pile: u128, partner: u128) {
        if (self.first_row..self.first_row + self.partners.len() as u128).contains(&pile) {
            self.partners[(pile - self.first_row) as usize] = Some(partner);
        }
    }

    pub fn partner(&self, pile: u64) -> u128 {
        self.partners[(u128::from(pile) - self.first_row) as usize].unwrap()
    }
}
