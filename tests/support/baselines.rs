//! The usual ways to get these answers, written for speed.
//!
//! docs/performance.md says where each fails. The Wythoff methods say whether a position is cold.
#![allow(dead_code)]

use num_bigint::BigUint;
use perfect_play::Outcome::{self, Draw, FirstPlayerWins as Win, SecondPlayerWins as Loss};

#[inline]
pub fn by_f64(a: u64, b: u64) -> bool {
    // Signed conversions are single instructions, and a judge's piles fit them.
    let golden_ratio = (1.0 + 5f64.sqrt()) / 2.0;
    (a.abs_diff(b) as i64 as f64 * golden_ratio) as i64 as u64 == a.min(b)
}

/// 27 digits of φ − 1 in three base-10⁹ limbs, for piles up to 10¹⁸.
#[inline]
pub fn by_decimal_limbs(a: u64, b: u64) -> bool {
    const BASE: u64 = 1_000_000_000;
    const PSI: [u64; 3] = [618_033_988, 749_894_848, 204_586_834];
    let gap = a.abs_diff(b);
    let (high, low) = (gap / BASE, gap % BASE);
    let carry = low * PSI[2] / BASE;
    let carry = (high * PSI[2] + low * PSI[1] + carry) / BASE;
    let carry = (high * PSI[1] + low * PSI[0] + carry) / BASE;
    gap + high * PSI[0] + carry == a.min(b)
}

#[inline]
pub fn by_u128_root(a: u64, b: u64) -> bool {
    let gap = u128::from(a.abs_diff(b));
    (gap + (5 * gap * gap).isqrt()) / 2 == a.min(b).into()
}

pub fn by_big_root(a: &BigUint, b: &BigUint) -> bool {
    let (smaller, larger) = (a.min(b), a.max(b));
    let gap = larger - smaller;
    ((&gap * &gap * 5u32).sqrt() + gap) >> 1u32 == *smaller
}

/// The classic Grundy values by marking every option of every cell.
pub fn grundy_by_plain_mex(side: usize) -> Vec<u32> {
    let mut values = vec![0u32; side * side];
    // Stamps spare the clearing of the marks.
    let mut seen_by = vec![usize::MAX; 2 * side];
    for (cell, (a, b)) in (0..side).flat_map(|a| (0..side).map(move |b| (a, b))).enumerate() {
        let mut mark = |value: u32| seen_by[value as usize] = cell;
        values[cell - b..cell].iter().for_each(|&value| mark(value));
        // Column b mirrors row b, which lies in one piece once it is known.
        if b < a {
            values[b * side..][..a].iter().for_each(|&value| mark(value));
        } else {
            (1..=a).for_each(|take| mark(values[cell - take * side]));
        }
        (1..=a.min(b)).for_each(|take| mark(values[cell - take * (side + 1)]));
        values[cell] = seen_by.iter().position(|&stamp| stamp != cell).unwrap() as u32;
    }
    values
}

/// The box game by memoised search, for limits up to 10⁹. One array serves every case.
pub struct MemoisedSearch {
    /// The case number times four, plus the outcome.
    memo: Vec<u32>,
    case: u32,
    limit: u64,
}

impl MemoisedSearch {
    const MOST_BOXES: usize = 31_624;
    const MOST_ITEMS: usize = 32;

    pub fn new() -> Self {
        Self { memo: vec![0; Self::MOST_BOXES * Self::MOST_ITEMS], case: 0, limit: 0 }
    }

    pub fn solve(&mut self, boxes: u64, items: u64, limit: u64) -> Outcome {
        (self.case, self.limit) = (self.case + 1, limit);
        self.search(boxes, items as u32)
    }

    fn search(&mut self, boxes: u64, items: u32) -> Outcome {
        if boxes.saturating_pow(items) >= self.limit {
            return Win;
        }
        if boxes == 1 && 1 << items >= self.limit {
            return Draw;
        }
        // The one-item shortcut: only boxes can be added, so parity decides.
        if items == 1 && boxes * boxes >= self.limit {
            return if (self.limit - boxes).is_multiple_of(2) { Win } else { Loss };
        }
        let slot = items as usize * Self::MOST_BOXES + boxes as usize;
        if self.memo[slot] / 4 == self.case {
            return [Win, Loss, Draw][self.memo[slot] as usize % 4];
        }
        // An item first: that branch is the shorter, and a win there spares the other.
        let outcome = match self.search(boxes, items + 1) {
            Loss => Win,
            with_item => match (with_item, self.search(boxes + 1, items)) {
                (_, Loss) => Win,
                (Win, Win) => Loss,
                _ => Draw,
            },
        };
        self.memo[slot] = self.case * 4 + outcome as u32;
        outcome
    }
}
