//! The classic game's small Grundy values, which lie along the two rays of the cold positions.

mod all_piles;
mod bounded_piles;
mod placement;

use core::fmt;

use super::out_of_range::{OutOfRange, Outside};
use crate::wythoff::moves::Move;
use all_piles::AllPiles;
use bounded_piles::BoundedPiles;

/// Half a GiB of partners. It also keeps every partner, and the number of every bit, within `u32`.
const ENTRY_LIMIT: u64 = 1 << 27;

/// The cost of an entry grows with its value.
const VALUE_LIMIT: u64 = 1000;

/// The classic game's small Grundy values, far past the reach of a [`GrundyTable`](super::GrundyTable).
/// Needs the feature `alloc`.
///
/// Each pile has just one *partner* with which it has a given Grundy value. On a board, those pairs lie
/// along two rays from the corner, and this type knows them. That is enough to play several games at
/// once, where one board is huge and the other games have small values. The guide has
/// [a recipe](crate::docs::guide#a-board-beside-box-games).
///
/// | Made by | Piles | Values | A look-up |
/// |---|---|---|---|
/// | [`new`](Self::new) | up to millions | up to 1000 | reads an array |
/// | [`for_all_piles`](Self::for_all_piles) | every `u64` | 0, 1 and 2 | searches a tree |
///
/// ```
/// use perfect_play::wythoff::{Game, GrundyRays};
///
/// // Beside a Nim heap of 5, win by giving the board the value 5.
/// let rays = GrundyRays::new(100_000, 7)?;
/// let win = rays.move_to(60_000, 100_000, 5)?.expect("the board has a higher value");
/// let (a, b) = Game::CLASSIC.play(60_000, 100_000, win)?;
/// assert_eq!(rays.get(a, b)?, Some(5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct GrundyRays {
    max_pile: u64,
    max_value: u64,
    partners: Partners,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Partners {
    Bounded(BoundedPiles),
    AllPiles(AllPiles),
}

impl GrundyRays {
    /// The partners of the piles from 0 to `max_pile`, for the values from 0 to `max_value`.
    ///
    /// # Limits and cost
    ///
    /// There is an entry for each pile and value. The values may go up to 1000, and the entries up
    /// to 2²⁷. So piles to 10⁷ can have values to 12, and piles to 10⁶ values to 133.
    ///
    /// An entry takes 4 bytes, and a little over 5 while the rays are made. The time is linear in
    /// `max_pile`, and [performance](crate::docs::performance) gives it for each entry.
    ///
    /// # Errors
    ///
    /// [`RaysTooLarge`] past those limits, or when the allocator refuses the memory. It comes
    /// before any value is computed.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::GrundyRays;
    ///
    /// assert!(GrundyRays::new(10_000, 100).is_ok());
    /// assert!(GrundyRays::new(1_000_000_000, 0).is_err());
    /// ```
    pub fn new(max_pile: u64, max_value: u64) -> Result<Self, RaysTooLarge> {
        let refusal = RaysTooLarge { max_pile, max_value };
        if refusal.is_past_limit() {
            return Err(refusal);
        }
        let bounded =
            BoundedPiles::new(max_pile as usize + 1, max_value as usize + 1).ok_or(refusal)?;
        Ok(Self { max_pile, max_value, partners: Partners::Bounded(bounded) })
    }

    /// The values 0, 1 and 2, for every pile that fits `u64`. The answers are exact, and rest on no
    /// conjecture.
    ///
    /// That is enough beside one box game, which has no other finite value. Two box games can have
    /// the XOR 3, which needs [`new`](Self::new).
    ///
    /// # Limits and cost
    ///
    /// Making the rays takes tens of megabytes, and as long as thousands of look-ups, so make them
    /// once. A look-up takes a time that grows with the number of the pile's digits.
    /// [Performance](crate::docs::performance) has the figures.
    ///
    /// If the allocator refuses that memory, **the process aborts**, as it would for any `Vec`.
    /// Where that can happen, use [`new`](Self::new), which returns an error instead.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::GrundyRays;
    ///
    /// let rays = GrundyRays::for_all_piles();
    /// assert_eq!(rays.partner(10u64.pow(18), 2), Some(618_033_988_749_894_847));
    /// ```
    #[must_use]
    pub fn for_all_piles() -> Self {
        let max_value = all_piles::VALUES as u64 - 1;
        Self { max_pile: u64::MAX, max_value, partners: Partners::AllPiles(AllPiles::new()) }
    }

    /// The largest pile that the rays cover.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::GrundyRays;
    ///
    /// assert_eq!(GrundyRays::new(1000, 7)?.max_pile(), 1000);
    /// # Ok::<(), perfect_play::wythoff::RaysTooLarge>(())
    /// ```
    #[must_use]
    pub fn max_pile(&self) -> u64 {
        self.max_pile
    }

    /// The largest value that the rays cover.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::GrundyRays;
    ///
    /// assert_eq!(GrundyRays::for_all_piles().max_value(), 2);
    /// ```
    #[must_use]
    pub fn max_value(&self) -> u64 {
        self.max_value
    }

    /// The Grundy value of piles `a` and `b`, or `None` if it is above
    /// [`max_value`](Self::max_value).
    ///
    /// `Ok(None)` stands for every larger value, so **it cannot show that the value differs from one
    /// above `max_value`.** Before you compare the result with a value, check that this value is at
    /// most `max_value`.
    ///
    /// # Limits and cost
    ///
    /// Costs at most one look-up for each value.
    ///
    /// # Errors
    ///
    /// [`OutOfRange`] if both piles exceed [`max_pile`](Self::max_pile). One pile within the rays is
    /// enough, because they know its partners.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::GrundyRays;
    ///
    /// let rays = GrundyRays::new(3, 1)?;
    /// assert_eq!(rays.get(6, 3), Ok(Some(1)));
    /// assert_eq!(rays.get(3, 3), Ok(None)); // its value is 6
    /// assert!(rays.get(4, 7).is_err());
    /// # Ok::<(), perfect_play::wythoff::RaysTooLarge>(())
    /// ```
    pub fn get(&self, a: u64, b: u64) -> Result<Option<u64>, OutOfRange> {
        if a.min(b) > self.max_pile {
            return Err(OutOfRange(Outside::PilesOfRays { a, b, max_pile: self.max_pile }));
        }
        Ok((0..=self.max_value).find(|&value| self.partner(a.min(b), value) == Some(a.max(b))))
    }

    /// The one pile that has the Grundy value `value` together with `pile`. It may exceed
    /// `max_pile`.
    ///
    /// # Limits and cost
    ///
    /// A partner always exists, so `None` means only that it is out of range: `pile` exceeds
    /// [`max_pile`](Self::max_pile), `value` exceeds [`max_value`](Self::max_value), or the partner
    /// does not fit `u64`. Costs one look-up.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::GrundyRays;
    ///
    /// let rays = GrundyRays::new(3, 1)?;
    /// assert_eq!(rays.partner(3, 0), Some(5)); // the cold pair
    /// assert_eq!(rays.partner(3, 1), Some(6));
    /// assert_eq!(rays.partner(6, 1), None);
    /// # Ok::<(), perfect_play::wythoff::RaysTooLarge>(())
    /// ```
    #[must_use]
    pub fn partner(&self, pile: u64, value: u64) -> Option<u64> {
        if pile > self.max_pile || value > self.max_value {
            return None;
        }
        match &self.partners {
            Partners::Bounded(bounded) => Some(bounded.partner(pile, value as usize)),
            Partners::AllPiles(all_piles) => all_piles.partner(pile, value as usize),
        }
    }

    /// A move from piles `a` and `b` to a position with the Grundy value `value` (which move is
    /// unspecified), or `None` if no move reaches that value.
    ///
    /// Every value below the position's own can be reached, and so can some higher ones. The
    /// position's own value may exceed `max_value`.
    ///
    /// # Limits and cost
    ///
    /// Costs a few look-ups for each value up to `max_value`.
    ///
    /// # Errors
    ///
    /// [`OutOfRange`] if either pile exceeds [`max_pile`](Self::max_pile), or `value` exceeds
    /// [`max_value`](Self::max_value).
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::wythoff::{GrundyRays, Move};
    ///
    /// let rays = GrundyRays::new(1000, 1)?;
    /// assert_eq!(rays.move_to(3, 1000, 1), Ok(Some(Move { take_a: 0, take_b: 994 })));
    /// assert_eq!(rays.move_to(3, 6, 1), Ok(None)); // never to the same value
    /// assert!(rays.move_to(3, 1001, 1).is_err());
    /// assert!(rays.move_to(3, 1000, 2).is_err());
    /// # Ok::<(), perfect_play::wythoff::RaysTooLarge>(())
    /// ```
    pub fn move_to(&self, a: u64, b: u64, value: u64) -> Result<Option<Move>, OutOfRange> {
        let Self { max_pile, max_value, .. } = *self;
        if a.max(b) > max_pile {
            return Err(OutOfRange(Outside::PilesOfRays { a, b, max_pile }));
        }
        if value > max_value {
            return Err(OutOfRange(Outside::ValuesOfRays { value, max_value }));
        }
        Ok(self.find_move(a, b, value))
    }

    /// For piles and a value within the rays. There, a pile that a look-up cannot give is larger
    /// than both of these, so no move leads to it.
    fn find_move(&self, a: u64, b: u64, value: u64) -> Option<Move> {
        if let Some(left_b) = self.partner(a, value).filter(|&left_b| left_b < b) {
            return Some(Move { take_a: 0, take_b: b - left_b });
        }
        if let Some(left_a) = self.partner(b, value).filter(|&left_a| left_a < a) {
            return Some(Move { take_a: a - left_a, take_b: 0 });
        }
        // A move on both piles keeps the gap, and only one pair of partners has that gap.
        let (smaller, gap) = (a.min(b), a.abs_diff(b));
        let left = match &self.partners {
            Partners::Bounded(bounded) => bounded.pile_with_gap(gap, value as usize)?,
            Partners::AllPiles(all_piles) => all_piles.pile_with_gap(gap, value as usize)?,
        };
        let take = smaller.saturating_sub(left);
        (take > 0).then_some(Move { take_a: take, take_b: take })
    }
}

/// Leaves out the partners, of which there may be millions.
impl fmt::Debug for GrundyRays {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("GrundyRays")
            .field("max_pile", &self.max_pile)
            .field("max_value", &self.max_value)
            .finish_non_exhaustive()
    }
}

/// [`GrundyRays`] were asked for past their limits, or their memory cannot be had. Needs the feature
/// `alloc`.
///
/// ```
/// use perfect_play::wythoff::GrundyRays;
///
/// let refusal = GrundyRays::new(100_000_000, 10).unwrap_err();
/// assert_eq!((refusal.max_pile, refusal.max_value), (100_000_000, 10));
/// assert_eq!(
///     refusal.to_string(),
///     "Grundy rays up to pile 100000000 and value 10 are past the limit of 134217728 entries \
///      (100000001 piles times 11 values, as both count from 0)",
/// );
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub struct RaysTooLarge {
    /// The largest pile asked for.
    pub max_pile: u64,
    /// The largest value asked for.
    pub max_value: u64,
}

impl RaysTooLarge {
    fn is_past_limit(&self) -> bool {
        let piles = self.max_pile.saturating_add(1);
        let values = self.max_value.saturating_add(1);
        self.max_value > VALUE_LIMIT || piles.saturating_mul(values) > ENTRY_LIMIT
    }
}

impl fmt::Display for RaysTooLarge {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { max_pile, max_value } = *self;
        write!(formatter, "Grundy rays up to pile {max_pile} and value {max_value} ")?;
        if max_value > VALUE_LIMIT {
            return write!(formatter, "are past the limit of {VALUE_LIMIT} for a value");
        }
        let cause = if self.is_past_limit() {
            "are past"
        } else {
            "do not fit in memory, though they are within"
        };
        let (piles, values) = (u128::from(max_pile) + 1, max_value + 1);
        let pile_word = if piles == 1 { "pile" } else { "piles" };
        let value_word = if values == 1 { "value" } else { "values" };
        write!(
            formatter,
            "{cause} the limit of {ENTRY_LIMIT} entries \
             ({piles} {pile_word} times {values} {value_word}, as both count from 0)"
        )
    }
}
