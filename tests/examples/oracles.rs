//! Answers at the judges' limits, by sieves that use neither φ nor the library.

/// For each pile up to `max_pile`, the other pile of its cold position.
///
/// The least pile not yet used starts the next pair, and each pair's gap is `slack` + 1 more than the
/// one before.
pub fn cold_partners(max_pile: usize, slack: usize) -> Vec<usize> {
    let mut partners = vec![0; max_pile + 1];
    let mut gap = 0;
    for pile in 1..=max_pile {
        if partners[pile] == 0 {
            gap += slack + 1;
            partners[pile] = pile + gap;
            if pile + gap <= max_pile {
                partners[pile + gap] = pile;
            }
        }
    }
    partners
}

/// For each value up to `max_value`, and each x below `rows`, the y that gives that Grundy value.
///
/// A value goes to the first cell of its row that holds no smaller value, and that shares no column or
/// diagonal with an earlier cell of its own. The board is symmetric, so only y ≥ x is searched.
#[cfg(feature = "alloc")]
pub fn grundy_cells(rows: usize, max_value: usize) -> Vec<Vec<usize>> {
    const EMPTY: usize = usize::MAX;

    let mut cells: Vec<Vec<usize>> = Vec::new();
    for _ in 0..=max_value {
        let mut partners = vec![EMPTY; 2 * rows];
        let mut is_gap_used = vec![false; rows];
        let mut least_free_gap = 0;
        for x in 0..rows {
            if partners[x] != EMPTY {
                continue;
            }
            let mut y = x + least_free_gap;
            while is_gap_used[y - x] || partners[y] != EMPTY || cells.iter().any(|ys| ys[x] == y) {
                y += 1;
            }
            (partners[x], partners[y], is_gap_used[y - x]) = (y, x, true);
            while is_gap_used[least_free_gap] {
                least_free_gap += 1;
            }
        }
        cells.push(partners);
    }
    cells
}
