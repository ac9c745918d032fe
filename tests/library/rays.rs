//! Grundy rays against tables, against each other, and far out against an oracle.

use std::sync::LazyLock;

use perfect_play::wythoff::{Game, GrundyRays};
use proptest::prelude::*;

use crate::support::far_rays::FarRay;
use crate::support::generators::{any_width, hard_position, seeded};
use crate::support::{cells, pairs};

static ALL_PILES: LazyLock<GrundyRays> = LazyLock::new(GrundyRays::for_all_piles);

#[test]
fn rays_hold_the_partners_that_a_table_has() {
    for (max_pile, max_value) in [(0, 0), (0, 1000), (1, 5), (7, 1000), (150, 400), (700, 100)] {
        let rays = GrundyRays::new(max_pile, max_value).unwrap();
        assert_eq!((rays.max_pile(), rays.max_value()), (max_pile, max_value));
        let table = Game::CLASSIC.grundy_table(max_pile, 3 * max_pile + max_value).unwrap();
        for (pile, value) in cells(max_pile, max_value) {
            let partner = rays.partner(pile, value).unwrap();
            assert_eq!(table.get(pile, partner), Some(value));
        }
        for (pile, value) in [(max_pile + 1, 0), (0, max_value + 1), (u64::MAX, u64::MAX)] {
            assert_eq!(rays.partner(pile, value), None);
            assert!(rays.move_to(pile, 0, value).is_err());
            assert!(rays.move_to(0, pile, value).is_err());
        }
    }
}

/// Plays the move, so it must be legal.
fn value_after_move_to(rays: &GrundyRays, a: u64, b: u64, value: u64) -> Option<u64> {
    let chosen = rays.move_to(a, b, value).unwrap()?;
    let (a, b) = Game::CLASSIC.play(a, b, chosen).unwrap();
    Some(rays.get(a, b).unwrap().expect("the value is within the rays"))
}

#[test]
fn rays_give_the_values_and_moves_that_a_table_does_or_else_an_error() {
    let bounds = [(0, 0), (0, 12), (1, 3), (12, 30), (70, 0), (70, 9)];
    let bounded = bounds.map(|(max_pile, max_value)| GrundyRays::new(max_pile, max_value).unwrap());
    let table = Game::CLASSIC.grundy_table(150, 150).unwrap();
    let all_rays = bounded.iter().chain([&*ALL_PILES]);
    for ((a, b), rays) in pairs(cells(150, 150), all_rays) {
        let at = (rays, a, b);
        if a.min(b) <= rays.max_pile() {
            let small_value = table.get(a, b).filter(|&value| value <= rays.max_value());
            assert_eq!(rays.get(a, b), Ok(small_value), "{at:?}");
        } else {
            assert!(rays.get(a, b).is_err(), "{at:?}");
        }
        for value in 0..=rays.max_value() + 2 {
            if a.max(b) <= rays.max_pile() && value <= rays.max_value() {
                let expected = table.move_to(a, b, value).unwrap().map(|_| value);
                assert_eq!(value_after_move_to(rays, a, b, value), expected, "{at:?}");
            } else {
                assert!(rays.move_to(a, b, value).is_err(), "{at:?} to {value}");
            }
        }
    }
}

#[test]
fn a_look_up_outside_the_rays_says_what_was_asked_and_what_is_covered() {
    let rays = GrundyRays::new(1000, 1).unwrap();
    assert_eq!(
        rays.get(1618, 2618).unwrap_err().to_string(),
        "piles 1618 and 2618 are outside the Grundy rays, which cover piles up to 1000"
    );
    assert_eq!(
        rays.move_to(1001, 3, 0).unwrap_err().to_string(),
        "piles 1001 and 3 are outside the Grundy rays, which cover piles up to 1000"
    );
    assert_eq!(
        ALL_PILES.move_to(0, 4, 3).unwrap_err().to_string(),
        "the value 3 is outside the Grundy rays, which cover values up to 2"
    );
}

#[test]
fn long_rays_start_with_the_cold_pairs_and_can_be_reached_along_diagonals() {
    let rays = GrundyRays::new(200_000, 4).unwrap();
    for pile in 0..=200_000 {
        assert_eq!(rays.partner(pile, 0), Game::CLASSIC.partner(pile), "{pile}");
    }
    for (pile, value) in pairs((0..=100_000).step_by(7), 0..=4) {
        // One step along a diagonal from a cell of the ray.
        let (a, b) = (pile + 1, rays.partner(pile, value).unwrap() + 1);
        let chosen = rays.move_to(a, b, value).unwrap().unwrap();
        let (a, b) = Game::CLASSIC.play(a, b, chosen).unwrap();
        assert_eq!(rays.partner(a, value), Some(b));
    }
    let debug_text = format!("{rays:?}");
    assert!(debug_text.len() < 100);
}

#[test]
fn rays_past_the_limit_are_refused() {
    let (entries, values) = ("134217728 entries", "1000 for a value");
    for (max_pile, max_value, limit) in [
        (1 << 27, 0, entries),
        (1 << 26, 1, entries),
        (1 << 20, 1000, entries),
        (u64::MAX, 0, entries),
        (1 << 25, 3, "134217728 entries (33554433 piles times 4 values, as both count from 0)"),
        (1 << 27, 0, "134217728 entries (134217729 piles times 1 value, as both count from 0)"),
        (u64::MAX, 1, "134217728 entries (18446744073709551616 piles times 2 values"),
        (0, 1001, values),
        (1000, 1001, values),
        (0, u64::MAX, values),
    ] {
        let refusal = GrundyRays::new(max_pile, max_value).unwrap_err();
        assert_eq!((refusal.max_pile, refusal.max_value), (max_pile, max_value));
        assert!(
            refusal.to_string().contains(&format!("are past the limit of {limit}")),
            "{refusal}"
        );
    }
}

#[test]
fn rays_for_all_piles_agree_with_bounded_rays() {
    assert_eq!((ALL_PILES.max_pile(), ALL_PILES.max_value()), (u64::MAX, 2));
    let bounded = GrundyRays::new(100_000, 2).unwrap();
    for (pile, value) in cells(100_000, 3) {
        assert_eq!(ALL_PILES.partner(pile, value), bounded.partner(pile, value), "{pile}, {value}");
    }
}

/// The oracle's rays of the values 0, 1 and 2, for the piles within 100 of `pile`.
fn oracle_around(pile: u128) -> Vec<FarRay> {
    FarRay::values_to_2(pile.saturating_sub(100)..pile + 100)
}

/// Checks the piles up to `last_pile`, and the moves from the positions beside their rays.
fn assert_matches_the_oracle(last_pile: u64) {
    let near_a = oracle_around(last_pile.into());
    for (value, ray) in (0..).zip(&near_a) {
        for a in last_pile.saturating_sub(50)..=last_pile {
            let expected = u64::try_from(ray.partner(a)).ok();
            assert_eq!(ALL_PILES.partner(a, value), expected, "{a}, {value}");
        }
    }

    let cold_partner = near_a[0].partner(last_pile);
    let near_b = oracle_around(cold_partner);
    let piles_a = last_pile.saturating_sub(11)..=last_pile;
    let piles_b = cold_partner.saturating_sub(20)..cold_partner + 20;
    let piles_b = piles_b.filter_map(|b| u64::try_from(b).ok());
    for (a, b) in pairs(piles_a, piles_b) {
        for value in 0..=2 {
            let (ray_a, ray_b) = (&near_a[value], &near_b[value]);
            assert_position_matches_the_ray(a, b, value as u64, ray_a, ray_b);
        }
    }
}

/// `ray_a` and `ray_b` are the parts of the ray of `value` around the pile `a` and around `b`.
fn assert_position_matches_the_ray(a: u64, b: u64, value: u64, ray_a: &FarRay, ray_b: &FarRay) {
    let is_on_the_ray = |a: u64, b: u64| ray_a.partner(a) == b.into();
    assert_eq!(ALL_PILES.get(a, b).unwrap() == Some(value), is_on_the_ray(a, b), "({a}, {b})");

    let by_taking_from_a = ray_b.partner(b) < a.into();
    let by_taking_from_b = ray_a.partner(a) < b.into();
    // This near the ray, a move on both piles is short.
    let most_taken = a.min(b).min(80);
    let by_taking_from_both = (1..=most_taken).any(|take| is_on_the_ray(a - take, b - take));
    let can_reach = by_taking_from_a || by_taking_from_b || by_taking_from_both;

    let reached = value_after_move_to(&ALL_PILES, a, b, value);
    assert_eq!(reached, can_reach.then_some(value), "({a}, {b})");
}

#[test]
fn the_ends_of_u64_match_the_oracle() {
    let last_with_a_partner = Game::CLASSIC.partner(u64::MAX).unwrap();
    for last_pile in [last_with_a_partner, last_with_a_partner + 12, u64::MAX] {
        assert_matches_the_oracle(last_pile);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn far_piles_match_the_oracle(pile in any_width()) {
        assert_matches_the_oracle(pile);
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    /// By definition, a position has a move to each value below its own, and none to its own.
    #[test]
    fn every_lower_value_is_in_reach((a, b) in hard_position(), few in 0..10u64) {
        for (a, b) in [(a, b), (few, b), (a, u64::MAX - few)] {
            // A position on none of the rays has a value of 3 or more.
            let own_value = ALL_PILES.get(a, b)?.unwrap_or(3);
            for value in 0..own_value {
                prop_assert_eq!(value_after_move_to(&ALL_PILES, a, b, value), Some(value));
            }
            if own_value < 3 {
                prop_assert_eq!(ALL_PILES.move_to(a, b, own_value), Ok(None));
            }
            prop_assert!(ALL_PILES.move_to(a, b, 3).is_err());
            prop_assert!(ALL_PILES.move_to(a, b, u64::MAX).is_err());
        }
    }
}
