//! The classic game's small Grundy values, which lie along the two rays of the cold positions.

use alloc::vec::Vec;
use core::fmt;

use super::placement;
use crate::wythoff::classic::golden;
use crate::wythoff::solver::Move;

/// Half a GiB of partners. It also keeps every partner, and the number of every bit, within `u32`.
const ENTRY_LIMIT: u64 = 1 << 27;

/// The cost of an entry grows with its value.
const VALUE_LIMIT: u64 = 1000;

/// The classic game's small Grundy values, far past the reach of a [`GrundyTable`](super::GrundyTable).
/// Needs the feature `alloc`.
///
/// Each pile has just one *partner* with which it has a given Grundy value. The rays hold those
/// partners. That is enough to play a sum of games in which one board is huge and the others are small.
///
/// ```
/// use perfect_play::wythoff::{Game, GrundyRays};
///
/// // Beside a Nim heap of 5, win by giving the board the value 5.
/// let rays = GrundyRays::new(100_000, 7)?;
/// let win = rays.move_to(60_000, 100_000, 5).unwrap();
/// let (a, b) = Game::CLASSIC.play(60_000, 100_000, win)?;
/// assert_eq!(rays.partner(a, 5), Some(b));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct GrundyRays {
    max_pile: u64,
    max_value: u64,
    /// The partners of every pile for the value 0, then for 1, and so on.
    partners: Vec<u32>,
    /// How far the smaller pile of any pair of partners is from that of the cold pair with its gap.
    spread: u64,
}

impl GrundyRays {
    /// The partners of the piles from 0 to `max_pile`, for the values from 0 to `max_value`.
    ///
    /// There is an entry for each pile and value. It takes 4 bytes, and a little over 5 while the rays
    /// are made. The time is linear in `max_pile`, and under a minute for the largest request.
    ///
    /// # Errors
    ///
    /// [`RaysTooLarge`], before any value is computed, for values past 1000, for more than 2²⁷ entries,
    /// or when the allocator refuses the memory. So piles to 10⁷ can have values to 12, and piles to
    /// 10⁶ values to 133.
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
        let piles = max_pile as usize + 1;
        let partners = placement::partners(piles, max_value as usize + 1).ok_or(refusal)?;
        let pairs = partners.chunks(piles).flat_map(|ray| (0..).zip(ray));
        let distance_from_cold = |(pile, &partner): (u64, &u32)| {
            let gap = pile.abs_diff(partner.into());
            pile.min(partner.into()).abs_diff(cold_smaller_pile(gap))
        };
        let spread = pairs.map(distance_from_cold).max().unwrap_or(0);
        Ok(Self { max_pile, max_value, partners, spread })
    }

    /// The one pile that has the Grundy value `value` together with `pile`. It may exceed `max_pile`.
    ///
    /// `None` only if `pile` or `value` is past the bounds given to [`new`](Self::new). Takes constant
    /// time.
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
        (pile <= self.max_pile && value <= self.max_value)
            .then(|| self.partners[(value * (self.max_pile + 1) + pile) as usize].into())
    }

    /// A move from piles `a` and `b` to a position with the Grundy value `value` (which move is
    /// unspecified). The position's own value may exceed `max_value`.
    ///
    /// Every value below the position's own can be reached, and so can some higher ones. `None` if no
    /// move reaches `value`, or if an argument is past the bounds given to [`new`](Self::new). The cost
    /// does not grow with the piles: it is a few look-ups for each value up to `max_value`.
    ///
    /// ```
    /// use perfect_play::wythoff::{GrundyRays, Move};
    ///
    /// let rays = GrundyRays::new(1000, 1)?;
    /// assert_eq!(rays.move_to(3, 1000, 1), Some(Move { take_a: 0, take_b: 994 }));
    /// assert_eq!(rays.move_to(3, 6, 1), None); // never to the same value
    /// # Ok::<(), perfect_play::wythoff::RaysTooLarge>(())
    /// ```
    #[must_use]
    pub fn move_to(&self, a: u64, b: u64, value: u64) -> Option<Move> {
        let (partner_of_a, partner_of_b) = (self.partner(a, value)?, self.partner(b, value)?);
        if partner_of_a < b {
            return Some(Move { take_a: 0, take_b: b - partner_of_a });
        }
        if partner_of_b < a {
            return Some(Move { take_a: a - partner_of_b, take_b: 0 });
        }
        // A move on both piles keeps the gap, so it ends near the cold pair with that gap.
        let (smaller, gap) = (a.min(b), a.abs_diff(b));
        let centre = cold_smaller_pile(gap);
        let mut nearby = centre.saturating_sub(self.spread)..smaller.min(centre + self.spread + 1);
        let left = nearby.find(|&pile| self.partner(pile, value) == Some(pile + gap))?;
        Some(Move { take_a: smaller - left, take_b: smaller - left })
    }
}

fn cold_smaller_pile(gap: u64) -> u64 {
    gap + golden::floor_times_psi(gap)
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
///      (piles times values) with values up to 1000",
/// );
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error(
    "Grundy rays up to pile {max_pile} and value {max_value} {} the limit of {ENTRY_LIMIT} entries \
     (piles times values) with values up to {VALUE_LIMIT}",
    if self.is_past_limit() { "are past" } else { "do not fit in memory, though they are within" }
)]
#[non_exhaustive]
pub struct RaysTooLarge {
    /// The largest pile asked for.
    pub max_pile: u64,
    /// The largest value asked for.
    pub max_value: u64,
}

impl RaysTooLarge {
    fn is_past_limit(&self) -> bool {
        self.max_value > VALUE_LIMIT
            || self.max_pile.saturating_add(1).saturating_mul(self.max_value + 1) > ENTRY_LIMIT
    }
}
