//! Tables of Grundy values. docs/strategy.md explains the two ways in which they are filled.

mod grid;
mod tiles;
mod wide_slack;

use core::fmt;

use crate::wythoff::solver::{Move, Rules};
use grid::Grid;

/// One GiB of values. It also keeps every value, and every sum of a few sides, within `u32`.
const CELL_LIMIT: u64 = 1 << 28;

/// The Grundy values of a rectangle of positions. Needs the feature `alloc`.
///
/// A position's Sprague-Grundy value, or *nimber*, is the least number that no move from it reaches,
/// so it is 0 just when the position is cold. In normal play, several boards played at once are cold
/// just when the XOR of their values is 0. In misère play (0, 0) has the value 1, and values do
/// **not** add up that way.
///
/// Made by [`Game::grundy_table`](crate::wythoff::Game::grundy_table), which states the limit and the cost.
///
/// ```
/// use perfect_play::wythoff::Game;
///
/// // Two boards, (2, 7) and (4, 4): win by giving the first the value of the second.
/// let table = Game::CLASSIC.grundy_table(10, 10)?;
/// let wanted = table.get(4, 4).unwrap();
/// let (a, b) = Game::CLASSIC.play(2, 7, table.move_to(2, 7, wanted).unwrap())?;
/// assert_eq!(table.get(a, b), Some(wanted));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct GrundyTable {
    rules: Rules,
    max_a: u64,
    max_b: u64,
    grid: Grid,
}

impl GrundyTable {
    pub(crate) fn new(rules: Rules, max_a: u64, max_b: u64) -> Result<Self, TableTooLarge> {
        let refusal = TableTooLarge { max_a, max_b, cell_limit: CELL_LIMIT };
        if refusal.is_past_limit() {
            return Err(refusal);
        }
        // The game is symmetric, so the shorter side can always be the columns.
        let side = |max: u64| usize::try_from(max + 1).map_err(|_| refusal);
        let (rows, columns) = (side(max_a.max(max_b))?, side(max_a.min(max_b))?);
        // No two amounts differ by as much as the longer side.
        let slack = usize::try_from(rules.slack).map_or(rows, |slack| slack.min(rows));

        let mut grid = Grid::zeroed(rows, columns).ok_or(refusal)?;
        grid.set(0, 0, usize::from(rules.misere));
        if columns == 1 {
            // One pile is a Nim heap, but misère play swaps its first two values.
            (1..rows)
                .for_each(|row| grid.set(row, 0, if row == 1 && rules.misere { 0 } else { row }));
        } else if slack < columns {
            tiles::fill(&mut grid, slack).ok_or(refusal)?;
        } else {
            wide_slack::fill(&mut grid, slack).ok_or(refusal)?;
        }
        Ok(Self { rules, max_a, max_b, grid })
    }

    /// The Grundy value of piles `a` and `b`, or `None` outside the table. Takes constant time.
    ///
    /// ```
    /// use perfect_play::wythoff::Game;
    ///
    /// let table = Game::CLASSIC.grundy_table(3, 5)?;
    /// assert_eq!(table.get(3, 5), Some(0));
    /// assert_eq!(table.get(3, 3), Some(6));
    /// assert_eq!(table.get(5, 3), None);
    /// # Ok::<(), perfect_play::wythoff::TableTooLarge>(())
    /// ```
    #[must_use]
    pub fn get(&self, a: u64, b: u64) -> Option<u64> {
        if a > self.max_a || b > self.max_b {
            return None;
        }
        let (row, column) = if self.max_a >= self.max_b { (a, b) } else { (b, a) };
        Some(self.grid.get(row as usize, column as usize) as u64)
    }

    /// A move from piles `a` and `b` to a position with the Grundy value `value` (which move is
    /// unspecified).
    ///
    /// Every value below the position's own can be reached, and so can some higher ones. `None` if
    /// no move reaches `value`, or outside the table. Costs one look-up for each legal move.
    ///
    /// ```
    /// use perfect_play::wythoff::{Game, Move};
    ///
    /// let table = Game::CLASSIC.grundy_table(5, 5)?;
    /// assert_eq!(table.move_to(0, 5, 2), Some(Move { take_a: 0, take_b: 3 }));
    /// assert!(table.move_to(3, 5, 6).is_some()); // from 0 up to 6
    /// assert_eq!(table.move_to(3, 5, 0), None); // never to the same value
    /// # Ok::<(), perfect_play::wythoff::TableTooLarge>(())
    /// ```
    #[must_use]
    pub fn move_to(&self, a: u64, b: u64, value: u64) -> Option<Move> {
        self.get(a, b)?;
        self.rules
            .moves(a, b)
            .find(|next| self.get(a - next.take_a, b - next.take_b) == Some(value))
    }
}

/// Leaves out the values, of which there may be millions.
impl fmt::Debug for GrundyTable {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("GrundyTable")
            .field("rules", &self.rules)
            .field("max_a", &self.max_a)
            .field("max_b", &self.max_b)
            .finish_non_exhaustive()
    }
}

/// A Grundy table has more cells than the limit, or its memory cannot be had. Needs the feature
/// `alloc`.
///
/// ```
/// use perfect_play::wythoff::Game;
///
/// let refusal = Game::CLASSIC.grundy_table(20_000, 30_000).unwrap_err();
/// assert_eq!((refusal.max_a, refusal.max_b), (20_000, 30_000));
/// assert_eq!(
///     refusal.to_string(),
///     "a Grundy table up to piles 20000 and 30000 is past the limit of 268435456 cells",
/// );
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error(
    "a Grundy table up to piles {max_a} and {max_b} {} the limit of {cell_limit} cells",
    if self.is_past_limit() { "is past" } else { "does not fit in memory, though it is within" }
)]
#[non_exhaustive]
pub struct TableTooLarge {
    /// The largest first pile asked for.
    pub max_a: u64,
    /// The largest second pile asked for.
    pub max_b: u64,
    /// The most cells, (`max_a` + 1) × (`max_b` + 1), that a table may have.
    pub cell_limit: u64,
}

impl TableTooLarge {
    fn is_past_limit(&self) -> bool {
        self.max_a.saturating_add(1).saturating_mul(self.max_b.saturating_add(1)) > self.cell_limit
    }
}
