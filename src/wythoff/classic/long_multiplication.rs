//! The exact path's inequality by long multiplication from the top, which stops once the answer is known.
//! That is about half way for a cold pair. docs/wythoff.md has the proof.
//!
//! A *tier* is the sum of all the products of limbs that have one place value.

use alloc::vec;

use num_bigint::BigUint;

/// Short enough that a whole tier of products fits `i128`, with no carries.
const LIMB_BITS: u32 = 56;

/// About 8,600 digits. Longer piles would make tiers too large for `SETTLED`.
const MOST_LIMBS: usize = 512;

/// Piles of up to 269 digits need no allocation.
const LIMBS_ON_STACK: usize = 16;

/// A sum this far from 0 keeps its sign, whatever the tiers to come.
const SETTLED: i128 = 1 << 70;

/// One limb of gap = larger − smaller and of x = 3·smaller − larger. With no carry, it may be negative.
#[derive(Clone, Copy, Default)]
struct Limb {
    gap: i64,
    x: i64,
}

/// Tests 0 ≤ 5·gap² − x² ≤ 4x. `None` if the piles are too long.
pub(super) fn is_cold(smaller: &BigUint, larger: &BigUint) -> Option<bool> {
    let len = usize::try_from(larger.bits() / u64::from(LIMB_BITS) + 1).ok()?;
    let limbs = match len {
        ..=LIMBS_ON_STACK => &mut [Limb::default(); LIMBS_ON_STACK][..len],
        _ if len <= MOST_LIMBS => &mut vec![Limb::default(); len][..],
        _ => return None,
    };
    let limbs_of_piles = limbs_of(smaller).zip(limbs_of(larger));
    for (limb, (smaller, larger)) in limbs.iter_mut().zip(limbs_of_piles) {
        *limb = Limb { gap: larger - smaller, x: 3 * smaller - larger };
    }

    // Two numbers, as far as they are summed. A position is cold if neither is negative.
    let mut above_zero = 0; // 5·gap² − x²
    let mut below_top = 0; // 4x − (5·gap² − x²)
    for tier in (0..2 * len - 1).rev() {
        let first_limb = tier.saturating_sub(len - 1);
        let last_limb = tier.min(len - 1);
        let sum = tier_sum(&limbs[first_limb..=last_limb]);
        let four_x = limbs.get(tier).map_or(0, |limb| 4 * i128::from(limb.x));
        above_zero = ((above_zero << LIMB_BITS) + sum).clamp(-SETTLED, SETTLED);
        below_top = ((below_top << LIMB_BITS) + four_x - sum).clamp(-SETTLED, SETTLED);
        // Either one of them will stay negative, or both will stay positive.
        if above_zero.min(below_top).abs() == SETTLED {
            break;
        }
    }
    Some(above_zero.min(below_top) >= 0)
}

/// A tier of 5·gap² − x²: the first limb times the last, the second times the last but one, and so on.
#[inline(never)] // Alone, its sums stay in registers.
fn tier_sum(limbs: &[Limb]) -> i128 {
    let product = |x: i64, y: i64| i128::from(x) * i128::from(y);
    let (mut gaps, mut xs) = (0, 0);
    // In a square each product stands twice, but for the middle one.
    let half = limbs.len() / 2;
    let (front, back) = (&limbs[..half], &limbs[limbs.len() - half..]);
    for index in 0..half {
        let (low, high) = (front[index], back[half - 1 - index]);
        gaps += product(low.gap, high.gap);
        xs += product(low.x, high.x);
    }
    let middle = if limbs.len() % 2 == 1 { limbs[half] } else { Limb::default() };
    2 * (5 * gaps - xs) + product(5 * middle.gap, middle.gap) - product(middle.x, middle.x)
}

/// From the lowest limb up, and then zeros for ever.
fn limbs_of(value: &BigUint) -> impl Iterator<Item = i64> {
    let mut words = value.iter_u64_digits();
    // The bits of the last word that no limb has taken yet.
    let (mut spare, mut spare_bits) = (0, 0);
    core::iter::repeat_with(move || {
        let mut limb = spare;
        if spare_bits < LIMB_BITS {
            let word = words.next().unwrap_or(0);
            limb |= word << spare_bits;
            spare = word >> (LIMB_BITS - spare_bits);
            spare_bits += 64 - LIMB_BITS;
        } else {
            (spare, spare_bits) = (0, 0);
        }
        (limb % (1 << LIMB_BITS)).cast_signed()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wythoff::exact::cold_pair;

    /// Declining every length would pass the other tests.
    #[test]
    fn it_answers_up_to_its_limit() {
        let (smaller, larger) = cold_pair(&BigUint::from(10u32).pow(8600));
        assert_eq!(is_cold(&smaller, &larger), Some(true));
        assert_eq!(is_cold(&(smaller << 200u32), &(larger << 200u32)), None);
    }

    /// Limbs of all ones beside limbs of zeros make the largest tiers.
    #[test]
    fn the_largest_limbs_do_not_overflow() {
        let ones = (BigUint::ONE << (MOST_LIMBS as u32 * LIMB_BITS - 1)) - 1u32;
        assert_eq!(is_cold(&ones, &ones), Some(false));
        assert_eq!(is_cold(&BigUint::ZERO, &ones), Some(false));
    }
}
