//! ⌊m·θ⌋ on `BigUint`: Newton's method finds enough bits of θ, and one product does the rest.
//!
//! docs/strategy.md proves the bounds on the error, under "θ to any length".

use num_bigint::BigUint;

use super::Theta;
use super::on_u64::ShortTheta;
use crate::arithmetic::Number;
use crate::wythoff::classic::golden_ratio_bits;

/// θ gets at least this many more binary places than m has bits, which makes close calls rare.
const SPARE_PLACES: u64 = 16;

/// New bits of θ go this much further, because the next m of an answer may be a little longer.
const PLACES_AHEAD: u64 = 34;

/// The most places that [`ShortTheta`] can give, as 2⁶³ is the largest power of two in `u64`.
const SHORT_PLACES: u64 = 63;

/// θ, to as many binary places as the longest multiple so far has needed.
pub(crate) struct LongTheta {
    step: u64,
    places: u64,
    /// At most θ·2^`places`, and less than 2 below it.
    scaled: BigUint,
}

impl Theta<BigUint> for LongTheta {
    fn of_step(step: u64) -> Self {
        Self { step, places: 0, scaled: BigUint::ZERO }
    }

    fn floor_times(&mut self, m: &BigUint) -> BigUint {
        if self.step == 1
            && let Some(floor) = golden_ratio_bits::floor_times_psi(m)
        {
            return floor;
        }
        let needed_places = m.bits() + SPARE_PLACES;
        if self.places < needed_places {
            self.places = needed_places + PLACES_AHEAD;
            self.scaled = scaled_theta(self.step, self.places);
        }
        // The true product is less than 2m above this one, so its floor is `low` or `high`.
        let product = m * &self.scaled;
        let low = &product >> self.places;
        let high = (product + m + m) >> self.places;
        let is_close_call = low != high;
        if is_close_call && is_at_most_times_theta(&high, m, self.step) { high } else { low }
    }
}

/// Whether v ≤ m·θ.
fn is_at_most_times_theta(v: &BigUint, m: &BigUint, step: u64) -> bool {
    v * v <= m * m.excess_over(&(v * step))
}

/// A number that is at most θ·2^`places`, and less than 2 below it.
fn scaled_theta(step: u64, places: u64) -> BigUint {
    if step == 1 && places <= golden_ratio_bits::STORED_PLACES {
        return golden_ratio_bits::scaled_psi(places);
    }
    if places <= SHORT_PLACES {
        return ShortTheta::of_step(step).floor_times(&(1 << places)).into();
    }
    // A round of Newton's method doubles the places, less three.
    let known_places = (places + 3).div_ceil(2);
    let known = scaled_theta(step, known_places);
    newton_round(step, known, known_places, places)
}

/// z + (1 − z(z + t))·(2z + t)/(t² + 4), rounded down to `new_places`, where t is the step.
///
/// z is scaled by 2^`places`. It is below θ, so nothing is negative.
fn newton_round(step: u64, z: BigUint, places: u64, new_places: u64) -> BigUint {
    let z_plus_step = (BigUint::from(step) << places) + &z;
    let shortfall = (BigUint::ONE << (2 * places)) - &z * &z_plus_step;
    let slope = z_plus_step + &z;
    // `shortfall` has twice the places of z, and so this product has three times as many.
    let numerator = (shortfall * slope) >> (3 * places - new_places);
    let correction = numerator / (u128::from(step).pow(2) + 4);
    (z << (new_places - places)) + correction
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Both sides of the end of the table on `u64`, and the largest steps.
    const STEPS: [u64; 9] = [1, 2, 3, 7, 64, 65, 1_000_003, (1 << 32) - 1, 1 << 32];

    /// ⌊m·θ⌋ by num-bigint's own square root.
    fn by_root(m: &BigUint, step: u64) -> BigUint {
        let radicand = m * m * (u128::from(step).pow(2) + 4);
        (radicand.sqrt() - m * step) / 2u32
    }

    fn assert_matches_the_root(m: &BigUint, step: u64) {
        let floor = LongTheta::of_step(step).floor_times(m);
        assert!(floor == by_root(m, step), "step {step}, m = {m}");
    }

    /// The lengths in bits around each switch of method, and around each added round.
    fn lengths(step: u64) -> impl Iterator<Item = u64> {
        let around_stored_bits = (3960..4160).chain(8120..8200).filter(move |_| step == 1);
        (0..300).chain(around_stored_bits).chain([1000, 20_000])
    }

    /// A close call is settled exactly, so products alone would hide a θ that is a little off.
    #[test]
    fn theta_is_less_than_two_units_short() {
        for step in STEPS {
            for places in lengths(step) {
                let floor = by_root(&(BigUint::ONE << places), step);
                let scaled = scaled_theta(step, places);
                assert!(scaled == floor || scaled + 1u32 == floor, "step {step}, {places} places");
            }
        }
    }

    #[test]
    fn multiples_of_every_length_match_the_root() {
        for step in STEPS {
            for bits in lengths(step) {
                let power = BigUint::ONE << bits;
                assert_matches_the_root(&(&power - 1u32), step);
                assert_matches_the_root(&(&power * 5u32 / 7u32), step);
            }
        }
    }

    /// The numbers 0, 1, t, t² + 1, … each t times the last plus the one before, are the m for which
    /// m·θ is nearest to a whole number: above and below it in turn. For t = 1 they are Fibonacci's.
    #[test]
    fn close_calls_match_the_root() {
        for step in STEPS {
            let (mut m, mut next) = (BigUint::ZERO, BigUint::ONE);
            while m.bits() < 4300 {
                if m.bits() < 300 || m.bits() > 4000 {
                    assert_matches_the_root(&m, step);
                    assert_matches_the_root(&(&m * 3u32), step);
                }
                (m, next) = (next.clone(), next * step + m);
            }
        }
    }

    #[test]
    fn one_theta_serves_shorter_and_longer_multiples() {
        for step in STEPS {
            let mut theta = LongTheta::of_step(step);
            for exponent in [3000u32, 0, 2900, 3020, 3021, 3022, 3023, 7000, 50] {
                let m = BigUint::from(3u32).pow(exponent);
                assert!(theta.floor_times(&m) == by_root(&m, step), "step {step}, 3^{exponent}");
            }
        }
    }

    /// Finding θ again would give the same answers, in twice the time.
    #[test]
    fn theta_is_kept_for_the_gap_of_a_piles_pair() {
        let step = 1 << 32;
        let pile = (BigUint::ONE << 500u32) - 1u32;
        let mut theta = LongTheta::of_step(step);
        theta.floor_times(&pile);
        let places = theta.places;
        theta.floor_times(&(pile * step + 1u32));
        assert_eq!(theta.places, places);
    }
}
