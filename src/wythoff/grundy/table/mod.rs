//! Tables of Grundy values, and the look-ups in them.

mod fill;
mod grid;

use core::fmt;

use super::out_of_range::{OutOfRange, Outside};
use crate::wythoff::moves::Move;
use crate::wythoff::rules::Rules;
use fill::{filled_grid, useful_slack};
use grid::{Grid, Value};

/// One GiB of values at most. It also keeps every value, and every sum of a few sides, within `u32`.
const CELL_LIMIT: u64 = 1 << 28;

/// The Grundy values of a rectangle of positions. Needs the feature `alloc`.
///
/// A position's Sprague-Grundy value, or *nimber*, is the least number that no move from it reaches,
/// so it is 0 if the player to move loses, and else larger. The same holds for the XOR of the values of
/// several boards that are played at once. In misère play (0, 0) has the value 1, and values do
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
/// let win = table.move_to(2, 7, wanted)?.expect("the first board has the higher value");
/// let (a, b) = Game::CLASSIC.play(2, 7, win)?;
/// assert_eq!(table.get(a, b), Some(wanted));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct GrundyTable {
    rules: Rules,
    max_a: u64,
    max_b: u64,
    values: Values,
}

/// Every square table within the limit has short values. Only a long, thin one needs more.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Values {
    Short(Grid<u16>),
    Long(Grid<u32>),
}

impl GrundyTable {
    pub(crate) fn new(rules: Rules, max_a: u64, max_b: u64) -> Result<Self, TableTooLarge> {
        let refusal = TableTooLarge { max_a, max_b, cell_limit: CELL_LIMIT };
        if refusal.is_past_limit() {
            return Err(refusal);
        }
        // A value is at most the sum of its piles, or 1.
        let values = if max_a + max_b <= u16::MAX.into() {
            Values::Short(filled_grid(rules, max_a, max_b).ok_or(refusal)?)
        } else {
            Values::Long(filled_grid(rules, max_a, max_b).ok_or(refusal)?)
        };
        Ok(Self { rules, max_a, max_b, values })
    }

    /// The largest first and second pile that the table covers, as they were given.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::Game;
    ///
    /// assert_eq!(Game::CLASSIC.grundy_table(5, 3)?.max_piles(), (5, 3));
    /// # Ok::<(), perfect_play::wythoff::TableTooLarge>(())
    /// ```
    #[must_use]
    pub fn max_piles(&self) -> (u64, u64) {
        (self.max_a, self.max_b)
    }

    /// The Grundy value of piles `a` and `b`, or `None` if they are outside the table.
    ///
    /// # Examples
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
    #[inline]
    pub fn get(&self, a: u64, b: u64) -> Option<u64> {
        if a > self.max_a || b > self.max_b {
            return None;
        }
        let piles = (a as usize, b as usize);
        let value = match &self.values {
            Values::Short(grid) => grid.get(piles),
            Values::Long(grid) => grid.get(piles),
        };
        Some(value as u64)
    }

    /// A move from piles `a` and `b` to a position with the Grundy value `value` (which move is
    /// unspecified), or `None` if no move reaches that value.
    ///
    /// Every value below the position's own can be reached, and so can some higher ones.
    ///
    /// # Limits and cost
    ///
    /// Costs at most one look-up for each legal move.
    ///
    /// # Errors
    ///
    /// [`OutOfRange`] if the piles are outside the table. Any `value` may be asked for.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::{Game, Move};
    ///
    /// let table = Game::CLASSIC.grundy_table(5, 5)?;
    /// assert_eq!(table.move_to(0, 5, 2), Ok(Some(Move { take_a: 0, take_b: 3 })));
    /// assert!(table.move_to(3, 5, 6)?.is_some()); // from 0 up to 6
    /// assert_eq!(table.move_to(3, 5, 0), Ok(None)); // never to the same value
    /// assert!(table.move_to(0, 6, 0).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn move_to(&self, a: u64, b: u64, value: u64) -> Result<Option<Move>, OutOfRange> {
        let Self { max_a, max_b, .. } = *self;
        if a > max_a || b > max_b {
            return Err(OutOfRange(Outside::Table { a, b, max_a, max_b }));
        }
        let piles = (a as usize, b as usize);
        // No cell has a value past `usize`.
        let Ok(value) = usize::try_from(value) else { return Ok(None) };
        let amounts = match &self.values {
            Values::Short(grid) => find_move(grid, self.rules, piles, value),
            Values::Long(grid) => find_move(grid, self.rules, piles, value),
        };
        Ok(amounts.map(|(take_a, take_b)| Move { take_a: take_a as u64, take_b: take_b as u64 }))
    }
}

/// The amounts that some move to `value` takes. It tries one kind of move at a time, which the benchmark
/// "grundy moves" shows to be quicker than stepping through [`Rules::moves`].
fn find_move<V: Value>(
    grid: &Grid<V>,
    rules: Rules,
    (a, b): (usize, usize),
    value: usize,
) -> Option<(usize, usize)> {
    let slack = useful_slack(rules, grid);
    let from_a = (0..a).map(|left| (a - left, 0));
    let from_b = (0..b).map(|left| (0, b - left));
    let from_both = (1..a.min(b + slack) + 1).flat_map(|take_a| {
        let least = take_a.saturating_sub(slack).max(1);
        let most = b.min(take_a + slack);
        (least..most + 1).map(move |take_b| (take_a, take_b))
    });
    let mut moves = from_b.chain(from_a).chain(from_both);
    moves.find(|&(take_a, take_b)| grid.get((a - take_a, b - take_b)) == value)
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
        let side_a = self.max_a.saturating_add(1);
        let side_b = self.max_b.saturating_add(1);
        side_a.saturating_mul(side_b) > self.cell_limit
    }
}
