//! Rays that store the partner of every pile up to a bound.

use alloc::vec::Vec;

use super::placement::{Barred, first_free};
use crate::wythoff::classic::fixed_limb;
use crate::wythoff::grundy::bit_set::BitSet;
use crate::wythoff::grundy::try_zeroed;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct BoundedPiles {
    piles: usize,
    /// The partners of every pile for the value 0, then for 1, and so on.
    partners: Vec<u32>,
    /// How far the smaller pile of any pair of partners is from that of the cold pair with its gap.
    spread: u64,
}

impl BoundedPiles {
    /// For the piles below `piles` and the values below `values`. `None`, before any work, if memory
    /// runs out.
    pub(super) fn new(piles: usize, values: usize) -> Option<Self> {
        let partners = place_values(piles, values)?;
        let mut spread = 0;
        for ray in partners.chunks(piles) {
            for (pile, &partner) in (0..).zip(ray) {
                spread = spread.max(distance_from_cold(pile, partner.into()));
            }
        }
        Some(Self { piles, partners, spread })
    }

    /// For a pile and a value within the bounds.
    pub(super) fn partner(&self, pile: u64, value: usize) -> u64 {
        self.partners[value * self.piles + pile as usize].into()
    }

    /// The pile whose partner is `gap` larger, if that pile is within the bound.
    pub(super) fn pile_with_gap(&self, gap: u64, value: usize) -> Option<u64> {
        let centre = cold_smaller_pile(gap);
        let end = (centre + self.spread + 1).min(self.piles as u64);
        let mut nearby = centre.saturating_sub(self.spread)..end;
        nearby.find(|&pile| self.partner(pile, value) == pile + gap)
    }
}

/// How far the smaller of two piles is from that of the cold pair with their gap.
fn distance_from_cold(a: u64, b: u64) -> u64 {
    a.min(b).abs_diff(cold_smaller_pile(a.abs_diff(b)))
}

fn cold_smaller_pile(gap: u64) -> u64 {
    gap + fixed_limb::floor_times_psi(gap)
}

/// The partners of every pile, for each value in turn, by the rule of `placement.rs`.
fn place_values(piles: usize, values: usize) -> Option<Vec<u32>> {
    // The value g in row x has a gap from g − 2x to g + 2x, and a column that is x more.
    let mut used_gaps = UsedByValue::new(piles, values, 4 * piles)?;
    let mut used_columns = UsedByValue::new(piles, values, 5 * piles)?;
    let mut gaps_in_row = BitSet::new(2 * piles + values)?;
    // For each value, how many gaps from its least on are all used.
    let mut gaps_filled: Vec<u32> = try_zeroed(values)?;
    let mut partners: Vec<u32> = try_zeroed(piles * values)?;

    for row in 0..piles {
        for (value, filled) in gaps_filled.iter_mut().enumerate() {
            let least_gap = least_gap(piles, value);
            // A row has the value already if its mirror image, the column, has it.
            if row >= least_gap && used_columns.contains(value, row) {
                continue;
            }
            while used_gaps.contains(value, least_gap + *filled as usize) {
                *filled += 1;
            }
            let gap = first_free(least_gap + *filled as usize, |gap| Barred {
                by_gap: used_gaps.word_from(value, gap),
                by_column: used_columns.word_from(value, row + gap),
                by_row: gaps_in_row.word_from(gap),
            });
            used_gaps.insert(value, gap);
            used_columns.insert(value, row + gap);
            gaps_in_row.insert(gap);
            let ray = &mut partners[value * piles..][..piles];
            ray[row] = (row + gap) as u32;
            if let Some(mirror_image) = ray.get_mut(row + gap) {
                *mirror_image = row as u32;
            }
        }
        // Removing this row's gaps is quicker than clearing the whole set.
        for ray in partners.chunks_exact(piles) {
            gaps_in_row.remove((ray[row] as usize).saturating_sub(row));
        }
    }
    Some(partners)
}

/// No row below `piles` has `value` at a smaller gap, or in an earlier column.
fn least_gap(piles: usize, value: usize) -> usize {
    value.saturating_sub(2 * piles)
}

/// The lines that each value has used. A *line* is a gap in one such set, and a column in another.
///
/// Each value has `span` bits, which stand for the lines from its least gap on.
struct UsedByValue {
    bits: BitSet,
    piles: usize,
    span: usize,
}

impl UsedByValue {
    fn new(piles: usize, values: usize, span: usize) -> Option<Self> {
        Some(Self { bits: BitSet::new(values * span)?, piles, span })
    }

    fn contains(&self, value: usize, line: usize) -> bool {
        self.bits.contains(self.bit(value, line))
    }

    fn word_from(&self, value: usize, line: usize) -> u64 {
        self.bits.word_from(self.bit(value, line))
    }

    fn insert(&mut self, value: usize, line: usize) {
        self.bits.insert(self.bit(value, line));
    }

    fn bit(&self, value: usize, line: usize) -> usize {
        value * self.span + line - least_gap(self.piles, value)
    }
}
